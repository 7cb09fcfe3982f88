package leaderboard_test

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"skillcube/game/puzzle"
	"skillcube/internal/store/database"
	"skillcube/internal/testutil/property"
	"skillcube/leaderboard"
)

// A record is a solve in the reference model, which stores them in arrival order.
type record struct {
	id       string
	player   leaderboard.Player
	level    puzzle.Level
	millis   int64
	finished time.Time
}

// rankAll is the reference implementation: it ranks a board by sorting all records.
func rankAll(records []record, level puzzle.Level, period leaderboard.Period, now time.Time) (board []record) {
	span := func(t time.Time) string {
		year, week := t.ISOWeek()
		return map[leaderboard.Period]string{leaderboard.Day: t.Format(time.DateOnly), leaderboard.Week: fmt.Sprint(year, week)}[period]
	}
	seen := map[leaderboard.Player]bool{}
	for _, r := range slices.SortedStableFunc(slices.Values(records), func(a, b record) int { return cmp.Compare(a.millis, b.millis) }) {
		if r.level == level && span(r.finished) == span(now) && !seen[r.player] {
			board, seen[r.player] = append(board, r), r.player != ""
		}
	}
	return board
}

func findPlayerIndex(board []record, player leaderboard.Player) int {
	return slices.IndexFunc(board, func(r record) bool { return r.player == player })
}

func formatRecords(board []record, from, to int) (lines []string) {
	for i := max(from, 0); i < min(to, len(board)); i++ {
		lines = append(lines, fmt.Sprint(i+1, " ", board[i].id, " ", board[i].millis))
	}
	return lines
}

func formatEntries(entries []leaderboard.Entry) (lines []string) {
	for _, e := range entries {
		lines = append(lines, fmt.Sprint(e.Rank, " ", e.ID, " ", e.Millis))
	}
	return lines
}

func TestStandingsMatchReferenceModel(t *testing.T) {
	must(0, flag.Set("rapid.checks", "12"))
	var (
		players = rapid.SampledFrom([]leaderboard.Player{"", "a", "b", "c", "d"})
		levels  = rapid.SampledFrom([]puzzle.Level{puzzle.Warmup, puzzle.Warmup, puzzle.Warmup, puzzle.Pocket})
		periods = []leaderboard.Period{leaderboard.Day, leaderboard.Week, leaderboard.AllTime}
		// The ranges produce ties and straddle the bucket boundaries of each width.
		millis = rapid.OneOf(rapid.Int64Range(1016, 1032), rapid.Int64Range(32766, 32770), rapid.Int64Range(500, 200_000))
	)
	runOnEngines(t, func(t *testing.T, f *fixture) {
		property.Check(t, func(t *rapid.T) {
			ctx := t.Context()
			must(0, f.db.Write(ctx, func(tx *database.Tx) error { return tx.Exec(`DELETE FROM solves; DELETE FROM tallies`) }))
			f.now = startTime
			var records []record
			for range 50 {
				player, level := players.Draw(t, "player"), levels.Draw(t, "level")
				switch step := rapid.IntRange(0, 19).Draw(t, "step"); {
				case step == 9 || step == 10:
					f.now = f.now.Add(13 * time.Hour)
				case step > 16 && len(records) > 0:
					i := rapid.IntRange(0, len(records)-1).Draw(t, "removed")
					must(0, f.removeSolve(ctx, records[i].id, false))
					records = slices.Delete(records, i, i+1)
				case step == 11 && player != "":
					must(0, f.DeletePlayer(ctx, player))
					records = slices.DeleteFunc(records, func(r record) bool { return r.player == player })
				default:
					elapsed := millis.Draw(t, "millis")
					result := must(f.SubmitSolve(ctx, player, f.solvePuzzle(level, time.Duration(elapsed)*time.Millisecond)))
					records = append(records, record{result.ID, player, level, elapsed, f.now})
					expected := 1 + slices.IndexFunc(rankAll(records, level, leaderboard.Day, f.now), func(r record) bool {
						return r.id == result.ID || player != "" && r.player == player
					})
					if result.Rank != expected {
						t.Fatalf("assigned rank %d, expected %d", result.Rank, expected)
					}
				}
				period := rapid.SampledFrom(periods).Draw(t, "period")
				actual, board := must(f.GetStandings(ctx, level, period, player)), rankAll(records, level, period, f.now)
				var around []string
				if playerIndex := findPlayerIndex(board, player); playerIndex >= 0 && player != "" {
					around = formatRecords(board, playerIndex-2, playerIndex+3)
				}
				if actual.Total != len(board) || !slices.Equal(formatEntries(actual.Entries), formatRecords(board, 0, 10)) || !slices.Equal(formatEntries(actual.Around), around) {
					t.Fatalf("%s: got %+v, expected %+v", period, actual, board)
				}
			}
		})
	})
}

func TestBatchedSolvesAreRankedInArrivalOrder(t *testing.T) {
	runOnEngines(t, func(t *testing.T, f *fixture) {
		submissions := make([]leaderboard.Submission, 150)
		for i := range submissions {
			submissions[i] = f.solvePuzzle(puzzle.Warmup, time.Duration(i%4*i)*time.Millisecond)
		}
		f.now = f.now.Add(20 * time.Second)
		var senders sync.WaitGroup
		for i, s := range submissions {
			senders.Go(func() { must(f.SubmitSolve(t.Context(), leaderboard.Player(fmt.Sprint(i%50)), s)) })
		}
		senders.Wait()

		var records []record
		must(0, f.db.Read(t.Context(), func(tx *database.Tx) error {
			type row struct {
				record
				rank int
			}
			rows, err := database.Select(tx, `SELECT id, player, level, millis, first_rank FROM solves ORDER BY seq`, nil,
				func(r *row) []any { return []any{&r.id, &r.player, &r.level, &r.millis, &r.rank} })
			for _, r := range rows {
				records = append(records, r.record)
				if expected := 1 + findPlayerIndex(rankAll(records, puzzle.Warmup, leaderboard.AllTime, f.now), r.player); r.rank != expected {
					t.Errorf("solve %d was assigned rank %d, expected %d", len(records), r.rank, expected)
				}
			}
			return err
		}))
		if total := must(f.GetStandings(t.Context(), puzzle.Warmup, leaderboard.Day, "")).Total; len(records) != 150 || total != 50 {
			t.Errorf("%d solves and %d entries", len(records), total)
		}
	})
}
