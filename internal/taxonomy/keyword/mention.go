package keyword

import (
	_ "embed"
	"math/bits"
	"slices"

	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

// maxFeatures is the capacity that holds the features of one match without allocation.
const maxFeatures = 20

//go:embed cues.txt
var cueList string

// requirementCues holds the features of the words of cues.txt.
var requirementCues = wordlist.Lazy[map[Feature]bool]{Make: func() map[Feature]bool {
	cues := map[Feature]bool{}
	for word := range wordlist.ParseSet(cueList) {
		cues[newWordFeature(word)] = true
	}
	return cues
}}

func newWordFeature(fold string) Feature { return newFeature(sentenceWord, hashText(1, fold), 0) }

// A sentence is the context that the mention model shares between its matches.
type sentence struct {
	words      []Feature
	matchCount int
	// isListItem is set if the sentence follows a bullet, or if its every word is in a match.
	isListItem bool
}

// isExempt reports whether the sentence is a list item or has a requirement cue. The mention model does
// not apply to either.
func (s *sentence) isExempt() bool {
	cues := requirementCues.Get()
	return s.isListItem || slices.ContainsFunc(s.words, func(word Feature) bool { return cues[word] })
}

// forEachSentence calls visit for each sentence with a match, with the index in found of its first match.
func forEachSentence(tokens []token.Token, found []candidate, visit func(s *sentence, first int)) {
	s := sentence{words: make([]Feature, 0, 64)}
	for first, previousEnd := 0, 0; first < len(found); first += s.matchCount {
		from, to := found[first].from, found[first].to
		for from > previousEnd && !isSentenceEnd(tokens, from-1) {
			from--
		}
		for to < len(tokens) && !isSentenceEnd(tokens, to) {
			to++
		}
		s.words, s.matchCount, previousEnd = s.words[:0], 0, to
		for first+s.matchCount < len(found) && found[first+s.matchCount].from < to {
			s.matchCount++
		}
		s.isListItem = hasBullet(tokens, from) || areAllWordsMatched(tokens, from, to, found[first:first+s.matchCount])
		for i := from; i < to; i++ {
			if tokens[i].IsWord() || tokens[i].Is(':') || i == found[first].from {
				s.words = append(s.words, newWordFeature(tokens[i].Fold))
			}
		}
		visit(&s, first)
	}
}

func hasBullet(tokens []token.Token, from int) bool {
	return tokens[from].Is('-') || tokens[from].Is('*') || from > 0 && tokens[from-1].Fold == "•"
}

func areAllWordsMatched(tokens []token.Token, from, to int, found []candidate) bool {
	for i := from; i < to; i++ {
		if len(found) > 0 && found[0].from == i {
			i, found = found[0].to-1, found[1:]
		} else if tokens[i].Kind == token.Word && !isConjunction(tokens[i].Fold) {
			return false
		}
	}
	return true
}

func isSentenceEnd(tokens []token.Token, at int) bool {
	t := &tokens[at]
	if t.IsWord() || at+1 == len(tokens) {
		return false
	}
	next := &tokens[at+1]
	if t.Kind == token.Newline {
		return next.Kind != token.Word || next.Case != token.Lower
	}
	return t.Fold == "•" || t.Is('.') && next.Case == token.Title && next.Gap > 0
}

// isImpersonal reports whether tokens are a whole document with almost no "we", "you" or "will", as a resume is.
func isImpersonal(tokens []token.Token) bool {
	const minTokens, tokensPerPronoun = 60, 150
	count := 0
	for i := range tokens {
		switch tokens[i].Fold {
		case "we", "our", "you", "your", "will", "must":
			count++
		}
	}
	return len(tokens) >= minTokens && count*tokensPerPronoun < len(tokens)
}

// appendMentionFeatures appends the features that tell a skill from another use of its words: a benefit, the
// employer's product, or part of a name.
func (p cursor) appendMentionFeatures(features []Feature, s *sentence) []Feature {
	c, id := &p.found[p.i], uint32(1)
	for i := c.from; i < c.to; i++ {
		id = hashText(id, p.tokens[i].Fold)
	}
	isName := func(t token.Token) bool { return t.Case == token.Title }
	shape := encodeFlags(c.Technical, c.to-c.from > 1, p.isCapitalized(), isName(p.tokenBefore()), isName(p.tokenAfter()), p.isWholeItem())
	features = append(features,
		newFeature(mentionBias, 0, 0),
		newFeature(mentionPhrase, id, 0),
		newFeature(mentionShape, shape, 0),
		newFeature(mentionDensity, uint32(min(s.matchCount, 6)), uint32(min(bits.Len(uint(len(s.words))), 6))),
	)
	features = append(features,
		newFeature(mentionOpening, uint32(s.words[0]), 0),
		newFeature(mentionFields, uint32(c.Fields), encodeFlags(c.Technical)),
		newFeature(mentionShapeAndLength, shape, uint32(min(bits.Len(uint(len(s.words))), 6))),
		newFeature(mentionNeighbourPair, 0, hashText(hashText(1, p.tokenAt(c.from-2).Fold), p.tokenBefore().Fold)),
		newFeature(mentionNeighbourPair, 1, hashText(hashText(1, p.tokenAfter().Fold), p.tokenBefore().Fold)),
	)
	for i, hash := range p.hashNeighbours() {
		features = append(features, newFeature(mentionNeighbour+template(i), hash, 0))
		if i < 2 {
			features = append(features, newFeature(mentionPhraseNeighbour+template(i), id, hash))
		}
	}
	return features
}

// rejectNonSkills sets the keyword of each match that the mention model rejects to None. It keeps those of a heading on the
// first line, since an advert's title names its main skills.
func (t *weightTable) rejectNonSkills(tokens []token.Token, found []candidate) {
	const maxTitleTokens = 24
	titleEnd := slices.IndexFunc(tokens[:min(len(tokens)-1, maxTitleTokens)], func(t token.Token) bool { return t.Kind == token.Newline })
	var buffer [maxFeatures]Feature
	forEachSentence(tokens, found, func(s *sentence, first int) {
		if s.isExempt() {
			return
		}
		wordScore := t.sumWeights(s.words) * ComputeWordScale(len(s.words)) / WeightScale
		for i := first; i < first+s.matchCount; i++ {
			if found[i].from > titleEnd && wordScore+t.sumWeights(cursor{tokens, found, i}.appendMentionFeatures(buffer[:0], s)) < 0 {
				found[i].keyword = None
			}
		}
	})
}
