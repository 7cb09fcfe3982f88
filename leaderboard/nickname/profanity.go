package nickname

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	goaway "github.com/TwiN/go-away"
)

// Most profane words are substrings of real names (Dickson, Nasser, Yamashita), so they match only as whole words. The
// few that are not match as substrings.
var detectors = sync.OnceValues(func() (substring, wholeWord *goaway.ProfanityDetector) {
	list := wordLists()
	profanities := slices.DeleteFunc(slices.Concat(goaway.DefaultProfanities, list["whole"]), func(word string) bool {
		return slices.Contains(list["names"], word)
	})
	substring = goaway.NewProfanityDetector().WithSanitizeSpaces(false).WithCustomDictionary(list["anywhere"], list["innocent"], nil)
	wholeWord = goaway.NewProfanityDetector().WithExactWord(true).WithCustomDictionary(profanities, list["innocent"], nil)
	return substring, wholeWord
})

// homoglyphs replaces Cyrillic and Greek letters with the Latin letters that they resemble.
var homoglyphs = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(wordLists()["lookalikes"]...)
})

func isProfane(name string) bool {
	substring, wholeWord := detectors()
	lower := strings.ToLower(name)
	spellings := []string{lower, homoglyphs().Replace(lower), collapseRepeats(lower, 1), collapseRepeats(lower, 2), resegmentWords(name)}
	slices.Sort(spellings)
	return slices.ContainsFunc(slices.Compact(spellings), func(spelling string) bool {
		return substring.IsProfane(spelling) || wholeWord.IsProfane(expandStems(spelling))
	})
}

// numberPattern matches digits used as a number, as in "Player 455" and "Ana7", rather than as substitutes for
// letters.
var numberPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|[^\pL\d]|\pL{3})\d+\b`) })

// expandStems returns the words of name, followed by each word without its plural suffix or compound affix.
func expandStems(name string) string {
	found := strings.Fields(numberPattern().ReplaceAllString(strings.ReplaceAll(name, "_", " "), "$1"))
	for _, word := range found {
		add := func(stem string, cut bool) {
			if cut {
				found = append(found, stem)
			}
		}
		add(strings.CutSuffix(word, "s"))
		for _, affix := range wordLists()["partners"] {
			add(strings.CutPrefix(word, affix))
			add(strings.CutSuffix(word, affix))
		}
	}
	return strings.Join(found, " ")
}

// collapseRepeats shortens each run of three or more identical runes to keep runes.
func collapseRepeats(name string, keep int) string {
	var out []rune
	for rest := []rune(name); len(rest) > 0; {
		run := 1
		for run < len(rest) && rest[run] == rest[0] {
			run++
		}
		if run < 3 {
			out = append(out, rest[:run]...)
		} else {
			out = append(out, rest[:keep]...)
		}
		rest = rest[run:]
	}
	return string(out)
}

// resegmentWords splits name at case changes and non-letters, and joins single letters: "BigWord99" has two words and
// "w.o.r.d" has one.
func resegmentWords(name string) string {
	var spaced strings.Builder
	var previous rune
	for _, r := range name {
		if unicode.IsLower(previous) && unicode.IsUpper(r) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		previous = r
	}
	var out strings.Builder
	wasLetter := false
	for word := range strings.FieldsFuncSeq(spaced.String(), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) }) {
		isLetter := len([]rune(word)) == 1
		if out.Len() > 0 && (!isLetter || !wasLetter) {
			out.WriteByte(' ')
		}
		out.WriteString(strings.ToLower(word))
		wasLetter = isLetter
	}
	return out.String()
}
