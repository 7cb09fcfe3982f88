package jobfair

import (
	"cmp"
	"slices"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/taxonomy/index"
)

// A pair holds the indexes of a resume and an advert.
type pair struct {
	resume, advert int
	matchIndex     float64
}

// comparePairs is the preference order of both sides: descending Match Index, then input order.
func comparePairs(a, b pair) int {
	return cmp.Or(cmp.Compare(b.matchIndex, a.matchIndex), a.resume-b.resume, a.advert-b.advert)
}

// computeStableMatching returns the stable matching, best pair first.
//
// Both sides share one preference order, so the matching is unique and greedy selection finds it: the best remaining
// pair would block any matching that omits it.
func computeStableMatching(ix *index.Index, resumes []shortlist.AnalyzedResume, sets []*index.Set, options Options) (matching []pair) {
	var candidates, eligible []pair
	weights := make([]uint8, len(ix.Keywords))
	for a, set := range sets {
		if len(set.Terms) == 0 {
			continue
		}
		clear(weights)
		for _, term := range set.Terms {
			weights[term.Keyword] = term.Weight
		}
		eligible = eligible[:0]
		for r := range resumes {
			var sum score.Sum
			evidence := &resumes[r].Evidence
			for _, credit := range evidence.Credits {
				sum.Add(weights[credit.Keyword], credit)
			}
			if matchIndex := evidence.MatchIndex(set, sum); matchIndex > 0 && matchIndex >= options.Cutoff {
				eligible = append(eligible, pair{r, a, matchIndex})
			}
		}
		// An advert can only be matched within its top N resumes, where N is the total number of openings.
		slices.SortFunc(eligible, comparePairs)
		candidates = append(candidates, eligible[:min(len(eligible), len(sets)*options.Openings)]...)
	}
	slices.SortFunc(candidates, comparePairs)
	matched, filled := make([]bool, len(resumes)), make([]int, len(sets))
	for _, p := range candidates {
		if !matched[p.resume] && filled[p.advert] < options.Openings {
			matched[p.resume], matching = true, append(matching, p)
			filled[p.advert]++
		}
	}
	return matching
}
