package controller

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"skillcube/game/cube"
	"skillcube/game/layers"
	"skillcube/game/puzzle"
	"skillcube/game/scene"
	"skillcube/game/session"
)

// dragCoachedTurns drags along the arrow until the coach has finished, or for at most limit drags.
func (p *page) dragCoachedTurns(limit int) {
	for ; limit > 0 && !p.state.Coaching.Finished; limit-- {
		p.finishAnimations()
		p.drag(p.Scene.ComputeTurnStroke(p.Scene.Hint()))
	}
}

func TestDraggingAlongCoachArrowsSolvesOwnCubeUnranked(t *testing.T) {
	for _, level := range []puzzle.Level{puzzle.Pocket, puzzle.Classic} {
		t.Run(string(level), func(t *testing.T) {
			p := newPage(t, Command{Deal: &session.Deal{Mode: session.Ranked, Level: level, Ticket: "ticket"}})
			p.typeKeys("rxmu")
			own := p.state.Facelets
			if p.execute(Command{Coach: true}); p.state.Facelets != own {
				t.Fatal("the coach replaced the cube")
			}
			p.dragCoachedTurns(30)
			p.typeKeys("ylb")
			p.dragCoachedTurns(300)
			if game := p.state.Game; !game.Won || game.Ticket != "" || len(p.profile.Records.Levels) > 0 {
				t.Errorf("ended as %+v, with the records %v", game, p.profile.Records)
			}
		})
	}
}

func TestEachStageIsPractisedAloneAndRemembered(t *testing.T) {
	for i, stage := range layers.Stages(3) {
		t.Run(stage.Name, func(t *testing.T) {
			p := newPage(t, Command{Deal: &session.Deal{Mode: session.Coached, Level: puzzle.Classic, Stage: stage.Name}})
			if p.state.Coaching.Stage != i {
				t.Fatalf("starts at stage %d", p.state.Coaching.Stage)
			}
			p.dragCoachedTurns(100)
			for j, stats := range newPage(t, Command{Profile: p.state.StoredProfile}).state.Stages {
				if stats.Learned != (i == j) {
					t.Errorf("stage %+v after practising %s", stats, stage.Name)
				}
			}
		})
	}
}

func TestCoachResumesMidSequenceAfterReloadAndUndo(t *testing.T) {
	p := newPage(t, Command{Deal: &session.Deal{Mode: session.Coached, Level: puzzle.Classic, Stage: "second-layer"}})
	p.dragCoachedTurns(3)
	expected := p.state.Coaching
	if actual := newPage(t, Command{Game: p.state.StoredGame}).state.Coaching; !reflect.DeepEqual(actual, expected) {
		t.Errorf("after a reload: %+v, expected %+v", actual, expected)
	}
	p.dragCoachedTurns(1)
	if p.execute(Command{Undo: true}); !reflect.DeepEqual(p.state.Coaching, expected) {
		t.Errorf("after undo: %+v, expected %+v", p.state.Coaching, expected)
	}
}

func TestCoachNamesExactlyTheLitTiles(t *testing.T) {
	moves, _ := cube.ParseMoves("F2 B2 R")
	p := newPage(t, Command{Settings: &Settings{Unfolded: true}},
		Command{Deal: &session.Deal{Mode: session.Coached, Facelets: cube.New(3).Apply(moves...).String()}})
	p.finishAnimations()
	var litWords []string
	for _, quad := range p.Scene.AppendQuads(nil) {
		if quad.Kind == scene.Tile && max(quad.Colour[0], quad.Colour[1], quad.Colour[2]) > 0.7 {
			litWords = append(litWords, p.theme.Faces[quad.Word/9].Words[quad.Word%9])
		}
	}
	if len(litWords) != 4 {
		t.Fatalf("lit %q, expected an edge and its two centres", litWords)
	}
	for _, span := range p.state.Coaching.Instruction[1:3] {
		if span.Colour == "" || !slices.Contains(litWords, span.Text) || strings.Contains(span.Text, "{") {
			t.Errorf("names %+v, but lit %q", span, litWords)
		}
	}
}

func TestShowMePlaysOneCoachedStep(t *testing.T) {
	p := newPage(t, Command{Deal: &session.Deal{Mode: session.Coached, Level: puzzle.Classic}})
	expected := len(p.state.Coaching.Moves)
	p.execute(Command{Help: &Help{Show: true}})
	if p.finishAnimations(); len(p.state.Game.Moves) != expected || p.state.Showing {
		t.Errorf("played %v, expected %d moves", p.state.Game.Moves, expected)
	}
}
