package controller

import (
	"skillcube/game/cube"
	"skillcube/game/geom"
	"skillcube/game/session"
)

// Intervals between moves during playback, in seconds.
const (
	playbackInterval  = 0.7
	minReplayInterval = 0.15
	maxReplayInterval = 0.9
)

// Help requests a hint arrow or, with Show, playback of the remaining solution or of the coach's current step.
type Help struct {
	// Plan is a solution from the solver, required unless State.Planned is set. A stale plan, which no longer solves
	// the cube, is ignored.
	Plan []string `json:"plan,omitempty"`
	Show bool     `json:"show"`
}

func (p *Controller) applyHelp(help Help) error {
	if p.session.Mode() == session.Coached {
		p.Scene.Cancel()
		_, p.playingBack = p.getCoach()
		return nil
	}
	if len(help.Plan) > 0 {
		plan, err := session.ParseMoves(help.Plan)
		if err != nil {
			return err
		}
		p.session.SetPlan(plan)
	}
	if p.session.HasPlan() {
		p.Scene.Cancel()
		p.hintVisible, p.playingBack = !help.Show, help.Show
	}
	return nil
}

// revealNextMove returns the coach's next move, or else the plan's, which makes the solve unranked.
func (p *Controller) revealNextMove() cube.Move {
	if c, active := p.getCoach(); active {
		return c.NextMove()
	}
	m, _ := p.session.RevealHint()
	return m
}

func (p *Controller) playNextMove() {
	m := p.revealNextMove()
	p.applyMove(p.newTurnAction(m))
	p.Scene.QueueTurn(m)
	p.nextMoveDelay = playbackInterval
	if game := p.session.Progress(); game.Mode == session.Replay {
		interval := float64(game.Rival.Millis) / 1000 / float64(len(game.Rival.Moves))
		p.nextMoveDelay = min(max(interval, minReplayInterval), maxReplayInterval)
	}
	p.emitState()
}

// Lesson is a step of the first-run tutorial.
type Lesson string

// The tutorial steps, in order.
const (
	NoLesson    Lesson = ""
	TurnLesson  Lesson = "turn"  // solve a one-turn scramble, with a hint arrow
	OrbitLesson Lesson = "orbit" // orbit by dragging outside the cube
	LastLesson  Lesson = "start" // press Start
)

var lessonMove = cube.Turn(cube.U, -1)

func (p *Controller) startLesson() error {
	err := p.startGame(session.Deal{Mode: session.Free, Facelets: cube.New(3).Apply(lessonMove.Inverse()).String()})
	p.lesson = TurnLesson
	p.updateLesson()
	return err
}

// updateLesson keeps a hint on the tutorial cube after any move, and advances once the cube is solved. An unfolded cube
// cannot be orbited, so it skips OrbitLesson.
func (p *Controller) updateLesson() {
	if p.lesson == TurnLesson && p.session.Cube().Solved() {
		p.lesson, p.hintVisible, p.profile.Taught = OrbitLesson, false, true
		p.Scene.StartCelebration()
	}
	if p.lesson == OrbitLesson && p.profile.Settings.Unfolded {
		p.lesson = LastLesson
	}
	if p.lesson != TurnLesson {
		return
	}
	if !p.session.HasPlan() {
		p.session.SetPlan(cube.Invert(cube.Merge(append([]cube.Move{lessonMove.Inverse()}, p.session.Moves()...))))
	}
	p.hintVisible = true
}

func (p *Controller) handleOrbit() {
	if p.lesson == OrbitLesson {
		p.lesson = LastLesson
	}
}

// A Stroke is the drag gesture that the tutorial animates, in screen coordinates.
type Stroke struct {
	From geom.Point `json:"from"`
	To   geom.Point `json:"to"`
}

func (p *Controller) lessonStroke() *Stroke {
	var stroke Stroke
	switch {
	case p.lesson == TurnLesson && p.hintVisible:
		stroke.From, stroke.To = p.Scene.ComputeTurnStroke(p.Scene.Hint())
	case p.lesson == OrbitLesson:
		stroke.From, stroke.To = p.Scene.ComputeOrbitStroke()
	default:
		return nil
	}
	return &stroke
}
