package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"skillcube/game/cube"
	"skillcube/game/puzzle"
	"skillcube/game/solver"
	"skillcube/game/theme"
	"skillcube/internal/store/database"
	"skillcube/leaderboard"
)

// paddingMoves is an identity sequence that gives a solve a realistic move count.
var paddingMoves = slices.Repeat([]string{"R", "U", "R'", "U'"}, 6)

// probeCount is the number of stored players with known tokens, spaced evenly down to the last rank.
const probeCount = 100

func getProbe(n int) (token string, rank int) {
	return fmt.Sprint("probe", n), *storedCount * n / probeCount
}

func currentDayNumber() int64 { return time.Now().Unix() / 86400 }

// populateDatabase inserts the stored solves directly, in the order of every index, for speed. Times range from 2 s to
// one minute, and up to 22 hours for the slowest 1%. Player hashes are distributed over the same alphabet as real
// ones.
func (b *benchmark) populateDatabase(ctx context.Context) error {
	day := currentDayNumber()
	week := day - (day+3)%7
	values := strings.NewReplacer("{n}", fmt.Sprint(*storedCount), "{day}", fmt.Sprint(day), "{week}", fmt.Sprint(week),
		"{letters}", "'-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz'",
		"{facelets}", cube.New(3).String(), "{moves}", strings.Repeat("R2 U2 ", 12))
	script := []string{`
		WITH RECURSIVE counter(i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM counter WHERE i < {n})
		INSERT INTO solves (seq, id, level, millis, finished, day, week, best, first_rank, player, name, facelets, moves, theme)
		SELECT i, CAST(1000000000000000 + i AS TEXT), 'warmup',
			2000 + i * 58000 / {n} + CASE WHEN i * 100 > {n} * 99 THEN (i * 100 - {n} * 99) * 80000000 / {n} ELSE 0 END,
			0, {day}, {week}, 3, i,
			substr({letters}, CAST((i - 1) * 64 / {n} + 1 AS INT), 1) || substr({letters}, CAST((i - 1) * 4096 / {n} % 64 + 1 AS INT), 1) || (100000000000000000 + i),
			'Plucky Otter', '{facelets}', '{moves}', ''
		FROM counter`,
		`INSERT INTO tallies SELECT 'warmup 3 0', 3, millis >> 3, COUNT(*) FROM solves GROUP BY 3`,
		`INSERT INTO tallies SELECT board, 9, bucket >> 6, SUM(entries) FROM tallies WHERE shift = 3 GROUP BY 1, 3`,
		`INSERT INTO tallies SELECT board, 15, bucket >> 6, SUM(entries) FROM tallies WHERE shift = 9 GROUP BY 1, 3`,
		`INSERT INTO tallies SELECT 'warmup 2 {week}', shift, bucket, entries FROM tallies WHERE board = 'warmup 3 0'`,
		`INSERT INTO tallies SELECT 'warmup 1 {day}', shift, bucket, entries FROM tallies WHERE board = 'warmup 3 0'`,
		`CREATE TABLE baseline AS SELECT millis, id FROM solves`,
		`CREATE INDEX baseline_millis ON baseline (millis)`,
	}
	for n := 1; n <= probeCount; n++ {
		token, rank := getProbe(n)
		script = append(script, fmt.Sprintf(`UPDATE solves SET player = '%s' WHERE seq = %d`, leaderboard.PlayerFromToken(token), rank))
	}
	if b.engine == "postgres" {
		// Autovacuum would have analyzed a production table long before it reached this size.
		script = append(script, `COMMIT`, `VACUUM ANALYZE`, `CHECKPOINT`, `BEGIN`)
	}
	return b.db.Write(ctx, func(tx *database.Tx) error {
		for _, statement := range script {
			if err := tx.Exec(values.Replace(statement)); err != nil {
				return fmt.Errorf("%.60s: %w", statement, err)
			}
		}
		return nil
	})
}

// A solveGenerator shares the server's signing key and backdates tickets, so that no measurement waits for the minimum
// solve time.
type solveGenerator struct {
	boards   *leaderboard.Boards
	theme    theme.Theme
	backdate time.Duration
}

func newSolveGenerator(ctx context.Context, db *database.DB) (d *solveGenerator, err error) {
	d = &solveGenerator{}
	for i := range d.theme.Faces {
		d.theme.Faces[i] = theme.Face{Kind: "function", ID: "finance", Name: "Finance", Words: slices.Repeat([]string{"forecasting"}, theme.WordsPerFace)}
	}
	d.boards, err = leaderboard.Open(ctx, db, func() time.Time { return time.Now().Add(-d.backdate) })
	return d, err
}

// A preparedSolve is a valid submission with its initial cube state.
type preparedSolve struct {
	leaderboard.Submission
	initial cube.Cube
}

func (d *solveGenerator) generateSolve(backdate time.Duration) preparedSolve {
	d.backdate = backdate
	deal := d.boards.CreatePuzzle(puzzle.Warmup, d.theme)
	initial, _ := cube.Parse(deal.Facelets) // CreatePuzzle returns valid facelets
	return preparedSolve{leaderboard.Submission{Ticket: deal.Ticket, Moves: slices.Concat(paddingMoves, cube.FormatMoves(solver.Solve(initial)))}, initial}
}

// generateSolves returns count named solves whose times are within the range of the stored ones.
func (d *solveGenerator) generateSolves(count int) []preparedSolve {
	solves := make([]preparedSolve, count)
	for i := range solves {
		solves[i] = d.generateSolve(2*time.Second + rand.N(45*time.Second))
		solves[i].Name = fmt.Sprint("Player ", i)
	}
	return solves
}
