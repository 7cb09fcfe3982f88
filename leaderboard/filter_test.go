package leaderboard_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"skillcube/game/puzzle"
	"skillcube/internal/apperror"
	"skillcube/internal/store/database/databasetest"
	"skillcube/leaderboard"
)

func TestSolverLengthSolveIsRankedOnlyIfSlow(t *testing.T) {
	f := newFixture(t, databasetest.NewSQLite(t))
	for name, c := range map[string]struct {
		level    puzzle.Level
		elapsed  time.Duration
		prefix   string
		accepted bool
	}{
		"script":                  {puzzle.Classic, 2600 * time.Millisecond, "", false},
		"just under the limit":    {puzzle.Classic, 3*time.Minute - time.Millisecond, "", false},
		"fewest-moves solver":     {puzzle.Classic, 3 * time.Minute, "", true},
		"padded with inverses":    {puzzle.Classic, 9 * time.Second, "R U F F' U' R' D D D D", false},
		"padded across rotations": {puzzle.Classic, 9 * time.Second, "R L R' L' R y F' y' Rw M R'", false},
		"speedcuber's length":     {puzzle.Classic, 4 * time.Second, "R U R' U' R U R' U'", true},
		"2x2":                     {puzzle.Pocket, time.Second, "", true},
	} {
		t.Run(name, func(t *testing.T) {
			s := f.solvePuzzle(c.level, c.elapsed)
			s.Moves = append(slices.Repeat(strings.Fields(c.prefix), 3), s.Moves...)
			_, err := f.SubmitSolve(t.Context(), "", s)
			if (err == nil) != c.accepted || err != nil && !strings.Contains(err.Error(), "as short as a computer's") {
				t.Errorf("got %v, expected accepted = %t", err, c.accepted)
			}
		})
	}
}

func TestFilterSelectsSolvesForListingAndRemoval(t *testing.T) {
	runOnEngines(t, func(t *testing.T, f *fixture) {
		best := f.submitWarmup(t, "ada", "Ада", time.Second) // arrives at 1 s
		f.submitWarmup(t, "", "Bot 1", 2*time.Second)        // 3 s
		f.submitWarmup(t, "b", "bot (2)", 2*time.Second)     // 5 s
		f.submitWarmup(t, "ada", "Ада", 5*time.Second)       // 10 s
		f.submitWarmup(t, "c", "Abbot", 6*time.Second)       // 16 s
		for name, c := range map[string]struct {
			filter   leaderboard.Filter
			expected string
		}{
			"everything":     {leaderboard.Filter{}, "Ада,Bot 1,bot (2),Ада,Abbot"},
			"name":           {leaderboard.Filter{Name: "аДА"}, "Ада,Ада"},
			"part of a name": {leaderboard.Filter{Name: "bot"}, ""},
			"wildcard":       {leaderboard.Filter{Name: "bot*"}, "Bot 1,bot (2)"},
			"arrival":        {leaderboard.Filter{Since: startTime.Add(3 * time.Second), Until: startTime.Add(10 * time.Second)}, "Bot 1,bot (2)"},
			"under":          {leaderboard.Filter{Under: 2 * time.Second}, "Ада"},
			"other level":    {leaderboard.Filter{Level: puzzle.Classic, Under: time.Hour}, ""},
			"whole player":   {leaderboard.Filter{IDs: []string{best}, WholePlayers: true}, "Ада,Ада"},
		} {
			t.Run(name, func(t *testing.T) {
				var names []string
				for _, solve := range must(f.ListSolves(t.Context(), c.filter)) {
					names = append(names, solve.Name)
				}
				if actual := strings.Join(names, ","); actual != c.expected {
					t.Errorf("got %q, expected %q", actual, c.expected)
				}
			})
		}
		removed := must(f.RemoveSolves(t.Context(), leaderboard.Filter{Under: 3 * time.Second}))
		total := must(f.GetStandings(t.Context(), puzzle.Warmup, leaderboard.Day, "")).Total
		if names := f.listNames(t); len(removed) != 3 || total != 2 || !slices.Equal(names, []string{"Ада", "Abbot"}) {
			t.Errorf("removed %d, and left %q with a total of %d", len(removed), names, total)
		}
	})
}

func TestResetNameDoesNotReturnForThatPlayer(t *testing.T) {
	runOnEngines(t, func(t *testing.T, f *fixture) {
		id := f.submitWarmup(t, "u", "Rude One", 5*time.Second)
		must(0, f.ResetName(t.Context(), id))
		f.submitWarmup(t, "u", "Rude One", time.Second)
		f.submitWarmup(t, "other", "Rude One", 2*time.Second)
		if names := f.listNames(t); !slices.Equal(names, []string{must(f.FindSolve(t.Context(), id)).GeneratedName, "Rude One"}) {
			t.Errorf("the board has %q", names)
		}
		if _, err := f.RenamePlayer(t.Context(), "u", "rude-one"); apperror.GetCode(err) != apperror.Invalid {
			t.Errorf("typing the name again: got %v", err)
		}
		must(f.RenamePlayer(t.Context(), "u", "Kind One"))
	})
}
