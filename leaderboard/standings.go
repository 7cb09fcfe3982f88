package leaderboard

import (
	"context"
	"slices"

	"skillcube/game/puzzle"
	"skillcube/internal/store/database"
)

// An Entry is a player's best solve on a board.
type Entry struct {
	ID     string `json:"id"`
	Rank   int    `json:"rank"`
	Name   string `json:"name"`
	Millis int64  `json:"millis"`
}

// Standings are a board's top entries, and the requesting player's rank.
type Standings struct {
	// Entries are the top ten.
	Entries []Entry `json:"entries"`
	Total   int     `json:"total"`
	// Me is the player's entry, or nil. Around is that entry with up to two adjacent entries on each side.
	Me     *Entry  `json:"me,omitempty"`
	Around []Entry `json:"around,omitempty"`
}

// ListEntries returns the first limit entries of level in the current period.
func (b *Boards) ListEntries(ctx context.Context, level puzzle.Level, period Period, limit int64) (entries []Entry, err error) {
	board := newBoard(level, period.toScope(), toDayNumber(b.now().UnixMilli()))
	err = b.db.Read(ctx, func(tx *database.Tx) (err error) {
		entries, err = selectEntries(tx, board, `ORDER BY millis, seq LIMIT $3`, limit)
		return err
	})
	assignRanks(entries, 1)
	return entries, err
}

// GetStandings returns the standings of level in the current period, including the rank of player.
func (b *Boards) GetStandings(ctx context.Context, level puzzle.Level, period Period, player Player) (s Standings, err error) {
	today := toDayNumber(b.now().UnixMilli())
	board := newBoard(level, period.toScope(), today)
	err = b.db.Read(ctx, func(tx *database.Tx) (err error) {
		t := &histograms{tx: tx}
		if s.Total, err = t.countEntries(board); err != nil {
			return err
		}
		if s.Entries, err = selectEntries(tx, board, `ORDER BY millis, seq LIMIT 10`); err != nil {
			return err
		}
		assignRanks(s.Entries, 1)
		playerBests, err := selectBestSolves(tx, player, level, today)
		if i := slices.IndexFunc(playerBests, func(r rankedSolve) bool { return r.isOnBoard(board) }); i >= 0 {
			return s.loadPlayerEntries(t, board, playerBests[i])
		}
		return err
	})
	return s, err
}

// loadPlayerEntries sets Me and Around.
func (s *Standings) loadPlayerEntries(t *histograms, b board, playerSolve rankedSolve) error {
	rank, err := t.computeRank(b, playerSolve)
	if err != nil {
		return err
	}
	preceding, err := selectEntries(t.tx, b, `AND (millis, seq) < ($3, $4) ORDER BY millis DESC, seq DESC LIMIT 2`, playerSolve.millis, playerSolve.seq)
	if err != nil {
		return err
	}
	fromPlayer, err := selectEntries(t.tx, b, `AND (millis, seq) >= ($3, $4) ORDER BY millis, seq LIMIT 3`, playerSolve.millis, playerSolve.seq)
	if err != nil {
		return err
	}
	slices.Reverse(preceding)
	s.Around = slices.Concat(preceding, fromPlayer)
	assignRanks(s.Around, rank-len(preceding))
	s.Me = &s.Around[len(preceding)]
	return nil
}

func selectEntries(tx *database.Tx, b board, clauses string, args ...any) ([]Entry, error) {
	return database.Select(tx, `SELECT id, name, millis FROM `+b.buildFromClause()+" "+clauses, b.buildArgs(args...),
		func(e *Entry) []any { return []any{&e.ID, &e.Name, &e.Millis} })
}

func assignRanks(entries []Entry, first int) {
	for i := range entries {
		entries[i].Rank = first + i
	}
}
