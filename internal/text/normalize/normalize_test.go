package normalize_test

import (
	"testing"

	"skillcube/internal/text/normalize"
)

func TestBritishAndAmericanSpellingsNormalizeEqually(t *testing.T) {
	for british, american := range map[string]string{
		"optimisation": "optimization", "analysed": "analyzed", "behavioural": "behavioral", "centred": "centered",
		"counselling": "counseling", "paediatric": "pediatric", "programmes": "programs", "licence": "license",
		"practise": "practice", "tyres": "tires", "advertising": "advertising", "haematology": "hematology",
	} {
		t.Run(british, func(t *testing.T) {
			if a, b := normalize.Americanize(british), normalize.Americanize(american); a != b {
				t.Errorf("%s gives %s, but %s gives %s", british, a, american, b)
			}
		})
	}
}

func TestSingularizeRemovesOnlyPluralSuffixes(t *testing.T) {
	for word, expected := range map[string]string{
		"budgets": "budget", "policies": "policy", "processes": "process", "taxes": "tax", "branches": "branch", "caches": "cache",
		"analyses": "analysis", "driver's": "driver", "metrics": "metric",
		"logistics": "logistics", "business": "business", "status": "status", "aws": "aws", "securities": "securities",
	} {
		t.Run(word, func(t *testing.T) {
			if actual := normalize.Singularize(word); actual != expected {
				t.Errorf("Singular(%q) = %q, expected %q", word, actual, expected)
			}
		})
	}
}
