package extract

import (
	"bytes"
	"cmp"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// An rtfGroup is the state scoped to a pair of braces.
type rtfGroup struct {
	flow        *flow // nil if the text is not displayed
	fallback    int   // number of fallback characters after each \u
	format      textFormat
	shading     shade // the background of the paragraph
	font        int
	destination string // the control word of an open table or field instruction
	starred     bool   // after \*: an unknown control word makes the group ignorable
}

type rtfReader struct {
	body, header, footer *flow
	group                rtfGroup
	skip                 int  // fallback characters left to skip
	high                 rune // the first half of a surrogate pair
	inCell               bool
	pending              []byte // text in the current format that is not yet written
	codePage             int
	fontCodePages        map[int]int
	colors               []shade
	rgb                  int     // the open entry of the color table, or -1 if it is automatic
	cellShades           []shade // the background of each cell of the open row
	cellShade            shade   // of the open cell definition
	cellIndex            int
	backdrop             shade  // unknownShade if text may lie on a shape
	instruction          []byte // of the open field
}

func readRTF(data []byte) (File, error) {
	r := &rtfReader{fontCodePages: map[int]int{}, rgb: -1}
	r.body, r.header, r.footer = newFlows()
	r.group = rtfGroup{flow: r.body, fallback: 1}
	if bytes.Contains(data, []byte(`{\sn fillColor}`)) {
		r.backdrop = unknownShade
	}
	var outer []rtfGroup
	for i := 0; i < len(data); i++ {
		switch c := data[i]; c {
		case '{':
			if outer = append(outer, r.group); len(outer) > 1000 {
				return File{}, errCorrupt
			}
		case '}':
			r.flush()
			r.group, outer, r.skip = outer[len(outer)-1], outer[:len(outer)-1], 0
			if len(outer) == 0 {
				return r.body.buildFile(r.header.flushLines(), r.footer.flushLines()), nil
			}
		case '\\':
			i += r.readControl(data[i+1:])
		case '\r', '\n':
		default:
			r.writeByte(c)
		}
	}
	if len(outer) == 1 && bytes.HasSuffix(bytes.TrimSpace(data), []byte("}")) {
		r.flush()
		return r.body.buildFile(r.header.flushLines(), r.footer.flushLines()), nil
	}
	return File{}, errCorrupt
}

func (r *rtfReader) writeRune(c rune) {
	if r.skip > 0 {
		r.skip--
	} else if r.group.flow != nil {
		r.pending = utf8.AppendRune(r.pending, c)
	}
}

// codePages holds the single-byte code pages other than the default, 1252.
var codePages = map[int]*charmap.Charmap{
	437: charmap.CodePage437, 850: charmap.CodePage850, 874: charmap.Windows874, 1250: charmap.Windows1250, 1251: charmap.Windows1251,
	1253: charmap.Windows1253, 1254: charmap.Windows1254, 1255: charmap.Windows1255, 1256: charmap.Windows1256,
	1257: charmap.Windows1257, 1258: charmap.Windows1258, 10000: charmap.Macintosh,
}

// charsetCodePages maps the argument of \fcharset to a code page.
var charsetCodePages = map[int]int{
	77: 10000, 161: 1253, 162: 1254, 163: 1258, 177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250, 254: 437,
}

// writeByte handles a byte of text in the code page of the current font.
func (r *rtfReader) writeByte(c byte) {
	switch {
	case r.group.destination == "fldinst":
		r.instruction = append(r.instruction, c)
	case r.group.destination == "colortbl" && c == ';':
		color := unknownShade
		if r.rgb >= 0 {
			color = newShade(r.rgb)
		}
		r.colors, r.rgb = append(r.colors, color), -1
	case c < utf8.RuneSelf:
		r.writeRune(rune(c))
	default:
		r.writeRune(cmp.Or(codePages[cmp.Or(r.fontCodePages[r.group.font], r.codePage)], charmap.Windows1252).DecodeByte(c))
	}
}

// flush writes the pending text. It must be called before the format or the flow changes.
func (r *rtfReader) flush() {
	if len(r.pending) > 0 {
		format := r.group.format
		if r.inCell && r.cellIndex < len(r.cellShades) {
			format.background = cmp.Or(format.background, r.cellShades[r.cellIndex])
		}
		r.group.flow.writeFormatted(string(r.pending), format.inherit(textFormat{background: cmp.Or(r.group.shading, r.backdrop)}))
		r.pending = r.pending[:0]
	}
}

// getColor returns entry n of the color table, or 0 if it is absent or automatic.
func (r *rtfReader) getColor(n int) shade {
	if n < 0 || n >= len(r.colors) {
		return 0
	}
	return max(r.colors[n], 0)
}

// applyFormatWord applies a control word that affects the format or the encoding of text.
func (r *rtfReader) applyFormatWord(word string, n int) {
	switch format := &r.group.format; word {
	case "plain":
		*format = textFormat{link: format.link}
	case "b":
		format.bold = newToggle(n != 0)
	case "i":
		format.italic = newToggle(n != 0)
	case "v", "deleted":
		format.hidden = newToggle(n != 0)
	case "fs":
		format.size = float64(n) / 2
	case "cf":
		format.color = r.getColor(n)
	case "highlight", "cb", "chcbpat":
		format.background = r.getColor(n)
	case "pard":
		r.group.shading = 0
	case "cbpat":
		r.group.shading = r.getColor(n)
	case "trowd":
		r.cellShades = r.cellShades[:0]
	case "clcbpat":
		r.cellShade = r.getColor(n)
	case "cellx":
		r.cellShades, r.cellShade = append(r.cellShades, r.cellShade), 0
	case "red", "green", "blue":
		r.rgb = max(r.rgb, 0)<<8&0xffffff | n&0xff
	case "ansicpg":
		r.codePage = n
	case "f", "deff":
		r.group.font = n
	case "fcharset":
		r.fontCodePages[r.group.font] = charsetCodePages[n]
	case "colortbl", "fldinst":
		r.group.destination, r.instruction = word, nil
	case "fldrslt":
		format.link = parseHyperlinkField(string(r.instruction))
	}
}

// readControl interprets the control word or symbol after a backslash, and returns its length.
func (r *rtfReader) readControl(rest []byte) int {
	letters := 0
	for letters < len(rest) && rest[letters]|0x20 >= 'a' && rest[letters]|0x20 <= 'z' {
		letters++
	}
	if letters == 0 {
		return r.readControlSymbol(rest)
	}
	end := letters
	for end < len(rest) && (rest[end] >= '0' && rest[end] <= '9' || rest[end] == '-' && end == letters) {
		end++
	}
	n := 1
	if end > letters {
		n, _ = strconv.Atoi(string(rest[letters:end]))
	}
	if end < len(rest) && rest[end] == ' ' {
		end++
	}
	if string(rest[:letters]) == "bin" {
		return end + min(max(n, 0), len(rest))
	}
	r.flush()
	r.applyFormatWord(string(rest[:letters]), n)
	if r.group.flow != nil {
		r.applyControlWord(string(rest[:letters]), n)
	}
	return end
}

func (r *rtfReader) readControlSymbol(rest []byte) int {
	if len(rest) == 0 {
		return 0
	}
	switch rest[0] {
	case '\'':
		code, _ := strconv.ParseUint(string(rest[1:min(3, len(rest))]), 16, 8)
		r.writeByte(byte(code))
		return 3
	case '*':
		r.group.starred = true
	case '~':
		r.writeRune(' ')
	case '_':
		r.writeRune('-')
	case '\\', '{', '}':
		r.writeRune(rune(rest[0]))
	case '\n', '\r':
		if r.flush(); r.group.flow != nil {
			r.group.flow.endParagraph()
		}
	}
	return 1
}

func (r *rtfReader) applyControlWord(word string, n int) {
	f, starred := r.group.flow, r.group.starred
	r.group.starred = false
	switch word {
	case "par", "sect", "page":
		f.endParagraph()
	case "line":
		f.endLine()
	case "tab":
		r.writeRune('\t')
	case "bullet":
		r.writeRune('•')
	case "endash", "emdash":
		r.writeRune('–')
	case "lquote", "rquote":
		r.writeRune('’')
	case "ldblquote", "rdblquote":
		r.writeRune('"')
	case "uc":
		r.group.fallback = n
	case "u":
		if c := rune(uint16(n)); !utf16.IsSurrogate(c) {
			r.pending = utf8.AppendRune(r.pending, c)
		} else if r.high == 0 {
			r.high = c
		} else {
			r.pending = utf8.AppendRune(r.pending, utf16.DecodeRune(r.high, c))
			r.high = 0
		}
		r.skip = r.group.fallback
	case "intbl":
		if !r.inCell {
			r.inCell = true
			f.pushFrame()
		}
	case "cell":
		if !r.inCell {
			text := f.currentFrame().text.String()
			f.currentFrame().text.Reset()
			f.pushFrame()
			f.write(text)
		}
		r.inCell, r.cellIndex = false, r.cellIndex+1
		f.closeCell()
	case "nestcell":
		f.endLine()
	case "row":
		if r.inCell {
			r.inCell = false
			f.closeCell()
		}
		r.cellIndex = 0
		f.endRow()
	case "listtext", "pntext":
		f.currentFrame().bullet, r.group.flow = true, nil
	case "header", "headerl", "headerr", "headerf":
		r.group.flow = r.header
	case "footer", "footerl", "footerr", "footerf":
		r.group.flow = r.footer
	case "shpinst":
	case "shptxt":
		f.layout.TextBoxes = true
	case "pict":
		f.layout.Pictures, r.group.flow = true, nil
	case "fonttbl", "colortbl", "stylesheet", "info", "sp", "shprslt", "nonesttables", "object", "fldinst":
		r.group.flow = nil
	default:
		if starred {
			r.group.flow = nil
		}
	}
}
