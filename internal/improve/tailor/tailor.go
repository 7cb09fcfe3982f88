// Package tailor adapts a resume to an advert. It reorders bullets and skills by the advert's requirements, and drafts
// a summary from facts that the resume states.
package tailor

import (
	"cmp"
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/improve/paraphrase"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
)

// A Step is one change to a resume. Steps do not overlap, so each can be accepted or rejected by itself.
type Step struct {
	paraphrase.Change
	// Title identifies the step among those of one resume, and stays the same when other text is edited.
	Title string `json:"title"`
	// Preview holds the lines to show: the new order, or the new summary text.
	Preview []string `json:"preview"`
	// Evidence quotes the resume's line for each skill that a summary claims.
	Evidence []string `json:"evidence"`
}

// The weight of a requirement in an item's relevance. A soft skill counts for least, as it does in the verdict.
const (
	softWeight      = 1
	preferredWeight = 3
	requiredWeight  = 6
)

type planner struct {
	*score.Analysis
	scorer *score.Scorer
	target score.Target
}

// Plan returns the steps for source and target, which must be an advert, sorted by Start. today dates a current job.
func Plan(scorer *score.Scorer, source resume.Source, target score.Target, today resume.Month) []Step {
	p := planner{scorer.Analyze(source.Parse()), scorer, target}
	steps := slices.Concat(p.draftSummary(today), p.orderBullets(), p.orderSkills())
	slices.SortFunc(steps, func(a, b Step) int { return cmp.Compare(a.Start, b.Start) })
	source.JSONResume = "" // the result is text, so the fields must be read from the text
	original, kept := source.Parse(), []Step{}
	for _, step := range steps[:min(len(steps), maxSteps)] {
		trial := source
		if trial.Text = paraphrase.Apply(source.Text, []paraphrase.Change{step.Change}); resume.HaveSameFields(original, trial.Parse()) {
			kept = append(kept, step)
		}
	}
	return kept
}

// maxSteps keeps the time linear, since each step is verified by parsing the resume again.
const maxSteps = 30

// ListChanges returns the change of each step.
func ListChanges(steps []Step) (changes []paraphrase.Change) {
	for _, step := range steps {
		changes = append(changes, step.Change)
	}
	return changes
}

func (p *planner) newStep(title, reason string, start, end int, after string) Step {
	before := p.Document.Text[start:end]
	change := paraphrase.Change{Start: start, End: end, Before: before, After: after, Reason: reason, Alternatives: []string{}}
	return Step{Change: change, Title: title, Preview: []string{}, Evidence: []string{}}
}

func (p *planner) getWeight(r *advert.Requirement) int {
	switch {
	case r.IsSoft(p.scorer.Index):
		return softWeight
	case r.Level == advert.PreferredLevel:
		return preferredWeight
	}
	return requiredWeight
}

// findAlternative returns the index in r.Keywords of keyword or, for a skill, of a keyword that it implies, or -1.
func (p *planner) findAlternative(keyword int32, r *advert.Requirement) int {
	return slices.IndexFunc(r.Keywords, func(k int32) bool {
		return k == keyword || r.Kind == advert.Skill && slices.Contains(p.scorer.Index.Keywords[keyword].Broader, k)
	})
}

func (p *planner) satisfies(keyword int32, r *advert.Requirement) bool {
	return p.findAlternative(keyword, r) >= 0
}

// rate returns the total weight of the requirements that the tokens in r mention, and their names.
func (p *planner) rate(r resume.Range) (relevance int, names []string) {
	first, _ := slices.BinarySearchFunc(p.Mentions, r.From, func(m score.Mention, from int) int { return int(m.From) - from })
	mentions := p.Mentions[first:]
	if end := slices.IndexFunc(mentions, func(m score.Mention) bool { return int(m.From) >= r.To }); end >= 0 {
		mentions = mentions[:end]
	}
	for i := range p.target.Requirements {
		requirement := &p.target.Requirements[i]
		if k := slices.IndexFunc(mentions, func(m score.Mention) bool { return p.satisfies(m.Keyword, requirement) }); k >= 0 {
			relevance += p.getWeight(requirement)
			required := requirement.Keywords[p.findAlternative(mentions[k].Keyword, requirement)]
			if name := p.scorer.Index.Keywords[required].Name; !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return relevance, names
}

// joinNames returns "a", "a and b" or "a, b and c".
func joinNames(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
