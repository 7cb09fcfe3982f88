package traitrules

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/testutil/property"
)

var (
	ix     = index.Builtin()
	scorer = score.New(ix)
)

func makeResumes(n int, names ...string) [][]Trait {
	var traits []Trait
	for _, name := range names {
		traits = append(traits, Trait(keywordPrefix+name))
	}
	return slices.Repeat([][]Trait{traits}, n)
}

func mineAndFormat(resumes ...[][]Trait) (found []string) {
	for _, r := range Mine(ix, slices.Concat(resumes...)) {
		found = append(found, r.FormatAntecedent()+" > "+r.Consequent.String())
	}
	slices.Sort(found)
	return found
}

func TestMineComputesSupportConfidenceAndLift(t *testing.T) {
	rules := Mine(ix, slices.Concat(makeResumes(30, "baking", "sanitation"), makeResumes(10, "baking"), makeResumes(50, "sanitation"), makeResumes(310, "welding")))
	if len(rules) != 1 {
		t.Fatal(rules)
	}
	r := rules[0]
	if r.Support != 0.075 || r.Confidence != 0.75 || r.Lift != 3.75 || r.HeldOut != (Counts{20, 15}) ||
		r.Explain() != "Of 40 resumes with baking, 30 have sanitation: 75%, against 20% of all." {
		t.Errorf("actual %+v: %s", r, r.Explain())
	}
}

func TestARuleThatFailsOnTheHeldOutHalfIsDropped(t *testing.T) {
	alternating := slices.Repeat(slices.Concat(makeResumes(1, "baking", "sanitation"), makeResumes(1, "baking")), 40)
	if actual := mineAndFormat(alternating, makeResumes(300, "welding")); actual != nil {
		t.Error(actual)
	}
}

func TestMineDropsRedundantRules(t *testing.T) {
	others := makeResumes(300, "welding")
	for _, tc := range []struct {
		name string
		pair []string
	}{
		{"shared word", []string{"bank reconciliation", "reconciliation"}},
		{"acronym", []string{"SEO", "search engine optimization"}},
		{"related keywords", []string{"MySQL", "PostgreSQL"}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if actual := mineAndFormat(makeResumes(40, tc.pair...), others); actual != nil {
				t.Error(actual)
			}
		})
	}
	actual := mineAndFormat(makeResumes(40, "baking", "grilling", "sanitation"), others)
	if len(actual) != 6 || strings.Contains(fmt.Sprint(actual), " and ") {
		t.Errorf("three keywords that always co-occur give %q", actual)
	}
	actual = mineAndFormat(makeResumes(40, "baking", "grilling", "sanitation"), makeResumes(60, "baking"), makeResumes(60, "grilling"), others)
	if !slices.Contains(actual, "baking and grilling > sanitation") {
		t.Errorf("the rule with a two-item antecedent is missing from %q", actual)
	}
}

func TestMineFindsNoRuleInRandomData(t *testing.T) {
	random, resumes := rand.New(rand.NewPCG(1, 0)), make([][]Trait, 1000)
	for i := range resumes {
		for _, k := range ix.Keywords[:60] {
			if random.IntN(5) == 0 {
				resumes[i] = append(resumes[i], Trait(keywordPrefix+k.Name))
			}
		}
	}
	if actual := mineAndFormat(resumes); actual != nil {
		t.Error(actual)
	}
}

func TestTraitsIgnoreAgeSexNameAndLocation(t *testing.T) {
	const work = "\nExperience\nAccountant, Kestrel Foods\n2019 - 2024\n- Ran the payroll\nEducation\nMSc, Elm University\n"
	plain := ExtractTraits(scorer, resume.Parse("Bo Lind"+work))
	personal := ExtractTraits(scorer, resume.Parse("Ruby Chef\nFemale, married, age 61\nPune, India"+work+"Languages\nHindi, Spanish"))
	if !slices.Equal(plain, personal) || !slices.Contains(plain, "degree:master") || !slices.Contains(plain, "designation:Accountant") {
		t.Errorf("actual %q and %q", plain, personal)
	}
}

func TestBuiltinRulesRoundTripAndHoldOnHeldOutData(t *testing.T) {
	if len(Builtin()) < 500 || string(Marshal(Builtin())) != ruleFile {
		t.Fatalf("the %d rules are too few, or do not write back as they were read", len(Builtin()))
	}
	for _, r := range Builtin() {
		if r.HeldOut.Hits < 5 || r.HeldOut.confidence() < 0.5 || r.Lift < 1.9 {
			t.Errorf("actual %+v", r)
		}
	}
}

func TestSuggestKeywordsRequiresHighConfidenceOrRelevance(t *testing.T) {
	rule := func(antecedent, consequent string, hits int) Rule {
		return newRule(makeResumes(1, antecedent)[0], Trait(keywordPrefix+consequent), Counts{100, hits}, Counts{}, Counts{1000, 100})
	}
	rules := []Rule{
		rule("payroll", "general ledger", 95), rule("baking", "auditing", 95), rule("payroll", "grilling", 90),
		rule("payroll", "accounts payable", 70), rule("general ledger", "accounts payable", 65), rule("payroll", "welding", 60),
	}
	var actual []string
	for _, finding := range SuggestKeywords(rules, scorer, resume.Parse("Bo Lind\nExperience\nAccountant, Kestrel\n2019 - 2024\n- Ran the payroll and kept the general ledger")) {
		actual = append(actual, fmt.Sprint(finding.Subject, " ", finding.Hits))
	}
	if expected := []string{"grilling 90", "accounts payable 70"}; !slices.Equal(actual, expected) {
		t.Errorf("actual %q, expected %q", actual, expected)
	}
}

func mineTestContrast(chosen, others [][]Trait) Contrast {
	var members []Member
	var list shortlist.Saved
	for i, traits := range slices.Concat(chosen, others) {
		members = append(members, Member{shortlist.ComputeFingerprint(fmt.Sprint("resume ", i)), traits})
		if i < len(chosen) {
			list.Members = append(list.Members, shortlist.Member{Fingerprint: members[i].Fingerprint})
		}
	}
	return MineContrast(ix, members, list)
}

func TestMineContrastFindsTraitsSpecificToShortlist(t *testing.T) {
	others := slices.Concat(makeResumes(4, "Excel", "SAP"), makeResumes(76, "Excel"))
	c := mineTestContrast(slices.Concat(makeResumes(16, "Excel", "SAP"), makeResumes(4, "Excel")), others)
	if len(c.Findings) != 1 || c.Findings[0].Reason != "Of 20 resumes with SAP, 16 are shortlisted: 80%, against 20% of all." {
		t.Errorf("actual %+v", c)
	}
	for _, tc := range []struct {
		name   string
		chosen [][]Trait
	}{
		{"too few shortlisted", makeResumes(9, "SAP")},
		{"no distinguishing trait", makeResumes(20, "Excel")},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if c := mineTestContrast(tc.chosen, others); len(c.Findings) > 0 || !strings.HasPrefix(c.Summary, "Too little data") {
				t.Errorf("actual %+v", c)
			}
		})
	}
}

func TestTraitIndexCountMatchesLinearScan(t *testing.T) {
	traits := rapid.SliceOfN(rapid.SampledFrom([]Trait{"a", "b", "c", "d"}), 0, 3)
	property.Check(t, func(t *rapid.T) {
		resumes, query := rapid.SliceOfN(traits, 60, 140).Draw(t, "resumes"), traits.Draw(t, "wanted")
		expected := len(slices.DeleteFunc(slices.Clone(resumes), func(resumeTraits []Trait) bool {
			return slices.ContainsFunc(query, func(w Trait) bool { return !slices.Contains(resumeTraits, w) })
		}))
		if actual := newTraitIndex(resumes).countResumes(query...); actual != expected {
			t.Fatalf("actual %d, expected %d", actual, expected)
		}
	})
}
