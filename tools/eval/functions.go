package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/train"
)

// foldCount is the number of cross-validation folds. Each fold is scored by an index trained on the others.
const foldCount = 5

func evaluateFunctions(dataDir string) error {
	corpus, err := train.ReadPublicCorpus(dataDir)
	if err != nil {
		return err
	}
	table, err := os.ReadFile(filepath.Join(dataDir, "resumes/category-functions.tsv"))
	if err != nil {
		return err
	}
	correct, named := map[string][]string{}, []string(nil)
	for line := range strings.Lines(string(table)) {
		cells := strings.Fields(line)
		correct[cells[0]], named = cells[1:], append(named, cells[1:]...)
	}
	// Drop the first line, which leaks the category.
	for i, r := range corpus.Resumes {
		if r.Category != "" {
			_, corpus.Resumes[i].Text, _ = strings.Cut(r.Text, "\n")
		}
	}

	var builtIn, amongThose, labelled proportion
	var own, unrelated []float64
	for fold := range foldCount {
		rest, heldOut := *corpus, []train.Document(nil)
		rest.Resumes = nil
		for i, r := range corpus.Resumes {
			if i%foldCount == fold && r.Category != "" {
				heldOut = append(heldOut, r)
			} else {
				rest.Resumes = append(rest.Resumes, r)
			}
		}
		ix := train.Build(&rest, train.NopProgress)
		relabelled, err := train.BuildFromLabelled(ix, slices.DeleteFunc(rest.Resumes, func(r train.Document) bool { return r.Category == "" }), train.NopProgress)
		if err != nil {
			return err
		}
		byFunction, byCategory := newProfiler(ix), newProfiler(relabelled)
		for _, r := range heldOut {
			labelled.add(byCategory(r.Text)[0].ID == r.Category)
			if expected := correct[r.Category]; expected != nil {
				profile := byFunction(r.Text)
				builtIn.add(slices.Contains(expected, profile[0].ID))
				amongThose.add(slices.Contains(expected, profile[slices.IndexFunc(profile, func(f score.Rating) bool { return slices.Contains(named, f.ID) })].ID))
				own = append(own, profile[slices.IndexFunc(profile, func(f score.Rating) bool { return slices.Contains(expected, f.ID) })].Index)
				unrelated = append(unrelated, profile[len(profile)/2].Index)
			}
		}
	}
	printMetric("function named first by the built-in index, 13 categories", builtIn.String(), "")
	printMetric("the same, choosing only among those categories' functions", amongThose.String(), "89%")
	printMetric("category named first after index build --labelled, 24 categories", labelled.String(), "82%")
	printMetric("Match Index for a resume's own function: tenth, half, nine tenths", formatPercentiles(own), "")
	printMetric("the same for its middle function of 66", formatPercentiles(unrelated), "")
	return nil
}

func newProfiler(ix *index.Index) func(text string) []score.Rating {
	scorer := score.New(ix)
	return func(text string) []score.Rating {
		evidence := &scorer.Analyze(resume.Parse(text)).Evidence
		return scorer.BuildProfile(evidence, scorer.SumAll(evidence))
	}
}

func formatPercentiles(values []float64) string {
	slices.Sort(values)
	n := len(values)
	return fmt.Sprintf("%.0f, %.0f, %.0f", values[n/10], values[n/2], values[n*9/10])
}
