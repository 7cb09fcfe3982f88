package keyword

import (
	"slices"

	"skillcube/internal/text/token"
)

// A Hit is one occurrence of a keyword, as tokens[From:To].
type Hit struct {
	Keyword  int32
	From, To int32
}

// A Matcher is safe for concurrent use.
type Matcher struct {
	Lexicon
	matrix  *matrix
	weights *weightTable
	starts  []int32 // Phrases[starts[l]:starts[l+1]] begin with lemma l
}

// NewMatcher builds the lookup tables for lexicon.
func NewMatcher(lexicon Lexicon) *Matcher {
	var last Lemma
	for _, word := range lexicon.Words {
		last = max(last, word.Lemma)
	}
	m := &Matcher{Lexicon: lexicon, matrix: newMatrix(lexicon.Words), weights: newWeightTable(lexicon.Weights)}
	m.starts = make([]int32, int(last)+2)
	for _, phrase := range lexicon.Phrases {
		if first := phrase.Lemmas[0]; first <= last {
			m.starts[int(first)+1]++
		}
	}
	for l := 1; l < len(m.starts); l++ {
		m.starts[l] += m.starts[l-1]
	}
	return m
}

// A candidate is a matched phrase that may yet be rejected.
type candidate struct {
	*Phrase
	from, to int
	keyword  int32 // of the chosen sense, or None
	accepted bool
}

func (c candidate) toHit() Hit { return Hit{c.keyword, int32(c.from), int32(c.to)} }

// Find returns every keyword in tokens, in order and without overlap. The other keywords in tokens decide the sense of
// an ambiguous phrase, so tokens should be a whole document where there is one.
func (m *Matcher) Find(tokens []token.Token) []Hit { return m.find(tokens, isImpersonal(tokens)) }

// FindInResume is like Find for a text that is known to be from a resume. A resume has no benefits or employer's
// description, so the mention model is not applied.
func (m *Matcher) FindInResume(tokens []token.Token) []Hit { return m.find(tokens, true) }

func (m *Matcher) find(tokens []token.Token, inResume bool) []Hit {
	found := m.findCandidates(tokens)
	votes := countFieldVotes(found, inResume)
	for i := range found {
		if len(found[i].Senses) > 0 {
			found[i].keyword = m.weights.chooseSense(cursor{tokens, found, i}, &votes)
		}
	}
	const minContextTokens = 5
	if !inResume && len(tokens) >= minContextTokens {
		m.weights.rejectNonSkills(tokens, found)
	}
	hits := make([]Hit, 0, len(found))
	for _, c := range found {
		if c.keyword != None {
			hits = append(hits, c.toHit())
		}
	}
	return hits
}

// findCandidates returns the longest phrases in tokens that satisfy their guards.
func (m *Matcher) findCandidates(tokens []token.Token) []candidate {
	lemmas := make([]Lemma, len(tokens))
	for i := range tokens {
		lemmas[i] = m.matrix.findLemma(tokens[i].Fold)
	}
	found := make([]candidate, 0, len(tokens)/8)
	for i := 0; i < len(tokens); i++ {
		if lemmas[i] == 0 {
			continue
		}
		c := m.matchLongest(tokens, lemmas, i)
		// Resolve overlaps: "managed accounts payable" is accounts payable, not account management.
		for overlap := i + 1; overlap < c.to; overlap++ {
			if other := m.matchLongest(tokens, lemmas, overlap); other.to > c.to && other.takesPrecedenceOver(c) {
				c = m.matchLongest(tokens[:overlap], lemmas, i)
			}
		}
		if c.Phrase != nil {
			found = append(found, c)
			i = c.to - 1
		}
	}
	found = slices.DeleteFunc(found, func(c candidate) bool { return c.Keyword == None })
	disambiguate(tokens, found)
	return slices.DeleteFunc(found, func(c candidate) bool { return !c.accepted })
}

func (c candidate) takesPrecedenceOver(earlier candidate) bool {
	return len(c.Lemmas) > len(earlier.Lemmas) || len(c.Lemmas) == len(earlier.Lemmas) && earlier.Verbal
}

// matchLongest returns the longest phrase that starts at tokens[from], if any.
func (m *Matcher) matchLongest(tokens []token.Token, lemmas []Lemma, from int) candidate {
	best := candidate{from: from}
	first := int(lemmas[from])
	phrases := m.Phrases[m.starts[first]:m.starts[first+1]]
	for at, depth := from, 1; len(phrases) > 0; depth++ {
		if len(phrases[0].Lemmas) == depth {
			best.Phrase, best.to, best.keyword = &phrases[0], at+1, phrases[0].Keyword
			phrases = phrases[1:]
		}
		var longer []Phrase
		for at = findNextToken(tokens, at); at >= 0; at = findNextToken(tokens, at) {
			if longer = narrowPhrases(phrases, depth, lemmas[at]); len(longer) > 0 || !isDeterminer(tokens[at].Fold) {
				break
			}
		}
		phrases = longer
	}
	return best
}

// narrowPhrases returns the range of sorted phrases that have lemma at index depth.
func narrowPhrases(phrases []Phrase, depth int, lemma Lemma) []Phrase {
	if lemma == 0 {
		return nil
	}
	low, high := 0, len(phrases)
	for low < high {
		if middle := (low + high) / 2; phrases[middle].Lemmas[depth] < lemma {
			low = middle + 1
		} else {
			high = middle
		}
	}
	for high < len(phrases) && phrases[high].Lemmas[depth] == lemma {
		high++
	}
	return phrases[low:high]
}

// columnGap is the minimum gap between words in separate columns.
const columnGap = 3

// findNextToken returns the index of the token that may continue a phrase after tokens[at], or -1. A phrase can span a
// hyphen, and a line ending if the next line starts in lower case.
func findNextToken(tokens []token.Token, at int) int {
	if at++; at >= len(tokens) {
		return -1
	}
	t, more := &tokens[at], at+1 < len(tokens)
	switch {
	case t.Kind == token.Newline:
		if more && tokens[at+1].Kind == token.Word && tokens[at+1].Case == token.Lower {
			return at + 1
		}
		return -1
	case t.Gap >= columnGap:
		return -1
	case t.Is('-') && t.Gap == 0 && more && tokens[at+1].Gap == 0:
		return at + 1
	}
	return at
}

func isDeterminer(word string) bool {
	switch word {
	case "a", "an", "the", "all", "our", "their":
		return true
	}
	return false
}
