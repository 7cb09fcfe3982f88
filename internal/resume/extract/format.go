package extract

import (
	"cmp"
	"strconv"
	"strings"
)

// A toggle is an inheritable boolean property.
type toggle uint8

const (
	inherited toggle = iota
	off
	on
)

func newToggle(isOn bool) toggle {
	if isOn {
		return on
	}
	return off
}

// A shade is an inheritable colour, reduced to its luminance plus one.
type shade int16

const (
	unknownShade shade = -1 // a picture, a gradient or an automatic colour, which contrasts with anything
	white        shade = 256
)

func newShade(rgb int) shade { return shade(computeLuminance(rgb) + 1) }

var namedColors = map[string]int{
	"white": 0xffffff, "snow": 0xfffafa, "ivory": 0xfffff0, "whitesmoke": 0xf5f5f5, "ghostwhite": 0xf8f8ff, "floralwhite": 0xfffaf0,
	"azure": 0xf0ffff, "mintcream": 0xf5fffa, "black": 0, "gray": 0x808080, "grey": 0x808080, "navy": 0x000080, "red": 0xff0000,
	"blue": 0x0000ff, "green": 0x008000, "yellow": 0xffff00,
}

// parseShade parses a colour name, or 3 or 6 hexadecimal digits with an optional "#".
func parseShade(value string) shade {
	value = strings.TrimPrefix(strings.ToLower(value), "#")
	if rgb, ok := namedColors[value]; ok {
		return newShade(rgb)
	}
	if len(value) == 3 {
		value = string([]byte{value[0], value[0], value[1], value[1], value[2], value[2]})
	}
	if rgb, err := strconv.ParseUint(value, 16, 24); err == nil && len(value) == 6 {
		return newShade(int(rgb))
	}
	if value == "" || value == "none" || value == "transparent" || value == "inherit" {
		return 0
	}
	return unknownShade
}

var pointsPerUnit = map[string]float64{
	"": 1, "pt": 1, "px": 0.75, "in": 72, "cm": 28.35, "mm": 2.835, "pc": 12, "rem": defaultFontSize, "vw": 6, "vh": 8,
}

// parseLength returns a CSS or ODF length in points. Relative units refer to fontSize.
func parseLength(value string, fontSize float64) (points float64, ok bool) {
	digits := strings.TrimRight(value, "abcdefghijklmnopqrstuvwxyz%")
	number, err := strconv.ParseFloat(digits, 64)
	scale, isUnit := pointsPerUnit[value[len(digits):]]
	switch value[len(digits):] {
	case "em":
		scale, isUnit = fontSize, true
	case "%":
		scale, isUnit = fontSize/100, true
	}
	return number * scale, err == nil && isUnit
}

const (
	defaultFontSize = 12
	minFontSize     = 3.5 // smaller text is illegible
)

// A textFormat holds the properties of text in a word processor file or a web page. A zero field is inherited.
type textFormat struct {
	size, indent         float64 // in points
	bold, italic, hidden toggle
	bullet               toggle
	color, background    shade
	link                 string
}

// inherit returns f, with the fields of parent for those that f does not set.
func (f textFormat) inherit(parent textFormat) textFormat {
	return textFormat{
		size: cmp.Or(f.size, parent.size), indent: cmp.Or(f.indent, parent.indent),
		bold: cmp.Or(f.bold, parent.bold), italic: cmp.Or(f.italic, parent.italic), hidden: cmp.Or(f.hidden, parent.hidden),
		bullet: cmp.Or(f.bullet, parent.bullet), color: cmp.Or(f.color, parent.color),
		background: cmp.Or(f.background, parent.background), link: cmp.Or(f.link, parent.link),
	}
}

func (f textFormat) isHidden() bool {
	background := cmp.Or(f.background, white)
	isCamouflaged := f.color > 0 && background > 0 && !hasContrast(int(f.color), int(background))
	return f.hidden == on || isCamouflaged || f.size > 0 && f.size < minFontSize
}

// A styleSheet holds the named styles of a DOCX or ODT file.
type styleSheet map[string]*namedStyle

type namedStyle struct {
	textFormat
	parent string
}

func (s styleSheet) resolve(name string) (format textFormat) {
	const maxInheritance = 16 // a malformed file may have a cycle
	for range maxInheritance {
		style := s[name]
		if style == nil {
			break
		}
		format, name = format.inherit(style.textFormat), style.parent
	}
	return format
}

// A formatStack holds the effective format of each open element.
type formatStack struct {
	base    textFormat
	formats []textFormat
}

func (s *formatStack) top() *textFormat {
	if len(s.formats) == 0 {
		return &s.base
	}
	return &s.formats[len(s.formats)-1]
}

// update pushes a copy of the top format at a start tag, and pops it at the end tag.
func (s *formatStack) update(t tag) {
	if t.end {
		s.formats = s.formats[:max(0, len(s.formats)-1)]
	} else if len(s.formats) < maxNesting {
		s.formats = append(s.formats, *s.top())
	}
}

func (s *formatStack) apply(format textFormat) { *s.top() = format.inherit(*s.top()) }

// maxNesting bounds the memory for open elements.
const maxNesting = 1000
