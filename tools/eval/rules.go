package main

import (
	"fmt"
	"slices"

	"skillcube/internal/market/traitrules"
	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
)

// evaluateRules cross-validates the association rules on resumes used for neither mining nor validation.
func evaluateRules(dataDir string) error {
	docs, err := loadDistinctResumes(dataDir)
	if err != nil {
		return err
	}
	scorer := score.New(index.Builtin())
	var resumes [][]traitrules.Trait
	for _, doc := range docs {
		resumes = append(resumes, traitrules.ExtractTraits(scorer, doc))
	}
	var correct, lifted, hinted proportion
	stated := 0.0
	for fold := range foldCount {
		heldOut, rest := splitFold(resumes, fold)
		rules := traitrules.Mine(scorer.Index, rest)
		for _, rule := range rules {
			var given, all proportion
			for _, traits := range heldOut {
				has := func(t traitrules.Trait) bool { _, found := slices.BinarySearch(traits, t); return found }
				if all.add(has(rule.Consequent)); has(rule.Antecedent[0]) && has(rule.Antecedent[len(rule.Antecedent)-1]) {
					given.add(has(rule.Consequent))
					correct.add(has(rule.Consequent))
					stated += rule.Confidence
				}
			}
			if given.total > 0 {
				lifted.add(float64(given.successes*all.total) >= 1.5*float64(all.successes*given.total))
			}
		}
		unseen, _ := splitFold(docs, fold)
		for _, doc := range unseen {
			hinted.add(len(traitrules.SuggestKeywords(rules, scorer, doc)) > 0)
		}
	}
	printMetric("built-in rules", fmt.Sprint(len(traitrules.Builtin())), "500")
	printMetric("rules with a lift of 1.5 or more on unseen resumes", lifted.String(), "")
	printMetric("conclusions that are true there", correct.String(), "")
	printMetric("the confidence that the same rules state", fmt.Sprintf("%.1f%%", 100*stated/float64(correct.total)), "")
	printMetric("unseen resumes that get a hint", hinted.String(), "")
	return nil
}
