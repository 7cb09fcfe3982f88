// Package keymap maps key presses to moves in the view frame.
package keymap

import (
	_ "embed"
	"strings"
	"sync"

	"skillcube/game/cube"
	"skillcube/internal/text/wordlist"
)

// Scheme is a set of key bindings.
type Scheme string

// The key binding schemes.
const (
	Letters Scheme = "letters" // the move's letter; Shift inverts it, and a W prefix makes it wide
	CsTimer Scheme = "cstimer" // the bindings of csTimer's virtual cube, by physical key
)

// A Press is a browser keydown event.
type Press struct {
	Key   string `json:"key"`  // KeyboardEvent.key: the character
	Code  string `json:"code"` // KeyboardEvent.code: the physical key
	Shift bool   `json:"shift"`
}

//go:embed positions.txt
var positionsFile string

var movesByKeyCode = sync.OnceValue(func() map[string]string {
	moves := map[string]string{}
	for line := range wordlist.Lines(positionsFile) {
		fields := strings.Fields(line)
		for _, code := range fields[1:] {
			moves[code] = fields[0]
		}
	}
	return moves
})

// A Keyboard tracks a pending W (wide turn) prefix.
type Keyboard struct{ wide bool }

// Read returns the move bound to press, and whether the game handles that key. A W prefix is handled, and returns a
// move with no layers.
func (k *Keyboard) Read(scheme Scheme, press Press) (m cube.Move, handled bool) {
	name := movesByKeyCode()[press.Code]
	if scheme != CsTimer && !strings.HasPrefix(press.Code, "Arrow") {
		if press.Key == "Shift" {
			return m, false
		}
		if name = k.resolveMoveName(press); k.wide {
			return m, true
		}
	}
	m, err := cube.ParseMove(name)
	return m, err == nil
}

func (k *Keyboard) resolveMoveName(press Press) (name string) {
	letter, wide := strings.ToLower(press.Key), k.wide
	if len(letter) > 1 && len(press.Code) == len("KeyA") && strings.HasPrefix(press.Code, "Key") {
		letter = strings.ToLower(press.Code[len("Key"):]) // non-Latin keyboard layout
	}
	k.wide = letter == "w"
	// Notation writes rotations and wide turns in lower case.
	name = strings.ToUpper(letter)
	if strings.ContainsAny(letter, "xyz") || wide && strings.ContainsAny(letter, "urfdlb") {
		name = letter
	}
	if press.Shift {
		name += "'"
	}
	return name
}
