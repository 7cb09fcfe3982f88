package main

import (
	"fmt"
	"path/filepath"

	"skillcube/internal/improve/markov"
	"skillcube/internal/input"
	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
)

// mapResumes calls process on each LiveCareer resume, in parallel.
func mapResumes[T any](dataDir string, process func(input.Item) T) (all []T, _ error) {
	paths := []string{filepath.Join(dataDir, "resumes/livecareer.jsonl")}
	for result := range input.Map(paths, nil, func(item input.Item) (T, error) { return process(item), nil }) {
		if result.Err != nil {
			return nil, result.Err
		}
		all = append(all, result.Value)
	}
	return all, nil
}

func evaluateStepbrother(dataDir string) error {
	scorer, distances := score.New(index.Builtin()), [...]int{markov.MinDistance, markov.DefaultDistance, markov.MaxDistance}
	all, err := mapResumes(dataDir, func(item input.Item) (novelty [len(distances)]float64) {
		generator, old := markov.New(scorer, markov.Builtin(), item.Parse()), collectFiveGrams(item.Text)
		for i, distance := range distances {
			runs := collectFiveGrams(generator.Generate(1, distance))
			for run := range runs {
				if !old[run] {
					novelty[i] += 1 / float64(len(runs))
				}
			}
		}
		return novelty
	})
	for i, distance := range distances {
		mean, minimum := 0.0, 1.0
		for _, novelty := range all {
			mean, minimum = mean+novelty[i]/float64(len(all)), min(minimum, novelty[i])
		}
		printMetric(fmt.Sprintf("five-word runs that are new at distance %d: mean, least", distance), fmt.Sprintf("%.0f%%, %.0f%%", 100*mean, 100*minimum), "over 33% at 50")
	}
	return err
}

func collectFiveGrams(text string) map[[5]string]bool {
	var words []string
	runs := map[[5]string]bool{}
	for _, t := range token.Split(text) {
		if t.IsWord() {
			if words = append(words, t.Fold); len(words) >= 5 {
				runs[[5]string(words[len(words)-5:])] = true
			}
		}
	}
	return runs
}
