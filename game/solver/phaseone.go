package solver

import (
	"slices"
	"sync"

	"skillcube/game/cube"
)

// tables holds the lookup tables for both phases of a 3x3 search.
type tables struct {
	*group
	flipTable, sliceTable *pruningTable // both have the twist coordinate as rows
	filter                *phaseOneFilter
	phaseTwo              *idaSolver
}

var cubeTables = sync.OnceValue(newTables)

func newTables() *tables {
	t := &tables{group: cubeGroup()}
	var wg sync.WaitGroup
	wg.Go(func() { t.phaseTwo = newPhaseTwoSolver() })
	rows := newCoordinate(twistFeature(), allTurns, keepAxes)
	t.flipTable = newPruningTable(rows, newCoordinate(flipFeature(), allTurns, noSymmetry))
	t.sliceTable = newPruningTable(rows, newCoordinate(slicePositionFeature(), allTurns, noSymmetry))
	wg.Go(func() { t.flipTable.fill(phaseOneFilterDepth + 1) })
	wg.Go(func() { t.sliceTable.fill(phaseOneFilterDepth + 1) })
	t.filter = newPhaseOneFilter(t.flipTable, t.sliceTable)
	wg.Wait()
	return t
}

// A node is a phase-one state. flip measures edge orientation relative to the F-B axis; sideFlip indexes the same
// table relative to the R-L axis.
type node struct{ flip, sideFlip, slice cell }

func (t *tables) toNode(p *cube.Pieces) node {
	swapped := t.symmetries[swapSideAxes].conjugate(p)
	n := node{t.flipTable.toCell(p), t.flipTable.toCell(&swapped), t.sliceTable.toCell(p)}
	n.sideFlip.symmetry = t.product[swapSideAxes][n.sideFlip.symmetry]
	return n
}

func (n node) isDomino() bool { return n.flip.row|n.flip.column|n.slice.column == 0 }

func (t *tables) advanceNode(n node, m turn) node {
	return node{t.flipTable.advanceCell(n.flip, m), t.flipTable.advanceCell(n.sideFlip, m), t.sliceTable.advanceCell(n.slice, m)}
}

// filterTurns returns the subset of turns after which the distance to G1 may be less than remaining.
func (t *tables) filterTurns(n node, turns turnSet, remaining int) turnSet {
	switch {
	case remaining-1 > phaseOneFilterDepth:
		return turns
	case remaining-1 == phaseOneFilterDepth:
		turns = t.filter.filterTurns(n.flip, n.slice, turns)
	default:
		turns = t.flipTable.filterTurns(n.flip, turns, remaining)
	}
	return t.sliceTable.filterTurns(n.slice, t.flipTable.filterTurns(n.sideFlip, turns, remaining), remaining)
}

// A variant is the cube conjugated so that one of its axes is U-D, and optionally inverted. All variants have the same
// optimal solution length but different phase-one solutions.
type variant struct {
	symmetry *symmetry
	inverted bool
	state    cube.Pieces
	root     node
}

// buildVariants returns the six variants of p, without the duplicates that a symmetric state produces.
func (t *tables) buildVariants(p *cube.Pieces) []variant {
	variants := make([]variant, 0, 6)
	for _, inverted := range []bool{false, true} {
		for _, axes := range []int{0, cycleAxes, cycleBack} {
			v := variant{symmetry: &t.symmetries[axes], inverted: inverted}
			v.state = v.symmetry.conjugate(p)
			if inverted {
				v.state = invert(&v.state)
			}
			v.root = t.toNode(&v.state)
			if !slices.ContainsFunc(variants, func(other variant) bool { return other.state == v.state }) {
				variants = append(variants, v)
			}
		}
	}
	return variants
}

// mapToOriginal converts a solution of the variant into a solution of the original cube.
func (v *variant) mapToOriginal(path []turn) []turn {
	solution := v.symmetry.unmapTurns(path)
	if v.inverted {
		slices.Reverse(solution)
		for i, m := range solution {
			solution[i] = m.inverse()
		}
	}
	return solution
}
