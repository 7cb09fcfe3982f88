package shortlist

import (
	"math"
	"slices"

	"skillcube/internal/algo/parallel"
	"skillcube/internal/match/score"
	"skillcube/internal/resume/lint"
)

// NewRanking returns a ranking that retains enough resumes for a shortlist of top entries.
func (p *Plan) NewRanking(top int) *Ranking {
	if p.Filter.OnlyMet && top > 0 {
		top = math.MaxInt32 // any of them may fail the requirements
	}
	return NewRanking(p.Targets, p.Cutoff, top)
}

// A Builder turns a completed ranking into a shortlist.
type Builder struct {
	*Plan
	Ranking *Ranking
	View    ViewOptions
	// LoadResumes returns the resumes with the given numbers, in that order. It may omit some.
	LoadResumes func(numbers []int) ([]Resume, error)

	// verdicts, if set, caches the results of Filter.OnlyMet by number.
	verdicts map[int]lint.Verdict
	// analyze, if set, replaces parsing and analyzing a resume for its entry.
	analyze func(Resume) *score.Analysis
}

// BuildShortlist applies Filter.OnlyMet, and builds the entries of the top resumes.
func (b Builder) BuildShortlist() (list Shortlist, err error) {
	list = Shortlist{Total: b.Ranking.Total, Kept: b.Ranking.Kept, Filters: b.Ranking.filterCounts}
	numbers := b.Ranking.TopNumbers()
	if b.Filter.OnlyMet {
		if numbers, err = b.keepMet(numbers, &list); err != nil {
			return list, err
		}
	}
	resumes, err := b.LoadResumes(numbers[:min(len(numbers), b.View.Top)])
	if err != nil {
		return list, err
	}
	list.Entries = make([]Entry, len(resumes))
	return list, parallel.Run(len(resumes), func(_, i int) error {
		list.Entries[i] = b.BuildEntry(i+1, resumes[i])
		return nil
	})
}

// A requirement check parses the resume. minCheckedCount are always checked, so that the counts of any pile that fits
// in a browser are exact; after that, checking stops when the shortlist is full.
const minCheckedCount, checkBatchSize = 4096, 512

// keepMet returns the numbers that meet the requirements, and updates the counts of list.
func (b Builder) keepMet(numbers []int, list *Shortlist) (kept []int, err error) {
	count, checkedCount := FilterCount{Filter: "requirements", Asked: "every requirement", NotMet: b.Ranking.prefilteredCount}, 0
	tallies := map[lint.Verdict]*int{lint.Met: &count.Met, lint.NotMet: &count.NotMet, lint.NotStated: &count.NotStated, "": new(int)}
	if b.verdicts == nil {
		b.verdicts = map[int]lint.Verdict{}
	}
	for batch := range slices.Chunk(numbers, checkBatchSize) {
		if checkedCount >= minCheckedCount && len(kept) >= b.View.Top {
			break
		}
		if err := b.judgeResumes(batch); err != nil {
			return nil, err
		}
		for _, number := range batch {
			if *tallies[b.verdicts[number]]++; b.accepts(b.verdicts[number]) {
				kept = append(kept, number)
			}
		}
		checkedCount += len(batch)
	}
	list.Kept, list.Unchecked, list.Filters = len(kept), len(numbers)-checkedCount, append(list.Filters, count)
	return kept, nil
}

// judgeResumes adds the missing verdicts of numbers to b.verdicts.
func (b Builder) judgeResumes(numbers []int) error {
	resumes, err := b.LoadResumes(slices.DeleteFunc(slices.Clone(numbers), func(number int) bool { return b.verdicts[number] != "" }))
	if err != nil {
		return err
	}
	verdicts := make([]lint.Verdict, len(resumes))
	err = parallel.Run(len(resumes), func(_, i int) error {
		verdicts[i] = b.judgeResume(b.Scorer.Analyze(resumes[i].Source.Parse()), b.View)
		return nil
	})
	for i, r := range resumes {
		b.verdicts[r.Number] = verdicts[i]
	}
	return err
}
