package resume

import (
	"math"
	"strconv"
	"strings"

	"skillcube/internal/text/token"
)

// A Style is a font size in half points, a weight and a slant, in 10 bits. The zero Style is unknown.
type Style uint16

const (
	boldStyle Style = 1 << (8 + iota)
	italicStyle
)

// NewStyle returns the Style of a font whose size is given in points.
func NewStyle(size float64, bold, italic bool) Style {
	s := Style(min(max(math.Round(2*size), 1), math.MaxUint8))
	if bold {
		s |= boldStyle
	}
	if italic {
		s |= italicStyle
	}
	return s
}

func (s Style) halfPoints() int { return int(s & math.MaxUint8) }

// A StyledText is a string in one style. It may contain line breaks.
type StyledText struct {
	Text  string
	Style Style
}

// A styledLine is the stored style of one line. Lengths and offsets count only ASCII letters and digits, so that
// changes to whitespace and punctuation do not affect them.
type styledLine struct {
	hash, length uint32
	runs         []styleRun
}

type styleRun struct {
	offset uint32
	style  Style
}

func (l *styledLine) addText(text string) {
	const prime, mask = 16777619, 1<<20 - 1
	for i := range len(text) {
		if c := text[i]; isAlphanumeric(c) {
			l.hash, l.length = (l.hash*prime+uint32(c))&mask, l.length+1
		}
	}
}

func isAlphanumeric(c byte) bool { return c-'0' < 10 || c|0x20-'a' < 26 }

const styleRadix = 36

// EncodeStyles returns the value of [Source.Styles] for the concatenation of parts, or "" if they all have one style.
// Lines are separated by spaces. Each is its hash, its length, and the offset and style of each run, separated by dots.
func EncodeStyles(parts []StyledText) string {
	var out []byte
	var line styledLine
	distinct := map[Style]bool{}
	endLine := func() {
		if line.length > 0 {
			out = strconv.AppendUint(append(out, ' '), uint64(line.hash), styleRadix)
			out = strconv.AppendUint(append(out, '.'), uint64(line.length), styleRadix)
			for _, run := range line.runs {
				out = strconv.AppendUint(append(out, '.'), uint64(run.offset), styleRadix)
				out = strconv.AppendUint(append(out, '.'), uint64(run.style), styleRadix)
			}
		}
		line = styledLine{}
	}
	for _, part := range parts {
		for text := range strings.Lines(part.Text) {
			offset := line.length
			line.addText(text)
			if n := len(line.runs); line.length > offset && (n == 0 || line.runs[n-1].style != part.Style) {
				line.runs, distinct[part.Style] = append(line.runs, styleRun{offset, part.Style}), true
			}
			if strings.HasSuffix(text, "\n") {
				endLine()
			}
		}
	}
	if endLine(); len(distinct) < 2 {
		return ""
	}
	return string(out[1:])
}

// decodeStyles is the inverse of EncodeStyles. It skips malformed lines.
func decodeStyles(encoded string) (lines []styledLine) {
	var numbers []uint32
	for entry := range strings.SplitSeq(encoded, " ") {
		numbers = numbers[:0]
		for field := range strings.SplitSeq(entry, ".") {
			n, _ := strconv.ParseUint(field, styleRadix, 32)
			numbers = append(numbers, uint32(n))
		}
		if len(numbers) < 4 {
			continue
		}
		line := styledLine{hash: numbers[0], length: numbers[1]}
		for i := 2; i+1 < len(numbers); i += 2 {
			line.runs = append(line.runs, styleRun{numbers[i], Style(numbers[i+1])})
		}
		lines = append(lines, line)
	}
	return lines
}

// A hashedLine is a line of the current text.
type hashedLine struct {
	styledLine
	tokens Range
}

func (d *Document) hashLines() (lines []hashedLine) {
	for from, to := 0, 0; to <= len(d.Tokens); to++ {
		if to < len(d.Tokens) && d.Tokens[to].Kind != token.Newline {
			continue
		}
		line := hashedLine{tokens: Range{from, to}}
		if line.addText(d.Span(line.tokens)); line.length > 0 {
			lines = append(lines, line)
		}
		from = to + 1
	}
	return lines
}

// applyStyles sets the style of each token. An edited line takes the style of the stored line that it replaced, and an
// inserted line takes the body style. If most lines were edited, the text is a different one and gets no styles.
func (d *Document) applyStyles(encoded string) {
	stored, current := decodeStyles(encoded), d.hashLines()
	indexes := make(map[uint32][]int, len(stored))
	for i, line := range stored {
		indexes[line.hash] = append(indexes[line.hash], i)
	}
	matches, isUsed, matchCount := make([]int, len(current)), make([]bool, len(stored)+1), 0
	for n, line := range current {
		matches[n] = -1
		if queue := indexes[line.hash]; len(queue) > 0 {
			matches[n], isUsed[queue[0]], indexes[line.hash] = queue[0], true, queue[min(1, len(queue)-1):]
			matchCount++
		}
	}
	if matchCount == 0 || matchCount*4 < len(current) {
		return
	}
	d.bodyStyle, d.styles = findBodyStyle(stored), make([]Style, len(d.Tokens))
	for i := range d.styles {
		d.styles[i] = d.bodyStyle
	}
	next := 0
	for n, line := range current {
		if matches[n] >= 0 {
			next = matches[n]
		} else if isUsed[next] || next == len(stored) {
			continue
		}
		d.applyRuns(line, stored[next])
		next++
	}
}

// applyRuns styles the tokens of line. If the line was edited, a run's offset may have moved by the change in length.
func (d *Document) applyRuns(line hashedLine, stored styledLine) {
	var prefix styledLine
	runs, shift := stored.runs, line.length-stored.length
	for i := line.tokens.From; i < line.tokens.To; i++ {
		if len(runs) > 1 && d.Tokens[i].IsWord() {
			if offset := runs[1].offset; prefix.length == offset+shift || prefix.length >= max(offset, offset+shift) {
				runs = runs[1:]
			}
		}
		if d.styles[i] = runs[0].style; len(runs) > 1 {
			prefix.addText(d.Tokens[i].In(d.Text))
		}
	}
}

// findBodyStyle returns the style that ends the most text.
func findBodyStyle(lines []styledLine) (body Style) {
	lengths := map[Style]uint32{}
	for _, line := range lines {
		style := line.runs[len(line.runs)-1].style
		if lengths[style] += line.length; lengths[style] > lengths[body] {
			body = style
		}
	}
	return body
}

// styleAt returns the style of token i, or 0 if the document has no styles.
func (d *Document) styleAt(i int) Style {
	if i >= len(d.styles) {
		return 0
	}
	return d.styles[i]
}
