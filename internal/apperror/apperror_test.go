package apperror

import (
	"errors"
	"fmt"
	"io"
	"testing"
)

func TestGetCodeSearchesErrorChain(t *testing.T) {
	for _, c := range []struct {
		name     string
		err      error
		expected Code
	}{
		{"nil", nil, ""},
		{"uncoded", io.EOF, Internal},
		{"coded", Errorf(NotFound, "no solve"), NotFound},
		{"wrapped", fmt.Errorf("submit: %w", Errorf(Conflict, "ticket used")), Conflict},
	} {
		t.Run(c.name, func(t *testing.T) {
			if actual := GetCode(c.err); actual != c.expected {
				t.Errorf("got %q, expected %q", actual, c.expected)
			}
		})
	}
}

func TestErrorfWrapsCause(t *testing.T) {
	if err := Errorf(Unavailable, "read row %d: %w", 7, io.EOF); !errors.Is(err, io.EOF) || err.Error() != "read row 7: EOF" {
		t.Errorf("got %v", err)
	}
}
