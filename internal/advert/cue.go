package advert

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

//go:embed cues.txt
var cuesFile string

// A cueKind is a section of cues.txt.
type cueKind string

const (
	requiredHeading    cueKind = "required heading"
	preferredHeading   cueKind = "preferred heading"
	dutyHeading        cueKind = "duty heading"
	boilerplateHeading cueKind = "boilerplate heading"
	legalCue           cueKind = "legal"
	substitutionCue    cueKind = "substitution"
	requiredCue        cueKind = "required"
	preferredCue       cueKind = "preferred"
	preferredRestCue   cueKind = "preferred rest"
	negationCue        cueKind = "negation"
	employerVoiceCue   cueKind = "employer voice"
	sentenceStartCue   cueKind = "sentence start"
)

type cuePhrase struct {
	words []string
	kind  cueKind
}

// loadCues indexes the phrases of cues.txt by their first word.
var loadCues = sync.OnceValue(func() map[string][]cuePhrase {
	byFirstWord := map[string][]cuePhrase{}
	for kind, phrase := range wordlist.ParseSections(cuesFile) {
		words := strings.Fields(phrase)
		byFirstWord[words[0]] = append(byFirstWord[words[0]], cuePhrase{words, cueKind(kind)})
	}
	return byFirstWord
})

// A cue is an occurrence of a cue phrase, as tokens[from:to].
type cue struct {
	kind      cueKind
	from, to  int
	wordCount int
}

// findCues returns the cues in tokens, ordered by their start. Hyphens and quotes inside a phrase are skipped.
func findCues(tokens []token.Token) (cues []cue) {
	byFirstWord := loadCues()
	for from := range tokens {
		for _, phrase := range byFirstWord[tokens[from].Fold] {
			if to := matchWords(tokens, from, phrase.words); to > 0 {
				cues = append(cues, cue{phrase.kind, from, to, len(phrase.words)})
			}
		}
	}
	return cues
}

// matchWords returns the end of words if they occur at tokens[from], and otherwise 0.
func matchWords(tokens []token.Token, from int, words []string) int {
	for i := from; i < len(tokens); i++ {
		switch t := &tokens[i]; {
		case t.Fold == words[0]:
			if words = words[1:]; len(words) == 0 {
				return i + 1
			}
		case !t.Is('-') && !t.Is('"') && t.Kind != token.Newline:
			return 0
		}
	}
	return 0
}

func hasCue(cues []cue, kinds ...cueKind) bool {
	return slices.ContainsFunc(cues, func(c cue) bool { return slices.Contains(kinds, c.kind) })
}

// FindEmployerVoice returns the number of distinct phrases in tokens that only an employer writes, such as "we are
// looking", and the range tokens[from:to] from the first to the last of them.
func FindEmployerVoice(tokens []token.Token) (phraseCount, from, to int) {
	var seen []*cuePhrase
	phrases := loadCues()
	for i := range tokens {
		candidates := phrases[tokens[i].Fold]
		for c := range candidates {
			if candidates[c].kind != employerVoiceCue {
				continue
			}
			end := matchWords(tokens, i, candidates[c].words)
			if end == 0 {
				continue
			}
			if len(seen) == 0 {
				from = i
			}
			if to = end; !slices.Contains(seen, &candidates[c]) {
				seen = append(seen, &candidates[c])
			}
		}
	}
	return len(seen), from, to
}
