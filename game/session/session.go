// Package session implements the rules of one game, from scramble to win, and the player's records. Timestamps are
// Unix milliseconds, so that the timer continues across a reload.
package session

import (
	"fmt"
	"slices"

	"skillcube/game/cube"
	"skillcube/game/puzzle"
)

// Mode is a game mode.
type Mode string

// The game modes.
const (
	Free      Mode = "free"      // no timer and no win condition
	Ranked    Mode = "ranked"    // scrambled and timed by the server
	Practice  Mode = "practice"  // a level scrambled locally
	Ladder    Mode = "ladder"    // the scramble grows by one turn after each win
	Challenge Mode = "challenge" // a leaderboard entry's scramble, against its time
	Replay    Mode = "replay"    // playback of a leaderboard entry's moves
	Coached   Mode = "coached"   // guided through the layer method, with no timer
	Race      Mode = "race"      // a room's scramble, timed by the server
)

// InspectionMillis is the inspection period before the timer of a practice game starts.
const InspectionMillis = 15_000

// A Deal holds the parameters of a new game.
type Deal struct {
	Mode     Mode         `json:"mode"`
	Level    puzzle.Level `json:"level,omitempty"`
	Rung     int          `json:"rung,omitempty"`
	Facelets string       `json:"facelets,omitempty"`
	Ticket   string       `json:"ticket,omitempty"`
	Rival    *Rival       `json:"rival,omitempty"`
	// Stage names the one stage that a coached game practises. If it is empty, the whole cube is coached.
	Stage string `json:"stage,omitempty"`
	// Elapsed is the time in milliseconds for which a race had run at the deal.
	Elapsed int64 `json:"elapsed,omitempty"`
}

// A Rival is the leaderboard entry of a challenge or replay.
type Rival struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Millis int64    `json:"millis"`
	Moves  []string `json:"moves"`
}

// Progress is the serializable state of a game.
type Progress struct {
	Deal
	// Moves is the move history. Undone is the redo stack, with the next move last.
	Moves  []string `json:"moves"`
	Undone []string `json:"undone"`
	// Started is the timer's start timestamp, which is in the future during inspection. It is 0 while the timer waits
	// for the first turn.
	Started int64 `json:"started"`
	Won     bool  `json:"won"`
	Millis  int64 `json:"millis"`
	// Settled is set once Millis holds the server's time.
	Settled bool `json:"settled"`
	// LocalMillis is the time that the page's own timer showed before it was settled.
	LocalMillis int64 `json:"localMillis,omitempty"`
	// Helped is set once a hint is shown. Such a solve is neither ranked nor recorded.
	Helped bool `json:"helped"`
	// UncoachedCount is the number of Moves that were made before coaching began.
	UncoachedCount int `json:"uncoachedCount,omitempty"`
}

// A Session is a game in progress.
type Session struct {
	progress      Progress
	initial, cube cube.Cube
	moves, undone []cube.Move
	plan          []cube.Move // a solution of cube, or empty
}

// Start creates a session. The timer of a ranked game, a challenge or a race runs at once, as the server's does; in other
// modes it starts at the first turn or at the end of inspection.
func Start(deal Deal, inspect bool, now int64) (*Session, error) {
	progress := Progress{Deal: deal}
	switch {
	case deal.Mode == Ranked || deal.Mode == Challenge || deal.Mode == Race:
		progress.Started = now - deal.Elapsed
	case deal.Mode == Practice && inspect:
		progress.Started = now + InspectionMillis
	}
	return Resume(progress)
}

// Resume restores a session from stored progress.
func Resume(p Progress) (*Session, error) {
	initial, err := cube.Parse(p.Facelets)
	if err != nil {
		return nil, fmt.Errorf("this cube cannot be played: %w", err)
	}
	s := &Session{progress: p, initial: initial}
	if s.moves, err = ParseMoves(p.Moves); err != nil {
		return nil, err
	}
	if s.undone, err = ParseMoves(p.Undone); err != nil {
		return nil, err
	}
	s.cube = initial.Apply(s.moves...)
	s.progress.UncoachedCount = max(0, min(p.UncoachedCount, len(s.moves)))
	return s, nil
}

// ParseMoves parses moves in standard notation.
func ParseMoves(names []string) (moves []cube.Move, err error) {
	moves = make([]cube.Move, len(names))
	for i, name := range names {
		if moves[i], err = cube.ParseMove(name); err != nil {
			return nil, err
		}
	}
	return moves, nil
}

// Progress returns a snapshot of the game.
func (s *Session) Progress() Progress {
	p := s.progress
	p.Moves, p.Undone = cube.FormatMoves(s.moves), cube.FormatMoves(s.undone)
	return p
}

// Mode returns the game mode.
func (s *Session) Mode() Mode { return s.progress.Mode }

// Stage returns [Deal.Stage].
func (s *Session) Stage() string { return s.progress.Stage }

// StartCoaching turns the game into a coached one, on the present cube. It is no longer timed or ranked.
func (s *Session) StartCoaching() {
	s.progress = Progress{Deal: Deal{Mode: Coached, Level: s.progress.Level, Facelets: s.progress.Facelets}, UncoachedCount: len(s.moves)}
	s.plan = nil
}

// SplitCoachedMoves returns the moves from before and after coaching began.
func (s *Session) SplitCoachedMoves() (earlier, coached []cube.Move) {
	return s.moves[:s.progress.UncoachedCount], s.moves[s.progress.UncoachedCount:]
}

// Won reports whether the game is over.
func (s *Session) Won() bool { return s.progress.Won }

// InitialCube returns the cube before any move.
func (s *Session) InitialCube() cube.Cube { return s.initial }

// Cube returns the current cube.
func (s *Session) Cube() cube.Cube { return s.cube }

// Moves returns the move history. The caller must not modify it.
func (s *Session) Moves() []cube.Move { return s.moves }

// Turn applies m and clears the redo stack. It returns false if the game is over.
func (s *Session) Turn(m cube.Move, now int64) (applied bool) {
	if s.Won() {
		return false
	}
	s.moves, s.undone = append(s.moves, m), nil
	s.applyMove(m, now)
	return true
}

// Undo reverts the last move, and returns the inverse move that it applied.
func (s *Session) Undo(now int64) (m cube.Move, applied bool) {
	if s.Won() || len(s.moves) == 0 {
		return m, false
	}
	m, s.moves = s.moves[len(s.moves)-1], s.moves[:len(s.moves)-1]
	s.undone = append(s.undone, m)
	s.progress.UncoachedCount = min(s.progress.UncoachedCount, len(s.moves))
	s.applyMove(m.Inverse(), now)
	return m.Inverse(), true
}

// Redo reapplies the most recently undone move.
func (s *Session) Redo(now int64) (m cube.Move, applied bool) {
	if s.Won() || len(s.undone) == 0 {
		return m, false
	}
	m, s.undone = s.undone[len(s.undone)-1], s.undone[:len(s.undone)-1]
	s.moves = append(s.moves, m)
	s.applyMove(m, now)
	return m, true
}

func (s *Session) applyMove(m cube.Move, now int64) {
	s.cube = s.cube.Apply(m)
	s.advancePlan(m)
	p := &s.progress
	if p.Mode == Free {
		return
	}
	if p.Started == 0 || p.Started > now {
		p.Started = now
	}
	// A replay ends only at its last move, because the recorded moves may pass through the solved state.
	if s.cube.Solved() && (p.Mode != Replay || len(s.plan) == 0) {
		p.Won, p.Millis = true, now-p.Started
	}
}

// advancePlan subtracts m from the plan's first move if both turn the same layers, and otherwise discards the plan.
// Keeping one plan prevents cycles in the hints.
func (s *Session) advancePlan(m cube.Move) {
	if len(s.plan) == 0 || s.plan[0].Axis != m.Axis || s.plan[0].Layers != m.Layers {
		s.plan = nil
		return
	}
	if s.plan[0].Quarters = [4]int{0, 1, 2, -1}[(s.plan[0].Quarters-m.Quarters)&3]; s.plan[0].Quarters == 0 {
		s.plan = s.plan[1:]
	}
}

// SetPlan stores plan if it solves the current cube, and reports whether it did.
func (s *Session) SetPlan(plan []cube.Move) (accepted bool) {
	if accepted = s.cube.Apply(plan...).Solved(); accepted {
		s.plan = slices.Clone(plan)
	}
	return accepted
}

// HasPlan reports whether a plan is stored.
func (s *Session) HasPlan() bool { return len(s.plan) > 0 }

// RevealHint returns the plan's next move and sets Progress.Helped.
func (s *Session) RevealHint() (m cube.Move, ok bool) {
	if !s.HasPlan() {
		return m, false
	}
	s.progress.Helped = true
	return s.plan[0], true
}

// SetServerTime replaces the time of the win for ticket with the server's. It returns false if this is another game, or
// it is not won, or the time was already set.
func (s *Session) SetServerTime(ticket string, millis int64) (updated bool) {
	p := &s.progress
	if updated = p.Ticket == ticket && p.Won && !p.Settled; updated {
		p.LocalMillis, p.Millis, p.Settled = p.Millis, millis, true
	}
	return updated
}
