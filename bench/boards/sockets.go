package main

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"

	"skillcube/leaderboard"
)

const subscriberCount = 5000

// measureBroadcast measures the latency from submitting a new best solve to its receipt by the last subscriber. On
// PostgreSQL the solve and the sockets use different servers.
func (b *benchmark) measureBroadcast(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	socketServer, err := b.startServer(ctx)
	if err != nil {
		return "", err
	}
	defer socketServer.kill()
	submitServer := socketServer
	if b.engine == "postgres" {
		if submitServer, err = b.startServer(ctx); err != nil {
			return "", err
		}
		defer submitServer.kill()
	}
	conns := make([]*websocket.Conn, subscriberCount)
	for i := range conns {
		if conns[i], _, err = websocket.Dial(ctx, socketServer.url+"/api/boards/warmup/live", nil); err != nil { //nolint:bodyclose // Dial closes the body
			return "", err
		}
		defer func() { _ = conns[i].CloseNow() }()
	}
	var slowest time.Duration
	for round := range 5 {
		name := fmt.Sprint("Leader ", round)
		var seen errgroup.Group
		for _, conn := range conns {
			seen.Go(func() error { return waitForMessage(ctx, conn, `"rank":1,"name":"`+name) })
		}
		leader := b.generator.generateSolve(1900*time.Millisecond - time.Duration(round)*250*time.Millisecond)
		leader.Name = name
		start := time.Now()
		var result leaderboard.Result
		if err := submitServer.requestJSON(ctx, "/api/solves", name, leader.Submission, &result); err != nil {
			return "", err
		}
		if result.Rank != 1 {
			return "", fmt.Errorf("the machine is too busy: a leader's solve arrived late, at rank %d", result.Rank)
		}
		if err := seen.Wait(); err != nil {
			return "", err
		}
		slowest = max(slowest, time.Since(start))
	}
	megabytes, err := socketServer.readRSSMegabytes()
	return fmt.Sprintf("all %d saw each of 5 leaders in a row within %d ms; the server holds %.0f MB", subscriberCount, slowest.Milliseconds(), megabytes), err
}

func waitForMessage(ctx context.Context, conn *websocket.Conn, text string) error {
	for {
		_, message, err := conn.Read(ctx)
		if err != nil || bytes.Contains(message, []byte(text)) {
			return err
		}
	}
}
