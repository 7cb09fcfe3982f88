package layers

import (
	"slices"
	"strings"

	"skillcube/game/cube"
)

// A slot names a piece's position by its sides, such as "DFR". The order of the letters gives an orientation.
type slot string

func (s slot) sides() []cube.Face {
	sides := make([]cube.Face, len(s))
	for i, letter := range s {
		sides[i] = cube.Face(strings.IndexRune("URFDLB", letter))
	}
	return sides
}

// A view is a cube as it is held, with the first layer at the bottom. Rules are written in this frame.
type view struct {
	cube cube.Cube
	// rotation takes the cube from its given orientation to this one.
	rotation []cube.Move
	// scheme is the colour that each side has once the cube is solved.
	scheme [cube.Faces]cube.Face
}

// bottomRotations brings each side to the bottom. The first is the identity.
var bottomRotations = [][]cube.Move{nil, mustParse("x2"), mustParse("x"), mustParse("x'"), mustParse("z"), mustParse("z'")}

// listViews returns a view for each choice of the first layer. The centres of a 3x3 give its scheme. On a 2x2 any
// corner can, so each side has four views.
func listViews(c cube.Cube) (views []view) {
	for _, rotation := range bottomRotations {
		v := view{cube: c.Apply(rotation...), rotation: rotation}
		if c.Size() == 3 {
			for side := range cube.Face(cube.Faces) {
				v.scheme[side] = v.cube.Centre(side)
			}
			views = append(views, v)
			continue
		}
		for _, corner := range bottomCorners {
			for i, side := range corner.sides() {
				colour := v.getColour(corner, i)
				v.scheme[side], v.scheme[side.Opposite()] = colour, colour.Opposite()
			}
			views = append(views, v)
		}
	}
	return views
}

// rotate returns v with the whole cube rotated by quarters about the vertical axis.
func (v view) rotate(quarters int) view {
	if quarters&3 == 0 {
		return v
	}
	m := cube.Move{Axis: cube.Y, Layers: cube.All, Quarters: quarters}
	rotated := view{cube: v.cube.Apply(m), rotation: append(slices.Clip(v.rotation), m)}
	for side := range cube.Face(cube.Faces) {
		normal, _, _ := side.Frame()
		rotated.scheme[cube.FindFace(normal.Rotate(cube.Y, quarters))] = v.scheme[side]
	}
	return rotated
}

func (v view) apply(moves ...cube.Move) view {
	v.cube = v.cube.Apply(moves...)
	return v
}

// toGivenFrame converts face turns in the frame of v to the cube's given orientation.
func (v view) toGivenFrame(turns []cube.Move) []cube.Move {
	return cube.ToFaceTurns(slices.Concat(v.rotation, turns))
}

// getColour returns the colour on side number i of s.
func (v view) getColour(s slot, i int) cube.Face {
	sides := s.sides()
	sides[0], sides[i] = sides[i], sides[0]
	return v.cube.At(cube.FindTile(v.cube.Size(), sides...))
}

// readColours returns the colours of the piece that is in s, in the order of its sides.
func (v view) readColours(s slot) []cube.Face {
	colours := make([]cube.Face, len(s))
	for i := range colours {
		colours[i] = v.getColour(s, i)
	}
	return colours
}

// getHomeColours returns the colours of the piece that belongs in s, in the order of its sides.
func (v view) getHomeColours(s slot) []cube.Face {
	colours := s.sides()
	for i, side := range colours {
		colours[i] = v.scheme[side]
	}
	return colours
}

// isAt reports whether the piece that belongs in home is in position, with corresponding sides.
func (v view) isAt(home, position slot) bool {
	return slices.Equal(v.getHomeColours(home), v.readColours(position))
}

func (v view) isSolved(s slot) bool { return v.isAt(s, s) }

// showsTopColour reports whether the top face's colour is on the first side of s.
func (v view) showsTopColour(s slot) bool { return v.getColour(s, 0) == v.scheme[cube.U] }

func (v view) countSlots(slots []slot, matches func(view, slot) bool) (count int) {
	for _, s := range slots {
		if matches(v, s) {
			count++
		}
	}
	return count
}

func mustParse(text string) []cube.Move {
	moves, err := cube.ParseMoves(text)
	if err != nil {
		panic("layers: " + err.Error())
	}
	return moves
}
