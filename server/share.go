package server

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"time"

	"github.com/gorilla/mux"

	"skillcube/game/shareimage"
	"skillcube/game/shareimage/namefont"
	"skillcube/leaderboard"
)

// findSharedSolve returns the solve in the request path, and sets the noindex header for search engines.
func (s *Server) findSharedSolve(w http.ResponseWriter, r *http.Request) (leaderboard.Solve, error) {
	w.Header().Set("X-Robots-Tag", "noindex")
	return s.Boards.FindSolve(r.Context(), mux.Vars(r)["id"])
}

func (s *Server) handleSharePage(w http.ResponseWriter, r *http.Request) error {
	solve, err := s.findSharedSolve(w, r)
	if err != nil {
		return err
	}
	s.site.renderPage(w, http.StatusOK, "share", struct {
		leaderboard.Solve
		Time, URL string
	}{solve, shareimage.FormatTime(solve.Millis), s.getPublicOrigin(r) + "/s/" + solve.ID})
	return nil
}

func (s *Server) handleShareImage(w http.ResponseWriter, r *http.Request) error {
	solve, err := s.findSharedSolve(w, r)
	if err != nil {
		return err
	}
	// The name is the only mutable field.
	return s.serveImage(w, r, solve.ID+solve.Name, func() ([]byte, error) { return shareimage.RenderPNG(buildShareCard(solve)) })
}

// serveImage writes the PNG from render, which key must identify. Browsers revalidate it on every use, so that a rename
// or a removal takes effect immediately.
func (s *Server) serveImage(w http.ResponseWriter, r *http.Request, key string, render func() ([]byte, error)) error {
	etag := fmt.Sprintf(`"%x"`, sha256.Sum256([]byte(key)))
	image, err := s.shareImages.getOrCompute(etag, render)
	if err != nil {
		s.Log.Error("render share image failed", "path", r.URL.Path, "error", err)
		return httpError{http.StatusInternalServerError, "this picture could not be drawn"}
	}
	w.Header().Set("ETag", etag)
	w.Header().Set("Cache-Control", "no-cache")
	http.ServeContent(w, r, "solve.png", time.Time{}, bytes.NewReader(image))
	return nil
}

func buildShareCard(solve leaderboard.Solve) shareimage.Card {
	return shareimage.Card{
		Name: solve.Name, MadeUpName: solve.GeneratedName, Level: string(solve.Level), Size: solve.Level.Size(),
		Millis: solve.Millis, Turns: solve.Turns, Date: solve.Finished, Theme: solve.Theme, RenderName: namefont.Render,
	}
}
