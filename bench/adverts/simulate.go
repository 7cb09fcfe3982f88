package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"skillcube/internal/crawler"
)

const (
	day              = 24 * time.Hour
	simulationLength = 90 * day
	sourceCount      = 200
)

// simulateCrawling compares the adaptive schedule with round-robin, on the same boards and with the same fetch count.
func simulateCrawling() {
	for _, spread := range []float64{0, 1, 1.5} {
		boards := generateBoards(spread)
		var adaptive, roundRobin crawlStats
		for _, board := range boards {
			estimate := crawler.NewYieldEstimate()
			adaptive.simulateBoard(board, estimate.ComputeInterval(), func(interval time.Duration, found int) time.Duration {
				estimate = estimate.AddObservation(interval, found)
				return estimate.ComputeInterval()
			})
		}
		period := simulationLength * sourceCount / time.Duration(adaptive.fetchCount)
		for _, board := range boards {
			roundRobin.simulateBoard(board, period, func(time.Duration, int) time.Duration { return period })
		}
		fmt.Printf("crawling, yields spread by e^±%.1f: mean delay %.1f h adaptive, %.1f h round-robin (%d and %d fetches)\n",
			spread, adaptive.delayHours/adaptive.found, roundRobin.delayHours/roundRobin.found, adaptive.fetchCount, roundRobin.fetchCount)
	}
}

// generateBoards returns the publication times of each board's adverts. Rates are log-normal with a median of one per
// day, and a third of the boards change rate halfway through.
func generateBoards(spread float64) (boards [sourceCount][]time.Duration) {
	r := rand.New(rand.NewPCG(2027, 9))
	for i := range boards {
		perDay := math.Exp(spread * r.NormFloat64())
		for _, from := range []time.Duration{0, simulationLength / 2} {
			next := func() time.Duration { return time.Duration(r.ExpFloat64() / perDay * float64(day)) }
			for at := from + next(); at < from+simulationLength/2; at += next() {
				boards[i] = append(boards[i], at)
			}
			if i%3 == 0 {
				perDay = math.Exp(spread * r.NormFloat64())
			}
		}
	}
	return boards
}

type crawlStats struct {
	fetchCount        int
	found, delayHours float64
}

func (o *crawlStats) simulateBoard(board []time.Duration, interval time.Duration, next func(interval time.Duration, found int) time.Duration) {
	for now := interval; now < simulationLength || len(board) > 0; now += interval {
		found := 0
		for ; found < len(board) && board[found] <= now; found++ {
			o.found, o.delayHours = o.found+1, o.delayHours+(now-board[found]).Hours()
		}
		if now < simulationLength {
			o.fetchCount++
		}
		board, interval = board[found:], next(interval, found)
	}
}
