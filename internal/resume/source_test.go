package resume_test

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"skillcube/internal/resume"
	"skillcube/internal/testutil/property"
	"skillcube/internal/text/token"
)

//go:embed testdata/buyer.txt
var buyer string

func ExampleParse() {
	d := resume.Parse("Ana Ruiz\n\nExperience\nVeltrix Ltd — Buyer, Jan 2020 to date\n• Ran the orders for nine shops.")
	fmt.Println(d.Name, "|", d.Jobs[0].Title, "|", d.Jobs[0].Employer, "|", d.ExperienceMonths(resume.MonthOf(2021, 12)))
	// Output: Ana Ruiz | Buyer | Veltrix Ltd | 24
}

func TestAWholeResumeBecomesAJSONResume(t *testing.T) {
	r := resume.Parse(buyer).Resume()
	for _, check := range [][2]any{
		{r.Basics.Label, "Senior Buyer"},
		{r.Basics.Profiles, []resume.Profile{{Network: "LinkedIn", URL: "https://linkedin.com/in/ines-nunez"}}},
		{len(strings.Fields(r.Basics.Summary)), 34},
		{r.Work[0].Location, "Dayton, OH"},
		{len(r.Work[1].Highlights), 5},
		{r.Education, []resume.EducationEntry{{Institution: "University of Dayton", StudyType: "B.S.", Area: "Supply Chain Management", Level: "bachelor", StartDate: "2011", EndDate: "2015"}}},
		{r.Skills[1], resume.Skill{Name: "Tools", Keywords: []string{"SAP Ariba", "Excel", "Power BI", "SQL"}}},
		{r.Certificates, []resume.Certificate{{Name: "Certified Professional in Supply Management", Date: "2020"}}},
		{r.Languages, []resume.Language{{Language: "Spanish", Fluency: "native"}, {Language: "English", Fluency: "fluent"}}},
	} {
		if !reflect.DeepEqual(check[0], check[1]) {
			t.Errorf("got %+v, expected %+v", check[0], check[1])
		}
	}
}

func TestLineEndsAndAByteOrderMarkChangeNothing(t *testing.T) {
	expected := string(resume.Parse(buyer).JSONResume())
	for _, text := range []string{"\ufeff" + strings.ReplaceAll(buyer, "\n", "\r\n"), "\n\n" + strings.ReplaceAll(buyer, "\n", " \n"), strings.ReplaceAll(buyer, "\n", "\n\n")} {
		if got := string(resume.Parse(text).JSONResume()); got != expected {
			t.Errorf("%.20q:\n got %s\nexpected %s", text, got, expected)
		}
	}
}

const given = `{"basics":{"name":"Ana Ruiz","x-own":1e3},"work":[{"name":"Manager & Sons","position":"Wrangler of Things",
"startDate":"2008-09","endDate":"2009-08-31","highlights":["Education"]}],"meta":{"version":"v1"}}`

func TestAJSONResumeKeepsItsOwnFields(t *testing.T) {
	d, err := resume.ParseJSON([]byte(given))
	if err != nil {
		t.Fatal(err)
	}
	if job := d.Jobs[0]; string(d.JSONResume()) != given || d.Span(job.TitleTokens) != "Wrangler of Things" || job.Employer != "Manager & Sons" || d.ExperienceMonths(d.Latest) != 12 {
		t.Errorf("got %+v in %s", job, d.JSONResume())
	}
	corrected := resume.Source{Text: d.Text, JSONResume: given, Corrections: []resume.Correction{{Path: "work/0/position", Was: "Wrangler of Things", Value: "Buyer"}}}.Parse()
	if got := string(corrected.JSONResume()); corrected.Jobs[0].Title != "Buyer" || !strings.Contains(got, `"position":"Buyer"`) || !strings.Contains(got, `"x-own":1e3`) {
		t.Errorf("got %s", got)
	}
	if edited := (resume.Source{Text: "Jo Tan\n" + d.Text, JSONResume: given}).Parse(); strings.Contains(string(edited.JSONResume()), "x-own") {
		t.Error("the JSON outlived an edit to the text")
	}
}

func TestCorrectionsApplyUntilTheParsedValueChanges(t *testing.T) {
	source := resume.Source{Text: buyer, Corrections: []resume.Correction{
		{Path: "work/2/position", Was: "Purchasing Assistant", Value: "Clerk"},
		{Path: "work/2/startDate", Was: "2015-08", Value: "Aug 2014"},
		{Path: "work/0/endDate", Was: "Present", Value: "2022-02"},
		{Path: "basics/phone", Was: "(937) 555-0142", Value: ""},
	}}
	d := source.Parse()
	if r := d.Resume(); r.Work[2].Position != "Clerk" || r.Basics.Phone != "" || d.ExperienceMonths(resume.MonthOf(2030, 1)) != 91 {
		t.Errorf("got %+v", r)
	}
	source.Text = strings.Replace(buyer, "Purchasing Assistant", "Purchasing Officer", 1)
	if got := source.Parse().Jobs[2].Title; got != "Purchasing Officer" {
		t.Errorf("got %s", got)
	}
}

// checkDocument checks the invariants of a Document.
func checkDocument(t interface{ Fatalf(string, ...any) }, d *resume.Document) {
	end := 0
	for _, line := range d.Lines {
		if line.From != end || line.Empty() || line.Job >= len(d.Jobs) {
			t.Fatalf("%q: bad line %+v", d.Text, line)
		}
		end = line.To
	}
	if end != len(d.Tokens) || !json.Valid(d.JSONResume()) {
		t.Fatalf("%q: lines end at %d of %d tokens; JSON %s", d.Text, end, len(d.Tokens), d.JSONResume())
	}
	for _, job := range d.Jobs {
		if d.Span(job.TitleTokens)+d.Span(job.EmployerTokens) != "" && job.Lines.Empty() {
			t.Fatalf("%q: bad job %+v", d.Text, job)
		}
	}
	d.Form(d.Latest)
	resume.ClassifyLine(d.Text)
}

var fragments = strings.Split("\n|\n|\n|\n\n| | |\t|, | - |: |.|(|)|/|'|•|Experience\n|Education\n|Projects\n|Skills|Senior|Buyer|Director|of|at|Sales|Acme|Inc|"+
	"University|BSc|MA|Dayton|New York|India|May|2019|20|04|to|Present|since|worked as|Address|DOB|Name|a@b.org|+44 7700 900123|12 Elm Street|45402|and ran it", "|")

func TestAnyTextGivesAValidDocument(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		checkDocument(t, resume.Parse(strings.Join(rapid.SliceOfN(rapid.SampledFrom(fragments), 0, 60).Draw(t, "fragments"), " ")))
	})
}

func FuzzParse(f *testing.F) {
	f.Add(buyer[:600])
	f.Add(given)
	f.Fuzz(func(t *testing.T, text string) {
		checkDocument(t, resume.Parse(text))
		if d, err := resume.ParseJSON([]byte(text)); err == nil {
			checkDocument(t, d)
		}
	})
}

// BenchmarkParse gives the median time to read about 750 words, and ten times as many. Splitting them into tokens is the baseline.
func BenchmarkParse(b *testing.B) {
	top, rest, _ := strings.Cut(buyer, "EXPERIENCE\n")
	work, end, _ := strings.Cut(rest, "EDUCATION\n")
	for _, times := range []int{2, 24} {
		text := top + "EXPERIENCE\n" + strings.Repeat(work, times) + work[:len(work)/3] + "\nEDUCATION\n" + end
		run := func(name string, f func()) {
			b.Run(fmt.Sprintf("%s/%d words", name, len(strings.Fields(text))), func(b *testing.B) {
				var times []time.Duration
				for b.Loop() {
					start := time.Now()
					f()
					times = append(times, time.Since(start))
				}
				slices.Sort(times)
				b.ReportMetric(float64(times[len(times)/2]), "ns/op")
			})
		}
		run("tokens", func() { token.Split(text) })
		run("parse", func() { resume.Parse(text) })
		run("all fields", func() { resume.Parse(text).Resume() })
	}
}

func TestAnOldJSONResumeNamesItsEmployers(t *testing.T) {
	d, err := resume.ParseJSON([]byte(`{"work": [{"company": "Veltrix", "position": "Buyer"}]}`))
	if err != nil || d.Jobs[0].Employer != "Veltrix" || !strings.Contains(string(d.JSONResume()), `"name":"Veltrix"`) {
		t.Errorf("got %+v, %v", d, err)
	}
}
