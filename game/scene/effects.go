package scene

import (
	"math"
	"math/rand/v2"

	"skillcube/game/cube"
	"skillcube/game/geom"
)

// Durations, in seconds.
const (
	introTime       = 0.4
	highlightTime   = 0.9
	celebrationTime = 2.4
)

const confettiCount = 90

// effects holds the timers of the decorative animations. Each decreases from 1 to 0.
type effects struct {
	intro       float64
	celebration float64
	highlight   [cube.Faces]float64 // by colour
}

func (e *effects) advanceTimers(seconds float64) (animating bool) {
	run := func(effect *float64, duration float64) {
		*effect = max(0, *effect-seconds/duration)
		animating = animating || *effect > 0
	}
	run(&e.intro, introTime)
	run(&e.celebration, celebrationTime)
	for colour := range e.highlight {
		run(&e.highlight[colour], highlightTime)
	}
	return animating
}

// StartIntro starts the entry animation of a new cube.
func (s *Scene) StartIntro() { s.intro = 1 }

// StartCelebration starts the win animation, which plays after the queued turns.
func (s *Scene) StartCelebration() { s.celebration = 1 }

// easeCubic eases out a timer that decreases from 1 to 0: fast at first, slow at the end.
func easeCubic(remaining float64) float64 { return remaining * remaining * remaining }

func (e *effects) effectRotation() geom.Rotation {
	return geom.FromAxisAngle(unitVector(cube.Y), 2*math.Pi*easeCubic(e.celebration)+math.Pi/2*easeCubic(e.intro))
}

func (e *effects) effectScale() float64 {
	return 1 - 0.25*easeCubic(e.intro) - 0.1*math.Sin(math.Pi*easeCubic(e.celebration))
}

// highlightIntensity returns the intensity at tile, from 0 to 1, of the highlight that sweeps a newly solved face.
func (s *Scene) highlightIntensity(tile int) float64 {
	size := s.Size()
	diagonal := float64(tile%size+tile/size%size) / float64(2*size-2)
	phase := (1-s.highlight[s.cube.At(tile)])*1.6 - 0.6*diagonal
	if phase <= 0 || phase >= 1 {
		return 0
	}
	return math.Sin(math.Pi * phase)
}

// appendConfetti appends the confetti particles. Their seed is fixed, so the timer is their only state.
func (s *Scene) appendConfetti(quads []Quad) []Quad {
	if s.celebration == 0 || s.celebration == 1 {
		return quads
	}
	random, age, extent := rand.New(rand.NewPCG(1, 1)), 1-s.celebration, min(s.width, s.height)
	for i := range confettiCount {
		sin, cos := math.Sincos(2 * math.Pi * random.Float64())
		radialDistance := (0.15 + 0.35*random.Float64()) * (1 - math.Exp(-9*age))
		centre := geom.Vector{s.width/2 + cos*radialDistance*s.width, s.height/2 + (sin*radialDistance+0.3*age*age)*s.height}
		radius := extent * (0.012 + 0.012*random.Float64()) * min(1, 3*s.celebration)
		axis := geom.Vector{0.6 * sin, 0.6 * cos, 0.8}
		piece := patch{right: geom.Vector{radius, 0, 0}, down: geom.Vector{0, radius, 0}}.
			rotate(geom.FromAxisAngle(axis, (6+14*random.Float64())*age))
		quad := Quad{Kind: Particle, Colour: toFloatRGB(s.options.Palette[i%cube.Faces]), Extent: [2]float64{margin, margin}}
		for c, direction := range Winding {
			at := centre.Plus(piece.pointAt(direction[0], direction[1]))
			quad.Corners[c] = Vertex{geom.Point{X: at[0], Y: at[1]}, 1}
		}
		quads = append(quads, quad)
	}
	return quads
}
