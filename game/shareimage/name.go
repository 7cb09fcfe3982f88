package shareimage

import (
	"image"
	"image/draw"
	"strings"

	"golang.org/x/text/unicode/norm"

	"skillcube/game/textlayout"
)

// A NameRenderer draws a name that the tile font does not cover, at size pixels per em or as much smaller as maxWidth
// requires. It returns nil if it cannot. static/solver/name.ts is the browser's implementation.
type NameRenderer func(name string, size, maxWidth float64) image.Image

// The geometry of a NameRenderer's image, in multiples of its size argument.
const (
	NameLineHeight = 1.6
	NameBaseline   = 1.15
)

// NameColour is the colour in which a NameRenderer draws.
var NameColour = textColour

// A fittedName is a name that is ready to draw: as a label in the tile font, or else as an image.
type fittedName struct {
	label
	image image.Image
}

// fitName prepares name for drawing at up to maxSize, and reports whether the tile font or render covers it.
func fitName(name string, render NameRenderer, maxSize, minSize, width float64) (fitted fittedName, ok bool) {
	// Some keyboards send combining accents; the font has only precomposed glyphs.
	name = norm.NFC.String(strings.Join(strings.Fields(name), " "))
	if render == nil || textlayout.HasGlyphs(name) {
		fitted.label = fitLabel(name, maxSize, minSize, width)
		return fitted, fitted.text != ""
	}
	fitted = fittedName{label{size: maxSize}, render(name, maxSize, width)}
	return fitted, fitted.image != nil
}

func (n fittedName) width() float64 {
	if n.image != nil {
		return float64(n.image.Bounds().Dx())
	}
	return n.label.width()
}

// drawName draws n with its baseline origin at start.
func (cv *canvas) drawName(start point, n fittedName) {
	if n.image == nil {
		cv.drawText(start, n.label, NameColour)
		return
	}
	bounds := n.image.Bounds()
	draw.Draw(cv.RGBA, bounds.Add(image.Pt(int(start.x), int(start.y-n.size*NameBaseline))), n.image, bounds.Min, draw.Over)
}
