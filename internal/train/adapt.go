package train

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
)

// Extend returns a copy of base with its weights adapted to the resumes and adverts in c. A set's weights change more
// the more documents it has.
func Extend(base *index.Index, c *Corpus, progress Progress) (*index.Index, error) {
	ix, err := index.Load(base.Bytes())
	if err != nil {
		return nil, err
	}
	resumes := parseResumes(c.Resumes, progress)
	all := buildExamples(ix, c, resumes, progress)
	if !slices.ContainsFunc(all, func(e example) bool { return e.Designation != index.None }) {
		return nil, errors.New("no document has a job title that the index knows: adverts need a title, and resumes a job")
	}
	profiles, _ := learnProfiles(ix, all)
	copy(ix.Skills, base.Skills) // a narrow corpus must not reassign skills to functions
	baseline := recoverBackground(base)
	for i, set := range ix.Sets() {
		const baseWeight = 1.0
		p, weights := profiles[i], make([]float64, len(ix.Keywords))
		for _, term := range set.Terms {
			weights[term.Keyword] = baseWeight * float64(term.Weight)
		}
		for _, term := range selectTopTerms(baseline.computeWeights(p)) {
			weights[term.Keyword] += p.weight * float64(term.Weight)
		}
		if p.documents > 0 {
			terms := selectTopTerms(weights)
			set.Midpoint = int32(max(1, float64(set.Midpoint)*computeNorm(terms)/max(1, computeNorm(set.Terms))))
			set.Terms, set.Documents = terms, set.Documents+int32(p.documents)
		}
	}
	computePeerQuantiles(ix, collectPeers(ix, resumes), progress)
	return ix, nil
}

// BuildFromLabelled returns a copy of base whose functions are replaced by the categories of the labelled resumes.
func BuildFromLabelled(base *index.Index, labelled []Document, progress Progress) (*index.Index, error) {
	ix, err := index.Load(base.Bytes())
	if err != nil {
		return nil, err
	}
	functionOf, err := defineFunctions(ix, labelled)
	if err != nil {
		return nil, err
	}
	for _, set := range ix.Sets()[len(ix.Functions):] {
		set.Function, set.Peers = index.None, index.Peers{}
	}

	resumes := parseResumes(labelled, progress)
	var aliases []draftAlias
	for _, alias := range base.Titles.Aliases {
		draft := draftAlias{designation: alias.Designation, mode: alias.Mode}
		for _, word := range alias.Words {
			draft.words = append(draft.words, base.Titles.Words[word])
		}
		aliases = append(aliases, draft)
	}
	ix.Titles = newTable(aliases, filterByCount(countTitleWords(collectJobTitles(resumes)), 2))
	ix.TitleWordFunctions, ix.SimilarFunctions = make([][]index.Share, len(ix.Titles.Words)), make([][]index.Share, len(ix.Functions))

	var (
		scorer  = score.New(ix)
		members = make([][]*example, len(ix.Functions))
		titles  []labelledTitle
		peers   []peer
	)
	for i, doc := range resumes {
		f := functionOf[i]
		e := &example{source: fromResumes, author: authorID("", i)}
		for _, m := range scorer.Analyze(doc).Mentions {
			e.keywords = append(e.keywords, m.Keyword)
		}
		slices.Sort(e.keywords)
		e.keywords = slices.Compact(e.keywords)
		members[f], peers = append(members[f], e), append(peers, peer{doc, f})
		for j, job := range score.ListTitledJobs(doc) {
			// Earlier jobs are down-weighted, since they often belong to another function.
			weight := 0.03
			if j == 0 {
				weight = 1
			}
			titles = append(titles, labelledTitle{ix.Titles.Resolve(job.Title).Words, f, weight})
		}
	}
	profiles := parallelMap(NopProgress, "", members, func(m *[]*example) profile { return newProfile(len(ix.Keywords), *m).scaleAuthorCounts() })
	baseline := newBackground(profiles)
	for f := range ix.Functions {
		set := &ix.Functions[f]
		set.Terms, set.Documents = selectTopTerms(baseline.computeWeights(profiles[f])), int32(len(members[f]))
	}
	setMidpoints(ix, resumes)
	for d := range ix.Designations {
		ix.Designations[d].Midpoint = base.Designations[d].Midpoint
	}
	for s := range ix.Skills {
		ix.Skills[s].Midpoint = base.Skills[s].Midpoint
	}
	ix.TitleWordFunctions = learnTitleWordFunctions(ix, titles, 1)
	refineWeights(ix, peers, progress)
	computePeerQuantiles(ix, peers, progress)
	return ix, nil
}

// defineFunctions replaces ix.Functions with one function per category, compared case-insensitively. It returns each
// resume's function index.
func defineFunctions(ix *index.Index, labelled []Document) ([]int32, error) {
	const maxCategories = 1000
	names := map[string]string{}
	for i, d := range labelled {
		name := strings.TrimSpace(d.Category)
		if name == "" {
			return nil, fmt.Errorf(`resume %d has no "category": give each one the function that it belongs to`, i+1)
		}
		if names[strings.ToLower(name)] == "" {
			names[strings.ToLower(name)] = name
		}
	}
	if len(names) < 2 || len(names) > maxCategories {
		return nil, fmt.Errorf("the resumes have %d categories: an index needs from 2 to %d", len(names), maxCategories)
	}
	keys := slices.Sorted(maps.Keys(names))
	ix.Functions = nil
	for f, key := range keys {
		ix.Functions = append(ix.Functions, index.Set{Kind: index.Function, ID: names[key], Name: names[key], Function: int32(f), Designation: index.None})
	}
	functionOf := make([]int32, len(labelled))
	for i, d := range labelled {
		f, _ := slices.BinarySearch(keys, strings.ToLower(strings.TrimSpace(d.Category)))
		functionOf[i] = int32(f)
	}
	return functionOf, nil
}
