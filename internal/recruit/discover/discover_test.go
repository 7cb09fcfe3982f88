package discover_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/advert"
	"skillcube/internal/recruit/discover"
	"skillcube/internal/recruit/shortlist/shortlisttest"
	"skillcube/internal/testutil/property"
)

// findPhrases searches the resumes of six accountants and six chefs. The first authorCount of each have one extra
// line.
func findPhrases(authorCount int, accountant, chef string, adverts ...advert.Advert) map[string]discover.Discovery {
	texts := shortlisttest.GenerateByTitle(6, "Accountant", "Chef")
	for i := range authorCount {
		texts[i] = strings.Replace(texts[i], "\nSKILLS", accountant+"\n\nSKILLS", 1)
		texts[6+i] = strings.Replace(texts[6+i], "\nSKILLS", chef+"\n\nSKILLS", 1)
	}
	resumeSet, found := shortlisttest.NewResumeSet(texts...), map[string]discover.Discovery{}
	for _, d := range discover.Find(resumeSet.Scorer, resumeSet.Resumes, adverts, func() {}).Phrases {
		found[d.Phrase] = d
	}
	return found
}

func TestRecurringPhraseGetsAuthorsFunctionAndEvidence(t *testing.T) {
	found := findPhrases(4, "- Ran payroll, Ledgerwick and invoicing.", "- Taught grilling, ember poaching and baking.")
	if d := found["ember poaching"]; d.Function != "culinary" || d.AuthorCount != 4 {
		t.Errorf("actual %+v", d)
	}
	d := found["Ledgerwick"]
	if d.Function != "accounting" || !strings.HasPrefix(d.Reason, "4 writers use it, 4 of them for work in Accounting. It is listed with known keywords by 4. It stands near ") {
		t.Fatalf("actual %+v", d)
	}
	if expected := (discover.Quote{ID: "0", Text: "Ran payroll, Ledgerwick and invoicing."}); d.Quotes[0] != expected {
		t.Errorf("the quote is %+v", d.Quotes[0])
	}
	for _, wrong := range []string{"payroll", "baking", "ember", "poaching", "Taught", "Quillfeather", "Larkfield Group"} {
		if d, listed := found[wrong]; listed {
			t.Errorf("actual %+v", d)
		}
	}
}

func TestFindReturnsProperNounsButNotLabels(t *testing.T) {
	found := findPhrases(5, "- Closed the books in Ledgerwick each month.", "Specialities: grilling, baking")
	if _, label := found["Specialities"]; label || found["Ledgerwick"].Function != "accounting" {
		t.Errorf("actual %+v", found)
	}
}

func TestFindRequiresThreeDistinctAuthors(t *testing.T) {
	if d, listed := findPhrases(2, strings.Repeat("- Ran payroll, Ledgerwick and invoicing.\n", 5), "")["Ledgerwick"]; listed {
		t.Errorf("actual %+v", d)
	}
}

func TestFindExcludesSingleEmployerPhrasesAndBenefits(t *testing.T) {
	var adverts []advert.Advert
	for i := range 30 {
		text := "Requirements\nWound care, tide charting and triage.\nBenefits\nYoga, moon bathing and coaching."
		adverts = append(adverts,
			advert.Advert{Title: "Staff Nurse", Employer: fmt.Sprint("Clinic ", i), Text: text},
			advert.Advert{Title: "Chef", Employer: "Veltrix", Text: "Requirements\nBaking, spark plating and grilling."})
	}
	found := findPhrases(0, "", "", adverts...)
	if d := found["tide charting"]; d.Function != "nursing" || d.AuthorCount != 30 || found["spark plating"].AuthorCount+found["moon bathing"].AuthorCount > 0 {
		t.Errorf("actual %+v", found)
	}
}

func TestFindReportsTooFewDocuments(t *testing.T) {
	resumeSet := shortlisttest.NewResumeSet(shortlisttest.GenerateByTitle(9, "Chef")...)
	if found := discover.Find(resumeSet.Scorer, resumeSet.Resumes, nil, func() {}); len(found.Phrases) > 0 || !strings.HasPrefix(found.Summary, "Too little data") {
		t.Errorf("actual %+v", found)
	}
}

func TestCSVRoundTripsThroughReadAccepted(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var phrases []discover.Discovery
		for _, text := range rapid.SliceOfN(rapid.StringMatching(`[=+"é,]?[a-z.]{1,6}( [A-Z#]{1,3})?`), 1, 5).Draw(t, "phrases") {
			phrases = append(phrases, discover.Discovery{Phrase: text, Function: "data", Reason: rapid.String().Draw(t, "reason")})
		}
		var file bytes.Buffer
		if err := discover.WriteCSV(&file, phrases); err != nil {
			t.Fatal(err)
		}
		actual, err := discover.ReadAccepted(file.Bytes())
		if err != nil || !slices.EqualFunc(actual, phrases, func(a discover.AcceptedPhrase, d discover.Discovery) bool {
			return a.Phrase == d.Phrase && a.Function == "data"
		}) {
			t.Fatalf("actual %+v, %v from %s", actual, err, &file)
		}
	})
}

var acceptedFiles = []struct{ name, content, expected string }{
	{"CSV with a preamble", "New keywords\r\n function ;PHRASE\r\n;\r\ndata;dark  pools\r\n", "[{dark pools data 4}] <nil>"},
	{"JSON Lines", `{"phrase": "dark pools", "function": "data", "writers": 3}`, "[{dark pools data 1}] <nil>"},
	{"missing function", "Phrase,Function\ndark pools\n", "line 2 needs both"},
	{"header only", "Phrase,Function\n", "holds no phrase"},
	{"no header", "dark pools\n", "no header row"},
	{"invalid JSON", "{}\n[", "line 2 is not an object"},
}

func TestReadAcceptedParsesOrReportsCause(t *testing.T) {
	for _, file := range acceptedFiles {
		t.Run(file.name, func(t *testing.T) {
			if actual := fmt.Sprintln(discover.ReadAccepted([]byte(file.content))); !strings.Contains(actual, file.expected) {
				t.Errorf("%q gives %s", file.content, actual)
			}
		})
	}
}

func FuzzReadAccepted(f *testing.F) {
	for _, file := range acceptedFiles {
		f.Add([]byte(file.content))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		all, err := discover.ReadAccepted(file)
		if (err == nil) == (len(all) == 0) || slices.ContainsFunc(all, func(a discover.AcceptedPhrase) bool { return a.Phrase == "" || a.Line < 1 }) {
			t.Fatal(all, err)
		}
	})
}

func FuzzFindReturnsSortedSingleLineResults(f *testing.F) {
	f.Add("Skills\n- SQL, Ledgerwick and e-mail.\nNode.js-like A/B\ttests: .x")
	scorer := shortlisttest.NewResumeSet().Scorer
	f.Fuzz(func(t *testing.T, text string) {
		resumes := slices.Repeat(shortlisttest.NewResumeSet(shortlisttest.GenerateText(1)+text).Resumes, 3)
		before := 100.0
		for _, d := range discover.Find(scorer, resumes, slices.Repeat([]advert.Advert{{Text: text}}, 10), func() {}).Phrases {
			if !(d.Strength <= before) || len(d.Quotes) == 0 || strings.Contains(d.Phrase+d.Quotes[0].Text, "\n") {
				t.Fatalf("actual %+v after a strength of %g", d, before)
			}
			before = d.Strength
		}
	})
}
