package advert

import (
	_ "embed"
	"strings"
	"sync"

	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

//go:embed words.txt
var wordsFile string

// A wordClass is a bit set of the sections of words.txt that list a word.
type wordClass uint8

const (
	qualityNoun wordClass = 1 << iota
	licenceNoun
	functionWord
	fillerWord
	genericNoun
	audienceNoun
	activityVerb
	exampleMarker

	// paddingWord covers the words that are never part of the name of a requirement.
	paddingWord = qualityNoun | functionWord | fillerWord
)

var loadWordClasses = sync.OnceValue(func() map[string]wordClass {
	sections := map[string]wordClass{
		"quality": qualityNoun, "licence": licenceNoun, "function": functionWord, "filler": fillerWord,
		"generic": genericNoun, "audience": audienceNoun, "activity": activityVerb, "example": exampleMarker,
	}
	classes := map[string]wordClass{}
	for section, word := range wordlist.ParseSections(wordsFile) {
		classes[word] |= sections[section]
	}
	return classes
})

func classifyWord(fold string) wordClass { return loadWordClasses()[fold] }

// IsContentWord reports whether t is a word that can distinguish one requirement from another.
func IsContentWord(t token.Token) bool {
	return t.Kind == token.Word && classifyWord(t.Fold)&(paddingWord|genericNoun|licenceNoun) == 0
}

// IsLicenceWord reports whether the folded word denotes a licence, a registration or a certification.
func IsLicenceWord(fold string) bool { return classifyWord(fold)&licenceNoun != 0 }

// HaveSameStem reports whether two folded words differ only in a short suffix: plumber and plumbing, nurse and nursing.
func HaveSameStem(a, b string) bool {
	a, b = strings.TrimSuffix(a, "'s"), strings.TrimSuffix(b, "'s")
	common := 0
	for common < min(len(a), len(b)) && a[common] == b[common] {
		common++
	}
	if a == b || common < 3 {
		return a == b
	}
	isSuffix := func(rest string) bool { return strings.Contains(stemSuffixes, " "+rest+" ") }
	return isSuffix(a[common:]) && isSuffix(b[common:]) && (common > 3 || a[common:]+b[common:] == "s")
}

// stemSuffixes lists what may remain of a word after its common prefix with another form. The first entry is empty.
const stemSuffixes = "  s e es ed d r rs er ers or ors ing ng ion ions ation ations ment al l ian ians an y ies ure ant ants ancy "
