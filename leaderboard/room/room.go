// Package room runs private races. A room's members, scramble and results are in the database, so any server can serve
// any of its players. Their live progress is only in memory.
package room

import (
	"cmp"
	"crypto/rand"
	mathrand "math/rand/v2"
	"slices"
	"time"

	"skillcube/game/puzzle"
	"skillcube/game/theme"
	"skillcube/internal/apperror"
	"skillcube/leaderboard"
)

const (
	// MaxPlayers is the size of a large school class.
	MaxPlayers = 40
	// Countdown is the time from the host's start to the deal.
	Countdown = 4 * time.Second
	// IdleTimeout is the time after a room's last change at which it expires.
	IdleTimeout = 2 * time.Hour
)

// A Room is what anyone with the link can see.
type Room struct {
	ID string `json:"id"`
	// Revision increases with every change.
	Revision int64        `json:"revision"`
	Level    puzzle.Level `json:"level"`
	Theme    theme.Theme  `json:"theme"`
	// Round counts the races that have been started, and StartsAt is the latest one's deal, in Unix milliseconds.
	Round    int   `json:"round"`
	StartsAt int64 `json:"startsAt"`
	// Facelets is the scramble. It is withheld until StartsAt.
	Facelets string `json:"facelets,omitempty"`
	// Host is the Number of the earliest player who is still in the room, or 0 if it is empty.
	Host int `json:"host"`
	// Players holds the finishers in order of rank, and then the others in order of joining.
	Players []Player `json:"players"`
}

// A Player is a member of a room. Rank, Millis and Turns are set once they have finished the round.
type Player struct {
	// Number identifies the player in the room. It starts at 1 and is never reused.
	Number int    `json:"number"`
	Name   string `json:"name"`
	Rank   int    `json:"rank,omitempty"`
	Millis int64  `json:"millis,omitempty"`
	Turns  int    `json:"turns,omitempty"`
}

// A Membership is a Room as one caller sees it.
type Membership struct {
	Room Room `json:"room"`
	// Number is the caller's Player.Number, or 0 if they are not a member.
	Number int `json:"number"`
	// Removed is set if the host has removed the caller.
	Removed bool `json:"removed,omitempty"`
	// Now is the server's clock, in Unix milliseconds.
	Now int64 `json:"now"`
}

// A record is the stored form of a room. Adding a field is compatible with the rows of earlier releases.
type record struct {
	Room
	Numbers    map[leaderboard.Player]int `json:"numbers"`
	Removed    []leaderboard.Player       `json:"removed,omitempty"`
	LastNumber int                        `json:"lastNumber"`
}

var (
	errNotFound = apperror.Errorf(apperror.NotFound,
		"there is no such room: a room closes after %.0f hours without a race", IdleTimeout.Hours())
	errNoToken = apperror.Errorf(apperror.Forbidden, "a room needs a token: send Authorization: Bearer TOKEN")
	errNotHost = apperror.Errorf(apperror.Forbidden, "only the host of the room can do that")
)

func (r *record) isExpired(now time.Time) bool {
	return now.UnixMilli()-r.Revision > IdleTimeout.Milliseconds()
}

func (r *record) isDealt(now time.Time) bool { return r.Round > 0 && now.UnixMilli() >= r.StartsAt }

// toPublic returns the room as it may be seen at now.
func (r *record) toPublic(now time.Time) Room {
	public := r.Room
	if !r.isDealt(now) {
		public.Facelets = ""
	}
	return public
}

func (r *record) toMembership(caller leaderboard.Player, now time.Time) Membership {
	return Membership{r.toPublic(now), r.Numbers[caller], slices.Contains(r.Removed, caller), now.UnixMilli()}
}

// findPlayer returns the member with the given number, or nil.
func (r *record) findPlayer(number int) *Player {
	if i := slices.IndexFunc(r.Players, func(p Player) bool { return p.Number == number }); i >= 0 {
		return &r.Players[i]
	}
	return nil
}

func (r *record) isHost(caller leaderboard.Player) bool {
	return r.Host != 0 && r.Numbers[caller] == r.Host
}

// join adds caller, or renames them if they are a member. name has been screened.
func (r *record) join(caller leaderboard.Player, name string) error {
	switch member := r.findPlayer(r.Numbers[caller]); {
	case member != nil:
		member.Name = name
	case slices.Contains(r.Removed, caller):
		return apperror.Errorf(apperror.Forbidden, "the host has removed you from this room")
	case len(r.Players) >= MaxPlayers:
		return apperror.Errorf(apperror.Conflict, "this room is full: it holds %d players", MaxPlayers)
	default:
		r.LastNumber++
		r.Numbers[caller], r.Players = r.LastNumber, append(r.Players, Player{Number: r.LastNumber, Name: name})
	}
	return nil
}

// removePlayer lets caller leave, or the host remove another player, who then cannot join again.
func (r *record) removePlayer(caller leaderboard.Player, number int) error {
	if r.Numbers[caller] != number && !r.isHost(caller) {
		return errNotHost
	}
	for player, n := range r.Numbers {
		if n != number {
			continue
		}
		if delete(r.Numbers, player); player != caller {
			r.Removed = append(r.Removed, player)
		}
	}
	r.Players = slices.DeleteFunc(r.Players, func(p Player) bool { return p.Number == number })
	return nil
}

// startRound clears the results and schedules a new scramble.
func (r *record) startRound(level puzzle.Level, now time.Time) {
	var seed [32]byte
	rand.Read(seed[:])
	r.Round, r.Level, r.StartsAt = r.Round+1, cmp.Or(level, r.Level), now.Add(Countdown).UnixMilli()
	r.Facelets = r.Level.Generate(mathrand.NewChaCha8(seed)).String()
	for i, p := range r.Players {
		r.Players[i] = Player{Number: p.Number, Name: p.Name}
	}
}

// finish verifies and records caller's solve, which arrived at now. A repeat leaves the first result unchanged.
func (r *record) finish(caller leaderboard.Player, solve Solve, now time.Time) error {
	player := r.findPlayer(r.Numbers[caller])
	switch {
	case player == nil:
		return apperror.Errorf(apperror.Forbidden, "you are not in this room")
	case solve.Round != r.Round || !r.isDealt(now):
		return apperror.Errorf(apperror.Conflict, "race %d is not running in this room", solve.Round)
	case player.Rank > 0:
		return nil
	}
	millis := now.UnixMilli() - r.StartsAt
	turns, err := leaderboard.VerifySolve(r.Level, r.Facelets, solve.Moves, time.Duration(millis)*time.Millisecond)
	if err == nil {
		player.Rank, player.Millis, player.Turns = MaxPlayers, millis, turns // last among equal times, until sortPlayers
	}
	return err
}

// sortPlayers restores the order of Players, and sets their ranks and Host.
func (r *record) sortPlayers() {
	slices.SortFunc(r.Players, func(a, b Player) int {
		isFinishedFirst := cmp.Compare(min(b.Rank, 1), min(a.Rank, 1))
		return cmp.Or(isFinishedFirst, cmp.Compare(a.Millis, b.Millis), cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.Number, b.Number))
	})
	r.Host = 0
	for i, p := range r.Players {
		if p.Rank > 0 {
			r.Players[i].Rank = i + 1
		}
		r.Host = min(cmp.Or(r.Host, p.Number), p.Number)
	}
}
