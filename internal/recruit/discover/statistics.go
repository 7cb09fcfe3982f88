package discover

import (
	"maps"
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
)

// An authorCounter counts distinct authors. Authors are visited consecutively, so the last id suffices to deduplicate.
type authorCounter struct{ authorCount, lastAuthor int32 }

// addAuthor counts author, and reports whether it was new.
func (c *authorCounter) addAuthor(author int) bool {
	if c.lastAuthor == int32(author) {
		return false
	}
	c.authorCount, c.lastAuthor = c.authorCount+1, int32(author)
	return true
}

func countAuthor[K comparable](counts map[K]authorCounter, k K, author int) {
	if c := counts[k]; c.addAuthor(author) {
		counts[k] = c
	}
}

// A candidate holds the statistics of one phrase.
type candidate struct {
	key       phraseKey
	features  [featureCount]authorCounter
	spellings map[string]int
	// jobs counts the phrase's authors by the function of the job that they describe.
	jobs map[int32]authorCounter
	// proximity is the distance-weighted co-occurrence count of each keyword.
	proximity map[int32]float64
	quotes    []Quote
}

// A corpusStats holds the candidates and the corpus-wide counts that they are compared with.
type corpusStats struct {
	*dictionary
	// standaloneCounts is filled in the first pass, so that the second tracks only recurring phrases.
	standaloneCounts map[phraseKey]authorCounter
	candidates       map[phraseKey]*candidate
	wordAuthors      map[int32]authorCounter // by lemma
	keywordAuthors   map[int32]authorCounter
	jobs             map[int32]authorCounter // by function
	seenPassages     map[uint64]bool
}

func newCorpusStats(ix *index.Index) *corpusStats {
	return &corpusStats{
		dictionary: newDictionary(ix), standaloneCounts: map[phraseKey]authorCounter{}, candidates: map[phraseKey]*candidate{},
		wordAuthors: map[int32]authorCounter{}, keywordAuthors: map[int32]authorCounter{}, jobs: map[int32]authorCounter{}, seenPassages: map[uint64]bool{},
	}
}

func (t *corpusStats) countStandalone(source origin, p passage) {
	t.visitOccurrences(p, func(u occurrence) {
		if u.features[featureStandalone] {
			countAuthor(t.standaloneCounts, u.key, source.author)
		}
	})
}

func (t *corpusStats) collectCandidates(source origin, p passage) {
	// Identical short passages occur by chance; only longer ones are treated as duplicates.
	const maxShortTokens, minStandalone = 8, 2
	hash := advert.Hash(token.Span(p.text, p.tokens))
	isDuplicate := t.seenPassages[hash]
	t.seenPassages[hash] = len(p.tokens) > maxShortTokens
	if p.function != index.None {
		countAuthor(t.jobs, p.function, source.author)
	}
	for _, hit := range p.hits {
		countAuthor(t.keywordAuthors, hit.Keyword, source.author)
	}
	for _, tok := range p.tokens {
		if tok.Kind == token.Word {
			countAuthor(t.wordAuthors, t.lookupWord(tok.Fold).lemma, source.author)
		}
	}
	t.visitOccurrences(p, func(u occurrence) {
		if t.standaloneCounts[u.key].authorCount < minStandalone {
			return
		}
		if t.candidates[u.key] == nil {
			t.candidates[u.key] = &candidate{key: u.key, spellings: map[string]int{}, jobs: map[int32]authorCounter{}, proximity: map[int32]float64{}}
		}
		u.features[featureUniqueSentence] = !isDuplicate
		t.candidates[u.key].addOccurrence(source, p, u)
	})
}

func (c *candidate) addOccurrence(source origin, p passage, u occurrence) {
	const maxQuotes, halfWeightBytes = 3, 30
	if c.features[featureOccurs].lastAuthor != int32(source.author) {
		c.spellings[strings.Clone(strings.Join(strings.Fields(token.Span(p.text, u.tokens)), " "))]++
		for _, hit := range p.hits {
			distance := p.tokens[hit.From].Start - u.tokens[0].Start
			c.proximity[hit.Keyword] += halfWeightBytes / float64(halfWeightBytes+max(distance, -distance))
		}
		if len(c.quotes) < maxQuotes && (u.features[featureUniqueSentence] || c.quotes == nil) {
			c.quotes = append(c.quotes, Quote{source.document, buildQuote(p, u)})
		}
	}
	for s, present := range u.features {
		if present {
			c.features[s].addAuthor(source.author)
		}
	}
	if p.function != index.None {
		countAuthor(c.jobs, p.function, source.author)
	}
}

// buildQuote returns the text of u with up to margin tokens of context on each side.
func buildQuote(p passage, u occurrence) string {
	const margin = 10
	position := slices.Index(p.tokens, u.tokens[0])
	from, to := max(0, position-margin), min(len(p.tokens), position+len(u.tokens)+margin)
	text := strings.Clone(strings.Join(strings.Fields(strings.TrimLeft(token.Span(p.text, p.tokens[from:to]), "-•*,;. ")), " "))
	if from > 0 {
		text = "… " + text
	}
	if to < len(p.tokens) {
		text += " …"
	}
	return text
}

// chooseName returns the most frequent spelling, lowercased if at least a quarter of the authors write it in
// lowercase.
func (c *candidate) chooseName() string {
	name := slices.MaxFunc(slices.Sorted(maps.Keys(c.spellings)), func(a, b string) int { return c.spellings[a] - c.spellings[b] })
	if lower := strings.ToLower(name); 4*c.spellings[lower] >= int(c.features[featureOccurs].authorCount) {
		return lower
	}
	return name
}
