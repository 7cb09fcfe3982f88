package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"

	"skillcube/leaderboard/room"
)

const (
	drainTime    = 3 * time.Second // for late messages, which count too
	raceDuration = 10 * time.Second
)

var (
	roomCount    = flag.Int("rooms", 100, "full rooms that race at once")
	turnInterval = flag.Duration("turn-interval", 500*time.Millisecond, "the mean time between the turns of a player in a room")
)

// A racer is one simulated player. sentAt holds the Unix nanoseconds at which each turn count was reported.
type racer struct {
	token     string
	conn      *websocket.Conn
	sentAt    [1024]atomic.Int64
	latencies []time.Duration
}

// measureRooms measures the latency from each player's turn to its receipt by each player of the room. On PostgreSQL
// half of every room uses a second server.
func (b *benchmark) measureRooms(ctx context.Context) (string, error) {
	var servers []*process
	for range map[string]int{"sqlite": 1, "postgres": 2}[b.engine] {
		server, err := b.startServer(ctx)
		if err != nil {
			return "", err
		}
		defer server.kill()
		servers = append(servers, server)
	}
	rooms := map[string][]*racer{}
	for range *roomCount {
		id, racers, err := fillRoom(ctx, servers)
		if err != nil {
			return "", err
		}
		rooms[id] = racers
	}
	if err := runRaces(ctx, servers, rooms); err != nil {
		return "", err
	}
	var cpuTime time.Duration
	for _, server := range servers {
		server.kill()
		cpuTime += server.cmd.ProcessState.UserTime() + server.cmd.ProcessState.SystemTime()
	}
	return fmt.Sprintf("%s; %.1f s of server CPU", summarizeRace(rooms, len(servers)), cpuTime.Seconds()), nil
}

// runRaces connects each room's players to servers in turn, and runs all the races at once.
func runRaces(ctx context.Context, servers []*process, rooms map[string][]*racer) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var receivers, senders errgroup.Group
	for id, racers := range rooms {
		for i, r := range racers {
			url := servers[i%len(servers)].url + "/api/rooms/" + id + "/live"
			if r.conn, _, err = websocket.Dial(ctx, url, nil); err != nil { //nolint:bodyclose // Dial closes the body
				return err
			}
			receivers.Go(func() error { return r.receiveProgress(ctx, racers) })
		}
	}
	for id, racers := range rooms {
		if err := servers[0].requestJSON(ctx, "/api/rooms/"+id+"/rounds", racers[0].token, room.Start{}, new(room.Membership)); err != nil {
			return err
		}
	}
	start := time.Now().Add(room.Countdown + time.Second)
	for _, racers := range rooms {
		for _, r := range racers {
			senders.Go(func() error { return r.sendTurns(start) })
		}
	}
	err = senders.Wait()
	time.Sleep(drainTime)
	cancel()
	return errors.Join(err, receivers.Wait())
}

func summarizeRace(rooms map[string][]*racer, serverCount int) string {
	var latencies []time.Duration
	expectedCount := 0
	for _, racers := range rooms {
		for _, r := range racers {
			latencies = append(latencies, r.latencies...)
			for turn := 1; r.sentAt[turn].Load() != 0; turn++ {
				expectedCount += len(racers)
			}
		}
	}
	missingCount := expectedCount - len(latencies)
	latencies = append(latencies, slices.Repeat([]time.Duration{time.Hour}, missingCount)...)
	slices.Sort(latencies)
	return fmt.Sprintf("%d rooms of %d on %d server(s), a turn every %v each: %d deliveries, %d missing, p50 %d ms, p99 %d ms",
		*roomCount, room.MaxPlayers, serverCount, *turnInterval, expectedCount, missingCount,
		latencies[len(latencies)/2].Milliseconds(), latencies[len(latencies)*99/100].Milliseconds())
}

// fillRoom creates a full room. A racer's index is its number less 1.
func fillRoom(ctx context.Context, servers []*process) (id string, racers []*racer, err error) {
	for i := range room.MaxPlayers {
		r, server, path := &racer{token: fmt.Sprint(rand.Uint64())}, servers[i%len(servers)], "/api/rooms"
		if i > 0 {
			path += "/" + id + "/players"
		}
		var membership room.Membership
		if err := server.requestJSON(ctx, path, r.token, map[string]string{"level": "classic"}, &membership); err != nil {
			return "", nil, err
		}
		id, racers = membership.Room.ID, append(racers, r)
	}
	return id, racers, nil
}

func (r *racer) sendTurns(start time.Time) error {
	time.Sleep(time.Until(start) + rand.N(*turnInterval))
	for turns := 1; time.Since(start) < raceDuration && turns < len(r.sentAt)-1; turns++ {
		report, _ := json.Marshal(room.Report{Token: r.token, Round: 1, Turns: turns, Percent: turns % 100}) // cannot fail
		r.sentAt[turns].Store(time.Now().UnixNano())
		if err := r.conn.Write(context.Background(), websocket.MessageText, report); err != nil {
			return err
		}
		time.Sleep(*turnInterval/2 + rand.N(*turnInterval))
	}
	return nil
}

// receiveProgress records a latency for every turn, including those that a later one has replaced before delivery.
func (r *racer) receiveProgress(ctx context.Context, racers []*racer) error {
	context.AfterFunc(ctx, func() { _ = r.conn.CloseNow() })
	var (
		seenTurns [room.MaxPlayers]int
		message   bytes.Buffer
	)
	for {
		message.Reset()
		_, reader, err := r.conn.Reader(context.Background())
		if err == nil {
			_, err = message.ReadFrom(reader)
		}
		if err != nil {
			return ignoreAfter(ctx, err)
		}
		// Decoding 30,000 messages a second with encoding/json would take more CPU than the servers do.
		now := time.Now().UnixNano()
		_, players, _ := bytes.Cut(message.Bytes(), []byte(`"players":[[`))
		for player := range bytes.SplitSeq(players, []byte("],[")) {
			numberText, rest, found := bytes.Cut(player, []byte(","))
			turnsText, _, _ := bytes.Cut(rest, []byte(","))
			number, _ := strconv.Atoi(string(numberText))
			turns, _ := strconv.Atoi(string(turnsText))
			for ; found && seenTurns[number-1] < turns; seenTurns[number-1]++ {
				r.latencies = append(r.latencies, time.Duration(now-racers[number-1].sentAt[seenTurns[number-1]+1].Load()))
			}
		}
	}
}

// ignoreAfter returns err, or nil once ctx is done.
func ignoreAfter(ctx context.Context, err error) error {
	select {
	case <-ctx.Done():
		return nil
	default:
		return err
	}
}
