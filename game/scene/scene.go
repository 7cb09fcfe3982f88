// Package scene holds the cube's visual state: its orientation, animations and drag gestures, and the quads that
// render it. It depends on neither a window nor the game rules.
//
// Moves are in the cube frame, which orbiting does not change. Lengths use the units of [cube.Locate]: a piece is two
// units wide.
package scene

import (
	"math"

	"skillcube/game/cube"
	"skillcube/game/geom"
	"skillcube/game/theme"
)

// DisplayOptions are the player's rendering preferences.
type DisplayOptions struct {
	Palette theme.Palette
	// WordsOnly renders every unsolved face in grey.
	WordsOnly bool
	// Unfolded renders the cube as a flat net.
	Unfolded bool
	// ReducedMotion completes every animation immediately.
	ReducedMotion bool
}

// A Scene is the visual state of one cube. Create one with [New].
type Scene struct {
	width, height float64
	options       DisplayOptions

	cube  cube.Cube // displayed state, before the queued turns
	tiles []tile
	turns []turnAnimation
	drag  *drag
	hint  cube.Move
	focus []cube.Piece

	// pose is the current orientation, and targetPose the axis-aligned orientation that it eases toward.
	pose, targetPose geom.Rotation
	poseDelay        float64 // seconds until pose starts to ease
	unfold           float64 // interpolates from cube (0) to net (1)
	effects
}

// A tile is the text state at one tile index.
type tile struct {
	word int // index among the words of its colour
	// spin is the word's angle, in quarter turns clockwise from its face's column direction.
	spin float64
}

// New returns a Scene with a solved 3x3.
func New() *Scene {
	s := &Scene{width: 1, height: 1, options: DisplayOptions{Palette: theme.Colours}}
	s.Reset(cube.New(3))
	return s
}

// Reset displays initial in the default orientation, with moves applied. The assignment of words to tiles is
// deterministic for the same arguments.
func (s *Scene) Reset(initial cube.Cube, moves ...cube.Move) {
	*s = Scene{
		width: s.width, height: s.height, options: s.options, unfold: s.unfold,
		cube: initial, tiles: make([]tile, initial.Len()), pose: geom.Identity, targetPose: geom.Identity,
	}
	var used [cube.Faces]int
	for i := range s.tiles {
		if centre := initial.Size() == 3 && i%9 == 4; !centre {
			s.tiles[i].word = used[initial.At(i)] + initial.Size() - 2
			used[initial.At(i)]++
		}
	}
	for _, m := range moves {
		s.applyMove(m)
	}
	s.effects = effects{}
	s.easeWords(1)
}

// Resize sets the viewport size in CSS pixels, and reports whether it changed.
func (s *Scene) Resize(width, height float64) (changed bool) {
	changed = width != s.width || height != s.height
	s.width, s.height = width, height
	return changed
}

// SetOptions replaces the display options.
func (s *Scene) SetOptions(options DisplayOptions) { s.options = options }

// Size is the number of layers along an axis.
func (s *Scene) Size() int { return s.cube.Size() }

// Rotate rotates the whole cube by the axis and angle of m, which is in the view frame.
func (s *Scene) Rotate(m cube.Move) {
	s.targetPose = s.targetPose.Then(newAxisRotation(m.Axis, float64(m.Quarters))).SnapToAxes()
}

// ToCubeFrame converts m from the view frame to the cube frame.
func (s *Scene) ToCubeFrame(m cube.Move) cube.Move { return transformMove(m, s.targetPose.Inverse()) }

// ToViewFrame is the inverse of [Scene.ToCubeFrame].
func (s *Scene) ToViewFrame(m cube.Move) cube.Move { return transformMove(m, s.targetPose) }

func transformMove(m cube.Move, rotation geom.Rotation) cube.Move {
	return newMoveAbout(roundVector(rotation.Apply(unitVector(m.Axis))), m.Layers, m.Quarters)
}

// newMoveAbout returns the move about a unit direction, whose positive end is the High layer.
func newMoveAbout(direction cube.Vector, layers cube.Layers, quarters int) cube.Move {
	axis := findAxis(direction)
	if direction[axis] < 0 {
		layers = layers&cube.Middle | layers&cube.Low<<2 | layers&cube.High>>2
		quarters = -quarters
	}
	return cube.Move{Axis: axis, Layers: layers, Quarters: quarters}
}

func findAxis(direction cube.Vector) cube.Axis {
	axis := cube.X
	for direction[axis] == 0 {
		axis++
	}
	return axis
}

// newAxisRotation returns the rotation about axis by quarters, clockwise as in [cube.Move].
func newAxisRotation(axis cube.Axis, quarters float64) geom.Rotation {
	return geom.FromAxisAngle(unitVector(axis), -quarters*math.Pi/2)
}

func unitVector(axis cube.Axis) (v geom.Vector) {
	v[axis] = 1
	return v
}

func toFloatVector(v cube.Vector) geom.Vector {
	return geom.Vector{float64(v[0]), float64(v[1]), float64(v[2])}
}

func roundVector(v geom.Vector) cube.Vector {
	return cube.Vector{int(math.Round(v[0])), int(math.Round(v[1])), int(math.Round(v[2]))}
}

// A patch is a rectangle in cube space: its centre, and the vectors from the centre to its right and bottom edges as
// seen from outside.
type patch struct{ centre, right, down geom.Vector }

func (p patch) normal() geom.Vector { return p.down.Cross(p.right).Unit() }

func (p patch) pointAt(u, v float64) geom.Vector {
	return p.centre.Plus(p.right.Times(u)).Plus(p.down.Times(v))
}

func (p patch) rotate(r geom.Rotation) patch {
	return patch{r.Apply(p.centre), r.Apply(p.right), r.Apply(p.down)}
}

func (s *Scene) tileFace(tile int) cube.Face { return cube.Face(tile / (s.Size() * s.Size())) }

func (s *Scene) tilePatch(tile int) patch {
	normal, right, down := s.tileFace(tile).Frame()
	return patch{toFloatVector(cube.Locate(s.Size(), tile).Position).Plus(toFloatVector(normal)), toFloatVector(right), toFloatVector(down)}
}

// findFaceByNormal returns the face with the given outward normal.
func findFaceByNormal(normal geom.Vector) cube.Face { return cube.FindFace(roundVector(normal)) }

// FindSolvedColours reports, for each colour, whether its tiles fill one face of c.
func FindSolvedColours(c cube.Cube) (solved [cube.Faces]bool) {
	for side := range cube.Face(cube.Faces) {
		if colour, uniform := c.UniformColour(side); uniform {
			solved[colour] = true
		}
	}
	return solved
}
