package token

import (
	_ "embed"
	"strings"
)

//go:embed compounds.txt
var compounds string

// isCompound reports whether left and right are usually written with a hyphen between them.
func isCompound(left, right string) bool {
	has := func(entry string) bool { return strings.Contains(compounds, "\n"+entry+"\n") }
	return has(left+"-") || has("-"+right) || has(left+"-"+right)
}
