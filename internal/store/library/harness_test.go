package library

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/recruit/shortlist/shortlisttest"
	"skillcube/internal/taxonomy/index"
)

type testingT interface {
	Context() context.Context
	Helper()
	Fatal(...any)
}

func requireNoError(t testingT, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openLibrary(t *testing.T, dir string, options Options) *Library {
	t.Helper()
	if options.Create = true; options.Index == nil {
		options.Index = index.Builtin()
	}
	l, err := Open(t.Context(), dir, options)
	requireNoError(t, err)
	t.Cleanup(func() { l.Close() })
	return l
}

func writeFile(t *testing.T, path, text string) string {
	t.Helper()
	requireNoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	requireNoError(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func buildRecord(id, text string) []byte {
	line, _ := json.Marshal(map[string]string{"id": id, "text": text})
	return append(line, '\n')
}

func buildRecords(from, to int) (lines []byte) {
	for n := from; n < to; n++ {
		lines = append(lines, buildRecord(fmt.Sprint("r", n), shortlisttest.GenerateText(n))...)
	}
	return lines
}

// addPaths adds paths and returns the outcomes, formatted as "[added duplicate]".
func addPaths(t testingT, l *Library, options AddOptions, paths ...string) string {
	t.Helper()
	var outcomes []Outcome
	options.OnStored = func(r AddResult) { outcomes = append(outcomes, r.Outcome) }
	requireNoError(t, l.Add(t.Context(), paths, options))
	return fmt.Sprint(outcomes)
}

func addRecords(t testingT, l *Library, lines []byte) string {
	t.Helper()
	return addPaths(t, l, AddOptions{Stdin: bytes.NewReader(lines)}, "-")
}

var accountant = shortlist.Criteria{Query: score.Query{Designation: "Accountant"}}

func listEntries(t testingT, l *Library) []shortlist.Entry {
	t.Helper()
	list, err := l.BuildShortlist(t.Context(), accountant, shortlist.ViewOptions{Top: 10_000})
	requireNoError(t, err)
	return list.Entries
}

func expectEqual[T comparable](t *testing.T, actual, expected T) {
	t.Helper()
	if actual != expected {
		t.Errorf("got %v, expected %v", actual, expected)
	}
}

// expectPostingsToMatchTexts checks that ranking from the postings equals ranking by scoring each stored text.
func expectPostingsToMatchTexts(t testingT, l *Library) {
	t.Helper()
	for _, criteria := range []shortlist.Criteria{
		{}, accountant,
		{Query: score.Query{Designation: "Software Engineer", Function: "sales", Skills: []string{"java"}, Advert: "Nurse\nYou need triage and wound care."}, Cutoff: 5},
	} {
		plan, err := criteria.Compile(l.Scorer)
		requireNoError(t, err)
		targets := plan.Targets
		fromTexts := shortlist.NewRanking(targets, criteria.Cutoff, 10_000)
		var composites []float64
		for analyzed, err := range l.AnalyzeResumes(t.Context()) {
			requireNoError(t, err)
			report := l.Scorer.BuildReport(l.Scorer.Analyze(analyzed.Source.Parse()), targets)
			var indexes []float64
			for _, part := range report.Parts {
				indexes = append(indexes, part.Index)
			}
			fromTexts.Add(analyzed.Number, indexes)
			composites = append(composites, report.Composite, min(100, report.Composite+0.1))
		}
		fromPostings, err := l.RankResumes(t.Context(), plan, 10_000)
		requireNoError(t, err)
		describe := func(r *shortlist.Ranking) (text string) {
			for _, composite := range composites {
				text += fmt.Sprint(r.Percentile(composite), " ")
			}
			return fmt.Sprint(r.Total, r.Kept, r.TopNumbers(), text)
		}
		if describe(fromPostings) != describe(fromTexts) {
			t.Fatal("the postings give\n", describe(fromPostings), "\nand the texts\n", describe(fromTexts))
		}
	}
}
