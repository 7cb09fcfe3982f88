package discover

import (
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/text/phrase"
	"skillcube/internal/text/token"
)

// A feature is a boolean property of one occurrence of a phrase.
type feature uint8

const (
	featureOccurs         feature = iota
	featureStandalone             // no adjacent word could extend the phrase
	featureListed                 // it is a list item adjacent to a keyword
	featureCued                   // it follows a cue such as "experience with"
	featureProperNoun             // it is capitalized mid-sentence
	featureLowercase              // it starts with a lowercase letter
	featureGeneric                // it consists only of keywords and filler words
	featureUniqueSentence         // its sentence is not a duplicate of an earlier one
	featureWholeItem              // it is an entire item of a list
	featureBesideTool             // it is a whole item, and an adjacent item names a tool
	featureBesideSoftSkill
	featureCount
)

// An occurrence is an n-gram in a passage that is not a phrase of the index.
type occurrence struct {
	key      phraseKey
	tokens   []token.Token
	features [featureCount]bool
}

// An annotatedPassage is a passage with per-token annotations.
type annotatedPassage struct {
	passage
	words []wordInfo
	// hitOf holds the 1-based index of the keyword hit that contains each token, or 0.
	hitOf    []int
	items    []phrase.Item
	keywords []index.Keyword
}

// visitOccurrences calls visit for each n-gram in p that could be a keyword.
func (d *dictionary) visitOccurrences(p passage, visit func(occurrence)) {
	s := annotatedPassage{p, make([]wordInfo, len(p.tokens)), make([]int, len(p.tokens)+1), phrase.SplitItems(p.tokens), d.index.Keywords}
	for h, hit := range p.hits {
		for i := hit.From; i < hit.To; i++ {
			s.hitOf[i] = h + 1
		}
	}
	for i, t := range p.tokens {
		if t.Kind == token.Word || t.Is('.') {
			s.words[i] = d.lookupWord(t.Fold)
		}
	}
	for n, item := range s.items {
		for from := item.From; from < item.To; from++ {
			if p.tokens[from].Kind != token.Word || !s.isBoundary(item, from) {
				continue
			}
			var k phraseKey
			for position, size := from, 0; position < item.To && size < maxPhraseWords && !s.words[position].isStopWord; position++ {
				if p.tokens[position].Is('-') {
					continue
				}
				w := s.words[position]
				if k[size], size = w.lemma, size+1; w.lemma == 0 {
					break
				}
				isKeyword := s.hitOf[from] != 0 && s.hitOf[from] == s.hitOf[position]
				if p.tokens[position].Kind == token.Word && !w.isPastOrAdverb && !w.isAgentNoun && !isKeyword && s.isBoundary(item, position+1) && !d.known[k] {
					visit(occurrence{k, p.tokens[from : position+1], s.extractFeatures(n, from, position+1)})
				}
			}
		}
	}
}

// isBoundary reports whether a split before token position leaves keywords and hyphenated words intact.
func (s *annotatedPassage) isBoundary(item phrase.Item, position int) bool {
	inKeyword := position > 0 && s.hitOf[position] != 0 && s.hitOf[position] == s.hitOf[position-1]
	return !inKeyword && (position == item.From || position == item.To || s.tokens[position-1].IsWord() && s.tokens[position].IsWord())
}

// extractFeatures returns the features of tokens[from:to], which lie in s.items[n].
func (s *annotatedPassage) extractFeatures(n, from, to int) (features [featureCount]bool) {
	item := s.items[n]
	isDelimiter := func(i int) bool {
		return i < item.From || i >= item.To || s.words[i].isStopWord || s.words[i].isPastOrAdverb
	}
	isCapitalized := func(i int) bool { return s.tokens[i].Case != token.Lower }
	features[featureOccurs], features[featureLowercase], features[featureGeneric] = true, !isCapitalized(from), true
	for i := from; i < to; i++ {
		features[featureGeneric] = features[featureGeneric] && (s.hitOf[i] != 0 || s.words[i].isFiller || !s.tokens[i].IsWord())
	}

	// Capitalization of a passage's first word is not informative.
	first := s.items[0].From
	inSentence := from > first && (from == first+1 || !isCapitalized(from-1) && s.tokens[from-1].IsWord() || s.tokens[from-1].Is(','))
	features[featureProperNoun] = isCapitalized(to-1) && (s.tokens[from].Case > token.Title || isCapitalized(from) && inSentence)
	features[featureStandalone] = isDelimiter(from-1) && isDelimiter(to) || features[featureProperNoun] && inSentence && to < item.To && !isCapitalized(to)
	// A passage-initial phrase is a label if a colon follows, and a verb if it is one word and the item continues.
	if from == first && to < len(s.tokens) && (s.tokens[to].Is(':') || to == from+1 && to < item.To) {
		features[featureStandalone] = false
		return features
	}
	features[featureCued] = features[featureStandalone] && keyword.EndsWithCue(s.tokens[:from])

	after, before := n > 0 && s.hitOf[s.items[n-1].To-1] != 0, n+1 < len(s.items) && s.hitOf[s.items[n+1].From] != 0
	features[featureListed] = after && from == item.From && isDelimiter(to) || before && to == item.To && (from == item.From || features[featureCued])
	const minListItems = 3
	if features[featureWholeItem] = from == item.From && to == item.To && len(s.items) >= minListItems; features[featureWholeItem] {
		features[featureBesideTool], features[featureBesideSoftSkill] = s.hasNeighbour(n, index.Tool), s.hasNeighbour(n, index.SoftSkill)
	}
	return features
}

// hasNeighbour reports whether the token on either side of s.items[n] belongs to a keyword of the given type.
func (s *annotatedPassage) hasNeighbour(n int, keywordType index.KeywordType) bool {
	hasType := func(position int) bool {
		return s.hitOf[position] != 0 && s.keywords[s.hits[s.hitOf[position]-1].Keyword].Type == keywordType
	}
	return n > 0 && hasType(s.items[n-1].To-1) || n+1 < len(s.items) && hasType(s.items[n+1].From)
}
