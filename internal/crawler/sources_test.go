package crawler

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"skillcube/internal/advert"
	"skillcube/internal/resume/lint"
	"skillcube/internal/store/adverts"
	"skillcube/internal/store/database/databasetest"
)

func buildPage(properties string) string {
	return `<script type="application/ld+json">{"@type": "JobPosting", "title": "Clerk", "description": "` + advertText + `", ` +
		properties + `}</script>`
}

func parseFirstAdvert(body, contentType, employer string) advert.Advert {
	parsed, _, err := parseResponse([]byte(body), contentType, employer)
	return must(parsed, err)[0]
}

func TestBoardURLsKeepBoardNameAndFilters(t *testing.T) {
	const greenhouse = "https://boards-api.greenhouse.io/v1/boards/quill/jobs?content=true"
	for line, expected := range map[string]string{
		"https://job-boards.eu.greenhouse.io/quill":                greenhouse,
		"https://boards.greenhouse.io/embed/job_board?for=quill":   greenhouse,
		"https://jobs.lever.co/quill?team=Sales&lever-source=post": "https://api.lever.co/v0/postings/quill?mode=json&team=Sales",
	} {
		if source := must(readSourceLines(t, line))[0]; source.String() != expected || source.boardName != "quill" {
			t.Errorf("%s: got %+v", line, source)
		}
	}
	if _, err := readSourceLines(t, "https://boards.greenhouse.io/embed/job_board"); err == nil {
		t.Error("expected an error for a URL without a board name")
	}
}

func TestLeverPayKeepsItsPeriod(t *testing.T) {
	for interval, expectedYearly := range map[string]int{
		"per-week-salary": 104_000, "bi-week-salary": 52_000, "semi-month-salary": 48_000, "per-month-salary": 24_000, "bi-month-salary": 12_000,
	} {
		pay := parseFirstAdvert(`[{"salaryRange": {"min": 2000, "max": 3000, "currency": "GBP", "interval": "`+interval+`"}}]`, "", "").Pay
		if low, high, currency, _ := lint.ParsePay(pay); low != expectedYearly || high != expectedYearly*3/2 || currency != "GBP" {
			t.Errorf("%s: %q is %d to %d %s a year", interval, pay, low, high, currency)
		}
	}
}

func TestLocationShowsWorkplaceTypeAndEveryAddress(t *testing.T) {
	for body, expected := range map[string]string{
		`[{"workplaceType": "remote", "categories": {"location": "Leeds"}}]`:             "Remote (Leeds)",
		`[{"workplaceType": "onsite", "categories": {"location": "Leeds"}}]`:             "Leeds",
		`{"jobs": [{"isRemote": true, "location": "Leeds"}]}`:                            "Remote (Leeds)",
		`{"jobs": [{"isRemote": true, "location": "UK, remote"}]}`:                       "UK, remote",
		`{"jobs": [{"isRemote": true, "workplaceType": "Hybrid", "location": "Leeds"}]}`: "Hybrid (Leeds)",
		buildPage(`"jobLocationType": "TELECOMMUTE"`):                                    "Remote",
		buildPage(`"jobLocation": [{"address": {"addressLocality": "Leeds", "addressCountry": {"name": "UK"}}},
			{"address": "York"}]`): "Leeds, UK; York",
	} {
		if actual := parseFirstAdvert(body, "", "").Location; actual != expected {
			t.Errorf("%s: got %q, expected %q", body, actual, expected)
		}
	}
}

func TestPageGivesEveryItemInItsDeclaredCharset(t *testing.T) {
	page := `<meta charset="iso-8859-2">` + buildPage(`"skills": ["Excel", {"name": "Sage"}], "qualifications": ["AAT", "GCSE"],
		"baseSalary": 31000, "salaryCurrency": "GBP", "hiringOrganization": "`+"\xa3\xf3d\xbc"+`"`)
	a := parseFirstAdvert(page, "text/html", "")
	if !strings.HasSuffix(a.Text, "Qualifications\nAAT\nGCSE\n\nSkills\nExcel\nSage") || a.Pay != "31000 GBP" || a.Employer != "Łódź" {
		t.Errorf("got %+v", a)
	}
}

func TestOperatorsEmployerNameOverridesFeedTitles(t *testing.T) {
	n := newFixture(t, databasetest.NewSQLite(t))
	n.serveBody("/feed", buildFeed("Nurse: Night shift", "Nurse: Day shift", "Porter: Weekends"))
	n.fetchPaths(false, "/feed Elm Hospital")
	listed := must(n.pool.ListPublished(t.Context()))
	if oldest := listed[len(listed)-1]; oldest.Employer != "Elm Hospital" || oldest.Title != "Nurse: Night shift" {
		t.Errorf("got %+v", oldest)
	}
}

func (n *fixture) listTitles() (titles []string) {
	for _, item := range must(n.pool.ListPublished(n.t.Context())) {
		titles = append(titles, item.Title)
	}
	return slices.Sorted(slices.Values(titles))
}

func buildBoard(titles ...string) string {
	jobs := make([]string, len(titles))
	for i, title := range titles {
		jobs[i] = fmt.Sprintf(`{"title": %q, "absolute_url": "/jobs/%[1]s", "content": %q}`, title, advertText)
	}
	return `{"jobs": [` + strings.Join(jobs, ",") + `]}`
}

func TestJobAbsentFromCompleteReplyIsDelisted(t *testing.T) {
	databasetest.RunOnEngines(t, func(t *testing.T, source string) {
		n, bodies := newFixture(t, source), make(chan string, 1)
		n.HandleFunc("/jobs", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, <-bodies) })
		for _, step := range []struct{ body, expected string }{
			{buildBoard("Baker", "Clerk"), "Baker Clerk"},
			{`{"error": "try later"}`, "Baker Clerk"},
			{buildFeed("Clerk"), "Baker Clerk"}, // a feed has only the latest jobs
			{buildBoard("Clerk"), "Clerk"},
			{buildBoard(), ""},
			{buildBoard("Baker"), "Baker"},
		} {
			bodies <- step.body
			if results := n.fetchPaths(true, "/jobs"); strings.Join(n.listTitles(), " ") != step.expected {
				t.Fatalf("after %s: %+v lists %v", step.body, results, n.listTitles())
			}
		}
		hiringCount := 0
		for _, hiring := range must(n.pool.ListHiring(t.Context(), "")) {
			hiringCount += hiring.Adverts
		}
		if hiringCount != 2 {
			t.Errorf("hiringCount is %d: a job that returned must count once", hiringCount)
		}
	})
}

func TestJobIsDelistedAfterItsClosingDate(t *testing.T) {
	n := newFixture(t, databasetest.NewSQLite(t))
	n.HandleFunc("/page", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("ETag", `"one"`)
		http.ServeContent(w, r, "", time.Time{}, strings.NewReader(buildPage(`"validThrough": "2026-03-07T23:59:00Z"`)))
	})
	if n.fetchPaths(true, "/page"); len(n.listTitles()) != 1 {
		t.Fatal("expected the job to be listed on its closing date")
	}
	n.clock = n.clock.AddDate(0, 0, 1)
	if result := n.fetchPaths(true, "/page")[0]; len(n.listTitles()) != 0 || result.Delisted != 1 || result.Adverts[adverts.Closed] != 1 {
		t.Errorf("got %+v", result)
	}
}
