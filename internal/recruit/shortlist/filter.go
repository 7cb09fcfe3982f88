package shortlist

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/match/score"
	"skillcube/internal/recruit/search"
	"skillcube/internal/resume"
	"skillcube/internal/resume/lint"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/keyword"
)

// A Filter removes resumes from a shortlist. A zero field is disabled.
type Filter struct {
	// Search is a query in the syntax of [search.Parse].
	Search string `json:"search,omitempty"`
	Place  string `json:"place,omitempty"`
	// MinYears and MaxYears bound the whole years in jobs that are relevant to the target's function.
	MinYears float64 `json:"minYears,omitempty"`
	MaxYears float64 `json:"maxYears,omitempty"`
	// Degree is the minimum level of education.
	Degree  string `json:"degree,omitempty"`
	Licence string `json:"licence,omitempty"`
	// OnlyMet removes the resumes that miss one of the criteria's Requirements, or a required item of the advert.
	OnlyMet bool `json:"onlyMet,omitempty"`
	// AllowUnstated keeps a resume that does not state the fact that a filter asks for.
	AllowUnstated bool `json:"allowUnstated,omitempty"`
}

// A FilterCount is the effect of one filter. The search is counted over all resumes, OnlyMet over those that pass
// everything else, and each other filter over those that match the search.
type FilterCount struct {
	Filter    string `json:"filter"` // "search", "place", "years", "degree", "licence" or "requirements"
	Asked     string `json:"asked"`
	Met       int    `json:"met"`
	NotMet    int    `json:"notMet"`
	NotStated int    `json:"notStated"`
}

// A condition is a compiled filter. A resume that matches stated but not met fails it.
type condition struct {
	filter, asked string
	met, stated   *search.Query
}

// maxFilterYears is the longest experience that score.Background distinguishes.
const maxFilterYears = 20

func (f Filter) compileConditions(ix *index.Index, targets []score.Target) (conditions []condition, err error) {
	if place := strings.TrimSpace(f.Place); place != "" {
		met := search.NewPhraseQuery(placeField, place)
		conditions = append(conditions, condition{"place", "in " + place, met, search.NewAttributeQuery(hasPlaceTerm)})
	}
	if f.MinYears != 0 || f.MaxYears != 0 {
		years, err := f.compileYears(ix, targets)
		if err != nil {
			return nil, err
		}
		conditions = append(conditions, years)
	}
	if f.Degree != "" {
		if err := (lint.Requirements{MinEducation: f.Degree}).Validate(); err != nil {
			return nil, err
		}
		level := cmp.Or(resume.ParseLevel(f.Degree), resume.DetectLevel(f.Degree))
		conditions = append(conditions, condition{"degree", "at least " + level.Qualification(), newDegreeQuery(level), newDegreeQuery(0)})
	}
	if licence := strings.TrimSpace(f.Licence); licence != "" {
		met := search.NewPhraseQuery(licenceField, licence)
		if k := search.FindKeyword(licence, ix.Matcher); k != keyword.None {
			met = search.Or(met, search.NewPhraseQuery(licenceField, ix.Keywords[k].Name))
		}
		conditions = append(conditions, condition{"licence", "holds " + licence, met, search.NewAttributeQuery(hasLicenceTerm)})
	}
	return conditions, nil
}

func newDegreeQuery(minLevel resume.Level) *search.Query {
	return search.NewRangeQuery(degreeTerm, int(minLevel), int(resume.Doctorate))
}

func (f Filter) compileYears(ix *index.Index, targets []score.Target) (condition, error) {
	const monthsPerYear = 12
	isInRange := func(years float64) bool { return years >= 0 && years <= maxFilterYears }
	switch {
	case !isInRange(f.MinYears) || !isInRange(f.MaxYears):
		return condition{}, fmt.Errorf("relevant years are counted up to %d: give a number from 0 to %[1]d", maxFilterYears)
	case f.MaxYears > 0 && f.MinYears > f.MaxYears:
		return condition{}, errors.New("the least relevant years are above the most: swap them")
	}
	function, field := int32(index.None), "their own line of work"
	if i := slices.IndexFunc(targets, hasFunction); i >= 0 {
		function = targets[i].Set.Function
		field = ix.Functions[function].Name
	}
	low, high, asked := int(math.Ceil(f.MinYears*monthsPerYear)), search.MaxPosition, fmt.Sprintf("at least %g", f.MinYears)
	if f.MaxYears > 0 {
		// "At most 5 years" includes 5 years and 11 months, which is displayed as 5 years.
		high, asked = (int(f.MaxYears)+1)*monthsPerYear-1, fmt.Sprintf("%g to %g", f.MinYears, f.MaxYears)
	}
	months, stated := search.NewNumberTerm(monthsField, function), search.NewAttributeQuery(search.NewNumberTerm(monthsField, index.None))
	met := search.NewRangeQuery(months, low, high)
	if low == 0 { // zero months are not stored
		met = search.Or(met, search.And(stated, search.Not(search.NewAttributeQuery(months))))
	}
	return condition{"years", asked + " years in " + field, met, stated}, nil
}

func hasFunction(t score.Target) bool {
	return t.Set != nil && t.Kind != index.Skill && t.Set.Function != index.None
}

// buildPrefilter returns a query that every resume matches unless it is certain to miss a required keyword. It spares
// OnlyMet from parsing most resumes.
func buildPrefilter(ix *index.Index, targets []score.Target) *search.Query {
	var required []*search.Query
	for _, t := range targets {
		for i := range t.Requirements {
			if r := &t.Requirements[i]; r.Level == advert.RequiredLevel && needsKeyword(r) && !r.IsSoft(ix) {
				var alternatives []*search.Query
				for _, k := range r.Keywords {
					alternatives = append(alternatives, search.NewKeywordQuery(k), search.NewAttributeQuery(search.NewNumberTerm(impliedField, k)))
				}
				required = append(required, search.Or(alternatives...))
			}
		}
	}
	return search.And(required...)
}

func needsKeyword(r *advert.Requirement) bool {
	return (r.Kind == advert.Skill || r.Kind == advert.Licence) && len(r.Phrases) == 0
}

// judgeRequirements combines the verdicts of the recruiter's own requirements with the advert's required items.
func judgeRequirements(analysis *score.Analysis, results []lint.RequirementResult, assessments []score.Assessment) lint.Verdict {
	var verdicts []lint.Verdict
	for _, result := range results {
		verdicts = append(verdicts, result.Verdict)
	}
	for _, a := range assessments {
		switch {
		case a.Level != advert.RequiredLevel || a.Soft || a.Status == score.StatusMet:
		case a.Kind == advert.Education && analysis.Degree == 0, a.Kind == advert.Experience && len(analysis.Document.PaidPeriods()) == 0:
			verdicts = append(verdicts, lint.NotStated)
		default:
			return lint.NotMet
		}
	}
	for _, verdict := range []lint.Verdict{lint.NotMet, lint.NotStated} {
		if slices.Contains(verdicts, verdict) {
			return verdict
		}
	}
	return lint.Met
}
