package score

import (
	"fmt"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

// The maximum points of each term of a Match Index. Keywords have the rest of 100.
const (
	// TitlePoints applies to a function, which has no years or qualification term.
	TitlePoints = 25
	// For a job, title, years and qualification each have about a quarter of the keywords' points. That gives years and
	// qualification about half of the spread of keywords and titles together, which is how hiring experts weigh them.
	jobTitlePoints      = 14
	yearsPoints         = 15
	qualificationPoints = 15
	// sameTitleShare is the percentage of the title points that requires the exact designation, not only its function.
	sameTitleShare = 40
)

// points holds the terms of a Match Index.
type points struct{ keywords, titles, years, qualification float64 }

func (p points) total() float64 { return round(p.keywords+p.titles+p.years+p.qualification, 10) }

// findMaxPoints returns the upper bound of each term for set.
func findMaxPoints(set *index.Set) points {
	switch {
	case HasBackgroundTerms(set):
		return points{100 - jobTitlePoints - yearsPoints - qualificationPoints, jobTitlePoints, yearsPoints, qualificationPoints}
	case set.Kind != index.Skill && (set.Function != index.None || set.Designation != index.None):
		return points{keywords: 100 - TitlePoints, titles: TitlePoints}
	}
	return points{keywords: 100}
}

// A Formula computes the Match Index of one set.
type Formula struct {
	set            *index.Set
	maxPoints      points
	titleShare     int // the percentage of the title points that the designation has
	expectedDegree uint8
	expectedMonths int
}

// NewFormula returns the Formula of set.
func NewFormula(set *index.Set) Formula {
	degree, months := findExpectation(set)
	f := Formula{set, findMaxPoints(set), sameTitleShare, uint8(degree), months}
	if set.Designation == index.None {
		f.titleShare = 0
	} else if set.Function == index.None {
		f.titleShare = 100
	}
	return f
}

// computePoints divides last, so that no architecture fuses a multiplication with the additions of points.total.
func (f *Formula) computePoints(sum Sum, b Background) points {
	raw := sum.InUse + sum.capListed(f.set)
	titlePercent := f.titleShare*int(b.DesignationFit) + (100-f.titleShare)*int(b.FunctionFit)
	p := points{
		keywords: f.maxPoints.keywords * float64(raw) / float64(raw+f.set.Midpoint*100),
		titles:   f.maxPoints.titles * float64(titlePercent) / (100 * 100),
	}
	if f.maxPoints.years > 0 {
		p.years = f.maxPoints.years * float64(min(int(b.Months), f.expectedMonths)) / float64(f.expectedMonths)
		p.qualification = f.maxPoints.qualification * float64(b.rateQualification(f.expectedDegree)) / 100
	}
	return p
}

// Apply returns the Match Index, from 0 to 100 and rounded to one decimal.
func (f *Formula) Apply(sum Sum, b Background) float64 { return f.computePoints(sum, b).total() }

// RateRelevance returns how much of set's line of work the resume shows, from 0 to 100: its Match Index without the
// qualification term, which anyone with a degree earns.
func (e *Evidence) RateRelevance(set *index.Set, sum Sum) float64 {
	formula := NewFormula(set)
	p := formula.computePoints(sum, e.Background(set))
	return round((p.keywords+p.titles+p.years)*100/(100-formula.maxPoints.qualification), 10)
}

// MatchIndex returns the resume's Match Index for set, given the set's Sum.
func (e *Evidence) MatchIndex(set *index.Set, sum Sum) float64 {
	formula := NewFormula(set)
	return formula.Apply(sum, e.Background(set))
}

// describe explains the years and qualification terms of b.
func (f *Formula) describe(b Background) string {
	months := "No dated job is in this line of work"
	if b.Months > 0 {
		months = "Relevant experience: " + formatMonths(int(b.Months))
	}
	return fmt.Sprintf("%s; %s earn full points. Education: %s; the job asks for %s.", months, formatMonths(f.expectedMonths),
		resume.Level(b.Degree).Qualification(), resume.Level(f.expectedDegree).Qualification())
}
