package controller

import (
	"fmt"

	"skillcube/game/cube"
	"skillcube/game/puzzle"
	"skillcube/game/scene"
	"skillcube/game/session"
	"skillcube/game/theme"
)

// State is the view model for the page's controls around the cube.
type State struct {
	// Serial increments with each new game.
	Serial int              `json:"serial"`
	Game   session.Progress `json:"game"`
	// Title is the display name of the level or ladder rung.
	Title string `json:"title"`
	Size  int    `json:"size"`
	// Facelets is the current cube state.
	Facelets string `json:"facelets"`
	Solved   bool   `json:"solved"`
	Turns    int    `json:"turns"`
	// Percent is how far the cube is from scrambled to solved.
	Percent int `json:"percent"`
	// Turnable is false once the game is won, and in a replay.
	Turnable bool `json:"turnable"`

	Theme  theme.Theme `json:"theme"`
	Legend []Swatch    `json:"legend"`
	// Finished lists the colours of the faces that the last move solved.
	Finished []int `json:"finished,omitempty"`

	// Planned is set when a hint is available without calling the solver.
	Planned bool `json:"planned"`
	// Hint is the hinted move in the view frame, or empty.
	Hint    string  `json:"hint,omitempty"`
	Showing bool    `json:"showing"`
	Lesson  Lesson  `json:"lesson"`
	Stroke  *Stroke `json:"stroke,omitempty"`
	Taught  bool    `json:"taught"`

	Coaching *Coaching    `json:"coaching,omitempty"`
	Stages   []StageStats `json:"stages"`

	Settings Settings     `json:"settings"`
	Levels   []LevelStats `json:"levels"`
	Climbed  int          `json:"climbed"`
	// Best is set when this win is a new personal best.
	Best bool `json:"best"`

	// StoredProfile and StoredGame are opaque strings that the page persists and passes back in a Command.
	StoredProfile string `json:"storedProfile"`
	StoredGame    string `json:"storedGame"`
}

// A Swatch is the legend entry of one face.
type Swatch struct {
	Colour string `json:"colour"` // CSS hex colour
	Whole  bool   `json:"whole"`
}

// A LevelStats holds the player's best and average times for a level, in milliseconds; 0 means no value yet.
type LevelStats struct {
	Level   puzzle.Level `json:"level"`
	Title   string       `json:"title"`
	Best    int64        `json:"best"`
	Average int64        `json:"average"`
}

// emitState updates the scene's hint and passes the current State to onChange.
func (p *Controller) emitState() {
	var hint cube.Move
	p.Scene.SetFocus(nil)
	if c, active := p.getCoach(); active {
		hint = c.NextMove()
		p.Scene.SetFocus(c.Step().Focus)
	} else if p.hintVisible {
		hint, _ = p.session.RevealHint()
	}
	p.Scene.SetHint(hint)

	now := p.session.Cube()
	state := State{
		Serial: p.gameCount, Game: p.session.Progress(), Size: now.Size(), Facelets: now.String(), Solved: now.Solved(),
		Turns: cube.CountTurns(p.session.Moves()), Percent: now.MeasurePercentSolved(), Turnable: p.canTurn(),
		Coaching: p.describeCoaching(), Stages: p.listStageStats(),
		Theme: p.theme, Finished: p.solvedColours,
		Planned: p.session.HasPlan(), Hint: p.Scene.ToViewFrame(hint).String(), Showing: p.playingBack,
		Lesson: p.lesson, Stroke: p.lessonStroke(), Taught: p.profile.Taught,
		Settings: p.profile.Settings, Climbed: p.profile.Records.Climbed, Best: p.isNewBest,
	}
	if state.Title = state.Game.Level.Title(); state.Game.Mode == session.Ladder {
		state.Title = fmt.Sprint("Ladder, rung ", state.Game.Rung)
	}
	for face, solved := range scene.FindSolvedColours(now) {
		state.Legend = append(state.Legend, Swatch{p.formatColour(cube.Face(face)), solved})
	}
	for _, level := range puzzle.Levels() {
		record := p.profile.Records.Levels[level]
		state.Levels = append(state.Levels, LevelStats{level, level.Title(), record.Best, record.Average()})
	}
	state.StoredProfile, state.StoredGame = p.marshalState()
	p.onChange(state)
}

// formatColour returns the colour of face in the player's palette, as CSS hex.
func (p *Controller) formatColour(face cube.Face) string {
	c := p.displayOptions().Palette[face]
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}
