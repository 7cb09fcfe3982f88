package advice

import (
	"slices"

	"skillcube/internal/match/score"
)

// findBullet returns the sentence of the planner's job that is closest in subject to the keyword of o, or "" if none is close
// and a new bullet is better. Closeness is a relation in the index, or a shared place in the targets' sets.
func (p *planner) findBullet(o *option) string {
	const relationScore, ruleScore = 3, 2
	ix, r := p.scorer.Index, p.analysis
	k := &ix.Keywords[o.keyword]
	var best *score.Mention
	bestScore := 0
	for i := range r.Mentions {
		m := &r.Mentions[i]
		if m.Job != p.job || m.Manner != score.InJob && m.Manner != score.InProject {
			continue
		}
		closeness, other := 0, &ix.Keywords[m.Keyword]
		switch _, isTargeted := p.stateIndex[m.Keyword]; {
		case slices.Contains(k.Relatives, m.Keyword), slices.Contains(k.Broader, m.Keyword), haveCommonElement(k.Broader, other.Broader):
			closeness = relationScore
		case o.rule != nil && slices.Contains(o.rule.Antecedent, other.Name):
			closeness = ruleScore
		case isTargeted:
			closeness = 1
		}
		if closeness > bestScore {
			best, bestScore = m, closeness
		}
	}
	if best == nil {
		return ""
	}
	return r.QuoteMention(*best)
}

func haveCommonElement(a, b []int32) bool {
	return slices.ContainsFunc(a, func(element int32) bool { return slices.Contains(b, element) })
}
