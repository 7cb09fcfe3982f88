package title_test

import (
	"slices"
	"strings"
	"testing"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/title"
)

func resolveName(typed string) string {
	ix := index.Builtin()
	if d := ix.Titles.Resolve(typed).Designation; d != title.Unknown {
		return ix.Designations[d].Name
	}
	return ""
}

func TestTitlesResolveAsPeopleTypeThem(t *testing.T) {
	for typed, expected := range map[string]string{
		"Sr. Mgr - Fin & Accts":             "Finance Manager",
		"VP HR":                             "HR Director",
		"RGN":                               "Registered Nurse",
		"QA Engr III":                       "QA Engineer",
		"Acountant":                         "Accountant",
		"Softwaer Engneer":                  "Software Engineer",
		"A/P Clerk":                         "Accounts Payable Specialist",
		"Head of Marketing":                 "Marketing Director",
		"Band 5 Staff Nurse (nights)":       "Staff Nurse",
		"Payroll Intern":                    "Payroll Specialist",
		"Nurse Recruiter":                   "Recruiter",
		"Product Manager, Machine Learning": "Product Manager",
		"Executive Assistant to the CEO":    "Executive Assistant",
		"Account Manager":                   "Account Manager",
		"Accounts Manager":                  "Accounting Manager",
		"Counsellor":                        "Counselor",
	} {
		t.Run(typed, func(t *testing.T) {
			if actual := resolveName(typed); actual != expected {
				t.Errorf("%q is %q, expected %q", typed, actual, expected)
			}
		})
	}
}

func TestAnUnknownTitleIsNotGuessed(t *testing.T) {
	for _, typed := range []string{"", "Manager", "Senior Principal Engineer", "Chief Happiness Wizard", "Taster", "asdfgh", "Moonbeam Designer"} {
		if actual := resolveName(typed); actual != "" {
			t.Errorf("%q was taken for %q", typed, actual)
		}
	}
}

func TestEveryDesignationIsFoundByItsOwnName(t *testing.T) {
	for _, set := range index.Builtin().Designations {
		if actual := resolveName(strings.ToUpper(set.Name)); actual != set.Name {
			t.Errorf("%q is %q", set.Name, actual)
		}
	}
}

func TestSuggestionsFollowHalfTypedTitles(t *testing.T) {
	for typed, expected := range map[string]string{"fina": "Finance Manager", "staff nu": "Staff Nurse", "critical c": "Critical Care Nurse", "devo": "DevOps Engineer", "payrol wizard": "Payroll Specialist"} {
		t.Run(typed, func(t *testing.T) {
			if actual := index.Builtin().Suggest(typed, 5); !slices.Contains(actual, expected) {
				t.Errorf("%q suggests %q, without %q", typed, actual, expected)
			}
		})
	}
}

func FuzzAResolvedTitleIsSuggestedFirst(f *testing.F) {
	f.Add("Sr. Mgr / Co-ordinator of A/P (temp)")
	f.Fuzz(func(t *testing.T, typed string) {
		if name, near := resolveName(typed), index.Builtin().Suggest(typed, 3); name != "" && near[0] != name {
			t.Fatalf("%q is %q, but suggests %q", typed, name, near)
		}
	})
}
