package shortlist

import (
	"errors"
	"slices"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/search"
	"skillcube/internal/resume/lint"
	"skillcube/internal/taxonomy/index"
)

// A Plan is validated Criteria, compiled for one match index. It is safe for concurrent use.
type Plan struct {
	Criteria
	Scorer  *score.Scorer
	Targets []score.Target

	query, prefilter *search.Query // either may be nil
	conditions       []condition
}

// Compile validates the criteria, and resolves its targets and filters.
func (c Criteria) Compile(scorer *score.Scorer) (p *Plan, err error) {
	p = &Plan{Criteria: c, Scorer: scorer}
	if p.Targets, err = score.ResolveTargets(scorer.Index, c.Query); err != nil {
		return nil, err
	}
	switch {
	case !(c.Cutoff >= 0 && c.Cutoff <= 100):
		return nil, errors.New("the cut is a Match Index: give a number from 0 to 100")
	case c.Cutoff > 0 && findCutoffTarget(p.Targets) < 0:
		return nil, errors.New("the cut applies to the designation or the advert, but neither is picked: pick one, or drop the cut")
	case c.Filter.OnlyMet && c.Query.Advert == "" && c.Requirements == (lint.Requirements{}):
		return nil, errors.New("there are no requirements to meet: give an advert, or a least education, experience, age or salary")
	case c.Filter.OnlyMet:
		p.prefilter = buildPrefilter(scorer.Index, p.Targets)
	}
	if p.query, err = search.Parse(c.Filter.Search, scorer.Index.Matcher); err != nil {
		return nil, err
	}
	if p.conditions, err = c.Filter.compileConditions(scorer.Index, p.Targets); err != nil {
		return nil, err
	}
	return p, c.Requirements.Validate()
}

// findCutoffTarget returns the index of the target that the cutoff applies to: the designation, else the advert, else -1.
func findCutoffTarget(targets []score.Target) int {
	for _, kind := range []index.Kind{index.Designation, index.Advert} {
		if i := slices.IndexFunc(targets, func(t score.Target) bool { return t.Kind == kind }); i >= 0 {
			return i
		}
	}
	return -1
}

// HasFilters reports whether the plan needs [Plan.Select].
func (p *Plan) HasFilters() bool {
	return p.query != nil || p.prefilter != nil || len(p.conditions) > 0
}

// A Selection is the result of the filters on one corpus.
type Selection struct {
	// matching passes the search, and passing also the conditions. mayMeet is the prefilter's result.
	matching, passing, mayMeet search.Set
	counts                     []FilterCount
}

// Select applies the filters to the documents of corpus that are in present.
func (p *Plan) Select(corpus search.Corpus, present search.Set) *Selection {
	s := &Selection{matching: present, mayMeet: present}
	if p.query != nil {
		s.matching = p.query.Evaluate(corpus).Intersect(present)
		s.counts = []FilterCount{{Filter: "search", Asked: p.Filter.Search, Met: s.matching.Len(), NotMet: present.Len() - s.matching.Len()}}
	}
	s.passing = slices.Clone(s.matching)
	for _, c := range p.conditions {
		met := c.met.Evaluate(corpus).Intersect(s.matching)
		notMet := c.stated.Evaluate(corpus).Intersect(s.matching).Subtract(met)
		s.counts = append(s.counts, FilterCount{c.filter, c.asked, met.Len(), notMet.Len(), s.matching.Len() - met.Len() - notMet.Len()})
		if s.passing.Subtract(notMet); !p.Filter.AllowUnstated {
			s.passing.Intersect(met)
		}
	}
	if p.prefilter != nil {
		s.mayMeet = p.prefilter.Evaluate(corpus)
	}
	return s
}

// Admits reports whether one resume passes the cutoff and the filters.
func (p *Plan) Admits(r Resume, view ViewOptions) bool {
	analysis, ranking := p.Scorer.Analyze(r.Source.Parse()), NewRanking(p.Targets, p.Cutoff, 0)
	document, _ := BuildDocument(p.Scorer, analysis)
	selection := p.Select(search.Documents{&document}, search.NewFullSet(1))
	ranking.AddIfSelected(r.Number, ComputeMatchIndexes(p.Scorer, &analysis.Evidence, p.Targets), selection, 0)
	return ranking.Kept == 1 && (!p.Filter.OnlyMet || p.accepts(p.judgeResume(analysis, view)))
}

func (p *Plan) accepts(verdict lint.Verdict) bool {
	return verdict == lint.Met || verdict == lint.NotStated && p.Filter.AllowUnstated
}

func (p *Plan) judgeResume(analysis *score.Analysis, view ViewOptions) lint.Verdict {
	var assessments []score.Assessment
	for _, t := range p.Targets {
		// The Match Index and the relevance affect only the fit's verdict, which is not used.
		assessments = append(assessments, p.Scorer.AssessFit(analysis, t.Requirements, 0, 0).Requirements...)
	}
	return judgeRequirements(analysis, p.evaluateRequirements(analysis, view), assessments)
}

func (p *Plan) evaluateRequirements(analysis *score.Analysis, view ViewOptions) []lint.RequirementResult {
	if p.Requirements == (lint.Requirements{}) {
		return []lint.RequirementResult{}
	}
	return p.Requirements.Evaluate(lint.ExtractFacts(analysis.Document, view.Today), view.Today)
}
