package score_test

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/testutil/property"
)

type weights = map[index.Kind]float64

func TestTheCompositeIsTheWeightedMean(t *testing.T) {
	for expected, given := range map[float64]weights{
		52: nil,
		50: {index.Designation: 1, index.Function: 1},
		56: {index.Designation: 80},
		48: {index.Designation: 40, index.Function: 60},
	} {
		targets, err := score.ResolveTargets(index.Builtin(), score.Query{Weights: given})
		if actual := score.ComputeComposite(targets, []float64{60, 40}); err != nil || actual != expected {
			t.Errorf("weights %v give %v, expected %v (%v)", given, actual, expected, err)
		}
	}
}

func TestOnlyNamedTargetsBecomeParts(t *testing.T) {
	r := buildReport(t, student, score.Query{Skills: []string{"java", "Python", "Java"}, Advert: "Backend Developer\nYou must know Java, SQL and Kafka."})
	var actual []string
	for _, part := range r.Parts {
		actual = append(actual, string(part.Kind)+" "+part.ID)
	}
	if strings.Join(actual, ", ") != "skill java, skill python, advert advert" || r.Parts[0].Weight != r.Parts[1].Weight {
		t.Errorf("the parts are %v", actual)
	}
}

func TestInvalidQueryErrorsStateTheRemedy(t *testing.T) {
	for expected, q := range map[string]score.Query{
		"pick one of accounting": {Function: "wizardry"},
		"no IT skill":            {Skills: []string{"juggling"}},
		"names no skill":         {Advert: "Come and join us!"},
		"no part \"colour\"":     {Weights: weights{"colour": 5}},
		"0 or more":              {Weights: weights{index.Function: math.NaN()}},
		"no skill is picked":     {Weights: weights{index.Skill: 5}},
		"are all 0":              {Weights: weights{index.Designation: 0, index.Function: 0}},
	} {
		t.Run(expected, func(t *testing.T) {
			if _, err := score.ResolveTargets(index.Builtin(), q); err == nil || !strings.Contains(err.Error(), expected) {
				t.Errorf("%+v gives %v, expected %q", q, err, expected)
			}
		})
	}
}

func TestSlidersAlwaysTotalAHundred(t *testing.T) {
	kinds := []index.Kind{index.Designation, index.Function, index.Skill, index.Advert}
	property.Check(t, func(t *rapid.T) {
		var targets []score.Target
		for _, kind := range rapid.SliceOfNDistinct(rapid.SampledFrom(kinds), 2, 4, rapid.ID).Draw(t, "kinds") {
			targets = append(targets, score.Target{Kind: kind, Weight: float64(rapid.IntRange(0, 100).Draw(t, "weight"))})
		}
		percent, total := rapid.IntRange(0, 100).Draw(t, "percent"), 0
		sliders := score.MoveSlider(targets, targets[0].Kind, percent)
		for _, slider := range sliders {
			total += slider.Percent
		}
		if total != 100 || sliders[0].Percent != percent {
			t.Fatalf("the sliders are %v", sliders)
		}
	})
}
