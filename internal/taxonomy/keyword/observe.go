package keyword

import (
	"slices"

	"skillcube/internal/text/token"
)

// A Match is a phrase whose guard is satisfied, with the inputs of both models. It is for training them.
type Match struct {
	Hit
	Mention Observation
	Senses  []ObservedSense
}

// An ObservedSense is one sense of an ambiguous Match.
type ObservedSense struct {
	Sense
	// InDocument has the field votes of the whole text, and InSentence only those of the match's sentence.
	// Alone has none.
	InDocument, InSentence, Alone Observation
	// FitPercent is the percentage of the text's field votes that are for the sense's fields.
	FitPercent int
}

// Observe returns the matches in tokens, before either model is applied.
func (m *Matcher) Observe(tokens []token.Token) []Match {
	found := m.findCandidates(tokens)
	matches, votes := make([]Match, len(found)), countFieldVotes(found, isImpersonal(tokens))
	forEachSentence(tokens, found, func(s *sentence, first int) {
		words, own := slices.Clone(s.words), found[first:first+s.matchCount]
		ownVotes := countFieldVotes(own, false)
		for i, c := range own {
			p := cursor{tokens, found, first + i}
			match := Match{Hit: c.toHit(), Mention: Observation{p.appendMentionFeatures(nil, s), words}}
			for j, sense := range c.Senses {
				match.Senses = append(match.Senses, ObservedSense{
					Sense: sense, FitPercent: votes.computePercent(sense.Fields),
					InDocument: Observation{Features: p.appendSenseFeatures(nil, j, &votes)},
					InSentence: Observation{Features: cursor{tokens, own, i}.appendSenseFeatures(nil, j, &ownVotes)},
					Alone:      Observation{Features: cursor{tokens, own[i : i+1], 0}.appendSenseFeatures(nil, j, &fieldVotes{})},
				})
			}
			matches[first+i] = match
		}
	})
	return matches
}
