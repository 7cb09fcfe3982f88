package advice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
)

// FindLatestJob returns the index of the job that the advice applies to, or -1 if it applies to a project.
func FindLatestJob(doc *resume.Document) int {
	if jobs := score.ListTitledJobs(doc); len(jobs) > 0 {
		for i := range doc.Jobs {
			if &doc.Jobs[i] == jobs[0] && !jobs[0].Lines.Empty() {
				return i
			}
		}
	}
	return -1
}

// assignBasis sets o.basis to the strongest evidence that the author has o.keyword.
func (p *planner) assignBasis(o *option, resumeKeywords map[string]bool) {
	keywords := p.scorer.Index.Keywords
	switch original, source := p.findCredit(o.keyword); {
	case resumeKeywords[keywords[o.keyword].Name] && original.Listed:
		o.basis = Listed
	case resumeKeywords[keywords[o.keyword].Name]:
		o.basis = Mentioned
	case source != nil:
		o.basis, o.relatedKeyword = Related, keywords[source.Keyword].Name
	default:
		if o.basis, o.rule = Cooccurring, findRule(keywords[o.keyword].Name, resumeKeywords); o.rule == nil {
			o.basis = TargetOnly
		}
	}
}

// sortByEvidence returns the option indexes, with required skills first, then by strength of evidence and by descending gain.
func (p *planner) sortByEvidence() []int {
	order, gains := p.listOptions(), make([]float64, len(p.options))
	for o := range gains {
		gains[o] = p.computeFitness([]int{o})
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(p.rankOption(a)-p.rankOption(b), cmp.Compare(gains[b], gains[a]))
	})
	return order
}

func (p *planner) rankOption(o int) int {
	if p.isRequired[p.options[o].keyword] {
		return p.options[o].evidenceRank() - len(bases)
	}
	return p.options[o].evidenceRank()
}

func (p *planner) buildSteps(chosen []int) []Step {
	steps, applied := []Step{}, []int{}
	for _, o := range p.sortByEvidence() {
		if slices.Contains(chosen, o) {
			applied = append(applied, o)
			steps = append(steps, p.buildStep(applied))
		}
	}
	return steps
}

// buildOtherSteps returns the highest-gain options that have evidence and are not in chosen.
func (p *planner) buildOtherSteps(chosen []int) []Step {
	others := []Step{}
	for o := range p.options {
		if p.options[o].basis != TargetOnly && !slices.Contains(chosen, o) && p.computeScore([]int{o}) > p.computeScore(nil) {
			others = append(others, p.buildStep([]int{o}))
		}
	}
	slices.SortStableFunc(others, func(a, b Step) int { return cmp.Compare(b.Gain, a.Gain) })
	others = others[:min(maxSuggestions, len(others))]
	slices.SortStableFunc(others, func(a, b Step) int { return slices.Index(bases, a.Basis) - slices.Index(bases, b.Basis) })
	return others
}

// buildStep returns the Step for the last option in applied.
func (p *planner) buildStep(applied []int) Step {
	last := applied[len(applied)-1:]
	o := &p.options[last[0]]
	s := Step{
		Keyword: p.scorer.Index.Keywords[o.keyword].Name, Basis: o.basis, Rule: o.rule,
		Required: p.isRequired[o.keyword], Bullet: p.findBullet(o),
		Gain: roundToTenth(p.computeScore(last) - p.computeScore(nil)), Score: p.computeScore(applied),
	}
	switch o.basis {
	case Listed:
		s.Reason = "You list it, but no sentence shows it in use."
	case Mentioned:
		s.Reason = "You mention it, but not in your latest work."
	case Related:
		s.Reason = fmt.Sprintf("It is close to %s, which you have.", o.relatedKeyword)
	case Cooccurring:
		c := o.rule
		s.Reason = fmt.Sprintf("Of %d resumes with %s and %s, %d%% have %s.", c.Resumes, c.Antecedent[0], c.Antecedent[1], (200*c.Hits+c.Resumes)/(2*c.Resumes), s.Keyword)
	case TargetOnly:
		s.Reason = "Nothing in your resume suggests it."
	}
	if s.Required {
		s.Reason = "The advert requires it. " + s.Reason
	}
	return s
}

func (p *planner) formatQuestion() string {
	where := "in a project"
	if p.job >= 0 {
		where = "as " + p.analysis.Document.Jobs[p.job].Title
	}
	return fmt.Sprintf("Have you done this %s? Only if so, add a sentence there that says how.", where)
}

func (a *Advice) formatSummary() string {
	changes := fmt.Sprintf("%d changes would take the %s from %.1f to %.1f", len(a.Steps), a.Measure, a.From, a.To)
	if len(a.Steps) == 1 {
		changes = "One change" + strings.TrimPrefix(changes, "1 changes")
	}
	switch {
	case a.Reached && len(a.Steps) == 0:
		return fmt.Sprintf("At %.1f, the %s beats %g already.", a.From, a.Measure, *a.Goal)
	case len(a.Steps) == 0:
		return fmt.Sprintf("No keyword would raise the %s from %.1f.", a.Measure, a.From)
	case a.Goal == nil:
		return changes + "."
	case a.Reached:
		return fmt.Sprintf("%s, which beats %g.", changes, *a.Goal)
	}
	return fmt.Sprintf("Keywords alone reach %.1f at most, so cannot beat %g. %s.", a.Ceiling, *a.Goal, changes)
}
