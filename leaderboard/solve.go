package leaderboard

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"skillcube/game/cube"
	"skillcube/game/puzzle"
	"skillcube/game/theme"
	"skillcube/internal/apperror"
	"skillcube/internal/store/database"
)

// A Solve holds the public fields of a stored solve, which suffice to replay and render it.
type Solve struct {
	ID            string       `json:"id"`
	Level         puzzle.Level `json:"level"`
	Name          string       `json:"name"`
	GeneratedName string       `json:"madeUpName"`
	Millis        int64        `json:"millis"`
	Turns         int          `json:"turns"`
	Finished      time.Time    `json:"finished"`
	Facelets      string       `json:"facelets"`
	Moves         []string     `json:"moves"`
	Theme         theme.Theme  `json:"theme"`
}

// FindSolve returns the solve with the given id, or a NotFound error.
func (b *Boards) FindSolve(ctx context.Context, id string) (Solve, error) {
	var (
		s                = Solve{ID: id}
		owner            Player
		finished         int64
		moves, themeJSON string
	)
	err := b.db.Read(ctx, func(tx *database.Tx) error {
		return scanSolve(tx, id, `level, name, COALESCE(player, ''), millis, finished, facelets, moves, (SELECT body FROM themes WHERE themes.id = theme)`,
			&s.Level, &s.Name, &owner, &s.Millis, &finished, &s.Facelets, &moves, &themeJSON)
	})
	if err != nil {
		return s, err
	}
	turns, err := cube.ParseMoves(moves)
	s.Moves, s.Turns = strings.Fields(moves), cube.CountTurns(turns)
	s.GeneratedName, s.Finished = generateName(owner, id), time.UnixMilli(finished).UTC()
	return s, errors.Join(err, json.Unmarshal([]byte(themeJSON), &s.Theme))
}

// scanSolve scans columns of the solve with the given id into destinations. A removed solve is NotFound.
func scanSolve(tx *database.Tx, id, columns string, destinations ...any) error {
	// Validate id first: for some byte sequences PostgreSQL returns an error instead of no rows.
	if _, err := idEncoding.DecodeString(id); err == nil {
		err = tx.Get(`SELECT `+columns+` FROM solves WHERE id = $1 AND removed = 0`, database.Args{id}, destinations...)
		if !errors.Is(err, sql.ErrNoRows) {
			return err
		}
	}
	return apperror.Errorf(apperror.NotFound, "there is no solve %.20q: it may have been removed", id)
}

var errNoToken = apperror.Errorf(apperror.Forbidden, "only the browser that sent a solve can change it")

// RenamePlayer sets name on all of the player's solves, and returns the normalized name. An empty name restores the
// generated one.
func (b *Boards) RenamePlayer(ctx context.Context, player Player, name string) (string, error) {
	if player == "" {
		return "", errNoToken
	}
	err := b.runEdit(ctx, func(e *editor) (err error) {
		if name, err = ScreenName(e.tx, player, name); err != nil {
			return err
		}
		return e.tx.Exec(`UPDATE solves SET name = $1 WHERE player = $2 AND name <> $1`, name, string(player))
	})
	return name, err
}

// DeleteSolve removes a solve that player owns, and promotes the player's next best solve.
func (b *Boards) DeleteSolve(ctx context.Context, player Player, id string) error {
	return b.runEdit(ctx, func(e *editor) error {
		owner, err := e.removeSolve(id)
		if err != nil {
			return err
		}
		if player == "" || owner != player {
			return errNoToken // rolls back the removal
		}
		return e.promoteNextBest(owner)
	})
}

// DeletePlayer removes all of the player's solves.
func (b *Boards) DeletePlayer(ctx context.Context, player Player) error {
	if player == "" {
		return errNoToken
	}
	return b.runEdit(ctx, func(e *editor) error { return e.removePlayerSolves(player) })
}

// removeSolve clears a solve's row and returns its owner. The row remains as a tombstone, so that its ticket cannot be
// reused.
func (e *editor) removeSolve(id string) (owner Player, err error) {
	var (
		level puzzle.Level
		r     rankedSolve
	)
	if err := scanSolve(e.tx, id, rankedSolveColumns+`, level, COALESCE(player, '')`, append(r.scanTargets(), &level, &owner)...); err != nil {
		return "", err
	}
	if err := e.setBestScope(level, r, scopeNone); err != nil {
		return "", err
	}
	if err := e.tx.Exec(`DELETE FROM reports WHERE solve = $1`, id); err != nil {
		return "", err
	}
	return owner, e.tx.Exec(`UPDATE solves SET removed = 1, player = NULL, name = '', facelets = '', moves = '', theme = '' WHERE id = $1`, id)
}

// promoteNextBest recomputes the player's best solves after a removal.
func (e *editor) promoteNextBest(player Player) error {
	for _, level := range puzzle.Levels() {
		solves, err := database.Select(e.tx, `SELECT `+rankedSolveColumns+` FROM solves WHERE player = $1 AND level = $2`,
			database.Args{string(player), string(level)}, (*rankedSolve).scanTargets)
		if err == nil {
			_, err = e.assignBestScopes(level, solves)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (e *editor) removePlayerSolves(player Player) error {
	ids, err := database.Select(e.tx, `SELECT id FROM solves WHERE player = $1`, database.Args{string(player)}, func(id *string) []any { return []any{id} })
	for i := 0; i < len(ids) && err == nil; i++ {
		_, err = e.removeSolve(ids[i])
	}
	return err
}
