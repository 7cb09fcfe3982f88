package keyword

import (
	"math/bits"

	"skillcube/internal/text/token"
)

// A FieldSet is a bit set of fields of work, such as health or software. Only training knows their names.
type FieldSet uint32

// A Sense is one meaning of an ambiguous phrase, with the fields in which it is usual.
type Sense struct {
	Keyword int32
	Fields  FieldSet
}

// voteUnit is the vote of one match. It is divided among the match's fields.
const voteUnit = 12

// A fieldVotes counts the unambiguous matches of a text by field.
type fieldVotes struct {
	byField  [32]int
	total    int
	inResume bool
}

func countFieldVotes(found []candidate, inResume bool) fieldVotes {
	votes := fieldVotes{inResume: inResume}
	for _, c := range found {
		for rest := uint32(c.Fields); rest != 0; rest &= rest - 1 {
			vote := voteUnit / bits.OnesCount32(uint32(c.Fields))
			votes.byField[bits.TrailingZeros32(rest)] += vote
			votes.total += vote
		}
	}
	return votes
}

// computePercent returns the percentage of the votes that are for fields.
func (v *fieldVotes) computePercent(fields FieldSet) int {
	sum := 0
	for rest := uint32(fields); rest != 0; rest &= rest - 1 {
		sum += v.byField[bits.TrailingZeros32(rest)]
	}
	return 100 * sum / max(1, v.total)
}

// countLocalVotes returns how many of the nearest matches have one of fields, and how many have only other fields.
func (p cursor) countLocalVotes(fields FieldSet) (inside, outside uint32) {
	const maxMatches, maxTokens, maxCount = 4, 20, 3
	self := &p.found[p.i]
	for _, other := range p.found[max(0, p.i-maxMatches):min(len(p.found), p.i+maxMatches+1)] {
		switch {
		case other.Fields == 0, self.from-other.to > maxTokens, other.from-self.to > maxTokens:
		case other.Fields&fields != 0:
			inside++
		default:
			outside++
		}
	}
	return min(inside, maxCount), min(outside, maxCount)
}

// neighbourOffsets are the positions of the context tokens, relative to the nearer end of a match.
var neighbourOffsets = [...]int{-1, 1, -2, 2}

// hashNeighbours returns the hashes of the tokens at neighbourOffsets. All numbers have one hash, as do "a" and "an".
func (p cursor) hashNeighbours() (hashes [len(neighbourOffsets)]uint32) {
	for i, offset := range neighbourOffsets {
		at := p.found[p.i].from + offset
		if offset > 0 {
			at = p.found[p.i].to - 1 + offset
		}
		if t := p.tokenAt(at); t.Fold == "an" {
			hashes[i] = hashText(1, "a")
		} else if t.Kind != token.Number {
			hashes[i] = hashText(1, t.Fold)
		}
	}
	return hashes
}

// appendSenseFeatures appends the features of the phrase's sense at senseIndex.
func (p cursor) appendSenseFeatures(features []Feature, senseIndex int, votes *fieldVotes) []Feature {
	c := &p.found[p.i]
	fields, id := c.Senses[senseIndex].Fields, uint32(senseIndex)
	for _, lemma := range c.Lemmas {
		id = id<<16 ^ id>>16 ^ uint32(lemma)<<2
	}
	// Both buckets are logarithmic: the fit is 0, 1-7, 8-15, 16-31, 32-63 or more percent.
	fit := uint32(bits.Len(uint((votes.computePercent(fields) + 7) / 8)))
	size := uint32(min(4, bits.Len(uint(votes.total/voteUnit))))
	before := p.tokenBefore().Fold
	inside, outside := p.countLocalVotes(fields)
	features = append(features,
		newFeature(senseBias, id, 0),
		newFeature(senseInResume, id, encodeFlags(votes.inResume)),
		newFeature(senseSuffixBefore, id, hashText(1, before[max(0, len(before)-2):])),
		newFeature(senseSpelling, id, hashText(uint32(p.firstToken().Case), p.tokenAt(c.to-1).Fold)),
		newFeature(senseItem, encodeFlags(p.isWholeItem()), size),
		newFeature(senseDocumentFit, fit, size),
		newFeature(senseLocalFit, inside, outside),
	)
	if size > 1 {
		features = append(features, newFeature(senseOwnDocumentFit, id, fit))
	}
	isAdjacentWord := [2]bool{p.tokenBefore().IsWord(), p.tokenAfter().IsWord()}
	features = append(features, newFeature(senseShape, id, encodeFlags(isAdjacentWord[:]...)))
	if isAdjacentWord[0] {
		features = append(features, newFeature(senseThirdBefore, id, hashText(1, p.tokenAt(c.from-3).Fold)))
	}
	for i, hash := range p.hashNeighbours() {
		// A token beyond punctuation is in another phrase.
		if i < 2 || isAdjacentWord[i-2] {
			features = append(features, newFeature(senseNeighbour+template(i), id, hash))
		}
	}
	return features
}

// chooseSense returns the keyword of the most probable sense, or None if no sense is probable. A phrase that stands
// alone, in a text that indicates no field, always has a sense: it is a query or a tag.
func (t *weightTable) chooseSense(p cursor, votes *fieldVotes) int32 {
	if keyword := p.findUnanimousSense(); keyword != None {
		return keyword
	}
	var buffer [maxFeatures]Feature
	best, top := int32(None), 0
	for i, sense := range p.found[p.i].Senses {
		if score := t.sumWeights(p.appendSenseFeatures(buffer[:0], i, votes)); i == 0 || score > top {
			best, top = sense.Keyword, score
		}
	}
	if top < 0 && (votes.total > 0 || !p.isWholeItem()) {
		return None
	}
	return best
}

// findUnanimousSense returns the keyword of the one sense, among several, whose fields all the nearest matches have. It
// returns None if there is no such sense. The model alone underrates a rare sense beside a common one.
func (p cursor) findUnanimousSense() int32 {
	senses, chosen := p.found[p.i].Senses, int32(None)
	if len(senses) < 2 {
		return None
	}
	for _, sense := range senses {
		inside, outside := p.countLocalVotes(sense.Fields)
		if inside > 0 && (outside > 0 || chosen != None) {
			return None
		}
		if inside > 0 {
			chosen = sense.Keyword
		}
	}
	return chosen
}
