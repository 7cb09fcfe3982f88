// Package theme defines the words and colours of a cube. Package pick selects the words.
package theme

import (
	"image/color"
	"slices"
)

// WordsPerFace is the number of words per face. The 2x2 uses the first four.
const WordsPerFace = 9

// A Face is the keywords of one function or IT skill.
type Face struct {
	// Kind is "function" or "skill", and ID names that keyword set of the index.
	Kind string `json:"kind"`
	ID   string `json:"id"`
	Name string `json:"name"`
	// Words are sorted by descending relevance. The first is on the centre tile of a 3x3.
	Words []string `json:"words"`
	// Own is the number of leading Words that come from the visitor's resume.
	Own int `json:"own,omitempty"`
}

// A Theme is the six faces, in the order U R F D L B.
type Theme struct {
	Faces [6]Face `json:"faces"`
	// Personal marks a theme derived from a resume. No part of it, including the face ids, may be sent to a server.
	Personal bool `json:"personal,omitempty"`
}

// IsComplete reports whether every face has WordsPerFace words.
func (t Theme) IsComplete() bool {
	return !slices.ContainsFunc(t.Faces[:], func(f Face) bool { return len(f.Words) != WordsPerFace })
}

// A Palette is the colours of the six faces, in the order U R F D L B.
type Palette [6]color.RGBA

var (
	// Colours is the default palette: yellow, coral, mint, off-white, violet and sky blue.
	Colours = Palette{fromHex(0xFFD43B), fromHex(0xFF7A6B), fromHex(0x4CD9A0), fromHex(0xF5F1E6), fromHex(0xB79CFF), fromHex(0x5CB8FF)}
	// ColourBlind varies in lightness as well as hue, so that all faces are distinguishable under the three types of
	// dichromacy.
	ColourBlind = Palette{fromHex(0xFFE74D), fromHex(0xE8731F), fromHex(0x86264A), fromHex(0xFFFFFF), fromHex(0x2A4BE0), fromHex(0x6FC2F5)}
	// TextColour is the colour of tile text and of the cube's body.
	TextColour = fromHex(0x1B1B2F)
)

func fromHex(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}

// IsDark reports whether a tile of colour c needs white text instead of TextColour.
func IsDark(c color.RGBA) bool { return color.GrayModel.Convert(c).(color.Gray).Y < 110 }
