// Library benchmarks `skillcube library add` and `skillcube shortlist` as whole processes, at 10% and 100% of the
// corpus size, against SQLite FTS5.
//
// Usage: go run ./bench/library [-resumes 550000] [INPUT...]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"skillcube/internal/taxonomy/index"
)

var (
	resumeCount = flag.Int("resumes", 55_000, "the corpus size; 550,000 needs 9 GB of disk")
	binary      = flag.String("binary", "bin/skillcube", "the program to time")
	includeFTS  = flag.Bool("fts", true, "also time FTS5, whose table takes longer to fill than all the rest")
)

const designation = "Accountant"

var queries = [][]string{
	{"--designation", designation},
	{"--designation", "Sales Manager", "--function", "sales"},
	{"--designation", "Project Manager", "--function", "general-management", "--skill", "java", "--skill", "sql", "--cut", "20"},
	{},
	{"--designation", designation, "--query", `(Peachtree OR "Great Plains") NOT Oracle`},
	{"--designation", designation, "--query", `"research and development" OR "customer service"`},
	{"--designation", designation, "--query", "payroll", "--degree", "bachelor", "--min-relevant-years", "3", "--licence", "CPA"},
}

func main() {
	flag.Parse()
	paths := flag.Args()
	if len(paths) == 0 {
		paths = []string{"../shared/data/resumes/livecareer.jsonl", "../shared/data/resumes/india.jsonl"}
		if _, err := os.Stat(paths[0]); err != nil {
			fmt.Println("The public resumes are not here: recombining the sample, which is shorter than a real one.")
			paths = []string{"static/resume/sample.txt"}
		}
	}
	if err := runBenchmark(paths); err != nil {
		log.Fatal(err)
	}
}

func runBenchmark(paths []string) error {
	texts, err := readCorpus(paths)
	if err != nil {
		return err
	}
	tempDir, err := os.MkdirTemp("", "skillcube-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(tempDir)
	table, err := openFTS(filepath.Join(tempDir, "fts.db"))
	if err != nil {
		return err
	}
	defer table.Close()
	records, library, from := filepath.Join(tempDir, "pile.jsonl"), filepath.Join(tempDir, "library"), 0
	for _, size := range []int{*resumeCount / 10, *resumeCount} {
		if err := texts.writeRecords(records, from, size); err != nil {
			return err
		}
		add, err := timeRun("library", "add", "--force", library, records) // a few recombined texts look like adverts
		if err != nil {
			return err
		}
		added := float64(size - from)
		fmt.Printf("%d resumes\n  add: %.0f a second, %.3f ms of CPU each, %d MB of memory\n", size, added/add.wall.Seconds(), toMillis(add.cpu)/added, add.megabytes)
		if info, err := os.Stat(filepath.Join(library, "library.db")); err == nil {
			fmt.Printf("  %d MB on disk\n", info.Size()>>20)
		}
		for _, query := range queries {
			c, err := timeShortlist(library, query)
			if err != nil {
				return err
			}
			fmt.Printf("  shortlist %s: %.0f ms, %.0f ms of CPU, %d MB\n", strings.Join(query, " "), toMillis(c.wall), toMillis(c.cpu), c.megabytes)
		}
		if *includeFTS {
			if err := table.insertResumes(texts, from, size); err != nil {
				return err
			}
			if err := compareWithFTS(table, library); err != nil {
				return err
			}
		}
		from = size
	}
	return nil
}

// compareWithFTS prints the shortlist time against the best of three FTS5 queries, which exclude process startup and
// explanations.
func compareWithFTS(table ftsBaseline, library string) error {
	set, err := index.Builtin().FindDesignation(designation)
	if err != nil {
		return err
	}
	best := time.Hour
	for range 3 {
		start := time.Now()
		if err := table.searchKeywords(index.Builtin(), set, 25); err != nil {
			return err
		}
		best = min(best, time.Since(start))
	}
	shortlistRun, err := timeShortlist(library, queries[0])
	fmt.Printf("  FTS5 with bm25, the %d keywords of %s: %.0f ms, %.1f times our %.0f ms\n",
		len(set.Terms), designation, toMillis(best), toMillis(best)/toMillis(shortlistRun.wall), toMillis(shortlistRun.wall))
	return err
}

type measurement struct {
	wall, cpu time.Duration
	megabytes int64
}

// timeShortlist returns the median measurement of nine runs.
func timeShortlist(library string, query []string) (measurement, error) {
	measurements := make([]measurement, 9)
	for i := range measurements {
		var err error
		if measurements[i], err = timeRun(append([]string{"shortlist", library, "--json"}, query...)...); err != nil {
			return measurement{}, err
		}
	}
	slices.SortFunc(measurements, func(a, b measurement) int { return int(a.wall - b.wall) })
	return measurements[len(measurements)/2], nil
}

func timeRun(args ...string) (measurement, error) {
	var stderr strings.Builder
	command, start := exec.Command(*binary, args...), time.Now()
	command.Stderr = &stderr
	if err := command.Run(); err != nil {
		return measurement{}, fmt.Errorf("%v: %w\n%s", args, err, &stderr)
	}
	state := command.ProcessState
	return measurement{time.Since(start), state.UserTime() + state.SystemTime(), state.SysUsage().(*syscall.Rusage).Maxrss >> 10}, nil
}

func toMillis(d time.Duration) float64 { return d.Seconds() * 1000 }
