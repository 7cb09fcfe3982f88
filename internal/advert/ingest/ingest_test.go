package ingest_test

import (
	"strings"
	"testing"

	"skillcube/internal/advert"
	"skillcube/internal/advert/ingest"
)

func TestEveryFileFormatYieldsTheSameAdvert(t *testing.T) {
	expected := advert.Advert{Title: "Chef", Employer: "Café Quill", Text: "Cook; plate, serve."}
	const posting = `{"@graph": [{"@type": "WebPage"}, {"@type": ["JobPosting"], "title": "Chef", "hiringOrganization": {"name": "Caf&eacute; Quill"}, "description": "&lt;p&gt;Cook; plate,` + "\n" + `serve.&lt;/p&gt;"}]}`
	for name, content := range map[string]string{
		"plain.csv":     "title,company,description\nChef,Café Quill,\"Cook; plate, serve.\"\n",
		"excel.CSV":     "\ufeffOpen jobs;;\r\n;;\r\nJob Title;EMPLOYER;Job_Description\r\n;;\r\nChef;Café Quill;\"Cook; plate, serve.\"\r\n",
		"windows.csv":   "Text,Title,Company\n\"Cook; plate, serve.\",Chef,Caf\xe9 Quill",
		"tabs.tsv":      "title\tcompany\ttext\nChef\tCafé Quill\tCook; plate, serve.",
		"records.jsonl": "\n" + `{"title": "Chef", "company": "Café Quill", "url": "javascript:x", "text": "Cook; plate, serve."}` + "\n\n",
		"array.json":    `[{"Title": "Chef", "employer": "Café Quill", "description": "<p>Cook; plate, serve.</p>"}]`,
		"page.html":     `<html><script type="application/ld&#x2B;json">` + posting + `</script><p>Menu</p>`,
	} {
		t.Run(name, func(t *testing.T) {
			actual := ingest.ReadFile(name, []byte(content))
			if expected.ID = actual[0].ID; len(actual) != 1 || actual[0].Err != nil || actual[0].Advert != expected {
				t.Errorf("%s: %+v", name, actual)
			}
		})
	}
}

func TestAnInvalidRecordIsReportedByLineAndTheRestAreRead(t *testing.T) {
	for name, c := range map[string]struct{ content, expectedError string }{
		"a.csv":   {"title,text\nChef,Cook, plate\nClerk,File", "a.csv:2 has more cells"},
		"b.csv":   {"title,text\nChef,\nClerk,File", "b.csv:2 has no advert"},
		"c.jsonl": {"{\n" + `{"text": "File"}`, "c.jsonl:1 is not a record"},
	} {
		t.Run(name, func(t *testing.T) {
			if actual := ingest.ReadFile(name, []byte(c.content)); len(actual) != 2 || actual[0].Err == nil || !strings.Contains(actual[0].Err.Error(), c.expectedError) || actual[1].Text != "File" {
				t.Errorf("%s: %+v", name, actual)
			}
		})
	}
	if actual := ingest.ReadFile("d.csv", []byte("name,age\nAnn,4")); actual[0].Err == nil || !strings.Contains(actual[0].Err.Error(), `"description"`) {
		t.Errorf("got %+v", actual)
	}
}

func TestAPageIsReadFromItsPostingOrElseItsText(t *testing.T) {
	page := ingest.Page{Link: "https://example.org/7", Title: "Jobs", Text: "All of it", Data: []string{"{", `{"@type": "JobPosting", "title": "Chef", "description": "Cook.",
		"datePosted": "2026-03-07T09:00", "jobLocation": [{"address": {"addressLocality": "Leeds", "addressCountry": {"name": "UK"}}}],
		"baseSalary": {"currency": "GBP", "value": {"minValue": 14, "maxValue": "16.5", "unitText": "HOUR"}}}`}}
	expected := advert.Advert{ID: "page", Title: "Chef", Location: "Leeds, UK", Pay: "14–16.5 GBP per hour", Link: page.Link, Posted: "2026-03-07", Text: "Cook."}
	if actual := ingest.ReadPage(page); len(actual) != 1 || actual[0].Advert != expected {
		t.Errorf("got %+v", actual)
	}
	page.Data = nil
	if actual := ingest.ReadPage(page); actual[0].Title != "Jobs" || actual[0].Text != "All of it" {
		t.Errorf("got %+v", actual)
	}
}

func FuzzReadFile(f *testing.F) {
	f.Add("title,text\na,\"b\"\n")
	f.Add(`<script type="application/ld+json">[{"@type":"JobPosting","description":"a"}]</script>`)
	f.Fuzz(func(t *testing.T, content string) {
		for _, name := range []string{"a.csv", "a.jsonl", "a.html"} {
			if len(ingest.ReadFile(name, []byte(content))) == 0 {
				t.Errorf("%s gave neither an advert nor an error", name)
			}
		}
	})
}
