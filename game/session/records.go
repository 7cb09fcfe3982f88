package session

import (
	"slices"

	"skillcube/game/puzzle"
)

const averageWindow = 5

// A Record is a player's times at one level, in milliseconds.
type Record struct {
	Best int64 `json:"best"`
	// Recent holds the last five times, oldest first.
	Recent []int64 `json:"recent"`
}

// Average returns the speedcubing average of five (Ao5), which drops the best and worst times, or 0 with fewer than
// five.
func (r Record) Average() int64 {
	if len(r.Recent) < averageWindow {
		return 0
	}
	times := slices.Sorted(slices.Values(r.Recent))
	return (times[1] + times[2] + times[3] + 1) / 3
}

// Records are a player's results from unassisted solves.
type Records struct {
	Levels map[puzzle.Level]Record `json:"levels,omitempty"`
	// Climbed is the highest ladder rung solved.
	Climbed int `json:"climbed"`
}

// Add records game if it is eligible, and reports whether it beat the previous best. A challenge is not eligible,
// because its solution can be replayed.
func (r *Records) Add(game Progress) (best bool) {
	switch {
	case !game.Won || game.Helped:
	case game.Mode == Ladder:
		r.Climbed = max(r.Climbed, game.Rung)
	case game.Mode == Ranked || game.Mode == Practice:
		record := r.Levels[game.Level]
		best = game.Millis < record.Best
		if best || len(record.Recent) == 0 {
			record.Best = game.Millis
		}
		record.Recent = append(record.Recent[max(0, len(record.Recent)-averageWindow+1):], game.Millis)
		if r.Levels == nil {
			r.Levels = map[puzzle.Level]Record{}
		}
		r.Levels[game.Level] = record
	}
	return best
}
