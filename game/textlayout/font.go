// Package textlayout lays out and draws keywords on square tiles. The game and the share image both use it.
package textlayout

import (
	_ "embed"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Barlow Semi Condensed, by the Barlow Project Authors (see OFL.txt), subset to the Latin script with hb-subset. A
// condensed font allows a larger size for long words.
//
//go:embed BarlowSemiCondensed-SemiBold.ttf
var ttf []byte

var typeface = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(ttf)) })

// must panics on err, which only a corrupt embedded font can cause.
func must[T any](v T, err error) T {
	if err != nil {
		panic("textlayout: read embedded font: " + err.Error())
	}
	return v
}

// NewFace returns a font face at size pixels per em. A face is not safe for concurrent use.
func NewFace(size float64) font.Face {
	return must(opentype.NewFace(typeface(), &opentype.FaceOptions{Size: size, DPI: 72}))
}

// HasGlyphs reports whether the font has a glyph for every character of text.
func HasGlyphs(text string) bool {
	var buf sfnt.Buffer
	for _, r := range text {
		if glyph, err := typeface().GlyphIndex(&buf, r); err != nil || glyph == 0 {
			return false
		}
	}
	return true
}

// MeasureWidth returns the width of one line of text in ems, without kerning.
func MeasureWidth(text string) float64 {
	const em = fixed.Int26_6(1000 << 6)
	var buf sfnt.Buffer
	var width fixed.Int26_6
	for _, r := range text {
		glyph := must(typeface().GlyphIndex(&buf, r))
		width += must(typeface().GlyphAdvance(&buf, glyph, em, font.HintingNone))
	}
	return float64(width) / float64(em)
}
