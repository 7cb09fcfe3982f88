// Package leaderboard issues puzzles, verifies and times their solves, and ranks them. All state is in the database,
// so any number of servers can share one.
package leaderboard

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"time"

	"skillcube/internal/store/database"
)

// topic is the notification topic for board changes.
const topic = "boards"

// A Player is the hash of a browser's token. The empty Player is anonymous: each of its solves is ranked separately
// and has no owner.
type Player string

// PlayerFromToken returns the Player for token, or the anonymous Player if token is empty.
func PlayerFromToken(token string) Player {
	if token == "" {
		return ""
	}
	return Player(hashText(token))
}

func hashText(text string) string {
	sum := sha256.Sum256([]byte(text))
	return base64.RawURLEncoding.EncodeToString(sum[:15])
}

// Boards stores and ranks solves. It is safe for concurrent use.
type Boards struct {
	db         *database.DB
	now        func() time.Time
	signingKey []byte // HMAC key for tickets
	queue      chan *pendingSolve
	stopped    chan struct{}
}

// Open returns the boards stored in db, and starts the batch writer. Solves are timed with now.
func Open(ctx context.Context, db *database.DB, now func() time.Time) (*Boards, error) {
	key, err := db.GetOrCreateSecret(ctx, "ticket")
	if err != nil {
		return nil, err
	}
	b := &Boards{db: db, now: now, signingKey: key, queue: make(chan *pendingSolve), stopped: make(chan struct{})}
	go b.writeBatches()
	return b, nil
}

// Close stops accepting solves. It does not close the database.
func (b *Boards) Close() {
	close(b.stopped)
}

// Subscribe returns a channel that receives whenever a board may have changed, until ctx is canceled.
func (b *Boards) Subscribe(ctx context.Context) <-chan struct{} {
	return b.db.Listen(ctx, topic)
}

// Ping returns an error if the database cannot be read.
func (b *Boards) Ping(ctx context.Context) error {
	return b.db.Ping(ctx)
}
