// Package puzzle generates the scrambles of each level and verifies solves. The browser and the server share it.
package puzzle

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"skillcube/game/cube"
)

// Level is a ranked difficulty level.
type Level string

// The levels, easiest first.
const (
	Warmup  Level = "warmup"  // a 3x3 exactly three turns from solved
	Pocket  Level = "pocket"  // a uniformly random 2x2
	Classic Level = "classic" // a uniformly random 3x3
)

// Levels lists the levels, easiest first.
func Levels() []Level { return []Level{Warmup, Pocket, Classic} }

// ParseLevel returns the level with the given name.
func ParseLevel(name string) (Level, error) {
	if !slices.Contains(Levels(), Level(name)) {
		return "", fmt.Errorf("%.20q is not a level: choose warmup, pocket or classic", name)
	}
	return Level(name), nil
}

// Size is the size of the level's cube.
func (l Level) Size() int {
	if l == Pocket {
		return 2
	}
	return 3
}

// Title returns the level's display name.
func (l Level) Title() string {
	switch l {
	case Warmup:
		return "Warm-up"
	case Pocket:
		return "Pocket 2×2"
	case Classic:
		return "Classic 3×3"
	}
	return string(l)
}

const warmupTurns = 3

// Generate returns an unsolved cube of the level. It is deterministic for a given source.
func (l Level) Generate(source rand.Source) cube.Cube {
	if l == Warmup {
		return GenerateLadder(warmupTurns, source)
	}
	r := rand.New(source)
	for {
		if c := cube.Random(l.Size(), r); !c.Solved() {
			return c
		}
	}
}

// GenerateLadder returns a 3x3 scrambled by rung turns (at least 1). Up to rung 4 the inverse scramble is an optimal
// solution; above that it usually is, until rung approaches 18.
func GenerateLadder(rung int, source rand.Source) cube.Cube {
	r := rand.New(source)
	for {
		if c := cube.New(3).Apply(generateScramble(max(rung, 1), r)...); !c.Solved() {
			return c
		}
	}
}

// generateScramble returns turns random face turns, none of which merges with or cancels an earlier one.
func generateScramble(turns int, r *rand.Rand) []cube.Move {
	moves := make([]cube.Move, 0, turns)
	var run cube.Move // the layers turned since the axis last changed
	for len(moves) < turns {
		m := cube.Turn(cube.Face(r.IntN(cube.Faces)), 1+r.IntN(3))
		if m.Axis != run.Axis {
			run = cube.Move{Axis: m.Axis}
		}
		if run.Layers&m.Layers == 0 {
			run.Layers |= m.Layers
			moves = append(moves, m)
		}
	}
	return moves
}

// MaxMoves is the longest move list that [Verify] accepts: nearly three hours at one move per second.
const MaxMoves = 10_000

// ErrUnsolved means that the moves were legal, but left the cube unsolved.
var ErrUnsolved = errors.New("those moves do not solve the cube")

// Verify applies the moves in names, in standard notation, to initial. If the result is solved, in any orientation, it
// returns their [cube.CountTurns].
func Verify(initial cube.Cube, names []string) (turns int, err error) {
	if len(names) > MaxMoves {
		return 0, fmt.Errorf("%d moves are too many: a solve may have %d", len(names), MaxMoves)
	}
	moves := make([]cube.Move, len(names))
	for i, name := range names {
		if moves[i], err = cube.ParseMove(name); err != nil {
			return 0, fmt.Errorf("move %d: %w", i+1, err)
		}
		if !moves[i].ValidFor(initial.Size()) {
			return 0, fmt.Errorf("move %d: %s turns a middle slice, and a 2x2 has none", i+1, name)
		}
	}
	if !initial.Apply(moves...).Solved() {
		return 0, ErrUnsolved
	}
	return cube.CountTurns(moves), nil
}
