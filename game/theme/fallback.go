package theme

import (
	_ "embed"
	"strings"

	"skillcube/internal/text/wordlist"
)

//go:embed spare.txt
var fallbackFile string

// Fallback returns a built-in theme that needs no index.
func Fallback() Theme {
	var faces []Face
	for line := range wordlist.Lines(fallbackFile) {
		fields := strings.Split(line, ", ")
		faces = append(faces, Face{Kind: "function", ID: fields[0], Name: fields[1], Words: fields[2:]})
	}
	return Theme{Faces: [6]Face(faces)}
}
