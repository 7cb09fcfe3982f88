package layers

import (
	"slices"

	"skillcube/game/cube"
)

var (
	bottomEdges   = []slot{"DF", "DR", "DB", "DL"}
	bottomCorners = []slot{"DFR", "DRB", "DBL", "DLF"}
	middleEdges   = []slot{"FR", "RB", "BL", "LF"}
	topEdges      = []slot{"UF", "UR", "UB", "UL"}
	topCorners    = []slot{"UFR", "URB", "UBL", "ULF"}
)

// A Stage is one goal of the method.
type Stage struct {
	// Name is the stage's identifier in JSON and in browser storage.
	Name  string
	Title string
	// Goal and the texts of a [Step] have the placeholders {bottom} and {top}, for the names of those faces.
	Goal string

	// The stage is complete when isDone holds for each of its slots.
	slots  []slot
	isDone func(view, slot) bool
	// rules are in order of preference.
	rules []rule
}

// A rule is one case of a stage, and the sequence that the player learns for it.
type rule struct {
	matches  func(view) bool
	sequence []cube.Move
	text     string
	// setupText is set if the top layer may be turned first, to reach the case.
	setupText string
	// piece is the slot, after the setup, of the piece that the rule moves. It is empty for a rule that moves several.
	piece slot
}

// newInsertion returns the rule that takes the piece at position, in the top layer, to home.
func newInsertion(home, position slot, sequence, setupText, text string) rule {
	return rule{func(v view) bool { return v.isAt(home, position) }, mustParse(sequence), text, setupText, position}
}

// newLift returns the rule that takes a misplaced piece from position to the top layer, if it belongs in one of homes.
func newLift(position slot, homes []slot, sequence, text string) rule {
	matches := func(v view) bool {
		piece := cube.NewPiece(v.readColours(position)...)
		isHome := func(home slot) bool { return cube.NewPiece(v.getHomeColours(home)...) == piece }
		return !v.isSolved(position) && slices.ContainsFunc(homes, isHome)
	}
	return rule{matches: matches, sequence: mustParse(sequence), text: text, piece: position}
}

// newPattern returns a last-layer rule.
func newPattern(matches func(view) bool, sequence, text string) rule {
	return rule{matches: matches, sequence: mustParse(sequence), text: text}
}

func matchAny(view) bool { return true }

// matchTopColour matches if the top colour is on the first side of each of slots.
func matchTopColour(slots ...slot) func(view) bool {
	return func(v view) bool { return v.countSlots(slots, view.showsTopColour) == len(slots) }
}

// matchCorners matches if exactly count corners have the top colour on top, and it is on the first side of frontLeft.
func matchCorners(count int, frontLeft slot) func(view) bool {
	return func(v view) bool {
		return v.showsTopColour(frontLeft) && v.countSlots(topCorners, view.showsTopColour) == count
	}
}

func hasPairAtBack(v view) bool { return v.getColour("BUL", 0) == v.getColour("BUR", 0) }

const (
	alignEdge   = "Turn the top until the edge {piece} is above the centre {centre}."
	alignCorner = "Turn the top until the corner {piece} is right above its place."

	rightInsertion = "U R U' R' U' F' U F"
	edgeFlip       = "F R U R' U' F'"
	cornerTwist    = "R U R' U R U2 R'"           // Sune
	cornerCycle    = "R' F R' B2 R F' R' B2 R2"   // the Aa permutation
	edgeCycle      = "R U' R U R U R U' R' U' R2" // the Ua permutation
)

var (
	crossStage = Stage{
		Name: "cross", Title: "The cross", slots: bottomEdges, isDone: view.isSolved,
		Goal: "Make a {bottom} cross underneath, with each edge matching its side.",
		rules: []rule{
			newInsertion("DF", "UF", "F2", alignEdge, "The edge {piece} has {bottom} on top. Turn the front twice to take it down."),
			newInsertion("DF", "FU", "U' R' F R", alignEdge, "The edge {piece} has {bottom} on the side. Flip it on its way down."),
			newLift("DF", bottomEdges, "F2", "The edge {piece} is underneath, but not the right way. Bring it to the top."),
			newLift("FR", bottomEdges, "R U R'", "The edge {piece} is in the middle layer. Lift it to the top."),
		},
	}
	cornerStage = Stage{
		Name: "first-layer", Title: "The first layer", slots: bottomCorners, isDone: view.isSolved,
		Goal: "Put the four {bottom} corners underneath, each matching its sides.",
		rules: []rule{
			newInsertion("DFR", "RFU", "R U R'", alignCorner, "The corner {piece} has {bottom} on the right. Bring it down with the right side."),
			newInsertion("DFR", "FUR", "F' U' F", alignCorner, "The corner {piece} has {bottom} in front. Bring it down with the front."),
			newInsertion("DFR", "URF", "R U2 R' U' R U R'", alignCorner, "The corner {piece} has {bottom} on top. Tip it over, then bring it down."),
			newLift("DFR", bottomCorners, "R U R'", "The corner {piece} is underneath, but not the right way. Lift it to the top."),
		},
	}
	middleStage = Stage{
		Name: "second-layer", Title: "The middle layer", slots: middleEdges, isDone: view.isSolved,
		Goal: "Put each edge that has no {top} tile between its two centres.",
		rules: []rule{
			newInsertion("FR", "FU", rightInsertion, alignEdge, "The edge {piece} goes down to the right. Move it away, then bring it in."),
			newInsertion("FR", "UR", "U' F' U F U R U' R'", alignEdge, "The edge {piece} goes down to the left. Move it away, then bring it in."),
			newLift("FR", middleEdges, rightInsertion, "The edge {piece} is stuck the wrong way in the middle. Push it out to the top."),
		},
	}
	topCrossStage = Stage{
		Name: "top-cross", Title: "The top cross", slots: topEdges, isDone: view.showsTopColour,
		Goal: "Make a {top} cross on top: a dot becomes an L, then a line, then the cross.",
		rules: []rule{
			newPattern(matchTopColour("UL", "UR"), edgeFlip, "The {top} edges make a line, held from left to right. This makes the cross."),
			newPattern(matchTopColour("UL", "UB"), edgeFlip, "The {top} edges make an L, held at the back and the left. This makes a line."),
			newPattern(matchTopColour("FU", "RU", "BU", "LU"), edgeFlip, "No edge has {top} on top yet. This makes an L."),
		},
	}
	topFaceStage = Stage{
		Name: "top-face", Title: "The top face", slots: topCorners, isDone: view.showsTopColour,
		Goal: "Twist the top corners until the whole top is {top}.",
		rules: []rule{
			newPattern(matchCorners(1, "ULF"), cornerTwist, "One corner has {top} on top. Hold it at the front left, and twist the rest."),
			newPattern(matchCorners(2, "FUL"), cornerTwist, "Two corners have {top} on top. Hold {top} facing front at the front left, and twist."),
			newPattern(matchCorners(0, "LUF"), cornerTwist, "No corner has {top} on top. Hold {top} facing left at the front left, and twist."),
		},
	}
	topCornerStage = Stage{
		Name: "top-corners", Title: "The top corners", slots: topCorners, isDone: view.isSolved,
		Goal: "Move the top corners until each one matches its sides.",
		rules: []rule{
			{
				matches:   func(v view) bool { return v.countSlots(topCorners, view.isSolved) == len(topCorners) },
				setupText: "The top corners are in order. Turn the top until they match the sides.",
			},
			newPattern(hasPairAtBack, cornerCycle, "Two top corners match on one side. Hold that side at the back, and swap the others."),
			newPattern(matchAny, cornerCycle, "No side has two matching top corners. This makes a pair."),
		},
	}
	topEdgeStage = Stage{
		Name: "top-edges", Title: "The last edges", slots: topEdges, isDone: view.isSolved,
		Goal: "Move the top edges round until every face is whole.",
		rules: []rule{
			newPattern(func(v view) bool { return v.isSolved("UB") }, edgeCycle,
				"One side is whole. Hold it at the back: the other three edges move round."),
			newPattern(matchAny, edgeCycle, "No side is whole yet. This finishes one."),
		},
	}
)

// Stages returns the stages for a cube of the given size, in order. A 2x2 has only the corner stages.
func Stages(size int) []*Stage {
	if size == 2 {
		return []*Stage{&cornerStage, &topFaceStage, &topCornerStage}
	}
	return []*Stage{&crossStage, &cornerStage, &middleStage, &topCrossStage, &topFaceStage, &topCornerStage, &topEdgeStage}
}
