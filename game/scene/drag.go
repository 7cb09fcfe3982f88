package scene

import (
	"math"
	"time"

	"skillcube/game/cube"
	"skillcube/game/geom"
)

const (
	dragThreshold = 7    // pixels of pointer movement before a drag direction is chosen
	snapThreshold = 0.33 // quarter turns beyond which a released layer completes its turn
	flickSpeed    = 1.5  // quarter turns per second above which a short drag is a flick
	// A drag shorter than swipeTime is one quarter turn, regardless of its distance.
	swipeTime = 250 * time.Millisecond
	// Velocity is measured over about the last velocityWindow of a drag.
	velocityWindow = 90 * time.Millisecond
)

// A Touch is a pointer position with a timestamp from any monotonic clock.
type Touch struct {
	geom.Point
	Time time.Duration
}

// A drag is an active pointer gesture, which either orbits the cube or turns a layer through the pressed tile.
type drag struct {
	start   Touch
	samples []Touch // from the last sample before the velocity window

	orbit bool
	pose  geom.Rotation // at the start of the orbit

	tile        int
	move        cube.Move  // has no layers until a direction is chosen
	quarterStep geom.Point // screen displacement for one clockwise quarter turn
	quarters    float64
}

// Press starts a drag and cancels any active one. If canTurn is set and at is on a tile, the drag turns a layer;
// otherwise it orbits.
func (s *Scene) Press(at Touch, canTurn bool) {
	s.Cancel()
	// Finish queued animations before the hit test, or it would select the wrong layer.
	for len(s.turns) > 0 {
		s.finishTurn()
	}
	s.intro = 0
	if tile, ok := s.findTileAt(at.Point); ok && canTurn {
		s.drag = &drag{start: at, samples: []Touch{at}, tile: tile}
	} else if !s.options.Unfolded {
		s.drag = &drag{start: at, samples: []Touch{at}, orbit: true, pose: s.pose}
	}
}

// IsDraggingTile reports whether the active drag started on a tile.
func (s *Scene) IsDraggingTile() bool { return s.drag != nil && !s.drag.orbit }

func (s *Scene) findTileAt(at geom.Point) (tile int, ok bool) {
	for tile := range s.tiles {
		p, inside := s.tilePatch(tile), true
		// A back-facing tile has the opposite winding, so it contains no point.
		for c, direction := range Winding {
			next := Winding[(c+1)%len(Winding)]
			from, to := s.projectStatic(p, direction[0], direction[1]), s.projectStatic(p, next[0], next[1])
			inside = inside && to.Minus(from).Cross(at.Minus(from)) >= 0
		}
		if inside {
			return tile, true
		}
	}
	return 0, false
}

// Drag updates the active drag with a new pointer sample.
func (s *Scene) Drag(to Touch) {
	d := s.drag
	if d == nil {
		return
	}
	d.samples = append(d.samples, to)
	for len(d.samples) > 2 && to.Time-d.samples[1].Time >= velocityWindow {
		d.samples = d.samples[1:]
	}
	delta := to.Minus(d.start.Point)
	switch {
	case d.orbit:
		s.pose = s.computeOrbitPose(delta)
		return
	case delta.Length() < dragThreshold && d.move.Layers == 0:
		return
	case math.Abs(d.quarters) < snapThreshold/3:
		// While the layer's angle is small, the direction is re-evaluated, which corrects an imprecise start.
		s.chooseLayer(delta)
	}
	d.quarters = delta.ProjectOnto(d.quarterStep) / d.quarterStep.Length()
}

// chooseLayer selects the row or column of the pressed tile, whichever is better aligned with delta.
func (s *Scene) chooseLayer(delta geom.Point) {
	d, p := s.drag, s.tilePatch(s.drag.tile)
	origin := s.projectStatic(p, 0, 0)
	direction, step := p.right, s.projectStatic(p, 1, 0).Minus(origin)
	if down := s.projectStatic(p, 0, 1).Minus(origin); math.Abs(delta.ProjectOnto(down)) > math.Abs(delta.ProjectOnto(step)) {
		direction, step = p.down, down
	}
	d.move = newMoveAbout(roundVector(direction.Cross(p.normal())), 0, 1)
	d.move.Layers = cube.Locate(s.Size(), d.tile).Position.Layer(d.move.Axis)

	// The surface tracks the pointer, with a lower bound that limits the sensitivity on foreshortened faces.
	pixels := max(step.Length(), 0.75*s.TilePixels()/2) * float64(s.Size()) * math.Pi / 2
	d.quarterStep = step.Times(float64(d.move.Quarters) * pixels / step.Length())
}

// computeOrbitPose returns the pose after a drag by delta: horizontal movement is yaw and vertical movement is pitch.
func (s *Scene) computeOrbitPose(delta geom.Point) geom.Rotation {
	perPixel := 0.6 / (s.cubeScale() * float64(s.Size()))
	screenX := camera.Inverse().Apply(unitVector(cube.X))
	// Pitching about the bisector of the screen's and the cube's X axes ends closest to an axis-aligned pose.
	axis := screenX.Plus(unitVector(cube.X)).Unit()
	return s.drag.pose.Then(geom.FromAxisAngle(unitVector(cube.Y), delta.X*perPixel)).Then(geom.FromAxisAngle(axis, delta.Y*perPixel))
}

// velocity returns the pointer velocity at the end of the drag, in pixels per second.
func (d *drag) velocity() geom.Point {
	first, last := d.samples[0], d.samples[len(d.samples)-1]
	return last.Minus(first.Point).Times(1 / max(last.Time-first.Time, time.Millisecond).Seconds())
}

// A DragResult is the effect of a completed drag.
type DragResult struct {
	// Move is valid if Turned is set. The scene has already queued its animation.
	Move    cube.Move
	Turned  bool
	Orbited bool
}

// Release ends the active drag at its last sample.
func (s *Scene) Release() DragResult {
	d := s.drag
	if d == nil {
		return DragResult{}
	}
	last := d.samples[len(d.samples)-1]
	if d.orbit {
		delta := last.Minus(d.start.Point)
		s.targetPose = s.computeOrbitPose(delta).SnapToAxes()
		// A flick, or a long drag that would snap back, still rotates to the adjacent face.
		extent := s.cubeScale() * float64(s.Size())
		decisive := delta.Length() > 0.7*extent || delta.Length() > 2*dragThreshold && d.velocity().ProjectOnto(delta) > 3*extent
		if decisive && s.targetPose.Angle(d.pose.SnapToAxes()) < 0.1 {
			s.targetPose = s.computeOrbitPose(delta.Times(2.4 * extent / delta.Length())).SnapToAxes()
		}
		s.drag = nil
		return DragResult{Orbited: delta.Length() > dragThreshold}
	}
	if d.move.Layers == 0 {
		s.drag = nil
		return DragResult{}
	}
	move := d.move
	move.Quarters = snapQuarters(d.quarters, d.velocity().ProjectOnto(d.quarterStep)/d.quarterStep.Length(), last.Time-d.start.Time)
	s.releaseLayer(move)
	if move.Quarters%4 == 0 {
		return DragResult{}
	}
	if move.Quarters %= 4; move.Quarters == 3 || move.Quarters == -3 {
		move.Quarters /= -3
	}
	return DragResult{Move: move, Turned: true}
}

// snapQuarters returns the whole number of quarter turns that a layer snaps to, given its angle and speed at release
// and the drag's duration.
func snapQuarters(quarters, speed float64, duration time.Duration) int {
	direction := math.Copysign(1, quarters)
	angle, forwardSpeed := quarters*direction, speed*direction
	snapped := math.Floor(angle + 0.4)
	switch {
	case forwardSpeed < -flickSpeed:
		snapped = math.Floor(angle + snapThreshold/2)
	case duration < swipeTime && angle > 1, angle < 1 && (angle > snapThreshold || forwardSpeed > flickSpeed && angle > snapThreshold/4):
		snapped = 1
	}
	return int(snapped * direction)
}

// Cancel aborts the active drag without applying a move.
func (s *Scene) Cancel() {
	if d := s.drag; d != nil && d.move.Layers != 0 {
		s.releaseLayer(cube.Move{Axis: d.move.Axis, Layers: d.move.Layers})
	}
	s.drag = nil
}

func (s *Scene) releaseLayer(m cube.Move) {
	s.turns = append(s.turns, turnAnimation{move: m, from: s.drag.quarters, duration: snapTime})
	s.drag = nil
}
