package resume

import (
	"strings"

	"skillcube/internal/text/token"
)

const (
	wideGap       = 3   // the width of the whitespace that separates two cells of a line
	maxLineTokens = 150 // a longer line has lost its line breaks
)

// splitLines fills in Lines, with their bullets, indents and dates.
func (d *Document) splitLines() {
	d.isMonthFirst = d.detectMonthFirst()
	newlineCount := d.count(Range{0, len(d.Tokens)}, token.Newline)
	d.isFlattened = newlineCount <= 1 && len(d.Tokens) > 30
	d.Lines = make([]Line, 0, newlineCount+4)
	isSpaced, isAfterDate, spacedCount := false, false, 0
	for from := 0; from < len(d.Tokens); {
		line := d.scanLine(from, isAfterDate)
		line.spaced, spacedCount = isSpaced, spacedCount+int(toBit(isSpaced))
		d.Lines = append(d.Lines, line)
		isSpaced, isAfterDate = line.To-line.content.To > 1, line.date.isRange && !line.prose
		from = line.To
	}
	d.isSpacedLayout = spacedCount*12 > len(d.Lines)
	// In double-spaced text, it takes two empty lines to separate anything.
	if len(d.Lines) > 4 && spacedCount == len(d.Lines)-1 {
		for i := 1; i < len(d.Lines); i++ {
			d.Lines[i].spaced = d.Lines[i-1].To-d.Lines[i-1].content.To > 2
		}
	}
}

// scanLine returns the line that starts at token from. isAfterDate is set if the previous line has a date range.
func (d *Document) scanLine(from int, isAfterDate bool) Line {
	line := Line{Range: Range{From: from}, Section: Contact, Job: -1}
	start := d.skipNewlines(from)
	if start < len(d.Tokens) && (start == 0 || d.Tokens[start-1].Kind == token.Newline) {
		line.indent = int(d.Tokens[start].Gap)
	}
	bulletLength := d.measureBullet(start)
	line.Bullet, start = bulletLength > 0, start+bulletLength
	end := d.findLineEnd(start, start)
	if end-start > maxLineTokens {
		end = d.findRunOnEnd(start, end)
	}
	if cut := d.findInlineHeadingEnd(Range{start, end}); cut > 0 && !line.Bullet {
		end = cut
	}
	line.date, end = d.findLineDate(Range{start, end})
	line.content = Range{start, end}
	line.prose = d.isProse(line.content, line.date.Range)
	if mayHaveHeader := line.date.isRange || isAfterDate; mayHaveHeader && line.prose && !line.Bullet {
		if cut := d.findProseStart(line.content, line.date.Range); cut > 0 {
			line.content.To, line.prose = cut, false
		}
	}
	line.To = d.skipNewlines(line.content.To)
	return line
}

// findLineEnd returns the first line break from token i on, or the index after maxLineTokens from start.
func (d *Document) findLineEnd(start, i int) int {
	for limit := min(len(d.Tokens), start+maxLineTokens+1); i < limit; i++ {
		if t := &d.Tokens[i]; t.Kind == token.Newline || d.isFlattened && i > start && t.Gap >= wideGap {
			break
		}
	}
	return i
}

// findLineDate returns the first date range of r, or else its first date. A range that wraps extends the line to end.
func (d *Document) findLineDate(r Range) (found dateMatch, end int) {
	end = r.To
	for i := r.From; i < end && !found.isRange; i++ {
		if fold := d.Tokens[i].Fold; !d.is(i, monthName) && !isDigit(fold[0]) && !isDigit(fold[len(fold)-1]) {
			continue
		}
		date, ok := d.matchDate(i)
		if !ok {
			continue
		}
		if date.isRange || found.Empty() {
			date.From = max(date.From, r.From)
			found = date
		}
		if date.To > end && date.To-r.From < maxLineTokens {
			end = d.findLineEnd(r.From, date.To)
		}
		i = date.To - 1
	}
	found.To = min(found.To, end)
	return found, end
}

func isDigit(c byte) bool { return c-'0' < 10 }

func (d *Document) skipNewlines(i int) int {
	for i < len(d.Tokens) && d.Tokens[i].Kind == token.Newline {
		i++
	}
	return i
}

// findRunOnEnd ends a very long line at its first wide gap, or else after the sentence that contains token i.
func (d *Document) findRunOnEnd(start, i int) int {
	for j := start + 1; j < i; j++ {
		if d.Tokens[j].Gap >= wideGap || d.Tokens[j].Fold == "•" {
			return j
		}
	}
	for ; i < min(len(d.Tokens), start+3*maxLineTokens); i++ {
		if t := &d.Tokens[i]; t.Kind == token.Newline || d.fold(i-1) == "." && t.Gap > 0 {
			break
		}
	}
	return i
}

// measureBullet returns the number of tokens from i on that form a bullet or the number of a list item.
func (d *Document) measureBullet(i int) int {
	if i+1 >= len(d.Tokens) {
		return 0
	}
	switch t, next := &d.Tokens[i], &d.Tokens[i+1]; t.Fold {
	case "•", "→", "»":
		return 1
	case "-":
		return int(toBit(next.Gap > 0 || next.Kind == token.Word))
	case "*", "+", ">":
		return int(toBit(next.Gap > 0))
	case "o":
		return int(toBit(t.Case == token.Lower && next.Gap > 0 && next.Case != token.Lower))
	default:
		isNumbered := t.Kind == token.Number && len(t.Fold) <= 2 && oneOf(next.Fold, ".", ")")
		return 2 * int(toBit(isNumbered && i+2 < len(d.Tokens) && d.Tokens[i+2].Case != token.Lower))
	}
}

// isVerb reports whether token i could start a description of work.
func (d *Document) isVerb(i int) bool {
	fold := d.Tokens[i].Fold
	if d.is(i, verb) {
		return len(fold) > 1 || d.fold(i+1) != "."
	}
	return len(fold) > 4 && strings.HasSuffix(fold, "ed") && !d.is(i, vocabulary|firm|terms|future|phraseStart)
}

// isProse reports whether r, without its date, is a sentence and not a sequence of names.
func (d *Document) isProse(r, date Range) bool {
	const maxHeaderWords = 24
	wordCount, lowerCount, ordinaryCount := 0, 0, 0 // ordinary words are in lower case and occur in no job title
	for i := r.From; i < r.To && ordinaryCount < 3; i++ {
		if d.Tokens[i].Is('(') && i > r.From { // "Acme (a small family firm)"
			i = max(i, d.findToken(Range{i, min(i+maxBracketTokens, r.To)}, ")"))
		}
		t := &d.Tokens[i]
		if t.Kind != token.Word || i >= date.From && i < date.To {
			continue
		}
		if wordCount++; t.Case == token.Lower && t.Fold[0] > '9' && !d.is(i, link|terms|firm) {
			lowerCount, ordinaryCount = lowerCount+1, ordinaryCount+int(toBit(!d.is(i, vocabulary)))
		}
	}
	isMostlyLower := ordinaryCount >= 3 || lowerCount >= 5 || ordinaryCount == 2 && lowerCount*2 >= wordCount
	startsWithVerb := lowerCount > 0 && wordCount > 2 && d.isVerb(r.From)
	return isMostlyLower || startsWithVerb || wordCount > maxHeaderWords
}

func (d *Document) isLowerWord(i int) bool {
	return d.Tokens[i].Kind == token.Word && d.Tokens[i].Case == token.Lower
}

// findProseStart returns the start of a description that shares its line with an entry's header, or 0.
func (d *Document) findProseStart(r, date Range) int {
	if d.isVerb(r.From) || d.isLowerWord(r.From) {
		return 0
	}
	cut := max(r.From+1, date.To)
	for cut < r.To && (!d.isLowerWord(cut) || d.is(cut, link|terms|firm|head)) {
		cut++
	}
	if cut >= r.To {
		return 0
	}
	for cut--; cut > r.From && d.Tokens[cut].Case == token.Lower; {
		cut--
	}
	for i := max(r.From+2, date.To); i < cut; i++ {
		if d.isVerb(i) && d.Tokens[i].Case == token.Title && len(d.fold(i)) > 2 {
			cut = i
		}
	}
	header := Range{r.From, cut}
	isHeader := !d.isProse(header, date) && (d.has(header, head|firm) || cut == date.To)
	return cut * int(toBit(isHeader && cut >= date.To && !d.is(cut, head)))
}

// endsSentence reports whether line ends in a full stop that is not part of an abbreviation.
func (d *Document) endsSentence(line *Line) bool {
	last := line.content.To - 1
	return last > line.content.From && oneOf(d.fold(last), ".", "!") && d.trim(line.content).To <= last
}
