package shortlist

import (
	"cmp"
	"slices"

	"skillcube/internal/recruit/search"
	"skillcube/internal/resume"
)

// A Choice is a value of a filter, with the number of resumes that state it.
type Choice struct {
	Value string `json:"value"`
	Count int    `json:"count"`
}

// Choices holds the most frequent places and licences, and for each level of education the resumes that reach it.
type Choices struct {
	Places   []Choice `json:"places,omitempty"`
	Licences []Choice `json:"licences,omitempty"`
	Degrees  []Choice `json:"degrees,omitempty"`
}

func (s *ResumeSet) countChoices(positions search.Set) (choices Choices) {
	places, licences := map[string]int{}, map[string]int{}
	for level := resume.Secondary; level <= resume.Doctorate; level++ {
		choices.Degrees = append(choices.Degrees, Choice{Value: level.String()})
	}
	for i, facets := range s.facets {
		if !positions.Has(i) {
			continue
		}
		places[facets.Place]++
		for _, licence := range facets.Licences {
			licences[licence]++
		}
		for level := range s.Resumes[i].Evidence.Degree {
			choices.Degrees[level].Count++
		}
	}
	choices.Places, choices.Licences = listMostFrequent(places), listMostFrequent(licences)
	return choices
}

func listMostFrequent(counts map[string]int) (choices []Choice) {
	const maxChoices = 20
	for value, count := range counts {
		if value != "" {
			choices = append(choices, Choice{value, count})
		}
	}
	slices.SortFunc(choices, func(a, b Choice) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Value, b.Value)) })
	return choices[:min(len(choices), maxChoices)]
}
