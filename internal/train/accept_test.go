package train

import (
	"slices"
	"strings"
	"testing"

	"skillcube/internal/recruit/discover"
	"skillcube/internal/taxonomy/index"
)

func TestAddAcceptedMatchesInflectionsAndAddsToFunctionSet(t *testing.T) {
	base := index.Builtin()
	built, err := AddAccepted(base, []discover.AcceptedPhrase{
		{Phrase: "ember-poached pear", Function: "culinary"}, {Phrase: "Skillet", Function: "Culinary"},
		{Phrase: "Ember poached pears", Function: "hospitality"}, {Phrase: "k8s", Function: "culinary"},
	})
	if err != nil {
		t.Fatal(err)
	}
	ix, err := index.Load(built.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	var found []string
	for _, k := range findKeywords(ix, "I served ember poached pears from a hot skillet, and did the payroll in Skillet.") {
		found = append(found, ix.Keywords[k].Name)
	}
	if expected := []string{"ember-poached pear", "payroll", "Skillet"}; !slices.Equal(found, expected) || len(ix.Keywords) != len(base.Keywords)+2 {
		t.Errorf("found %q, with %d more keywords", found, len(ix.Keywords)-len(base.Keywords))
	}
	culinary, _ := ix.FindFunction("culinary")
	hospitality, _ := ix.FindFunction("hospitality")
	if findWeight(ix, culinary, "Skillet") == 0 || findWeight(ix, culinary, "Kubernetes") == 0 || findWeight(ix, hospitality, "ember-poached pear") == 0 {
		t.Error("a function lacks what was accepted for it")
	}

	extended, err := Extend(built, &Corpus{Adverts: makeAdverts(20, "Sous Chef", "You will need ember-poached pears.")}, NopProgress)
	if err != nil {
		t.Fatal(err)
	}
	if chef, _ := extended.FindDesignation("Sous Chef"); findWeight(extended, chef, "ember-poached pear") == 0 {
		t.Error("adverts did not teach a designation the accepted keyword")
	}
}

func TestAddAcceptedReportsLineOfInvalidEntry(t *testing.T) {
	for _, tc := range []struct {
		name     string
		expected string
		a        discover.AcceptedPhrase
	}{
		{
			"unknown function",
			`line 3: there is no function "magic"`, discover.AcceptedPhrase{Phrase: "wands", Function: "magic", Line: 3},
		},
		{
			"invalid punctuation",
			`line 5: "**wands**" cannot be`, discover.AcceptedPhrase{Phrase: "**wands**", Function: "data", Line: 5},
		},
		{"no words", `line 4: "--" cannot be a keyword`, discover.AcceptedPhrase{Phrase: "--", Function: "data", Line: 4}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if _, err := AddAccepted(index.Builtin(), []discover.AcceptedPhrase{tc.a}); err == nil || !strings.HasPrefix(err.Error(), tc.expected) {
				t.Errorf("actual %v, expected %s", err, tc.expected)
			}
		})
	}
}
