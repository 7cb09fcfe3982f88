package shareimage

import (
	"image"
	"image/color"
	"iter"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"skillcube/game/cube"
	"skillcube/game/textlayout"
	"skillcube/game/theme"
)

// The projection is orthographic, so that words have no perspective distortion.
const (
	cubeEdge         = 346 // pixels, before foreshortening
	yaw, pitch, roll = 41, 31, -5
)

var cubeCentre = point{896, 315}

// project returns the image displacement for v, which is in cube edge lengths.
func project(v cube.Vector) point {
	ground := point{float64(v[cube.X]), float64(v[cube.Z])}.rotate(yaw)
	sin, cos := math.Sincos(pitch * math.Pi / 180)
	return point{ground.x, ground.y*sin - float64(v[cube.Y])*cos}.rotate(roll).times(cubeEdge)
}

// computeSilhouette returns the outline of a cube at centre, scaled relative to cubeEdge.
func computeSilhouette(centre point, scale float64) []point {
	var corners []point
	for _, v := range []cube.Vector{{-1, 1, -1}, {1, 1, -1}, {1, -1, -1}, {1, -1, 1}, {-1, -1, 1}, {-1, 1, 1}} {
		corners = append(corners, centre.plus(project(v).times(scale/2)))
	}
	return corners
}

var facesInView = []cube.Face{cube.U, cube.F, cube.R}

// A tile is a cube tile, projected to a parallelogram.
type tile struct {
	face                 cube.Face
	word                 int // index into the face's words
	centre, across, down point
}

// visibleTiles yields the tiles of the three visible faces. On a 3x3, word 0 is on the centre tile.
func visibleTiles(size int) iter.Seq[tile] {
	return func(yield func(tile) bool) {
		for _, face := range facesInView {
			normal, right, down := face.Frame()
			across, below := project(right).times(0.98/float64(size)), project(down).times(0.98/float64(size))
			for i := range size * size {
				column, row := float64(i%size)-float64(size-1)/2, float64(i/size)-float64(size-1)/2
				centre := cubeCentre.plus(project(normal).times(0.5)).plus(across.times(column)).plus(below.times(row))
				word := i
				if size == 3 {
					word = (i + 5) % 9
				}
				if !yield(tile{face, word, centre, across.times(0.93), below.times(0.93)}) {
					return
				}
			}
		}
	}
}

func (t tile) corners(scale, lift float64) []point {
	return parallelogram(t.centre.plus(point{0, -lift}), t.across.times(scale), t.down.times(scale))
}

// drawBackground draws the tile without text: a shaded bevel, a lit bevel, and the flat surface over both.
func (t tile) drawBackground(cv *canvas) {
	const radius = 13
	colour := theme.Colours[t.face]
	cv.fillPolygon(blend(colour, theme.TextColour, 0.28), radius, t.corners(1, 0)...)
	cv.fillPolygon(blend(colour, color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}, 0.5), radius, t.corners(0.97, 1.6)...)
	cv.fillPolygon(colour, radius-1, t.corners(0.95, 0.4)...)
}

// drawWord rasterizes word oversampled, then maps it onto the tile with an affine transform.
func (t tile) drawWord(cv *canvas, word string) {
	if word == "" || !textlayout.HasGlyphs(word) {
		return
	}
	const inset = 0.93
	side := int(1.35 * max(math.Hypot(t.across.x, t.across.y), math.Hypot(t.down.x, t.down.y)))
	flat := image.NewRGBA(image.Rect(0, 0, side, side))
	textlayout.Draw(flat, flat.Rect, word, theme.TextColour)
	origin, u, v := t.corners(inset, 0)[0], t.across.times(inset/float64(side)), t.down.times(inset/float64(side))
	draw.ApproxBiLinear.Transform(cv.RGBA, f64.Aff3{u.x, v.x, origin.x, u.y, v.y, origin.y}, flat, flat.Rect, draw.Over, nil)
}
