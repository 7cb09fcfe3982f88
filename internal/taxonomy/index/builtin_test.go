package index_test

import (
	"slices"
	"strings"
	"testing"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
)

func TestBuiltinIndexHasCompleteUniqueSets(t *testing.T) {
	ix := index.Builtin()
	if len(ix.Keywords) < 5000 || len(ix.Designations) < 551 || len(ix.Functions) != 66 || len(ix.Skills) < 86 {
		t.Errorf("%d keywords, %d designations, %d functions, %d skills", len(ix.Keywords), len(ix.Designations), len(ix.Functions), len(ix.Skills))
	}
	ids := map[string]bool{}
	for _, set := range ix.Sets() {
		id := string(set.Kind) + " " + set.ID
		if len(set.Terms) < 70 || len(set.Terms) > 100 || ids[id] {
			t.Errorf("%s has %d keywords, or is there twice", id, len(set.Terms))
		}
		if ids[id] = true; (set.Peers.Count >= 30) != (len(set.Peers.Quantiles) > 0) {
			t.Errorf("%s has %d quantiles of %d resumes", id, len(set.Peers.Quantiles), set.Peers.Count)
		}
	}
}

func TestEveryKeywordIsFoundUnderItsOwnName(t *testing.T) {
	ix := index.Builtin()
	isAmbiguous := map[int]bool{}
	for _, phrase := range ix.Matcher.Phrases {
		for _, sense := range phrase.Senses {
			isAmbiguous[int(sense.Keyword)] = isAmbiguous[int(sense.Keyword)] || len(phrase.Senses) > 1
		}
	}
	for k, keyword := range ix.Keywords {
		// A list satisfies the guards. Only the second context indicates a field.
		isFoundAfter := func(context string) bool {
			hits := ix.Matcher.Find(token.Split(context + keyword.Name))
			return len(hits) == 2 && int(hits[1].Keyword) == k
		}
		if !isAmbiguous[k] && !isFoundAfter("teamwork, ") && !isFoundAfter("Python, ") {
			t.Errorf("%q is not found as itself", keyword.Name)
		}
	}
}

func TestFunctionSetsRankACoreKeywordHigh(t *testing.T) {
	ix := index.Builtin()
	for id, expected := range map[string]string{
		"accounting": "general ledger", "nursing": "patient care", "culinary": "menu planning", "legal": "litigation",
		"data": "SQL", "teaching": "lesson planning", "software-testing": "Selenium", "logistics": "inventory management",
	} {
		t.Run(id, func(t *testing.T) {
			set, err := ix.FindFunction(id)
			if err != nil || !slices.ContainsFunc(set.Terms[:12], func(term index.Term) bool { return ix.Keywords[term.Keyword].Name == expected }) {
				t.Errorf("%s does not lead with %s (%v)", id, expected, err)
			}
		})
	}
}

func TestTradesRankTheirCoreKeywordsHighWithoutJunk(t *testing.T) {
	ix := index.Builtin()
	for _, tc := range []struct{ designation, expected, unexpected string }{
		{"Truck Driver", "CDL", "overhead cranes"},
		{"Electrician", "National Electrical Code", "sketching"},
		{"Staff Nurse", "medication administration", "Twitter"},
	} {
		t.Run(tc.designation, func(t *testing.T) {
			set, _ := ix.FindDesignation(tc.designation)
			var names []string
			for _, term := range set.Terms[:30] {
				names = append(names, ix.Keywords[term.Keyword].Name)
			}
			if !slices.Contains(names, tc.expected) || slices.Contains(names, tc.unexpected) {
				t.Errorf("got %q, expected %q without %q", names, tc.expected, tc.unexpected)
			}
		})
	}
}

func TestNoSetContainsAProtectedAttribute(t *testing.T) {
	ix := index.Builtin()
	protectedWords := strings.Fields("male female young age married christian muslim church english spanish indian american citizen veteran responsible city")
	for _, set := range ix.Sets() {
		for _, term := range set.Terms {
			if name := strings.ToLower(ix.Keywords[term.Keyword].Name); slices.Contains(protectedWords, name) {
				t.Errorf("%s holds %q", set.ID, name)
			}
		}
	}
}

func TestSetsAreFoundByNameOrAlias(t *testing.T) {
	ix := index.Builtin()
	if set, err := ix.FindSkill("k8s"); err != nil || set.Name != "Kubernetes" {
		t.Errorf("k8s gives %v, %v", set, err)
	}
	if set, err := ix.FindFunction(" corporate FINANCE"); err != nil || set.ID != "finance" {
		t.Errorf("a function's name gives %v, %v", set, err)
	}
	if _, err := ix.FindDesignation("Payroll Wizzard of Oz"); err == nil || !strings.Contains(err.Error(), "did you mean Payroll") {
		t.Errorf("an unknown title gives %v", err)
	}
}

func TestKeywordsHaveTheirType(t *testing.T) {
	ix := index.Builtin()
	ids := ix.MapKeywordIDs()
	for name, expected := range map[string]index.KeywordType{
		"PostgreSQL": index.Tool, "forklift": index.Tool, "GAAP": index.HardSkill, "teamwork": index.SoftSkill, "CDL": index.Licence,
		"journeyman license": index.Licence, "MBA": index.Degree, "Spanish": index.Language, "nursing": index.Field,
	} {
		t.Run(name, func(t *testing.T) {
			if actual := ix.Keywords[ids[name]]; actual.Name != name || actual.Type != expected {
				t.Errorf("got %+v, expected type %d", actual, expected)
			}
		})
	}
}

func TestBroaderTermsAreImpliedAndSiblingsAreOnlySimilar(t *testing.T) {
	ix := index.Builtin()
	ids := ix.MapKeywordIDs()
	for _, tc := range []struct {
		name, source, target string
		broader, relative    bool
	}{
		{"direct", "PostgreSQL", "relational databases", true, false},
		{"transitive", "EKS", "cloud computing", true, false},
		{"sibling", "PostgreSQL", "MySQL", false, true},
		{"narrower", "relational databases", "PostgreSQL", false, false},
		{"shared word", "SQL injection", "SQL", false, false},
	} {
		t.Run(tc.name, func(t *testing.T) {
			k, target := ix.Keywords[ids[tc.source]], ids[tc.target]
			if slices.Contains(k.Broader, target) != tc.broader || slices.Contains(k.Relatives, target) != tc.relative {
				t.Errorf("%s has broader terms %v and relatives %v; %s is %d", k.Name, k.Broader, k.Relatives, tc.target, target)
			}
		})
	}
}

func TestDesignationsHaveAJobZoneAndImplyTheirWorkButNoLicence(t *testing.T) {
	ix := index.Builtin()
	for _, set := range ix.Designations {
		if set.JobZone == 0 || slices.ContainsFunc(set.Implied, func(k int32) bool { return ix.Keywords[k].Type == index.Licence }) {
			t.Errorf("%s has job zone %d and implies %v", set.Name, set.JobZone, set.Implied)
		}
	}
	nurse, _ := ix.FindDesignation("Staff Nurse")
	if !slices.Contains(nurse.Implied, ix.MapKeywordIDs()["nursing"]) {
		t.Errorf("Staff Nurse implies %v, without nursing", nurse.Implied)
	}
	cashier, _ := ix.FindDesignation("Cashier")
	if surgeon, _ := ix.FindDesignation("Surgeon"); cashier.JobZone != 2 || surgeon.JobZone != 5 {
		t.Errorf("the job zones are %d and %d, expected 2 and 5", cashier.JobZone, surgeon.JobZone)
	}
}
