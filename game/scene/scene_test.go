package scene

import (
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"skillcube/game/cube"
	"skillcube/game/geom"
	"skillcube/game/theme"
	"skillcube/internal/testutil/property"
)

func newPhoneScene(size int) *Scene {
	s := New()
	s.Resize(375, 405)
	s.Reset(cube.New(size))
	return s
}

func finishAnimations(s *Scene) {
	for s.Advance(0.1) {
		continue
	}
}

func mustParseMove(name string) cube.Move {
	m, err := cube.ParseMove(name)
	if err != nil {
		panic(err)
	}
	return m
}

// simulateDrag drags at constant speed between two points, and releases.
func simulateDrag(s *Scene, from, to geom.Point, duration time.Duration) DragResult {
	s.Press(Touch{Point: from}, true)
	for step := 1; step <= 10; step++ {
		s.Drag(Touch{from.Lerp(to, float64(step)/10), duration * time.Duration(step) / 10})
	}
	return s.Release()
}

func drawMove(t *rapid.T) cube.Move {
	return cube.Move{
		Axis:     cube.Axis(rapid.IntRange(0, 2).Draw(t, "axis")),
		Layers:   rapid.SampledFrom([]cube.Layers{cube.Low, cube.High}).Draw(t, "layer"),
		Quarters: rapid.SampledFrom([]int{-1, 1, 2}).Draw(t, "quarters"),
	}
}

// drawScene generates a scene with a random cube size, viewport, moves, orientation and Unfolded option.
func drawScene(t *rapid.T) *Scene {
	s := newPhoneScene(rapid.IntRange(2, 3).Draw(t, "size"))
	s.Resize(rapid.Float64Range(320, 900).Draw(t, "width"), rapid.Float64Range(320, 700).Draw(t, "height"))
	s.SetOptions(DisplayOptions{Palette: theme.Colours, Unfolded: rapid.Bool().Draw(t, "unfolded")})
	for range 3 {
		s.QueueTurn(drawMove(t))
		s.Rotate(drawMove(t))
	}
	finishAnimations(s)
	return s
}

func visibleTiles(s *Scene) []Quad {
	return slices.DeleteFunc(s.AppendQuads(nil), func(q Quad) bool { return q.Kind != Tile })
}

func quadCentre(q Quad) geom.Point { return q.Corners[0].Lerp(q.Corners[2].Point, 0.5) }

func TestDragsOnPhoneViewportProduceExpectedMoves(t *testing.T) {
	for expected, stroke := range map[string][4]float64{
		"U":  {195, 215, 95, 180},
		"E":  {60, 225, 160, 265},
		"D'": {195, 345, 95, 300},
		"R":  {190, 340, 190, 230},
		"M":  {118, 195, 118, 300},
		"L'": {60, 280, 58, 180},
		"F":  {245, 210, 245, 320},
		"S'": {288, 300, 290, 190},
		"B":  {322, 270, 325, 160},
	} {
		t.Run(expected, func(t *testing.T) {
			actual := simulateDrag(newPhoneScene(3), geom.Point{X: stroke[0], Y: stroke[1]}, geom.Point{X: stroke[2], Y: stroke[3]}, time.Second)
			if actual.Move.String() != expected {
				t.Errorf("the drag %v made %q, expected %s", stroke, actual.Move, expected)
			}
		})
	}
}

func TestDraggedTileFollowsPointer(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		s := drawScene(t)
		pressed := rapid.SampledFrom(visibleTiles(s)).Draw(t, "tile")
		edge := rapid.IntRange(0, 3).Draw(t, "edge")
		from := quadCentre(pressed)
		direction := pressed.Corners[edge].Lerp(pressed.Corners[(edge+1)%4].Point, 0.5).Minus(from)
		to := geom.Point{X: from.X + direction.X/direction.Length()*12, Y: from.Y + direction.Y/direction.Length()*12}

		s.Press(Touch{Point: from}, true)
		s.Drag(Touch{Point: to})
		if _, quarters := s.activeTurn(); quarters == 0 {
			t.Fatal("nothing turned")
		}
		tile, _ := s.findTileAt(from)
		if !s.drag.move.Affects(s.Size(), cube.Locate(s.Size(), tile).Position) {
			t.Fatalf("%v does not affect the pressed tile", s.drag.move)
		}
		if s.options.Unfolded {
			return // in the net a tile may wrap to a non-adjacent face
		}
		for _, q := range visibleTiles(s) {
			if q.Word == pressed.Word && quadCentre(q).Minus(from).ProjectOnto(direction) <= 0 {
				t.Fatalf("the tile went %v, and the pointer %v", quadCentre(q).Minus(from), direction)
			}
		}
	})
}

func TestHintStrokeProducesHintedMove(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		s, expected := drawScene(t), drawMove(t)
		from, to := s.ComputeTurnStroke(expected)
		if expected.Quarters == 2 {
			expected.Quarters = 1
		}
		if actual := simulateDrag(s, from, to, time.Second); actual.Move != expected {
			t.Fatalf("made %v, expected %v", actual.Move, expected)
		}
	})
}

func TestReleasedLayerSnapsByAngleAndSpeed(t *testing.T) {
	const slow, quick = time.Second, 100 * time.Millisecond
	for name, c := range map[string]struct {
		quarters, speed float64
		took            time.Duration
		expected        int
	}{
		"small angle snaps back":          {0.2, 0, slow, 0},
		"a flick completes":               {-0.2, -4, quick, -1},
		"angle above threshold completes": {0.45, 0, slow, 1},
		"a long swipe is one turn":        {1.8, 12, quick, 1},
		"a long slow drag is two":         {1.8, 0, slow, 2},
		"small overshoot is one turn":     {1.3, 3, slow, 1},
		"reverse flick snaps back":        {0.6, -4, slow, 0},
	} {
		t.Run(name, func(t *testing.T) {
			if actual := snapQuarters(c.quarters, c.speed, c.took); actual != c.expected {
				t.Errorf("%s: snapped to %d, expected %d", name, actual, c.expected)
			}
		})
	}
}

func TestTapAndCancelledDragApplyNoMove(t *testing.T) {
	s, tile := newPhoneScene(3), geom.Point{X: 118, Y: 250}
	if actual := simulateDrag(s, tile, geom.Point{X: 120, Y: 253}, time.Millisecond); actual != (DragResult{}) {
		t.Errorf("a tap returned %+v", actual)
	}
	s.Press(Touch{Point: tile}, true)
	s.Drag(Touch{Point: geom.Point{X: 118, Y: 120}})
	s.Cancel()
	if finishAnimations(s); s.Release().Turned || s.cube != cube.New(3) {
		t.Errorf("a cancelled drag left %v", s.cube)
	}
}

func TestOrbitDragRotatesToAdjacentFace(t *testing.T) {
	for name, c := range map[string]struct {
		to    geom.Point
		took  time.Duration
		front string
	}{
		"a drag to the right": {geom.Point{X: 220, Y: 390}, time.Second, "L"},
		"a flick":             {geom.Point{X: 70, Y: 390}, 50 * time.Millisecond, "L"},
		"a drag upward":       {geom.Point{X: 20, Y: 200}, time.Second, "D"},
		"a short slow drag":   {geom.Point{X: 70, Y: 390}, time.Second, "F"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newPhoneScene(3)
			outcome := simulateDrag(s, geom.Point{X: 20, Y: 390}, c.to, c.took)
			if actual := s.ToCubeFrame(mustParseMove("F")).String(); !outcome.Orbited || outcome.Turned || actual != c.front {
				t.Errorf("%s returned %+v with %s in front, expected %s", name, outcome, actual, c.front)
			}
		})
	}
}

func TestWordsAreUprightAfterAnimations(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		s := drawScene(t)
		tiles, sides := visibleTiles(s), 3
		if s.options.Unfolded {
			sides = 6
		}
		if len(tiles) != sides*s.Size()*s.Size() {
			t.Fatalf("%d tiles are visible", len(tiles))
		}
		for _, q := range tiles {
			across, down := q.Corners[1].Minus(q.Corners[0].Point), q.Corners[3].Minus(q.Corners[0].Point)
			sin, cos := math.Sincos(q.Spin)
			if x, y := cos*across.X+sin*down.X, cos*across.Y+sin*down.Y; x < math.Abs(y) {
				t.Fatalf("word %d runs along (%.0f, %.0f)", q.Word, x, y)
			}
			if at := quadCentre(q); at.X < 0 || at.Y < 0 || at.X > s.width || at.Y > s.height {
				t.Fatalf("word %d is outside the viewport, at %v", q.Word, at)
			}
		}
	})
}

func TestHundredQueuedTurnsFinishWithin90Frames(t *testing.T) {
	s := newPhoneScene(3)
	var moves []cube.Move
	for range 50 {
		moves = append(moves, mustParseMove("R"), mustParseMove("U"))
	}
	for _, m := range moves {
		s.QueueTurn(m)
	}
	for range 90 {
		s.Advance(1.0 / 60)
	}
	resumed := newPhoneScene(3)
	resumed.Reset(cube.New(3), moves...)
	if s.cube != resumed.cube || !slices.EqualFunc(s.tiles, resumed.tiles, func(a, b tile) bool { return a.word == b.word }) {
		t.Errorf("the scene shows %v, expected %v with the same words", s.cube, resumed.cube)
	}
}

func TestWordsOnlyColoursOnlySolvedFaces(t *testing.T) {
	s := newPhoneScene(3)
	s.SetOptions(DisplayOptions{Palette: theme.Colours, WordsOnly: true, Unfolded: true, ReducedMotion: true})
	s.QueueTurn(mustParseMove("R"))
	if s.Advance(0.001) {
		t.Error("with reduced motion, something still moves after one frame")
	}
	for _, q := range visibleTiles(s) {
		face := cube.Face(q.Word / theme.WordsPerFace)
		if isGrey := q.Colour == toFloatRGB(grey); isGrey == (face == cube.R || face == cube.L) {
			t.Errorf("a tile of %v has the colour %v", face, q.Colour)
		}
	}
}

func BenchmarkTurnFrame(b *testing.B) {
	s := newPhoneScene(3)
	var quads []Quad
	for b.Loop() {
		if !s.Advance(1.0 / 60) {
			s.QueueTurn(mustParseMove("M"))
		}
		quads = s.AppendQuads(quads[:0])
	}
}
