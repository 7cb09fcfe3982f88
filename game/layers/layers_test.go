package layers

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"skillcube/game/cube"
	"skillcube/internal/testutil/property"
)

// isStageBuilt checks a stage's goal on a 3x3 by Kociemba's piece numbers, independently of the rules.
func isStageBuilt(name string, p cube.Pieces) bool {
	check := func(pieces, orientations []uint8, from int, mustBeHome bool) bool {
		for i := from; i < from+4; i++ {
			if orientations[i] != 0 || mustBeHome && int(pieces[i]) != i {
				return false
			}
		}
		return true
	}
	return map[string]bool{
		"cross":        check(p.Edges[:], p.Flips[:], 4, true),
		"first-layer":  check(p.Corners[:], p.Twists[:], 4, true),
		"second-layer": check(p.Edges[:], p.Flips[:], 8, true),
		"top-cross":    check(p.Edges[:], p.Flips[:], 0, false),
		"top-face":     check(p.Corners[:], p.Twists[:], 0, false),
		"top-corners":  check(p.Corners[:], p.Twists[:], 0, true),
		"top-edges":    check(p.Edges[:], p.Flips[:], 0, true),
	}[name]
}

func TestRandomStatesAreSolvedStageByStageWithinTurnBudget(t *testing.T) {
	const stateCount = 10_000
	for name, size := range map[string]int{"2x2": 2, "3x3": 3} {
		t.Run(name, func(t *testing.T) {
			random, mergedCount, taughtCount, longest := rand.New(rand.NewPCG(1, 2)), 0, 0, 0
			for range stateCount {
				initial := cube.Random(size, random)
				plan, c, turnCount := NewPlan(initial), initial, 0
				for i := range Stages(size) {
					c = c.Apply(plan.GetStageMoves(i)...)
					turnCount += len(plan.GetStageMoves(i))
					if size == 2 || plan.Bottom != cube.D {
						continue
					}
					pieces := c.Pieces()
					for _, built := range Stages(size)[:i+1] {
						if !isStageBuilt(built.Name, pieces) {
							t.Fatalf("%s: %s is not built after stage %d", initial, built.Name, i)
						}
					}
				}
				if !c.Solved() {
					t.Fatalf("%s ends as %s", initial, c)
				}
				for _, step := range plan.Steps {
					taughtCount += len(step.Moves())
				}
				mergedCount, longest = mergedCount+turnCount, max(longest, turnCount)
			}
			t.Logf("mean %.1f turns, %.1f unmerged; longest %d", float64(mergedCount)/stateCount, float64(taughtCount)/stateCount, longest)
			if taughtCount > 150*stateCount {
				t.Errorf("%d turns for %d states, expected a mean of at most 150", taughtCount, stateCount)
			}
		})
	}
}

func TestPlanUsesOnlyFaceTurnsInAnyOrientation(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		scramble := rapid.StringMatching(`((R|U|F|L|D|B|Rw|x|y|z)['2]? ){0,25}`).Draw(t, "scramble")
		c := cube.New(rapid.IntRange(2, 3).Draw(t, "size")).Apply(mustParse(scramble)...)
		for _, step := range NewPlan(c).Steps {
			for _, m := range step.Moves() {
				if m.Layers != cube.High && m.Layers != cube.Low {
					t.Fatalf("%v is not a face turn", m)
				}
				c = c.Apply(m)
			}
		}
		if !c.Solved() {
			t.Fatalf("the plan ends at %s", c)
		}
	})
}

func TestPlanKeepsLayersBuiltOnAnySide(t *testing.T) {
	for name, c := range map[string]struct {
		scramble string
		bottom   cube.Face
	}{
		"bottom": {cornerTwist, cube.D},
		"top":    {"x2 " + cornerTwist + " x2", cube.U},
		"left":   {"z' " + cornerTwist + " z", cube.L},
	} {
		t.Run(name, func(t *testing.T) {
			plan := NewPlan(cube.New(3).Apply(mustParse(c.scramble)...))
			if stage := Stages(3)[plan.Steps[0].Stage].Name; plan.Bottom != c.bottom || stage != "top-face" {
				t.Errorf("starts at %s on %v, expected top-face on %v", stage, plan.Bottom, c.bottom)
			}
		})
	}
}

func BenchmarkNewPlan(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		NewPlan(cube.Random(3, random))
	}
}
