package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"skillcube/internal/market/career"
	"skillcube/internal/market/traitrules"
	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
)

func buildRules(d *dataset) ([]byte, error) {
	scorer, resumes := score.New(index.Builtin()), [][]traitrules.Trait(nil)
	for _, doc := range d.resumes {
		resumes = append(resumes, traitrules.ExtractTraits(scorer, doc))
	}
	return traitrules.Marshal(traitrules.Mine(scorer.Index, resumes)), nil
}

func buildCareers(d *dataset) ([]byte, error) {
	var all []career.Career
	for _, doc := range d.resumes {
		all = append(all, career.Extract(index.Builtin(), doc))
	}
	return career.Learn(index.Builtin(), all).Bytes(), nil
}

// buildRelatedDesignations represents each occupation by its designation with the most documents.
func buildRelatedDesignations(d *dataset) ([]byte, error) {
	const maxRelated = 6
	ix := index.Builtin()
	s, err := readSurvey(d)
	if err != nil {
		return nil, err
	}
	codes, err := matchOccupations(d, ix, s)
	if err != nil {
		return nil, err
	}
	members, best := map[string][]string{}, map[string]*index.Set{}
	for i, code := range codes {
		set := &ix.Designations[i]
		if members[code] = append(members[code], set.ID); best[code] == nil || set.Documents > best[code].Documents {
			best[code] = set
		}
	}
	rows, err := d.readTaxonomyTable("onet/related_occupations.tsv")
	related := map[string][]string{}
	for _, row := range rows { // sorted by descending relatedness
		if from, to := row[0], best[row[2]]; to != nil && members[from] != nil && len(related[from]) < maxRelated {
			related[from] = append(related[from], to.ID)
		}
	}
	file := []byte("# The designations of one occupation, then those of its related occupations in O*NET 29.3. Matched by tools/statistics.\n")
	for _, code := range slices.Sorted(maps.Keys(related)) {
		file = fmt.Appendf(file, "%s\t%s\n", strings.Join(members[code], " "), strings.Join(related[code], " "))
	}
	return file, err
}
