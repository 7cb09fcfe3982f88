package crawler

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"skillcube/internal/advert"
	"skillcube/internal/store/adverts"
	"skillcube/internal/store/database/databasetest"
	"skillcube/internal/taxonomy/index"
)

func TestMain(state *testing.M) { databasetest.Main(state) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readSourceLines(t *testing.T, lines ...string) ([]Source, error) {
	path := filepath.Join(t.TempDir(), "sources.txt")
	must(0, os.WriteFile(path, []byte(strings.Join(lines, "\r\n")), 0o600))
	return ReadSources(path)
}

// A fixture is a crawler with a fake clock and an HTTP server on loopback.
type fixture struct {
	*Crawler
	*http.ServeMux
	t     *testing.T
	url   string
	clock time.Time
}

func newFixture(t *testing.T, source string) *fixture {
	n, db := &fixture{ServeMux: http.NewServeMux(), t: t, clock: time.Date(2026, time.March, 7, 12, 0, 0, 0, time.UTC)}, databasetest.Open(t, source)
	host := httptest.NewServer(n.ServeMux)
	t.Cleanup(host.Close)
	now := func() time.Time { return n.clock }
	n.Crawler, n.url = New(db, adverts.New(db, index.Builtin(), now), "test"), host.URL
	n.now = now
	return n
}

func (n *fixture) serveBody(path, body string) {
	n.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) })
}

func (n *fixture) fetchPaths(force bool, paths ...string) []FetchResult {
	for i := range paths {
		paths[i] = n.url + paths[i]
	}
	return n.FetchSources(n.t.Context(), must(readSourceLines(n.t, paths...)), force)
}

const advertText = "You will keep the ledgers of a small bakery, pay its suppliers and close each month on time."

func buildFeed(titles ...string) string {
	feed := `<?xml version="1.0"?><rss version="2.0"><channel>`
	for _, title := range titles {
		feed += fmt.Sprintf(`<item><title>%s</title><link>/jobs/%[1]s</link><description>%s</description></item>`, title, advertText)
	}
	return feed + `</channel></rss>`
}

func TestEverySourceFormatParsesToSameAdvert(t *testing.T) {
	for path, body := range map[string]string{
		"/v1/boards/Quill/jobs": `{"jobs": [{"title": "Clerk ", "location": {"name": "Leeds"}, "absolute_url": "https://example.org/7", "first_published": "2026-03-01T09:00:00-04:00",
			"content": "&lt;p&gt;` + advertText + `&lt;/p&gt;"}], "meta": {"total": 1}}`,
		"/v0/postings/Quill": `[{"text": "Clerk", "categories": {"location": "Leeds"}, "hostedUrl": "https://example.org/7", "createdAt": 1772355600000, "description": "<div>` + advertText + `</div>", "lists": []}]`,
		"/posting-api/job-board/Quill": `{"jobs": [{"title": "Clerk", "location": "Leeds", "jobUrl": "https://example.org/7", "publishedAt": "2026-03-01T09:00:00.0+00:00", "descriptionHtml": "<p>` + advertText + `</p>"},
			{"title": "Secret", "isListed": false, "descriptionHtml": "Not for the public. ` + advertText + `"}]}`,
		"/atom Quill": `<feed xmlns="http://www.w3.org/2005/Atom"><entry><title>Clerk</title><link href="https://example.org/7"/><updated>2026-03-01T09:00:00Z</updated>
			<content type="html">&lt;p&gt;` + advertText + `&lt;/p&gt;</content></entry></feed>`,
		"/page": `<!doctype html><script type="application/ld+json">{"@graph": [{"@type": "JobPosting", "title": "Clerk", "hiringOrganization": "Quill", "url": "https://example.org/7",
			"jobLocation": {"address": "Leeds"}, "datePosted": "2026-03-01", "description": "` + advertText + `"}]}</script>`,
	} {
		t.Run(strings.TrimPrefix(path, "/"), func(t *testing.T) {
			n := newFixture(t, databasetest.NewSQLite(t))
			n.serveBody(strings.Fields(path)[0], body)
			expected := advert.Advert{Title: "Clerk", Employer: "Quill", Location: "Leeds", Link: "https://example.org/7", Posted: "2026-03-01", Text: advertText}
			if path == "/atom Quill" {
				expected.Location = ""
			}
			if results, actual := n.fetchPaths(false, path), must(n.pool.ListPublished(t.Context())); len(actual) != 1 || actual[0].Advert != expected {
				t.Errorf("%s: %+v gave %+v", path, results, actual)
			}
		})
	}
}

func TestReadSourcesNormalizesAndValidatesLines(t *testing.T) {
	actual := fmt.Sprint(must(readSourceLines(t, "\ufeff# boards", "Greenhouse quill", "", "https://job-boards.greenhouse.io/quill/jobs/7 # again", "https://jobs.eu.lever.co/quill", "ashby: quill Quill Ltd")))
	if expected := "[https://boards-api.greenhouse.io/v1/boards/quill/jobs?content=true https://api.eu.lever.co/v0/postings/quill?mode=json " +
		"https://api.ashbyhq.com/posting-api/job-board/quill?includeCompensation=true]"; actual != expected {
		t.Errorf("got %s", actual)
	}
	for line, expectedError := range map[string]string{"file:///etc/jobs": "line 1: invalid source", "https://ann:secret@example.org/": "credentials", "# none": "no sources"} {
		t.Run(expectedError, func(t *testing.T) {
			if _, err := readSourceLines(t, line); err == nil || !strings.Contains(err.Error(), expectedError) {
				t.Errorf("%s: %v", line, err)
			}
		})
	}
}

func TestLeverSourceIsPaginated(t *testing.T) {
	n := newFixture(t, databasetest.NewSQLite(t))
	n.HandleFunc("/v0/postings/quill", func(w http.ResponseWriter, r *http.Request) {
		skip, limit, page := must(strconv.Atoi(r.FormValue("skip"))), must(strconv.Atoi(r.FormValue("limit"))), []map[string]string{}
		for i := skip; i < min(skip+limit, 130); i++ {
			page = append(page, map[string]string{"text": fmt.Sprint("Clerk ", i), "hostedUrl": fmt.Sprint("https://example.org/", i), "descriptionPlain": strings.ReplaceAll(advertText, " ", fmt.Sprint(" ", i, "th "))})
		}
		must(0, json.NewEncoder(w).Encode(page))
	})
	if result := n.fetchPaths(false, "/v0/postings/quill")[0]; result.Adverts[adverts.Listed] != 130 || result.Error != "" {
		t.Errorf("got %+v", result)
	}
}

func TestETagAndDueTimeArePersisted(t *testing.T) {
	databasetest.RunOnEngines(t, func(t *testing.T, source string) {
		n := newFixture(t, source)
		n.HandleFunc("/feed", func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("ETag", `"one"`)
			http.ServeContent(w, r, "", time.Time{}, strings.NewReader(buildFeed("Clerk")))
		})
		first := n.fetchPaths(false, "/feed")[0]
		if link := must(n.pool.ListPublished(t.Context()))[0].Link; first.Adverts[adverts.Listed] != 1 || link != n.url+"/jobs/Clerk" || !n.fetchPaths(false, "/feed")[0].Skipped {
			t.Fatalf("got %+v and %s, or the source was fetched again before it was due", first, link)
		}
		interval := first.Next.Sub(n.clock)
		n.clock = first.Next
		if result := n.fetchPaths(false, "/feed")[0]; !result.Unchanged || result.Next.Sub(n.clock) <= interval {
			t.Errorf("after an interval of %v: %+v", interval, result)
		}
	})
}

func TestRetryAfterOverridesForcedFetch(t *testing.T) {
	for name, value := range map[string]string{"seconds": "7200", "HTTP date": "Sat, 07 Mar 2026 14:00:00 GMT"} {
		t.Run(name, func(t *testing.T) {
			n, requestCount := newFixture(t, databasetest.NewSQLite(t)), atomic.Int32{}
			n.HandleFunc("/feed", func(w http.ResponseWriter, _ *http.Request) {
				requestCount.Add(1)
				w.Header().Set("Retry-After", value)
				w.WriteHeader(http.StatusServiceUnavailable)
			})
			for hour, expected := range []int32{1, 1, 2} {
				if n.fetchPaths(true, "/feed"); requestCount.Load() != expected {
					t.Errorf("%s: %d requests by hour %d", value, requestCount.Load(), hour)
				}
				n.clock = n.clock.Add(time.Hour)
			}
		})
	}
}

func TestSourceFailuresAreIsolated(t *testing.T) {
	n := newFixture(t, databasetest.NewSQLite(t))
	n.maxBytes = 1 << 20
	unlisted := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("an unlisted host was fetched") }))
	defer unlisted.Close()
	n.serveBody("/robots.txt", "User-agent: *\nDisallow: /\n\nUser-agent: skillcube\nDisallow: /private")
	n.HandleFunc("/private", func(http.ResponseWriter, *http.Request) { t.Error("robots.txt was not obeyed") })
	n.Handle("/sneaky", http.RedirectHandler("/private", http.StatusFound))
	n.Handle("/away", http.RedirectHandler(unlisted.URL, http.StatusFound))
	n.Handle("/loop", http.RedirectHandler("/loop", http.StatusFound))
	n.Handle("/moved", http.RedirectHandler("/feed", http.StatusMovedPermanently))
	n.serveBody("/huge", strings.Repeat(" ", 2<<20))
	n.serveBody("/error", `{"error": "no such board"}`)
	n.serveBody("/prose", "<p>Hello")
	n.serveBody("/feed", buildFeed("Clerk"))
	expectedError := []string{"does not allow", "does not allow", "another site", "more than 5 redirects", "over 1 MB", "not a list of jobs", "not a job board", "404", ""}
	for i, result := range n.fetchPaths(false, "/private", "/sneaky", "/away", "/loop", "/huge", "/error", "/prose", "/gone", "/moved") {
		if !strings.Contains(result.Error, expectedError[i]) || (result.Adverts[adverts.Listed] == 1) != (expectedError[i] == "") || !result.Next.After(n.clock) {
			t.Errorf("got %+v, expected %q", result, expectedError[i])
		}
	}
}

func TestRobotsErrorOrTimeoutBlocksFetch(t *testing.T) {
	for expectedError, robots := range map[string]http.HandlerFunc{
		"500":       func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInternalServerError) },
		"timed out": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
	} {
		t.Run(expectedError, func(t *testing.T) {
			n := newFixture(t, databasetest.NewSQLite(t))
			if expectedError != "500" {
				n.timeout = 20 * time.Millisecond
			}
			n.Handle("/robots.txt", robots)
			n.serveBody("/feed", buildFeed("Clerk"))
			if result := n.fetchPaths(false, "/feed")[0]; !strings.Contains(result.Error, expectedError) || len(result.Adverts) > 0 {
				t.Errorf("got %+v", result)
			}
		})
	}
}

func TestFetchIntervalTracksYieldWithinBounds(t *testing.T) {
	highYield, zeroYield := NewYieldEstimate(), NewYieldEstimate()
	for range 1000 {
		highYield, zeroYield = highYield.AddObservation(highYield.ComputeInterval(), 1), zeroYield.AddObservation(zeroYield.ComputeInterval(), 0)
	}
	if highYield.ComputeInterval() >= NewYieldEstimate().ComputeInterval() || zeroYield.ComputeInterval() != maxInterval || zeroYield.AddObservation(maxInterval, 30).ComputeInterval() > day/2 {
		t.Errorf("intervals of %v and %v, and %v after new adverts", highYield.ComputeInterval(), zeroYield.ComputeInterval(), zeroYield.AddObservation(maxInterval, 30).ComputeInterval())
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(buildFeed("A: b", "C: d", "E: f")))
	f.Add([]byte(`{"jobs": [{"location": null}]}`))
	f.Add([]byte(`[{"salaryRange": {"min": 1}}]`))
	f.Fuzz(func(t *testing.T, body []byte) {
		if adverts, _, err := parseResponse(body, "", ""); err != nil && len(adverts) > 0 {
			t.Errorf("%d adverts, and %v", len(adverts), err)
		}
	})
}
