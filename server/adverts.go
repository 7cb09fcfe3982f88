package server

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/mux"

	"skillcube/internal/advert"
	"skillcube/internal/match/rank"
	"skillcube/internal/store/adverts"
)

// An advertPack is the encoded pool, or its newest adverts, as a response body with its ETag.
type advertPack struct {
	plain, gzip []byte
	etag        string
}

// maxDeltaAdverts is the maximum size of an incremental pack. A client that lacks more adverts gets the shared full
// pack.
const maxDeltaAdverts = 500

func (s *Server) handleListAdverts(w http.ResponseWriter, r *http.Request) error {
	after, err := strconv.Atoi(cmp.Or(r.URL.Query().Get("after"), "0"))
	if err != nil || after < 0 {
		return newBadRequestError(errors.New("after must be the number of an advert"))
	}
	snapshot, err := s.Pool.LoadSnapshot(r.Context())
	if err != nil {
		return err
	}
	// Round after down to the newest advert that is still listed, so that clients share cached packs.
	newCount, _ := slices.BinarySearchFunc(snapshot.Entries, after, func(e rank.Entry, n int) int { return n - e.Number })
	if after = 0; newCount < len(snapshot.Entries) && newCount <= maxDeltaAdverts {
		after = snapshot.Entries[newCount].Number
	}
	packs := s.deltaPacks
	if after == 0 {
		packs = s.fullPacks
	}
	p, _ := packs.getOrCompute(fmt.Sprint(snapshot.Revision, " ", after), func() (*advertPack, error) {
		var compressed bytes.Buffer
		plain, compressor := rank.Pack(s.Index, snapshot.Entries, after), gzip.NewWriter(&compressed)
		_, _ = compressor.Write(plain) // writing to a bytes.Buffer cannot fail
		_ = compressor.Close()
		sum := sha256.Sum256(plain)
		return &advertPack{plain, compressed.Bytes(), fmt.Sprintf(`W/"%x"`, sum[:8])}, nil
	})
	header, body := w.Header(), p.plain
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", p.etag)
	header.Set("Vary", "Accept-Encoding")
	if r.Header.Get("If-None-Match") == p.etag {
		w.WriteHeader(http.StatusNotModified)
		return nil
	}
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body = p.gzip
	}
	header.Set("Content-Type", "application/octet-stream")
	header.Set("Content-Length", strconv.Itoa(len(body)))
	_, _ = w.Write(body) // a write error means that the client disconnected
	return nil
}

// poolTopic is the topic whose message is the pool's current revision.
type poolTopic struct{}

func (poolTopic) loadMessage(ctx context.Context, c *Config) (any, error) {
	revision, err := c.Pool.GetRevision(ctx)
	return map[string]string{"revision": revision}, err
}

func (s *Server) handleSubscribeAdverts(w http.ResponseWriter, r *http.Request) error {
	return s.serveSubscription(w, r, poolTopic{})
}

// parsePathInt returns the named path variable as an integer, or -1 if it overflows 32 bits.
func parsePathInt(r *http.Request, name string) int {
	n, err := strconv.ParseInt(mux.Vars(r)[name], 10, 32)
	if err != nil {
		return -1
	}
	return int(n)
}

func (s *Server) handleGetAdvertBatch(w http.ResponseWriter, r *http.Request) error {
	listings, err := s.Pool.ListBatch(r.Context(), parsePathInt(r, "batch"), parsePathInt(r, "of"))
	return writeResult(w, listings, err)
}

// decodeModeratedRequest applies the moderation rate limit and decodes the body of a request that needs operator
// review.
func (s *Server) decodeModeratedRequest(w http.ResponseWriter, r *http.Request, destination any) error {
	if !s.limiter.allowModerated(s.getClientAddress(r)) {
		w.Header().Set("Retry-After", fmt.Sprint(moderatedInterval.Seconds()))
		return httpError{http.StatusTooManyRequests, "many adverts have been shared or reported from your network: try again in a few minutes"}
	}
	return decodeJSON(w, r, destination)
}

// A Receipt is the response to POST /api/adverts.
type Receipt struct {
	Status adverts.Status `json:"status"`
}

func (s *Server) handleSubmitAdvert(w http.ResponseWriter, r *http.Request) error {
	var submitted advert.Advert
	if err := s.decodeModeratedRequest(w, r, &submitted); err != nil {
		return err
	}
	status, err := s.Pool.SubmitAdvert(r.Context(), submitted)
	return writeResult(w, Receipt{status}, err)
}

func (s *Server) handleReportAdvert(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Reason adverts.Complaint `json:"reason"`
	}
	if err := s.decodeModeratedRequest(w, r, &body); err != nil {
		return err
	}
	return writeResult(w, struct{}{}, s.Pool.ReportAdvert(r.Context(), parsePathInt(r, "number"), body.Reason))
}

func (s *Server) handleListHiring(w http.ResponseWriter, r *http.Request) error {
	since := r.URL.Query().Get("since")
	if _, err := time.Parse("2006-01", since); err != nil && since != "" {
		return newBadRequestError(errors.New("since must be a month, such as 2026-03"))
	}
	counts, err := s.Pool.ListHiring(r.Context(), since)
	return writeResult(w, counts, err)
}

// maintainPool warms the snapshot cache, so that no request waits for it, and deletes expired adverts hourly.
func (s *Server) maintainPool(ctx context.Context) {
	for {
		_, err := s.Pool.LoadSnapshot(ctx)
		if err = errors.Join(err, s.Pool.DeleteExpired(ctx)); err != nil && ctx.Err() == nil {
			s.Log.Error("pool maintenance failed", "error", err)
		}
		select {
		case <-time.After(time.Hour):
		case <-ctx.Done():
			return
		}
	}
}
