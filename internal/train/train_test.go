package train

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

func makeAdverts(n int, title, text string) (all []Document) {
	for i := range n {
		all = append(all, Document{Title: title, Employer: fmt.Sprint(title, i), Text: text})
	}
	return all
}

func makeResumes(n int, category, title, skill string) (all []Document) {
	for i := range n {
		text := fmt.Sprintf("Experience\n%s, Kestrel Works\n%d - 2024\n- Each week I saw to %s for the site", title, 2000+i%20, skill)
		all = append(all, Document{Category: category, Text: text})
	}
	return all
}

func makeCorpus() *Corpus {
	chefs := makeAdverts(8, "Sous Chef", "You will need menu planning, ember roasting, teamwork.\nBenefits\nFree yoga for all.")
	return &Corpus{
		Adverts: slices.Concat(chefs,
			makeAdverts(8, "Payroll Clerk", "You will need payroll, teamwork."),
			makeAdverts(4, "Baker", "You will need baking, moon proofing."),
			// Boilerplate that one employer repeats in every advert.
			[]Document{
				{Title: "Chef", Employer: "Veltrix", Text: "We lead in robotics."}, {Title: "Nurse", Employer: "Veltrix", Text: "We lead in robotics."},
				{Title: "Lawyer", Employer: "Veltrix", Text: "We lead in robotics."},
			}),
		Resumes: makeResumes(30, "", "Chef", "food safety"),
	}
}

func findWeight(ix *index.Index, set *index.Set, name string) int {
	for _, term := range set.Terms {
		if ix.Keywords[term.Keyword].Name == name {
			return int(term.Weight)
		}
	}
	return 0
}

func TestBuildLearnsFromTitlesAndTexts(t *testing.T) {
	ix := Build(makeCorpus(), NopProgress)
	culinary, _ := ix.FindFunction("culinary")
	if own, shared := findWeight(ix, culinary, "menu planning"), findWeight(ix, culinary, "teamwork"); shared == 0 || own <= shared {
		t.Errorf("its own keyword weighs %d, and one shared with accounting %d", own, shared)
	}
	if findWeight(ix, culinary, "ember roasting") == 0 {
		t.Error("a phrase that eight employers list beside a keyword was not mined")
	}
	for _, name := range []string{"moon proofing", "yoga", "robotics", "payroll"} {
		if findWeight(ix, culinary, name) > 0 {
			t.Errorf("culinary holds %q", name)
		}
	}
	if pastry, _ := ix.FindDesignation("Pastry Chef"); findWeight(ix, pastry, "food safety") == 0 {
		t.Error("a designation with no documents was not smoothed toward its function")
	}
	if accounting, _ := ix.FindFunction("accounting"); culinary.Peers.Count != 30 || culinary.Peers.Quantiles == nil || accounting.Peers.Quantiles != nil {
		t.Errorf("the peers are %+v and %+v", culinary.Peers, accounting.Peers)
	}
	if !bytes.Equal(ix.Bytes(), Build(makeCorpus(), NopProgress).Bytes()) {
		t.Error("the same corpus gave another index")
	}
}

func TestExtendUpdatesOnlySetsWithDocuments(t *testing.T) {
	base := index.Builtin()
	ix, err := Extend(base, &Corpus{Adverts: makeAdverts(20, "Sous Chef", "You will need sous vide and Kubernetes.")}, NopProgress)
	if err != nil {
		t.Fatal(err)
	}
	chef, _ := ix.FindDesignation("Sous Chef")
	if findWeight(ix, chef, "Kubernetes") == 0 || findWeight(ix, chef, "menu planning") == 0 {
		t.Error("the set lacks the operator's keyword, or has lost its own")
	}
	before, _ := base.FindFunction("legal")
	if after, _ := ix.FindFunction("legal"); !slices.Equal(before.Terms, after.Terms) {
		t.Error("an unrelated set changed")
	}
	if _, err := Extend(base, &Corpus{Adverts: makeAdverts(1, "Wizard", "spells")}, NopProgress); err == nil {
		t.Error("Extend accepted a corpus with no known title")
	}
}

func TestBuildFromLabelledCreatesOneFunctionPerCategory(t *testing.T) {
	labelled := slices.Concat(makeResumes(3, "Galley", "Ship Cook", "baking"), makeResumes(2, "galley ", "Ship Cook", "baking"), makeResumes(4, "deck", "Deck Officer", "rigging"))
	built, err := BuildFromLabelled(index.Builtin(), labelled, NopProgress)
	if err != nil {
		t.Fatal(err)
	}
	ix, err := index.Load(built.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	scorer := score.New(ix)
	targets, _ := score.ResolveTargets(ix, score.Query{})
	for _, tc := range []struct {
		name     string
		expected string
		unseen   Document
	}{
		{"by keyword", "Galley", makeResumes(1, "", "Helper", "baking")[0]},
		{"by title", "deck", makeResumes(1, "", "Deck Officer", "the ropes")[0]},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if profile := scorer.BuildReport(scorer.Analyze(resume.Parse(tc.unseen.Text)), targets).Profile; len(profile) != 2 || profile[0].ID != tc.expected || profile[0].Index <= profile[1].Index {
				t.Errorf("the profile is %+v, expected %s first", profile, tc.expected)
			}
		})
	}
	if _, err := BuildFromLabelled(index.Builtin(), append(labelled, Document{Text: "x"}), NopProgress); err == nil || !strings.Contains(err.Error(), "resume 10 has no") {
		t.Errorf("a resume with no category gives %v", err)
	}
}

func TestDataFilesReferenceOnlyDefinedKeywords(t *testing.T) {
	known := map[string]bool{}
	for _, e := range loadSeedEntries() {
		if known[e.name()] {
			t.Errorf("%q is in keywords.txt twice", e.name())
		}
		known[e.name()] = true
	}
	for _, file := range []string{"skills", "relatives", "broader", "types", "generic"} {
		for line := range readLines(file) {
			for _, name := range splitFields(strings.ReplaceAll(line, ">", ","), ",") {
				if _, isSection := keywordTypes[name]; !known[name] && !isSection {
					t.Errorf("%s.txt names %q, which is not in keywords.txt", file, name)
				}
			}
		}
	}
	ix, _ := newEmptyIndex()
	for _, file := range []string{"implied", "core", "parts", "unrelated", "job_zones"} {
		for holder, name := range readPairs(file) {
			isHolder := func(set *index.Set) bool { return set.Name == holder || "["+set.ID+"]" == holder }
			// unrelated.txt may name mined keywords.
			isDefined := known[name] || file == "unrelated" || file == "job_zones"
			if !isDefined || !slices.ContainsFunc(ix.Sets(), isHolder) && !known[holder] {
				t.Errorf("%s.txt has %q > %q, and one of them is not defined", file, holder, name)
			}
		}
	}
}

func TestSensesReferenceOnlyDefinedFieldsAndKeywords(t *testing.T) {
	byName, byFunction := loadFields()
	for line := range readLines("senses") {
		for name := range strings.FieldsSeq(strings.Trim(line, "[]")) {
			if line[0] == '[' && byName[name] == 0 {
				t.Errorf("senses.txt names the field %q, which is not in fields.txt", name)
			}
		}
	}
	ix := Build(&Corpus{}, NopProgress)
	for _, set := range ix.Functions {
		if byFunction[set.ID] == 0 {
			t.Errorf("fields.txt lacks the function %q", set.ID)
		}
	}
	if _, err := index.Load(ix.Bytes()); err != nil {
		t.Errorf("a spelling of senses.txt has no keyword: %v", err)
	}
}

func TestBuildLearnsSensesFromTheTitlesOfDocuments(t *testing.T) {
	ix := Build(&Corpus{Adverts: slices.Concat(
		makeAdverts(20, "Cloud Engineer", "You will need Terraform and host on GCP."),
		makeAdverts(20, "Clinical Research Associate", "You will need clinical trials and adhere to GCP."),
	)}, NopProgress)
	for text, expected := range map[string]string{
		"Terraform, GCP": "Google Cloud", "clinical trials, GCP": "good clinical practice", "adhere to GCP": "good clinical practice",
	} {
		t.Run(text, func(t *testing.T) {
			if keywords := findKeywords(ix, text); !slices.Contains(keywords, ix.MapKeywordIDs()[expected]) {
				t.Errorf("got keywords %v, expected %s", keywords, expected)
			}
		})
	}
}
