package server

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"skillcube/game/cube"
	"skillcube/game/solver"
	"skillcube/internal/store/adverts"
	"skillcube/internal/store/database"
	"skillcube/internal/store/database/databasetest"
	"skillcube/internal/taxonomy/index"
	"skillcube/leaderboard"
	"skillcube/leaderboard/room"
	"skillcube/static"
)

func TestMain(m *testing.M) { databasetest.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// buildIndex returns an index of seven functions whose keywords all end with suffix.
func buildIndex(suffix string) *index.Index {
	ix := &index.Index{}
	for f := range 7 {
		set := index.Set{Kind: index.Function, ID: fmt.Sprint("f", f), Name: fmt.Sprint("Function ", f)}
		for w := range 12 {
			set.Terms = append(set.Terms, index.Term{Keyword: int32(len(ix.Keywords)), Weight: uint8(20 - w)})
			ix.Keywords = append(ix.Keywords, index.Keyword{Name: fmt.Sprintf("%c%c%s", 'a'+f, 'a'+w, suffix)})
		}
		ix.Functions = append(ix.Functions, set)
	}
	return ix
}

// A fakeClock holds the test time as milliseconds after a fixed noon.
type fakeClock struct{ atomic.Int64 }

func (c *fakeClock) now() time.Time {
	return time.Date(2026, time.March, 7, 12, 0, 0, 0, time.UTC).Add(time.Duration(c.Load()) * time.Millisecond)
}

// A testServer listens on loopback until the test ends.
type testServer struct {
	*Server
	t     *testing.T
	url   string
	db    *database.DB
	clock *fakeClock
	stop  func()
}

func startServer(t *testing.T, source string, c *fakeClock, options ...func(*Server)) *testServer {
	t.Helper()
	db := databasetest.Open(t, source)
	boards := must(leaderboard.Open(t.Context(), db, c.now))
	s := must(New(Config{SiteFiles: static.Files, Index: index.Builtin(), Boards: boards, Rooms: room.NewStore(db, c.now),
		Pool: adverts.New(db, index.Builtin(), c.now), Log: slog.New(slog.DiscardHandler), RateLimit: 100}))
	s.themes = newThemeCache(buildIndex("old"), s.Log)
	if strings.HasPrefix(source, "postgres://") {
		s.hub.pollInterval = time.Hour // so that only NOTIFY can propagate changes
	} else {
		s.hub.pollInterval = 50 * time.Millisecond
	}
	for _, option := range options {
		option(s)
	}
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- s.Serve(ctx, listener) }()
	stop := sync.OnceFunc(func() {
		http.DefaultClient.CloseIdleConnections()
		cancel()
		if err := <-served; err != nil {
			t.Error(err)
		}
		boards.Close()
	})
	t.Cleanup(stop)
	return &testServer{s, t, "http://" + listener.Addr().String(), db, c, stop}
}

func startSQLiteServer(t *testing.T, options ...func(*Server)) *testServer {
	t.Helper()
	return startServer(t, databasetest.NewSQLite(t), &fakeClock{}, options...)
}

// runWithTwoServers runs test on each engine, with two servers that share one database.
func runWithTwoServers(t *testing.T, test func(t *testing.T, a, b *testServer)) {
	databasetest.RunOnEngines(t, func(t *testing.T, source string) {
		c := &fakeClock{}
		test(t, startServer(t, source, c), startServer(t, source, c))
	})
}

type response struct {
	status int
	header http.Header
	body   []byte
}

// sendRequest sends a request such as "POST /api/solves". A string body is sent verbatim, and any other as JSON.
// headers alternates names and values.
func (s *testServer) sendRequest(line string, body any, headers ...string) response {
	method, path, _ := strings.Cut(line, " ")
	encoded := must(json.Marshal(body))
	if text, isText := body.(string); isText || body == nil {
		encoded = []byte(text)
	}
	request := must(http.NewRequest(method, s.url+path, bytes.NewReader(encoded)))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	actual, err := http.DefaultClient.Do(request)
	if err != nil {
		panic(err)
	}
	defer actual.Body.Close()
	return response{actual.StatusCode, actual.Header, must(io.ReadAll(actual.Body))}
}

// expectJSON decodes the body of r, and fails the test unless r has the given status.
func expectJSON[T any](t *testing.T, status int, r response) (value T) {
	t.Helper()
	if err := json.Unmarshal(r.body, &value); err != nil || r.status != status {
		t.Fatalf("got %d %s, expected %d", r.status, r.body, status)
	}
	return value
}

func buildAuthHeader(token string) []string { return []string{"Authorization", "Bearer " + token} }

// solvePuzzle creates a puzzle, advances the clock by millis and returns a valid submission.
func (s *testServer) solvePuzzle(deal string, millis int64, name string) leaderboard.Submission {
	s.t.Helper()
	dealt := expectJSON[leaderboard.Deal](s.t, http.StatusOK, s.sendRequest("POST /api/puzzles", deal))
	s.clock.Add(millis)
	return leaderboard.Submission{Ticket: dealt.Ticket, Moves: cube.FormatMoves(solver.SolveFast(must(cube.Parse(dealt.Facelets)))), Name: name}
}

const warmup = `{"level": "warmup"}`

func (s *testServer) submitWarmup(name string, millis int64) leaderboard.Result {
	s.t.Helper()
	return expectJSON[leaderboard.Result](s.t, http.StatusOK, s.sendRequest("POST /api/solves", s.solvePuzzle(warmup, millis, name), buildAuthHeader(name)...))
}

func waitUntil(t *testing.T, description string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !condition(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("timed out waiting until", description)
		}
	}
}
