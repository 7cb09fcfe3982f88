package score_test

import (
	_ "embed"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/testutil/property"
)

var (
	//go:embed testdata/nurse.txt
	nurse string
	//go:embed testdata/student.txt
	student string

	scorer = sync.OnceValue(func() *score.Scorer { return score.New(index.Builtin()) })
)

func buildReport(t rapid.TB, text string, q score.Query) score.Report {
	t.Helper()
	targets, err := score.ResolveTargets(scorer().Index, q)
	if err != nil {
		t.Fatal(err)
	}
	return scorer().BuildReport(scorer().Analyze(resume.Parse(text)), targets)
}

func ExampleScorer_BuildReport() {
	scorer := score.New(index.Builtin())
	targets, _ := score.ResolveTargets(scorer.Index, score.Query{})
	for _, part := range scorer.BuildReport(scorer.Analyze(resume.Parse(nurse)), targets).Parts[1:] {
		fmt.Println(part.Kind, part.ID, part.Weight)
	}
	// Output: function nursing 40
}

// docs/scoring.md derives the expected values of this example.
func TestScoreMatchesTheDocumentedExample(t *testing.T) {
	ix := index.Builtin()
	accountant, _ := ix.FindDesignation("Accountant")
	set := &index.Set{Kind: index.Designation, Function: accountant.Function, Designation: accountant.Designation, Midpoint: 100}
	for i, name := range []string{"general ledger", "payroll", "GAAP", "Xero", "taxation"} {
		k := slices.IndexFunc(ix.Keywords, func(k index.Keyword) bool { return k.Name == name })
		set.Terms = append(set.Terms, index.Term{Keyword: int32(k), Weight: uint8(100 - 20*i)})
	}
	text := `Experience
Accountant, Fernhill Dairy
January 2021 - December 2024
- Kept the general ledger for three farms
- Ran payroll for 90 people each month
- Moved payroll from paper to a bureau

Skills
GAAP, QuickBooks`
	part := scorer().ExplainTarget(scorer().Analyze(resume.Parse(text)), score.Target{Set: set})
	credits := map[string]float64{}
	for _, found := range part.Found {
		credits[found.Keyword] = found.Credit
	}
	if expected := map[string]float64{"general ledger": 0.7, "payroll": 0.77, "GAAP": 0.3, "Xero": 0.09}; !reflect.DeepEqual(credits, expected) {
		t.Errorf("the credits are %v, expected %v", credits, expected)
	}
	if part.Raw != 153.2 || part.TitlePoints != 12.2 || part.YearsPoints != 15 || part.Index != 61.1 {
		t.Errorf("raw %v, title points %v, Match Index %v; expected 153.2, 12.2, 61.1", part.Raw, part.TitlePoints, part.Index)
	}
}

func TestAResumeScoresHighInItsFieldAndLowOutside(t *testing.T) {
	own, other := buildReport(t, nurse, score.Query{Function: "nursing"}), buildReport(t, nurse, score.Query{Function: "software-development"})
	if own.Composite < 70 || other.Composite > 10 {
		t.Errorf("a nurse has %v for nursing and %v for software", own.Composite, other.Composite)
	}
}

func TestAStudentWithProjectsBeatsAnUnrelatedVeteran(t *testing.T) {
	q := score.Query{Designation: "Software Engineer"}
	if young, veteran := buildReport(t, student, q).Composite, buildReport(t, nurse, q).Composite; young < veteran+35 {
		t.Errorf("the student has %v, and the nurse %v", young, veteran)
	}
}

func TestPersonalDetailsDoNotAffectTheProfile(t *testing.T) {
	expected := buildReport(t, nurse, score.Query{}).Profile
	for _, change := range [][]string{
		{"Odile Farrow", "Ruby Cook"}, {"Odile Farrow", "Julia Java Swift"}, {"Female", "Male"}, {"1988", "1961"},
		{"14 Tansy Row, Leeds", "9 Nursing Home Lane, Python Bay"}, {"odile.farrow", "sql.nurse"}, {"Wharfe Valley Hospital", "Oracle Banking Group"},
	} {
		if actual := buildReport(t, strings.Replace(nurse, change[0], change[1], 1), score.Query{}).Profile; !reflect.DeepEqual(actual, expected) {
			t.Errorf("%q for %q changes the profile", change[1], change[0])
		}
	}
}

func TestRepeatingTheTextDoesNotRaiseTheScore(t *testing.T) {
	for _, text := range []string{nurse, student} {
		once, thrice := buildReport(t, text, score.Query{}), buildReport(t, strings.Repeat(text+"\n", 3), score.Query{})
		if math.Abs(once.Composite-thrice.Composite) > 2 {
			t.Errorf("%v becomes %v", once.Composite, thrice.Composite)
		}
	}
}

func TestSentencesThatDifferByALetterBothCount(t *testing.T) {
	text := "Experience\nLaborer, Kestrel Works\n2020 - 2024\n- Did the paving on site\n- Did the piping on site"
	if reading := scorer().Analyze(resume.Parse(text)); len(reading.Mentions) != 2 {
		t.Errorf("the mentions are %+v", reading.Mentions)
	}
}

func TestLineEndingsDoNotAffectTheReport(t *testing.T) {
	if a, b := buildReport(t, nurse, score.Query{}), buildReport(t, strings.ReplaceAll(nurse, "\n", "\r\n"), score.Query{}); !reflect.DeepEqual(a, b) {
		t.Errorf("%v becomes %v", a.Composite, b.Composite)
	}
}

func TestAListOfEveryKeywordScoresBelowTheMedianResume(t *testing.T) {
	ix := index.Builtin()
	for f, set := range ix.Functions {
		if len(set.Peers.Quantiles) == 0 {
			continue
		}
		var names []string
		for _, term := range set.Terms {
			names = append(names, ix.Keywords[term.Keyword].Name)
		}
		held := ix.Designations[slices.IndexFunc(ix.Designations, func(d index.Set) bool { return int(d.Function) == f })].Name
		job := "Experience\n" + held + ", Kestrel Works\nJanuary 2010 - December 2024\n"
		for _, separator := range []string{", ", "\n", "\n- ", " and ", ". ", " ", " | "} {
			for _, above := range []string{"Skills\n", "Certificates\n", job} {
				part := buildReport(t, above+strings.Join(names, separator), score.Query{Function: set.ID}).Parts[0]
				if *part.Percentile >= 50 {
					t.Errorf("%s joined by %q under %q scores %v, above %d%%", set.ID, separator, above, part.Index, *part.Percentile)
				}
			}
		}
	}
}

func TestAnOldJobEarnsLessThanARecentOne(t *testing.T) {
	text := "Experience\nClerk, Kestrel Works\n2020 - 2024\n- Ran payroll for the plant\n\nClerk, Tern Foods\n2001 - 2004\n- Did the bookkeeping for a shop"
	credits := map[string]float64{}
	for _, found := range buildReport(t, text, score.Query{Function: "accounting"}).Parts[0].Found {
		credits[found.Keyword] = found.Credit
	}
	if credits["payroll"] != 0.7 || credits["bookkeeping"] != 0.35 {
		t.Errorf("the credits are %v", credits)
	}
}

func TestItemizedPointsSumToTheMatchIndex(t *testing.T) {
	ix, lines := index.Builtin(), strings.Split(nurse+student, "\n")
	property.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(lines), 0, 60).Draw(t, "lines"), "\n")
		function := rapid.SampledFrom([]string{"nursing", "data", "tax"}).Draw(t, "function")
		r := buildReport(t, text, score.Query{Function: function, Skills: []string{"Java"}, Designation: "RN"})
		for i, part := range r.Parts {
			raw, points := 0.0, 0.0
			for _, found := range part.Found {
				raw, points = raw+float64(found.Weight)*found.Credit, points+found.Points
			}
			total := points + part.TitlePoints + part.YearsPoints + part.QualificationPoints
			if math.Abs(raw-part.Raw) > 0.5 || math.Abs(total-part.Index) > 0.3 || part.TitlePoints > 25 {
				t.Fatalf("part %d: raw %v of %v; points %v + %v of %v", i, raw, part.Raw, points, part.TitlePoints, part.Index)
			}
		}
		set, _ := ix.FindFunction(function)
		inProfile := r.Profile[slices.IndexFunc(r.Profile, func(f score.Rating) bool { return f.ID == function })]
		if part := r.Parts[1]; len(part.Found)+len(part.Missing) != len(set.Terms) || part.Index != inProfile.Index {
			t.Fatalf("%d found, %d missing; %v in the part and %v in the profile", len(part.Found), len(part.Missing), part.Index, inProfile.Index)
		}
	})
}

func TestFewResumesGiveNoPercentile(t *testing.T) {
	for _, rating := range buildReport(t, nurse, score.Query{}).Profile {
		if (rating.Percentile == nil) != (rating.Peers < 30) {
			t.Errorf("%s has percentile %v among %d", rating.ID, rating.Percentile, rating.Peers)
		}
	}
}

func TestMarkOffsetsAreUTF16CodeUnits(t *testing.T) {
	text := "🩺 Zoë Ångström\n" + nurse
	reading, units := scorer().Analyze(resume.Parse(text)), utf16.Encode([]rune(text))
	marks := scorer().FindMarks(reading, buildReport(t, text, score.Query{Function: "nursing"}).Parts)
	at := slices.IndexFunc(marks, func(m score.Mark) bool { return m.Keyword == "phlebotomy" })
	if actual := string(utf16.Decode(units[marks[at].Start:marks[at].End])); actual != "venepuncture" {
		t.Errorf("phlebotomy is marked at %q", actual)
	}
}
