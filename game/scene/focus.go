package scene

import (
	"slices"

	"skillcube/game/cube"
	"skillcube/game/geom"
)

const (
	// dimFraction is how far a tile outside the focus is blended toward the cube's body. Its word stays legible.
	dimFraction = 0.58
	// holdDelay is the time in seconds for which a finished sequence stays in view before the cube is reoriented.
	holdDelay = 0.6
)

// SetFocus dims every piece that is not in pieces. With no pieces, nothing is dimmed.
func (s *Scene) SetFocus(pieces []cube.Piece) { s.focus = pieces }

func (s *Scene) isDimmed(tile int) bool {
	return len(s.focus) > 0 && !slices.Contains(s.focus, s.cube.PieceAt(tile))
}

func toPose(rotations []cube.Move) geom.Rotation {
	pose := geom.Identity
	for _, m := range rotations {
		pose = pose.Then(newAxisRotation(m.Axis, float64(m.Quarters)))
	}
	return pose.SnapToAxes()
}

// Hold orients the cube as rotations would from the default orientation. The animation starts after holdDelay.
func (s *Scene) Hold(rotations []cube.Move) {
	if !s.IsHeld(rotations) {
		s.poseDelay = holdDelay
	}
	s.targetPose = toPose(rotations)
}

// IsHeld reports whether the cube has the orientation that [Scene.Hold] gives it for rotations.
func (s *Scene) IsHeld(rotations []cube.Move) bool {
	return s.targetPose.Angle(toPose(rotations)) < 0.1
}

// FindWord returns the index, among the words of colour, of the word on piece's tile of that colour.
func (s *Scene) FindWord(piece cube.Piece, colour cube.Face) int {
	for i, t := range s.tiles {
		if s.cube.At(i) == colour && s.cube.PieceAt(i) == piece {
			return t.word
		}
	}
	return 0
}
