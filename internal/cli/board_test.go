package cli

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"

	"skillcube/game/cube"
	"skillcube/game/puzzle"
	"skillcube/game/solver"
	"skillcube/game/theme"
	"skillcube/internal/store/database/databasetest"
	"skillcube/leaderboard"
)

// runCommand runs a command line, and returns its standard output or its error message.
func runCommand(t *testing.T, line string) string {
	t.Helper()
	out, err := os.CreateTemp(t.TempDir(), "")
	if err != nil {
		t.Fatal(err)
	}
	defer func(stdout *os.File) { os.Stdout = stdout }(os.Stdout)
	defer out.Close()
	os.Stdout = out
	var cli commands
	command, err := kong.Must(&cli, kong.Vars{"version": ""}).Parse(strings.Fields(line))
	if err == nil {
		err = command.Run(&cli.globals)
	}
	printed, readErr := os.ReadFile(out.Name())
	if err := errors.Join(err, readErr); err != nil {
		return err.Error()
	}
	return string(printed)
}

func TestBoardCommandsModerateEntriesAndBackupKeepsThem(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("SKILLCUBE_DATABASE", "boards.db")
	now := time.Now()
	boards, err := leaderboard.Open(t.Context(), databasetest.Open(t, "boards.db"), func() time.Time { return now })
	if err != nil {
		t.Fatal(err)
	}
	defer boards.Close()
	deal := boards.CreatePuzzle(puzzle.Warmup, theme.Fallback())
	dealt, _ := cube.Parse(deal.Facelets)
	now = now.Add(1239 * time.Millisecond)
	result, err := boards.SubmitSolve(t.Context(), "", leaderboard.Submission{Ticket: deal.Ticket, Moves: cube.FormatMoves(solver.SolveFast(dealt)), Name: "Robot"})
	if err := errors.Join(err, boards.ReportSolve(t.Context(), "", result.ID, leaderboard.ReasonCheating)); err != nil {
		t.Fatal(err)
	}
	for _, step := range [][2]string{
		{"board", "1.23 s  Robot"},
		{"board reports --json", `"forName":0,"forCheating":1}`},
		{"board list --level warmup --name ROB* --under 1.3 --since 1h --limit 5", "1.23 s  Robot"},
		{"board list --until 2020-01-01T10:30", "No solve matches"},
		{"board list --since yesterday", "not a time"},
		{"board remove --level warmup", "at least one of"},
		{"board remove --since 1h --name=", "nickname is empty"},
		{"board remove --under 0", "not a positive duration"},
		{"board remove --under 2s --dry-run", result.ID},
		{"board top warmup --period all --limit 0", "Robot"},
		{"backup copy.db", "Copied"},
		{"board dismiss " + result.ID, ""},
		{"board reports", "Nothing has been reported"},
		{"board reset-name " + result.ID, ""},
		{"board top warmup --period all", result.GeneratedName},
		{"board remove " + result.ID, ""},
		{"board remove " + result.ID, "there is no solve"},
		{"board top warmup --period all", "Nobody"},
		{"board top warmup --period all --database copy.db", "Robot"},
		{"board --database typo.db", "no database"},
		{"serve --trust-proxy everyone", "not an address"},
		{"serve --public-url cube.example.org", "https://"},
	} {
		if actual := runCommand(t, step[0]); !strings.Contains(actual, step[1]) {
			t.Errorf("%s: got %q, expected %q", step[0], actual, step[1])
		}
	}
}
