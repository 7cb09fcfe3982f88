package score

import (
	"cmp"
	"slices"
	"strings"

	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

// A Report holds a resume's scores and their explanation.
type Report struct {
	Composite float64 `json:"composite"`
	Parts     []Part  `json:"parts"`
	// Profile is the Function Profile Graph: every function, in descending order of Match Index.
	Profile []Rating `json:"profile"`
	// BestFit is the designation that fits the keywords best, if the target is the default and is another designation.
	BestFit *Rating `json:"bestFit,omitempty"`
}

// A Rating is the Match Index of one set.
type Rating struct {
	ID    string  `json:"id"`
	Name  string  `json:"name"`
	Index float64 `json:"index"`
	// Percentile is the rank among Peers real resumes of the set's function, or nil if there are too few.
	Percentile *int  `json:"percentile"`
	Peers      int32 `json:"peers"`
}

// A Part is the itemized rating of one target. Found and Missing partition the set, except for the unused
// alternatives of requirements that are met.
type Part struct {
	Kind index.Kind `json:"kind"`
	Rating
	Weight   float64 `json:"weight"`
	Raw      float64 `json:"raw"`
	Midpoint int32   `json:"midpoint"`
	// KeywordPoints, TitlePoints, YearsPoints and QualificationPoints sum to Index. Each Max field is an upper bound.
	KeywordPoints          float64 `json:"keywordPoints"`
	TitlePoints            float64 `json:"titlePoints"`
	MaxTitlePoints         float64 `json:"titleRoom"`
	YearsPoints            float64 `json:"yearsPoints"`
	MaxYearsPoints         float64 `json:"yearsRoom"`
	QualificationPoints    float64 `json:"qualificationPoints"`
	MaxQualificationPoints float64 `json:"qualificationRoom"`
	// Background explains the years and qualification terms in a sentence, if the set has them.
	Background string `json:"background,omitempty"`
	Fit
	Found   []Found   `json:"found"`   // in descending order of points
	Missing []Missing `json:"missing"` // in descending order of weight
}

// Found is a keyword of a set that earned credit.
type Found struct {
	Keyword string  `json:"keyword"`
	Weight  uint8   `json:"weight"`
	Credit  float64 `json:"credit"`
	Points  float64 `json:"points"` // contribution to the Match Index
	Manner  Manner  `json:"manner"`
	// Via is the keyword that earned the credit, if that is a narrower one or, where Manner is Related, a relative.
	Via string `json:"via,omitempty"`
	// Evidence is the sentence or line that contributed most to the credit.
	Evidence string `json:"evidence"`
}

// Missing is a keyword of a set that earned no credit.
type Missing struct {
	Keyword string `json:"keyword"`
	Weight  uint8  `json:"weight"`
}

// BuildReport scores a resume against targets.
func (s *Scorer) BuildReport(r *Analysis, targets []Target) Report {
	sums := s.SumAll(&r.Evidence)
	report := Report{Profile: s.BuildProfile(&r.Evidence, sums)}
	indexes := make([]float64, len(targets))
	filled := s.FillTargets(&r.Evidence, sums, targets)
	if hasDefaultTarget(targets) {
		report.BestFit = s.rateBestFit(&r.Evidence, sums, filled)
	}
	for i, t := range filled {
		report.Parts = append(report.Parts, s.ExplainTarget(r, t))
		indexes[i] = report.Parts[i].Index
	}
	report.Composite = ComputeComposite(targets, indexes)
	return report
}

// BuildProfile rates every function, in descending order. sums is the result of [Scorer.SumAll] for e.
func (s *Scorer) BuildProfile(e *Evidence, sums []Sum) []Rating {
	order := make([]int64, len(s.Index.Functions))
	for f := range order {
		order[f] = -int64(e.MatchIndex(s.sets[f], sums[f])*100)<<32 | int64(f)
	}
	slices.Sort(order)
	profile := make([]Rating, len(order))
	for i, key := range order {
		profile[i] = e.rateSet(s.sets[int32(key)], sums[int32(key)])
	}
	return profile
}

func (e *Evidence) rateSet(set *index.Set, sum Sum) Rating {
	matchIndex := e.MatchIndex(set, sum)
	return Rating{set.ID, set.Name, matchIndex, computePercentile(set.Peers, matchIndex), set.Peers.Count}
}

// ExplainTarget itemizes the Match Index of t, whose Set must not be nil.
func (s *Scorer) ExplainTarget(r *Analysis, t Target) Part {
	set, sum, formula := t.Set, r.Sum(t.Set), NewFormula(t.Set)
	earned, limits := formula.computePoints(sum, r.Background(set)), formula.maxPoints
	part := Part{
		Kind: set.Kind, Rating: r.rateSet(set, sum), Weight: round(t.Weight, 100), Raw: sum.Raw(set), Midpoint: set.Midpoint,
		TitlePoints: round(earned.titles, 10), MaxTitlePoints: limits.titles,
		YearsPoints: round(earned.years, 10), MaxYearsPoints: limits.years,
		QualificationPoints: round(earned.qualification, 10), MaxQualificationPoints: limits.qualification,
		Found: make([]Found, 0, min(len(set.Terms), len(r.Credits))), Missing: make([]Missing, 0, len(set.Terms)),
	}
	part.KeywordPoints = max(0, round(part.Index-part.TitlePoints-part.YearsPoints-part.QualificationPoints, 10))
	if HasBackgroundTerms(set) {
		part.Background = formula.describe(r.Background(set))
	}
	if set.Kind == index.Advert {
		part.Fit = s.AssessFit(r, t.Requirements, part.Index, r.RateRelevance(set, sum))
	}
	for _, term := range set.Terms {
		name := s.Index.Keywords[term.Keyword].Name
		at, found := r.findCredit(term.Keyword)
		if !found {
			if !part.IsSubstituted(t.Requirements, term.Keyword) {
				part.Missing = append(part.Missing, Missing{name, term.Weight})
			}
			continue
		}
		credit, mention := float64(r.Credits[at].Percent)/100, r.Sources[at]
		if r.Credits[at].Listed {
			credit *= float64(sum.capListed(set)) / float64(sum.Listed)
		}
		f := Found{
			Keyword: name, Weight: term.Weight, Credit: round(credit, 1000), Manner: mention.Manner,
			Points: round(earned.keywords*float64(term.Weight)*credit/part.Raw, 100), Evidence: r.QuoteMention(*mention),
		}
		if mention.Keyword != term.Keyword {
			f.Via = s.Index.Keywords[mention.Keyword].Name
		}
		if !s.Implies(mention.Keyword, term.Keyword) {
			f.Manner = Related
		}
		part.Found = append(part.Found, f)
	}
	slices.SortStableFunc(part.Found, func(a, b Found) int { return cmp.Compare(b.Points, a.Points) })
	return part
}

// QuoteMention returns the sentence of m, truncated if it is long.
func (r *Analysis) QuoteMention(m Mention) string {
	return r.quoteAround(m.Sentence, int(m.From), int(m.To))
}

// quoteAround returns sentence, truncated to contextTokens on each side of tokens[from:to].
func (r *Analysis) quoteAround(sentence resume.Range, from, to int) string {
	const contextTokens = 16
	tokens := r.Document.Tokens
	sentence.From, sentence.To = max(sentence.From, from-contextTokens), max(to, min(sentence.To, to+contextTokens))
	for !tokens[sentence.From].IsWord() && sentence.From < from {
		sentence.From++
	}
	if text := r.Document.Span(sentence); !strings.ContainsAny(text, "\n\t") {
		return text
	}
	return r.Document.Phrase(sentence)
}
