// Package solver finds short solutions of 2x2 and 3x3 cubes.
//
// Solutions are face turns in the cube's given orientation. They are optimal for every 2x2 and for any 3x3 within 8
// turns of solved; others average about 19 turns. Search budgets count nodes, not time, so results are the same on
// every machine. Tables are built on first use.
package solver

import "skillcube/game/cube"

// defaultNodeBudget is the number of nodes that a search expands before it returns its best solution.
const defaultNodeBudget = 120_000

// Solve returns a short solution.
func Solve(c cube.Cube) []cube.Move { return solve(c, defaultNodeBudget) }

// SolveFast returns the first solution found with at most 21 turns; a few rare states need more. On a random 3x3 it is
// much faster than [Solve].
func SolveFast(c cube.Cube) []cube.Move { return solve(c, 0) }

func solve(c cube.Cube, nodeBudget int) []cube.Move {
	p := c.Pieces()
	if c.Size() == 3 {
		return toMoves(cubeTables().solve(p, nil, nodeBudget))
	}
	var state searchState
	pocketSolver().solve(&state, &p, pocketTurns, maxPocketDepth)
	return toMoves(state.path)
}

func toMoves(turns []turn) []cube.Move {
	moves := make([]cube.Move, len(turns))
	for i, t := range turns {
		moves[i] = t.move()
	}
	return moves
}
