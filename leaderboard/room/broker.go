package room

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"time"

	"skillcube/game/puzzle"
	"skillcube/internal/apperror"
	"skillcube/leaderboard"
)

const (
	// progressTopic carries batches of positions between servers.
	progressTopic = "room_progress"
	// maxBatchSize keeps a batch below PostgreSQL's limit of 8,000 bytes for a notification.
	maxBatchSize = 80

	tickInterval = 15 * time.Millisecond
	// pollInterval detects writes by another process to a SQLite file, which send no notification.
	pollInterval    = time.Second
	cleanupInterval = time.Minute
	queryTimeout    = 10 * time.Second
	// unusedFeedTTL is how long progress is kept for a room that has no subscriber here.
	unusedFeedTTL = 10 * time.Minute
)

// A Report is a player's own account of their progress. It is only displayed: a result comes from a verified Solve.
type Report struct {
	// Token is the bearer token, which a browser cannot send as a header on a WebSocket.
	Token   string `json:"token"`
	Round   int    `json:"round"`
	Turns   int    `json:"turns"`
	Percent int    `json:"percent"`
}

// A Broker delivers room changes and progress to subscribers. It encodes each message once and never blocks on a
// subscriber: a slow one skips to the latest.
type Broker struct {
	store *Store
	id    string // distinguishes this server's notifications from the others'

	mu     sync.Mutex
	feeds  map[string]*feed
	outbox []position // reports that the other servers have not been sent
}

// NewBroker returns a Broker for the rooms in store. It delivers changes only during Run.
func NewBroker(store *Store) *Broker {
	return &Broker{store: store, id: rand.Text(), feeds: map[string]*feed{}}
}

// Run follows changes and deletes expired rooms until ctx is canceled. It ignores database errors, because each task is
// repeated, and requests that fail for the same cause report it.
func (b *Broker) Run(ctx context.Context) {
	var tasks sync.WaitGroup
	defer tasks.Wait()
	repeat := func(interval time.Duration, trigger <-chan struct{}, task func(context.Context)) {
		tasks.Go(func() {
			for ticks := time.Tick(interval); ; {
				select {
				case <-ticks:
				case <-trigger:
				case <-ctx.Done():
					return
				}
				task(ctx)
			}
		})
	}
	var revision int64
	repeat(pollInterval, b.store.db.Listen(ctx, changeTopic), func(ctx context.Context) { revision = b.loadChanges(ctx, revision) })
	repeat(tickInterval, nil, b.refreshFeeds)
	repeat(tickInterval, nil, b.publishOutbox)
	repeat(cleanupInterval, nil, func(ctx context.Context) { _ = b.store.DeleteExpired(ctx) })
	go b.store.db.Receive(ctx, progressTopic, b.receiveBatch)
}

// loadChanges reloads the subscribed rooms that have changed after the given revision, and returns the one it reached.
func (b *Broker) loadChanges(ctx context.Context, revision int64) int64 {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	changes, _ := b.store.listChanges(ctx, revision)
	for _, c := range changes {
		b.mu.Lock()
		f := b.feeds[c.id]
		isSubscribed := f != nil && f.subscriberCount > 0
		b.mu.Unlock()
		if isSubscribed && apperror.GetCode(b.reloadFeed(ctx, c.id, f)) == apperror.Unavailable {
			break // the next call starts again from this room
		}
		revision = c.revision
	}
	return revision
}

func (b *Broker) reloadFeed(ctx context.Context, id string, f *feed) error {
	r, err := b.store.loadRecord(b.store.db.NewReader(ctx), id)
	if err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	f.setRecord(r)
	return nil
}

func (b *Broker) refreshFeeds(context.Context) {
	b.mu.Lock()
	defer b.mu.Unlock()
	now := b.store.now()
	for id, f := range b.feeds {
		if f.subscriberCount > 0 && f.record != nil {
			f.refresh(now)
		} else if f.subscriberCount == 0 && (len(f.positions) == 0 || time.Since(f.lastUsed) > unusedFeedTTL) {
			delete(b.feeds, id)
		}
	}
}

// getOrCreateFeed requires b.mu.
func (b *Broker) getOrCreateFeed(id string) *feed {
	if b.feeds[id] == nil {
		b.feeds[id] = &feed{positions: map[int]position{}, changed: make(chan struct{})}
	}
	b.feeds[id].lastUsed = time.Now()
	return b.feeds[id]
}

// setPosition requires b.mu.
func (b *Broker) setPosition(p position) {
	f := b.getOrCreateFeed(p.RoomID)
	f.positions[p.Number], f.hasNewProgress = p, true
}

func (b *Broker) publishOutbox(ctx context.Context) {
	b.mu.Lock()
	outbox := b.outbox
	b.outbox = nil
	b.mu.Unlock()
	if len(outbox) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	for batch := range slices.Chunk(outbox, maxBatchSize) {
		encoded, _ := json.Marshal(batch)                                    // marshaling strings and numbers cannot fail
		_ = b.store.db.Publish(ctx, progressTopic, b.id+" "+string(encoded)) // the player's next turn replaces a lost report
	}
}

func (b *Broker) receiveBatch(payload string) {
	var batch []position
	sender, encoded, _ := strings.Cut(payload, " ")
	if sender == b.id || json.Unmarshal([]byte(encoded), &batch) != nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, p := range batch {
		b.setPosition(p)
	}
}

// A Subscription is one client's connection to a room. Poll and Report may run concurrently with each other.
type Subscription struct {
	broker                 *Broker
	roomID                 string
	feed                   *feed
	sentRoom, sentProgress []byte
}

// Subscribe returns a Subscription to a room, or a NotFound error. The caller must close it.
func (b *Broker) Subscribe(ctx context.Context, id string) (*Subscription, error) {
	b.mu.Lock()
	s := &Subscription{broker: b, roomID: id, feed: b.getOrCreateFeed(id)}
	s.feed.subscriberCount++
	b.mu.Unlock()
	// Loading after subscribing ensures that no change is missed in between.
	if err := b.reloadFeed(ctx, id, s.feed); err != nil {
		s.Close()
		return nil, err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	s.feed.refresh(b.store.now()) // the encoded room is stale if the feed had no subscriber
	return s, nil
}

// Close ends the subscription.
func (s *Subscription) Close() {
	s.broker.mu.Lock()
	defer s.broker.mu.Unlock()
	s.feed.subscriberCount--
	s.feed.lastUsed = time.Now()
}

// Poll returns the encoded Updates that are new since the last call, and a channel that is closed when there are more.
func (s *Subscription) Poll() (messages [][]byte, changed <-chan struct{}) {
	s.broker.mu.Lock()
	room, progress, changed := s.feed.room, s.feed.progress, s.feed.changed
	s.broker.mu.Unlock()
	if !bytes.Equal(room, s.sentRoom) {
		messages = append(messages, room)
	}
	if !bytes.Equal(progress, s.sentProgress) {
		messages = append(messages, progress)
	}
	s.sentRoom, s.sentProgress = room, progress
	return messages, changed
}

// Report shares a player's progress with the room. It ignores a report that is not from a member in the running round.
func (s *Subscription) Report(report Report) {
	b, player := s.broker, leaderboard.PlayerFromToken(report.Token)
	b.mu.Lock()
	defer b.mu.Unlock()
	r := s.feed.record
	if r.Numbers[player] == 0 || report.Round != r.Round || !r.isDealt(b.store.now()) {
		return
	}
	// A slice move counts as two turns.
	p := position{s.roomID, r.Numbers[player], r.Round, max(0, min(report.Turns, 2*puzzle.MaxMoves)), max(0, min(report.Percent, 100))}
	b.setPosition(p)
	b.outbox = append(b.outbox, p)
}
