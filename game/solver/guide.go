package solver

import "skillcube/game/cube"

// A Guide supplies consistent hints during a game. Independent searches from adjacent states may return unrelated
// solutions, whose hints could cycle, so a Guide caches its plan and replaces it only with a shorter one.
//
// The zero value is ready to use. It is not safe for concurrent use.
type Guide struct {
	// start and plan identify faces by centre colour, so both are invariant under cube rotations.
	start cube.Pieces
	plan  []turn
}

// Solve returns a solution of c, whose first move is the hint. After that move the next solution is shorter, in any
// orientation; after one quarter of a half turn, it is shorter or starts with the other quarter.
func (gd *Guide) Solve(c cube.Cube) []cube.Move {
	if c.Size() == 2 {
		return Solve(c)
	}
	t, pieces := cubeTables(), c.Pieces()
	upright := &t.symmetries[t.findSymmetry(c.Centre)]
	p := upright.conjugate(&pieces)
	known, onPlan := gd.reusePlan(t.group, &p)
	nodeBudget := defaultNodeBudget
	if onPlan {
		nodeBudget = 0
	}
	gd.start, gd.plan = p, t.solve(p, known, nodeBudget)
	return toMoves(upright.unmapTurns(gd.plan))
}

// reusePlan returns the shortest solution derived from the cached plan if p is on its path or one turn from it, and
// nil otherwise.
func (gd *Guide) reusePlan(g *group, p *cube.Pieces) (solution []turn, onPlan bool) {
	var neighbours [turnCount]cube.Pieces
	for m := range allTurns.all() {
		neighbours[m] = g.applyTurn(p, m)
	}
	state := gd.start
	for i, next := range gd.plan {
		if state == *p {
			return gd.plan[i:], true
		}
		for m := range allTurns.all() {
			if neighbours[m] == state {
				solution = append([]turn{m}, gd.plan[i:]...)
			}
		}
		state = g.applyTurn(&state, next)
	}
	return solution, false
}
