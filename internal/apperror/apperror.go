// Package apperror defines the coded error type that the stores return and the adapters map to HTTP statuses or
// command-line behavior.
package apperror

import (
	"errors"
	"fmt"
)

// A Code classifies an error by how the caller should respond to it.
type Code string

// Error codes. Except for Internal and Unavailable, the error's message is written for the user.
const (
	Internal      Code = "internal"       // a bug or an unclassified failure
	Invalid       Code = "invalid"        // the input failed validation
	Conflict      Code = "conflict"       // the input contradicts stored state
	NotFound      Code = "not_found"      // the requested record does not exist
	Forbidden     Code = "forbidden"      // the caller does not own the record
	QuotaExceeded Code = "quota_exceeded" // a queue or a store is at its limit
	Unavailable   Code = "unavailable"    // the database is unreachable, locked or full; a retry may succeed
)

// An Error is an error with a Code.
type Error struct {
	Code Code
	Err  error
}

func (e *Error) Error() string { return e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// Errorf returns an *Error with code. It formats the message as fmt.Errorf does, so %w wraps a cause.
func Errorf(code Code, format string, args ...any) error {
	return &Error{Code: code, Err: fmt.Errorf(format, args...)}
}

// GetCode returns the code of the first *Error in err's chain, Internal if there is none, or "" if err is nil.
func GetCode(err error) Code {
	if err == nil {
		return ""
	}
	if coded, ok := errors.AsType[*Error](err); ok {
		return coded.Code
	}
	return Internal
}
