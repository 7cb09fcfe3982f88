package shareimage

import (
	"image"
	"image/color"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"skillcube/game/textlayout"
)

// A point is an image position or displacement in pixels, with y pointing down.
type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }

func (p point) rotate(degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

// moveToward returns the point at distance from p in the direction of q.
func (p point) moveToward(q point, distance float64) point {
	step := q.plus(p.times(-1))
	return p.plus(step.times(distance / math.Hypot(step.x, step.y)))
}

// parallelogram returns the four corners for a centre and two edge vectors.
func parallelogram(centre, across, down point) []point {
	first := centre.plus(across.plus(down).times(-0.5))
	return []point{first, first.plus(across), first.plus(across).plus(down), first.plus(down)}
}

func rectangle(x, y, width, height float64) []point {
	return parallelogram(point{x + width/2, y + height/2}, point{width, 0}, point{0, height})
}

// A canvas draws antialiased shapes and text.
type canvas struct {
	*image.RGBA
	raster vector.Rasterizer
}

// fillPolygon fills a polygon with rounded corners. Each curve starts radius pixels from its corner.
func (cv *canvas) fillPolygon(colour color.Color, radius float64, corners ...point) {
	var bounds image.Rectangle
	for _, p := range corners {
		bounds = bounds.Union(image.Rect(int(p.x), int(p.y), int(p.x)+1, int(p.y)+1))
	}
	bounds = bounds.Intersect(cv.Rect)
	cv.raster.Reset(bounds.Dx(), bounds.Dy())
	local := func(p point) (x, y float32) {
		return float32(p.x) - float32(bounds.Min.X), float32(p.y) - float32(bounds.Min.Y)
	}
	const handle = 0.448 // Bézier control point offset that approximates a quarter circle at a right angle
	for i, corner := range corners {
		before, after := corners[(i+len(corners)-1)%len(corners)], corners[(i+1)%len(corners)]
		if i == 0 {
			cv.raster.MoveTo(local(corner.moveToward(before, radius)))
		}
		cv.raster.LineTo(local(corner.moveToward(before, radius)))
		ax, ay := local(corner.moveToward(before, radius*handle))
		bx, by := local(corner.moveToward(after, radius*handle))
		x, y := local(corner.moveToward(after, radius))
		cv.raster.CubeTo(ax, ay, bx, by, x, y)
	}
	cv.raster.ClosePath()
	cv.raster.Draw(cv.RGBA, bounds, image.NewUniform(colour), image.Point{})
}

// blend interpolates linearly from a to b by fraction.
func blend(a, b color.RGBA, fraction float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*fraction) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// A label is a line of text with its font size in pixels per em.
type label struct {
	text string
	size float64
}

func (l label) width() float64 { return textlayout.MeasureWidth(l.text) * l.size }

// fitLabel returns text at the largest size up to maxSize that fits width, and truncates it if minSize does not fit.
// The label is empty if the font lacks a glyph of text.
func fitLabel(text string, maxSize, minSize, width float64) label {
	if text == "" || !textlayout.HasGlyphs(text) {
		return label{size: maxSize}
	}
	if size := width / textlayout.MeasureWidth(text); size >= minSize {
		return label{text, min(size, maxSize)}
	}
	availableWidth := width/minSize - textlayout.MeasureWidth("…")
	for i, r := range text {
		if availableWidth -= textlayout.MeasureWidth(string(r)); availableWidth < 0 {
			text = text[:i]
			break
		}
	}
	return label{strings.TrimSpace(text) + "…", minSize}
}

// drawText draws l with its baseline origin at start, and returns the x coordinate of its end.
func (cv *canvas) drawText(start point, l label, colour color.Color) (x float64) {
	drawer := font.Drawer{Dst: cv.RGBA, Src: image.NewUniform(colour), Face: textlayout.NewFace(l.size), Dot: fixed.P(int(start.x), int(start.y))}
	drawer.DrawString(l.text)
	return float64(drawer.Dot.X) / 64
}
