package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/coder/websocket"
	"github.com/gorilla/mux"
	"golang.org/x/time/rate"

	"skillcube/game/puzzle"
	"skillcube/game/shareimage"
	"skillcube/game/shareimage/namefont"
	"skillcube/leaderboard/room"
)

// A socket's reports are read at most this fast, which is above any person's rate of turns.
const (
	reportsPerSecond = 20
	reportBurst      = 100
	maxReportBytes   = 2048
)

func (s *Server) handleCreateRoom(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		puzzleRequest
		Naming
	}
	if err := decodeJSON(w, r, &body); err != nil {
		return err
	}
	level, cubeTheme, err := s.resolvePuzzle(r, body.puzzleRequest)
	if err != nil {
		return err
	}
	membership, err := s.Rooms.CreateRoom(r.Context(), parsePlayer(r), body.Name, level, cubeTheme)
	return writeResult(w, membership, err)
}

func (s *Server) handleGetRoom(w http.ResponseWriter, r *http.Request) error {
	membership, err := s.Rooms.FindRoom(r.Context(), parsePlayer(r), mux.Vars(r)["id"])
	return writeResult(w, membership, err)
}

func (s *Server) handleJoinRoom(w http.ResponseWriter, r *http.Request) error {
	var body Naming
	if err := decodeJSON(w, r, &body); err != nil {
		return err
	}
	membership, err := s.Rooms.JoinRoom(r.Context(), parsePlayer(r), mux.Vars(r)["id"], body.Name)
	return writeResult(w, membership, err)
}

func (s *Server) handleRemoveRoomPlayer(w http.ResponseWriter, r *http.Request) error {
	number, err := strconv.Atoi(mux.Vars(r)["number"])
	if err != nil || number < 1 {
		return httpError{http.StatusNotFound, "there is no such player"}
	}
	membership, err := s.Rooms.RemovePlayer(r.Context(), parsePlayer(r), mux.Vars(r)["id"], number)
	return writeResult(w, membership, err)
}

func (s *Server) handleStartRound(w http.ResponseWriter, r *http.Request) error {
	var start room.Start
	if err := decodeJSON(w, r, &start); err != nil {
		return err
	}
	if _, err := puzzle.ParseLevel(string(start.Level)); err != nil && start.Level != "" {
		return newBadRequestError(err)
	}
	membership, err := s.Rooms.StartRound(r.Context(), parsePlayer(r), mux.Vars(r)["id"], start)
	return writeResult(w, membership, err)
}

func (s *Server) handleSubmitRoomSolve(w http.ResponseWriter, r *http.Request) error {
	var solve room.Solve
	if err := decodeJSON(w, r, &solve); err != nil {
		return err
	}
	membership, err := s.Rooms.SubmitSolve(r.Context(), parsePlayer(r), mux.Vars(r)["id"], solve)
	return writeResult(w, membership, err)
}

func (s *Server) handlePodiumImage(w http.ResponseWriter, r *http.Request) error {
	membership, err := s.Rooms.FindRoom(r.Context(), "", mux.Vars(r)["id"])
	if err != nil {
		return err
	}
	race := membership.Room
	podium := shareimage.Podium{Level: race.Level, Date: time.UnixMilli(race.StartsAt).UTC(), PlayerCount: len(race.Players)}
	for _, p := range race.Players[:min(3, len(race.Players))] {
		if p.Rank > 0 {
			podium.Finishers = append(podium.Finishers, shareimage.Finisher{Name: p.Name, Millis: p.Millis, Turns: p.Turns})
		}
	}
	if len(podium.Finishers) == 0 {
		return httpError{http.StatusNotFound, "nobody has finished this race yet"}
	}
	key := fmt.Sprintf("%#v", podium)
	podium.RenderName = namefont.Render
	return s.serveImage(w, r, key, func() ([]byte, error) { return shareimage.RenderPodiumPNG(podium) })
}

func (s *Server) handleSubscribeRoom(w http.ResponseWriter, r *http.Request) error {
	subscription, err := s.roomBroker.Subscribe(r.Context(), mux.Vars(r)["id"])
	if err != nil {
		return err
	}
	return s.serveSocket(w, r, subscription.Close, func(conn *websocket.Conn) {
		connCtx, cancel := context.WithCancel(context.Background())
		defer cancel()
		go func() {
			defer cancel()
			readReports(connCtx, conn, subscription)
		}()
		s.hub.streamMessages(connCtx, conn, subscription.Poll)
	})
}

// readReports passes each message to subscription until the connection fails or a message is not a room.Report.
func readReports(ctx context.Context, conn *websocket.Conn, subscription *room.Subscription) {
	conn.SetReadLimit(maxReportBytes)
	for limiter := rate.NewLimiter(reportsPerSecond, reportBurst); limiter.Wait(ctx) == nil; {
		_, message, err := conn.Read(ctx)
		if err != nil {
			return
		}
		var report room.Report
		if json.Unmarshal(message, &report) != nil {
			_ = conn.Close(websocket.StatusInvalidFramePayloadData, "expected JSON with token, round, turns and percent")
			return
		}
		subscription.Report(report)
	}
}
