// Package cube models the 2x2 and 3x3 cubes: their states, moves and notation.
//
// A state is serialized as a Kociemba facelet string: one letter per tile, faces in the order U R F D L B, each face
// in row-major order as seen from outside. Tile indexes follow the same order.
package cube

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// Face identifies a side of the cube, and also that side's colour in the solved state.
type Face uint8

// The faces, in facelet order.
const (
	U Face = iota
	R
	F
	D
	L
	B
)

// Faces is the number of faces.
const Faces = 6

const faceLetters = "URFDLB"

func (f Face) String() string { return faceLetters[f : f+1] }

// Opposite returns the face opposite f.
func (f Face) Opposite() Face { return (f + 3) % Faces }

// Cube is a reachable cube state. It is comparable and immutable. The zero value is invalid: use [New] or [Parse].
type Cube struct {
	size  uint8
	tiles [Faces * 9]Face
}

// New returns the solved cube of the given size, which must be 2 or 3.
func New(size int) Cube {
	c := Cube{size: uint8(size)}
	for i := range c.Len() {
		c.tiles[i] = Face(i / (size * size))
	}
	return c
}

// Parse reads 24 or 54 facelets, ignoring case and whitespace. Any orientation of the cube is accepted. The error
// states why facelets is malformed or unsolvable.
func Parse(facelets string) (Cube, error) {
	var c Cube
	var counts [Faces]int
	n := 0
	for _, letter := range facelets {
		if unicode.IsSpace(letter) {
			continue
		}
		face := strings.IndexRune(faceLetters, unicode.ToUpper(letter))
		if face < 0 {
			return Cube{}, fmt.Errorf("facelet %d is %q: use only the letters U, R, F, D, L and B", n+1, letter)
		}
		if n < len(c.tiles) {
			c.tiles[n] = Face(face)
		}
		counts[face]++
		n++
	}
	switch n {
	case 24:
		c.size = 2
	case 54:
		c.size = 3
	case 0:
		return Cube{}, errors.New("no facelets: a 3x3 cube has 54 and a 2x2 has 24")
	default:
		return Cube{}, fmt.Errorf("%d facelets: a 3x3 cube has 54 and a 2x2 has 24", n)
	}
	for face, count := range counts {
		if count != n/Faces {
			return Cube{}, fmt.Errorf("%v appears %d times: each letter must appear %d times", Face(face), count, n/Faces)
		}
	}
	if _, err := c.decodePieces(); err != nil {
		return Cube{}, fmt.Errorf("impossible cube: %w", err)
	}
	return c, nil
}

// String returns the facelets.
func (c Cube) String() string {
	letters := make([]byte, c.Len())
	for i := range letters {
		letters[i] = faceLetters[c.tiles[i]]
	}
	return string(letters)
}

// Size is the number of layers along an axis: 2 or 3.
func (c Cube) Size() int { return int(c.size) }

// Len is the number of tiles: 24 or 54.
func (c Cube) Len() int { return Faces * c.Size() * c.Size() }

// At returns the colour of a tile.
func (c Cube) At(tile int) Face { return c.tiles[tile] }

// Centre returns the colour of the centre tile of side. The cube must be a 3x3.
func (c Cube) Centre(side Face) Face { return c.tiles[9*side+4] }

// Apply returns the cube after the moves.
func (c Cube) Apply(moves ...Move) Cube {
	for _, m := range moves {
		before := c.tiles
		for to, from := range m.Permutation(c.Size()) {
			c.tiles[to] = before[from]
		}
	}
	return c
}

// UniformColour returns the colour of side and whether all of its tiles have that colour.
func (c Cube) UniformColour(side Face) (colour Face, uniform bool) {
	area := c.Size() * c.Size()
	tiles := c.tiles[int(side)*area:][:area]
	for _, tile := range tiles {
		if tile != tiles[0] {
			return 0, false
		}
	}
	return tiles[0], true
}

// Solved reports whether every side has a uniform colour, in any orientation.
func (c Cube) Solved() bool {
	for side := range Face(Faces) {
		if _, uniform := c.UniformColour(side); !uniform {
			return false
		}
	}
	return true
}

// MeasurePercentSolved returns the share of adjacent tiles on a side that have the same colour, scaled so that a
// random state is near 0 and only a solved one is 100. It does not depend on orientation or solving method.
func (c Cube) MeasurePercentSolved() int {
	size, matchCount := c.Size(), 0
	for i := range c.Len() {
		if i%size > 0 && c.tiles[i] == c.tiles[i-1] {
			matchCount++
		}
		if i/size%size > 0 && c.tiles[i] == c.tiles[i-size] {
			matchCount++
		}
	}
	pairsPerSide := 2 * size * (size - 1) // also about the number of matches on a random cube
	return max(0, 100*(matchCount-pairsPerSide)/((Faces-1)*pairsPerSide))
}
