package main

import (
	"context"
	"crypto/rand"
	"fmt"
	mathrand "math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"skillcube/game/puzzle"
	"skillcube/internal/store/database"
	"skillcube/leaderboard"
)

// generateLoad sends each solve once from clientCount goroutines, until all are sent or shouldStop returns true.
func generateLoad(solves []preparedSolve, shouldStop func() bool, send func(preparedSolve) error) (sent int, err error) {
	var (
		next, done atomic.Int64
		group      errgroup.Group
	)
	for range clientCount {
		group.Go(func() error {
			for i := next.Add(1) - 1; int(i) < len(solves) && !shouldStop(); i = next.Add(1) - 1 {
				if err := send(solves[i]); err != nil {
					return err
				}
				done.Add(1)
			}
			return nil
		})
	}
	err = group.Wait()
	return int(done.Load()), err
}

func measureThroughput(solves []preparedSolve, limit time.Duration, send func(preparedSolve) error) (float64, error) {
	start := time.Now()
	sent, err := generateLoad(solves, func() bool { return time.Since(start) > limit }, send)
	return float64(sent) / time.Since(start).Seconds(), err
}

// measureSubmissions measures the throughput of solves by new players, each of which enters all three boards.
func (b *benchmark) measureSubmissions(ctx context.Context) (string, error) {
	server, err := b.startServer(ctx)
	if err != nil {
		return "", err
	}
	solves := b.generator.generateSolves(30_000)
	throughput, err := measureThroughput(solves, 10*time.Second, func(s preparedSolve) error {
		return server.requestJSON(ctx, "/api/solves", rand.Text(), s.Submission, &leaderboard.Result{})
	})
	server.kill()
	if err != nil {
		return "", err
	}
	// The baseline omits HTTP, tickets and names, and maintains a single two-column table.
	baseline, err := measureThroughput(solves, 2*time.Second, func(s preparedSolve) error {
		if _, err := puzzle.Verify(s.initial, s.Moves); err != nil {
			return err
		}
		millis := 2000 + mathrand.N(58_000)
		return b.db.Write(ctx, func(tx *database.Tx) error {
			if err := tx.Exec(`INSERT INTO baseline (millis, id) VALUES ($1, $2)`, millis, rand.Text()); err != nil {
				return err
			}
			return tx.Get(`SELECT COUNT(*) FROM baseline WHERE millis < $1`, database.Args{millis}, new(int))
		})
	})
	cpu := server.cmd.ProcessState.UserTime() + server.cmd.ProcessState.SystemTime()
	return fmt.Sprintf("%.0f a second, with %.1f s of the server's CPU: %.0f times one transaction a solve with rank by COUNT(*), at %.0f a second",
		throughput, cpu.Seconds(), throughput/baseline, baseline), err
}

// measureRankQueries measures the latency of sequential requests for the top ten and the player's own rank.
func (b *benchmark) measureRankQueries(ctx context.Context) (string, error) {
	server, err := b.startServer(ctx)
	if err != nil {
		return "", err
	}
	defer server.kill()
	var anywhere, last []time.Duration
	for i := range 4000 {
		n, times := probeCount, &last
		if i%2 == 0 {
			n, times = 1+i/2%probeCount, &anywhere
		}
		token, minRank := getProbe(n)
		var standings leaderboard.Standings
		start := time.Now()
		if err := server.requestJSON(ctx, "/api/boards/warmup?period="+[]string{"day", "week", "all"}[i%3], token, nil, &standings); err != nil {
			return "", err
		}
		*times = append(*times, time.Since(start))
		if me := standings.Me; me == nil || me.Rank < minRank || n == probeCount && me.Rank != standings.Total {
			return "", fmt.Errorf("%s has the wrong rank: %+v of %d", token, me, standings.Total)
		}
	}
	return fmt.Sprintf("any place: %s; last place: %s", formatPercentiles(anywhere), formatPercentiles(last)), nil
}

func formatPercentiles(times []time.Duration) string {
	slices.Sort(times)
	return fmt.Sprintf("median %.1f ms, 99th percentile %.1f ms", times[len(times)/2].Seconds()*1000, times[len(times)*99/100].Seconds()*1000)
}
