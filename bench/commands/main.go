// Commands measures end-to-end runs of the built binary on typical and tenfold inputs, relative to `skillcube
// --version`. Run it from the repository root.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"skillcube/internal/recruit/shortlist/shortlisttest"
)

const advert = "Finance Manager\nYou must have budgeting, forecasting and financial modeling. SQL is a plus.\n"

var commands = []string{
	"score FILE", "score FILE --advert ADVERT", "keywords FILE", "read FILE", "advise FILE", "rewrite FILE",
	"rewrite FILE --mode stepbrother", "match FILE --adverts ADVERT", "scam FILE", "title RGN", "paths FILE", "rules FILE",
	"score RESUMES", "groups RESUMES", "discover RESUMES", "fair RESUMES --adverts ADVERT", "trends COUNTS",
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	sample, err := os.ReadFile("static/resume/sample.txt")
	if err != nil {
		return err
	}
	directory, err := os.MkdirTemp("", "skillcube-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(directory)
	var sizes []map[string]string
	for _, times := range []int{1, 10} {
		paths := map[string]string{}
		for name, text := range map[string]string{
			"FILE.txt": repeatJobs(string(sample), times), "ADVERT.txt": advert, "RESUMES.jsonl": generateResumes(200 * times), "COUNTS.csv": generateCountsCSV(100 * times),
		} {
			path := filepath.Join(directory, fmt.Sprint(times, name))
			if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
				return err
			}
			paths[strings.TrimSuffix(name, filepath.Ext(name))] = path
		}
		sizes = append(sizes, paths)
	}
	baseline, err := measureMedian([]string{"--version"})
	if err != nil {
		return err
	}
	fmt.Printf("%-34s %22s %22s\n%-34s %6.1f ms\n", "skillcube", "usual", "tenfold", "--version", baseline)
	for _, command := range commands {
		fmt.Printf("%-34s", command)
		for _, paths := range sizes {
			args := strings.Fields(command)
			for i, arg := range args {
				if path, ok := paths[arg]; ok {
					args[i] = path
				}
			}
			elapsed, err := measureMedian(args)
			if err != nil {
				return err
			}
			fmt.Printf(" %6.1f ms, %4.1f × that", elapsed, elapsed/baseline)
		}
		fmt.Println()
	}
	return nil
}

// repeatJobs repeats the experience section of resume, with a prefix that makes each bullet unique.
func repeatJobs(resume string, times int) string {
	head, rest, _ := strings.Cut(resume, "EXPERIENCE\n")
	jobs, tail, _ := strings.Cut(rest, "EDUCATION\n")
	var more strings.Builder
	for site := range times - 1 {
		more.WriteString(strings.ReplaceAll(jobs, "\n- ", fmt.Sprintf("\n- At site %d: ", site)))
	}
	return head + "EXPERIENCE\n" + jobs + more.String() + "EDUCATION\n" + tail
}

func generateResumes(resumes int) string {
	var records strings.Builder
	for n := range resumes {
		_ = json.NewEncoder(&records).Encode(map[string]any{"id": n, "text": shortlisttest.GenerateText(n)}) // strings.Builder never returns a write error
	}
	return records.String()
}

// generateCountsCSV returns 36 monthly hiring counts for each company.
func generateCountsCSV(companies int) string {
	var table strings.Builder
	table.WriteString("month,company,function,count\n")
	for n := range 36 * companies {
		fmt.Fprintf(&table, "%d-%02d,Firm %d,sales,%d\n", 2023+n%36/12, n%12+1, n/36, 10+n%7)
	}
	return table.String()
}

// measureMedian returns the median duration of 21 runs with args, in milliseconds.
func measureMedian(args []string) (float64, error) {
	times := make([]float64, 21)
	for i := range times {
		started := time.Now()
		if out, err := exec.Command("bin/skillcube", args...).CombinedOutput(); err != nil {
			return 0, fmt.Errorf("run skillcube %v: %w: %s", args, err, out)
		}
		times[i] = time.Since(started).Seconds() * 1000
	}
	slices.Sort(times)
	return times[len(times)/2], nil
}
