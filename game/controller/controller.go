// Package controller runs the game without a window: it dispatches commands, key presses and pointer events to the
// session and the scene, and emits the state that the page renders.
package controller

import (
	"math/rand/v2"
	"time"

	"skillcube/game/coach"
	"skillcube/game/cube"
	"skillcube/game/keymap"
	"skillcube/game/puzzle"
	"skillcube/game/scene"
	"skillcube/game/session"
	"skillcube/game/theme"
)

// A Controller runs one player's game. It is not safe for concurrent use.
type Controller struct {
	Scene *scene.Scene

	now      func() time.Time
	random   rand.Source
	onChange func(State)

	profile       Profile
	theme         theme.Theme
	session       *session.Session
	keyboard      keymap.Keyboard
	reducedMotion bool

	gameCount     int // number of games started or resumed
	lesson        Lesson
	hintVisible   bool
	playingBack   bool    // the plan is being played back
	nextMoveDelay float64 // seconds until the next playback move
	isNewBest     bool
	solvedColours []int // colours of the faces that the last move solved
	// coachHistory holds the coach before the first coached move and after each one. It is empty in other modes.
	coachHistory []coach.Coach
}

// New returns a Controller with a solved 3x3 in free mode. It calls onChange with each new state.
func New(now func() time.Time, random rand.Source, onChange func(State)) *Controller {
	p := &Controller{Scene: scene.New(), now: now, random: random, onChange: onChange, theme: theme.Fallback()}
	p.profile.Settings.Keys = keymap.Letters
	free, _ := session.Start(session.Deal{Mode: session.Free, Facelets: cube.New(3).String()}, false, 0) // a solved cube always parses
	p.setSession(free)
	return p
}

// Theme returns the current theme.
func (p *Controller) Theme() *theme.Theme { return &p.theme }

func (p *Controller) setSession(s *session.Session) {
	p.session, p.gameCount = s, p.gameCount+1
	p.lesson, p.hintVisible, p.playingBack, p.isNewBest, p.solvedColours = NoLesson, false, false, false, nil
	p.Scene.Reset(s.InitialCube(), s.Moves()...)
	p.restoreCoach()
}

// startGame starts a session for deal, generating a scramble if deal.Facelets is empty.
func (p *Controller) startGame(deal session.Deal) error {
	if deal.Mode == session.Ladder && deal.Rung == 0 {
		deal.Rung = p.profile.Records.Climbed + 1
	}
	switch {
	case deal.Facelets != "":
	case deal.Mode == session.Free:
		deal.Facelets = cube.New(deal.Level.Size()).String()
	case deal.Mode == session.Coached:
		size := deal.Level.Size()
		deal.Facelets = coach.GeneratePractice(size, max(0, findStage(size, deal.Stage)), p.random).String()
	case deal.Mode == session.Ladder:
		deal.Facelets = puzzle.GenerateLadder(deal.Rung, p.random).String()
	default:
		deal.Facelets = deal.Level.Generate(p.random).String()
	}
	s, err := session.Start(deal, p.profile.Settings.Inspection, p.now().UnixMilli())
	if err != nil {
		return err
	}
	p.setSession(s)
	p.Scene.StartIntro()
	if deal.Mode == session.Replay && deal.Rival != nil {
		p.nextMoveDelay = 1
		return p.applyHelp(Help{Plan: deal.Rival.Moves, Show: true})
	}
	return nil
}

// canTurn reports whether the player may turn layers.
func (p *Controller) canTurn() bool { return !p.session.Won() && p.session.Mode() != session.Replay }

// applyMove runs action on the session and updates the solved faces, hint, playback, records and tutorial.
func (p *Controller) applyMove(action func(now int64) (cube.Move, bool)) (cube.Move, bool) {
	before := scene.FindSolvedColours(p.session.Cube())
	m, applied := action(p.now().UnixMilli())
	if !applied {
		return m, false
	}
	p.solvedColours = nil
	for colour, solved := range scene.FindSolvedColours(p.session.Cube()) {
		if solved && !before[colour] {
			p.solvedColours = append(p.solvedColours, colour)
		}
	}
	// The hint stays visible until its turn is complete or a different layer is turned.
	hint := p.Scene.Hint()
	p.hintVisible = p.hintVisible && p.session.HasPlan() && (hint.Quarters-m.Quarters)&3 != 0
	if p.session.Mode() == session.Coached {
		p.updateCoach(m)
	} else {
		p.playingBack = p.playingBack && p.session.HasPlan()
	}
	if p.session.Won() {
		p.Scene.StartCelebration()
		p.recordWin()
	}
	p.updateLesson()
	return m, true
}

// recordWin adds the finished game to the records. A ranked time is added only when its Settlement arrives.
func (p *Controller) recordWin() {
	game := p.session.Progress()
	if game.Mode != session.Ranked || game.Helped {
		p.isNewBest = p.profile.Records.Add(game)
		return
	}
	if p.profile.Unsettled == nil {
		p.profile.Unsettled = map[string]puzzle.Level{}
	}
	p.profile.Unsettled[toTicketKey(game.Ticket)] = game.Level
}

func (p *Controller) newTurnAction(m cube.Move) func(now int64) (cube.Move, bool) {
	return func(now int64) (cube.Move, bool) { return m, p.session.Turn(m, now) }
}

// animateMove applies a move from a key or button and queues its animation. A dragged move is already animated.
func (p *Controller) animateMove(action func(now int64) (cube.Move, bool)) {
	if !p.canTurn() {
		return
	}
	p.playingBack = false
	p.Scene.Cancel()
	if m, applied := p.applyMove(action); applied {
		p.Scene.QueueTurn(m)
	}
}

// HandleKey processes a key press and reports whether the game consumed it.
func (p *Controller) HandleKey(press keymap.Press) (handled bool) {
	m, handled := p.keyboard.Read(p.profile.Settings.Keys, press)
	size := p.Scene.Size()
	switch {
	case m.Layers == 0 || !m.ValidFor(size):
		return handled
	case m.Layers == cube.All || size == 2 && m.Layers&cube.Middle != 0:
		p.Scene.Cancel()
		p.Scene.Rotate(m)
		p.handleOrbit()
	default:
		p.animateMove(p.newTurnAction(p.Scene.ToCubeFrame(m)))
	}
	p.emitState()
	return true
}

// Press starts a drag. A drag that is still active from another pointer is released first.
func (p *Controller) Press(at scene.Touch) {
	p.endDrag()
	p.Scene.Press(at, p.canTurn())
	if p.playingBack && p.canTurn() && p.Scene.IsDraggingTile() {
		p.playingBack = false
		p.emitState()
	}
}

// Release ends the active drag at the given position.
func (p *Controller) Release(at scene.Touch) {
	p.Scene.Drag(at)
	p.endDrag()
}

func (p *Controller) endDrag() {
	switch outcome := p.Scene.Release(); {
	case outcome.Turned:
		p.applyMove(p.newTurnAction(outcome.Move))
	case outcome.Orbited:
		p.handleOrbit()
	default:
		return
	}
	p.emitState()
}

// Advance steps playback and animations by seconds, and reports whether either is still running.
func (p *Controller) Advance(seconds float64) (animating bool) {
	if p.playingBack {
		if p.nextMoveDelay -= seconds; p.nextMoveDelay <= 0 {
			p.playNextMove()
		}
	}
	return p.Scene.Advance(seconds) || p.playingBack
}
