// Package namefont draws a nickname in any major script, with shaping and right-to-left order. Its fonts take several
// megabytes, so only the server links it; a browser uses its own.
package namefont

import (
	"bytes"
	"embed"
	"image"
	"math"
	"slices"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"skillcube/game/shareimage"
)

// Noto Sans and Noto Emoji (see OFL.txt), as scripts/subset-name-fonts.sh writes them.
//
//go:embed fonts
var fontFiles embed.FS

// loadFonts returns the fonts in order of preference: NotoSans.ttf sorts first, and NotoEmoji.woff is moved last.
var loadFonts = sync.OnceValue(func() (fonts []*font.Font) {
	entries, _ := fontFiles.ReadDir("fonts") // the directory is embedded
	for _, entry := range append(entries[1:], entries[0]) {
		data, _ := fontFiles.ReadFile("fonts/" + entry.Name())
		face, err := font.ParseTTF(bytes.NewReader(data))
		if err != nil {
			panic("namefont: read embedded font " + entry.Name() + ": " + err.Error())
		}
		fonts = append(fonts, face.Font)
	}
	return fonts
})

// A faceList resolves each character to the first face that has it. Faces are not safe for concurrent use.
type faceList []*font.Face

// ResolveFace implements [shaping.Fontmap].
func (l faceList) ResolveFace(r rune) *font.Face { return l[max(0, l.findFace(r))] }

func (l faceList) findFace(r rune) int {
	return slices.IndexFunc(l, func(face *font.Face) bool {
		_, found := face.NominalGlyph(r)
		return found
	})
}

// unitsPerEm is the size at which text is shaped. Outlines are scaled from it.
const unitsPerEm = 1000

// Render is a [shareimage.NameRenderer]. It omits a symbol that no font has, and returns nil for such a letter.
func Render(name string, size, maxWidth float64) image.Image {
	var faces faceList
	for _, f := range loadFonts() {
		faces = append(faces, font.NewFace(f))
	}
	isMissing := func(r rune) bool { return faces.findFace(r) < 0 && !unicode.Is(unicode.Join_Control, r) }
	text := []rune(name)
	if slices.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) && isMissing(r) }) {
		return nil
	}
	text = slices.DeleteFunc(text, isMissing)
	if !slices.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }) {
		return nil
	}
	line, advance := shapeLine(text, faces), 0.0
	for _, run := range line {
		advance += toFloat(run.Advance)
	}
	if advance <= 0 {
		return nil
	}
	scale := min(size/unitsPerEm, maxWidth/advance)
	img := image.NewRGBA(image.Rect(0, 0, int(math.Ceil(advance*scale))+2, int(size*shareimage.NameLineHeight)))
	raster, penX := vector.NewRasterizer(img.Rect.Dx(), img.Rect.Dy()), 0.0
	for _, run := range line {
		for _, glyph := range run.Glyphs {
			outline, _ := run.Face.GlyphDataOutline(glyph.GlyphID) // a space has none
			x, y := (penX+toFloat(glyph.XOffset))*scale, size*shareimage.NameBaseline-toFloat(glyph.YOffset)*scale
			traceOutline(raster, outline, float32(x), float32(y), float32(scale*unitsPerEm)/float32(run.Face.Upem()))
			penX += toFloat(glyph.Advance)
		}
	}
	raster.Draw(img, img.Rect, image.NewUniform(shareimage.NameColour), image.Point{})
	return img
}

func toFloat(value fixed.Int26_6) float64 { return float64(value) / 64 }

// shapeLine returns the shaped runs of text, from left to right.
func shapeLine(text []rune, faces faceList) shaping.Line {
	var (
		segmenter shaping.Segmenter
		shaper    shaping.HarfbuzzShaper
		line      shaping.Line
	)
	input := shaping.Input{Text: text, RunEnd: len(text), Direction: di.DirectionLTR, Size: fixed.I(unitsPerEm)}
	insertionIndex := 0 // each right-to-left run goes to the left of those that directly precede it
	for _, run := range segmenter.Split(input, faces) {
		if run.Direction == di.DirectionRTL {
			line = slices.Insert(line, insertionIndex, shaper.Shape(run))
		} else {
			line = append(line, shaper.Shape(run))
			insertionIndex = len(line)
		}
	}
	return line
}

// traceOutline adds outline to raster, scaled from font units and with its origin at (x, y).
func traceOutline(raster *vector.Rasterizer, outline font.GlyphOutline, x, y, scale float32) {
	for _, segment := range outline.Segments {
		p := segment.Args
		for i := range p {
			p[i].X, p[i].Y = x+p[i].X*scale, y-p[i].Y*scale
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			raster.ClosePath()
			raster.MoveTo(p[0].X, p[0].Y)
		case opentype.SegmentOpLineTo:
			raster.LineTo(p[0].X, p[0].Y)
		case opentype.SegmentOpQuadTo:
			raster.QuadTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case opentype.SegmentOpCubeTo:
			raster.CubeTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
	raster.ClosePath()
}
