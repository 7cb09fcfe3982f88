package score

import (
	"slices"

	"skillcube/internal/taxonomy/keyword"
)

// SimulateMention returns the credits that keyword k and its broader and related keywords would have if one more sentence used k:
// at the end of the job with index job, or in a project if job is -1. Each credit applies only where it exceeds the
// existing one.
func (s *Scorer) SimulateMention(r *Analysis, k int32, job int) []Credit {
	added, end := Mention{Hit: keyword.Hit{Keyword: k}, Manner: InProject, Job: job}, len(r.Document.Tokens)
	if job >= 0 {
		added.Manner, end = InJob, r.Document.Lines[r.Document.Jobs[job].Lines.To-1].To
	}
	simulated, at := Analysis{Document: r.Document}, 0
	for i := range r.Mentions {
		if m := &r.Mentions[i]; m.Keyword == k {
			if simulated.Mentions = append(simulated.Mentions, *m); int(m.From) < end {
				at++
			}
		}
	}
	simulated.Mentions = slices.Insert(simulated.Mentions, at, added)
	keys := make([]int64, len(simulated.Mentions))
	for i := range keys {
		keys[i] = int64(i)
	}
	var credits []Credit
	for _, c := range s.appendWithDerived(nil, simulated.combineMentions(keys)) {
		credits = append(credits, c.Credit)
	}
	return credits
}
