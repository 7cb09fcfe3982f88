package session

import (
	"testing"

	"skillcube/game/cube"
	"skillcube/game/puzzle"
)

func mustParseMoves(t *testing.T, text string) []cube.Move {
	t.Helper()
	parsed, err := cube.ParseMoves(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// startScrambled starts a session at timestamp 1000.
func startScrambled(t *testing.T, mode Mode, inspect bool, scramble string) *Session {
	t.Helper()
	s, err := Start(Deal{Mode: mode, Facelets: cube.New(3).Apply(mustParseMoves(t, scramble)...).String()}, inspect, 1000)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTimerStartDependsOnMode(t *testing.T) {
	for name, c := range map[string]struct {
		mode                Mode
		inspect             bool
		firstTurn, expected int64
	}{
		"ranked, from the deal":         {Ranked, true, 5000, 29_000},
		"practice, from the first turn": {Practice, false, 20_000, 10_000},
		"inspection cut short":          {Practice, true, 5000, 25_000},
		"inspection overrun":            {Practice, true, 20_000, 14_000},
	} {
		t.Run(name, func(t *testing.T) {
			s, solution := startScrambled(t, c.mode, c.inspect, "R U"), mustParseMoves(t, "U' R'")
			s.Turn(solution[0], c.firstTurn)
			s.Turn(solution[1], 30_000)
			if actual := s.Progress(); !actual.Won || actual.Millis != c.expected {
				t.Errorf("%s: won %v in %d, expected %d", name, actual.Won, actual.Millis, c.expected)
			}
		})
	}
}

func TestAWinInAnyOrientationEndsTheGame(t *testing.T) {
	s := startScrambled(t, Practice, false, "R")
	s.Turn(mustParseMoves(t, "Lw'")[0], 2000)
	if !s.Won() {
		t.Fatal("Lw' does not win after R")
	}
	if _, undone := s.Undo(3000); undone || s.Turn(mustParseMoves(t, "U")[0], 3000) {
		t.Error("the cube turned after the win")
	}
}

func TestUndoAndRedoSurviveAReload(t *testing.T) {
	s := startScrambled(t, Practice, false, "F")
	for _, m := range mustParseMoves(t, "R U M") {
		s.Turn(m, 2000)
	}
	s.Undo(2000)
	s.Undo(2000)
	s, err := Resume(s.Progress())
	if err != nil {
		t.Fatal(err)
	}
	if s.Redo(3000); s.Cube() != cube.New(3).Apply(mustParseMoves(t, "F R U")...) {
		t.Errorf("redo left the moves %v", s.Moves())
	}
	s.Turn(mustParseMoves(t, "D")[0], 3000)
	if m, applied := s.Redo(3000); applied {
		t.Errorf("redo made %v after a new turn", m)
	}
}

func TestPlanTracksPartialTurnsInEitherDirection(t *testing.T) {
	s := startScrambled(t, Ranked, false, "R U2")
	if s.SetPlan(mustParseMoves(t, "R'")) || !s.SetPlan(mustParseMoves(t, "U2 R'")) || s.Progress().Helped {
		t.Fatal("expected SetPlan to accept only a solution, and to leave Helped unset")
	}
	s.Turn(mustParseMoves(t, "U'")[0], 2000)
	if m, _ := s.RevealHint(); m.String() != "U'" || !s.Progress().Helped {
		t.Errorf("the hint is %v, expected U', as help", m)
	}
	if s.Turn(mustParseMoves(t, "F")[0], 2000); s.HasPlan() {
		t.Error("the plan was kept after a turn of another layer")
	}
}

func TestRecordsKeepTheBestAndAnAverageOfFive(t *testing.T) {
	var records Records
	add := func(mode Mode, millis int64, helped bool) bool {
		return records.Add(Progress{Deal: Deal{Mode: mode, Level: puzzle.Pocket}, Won: true, Millis: millis, Helped: helped})
	}
	for _, millis := range []int64{8000, 60_000, 12_000, 9000} {
		if add(Practice, millis, false) {
			t.Errorf("%d was called a new best", millis)
		}
	}
	add(Practice, 1000, true)
	add(Challenge, 1000, false)
	if actual := records.Levels[puzzle.Pocket]; actual.Best != 8000 || actual.Average() != 0 {
		t.Errorf("four solves that count left %+v", actual)
	}
	add(Practice, 15_000, false)
	if !add(Ranked, 7000, false) {
		t.Error("7 s did not beat 8 s")
	}
	if actual := records.Levels[puzzle.Pocket].Average(); actual != 12_000 {
		t.Errorf("the average of 60, 12, 9, 15 and 7 s is %d ms, expected 12000", actual)
	}
}
