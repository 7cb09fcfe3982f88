package markov

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

// Subliminal is the Subliminal Function Profile Graph. It contains only functions and scores, and no resume text.
type Subliminal struct {
	Profile []score.Rating `json:"profile"`
	// Mean is the mean profile of SampleCount step-brothers, in the order of Profile.
	Mean        []score.Rating `json:"mean"`
	SampleCount int            `json:"brothers"`
	// TopGainer is the function whose score rose most, by Gain points. Designation is its typical job title, such as
	// "recruiter".
	TopGainer   score.Rating `json:"risen"`
	Gain        float64      `json:"rise"`
	Designation string       `json:"inner"`
}

// ComputeSubliminal scores a sample of step-brothers. The sample is smaller for a very long resume, to bound the run
// time.
func (f *Generator) ComputeSubliminal(seed uint64, distance int) Subliminal {
	const maxSamples, minSamples, budgetBytes = 24, 4, 300_000
	s := Subliminal{Profile: f.profile, SampleCount: max(minSamples, min(maxSamples, budgetBytes/(len(f.doc.Text)+1))), Gain: math.Inf(-1)}
	totals := map[string]float64{}
	for i := range uint64(s.SampleCount) {
		evidence := &f.scorer.Analyze(resume.Parse(strings.TrimPrefix(f.Generate(seed+i, distance), Notice))).Evidence
		for _, rating := range f.scorer.BuildProfile(evidence, f.scorer.SumAll(evidence)) {
			totals[rating.ID] += rating.Index
		}
	}
	for _, original := range f.profile {
		mean := score.Rating{ID: original.ID, Name: original.Name, Index: math.Round(totals[original.ID]*10/float64(s.SampleCount)) / 10}
		s.Mean = append(s.Mean, mean)
		if gain := math.Round((mean.Index-original.Index)*10) / 10; gain > s.Gain {
			s.TopGainer, s.Gain = mean, gain
		}
	}
	s.Designation = findTypicalDesignation(f.scorer.Index, s.TopGainer)
	return s
}

// findTypicalDesignation returns the function's most frequent designation, in mid-sentence case.
func findTypicalDesignation(ix *index.Index, function score.Rating) string {
	set, _ := ix.FindFunction(function.ID) // the id comes from ix, so the lookup cannot fail
	designations := slices.DeleteFunc(slices.Clone(ix.Designations), func(d index.Set) bool { return d.Function != set.Function })
	name := function.Name + " enthusiast"
	if len(designations) > 0 {
		name = slices.MaxFunc(designations, func(a, b index.Set) int { return cmp.Compare(a.Documents, b.Documents) }).Name
	}
	words := strings.Fields(name)
	for i, word := range words {
		if word[1:] == strings.ToLower(word[1:]) {
			words[i] = strings.ToLower(word)
		}
	}
	return strings.Join(words, " ")
}
