// Package layers solves a 2x2 or 3x3 by the beginner's layer-by-layer method, one teachable step at a time. It matches
// rules and does no search, so it needs no tables. All turns are face turns in the cube's given orientation.
package layers

import (
	"slices"

	"skillcube/game/cube"
)

// A Step is one application of a rule.
type Step struct {
	// Stage is an index into [Stages], and DoneCount the number of that stage's four pieces that are done before the step.
	Stage, DoneCount int
	// Hold is the rotation of the whole cube, from its given orientation, that the texts assume.
	Hold []cube.Move
	// Setup is at most one turn of the top layer, which Sequence follows. One of them may be empty.
	Setup, Sequence []cube.Move
	// SetupText and Text explain Setup and Sequence. The placeholders {piece} and {centre} stand for those tiles.
	SetupText, Text string
	// Piece holds the colours of the piece that the step moves. It is empty in the last layer.
	Piece []cube.Face
	// Centre is the colour of the centre that Setup brings an edge next to.
	Centre cube.Face
	// Focus lists the pieces to watch.
	Focus []cube.Piece
}

// Moves returns Setup followed by Sequence.
func (s Step) Moves() []cube.Move { return slices.Concat(s.Setup, s.Sequence) }

// A Plan solves one cube. Its steps continue from whatever is already built.
type Plan struct {
	// Bottom is the colour of the first layer.
	Bottom cube.Face
	Steps  []Step
}

// NewPlan returns the plan for c. Its first layer is the one with the most complete stages, or else the bottom one.
func NewPlan(c cube.Cube) Plan {
	if c.Size() == 2 {
		return NewPlanFrom(c, cube.D)
	}
	return NewPlanFrom(c, c.Centre(cube.D))
}

// NewPlanFrom is like [NewPlan], but prefers a first layer of colour bottom.
func NewPlanFrom(c cube.Cube, bottom cube.Face) Plan {
	rank := func(v view) []int {
		stage, doneCount := v.measureProgress()
		if v.scheme[cube.D] != bottom {
			doneCount = -1
		}
		return []int{stage, doneCount}
	}
	v := slices.MaxFunc(listViews(c), func(a, b view) int { return slices.Compare(rank(a), rank(b)) })
	plan := Plan{Bottom: v.scheme[cube.D]}
	for !v.cube.Solved() {
		var step Step
		step, v = v.takeStep()
		plan.Steps = append(plan.Steps, step)
	}
	return plan
}

// GetStageMoves returns the turns of the given stage, merged where two steps meet.
func (p Plan) GetStageMoves(stage int) []cube.Move {
	var moves []cube.Move
	for _, step := range p.Steps {
		if step.Stage == stage {
			moves = append(moves, step.Moves()...)
		}
	}
	return cube.Merge(moves)
}

// measureProgress returns the index of the first incomplete stage, and how many of its pieces are done.
func (v view) measureProgress() (stage, doneCount int) {
	stages := Stages(v.cube.Size())
	for i, s := range stages {
		if doneCount = v.countSlots(s.slots, s.isDone); doneCount < len(s.slots) {
			return i, doneCount
		}
	}
	return len(stages), 0
}

// takeStep returns the next step for an unsolved cube, and the view after it.
func (v view) takeStep() (Step, view) {
	index, doneCount := v.measureProgress()
	stage := Stages(v.cube.Size())[index]
	r, held, setup := v.findRule(stage)
	aligned := held.apply(setup...)
	step := Step{
		Stage: index, DoneCount: doneCount, Hold: cube.Merge(held.rotation),
		Setup: held.toGivenFrame(setup), Sequence: held.toGivenFrame(r.sequence),
		SetupText: r.setupText, Text: r.text, Piece: aligned.readColours(r.piece),
	}
	if sides := slices.DeleteFunc(r.piece.sides(), func(side cube.Face) bool { return side == cube.U }); len(sides) > 0 {
		step.Centre = held.scheme[sides[0]]
	}
	step.Focus = aligned.listFocus(stage, step.Piece)
	return step, aligned.apply(r.sequence...)
}

// findRule returns the first rule of stage that matches, the view in which it does, and the turn that it needs first.
func (v view) findRule(stage *Stage) (r rule, held view, setup []cube.Move) {
	holds := []view{v, v.rotate(1), v.rotate(-1), v.rotate(2)}
	for _, r := range stage.rules {
		for _, held := range holds {
			if r.matches(held) {
				return r, held, nil
			}
		}
		if r.setupText == "" {
			continue
		}
		for _, held := range holds {
			for quarters := 1; quarters <= 3; quarters++ {
				if turn := cube.Turn(cube.U, quarters); r.matches(held.apply(turn)) {
					return r, held, []cube.Move{turn}
				}
			}
		}
	}
	// The rules cover every solvable state, and a cube.Cube holds no other.
	panic("layers: no rule of stage " + stage.Name + " matches " + v.cube.String())
}

// listFocus returns the pieces to watch: the moved piece with the centres of its colours, or else all of
// the stage's pieces and the top centre.
func (v view) listFocus(stage *Stage, moved []cube.Face) []cube.Piece {
	focus := []cube.Piece{cube.NewPiece(v.scheme[cube.U])}
	if len(moved) > 0 {
		focus = []cube.Piece{cube.NewPiece(moved...)}
	}
	for _, colour := range moved {
		focus = append(focus, cube.NewPiece(colour))
	}
	for _, s := range stage.slots {
		if len(moved) == 0 || v.cube.Size() == 2 && v.isSolved(s) { // a 2x2 has no centres to show where a corner goes
			focus = append(focus, cube.NewPiece(v.getHomeColours(s)...))
		}
	}
	return focus
}
