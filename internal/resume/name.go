package resume

import (
	"slices"
	"strings"

	"skillcube/internal/text/token"
)

// The scores of a candidate for the name, in ascending order of evidence.
const (
	plausibleName = 2 // near the top, and made of uncommon words
	mailboxName   = 3 // anywhere, and in the e-mail address; plus one for each word that is
	topName       = 6 // near the top, and in the e-mail address; plus one for each word that is
	openingName   = 7 // the first line
	largestName   = 8 // the only text in the largest font
	labeledName   = 9 // after "Name:"
)

// A nameSearch holds what the scores of all candidates depend on.
type nameSearch struct {
	mailbox     string // the part of the e-mail address before the "@"
	largestSize int    // in half points; 0 if no font is much larger than the body's
	isOpening   bool   // only titles such as "Resume", greetings and locations precede the line
}

func (d *Document) findMailbox() string {
	mailbox, _, _ := strings.Cut(d.fold(d.findFirstEmail()), "@")
	return mailbox
}

// findLargestSize returns the largest font size of any line, if it is larger than that of every heading.
func (d *Document) findLargestSize() int {
	largest, threshold := 0, d.bodyStyle.halfPoints()*5/4
	for i := range d.Lines[:len(d.Lines)*int(toBit(d.styles != nil))] {
		line := &d.Lines[i]
		if size := d.styleAt(line.content.From).halfPoints(); line.Role == Heading {
			threshold = max(threshold, size)
		} else if !d.isPreamble(line.content) {
			largest = max(largest, size)
		}
	}
	return largest * int(toBit(largest > threshold))
}

// findName sets NameTokens, and returns the index of the name's line or -1.
func (d *Document) findName() int {
	const maxFragments = 3
	search := nameSearch{d.findMailbox(), d.findLargestSize(), true}
	fragments := make([]fragment, 0, maxFragments)
	best, bestLine := 0, -1
	for i := range d.Lines {
		line := &d.Lines[i]
		isTop := i < topLines && (line.Section == Contact || line.Section == Personal)
		isLargest := search.largestSize > 0 && d.styleAt(line.content.From).halfPoints() == search.largestSize
		if !isLargest && !search.isCandidate(line, isTop) {
			continue
		}
		fragments = d.appendFragments(fragments[:0], line)
		for n := range fragments[:min(len(fragments), maxFragments)] {
			name := d.findNameIn(fragments[n].Range)
			score := d.scoreName(name, line, fragments, n, search, isTop)
			if isLargest && n == 0 && d.isLargeName(name) {
				score = max(score, largestName)
			}
			if score > best {
				best, bestLine, d.NameTokens = score, i, name
			}
		}
		search.isOpening = search.isOpening && (d.isPreamble(line.content) || hasLocation(fragments))
		if best >= largestName || best >= openingName && search.largestSize == 0 {
			break
		}
	}
	return bestLine
}

// isCandidate reports whether line may hold the name. Below the top, that takes an e-mail address or a label to confirm.
func (s nameSearch) isCandidate(line *Line, isTop bool) bool {
	const maxTokens = 8
	if line.Role != Body || line.Section == References {
		return false
	}
	isShort := !line.prose && !line.Bullet && line.content.To-line.content.From <= maxTokens
	return isTop || isShort && (s.mailbox != "" || line.Section == Personal)
}

func (d *Document) isLargeName(name Range) bool {
	return !name.Empty() && (d.isPlausibleName(name) || d.countWords(name) > 1 && !d.has(name, head|department|firm|headingWord))
}

// scoreName scores name, which is part of fragments[n]. It returns 0 if that cannot be the name.
func (d *Document) scoreName(name Range, line *Line, fragments []fragment, n int, search nameSearch, isTop bool) int {
	p := fragments[n]
	if name.Empty() || p.label != "" && p.label != "name" {
		return 0
	}
	sharedCount, wordCount := d.countInMailbox(name, search.mailbox), d.countWords(name)
	precedesRegion := wordCount == 1 && n+1 < len(fragments) && fragments[n+1].isLocation && fragments[n+1].afterComma
	isAlone := len(fragments) == 1
	isUncommon := wordCount > 1 && (line.Section == Contact || !d.has(name, vocabulary|firm))
	switch {
	case (p.isLocation || precedesRegion) && sharedCount == 0 && !d.precedesPostNominal(p.Range):
		return 0
	case p.label == "name" && (isTop || line.Section == Personal):
		return labeledName
	case sharedCount > 0 && isTop:
		return topName + min(sharedCount, 2)
	case isAlone && (sharedCount > 1 || sharedCount == 1 && isUncommon):
		return mailboxName + min(sharedCount, 2)
	case !isTop || !line.date.Empty() || n > 0 && !d.isPreamble(fragments[0].Range):
		return 0
	}
	return d.scoreUnconfirmedName(name, search, isAlone)
}

// scoreUnconfirmedName scores a name near the top that neither a label nor the e-mail address confirms.
func (d *Document) scoreUnconfirmedName(name Range, search nameSearch, isAlone bool) int {
	if !d.isPlausibleName(name) || search.mailbox == "" && d.isInEntryHeader(name) {
		return 0
	}
	wordCount := d.countWords(name)
	isMononym := len(d.fold(name.From)) > 2 && (search.mailbox != "" || isAlone && !d.has(name, vocabulary))
	if search.isOpening && (wordCount > 1 || isMononym) {
		return openingName
	}
	return plausibleName * int(toBit(wordCount > 1 && !d.has(name, vocabulary)))
}

// isInEntryHeader reports whether the words of r recur in a header, and so name a title or an employer.
func (d *Document) isInEntryHeader(r Range) bool {
	text := d.Phrase(r)
	return slices.ContainsFunc(d.Lines, func(line Line) bool {
		return line.Role == EntryHeader && d.findToken(line.content, d.fold(r.From)) >= 0 && !d.findText(text, line.content).Empty()
	})
}

// continuesName reports whether the name on line i wraps onto the next line, as one in a large font often does.
func (d *Document) continuesName(i int) bool {
	if i < 0 || i+1 == len(d.Lines) || d.Lines[i+1].Role != Body || d.NameTokens.To != d.Lines[i].content.To {
		return false
	}
	rest := d.trim(d.Lines[i+1].content)
	if rest.Empty() || d.findNameIn(rest) != rest {
		return false
	}
	size := d.styleAt(rest.From).halfPoints()
	if size > 0 && size == d.findLargestSize() && !d.has(rest, head&^surname) {
		return true
	}
	isOther := d.has(rest, city|state|country|department|firm) || d.has(rest, head) && !d.is(rest.To-1, surname)
	isInMailbox := d.countWords(rest) == 1 && d.countInMailbox(rest, d.findMailbox()) > 0
	isIncomplete := !strings.Contains(d.Span(d.NameTokens), " ") && (size == 0 || size > d.bodyStyle.halfPoints())
	return !isOther && (isInMailbox || isIncomplete)
}

// precedesPostNominal reports whether what looked like a town and its state may be a name and its letters: "Jo Tan, MD".
func (d *Document) precedesPostNominal(r Range) bool {
	isTown := d.has(r, city|state|country) || d.is(r.From, town)
	return d.countWords(r) > 1 && !isTown && oneOf(d.fold(r.To+1), "md", "pa", "ca", "ma", "ms")
}

// findNameIn returns the part of r that has the form of a name, or an empty range.
func (d *Document) findNameIn(r Range) Range {
	const maxNameWords = 6
	for !r.Empty() && (d.isPreambleWord(r.From) || oneOf(d.fold(r.From), "of", ".", "!")) {
		r.From++
	}
	if d.fold(r.From) == "i" && d.fold(r.From+1) == "am" {
		r.From = min(r.From+2, r.To)
	}
	for i := r.From; i < r.To; i++ {
		if d.endsName(i, r) {
			r.To = i
		}
	}
	if r = d.trim(r); d.isLetterSpaced(r) {
		return r
	}
	hasSymbol := slices.ContainsFunc(d.Tokens[r.From:r.To], func(t token.Token) bool {
		if t.Kind == token.Mark {
			return !oneOf(t.Fold, ".", "-", "'", `"`, "(", ")")
		}
		return t.Kind == token.Word && strings.ContainsAny(t.Fold, "0123456789&+#")
	})
	isPrompt := d.findToken(r, "name") >= 0 || d.fold(r.From-1) == "[" || d.all(r, headingWord)
	if wordCount := d.countWords(r); hasSymbol || isPrompt || wordCount == 0 || wordCount > maxNameWords {
		return Range{}
	}
	return r
}

// endsName reports whether token i of r starts a contact detail, an aside or a word such as "Resume".
func (d *Document) endsName(i int, r Range) bool {
	switch t := &d.Tokens[i]; {
	case t.Kind == token.Address, t.Kind == token.Number, t.Is('+'), t.Fold == "email":
		return true
	case t.Is('('):
		return d.fold(r.To-1) == ")" || d.Tokens[min(i+1, r.To-1)].Kind == token.Number
	}
	return d.isPreambleWord(i) || d.findLabel(Range{i, i + 1}) == "phone"
}

// isPlausibleName reports whether r could be a person's name without any other evidence.
func (d *Document) isPlausibleName(r Range) bool {
	if d.isLetterSpaced(r) {
		return true
	}
	if degree, level := d.findDegree(r); level != NoLevel && degree.From == r.From {
		isAbbreviation := d.Tokens[r.From].Case != token.Title && d.fold(r.From+1) != "."
		if degree.To == r.To || isAbbreviation || d.has(r, vocabulary) {
			return false
		}
	}
	commonCount := 0
	for i := r.From; i < r.To; i++ {
		t := &d.Tokens[i]
		isLower, isParticiple := t.Case == token.Lower, len(t.Fold) > 7 && strings.HasSuffix(t.Fold, "ed")
		switch {
		case t.Kind != token.Word || len(t.Fold) == 1 || d.is(i, surname):
		case d.is(i, head|department|firm|headingWord|english) && (len(t.Fold) > 2 || isLower):
			return false
		case d.is(i, titleWord), isLower && !d.is(i, link|foreign), isParticiple:
			commonCount++
		}
	}
	return commonCount < d.countWords(r) && !d.all(r, surname) || commonCount > 1 && d.findFirstEmail() >= 0
}

// countInMailbox returns the number of words of r that mailbox contains, or 0 if r is a job title.
func (d *Document) countInMailbox(r Range, mailbox string) (count int) {
	if d.has(r, department) || d.has(r, head) && !d.has(r, surname) {
		return 0
	}
	for _, t := range d.Tokens[r.From:r.To] {
		count += int(toBit(len(t.Fold) > 2 && strings.Contains(mailbox, strings.ReplaceAll(t.Fold, "'", ""))))
	}
	return count
}

// isPreambleWord reports whether token i is a greeting, or part of a document title in any spelling.
func (d *Document) isPreambleWord(i int) bool {
	fold := d.fold(i)
	return strings.HasPrefix(fold, "curric") || strings.HasPrefix(fold, "circul") ||
		oneOf(fold, "resume", "cv", "vitae", "biodata", "confidential", "hello", "hi", "hey", "i'm", "europass")
}

// isPreamble reports whether r has no words but a document title or a greeting.
func (d *Document) isPreamble(r Range) bool {
	var buffer [32]byte
	r = d.trim(r)
	if d.countWords(r) == 0 {
		return true
	}
	if d.countWords(r) <= 2 && d.isPreambleWord(r.To-1) {
		return d.isPreambleWord(r.From) || d.is(r.From, headingWord|titleWord)
	}
	return oneOf(string(d.appendFolds(buffer[:0], Range{r.From, min(r.To, r.From+16)})), "resume", "curriculumvitae", "biodata",
		"functionalresume")
}

func (d *Document) isLetterSpaced(r Range) bool {
	return r.To-r.From >= 5 && len(d.appendFolds(nil, r))*2 <= d.countWords(r)*3
}

// joinSpacedLetters writes "J A N E  D O E" as "JANE DOE". Words end at a wider gap, or at a capital after small letters.
func (d *Document) joinSpacedLetters(r Range) string {
	var name strings.Builder
	for i := r.From; i < r.To; i++ {
		t, previous := &d.Tokens[i], &d.Tokens[max(i-1, r.From)]
		isAfterLower := previous.Kind == token.Word && previous.Case == token.Lower
		if i > r.From && (t.Gap > 1 || t.Case != token.Lower && isAfterLower) {
			name.WriteByte(' ')
		}
		name.WriteString(t.In(d.Text))
	}
	return name.String()
}
