package wages_test

import (
	"slices"
	"testing"

	"skillcube/internal/market/wages"
	"skillcube/internal/taxonomy/index"
)

func TestLookupReturnsSurveyWages(t *testing.T) {
	ix := index.Builtin()
	for title, expected := range map[string]string{
		"Accountant": "$65k–$106k", "CEO": "$126k–$239k+", "Staff Nurse": "$79k–$108k", "Anesthesiologist": "$187k–$239k+",
	} {
		t.Run(title, func(t *testing.T) {
			set, err := ix.FindDesignation(title)
			if err != nil {
				t.Fatal(err)
			}
			if pay, ok := wages.Lookup(ix, set); !ok || pay.IsFallback || pay.FormatRange() != expected {
				t.Errorf("%s: %s of %+v, expected %s", title, pay.FormatRange(), pay, expected)
			}
		})
	}
}

func TestPercentilesAreSortedForEverySet(t *testing.T) {
	ix := index.Builtin()
	for _, set := range slices.Concat(ix.Designations, ix.Functions) {
		p, ok := wages.Lookup(ix, &set)
		if !ok || !slices.IsSorted([]int{15000, p.P10, p.P25, p.Median, p.P75, p.P90, wages.Ceiling}) {
			t.Errorf("%s: %+v", set.Name, p)
		}
	}
}

func TestWithheldWagesFallBackToTheFunction(t *testing.T) {
	ix := index.Builtin()
	actor, _ := ix.FindDesignation("Actor") // actors are paid hourly, so the survey has no yearly wage
	if pay, ok := wages.Lookup(ix, actor); !ok || !pay.IsFallback {
		t.Errorf("actual %+v", pay)
	}
	if _, ok := wages.Lookup(ix, &index.Set{Function: index.None, Designation: index.None}); ok {
		t.Error("a set with no function has pay")
	}
}
