package score

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"skillcube/internal/advert"
	"skillcube/internal/taxonomy/index"
)

// A Query names the targets to score a resume against. Every field is optional.
type Query struct {
	Designation string   `json:"designation,omitempty"` // a job title, as typed
	Function    string   `json:"function,omitempty"`
	Skills      []string `json:"skills,omitempty"`
	Advert      string   `json:"advert,omitempty"` // full text
	// Edits are the user's changes to the requirements of Advert.
	Edits []advert.Edit `json:"edits,omitempty"`
	// Weights are by kind, on any scale. Omitted kinds share the remainder of 100.
	Weights map[index.Kind]float64 `json:"weights,omitempty"`
}

// A Target is one part of a composite.
type Target struct {
	Kind index.Kind
	// Set is nil to select each resume's default set of that kind; see [Scorer.FillTargets].
	Set    *index.Set
	Weight float64 // the weights of a composite sum to 100
	// Requirements are those of an advert.
	Requirements []advert.Requirement
}

var defaultWeights = map[index.Kind]float64{index.Designation: 60, index.Function: 40, index.Skill: 40, index.Advert: 60}

// ResolveTargets looks up the sets that q names. An empty query selects the default designation and function.
func ResolveTargets(ix *index.Index, q Query) ([]Target, error) {
	var (
		targets []Target
		errs    []error
	)
	add := func(set *index.Set, err error) {
		if errs = append(errs, err); err == nil && !slices.ContainsFunc(targets, func(t Target) bool { return t.Set == set }) {
			targets = append(targets, Target{Kind: set.Kind, Set: set})
		}
	}
	if q.Designation != "" {
		add(ix.FindDesignation(q.Designation))
	}
	if q.Function != "" {
		add(ix.FindFunction(q.Function))
	}
	for _, skill := range q.Skills {
		add(ix.FindSkill(skill))
	}
	if q.Advert != "" {
		target, err := resolveAdvert(ix, q)
		targets, errs = append(targets, target), append(errs, err)
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	if len(targets) == 0 {
		targets = []Target{{Kind: index.Designation}, {Kind: index.Function}}
	}
	return targets, assignWeights(targets, q.Weights)
}

func resolveAdvert(ix *index.Index, q Query) (Target, error) {
	if err := advert.ValidateEdits(q.Edits); err != nil {
		return Target{}, err
	}
	parsed := advert.Parse(ix, advert.Advert{Text: q.Advert}, q.Edits...)
	if len(parsed.Set.Terms) == 0 {
		return Target{}, advert.ErrNoKeywords
	}
	return Target{Kind: index.Advert, Set: parsed.Set, Requirements: parsed.Requirements}, nil
}

// assignWeights gives each target the weight of its kind, divided equally among targets of the same kind.
func assignWeights(targets []Target, given map[index.Kind]float64) error {
	count := map[index.Kind]float64{}
	for _, t := range targets {
		count[t.Kind]++
	}
	left, unweighted := 100.0, 0.0
	for _, kind := range slices.Sorted(maps.Keys(given)) {
		switch weight := given[kind]; {
		case defaultWeights[kind] == 0:
			return fmt.Errorf("there is no part %q to weigh: use designation, function, skill or advert", kind)
		case !(weight >= 0) || math.IsInf(weight, 0):
			return fmt.Errorf("the weight of %s must be a number, 0 or more", kind)
		case count[kind] == 0 && weight > 0:
			return fmt.Errorf("there is a weight for %s, but no %[1]s is picked: pick one, or drop the weight", kind)
		}
		left -= given[kind]
	}
	for kind := range count {
		if _, ok := given[kind]; !ok {
			unweighted += defaultWeights[kind]
		}
	}
	total := 0.0
	for i, t := range targets {
		weight, ok := given[t.Kind]
		if !ok {
			weight = max(0, left) * defaultWeights[t.Kind] / unweighted
		}
		targets[i].Weight = weight / count[t.Kind]
		total += targets[i].Weight
	}
	if total == 0 {
		return errors.New("the weights are all 0: give at least one part some weight")
	}
	for i := range targets {
		targets[i].Weight = targets[i].Weight * 100 / total
	}
	return nil
}

// ComputeComposite returns the weighted mean of the targets' Match Indexes.
func ComputeComposite(targets []Target, indexes []float64) float64 {
	total := 0.0
	for i, t := range targets {
		// The explicit conversion prevents a fused multiply-add, which rounds differently on some architectures.
		total += float64(t.Weight * indexes[i])
	}
	return round(total/100, 10)
}
