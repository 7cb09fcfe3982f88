package server

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/coder/websocket"

	"skillcube/internal/advert"
	"skillcube/internal/match/rank"
	"skillcube/internal/store/adverts"
)

func TestApprovedAdvertPropagatesAcrossServers(t *testing.T) {
	runWithTwoServers(t, func(t *testing.T, a, b *testServer) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		must(a.Pool.ImportAdverts(ctx, "test", rank.LoadSamples()[:2]))
		first := b.sendRequest("GET /api/adverts", nil)
		cached := must(rank.Unpack(b.Index, nil, first.body))
		if actual := b.sendRequest("GET /api/adverts", nil, "If-None-Match", first.header.Get("ETag")); len(cached) != 2 || actual.status != http.StatusNotModified {
			t.Fatalf("%d adverts, then status %d", len(cached), actual.status)
		}
		conn, _, err := websocket.Dial(ctx, b.url+"/api/adverts/live", nil) //nolint:bodyclose // Dial closes the body
		must(0, err)
		defer func() { _ = conn.CloseNow() }()
		_, _, err = conn.Read(ctx)
		must(0, err)

		if receipt := expectJSON[Receipt](t, http.StatusOK, a.sendRequest("POST /api/adverts", rank.LoadSamples()[2])); receipt.Status != adverts.Waiting {
			t.Errorf("got %+v", receipt)
		}
		must(0, a.Pool.ApplyDecision(ctx, 3, adverts.Approve))
		_, _, err = conn.Read(ctx)
		must(0, err)
		delta := b.sendRequest("GET /api/adverts?after=2", nil)
		if cached = must(rank.Unpack(b.Index, cached, delta.body)); len(cached) != 3 || cached[0].Title != "Backend Software Engineer" || len(delta.body) >= len(first.body) {
			t.Errorf("%d bytes of incremental pack gave %+v", len(delta.body), cached)
		}
		if odd := expectJSON[[]adverts.Listing](t, http.StatusOK, b.sendRequest("GET /api/adverts/batches/2/1", nil)); len(odd) != 2 || odd[1].Number != 3 || odd[1].Text == "" {
			t.Errorf("got %+v", odd)
		}
		if counts := expectJSON[[]adverts.Hiring](t, http.StatusOK, b.sendRequest("GET /api/hiring?since=2026-03", nil)); len(counts) != 3 {
			t.Errorf("got %+v", counts)
		}
	})
}

func TestInvalidAdvertRequestsAreRejected(t *testing.T) {
	s := startSQLiteServer(t)
	for name, c := range map[string]struct {
		line   string
		body   any
		status int
	}{
		"non-numeric after":       {"GET /api/adverts?after=x", nil, http.StatusBadRequest},
		"zero batch count":        {"GET /api/adverts/batches/0/0", nil, http.StatusNotFound},
		"overflowing batch count": {"GET /api/adverts/batches/99999999999999999999/1", nil, http.StatusNotFound},
		"malformed month":         {"GET /api/hiring?since=March", nil, http.StatusBadRequest},
		"text too short":          {"POST /api/adverts", `{"text": "Apply now"}`, http.StatusUnprocessableEntity},
		"non-HTTP link":           {"POST /api/adverts", advert.Advert{Text: rank.LoadSamples()[0].Text, Link: "javascript:alert(1)"}, http.StatusUnprocessableEntity},
		"unknown advert":          {"POST /api/adverts/7/reports", `{"reason": "scam"}`, http.StatusNotFound},
	} {
		t.Run(name, func(t *testing.T) {
			if expectJSON[Failure](t, c.status, s.sendRequest(c.line, c.body)).Error == "" {
				t.Errorf("%s gave no reason", c.line)
			}
		})
	}
}

func TestAdvertSharingIsRateLimitedPerAddress(t *testing.T) {
	s := startSQLiteServer(t)
	for range moderatedBurst {
		expectJSON[Receipt](t, http.StatusOK, s.sendRequest("POST /api/adverts", rank.LoadSamples()[0]))
	}
	if actual := s.sendRequest("POST /api/adverts", rank.LoadSamples()[1]); actual.status != http.StatusTooManyRequests || actual.header.Get("Retry-After") != "180" {
		t.Errorf("got %d, %v", actual.status, actual.header)
	}
	s.submitWarmup("Ada", 5000) // the game has a separate rate limit
}
