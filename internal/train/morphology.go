package train

import (
	"slices"
	"strings"

	"skillcube/internal/text/normalize"
	"skillcube/internal/text/token"
)

// A morphology maps word forms to lemmas, and generates the variants of a phrase.
type morphology struct {
	verbs      map[string]verb   // keyed by the derived noun
	pastToBase map[string]string // past form to base form
	// invariant holds the words that keep their final s: Windows is not the plural of window, nor collections of
	// collection.
	invariant  map[string]bool
	lemmaCache map[string]string // cache for lemmatize
}

type verb struct{ base, gerund string }

func newMorphology() *morphology {
	g := &morphology{verbs: map[string]verb{}, pastToBase: map[string]string{}, invariant: map[string]bool{}, lemmaCache: map[string]string{}}
	for line := range readLines("verbs") {
		given := strings.Fields(line)
		stem := strings.TrimSuffix(given[1], "e")
		forms := []string{given[0], given[1], stem + "ed", stem + "ing"}
		copy(forms, given)
		for i := range forms {
			forms[i] = normalize.Americanize(forms[i])
		}
		g.verbs[forms[0]], g.pastToBase[forms[2]] = verb{forms[1], forms[3]}, forms[1]
	}
	return g
}

// lemmatize returns the lemma of a case-folded word.
func (g *morphology) lemmatize(fold string) string {
	if base, ok := g.lemmaCache[fold]; ok {
		return base
	}
	base := normalize.Americanize(fold)
	switch {
	case fold == "&":
		base = "and"
	case g.pastToBase[base] != "":
		base = g.pastToBase[base]
	case !g.invariant[fold]:
		base = normalize.Singularize(base)
	}
	g.lemmaCache[strings.Clone(fold)] = strings.Clone(base)
	return base
}

// lemmatizeAll returns the lemmas of tokens without hyphens, which the matcher ignores.
func (g *morphology) lemmatizeAll(tokens []token.Token) []string {
	var lemmas []string
	for _, t := range tokens {
		if !t.Is('-') {
			lemmas = append(lemmas, g.lemmatize(t.Fold))
		}
	}
	return lemmas
}

// phraseKey returns a key that ignores spacing and punctuation, so that Power BI and PowerBI are equal.
func phraseKey(lemmas []string) string {
	var words []string
	for _, lemma := range lemmas {
		if !isPunctuation(lemma) {
			words = append(words, normalize.Singularize(lemma))
		}
	}
	return strings.Join(words, "")
}

func isPunctuation(lemma string) bool { return len(lemma) == 1 && strings.ContainsAny(lemma, "/.()+'") }

// generateSpellingVariants returns the phrase without punctuation, concatenated, and with alternative plurals.
func (g *morphology) generateSpellingVariants(lemmas []string) (all [][]string) {
	words := slices.DeleteFunc(slices.Clone(lemmas), isPunctuation)
	initials := slices.ContainsFunc(words, func(word string) bool { return len(word) == 1 }) && !strings.Contains(words[0], "4")
	if len(words) < len(lemmas) && !initials && !slices.Contains(lemmas, "+") {
		all = append(all, words)
	}
	if joined := strings.Join(words, ""); len(words) == 2 && len(joined) > 4 && !slices.Contains(lemmas, "+") {
		all = append(all, []string{g.lemmatize(joined)})
	}
	for i, lemma := range lemmas {
		other := normalize.Singularize(lemma)
		if !g.invariant[lemma] {
			other = lemma + "s"
		}
		if len(lemmas) > 1 && (g.invariant[lemma] || g.invariant[other]) {
			all = append(all, slices.Concat(lemmas[:i], []string{other}, lemmas[i+1:]))
		}
	}
	return all
}

// generateVerbForms converts "account reconciliation" to "reconcile accounts", "reconciling accounts" and
// "reconciliation of accounts".
func (g *morphology) generateVerbForms(lemmas []string) [][]string {
	object, noun := lemmas[:len(lemmas)-1], lemmas[len(lemmas)-1]
	v, ok := g.verbs[noun]
	if !ok || len(object) == 0 || slices.Contains(object, "and") {
		return nil
	}
	return [][]string{slices.Concat([]string{v.base}, object), slices.Concat([]string{v.gerund}, object), slices.Concat([]string{noun, "of"}, object)}
}
