package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"skillcube/internal/apperror"
	"skillcube/leaderboard"
)

// maxBodyBytes fits a ticket and the longest solve, with JSON whitespace.
const maxBodyBytes = 256 << 10

// A handlerFunc writes a response, or returns an error for writeError to write.
type handlerFunc func(http.ResponseWriter, *http.Request) error

// An httpError is a transport-level error with an explicit HTTP status.
type httpError struct {
	status  int
	message string
}

func (p httpError) Error() string { return p.message }

var errRateLimited = httpError{http.StatusTooManyRequests, "too many requests have come from your network: try again in a moment"}

func newBadRequestError(err error) error { return httpError{http.StatusBadRequest, err.Error()} }

// A Failure is the body of every API error response.
type Failure struct {
	Error string `json:"error"`
	// Ticket, if set, replaces the submission's ticket on retry.
	Ticket string `json:"ticket,omitempty"`
}

// wrapHandler applies the cross-origin check, the rate limit and requestTimeout to handler.
func (s *Server) wrapHandler(cost int, handler handlerFunc) http.Handler {
	origins := http.NewCrossOriginProtection()
	if s.PublicURL != nil {
		_ = origins.AddTrustedOrigin(s.PublicURL.Scheme + "://" + s.PublicURL.Host) // the origin comes from a parsed URL, so it is valid
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), requestTimeout)
		defer cancel()
		var err error
		switch {
		case origins.Check(r) != nil:
			err = httpError{http.StatusForbidden, "another site's page may not make this call"}
		case !s.limiter.allowRequest(s.getClientAddress(r), cost):
			err = errRateLimited
		default:
			err = handler(w, r.WithContext(ctx))
		}
		if err != nil {
			s.writeError(w, r, err)
		}
	})
}

// statusByCode maps the error codes whose messages are written for the visitor to HTTP statuses.
var statusByCode = map[apperror.Code]int{
	apperror.Invalid:       http.StatusUnprocessableEntity,
	apperror.Conflict:      http.StatusConflict,
	apperror.NotFound:      http.StatusNotFound,
	apperror.Forbidden:     http.StatusForbidden,
	apperror.QuotaExceeded: http.StatusTooManyRequests,
}

// toHTTPError returns the status and the public message for err. The text of a database or internal error is never
// sent to the client: for those, logMessage says what to log.
func toHTTPError(err error) (response httpError, logMessage string) {
	if explicit, ok := errors.AsType[httpError](err); ok {
		return explicit, ""
	}
	switch code := apperror.GetCode(err); {
	case statusByCode[code] != 0:
		return httpError{statusByCode[code], err.Error()}, ""
	case code == apperror.Unavailable:
		return httpError{http.StatusServiceUnavailable, "the site's database is unavailable or full: try again in a moment"},
			"database unavailable"
	case errors.Is(err, context.DeadlineExceeded):
		return httpError{http.StatusServiceUnavailable, "the site is too busy to answer: try again in a moment"}, "request timed out"
	}
	return httpError{http.StatusInternalServerError, "the site had an internal error: try again later"}, "internal error"
}

// writeError writes the response for err: JSON for an API request, and a page or plain text otherwise.
func (s *Server) writeError(w http.ResponseWriter, r *http.Request, err error) {
	response, logMessage := toHTTPError(err)
	if logMessage != "" && r.Context().Err() == nil {
		s.errorLog.Do(func() { s.Log.Error(logMessage, "path", r.URL.Path, "error", err) })
	}
	status, failure := response.status, Failure{Error: response.message}
	if unsaved, ok := errors.AsType[*leaderboard.UnsavedError](err); ok {
		failure.Ticket = unsaved.Ticket
	}
	if apperror.GetCode(err) == apperror.QuotaExceeded {
		w.Header().Set("Retry-After", "3600")
	}
	if (status == http.StatusServiceUnavailable || status == http.StatusTooManyRequests) && w.Header().Get("Retry-After") == "" {
		w.Header().Set("Retry-After", "1")
	}
	switch {
	case isAPIRequest(r):
		_ = writeJSON(w, status, failure) // marshaling strings cannot fail
	case status == http.StatusNotFound:
		s.site.renderPage(w, status, "missing", nil)
	default:
		http.Error(w, failure.Error, status)
	}
}

func isAPIRequest(r *http.Request) bool {
	return strings.HasPrefix(r.URL.Path, "/api/") || r.URL.Path == "/healthz"
}

func writeJSON(w http.ResponseWriter, status int, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(append(body, '\n')) // a write error means that the client disconnected
	return nil
}

// writeResult writes value as JSON with status 200, or returns err if it is not nil.
func writeResult[T any](w http.ResponseWriter, value T, err error) error {
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, value)
}

// decodeJSON decodes the request's JSON body into destination.
func decodeJSON(w http.ResponseWriter, r *http.Request, destination any) error {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return httpError{http.StatusRequestEntityTooLarge, fmt.Sprintf("the body is over the limit of %d KiB", maxBodyBytes>>10)}
	}
	if err != nil {
		return httpError{http.StatusRequestTimeout, "the body did not arrive whole: send it again"}
	}
	err = json.Unmarshal(body, destination)
	if typeErr, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && typeErr.Field != "" {
		return newBadRequestError(fmt.Errorf("%q cannot take a JSON %s there", typeErr.Field, typeErr.Value))
	}
	if err != nil {
		return newBadRequestError(errors.New("the body must be a JSON object"))
	}
	return nil
}
