package leaderboard_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"skillcube/game/cube"
	"skillcube/game/puzzle"
	"skillcube/game/solver"
	"skillcube/game/theme"
	"skillcube/internal/apperror"
	"skillcube/internal/store/database"
	"skillcube/internal/store/database/databasetest"
	"skillcube/leaderboard"
)

func TestMain(m *testing.M) { databasetest.Main(m) }

// startTime is the initial time of the fake clock, a Saturday.
var startTime = time.Date(2026, time.March, 7, 12, 0, 0, 0, time.UTC)

// A fixture is a Boards with a fake clock.
type fixture struct {
	*leaderboard.Boards
	db  *database.DB
	now time.Time
}

func newFixture(t *testing.T, source string) *fixture {
	t.Helper()
	f := &fixture{db: databasetest.Open(t, source), now: startTime}
	f.Boards = must(leaderboard.Open(t.Context(), f.db, func() time.Time { return f.now }))
	t.Cleanup(f.Close)
	return f
}

func runOnEngines(t *testing.T, test func(*testing.T, *fixture)) {
	databasetest.RunOnEngines(t, func(t *testing.T, source string) { test(t, newFixture(t, source)) })
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// solvePuzzle creates a puzzle, advances the clock by elapsed and returns a valid submission.
func (f *fixture) solvePuzzle(level puzzle.Level, elapsed time.Duration) leaderboard.Submission {
	deal := f.CreatePuzzle(level, theme.Theme{Faces: [6]theme.Face{{Name: "Finance", Words: []string{"audit"}}}})
	f.now = f.now.Add(elapsed)
	return leaderboard.Submission{Ticket: deal.Ticket, Moves: cube.FormatMoves(solver.SolveFast(must(cube.Parse(deal.Facelets))))}
}

func (f *fixture) removeSolve(ctx context.Context, id string, wholePlayer bool) error {
	_, err := f.RemoveSolves(ctx, leaderboard.Filter{IDs: []string{id}, WholePlayers: wholePlayer})
	return err
}

func (f *fixture) listNames(t *testing.T) (names []string) {
	for _, entry := range must(f.GetStandings(t.Context(), puzzle.Warmup, leaderboard.AllTime, "")).Entries {
		names = append(names, entry.Name)
	}
	return names
}

func (f *fixture) submitWarmup(t *testing.T, player leaderboard.Player, name string, elapsed time.Duration) string {
	s := f.solvePuzzle(puzzle.Warmup, elapsed)
	s.Name = name
	return must(f.SubmitSolve(t.Context(), player, s)).ID
}

func TestSubmitEnforcesMinimumSolveTime(t *testing.T) {
	f := newFixture(t, databasetest.NewSQLite(t))
	for name, c := range map[string]struct {
		level      puzzle.Level
		millis     int64
		extraTurns int
		accepted   bool
	}{
		"warm-up instantly":        {puzzle.Warmup, 0, 0, false},
		"warm-up below minimum":    {puzzle.Warmup, 349, 0, false},
		"warm-up at minimum":       {puzzle.Warmup, 350, 0, true},
		"turn rate too high":       {puzzle.Warmup, 1000, 48, false},
		"turn rate plausible":      {puzzle.Warmup, 2000, 48, true},
		"pocket below minimum":     {puzzle.Pocket, 200, 0, false},
		"pocket above minimum":     {puzzle.Pocket, 390, 0, true},
		"classic below minimum":    {puzzle.Classic, 1999, 0, false},
		"classic at record pace":   {puzzle.Classic, 2700, 48, true},
		"classic at ticket expiry": {puzzle.Classic, 86_400_000, 9600, true},
	} {
		t.Run(name, func(t *testing.T) {
			s := f.solvePuzzle(c.level, time.Duration(c.millis)*time.Millisecond)
			s.Moves = append(slices.Repeat([]string{"R", "U", "R'", "U'"}, c.extraTurns/4), s.Moves...)
			result, err := f.SubmitSolve(t.Context(), "", s)
			if c.accepted && (err != nil || result.Millis != c.millis) || !c.accepted && (err == nil || !strings.Contains(err.Error(), "too fast")) {
				t.Errorf("%+v: got %+v, %v", c, result, err)
			}
		})
	}
}

func TestSubmitRejectsInvalidMovesAndTickets(t *testing.T) {
	runOnEngines(t, func(t *testing.T, f *fixture) {
		good := f.solvePuzzle(puzzle.Warmup, time.Second)
		bad := []leaderboard.Submission{
			{},
			{Ticket: good.Ticket},
			{Ticket: good.Ticket, Moves: good.Moves[1:]},
			{Ticket: good.Ticket, Moves: append([]string{"Q"}, good.Moves...)},
			newFixture(t, databasetest.NewSQLite(t)).solvePuzzle(puzzle.Warmup, 0),
		}
		for i := range good.Ticket {
			altered := []byte(good.Ticket)
			altered[i] ^= 1
			bad = append(bad, leaderboard.Submission{Ticket: string(altered), Moves: good.Moves})
		}
		expectInvalid := func(s leaderboard.Submission) {
			if _, err := f.SubmitSolve(t.Context(), "", s); apperror.GetCode(err) != apperror.Invalid {
				t.Errorf("%+v: got %v", s, err)
			}
		}
		for _, s := range bad {
			expectInvalid(s)
		}
		f.now = startTime.Add(24*time.Hour + time.Millisecond)
		expectInvalid(good)
		if names := f.listNames(t); names != nil {
			t.Errorf("the board has %q", names)
		}
	})
}

func TestTicketIsSingleUseAndSubmitIsIdempotent(t *testing.T) {
	runOnEngines(t, func(t *testing.T, f *fixture) {
		s := f.solvePuzzle(puzzle.Warmup, 5*time.Second)
		var (
			results [8]leaderboard.Result
			senders sync.WaitGroup
		)
		for i := range results {
			senders.Go(func() { results[i] = must(f.SubmitSolve(t.Context(), "ada", s)) })
		}
		senders.Wait()
		f.submitWarmup(t, "bo", "Bo", time.Second)
		f.now, s.Name = f.now.AddDate(0, 1, 0), "Thief"
		later := must(f.SubmitSolve(t.Context(), "thief", s))
		if later.Rank != 1 || later.Millis != 5000 || slices.ContainsFunc(results[:], func(r leaderboard.Result) bool { return r != later }) {
			t.Errorf("got %+v, and later %+v", results, later)
		}
		other := leaderboard.Submission{Ticket: s.Ticket, Moves: append([]string{"x", "x'"}, s.Moves...)}
		if _, err := f.SubmitSolve(t.Context(), "ada", other); apperror.GetCode(err) != apperror.Conflict {
			t.Errorf("other moves: got %v", err)
		}
		if names := f.listNames(t); !slices.Equal(names, []string{"Bo", later.GeneratedName}) {
			t.Errorf("the board has %q", names)
		}
		if err := f.removeSolve(t.Context(), later.ID, false); err != nil {
			t.Fatal(err)
		}
		if _, err := f.SubmitSolve(t.Context(), "ada", s); apperror.GetCode(err) != apperror.Conflict {
			t.Errorf("after removal: got %v", err)
		}
	})
}

func TestRetryAfterRejectedNameKeepsSolveTime(t *testing.T) {
	f := newFixture(t, databasetest.NewSQLite(t))
	s := f.solvePuzzle(puzzle.Warmup, 3*time.Second)
	s.Name = "cube.com"
	_, err := f.SubmitSolve(t.Context(), "", s)
	unsaved, ok := errors.AsType[*leaderboard.UnsavedError](err)
	if !ok || apperror.GetCode(err) != apperror.Invalid {
		t.Fatalf("got %v", err)
	}
	f.now, s.Ticket, s.Name = f.now.Add(time.Hour), unsaved.Ticket, "Cube"
	if result := must(f.SubmitSolve(t.Context(), "", s)); result.Millis != 3000 || result.Name != "Cube" {
		t.Errorf("got %+v", result)
	}
}

func TestOnlyOwnerCanModifySolve(t *testing.T) {
	runOnEngines(t, func(t *testing.T, f *fixture) {
		ctx := t.Context()
		best, anonymous := f.submitWarmup(t, "ada", "Ada", time.Second), f.submitWarmup(t, "", "Nobody", 2*time.Second)
		f.submitWarmup(t, "ada", "Ada", 3*time.Second)
		_, renameErr := f.RenamePlayer(ctx, "", "Thief")
		for i, err := range []error{f.DeleteSolve(ctx, "bo", best), f.DeleteSolve(ctx, "", anonymous), f.DeletePlayer(ctx, ""), renameErr} {
			if apperror.GetCode(err) != apperror.Forbidden {
				t.Errorf("change %d: got %v", i, err)
			}
		}
		must(f.RenamePlayer(ctx, "bo", "Bo"))
		must(f.RenamePlayer(ctx, "ada", " Zoë "))
		if names := f.listNames(t); !slices.Equal(names, []string{"Zoë", "Nobody"}) {
			t.Errorf("after renaming: %q", names)
		}
		if err := f.DeleteSolve(ctx, "ada", best); err != nil {
			t.Fatal(err)
		}
		if names := f.listNames(t); !slices.Equal(names, []string{"Nobody", "Zoë"}) {
			t.Errorf("after deleting the best: %q", names)
		}
		if _, err := f.FindSolve(ctx, best); apperror.GetCode(err) != apperror.NotFound {
			t.Errorf("the deleted solve: got %v", err)
		}
	})
}

func TestModerationResolvesReports(t *testing.T) {
	runOnEngines(t, func(t *testing.T, f *fixture) {
		ctx := t.Context()
		robot, rude, fine := f.submitWarmup(t, "r", "Robot", time.Second), f.submitWarmup(t, "u", "Rude", 2*time.Second), f.submitWarmup(t, "", "Fine", 3*time.Second)
		f.submitWarmup(t, "r", "Robot", 4*time.Second)
		must(0, errors.Join(
			f.ReportSolve(ctx, "a", rude, leaderboard.ReasonName), f.ReportSolve(ctx, "a", rude, leaderboard.ReasonName), f.ReportSolve(ctx, "b", rude, leaderboard.ReasonName),
			f.ReportSolve(ctx, "a", robot, leaderboard.ReasonCheating), f.ReportSolve(ctx, "", fine, leaderboard.ReasonCheating)))
		expected := []leaderboard.ReportedSolve{
			{ID: rude, Level: puzzle.Warmup, Name: "Rude", Millis: 2000, NameReportCount: 2},
			{ID: robot, Level: puzzle.Warmup, Name: "Robot", Millis: 1000, CheatingReportCount: 1},
			{ID: fine, Level: puzzle.Warmup, Name: "Fine", Millis: 3000, CheatingReportCount: 1},
		}
		if actual := must(f.ListReportedSolves(ctx)); !slices.Equal(actual, expected) {
			t.Errorf("got %+v", actual)
		}
		must(0, errors.Join(f.removeSolve(ctx, robot, true), f.ResetName(ctx, rude), f.DismissReports(ctx, fine)))
		if remaining, names := must(f.ListReportedSolves(ctx)), f.listNames(t); len(remaining) > 0 || !slices.Equal(names, []string{must(f.FindSolve(ctx, rude)).GeneratedName, "Fine"}) {
			t.Errorf("left %+v and %q", remaining, names)
		}
	})
}

func TestCreatePuzzleDoesNotUseDatabase(t *testing.T) {
	f := newFixture(t, databasetest.NewSQLite(t))
	must(0, f.db.Close())
	if first, second := f.CreatePuzzle(puzzle.Classic, theme.Theme{}), f.CreatePuzzle(puzzle.Classic, theme.Theme{}); first.Facelets == second.Facelets {
		t.Errorf("dealt %s twice", first.Facelets)
	}
}
