// Package wordlist reads the word lists that are embedded in the binary.
package wordlist

import (
	"iter"
	"strings"
)

// Lines yields the trimmed lines of text, skipping blank lines and # comments.
func Lines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(text) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !yield(line) {
				return
			}
		}
	}
}

// ParseSet returns the set of whitespace-separated words in the lines of text.
func ParseSet(text string) map[string]bool {
	words := map[string]bool{}
	for line := range Lines(text) {
		for word := range strings.FieldsSeq(line) {
			words[word] = true
		}
	}
	return words
}

// ParseSections yields each comma-separated entry of text, with the name of the "[section]" line above it.
func ParseSections(text string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		section := ""
		for line := range Lines(text) {
			if line[0] == '[' {
				section = strings.Trim(line, "[]")
				continue
			}
			for entry := range strings.SplitSeq(line, ",") {
				if !yield(section, strings.TrimSpace(entry)) {
					return
				}
			}
		}
	}
}
