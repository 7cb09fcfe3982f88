package adverts_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"skillcube/internal/advert"
	"skillcube/internal/apperror"
	"skillcube/internal/match/rank"
	"skillcube/internal/store/adverts"
	"skillcube/internal/store/database/databasetest"
	"skillcube/internal/taxonomy/index"
)

func TestMain(m *testing.M) { databasetest.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type fixture struct {
	*adverts.Pool
	t      *testing.T
	source string
	days   int
}

func (f *fixture) openPool() *adverts.Pool {
	return adverts.New(databasetest.Open(f.t, f.source), index.Builtin(), func() time.Time { return time.Date(2026, time.March, 7+f.days, 12, 0, 0, 0, time.UTC) })
}

func runOnEngines(t *testing.T, test func(*testing.T, *fixture)) {
	databasetest.RunOnEngines(t, func(t *testing.T, source string) {
		f := &fixture{t: t, source: source}
		f.Pool = f.openPool()
		test(t, f)
	})
}

func (f *fixture) listTitles() (titles []string) {
	for _, e := range must(f.LoadSnapshot(f.t.Context())).Entries {
		titles = append(titles, e.Title)
	}
	return titles
}

func (f *fixture) importAdverts(adverts ...advert.Advert) adverts.StatusCounts {
	return must(f.ImportAdverts(f.t.Context(), "https://example.org/jobs", adverts))
}

func buildSample(n int) advert.Advert {
	a := rank.LoadSamples()[n]
	a.Title, a.Text, _ = strings.Cut(a.Text, "\n")
	return a
}

const feeScam = "Typist\nType forms for us on any day of the week. You must pay a registration fee of $40 to ann@example.org first."

func TestSubmittedAdvertIsQueuedAndRedacted(t *testing.T) {
	runOnEngines(t, func(t *testing.T, f *fixture) {
		ctx, a := t.Context(), buildSample(0)
		a.Text += "\nCall 020 7946 0123 or write to ann@example.org.\x00"
		must(f.SubmitAdvert(ctx, advert.Advert{Text: feeScam}))
		if status := must(f.SubmitAdvert(ctx, a)); status != adverts.Waiting || len(f.listTitles()) > 0 || len(must(f.ListBatch(ctx, 0, 1))) > 0 {
			t.Fatalf("%s, and the pool has %q", status, f.listTitles())
		}
		queue := must(f.ListReviewQueue(ctx))
		if len(queue) != 2 || queue[0].Scam || !queue[1].Scam || len(queue[1].Reasons) == 0 || strings.Contains(fmt.Sprint(queue), "ann@") {
			t.Fatalf("the suspect should be last: %+v", queue)
		}
		must(0, f.ApplyDecision(ctx, queue[0].ID, adverts.Approve))
		batch := must(f.ListBatch(ctx, 0, 1))
		if !slices.Equal(f.listTitles(), []string{"Accounts Assistant"}) || !strings.HasSuffix(batch[0].Text, "Call [removed] or write to [removed].") {
			t.Errorf("got %q, %+v", f.listTitles(), batch)
		}
		if _, err := f.SubmitAdvert(ctx, advert.Advert{Text: a.Text, Link: "javascript:alert(1)"}); apperror.GetCode(err) != apperror.Invalid {
			t.Errorf("got %v", err)
		}
	})
}

func TestImportListsAllButBlatantScams(t *testing.T) {
	runOnEngines(t, func(t *testing.T, f *fixture) {
		must(f.SubmitAdvert(t.Context(), buildSample(0)))
		actual := f.importAdverts(buildSample(0), buildSample(1), advert.Advert{Text: feeScam}, advert.Advert{Text: "Apply now"}, buildSample(1))
		if expected := (adverts.StatusCounts{adverts.Listed: 2, adverts.Waiting: 1, adverts.Invalid: 1, adverts.Duplicate: 1}); !maps.Equal(actual, expected) {
			t.Errorf("got %v", actual)
		}
	})
}

func TestDeduplicationDropsRepostsAndKeepsDistinctJobs(t *testing.T) {
	runOnEngines(t, func(t *testing.T, f *fixture) {
		first := buildSample(1)
		first.Location, first.Link = "Chicago", "https://example.org/1"
		repost, elsewhere, senior := first, first, first
		repost.Title, repost.Link, repost.Text = "FINANCE MANAGER!", "", strings.Replace(first.Text, "three", "four", 1)
		elsewhere.Location = "Denver"
		senior.Title, senior.Link = "Senior Finance Manager", "https://example.org/2"
		if actual := f.importAdverts(first, repost, elsewhere, senior); actual[adverts.Listed] != 3 || actual[adverts.Duplicate] != 1 {
			t.Errorf("got %v", actual)
		}
		if status := must(f.SubmitAdvert(t.Context(), advert.Advert{Title: "Hot job", Text: first.Text})); status != adverts.Duplicate {
			t.Errorf("the same text under another title is %s", status)
		}
	})
}

func TestConcurrentSubmissionsStoreOneCopy(t *testing.T) {
	runOnEngines(t, func(t *testing.T, f *fixture) {
		var submitters sync.WaitGroup
		for _, p := range []*adverts.Pool{f.Pool, f.Pool, f.openPool(), f.openPool()} {
			submitters.Go(func() { must(p.SubmitAdvert(t.Context(), buildSample(2))) })
		}
		submitters.Wait()
		if queue := must(f.ListReviewQueue(t.Context())); len(queue) != 1 {
			t.Errorf("%d are waiting", len(queue))
		}
	})
}

func TestExpiryRetainsHiringCounts(t *testing.T) {
	runOnEngines(t, func(t *testing.T, f *fixture) {
		ctx, old, dated := t.Context(), buildSample(2), buildSample(3)
		old.Employer, old.Link, dated.Employer, dated.Posted = "Lanternfish", "https://example.org/1", "Alder", "2026-02-20"
		longOpen := buildSample(5)
		longOpen.Posted = "2025-11-02"
		f.importAdverts(old, dated, longOpen)
		must(f.SubmitAdvert(ctx, buildSample(4)))
		if f.days = 59; len(f.listTitles()) != 3 {
			t.Errorf("on the 60th day: %q", f.listTitles())
		}
		f.days = 60
		if len(f.listTitles())+len(must(f.ListBatch(ctx, 0, 1)))+len(must(f.ListReviewQueue(ctx))) > 0 {
			t.Errorf("on the 61st day: %q", f.listTitles())
		}
		must(0, f.DeleteExpired(ctx))
		if actual := f.importAdverts(old); actual[adverts.Duplicate] != 1 {
			t.Errorf("still on its board: %v", actual)
		}
		old.Link = "https://example.org/2"
		f.importAdverts(old)
		f.days = 1000
		must(0, f.DeleteExpired(ctx))
		must(0, f.DeleteExpired(ctx))
		expected := []adverts.Hiring{{"2026-02", "Alder", "nursing", 1}, {"2026-03", "Lanternfish", "software-development", 1}, {"2026-05", "Lanternfish", "software-development", 1}}
		if actual := must(f.ListHiring(ctx, "")); !slices.Equal(actual, expected) || len(must(f.ListHiring(ctx, "2026-03"))) != 2 {
			t.Errorf("got %v", actual)
		}
	})
}

func TestScamRejectionUnlistsAdvertAndTrainsFilter(t *testing.T) {
	runOnEngines(t, func(t *testing.T, f *fixture) {
		ctx, a := t.Context(), buildSample(4)
		before := must(f.LoadScamFilter(ctx)).Classify(a.FullText()).Probability
		f.importAdverts(a)
		must(0, errors.Join(f.ReportAdvert(ctx, 1, adverts.IsScam), f.ReportAdvert(ctx, 1, adverts.IsScam)))
		if apperror.GetCode(f.ReportAdvert(ctx, 2, adverts.IsScam)) != apperror.NotFound || apperror.GetCode(f.ReportAdvert(ctx, 1, "dull")) != apperror.Invalid {
			t.Error("an invalid report was accepted")
		}
		queue := must(f.ListReviewQueue(ctx))
		if len(queue) != 1 || queue[0].Reports[adverts.IsScam] != 2 || len(f.listTitles()) != 1 {
			t.Fatalf("got %+v", queue)
		}
		must(0, f.openPool().ApplyDecision(ctx, queue[0].ID, adverts.RejectAsScam))
		if len(f.listTitles())+len(must(f.ListReviewQueue(ctx)))+len(must(f.ListHiring(ctx, ""))) > 0 || f.importAdverts(a)[adverts.Duplicate] != 1 {
			t.Errorf("the rejected advert is listed or was imported again: %q", f.listTitles())
		}
		if after := must(f.LoadScamFilter(ctx)).Classify(a.FullText()).Probability; after <= before+0.3 {
			t.Errorf("its probability went from %v to %v", before, after)
		}
		if err := f.ApplyDecision(ctx, queue[0].ID, adverts.Approve); apperror.GetCode(err) != apperror.NotFound {
			t.Errorf("got %v", err)
		}
	})
}

// Stored sketches and bands are only comparable with new ones while the algorithm is unchanged.
func TestSketchMatchesVersion1Format(t *testing.T) {
	sketch := advert.ComputeSketch("The first version of the pool stored a sketch of this text.")
	if actual := fmt.Sprintf("%x %d", sketch[:8], sketch.Bands()[15]); actual != "f9a1c0123e7eef31 -5592981761698219016" {
		t.Errorf("got %s", actual)
	}
}
