package train

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"skillcube/internal/recruit/discover"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/text/normalize"
	"skillcube/internal/text/token"
)

// AddAccepted returns a copy of base with the accepted phrases as keywords, each at the median weight of its
// function's set. A phrase that is already indexed is only added to that set. [Extend] can then learn their weights in
// every set.
func AddAccepted(base *index.Index, accepted []discover.AcceptedPhrase) (*index.Index, error) {
	// A phrase that was missing from the index is assumed to be rare.
	const rarity = 90
	ix, err := index.Load(base.Bytes())
	if err != nil {
		return nil, err
	}
	lexicon := lexiconBuilder{ix.Matcher.Lexicon, map[string]keyword.Lemma{}, 0}
	for _, w := range lexicon.Words {
		lexicon.lemmas[w.Text], lexicon.lastLemma = w.Lemma, max(lexicon.lastLemma, w.Lemma)
	}
	for _, a := range accepted {
		set, err := ix.FindFunction(a.Function)
		k := int32(len(ix.Keywords))
		if err == nil {
			k, err = lexicon.addPhrase(a.Phrase, k)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", a.Line, err)
		}
		if int(k) == len(ix.Keywords) {
			ix.Keywords = append(ix.Keywords, index.Keyword{Name: strings.Join(strings.Fields(norm.NFC.String(a.Phrase)), " "), Rarity: rarity})
		}
		if !slices.ContainsFunc(set.Terms, func(t index.Term) bool { return t.Keyword == k }) {
			medianIndex, term := len(set.Terms)/2, index.Term{Keyword: k, Weight: 100}
			if len(set.Terms) > 0 {
				term.Weight = set.Terms[medianIndex].Weight
			}
			set.Terms = slices.Insert(set.Terms, medianIndex, term)
		}
	}
	slices.SortStableFunc(lexicon.Words, keyword.CompareWords)
	ix.Matcher = keyword.NewMatcher(lexicon.Lexicon)
	return ix, nil
}

// A lexiconBuilder adds phrases to an existing lexicon, without access to its training corpus.
type lexiconBuilder struct {
	keyword.Lexicon
	lemmas    map[string]keyword.Lemma
	lastLemma keyword.Lemma
}

// addPhrase maps phrase to keyword k, unless it already maps to another keyword. It returns the mapped keyword.
func (g *lexiconBuilder) addPhrase(phrase string, k int32) (int32, error) {
	const maxWords = 8
	tokens := slices.DeleteFunc(token.Split(phrase), func(t token.Token) bool { return t.Is('-') || t.Kind == token.Newline })
	isWord := func(t token.Token) bool { return t.Kind == token.Word }
	isInvalid := func(t token.Token) bool { return !t.IsWord() && !isPunctuation(t.Fold) && !t.Is('&') }
	if len(tokens) > maxWords || !slices.ContainsFunc(tokens, isWord) || slices.ContainsFunc(tokens, isInvalid) {
		return 0, fmt.Errorf("%q cannot be a keyword: give from 1 to %d words, with no marks between them but - / . & + ( )", phrase, maxWords)
	}
	if int(g.lastLemma)+len(tokens) >= math.MaxUint16 {
		return 0, fmt.Errorf("the index has no room for the words of %q: accept fewer phrases", phrase)
	}
	p := keyword.Phrase{Keyword: k}
	for _, t := range tokens {
		p.Lemmas = append(p.Lemmas, g.addLemma(t))
	}
	// Without corpus counts, a word such as Cursor may also be a common noun, so it matches only when capitalized.
	if len(tokens) == 1 {
		p.Guard = map[token.Case]keyword.Guard{token.Title: keyword.AsName, token.Upper: keyword.InCapitals}[tokens[0].Case]
	}
	insertIndex, known := slices.BinarySearchFunc(g.Phrases, p, func(a, b keyword.Phrase) int { return slices.Compare(a.Lemmas, b.Lemmas) })
	if !known {
		g.Phrases = slices.Insert(g.Phrases, insertIndex, p)
	} else if g.Phrases[insertIndex].Keyword == keyword.None {
		g.Phrases[insertIndex] = p
	}
	return g.Phrases[insertIndex].Keyword, nil
}

// addLemma registers the singular and plural forms of t under one lemma, and returns that lemma.
func (g *lexiconBuilder) addLemma(t token.Token) keyword.Lemma {
	base := normalize.Singularize(normalize.Americanize(t.Fold))
	lemma := cmp.Or(g.lemmas[t.Fold], g.lemmas[base])
	if lemma == 0 {
		g.lastLemma++
		lemma = g.lastLemma
	}
	for _, form := range []string{t.Fold, normalize.Singularize(t.Fold), base, base + "s", base + "es", strings.TrimSuffix(base, "y") + "ies"} {
		if g.lemmas[form] == 0 && (form == t.Fold || t.Kind == token.Word && normalize.Singularize(normalize.Americanize(form)) == base) {
			g.lemmas[form], g.Words = lemma, append(g.Words, keyword.Word{Text: form, Lemma: lemma})
		}
	}
	return lemma
}
