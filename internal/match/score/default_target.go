package score

import (
	"slices"

	"skillcube/internal/taxonomy/index"
)

// NamedJobs holds the designations that a resume names itself.
type NamedJobs struct {
	// Designations holds that of the headline, if HasHeadline is set, then those of the job titles, latest first.
	Designations []int32
	HasHeadline  bool
}

func (s *Scorer) findNamedJobs(r *Analysis) (named NamedJobs) {
	if d := s.Index.Titles.Resolve(r.Document.Headline).Designation; d != index.None {
		named = NamedJobs{[]int32{d}, true}
	}
	for _, job := range r.jobs {
		if job.designation != index.None {
			named.Designations = append(named.Designations, job.designation)
		}
	}
	return named
}

// minRelevantShare is the share of the best function's keyword points that a title's function needs for the title to be
// relevant. It keeps a graduate's bar job from becoming the default.
const minRelevantShare = 0.6

// FillTargets returns targets with each nil Set replaced by the resume's default: the designation that its headline or
// its latest relevant title names, or else the best fit, and that designation's function. sums is the result of
// [Scorer.SumAll] for e.
func (s *Scorer) FillTargets(e *Evidence, sums []Sum, targets []Target) []Target {
	filled := slices.Clone(targets)
	if !hasDefaultTarget(targets) {
		return filled
	}
	function := s.sets[s.findBestSet(e, sums, 0, len(s.Index.Functions), nil)]
	designation := s.findNamedDesignation(e, sums)
	if designation == nil {
		designation = s.sets[s.findBestDesignation(e, sums, func(set *index.Set) bool {
			return set.Function == function.Function || set.Function == index.None
		})]
	} else if designation.Function != index.None {
		function = &s.Index.Functions[designation.Function]
	}
	for i, t := range filled {
		switch {
		case t.Set != nil:
		case t.Kind == index.Function:
			filled[i].Set = function
		default:
			filled[i].Set = designation
		}
	}
	return filled
}

func hasDefaultTarget(targets []Target) bool {
	return slices.ContainsFunc(targets, func(t Target) bool { return t.Set == nil })
}

// findNamedDesignation returns the designation of the headline or of the latest relevant title, or nil.
func (s *Scorer) findNamedDesignation(e *Evidence, sums []Sum) *index.Set {
	if e.Named.HasHeadline {
		return &s.Index.Designations[e.Named.Designations[0]]
	}
	rateKeywords := func(i int) float64 {
		// Listed credit is left out, since a title earns some by itself.
		raw := Sum{InUse: sums[i].InUse}.Raw(s.sets[i])
		return raw / (raw + float64(s.sets[i].Midpoint))
	}
	top := 0.0
	for f := range s.Index.Functions {
		top = max(top, rateKeywords(f))
	}
	for _, d := range e.Named.Designations {
		set, fit := &s.Index.Designations[d], rateKeywords(len(s.Index.Functions)+int(d))
		if set.Function != index.None {
			fit = max(fit, rateKeywords(int(set.Function)))
		}
		if fit >= minRelevantShare*top {
			return set
		}
	}
	return nil
}

func (s *Scorer) findBestDesignation(e *Evidence, sums []Sum, isEligible func(*index.Set) bool) int {
	first := len(s.Index.Functions)
	return s.findBestSet(e, sums, first, first+len(s.Index.Designations), isEligible)
}

// findBestSet returns the index of the set in s.sets[from:to] with the most keyword and title points. A nil isEligible
// accepts every set.
func (s *Scorer) findBestSet(e *Evidence, sums []Sum, from, to int, isEligible func(*index.Set) bool) int {
	best, top := from, -1.0
	for i := from; i < to; i++ {
		if set := s.sets[i]; isEligible == nil || isEligible(set) {
			formula := NewFormula(set)
			if p := formula.computePoints(sums[i], e.Background(set)); p.keywords+p.titles > top {
				best, top = i, p.keywords+p.titles
			}
		}
	}
	return best
}

// rateBestFit returns the rating of the designation that fits the keywords and titles best. It returns nil if that is
// among targets or has no keyword of the resume.
func (s *Scorer) rateBestFit(e *Evidence, sums []Sum, targets []Target) *Rating {
	best := s.findBestDesignation(e, sums, nil)
	if sums[best] == (Sum{}) || slices.ContainsFunc(targets, func(t Target) bool { return t.Set == s.sets[best] }) {
		return nil
	}
	return new(e.rateSet(s.sets[best], sums[best]))
}
