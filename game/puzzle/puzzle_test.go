package puzzle_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"skillcube/game/cube"
	"skillcube/game/puzzle"
	"skillcube/game/solver"
)

func TestGenerateIsDeterministicAndSolvable(t *testing.T) {
	for _, level := range puzzle.Levels() {
		initial := level.Generate(rand.NewPCG(1, 2))
		if initial != level.Generate(rand.NewPCG(1, 2)) || initial == level.Generate(rand.NewPCG(1, 3)) {
			t.Errorf("%s is not determined by its seed", level)
		}
		solution := solver.SolveFast(initial)
		if turns, err := puzzle.Verify(initial, cube.FormatMoves(solution)); err != nil || turns != len(solution) || initial.Size() != level.Size() {
			t.Errorf("%s: %v counts %d turns, %v", level, solution, turns, err)
		}
	}
}

func TestWarmupAndLowRungsHaveExactDistance(t *testing.T) {
	source := rand.NewPCG(5, 5)
	for range 200 {
		if c := puzzle.Warmup.Generate(source); len(solver.SolveFast(c)) != 3 {
			t.Fatalf("the warm-up %v is solved by %v", c, solver.SolveFast(c))
		}
		for rung := 1; rung <= 4; rung++ {
			if c := puzzle.GenerateLadder(rung, source); len(solver.SolveFast(c)) != rung {
				t.Fatalf("%v, of rung %d, is solved by %v", c, rung, solver.SolveFast(c))
			}
		}
	}
}

func TestClassicColoursAreUniformOnNonCentreTiles(t *testing.T) {
	const sampleCount = 6000
	source := rand.NewPCG(6, 6)
	counts := make([][cube.Faces]float64, 54)
	for range sampleCount {
		c := puzzle.Classic.Generate(source)
		for tile := range counts {
			counts[tile][c.At(tile)]++
		}
	}
	for tile, colours := range counts {
		// Five standard deviations are 144.
		if tile%9 != 4 && slices.ContainsFunc(colours[:], func(n float64) bool { return math.Abs(n-sampleCount/cube.Faces) > 144 }) {
			t.Errorf("tile %d shows the colours %v times", tile, colours)
		}
	}
}

func TestPocketMeanDistanceMatchesPublishedValue(t *testing.T) {
	const sampleCount, expected = 2000, 8.756 // from the published counts of states at each distance
	source, total := rand.NewPCG(7, 7), 0
	for range sampleCount {
		total += len(solver.Solve(puzzle.Pocket.Generate(source)))
	}
	if mean := float64(total) / sampleCount; math.Abs(mean-expected) > 0.08 {
		t.Errorf("the mean distance is %.3f, expected %.3f", mean, expected)
	}
}

func TestVerifyAcceptsAnyOrientationAndReportsErrors(t *testing.T) {
	for _, tc := range []struct {
		name       string
		size       int
		moves, err string
		turns      int
	}{
		{"inverse turn", 3, "R'", "", 1},
		{"after a rotation", 3, "y F'", "", 1},
		{"wide turn", 3, "Lw'", "", 1},
		{"slice turn", 3, "M' L' z2", "", 3},
		{"opposite face of a 2x2", 2, "L'", "", 1},
		{"no moves", 3, "", "do not solve", 0},
		{"extra move", 3, "R' U", "do not solve", 0},
		{"unknown move", 3, "R' Q", `move 2: "Q" is not a move`, 0},
		{"slice on a 2x2", 2, "M R'", "2x2 has none", 0},
		{"over MaxMoves", 3, strings.Repeat("x ", puzzle.MaxMoves) + "R'", "too many", 0},
	} {
		t.Run(tc.name, func(t *testing.T) {
			turns, err := puzzle.Verify(cube.New(tc.size).Apply(cube.Turn(cube.R, 1)), strings.Fields(tc.moves))
			if turns != tc.turns || (err == nil) != (tc.err == "") || err != nil && !strings.Contains(err.Error(), tc.err) {
				t.Errorf("%.20q: %d turns, %v; expected %d, %q", tc.moves, turns, err, tc.turns, tc.err)
			}
		})
	}
}

func TestParseLevelRejectsUnknownName(t *testing.T) {
	if level, err := puzzle.ParseLevel("pocket"); level != puzzle.Pocket || err != nil {
		t.Errorf("pocket reads as %q, %v", level, err)
	}
	if _, err := puzzle.ParseLevel("ladder"); err == nil {
		t.Error("ladder is accepted as a ranked level")
	}
}
