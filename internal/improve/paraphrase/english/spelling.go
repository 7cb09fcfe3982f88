package english

import (
	"slices"
	"strings"
)

// The minimum word lengths for each kind of typo. Shorter words have too many neighbours that are names or jargon.
const (
	minTransposedLength = 6
	minOmittedLength    = 8
)

// ListTypoSources returns the strings that one common typo would turn into word: two transposed letters, a wrongly
// doubled or single consonant, a wrong vowel, or an omitted letter. The first and last letters are taken as correct.
func ListTypoSources(word string) (sources []string) {
	const vowels, maxLength = "aeiou", 24
	if len(word) < minTransposedLength || len(word) > maxLength || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" {
		return nil
	}
	for i := 1; i < len(word)-1; i++ {
		prefix, letter, suffix := word[:i], word[i:i+1], word[i+1:]
		if len(suffix) > 1 {
			sources = append(sources, prefix+suffix[:1]+letter+suffix[1:])
		}
		if letter == suffix[:1] {
			sources = append(sources, prefix+suffix)
		}
		if len(word) < minOmittedLength {
			sources = append(sources, prefix+letter+letter+suffix)
			continue
		}
		for omitted := 'a'; omitted <= 'z'; omitted++ {
			sources = append(sources, prefix+letter+string(omitted)+suffix)
		}
		if strings.Contains(vowels, letter) {
			for _, vowel := range vowels {
				sources = append(sources, prefix+string(vowel)+suffix)
			}
		}
	}
	return slices.DeleteFunc(sources, func(source string) bool { return source == word })
}

// isDerivedFromVerb reports whether word is a verb with a productive suffix, like "supervisee" or "contactor".
func isDerivedFromVerb(word string) bool {
	return slices.ContainsFunc([]string{"or", "ors", "ee", "ees", "ability", "able"}, func(suffix string) bool {
		stem, found := strings.CutSuffix(word, suffix)
		return found && (Lookup(stem).Verb != nil || Lookup(stem+"e").Verb != nil)
	})
}

// CorrectSpelling returns the only common word that a typo would turn into word. It returns "" if word is in the
// lexicon, or if there is not exactly one such word.
func CorrectSpelling(word string) (correction string) {
	if Lookup(word) != &unknownEntry || isDerivedFromVerb(word) {
		return ""
	}
	for _, source := range ListTypoSources(word) {
		if Lookup(source).Is(Common) {
			if correction != "" && correction != source {
				return ""
			}
			correction = source
		}
	}
	return correction
}
