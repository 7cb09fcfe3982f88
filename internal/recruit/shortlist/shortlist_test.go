package shortlist_test

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/recruit/shortlist/shortlisttest"
	"skillcube/internal/resume"
	"skillcube/internal/resume/lint"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/testutil/property"
)

var accountant = shortlist.Criteria{Query: score.Query{Designation: "Accountant", Function: "finance"}}

func newResumeSet(texts ...string) *shortlist.ResumeSet {
	p := shortlist.NewResumeSet(score.New(index.Builtin()))
	for i, text := range texts {
		if err := p.Add(fmt.Sprint("file", i), resume.Source{Text: text}); err != nil {
			panic(err)
		}
	}
	return p
}

func mustBuildShortlist(t *testing.T, p *shortlist.ResumeSet, criteria shortlist.Criteria, view shortlist.ViewOptions) shortlist.Shortlist {
	t.Helper()
	view.Top, view.Today = cmp.Or(view.Top, 100), time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	list, err := p.BuildShortlist(criteria, view)
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func TestRankingMatchesFullSort(t *testing.T) {
	targets := []score.Target{{Kind: index.Designation, Weight: 60}, {Kind: index.Function, Weight: 40}}
	property.Check(t, func(t *rapid.T) {
		pairs := rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(0, 20), 2, 2), 0, 200).Draw(t, "indexes")
		cutoff, top := rapid.IntRange(0, 20).Draw(t, "cut"), rapid.IntRange(0, 12).Draw(t, "top")
		composite := func(n int) int { return 3*pairs[n][0] + 2*pairs[n][1] } // each Match Index is five times the drawn value
		halves := []*shortlist.Ranking{shortlist.NewRanking(targets, float64(5*cutoff), top), shortlist.NewRanking(targets, float64(5*cutoff), top)}
		kept, below := []int{}, 0
		for n, pair := range pairs {
			halves[n%2].Add(n, []float64{float64(5 * pair[0]), float64(5 * pair[1])})
			if pair[0] >= cutoff {
				kept = append(kept, n)
			}
			if composite(n) < 50 {
				below++
			}
		}
		slices.SortStableFunc(kept, func(a, b int) int { return composite(b) - composite(a) })
		r := halves[0]
		r.Merge(halves[1])
		if actual, expected := r.TopNumbers(), kept[:min(top, len(kept))]; !slices.Equal(actual, expected) || r.Kept != len(kept) || r.Total != len(pairs) {
			t.Fatalf("actual %v of %d, expected %v of %d", actual, r.Kept, expected, len(kept))
		}
		if actual, expected := r.Percentile(50), 100*below/max(1, len(pairs)); actual != expected {
			t.Fatalf("percentile %d, expected %d", actual, expected)
		}
	})
}

func TestEntryScoresMatchSingleResumeReport(t *testing.T) {
	var texts []string
	for n := range 20 {
		texts = append(texts, shortlisttest.GenerateText(n))
	}
	p := newResumeSet(texts...)
	for _, criteria := range []shortlist.Criteria{accountant, {}} {
		targets, _ := score.ResolveTargets(p.Scorer.Index, criteria.Query)
		entries := mustBuildShortlist(t, p, criteria, shortlist.ViewOptions{}).Entries
		if len(entries) != 20 || !slices.IsSortedFunc(entries, func(a, b shortlist.Entry) int { return cmp.Compare(b.Composite, a.Composite) }) {
			t.Errorf("%d entries, or out of order", len(entries))
		}
		for _, e := range entries {
			expected := p.Scorer.BuildReport(p.Scorer.Analyze(resume.Parse(texts[e.Number-1])), targets)
			if e.Composite != expected.Composite || !reflect.DeepEqual(e.Parts, expected.Parts) {
				t.Errorf("%s scores %v, expected %v", e.ID, e.Composite, expected.Composite)
			}
		}
	}
}

func TestAddMergesDuplicatesAndRejectsAnEmptyText(t *testing.T) {
	text := shortlisttest.GenerateText(0)
	retyped := strings.NewReplacer("\n", "\r\n", "- ", "•\t", ", ", " , ").Replace(strings.ToUpper(text))
	p := newResumeSet(text, retyped, text+"C++", text+"C#")
	if err := p.Add("blank", resume.Source{Text: "  "}); err == nil || len(p.Resumes) != 3 {
		t.Errorf("got %d resumes and the error %v", len(p.Resumes), err)
	}
	if ids := p.Resumes[0].IDs; !slices.Equal(ids, []string{"file0", "file1"}) {
		t.Errorf("actual %v", ids)
	}
}

func TestFingerprintsNeverChange(t *testing.T) {
	// printf 'zoëc++9' | sha256sum
	if actual := shortlist.ComputeFingerprint("ZOË, C++ (9)"); actual != "79d6ccd951792becaee2737a" {
		t.Errorf("actual %s", actual)
	}
	shortlist.ComputeFingerprint(strings.Repeat("Ⱥ", 1000)) // its lowercase form takes more bytes
}

func TestRequirementsDoNotAffectRanking(t *testing.T) {
	criteria := accountant
	criteria.Requirements = lint.Requirements{MinYears: 10, MinAge: 18}
	entries := mustBuildShortlist(t, newResumeSet(shortlisttest.GenerateResume(0, "Accountant", 0, 0), shortlisttest.GenerateResume(11, "Accountant", 12, 9)), criteria, shortlist.ViewOptions{}).Entries
	var actual []string
	for _, e := range entries {
		actual = append(actual, fmt.Sprintf("%s: %s, %s", e.ID, e.Requirements[0].Verdict, e.Requirements[1].Verdict))
	}
	if expected := []string{"file1: not stated, not met", "file0: not stated, met"}; !slices.Equal(actual, expected) {
		t.Errorf("actual %q", actual)
	}
}

func TestInvalidCutoffIsRejected(t *testing.T) {
	for _, tc := range []struct {
		name     string
		criteria shortlist.Criteria
	}{
		{"no designation", shortlist.Criteria{Query: score.Query{Function: "finance"}, Cutoff: 10}},
		{"above 100", shortlist.Criteria{Cutoff: 101}},
		{"negative", shortlist.Criteria{Cutoff: -1}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if _, err := tc.criteria.Compile(score.New(index.Builtin())); err == nil || !strings.Contains(err.Error(), "cut") {
				t.Errorf("%+v gives %v", tc.criteria, err)
			}
		})
	}
}

func TestHideNamesRedactsEvidence(t *testing.T) {
	p := newResumeSet(`Mark Ellingwood
mark.e@example.com | +1 202 555 0100

EXPERIENCE
Accountant, Ellingwood Books, Jan 2020 - Present
- Ellingwood's team keeps the general ledger up to the mark, at www.ellingwood.example.com or +1 202 555 0100.
`)
	list := mustBuildShortlist(t, p, accountant, shortlist.ViewOptions{HideNames: true})
	data, _ := json.Marshal(list)
	text, _ := p.GetText(1, true)
	for _, shown := range []string{string(data), text} {
		for _, secret := range []string{"Mark", "llingwood", "0100", "file0"} {
			if strings.Contains(shown, secret) || !strings.Contains(shown, "up to the mark") {
				t.Errorf("%q shows, or too much is hidden, in %s", secret, shown)
			}
		}
	}
	if m := list.Save("x", accountant, time.Now()).Members[0]; m.ID != "file0" || m.Name != "Mark Ellingwood" {
		t.Errorf("saved %+v", m)
	}
}

func TestCSVEscapesFormulasAndNumbers(t *testing.T) {
	for _, tc := range []struct {
		name     string
		id       string
		expected string
	}{
		{"formula", `=HYPERLINK("x")`, `'=HYPERLINK("x")`},
		{"leading tab", "\t@SUM(A1)", "'@SUM(A1)"},
		{"phone number", "+1 202 555 0100", "'+1 202 555 0100"},
		{"minus sign", "-2+3", "'-2+3"},
		{"full-width equals", "＝1", "'＝1"},
		{"leading zeros", "00123", "'00123"},
		{"fraction", "3/4", "'3/4"},
		{"semicolon", "a;=1+1", "a,=1+1"},
		{"line break", "two\r\nlines", "two lines"},
		{"plain text", `Zoë, "Z".pdf`, `Zoë, "Z".pdf`},
	} {
		t.Run(tc.name, func(t *testing.T) {
			var file bytes.Buffer
			if err := (shortlist.Shortlist{Entries: []shortlist.Entry{{Rank: 1, ID: tc.id, Composite: 52}}}).WriteCSV(&file); err != nil {
				t.Fatal(err)
			}
			text, marked := strings.CutPrefix(file.String(), "\ufeff")
			rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
			if err != nil || !marked || !strings.HasSuffix(text, "\r\n") || rows[0][2] != "File" || rows[1][2] != tc.expected || rows[1][3] != "52.0" {
				t.Errorf("%q gives %q, %v", tc.id, text, err)
			}
		})
	}
}
