package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/match/score"
	"skillcube/internal/recruit/discover"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/text/token"
)

// evaluateDiscovery removes 200 function keywords at a time from an index, and measures how many are rediscovered in
// held-out documents.
func evaluateDiscovery(dataDir string) error {
	const draws, minAuthors = 5, 5
	half, err := loadHoldout(dataDir)
	if err != nil {
		return err
	}
	authorCounts := countAuthors(half)
	all := slices.DeleteFunc(slices.Sorted(maps.Keys(mapKeywordsToFunctions(half.index))), func(k int32) bool { return half.index.Keywords[k].Name == listPrefixKeyword })
	recurring := slices.DeleteFunc(slices.Clone(all), func(k int32) bool { return authorCounts[k] < minAuthors })
	if err := measureRediscovery(half, recurring, draws, "keywords that 5 writers use"); err != nil {
		return err
	}
	return measureRediscovery(half, all, 2, "keywords, used or not")
}

func measureRediscovery(half holdout, keywords []int32, draws int, description string) error {
	const removedEach = 200
	var (
		found, early, correct, heaviest proportion
		listed                          int
		resumes, adverts                = half.toDocuments()
		functionsOf                     = mapKeywordsToFunctions(half.index)
	)
	for removed := range slices.Chunk(drawSample(rand.New(rand.NewPCG(2, 2)), keywords, draws*removedEach), removedEach) {
		ix, err := removeKeywords(half.index, removed)
		if err != nil {
			return err
		}
		phrases, ranks := discover.Find(score.New(ix), resumes, adverts, func() {}).Phrases, map[int32]int{}
		listed += len(phrases)
		for rank, d := range slices.Backward(phrases) {
			ranks[resolveKeyword(half.index, d.Phrase)] = rank
		}
		for _, k := range removed {
			rank, rediscovered := ranks[k]
			found.add(rediscovered)
			if early.add(rediscovered && rank < 1000); rediscovered {
				correct.add(slices.Contains(functionsOf[k], phrases[rank].Function))
				heaviest.add(functionsOf[k][0] == phrases[rank].Function)
			}
		}
	}
	printMetric(fmt.Sprintf("found again, of %d x %d %s", draws, removedEach, description), found.String(), "at least 70%")
	printMetric(fmt.Sprintf("  in the first 1,000 of the %d phrases listed from %d documents", listed/draws, len(resumes)+len(adverts)), early.String(), "")
	printMetric("  under a function whose set held it", correct.String(), "at least 80%")
	printMetric("  under the function where it weighed most", heaviest.String(), "")
	return nil
}

// removeKeywords returns a copy of full with the removed keywords deleted from the lexicon and from every set.
func removeKeywords(full *index.Index, removed []int32) (*index.Index, error) {
	ix, err := index.Load(full.Bytes())
	if err != nil {
		return nil, err
	}
	lexicon := ix.Matcher.Lexicon
	lexicon.Phrases = slices.DeleteFunc(lexicon.Phrases, func(p keyword.Phrase) bool { return slices.Contains(removed, p.Keyword) })
	ix.Matcher = keyword.NewMatcher(lexicon)
	for _, set := range ix.Sets() {
		set.Terms = slices.DeleteFunc(set.Terms, func(t index.Term) bool { return slices.Contains(removed, t.Keyword) })
	}
	return ix, nil
}

// mapKeywordsToFunctions returns the functions that contain each keyword, with the highest-weight function first.
func mapKeywordsToFunctions(ix *index.Index) map[int32][]string {
	all, heaviest := map[int32][]string{}, map[int32]uint8{}
	for _, function := range ix.Functions {
		for _, t := range function.Terms {
			if t.Weight > heaviest[t.Keyword] {
				all[t.Keyword], heaviest[t.Keyword] = slices.Insert(all[t.Keyword], 0, function.ID), t.Weight
			} else {
				all[t.Keyword] = append(all[t.Keyword], function.ID)
			}
		}
	}
	return all
}

// countAuthors returns the number of distinct people and employers that use each keyword.
func countAuthors(half holdout) map[int32]int {
	type use struct {
		writer  string
		keyword int32
	}
	authorCounts, seen := map[int32]int{}, map[use]bool{}
	for _, d := range slices.Concat(half.resumes, half.adverts) {
		writer := strings.ToLower(d.Employer)
		for _, k := range findKeywords(half.index, d.Text) {
			if !seen[use{writer, k}] {
				authorCounts[k]++
				seen[use{writer, k}] = writer != ""
			}
		}
	}
	return authorCounts
}

func (half holdout) toDocuments() (resumes []shortlist.AnalyzedResume, adverts []advert.Advert) {
	for _, r := range half.resumes {
		resumes = append(resumes, shortlist.AnalyzedResume{Resume: shortlist.Resume{IDs: []string{""}, Source: resume.Source{Text: r.Text}}})
	}
	for _, a := range half.adverts {
		adverts = append(adverts, advert.Advert{Title: a.Title, Employer: a.Employer, Text: a.Text})
	}
	return resumes, adverts
}

// listPrefixKeyword is prepended to a phrase to put it in list context, where the matcher accepts ambiguous words.
const listPrefixKeyword = "SQL"

// resolveKeyword returns the keyword that matches all of phrase, or -1.
func resolveKeyword(ix *index.Index, phrase string) int32 {
	tokens := token.Split(listPrefixKeyword + ", " + phrase)
	if hits := ix.Matcher.Find(tokens); len(hits) == 2 && hits[1].From == 2 && int(hits[1].To) == len(tokens) {
		return hits[1].Keyword
	}
	return -1
}
