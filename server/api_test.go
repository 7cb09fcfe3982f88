package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"skillcube/game/theme"
	"skillcube/game/theme/pick"
	"skillcube/internal/store/database"
	"skillcube/internal/store/database/databasetest"
	"skillcube/internal/taxonomy/index"
	"skillcube/leaderboard"
)

type object = map[string]any

func TestTicketIsValidAcrossServers(t *testing.T) {
	runWithTwoServers(t, func(t *testing.T, a, b *testServer) {
		for _, level := range []string{"warmup", "pocket", "classic"} {
			t.Run(level, func(t *testing.T) {
				solve := a.solvePuzzle(`{"level": "`+level+`"}`, 212_345, "Zoë")
				body := object{"ticket": solve.Ticket, "moves": append(solve.Moves, "x", "Rw", "Rw'"), "name": "Zoë"}
				first := b.sendRequest("POST /api/solves", body)
				result := expectJSON[object](t, http.StatusOK, first)
				if result["millis"] != 212345.0 || result["rank"] != 1.0 {
					t.Errorf("got %v", result)
				}
				a.clock.Add(1000)
				if again := a.sendRequest("POST /api/solves", body); !bytes.Equal(again.body, first.body) {
					t.Errorf("first %s, then %s", first.body, again.body)
				}
				expected := fmt.Sprintf(`{"entries":[{"id":%q,"rank":1,"name":"Zoë","millis":212345}],"total":1}`+"\n", result["id"])
				for _, query := range []string{"", "?period=day", "?period=week", "?period=all"} {
					if actual := a.sendRequest("GET /api/boards/"+level+query, nil).body; string(actual) != expected {
						t.Errorf("%s%s: got %s", level, query, actual)
					}
				}
			})
		}
	})
}

func TestTokenAuthorizesRenameAndDelete(t *testing.T) {
	runWithTwoServers(t, func(t *testing.T, a, b *testServer) {
		a.submitWarmup("Bo", 1000)
		best := a.submitWarmup("Ada", 2000)
		a.submitWarmup("Ada", 3000)
		me := func() *leaderboard.Entry {
			return expectJSON[leaderboard.Standings](t, http.StatusOK, b.sendRequest("GET /api/boards/warmup", nil, buildAuthHeader("Ada")...)).Me
		}
		expectJSON[Naming](t, http.StatusOK, a.sendRequest("PATCH /api/me", Naming{"さくら"}, buildAuthHeader("Ada")...))
		expectJSON[Failure](t, http.StatusForbidden, a.sendRequest("DELETE /api/solves/"+best.ID, nil, buildAuthHeader("Bo")...))
		expectJSON[Failure](t, http.StatusForbidden, a.sendRequest("DELETE /api/solves/"+best.ID, nil, "Authorization", "Basic Ada"))
		if actual := me(); *actual != (leaderboard.Entry{ID: best.ID, Rank: 2, Name: "さくら", Millis: 2000}) {
			t.Errorf("got %+v", actual)
		}
		expectJSON[object](t, http.StatusOK, a.sendRequest("DELETE /api/solves/"+best.ID, nil, buildAuthHeader("Ada")...))
		if actual := me(); actual.Millis != 3000 {
			t.Errorf("the next best is %+v", actual)
		}
		expectJSON[object](t, http.StatusOK, a.sendRequest("DELETE /api/me", nil, buildAuthHeader("Ada")...))
		if actual := me(); actual != nil {
			t.Errorf("left %+v", actual)
		}
	})
}

func TestInvalidRequestsReturnStatusAndReason(t *testing.T) {
	runWithTwoServers(t, func(t *testing.T, s, _ *testServer) {
		id, solve := s.submitWarmup("Ada", 1000).ID, s.solvePuzzle(warmup, 1000, "")
		with := func(moves ...string) object { return object{"ticket": solve.Ticket, "moves": moves} }
		for name, c := range map[string]struct {
			line   string
			body   any
			status int
			reason string
		}{
			"empty body":            {"POST /api/puzzles", "", 400, "JSON object"},
			"array body":            {"POST /api/puzzles", "[]", 400, "JSON object"},
			"unknown level":         {"POST /api/puzzles", `{"level": "huge"}`, 400, "choose warmup"},
			"too few faces":         {"POST /api/puzzles", `{"level": "warmup", "faces": ["f1"]}`, 400, "six"},
			"wrong field type":      {"POST /api/solves", `{"moves": "R U"}`, 400, `"moves"`},
			"oversized body":        {"POST /api/solves", strings.Repeat(" ", maxBodyBytes+1), 413, "256 KiB"},
			"missing ticket":        {"POST /api/solves", "{}", 422, "ticket"},
			"unsolved cube":         {"POST /api/solves", with("R"), 422, "do not solve"},
			"invalid move":          {"POST /api/solves", with("R", "Q"), 422, "move 2"},
			"too many moves":        {"POST /api/solves", with(slices.Repeat([]string{"Rw2'"}, 10_001)...), 422, "too many"},
			"too fast":              {"POST /api/solves", s.solvePuzzle(warmup, 0, ""), 422, "too fast"},
			"wrong method":          {"GET /api/solves", nil, 405, "POST"},
			"unknown solve":         {"GET /api/solves/nothing", nil, 404, "no solve"},
			"binary solve ID":       {"GET /api/solves/%00%ff", nil, 404, "no solve"},
			"unknown report reason": {"POST /api/solves/" + id + "/reports", `{"reason": "dislike"}`, 422, "choose name"},
			"unknown board":         {"GET /api/boards/huge", nil, 404, "choose warmup"},
			"unknown period":        {"GET /api/boards/warmup?period=year", nil, 400, "choose day"},
			"rename without token":  {"PATCH /api/me", Naming{"Ada"}, 403, "only the browser"},
			"unknown route":         {"GET /api/nothing", nil, 404, "no such call"},
		} {
			t.Run(name, func(t *testing.T) {
				if actual := expectJSON[Failure](t, c.status, s.sendRequest(c.line, c.body)); !strings.Contains(actual.Error, c.reason) {
					t.Errorf("%s: got %q, expected %q", c.line, actual.Error, c.reason)
				}
			})
		}
		expectJSON[object](t, http.StatusOK, s.sendRequest("POST /api/solves", solve)) // the rejected submissions did not consume the ticket
	})
}

func TestSharePageHasOpenGraphTagsAndEscapesNames(t *testing.T) {
	runWithTwoServers(t, func(t *testing.T, a, b *testServer) {
		const name = `"><script>alert(1)</script>`
		id := a.submitWarmup(name, 61_239).ID
		page := b.sendRequest("GET /s/"+id, nil)
		for _, expected := range []string{
			`property="og:image" content="` + b.url + "/s/" + id + `.png"`, `name="robots" content="noindex"`,
			"&lt;script&gt;", "1:01.23", `href="/?beat=` + id + `"`,
		} {
			if !bytes.Contains(page.body, []byte(expected)) {
				t.Errorf("the page lacks %s", expected)
			}
		}
		if bytes.Contains(page.body, []byte("<script>")) || !strings.Contains(page.header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("the page is unsafe: %v\n%s", page.header, page.body)
		}

		image := b.sendRequest("GET /s/"+id+".png", nil)
		if size := must(png.DecodeConfig(bytes.NewReader(image.body))); size.Width != 1200 || size.Height != 630 || image.header.Get("X-Robots-Tag") != "noindex" {
			t.Errorf("got %+v and %v", size, image.header)
		}
		again := func() response {
			return b.sendRequest("GET /s/"+id+".png", nil, "If-None-Match", image.header.Get("ETag"))
		}
		if actual := again(); actual.status != http.StatusNotModified {
			t.Errorf("unchanged: %d", actual.status)
		}
		a.sendRequest("PATCH /api/me", Naming{"Ada"}, buildAuthHeader(name)...)
		if actual := again(); actual.status != http.StatusOK || bytes.Equal(actual.body, image.body) {
			t.Errorf("renamed: %d, or the old picture", actual.status)
		}
		a.sendRequest("DELETE /api/me", nil, buildAuthHeader(name)...)
		if image, page := again(), b.sendRequest("GET /s/"+id, nil); image.status != http.StatusNotFound || page.status != http.StatusNotFound {
			t.Errorf("deleted: %d and %d", image.status, page.status)
		}
	})
}

func TestLinksUseThePublicURL(t *testing.T) {
	s := startSQLiteServer(t, func(s *Server) { s.PublicURL = must(url.Parse("https://cube.example.org/")) })
	id := s.submitWarmup("Ada", 1000).ID
	if page := s.sendRequest("GET /s/"+id, nil).body; !bytes.Contains(page, []byte(`"https://cube.example.org/s/`+id+`.png"`)) {
		t.Errorf("got %s", page)
	}
}

func TestSolveKeepsThemeAfterIndexChange(t *testing.T) {
	databasetest.RunOnEngines(t, func(t *testing.T, source string) {
		c := &fakeClock{}
		old, changed := startServer(t, source, c), startServer(t, source, c, func(s *Server) { s.themes = newThemeCache(buildIndex("new"), s.Log) })
		var ids []string
		for _, choice := range expectJSON[[]pick.Choice](t, http.StatusOK, old.sendRequest("GET /api/faces", nil))[1:] {
			ids = append(ids, choice.ID)
		}
		played := old.sendRequest("GET /api/theme?faces="+strings.Join(ids, ","), nil).body
		solve := old.solvePuzzle(string(must(json.Marshal(object{"level": "warmup", "faces": ids}))), 1000, "")
		id := expectJSON[leaderboard.Result](t, http.StatusOK, changed.sendRequest("POST /api/solves", solve)).ID

		stored := expectJSON[leaderboard.Solve](t, http.StatusOK, changed.sendRequest("GET /api/solves/"+id, nil))
		if !bytes.HasPrefix(played, must(json.Marshal(stored.Theme))) || stored.Theme.Faces[0].Words[0] != "baold" || !slices.Equal(stored.Moves, solve.Moves) {
			t.Errorf("played %s, stored %+v", played, stored)
		}
	})
}

func TestSmallIndexUsesFallbackTheme(t *testing.T) {
	s := startSQLiteServer(t, func(s *Server) { s.themes = newThemeCache(&index.Index{}, s.Log) })
	if cubeTheme := expectJSON[theme.Theme](t, http.StatusOK, s.sendRequest("GET /api/theme", nil)); !reflect.DeepEqual(cubeTheme, theme.Fallback()) {
		t.Errorf("got %+v", cubeTheme)
	}
	if image := s.sendRequest("GET /s/"+s.submitWarmup("Ada", 1000).ID+".png", nil); image.status != http.StatusOK {
		t.Errorf("got %d %s", image.status, image.body)
	}
}

// checkRetryAfterOutage submits a long solve during a database outage, and again after recovery.
func checkRetryAfterOutage(t *testing.T, s *testServer, begin, end func() error) {
	t.Helper()
	s.submitWarmup("Before", 1000)
	must(0, begin())
	solve := s.solvePuzzle(warmup, 500_000, "During")
	solve.Moves = append(slices.Repeat([]string{"R", "R'"}, 4000), solve.Moves...)
	rejected := s.sendRequest("POST /api/solves", solve)
	must(0, end())
	failure := expectJSON[Failure](t, http.StatusServiceUnavailable, rejected)
	if !strings.Contains(failure.Error, "try again") || rejected.header.Get("Retry-After") == "" {
		t.Errorf("got %+v and %v", failure, rejected.header)
	}

	s.clock.Add(60_000)
	solve.Ticket = failure.Ticket
	waitUntil(t, "the server recovers", func() bool { return s.sendRequest("POST /api/solves", solve).status == http.StatusOK })
	board := expectJSON[leaderboard.Standings](t, http.StatusOK, s.sendRequest("GET /api/boards/warmup", nil))
	if board.Total != 2 || board.Entries[1].Name != "During" || board.Entries[1].Millis != 500_000 {
		t.Errorf("got %+v", board)
	}
}

func TestRetryAfterFullDatabaseKeepsSolveTime(t *testing.T) {
	s := startSQLiteServer(t)
	limit := func(pages int) func() error {
		return func() error {
			return s.db.Write(t.Context(), func(tx *database.Tx) error { return tx.Exec(fmt.Sprint("PRAGMA max_page_count = ", pages)) })
		}
	}
	checkRetryAfterOutage(t, s, limit(1), limit(1<<20))
}

func TestRetryAfterPostgresCrashKeepsSolveTime(t *testing.T) {
	s, postgres := startServer(t, databasetest.NewPostgres(t), &fakeClock{}), databasetest.SharedServer()
	checkRetryAfterOutage(t, s, postgres.Crash, func() error {
		if actual := s.sendRequest("GET /healthz", nil); actual.status != http.StatusServiceUnavailable {
			t.Errorf("health: %d", actual.status)
		}
		return postgres.Start()
	})
	expectJSON[object](t, http.StatusOK, s.sendRequest("GET /healthz", nil))
}
