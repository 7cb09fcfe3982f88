package main

import (
	"context"
	"crypto/rand"
	"fmt"
	mathrand "math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"skillcube/internal/store/database"
	"skillcube/leaderboard"
)

const killCount = 20

// measureCrashRecovery sends SIGKILL to the server under load. Like the page, each client retries a solve until it is
// acknowledged, and never afterwards.
func (b *benchmark) measureCrashRecovery(ctx context.Context) (string, error) {
	var before int
	if err := b.db.Read(ctx, func(tx *database.Tx) error { return tx.Get(`SELECT MAX(seq) FROM solves`, nil, &before) }); err != nil {
		return "", err
	}
	solves := b.generator.generateSolves(40_000)
	first, err := b.startServer(ctx)
	if err != nil {
		return "", err
	}
	var (
		server                 atomic.Pointer[process]
		ackCount, retriedCount atomic.Int64
		finished               atomic.Bool
		acknowledged           sync.Map
		group                  errgroup.Group
	)
	server.Store(first)
	defer func() { server.Load().kill() }()
	group.Go(func() error {
		defer finished.Store(true)
		_, err := generateLoad(solves, finished.Load, func(s preparedSolve) error {
			token, start := rand.Text(), time.Now()
			for attempts := 0; ; attempts++ {
				var result leaderboard.Result
				if err := server.Load().requestJSON(ctx, "/api/solves", token, s.Submission, &result); err == nil {
					acknowledged.Store(result.ID, result.Millis)
					ackCount.Add(1)
					retriedCount.Add(int64(min(attempts, 1)))
					return nil
				} else if time.Since(start) > time.Minute {
					return err
				}
				time.Sleep(50 * time.Millisecond)
			}
		})
		return err
	})
	group.Go(func() error {
		defer finished.Store(true)
		for range killCount {
			for targetCount := ackCount.Load() + 200; ackCount.Load() < targetCount; time.Sleep(mathrand.N(20 * time.Millisecond)) {
				if finished.Load() {
					return fmt.Errorf("the load ended before %d kills", killCount)
				}
			}
			server.Load().kill()
			next, err := b.startServer(ctx)
			if err != nil {
				return err
			}
			server.Store(next)
		}
		return nil
	})
	if err := group.Wait(); err != nil {
		return "", err
	}
	if err := b.verifyStoredSolves(ctx, before, &acknowledged, int(ackCount.Load())); err != nil {
		return "", err
	}
	return fmt.Sprintf("killed %d times: of %d acknowledged solves, %d of them sent again, none lost and none doubled", killCount, ackCount.Load(), retriedCount.Load()), nil
}

// verifyStoredSolves checks that the rows after seq are exactly the acknowledged solves, and that the tallies table
// matches the rows.
func (b *benchmark) verifyStoredSolves(ctx context.Context, seq int, acknowledged *sync.Map, ackCount int) error {
	return b.db.Read(ctx, func(tx *database.Tx) error {
		rows, err := database.Select(tx, `SELECT id, millis FROM solves WHERE seq > $1`, database.Args{seq},
			func(r *leaderboard.Result) []any { return []any{&r.ID, &r.Millis} })
		if err != nil {
			return err
		}
		for _, row := range rows {
			if !acknowledged.CompareAndDelete(row.ID, row.Millis) {
				return fmt.Errorf("solve %s is stored twice, or not as it was acknowledged", row.ID)
			}
		}
		var entries, histogramTotal int
		err = tx.Get(`SELECT COUNT(*), (SELECT SUM(entries) FROM tallies WHERE board = 'warmup 3 0' AND shift = 15)
			FROM solves WHERE level = 'warmup' AND best >= 3`, nil, &entries, &histogramTotal)
		if err == nil && (len(rows) != ackCount || entries != histogramTotal) {
			err = fmt.Errorf("%d solves were acknowledged and %d stored; the board has %d entries and counts %d", ackCount, len(rows), entries, histogramTotal)
		}
		return err
	})
}
