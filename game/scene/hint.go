package scene

import (
	"math"

	"skillcube/game/cube"
	"skillcube/game/geom"
)

// SetHint shows a hint arrow for m. The zero Move hides the arrow.
func (s *Scene) SetHint(m cube.Move) { s.hint = m }

// Hint returns the move set by SetHint.
func (s *Scene) Hint() cube.Move { return s.hint }

// ComputeTurnStroke returns the screen endpoints of a drag that makes a quarter turn in the direction of m, once all
// animations have finished.
func (s *Scene) ComputeTurnStroke(m cube.Move) (from, to geom.Point) {
	settled := *s
	settled.pose, settled.effects = s.targetPose, effects{}
	settled.easeUnfold(1)
	hintPatch, extent := settled.findHintPatch(m), float64(s.Size()-1)
	return settled.projectStatic(hintPatch, -extent, 0), settled.projectStatic(hintPatch, extent, 0)
}

// ComputeOrbitStroke returns the screen endpoints of a drag that orbits the cube.
func (s *Scene) ComputeOrbitStroke() (from, to geom.Point) {
	half := s.cubeScale() * float64(s.Size())
	from = geom.Point{X: s.width/2 - 1.15*half, Y: s.height/2 + 1.4*half}
	return from, geom.Point{X: from.X + 2*half, Y: from.Y}
}

// findHintPatch returns the patch at the centre of m's layer on the most visible face. Its right vector is the
// direction in which the tiles move.
func (s *Scene) findHintPatch(m cube.Move) patch {
	viewFace := cube.F
	if s.ToViewFrame(m).Axis == cube.Z {
		viewFace = cube.R
	}
	normal, _, _ := viewFace.Frame()
	outward := s.targetPose.Inverse().Apply(toFloatVector(normal))
	travel := outward.Cross(unitVector(m.Axis)).Times(math.Copysign(1, float64(m.Quarters)))
	centre := outward.Times(float64(s.Size()))
	switch {
	case m.Layers&cube.High != 0:
		centre[m.Axis] = float64(s.Size() - 1)
	case m.Layers&cube.Low != 0:
		centre[m.Axis] = -float64(s.Size() - 1)
	}
	return patch{centre, travel, travel.Cross(outward)}
}

func (s *Scene) appendHint(quads []Quad, l projection) []Quad {
	if layers, _ := s.activeTurn(); s.hint.Layers == 0 || layers.Layers != 0 || s.poseDelay > 0 {
		return quads
	}
	quad := Quad{Kind: Arrow, Extent: [2]float64{float64(s.Size()), 1}}
	if s.hint.Quarters&1 == 0 {
		quad.Kind = DoubleArrow
	}
	return s.appendIfFrontFacing(quads, quad, l, s.findHintPatch(s.hint), cube.X, 0)
}
