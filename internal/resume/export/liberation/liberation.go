// Package liberation embeds the fonts of exported PDFs. It is a package of its own so that a WebAssembly module need not
// carry them: the page downloads the same files when it first writes a PDF.
package liberation

import (
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifregular"

	"skillcube/internal/resume/export"
)

// Fonts holds every font that a template uses.
var Fonts = export.Fonts{
	"LiberationSans-Regular.ttf":  liberationsansregular.TTF,
	"LiberationSans-Bold.ttf":     liberationsansbold.TTF,
	"LiberationSerif-Regular.ttf": liberationserifregular.TTF,
	"LiberationSerif-Bold.ttf":    liberationserifbold.TTF,
}
