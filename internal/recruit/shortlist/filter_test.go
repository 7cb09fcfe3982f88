package shortlist_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/recruit/shortlist/shortlisttest"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

func TestOnlyMetAndTheCutAgreeWithEachEntrysOwnReport(t *testing.T) {
	set := newResumeSet(shortlisttest.GenerateByTitle(30, "Accountant", "Bookkeeper", "Software Engineer")...)
	for name, advert := range map[string]string{
		"one skill":     "Accountant\n\nRequirements\n- Must have experience with payroll\n",
		"alternatives":  "Developer\n\nRequirements\n- Must know Python, Java or Go\n- Experience with relational databases is required\n",
		"implied skill": "Clerk\n\nRequirements\n- Accounting knowledge is required\n- 8+ years of experience in accounting\n",
	} {
		t.Run(name, func(t *testing.T) {
			criteria := shortlist.Criteria{Query: score.Query{Advert: advert}}
			all := mustBuildShortlist(t, set, criteria, shortlist.ViewOptions{}).Entries
			criteria.Cutoff, criteria.Filter.OnlyMet = all[len(all)/2].Composite, true
			expected := slices.DeleteFunc(all, func(e shortlist.Entry) bool { return !e.Parts[0].MeetsRequired() || e.Composite < criteria.Cutoff })
			actual := mustBuildShortlist(t, set, criteria, shortlist.ViewOptions{}).Entries
			if len(expected) == 0 || !slices.EqualFunc(actual, expected, func(a, b shortlist.Entry) bool { return a.Number == b.Number }) {
				t.Errorf("got %d entries, expected %d", len(actual), len(expected))
			}
		})
	}
}

func TestARecordSurvivesEncoding(t *testing.T) {
	scorer := score.New(index.Builtin())
	text, _ := shortlisttest.GenerateIdentifiableResume(1)
	source := resume.Source{Text: text + "\nEducation\nMBA, Elm University, 2014\n\nCertifications\nCPA\n",
		Layout: resume.Layout{Hidden: "SAP"}}
	record, err := shortlist.NewRecord(scorer, source)
	if err != nil {
		t.Fatal(err)
	}
	data := string(record.Marshal())
	if decoded, err := shortlist.UnmarshalRecord(data); err != nil || !reflect.DeepEqual(decoded, record) {
		t.Errorf("got %+v, %v, expected %+v", decoded, err, record)
	}
	for length := range len(data) {
		if _, err := shortlist.UnmarshalRecord(data[:length]); err == nil {
			t.Fatalf("the first %d of %d bytes decode", length, len(data))
		}
	}
}

// Browsers hold records of this form, so every later release must read their sources.
func TestTheSourceOfAStoredRecordStaysReadable(t *testing.T) {
	source, err := shortlist.UnmarshalRecordSource("\x24" + `{"text":"","layout":{"pages":2}}` + "\nAna" + "an analysis of another release")
	if err != nil || source.Text != "Ana" || source.Layout.Pages != 2 {
		t.Errorf("got %+v, %v", source, err)
	}
}

func TestTheReportEscapesUsersTextAndHidesNamesInNotes(t *testing.T) {
	set := newResumeSet(shortlisttest.GenerateText(0) + "<script>alert(1)</script>")
	decisions := map[int]shortlist.Decision{1: {Stage: shortlist.StageOffer, Note: "Ring robin <img src=x>"}}
	for _, hideNames := range []bool{false, true} {
		var report strings.Builder
		list := mustBuildShortlist(t, set, accountant, shortlist.ViewOptions{Decisions: decisions, HideNames: hideNames})
		if err := list.WriteHTML(&report, "</title><script>", time.Now()); err != nil {
			t.Fatal(err)
		}
		for text, expected := range map[string]bool{
			"<script": false, "<img": false, "%!": false, "&lt;img": true, "&lt;script&gt;alert": true, "<b>offer</b>": true,
			"Larkfield Group": true, "obin": !hideNames, "person0": !hideNames,
		} {
			if strings.Contains(report.String(), text) != expected {
				t.Errorf("with hideNames %v, the presence of %q is not %v", hideNames, text, expected)
			}
		}
	}
}

func FuzzUnmarshalRecord(f *testing.F) {
	f.Add("\x0c{\"text\":\"\"}\n\x00\x00\x00\x01")
	f.Fuzz(func(t *testing.T, data string) {
		if record, err := shortlist.UnmarshalRecord(data); err == nil {
			if _, err := shortlist.UnmarshalRecord(string(record.Marshal())); err != nil {
				t.Error(err)
			}
		}
	})
}
