package solver

import (
	"iter"
	"math/bits"
	"slices"
	"sync"

	"skillcube/game/cube"
)

// A turn is one of the 18 face turns, encoded as 3*face + clockwise quarter turns - 1.
type turn uint8

const turnCount = 18

func (t turn) face() cube.Face { return cube.Face(t / 3) }
func (t turn) inverse() turn   { return t/3*3 + 2 - t%3 }
func (t turn) move() cube.Move { return cube.Turn(t.face(), int(t%3)+1) }

// A turnSet is a bit set of turns. In octal each digit is a face, from B down to U.
type turnSet uint32

const (
	allTurns turnSet = 0o777777
	// dominoTurns generate Kociemba's subgroup G1: U, D and half turns. They preserve orientations and the set of
	// UD-slice edges.
	dominoTurns turnSet = 0o227227
	// pocketTurns leave the anchor corner of a 2x2 fixed: U, R and F.
	pocketTurns turnSet = 0o000777
)

func (s turnSet) first() turn { return turn(bits.TrailingZeros32(uint32(s))) }

func (s turnSet) all() iter.Seq[turn] {
	return func(yield func(turn) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

// successors returns the turns that may follow t in a canonical sequence: never the same face, and opposite faces,
// which commute, in one order only.
func (t turn) successors() turnSet {
	same := turnSet(7) << (t / 3 * 3)
	return allTurns &^ (same | same>>9)
}

// multiply returns the group product of a and b: the state after applying b to a.
func multiply(a, b *cube.Pieces) (c cube.Pieces) {
	for slot := range b.Corners {
		from := b.Corners[slot]
		c.Corners[slot], c.Twists[slot] = a.Corners[from], (a.Twists[from]+b.Twists[slot])%3
	}
	for slot := range b.Edges {
		from := b.Edges[slot]
		c.Edges[slot], c.Flips[slot] = a.Edges[from], a.Flips[from]^b.Flips[slot]
	}
	return c
}

func invert(p *cube.Pieces) (q cube.Pieces) {
	for slot, piece := range p.Corners {
		q.Corners[piece], q.Twists[piece] = uint8(slot), (3-p.Twists[slot])%3
	}
	for slot, piece := range p.Edges {
		q.Edges[piece], q.Flips[piece] = uint8(slot), p.Flips[slot]
	}
	return q
}

// A symmetry is a rotation or reflection of the whole cube. A state and its conjugate have the same distance from
// solved.
type symmetry struct {
	faces [cube.Faces]cube.Face // the image of each face
	turns [turnCount]turn       // the conjugate of each turn
	// slots holds the image of each slot, and the index there of the image of its first face.
	slots cube.Pieces
	// twistFactor multiplies twists modulo 3: it is 2 for a reflection and 1 otherwise.
	twistFactor uint8
}

// Symmetries are numbered so that each subgroup that the tables use is a prefix.
const (
	noSymmetry    = 1  // the identity
	keepAxes      = 8  // the subgroup that preserves every axis
	keepUpAxis    = 16 // the subgroup that preserves the U-D axis
	allSymmetries = 48

	swapSideAxes = keepAxes       // exchanges the R-L and F-B axes
	cycleAxes    = keepUpAxis     // maps U-D to R-L
	cycleBack    = 2 * keepUpAxis // maps U-D to F-B
)

// newSymmetry builds the symmetry with the given number, which encodes an axis permutation and a mask of reversed
// axes.
func newSymmetry(number int) (s symmetry) {
	order, reversed := number/8, number%8
	axes := [6][3]cube.Face{{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}[order]
	for face, image := range axes {
		if reversed>>face&1 == 1 {
			image = image.Opposite()
		}
		s.faces[face], s.faces[face+3] = image, image.Opposite()
	}
	s.twistFactor = uint8(1 + (order+bits.OnesCount(uint(reversed)))%2)
	for t := range turn(turnCount) {
		s.turns[t] = turn(s.faces[t.face()])*3 + t%3
		if s.twistFactor == 2 {
			s.turns[t] = s.turns[t].inverse()
		}
	}
	corners, edges := cube.Slots()
	for from := range corners {
		for to := range corners {
			if side, ok := s.mapSlot(corners[from][:], corners[to][:]); ok {
				s.slots.Corners[from], s.slots.Twists[from] = uint8(to), side
			}
		}
	}
	for from := range edges {
		for to := range edges {
			if side, ok := s.mapSlot(edges[from][:], edges[to][:]); ok {
				s.slots.Edges[from], s.slots.Flips[from] = uint8(to), side
			}
		}
	}
	return s
}

// mapSlot reports whether s maps slot from to slot to, and returns the index in to of the image of from[0].
func (s *symmetry) mapSlot(from, to []cube.Face) (side uint8, ok bool) {
	for _, face := range from {
		if !slices.Contains(to, s.faces[face]) {
			return 0, false
		}
	}
	return uint8(slices.Index(to, s.faces[from[0]])), true
}

// conjugate returns p conjugated by s: transformed and recoloured to match.
func (s *symmetry) conjugate(p *cube.Pieces) (q cube.Pieces) {
	to := &s.slots
	for slot := range p.Corners {
		piece, at := p.Corners[slot], to.Corners[slot]
		q.Corners[at], q.Twists[at] = to.Corners[piece], (3+to.Twists[slot]+s.twistFactor*p.Twists[slot]-to.Twists[piece])%3
	}
	for slot := range p.Edges {
		piece, at := p.Edges[slot], to.Edges[slot]
		q.Edges[at], q.Flips[at] = to.Edges[piece], to.Flips[slot]^p.Flips[slot]^to.Flips[piece]
	}
	return q
}

// unmapTurns applies the inverse of s to each turn.
func (s *symmetry) unmapTurns(turns []turn) []turn {
	before := make([]turn, len(turns))
	for i, t := range turns {
		before[i] = turn(slices.Index(s.turns[:], t))
	}
	return before
}

// group holds the precomputed turns and symmetries of the cube group.
type group struct {
	turns      [turnCount]cube.Pieces
	symmetries [allSymmetries]symmetry
	// product[a][b] is the symmetry that applies a, then b.
	product [keepUpAxis][keepUpAxis]uint8
	inverse [keepUpAxis]uint8
}

func (g *group) applyTurn(p *cube.Pieces, t turn) cube.Pieces { return multiply(p, &g.turns[t]) }

// findSymmetry returns the number of the symmetry that maps each face to image(face).
func (g *group) findSymmetry(image func(cube.Face) cube.Face) uint8 {
	var faces [cube.Faces]cube.Face
	for face := range cube.Face(cube.Faces) {
		faces[face] = image(face)
	}
	number := uint8(0)
	for g.symmetries[number].faces != faces {
		number++
	}
	return number
}

var cubeGroup = sync.OnceValue(func() *group {
	g := new(group)
	for t := range allTurns.all() {
		g.turns[t] = cube.New(3).Apply(t.move()).Pieces()
	}
	for number := range g.symmetries {
		g.symmetries[number] = newSymmetry(number)
	}
	for a := range g.product {
		for b := range g.product {
			g.product[a][b] = g.findSymmetry(func(f cube.Face) cube.Face { return g.symmetries[b].faces[g.symmetries[a].faces[f]] })
			if g.product[a][b] == 0 {
				g.inverse[a] = uint8(b)
			}
		}
	}
	return g
})
