package room

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"strings"
	"time"

	"skillcube/game/puzzle"
	"skillcube/game/theme"
	"skillcube/internal/store/database"
	"skillcube/leaderboard"
)

const (
	// changeTopic is the notification topic for changes to any room.
	changeTopic = "rooms"
	// An ID has 60 random bits, since knowing it is the only permission needed to join.
	idLength   = 12
	idAlphabet = "abcdefghijklmnopqrstuvwxyz234567"
)

// A Store reads and changes rooms. It is safe for concurrent use.
type Store struct {
	db  *database.DB
	now func() time.Time
}

// NewStore returns the rooms stored in db. Races are timed with now.
func NewStore(db *database.DB, now func() time.Time) *Store { return &Store{db, now} }

// A Start asks for the next race.
type Start struct {
	// Round is the Room.Round that the host sees. If the room is already past it, nothing changes, so a retry is safe.
	Round int `json:"round"`
	// Level is empty to keep the room's level.
	Level puzzle.Level `json:"level,omitempty"`
}

// A Solve is a player's solution of one round.
type Solve struct {
	Round int      `json:"round"`
	Moves []string `json:"moves"`
}

// CreateRoom returns a new room whose host is caller.
func (s *Store) CreateRoom(
	ctx context.Context, caller leaderboard.Player, name string, level puzzle.Level, cubeTheme theme.Theme,
) (Membership, error) {
	r := &record{
		Room:    Room{ID: strings.ToLower(rand.Text()[:idLength]), Level: level, Theme: cubeTheme},
		Numbers: map[leaderboard.Player]int{},
	}
	err := s.db.Write(ctx, func(tx *database.Tx) error {
		if err := screenAndJoin(tx, r, caller, name); err != nil {
			return err
		}
		return s.saveRecord(tx, r)
	})
	return r.toMembership(caller, s.now()), err
}

// FindRoom returns the room with the given id, or a NotFound error. caller may be anonymous.
func (s *Store) FindRoom(ctx context.Context, caller leaderboard.Player, id string) (Membership, error) {
	r, err := s.loadRecord(s.db.NewReader(ctx), id)
	if err != nil {
		return Membership{}, err
	}
	return r.toMembership(caller, s.now()), nil
}

// JoinRoom adds caller to a room, or renames them. An empty name gives a newcomer the generated one, and leaves a
// member unchanged.
func (s *Store) JoinRoom(ctx context.Context, caller leaderboard.Player, id, name string) (Membership, error) {
	return s.updateRoom(ctx, caller, id, func(tx *database.Tx, r *record) error {
		if name == "" && r.Numbers[caller] != 0 {
			return nil
		}
		return screenAndJoin(tx, r, caller, name)
	})
}

func screenAndJoin(tx *database.Tx, r *record, caller leaderboard.Player, name string) error {
	if caller == "" {
		return errNoToken
	}
	name, err := leaderboard.ScreenName(tx, caller, name)
	if err != nil {
		return err
	}
	return r.join(caller, name)
}

// RemovePlayer removes the player with the given number. caller must be that player or the host.
func (s *Store) RemovePlayer(ctx context.Context, caller leaderboard.Player, id string, number int) (Membership, error) {
	return s.updateRoom(ctx, caller, id, func(_ *database.Tx, r *record) error { return r.removePlayer(caller, number) })
}

// StartRound starts the countdown to a first race or a rematch. caller must be the host.
func (s *Store) StartRound(ctx context.Context, caller leaderboard.Player, id string, start Start) (Membership, error) {
	return s.updateRoom(ctx, caller, id, func(_ *database.Tx, r *record) error {
		if !r.isHost(caller) {
			return errNotHost
		}
		if start.Round == r.Round {
			r.startRound(start.Level, s.now())
		}
		return nil
	})
}

// SubmitSolve times, replays and ranks caller's solve.
func (s *Store) SubmitSolve(ctx context.Context, caller leaderboard.Player, id string, solve Solve) (Membership, error) {
	arrived := s.now() // before waiting for the write lock
	return s.updateRoom(ctx, caller, id, func(_ *database.Tx, r *record) error { return r.finish(caller, solve, arrived) })
}

// updateRoom applies change to a room in one transaction.
func (s *Store) updateRoom(
	ctx context.Context, caller leaderboard.Player, id string, change func(*database.Tx, *record) error,
) (Membership, error) {
	if caller == "" {
		return Membership{}, errNoToken
	}
	var r *record
	err := s.db.Write(ctx, func(tx *database.Tx) (err error) {
		if r, err = s.loadRecord(tx, id); err != nil {
			return err
		}
		if err := change(tx, r); err != nil {
			return err
		}
		return s.saveRecord(tx, r)
	})
	if err != nil {
		return Membership{}, err
	}
	return r.toMembership(caller, s.now()), nil
}

func (s *Store) loadRecord(q database.Querier, id string) (*record, error) {
	// Validate id first: for some byte sequences PostgreSQL returns an error instead of no rows.
	if strings.Trim(id, idAlphabet) != "" {
		return nil, errNotFound
	}
	bodies, err := database.SelectColumn[string](q, `SELECT body FROM rooms WHERE id = $1`, id)
	if err != nil {
		return nil, err
	}
	if len(bodies) == 0 {
		return nil, errNotFound
	}
	var r record
	if err := json.Unmarshal([]byte(bodies[0]), &r); err != nil {
		return nil, err
	}
	if r.isExpired(s.now()) {
		return nil, errNotFound
	}
	return &r, nil
}

func (s *Store) saveRecord(tx *database.Tx, r *record) error {
	var latest int64
	if err := tx.Get(`SELECT COALESCE(MAX(revision), 0) FROM rooms`, nil, &latest); err != nil {
		return err
	}
	r.Revision = max(latest+1, s.now().UnixMilli())
	r.sortPlayers()
	body, _ := json.Marshal(r) // marshaling strings and numbers cannot fail
	tx.Notify(changeTopic)
	return tx.Exec(`INSERT INTO rooms (id, revision, body) VALUES ($1, $2, $3)
		ON CONFLICT (id) DO UPDATE SET revision = excluded.revision, body = excluded.body`, r.ID, r.Revision, string(body))
}

// A change is the latest revision of one room.
type change struct {
	id       string
	revision int64
}

// listChanges returns the rooms that have changed since the given revision, oldest first.
func (s *Store) listChanges(ctx context.Context, since int64) ([]change, error) {
	return database.Select(s.db.NewReader(ctx), `SELECT id, revision FROM rooms WHERE revision > $1 ORDER BY revision`,
		database.Args{since}, func(c *change) []any { return []any{&c.id, &c.revision} })
}

// DeleteExpired deletes the rooms that have been idle for IdleTimeout, with their players' names.
func (s *Store) DeleteExpired(ctx context.Context) error {
	return s.db.Write(ctx, func(tx *database.Tx) error {
		return tx.Exec(`DELETE FROM rooms WHERE revision < $1`, s.now().Add(-IdleTimeout).UnixMilli())
	})
}
