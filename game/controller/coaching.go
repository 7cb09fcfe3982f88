package controller

import (
	"fmt"
	"slices"
	"strings"

	"skillcube/game/coach"
	"skillcube/game/cube"
	"skillcube/game/layers"
	"skillcube/game/session"
)

// Coaching is the view model of the coach's panel.
type Coaching struct {
	// Stage is an index into State.Stages, and DoneCount the number of that stage's four pieces that are done.
	Stage     int `json:"stage"`
	DoneCount int `json:"doneCount"`
	// Finished is set once the cube is solved, or the one stage that is being practised is complete.
	Finished    bool   `json:"finished"`
	Goal        []Span `json:"goal"`
	Instruction []Span `json:"instruction"`
	// Moves is the sequence to make, in the view frame, and MoveIndex the index of the next one.
	Moves     []string `json:"moves"`
	MoveIndex int      `json:"moveIndex"`
	// Recovering is set if Moves takes back wrong turns.
	Recovering bool `json:"recovering"`
	// Rotated is set if the player has rotated the cube from the orientation that Instruction assumes.
	Rotated bool `json:"rotated"`
}

// A Span is a run of plain text or, if Colour is set, the keyword of a tile or the name of a face.
type Span struct {
	Text   string `json:"text"`
	Colour string `json:"colour,omitempty"` // CSS hex colour
}

// A StageStats is a stage of the layer method, and whether the player has ever completed it on a cube of this size.
type StageStats struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Learned bool   `json:"learned"`
}

// formatStageKey returns the stage's entry in Profile.Learned.
func formatStageKey(size int, stage *layers.Stage) string { return fmt.Sprint(size, "/", stage.Name) }

// findStage returns the index of the named stage, or -1.
func findStage(size int, name string) int {
	return slices.IndexFunc(layers.Stages(size), func(stage *layers.Stage) bool { return stage.Name == name })
}

func (p *Controller) listStageStats() (stats []StageStats) {
	size := p.Scene.Size()
	for _, stage := range layers.Stages(size) {
		stats = append(stats, StageStats{stage.Name, stage.Title, slices.Contains(p.profile.Learned, formatStageKey(size, stage))})
	}
	return stats
}

// startCoaching coaches the present cube to the end or, if it is solved, a new random one of the same size.
func (p *Controller) startCoaching() error {
	if p.session.Cube().Solved() {
		return p.startGame(session.Deal{Mode: session.Coached, Level: p.session.Progress().Level})
	}
	p.Scene.Cancel()
	p.session.StartCoaching()
	p.lesson, p.hintVisible, p.playingBack, p.profile.Taught = NoLesson, false, false, true
	p.restoreCoach()
	return nil
}

// restoreCoach rebuilds the coach's history from the session's moves, so that a reload resumes in mid-sequence.
func (p *Controller) restoreCoach() {
	p.coachHistory = nil
	if p.session.Mode() != session.Coached {
		return
	}
	earlier, coached := p.session.SplitCoachedMoves()
	p.coachHistory = []coach.Coach{coach.New(p.session.InitialCube().Apply(earlier...))}
	for i, m := range coached {
		p.coachHistory = append(p.coachHistory, p.coachHistory[i].Observe(m))
	}
	p.holdForCoach()
}

// getCoach returns the coach for the present cube, and whether it has a turn to suggest.
func (p *Controller) getCoach() (c coach.Coach, active bool) {
	if len(p.coachHistory) == 0 {
		return c, false
	}
	c = p.coachHistory[len(p.coachHistory)-1]
	practised := findStage(p.Scene.Size(), p.session.Stage())
	return c, !p.session.Won() && (practised < 0 || c.Step().Stage <= practised)
}

func (p *Controller) holdForCoach() {
	if c, active := p.getCoach(); active {
		p.Scene.Hold(c.Step().Hold)
	}
}

// updateCoach follows the move m that the session has just applied, and records a stage that the player completed.
func (p *Controller) updateCoach(m cube.Move) {
	before, _ := p.getCoach()
	switch _, coached := p.session.SplitCoachedMoves(); {
	case len(coached) == 0:
		p.restoreCoach()
		return
	case len(coached) < len(p.coachHistory): // m was an undo
		p.coachHistory = p.coachHistory[:len(coached)+1]
		p.holdForCoach()
		return
	}
	after := before.Observe(m)
	p.coachHistory = append(p.coachHistory, after)
	if size, stage := p.Scene.Size(), before.Step().Stage; after.Step().Stage > stage && !p.playingBack {
		if key := formatStageKey(size, layers.Stages(size)[stage]); !slices.Contains(p.profile.Learned, key) {
			p.profile.Learned = append(p.profile.Learned, key)
		}
	}
	if after.IsAtStepStart() {
		p.playingBack = false
		p.holdForCoach()
	}
}

// describeCoaching returns the view model of the coach's panel, or nil if the game is not coached.
func (p *Controller) describeCoaching() *Coaching {
	if len(p.coachHistory) == 0 {
		return nil
	}
	c, active := p.getCoach()
	if !active {
		return &Coaching{Stage: c.Step().Stage, Finished: true, Goal: []Span{}, Instruction: []Span{}, Moves: []string{}}
	}
	step := c.Step()
	view := &Coaching{Stage: step.Stage, DoneCount: step.DoneCount, MoveIndex: c.MoveIndex(), Rotated: !p.Scene.IsHeld(step.Hold)}
	text, moves := step.Text, step.Moves()
	if c.MoveIndex() < len(step.Setup) {
		text = step.SetupText
	}
	if c.Replanned() {
		text = "New plan from here. " + text
	}
	if recovery := c.Recovery(); len(recovery) > 0 {
		text, moves = "That was a different turn. Nothing is lost: turn it back, and we carry on.", recovery
		view.MoveIndex, view.Recovering = 0, true
	}
	moves[view.MoveIndex] = c.NextMove() // differs once half of a half turn is made
	for _, m := range moves {
		view.Moves = append(view.Moves, p.Scene.ToViewFrame(m).String())
	}
	view.Goal, view.Instruction = p.expandText(layers.Stages(p.Scene.Size())[step.Stage].Goal, c), p.expandText(text, c)
	return view
}

// expandText replaces each placeholder of a [layers.Step] text with face names or tile keywords.
func (p *Controller) expandText(text string, c coach.Coach) (spans []Span) {
	step := c.Step()
	addWord := func(piece cube.Piece, colour cube.Face) {
		spans = append(spans, Span{p.theme.Faces[colour].Words[p.Scene.FindWord(piece, colour)], p.formatColour(colour)})
	}
	for text != "" {
		plain, rest, _ := strings.Cut(text, "{")
		var placeholder string
		placeholder, text, _ = strings.Cut(rest, "}")
		spans = append(spans, Span{Text: plain})
		switch bottom := c.Bottom(); placeholder {
		case "bottom":
			spans = append(spans, Span{p.theme.Faces[bottom].Name, p.formatColour(bottom)})
		case "top":
			spans = append(spans, Span{p.theme.Faces[bottom.Opposite()].Name, p.formatColour(bottom.Opposite())})
		case "centre":
			addWord(cube.NewPiece(step.Centre), step.Centre)
		case "piece":
			for _, colour := range step.Piece {
				addWord(cube.NewPiece(step.Piece...), colour)
			}
		}
	}
	return spans
}
