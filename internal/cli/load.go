package cli

import (
	"errors"
	"fmt"
	"os"

	"skillcube/internal/advert"
	"skillcube/internal/input"
	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume"
)

// An inputFailure is an input that could not be read.
type inputFailure struct {
	ID  string
	Err error
}

// readResumes parses resumes in parallel, with a progress bar, and returns the results of read in input order.
func readResumes[T any](paths []string, read func(input.Item, *resume.Document) T) (all []T, failures []inputFailure) {
	bar := newProgressBar(input.TotalSize(paths))
	for result := range input.Map(paths, os.Stdin, func(item input.Item) (value T, err error) {
		doc := item.Parse()
		if err := doc.Err(); err != nil {
			return value, err
		}
		return read(item, doc), nil
	}) {
		_ = bar.Add64(result.Size) // a progress bar error is not fatal
		if result.Err != nil {
			failures = append(failures, inputFailure{result.ID, result.Err})
		} else {
			all = append(all, result.Value)
		}
	}
	_ = bar.Finish()
	return all, failures
}

// loadResumeSet reads the resumes at paths into a resume set, which merges duplicates and keeps their ids.
func loadResumeSet(scorer *score.Scorer, paths []string) ([]shortlist.AnalyzedResume, []inputFailure) {
	analyzed, failures := readResumes(paths, func(item input.Item, doc *resume.Document) shortlist.AnalyzedResume {
		return shortlist.Analyze(scorer, item.ID, item.Source, doc)
	})
	return shortlist.MergeDuplicates(analyzed), failures
}

// readAdverts applies read to each advert at paths.
func readAdverts[T any](paths []string, read func(advert.Advert) T) (all []T, failures []inputFailure) {
	for result := range mapAdverts(paths, read) {
		if result.Err == nil {
			all = append(all, result.Value)
		} else {
			failures = append(failures, inputFailure{result.ID, result.Err})
		}
	}
	return all, failures
}

// anonymizeFailures replaces each failure's ID and message if hideNames is set, because both hold a file name.
func anonymizeFailures(failures []inputFailure, hideNames bool) []inputFailure {
	for i := range failures {
		if hideNames {
			failures[i] = inputFailure{fmt.Sprint("Unreadable input ", i+1), errors.New("run without --hide-names to see its name and the cause")}
		}
	}
	return failures
}

// reportFailures prints each failure. It returns the error that the command exits with after it has processed the
// other inputs.
func reportFailures(g *globals, failures []inputFailure) error {
	for _, failure := range failures {
		if _, err := os.Stdout.Write(reportFailure(g, failure.ID, failure.Err)); err != nil {
			return err
		}
	}
	if len(failures) > 0 {
		return fmt.Errorf("%s could not be read", formatCount(len(failures), "input"))
	}
	return nil
}
