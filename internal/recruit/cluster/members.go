package cluster

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/taxonomy/index"
)

// MembersFromResumes returns one member per resume, identified by its id, or by its alias if hideNames is set.
func MembersFromResumes(resumes []shortlist.AnalyzedResume, hideNames bool) []Member {
	members := make([]Member, len(resumes))
	for i, r := range resumes {
		if members[i] = (Member{r.IDs[0], r.Evidence}); hideNames {
			members[i].ID = r.Alias()
		}
	}
	return members
}

// MembersFromAdverts returns one member per employer, with evidence aggregated from its adverts' keywords and titles.
// unnamed is the number of adverts with no employer.
func MembersFromAdverts(adverts []advert.Parsed) (members []Member, unnamed int) {
	var names []string
	setsByEmployer := map[string][]*index.Set{}
	for _, a := range adverts {
		name := strings.Join(strings.Fields(a.Employer), " ")
		key := strings.ToLower(name)
		if key == "" {
			unnamed++
			continue
		}
		if setsByEmployer[key] == nil {
			names = append(names, name)
		}
		setsByEmployer[key] = append(setsByEmployer[key], a.Set)
	}
	for _, name := range names {
		members = append(members, Member{name, aggregateEvidence(setsByEmployer[strings.ToLower(name)])})
	}
	return members, unnamed
}

// GroupEmployers clusters the employers of adverts.
func GroupEmployers(scorer *score.Scorer, adverts []advert.Parsed, vigilance float64) (Result, error) {
	members, unnamed := MembersFromAdverts(adverts)
	result, err := New(scorer, members).FindClusters(vigilance, "employers")
	if unnamed > 0 {
		result.Summary += fmt.Sprintf(` No employer is named in %d of the %d adverts: give each a "company".`, unnamed, len(adverts))
	}
	return result, err
}

func aggregateEvidence(adverts []*index.Set) (e score.Evidence) {
	keywords, functions, designations := map[int32]int{}, map[int32]int{}, map[int32]int{}
	for _, set := range adverts {
		for _, term := range set.Terms {
			keywords[term.Keyword]++
		}
		functions[set.Function]++
		designations[set.Designation]++
	}
	// The square root keeps an occupation significant when it accounts for only some of an employer's adverts.
	percent := func(n int) uint8 { return uint8(100 * math.Sqrt(float64(n)/float64(len(adverts)))) }
	toRelevances := func(counts map[int32]int) (all []score.TitleRelevance) {
		delete(counts, index.None)
		for _, id := range slices.Sorted(maps.Keys(counts)) {
			all = append(all, score.TitleRelevance{Index: id, Percent: percent(counts[id])})
		}
		return all
	}
	for _, k := range slices.Sorted(maps.Keys(keywords)) {
		e.Credits = append(e.Credits, score.Credit{Keyword: k, Percent: percent(keywords[k])})
	}
	e.Functions, e.Designations = toRelevances(functions), toRelevances(designations)
	return e
}
