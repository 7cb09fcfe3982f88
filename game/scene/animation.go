package scene

import (
	"math"

	"skillcube/game/cube"
)

// Durations, in seconds.
const (
	turnTime = 0.22 // one quarter turn, with no other queued
	snapTime = 0.20 // the snap of a released layer
	easeTime = 0.07 // time constant of the exponential easing
)

// A turnAnimation rotates a layer to its final angle. A move with zero quarters returns the layer to its start.
type turnAnimation struct {
	move     cube.Move
	from     float64 // start angle in quarter turns
	duration float64
	progress float64 // 0 to 1
}

// quarters returns the current angle, with back easing: it overshoots slightly, as a physical layer does.
func (t turnAnimation) quarters() float64 {
	const overshoot = 0.9
	remaining := t.progress - 1
	eased := 1 + remaining*remaining*((overshoot+1)*remaining+overshoot)
	return t.from + (float64(t.move.Quarters)-t.from)*eased
}

// QueueTurn appends the animation of m to the queue. It must not be called while a layer is being dragged.
func (s *Scene) QueueTurn(m cube.Move) {
	s.turns = append(s.turns, turnAnimation{move: m, duration: turnTime * math.Sqrt(math.Abs(float64(m.Quarters)))})
}

// activeTurn returns the layers that are being animated or dragged, and their angle in quarter turns.
func (s *Scene) activeTurn() (layers cube.Move, quarters float64) {
	switch {
	case len(s.turns) > 0:
		return s.turns[0].move, s.turns[0].quarters()
	case s.drag != nil:
		return s.drag.move, s.drag.quarters
	}
	return cube.Move{}, 0
}

// Advance steps all animations by seconds, and reports whether any is still running.
func (s *Scene) Advance(seconds float64) (animating bool) {
	if s.options.ReducedMotion {
		seconds = math.Inf(1)
	}
	// Playback speed scales with the queue length, so that the animation keeps up with fast input.
	for remaining := seconds; len(s.turns) > 0; {
		t := &s.turns[0]
		duration := t.duration / float64(len(s.turns))
		if need := (1 - t.progress) * duration; remaining >= need {
			remaining -= need
			s.finishTurn()
			continue
		}
		t.progress += remaining / duration
		break
	}

	fraction := 1 - math.Exp(-seconds/easeTime)
	if s.poseDelay = max(0, s.poseDelay-seconds); s.poseDelay > 0 {
		animating = true
	} else {
		animating = s.easeWords(fraction)
		animating = s.easePose(fraction) || animating
	}
	animating = s.easeUnfold(1-math.Exp(-seconds/(1.5*easeTime))) || animating
	if len(s.turns) == 0 {
		animating = s.advanceTimers(seconds) || animating
	}
	return animating || len(s.turns) > 0
}

func (s *Scene) finishTurn() {
	s.applyMove(s.turns[0].move)
	s.turns = s.turns[1:]
}

// applyMove permutes the tiles by m, and adds the resulting rotation to each moved word's angle.
func (s *Scene) applyMove(m cube.Move) {
	before, tiles := FindSolvedColours(s.cube), make([]tile, len(s.tiles))
	s.cube = s.cube.Apply(m)
	for to, from := range m.Permutation(s.Size()) {
		tiles[to] = s.tiles[from]
		if m.Affects(s.Size(), cube.Locate(s.Size(), to).Position) {
			_, right, _ := s.tileFace(int(from)).Frame()
			tiles[to].spin += angleOnFace(s.tileFace(to), right.Rotate(m.Axis, m.Quarters))
		}
	}
	s.tiles = tiles
	for colour, uniform := range FindSolvedColours(s.cube) {
		if uniform && !before[colour] {
			s.highlight[colour] = 1
		}
	}
}

// angleOnFace returns the angle of direction in the plane of side, in quarter turns clockwise from its column
// direction.
func angleOnFace(side cube.Face, direction cube.Vector) float64 {
	_, right, down := side.Frame()
	d := toFloatVector(direction)
	return math.Round(math.Atan2(d.Dot(toFloatVector(down)), d.Dot(toFloatVector(right))) / (math.Pi / 2))
}

// easeWords rotates every word by fraction of its remaining angle to upright.
func (s *Scene) easeWords(fraction float64) (animating bool) {
	area := s.Size() * s.Size()
	for side := range cube.Face(cube.Faces) {
		upright := s.uprightAngle(side)
		for i := int(side) * area; i < int(side+1)*area; i++ {
			remaining := math.Remainder(s.tiles[i].spin-upright, 4) * (1 - fraction)
			if math.Abs(remaining) < 0.005 {
				remaining = 0
			}
			s.tiles[i].spin = upright + remaining
			animating = animating || remaining != 0
		}
	}
	return animating
}

// uprightAngle returns the word angle at which text on side is horizontal.
func (s *Scene) uprightAngle(side cube.Face) float64 {
	normal, _, _ := side.Frame()
	_, right, _ := s.textBasis(toFloatVector(normal))
	return angleOnFace(side, roundVector(right))
}

// easePose moves pose toward targetPose by fraction, except during an orbit drag.
func (s *Scene) easePose(fraction float64) (animating bool) {
	if s.drag != nil && s.drag.orbit {
		return false
	}
	if s.pose = s.pose.Nlerp(s.targetPose, fraction); s.pose.Angle(s.targetPose) > 0.002 {
		return true
	}
	s.pose = s.targetPose
	return false
}

// easeUnfold moves unfold toward its target, 0 or 1, by fraction.
func (s *Scene) easeUnfold(fraction float64) (animating bool) {
	target := 0.0
	if s.options.Unfolded {
		target = 1
	}
	if s.unfold += (target - s.unfold) * fraction; math.Abs(target-s.unfold) > 0.003 {
		return true
	}
	s.unfold = target
	return false
}
