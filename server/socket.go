package server

import (
	"context"
	"net/http"
	"time"

	"github.com/coder/websocket"
)

func (s *Server) handleSubscribeBoard(w http.ResponseWriter, r *http.Request) error {
	board, err := parseBoardTopic(r)
	if err != nil {
		return err
	}
	return s.serveSubscription(w, r, board)
}

// serveSubscription upgrades the request to a WebSocket that receives each new message of t.
func (s *Server) serveSubscription(w http.ResponseWriter, r *http.Request, t topic) error {
	s.hub.subscribe(t)
	return s.serveSocket(w, r, func() { s.hub.unsubscribe(t) }, func(conn *websocket.Conn) {
		s.hub.streamMessages(conn.CloseRead(context.Background()), conn, func() ([][]byte, <-chan struct{}) { return s.hub.getLatest(t) })
	})
}

// serveSocket upgrades the request to a WebSocket, within the socket limits, and passes it to serve. It calls
// unsubscribe exactly once: when serve returns, or if the request is refused.
func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request, unsubscribe func(), serve func(*websocket.Conn)) error {
	address := s.getClientAddress(r)
	if !s.limiter.addSockets(address, 1) {
		unsubscribe()
		return httpError{http.StatusTooManyRequests, "too many live pages are open on your network"}
	}
	if !s.hub.addSocket() {
		unsubscribe()
		s.limiter.addSockets(address, -1)
		return httpError{http.StatusServiceUnavailable, "too many live pages are open: try again in a moment"}
	}
	release := func() {
		unsubscribe()
		s.limiter.addSockets(address, -1)
		s.hub.removeSocket()
	}
	// Accept rejects any Origin other than the request's host and OriginPatterns.
	var options websocket.AcceptOptions
	if s.PublicURL != nil {
		options.OriginPatterns = []string{s.PublicURL.Host}
	}
	if conn, err := websocket.Accept(w, r, &options); err != nil {
		release() // Accept has written the error response
	} else {
		// Streaming in a new goroutine frees the request's large stack and its context.
		go func() {
			defer release()
			serve(conn)
		}()
	}
	return nil
}

// streamMessages sends the messages that poll returns, and polls again whenever its channel is closed. It stops when
// connCtx is done, or a write or ping exceeds writeTimeout.
func (h *hub) streamMessages(connCtx context.Context, conn *websocket.Conn, poll func() ([][]byte, <-chan struct{})) {
	defer func() { _ = conn.CloseNow() }()
	withTimeout := func(send func(context.Context) error) error {
		ctx, cancel := context.WithTimeout(connCtx, h.writeTimeout)
		defer cancel()
		return send(ctx)
	}
	ping := time.NewTicker(h.pingInterval)
	defer ping.Stop()
	messages, changed := poll()
	for {
		for _, message := range messages {
			if withTimeout(func(ctx context.Context) error { return conn.Write(ctx, websocket.MessageText, message) }) != nil {
				return
			}
		}
		select {
		case <-changed:
			messages, changed = poll()
		case <-ping.C:
			if messages = nil; withTimeout(conn.Ping) != nil {
				return
			}
		case <-connCtx.Done():
			return
		case <-h.stopped:
			_ = conn.Close(websocket.StatusGoingAway, "the server is stopping") // the page reconnects even if the close frame is lost
			return
		}
	}
}
