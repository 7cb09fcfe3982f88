package cube_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/game/cube"
	"skillcube/internal/testutil/property"
)

func mustParseMoves(t testing.TB, text string) []cube.Move {
	t.Helper()
	parsed, err := cube.ParseMoves(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func Example() {
	scramble, _ := cube.ParseMoves("U R F' L'")
	c := cube.New(3).Apply(scramble...)
	fmt.Println(c)
	fmt.Println(cube.Invert(scramble), c.Apply(cube.Invert(scramble)...).Solved())
	// Output:
	// DURRUFRRRBRBDRBDRBFDDDFFDFFBLLBDBLDLFUUFLLFLLULRUBUUBU
	// [L F R' U'] true
}

func TestMoveSequencesHaveKnownOrders(t *testing.T) {
	for text, expected := range map[string]int{"R U": 105, "R U2 D' B D'": 1260, "R U R' U'": 6} {
		t.Run(text, func(t *testing.T) {
			sequence, order := mustParseMoves(t, text), 1
			for c := cube.New(3).Apply(sequence...); c != cube.New(3); c = c.Apply(sequence...) {
				order++
			}
			if order != expected {
				t.Errorf("%s has order %d, expected %d", text, order, expected)
			}
		})
	}
}

func TestSlicesWideTurnsAndRotationsMatchTheirDefinitions(t *testing.T) {
	for _, tc := range []struct {
		name string
		size int
		a, b string
	}{
		{"x rotation", 3, "x", "R M' L'"},
		{"y rotation", 3, "y", "U E' D'"},
		{"z rotation", 3, "z", "F S B'"},
		{"wide R", 3, "Rw", "L x"},
		{"wide L in lower case", 3, "l", "R x'"},
		{"wide U in lower case", 3, "u", "D y"},
		{"inverse wide D", 3, "Dw'", "U' y"},
		{"wide F half turn", 3, "f2", "B2 z2"},
		{"wide B in lower case", 3, "b", "F z'"},
		{"conjugate by x", 3, "x U x'", "F"},
		{"conjugate by y", 3, "y F y'", "R"},
		{"conjugate by z", 3, "z U z'", "L"},
		{"inverse half turn", 3, "R2'", "R R"},
		{"typographic prime", 3, "R’", "R'"},
		{"2x2 rotation", 2, "x", "R L'"},
		{"2x2 wide turn", 2, "Uw", "y"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			start := cube.Random(tc.size, rand.New(rand.NewPCG(1, 1)))
			if start.Apply(mustParseMoves(t, tc.a)...) != start.Apply(mustParseMoves(t, tc.b)...) {
				t.Errorf("on a %dx%[1]d, %s differs from %s", tc.size, tc.a, tc.b)
			}
		})
	}
}

func TestSolvedFacesIgnoreOrientation(t *testing.T) {
	c := cube.New(3).Apply(mustParseMoves(t, "x y")...)
	if !c.Solved() {
		t.Error("a rotated cube is not solved")
	}
	c = c.Apply(mustParseMoves(t, "U")...)
	if colour, uniform := c.UniformColour(cube.U); !uniform || colour != cube.F {
		t.Errorf("the top is %v, uniform: %v; expected F's colour, uniform", colour, uniform)
	}
	if _, uniform := c.UniformColour(cube.R); uniform || c.Solved() {
		t.Error("a turned side counts as uniform")
	}
}

func TestTurnsAreCountedInTheHalfTurnMetric(t *testing.T) {
	for text, expected := range map[string]int{"": 0, "R U2 F'": 3, "x y2": 0, "M": 2, "Rw": 1, "R R": 1, "R R R": 2, "R R'": 2, "R2 R2": 2} {
		t.Run(text, func(t *testing.T) {
			if actual := cube.CountTurns(mustParseMoves(t, text)); actual != expected {
				t.Errorf("%q counts %d, expected %d", text, actual, expected)
			}
		})
	}
}

func TestParseRejectsInvalidCubesWithCause(t *testing.T) {
	// cycle returns the facelets of a solved cube, permuted by the given cycles of tile indexes.
	cycle := func(size int, cycles ...[]int) string {
		before := cube.New(size).String()
		after := []byte(before)
		for _, indexes := range cycles {
			for i, location := range indexes {
				after[indexes[(i+1)%len(indexes)]] = before[location]
			}
		}
		return string(after)
	}
	for name, tc := range map[string]struct{ facelets, expected string }{
		"empty":                    {"", "no facelets"},
		"too short":                {"UUU", "3 facelets"},
		"too long":                 {strings.Repeat("U", 55), "55 facelets"},
		"wrong colour counts":      {strings.Repeat("U", 54), "U appears 54 times"},
		"unknown letter":           {"UUW", "facelet 3 is 'W'"},
		"twisted corner":           {cycle(3, []int{8, 9, 20}), "twisted"},
		"twisted 2x2 corner":       {cycle(2, []int{3, 4, 9}), "twisted"},
		"flipped edge":             {cycle(3, []int{5, 10}), "flipped"},
		"odd parity":               {cycle(3, []int{10, 19}), "swapped"},
		"mirrored corner":          {cycle(3, []int{9, 20}), "the corner at URF shows UFR"},
		"mirrored anchor":          {cycle(2, []int{18, 23}), "the corner at DBL shows DLB"},
		"swapped adjacent centres": {cycle(3, []int{4, 13}), "centres"},
		"swapped opposite centres": {cycle(3, []int{4, 31}), "centres"},
		"duplicate edge":           {cycle(3, []int{10, 25}), "the edge UF appears twice"},
		"nonexistent edge":         {cycle(3, []int{10, 28}, []int{0, 2}), "the edge at UR shows UD"},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := cube.Parse(tc.facelets); err == nil || !strings.Contains(err.Error(), tc.expected) {
				t.Errorf("Parse(%q) = %v, expected %q", tc.facelets, err, tc.expected)
			}
		})
	}
}

func TestFaceletsRoundTripAndInvertUndoesMoves(t *testing.T) {
	names := strings.Fields("U R F D L B M E S Uw Rw Fw Dw Lw Bw x y z")
	property.Check(t, func(rt *rapid.T) {
		start := cube.Random(rapid.IntRange(2, 3).Draw(rt, "size"), rand.New(rand.NewPCG(rapid.Uint64().Draw(rt, "seed"), 0)))
		var played []cube.Move
		for _, name := range rapid.SliceOf(rapid.SampledFrom(names)).Draw(rt, "moves") {
			name += rapid.SampledFrom([]string{"", "2", "'"}).Draw(rt, "amount")
			m, err := cube.ParseMove(name)
			if err != nil || m.String() != name {
				rt.Fatalf("%s reads as %v, %v", name, m, err)
			}
			played = append(played, m)
		}
		c := start.Apply(played...)
		if back, err := cube.Parse(" " + strings.ToLower(c.String()) + "\r\n"); err != nil || back != c {
			rt.Fatalf("%v reads as %v, %v", c, back, err)
		}
		if c.Apply(cube.Invert(played)...) != start {
			rt.Fatal("the inverse does not undo the moves")
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add(cube.New(2).String())
	f.Add("DURRUFRRRBRBDRBDRBFDDDFFDFFBLLBDBLDLFUUFLLFLLULRUBUUBU")
	f.Add("R u2 M' x")
	f.Fuzz(func(t *testing.T, text string) {
		played, _ := cube.ParseMoves(text)
		c, err := cube.Parse(text)
		if err != nil {
			c = cube.New(3)
		}
		if _, err := cube.Parse(c.Apply(played...).Apply(cube.Turn(cube.R, 1)).String()); err != nil {
			t.Errorf("turning made an impossible cube: %v", err)
		}
	})
}
