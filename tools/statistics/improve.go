package main

import (
	"skillcube/internal/improve/advice"
	"skillcube/internal/improve/markov"
	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
)

func buildCompanions(d *dataset) ([]byte, error) {
	scorer, sets := score.New(index.Builtin()), make([][]string, len(d.resumes))
	for i, doc := range d.resumes {
		for _, m := range scorer.Analyze(doc).Mentions {
			sets[i] = append(sets[i], scorer.Index.Keywords[m.Keyword].Name)
		}
	}
	return advice.LearnCooccurrenceRules(sets), nil
}

func buildBigrams(d *dataset) ([]byte, error) {
	ix := index.Builtin()
	return markov.Learn(d.resumes, func(title string) string {
		if at := ix.Titles.Resolve(title).Designation; at != index.None && ix.Designations[at].Function != index.None {
			return ix.Functions[ix.Designations[at].Function].ID
		}
		return ""
	}), nil
}
