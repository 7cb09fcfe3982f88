package leaderboard

import (
	"fmt"
	"time"

	"skillcube/game/puzzle"
)

// A Period is the time range that a board covers. Days start at midnight UTC, and weeks on Monday.
type Period string

// Board periods.
const (
	Day     Period = "day"
	Week    Period = "week"
	AllTime Period = "all"
)

// ParsePeriod parses a period name. The empty string means Day.
func ParsePeriod(name string) (Period, error) {
	switch period := Period(name); period {
	case "":
		return Day, nil
	case Day, Week, AllTime:
		return period, nil
	}
	return "", fmt.Errorf("%.20q is not a period: choose day, week or all", name)
}

// A scope is the longest period in which a solve is its player's best. Periods nest, so a solve is on the board of
// that period and of each shorter one.
type scope int

const (
	scopeNone scope = iota
	scopeDay
	scopeWeek
	scopeAllTime
)

func (p Period) toScope() scope {
	switch p {
	case Day:
		return scopeDay
	case Week:
		return scopeWeek
	}
	return scopeAllTime
}

func toDayNumber(unixMillis int64) int64 {
	return unixMillis / (24 * time.Hour).Milliseconds()
}

// toWeekStart returns the day number of the Monday on or before day. Day 0 was a Thursday.
func toWeekStart(day int64) int64 {
	return day - (day+3)%7
}

// A board identifies one level in a specific day or week, or over all time.
type board struct {
	level puzzle.Level
	scope scope
	start int64 // day number of its first day
}

// newBoard returns the board with the given level and scope that contains day.
func newBoard(level puzzle.Level, r scope, day int64) board {
	switch r {
	case scopeDay:
		return board{level, r, day}
	case scopeWeek:
		return board{level, r, toWeekStart(day)}
	}
	return board{level, r, 0}
}

// formatKey returns the board's key in the tallies table.
func (b board) formatKey() string {
	return fmt.Sprintf("%s %d %d", b.level, b.scope, b.start)
}

// buildFromClause returns the table and WHERE clause that select the board's entries, with level as $1 and start as
// $2. Each condition on best is written exactly as in its partial index, so that the planner uses the index.
func (b board) buildFromClause() string {
	switch b.scope {
	case scopeDay:
		return `solves WHERE level = $1 AND day = $2 AND best >= 1`
	case scopeWeek:
		return `solves WHERE level = $1 AND week = $2 AND best >= 2`
	}
	return `solves WHERE level = $1 AND $2 = 0 AND best >= 3`
}

// buildArgs returns the arguments for a query that uses buildFromClause, followed by extraArgs.
func (b board) buildArgs(extraArgs ...any) []any {
	return append([]any{string(b.level), b.start}, extraArgs...)
}
