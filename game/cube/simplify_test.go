package cube_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/game/cube"
	"skillcube/internal/testutil/property"
)

func TestMergedFaceTurnsDropCancellingMoves(t *testing.T) {
	for name, c := range map[string]struct{ moves, expected string }{
		"repeated quarter":     {"R R R", "R'"},
		"nested inverse":       {"F R U U' R' F", "F2"},
		"across opposite face": {"R L R' L' U", "U"},
		"across rotation":      {"R y F'", ""},
		"wide and slice":       {"Rw M R'", ""},
		"slice":                {"M", "R L'"},
		"nothing to merge":     {"R U R' U'", "R U R' U'"},
	} {
		t.Run(name, func(t *testing.T) {
			moves, _ := cube.ParseMoves(c.moves)
			if actual := strings.Join(cube.FormatMoves(cube.Merge(cube.ToFaceTurns(moves))), " "); actual != c.expected {
				t.Errorf("got %q, expected %q", actual, c.expected)
			}
		})
	}
}

func TestMergeAndToFaceTurnsPreserveEffect(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		moves, _ := cube.ParseMoves(rapid.StringMatching(`([RUFLDBMESxyzrufldb]['2]? ){0,30}`).Draw(t, "moves"))
		turned := cube.New(3).Apply(moves...)
		if cube.New(3).Apply(cube.Merge(moves)...) != turned {
			t.Fatal("Merge changed the state")
		}
		if !cube.New(3).Apply(cube.Invert(cube.ToFaceTurns(moves))...).Apply(moves...).Solved() {
			t.Fatal("ToFaceTurns changed the state")
		}
	})
}
