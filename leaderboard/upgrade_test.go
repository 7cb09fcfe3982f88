package leaderboard_test

import (
	"database/sql"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"skillcube/game/cube"
	"skillcube/game/puzzle"
	"skillcube/internal/store/database/databasetest"
	"skillcube/leaderboard"
)

func TestVersion1DatabaseAndTicketRemainCompatible(t *testing.T) {
	databasetest.RunOnEngines(t, func(t *testing.T, source string) {
		driver, dump := "sqlite", "testdata/v1/sqlite.sql"
		if strings.HasPrefix(source, "postgres://") {
			driver, dump = "pgx", "testdata/v1/postgres.sql"
		}
		old := must(sql.Open(driver, source))
		_, err := old.Exec(string(must(os.ReadFile(dump))))
		must(0, errors.Join(err, old.Close()))

		f, ctx := newFixture(t, source), t.Context()
		f.now = startTime.Add(90 * time.Second) // six seconds after the ticket was issued
		newcomer := leaderboard.Submission{Name: "New"}
		must(0, json.Unmarshal(must(os.ReadFile("testdata/v1/ticket.json")), &newcomer))
		if result := must(f.SubmitSolve(ctx, "", newcomer)); result.Millis != 6000 || result.Rank != 2 {
			t.Errorf("the old ticket: %+v", result)
		}

		zoe := leaderboard.PlayerFromToken("ada's token")
		me := must(f.GetStandings(ctx, puzzle.Warmup, leaderboard.Week, zoe)).Me
		solve := must(f.FindSolve(ctx, me.ID))
		if _, err := puzzle.Verify(must(cube.Parse(solve.Facelets)), solve.Moves); err != nil || solve.Millis != 4000 || solve.Theme.Faces[0].Words[0] != "audit" {
			t.Errorf("the old solve: %+v, %v", solve, err)
		}
		must(0, f.DeleteSolve(ctx, zoe, me.ID))
		if names, reports := f.listNames(t), must(f.ListReportedSolves(ctx)); !slices.Equal(names, []string{"New", "Zoë", "李小龙"}) || len(reports) != 1 {
			t.Errorf("got %q and %+v", names, reports)
		}
	})
}
