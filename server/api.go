package server

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/gorilla/mux"

	"skillcube/game/puzzle"
	"skillcube/game/theme"
	"skillcube/game/theme/pick"
	"skillcube/leaderboard"
)

// parsePlayer returns the Player for the request's optional bearer token.
func parsePlayer(r *http.Request) leaderboard.Player {
	// Ignore other schemes: a proxy's Basic credentials would map all its users to one player.
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return leaderboard.PlayerFromToken(token)
}

// A puzzleRequest selects a level and, optionally, six faces.
type puzzleRequest struct {
	Level string   `json:"level"`
	Faces []string `json:"faces"`
}

func (s *Server) resolvePuzzle(r *http.Request, request puzzleRequest) (puzzle.Level, theme.Theme, error) {
	level, err := puzzle.ParseLevel(request.Level)
	if err != nil {
		return "", theme.Theme{}, newBadRequestError(err)
	}
	cubeTheme, err := s.resolveTheme(r, request.Faces)
	return level, cubeTheme, err
}

func (s *Server) handleCreatePuzzle(w http.ResponseWriter, r *http.Request) error {
	var body puzzleRequest
	if err := decodeJSON(w, r, &body); err != nil {
		return err
	}
	level, cubeTheme, err := s.resolvePuzzle(r, body)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, s.Boards.CreatePuzzle(level, cubeTheme))
}

func (s *Server) handleSubmitSolve(w http.ResponseWriter, r *http.Request) error {
	var submission leaderboard.Submission
	if err := decodeJSON(w, r, &submission); err != nil {
		return err
	}
	result, err := s.Boards.SubmitSolve(r.Context(), parsePlayer(r), submission)
	return writeResult(w, result, err)
}

// parseBoardTopic returns the board that the request's path and query identify.
func parseBoardTopic(r *http.Request) (board boardTopic, err error) {
	if board.level, err = puzzle.ParseLevel(mux.Vars(r)["level"]); err != nil {
		return board, httpError{http.StatusNotFound, err.Error()}
	}
	if board.period, err = leaderboard.ParsePeriod(r.URL.Query().Get("period")); err != nil {
		return board, newBadRequestError(err)
	}
	return board, nil
}

func (s *Server) handleGetStandings(w http.ResponseWriter, r *http.Request) error {
	board, err := parseBoardTopic(r)
	if err != nil {
		return err
	}
	standings, err := s.Boards.GetStandings(r.Context(), board.level, board.period, parsePlayer(r))
	return writeResult(w, standings, err)
}

func (s *Server) handleGetSolve(w http.ResponseWriter, r *http.Request) error {
	solve, err := s.Boards.FindSolve(r.Context(), mux.Vars(r)["id"])
	return writeResult(w, solve, err)
}

func (s *Server) handleDeleteSolve(w http.ResponseWriter, r *http.Request) error {
	return writeResult(w, struct{}{}, s.Boards.DeleteSolve(r.Context(), parsePlayer(r), mux.Vars(r)["id"]))
}

func (s *Server) handleReportSolve(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Reason leaderboard.Reason `json:"reason"`
	}
	if err := decodeJSON(w, r, &body); err != nil {
		return err
	}
	return writeResult(w, struct{}{}, s.Boards.ReportSolve(r.Context(), parsePlayer(r), mux.Vars(r)["id"], body.Reason))
}

// A Naming is the request and response body of PATCH /api/me, and the request body for joining a room.
type Naming struct {
	Name string `json:"name"`
}

func (s *Server) handleRenamePlayer(w http.ResponseWriter, r *http.Request) error {
	var body Naming
	if err := decodeJSON(w, r, &body); err != nil {
		return err
	}
	name, err := s.Boards.RenamePlayer(r.Context(), parsePlayer(r), body.Name)
	return writeResult(w, Naming{name}, err)
}

func (s *Server) handleDeletePlayer(w http.ResponseWriter, r *http.Request) error {
	return writeResult(w, struct{}{}, s.Boards.DeletePlayer(r.Context(), parsePlayer(r)))
}

func (s *Server) handleGetTheme(w http.ResponseWriter, r *http.Request) error {
	cubeTheme, err := s.resolveTheme(r, strings.FieldsFunc(r.URL.Query().Get("faces"), func(r rune) bool { return r == ',' }))
	return writeResult(w, cubeTheme, err)
}

// resolveTheme returns the theme for faces. Custom faces cost extra rate limit tokens, because selecting their words
// takes milliseconds.
func (s *Server) resolveTheme(r *http.Request, faces []string) (theme.Theme, error) {
	if len(faces) > 0 && !s.limiter.allowRequest(s.getClientAddress(r), 4) {
		return theme.Theme{}, errRateLimited
	}
	cubeTheme, err := s.themes.getTheme(faces)
	if err != nil {
		return cubeTheme, newBadRequestError(err)
	}
	return cubeTheme, nil
}

func (s *Server) handleListFaces(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query().Get("q")
	if len(query) > maxFaceQueryBytes {
		return newBadRequestError(fmt.Errorf("q is over the limit of %d bytes", maxFaceQueryBytes))
	}
	return writeJSON(w, http.StatusOK, pick.SearchChoices(s.themes.index, s.themes.choices(), query))
}

func (s *Server) handleHealthCheck(w http.ResponseWriter, r *http.Request) error {
	return writeResult(w, map[string]string{"status": "ok"}, s.Boards.Ping(r.Context()))
}
