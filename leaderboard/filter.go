package leaderboard

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"skillcube/game/puzzle"
	"skillcube/internal/apperror"
	"skillcube/internal/store/database"
)

// removalBatchSize limits how long a bulk removal holds the write lock, so that solves keep arriving meanwhile.
const removalBatchSize = 200

// A Filter selects the solves that match all of its non-zero fields, including those that are not a player's best.
type Filter struct {
	IDs   []string
	Level puzzle.Level
	// Name must match the whole nickname, ignoring case. An asterisk matches any text.
	Name string
	// Since and Until bound the time of arrival: Since is inclusive and Until exclusive.
	Since, Until time.Time
	// Under is the exclusive upper bound of the solve time.
	Under time.Duration
	// WholePlayers adds all other solves of the matching solves' owners.
	WholePlayers bool
}

// A ListedSolve is a solve as the operator sees it.
type ListedSolve struct {
	ID       string       `json:"id"`
	Level    puzzle.Level `json:"level"`
	Name     string       `json:"name"`
	Millis   int64        `json:"millis"`
	Finished time.Time    `json:"finished"`
	// Player is empty for a solve that was sent with no token.
	Player Player `json:"player"`

	finishedMillis int64
}

// ListSolves returns the solves that filter selects, in order of arrival. An ID that does not exist is a NotFound error.
func (b *Boards) ListSolves(ctx context.Context, filter Filter) (solves []ListedSolve, err error) {
	err = b.db.Read(ctx, func(tx *database.Tx) (err error) {
		if solves, err = filter.selectMatches(tx); err == nil && filter.WholePlayers {
			solves, err = addOwnersSolves(tx, solves)
		}
		return err
	})
	slices.SortStableFunc(solves, func(a, b ListedSolve) int { return a.Finished.Compare(b.Finished) })
	return solves, err
}

func (f Filter) selectMatches(tx *database.Tx) ([]ListedSolve, error) {
	var (
		conditions, placeholders []string
		args                     []any
	)
	bind := func(value any) string {
		args = append(args, value)
		return fmt.Sprint("$", len(args))
	}
	for _, id := range f.IDs {
		if err := scanSolve(tx, id, `seq`, new(int64)); err != nil {
			return nil, err
		}
		placeholders = append(placeholders, bind(id))
	}
	if len(f.IDs) > 0 {
		conditions = append(conditions, `AND id IN (`+strings.Join(placeholders, ", ")+`)`)
	}
	for _, c := range []struct {
		isSet     bool
		condition string
		value     any
	}{
		{f.Level != "", `AND level = `, string(f.Level)},
		{!f.Since.IsZero(), `AND finished >= `, f.Since.UnixMilli()},
		{!f.Until.IsZero(), `AND finished < `, f.Until.UnixMilli()},
		{f.Under != 0, `AND millis < `, f.Under.Milliseconds()},
	} {
		if c.isSet {
			conditions = append(conditions, c.condition+bind(c.value))
		}
	}
	solves, err := selectListedSolves(tx, strings.Join(conditions, " "), args...)
	if err != nil || f.Name == "" {
		return solves, err
	}
	// Names are matched here, because the two engines fold case differently outside ASCII.
	pattern, err := regexp.Compile(`(?i)^` + strings.ReplaceAll(regexp.QuoteMeta(norm.NFC.String(f.Name)), `\*`, `.*`) + `$`)
	if err != nil {
		return nil, apperror.Errorf(apperror.Invalid, "name pattern %q: %w", f.Name, err)
	}
	return slices.DeleteFunc(solves, func(s ListedSolve) bool { return !pattern.MatchString(s.Name) }), nil
}

func addOwnersSolves(tx *database.Tx, matches []ListedSolve) (solves []ListedSolve, err error) {
	seen := map[Player]bool{}
	for _, match := range matches {
		owned := []ListedSolve{match}
		if seen[match.Player] {
			continue
		}
		if match.Player != "" {
			seen[match.Player] = true
			if owned, err = selectListedSolves(tx, `AND player = $1`, string(match.Player)); err != nil {
				return nil, err
			}
		}
		solves = append(solves, owned...)
	}
	return solves, nil
}

func selectListedSolves(tx *database.Tx, conditions string, args ...any) ([]ListedSolve, error) {
	solves, err := database.Select(tx,
		`SELECT id, level, name, millis, finished, COALESCE(player, '') FROM solves WHERE removed = 0 `+conditions+` ORDER BY seq`, args,
		func(s *ListedSolve) []any {
			return []any{&s.ID, &s.Level, &s.Name, &s.Millis, &s.finishedMillis, &s.Player}
		})
	for i := range solves {
		solves[i].Finished = time.UnixMilli(solves[i].finishedMillis).UTC()
	}
	return solves, err
}

// RemoveSolves removes the solves that filter selects, regardless of their owners, and returns them. Each owner's next
// best solve is promoted. After an error, the earlier batches stay removed.
func (b *Boards) RemoveSolves(ctx context.Context, filter Filter) ([]ListedSolve, error) {
	solves, err := b.ListSolves(ctx, filter)
	if err != nil {
		return nil, err
	}
	for batch := range slices.Chunk(solves, removalBatchSize) {
		if err := b.runEdit(ctx, func(e *editor) error { return e.removeBatch(batch) }); err != nil {
			return nil, err
		}
	}
	return solves, nil
}

func (e *editor) removeBatch(batch []ListedSolve) error {
	owners := map[Player]bool{}
	for _, solve := range batch {
		// NotFound means that the owner deleted the solve after it was listed.
		if _, err := e.removeSolve(solve.ID); err != nil && apperror.GetCode(err) != apperror.NotFound {
			return err
		}
		owners[solve.Player] = true
	}
	for owner := range owners {
		if err := e.promoteNextBest(owner); err != nil {
			return err
		}
	}
	return nil
}
