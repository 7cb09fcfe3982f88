package main

import (
	"math"
	"slices"

	"skillcube/internal/algo/pso"
	"skillcube/internal/improve/advice"
	"skillcube/internal/improve/advice/advicetest"
	"skillcube/internal/input"
	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
)

func evaluateAdvice(dataDir string) error {
	scorer := score.New(index.Builtin())
	type outcome struct{ exact, beaten, grounded, small, best bool }
	all, err := mapResumes(dataDir, func(item input.Item) (o outcome) {
		doc := item.Parse()
		r := scorer.Analyze(doc)
		// The targets are the resume's three highest-scoring functions.
		var targets []score.Target
		for _, rating := range scorer.BuildProfile(&r.Evidence, scorer.SumAll(&r.Evidence))[:3] {
			set, _ := scorer.Index.FindFunction(rating.ID) // rating.ID comes from the same index
			targets = append(targets, score.Target{Kind: index.Function, Set: set, Weight: 100})
		}
		a, _ := advice.Advise(scorer, r, targets[:1], advice.Request{}) // the request is always valid
		rescored := scorer.BuildReport(scorer.Analyze(advicetest.ApplySteps(doc, a.Steps)), targets[:1]).Composite
		o.exact, o.beaten = rescored == a.To, rescored > *a.Goal || !a.Reached
		o.grounded = len(a.Steps) > 0 && a.Steps[0].Basis != advice.TargetOnly
		if o.small = len(item.Text)%10 == 0; o.small {
			o.best = matchesExhaustive(scorer, r, targets)
		}
		return o
	})
	var exact, beaten, grounded, best proportion
	for _, o := range all {
		exact.add(o.exact)
		beaten.add(o.beaten)
		if grounded.add(o.grounded); o.small {
			best.add(o.best)
		}
	}
	printMetric("plans whose sentences, once added, score exactly as promised", exact.String(), "all")
	printMetric("plans that then beat their goal", beaten.String(), "all")
	printMetric("plans whose first step the resume gives grounds for", grounded.String(), "")
	printMetric("plans of 3 changes for 3 targets that equal exhaustive search", best.String(), "95%")
	return err
}

// matchesExhaustive reports whether a three-step plan scores as high as exhaustive search. Each set is truncated to
// its 15 highest-weighted keywords to keep that search feasible.
func matchesExhaustive(scorer *score.Scorer, r *score.Analysis, targets []score.Target) bool {
	const maxSteps, kept = 3, 15
	job, shown := advice.FindLatestJob(r.Document), map[int32]bool{}
	for _, m := range r.Mentions {
		shown[m.Keyword] = shown[m.Keyword] || m.Job == job && (m.Manner == score.InJob || m.Manner == score.InProject)
	}
	var options [][]score.Credit
	for i, t := range targets {
		small := *t.Set
		small.Terms = small.Terms[:min(kept, len(small.Terms))]
		targets[i].Set = &small
		for _, term := range small.Terms {
			if !shown[term.Keyword] {
				options, shown[term.Keyword] = append(options, scorer.SimulateMention(r, term.Keyword, job)), true
			}
		}
	}
	top := pso.SearchExhaustive(len(options), maxSteps, func(chosen []int) float64 {
		evidence := r.Evidence
		evidence.Credits = slices.Clone(r.Credits)
		for _, o := range chosen {
			for _, credit := range options[o] {
				at, found := slices.BinarySearchFunc(evidence.Credits, credit, func(a, b score.Credit) int { return int(a.Keyword - b.Keyword) })
				if !found {
					evidence.Credits = slices.Insert(evidence.Credits, at, credit)
				} else if credit.Percent > evidence.Credits[at].Percent {
					evidence.Credits[at] = credit
				}
			}
		}
		weakest := math.Inf(1)
		for _, t := range targets {
			weakest = min(weakest, evidence.MatchIndex(t.Set, evidence.Sum(t.Set)))
		}
		return weakest
	})
	a, _ := advice.Advise(scorer, r, targets, advice.Request{MaxChanges: maxSteps}) // the request is always valid
	return a.To >= top
}
