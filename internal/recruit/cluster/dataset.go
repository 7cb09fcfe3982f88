// Package cluster clusters resumes, or employers by their adverts.
//
// Two accountants share few keywords, but match the same keyword sets. Each member is therefore encoded as a pattern
// of its ten best-matching sets, and [RunART1] clusters the patterns.
package cluster

import (
	"cmp"
	"slices"

	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
)

// A Member is a resume or an employer.
type Member struct {
	ID       string
	Evidence score.Evidence
}

// DirectCredits returns the credits of the keywords that the member mentions directly.
func (m *Member) DirectCredits() []score.Credit {
	return slices.DeleteFunc(slices.Clone(m.Evidence.Credits), func(c score.Credit) bool { return c.Percent < minDirectCredit })
}

// minDirectCredit is the minimum credit of a direct mention. Credit from a related keyword is lower.
const minDirectCredit = 30

// A Margin is a member's Match Index for a set, minus a fraction of the dataset's mean, in hundredths.
type Margin struct {
	Set    int32 // index into [index.Index.Sets]
	Points int32
}

const (
	// PatternSize is the maximum number of sets in a member's pattern.
	PatternSize = 10
	maxMargins  = 40
	// minMatchIndex is the Match Index below which a set is ignored.
	minMatchIndex = 10
	// centeringPercent is the percentage of the dataset's mean that is subtracted, so that shared sets do not mask
	// differences.
	centeringPercent = 70
)

// A Dataset holds members preprocessed for clustering at any vigilance. It is safe for concurrent use.
type Dataset struct {
	Index   *index.Index
	Members []Member
	// Margins holds each member's highest margins, in descending order.
	Margins [][]Margin

	// patterns[i] is the pattern of Members[order[i]].
	patterns []Pattern
	order    []int
}

// New scores each member against every keyword set, and returns the dataset.
func New(scorer *score.Scorer, members []Member) *Dataset {
	p := &Dataset{Index: scorer.Index, Members: members, Margins: make([][]Margin, len(members))}
	sets := scorer.Index.Sets()
	indexes, totals := make([][]uint8, len(members)), make([]int, len(sets))
	for m := range members {
		evidence := &members[m].Evidence
		indexes[m] = make([]uint8, len(sets))
		for s, sum := range scorer.SumAll(evidence) {
			indexes[m][s] = uint8(evidence.MatchIndex(sets[s], sum))
			totals[s] += int(indexes[m][s])
		}
	}
	var keys []int64 // packed integer keys sort several times faster than structs
	for m := range members {
		keys = keys[:0]
		for s, matchIndex := range indexes[m] {
			if margin := 100*int(matchIndex) - centeringPercent*totals[s]/len(members); matchIndex >= minMatchIndex && margin > 0 {
				keys = append(keys, -int64(margin)<<32|int64(s))
			}
		}
		slices.Sort(keys)
		for _, key := range keys[:min(maxMargins, len(keys))] {
			p.Margins[m] = append(p.Margins[m], Margin{int32(key), int32(-(key >> 32))})
		}
	}
	p.buildPatterns()
	return p
}

// buildPatterns builds the patterns, most typical first. ART1 is order-dependent: this order lets typical members seed
// the clusters, and is independent of the input order.
func (p *Dataset) buildPatterns() {
	patterns, pairCounts := make([]Pattern, len(p.Members)), map[[2]int32]int{}
	for m, margins := range p.Margins {
		for _, margin := range margins[:min(PatternSize, len(margins))] {
			patterns[m] = append(patterns[m], margin.Set)
		}
		slices.Sort(patterns[m])
		for pair := range patterns[m].pairs {
			pairCounts[pair]++
		}
	}
	typicality := make([]int, len(patterns))
	for m, pattern := range patterns {
		p.order = append(p.order, m)
		for pair := range pattern.pairs {
			typicality[m] += pairCounts[pair]
		}
	}
	slices.SortFunc(p.order, func(a, b int) int {
		return cmp.Or(typicality[b]-typicality[a], slices.Compare(patterns[a], patterns[b]))
	})
	for _, m := range p.order {
		p.patterns = append(p.patterns, patterns[m])
	}
}

func (p Pattern) pairs(yield func([2]int32) bool) {
	for i, a := range p {
		for _, b := range p[:i] {
			if !yield([2]int32{a, b}) {
				return
			}
		}
	}
}
