package controller

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"skillcube/game/cube"
	"skillcube/game/geom"
	"skillcube/game/keymap"
	"skillcube/game/puzzle"
	"skillcube/game/scene"
	"skillcube/game/session"
	"skillcube/game/solver"
	"skillcube/game/theme"
	"skillcube/internal/testutil/property"
)

// A page is a test double for the browser page: it sends input and records the last emitted state.
type page struct {
	*Controller
	t     interface{ Fatal(...any) }
	state State
}

func newPage(t interface{ Fatal(...any) }, commands ...Command) *page {
	p, clock := &page{t: t}, time.Unix(1_800_000_000, 0)
	p.Controller = New(func() time.Time { clock = clock.Add(time.Second); return clock }, rand.NewPCG(1, 2), func(s State) { p.state = s })
	p.Resize(375, 405)
	p.execute(commands...)
	return p
}

func (p *page) execute(commands ...Command) {
	for _, c := range commands {
		if err := p.Execute(c); err != nil {
			p.t.Fatal(err)
		}
	}
}

// typeKeys presses one key per letter, with Shift for an upper-case letter.
func (p *page) typeKeys(letters string) {
	for _, letter := range letters {
		p.HandleKey(keymap.Press{Key: string(letter), Shift: letter < 'a'})
	}
}

func (p *page) drag(from, to geom.Point) {
	p.Press(scene.Touch{Point: from})
	p.Release(scene.Touch{Point: to, Time: time.Second})
}

func (p *page) finishAnimations() {
	for p.Advance(0.1) {
		continue
	}
}

func (p *page) requestHelp(show bool) {
	help := Help{Show: show}
	if !p.state.Planned {
		help.Plan = cube.FormatMoves(solver.SolveFast(p.session.Cube()))
	}
	p.execute(Command{Help: &help})
}

func newDealCommand(mode session.Mode, scramble string) Command {
	moves, _ := cube.ParseMoves(scramble)
	return Command{Deal: &session.Deal{Mode: mode, Level: puzzle.Warmup, Facelets: cube.New(3).Apply(moves...).String()}}
}

func TestKeyMovesUseViewFrameAndPassServerCheck(t *testing.T) {
	p := newPage(t, newDealCommand(session.Ranked, "D R"))
	p.typeKeys("yFxxU")
	if turns, err := puzzle.Verify(p.session.InitialCube(), p.state.Game.Moves); err != nil || !p.state.Game.Won || turns != p.state.Turns {
		t.Errorf("the moves %v, %d turns, check as %d turns: %v", p.state.Game.Moves, p.state.Turns, turns, err)
	}
}

func TestRankedWinRecordsServerTimeOnce(t *testing.T) {
	p := newPage(t, newDealCommand(session.Ranked, "R"))
	p.typeKeys("R")
	settle := Command{Settle: &Settlement{Millis: 4321}}
	p.execute(settle)
	p = newPage(t, Command{Profile: p.state.StoredProfile, Game: p.state.StoredGame}, settle)
	if actual := p.profile.Records.Levels[puzzle.Warmup].Recent; p.state.Game.Millis != 4321 || !slices.Equal(actual, []int64{4321}) {
		t.Errorf("the clock shows %d and the record holds %v", p.state.Game.Millis, actual)
	}
}

func TestSettlementAfterNextDealStillRecordsBest(t *testing.T) {
	first := newDealCommand(session.Ranked, "R")
	first.Deal.Ticket = "first"
	p := newPage(t, first)
	p.typeKeys("R")
	settle := Command{Settle: &Settlement{Ticket: "first", Millis: 4321}}
	p = newPage(t, Command{Profile: p.state.StoredProfile}, newDealCommand(session.Ranked, "U"), settle, settle)
	if actual := p.profile.Records.Levels[puzzle.Warmup]; actual.Best != 4321 || len(actual.Recent) != 1 || p.state.Game.Settled {
		t.Errorf("the record is %+v, and the new game %+v", actual, p.state.Game)
	}
}

func TestLessonSkipsOrbitWhenUnfolded(t *testing.T) {
	unfold := Command{Settings: &Settings{Unfolded: true}}
	for name, c := range map[string]struct{ before, after Command }{"before the turn": {before: unfold}, "after the turn": {after: unfold}} {
		t.Run(name, func(t *testing.T) {
			p := newPage(t, Command{Lesson: true}, c.before)
			p.finishAnimations()
			p.drag(p.state.Stroke.From, p.state.Stroke.To)
			if p.execute(c.after); p.state.Lesson != LastLesson {
				t.Errorf("the lesson is at %q", p.state.Lesson)
			}
		})
	}
}

func TestOverlappingDragsApplyBothTurns(t *testing.T) {
	p := newPage(t, newDealCommand(session.Practice, "F"))
	p.Press(scene.Touch{Point: geom.Point{X: 195, Y: 215}})
	p.Scene.Drag(scene.Touch{Point: geom.Point{X: 95, Y: 180}})
	p.drag(geom.Point{X: 190, Y: 340}, geom.Point{X: 190, Y: 230})
	if actual := p.state.Game.Moves; !slices.Equal(actual, []string{"U", "R"}) {
		t.Errorf("made %v, expected U R", actual)
	}
}

func TestStateListsNewlySolvedFaces(t *testing.T) {
	p := newPage(t, newDealCommand(session.Practice, "R U"))
	if p.typeKeys("U"); !slices.Equal(p.state.Finished, []int{int(cube.R), int(cube.L)}) {
		t.Errorf("finished %v, expected R and L", p.state.Finished)
	}
}

func TestDraggingAlongHintsSolvesWithoutRecord(t *testing.T) {
	for _, level := range puzzle.Levels() {
		p := newPage(t, Command{Deal: &session.Deal{Mode: session.Practice, Level: level}})
		p.typeKeys("xy")
		for range 60 {
			if p.state.Hint == "" && !p.state.Game.Won {
				p.requestHelp(false)
			}
			if p.finishAnimations(); p.state.Hint != "" {
				p.drag(p.Scene.ComputeTurnStroke(p.Scene.Hint()))
			}
		}
		if game := p.state.Game; !game.Won || !game.Helped || len(p.profile.Records.Levels) > 0 {
			t.Errorf("%s ended as %+v, with the records %v", level, game, p.profile.Records)
		}
	}
}

func TestPlaybackSolvesUnlessInterruptedByPress(t *testing.T) {
	p := newPage(t, newDealCommand(session.Ranked, "R U F"))
	p.requestHelp(true)
	p.Advance(0.1)
	p.Press(scene.Touch{Point: geom.Point{X: 118, Y: 250}})
	if p.finishAnimations(); p.state.Showing || len(p.state.Game.Moves) != 1 || !p.state.Game.Helped {
		t.Errorf("after a touch the game is %+v", p.state.Game)
	}
	p.requestHelp(true)
	if p.finishAnimations(); !p.state.Game.Won {
		t.Errorf("playback stopped at %v", p.state.Game.Moves)
	}
}

func TestReplayAppliesAllMovesAndIgnoresInput(t *testing.T) {
	replay := newDealCommand(session.Replay, "R")
	replay.Deal.Rival = &session.Rival{Millis: 2000, Moves: strings.Fields("y F' U U' x M M'")}
	p := newPage(t, replay)
	p.typeKeys("ru")
	if p.finishAnimations(); !p.state.Game.Won || !slices.Equal(p.state.Game.Moves, replay.Deal.Rival.Moves) {
		t.Errorf("replayed moves = %v", p.state.Game.Moves)
	}
}

func TestLadderAdvancesAfterEachUnassistedSolve(t *testing.T) {
	p := newPage(t)
	for rung := 1; rung <= 3; rung++ {
		p.execute(Command{Deal: &session.Deal{Mode: session.Ladder}})
		solution := solver.Solve(p.session.Cube())
		if len(solution) != rung {
			t.Fatalf("rung %d is solved by %v", rung, solution)
		}
		for _, m := range solution {
			p.animateMove(p.newTurnAction(m))
		}
	}
}

func TestLessonHintsRecoverFromWrongMoves(t *testing.T) {
	p := newPage(t, Command{Lesson: true})
	p.typeKeys("rfFm")
	for range 3 {
		p.finishAnimations()
		p.drag(p.state.Stroke.From, p.state.Stroke.To)
	}
	if p.finishAnimations(); p.state.Lesson != OrbitLesson || !p.state.Taught {
		t.Fatalf("three drags led to the step %q, with %v", p.state.Lesson, p.state.Game.Moves)
	}
	if p.drag(p.state.Stroke.From, p.state.Stroke.To); p.state.Lesson != LastLesson {
		t.Errorf("the orbit drag led to the step %q", p.state.Lesson)
	}
}

func TestSceneMatchesSessionAfterRandomInput(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		level := rapid.SampledFrom(puzzle.Levels()).Draw(t, "level")
		p := newPage(t, Command{Deal: &session.Deal{Mode: session.Free, Level: level}})
		touch := func(t *rapid.T) scene.Touch {
			return scene.Touch{Point: geom.Point{X: rapid.Float64Range(0, 375).Draw(t, "x"), Y: rapid.Float64Range(0, 405).Draw(t, "y")}}
		}
		t.Repeat(map[string]func(*rapid.T){
			"key":     func(t *rapid.T) { p.typeKeys(rapid.StringMatching("[rUfmwxy]").Draw(t, "key")) },
			"press":   func(t *rapid.T) { p.Press(touch(t)) },
			"drag":    func(t *rapid.T) { p.Scene.Drag(touch(t)) },
			"release": func(t *rapid.T) { p.Release(touch(t)) },
			"cancel":  func(*rapid.T) { p.Scene.Cancel() },
			"undo":    func(*rapid.T) { p.execute(Command{Undo: true}) },
			"redo":    func(*rapid.T) { p.execute(Command{Redo: true}) },
			"frame":   func(*rapid.T) { p.Advance(0.02) },
		})
		p.Scene.Cancel()
		p.execute(Command{Settings: &Settings{Unfolded: true}})
		p.finishAnimations()

		reloaded := newPage(t, Command{Profile: p.state.StoredProfile, Game: p.state.StoredGame})
		reloaded.finishAnimations()
		if actual, expected := wordIndexes(p), wordIndexes(reloaded); !slices.Equal(actual, expected) {
			t.Fatalf("the scene shows %v, but the moves %v give %v", actual, p.state.Game.Moves, expected)
		}
	})
}

// wordIndexes returns Quad.Word for each tile of an unfolded cube, in tile order.
func wordIndexes(p *page) (words []int) {
	for _, quad := range p.Scene.AppendQuads(nil) {
		words = append(words, quad.Word)
	}
	return words
}

func TestVersion1StorageFormatLoads(t *testing.T) {
	face := `{"kind":"function","id":"tax","name":"Tax","words":["a","b","c","d","e","f","g","h","i"]}`
	p := newPage(t, Command{
		Profile: `{"version":1,"settings":{"keys":"cstimer"},"records":{"levels":{"pocket":{"best":9000,"recent":[9000]}},"climbed":4},"taught":true}`,
		Game: `{"version":1,"theme":{"faces":[` + strings.Repeat(face+",", 5) + face + `]},"progress":{"mode":"ranked","level":"pocket",
			"facelets":"UUUURRRRFFFFDDDDLLLLBBBB","ticket":"t","moves":["R","U"],"undone":["F"],"started":5}}`,
	})
	s := p.state
	if s.Settings.Keys != keymap.CsTimer || s.Levels[1].Best != 9000 || s.Climbed != 4 || s.Turns != 2 || s.Game.Ticket != "t" || s.Theme.Faces[0].Name != "Tax" {
		t.Errorf("loaded state = %+v", s)
	}
}

func TestInvalidCommandLeavesGameUnchanged(t *testing.T) {
	p := newPage(t, newDealCommand(session.Practice, "R"))
	before := p.state.StoredGame
	p.execute(Command{Profile: "{", Game: `{"version":1,"progress":{"facelets":"UUU"}}`})
	for _, c := range []Command{{Theme: &theme.Theme{}}, {Deal: &session.Deal{Facelets: "UUU"}}, {Help: &Help{Plan: []string{"Q"}}}} {
		if p.Execute(c) == nil {
			t.Errorf("%+v was accepted, expected an error", c)
		}
	}
	if p.state.StoredGame != before {
		t.Errorf("the game became %s", p.state.StoredGame)
	}
}
