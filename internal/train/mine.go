package train

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/taxonomy/title"
	"skillcube/internal/text/phrase"
	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

// A candidate is a phrase that might be a keyword.
type candidate struct {
	lemmas []string
	// spellings counts the surface forms in tags and terms, until countUses replaces them with those in prose.
	spellings         map[string]int
	tagCount          int
	technicalTagCount int  // number of those tags that co-occur with technical keywords
	isTaxonomyTerm    bool // whether a taxonomy contains it
	// listingAuthors is the set of authors who list it next to a keyword; authors, of those who use it at all.
	listingAuthors, authors map[string]bool
}

// minAuthors excludes one employer's jargon, and any phrase that could identify a document.
const minAuthors = 5

// isAccepted reports whether enough authors use the phrase, and enough of them list or tag it as a skill.
func (c *candidate) isAccepted() bool {
	const minTags, strongTagCount = 8, 60
	if len(c.authors) < minAuthors {
		return len(c.authors) >= 2 && c.tagCount >= strongTagCount
	}
	listedOften := len(c.listingAuthors) >= minAuthors && len(c.listingAuthors)*8 >= len(c.authors)
	return listedOften || c.tagCount >= minTags && c.tagCount*8 >= len(c.authors) || c.isTaxonomyTerm && len(c.lemmas) > 1
}

// A miner collects keyword candidates for a vocabulary.
type miner struct {
	*vocabulary
	titles            *title.Table
	seedMatcher       *keyword.Matcher
	stopWords, filler map[string]bool
	known             map[string]bool // phrase keys of the seed keywords and excluded phrases
	candidates        map[string]*candidate
}

// mineKeywords adds to the vocabulary the phrases that occur as advert tags, as taxonomy terms, or in lists next to
// known keywords.
func (v *vocabulary) mineKeywords(c *Corpus, prose []Document, titles *title.Table, progress Progress) {
	m := &miner{
		vocabulary: v, titles: titles, seedMatcher: v.buildMatcher(v.entries), stopWords: v.buildLemmaSet(phrase.StopWords), filler: v.buildLemmaSet(phrase.Filler),
		known: map[string]bool{}, candidates: map[string]*candidate{},
	}
	for _, known := range []string{readList("keywords"), phrase.Excluded, readList("hidden")} {
		for line := range wordlist.Lines(known) {
			for _, s := range splitFields(line, "|") {
				m.known[phraseKey(v.lemmatizeAll(token.Split(stripMarker(s))))] = true
			}
		}
	}
	m.collectTagsAndTerms(c)
	step := progress("Mining phrases", len(prose))
	for i, document := range prose {
		m.collectListItems(document.Text, authorID(document.Employer, i))
		step()
	}

	var (
		shortlisted []*candidate
		trial       = slices.Clone(v.entries)
	)
	for _, k := range slices.Sorted(maps.Keys(m.candidates)) {
		if c := m.candidates[k]; c != nil && (c.isTaxonomyTerm || c.tagCount >= minAuthors || len(c.listingAuthors) >= minAuthors) {
			shortlisted, trial = append(shortlisted, c), append(trial, entry{spellings: []string{findMostFrequent(c.spellings)}})
		}
	}
	m.countUses(shortlisted, v.buildMatcher(trial), prose, progress)
	for _, c := range shortlisted {
		if c.isAccepted() {
			v.entries = append(v.entries, entry{spellings: []string{m.chooseName(c)}, technical: c.technicalTagCount*2 > c.tagCount})
		}
	}
}

// authorID identifies a document's author: its employer if it has one, otherwise its documentIndex.
func authorID(employer string, documentIndex int) string {
	return cmp.Or(strings.ToLower(employer), strconv.Itoa(documentIndex))
}

func (v *vocabulary) buildLemmaSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range wordlist.ParseSet(words) {
		set[v.lemmatize(word)] = true
	}
	return set
}

func (m *miner) collectTagsAndTerms(c *Corpus) {
	type tag struct {
		candidate *candidate
		technical bool
	}
	seen := map[string]tag{}
	for _, tagged := range c.Tagged {
		technical := 0
		for _, text := range tagged.Tags {
			t, ok := seen[text]
			if !ok {
				tokens := token.Split(text)
				hits := m.seedMatcher.Find(tokens)
				t = tag{m.getOrCreateCandidate(tokens), len(hits) > 0 && m.entries[hits[0].Keyword].technical}
				seen[text] = t
			}
			if t.technical {
				technical++
			}
		}
		for _, text := range tagged.Tags {
			if c := seen[text].candidate; c != nil {
				c.tagCount++
				c.spellings[strings.ReplaceAll(strings.TrimSpace(text), " - ", "-")]++
				if technical*3 >= len(tagged.Tags) {
					c.technicalTagCount++
				}
			}
		}
	}
	for _, text := range c.Terms {
		if c := m.getOrCreateCandidate(token.Split(text)); c != nil {
			c.isTaxonomyTerm = true
			c.spellings[text]++
		}
	}
}

// collectListItems records each list item in text that is adjacent to a keyword item.
func (m *miner) collectListItems(text, author string) {
	tokens := token.Split(text)
	ends := map[int32]int32{}
	for _, hit := range m.seedMatcher.Find(tokens) {
		ends[hit.From] = hit.To
	}
	items := phrase.SplitItems(tokens)
	isKeyword := func(i int) bool {
		return i >= 0 && i < len(items) && int(ends[int32(items[i].From)]) == items[i].To
	}
	for i, it := range items {
		if isKeyword(i-1) || isKeyword(i+1) {
			if c := m.getOrCreateCandidate(tokens[it.From:it.To]); c != nil {
				c.listingAuthors[author] = true
				c.spellings[token.Span(text, tokens[it.From:it.To])]++
			}
		}
	}
}

// getOrCreateCandidate returns the candidate for tokens, or nil if they cannot be a keyword.
func (m *miner) getOrCreateCandidate(tokens []token.Token) *candidate {
	const maxWords = 4
	lemmas := m.lemmatizeAll(tokens)
	if len(lemmas) == 0 || len(lemmas) > maxWords {
		return nil
	}
	k := phraseKey(lemmas)
	c, seen := m.candidates[k]
	if !seen {
		if !m.known[k] && m.isEligible(tokens, lemmas) {
			c = &candidate{lemmas: lemmas, spellings: map[string]int{}, listingAuthors: map[string]bool{}, authors: map[string]bool{}}
		}
		m.candidates[k] = c
	}
	return c
}

func (m *miner) isEligible(tokens []token.Token, lemmas []string) bool {
	for i, t := range tokens {
		joins := (t.Is('-') || t.Is('.')) && i > 0 && i < len(tokens)-1
		isPast := m.pastToBase[t.Fold] != "" && strings.HasSuffix(t.Fold, "ed")
		if t.Kind != token.Word && !joins || m.stopWords[m.lemmatize(t.Fold)] || isPast {
			return false
		}
	}
	// A single common word or a short acronym is too ambiguous to accept without review.
	if word := tokens[0].Fold; len(phraseKey(lemmas)) < 5 || len(lemmas) == 1 && (m.wordCases[word].isCommonWord() || m.wordCases[lemmas[0]].isCommonWord()) {
		return false
	}
	if last := tokens[len(tokens)-1]; m.titles.IsAgentNoun(last.Fold) {
		return false
	}
	// The phrase must contain a content word outside its known keywords.
	novel := slices.Clone(tokens)
	for _, hit := range slices.Backward(m.seedMatcher.Find(tokens)) {
		novel = slices.Delete(novel, int(hit.From), int(hit.To))
	}
	return slices.ContainsFunc(novel, func(t token.Token) bool { return t.IsWord() && !m.filler[m.lemmatize(t.Fold)] })
}

// countUses records the authors and spellings of each candidate. In trial, candidate i has keyword id
// len(m.entries)+i.
func (m *miner) countUses(candidates []*candidate, trial *keyword.Matcher, prose []Document, progress Progress) {
	type use struct {
		*candidate
		spelling string
	}
	uses := parallelMap(progress, "Checking phrases", prose, func(d *Document) (uses []use) {
		tokens := token.Split(d.Text)
		for _, hit := range trial.Find(tokens) {
			if insertIndex := int(hit.Keyword) - len(m.entries); insertIndex >= 0 {
				uses = append(uses, use{candidates[insertIndex], token.Span(d.Text, tokens[hit.From:hit.To])})
			}
		}
		return uses
	})
	for i, document := range prose {
		author := authorID(document.Employer, i)
		for _, u := range uses[i] {
			// A match on a generated verb form is not evidence for the phrase itself.
			if !u.authors[author] && slices.Equal(m.lemmatizeAll(token.Split(u.spelling)), u.lemmas) {
				if len(u.authors) == 0 {
					clear(u.spellings)
				}
				u.authors[author] = true
				u.spellings[strings.Join(strings.Fields(u.spelling), " ")]++
			}
		}
	}
}

// chooseName returns the most frequent spelling in prose, with common words lowercased unless no author writes them
// so.
func (m *miner) chooseName(c *candidate) string {
	name := findMostFrequent(c.spellings)
	lowered := []byte(name)
	for _, t := range token.Split(name) {
		if m.wordCases[t.Fold].isCommonWord() {
			copy(lowered[t.Start:t.End], strings.ToLower(t.In(name)))
		}
	}
	if c.spellings[string(lowered)] > 0 || !slices.ContainsFunc(lowered, func(b byte) bool { return b >= 'A' && b <= 'Z' }) && c.technicalTagCount*2 <= c.tagCount {
		return string(lowered)
	}
	return name
}

func findMostFrequent(counts map[string]int) string {
	return slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return counts[a] - counts[b] })
}
