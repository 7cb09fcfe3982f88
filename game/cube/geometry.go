package cube

import "sync"

// Vector is a point or direction, indexed by [Axis]. The axes are right-handed.
type Vector [3]int

// Rotate returns v rotated about axis by clockwise quarter turns, with the sign convention of [Move].
func (v Vector) Rotate(axis Axis, quarters int) Vector {
	a, b := (axis+1)%3, (axis+2)%3
	for range quarters & 3 {
		v[a], v[b] = v[b], -v[a]
	}
	return v
}

// frames holds each face's outward normal and its column and row directions.
var frames = [Faces]struct{ normal, right, down Vector }{
	U: {Vector{0, 1, 0}, Vector{1, 0, 0}, Vector{0, 0, 1}},
	R: {Vector{1, 0, 0}, Vector{0, 0, -1}, Vector{0, -1, 0}},
	F: {Vector{0, 0, 1}, Vector{1, 0, 0}, Vector{0, -1, 0}},
	D: {Vector{0, -1, 0}, Vector{1, 0, 0}, Vector{0, 0, -1}},
	L: {Vector{-1, 0, 0}, Vector{0, 0, 1}, Vector{0, -1, 0}},
	B: {Vector{0, 0, -1}, Vector{-1, 0, 0}, Vector{0, -1, 0}},
}

// Frame returns a face's outward normal, and the directions in which its
// columns and rows are numbered.
func (f Face) Frame() (normal, right, down Vector) {
	return frames[f].normal, frames[f].right, frames[f].down
}

// FindFace returns the face whose outward normal is the unit vector normal.
func FindFace(normal Vector) Face {
	face := U
	for frames[face].normal != normal {
		face++
	}
	return face
}

// Location is the position and orientation of a tile in cube space.
type Location struct {
	// Position is the centre of the tile's piece. A piece is two units wide, so coordinates are -2, 0 or 2 on a 3x3
	// and -1 or 1 on a 2x2. The centre of the tile itself is Position plus Normal.
	Position Vector
	Normal   Vector
}

// Locate returns the Location of a tile index on a cube of the given size.
func Locate(size, tile int) Location {
	normal, right, down := Face(tile / (size * size)).Frame()
	extent := size - 1
	column, row := 2*(tile%size)-extent, 2*(tile/size%size)-extent
	location := Location{Normal: normal}
	for axis := range location.Position {
		location.Position[axis] = extent*normal[axis] + column*right[axis] + row*down[axis]
	}
	return location
}

// Layer returns the layer along axis that contains the piece at v.
func (v Vector) Layer(axis Axis) Layers {
	switch {
	case v[axis] < 0:
		return Low
	case v[axis] > 0:
		return High
	}
	return Middle
}

// Affects reports whether m rotates the piece at position. A wide turn covers two layers, which on a 2x2 is the whole
// cube.
func (m Move) Affects(size int, position Vector) bool {
	if size == 2 && m.Layers&Middle != 0 {
		return m.Layers != Middle
	}
	return m.Layers&position.Layer(m.Axis) != 0
}

// Permutation returns the tile permutation of m: after the move, index i holds the tile that was at index p[i]. The
// slice is shared and must not be modified.
func (m Move) Permutation(size int) (p []uint8) {
	return permutations()[size-2][m.Axis][m.Layers][m.Quarters&3]
}

var permutations = sync.OnceValue(func() *[2][3][All + 1][4][]uint8 {
	var table [2][3][All + 1][4][]uint8
	for size := 2; size <= 3; size++ {
		for axis := X; axis <= Z; axis++ {
			for layers := range All + 1 {
				for quarters := range 4 {
					table[size-2][axis][layers][quarters] = Move{axis, layers, quarters}.computePermutation(size)
				}
			}
		}
	}
	return &table
})

func (m Move) computePermutation(size int) []uint8 {
	sources := make([]uint8, Faces*size*size)
	for from := range sources {
		location := Locate(size, from)
		if m.Affects(size, location.Position) {
			location = Location{location.Position.Rotate(m.Axis, m.Quarters), location.Normal.Rotate(m.Axis, m.Quarters)}
		}
		sources[location.TileIndex(size)] = uint8(from)
	}
	return sources
}

// TileIndex is the inverse of [Locate].
func (p Location) TileIndex(size int) int {
	face := FindFace(p.Normal)
	indexAlong := func(direction Vector) int {
		return (p.Position[X]*direction[X] + p.Position[Y]*direction[Y] + p.Position[Z]*direction[Z] + size - 1) / 2
	}
	return (int(face)*size+indexAlong(frames[face].down))*size + indexAlong(frames[face].right)
}
