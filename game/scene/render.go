package scene

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"skillcube/game/cube"
	"skillcube/game/geom"
	"skillcube/game/theme"
)

// Kind selects how the shader fills a quad. The values must match quad.kage.
type Kind int

// The kinds of quad.
const (
	Core        Kind = iota // a face of the inner box that fills the gaps between pieces
	Plate                   // an inner face of a piece, with no tile
	Tile                    // an outer face of a piece, with dark text
	DarkTile                // a Tile with white text
	Particle                // a confetti particle
	Arrow                   // a hint arrow along +u
	DoubleArrow             // a hint for a half turn
)

// Winding gives the signs of u and v at a quad's corners, clockwise from the top left.
var Winding = [4][2]float64{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}

// A Quad is one rendering primitive. Its local coordinates u and v are ±1 at the edges of the piece.
type Quad struct {
	Kind    Kind
	Corners [4]Vertex
	// Extent is (u, v) at the bottom right corner.
	Extent [2]float64
	Colour [3]float64
	// Word is face*theme.WordsPerFace + the word's index. It is set only for tiles.
	Word int
	// Spin is the word's angle and Light the light's direction, both in radians clockwise from u.
	Spin, Light float64
}

const (
	margin    = 1.08 // quads extend past the shape's edge, for antialiasing
	coreInset = 0.13
)

var (
	lightDirection = geom.Vector{-0.42, 0.66, 0.62} // from the upper left, behind the camera
	grey           = color.RGBA{R: 0xCD, G: 0xCF, B: 0xDB, A: 0xFF}
	coreColour     = color.RGBA{R: 0x10, G: 0x10, B: 0x1C, A: 0xFF}
	plateColour    = color.RGBA{R: 0x33, G: 0x33, B: 0x52, A: 0xFF}
)

// A slab is a range of adjacent layers with the same rotation angle.
type slab struct {
	low, high float64 // bounds along the rotation axis
	quarters  float64
}

// AppendQuads appends the visible quads in back-to-front order.
func (s *Scene) AppendQuads(quads []Quad) []Quad {
	l, solved := s.currentProjection(), FindSolvedColours(s.cube)
	layers, quarters := s.activeTurn()
	for _, slab := range s.splitSlabs(l, layers, quarters) {
		if s.unfold == 0 {
			quads = s.appendBody(quads, l, layers.Axis, slab)
		}
		for i := range s.tiles {
			if along := float64(cube.Locate(s.Size(), i).Position[layers.Axis]); slab.low < along && along < slab.high {
				quads = s.appendIfFrontFacing(quads, s.buildTileQuad(i, solved), l, s.tilePatch(i), layers.Axis, slab.quarters)
			}
		}
	}
	return s.appendConfetti(s.appendHint(quads, l))
}

// splitSlabs splits the cube into slabs, sorted back to front. Each slab is convex, so its quads need no sorting, and
// no slab can occlude one that is nearer along the axis.
func (s *Scene) splitSlabs(l projection, layers cube.Move, quarters float64) []slab {
	var slabs []slab
	for along := 1 - s.Size(); along < s.Size(); along += 2 {
		next := slab{low: float64(along - 1), high: float64(along + 1)}
		var position cube.Vector
		if position[layers.Axis] = along; layers.Affects(s.Size(), position) {
			next.quarters = quarters
		}
		if last := len(slabs) - 1; last >= 0 && slabs[last].quarters == next.quarters {
			slabs[last].high = next.high
		} else {
			slabs = append(slabs, next)
		}
	}
	eye := l.cameraPosition()[layers.Axis]
	depth := func(b slab) float64 {
		if s.options.Unfolded {
			return -math.Abs(b.quarters) // moving tiles are drawn over static ones
		}
		return max(b.low-eye, eye-b.high)
	}
	slices.SortFunc(slabs, func(a, b slab) int { return cmp.Compare(depth(b), depth(a)) })
	return slabs
}

// appendBody appends a slab's core, and the inner faces that a turn exposes.
func (s *Scene) appendBody(quads []Quad, l projection, axis cube.Axis, b slab) []Quad {
	size := float64(s.Size())
	half := geom.Vector{size - coreInset, size - coreInset, size - coreInset}
	half[axis] = (b.high-b.low)/2 - coreInset
	centre := unitVector(axis).Times((b.low + b.high) / 2)
	stretch := func(v cube.Vector) geom.Vector { return toFloatVector(v).Times(half[findAxis(v)]) }
	for side := range cube.Face(cube.Faces) {
		normal, right, down := side.Frame()
		quad := Quad{Kind: Core, Colour: toFloatRGB(coreColour), Extent: [2]float64{1.02, 1.02}}
		quads = s.appendIfFrontFacing(quads, quad, l, patch{centre.Plus(stretch(normal)), stretch(right), stretch(down)}, axis, b.quarters)
	}
	for i := range s.tiles {
		p := s.tilePatch(i)
		switch outward := p.normal()[axis]; {
		case outward > 0 && b.high < size:
			p.centre[axis] = b.high
		case outward < 0 && b.low > -size:
			p.centre[axis] = b.low
		default:
			continue
		}
		quads = s.appendIfFrontFacing(quads, Quad{Kind: Plate, Colour: toFloatRGB(plateColour), Extent: [2]float64{margin, margin}}, l, p, axis, b.quarters)
	}
	return quads
}

func (s *Scene) buildTileQuad(i int, solved [cube.Faces]bool) Quad {
	face := s.cube.At(i)
	colour := s.options.Palette[face]
	if s.options.WordsOnly && !solved[face] {
		colour = grey
	}
	quad := Quad{
		Kind: Tile, Colour: toFloatRGB(colour), Extent: [2]float64{margin, margin},
		Word: int(face)*theme.WordsPerFace + s.tiles[i].word, Spin: s.tiles[i].spin * math.Pi / 2,
	}
	if theme.IsDark(colour) {
		quad.Kind = DarkTile
	}
	intensity, dimmed := s.highlightIntensity(i), s.isDimmed(i)
	for c := range quad.Colour {
		if dimmed {
			quad.Colour[c] += (toFloatRGB(plateColour)[c] - quad.Colour[c]) * dimFraction
		}
		quad.Colour[c] += (1.1 - quad.Colour[c]) * 0.65 * intensity
	}
	return quad
}

// appendIfFrontFacing projects quad onto p, applies lighting, and appends it unless it is back-facing.
func (s *Scene) appendIfFrontFacing(quads []Quad, quad Quad, l projection, p patch, axis cube.Axis, quarters float64) []Quad {
	for c, direction := range Winding {
		quad.Corners[c] = s.projectPatch(l, p, direction[0]*quad.Extent[0], direction[1]*quad.Extent[1], axis, quarters)
	}
	across, down := quad.Corners[1].Minus(quad.Corners[0].Point), quad.Corners[3].Minus(quad.Corners[0].Point)
	if across.Cross(down) <= 0 {
		return quads
	}
	// Bevels are lit from the top left of the screen, regardless of the tile's orientation.
	bevelLight := geom.Point{X: -0.55, Y: -0.85}
	quad.Light = math.Atan2(across.Cross(bevelLight), bevelLight.Cross(down))

	facing := newAxisRotation(axis, quarters).Then(l.rotation).Apply(p.normal()).Dot(lightDirection)
	brightness := min(1, 0.91+0.13*facing)
	brightness += (1 - brightness) * s.unfold
	for c := range quad.Colour {
		quad.Colour[c] *= brightness
	}
	return append(quads, quad)
}

func toFloatRGB(c color.RGBA) [3]float64 {
	return [3]float64{float64(c.R) / 0xFF, float64(c.G) / 0xFF, float64(c.B) / 0xFF}
}
