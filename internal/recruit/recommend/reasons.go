package recommend

import (
	"fmt"

	"skillcube/internal/recruit/cluster"
)

// buildReasons returns one sentence for each component of resume m's similarity.
func (t *queryProfile) buildReasons(m int) (reasons []string) {
	const maxLists, maxSets, maxKeywords = 2, 2, 4
	for _, c := range t.overlapping[m][:min(maxLists, len(t.overlapping[m]))] {
		reason := fmt.Sprintf("Picked for “%s” alongside %d of yours", c.name, c.sharedCount)
		if c.jobSimilarity >= minSimilarJob {
			reason += ", for a similar job"
		}
		reasons = append(reasons, reason+".")
	}
	if g, grouped := t.clusterOf[m]; grouped && t.selectedPerCluster[g] > 0 {
		reasons = append(reasons, fmt.Sprintf("In the group “%s” with %d of your %d.", t.clusters[g].Name, t.selectedPerCluster[g], len(t.selected)))
	} else if best := t.sets[m].findTopTerms(t.setCentroid, maxSets); len(best) > 0 {
		var names []string
		for _, s := range best {
			names = append(names, t.dataset.Index.Sets()[s].Name)
		}
		reasons = append(reasons, fmt.Sprintf("Matches %s, as some of yours do.", cluster.JoinWithAnd(names)))
	}
	var names []string
	for _, k := range t.keywords[m].findTopTerms(t.keywordCentroid, maxKeywords) {
		names = append(names, t.dataset.Index.Keywords[k].Name)
	}
	if names != nil {
		reasons = append(reasons, fmt.Sprintf("Shares %s with your shortlist.", cluster.JoinWithAnd(names)))
	}
	return reasons
}
