// Package discover extracts keyword candidates: recurring phrases in resumes and adverts that are not in the index.
//
// Every n-gram of up to four words is a candidate. It is scored by features of its occurrences, chiefly the number of
// authors who list it next to known keywords. The result is for manual review: only accepted phrases enter an index.
package discover

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/match/score"
	"skillcube/internal/recruit/cluster"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/taxonomy/index"
)

const (
	// MinDocuments is the minimum number of documents that [Find] searches.
	MinDocuments = 10
	// MinAuthors is the minimum number of people or employers who must use a phrase.
	MinAuthors = 3

	minLogOdds = -3.8
	// A phrase is dropped if the skill model gives it under 1.5%, unless its use as a keyword is beyond confidentLogOdds.
	minSkillLogOdds, confidentLogOdds = -4.2, -2
	// A list of under shortListSize phrases is quick to review, so it uses the lower threshold minWeakLogOdds.
	shortListSize, minWeakLogOdds = 100, -5.5
)

// A Result holds the discovered phrases.
type Result struct {
	// Summary describes the result, or reports insufficient data.
	Summary string      `json:"summary"`
	Phrases []Discovery `json:"phrases"` // sorted by descending Strength
}

// A Discovery is a candidate keyword with its evidence.
type Discovery struct {
	Phrase string `json:"phrase"`
	// Function is the id of the phrase's predicted function.
	Function     string `json:"function"`
	FunctionName string `json:"functionName"`
	// Strength is a ranking score from 0 to 100, not a probability.
	Strength float64 `json:"strength"`
	// AuthorCount is the number of people and employers who use the phrase.
	AuthorCount int     `json:"writers"`
	Reason      string  `json:"reason"`
	Quotes      []Quote `json:"quotes"`
}

// A Quote is an occurrence of a phrase in one document, with context.
type Quote struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// PassCount is the number of passes that [Find] makes over the documents.
const PassCount = 2

// Find returns the candidate keywords in resumes and adverts. It calls step after each document in each pass.
func Find(scorer *score.Scorer, resumes []shortlist.AnalyzedResume, adverts []advert.Advert, step func()) Result {
	found, documents := Result{Phrases: []Discovery{}}, len(resumes)+len(adverts)
	if documents < MinDocuments {
		found.Summary = fmt.Sprintf("Too little data: finding new keywords takes at least %d resumes or adverts, not %d.", MinDocuments, documents)
		return found
	}
	t := newCorpusStats(scorer.Index)
	visitPassages(scorer, resumes, adverts, step, t.countStandalone)
	visitPassages(scorer, resumes, adverts, step, t.collectCandidates)

	found.Phrases = newClassifier(t).listDiscoveries()
	switch len(found.Phrases) {
	case 0:
		found.Summary = fmt.Sprintf("Too little data: in %d documents, no %d writers share a phrase that looks like a new keyword.",
			documents, MinAuthors)
	case 1:
		found.Summary = fmt.Sprintf("1 phrase recurs in the %d documents, and is not in the index.", documents)
	default:
		found.Summary = fmt.Sprintf("%d phrases recur in the %d documents, and are not in the index.", len(found.Phrases), documents)
	}
	return found
}

// A scoredCandidate is a candidate with its results of computeLogOdds and computeSkillLogOdds.
type scoredCandidate struct {
	*candidate
	keywordLogOdds, skillLogOdds float64
}

// selectCandidates returns the candidates that are used as keywords are, except the fragments of a stronger one.
func (cl *classifier) selectCandidates() (selected []scoredCandidate) {
	var all []scoredCandidate
	for _, c := range cl.candidates {
		if c.features[featureOccurs].authorCount >= MinAuthors {
			all = append(all, scoredCandidate{candidate: c, keywordLogOdds: cl.computeLogOdds(c)})
		}
	}
	slices.SortFunc(all, func(a, b scoredCandidate) int {
		return cmp.Or(cmp.Compare(b.keywordLogOdds, a.keywordLogOdds), slices.Compare(a.key[:], b.key[:]))
	})
	containingCounts := map[phraseKey]int32{} // highest author count of a stronger phrase that contains the key
	for _, c := range all {
		if c.keywordLogOdds < minWeakLogOdds || c.keywordLogOdds < minLogOdds && len(selected) >= shortListSize {
			break
		}
		authorCount := c.features[featureOccurs].authorCount
		if containingCounts[c.key] >= authorCount {
			continue
		}
		for part := range c.key.subphrases {
			containingCounts[part] = max(containingCounts[part], authorCount)
		}
		c.skillLogOdds = cl.computeSkillLogOdds(c.candidate, c.keywordLogOdds)
		selected = append(selected, c)
	}
	return selected
}

func (cl *classifier) listDiscoveries() []Discovery {
	candidates, discoveries := cl.selectCandidates(), []Discovery{}
	slices.SortStableFunc(candidates, func(a, b scoredCandidate) int { return cmp.Compare(b.skillLogOdds, a.skillLogOdds) })
	for _, c := range candidates {
		isUnlikely := c.skillLogOdds < minSkillLogOdds && c.keywordLogOdds < confidentLogOdds
		if isUnlikely && len(discoveries) >= shortListSize {
			continue
		}
		if f := cl.predictFunction(c.candidate); f != index.None {
			set, authorCount := &cl.index.Functions[f], int(c.features[featureOccurs].authorCount)
			discoveries = append(discoveries, Discovery{
				Phrase: c.chooseName(), Function: set.ID, FunctionName: set.Name, Strength: math.Round(100 / (1 + math.Exp(-c.skillLogOdds))),
				AuthorCount: authorCount, Reason: cl.formatReason(c.candidate, f), Quotes: c.quotes,
			})
		}
	}
	return discoveries
}

func (cl *classifier) formatReason(c *candidate, function int32) string {
	const maxNearby = 3
	reason := fmt.Sprintf("%d writers use it", c.features[featureOccurs].authorCount)
	if n := c.jobs[function].authorCount; n > 0 {
		reason += fmt.Sprintf(", %d of them for work in %s", n, cl.index.Functions[function].Name)
	}
	if n := c.features[featureListed].authorCount; n > 0 {
		reason += fmt.Sprintf(". It is listed with known keywords by %d", n)
	}
	var names []string
	nearest := slices.SortedFunc(maps.Keys(c.proximity), func(a, b int32) int { return cmp.Or(cmp.Compare(c.proximity[b], c.proximity[a]), int(a-b)) })
	for _, k := range nearest {
		if name := cl.index.Keywords[k].Name; len(names) < maxNearby && !strings.Contains(strings.ToLower(c.chooseName()), strings.ToLower(name)) {
			names = append(names, name)
		}
	}
	if names != nil {
		reason += ". It stands near " + cluster.JoinWithAnd(names)
	}
	return reason + "."
}
