package keymap

import (
	"strings"
	"testing"
)

// typeKeys returns the moves for a sequence of keys, each written as "key", "Shift+key" or "key@Code".
func typeKeys(scheme Scheme, keys string) string {
	var keyboard Keyboard
	var names []string
	for key := range strings.FieldsSeq(keys) {
		var press Press
		key, press.Shift = strings.CutPrefix(key, "Shift+")
		if press.Key, press.Code, _ = strings.Cut(key, "@"); press.Code == "" {
			press.Code = "Key" + strings.ToUpper(key)
		}
		if m, _ := keyboard.Read(scheme, press); m.Layers != 0 {
			names = append(names, m.String())
		}
	}
	return strings.Join(names, " ")
}

func TestKeysMapToMoves(t *testing.T) {
	for name, c := range map[string]struct {
		scheme         Scheme
		keys, expected string
	}{
		"faces":               {Letters, "u r f d l b Shift+R", "U R F D L B R'"},
		"caps lock":           {Letters, "R U", "R U"},
		"slices":              {Letters, "m e Shift+S", "M E S'"},
		"rotations":           {Letters, "x Shift+Y z ArrowUp@ArrowUp", "x y' z x"},
		"wide":                {Letters, "w r r w Shift@ShiftLeft Shift+U", "Rw R Uw'"},
		"W prefix resets":     {Letters, "w q r", "R"},
		"Cyrillic":            {Letters, "к@KeyR", "R"},
		"Dvorak":              {Letters, "r@KeyO", "R"},
		"other keys":          {Letters, "a 2@Digit2 Tab@Tab Enter@Enter", ""},
		"csTimer":             {CsTimer, "i k d e j f s l h g w o", "R R' L L' U U' D D' F F' B B'"},
		"csTimer other moves": {CsTimer, "u m v 5@Digit5 x t ;@Semicolon p", "Rw Rw' Lw M M' x y z"},
	} {
		t.Run(name, func(t *testing.T) {
			if actual := typeKeys(c.scheme, c.keys); actual != c.expected {
				t.Errorf("%s: %q made %q, expected %q", name, c.keys, actual, c.expected)
			}
		})
	}
}
