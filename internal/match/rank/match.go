package rank

import (
	"cmp"
	"slices"

	"skillcube/internal/advert"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/resume/lint"
	"skillcube/internal/taxonomy/index"
)

// A Match compares one advert with one resume. Its keyword lists are in descending order of weight.
type Match struct {
	Title     string  `json:"title"`
	Composite float64 `json:"composite"`
	Employer  string  `json:"employer,omitempty"`
	Place     string  `json:"place,omitempty"`
	Pay       string  `json:"pay,omitempty"`
	score.Fit
	// Met lists the keywords that the resume has, itself or through a narrower one.
	Met []string `json:"met"`
	// Missing lists the required keywords that it lacks, followed by those from the description of duties.
	Missing []string `json:"missing"`
	// Required is the number of leading items of Missing that are required.
	Required   int      `json:"required"`
	NiceToHave []string `json:"niceToHave"` // preferred keywords that it lacks
	// Conditions repeats the required years of experience and degree.
	Conditions []Condition `json:"conditions"`
}

// A Condition is a requirement of an advert, with the resume's verdict.
type Condition struct {
	Asked   string       `json:"asked"`
	Verdict lint.Verdict `json:"verdict"`
}

// Options selects the entries that [MatchAdverts] returns.
type Options struct {
	Top    int
	Filter func(*Entry) bool // nil accepts every entry
}

// A Result is the Match of the entry at Index.
type Result struct {
	Index int
	Match
}

// MatchAdverts ranks entries for a resume, and explains the top ones. It returns the resume's parse error, if any.
func MatchAdverts(scorer *score.Scorer, doc *resume.Document, entries []Entry, options Options) ([]Result, error) {
	if err := doc.Err(); err != nil {
		return nil, err
	}
	analysis := scorer.Analyze(doc)
	ranker := NewRanker(scorer.Index, &analysis.Evidence)
	var results []Result
	for _, rank := range ranker.SelectTop(entries, options.Top, options.Filter) {
		results = append(results, Result{rank.Index, explainMatch(scorer, analysis, &entries[rank.Index])})
	}
	return results, nil
}

// explainMatch derives a Match from the same Part that scoring the resume against the advert gives.
func explainMatch(scorer *score.Scorer, analysis *score.Analysis, e *Entry) Match {
	m := Match{
		Title: e.Title, Employer: e.Employer, Place: e.Location, Pay: e.Pay,
		Met: []string{}, Missing: []string{}, NiceToHave: []string{}, Conditions: []Condition{},
	}
	set, requirements := e.buildSet(scorer.Index), e.listRequirements(scorer.Index)
	if len(set.Terms) == 0 {
		m.Fit = score.Fit{Verdict: score.Weak, Summary: "Weak: the advert names no known skill", Requirements: []score.Assessment{}}
		return m
	}
	sum := analysis.Sum(set)
	m.Composite = analysis.MatchIndex(set, sum)
	m.Fit = scorer.AssessFit(analysis, requirements, m.Composite, analysis.RateRelevance(set, sum))
	slices.SortStableFunc(set.Terms, func(a, b index.Term) int { return cmp.Compare(b.Weight, a.Weight) })
	var duties []string
	for _, term := range set.Terms {
		switch name, level := scorer.Index.Keywords[term.Keyword].Name, findLevel(requirements, term.Keyword); {
		case scorer.HasKeyword(analysis, term.Keyword):
			m.Met = append(m.Met, name)
		case m.IsSubstituted(requirements, term.Keyword):
		case level == advert.RequiredLevel:
			m.Missing = append(m.Missing, name)
		case level == advert.PreferredLevel:
			m.NiceToHave = append(m.NiceToHave, name)
		default:
			duties = append(duties, name)
		}
	}
	m.Required, m.Missing = len(m.Missing), append(m.Missing, duties...)
	m.Conditions = listConditions(m.Requirements, analysis.Document)
	return m
}

// findLevel returns the strictest level of the requirements that name keyword k, or "" if none does.
func findLevel(requirements []advert.Requirement, k int32) (level advert.Level) {
	for _, r := range requirements {
		if r.Kind != advert.Education && slices.Contains(r.Keywords, k) && level != advert.RequiredLevel {
			level = r.Level
		}
	}
	return level
}

func listConditions(assessments []score.Assessment, doc *resume.Document) []Condition {
	isStated := map[advert.Kind]bool{advert.Experience: len(doc.PaidPeriods()) > 0, advert.Education: len(doc.Education) > 0}
	conditions := []Condition{}
	for _, a := range assessments {
		stated, isCondition := isStated[a.Kind]
		switch {
		case !isCondition || a.Level != advert.RequiredLevel:
		case a.Status == score.StatusMet:
			conditions = append(conditions, Condition{a.Name, lint.Met})
		case stated:
			conditions = append(conditions, Condition{a.Name, lint.NotMet})
		default:
			conditions = append(conditions, Condition{a.Name, lint.NotStated})
		}
	}
	return conditions
}
