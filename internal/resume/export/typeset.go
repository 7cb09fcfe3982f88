package export

import (
	"math"
	"strings"
	"unicode/utf8"
)

// A span is a piece of text at a horizontal position.
type span struct {
	run
	x, width, size float64
	color          int
}

// A textLine is one line of a paragraph.
type textLine struct {
	spans               []span
	spaceBefore, height float64
	style               textStyle
	// hasRule puts the style's rule under the line, and keepsWithNext forbids a page break after it.
	hasRule, keepsWithNext bool
	// scale is the width of the letters, relative to their normal width.
	scale float64
	// top is set during pagination.
	top float64
}

// A typesetter breaks paragraphs into lines and pages.
type typesetter struct {
	*job
	faces map[bool]*typeface
}

// typeset returns the lines of each page. It tightens the spacing if that saves a last page with only a few lines.
func (t *typesetter) typeset(paragraphs []paragraph) [][]textLine {
	var lines []textLine
	for i, p := range paragraphs {
		wrapped := t.wrap(p)
		wrapped[0].spaceBefore = t.theme.getSpaceBefore(paragraphs, i)
		lines = append(lines, wrapped...)
	}
	pages := t.paginate(lines, 1)
	for _, scale := range [...]float64{0.96, 0.92} {
		if tighter := t.paginate(lines, scale); len(tighter) < len(pages) {
			return tighter
		}
	}
	return pages
}

// wrap breaks p into one or more lines.
func (t *typesetter) wrap(p paragraph) []textLine {
	const dateGap, minScale = 24, 0.7
	style, left, right := t.theme.styles[p.style], t.theme.margin, t.page.width-t.theme.margin
	empty := textLine{height: style.size * t.theme.lineHeight, scale: 1, style: style, keepsWithNext: p.style.keepsWithNext()}
	lines := []textLine{empty}
	if p.style == bulletStyle {
		lines[0].spans = []span{t.newSpan(run{text: "•"}, left+bulletOffset, style)}
	}
	if p.style == bulletStyle || p.isIndented {
		left += bulletIndent
	}
	date := t.newSpan(run{text: p.date}, 0, textStyle{size: t.theme.styles[bodyStyle].size, color: mutedColor})
	if date.x = right - date.width; p.date != "" {
		right = date.x - dateGap
	}
	if scale := (right - left) / t.faces[style.bold].measure(p.text, style.size); p.mayCondense && scale < 1 && scale >= minScale {
		lines[0].scale, right = scale, math.Inf(1)
	}
	x := left
	for _, r := range splitRuns(p, t.links) {
		r.bold = r.bold || style.bold
		for _, word := range t.splitWords(r, style.size, right-left) {
			if x > left && x+t.faces[r.bold].measure(strings.TrimRight(word, " "), style.size) > right {
				lines, x = append(lines, empty), left
			}
			s := t.newSpan(run{word, r.link, r.bold}, x, style)
			s.width *= lines[0].scale
			lines[len(lines)-1].spans, x = append(lines[len(lines)-1].spans, s), x+s.width
		}
	}
	for i := range lines {
		if style.centered {
			lines[i].center(right)
		}
	}
	if p.date != "" {
		lines[0].spans = append(lines[0].spans, date)
	}
	// A paragraph leaves at least two lines on each side of a page break.
	if last := len(lines) - 1; last > 0 {
		lines[0].keepsWithNext, lines[last-1].keepsWithNext = true, true
	}
	lines[len(lines)-1].hasRule = style.hasRule
	return lines
}

func (l *textLine) center(right float64) {
	if len(l.spans) == 0 {
		return
	}
	last := l.spans[len(l.spans)-1]
	for i := range l.spans {
		l.spans[i].x += (right - last.x - last.width) / 2
	}
}

func (t *typesetter) newSpan(r run, x float64, style textStyle) span {
	return span{run: r, x: x, width: t.faces[r.bold].measure(r.text, style.size), size: style.size, color: style.color}
}

// splitWords splits r after each space. A word that is wider than maxWidth is split too.
func (t *typesetter) splitWords(r run, size, maxWidth float64) (words []string) {
	start, width := 0, 0.0
	for i, character := range r.text {
		advance := t.faces[r.bold].measure(string(character), size)
		if width += advance; width > maxWidth && i > start {
			words, start, width = append(words, r.text[start:i]), i, advance
		}
		if end := i + utf8.RuneLen(character); character == ' ' {
			words, start, width = append(words, r.text[start:end]), end, 0
		}
	}
	if start < len(r.text) {
		words = append(words, r.text[start:])
	}
	return words
}

// paginate positions lines on pages, with all vertical distances multiplied by scale.
func (t *typesetter) paginate(lines []textLine, scale float64) [][]textLine {
	const maxKeptLines = 6 // a longer chain, such as a list of entries without bodies, may break anywhere
	pages, y := [][]textLine{nil}, t.theme.margin
	for i, line := range lines {
		needed := 0.0
		for _, kept := range lines[i:min(len(lines), i+maxKeptLines)] {
			if needed += scale * (kept.spaceBefore + kept.height); !kept.keepsWithNext {
				break
			}
		}
		if y+needed > t.page.height-t.theme.margin {
			pages, y = append(pages, nil), t.theme.margin
		}
		page := &pages[len(pages)-1]
		if len(*page) > 0 {
			y += scale * line.spaceBefore
		}
		line.top, line.height = y, scale*line.height
		if *page, y = append(*page, line), y+line.height; line.hasRule {
			y += ruleGap
		}
	}
	return pages
}

// getBaseline centres the capital letters of the line's font in its height.
func (l *textLine) getBaseline() float64 {
	const capHeight = 0.68 // of the Liberation fonts, in ems
	return l.top + (l.height+capHeight*l.style.size)/2
}
