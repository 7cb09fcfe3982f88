package server

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"sync"
	"time"

	"skillcube/game/puzzle"
	"skillcube/leaderboard"
)

const maxSockets = 20_000

// A topic is a resource that WebSocket clients can subscribe to. Implementations must be comparable.
type topic interface {
	loadMessage(context.Context, *Config) (any, error)
}

type boardTopic struct {
	level  puzzle.Level
	period leaderboard.Period
}

func (b boardTopic) loadMessage(ctx context.Context, c *Config) (any, error) {
	return c.Boards.GetStandings(ctx, b.level, b.period, "")
}

// A hub caches the latest message of each topic that has subscribers. It loads the message once for all subscribers
// and never blocks on one: a slow subscriber skips to the latest message.
type hub struct {
	config *Config
	// pollInterval detects changes that send no notification: the date rollover, and writes by another process to a
	// SQLite file.
	pollInterval time.Duration
	// pingInterval is the time between pings, and writeTimeout the limit for each write or ping.
	pingInterval, writeTimeout time.Duration

	topicAdded chan struct{}
	stopped    chan struct{}
	active     sync.WaitGroup // counts subscribers

	mu              sync.Mutex
	feeds           map[topic]*feed
	subscriberCount int
}

type feed struct {
	subscriberCount int
	message         []byte        // nil until first loaded
	changed         chan struct{} // closed when message is replaced
}

func newHub(config *Config) *hub {
	return &hub{
		config: config, pollInterval: 2 * time.Second, pingInterval: 25 * time.Second, writeTimeout: 10 * time.Second,
		topicAdded: make(chan struct{}, 1), stopped: make(chan struct{}), feeds: map[topic]*feed{},
	}
}

func (h *hub) run(ctx context.Context) {
	defer close(h.stopped)
	solves, adverts, poll := h.config.Boards.Subscribe(ctx), h.config.Pool.Subscribe(ctx), time.NewTicker(h.pollInterval)
	defer poll.Stop()
	for {
		select {
		case <-solves:
		case <-adverts:
		case <-h.topicAdded:
		case <-poll.C:
		case <-ctx.Done():
			return
		}
		h.mu.Lock()
		feeds, subscriberCount := maps.Clone(h.feeds), h.subscriberCount
		h.mu.Unlock()
		for t, f := range feeds {
			h.refreshFeed(ctx, t, f)
		}
		// Notifications coalesce during this delay. It grows with the subscriber count, so that broadcasting leaves
		// CPU time for solves.
		time.Sleep(min(20*time.Millisecond+time.Duration(subscriberCount)*60*time.Microsecond, 500*time.Millisecond))
	}
}

func (h *hub) refreshFeed(ctx context.Context, t topic, f *feed) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	value, err := t.loadMessage(ctx, h.config)
	if err != nil {
		return // subscribers keep the previous message until the next poll
	}
	message, _ := json.Marshal(value) // marshaling strings and numbers cannot fail
	h.mu.Lock()
	defer h.mu.Unlock()
	if !bytes.Equal(message, f.message) {
		close(f.changed)
		f.message, f.changed = message, make(chan struct{})
	}
}

// addSocket counts a socket of any kind, or returns false if the hub has maxSockets. The caller must call removeSocket.
func (h *hub) addSocket() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.subscriberCount == maxSockets {
		return false
	}
	h.subscriberCount++
	h.active.Add(1)
	return true
}

func (h *hub) removeSocket() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.subscriberCount--
	h.active.Done()
}

// subscribe adds a subscriber to t. The caller must call unsubscribe.
func (h *hub) subscribe(t topic) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.feeds[t] == nil {
		h.feeds[t] = &feed{changed: make(chan struct{})}
		select {
		case h.topicAdded <- struct{}{}:
		default:
		}
	}
	h.feeds[t].subscriberCount++
}

func (h *hub) unsubscribe(t topic) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.feeds[t].subscriberCount--; h.feeds[t].subscriberCount == 0 {
		delete(h.feeds, t)
	}
}

// getLatest returns the current message of a subscribed topic, if it is loaded, and a channel that is closed when the message
// is replaced.
func (h *hub) getLatest(t topic) (messages [][]byte, changed <-chan struct{}) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.feeds[t].message != nil {
		messages = [][]byte{h.feeds[t].message}
	}
	return messages, h.feeds[t].changed
}

// wait blocks until run has returned and every subscriber has unsubscribed.
func (h *hub) wait() {
	<-h.stopped
	h.active.Wait()
}
