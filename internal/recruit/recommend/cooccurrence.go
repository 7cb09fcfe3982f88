package recommend

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/taxonomy/index"
)

// An overlappingList is another shortlist that shares members with the requested one.
type overlappingList struct {
	name        string
	sharedCount int
	// jobSimilarity is the cosine similarity of the two jobs, and weight is the list's influence. Both range from 0 to
	// 1.
	jobSimilarity, weight float64
}

const (
	// unrelatedJobWeight is the weight of a list for an unrelated job, relative to one for the same job.
	unrelatedJobWeight = 0.25
	// minSimilarJob is the jobSimilarity at which a reason describes two jobs as similar.
	minSimilarJob = 0.3
)

// findOverlappingLists maps each resume to the other shortlists that contain both it and a selected resume, by
// descending weight.
func (r *Recommender) findOverlappingLists(q Request, selected []int) map[int][]*overlappingList {
	job := computeCentroid([]vector{buildJobVector(r.dataset.Index, q.Shortlist.Criteria)}, []int{0})
	listsByResume := map[int][]*overlappingList{}
	for _, other := range q.Others {
		c, members := &overlappingList{name: other.Name}, r.findMembers(other)
		for _, m := range members {
			if _, both := slices.BinarySearch(selected, m); both {
				c.sharedCount++
			}
		}
		if c.sharedCount == 0 {
			continue
		}
		c.jobSimilarity = buildJobVector(r.dataset.Index, other.Criteria).dot(job)
		c.weight = float64(c.sharedCount) / math.Sqrt(float64(len(members)*len(selected))) * (unrelatedJobWeight + (1-unrelatedJobWeight)*c.jobSimilarity)
		for _, m := range members {
			listsByResume[m] = append(listsByResume[m], c)
		}
	}
	for _, lists := range listsByResume {
		slices.SortStableFunc(lists, func(a, b *overlappingList) int { return cmp.Compare(b.weight, a.weight) })
	}
	return listsByResume
}

// buildJobVector returns the unit keyword vector of criteria's targets. It is empty if criteria names no job in ix.
func buildJobVector(ix *index.Index, criteria shortlist.Criteria) (v vector) {
	targets, _ := score.ResolveTargets(ix, criteria.Query)
	weights := map[int32]float64{}
	for _, target := range targets {
		if target.Set != nil && target.Weight > 0 {
			for _, t := range target.Set.Terms {
				weights[t.Keyword] += target.Weight * float64(t.Weight)
			}
		}
	}
	for _, keyword := range slices.Sorted(maps.Keys(weights)) {
		v = append(v, term{keyword, weights[keyword]})
	}
	return v.normalize()
}
