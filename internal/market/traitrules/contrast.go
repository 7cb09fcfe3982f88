package traitrules

import (
	"fmt"
	"slices"

	"skillcube/internal/algo/eclat"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/taxonomy/index"
)

// shortlisted is the consequent of the rules that [MineContrast] returns.
const shortlisted Trait = "outcome:shortlisted"

// A Contrast lists the traits that distinguish shortlisted resumes from the others.
type Contrast struct {
	Summary  string    `json:"summary"`
	Findings []Finding `json:"findings"`
}

// A Finding is a rule with its display text.
type Finding struct {
	Rule
	Subject string `json:"subject"`
	Reason  string `json:"reason"`
}

// A Member is one resume's fingerprint and traits.
type Member struct {
	Fingerprint shortlist.Fingerprint
	Traits      []Trait
}

func splitByShortlist(members []Member, list shortlist.Saved) (chosen, others [][]Trait) {
	listed := map[shortlist.Fingerprint]bool{}
	for _, m := range list.Members {
		listed[m.Fingerprint] = true
	}
	for _, m := range members {
		if listed[m.Fingerprint] {
			chosen = append(chosen, m.Traits)
		} else {
			others = append(others, m.Traits)
		}
	}
	return chosen, others
}

// MineContrast mines the traits that distinguish the members of list on half of the resumes, and keeps those that hold
// on the other half.
func MineContrast(ix *index.Index, members []Member, list shortlist.Saved) Contrast {
	const minResumes, minHits, lift, maxFindings = 10, 3, 1.5, 12
	chosen, others := splitByShortlist(members, list)
	c := Contrast{Findings: []Finding{}}
	if len(chosen) < minResumes || len(others) < minResumes {
		c.Summary = fmt.Sprintf("Too little data: it takes %d shortlisted resumes and %[1]d others, and there are %d and %d.", minResumes, len(chosen), len(others))
		return c
	}
	halves, rest := splitHalves(chosen), splitHalves(others)
	var parts [2]traitIndex
	for i := range parts {
		for _, traits := range halves[i] {
			rest[i] = append(rest[i], append(slices.Clip(traits), shortlisted))
		}
		parts[i] = newTraitIndex(rest[i])
	}
	hits := max(minHits, len(halves[0])/4)
	v := validator{training: parts[0], heldOut: parts[1], synonyms: newSynonymSet(ix), minHits: hits, minLift: lift}
	var rules []Rule
	// Mining only the shortlisted resumes yields their frequent itemsets of size one and two.
	for size := range 2 {
		for _, itemset := range eclat.Mine(halves[0], eclat.Thresholds{AntecedentSize: size, MinSupportCount: hits}) {
			traits := append(slices.Clip(itemset.Antecedent), itemset.Consequent)
			if !slices.IsSorted(traits) {
				continue
			}
			if rule, ok := v.validateRule(traits, shortlisted); ok {
				rules = append(rules, rule)
			}
		}
	}
	// Each trait is reported in at most one finding.
	slices.SortFunc(rules, compareByConfidenceDesc)
	reported := map[Trait]bool{}
	for _, rule := range rules {
		if len(c.Findings) < maxFindings && !slices.ContainsFunc(rule.Antecedent, func(t Trait) bool { return reported[t] }) {
			c.Findings = append(c.Findings, Finding{rule, rule.FormatAntecedent(), rule.Explain()})
			for _, t := range rule.Antecedent {
				reported[t] = true
			}
		}
	}
	c.Summary = fmt.Sprintf("What sets the %d shortlisted apart from the other %d.", len(chosen), len(others))
	if len(c.Findings) == 0 {
		c.Summary = fmt.Sprintf("Too little data: nothing sets both halves of the %d shortlisted apart from the other %d.", len(chosen), len(others))
	}
	return c
}
