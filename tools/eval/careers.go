package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"skillcube/internal/market/career"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/train"
)

// loadDistinctResumes parses the resumes of the public corpus, without duplicates.
func loadDistinctResumes(dataDir string) (docs []*resume.Document, err error) {
	corpus, err := train.ReadPublicCorpus(dataDir)
	seen := map[string]bool{}
	for _, r := range corpus.Resumes {
		if !seen[r.Text] {
			docs, seen[r.Text] = append(docs, resume.Parse(r.Text)), true
		}
	}
	return docs, err
}

// splitFold returns the items of one cross-validation fold, and the remaining items.
func splitFold[T any](items []T, fold int) (heldOut, rest []T) {
	for i, item := range items {
		if i%foldCount == fold {
			heldOut = append(heldOut, item)
		} else {
			rest = append(rest, item)
		}
	}
	return heldOut, rest
}

// listTransitions returns each change of designation in careers, as a (from, to) pair.
func listTransitions(careers []career.Career) (all [][2]*index.Set) {
	for _, c := range careers {
		jobs := c.KnownJobs()
		for i := 1; i < len(jobs); i++ {
			if jobs[i].Start != 0 && jobs[i].Designation != jobs[i-1].Designation {
				all = append(all, [2]*index.Set{jobs[i-1].Designation, jobs[i].Designation})
			}
		}
	}
	return all
}

func evaluateCareers(dataDir string) error {
	docs, err := loadDistinctResumes(dataDir)
	if err != nil {
		return err
	}
	ix := index.Builtin()
	var all []career.Career
	for _, doc := range docs {
		all = append(all, career.Extract(ix, doc))
	}
	var ours, baseline proportion
	for fold := range foldCount {
		heldOut, rest := splitFold(all, fold)
		model, arrivals := career.Learn(ix, rest), map[string]int{}
		for _, change := range listTransitions(rest) {
			arrivals[change[1].Name]++
		}
		common := slices.SortedFunc(maps.Keys(arrivals), func(a, b string) int { return cmp.Or(arrivals[b]-arrivals[a], cmp.Compare(a, b)) })
		for _, change := range listTransitions(heldOut) {
			from, to := change[0], change[1].Name
			ours.add(slices.ContainsFunc(model.SuggestSteps(ix, from), func(s career.Step) bool { return s.Name == to }))
			baseline.add(slices.Contains(slices.DeleteFunc(slices.Clone(common[:6]), func(name string) bool { return name == from.Name })[:5], to))
		}
	}
	printMetric("next different designation among the five steps, people held out", ours.String(), "")
	printMetric("among the five commonest other designations", baseline.String(), "")
	printMetric("ratio", fmt.Sprintf("%.2f", float64(ours.successes)/float64(baseline.successes)), "1.5")
	return nil
}
