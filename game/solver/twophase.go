package solver

import (
	"math"
	"slices"

	"skillcube/game/cube"
)

const (
	// maxOptimalDepth is the distance up to which solutions are guaranteed optimal.
	maxOptimalDepth = 8
	// A search accepts only solutions of at most targetLength turns until it has expanded targetNodeLimit nodes. Only
	// rare states exceed that; they may take up to maxLength turns.
	targetLength    = 21
	targetNodeLimit = 250_000
	maxLength       = 30
	// minReentryLength is the length of the shortest sequence that leaves G1 and re-enters it, such as R L' U2 R' L.
	minReentryLength = 5
)

// A search runs Kociemba's two-phase algorithm. Phase one reaches the domino subgroup G1 (all pieces oriented, the
// UD-slice edges in their slice), and phase two solves the cube with domino turns. A longer phase one can give a
// shorter total, so the search continues after the first solution.
type search struct {
	*tables
	searchState
	variant *variant
	// states[i] is the variant after i turns of path, valid for i up to validDepth.
	states     [maxLength + 1]cube.Pieces
	validDepth int

	best []turn
	searchLimits
}

// searchLimits bounds the solution length and the node count of a search.
type searchLimits struct {
	limit      int // maximum length of an acceptable solution
	nodeBudget int // node count at which the search stops if it has a solution
	nodeLimit  int // node count at which the search stops without one
}

// solve returns a solution no longer than known, which may be nil. It expands about nodeBudget nodes to shorten it,
// and more only while it has no solution.
func (t *tables) solve(p cube.Pieces, known []turn, nodeBudget int) []turn {
	variants := t.buildVariants(&p)
	s := search{tables: t, searchState: searchState{path: make([]turn, 0, maxLength)}}

	// Every sequence splits into the two phases, so exhausting one variant up to a limit is a complete IDA*. The
	// variant farthest from G1 has the smallest search tree.
	farthest := slices.MaxFunc(variants, func(a, b variant) int { return t.flipTable.distance(a.root.flip) - t.flipTable.distance(b.root.flip) })
	if s.run([]variant{farthest}, searchLimits{maxOptimalDepth, math.MaxInt, math.MaxInt}); s.best != nil {
		return s.best
	}

	limit := targetLength
	if known != nil {
		s.best, limit = known, len(known)-1
	}
	if s.run(variants, searchLimits{min(limit, maxLength), nodeBudget, targetNodeLimit}); s.best == nil {
		s.run(variants, searchLimits{maxLength, nodeBudget, math.MaxInt})
	}
	return s.best
}

func (s *search) isDone() bool {
	return s.nodeCount >= s.nodeBudget && (s.best != nil || s.nodeCount >= s.nodeLimit)
}

func (s *search) run(variants []variant, g searchLimits) {
	s.searchLimits, s.nodeCount = g, 0
	for length := 0; length <= s.limit && !s.isDone(); length++ {
		for i := range variants {
			s.variant = &variants[i]
			s.states[0], s.validDepth = s.variant.state, 0
			if length > 0 {
				s.searchPhaseOne(s.variant.root, allTurns, length)
			} else if s.variant.root.isDomino() {
				s.searchPhaseTwo(allTurns)
			}
		}
	}
}

// searchPhaseOne enumerates the sequences of exactly remaining turns that reach G1 and do not end with a domino turn.
func (s *search) searchPhaseOne(n node, turns turnSet, remaining int) {
	if remaining < minReentryLength && n.isDomino() {
		return
	}
	if remaining == 1 {
		turns &^= dominoTurns
	}
	s.nodeCount++
	depth := len(s.path)
	for turns = s.filterTurns(n, turns, remaining); turns != 0 && depth+remaining <= s.limit && !s.isDone(); turns &= turns - 1 {
		m := turns.first()
		s.path, s.validDepth = append(s.path, m), min(s.validDepth, depth)
		if remaining == 1 {
			s.searchPhaseTwo(m.successors())
		} else {
			s.searchPhaseOne(s.advanceNode(n, m), m.successors(), remaining-1)
		}
		s.path = s.path[:depth]
	}
}

// searchPhaseTwo runs phase two from the end of the current path.
func (s *search) searchPhaseTwo(first turnSet) {
	depth := len(s.path)
	for ; s.validDepth < depth; s.validDepth++ {
		s.states[s.validDepth+1] = s.applyTurn(&s.states[s.validDepth], s.path[s.validDepth])
		s.nodeCount++
	}
	if s.phaseTwo.solve(&s.searchState, &s.states[depth], first, min(s.limit-depth, maxPhaseTwoDepth)) {
		s.best, s.limit = s.variant.mapToOriginal(s.path), len(s.path)-1
		s.path = s.path[:depth]
	}
}
