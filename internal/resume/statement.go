package resume

import (
	"iter"
	"strings"
)

// markContinuations sets Continues on each line that is the wrapped remainder of the previous one.
func (d *Document) markContinuations() {
	const minWidth, maxWidth = 60, 110 // of a full line, in bytes
	width := 0
	for i := range d.Lines {
		if line := &d.Lines[i]; line.prose {
			width = max(width, min(len(d.Span(line.content)), maxWidth))
		}
	}
	for i := 1; i < len(d.Lines); i++ {
		line, above := &d.Lines[i], &d.Lines[i-1]
		isSameBlock := line.Role == Body && above.Role == Body && line.Section == above.Section
		startsStatement := line.Bullet || line.spaced || line.content.Empty()
		line.Continues = isSameBlock && !startsStatement && d.isContinuation(i, max(width*9/10, minWidth))
	}
}

func (d *Document) isContinuation(i, fullWidth int) bool {
	line, above := &d.Lines[i], &d.Lines[i-1]
	first, last, isSentence := line.content.From, above.content.To-1, above.prose || above.Bullet
	isAligned := above.Continues && line.indent > 0 && line.indent == above.indent
	switch {
	case above.content.Empty(), above.Bullet && line.indent > above.indent, isAligned && d.isWithinBullet(i):
		return true
	case d.endsSentence(above) || d.fold(last) == ":":
		return false
	case d.isLowerWord(first) && isSentence, oneOf(d.fold(last), ",", "-", "&"), d.is(last, link) && d.isLowerWord(last):
		return true
	}
	isFull := len(d.Span(above.content))+len(d.fold(first)) >= fullWidth
	hasLabel := d.findToken(Range{first, min(first+4, line.content.To)}, ":") >= 0
	return isFull && isSentence && !d.isVerb(first) && !hasLabel
}

// isWithinBullet reports whether the statement that reaches the line above line i began with a bullet, a few lines up.
func (d *Document) isWithinBullet(i int) bool {
	for j := i - 1; j >= max(0, i-8); j-- {
		if !d.Lines[j].Continues {
			return d.Lines[j].Bullet && d.Lines[j].indent < d.Lines[i].indent
		}
	}
	return false
}

// A Statement is a bullet or a paragraph, with its wrapped lines joined.
type Statement struct {
	Range   // of tokens, without the bullet
	Section Section
	Job     int
	Bullet  bool
}

// Statements yields the statements of the whole document, in order.
func (d *Document) Statements() iter.Seq[Statement] { return d.listStatements(Range{0, len(d.Lines)}) }

func (d *Document) listStatements(lines Range) iter.Seq[Statement] {
	return func(yield func(Statement) bool) {
		for i := lines.From; i < lines.To; i++ {
			line := &d.Lines[i]
			s := Statement{line.content, line.Section, line.Job, line.Bullet}
			for ; i+1 < lines.To && d.Lines[i+1].Continues; i++ {
				s.To = d.Lines[i+1].content.To
			}
			if s.From = d.skipNewlines(s.From); line.Role == Body && d.countWords(s.Range) > 0 && !yield(s) {
				return
			}
		}
	}
}

// Phrase returns the text of a range of tokens on one line, with single spaces.
func (d *Document) Phrase(r Range) string {
	text := d.Span(r)
	const noBreakSpaceEnd = 0xa0 // the last byte of U+00A0
	for i := range len(text) {
		if c := text[i]; c < ' ' || c == noBreakSpaceEnd || c == ' ' && text[i-1] == ' ' {
			return strings.Join(strings.Fields(text), " ")
		}
	}
	return text
}
