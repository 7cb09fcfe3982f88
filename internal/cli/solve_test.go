package cli

import (
	"strings"
	"testing"
)

const fourTurnsAway = "DURRUFRRRBRBDRBDRBFDDDFFDFFBLLBDBLDLFUUFLLFLLULRUBUUBU"

func TestSolveKeepsLineOrderAndContinuesAfterAnInvalidLine(t *testing.T) {
	stdin := "\uFEFF" + fourTurnsAway + "\r\n\r\nUUU\n" + strings.Repeat("U", 100_000) + "\nuuuu rrrr ffff dddd llll bbbb"
	var stdout strings.Builder
	err := (&solveCommand{Facelets: []string{"-"}}).solveAll(&globals{JSON: true}, strings.NewReader(stdin), &stdout)
	if err == nil || err.Error() != "2 of 4 cubes could not be solved" {
		t.Errorf("the error is %v", err)
	}
	lines := strings.Split(strings.TrimSpace(stdout.String()), "\n")
	for i, expected := range []string{
		`{"id":"` + fourTurnsAway + `","moves":["L","F","R'","U'"]}`,
		`"error":"3 facelets: a 3x3 cube has 54 and a 2x2 has 24"`,
		`"error":`,
		`{"id":"uuuu rrrr ffff dddd llll bbbb","moves":[]}`,
	} {
		if !strings.Contains(lines[i], expected) {
			t.Errorf("line %d is %.200s, expected %s", i+1, lines[i], expected)
		}
	}
}

func TestSolveOmitsErrorsFromTextOutput(t *testing.T) {
	var stdout strings.Builder
	err := (&solveCommand{Facelets: []string{"UUW", fourTurnsAway}}).solveAll(&globals{}, nil, &stdout)
	if err == nil || stdout.String() != "L F R' U' (4)\n" {
		t.Errorf("printed %q, with the error %v", &stdout, err)
	}
}

func TestSolveByLayersListsEveryStage(t *testing.T) {
	const topTurned = "UUUUBBRRRRFFDDDDFFLLLLBB"
	expected := `{"id":"` + topTurned + `","moves":["U'"],"stages":[{"name":"first-layer","moves":[]},` +
		`{"name":"top-face","moves":[]},{"name":"top-corners","moves":["U'"]}]}` + "\n"
	if actual := runCommand(t, "solve --method layers --json "+topTurned); actual != expected {
		t.Errorf("got %s, expected %s", actual, expected)
	}
}
