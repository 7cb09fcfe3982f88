package career

import (
	"fmt"
	"slices"
	"strings"

	"skillcube/internal/market/wages"
	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
)

// A Step is a possible next designation. Of the Total people who changed designation, People later held this one.
type Step struct {
	Role
	Basis  Basis  `json:"basis"`
	People int    `json:"people,omitempty"`
	Total  int    `json:"of,omitempty"`
	Reason string `json:"reason"`
	// Gap is set by [Model.BuildResumePaths].
	Gap *Gap `json:"gap,omitempty"`

	set *index.Set
}

// A Gap is a resume's Match Index for a step, and its highest-weighted missing keywords.
type Gap struct {
	Index   float64  `json:"index"`
	Missing []string `json:"lacks"`
}

// SuggestSteps returns up to five designations that follow from, most probable first.
func (m Model) SuggestSteps(ix *index.Index, from *index.Set) []Step {
	const maxSteps = 5
	steps := []Step{}
	add := func(set *index.Set, step Step) {
		if set == nil || set == from || len(steps) == maxSteps || slices.ContainsFunc(steps, func(s Step) bool { return s.set == set }) {
			return
		}
		// Function-level transitions come mostly from junior roles and are widely scattered, so they are filtered.
		if step.Basis == OfDesignation || isPlausibleStep(ix, from, set) {
			step.Role, step.set = newRole(ix, set), set
			steps = append(steps, step)
		}
	}
	for _, source := range []struct {
		basis    Basis
		id, name string
	}{{OfDesignation, from.ID, from.Name}, {OfFunction, functionID(ix, from), "a job in " + functionName(ix, from)}} {
		movers := m.groups[transitionsKey(source.id)]
		for _, to := range movers.Subgroups {
			reason := fmt.Sprintf("Later held by %d of the %d people who moved on from %s", to.People, movers.People, source.name)
			add(findSet(ix, to.ID), Step{Basis: source.basis, People: to.People, Total: movers.People, Reason: reason})
		}
	}
	for _, set := range findRelated(ix, from) {
		add(set, Step{Basis: OfRelated, Reason: "A related occupation in O*NET; too little data to count"})
	}
	return steps
}

// isPlausibleStep reports whether from and to have enough keyword similarity and a pay ratio within bounds.
func isPlausibleStep(ix *index.Index, from, to *index.Set) bool {
	const minSimilarity, minPayRatio, maxPayRatio = 0.1, 0.7, 2.5
	fromPay, _ := wages.Lookup(ix, from)
	toPay, _ := wages.Lookup(ix, to)
	fromMedian, toMedian := float64(fromPay.Median), float64(toPay.Median)
	return cosineSimilarity(from, to) >= minSimilarity && toMedian >= minPayRatio*fromMedian && toMedian <= maxPayRatio*fromMedian
}

// computeGaps scores r against each step. A non-empty jobTitle becomes the first step.
func (p *Paths) computeGaps(scorer *score.Scorer, r *score.Analysis, jobTitle string) error {
	const maxMissing = 12
	if strings.TrimSpace(jobTitle) != "" {
		set, err := scorer.Index.FindDesignation(jobTitle)
		if err != nil {
			return err
		}
		chosen := Step{Role: newRole(scorer.Index, set), Basis: Chosen, Reason: "Your own choice", set: set}
		if position := slices.IndexFunc(p.Steps, func(s Step) bool { return s.set == set }); position >= 0 {
			chosen = p.Steps[position]
			p.Steps = slices.Delete(p.Steps, position, position+1)
		}
		p.Steps = slices.Insert(p.Steps, 0, chosen)
	}
	for i, step := range p.Steps {
		part := scorer.ExplainTarget(r, score.Target{Kind: index.Designation, Set: step.set})
		p.Steps[i].Gap = &Gap{part.Index, []string{}}
		for _, missing := range part.Missing[:min(maxMissing, len(part.Missing))] {
			p.Steps[i].Gap.Missing = append(p.Steps[i].Gap.Missing, missing.Keyword)
		}
	}
	return nil
}
