package train

import (
	"embed"
	"fmt"
	"iter"
	"slices"
	"strings"

	"skillcube/internal/text/wordlist"
)

//go:embed data
var dataFiles embed.FS

func readList(name string) string {
	text, err := dataFiles.ReadFile("data/" + name + ".txt")
	if err != nil {
		panic(fmt.Errorf("read embedded list %q: %w", name, err)) // name is a constant, so a missing file is a programming error
	}
	return string(text)
}

func readLines(name string) iter.Seq[string] { return wordlist.Lines(readList(name)) }

// splitFields splits line at separator, and returns the trimmed, non-empty fields.
func splitFields(line, separator string) []string {
	parts := strings.Split(line, separator)
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}

// slugify converts name to an id: "C++ Developer" gives cplusplus-developer.
func slugify(name string) string {
	name = strings.NewReplacer("+", "plus", "#", "sharp", ".net", "dotnet", "&", "").Replace(strings.ToLower(name))
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }), "-")
}
