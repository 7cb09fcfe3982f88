package coach

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"skillcube/game/cube"
	"skillcube/game/layers"
	"skillcube/internal/testutil/property"
)

func observeAll(c Coach, notation string) Coach {
	moves, _ := cube.ParseMoves(notation)
	for _, m := range moves {
		c = c.Observe(m)
	}
	return c
}

func TestFollowingCoachSolvesDespiteWrongTurns(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(2, 3).Draw(t, "size")
		c := New(cube.Random(size, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))))
		for range 4 {
			for range rapid.IntRange(0, 40).Draw(t, "followed") {
				if !c.cube.Solved() {
					c = c.Observe(c.NextMove())
				}
			}
			c = observeAll(c, rapid.StringMatching(`([RUFLDBMES]['2]? ){0,6}`).Draw(t, "wrong"))
		}
		for turnCount := 0; c.NextMove().Layers != 0; turnCount++ {
			if turnCount > 400 {
				t.Fatal("the guidance does not terminate")
			}
			m := c.NextMove()
			m.Quarters = max(-1, min(1, m.Quarters)) // a finger makes a half turn as two quarters
			c = c.Observe(m)
		}
		if !c.cube.Solved() {
			t.Fatalf("the guidance ends at %s", c.cube)
		}
	})
}

func TestWrongTurnsAreTurnedBackOnlyIfThatSavesWork(t *testing.T) {
	for name, c := range map[string]struct {
		wrong     string
		recovery  []string
		replanned bool
	}{
		"one slip":              {"D", []string{"D'"}, false},
		"broken layers":         {"L B M D2", []string{"D2", "M'", "B'", "L'"}, false},
		"corrected by a player": {"L B B' L'", []string{}, false},
		"the player's own way":  {"L U L' U L U2 L'", []string{}, true},
	} {
		t.Run(name, func(t *testing.T) {
			moves, _ := cube.ParseMoves("B L U L' U' B'")
			before := New(cube.New(3).Apply(moves...))
			after := observeAll(before, c.wrong)
			if actual := cube.FormatMoves(after.Recovery()); !slices.Equal(actual, c.recovery) || after.Replanned() != c.replanned {
				t.Errorf("recovery %v and replanned %t, expected %+v", actual, after.Replanned(), c)
			}
			if after.Step().Stage < before.Step().Stage {
				t.Errorf("went back to stage %d", after.Step().Stage)
			}
		})
	}
}

func TestPracticeCubeStartsAtItsStage(t *testing.T) {
	for size := 2; size <= 3; size++ {
		for i, stage := range layers.Stages(size) {
			if actual := New(GeneratePractice(size, i, rand.NewPCG(1, 2))).Step().Stage; actual != i {
				t.Errorf("size %d, %s: starts at stage %d", size, stage.Name, actual)
			}
		}
	}
}

// BenchmarkWrongTurn measures the slowest response to a turn, which plans a whole 3x3 again.
func BenchmarkWrongTurn(b *testing.B) {
	c := New(cube.Random(3, rand.New(rand.NewPCG(1, 2))))
	for b.Loop() {
		c.Observe(cube.Move{Axis: cube.X, Layers: cube.Middle, Quarters: 1})
	}
}
