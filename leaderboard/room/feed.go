package room

import (
	"encoding/json"
	"time"
)

// sendIntervalPerPlayer spaces a room's progress messages: 3 ms for two friends is imperceptible, and 120 ms for a
// full room limits the server's writes to about 330 a second for any room.
const sendIntervalPerPlayer = 3 * time.Millisecond

// An Update is one message to a subscriber. Exactly one field is set.
type Update struct {
	Room     *Room     `json:"room,omitempty"`
	Progress *Progress `json:"progress,omitempty"`
	Expired  bool      `json:"expired,omitempty"`
}

// Progress is the last report of every player who has made one in Round.
type Progress struct {
	Round int `json:"round"`
	// Players holds each one's number, turn count and percent solved.
	Players [][3]int `json:"players"`
}

// A position is one player's latest report. Servers exchange it as JSON, with short keys to fit more in a notification.
type position struct {
	RoomID  string `json:"i"`
	Number  int    `json:"n"`
	Round   int    `json:"r"`
	Turns   int    `json:"t"`
	Percent int    `json:"p"`
}

// A feed is one room's live state on this server. It also exists for a room that only has subscribers on other
// servers, so that a player who reconnects here sees everyone's progress at once.
type feed struct {
	subscriberCount int
	lastUsed        time.Time

	record    *record // nil until a subscriber has loaded it
	positions map[int]position

	// room and progress are the latest encoded Updates, and changed is closed when either is replaced.
	room, progress []byte
	changed        chan struct{}
	encodedPhase   phase
	hasNewProgress bool
	lastProgressAt time.Time
}

// A phase holds everything that the encoded room depends on.
type phase struct {
	revision       int64
	dealt, expired bool
}

// setRecord replaces the record, unless r is older.
func (f *feed) setRecord(r *record) {
	if f.record == nil || r.Revision > f.record.Revision {
		f.record = r
	}
}

// refresh encodes what has changed, and wakes the subscribers. roomTime is the Store's clock.
func (f *feed) refresh(roomTime time.Time) {
	r, isChanged := f.record, false
	if current := (phase{r.Revision, r.isDealt(roomTime), r.isExpired(roomTime)}); current != f.encodedPhase {
		update := Update{Room: new(r.toPublic(roomTime))}
		if current.expired {
			update = Update{Expired: true}
		}
		f.room, f.encodedPhase, isChanged = encodeUpdate(update), current, true
		// Reports from another server can arrive before the round or the player that they belong to.
		f.hasNewProgress = len(f.positions) > 0
	}
	if f.hasNewProgress && time.Since(f.lastProgressAt) >= time.Duration(len(r.Players))*sendIntervalPerPlayer {
		progress := Progress{Round: r.Round, Players: [][3]int{}}
		for _, player := range r.Players {
			if p, found := f.positions[player.Number]; found && p.Round == r.Round {
				progress.Players = append(progress.Players, [3]int{p.Number, p.Turns, p.Percent})
			}
		}
		f.progress, f.hasNewProgress, f.lastProgressAt, isChanged = encodeUpdate(Update{Progress: &progress}), false, time.Now(), true
	}
	if isChanged {
		close(f.changed)
		f.changed = make(chan struct{})
	}
}

func encodeUpdate(update Update) []byte {
	encoded, _ := json.Marshal(update) // marshaling strings and numbers cannot fail
	return encoded
}
