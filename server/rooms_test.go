package server

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"skillcube/game/cube"
	"skillcube/game/solver"
	"skillcube/internal/store/database"
	"skillcube/leaderboard/room"
)

// callRoom sends a request such as "POST /players" under a room's path, and expects status.
func (s *testServer) callRoom(status int, token, id, line string, body any) room.Membership {
	s.t.Helper()
	method, path, _ := strings.Cut(line, " ")
	return expectJSON[room.Membership](s.t, status, s.sendRequest(method+" /api/rooms/"+id+path, body, buildAuthHeader(token)...))
}

// createRoom returns a warm-up room whose host is Ada, with the guests joined. Each name is also that player's token.
func (s *testServer) createRoom(guests ...string) (id string) {
	created := s.sendRequest("POST /api/rooms", object{"level": "warmup", "name": "Ada"}, buildAuthHeader("Ada")...)
	id = expectJSON[room.Membership](s.t, http.StatusOK, created).Room.ID
	for _, guest := range guests {
		s.callRoom(http.StatusOK, guest, id, "POST /players", Naming{guest})
	}
	return id
}

func (s *testServer) dialRoom(id string) *websocket.Conn {
	conn, _, err := websocket.Dial(s.t.Context(), s.url+"/api/rooms/"+id+"/live", nil) //nolint:bodyclose // Dial closes the body
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = conn.CloseNow() })
	return conn
}

func waitForUpdate(t *testing.T, conn *websocket.Conn, matches func(room.Update) bool) room.Update {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	for {
		var update room.Update
		if err := wsjson.Read(ctx, conn, &update); err != nil {
			t.Fatal(err)
		}
		if matches(update) {
			return update
		}
	}
}

func waitForRoom(t *testing.T, conn *websocket.Conn, matches func(*room.Room) bool) *room.Room {
	t.Helper()
	return waitForUpdate(t, conn, func(u room.Update) bool { return u.Room != nil && matches(u.Room) }).Room
}

func solveRound(r room.Room) room.Solve {
	return room.Solve{Round: r.Round, Moves: cube.FormatMoves(solver.SolveFast(must(cube.Parse(r.Facelets))))}
}

func TestRaceRunsAcrossServersThroughRematch(t *testing.T) {
	runWithTwoServers(t, func(t *testing.T, a, b *testServer) {
		id := a.createRoom()
		conn := b.dialRoom(id)
		b.callRoom(http.StatusOK, "Bo", id, "POST /players", Naming{"李明"})
		for range 2 { // the repeat is a retry, and starts nothing
			if started := a.callRoom(http.StatusOK, "Ada", id, "POST /rounds", room.Start{}).Room; started.Round != 1 || started.Facelets != "" {
				t.Fatalf("during the countdown: %+v", started)
			}
		}
		if early := waitForRoom(t, conn, func(r *room.Room) bool { return r.Round == 1 }); early.Facelets != "" {
			t.Fatal("the socket revealed the scramble during the countdown")
		}
		a.clock.Add(room.Countdown.Milliseconds())
		solve := solveRound(*waitForRoom(t, conn, func(r *room.Room) bool { return r.Facelets != "" }))

		b.callRoom(http.StatusUnprocessableEntity, "Bo", id, "POST /solves", solve) // too fast
		a.clock.Add(2500)
		b.callRoom(http.StatusUnprocessableEntity, "Bo", id, "POST /solves", room.Solve{Round: 1, Moves: solve.Moves[1:]})
		b.callRoom(http.StatusOK, "Bo", id, "POST /solves", solve)
		a.callRoom(http.StatusOK, "Ada", id, "POST /solves", solve)
		a.clock.Add(1000)
		a.callRoom(http.StatusOK, "Bo", id, "POST /solves", solve)
		expected := []room.Player{
			{Number: 2, Name: "李明", Rank: 1, Millis: 2500, Turns: 3},
			{Number: 1, Name: "Ada", Rank: 2, Millis: 2500, Turns: 3},
		}
		waitForRoom(t, conn, func(r *room.Room) bool { return slices.Equal(r.Players, expected) })
		if config, err := png.DecodeConfig(bytes.NewReader(b.sendRequest("GET /api/rooms/"+id+"/podium.png", nil).body)); config.Width != 1200 {
			t.Errorf("the podium: %+v, %v", config, err)
		}
		if total := expectJSON[object](t, http.StatusOK, a.sendRequest("GET /api/boards/warmup", nil))["total"]; total != 0.0 {
			t.Errorf("the public board has %v entries", total)
		}

		b.callRoom(http.StatusOK, "Ada", id, "POST /rounds", room.Start{Round: 1, Level: "pocket"})
		a.clock.Add(room.Countdown.Milliseconds() + 1000)
		a.callRoom(http.StatusConflict, "Bo", id, "POST /solves", solve)
		if next := waitForRoom(t, conn, func(r *room.Room) bool { return len(r.Facelets) == 24 }); next.Players[0].Rank != 0 {
			t.Errorf("the rematch kept results: %+v", next.Players)
		}
	})
}

func TestProgressReachesOtherServerAndLaterSockets(t *testing.T) {
	runWithTwoServers(t, func(t *testing.T, a, b *testServer) {
		if !strings.Contains(a.db.String(), "PostgreSQL") {
			b = a // progress crosses servers only on PostgreSQL
		}
		id := a.createRoom("Bo")
		a.callRoom(http.StatusOK, "Ada", id, "POST /rounds", room.Start{})
		a.clock.Add(room.Countdown.Milliseconds())
		sender, watcher := a.dialRoom(id), b.dialRoom(id)
		var sending sync.WaitGroup
		ctx, stop := context.WithCancel(t.Context())
		sending.Go(func() { // repeats, since the other server may not be listening yet
			for ; ctx.Err() == nil; time.Sleep(200 * time.Millisecond) {
				for _, report := range []room.Report{{Token: "stranger", Round: 1}, {Token: "Ada"}, {Token: "Bo", Round: 1, Turns: 7, Percent: 900}} {
					_ = wsjson.Write(t.Context(), sender, report)
				}
			}
		})
		hasProgress := func(u room.Update) bool {
			return u.Progress != nil && slices.Equal(u.Progress.Players, [][3]int{{2, 7, 100}})
		}
		waitForUpdate(t, watcher, hasProgress)
		stop()
		sending.Wait()
		must(0, watcher.CloseNow())
		waitForUpdate(t, b.dialRoom(id), hasProgress)
	})
}

func TestRoomEnforcesMembershipRules(t *testing.T) {
	s := startSQLiteServer(t)
	id := s.createRoom("Bo", "Cy")
	for _, c := range []struct {
		name, token, line string
		body              any
		status            int
	}{
		{"no token", "", "POST /players", Naming{"Di"}, http.StatusForbidden},
		{"contact details as a name", "Di", "POST /players", Naming{"call 555-0142"}, http.StatusUnprocessableEntity},
		{"guest starts", "Bo", "POST /rounds", room.Start{}, http.StatusForbidden},
		{"unknown level", "Ada", "POST /rounds", room.Start{Level: "mega"}, http.StatusBadRequest},
		{"solve before any race", "Bo", "POST /solves", room.Solve{}, http.StatusConflict},
		{"guest removes", "Bo", "DELETE /players/3", nil, http.StatusForbidden},
		{"stranger removes", "Di", "DELETE /players/3", nil, http.StatusForbidden},
		{"host removes", "Ada", "DELETE /players/3", nil, http.StatusOK},
		{"removed player joins", "Cy", "POST /players", Naming{"Cy"}, http.StatusForbidden},
		{"removed player solves", "Cy", "POST /solves", room.Solve{}, http.StatusForbidden},
		{"host leaves", "Ada", "DELETE /players/1", nil, http.StatusOK},
		{"next host starts", "Bo", "POST /rounds", room.Start{}, http.StatusOK},
		{"former host returns", "Ada", "POST /players", Naming{}, http.StatusOK},
		{"podium with no finisher", "", "GET /podium.png", nil, http.StatusNotFound},
	} {
		t.Run(c.name, func(*testing.T) { s.callRoom(c.status, c.token, id, c.line, c.body) })
	}
	for i := 2; i < room.MaxPlayers; i++ {
		s.callRoom(http.StatusOK, fmt.Sprint("guest ", i), id, "POST /players", Naming{})
	}
	s.callRoom(http.StatusConflict, "late", id, "POST /players", Naming{})
	rejoined := s.callRoom(http.StatusOK, "Bo", id, "POST /players", Naming{})
	if rejoined.Number != 2 || rejoined.Room.Players[0].Name != "Bo" {
		t.Errorf("rejoining a full room: number %d, first player %+v", rejoined.Number, rejoined.Room.Players[0])
	}
	if body := s.sendRequest("GET /api/rooms/"+id, nil).body; bytes.Contains(body, []byte("numbers")) {
		t.Errorf("the response exposes the stored record: %s", body)
	}
}

func TestIdleRoomExpiresAndIsDeleted(t *testing.T) {
	runWithTwoServers(t, func(t *testing.T, s, _ *testServer) {
		idle, active := s.createRoom(), s.createRoom()
		conn := s.dialRoom(idle)
		s.clock.Add(room.IdleTimeout.Milliseconds() - 1000)
		s.callRoom(http.StatusOK, "Ada", active, "POST /rounds", room.Start{})
		s.clock.Add(2000)
		waitForUpdate(t, conn, func(u room.Update) bool { return u.Expired })
		for _, id := range []string{idle, "%00", "nothing"} {
			s.callRoom(http.StatusNotFound, "Bo", id, "POST /players", Naming{})
		}
		must(0, s.Rooms.DeleteExpired(t.Context()))
		if ids := must(database.SelectColumn[string](s.db.NewReader(t.Context()), `SELECT id FROM rooms`)); !slices.Equal(ids, []string{active}) {
			t.Errorf("stored rooms: %v, expected only %s", ids, active)
		}
	})
}
