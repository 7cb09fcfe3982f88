package leaderboard

import (
	"cmp"
	"context"
	"strings"
	"time"

	"skillcube/game/cube"
	"skillcube/game/puzzle"
	"skillcube/internal/apperror"
	"skillcube/leaderboard/nickname"
)

// The minimum times are below every world record, although records allow 15 seconds of inspection and this timer
// starts when the puzzle is shown.
const (
	minShortSolveTime   = 350 * time.Millisecond // warm-up and 2x2: reaction time plus three turns
	minClassicSolveTime = 2 * time.Second
	minTurnTime         = 25 * time.Millisecond // mean per turn; keyboard auto-repeat is slower
)

// A two-phase solver needs at most maxSolverLength turns for a random 3x3, and speed-solving methods about twice that.
// People find such solutions in fewest-moves events, which allow an hour; minSolverLengthTime is far below that.
const (
	maxSolverLength     = 24
	minSolverLengthTime = 3 * time.Minute
)

// A Submission is a player's solution to a Deal.
type Submission struct {
	Ticket string   `json:"ticket"`
	Moves  []string `json:"moves"`
	Name   string   `json:"name,omitempty"`
}

// A Result is the response to a Submission. Resubmitting returns the same Result.
type Result struct {
	ID     string `json:"id"`
	Millis int64  `json:"millis"`
	// Rank is the player's rank on the daily board at the time of submission.
	Rank          int    `json:"rank"`
	Name          string `json:"name"`
	GeneratedName string `json:"madeUpName"`
}

// An UnsavedError reports a solve that was verified but not stored, because of an invalid name or a database error.
// Its Ticket records the solve time, so that a retry does not increase it.
type UnsavedError struct {
	Ticket string
	Cause  error
}

func (u *UnsavedError) Error() string { return u.Cause.Error() }
func (u *UnsavedError) Unwrap() error { return u.Cause }

// SubmitSolve computes the solve time, verifies the moves and commits the solve before it returns.
func (b *Boards) SubmitSolve(ctx context.Context, player Player, s Submission) (Result, error) {
	now := b.now().UnixMilli()
	t, err := b.parseTicket(s.Ticket)
	if err != nil {
		return Result{}, err
	}
	// The ticketTTL period restarts once the ticket records a solve time.
	expired := now-(t.issuedAt+t.millis) > ticketTTL.Milliseconds()
	t.millis = cmp.Or(t.millis, now-t.issuedAt)
	if _, err := VerifySolve(t.level, t.facelets, s.Moves, time.Duration(t.millis)*time.Millisecond); err != nil {
		return Result{}, err
	}
	p := &pendingSolve{ticket: t, player: player, moves: strings.Join(s.Moves, " ")}
	if p.name, err = nickname.Sanitize(s.Name); err != nil {
		p.validationErr = apperror.Errorf(apperror.Invalid, "%w", err)
	}
	if expired {
		p.validationErr = apperror.Errorf(apperror.Invalid, "this ticket is more than a day old: start a new puzzle")
	}
	result, err := b.enqueueSolve(ctx, p)
	if err != nil && !expired && apperror.GetCode(err) != apperror.Conflict {
		err = &UnsavedError{Ticket: b.signTicket(t), Cause: err}
	}
	return result, err
}

// VerifySolve replays moves on facelets and returns their number of turns. It returns an Invalid error unless they
// solve the cube, and a person could have found and made them in elapsed.
func VerifySolve(level puzzle.Level, facelets string, moves []string, elapsed time.Duration) (turns int, err error) {
	initial, err := cube.Parse(facelets)
	if err == nil {
		turns, err = puzzle.Verify(initial, moves)
	}
	if err != nil {
		return 0, apperror.Errorf(apperror.Invalid, "%w", err)
	}
	minTime := minShortSolveTime
	if level == puzzle.Classic {
		minTime = minClassicSolveTime
	}
	// A slice move is one hand movement, although it counts as two turns.
	if elapsed < max(minTime, time.Duration(min(turns, len(moves)))*minTurnTime) {
		return 0, apperror.Errorf(apperror.Invalid,
			"%d turns in %.2f seconds is too fast for a person, so this solve is not ranked", turns, elapsed.Seconds())
	}
	if level != puzzle.Classic || elapsed >= minSolverLengthTime {
		return turns, nil
	}
	parsed, _ := cube.ParseMoves(strings.Join(moves, " ")) // puzzle.Verify has parsed them
	if length := len(cube.Merge(cube.ToFaceTurns(parsed))); length <= maxSolverLength {
		return 0, apperror.Errorf(apperror.Invalid, "this solution has %d turns once cancelling turns are merged, which is as short as a "+
			"computer's, and took %.2f seconds: a 3x3 solve of %d turns or fewer is ranked only if it took at least %.0f minutes",
			length, elapsed.Seconds(), maxSolverLength, minSolverLengthTime.Minutes())
	}
	return turns, nil
}
