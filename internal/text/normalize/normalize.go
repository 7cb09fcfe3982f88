// Package normalize reduces English words to a canonical form for comparison.
package normalize

import (
	_ "embed"
	"strings"
	"sync"

	"skillcube/internal/text/wordlist"
)

//go:embed british.txt
var british string

// A replacement substitutes part of a word. A leading or trailing space in the pattern matches the word boundary.
type replacement struct{ from, to string }

var loadReplacements = sync.OnceValue(func() (all []replacement) {
	for line := range wordlist.Lines(british) {
		from, to, _ := strings.Cut(line, " ")
		all = append(all, replacement{strings.ReplaceAll(from, "_", " "), strings.ReplaceAll(to, "_", " ")})
	}
	return all
})

// Americanize maps the British and American spellings of a lower-case word to the same string, which need not be a
// real word.
func Americanize(word string) string {
	if len(word) < 4 {
		return word
	}
	word = " " + word + " "
	for _, s := range loadReplacements() {
		word = strings.Replace(word, s.from, s.to, 1)
	}
	return word[1 : len(word)-1]
}

// Singularize removes the plural or possessive suffix of a lower-case word.
func Singularize(word string) string {
	word = strings.TrimSuffix(word, "'s")
	hasSuffix := func(endings ...string) bool {
		for _, ending := range endings {
			if strings.HasSuffix(word, ending) {
				return true
			}
		}
		return false
	}
	switch {
	case hasSuffix("analyses", "diagnoses"):
		return word[:len(word)-2] + "is"
	case hasSuffix("clinics", "metrics", "fabrics", "menus", "gpus", "skus"):
		return word[:len(word)-1]
	case len(word) < 4 || !hasSuffix("s") || hasSuffix("ss", "us", "sis", "ics", "news", "series", "securities"):
		return word
	case hasSuffix("ies") && len(word) > 4:
		return word[:len(word)-3] + "y"
	case hasSuffix("sses", "xes", "shes", "tches", "nches", "rches", "aches", "eeches") && !hasSuffix("caches"):
		return word[:len(word)-2]
	}
	return word[:len(word)-1]
}
