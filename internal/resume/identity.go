package resume

import (
	"strings"

	"skillcube/internal/text/token"
)

// topLines is the number of lines that are searched for a name or a headline without further evidence.
const topLines = 8

// parseContactBlock finds the name and the headline, and marks the lines of contact details.
func (d *Document) parseContactBlock() {
	const maxHeadlineWords = 12
	nameLine := d.findName()
	if d.continuesName(nameLine) {
		d.Lines[nameLine].Role = Identity
		nameLine++
		d.NameTokens.To = d.trim(d.Lines[nameLine].content).To
	}
	if d.Name = d.Phrase(d.NameTokens); d.isLetterSpaced(d.NameTokens) {
		d.Name = d.joinSpacedLetters(d.NameTokens)
	}
	var fragments []fragment
	for i := range d.Lines {
		line := &d.Lines[i]
		isUnderName := nameLine >= 0 && i == nameLine+1
		if isCandidate := line.Section == Contact || i == nameLine || isUnderName; !isCandidate || line.Role != Body {
			continue
		}
		isNearTop := i < topLines || isUnderName
		switch {
		case i == nameLine, d.hasContactDetail(line), isNearTop && d.isPreamble(line.content):
			line.Role = Identity
		case !isNearTop, line.Bullet, !line.date.Empty(), line.prose && d.countWords(line.content) > maxHeadlineWords:
			continue
		}
		fragments = d.appendFragments(fragments[:0], line)
		if d.Headline == "" && isNearTop {
			d.findHeadline(line, fragments, isUnderName)
		}
		if line.Role == Body && d.isAddressLine(line, fragments) {
			line.Role = Identity
		}
	}
}

func (d *Document) isAddressLine(line *Line, fragments []fragment) bool {
	return !line.prose && (d.isStreet(line.content) || hasLocation(fragments) && !d.has(line.content, firm))
}

// findHeadline takes a job title on line as the headline. Directly under the name, a department also qualifies.
func (d *Document) findHeadline(line *Line, fragments []fragment, isUnderName bool) {
	const maxWords = 16
	if d.countWords(line.content) > maxWords {
		return
	}
	for _, f := range fragments {
		isTitle := d.has(f.Range, head) && !d.has(f.Range, legal) && !d.isProse(f.Range, Range{})
		isDepartment := isUnderName && d.all(f.Range, vocabulary) && d.is(f.To-1, department)
		isOther := f.From == d.NameTokens.From || f.isLocation || d.has(f.Range, street|school)
		if isOther || !isTitle && !isDepartment {
			continue
		}
		if d.Headline = d.Phrase(f.Range); line.Role == Body {
			line.Role, d.Headline = Headline, d.Phrase(d.trim(line.content))
		}
		return
	}
}

// findFirstEmail returns the index of the first e-mail address outside the references, or -1.
func (d *Document) findFirstEmail() int {
	if !strings.Contains(d.Text, "@") {
		return -1
	}
	for i := range d.Lines {
		if line := &d.Lines[i]; line.Section != References {
			for j := line.From; j < line.To; j++ {
				if d.Tokens[j].Kind == token.Address && isEmail(d.Tokens[j].Fold) {
					return j
				}
			}
		}
	}
	return -1
}

func isEmail(address string) bool {
	return strings.Contains(address, "@") && !strings.Contains(address, "/")
}

// hasContactDetail reports whether line has an e-mail address, a link, a phone number or a labelled personal detail.
func (d *Document) hasContactDetail(line *Line) bool {
	const maxWords = 20
	if name, _ := d.matchLabel(line.content.From, line.content.To); name.isPersonal() {
		return true
	}
	return d.countWords(line.content) < maxWords && (d.count(line.content, token.Address) > 0 || !d.findPhone(line).Empty())
}

// markIdentity marks the lines of personal details in every section.
func (d *Document) markIdentity() {
	for i := range d.Lines {
		if line := &d.Lines[i]; line.Role == Body && d.isIdentityLine(i) {
			line.Role = Identity
		}
	}
}

func (d *Document) isIdentityLine(i int) bool {
	const footerLines = 3
	line := &d.Lines[i]
	name, _ := d.matchLabel(line.content.From, line.content.To)
	switch {
	case name.isPersonal() || line.Section == References:
		return true
	case line.prose:
		return false
	case line.Section == Personal:
		return name != "languages"
	case !oneOf(line.Section, Projects, Experience, Certificates, Skills):
		return d.hasContactDetail(line)
	}
	// Links in these sections are to the writer's work, unless they are in a footer with an e-mail address or phone number.
	return i >= len(d.Lines)-footerLines && (strings.Contains(d.Span(line.content), "@") || !d.findPhone(line).Empty())
}

func (l label) isPersonal() bool {
	return !oneOf(l, "", "title", "employer", "aside", "languages", "phone", "name")
}

// matchLabel returns the longest label that starts at token i, and the index of its value.
func (d *Document) matchLabel(i, to int) (found label, value int) {
	const maxLabelTokens = 6
	var buffer [48]byte
	key := buffer[:0]
	for j := i; j < min(to, i+maxLabelTokens); j++ {
		if t := &d.Tokens[j]; t.Kind == token.Word {
			key = append(key, t.Fold...)
		} else if t.Is('.') && j > i {
			continue
		} else {
			break
		}
		if d.lex.labelPrefixes.lookUp(hashWord(key)) == 0 {
			break
		}
		if name := d.lex.labels[string(key)]; name != "" {
			if next, ok := d.findLabelValue(name, Range{i, j + 1}, to); ok {
				found, value = name, next
			}
		}
	}
	return found, value
}

// findLabelValue returns the index of the value after the words of a label. A label ends in a colon, a dash or a wide gap,
// unless its value makes it unambiguous.
func (d *Document) findLabelValue(name label, words Range, to int) (value int, ok bool) {
	for value = words.To; value < to && oneOf(d.fold(value), ".", ":", "-", "#"); value++ {
		isSpacedDash := d.fold(value) == "-" && value+1 < to && d.Tokens[value+1].Gap > 0
		ok = ok || isSpacedDash || d.fold(value) == ":" || d.Tokens[value].Gap > 0
	}
	if ok || value == to {
		return value, ok
	}
	t := &d.Tokens[value]
	isBirthDate := name == "birth" && (t.Fold[0] <= '9' || d.is(value, monthName))
	isNumber := words.To-words.From > 1 && name != "aside" && t.Kind == token.Number
	return value, t.Gap >= wideGap || isBirthDate || isNumber
}
