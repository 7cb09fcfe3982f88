// Adverts benchmarks a pool of 20,000 adverts, natively and in WebAssembly, and simulates the crawl scheduler. Run it
// from the repository root, after `make build`. It fills the pool from the .jsonl files given as arguments, or else
// with adverts generated from the index's keywords.
package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"skillcube/internal/advert"
	"skillcube/internal/advert/ingest"
	"skillcube/internal/input"
	"skillcube/internal/match/rank"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

const (
	poolSize   = 20_000
	resumeFile = "static/resume/sample.txt"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	ix := index.Builtin()
	adverts := generateAdverts(ix)
	if len(os.Args) > 1 {
		adverts = nil
		for result := range input.Map(os.Args[1:], nil, func(item input.Item) (advert.Advert, error) {
			return ingest.ReadRecord(item.ID, item.Record).Advert, nil
		}) {
			adverts = append(adverts, must(result.Value, result.Err))
		}
	}
	pool, sets := make([]rank.Entry, poolSize), make([]*index.Set, poolSize)
	var parseTime time.Duration
	for i := range pool {
		a := adverts[i%len(adverts)]
		if i >= len(adverts) {
			a.Title += " II" // defeats string deduplication in the pack
		}
		start := time.Now()
		pool[i] = rank.NewSharedEntry(ix, a)
		parseTime += time.Since(start)
		pool[i].Number, pool[i].Day, sets[i] = poolSize-i, 20_500-i/334, advert.Parse(ix, a).Set
	}
	pack := rank.Pack(ix, pool, 0)
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	must(zipper.Write(pack))
	must(0, zipper.Close())
	fmt.Printf("%d adverts: %v each to read; %.2f MB packed, %.2f MB as sent\n", poolSize, parseTime/poolSize, float64(len(pack))/1e6, float64(zipped.Len())/1e6)

	evidence := &score.New(ix).Analyze(resume.Parse(string(must(os.ReadFile(resumeFile))))).Evidence
	rankerTime := measureMedian(func() { rank.NewRanker(ix, evidence).SelectTop(pool, 10, nil) })
	baselineTime := measureMedian(func() {
		composites := make([]float64, len(sets))
		for i, set := range sets {
			composites[i] = evidence.MatchIndex(set, evidence.Sum(set))
		}
		slices.Sort(composites)
	})
	fmt.Printf("ranking them: %v; scoring each ready-made set and sorting: %v, %.1f times as long\n", rankerTime, baselineTime, float64(baselineTime)/float64(rankerTime))

	module := exec.Command("node", "bench/adverts/module.mjs", resumeFile)
	module.Stdin, module.Stdout, module.Stderr = bytes.NewReader(pack), os.Stdout, os.Stderr
	must(0, module.Run())

	simulateCrawling()
}

func measureMedian(run func()) time.Duration {
	times := make([]time.Duration, 15)
	for i := range times {
		start := time.Now()
		run()
		times[i] = time.Since(start)
	}
	slices.Sort(times)
	return times[len(times)/2].Round(10 * time.Microsecond)
}

func generateAdverts(ix *index.Index) []advert.Advert {
	r, adverts := rand.New(rand.NewPCG(2027, 8)), make([]advert.Advert, poolSize)
	for i := range adverts {
		set := &ix.Designations[r.IntN(len(ix.Designations))]
		var text strings.Builder
		for range 36 {
			fmt.Fprintf(&text, "- You will bring %s to the team\n", ix.Keywords[set.Terms[r.IntN(len(set.Terms))].Keyword].Name)
		}
		adverts[i] = advert.Advert{
			Title: set.Name + ", " + ix.Keywords[r.IntN(len(ix.Keywords))].Name, Employer: fmt.Sprint("Employer ", r.IntN(2000)),
			Location: fmt.Sprint("Town ", r.IntN(500)), Pay: fmt.Sprintf("$%d,000", 30+r.IntN(150)), Text: text.String(),
		}
	}
	return adverts
}
