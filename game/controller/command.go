package controller

import (
	"encoding/json"
	"errors"

	"skillcube/game/keymap"
	"skillcube/game/puzzle"
	"skillcube/game/scene"
	"skillcube/game/session"
	"skillcube/game/theme"
)

// Settings are the player's preferences.
type Settings struct {
	Keys        keymap.Scheme `json:"keys"`
	Inspection  bool          `json:"inspection"`
	WordsOnly   bool          `json:"wordsOnly"`
	ColourBlind bool          `json:"colourBlind"`
	Still       bool          `json:"still"`
	Unfolded    bool          `json:"unfolded"`
	// Faces holds the ids of the six selected keyword sets. Empty selects the daily theme.
	Faces []string `json:"faces,omitempty"`
}

// A Command is a request from the page. If several fields are set, they are applied in declaration order.
type Command struct {
	// Profile and Game restore State.StoredProfile and State.StoredGame from an earlier visit.
	Profile string `json:"profile,omitempty"`
	Game    string `json:"game,omitempty"`
	// ReducedMotion is the operating system's preference. If true, it overrides Settings.Still.
	ReducedMotion *bool         `json:"reducedMotion,omitempty"`
	Settings      *Settings     `json:"settings,omitempty"`
	Theme         *theme.Theme  `json:"theme,omitempty"`
	Deal          *session.Deal `json:"deal,omitempty"`
	Lesson        bool          `json:"lesson,omitempty"`
	Help          *Help         `json:"help,omitempty"`
	// Coach starts the coach on the present cube. Hold restores the orientation that its instruction assumes.
	Coach bool `json:"coach,omitempty"`
	Hold  bool `json:"hold,omitempty"`
	// Stop ends the playback of a solution.
	Stop   bool        `json:"stop,omitempty"`
	Undo   bool        `json:"undo,omitempty"`
	Redo   bool        `json:"redo,omitempty"`
	Settle *Settlement `json:"settle,omitempty"`
}

// A Settlement is the server's answer to a ranked win or a race. It may arrive after another game has started.
type Settlement struct {
	Ticket string `json:"ticket"`
	// Millis is the server's time, or 0 if the server rejected the solve.
	Millis int64 `json:"millis"`
}

// Execute applies the command and emits the resulting state, even on error.
func (p *Controller) Execute(c Command) (err error) {
	defer p.emitState()
	p.loadProfile(c.Profile)
	p.loadGame(c.Game)
	if c.ReducedMotion != nil {
		p.reducedMotion = *c.ReducedMotion
	}
	if c.Settings != nil {
		p.profile.Settings = *c.Settings
		p.updateLesson()
	}
	p.Scene.SetOptions(p.displayOptions())
	if c.Theme != nil {
		if !c.Theme.IsComplete() {
			return errors.New("that cube is missing some of its words")
		}
		p.theme = *c.Theme
	}
	switch {
	case c.Deal != nil:
		p.profile.Taught = p.profile.Taught || c.Deal.Mode != session.Free && c.Deal.Mode != session.Replay
		return p.startGame(*c.Deal)
	case c.Lesson:
		return p.startLesson()
	case c.Help != nil:
		return p.applyHelp(*c.Help)
	case c.Coach:
		return p.startCoaching()
	case c.Hold:
		p.holdForCoach()
	case c.Stop:
		p.playingBack = false
	case c.Undo:
		p.animateMove(p.session.Undo)
	case c.Redo:
		p.animateMove(p.session.Redo)
	case c.Settle != nil:
		p.applySettlement(*c.Settle)
	}
	return nil
}

// toTicketKey returns the key of ticket in Profile.Unsettled: the end of its signature, since a ticket has kilobytes.
func toTicketKey(ticket string) string { return ticket[max(0, len(ticket)-16):] }

func (p *Controller) applySettlement(s Settlement) {
	level, isPending := p.profile.Unsettled[toTicketKey(s.Ticket)]
	delete(p.profile.Unsettled, toTicketKey(s.Ticket))
	if s.Millis <= 0 {
		return
	}
	if p.session.SetServerTime(s.Ticket, s.Millis) {
		p.isNewBest = p.profile.Records.Add(p.session.Progress())
	} else if isPending {
		p.profile.Records.Add(session.Progress{Deal: session.Deal{Mode: session.Ranked, Level: level}, Won: true, Millis: s.Millis})
	}
}

func (p *Controller) displayOptions() scene.DisplayOptions {
	s := p.profile.Settings
	options := scene.DisplayOptions{Palette: theme.Colours, WordsOnly: s.WordsOnly, Unfolded: s.Unfolded, ReducedMotion: s.Still || p.reducedMotion}
	if s.ColourBlind {
		options.Palette = theme.ColourBlind
	}
	return options
}

// Resize sets the viewport size in CSS pixels.
func (p *Controller) Resize(width, height float64) {
	if p.Scene.Resize(width, height) && p.lesson != NoLesson {
		p.emitState() // State.Stroke is in screen coordinates
	}
}

// storedVersion is the version of the format in browser storage. Adding a field is compatible; increment it only
// together with code that reads the previous format.
const storedVersion = 1

// A Profile is the player data that persists across visits.
type Profile struct {
	Version  int             `json:"version"`
	Settings Settings        `json:"settings"`
	Records  session.Records `json:"records"`
	// Taught is set once the tutorial has been completed or skipped.
	Taught bool `json:"taught"`
	// Learned lists the stages that the player has completed with the coach, such as "3/cross".
	Learned []string `json:"learned,omitempty"`
	// Unsettled holds the level of each ranked win that awaits its Settlement.
	Unsettled map[string]puzzle.Level `json:"unsettled,omitempty"`
}

// A savedGame is the per-tab state that survives a reload.
type savedGame struct {
	Version  int              `json:"version"`
	Theme    theme.Theme      `json:"theme"`
	Progress session.Progress `json:"progress"`
}

// loadProfile restores the profile from JSON. Like loadGame, it ignores invalid input, because the player could not
// act on the error.
func (p *Controller) loadProfile(text string) {
	var profile Profile
	if json.Unmarshal([]byte(text), &profile) == nil && profile.Version == storedVersion {
		p.profile = profile
	}
}

func (p *Controller) loadGame(text string) {
	var saved savedGame
	if json.Unmarshal([]byte(text), &saved) != nil || saved.Version != storedVersion || !saved.Theme.IsComplete() {
		return
	}
	if s, err := session.Resume(saved.Progress); err == nil {
		p.theme = saved.Theme
		p.setSession(s)
	}
}

func (p *Controller) marshalState() (profile, game string) {
	p.profile.Version = storedVersion
	profileJSON, _ := json.Marshal(p.profile) // these types always marshal
	gameJSON, _ := json.Marshal(savedGame{storedVersion, p.theme, p.session.Progress()})
	return string(profileJSON), string(gameJSON)
}
