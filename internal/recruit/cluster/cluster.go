package cluster

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	// DefaultVigilance gives clusters about as broad as an occupation.
	DefaultVigilance = 0.2
	// MinMembers is the minimum number of members required for clustering.
	MinMembers = 12
	// minClusterSize is the size of the smallest reported cluster.
	minClusterSize = 3
)

// A Result is the clustering of a dataset.
type Result struct {
	// Summary describes the clusters, or reports insufficient data.
	Summary  string    `json:"summary"`
	Clusters []Cluster `json:"groups"` // largest first
	// Unclustered holds the ids of the members that are in no cluster.
	Unclustered []string `json:"others"`
}

// A Cluster is a group of members that match the same keyword sets.
type Cluster struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
	// Sets is the ART1 prototype: the keyword sets that are in every member's pattern.
	Sets []string `json:"sets"`
	// Keywords holds the cluster's most discriminative keywords.
	Keywords []KeywordCount `json:"keywords"`
	// IDs holds the members' ids, and Indexes their indexes in [Dataset.Members], best match first.
	IDs     []string `json:"members"`
	Indexes []int    `json:"positions"`
}

// KeywordCount is the number of members inside and outside a cluster that mention a keyword.
type KeywordCount struct {
	Keyword string `json:"keyword"`
	Members int    `json:"members"`
	Others  int    `json:"others"`
}

// CheckVigilance returns an error unless vigilance is in (0, 1].
func CheckVigilance(vigilance float64) error {
	if vigilance > 0 && vigilance <= 1 {
		return nil
	}
	return errors.New("the vigilance must be above 0 and at most 1: try 0.1 for broad groups, or 0.5 for narrow ones")
}

// FindClusters clusters the dataset. vigilance is the fraction of a member's pattern that its whole cluster must
// share. noun is the summary's term for the members, such as "resumes".
func (p *Dataset) FindClusters(vigilance float64, noun string) (Result, error) {
	if err := CheckVigilance(vigilance); err != nil {
		return Result{}, err
	}
	g, grouped := Result{Clusters: []Cluster{}, Unclustered: []string{}}, make([]bool, len(p.Members))
	if len(p.Members) >= MinMembers {
		g.Clusters = p.buildClusters(vigilance)
	}
	for _, group := range g.Clusters {
		for _, m := range group.Indexes {
			grouped[m] = true
		}
	}
	for m, member := range p.Members {
		if !grouped[m] {
			g.Unclustered = append(g.Unclustered, member.ID)
		}
	}
	switch total := len(p.Members); {
	case total < MinMembers:
		g.Summary = fmt.Sprintf("Too little data: finding groups takes at least %d %s, not %d.", MinMembers, noun, total)
	case len(g.Clusters) == 0:
		g.Summary = fmt.Sprintf("Too little data: no %d of the %d %s are alike enough. Add more, or lower the vigilance.", minClusterSize, total, noun)
	case len(g.Clusters) == 1:
		g.Summary = fmt.Sprintf("%d of the %d %s make one group.", total-len(g.Unclustered), total, noun)
	default:
		g.Summary = fmt.Sprintf("%d of the %d %s fall into %d groups.", total-len(g.Unclustered), total, noun, len(g.Clusters))
	}
	return g, nil
}

func (p *Dataset) buildClusters(vigilance float64) []Cluster {
	categories, prototypes := RunART1(p.patterns, vigilance)
	members := make([][]int, len(prototypes))
	for i, c := range categories {
		if c >= 0 {
			members[c] = append(members[c], p.order[i])
		}
	}
	groups, mentionCounts := []Cluster{}, p.countMentions(p.order)
	for c, prototype := range prototypes {
		if len(members[c]) >= minClusterSize {
			groups = append(groups, p.describeCluster(members[c], prototype, mentionCounts))
		}
	}
	slices.SortStableFunc(groups, func(a, b Cluster) int { return len(b.IDs) - len(a.IDs) })
	return groups
}

// countMentions returns, for each keyword, how many of members mention it.
func (p *Dataset) countMentions(members []int) map[int32]int {
	mentionCounts := map[int32]int{}
	for _, m := range members {
		for _, credit := range p.Members[m].DirectCredits() {
			mentionCounts[credit.Keyword]++
		}
	}
	return mentionCounts
}

func (p *Dataset) describeCluster(members []int, prototype Pattern, mentionCounts map[int32]int) Cluster {
	const maxNames = 3
	bySet, byMember := map[int32]int{}, map[int]int{}
	for _, m := range members {
		for _, margin := range p.Margins[m] {
			if slices.Contains(prototype, margin.Set) {
				bySet[margin.Set] += int(margin.Points)
				byMember[m] += int(margin.Points)
			}
		}
	}
	slices.SortStableFunc(prototype, func(a, b int32) int { return bySet[b] - bySet[a] })
	slices.SortFunc(members, func(a, b int) int {
		return cmp.Or(byMember[b]-byMember[a], strings.Compare(p.Members[a].ID, p.Members[b].ID))
	})

	g, sets := Cluster{Indexes: members, Keywords: p.findDiscriminativeKeywords(members, mentionCounts)}, p.Index.Sets()
	for _, m := range members {
		g.IDs = append(g.IDs, p.Members[m].ID)
	}
	for _, s := range prototype {
		g.Sets = append(g.Sets, sets[s].Name)
	}
	g.Name = g.Sets[0]
	g.Reason = fmt.Sprintf("All %d have %s among their best matches.", len(members), JoinWithAnd(g.Sets[:min(maxNames, len(g.Sets))]))
	var names []string
	for _, k := range g.Keywords {
		if len(names) < maxNames && !strings.EqualFold(k.Keyword, g.Name) {
			names = append(names, k.Keyword)
		}
	}
	if names != nil {
		top := g.Keywords[0]
		g.Name += ": " + strings.Join(names, ", ")
		g.Reason += fmt.Sprintf(" %d of them name %s, against %d of the other %d.", top.Members, top.Keyword, top.Others, len(p.Members)-len(members))
	}
	return g
}

// findDiscriminativeKeywords returns the keywords that are frequent among members, ranked by their excess frequency
// over the rest of the dataset.
func (p *Dataset) findDiscriminativeKeywords(members []int, mentionCounts map[int32]int) []KeywordCount {
	const maxKeywords = 6
	all, clusterCounts := []KeywordCount{}, p.countMentions(members)
	size, rest := float64(len(members)), float64(max(1, len(p.Members)-len(members)))
	excess := func(s KeywordCount) float64 {
		inside := float64(s.Members) / size
		return inside * (inside - float64(s.Others)/rest) / (inside + 3*float64(s.Others)/rest)
	}
	for _, k := range slices.Sorted(maps.Keys(clusterCounts)) {
		if s := (KeywordCount{p.Index.Keywords[k].Name, clusterCounts[k], mentionCounts[k] - clusterCounts[k]}); s.Members >= max(2, len(members)/4) && excess(s) > 0 {
			all = append(all, s)
		}
	}
	slices.SortStableFunc(all, func(a, b KeywordCount) int { return cmp.Compare(excess(b), excess(a)) })
	return all[:min(maxKeywords, len(all))]
}

// JoinWithAnd formats names as "a, b and c".
func JoinWithAnd(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
