package extract

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"skillcube/internal/resume"
)

// A flow accumulates the paragraphs of a word processor file or a web page as lines.
type flow struct {
	layout      resume.Layout
	found       *annotations
	afterHidden bool     // the last text written was hidden
	frames      []*frame // stack: the body, then each open table cell or text box
}

type frame struct {
	lines  []string
	text   strings.Builder // of the open paragraph
	style  resume.Style    // of the end of text
	bullet bool
	indent float64    // in points
	cells  [][]string // of the open table row
}

// newFlows returns three flows that share their annotations.
func newFlows() (body, header, footer *flow) {
	found := &annotations{}
	return &flow{found: found}, &flow{found: found}, &flow{found: found}
}

// maxDepth bounds the cost of copying lines between frames.
const maxDepth = 32

func (f *flow) currentFrame() *frame {
	if len(f.frames) == 0 {
		f.frames = append(f.frames, &frame{})
	}
	return f.frames[min(len(f.frames), maxDepth)-1]
}

func (f *flow) write(text string) { f.currentFrame().text.WriteString(text) }

// writeFormatted adds text to the open paragraph, or to the hidden text.
func (f *flow) writeFormatted(text string, format textFormat) {
	text = stripStyleMarkers(text)
	visible := strings.TrimLeftFunc(text, unicode.IsSpace)
	if visible != "" && format.isHidden() {
		f.found.hidden.WriteString(text)
		f.afterHidden = true
		return
	}
	f.endHiddenText()
	f.write(text[:len(text)-len(visible)])
	style := resume.NewStyle(cmp.Or(format.size, defaultFontSize), format.bold == on, format.italic == on)
	if top := f.currentFrame(); visible != "" && style != top.style {
		top.style = style
		f.write(formatStyleMarker(style))
	}
	f.write(visible)
	f.found.addLink(text, format.link)
}

// writeCollapsed is writeFormatted with each run of whitespace collapsed to one space.
func (f *flow) writeCollapsed(text string, format textFormat) {
	var collapsed []byte
	afterSpace := strings.HasSuffix(f.currentFrame().text.String(), " ") && !f.afterHidden
	for _, c := range []byte(text) {
		isSpace := c == ' ' || c == '\n' || c == '\t' || c == '\r'
		if !isSpace {
			collapsed = append(collapsed, c)
		} else if !afterSpace {
			collapsed = append(collapsed, ' ')
		}
		afterSpace = isSpace
	}
	f.writeFormatted(string(collapsed), format)
}

func (f *flow) endHiddenText() {
	if f.afterHidden {
		f.found.hidden.WriteByte(' ')
		f.afterHidden = false
	}
}

// endLine ends the open paragraph, if it has any text.
func (f *flow) endLine() bool {
	top := f.currentFrame()
	text := strings.TrimSpace(top.text.String())
	top.text.Reset()
	top.style = 0
	f.endHiddenText()
	if text == "" {
		return false
	}
	if top.bullet {
		text, top.bullet = "• "+text, false
	} else if top.indent > 0 {
		const pointsPerSpace, maxSpaces = 6, 12
		text = strings.Repeat(" ", int(min(top.indent/pointsPerSpace, maxSpaces))) + text
	}
	top.lines = append(top.lines, text)
	return true
}

// endParagraph ends the open paragraph. An empty paragraph produces an empty line.
func (f *flow) endParagraph() {
	if isHidden := f.afterHidden; !f.endLine() && !isHidden {
		f.addBlankLine()
	}
	f.currentFrame().bullet, f.currentFrame().indent = false, 0
}

func (f *flow) addBlankLine() {
	if top := f.currentFrame(); len(top.lines) > 0 && top.lines[len(top.lines)-1] != "" {
		top.lines = append(top.lines, "")
	}
}

// pushFrame starts a table cell or a text box.
func (f *flow) pushFrame() {
	if f.currentFrame(); len(f.frames) < maxDepth {
		f.frames = append(f.frames, &frame{})
	} else {
		f.frames = append(f.frames, nil)
	}
}

func (f *flow) popFrame() []string {
	f.endLine()
	if len(f.frames) == 1 {
		return nil
	}
	closed := f.frames[len(f.frames)-1]
	if f.frames = f.frames[:len(f.frames)-1]; closed == nil {
		return nil
	}
	return trimEmpty(closed.lines)
}

func trimEmpty(lines []string) []string {
	if n := len(lines); n > 0 && lines[n-1] == "" {
		return lines[:n-1]
	}
	return lines
}

func (f *flow) closeBox() {
	if lines := f.popFrame(); len(lines) > 0 {
		f.layout.TextBoxes = true
		f.currentFrame().lines = append(f.currentFrame().lines, lines...)
	}
}

func (f *flow) closeCell() {
	if lines := f.popFrame(); len(lines) > 0 {
		f.currentFrame().cells = append(f.currentFrame().cells, lines)
	}
}

// endRow joins a row of single-line cells into one line, and otherwise appends the cells in sequence.
func (f *flow) endRow() {
	top := f.currentFrame()
	var lines []string
	for _, cell := range top.cells {
		lines = append(lines, cell...)
	}
	if len(top.cells) > 1 {
		if f.layout.Tables = true; len(lines) == len(top.cells) {
			for i := range lines {
				lines[i] = strings.TrimLeft(lines[i], " ")
			}
			lines = []string{strings.Join(lines, "\t")}
		}
	}
	top.lines, top.cells = append(top.lines, lines...), nil
}

func (f *flow) flushLines() []string {
	for len(f.frames) > 1 {
		f.closeCell()
		f.endRow()
	}
	f.endLine()
	f.endRow()
	return trimEmpty(f.currentFrame().lines)
}

// buildFile returns the body text, with the lines of header and footer that the body does not contain.
func (f *flow) buildFile(header, footer []string) File {
	body := strings.Join(f.flushLines(), "\n")
	known := foldLetters(body[:min(len(body), 2000)])
	fresh := func(lines []string) (text string) {
		for _, line := range lines[:min(len(lines), 40)] {
			if rest, isNumbered := cutPageNumber(stripStyleMarkers(line)); isNumbered {
				line = rest
			}
			key := foldLetters(line)
			if digits := stripStyleMarkers(line); key == "" && len(digits) >= 7 {
				key = digits // a telephone number
			}
			if key != "page" && !strings.Contains(known, key) {
				known, text = known+key, text+line+"\n"
			}
		}
		return text
	}
	above, below := fresh(header), fresh(footer)
	f.layout.Margin = stripStyleMarkers(above + below)
	return File{Source: f.found.buildSource(above+body+"\n"+below, f.layout)}
}

// A tag is a start or end tag of XML or HTML. An empty element yields both.
type tag struct {
	name       string // lower case, without the namespace prefix
	end        bool
	attributes []attribute
}

// An attribute is valid until the next token is read.
type attribute struct{ key, value []byte }

func (t tag) readAttribute(name string) string {
	for _, a := range t.attributes {
		if string(a.key) == name {
			return string(a.value)
		}
	}
	return ""
}

func (t tag) hasAttribute(name string) bool {
	return slices.ContainsFunc(t.attributes, func(a attribute) bool { return string(a.key) == name })
}

func stripPrefix(name []byte) []byte { return name[bytes.IndexByte(name, ':')+1:] }

// walk streams XML or HTML. If onTag returns false for a start tag, the element is skipped. One tokenizer handles both
// formats, which keeps encoding/xml out of the WebAssembly module.
func walk(r io.Reader, isXML bool, onTag func(tag) bool, onText func(string)) error {
	z := html.NewTokenizer(r)
	skipping, depth := "", 0
	var attributes []attribute
	for {
		kind := z.Next()
		switch kind {
		case html.ErrorToken:
			if z.Err() == io.EOF { //nolint:errorlint // the tokenizer does not wrap io.EOF
				return nil
			}
			return z.Err()
		case html.TextToken:
			if depth == 0 {
				onText(string(z.Text()))
			}
		case html.StartTagToken, html.EndTagToken, html.SelfClosingTagToken:
			if isXML {
				z.NextIsNotRawText()
			}
			name, hasMore := z.TagName()
			t := tag{string(stripPrefix(name)), kind == html.EndTagToken, attributes[:0]}
			for hasMore && depth == 0 {
				var key, value []byte
				key, value, hasMore = z.TagAttr()
				t.attributes = append(t.attributes, attribute{stripPrefix(key), value})
			}
			attributes = t.attributes
			switch {
			case depth > 0 && t.name == skipping && kind == html.StartTagToken:
				depth++
			case depth > 0 && t.name == skipping && t.end:
				depth--
			case depth > 0:
			case !onTag(t):
				if kind == html.StartTagToken {
					skipping, depth = t.name, 1
				}
			case kind == html.SelfClosingTagToken:
				t.end = true
				onTag(t)
			}
		}
	}
}
