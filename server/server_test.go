package server

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"skillcube/leaderboard"
)

func TestRateLimitAllowsFortyPlayersPerAddress(t *testing.T) {
	s := startSQLiteServer(t)
	for pupil := range 40 {
		name := fmt.Sprint("Pupil ", pupil)
		for range 3 {
			s.submitWarmup(name, 5000)
			expectJSON[object](t, http.StatusOK, s.sendRequest("GET /api/boards/warmup", nil, buildAuthHeader(name)...))
		}
		expectJSON[object](t, http.StatusOK, s.sendRequest("PATCH /api/me", Naming{name}, buildAuthHeader(name)...))
	}
}

func TestRateLimitIgnoresUntrustedForwardedHeader(t *testing.T) {
	s := startSQLiteServer(t, func(s *Server) { s.limiter = newRateLimiter(1) })
	requestCount := 0
	waitUntil(t, "a request is rate-limited", func() bool {
		requestCount++
		actual := s.sendRequest("POST /api/puzzles", warmup, "X-Forwarded-For", fmt.Sprint("192.0.2.", requestCount%256))
		return actual.status == http.StatusTooManyRequests && actual.header.Get("Retry-After") != ""
	})
	if requestCount <= 20 || requestCount > 100 {
		t.Errorf("request %d was the first to be rate-limited", requestCount)
	}
	expectJSON[object](t, http.StatusOK, s.sendRequest("GET /healthz", nil))
}

func TestForwardedHeadersRequireTrustedProxy(t *testing.T) {
	s := &Server{Config: Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}}}
	for name, c := range map[string]struct{ peer, forwarded, client, scheme string }{
		"untrusted peer": {"192.0.2.1:9", "198.51.100.7", "192.0.2.1", "http"},
		"trusted proxy":  {"10.0.0.1:9", "198.51.100.7", "198.51.100.7", "https"},
		"proxy chain":    {"10.0.0.1:9", "203.0.113.5, 198.51.100.7:443, 10.0.0.2", "198.51.100.7", "https"},
		"malformed hop":  {"10.0.0.1:9", "203.0.113.5, unknown", "10.0.0.1", "https"},
		"IPv6 client":    {"[::ffff:10.0.0.1]:9", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::", "https"},
	} {
		t.Run(name, func(t *testing.T) {
			r := httptest.NewRequest(http.MethodGet, "/", nil)
			r.RemoteAddr, r.Header = c.peer, http.Header{"X-Forwarded-For": {c.forwarded}, "X-Forwarded-Proto": {"https"}}
			if visitor, origin := s.getClientAddress(r), s.getPublicOrigin(r); visitor.String() != c.client || origin != c.scheme+"://example.com" {
				t.Errorf("%+v: got %s and %s", c, visitor, origin)
			}
		})
	}
}

func TestLogAndDatabaseOmitAddressesAndTokens(t *testing.T) {
	log := must(os.Create(filepath.Join(t.TempDir(), "log")))
	defer log.Close()
	s := startSQLiteServer(t, func(s *Server) {
		s.Log = slog.New(slog.NewJSONHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	})
	id := expectJSON[leaderboard.Result](t, http.StatusOK, s.sendRequest("POST /api/solves", s.solvePuzzle(warmup, 1000, ""), buildAuthHeader("secret-token")...)).ID
	expectJSON[object](t, http.StatusOK, s.sendRequest("POST /api/solves/"+id+"/reports", `{"reason": "name"}`, buildAuthHeader("secret-token")...))
	conn, _ := s.dialBoard("")
	must(0, conn.CloseNow())
	s.stop()
	backup := filepath.Join(t.TempDir(), "copy.db")
	must(0, s.db.Backup(t.Context(), backup))
	logged := string(must(os.ReadFile(log.Name())))
	persisted := logged + string(must(os.ReadFile(backup)))
	if !strings.Contains(persisted, `"path":"/api/solves","status":200`) || strings.Contains(persisted, "127.0.0.1") || strings.Contains(persisted, "secret-token") {
		t.Errorf("the log is %s", logged)
	}
}

func TestShutdownDrainsRequestsAndClosesSockets(t *testing.T) {
	s := startSQLiteServer(t)
	socket, _ := s.dialBoard("")
	waitForLeader(t, socket, "")
	address := strings.TrimPrefix(s.url, "http://")
	conn := must(net.Dial("tcp", address))
	defer conn.Close()
	must(fmt.Fprintf(conn, "POST /api/puzzles HTTP/1.1\r\nHost: %s\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", address, len(warmup)))
	must(conn.Read(make([]byte, 100))) // the handler is now blocked reading the body

	go s.stop()
	waitUntil(t, "the listener is closed", func() bool {
		other, err := net.Dial("tcp", address)
		return err != nil || other.Close() != nil
	})
	must(io.WriteString(conn, warmup))
	if answer := must(io.ReadAll(conn)); !bytes.Contains(answer, []byte(`"ticket"`)) {
		t.Errorf("got %s", answer)
	}
	if _, _, err := socket.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusGoingAway {
		t.Errorf("the socket got %v", err)
	}
}
