// Package score scores a resume against the keyword sets of a match index.
//
// [Scorer.Analyze] computes a credit for each keyword of a resume, once. [Scorer.BuildReport] converts the credits
// into a Match Index for each target, their composite, and the Function Profile Graph. docs/scoring.md has a worked
// example.
package score

import (
	"math"
	"slices"
	"time"

	"skillcube/internal/taxonomy/index"
)

// A Scorer is safe for concurrent use.
type Scorer struct {
	Index *index.Index
	// Today is the date up to which requirements count a current job. No Match Index depends on it.
	Today time.Time

	sets []*index.Set
	// postings[starts[k]:starts[k+1]] lists the sets that contain keyword k.
	starts   []int32
	postings []posting
}

type posting struct {
	set    uint16
	weight uint8
}

// New builds the inverted index from keywords to the sets of ix.
func New(ix *index.Index) *Scorer {
	s := &Scorer{Index: ix, Today: time.Now(), sets: ix.Sets(), starts: make([]int32, len(ix.Keywords)+1)}
	for _, set := range s.sets {
		for _, term := range set.Terms {
			s.starts[term.Keyword]++
		}
	}
	for k := 1; k < len(s.starts); k++ {
		s.starts[k] += s.starts[k-1]
	}
	s.postings = make([]posting, s.starts[len(ix.Keywords)])
	for i, set := range s.sets {
		for _, term := range set.Terms {
			s.starts[term.Keyword]--
			s.postings[s.starts[term.Keyword]] = posting{uint16(i), term.Weight}
		}
	}
	return s
}

// A Sum is the total of weight times credit, in hundredths, over the keywords of one set. It uses integers, so the
// result does not depend on summation order or CPU architecture.
type Sum struct{ InUse, Listed int32 }

// Add accumulates one keyword.
func (s *Sum) Add(weight uint8, credit Credit) {
	if points := int32(weight) * int32(credit.Percent); credit.Listed {
		s.Listed += points
	} else {
		s.InUse += points
	}
}

// listCap is the maximum that listed credit adds to a raw score, in percent of the set's midpoint.
const listCap = 40

func (s Sum) capListed(set *index.Set) int32 { return min(s.Listed, set.Midpoint*listCap) }

// Raw returns the raw score.
func (s Sum) Raw(set *index.Set) float64 { return float64(s.InUse+s.capListed(set)) / 100 }

// Sum computes the Sum of one set.
func (e *Evidence) Sum(set *index.Set) (sum Sum) {
	for _, term := range set.Terms {
		if at, found := e.findCredit(term.Keyword); found {
			sum.Add(term.Weight, e.Credits[at])
		}
	}
	return sum
}

func (e *Evidence) findCredit(keyword int32) (int, bool) {
	return slices.BinarySearchFunc(e.Credits, keyword, func(c Credit, k int32) int { return int(c.Keyword - k) })
}

// SumAll computes the Sum of every set, in the order of [index.Index.Sets].
func (s *Scorer) SumAll(e *Evidence) []Sum {
	sums := make([]Sum, len(s.sets))
	for _, credit := range e.Credits {
		for _, p := range s.postings[s.starts[credit.Keyword]:s.starts[credit.Keyword+1]] {
			sums[p.set].Add(p.weight, credit)
		}
	}
	return sums
}

// computePercentile interpolates matchIndex in the quantiles of peers. It returns nil if there are no quantiles.
func computePercentile(peers index.Peers, matchIndex float64) *int {
	steps := len(peers.Quantiles) - 1
	if steps < 1 {
		return nil
	}
	rank := 0.0
	for i := range steps {
		low, high := float64(peers.Quantiles[i]), float64(peers.Quantiles[i+1])
		if matchIndex > high {
			rank++
		} else if matchIndex > low {
			rank += (matchIndex - low) / (high - low)
		}
	}
	return new(int(math.Round(rank * 100 / float64(steps))))
}

func round(x, steps float64) float64 { return math.Floor(float64(x*steps)+0.5) / steps }
