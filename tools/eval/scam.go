package main

import (
	"fmt"
	"math"

	"skillcube/internal/advert/scam"
	"skillcube/internal/text/token"
	"skillcube/internal/train/scamcorpus"
)

// evaluateScamFilter runs seven-fold cross-validation. Each fold holds out a seventh of EMSCAD, with all its
// near-duplicates, and one entire source of genuine adverts. The threshold is chosen within the rest.
func evaluateScamFilter(dataDir string) error {
	corpus, err := scamcorpus.ReadCorpus(dataDir)
	if err != nil {
		return err
	}
	var frauds, genuineAlarms, unseenSources alarmCounts
	for fold, source := range scamcorpus.GenuineSources {
		heldOut, rest := corpus.SplitFold(fold, len(corpus.Genuine))
		baseline := trainNaiveBayes(rest.Labelled)
		filter, _ := rest.TrainFilter()
		var unseen alarmCounts
		for _, e := range heldOut.Labelled {
			if e.Scam {
				frauds.add(filter.Classify(e.Text).Scam, baseline(e.Text))
			} else {
				genuineAlarms.add(filter.Classify(e.Text).Scam, baseline(e.Text))
			}
		}
		for _, e := range heldOut.Genuine[0] {
			ours, baselineFlagged := filter.Classify(e.Text).Scam, baseline(e.Text)
			unseen.add(ours, baselineFlagged)
			unseenSources.add(ours, baselineFlagged)
		}
		unseen.printRates("false alarms on a source that it never saw: "+source, "5%")
	}
	unseenSources.printRates("false alarms on all of those", "2%")
	frauds.printRates("EMSCAD frauds caught", "75%")
	genuineAlarms.printRates("EMSCAD false alarms", "3%")
	return nil
}

// trainNaiveBayes returns the baseline classifier: multinomial naive Bayes over words, trained on EMSCAD only.
func trainNaiveBayes(examples []scam.Example) func(text string) bool {
	counts := map[string][2]float64{}
	var words, texts [2]float64
	for _, e := range examples {
		class := 0
		if e.Scam {
			class = 1
		}
		texts[class]++
		for _, t := range token.Split(e.Text) {
			if t.IsWord() {
				n := counts[t.Fold]
				n[class]++
				counts[t.Fold], words[class] = n, words[class]+1
			}
		}
	}
	return func(text string) bool {
		odds, size := math.Log(texts[1]/texts[0]), float64(len(counts))
		for _, t := range token.Split(text) {
			if n, known := counts[t.Fold]; known {
				odds += math.Log((n[1] + 1) / (words[1] + size) * (words[0] + size) / (n[0] + 1))
			}
		}
		return odds > 0
	}
}

type alarmCounts struct{ filter, baseline, total float64 }

func (a *alarmCounts) add(ours, baselineFlagged bool) {
	if a.total++; ours {
		a.filter++
	}
	if baselineFlagged {
		a.baseline++
	}
}

func (a *alarmCounts) printRates(metric, target string) {
	printMetric(metric, fmt.Sprintf("%.1f%% of %.0f", 100*a.filter/a.total, a.total), fmt.Sprintf("%s; naive Bayes: %.1f%%", target, 100*a.baseline/a.total))
}
