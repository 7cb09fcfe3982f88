package leaderboard

import (
	"context"

	"skillcube/game/puzzle"
	"skillcube/internal/apperror"
	"skillcube/internal/store/database"
)

// A Reason is the category of a report. It is an enum, so that there is no free text to moderate.
type Reason string

// Report reasons.
const (
	ReasonName     Reason = "name"
	ReasonCheating Reason = "cheating"
)

// ReportSolve queues a solve for operator review. It does not hide the solve, because any player could then remove a
// rival from the board.
func (b *Boards) ReportSolve(ctx context.Context, reporter Player, id string, reason Reason) error {
	if reason != ReasonName && reason != ReasonCheating {
		return apperror.Errorf(apperror.Invalid, "%.20q is not a reason: choose name or cheating", reason)
	}
	return b.execForSolve(ctx, id, `INSERT INTO reports (solve, reporter, reason) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, string(reporter), string(reason))
}

// DismissReports deletes the reports of a solve and keeps the solve.
func (b *Boards) DismissReports(ctx context.Context, id string) error {
	return b.execForSolve(ctx, id, `DELETE FROM reports WHERE solve = $1`)
}

// execForSolve executes statement with id as $1, or returns a NotFound error if no such solve exists.
func (b *Boards) execForSolve(ctx context.Context, id, statement string, extraArgs ...any) error {
	return b.db.Write(ctx, func(tx *database.Tx) error {
		if err := scanSolve(tx, id, `seq`, new(int64)); err != nil {
			return err
		}
		return tx.Exec(statement, append([]any{id}, extraArgs...)...)
	})
}

// A ReportedSolve is a solve that awaits operator review.
type ReportedSolve struct {
	ID     string       `json:"id"`
	Level  puzzle.Level `json:"level"`
	Name   string       `json:"name"`
	Millis int64        `json:"millis"`
	// NameReportCount and CheatingReportCount count the reports by reason.
	NameReportCount     int `json:"forName"`
	CheatingReportCount int `json:"forCheating"`
}

// ListReportedSolves returns the reported solves in descending order of report count.
func (b *Boards) ListReportedSolves(ctx context.Context) (reported []ReportedSolve, err error) {
	err = b.db.Read(ctx, func(tx *database.Tx) (err error) {
		reported, err = database.Select(tx, `
			SELECT id, level, name, millis, COUNT(*) FILTER (WHERE reason = $1), COUNT(*) FILTER (WHERE reason = $2)
			FROM reports JOIN solves ON id = solve GROUP BY id, level, name, millis ORDER BY COUNT(*) DESC, id`,
			database.Args{string(ReasonName), string(ReasonCheating)},
			func(r *ReportedSolve) []any {
				return []any{&r.ID, &r.Level, &r.Name, &r.Millis, &r.NameReportCount, &r.CheatingReportCount}
			})
		return err
	})
	return reported, err
}

// ResetName sets the generated name on a solve and on its owner's other solves, and deletes their name reports. The
// owner cannot use that name again. Solve times are unchanged.
func (b *Boards) ResetName(ctx context.Context, id string) error {
	return b.runEdit(ctx, func(e *editor) error {
		var (
			owner Player
			name  string
		)
		if err := scanSolve(e.tx, id, `COALESCE(player, ''), name`, &owner, &name); err != nil {
			return err
		}
		if err := insertResetName(e.tx, owner, name); err != nil {
			return err
		}
		const ownedByPlayer = ` WHERE id = $1 OR player = $2`
		if err := e.tx.Exec(`UPDATE solves SET name = $3`+ownedByPlayer, id, string(owner), generateName(owner, id)); err != nil {
			return err
		}
		return e.tx.Exec(`DELETE FROM reports WHERE reason = $3 AND solve IN (SELECT id FROM solves`+ownedByPlayer+`)`, id, string(owner), string(ReasonName))
	})
}
