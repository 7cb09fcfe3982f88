// Package server serves the site's pages, static assets, JSON API and WebSockets.
package server

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/mux"
	"golang.org/x/time/rate"

	"skillcube/internal/store/adverts"
	"skillcube/internal/taxonomy/index"
	"skillcube/leaderboard"
	"skillcube/leaderboard/room"
)

const (
	// requestTimeout limits how long a request waits for the database.
	requestTimeout  = 10 * time.Second
	shutdownTimeout = 15 * time.Second
)

// Config holds a Server's dependencies and settings.
type Config struct {
	SiteFiles fs.FS // same layout as static.Files
	Index     *index.Index
	Boards    *leaderboard.Boards
	Rooms     *room.Store
	Pool      *adverts.Pool
	Log       *slog.Logger
	// PublicURL is the base URL of absolute links. If it is nil, each request's Host header is used.
	PublicURL *url.URL
	// TrustedProxies are the only peers whose X-Forwarded headers are honored.
	TrustedProxies []netip.Prefix
	// RateLimit is the sustained requests per second allowed per IP address. Zero disables the limit.
	RateLimit int
}

// A Server serves the site and its API.
type Server struct {
	Config
	site                  *site
	themes                *themeCache
	shareImages           *cache[[]byte]
	fullPacks, deltaPacks *cache[*advertPack]
	hub                   *hub
	roomBroker            *room.Broker
	limiter               *rateLimiter
	// errorLog throttles logging, so that a database outage or a recurring bug does not flood the log.
	errorLog rate.Sometimes
}

// New returns a server. It starts no goroutine before Serve.
func New(config Config) (*Server, error) {
	site, err := newSite(config.SiteFiles, config.Index.Bytes())
	if err != nil {
		return nil, err
	}
	return &Server{
		Config:      config,
		site:        site,
		themes:      newThemeCache(config.Index, config.Log),
		shareImages: newCache[[]byte](64),
		fullPacks:   newCache[*advertPack](1),
		deltaPacks:  newCache[*advertPack](32),
		hub:         newHub(&config),
		roomBroker:  room.NewBroker(config.Rooms),
		limiter:     newRateLimiter(config.RateLimit),
		errorLog:    rate.Sometimes{Interval: time.Second},
	}, nil
}

func (s *Server) buildRouter() http.Handler {
	router := mux.NewRouter()
	allowed := map[string][]string{}
	// cost is the number of rate limit tokens that a request consumes.
	route := func(method, path string, cost int, handler handlerFunc) {
		methods := []string{method}
		if method == http.MethodGet {
			methods = append(methods, http.MethodHead)
		}
		router.Handle(path, s.wrapHandler(cost, handler)).Methods(methods...)
		allowed[path] = append(allowed[path], methods...)
	}
	route(http.MethodPost, "/api/puzzles", 1, s.handleCreatePuzzle)
	route(http.MethodPost, "/api/solves", 1, s.handleSubmitSolve)
	route(http.MethodGet, "/api/boards/{level}", 1, s.handleGetStandings)
	route(http.MethodGet, "/api/boards/{level}/live", 1, s.handleSubscribeBoard)
	route(http.MethodGet, "/api/solves/{id}", 1, s.handleGetSolve)
	route(http.MethodDelete, "/api/solves/{id}", 5, s.handleDeleteSolve)
	route(http.MethodPost, "/api/solves/{id}/reports", 10, s.handleReportSolve)
	route(http.MethodPatch, "/api/me", 5, s.handleRenamePlayer)
	route(http.MethodDelete, "/api/me", 5, s.handleDeletePlayer)
	route(http.MethodPost, "/api/rooms", 20, s.handleCreateRoom)
	route(http.MethodGet, "/api/rooms/{id}", 1, s.handleGetRoom)
	route(http.MethodGet, "/api/rooms/{id}/live", 1, s.handleSubscribeRoom)
	route(http.MethodGet, "/api/rooms/{id}/podium.png", 2, s.handlePodiumImage)
	route(http.MethodPost, "/api/rooms/{id}/players", 2, s.handleJoinRoom)
	route(http.MethodDelete, "/api/rooms/{id}/players/{number}", 2, s.handleRemoveRoomPlayer)
	route(http.MethodPost, "/api/rooms/{id}/rounds", 5, s.handleStartRound)
	route(http.MethodPost, "/api/rooms/{id}/solves", 1, s.handleSubmitRoomSolve)
	route(http.MethodGet, "/api/theme", 1, s.handleGetTheme)
	route(http.MethodGet, "/api/faces", 1, s.handleListFaces)
	route(http.MethodGet, "/api/adverts", 5, s.handleListAdverts)
	route(http.MethodPost, "/api/adverts", 10, s.handleSubmitAdvert)
	route(http.MethodGet, "/api/adverts/live", 1, s.handleSubscribeAdverts)
	route(http.MethodGet, "/api/adverts/batches/{of:[0-9]+}/{batch:[0-9]+}", 5, s.handleGetAdvertBatch)
	route(http.MethodPost, "/api/adverts/{number:[0-9]+}/reports", 10, s.handleReportAdvert)
	route(http.MethodGet, "/api/hiring", 20, s.handleListHiring)
	route(http.MethodGet, "/s/{id}.png", 10, s.handleShareImage)
	route(http.MethodGet, "/s/{id}", 1, s.handleSharePage)
	route(http.MethodGet, "/healthz", 0, s.handleHealthCheck)
	for path, methods := range allowed {
		router.Handle(path, s.wrapHandler(0, func(w http.ResponseWriter, _ *http.Request) error {
			w.Header().Set("Allow", strings.Join(methods, ", "))
			return httpError{http.StatusMethodNotAllowed, "this address takes only " + strings.Join(methods, ", ")}
		}))
	}
	s.site.registerRoutes(router)

	missingPage := router.NotFoundHandler
	router.NotFoundHandler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isAPIRequest(r) {
			s.writeError(w, r, httpError{http.StatusNotFound, "there is no such call"})
			return
		}
		missingPage.ServeHTTP(w, r)
	})
	return s.logRequests(addSecurityHeaders(router))
}

// Serve accepts connections on listener until ctx is canceled. It then drains in-flight requests and closes WebSockets
// with StatusGoingAway.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	httpServer := &http.Server{
		Handler:           s.buildRouter(),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      5 * time.Minute, // allows the 3 MB game download on a slow connection
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(s.Log.Handler(), slog.LevelError),
	}
	backgroundCtx, stopBackground := context.WithCancel(context.WithoutCancel(ctx))
	go s.hub.run(backgroundCtx)
	var maintenance sync.WaitGroup
	maintenance.Go(func() { s.maintainPool(backgroundCtx) })
	maintenance.Go(func() { s.roomBroker.Run(backgroundCtx) })
	defer maintenance.Wait()
	defer s.hub.wait()
	defer stopBackground()

	serveErr := make(chan error, 1)
	go func() { serveErr <- httpServer.Serve(listener) }()
	select {
	case err := <-serveErr:
		return err
	case <-ctx.Done():
	}
	shutdownCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if err := httpServer.Shutdown(shutdownCtx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	s.Log.Warn("shutdown timed out: closing in-flight requests", "timeout", shutdownTimeout)
	return httpServer.Close()
}
