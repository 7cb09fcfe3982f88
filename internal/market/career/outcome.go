package career

import (
	"cmp"
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"skillcube/internal/market/wages"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

// An Outcome classifies a later job relative to the first job.
type Outcome string

// The outcomes.
const (
	Advanced     Outcome = "climbed" // same function, with a higher rank or a better paid designation
	Lateral      Outcome = "level"   // same function, with no advancement
	LeftFunction Outcome = "left"
	// Two outcomes are merged if either has fewer than MinGroupSize people.
	StayedInFunction Outcome = "stayed"     // Advanced or Lateral
	NotAdvanced      Outcome = "unpromoted" // Lateral or LeftFunction
)

// outcomeMerges lists the ways to merge outcomes, most informative first. Advanced and LeftFunction have nothing in
// common, so they are never merged.
var outcomeMerges = []map[Outcome]Outcome{
	{},
	{Advanced: StayedInFunction, Lateral: StayedInFunction},
	{Lateral: NotAdvanced, LeftFunction: NotAdvanced},
}

// mergeOutcomes applies the first merge that leaves no outcome with fewer than MinGroupSize people, or returns nil if
// there is none. The first id of each person is an Outcome.
func mergeOutcomes(people [][]string) [][]string {
	for _, merge := range outcomeMerges {
		merged, counts := make([][]string, len(people)), map[string]int{}
		for i, ids := range people {
			merged[i] = slices.Clone(ids)
			merged[i][0] = cmp.Or(string(merge[Outcome(ids[0])]), ids[0])
			counts[merged[i][0]]++
		}
		if slices.Min(slices.Collect(maps.Values(counts))) >= MinGroupSize {
			return merged
		}
	}
	return nil
}

func classifyOutcome(ix *index.Index, first, later Job) Outcome {
	const minPayRatio = 1.15
	if first.Designation.Function != later.Designation.Function {
		return LeftFunction
	}
	from, _ := wages.Lookup(ix, first.Designation)
	to, _ := wages.Lookup(ix, later.Designation)
	betterPaid := !from.IsFallback && !to.IsFallback && float64(to.Median) > minPayRatio*float64(from.Median)
	isHigherDesignation := computeRank(later.Designation.Name) > computeRank(first.Designation.Name)
	if isHigherDesignation || later.Rank > first.Rank || later.Rank == first.Rank && betterPaid {
		return Advanced
	}
	return Lateral
}

//go:embed ranks.txt
var rankFile string

var ranks = sync.OnceValue(func() map[string]int {
	all, rank := map[string]int{}, 0
	for line := range wordlist.Lines(rankFile) {
		for word := range strings.FieldsSeq(line) {
			all[word] = rank
		}
		rank += 2 // leaves an intermediate rank for titles such as assistant manager
	}
	return all
})

func isManagerial(designation *index.Set) bool {
	return computeRank(designation.Name) >= ranks()["manager"]
}

func computeRank(jobTitle string) int {
	defaultRank, rank, demotion := ranks()["plain"], -1, 0
	for _, t := range token.Split(jobTitle) {
		switch wordRank, ok := ranks()[t.Fold]; {
		case t.Fold == "to": // as in "Assistant to the President"
			return defaultRank
		case t.Fold == "assistant" || t.Fold == "asst" || t.Fold == "deputy":
			demotion = 1
		case t.Fold == "vice":
			demotion = 2
		case ok && wordRank < defaultRank:
			return wordRank
		case ok:
			rank = max(rank, wordRank)
		}
	}
	if rank < 0 {
		return defaultRank - min(demotion, 1)
	}
	return rank - demotion
}
