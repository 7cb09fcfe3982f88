package solver

import (
	"math/bits"

	"skillcube/game/cube"
)

// A feature is a projection of the cube state, such as corner orientation, whose value after a turn depends only on
// its value before.
type feature struct {
	keyCount int // exclusive upper bound of key
	key      func(*cube.Pieces) int
}

const firstSliceEdge = 8 // edges from this index on belong to the UD slice

func twistFeature() feature {
	return feature{2187, func(p *cube.Pieces) int { return encodeDigits(p.Twists[:7], 3) }}
}

func flipFeature() feature {
	return feature{2048, func(p *cube.Pieces) int { return encodeDigits(p.Flips[:11], 2) }}
}

// slicePositionFeature is the set of slots that hold the UD-slice edges.
func slicePositionFeature() feature {
	return feature{1 << 12, func(p *cube.Pieces) int { return encodeSlotMask(p.Edges[:], firstSliceEdge) }}
}

func cornerPermutationFeature() feature {
	return feature{40320, func(p *cube.Pieces) int { return rankPermutation(p.Corners[:]) }}
}

// cornerLayerFeature is the set of slots that hold the D corners, with the corner permutation's parity.
func cornerLayerFeature() feature {
	return feature{1 << 9, func(p *cube.Pieces) int { return encodeSlotMask(p.Corners[:], 4)<<1 | computeParity(p.Corners[:]) }}
}

// edgePermutationFeature is the permutation of the U and D edges. It is valid only under domino turns.
func edgePermutationFeature() feature {
	return feature{40320, func(p *cube.Pieces) int { return rankPermutation(p.Edges[:firstSliceEdge]) }}
}

// slicePermutationFeature is the permutation of the UD-slice edges. It is valid only under domino turns.
func slicePermutationFeature() feature {
	return feature{24, func(p *cube.Pieces) int { return rankPermutation(p.Edges[firstSliceEdge:]) }}
}

// constantFeature has the same value for every state.
func constantFeature() feature { return feature{1, func(*cube.Pieces) int { return 0 }} }

func encodeDigits(values []uint8, base int) (n int) {
	for _, v := range values {
		n = n*base + int(v)
	}
	return n
}

func encodeSlotMask(pieces []uint8, first uint8) (set int) {
	for slot, piece := range pieces {
		if piece >= first {
			set |= 1 << slot
		}
	}
	return set
}

// rankPermutation returns the zero-based rank of a permutation of distinct pieces.
func rankPermutation(pieces []uint8) (n int) {
	var seen uint16
	radix := 1
	for i, piece := range pieces {
		n += radix * bits.OnesCount16(seen>>piece)
		radix *= i + 1
		seen |= 1 << piece
	}
	return n
}

func computeParity(pieces []uint8) (swaps int) {
	var seen uint16
	for _, piece := range pieces {
		swaps += bits.OnesCount16(seen >> piece)
		seen |= 1 << piece
	}
	return swaps & 1
}

// A class is an equivalence class of a feature's values under symmetry, identified by one representative. Class 0 is
// the solved state.
type class struct {
	number uint16
	// symmetry maps the value to the class's representative.
	symmetry uint8
	known    bool
}

// A coordinate is a symmetry-reduced coordinate: the numbered classes of a feature, with their move table.
type coordinate struct {
	feature
	turns           turnSet
	symmetryCount   int
	classes         []class // indexed by key
	representatives []cube.Pieces
	moveTable       [][turnCount]class // the class that each turn maps each representative to
	// stabilizers holds, for each representative, a bit mask of the symmetries that leave its value unchanged.
	stabilizers []uint16
}

// newCoordinate enumerates the values of f that are reachable by turns, reduced by the first symmetryCount symmetries.
func newCoordinate(f feature, turns turnSet, symmetryCount int) *coordinate {
	g := cubeGroup()
	c := &coordinate{feature: f, turns: turns, symmetryCount: symmetryCount, classes: make([]class, f.keyCount)}
	// Arguments of the function value f.key escape to the heap, so allocate them once.
	state, image := new(cube.Pieces), new(cube.Pieces)
	classify := func() class {
		key := f.key(state)
		if !c.classes[key].known {
			number, stabilizer := uint16(len(c.representatives)), uint16(0)
			c.classes[key] = class{number, 0, true}
			for s := 1; s < symmetryCount; s++ {
				*image = g.symmetries[s].conjugate(state)
				if other := f.key(image); other == key {
					stabilizer |= 1 << s
				} else {
					c.classes[other] = class{number, g.inverse[s], true}
				}
			}
			c.representatives, c.stabilizers = append(c.representatives, *state), append(c.stabilizers, stabilizer)
		}
		return c.classes[key]
	}
	*state = cube.Identity()
	classify()
	for i := 0; i < len(c.representatives); i++ {
		var row [turnCount]class
		for t := range turns.all() {
			*state = g.applyTurn(&c.representatives[i], t)
			row[t] = classify()
		}
		c.moveTable = append(c.moveTable, row)
	}
	return c
}

func (c *coordinate) classOf(p *cube.Pieces) class { return c.classes[c.key(p)] }
