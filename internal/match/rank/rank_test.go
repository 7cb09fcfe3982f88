package rank_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/advert"
	"skillcube/internal/match/rank"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/resume/lint"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/testutil/property"
)

const developer = `Ines Varga
Experience
Software Engineer, Quillon Systems, Jan 2021 - Dec 2022
- Built REST APIs and microservices in Java on PostgreSQL.
- Shipped them with Docker and Git, and wrote unit tests for the budgeting service.
Skills
Python, SQL, AWS, Excel`

// buildPool returns a pool with the given ascending numbers, cycling through the sample adverts.
func buildPool(numbers ...int) (pool []rank.Entry) {
	samples := rank.LoadSamples()
	for _, number := range slices.Backward(numbers) {
		e := rank.NewSharedEntry(index.Builtin(), samples[number%len(samples)])
		e.Number, e.Day = number, 20_000+number
		pool = append(pool, e)
	}
	return pool
}

func analyzeDeveloper() (*score.Scorer, *score.Analysis, *rank.Ranker) {
	scorer := score.New(index.Builtin())
	r := scorer.Analyze(resume.Parse(developer))
	return scorer, r, rank.NewRanker(scorer.Index, &r.Evidence)
}

func TestMatchAndScoreGiveTheSameCompositeAndFit(t *testing.T) {
	scorer, r, ranker := analyzeDeveloper()
	for _, a := range rank.LoadSamples() {
		t.Run(a.Name(), func(t *testing.T) {
			targets, err := score.ResolveTargets(scorer.Index, score.Query{Advert: a.FullText()})
			if err != nil {
				t.Fatal(err)
			}
			entries, expected := []rank.Entry{rank.NewEntry(scorer.Index, a)}, scorer.BuildReport(r, targets).Parts[0]
			results, err := rank.MatchAdverts(scorer, r.Document, entries, rank.Options{Top: 1})
			if err != nil || ranker.ComputeComposite(&entries[0]) != expected.Index || results[0].Composite != expected.Index {
				t.Fatalf("got %+v and %v, expected the composite %v", results, err, expected.Index)
			}
			if !reflect.DeepEqual(results[0].Fit, expected.Fit) {
				t.Errorf("got %+v, expected %+v", results[0].Fit, expected.Fit)
			}
		})
	}
}

func TestMatchListsOnlyWhatIsMetAsMet(t *testing.T) {
	scorer, r, _ := analyzeDeveloper()
	text := "Software Engineer\nRequirements\n- 3+ years of experience\n- Java or Go\n- MySQL\n- Kafka is a plus"
	entries := append(buildPool(1), rank.NewEntry(scorer.Index, advert.Advert{Text: text}))
	isFirst := func(e *rank.Entry) bool { return e.Number == 0 }
	results, _ := rank.MatchAdverts(scorer, r.Document, entries, rank.Options{Top: 1, Filter: isFirst})
	m := results[0]
	if !slices.Contains(m.Met, "Java") || slices.Contains(m.Met, "MySQL") || !slices.Equal(m.Missing[:m.Required], []string{"MySQL"}) ||
		len(m.NiceToHave) != 1 || !slices.Equal(m.Conditions, []rank.Condition{{Asked: "3+ years", Verdict: lint.NotMet}}) {
		t.Errorf("got %+v", m)
	}
}

var ascendingNumbers = rapid.Custom(func(t *rapid.T) []int {
	return slices.Sorted(slices.Values(rapid.SliceOfNDistinct(rapid.IntRange(1, 300), 0, 20, rapid.ID).Draw(t, "numbers")))
})

func TestSelectTopIsAPrefixOfTheFullRanking(t *testing.T) {
	_, _, ranker := analyzeDeveloper()
	property.Check(t, func(t *rapid.T) {
		pool, n := buildPool(ascendingNumbers.Draw(t, "pool")...), rapid.IntRange(0, 8).Draw(t, "n")
		if actual, all := ranker.SelectTop(pool, n, nil), ranker.SelectTop(pool, len(pool), nil); len(all) != len(pool) || !slices.Equal(actual, all[:min(n, len(all))]) {
			t.Fatalf("%v of %v", actual, all)
		}
	})
}

func TestUnpackAppliesADeltaToACachedPool(t *testing.T) {
	ix := index.Builtin()
	property.Check(t, func(t *rapid.T) {
		all, after := buildPool(ascendingNumbers.Draw(t, "pool")...), rapid.IntRange(0, 300).Draw(t, "after")
		cached := slices.DeleteFunc(slices.Clone(all), func(e rank.Entry) bool { return e.Number > after })
		now := append([]rank.Entry{}, slices.DeleteFunc(all, func(rank.Entry) bool { return rapid.Bool().Draw(t, "gone") })...)
		if actual, err := rank.Unpack(ix, cached, rank.Pack(ix, now, after)); err != nil || !reflect.DeepEqual(actual, now) {
			t.Fatalf("got %v, %v", actual, err)
		}
	})
}

func TestUnpackRejectsAnotherIndexAndTruncatedData(t *testing.T) {
	ix, other := index.Builtin(), *index.Builtin()
	other.Keywords = other.Keywords[1:]
	pack := rank.Pack(ix, buildPool(1, 2), 0)
	if _, err := rank.Unpack(&other, nil, pack); !errors.Is(err, rank.ErrIndexMismatch) {
		t.Errorf("got %v", err)
	}
	if _, err := rank.Unpack(ix, nil, pack[:len(pack)-1]); !errors.Is(err, rank.ErrCorrupt) {
		t.Errorf("got %v", err)
	}
}

func TestNoAdvertIsInASmallBatch(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var pool []rank.Entry
		for _, number := range rapid.SliceOfNDistinct(rapid.IntRange(1, 600), 16, 300, rapid.ID).Draw(t, "numbers") {
			pool = append(pool, rank.Entry{Number: number})
		}
		sizes, n := map[int]int{}, rank.CountBatches(pool)
		for _, e := range pool {
			sizes[e.Number%n]++
		}
		for batch, size := range sizes {
			if size < 16 {
				t.Fatalf("batch %d of %d holds %d", batch, n, size)
			}
		}
	})
}

func FuzzUnpack(f *testing.F) {
	scorer, r, _ := analyzeDeveloper()
	f.Add(rank.Pack(index.Builtin(), buildPool(1, 2), 0))
	f.Fuzz(func(t *testing.T, data []byte) {
		pool, _ := rank.Unpack(index.Builtin(), nil, data)
		results, _ := rank.MatchAdverts(scorer, r.Document, pool, rank.Options{Top: 3})
		for _, m := range results {
			if !(m.Composite <= 100) {
				t.Errorf("got %+v", m)
			}
		}
	})
}
