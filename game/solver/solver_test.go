package solver

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"skillcube/game/cube"
	"skillcube/internal/testutil/property"
)

func Example() {
	c, _ := cube.Parse("DURRUFRRRBRBDRBDRBFDDDFFDFFBLLBDBLDLFUUFLLFLLULRUBUUBU")
	fmt.Println(Solve(c))
	// Output: [L F R' U']
}

func newScrambledCube(t testing.TB, size int, scramble string) cube.Cube {
	t.Helper()
	parsed, err := cube.ParseMoves(scramble)
	if err != nil {
		t.Fatal(err)
	}
	return cube.New(size).Apply(parsed...)
}

func mustSolve(t rapid.TB, c cube.Cube, solution []cube.Move) int {
	t.Helper()
	if !c.Apply(solution...).Solved() {
		t.Fatalf("%v does not solve %v", solution, c)
	}
	return len(solution)
}

// computeDistances returns the distance of every 3x3 state within radius turns of c, by breadth-first search.
func computeDistances(c cube.Cube, radius int) map[cube.Cube]int {
	distances, level := map[cube.Cube]int{c: 0}, []cube.Cube{c}
	for distance := 1; distance <= radius; distance++ {
		var next []cube.Cube
		for _, state := range level {
			for m := range allTurns.all() {
				reached := state.Apply(m.move())
				if _, seen := distances[reached]; !seen {
					distances[reached], next = distance, append(next, reached)
				}
			}
		}
		level = next
	}
	return distances
}

var nearSolved = sync.OnceValue(func() map[cube.Cube]int { return computeDistances(cube.New(3), 5) })

func buildHistogram[T int | uint8](distances []T) []int {
	counts := make([]int, slices.Max(distances)+1)
	for _, distance := range distances {
		counts[distance]++
	}
	return counts
}

func Test3x3StateCountsMatchPublishedValues(t *testing.T) {
	actual, expected := buildHistogram(slices.Collect(maps.Values(nearSolved()))), []int{1, 18, 243, 3240, 43239, 574908}
	if !slices.Equal(actual, expected) {
		t.Errorf("states by distance: %v, expected %v", actual, expected)
	}
}

func TestThe3x3IsSolvedOptimallyWithinEightTurns(t *testing.T) {
	r := rand.New(rand.NewPCG(8, 8))
	// Restricted turn sets produce scrambles that have shorter solutions.
	for _, set := range []turnSet{allTurns, dominoTurns, 0o222222, 0o020727} {
		turns := slices.Collect(set.all())
		for range 10 {
			c := cube.New(3)
			for range 5 + r.IntN(7) {
				c = c.Apply(turns[r.IntN(len(turns))].move())
			}
			distance := 9 // or more
			for state, forward := range computeDistances(c, 3) {
				if back, ok := nearSolved()[state]; ok {
					distance = min(distance, forward+back)
				}
			}
			if actual := mustSolve(t, c, SolveFast(c)); min(actual, 9) != distance {
				t.Errorf("%v took %d turns, expected %d", c, actual, distance)
			}
		}
	}
}

func TestThe2x2IsSolvedOptimally(t *testing.T) {
	fullTable := newPruningTable(newCoordinate(twistFeature(), pocketTurns, noSymmetry), newCoordinate(cornerPermutationFeature(), pocketTurns, noSymmetry)).fill(maxPocketDepth)
	expected := []int{1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644}
	if actual := buildHistogram(fullTable.distances); !slices.Equal(actual, expected) {
		t.Fatalf("states by distance: %v, expected %v", actual, expected)
	}
	r := rand.New(rand.NewPCG(2, 2))
	cubes := []cube.Cube{cube.New(2), newScrambledCube(t, 2, "R U R' U' R' F R2 U' R' U' R U R' F' y F R U' R' U' R U R' F' R U R' U' R' F R F'")}
	for range 500 {
		cubes = append(cubes, cube.Random(2, r).Apply(cube.Move{Axis: cube.Axis(r.IntN(3)), Layers: cube.All, Quarters: r.IntN(4)}))
	}
	for _, c := range cubes {
		p := c.Pieces()
		if actual, expected := mustSolve(t, c, Solve(c)), fullTable.distance(fullTable.toCell(&p)); actual != expected {
			t.Errorf("%v took %d turns, expected %d", c, actual, expected)
		}
	}
}

func TestMeanSolutionLengthIsBounded(t *testing.T) {
	const cubes = 20
	r, total := rand.New(rand.NewPCG(3, 3)), 0
	for range cubes {
		c := cube.Random(3, r)
		total += mustSolve(t, c, Solve(c))
		if first := mustSolve(t, c, SolveFast(c)); first > 21 {
			t.Errorf("the first solution of %v takes %d turns", c, first)
		}
	}
	if mean := float64(total) / cubes; mean > 19.5 {
		t.Errorf("the mean is %.2f turns", mean)
	}
}

func TestTheHardestPatternsAreSolved(t *testing.T) {
	for name, scramble := range map[string]string{
		"superflip":   "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
		"distance 20": "F U' F2 D' B U R' F' L D' R' U' L U B' D2 R' F U2 D2",
	} {
		t.Run(name, func(t *testing.T) {
			c := newScrambledCube(t, 3, scramble)
			if actual := mustSolve(t, c, Solve(c)); actual > 24 {
				t.Errorf("%s took %d turns", scramble, actual)
			}
		})
	}
}

// An inadmissible bound would not make any solution invalid, only some longer, so it needs its own test.
func TestPruningBoundsAreAdmissible(t *testing.T) {
	tb := cubeTables()
	property.Check(t, func(rt *rapid.T) {
		dominoes, all := slices.Collect(dominoTurns.all()), slices.Collect(allTurns.all())
		p := cube.Identity()
		for i, m := range rapid.SliceOfN(rapid.SampledFrom(dominoes), phaseTwoFilterDepth, phaseTwoFilterDepth).Draw(rt, "phase two") {
			p = tb.applyTurn(&p, m)
			a, b := tb.phaseTwo.a.toCell(&p), tb.phaseTwo.b.toCell(&p)
			if max(tb.phaseTwo.a.distance(a), tb.phaseTwo.b.distance(b)) > i+1 || !tb.phaseTwo.filter.mayContain(a, b) {
				rt.Fatalf("phase two overestimates at %d turns", i+1)
			}
		}
		n := tb.toNode(&p)
		for i, m := range rapid.SliceOfN(rapid.SampledFrom(all), 10, 10).Draw(rt, "phase one") {
			if n = tb.advanceNode(n, m); tb.filterTurns(n, allTurns, i+1)>>m.inverse()&1 == 0 {
				rt.Fatalf("phase one overestimates at %d turns", i+1)
			}
		}
	})
}

func TestGuideHintsTerminate(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	randomMove := func(names string) cube.Move {
		choices, _ := cube.ParseMoves(names)
		return choices[r.IntN(len(choices))]
	}
	var guide Guide
	for game := range 6 {
		c := cube.Random(2+min(game, 1), r)
		guide.Solve(c)
		c = c.Apply(randomMove("M E' S2 Rw Dw' F"))
		remaining := maxLength + 1
		for !c.Solved() {
			c = c.Apply(randomMove("x y z x' y2"))
			solution := guide.Solve(c)
			if mustSolve(t, c, solution) >= remaining {
				t.Fatalf("%d turns were left, and after the hint %d are", remaining, len(solution))
			}
			hint := solution[0]
			if remaining = len(solution); strings.HasSuffix(hint.String(), "2") && r.IntN(3) == 0 {
				// A drag makes a half turn as two quarter turns in either direction, and the player may request a hint
				// between them.
				hint.Quarters = 1 - 2*r.IntN(2)
				c = c.Apply(hint)
				again := guide.Solve(c)
				if len(again) > remaining || len(again) == remaining && again[0].Quarters&1 == 0 {
					t.Fatalf("half-way through %v, the plan became %v", solution, again)
				}
				hint = again[0]
			}
			c = c.Apply(hint)
		}
		if solution := guide.Solve(c); len(solution) > 0 {
			t.Errorf("a solved cube gets the hint %v", solution[0])
		}
	}
}

func BenchmarkTables(b *testing.B) {
	for b.Loop() {
		newTables()
	}
}
