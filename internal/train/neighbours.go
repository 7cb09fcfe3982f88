package train

import (
	"cmp"
	"math"
	"slices"

	"skillcube/internal/taxonomy/index"
)

// A neighbourFinder finds the examples that resemble a list of keywords, whatever their titles.
type neighbourFinder struct {
	// postings holds the examples that have each keyword.
	postings [][]*example
	count    int
}

// newNeighbourFinder leaves out tag lists and optional skills, which match many lists by chance.
func newNeighbourFinder(keywordCount int, examples []example) *neighbourFinder {
	f := &neighbourFinder{postings: make([][]*example, keywordCount)}
	for i := range examples {
		if e := &examples[i]; e.source != fromTags && e.source != fromExtras {
			f.count++
			for _, k := range e.keywords {
				f.postings[k] = append(f.postings[k], e)
			}
		}
	}
	return f
}

// findNearest returns the examples with the highest length-normalized sum of inverse document frequencies over keywords.
func (f *neighbourFinder) findNearest(keywords []int32) (nearest []*example) {
	const maxExamples, minSharedKeywords = 40, 3
	scores, sharedCounts := map[*example]float64{}, map[*example]int{}
	for _, k := range keywords {
		for _, e := range f.postings[k] {
			scores[e] += math.Log(float64(f.count)/float64(len(f.postings[k]))) / math.Sqrt(float64(len(e.keywords)))
			if sharedCounts[e]++; sharedCounts[e] == minSharedKeywords {
				nearest = append(nearest, e)
			}
		}
	}
	slices.SortStableFunc(nearest, func(a, b *example) int { return cmp.Compare(scores[b], scores[a]) })
	return nearest[:min(len(nearest), maxExamples)]
}

// smoothDesignations smooths each designation's profile toward its function's. A designation with core keywords is
// smoothed mostly toward the examples that use them, because its function's other jobs may be unlike it: a Florist
// has little in common with a Dancer.
func smoothDesignations(ix *index.Index, examples []example, profiles []profile) {
	const functionWeight, functionWeightWithCore, neighbourWeight = 0.35, 0.03, 0.35
	cores, finder := readKeywordLists("core", ix.MapKeywordIDs()), newNeighbourFinder(len(ix.Keywords), examples)
	for d, set := range ix.Designations {
		if set.Function == index.None {
			continue
		}
		parents := []weightedProfile{{profiles[set.Function], functionWeight}}
		if nearest := finder.findNearest(cores[set.Name]); len(nearest) > 0 {
			neighbours := newProfile(len(ix.Keywords), nearest)
			neighbours.discountUnsupported()
			parents = []weightedProfile{{profiles[set.Function], functionWeightWithCore}, {neighbours, neighbourWeight}}
		}
		profiles[len(ix.Functions)+d].smoothToward(parents)
	}
}
