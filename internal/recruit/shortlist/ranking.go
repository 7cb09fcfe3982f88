package shortlist

import (
	"cmp"
	"slices"

	"skillcube/internal/match/score"
)

// A Ranking holds a score histogram of all added resumes, and the top-scoring ones.
type Ranking struct {
	// Total is the number of resumes added; Kept, the number that pass the cutoff and the filters.
	Total, Kept int

	targets      []score.Target
	cutoffTarget int // index into targets, or -1
	cutoff       float64
	top          int
	histogram    [1001]int // histogram of composite scores, in tenths
	best         []scoredResume
	// threshold is a lower bound on the composite score of the top resumes, in tenths.
	threshold int

	filterCounts []FilterCount
	// prefilteredCount is the number of resumes that only the prefilter of Filter.OnlyMet excluded.
	prefilteredCount int
}

type scoredResume struct{ number, tenths int }

func toTenths(composite float64) int { return int(composite*10 + 0.5) }

// NewRanking returns a ranking that retains the top resumes among those that meet cutoff.
func NewRanking(targets []score.Target, cutoff float64, top int) *Ranking {
	return &Ranking{targets: targets, cutoffTarget: findCutoffTarget(targets), cutoff: cutoff, top: max(0, top)}
}

// Add records a resume, given its Match Index for each target.
func (r *Ranking) Add(number int, indexes []float64) { r.AddIfSelected(number, indexes, nil, 0) }

// AddIfSelected is like Add, but keeps the resume only if selection is nil or has its position. Every resume counts
// towards the percentiles.
func (r *Ranking) AddIfSelected(number int, indexes []float64, selection *Selection, position int) {
	composite := toTenths(score.ComputeComposite(r.targets, indexes))
	r.histogram[composite]++
	r.Total++
	switch {
	case r.cutoffTarget >= 0 && indexes[r.cutoffTarget] < r.cutoff, selection != nil && !selection.passing.Has(position):
		return
	case selection != nil && !selection.mayMeet.Has(position):
		r.prefilteredCount++
		return
	}
	if r.Kept++; composite >= r.threshold && r.top > 0 {
		if r.best = append(r.best, scoredResume{number, composite}); len(r.best)/4 > r.top {
			r.truncateToTop()
		}
	}
}

// AddCounts adds the filter counts of selection.
func (r *Ranking) AddCounts(selection *Selection) { r.mergeCounts(selection.counts) }

func (r *Ranking) mergeCounts(counts []FilterCount) {
	for i, count := range counts {
		if i == len(r.filterCounts) {
			r.filterCounts = append(r.filterCounts, count)
			continue
		}
		sum := &r.filterCounts[i]
		sum.Met, sum.NotMet, sum.NotStated = sum.Met+count.Met, sum.NotMet+count.NotMet, sum.NotStated+count.NotStated
	}
}

// Merge adds other, the ranking of a disjoint partition of the same resumes.
func (r *Ranking) Merge(other *Ranking) {
	r.Total, r.Kept, r.best = r.Total+other.Total, r.Kept+other.Kept, append(r.best, other.best...)
	r.prefilteredCount += other.prefilteredCount
	r.mergeCounts(other.filterCounts)
	for i, count := range other.histogram {
		r.histogram[i] += count
	}
}

func (r *Ranking) truncateToTop() {
	slices.SortFunc(r.best, func(a, b scoredResume) int { return cmp.Or(b.tenths-a.tenths, a.number-b.number) })
	if len(r.best) > r.top {
		r.best, r.threshold = r.best[:r.top], r.best[r.top].tenths
	}
}

// TopNumbers returns the numbers of the top resumes, best first. Ties are broken by number.
func (r *Ranking) TopNumbers() []int {
	r.truncateToTop()
	numbers := make([]int, len(r.best))
	for i, p := range r.best {
		numbers[i] = p.number
	}
	return numbers
}

// Percentile returns the percentage of all resumes that score below composite, rounded down.
func (r *Ranking) Percentile(composite float64) int {
	below := 0
	for _, count := range r.histogram[:toTenths(composite)] {
		below += count
	}
	return 100 * below / max(1, r.Total)
}

// ComputeMatchIndexes returns a resume's Match Index for each target, in the form that [Ranking.Add] takes.
func ComputeMatchIndexes(scorer *score.Scorer, e *score.Evidence, targets []score.Target) []float64 {
	indexes := make([]float64, len(targets))
	for i, t := range fillTargets(scorer, e, targets) {
		indexes[i] = e.MatchIndex(t.Set, e.Sum(t.Set))
	}
	return indexes
}

// fillTargets returns targets or, for an empty query, those that fit e best.
func fillTargets(scorer *score.Scorer, e *score.Evidence, targets []score.Target) []score.Target {
	if targets[0].Set != nil {
		return targets
	}
	return scorer.FillTargets(e, scorer.SumAll(e), targets)
}
