package train

import (
	"math"
	"slices"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/keyword"
)

// Build trains a complete index, including its vocabulary. It needs a corpus as broad as that of [ReadPublicCorpus].
func Build(c *Corpus, progress Progress) *index.Index {
	resumes := parseResumes(c.Resumes, progress)
	ix, aliases := newEmptyIndex()
	titles := collectJobTitles(resumes)
	for _, a := range c.Adverts {
		titles = append(titles, a.Title)
	}
	wordCounts, table := countTitleWords(titles), newTable(aliases, nil)
	known := append(filterByCount(wordCounts, minAuthors), collectAgentNouns(c.Occupations)...)
	ix.Titles = newTable(append(aliases, deriveTaxonomyAliases(c.Occupations, table, wordCounts)...), known)

	prose := slices.Concat(c.Adverts, c.Resumes)
	for _, o := range c.Occupations {
		prose = append(prose, Document{Employer: "a taxonomy", Text: o.Text})
	}
	v := newVocabulary(prose, progress)
	v.mineKeywords(c, prose, table, progress)
	ix.Matcher = v.buildMatcher(v.entries)
	for _, e := range v.entries {
		ix.Keywords = append(ix.Keywords, index.Keyword{Name: e.name()})
	}
	addRelations(ix)
	assignJobZones(ix, c.Occupations)
	for name := range readLines("skills") {
		ix.Skills = append(ix.Skills, index.Set{Kind: index.Skill, ID: slugify(name), Name: name, Designation: index.None})
	}
	ix.TitleWordFunctions, ix.SimilarFunctions = make([][]index.Share, len(ix.Titles.Words)), make([][]index.Share, len(ix.Functions))

	// The first pass takes every phrase in its first sense, and learns the field of each keyword. The sense model needs those.
	sample := &Corpus{Adverts: limitPerEmployer(c.Adverts), Resumes: c.Resumes, Occupations: c.Occupations, Annotated: c.Annotated}
	profiles, _ := learnProfiles(ix, buildExamples(ix, sample, resumes, progress))
	assignFields(ix, profiles)
	lexicon := ix.Matcher.Lexicon
	lexicon.Weights = learnContextWeights(ix, sample, resumes, progress)
	ix.Matcher = keyword.NewMatcher(lexicon)

	all := buildExamples(ix, c, resumes, progress)
	profiles, baseline := learnProfiles(ix, all)
	for k := range ix.Keywords {
		ix.Keywords[k].Rarity = baseline.computeRarity(k)
	}
	corrector := newCorrector(ix, profiles[:len(ix.Functions)])
	for i, set := range ix.Sets() {
		corrector.correctSet(set, profiles[i], baseline.computeWeights(profiles[i]))
		set.Documents = int32(profiles[i].documents)
	}
	setMidpoints(ix, resumes)
	ix.TitleWordFunctions, ix.SimilarFunctions = learnTitleWordFunctions(ix, weightTitles(all), 0.7), findSimilarFunctions(ix.Functions)
	computePeerQuantiles(ix, collectPeers(ix, resumes), progress)
	return ix
}

func parseResumes(resumes []Document, progress Progress) []*resume.Document {
	return parallelMap(progress, "Parsing resumes", resumes, func(d *Document) *resume.Document { return resume.Parse(d.Text) })
}

func collectJobTitles(resumes []*resume.Document) (titles []string) {
	for _, doc := range resumes {
		for _, job := range score.ListTitledJobs(doc) {
			titles = append(titles, job.Title)
		}
	}
	return titles
}

// weightTitles returns the titles with a known function. Those of large functions are down-weighted, so that such
// functions do not dominate every common word.
func weightTitles(examples []example) (titles []labelledTitle) {
	sizes := map[int32]float64{}
	for _, e := range examples {
		if e.function != index.None && e.source != fromTags && e.source != fromExtras {
			titles = append(titles, labelledTitle{words: e.Words, function: e.function})
			sizes[e.function]++
		}
	}
	const referenceSize = 200
	for i, t := range titles {
		titles[i].weight = math.Sqrt(referenceSize / sizes[t.function])
	}
	return titles
}

// learnProfiles returns the profile of every set, in the order of [index.Index.Sets]. It also assigns each IT skill to
// the function with the most authors who use it.
func learnProfiles(ix *index.Index, examples []example) ([]profile, background) {
	functions, designations := len(ix.Functions), len(ix.Designations)
	unscored, skillKeywords := map[int32]bool{}, make([]int32, len(ix.Skills))
	byName := ix.MapKeywordIDs()
	for _, e := range loadSeedEntries() {
		if k, known := byName[e.name()]; known && e.unscored {
			unscored[k] = true
		}
	}
	skillOf := map[int32]int{}
	for s, set := range ix.Skills {
		skillKeywords[s], skillOf[byName[set.Name]] = byName[set.Name], functions+designations+s
	}

	members := make([][]*example, functions+designations+len(ix.Skills))
	for i := range examples {
		e := &examples[i]
		if e.keywords = slices.DeleteFunc(e.keywords, func(k int32) bool { return unscored[k] }); len(e.keywords) == 0 {
			continue
		}
		if e.function != index.None {
			members[e.function] = append(members[e.function], e)
		}
		if e.Designation != index.None {
			members[functions+int(e.Designation)] = append(members[functions+int(e.Designation)], e)
		}
		for _, k := range e.keywords {
			if set, ok := skillOf[k]; ok && e.source < fromTaxonomies {
				members[set] = append(members[set], e)
			}
		}
	}
	profiles := parallelMap(NopProgress, "", members, func(m *[]*example) profile { return newProfile(len(ix.Keywords), *m) })
	smoothDesignations(ix, examples, profiles)
	for s, k := range skillKeywords {
		bestFunction := 0
		for f := range functions {
			if profiles[f].authorCounts[k] > profiles[bestFunction].authorCounts[k] {
				bestFunction = f
			}
		}
		ix.Skills[s].Function = int32(bestFunction)
	}
	return profiles, newBackground(profiles[:functions])
}
