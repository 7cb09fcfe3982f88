package server

import (
	"context"
	"encoding/json"
	"net/http"
	"testing"
	"time"

	"github.com/coder/websocket"

	"skillcube/leaderboard"
)

// dialBoard opens a WebSocket on the warm-up board. It returns the connection, or nil if rejected, and the HTTP
// status.
func (s *testServer) dialBoard(origin string) (*websocket.Conn, int) {
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}}
	conn, response, err := websocket.Dial(s.t.Context(), s.url+"/api/boards/warmup/live", options) //nolint:bodyclose // Dial closes the body
	if response == nil {
		s.t.Fatal(err)
	}
	if conn != nil {
		s.t.Cleanup(func() { _ = conn.CloseNow() })
	}
	return conn, response.StatusCode
}

// waitForLeader reads messages until name is ranked first or, if name is "", the board is empty.
func waitForLeader(t *testing.T, conn *websocket.Conn, name string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	for {
		var board leaderboard.Standings
		_, message, err := conn.Read(ctx)
		if err != nil {
			t.Fatalf("waiting for %q: %v", name, err)
		}
		must(0, json.Unmarshal(message, &board))
		if append(board.Entries, leaderboard.Entry{})[0].Name == name {
			return
		}
	}
}

func (s *testServer) countSubscribers() int {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	return s.hub.subscriberCount
}

func TestSocketReceivesChangesFromOtherServer(t *testing.T) {
	runWithTwoServers(t, func(t *testing.T, a, b *testServer) {
		conn, _ := a.dialBoard(a.url)
		waitForLeader(t, conn, "")
		b.submitWarmup("Ada", 1000)
		waitForLeader(t, conn, "Ada")
		b.sendRequest("PATCH /api/me", Naming{"Zoë"}, buildAuthHeader("Ada")...)
		waitForLeader(t, conn, "Zoë")
		b.sendRequest("DELETE /api/me", nil, buildAuthHeader("Ada")...)
		waitForLeader(t, conn, "")
	})
}

func TestDailyBoardResetsAtMidnight(t *testing.T) {
	s := startSQLiteServer(t)
	s.submitWarmup("Ada", 1000)
	conn, _ := s.dialBoard("")
	waitForLeader(t, conn, "Ada")
	s.clock.Add((12 * time.Hour).Milliseconds())
	waitForLeader(t, conn, "")
}

func TestStalledSocketDoesNotBlockOthers(t *testing.T) {
	s := startSQLiteServer(t, func(s *Server) { s.hub.pingInterval, s.hub.writeTimeout = time.Millisecond, time.Hour })
	s.dialBoard("") // this client never reads, so the server blocks on it
	conn, _ := s.dialBoard("")
	for i, name := range []string{"Ada", "Bo", "Cy"} {
		s.submitWarmup(name, int64(5000-1000*i))
		waitForLeader(t, conn, name)
	}
}

func TestStalledSocketIsClosed(t *testing.T) {
	s := startSQLiteServer(t, func(s *Server) { s.hub.pingInterval, s.hub.writeTimeout = time.Millisecond, 10*time.Millisecond })
	if _, status := s.dialBoard(""); status != http.StatusSwitchingProtocols {
		t.Fatal(status)
	}
	waitUntil(t, "the socket is closed", func() bool { return s.countSubscribers() == 0 })
}

func TestCrossOriginRequestsAreRejected(t *testing.T) {
	s := startSQLiteServer(t)
	if _, status := s.dialBoard("https://elsewhere.example"); status != http.StatusForbidden {
		t.Errorf("a socket got %d", status)
	}
	expectJSON[Failure](t, http.StatusForbidden, s.sendRequest("POST /api/puzzles", warmup, "Origin", "https://elsewhere.example"))
	expectJSON[object](t, http.StatusOK, s.sendRequest("POST /api/puzzles", warmup, "Origin", s.url))
	waitUntil(t, "the subscription is released", func() bool { return s.countSubscribers() == 0 })
}

func TestSocketCountIsLimitedPerAddress(t *testing.T) {
	s := startSQLiteServer(t)
	s.limiter.addSockets(parseAddress("127.0.0.1"), 1999)
	conn, _ := s.dialBoard("")
	if _, status := s.dialBoard(""); conn == nil || status != http.StatusTooManyRequests {
		t.Fatalf("the 2,001st got %d", status)
	}
	must(0, conn.CloseNow())
	waitUntil(t, "a new socket is accepted", func() bool { conn, _ := s.dialBoard(""); return conn != nil })
}
