// Package coach follows a player through the layer-by-layer method, and finds the way back after a wrong turn.
package coach

import (
	"math/rand/v2"
	"slices"

	"skillcube/game/cube"
	"skillcube/game/layers"
)

const (
	// A detour of at most maxSlipLength turns is taken as a mistake, and a longer one as the player's own attempt.
	maxSlipLength = 2
	// maxDetourLength is the longest detour that the player is asked to turn back.
	maxDetourLength = 20
)

// A Coach is the guidance for one cube state. It is immutable, so a caller can keep earlier values for undo.
type Coach struct {
	cube cube.Cube
	plan layers.Plan // Steps[0] is the current step
	// moveIndex is the index of the next move of the current step, and madeQuarters the part of it that is made.
	moveIndex, madeQuarters int
	detour                  []cube.Move // merged turns since the player left the plan
	replanned               bool        // the last turn replaced the plan
}

// New returns the Coach for c.
func New(c cube.Cube) Coach { return Coach{cube: c, plan: layers.NewPlan(c)} }

// GeneratePractice returns a random cube on which the given stage is the first incomplete one.
func GeneratePractice(size, stage int, source rand.Source) cube.Cube {
	for random := rand.New(source); ; {
		c := cube.Random(size, random)
		plan := layers.NewPlan(c)
		for earlier := range stage {
			c = c.Apply(plan.GetStageMoves(earlier)...)
		}
		// A stage that needs only one turn of the top layer has nothing to practise.
		if steps := layers.NewPlan(c).Steps; len(steps) > 0 && steps[0].Stage == stage && len(steps[0].Sequence) > 0 {
			return c
		}
	}
}

// Step returns the current step. Once the cube is solved, it has no moves and its Stage is the number of stages.
func (c Coach) Step() layers.Step {
	if len(c.plan.Steps) == 0 {
		return layers.Step{Stage: len(layers.Stages(c.cube.Size()))}
	}
	return c.plan.Steps[0]
}

// Bottom returns the colour of the first layer.
func (c Coach) Bottom() cube.Face { return c.plan.Bottom }

// MoveIndex returns the number of completed moves of the current step.
func (c Coach) MoveIndex() int { return c.moveIndex }

// Recovery returns the turns that lead back to the plan, or none if the player is on it.
func (c Coach) Recovery() []cube.Move { return cube.Invert(c.detour) }

// Replanned reports whether the last turn made the coach replace its plan.
func (c Coach) Replanned() bool { return c.replanned }

// IsAtStepStart reports whether no turn of the current step has been made.
func (c Coach) IsAtStepStart() bool {
	return c.moveIndex == 0 && c.madeQuarters == 0 && len(c.detour) == 0
}

// NextMove returns the turn to make now, or the zero Move if the cube is solved.
func (c Coach) NextMove() cube.Move {
	if len(c.detour) > 0 {
		return c.detour[len(c.detour)-1].Inverse()
	}
	return c.getPlannedMove()
}

func (c Coach) getPlannedMove() cube.Move {
	if len(c.plan.Steps) == 0 {
		return cube.Move{}
	}
	m := c.Step().Moves()[c.moveIndex]
	if c.madeQuarters != 0 {
		m.Quarters = c.madeQuarters // the second half of a half turn goes the way of the first
	}
	return m
}

// Observe returns the Coach after the player has made m.
func (c Coach) Observe(m cube.Move) Coach {
	c.cube, c.detour, c.replanned = c.cube.Apply(m), cube.Merge(append(slices.Clip(c.detour), m)), false
	if len(c.detour) == 0 || len(c.detour) == 1 && c.followPlan(c.detour[0]) {
		c.detour = nil
		return c
	}
	if fresh := (Coach{cube: c.cube, plan: layers.NewPlanFrom(c.cube, c.plan.Bottom), replanned: true}); c.shouldAdopt(fresh) {
		return fresh
	}
	return c
}

// followPlan advances the plan and returns true if m is the planned move, or either quarter of a planned half turn.
func (c *Coach) followPlan(m cube.Move) bool {
	planned := c.getPlannedMove()
	switch {
	case planned.Axis != m.Axis || planned.Layers != m.Layers:
		return false
	case (planned.Quarters-m.Quarters)&3 == 0:
		c.moveIndex, c.madeQuarters = c.moveIndex+1, 0
	case (planned.Quarters+c.madeQuarters)&1 == 0:
		c.madeQuarters = [4]int{1: 1, 3: -1}[(c.madeQuarters+m.Quarters)&3]
	default:
		return false
	}
	if c.moveIndex == len(c.Step().Moves()) {
		c.plan.Steps, c.moveIndex = c.plan.Steps[1:], 0
	}
	return true
}

// shouldAdopt reports whether fresh, a plan from the present state, serves the player better than turning back.
func (c Coach) shouldAdopt(fresh Coach) bool {
	before, after := c.Step(), fresh.Step()
	switch progress := slices.Compare([]int{after.Stage, after.DoneCount}, []int{before.Stage, before.DoneCount}); {
	case progress > 0 || len(c.detour) > maxDetourLength:
		return true
	case progress == 0:
		return len(c.detour) > maxSlipLength
	}
	return false
}
