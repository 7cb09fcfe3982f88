package career

import (
	"fmt"
	"slices"

	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

// minReliableSize is the smallest cohort whose proportions are statistically meaningful.
const minReliableSize = 20

// buildHorizon returns the outcomes after the given years. It falls back from the designation to its function, and
// then to related occupations.
func (m Model) buildHorizon(ix *index.Index, p Person, years int) Horizon {
	var cohorts []Cohort // most specific first
	add := func(basis Basis, id, description string, education resume.Level) {
		g := m.groups[cohortKey(years, id, education)]
		if g.People == 0 {
			return
		}
		if education != resume.NoLevel {
			description += ", with " + education.Qualification() + ","
		}
		summary := fmt.Sprintf("Where %d people who started %s were after %d years.", g.People, description, years)
		cohorts = append(cohorts, Cohort{summary, basis, g.People, buildFlows(ix, g)})
	}
	inFunction := "in " + functionName(ix, p.First)
	if isManagerial(p.First) {
		inFunction = "as managers " + inFunction
	}
	add(OfDesignation, p.First.ID, "as "+p.First.Name, p.Education)
	add(OfDesignation, p.First.ID, "as "+p.First.Name, resume.NoLevel)
	add(OfFunction, peerGroupID(ix, p.First), inFunction, p.Education)
	add(OfFunction, peerGroupID(ix, p.First), inFunction, resume.NoLevel)
	for _, set := range findRelated(ix, p.First) {
		if cohorts == nil && isManagerial(set) == isManagerial(p.First) {
			add(OfRelated, set.ID, "as "+set.Name+", a related occupation in O*NET,", resume.NoLevel)
		}
	}
	if cohorts == nil {
		summary := fmt.Sprintf("Too little data on where people who started %s, or in related work, were after %d years.", inFunction, years)
		return Horizon{Years: years, Cohort: Cohort{Summary: summary, Flows: []Flow{}}}
	}
	h := Horizon{Years: years, Cohort: cohorts[0]}
	if h.Basis != OfDesignation && p.First.Kind == index.Designation {
		h.Summary += fmt.Sprintf(" %s itself has too little data.", p.First.Name)
	}
	wider := cohorts[len(cohorts)-1]
	if position := slices.IndexFunc(cohorts, Cohort.isInformative); position >= 0 {
		wider = cohorts[position]
	}
	if wider.People >= h.People+MinGroupSize {
		h.Wider = &wider
	} else if h.People < minReliableSize {
		h.Summary += " So few are examples, not odds."
	}
	return h
}

// isInformative reports whether c is large enough to report every outcome separately.
func (c Cohort) isInformative() bool {
	isMerged := func(f Flow) bool { return f.Outcome == StayedInFunction || f.Outcome == NotAdvanced }
	return c.People >= minReliableSize && !slices.ContainsFunc(c.Flows, isMerged)
}

var emptyFlows = []Flow{
	{Outcome: Advanced, Label: "Climbed"},
	{Outcome: Lateral, Label: "Stayed level"},
	{Outcome: StayedInFunction, Label: "Stayed in the function"},
	{Outcome: NotAdvanced, Label: "Did not climb in the function"},
	{Outcome: LeftFunction, Label: "Left the function"},
}

func buildFlows(ix *index.Index, cohort group) []Flow {
	flows := []Flow{}
	for _, flow := range emptyFlows {
		if i := slices.IndexFunc(cohort.Subgroups, func(g group) bool { return g.ID == string(flow.Outcome) }); i >= 0 {
			flow.People, flow.To = cohort.Subgroups[i].People, buildDestinations(ix, cohort.Subgroups[i])
			flows = append(flows, flow)
		}
	}
	return flows
}

// buildDestinations breaks outcome down by designation, or by function where a designation's group is too small.
func buildDestinations(ix *index.Index, outcome group) (all []Destination) {
	remaining, mayHaveLeft := outcome.People, outcome.ID == string(LeftFunction) || outcome.ID == string(NotAdvanced)
	for _, function := range outcome.Subgroups {
		set := findSet(ix, function.ID)
		// For people who stayed in the function, a function-level entry adds no information.
		if set == nil || !mayHaveLeft && function.Subgroups == nil {
			continue
		}
		rest, name := function.People, "Jobs in "+set.Name
		for _, g := range function.Subgroups {
			if designation := findSet(ix, g.ID); designation != nil {
				all, rest, name = append(all, Destination{newRole(ix, designation), g.People}), rest-g.People, "Other jobs in "+set.Name
			}
		}
		if remaining -= function.People; rest > 0 {
			all = append(all, Destination{Role{Name: name}, rest})
		}
	}
	if all != nil && remaining > 0 {
		all = append(all, Destination{Role{Name: "Other functions"}, remaining})
	}
	return all
}
