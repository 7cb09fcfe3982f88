package solver

import (
	"sync"

	"skillcube/game/cube"
)

// An idaSolver finds optimal solutions by IDA*, with a turn set and two pruning tables that together cover every piece
// that those turns move.
type idaSolver struct {
	turns  turnSet
	a, b   *pruningTable
	filter *phaseTwoFilter // nil for the 2x2, whose searches are shallow
}

// maxPocketDepth is the maximum optimal solution length of a 2x2.
const maxPocketDepth = 11

var pocketSolver = sync.OnceValue(func() *idaSolver {
	track := func(f feature) *coordinate { return newCoordinate(f, pocketTurns, noSymmetry) }
	return &idaSolver{
		turns: pocketTurns,
		a:     newPruningTable(track(twistFeature()), track(cornerLayerFeature())).fill(maxPocketDepth),
		b:     newPruningTable(track(constantFeature()), track(cornerPermutationFeature())).fill(maxPocketDepth),
	}
})

// maxPhaseTwoDepth limits the length of phase two. A deeper search costs more than trying other phase-one solutions.
const maxPhaseTwoDepth = 12

func newPhaseTwoSolver() *idaSolver {
	build := func(rows, columns feature) *pruningTable {
		return newPruningTable(newCoordinate(rows, dominoTurns, keepUpAxis), newCoordinate(columns, dominoTurns, noSymmetry)).fill(maxPhaseTwoDepth)
	}
	f := &idaSolver{turns: dominoTurns, a: build(cornerPermutationFeature(), slicePermutationFeature()), b: build(edgePermutationFeature(), cornerLayerFeature())}
	f.filter = newPhaseTwoFilter(f)
	return f
}

// A searchState is the current path of a search and its count of expanded nodes.
type searchState struct {
	path      []turn
	nodeCount int
}

// solve appends to state.path a shortest solution of p that starts with a turn in first and has at most limit turns.
// It reports whether one exists.
func (f *idaSolver) solve(state *searchState, p *cube.Pieces, first turnSet, limit int) bool {
	a := f.a.toCell(p)
	if f.a.distance(a) > limit {
		return false
	}
	b := f.b.toCell(p)
	for length := max(f.a.distance(a), f.b.distance(b)); length <= limit; length++ {
		if f.searchDepth(state, a, b, first, length) {
			return true
		}
	}
	return false
}

func (f *idaSolver) searchDepth(state *searchState, a, b cell, turns turnSet, remaining int) bool {
	if remaining == 0 {
		return true
	}
	if remaining == phaseTwoFilterDepth && f.filter != nil && !f.filter.mayContain(a, b) {
		return false
	}
	state.nodeCount++
	turns = f.a.filterTurns(a, f.b.filterTurns(b, turns&f.turns, remaining), remaining)
	for ; turns != 0; turns &= turns - 1 {
		m := turns.first()
		state.path = append(state.path, m)
		if f.searchDepth(state, f.a.advanceCell(a, m), f.b.advanceCell(b, m), m.successors(), remaining-1) {
			return true
		}
		state.path = state.path[:len(state.path)-1]
	}
	return false
}
