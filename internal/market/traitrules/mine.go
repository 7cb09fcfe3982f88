package traitrules

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"skillcube/internal/algo/eclat"
	"skillcube/internal/taxonomy/index"
)

// Counts holds the number of Resumes that match a rule's antecedent, and the number of those (Hits) that match its
// consequent.
type Counts struct {
	Resumes int `json:"resumes"`
	Hits    int `json:"hits"`
}

func (t Counts) confidence() float64 { return float64(t.Hits) / float64(max(1, t.Resumes)) }
func (t Counts) wilsonLowerBound() float64 {
	return eclat.Rule[Trait]{AntecedentCount: t.Resumes, SupportCount: t.Hits}.WilsonLowerBound()
}

// A Rule is an association rule with its statistics over the whole corpus.
type Rule struct {
	Antecedent []Trait `json:"if"`
	Consequent Trait   `json:"then"`
	Counts
	// Support is the fraction of all resumes that are hits. Lift is Confidence divided by the consequent's base rate.
	Support    float64 `json:"support"`
	Confidence float64 `json:"confidence"`
	Lift       float64 `json:"lift"`
	// HeldOut holds the counts on the held-out half of the corpus.
	HeldOut Counts `json:"heldOut"`
}

// newRule computes a rule's statistics. base holds the consequent's counts over all resumes.
func newRule(antecedent []Trait, consequent Trait, all, heldOut, base Counts) Rule {
	return Rule{antecedent, consequent, all, float64(all.Hits) / float64(base.Resumes), all.confidence(), all.confidence() / base.confidence(), heldOut}
}

// FormatAntecedent formats the antecedent for use in a sentence.
func (r Rule) FormatAntecedent() string {
	names := make([]string, len(r.Antecedent))
	for i, t := range r.Antecedent {
		names[i] = t.String()
	}
	return strings.Join(names, " and ")
}

// Explain describes the rule and its counts in one sentence.
func (r Rule) Explain() string {
	verb := "have " + r.Consequent.String()
	if r.Consequent == shortlisted {
		verb = "are shortlisted"
	}
	return fmt.Sprintf("Of %d resumes with %s, %d %s: %.0f%%, against %.0f%% of all.", r.Resumes, r.FormatAntecedent(), r.Hits, verb, 100*r.Confidence, 100*r.Confidence/r.Lift)
}

// A traitIndex maps each trait to the bitset of the resumes that have it.
type traitIndex struct {
	size    int
	bitsets map[Trait][]uint64
}

func newTraitIndex(resumes [][]Trait) traitIndex {
	p := traitIndex{len(resumes), map[Trait][]uint64{}}
	for i, traits := range resumes {
		for _, t := range traits {
			if p.bitsets[t] == nil {
				p.bitsets[t] = make([]uint64, p.size/64+1)
			}
			p.bitsets[t][i/64] |= 1 << (i % 64)
		}
	}
	return p
}

// countResumes returns the number of resumes that have all of traits.
func (p traitIndex) countResumes(traits ...Trait) (n int) {
	if len(traits) == 0 {
		return p.size
	}
	all := slices.Clone(p.bitsets[traits[0]])
	for _, t := range traits[1:] {
		other := p.bitsets[t]
		if other == nil {
			return 0
		}
		for i := range all {
			all[i] &= other[i]
		}
	}
	for _, word := range all {
		n += bits.OnesCount64(word)
	}
	return n
}

func (p traitIndex) countRule(antecedent []Trait, consequent Trait) Counts {
	return Counts{p.countResumes(antecedent...), p.countResumes(append(slices.Clip(antecedent), consequent)...)}
}

// A validator holds the training and held-out halves of a corpus, and the thresholds that a rule must meet on each.
type validator struct {
	training, heldOut      traitIndex
	synonyms               synonymSet
	minHits                int
	minConfidence, minLift float64
	// margin is the minimum confidence improvement over each rule with a shorter antecedent.
	margin float64
}

func (v validator) countOverall(antecedent []Trait, consequent Trait) Counts {
	a, b := v.training.countRule(antecedent, consequent), v.heldOut.countRule(antecedent, consequent)
	return Counts{a.Resumes + b.Resumes, a.Hits + b.Hits}
}

// validateRule returns the rule if it meets the thresholds on both halves, is not redundant, and significantly
// improves on each rule with a shorter antecedent.
func (v validator) validateRule(antecedent []Trait, consequent Trait) (Rule, bool) {
	for _, p := range []traitIndex{v.heldOut, v.training} {
		t := p.countRule(antecedent, consequent)
		if t.Hits < v.minHits || t.confidence() < max(v.minConfidence, v.minLift*p.countRule(nil, consequent).confidence()) {
			return Rule{}, false
		}
	}
	all, heldOut := v.countOverall(antecedent, consequent), v.heldOut.countRule(antecedent, consequent)
	for i, t := range antecedent {
		simpler := slices.Delete(slices.Clone(antecedent), i, i+1)
		better := all.wilsonLowerBound() > v.countOverall(simpler, consequent).confidence()+v.margin &&
			heldOut.confidence() > v.heldOut.countRule(simpler, consequent).confidence()+v.margin
		if !better || consequent != shortlisted && v.synonyms.isRedundant(t, consequent) || i > 0 && v.synonyms.isRedundant(t, antecedent[0]) {
			return Rule{}, false
		}
	}
	return newRule(antecedent, consequent, all, heldOut, v.countOverall(nil, consequent)), true
}

// splitHalves assigns resumes alternately to two halves.
func splitHalves(resumes [][]Trait) (halves [2][][]Trait) {
	for i, traits := range resumes {
		halves[i%2] = append(halves[i%2], traits)
	}
	return halves
}

func compareByConfidenceDesc(a, b Rule) int {
	return cmp.Or(cmp.Compare(b.wilsonLowerBound(), a.wilsonLowerBound()), slices.Compare(a.Antecedent, b.Antecedent), cmp.Compare(a.Consequent, b.Consequent))
}

// Mine returns the validated rules with one or two traits in their antecedent, sorted by descending Wilson lower
// bound.
func Mine(ix *index.Index, resumes [][]Trait) (rules []Rule) {
	const confidence, lift, margin = 0.5, 2, 0.1
	halves := splitHalves(resumes)
	v := validator{training: newTraitIndex(halves[0]), heldOut: newTraitIndex(halves[1]), synonyms: newSynonymSet(ix), minConfidence: confidence, minLift: lift, margin: margin}
	for size := 1; size <= 2; size++ {
		// There are far more pairs than single traits, and so more chance fits: pairs need higher support. The minimum
		// support grows with the corpus, which bounds the search space.
		v.minHits = size * max(7, len(halves[0])/150)
		for _, found := range eclat.Mine(halves[0], eclat.Thresholds{AntecedentSize: size, MinSupportCount: v.minHits, MinConfidence: confidence, MinLift: lift}) {
			if rule, ok := v.validateRule(found.Antecedent, found.Consequent); ok {
				rules = append(rules, rule)
			}
		}
	}
	slices.SortFunc(rules, compareByConfidenceDesc)
	return rules
}
