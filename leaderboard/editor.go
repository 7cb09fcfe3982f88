package leaderboard

import (
	"cmp"
	"context"
	"slices"

	"skillcube/game/puzzle"
	"skillcube/internal/store/database"
)

// A rankedSolve holds the columns of a solve that determine its rank.
type rankedSolve struct {
	seq, millis, day int64
	best             scope
	isNew            bool // true until its row is inserted
}

const rankedSolveColumns = `seq, millis, day, best`

func (r *rankedSolve) scanTargets() []any { return []any{&r.seq, &r.millis, &r.day, &r.best} }

func (r *rankedSolve) isOnBoard(b board) bool {
	return r.best >= b.scope && newBoard(b.level, b.scope, r.day) == b
}

// An editor modifies solves in one transaction and maintains two invariants: each solve's best column identifies the
// boards that list it, and the histograms count those boards' entries.
type editor struct {
	histograms
	lastSeq int64
	themes  map[string]string // theme JSON to ID, for the themes stored in this transaction
}

func (b *Boards) runEdit(ctx context.Context, change func(*editor) error) error {
	return b.db.Write(ctx, func(tx *database.Tx) error {
		e := &editor{histograms: histograms{tx: tx}, themes: map[string]string{}}
		if err := change(e); err != nil {
			return err
		}
		tx.Notify(topic)
		return e.flush()
	})
}

// selectBestSolves returns the player's solves that are on the daily, weekly or all-time board for day, and the
// player's daily bests for the rest of that week.
func selectBestSolves(tx *database.Tx, player Player, level puzzle.Level, day int64) ([]rankedSolve, error) {
	if player == "" {
		return nil, nil
	}
	// This form of the condition on best matches no board's partial index. A query planner with stale statistics for
	// today might otherwise choose such an index over the player index.
	return database.Select(tx, `SELECT `+rankedSolveColumns+` FROM solves
		WHERE player = $1 AND level = $2 AND best > 0 AND (best = 3 OR week = $3)`,
		database.Args{string(player), string(level), toWeekStart(day)}, (*rankedSolve).scanTargets)
}

// assignBestScopes assigns each board's entry to the fastest of one player's solves, breaking ties by arrival order.
// It returns the solves with best updated.
func (e *editor) assignBestScopes(level puzzle.Level, solves []rankedSolve) ([]rankedSolve, error) {
	slices.SortFunc(solves, func(a, b rankedSolve) int { return cmp.Or(cmp.Compare(a.millis, b.millis), cmp.Compare(a.seq, b.seq)) })
	taken := map[board]bool{}
	for i, r := range solves {
		best := scopeNone
		for next := scopeDay; next <= scopeAllTime && !taken[newBoard(level, next, r.day)]; next++ {
			taken[newBoard(level, next, r.day)], best = true, next
		}
		if err := e.setBestScope(level, r, best); err != nil {
			return nil, err
		}
		solves[i].best = best
	}
	return solves, nil
}

func (e *editor) setBestScope(level puzzle.Level, r rankedSolve, best scope) error {
	if best == r.best {
		return nil
	}
	for current := min(best, r.best) + 1; current <= max(best, r.best); current++ {
		e.addDelta(newBoard(level, current, r.day), r.millis, cmp.Compare(best, r.best))
	}
	if r.isNew {
		return nil
	}
	return e.tx.Exec(`UPDATE solves SET best = $1 WHERE seq = $2`, int64(best), r.seq)
}
