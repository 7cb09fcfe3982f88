package server

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"skillcube/internal/apperror"
	"skillcube/internal/store/database"
	"skillcube/internal/store/database/databasetest"
)

func TestWriteErrorMapsErrorsToStatuses(t *testing.T) {
	for _, c := range []struct {
		name                        string
		err                         error
		status                      int
		message, retryAfter, logged string
	}{
		{"unknown error", errors.New("secret detail"), 500, "internal error", "", "secret detail"},
		{"database outage", apperror.Errorf(apperror.Unavailable, "secret detail"), 503, "database is unavailable", "1", "secret detail"},
		{"timeout", context.DeadlineExceeded, 503, "too busy", "1", "request timed out"},
		{"conflict", apperror.Errorf(apperror.Conflict, "ticket used"), 409, "ticket used", "", ""},
		{"quota exceeded", apperror.Errorf(apperror.QuotaExceeded, "queue full"), 429, "queue full", "3600", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			var log bytes.Buffer
			s, recorder := &Server{Config: Config{Log: slog.New(slog.NewTextHandler(&log, nil))}}, httptest.NewRecorder()
			s.writeError(recorder, httptest.NewRequest(http.MethodGet, "/api/faces", nil), c.err)
			body := recorder.Body.String()
			if recorder.Code != c.status || !strings.Contains(body, c.message) || strings.Contains(body, "secret") {
				t.Errorf("got %d %s, expected %d %q", recorder.Code, body, c.status, c.message)
			}
			if actual := recorder.Header().Get("Retry-After"); actual != c.retryAfter {
				t.Errorf("Retry-After is %q, expected %q", actual, c.retryAfter)
			}
			if !strings.Contains(log.String(), c.logged) || (log.Len() == 0) != (c.logged == "") {
				t.Errorf("logged %q, expected %q", &log, c.logged)
			}
		})
	}
}

func TestFaultyQueryIsInternalErrorAndClosedDatabaseIsOutage(t *testing.T) {
	databasetest.RunOnEngines(t, func(t *testing.T, source string) {
		s := startServer(t, source, &fakeClock{})
		must(0, s.db.Write(t.Context(), func(tx *database.Tx) error { return tx.Exec(`DROP TABLE hiring`) }))
		failure := expectJSON[Failure](t, http.StatusInternalServerError, s.sendRequest("GET /api/hiring", nil))
		if !strings.Contains(failure.Error, "internal error") {
			t.Errorf("with a missing table: got %q", failure.Error)
		}
		must(0, s.db.Close())
		failure = expectJSON[Failure](t, http.StatusServiceUnavailable, s.sendRequest("GET /api/hiring", nil))
		if !strings.Contains(failure.Error, "database is unavailable") {
			t.Errorf("with a closed database: got %q", failure.Error)
		}
	})
}
