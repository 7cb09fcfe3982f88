package train

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"skillcube/internal/taxonomy/index"
)

// keywordTypes maps the section headers of types.txt to their types.
var keywordTypes = map[string]index.KeywordType{
	"[tool]": index.Tool, "[soft skill]": index.SoftSkill, "[licence]": index.Licence, "[degree]": index.Degree,
	"[language]": index.Language, "[field]": index.Field,
}

// readPairs yields every (source, target) pair of the list's "a, b > c, d" lines. A line without ">" pairs its names
// with each other.
func readPairs(list string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for line := range readLines(list) {
			sources, targets, _ := strings.Cut(line, ">")
			for _, source := range splitFields(sources, ",") {
				for _, target := range splitFields(cmp.Or(targets, sources), ",") {
					if !yield(source, target) {
						return
					}
				}
			}
		}
	}
}

// readKeywordLists returns the targets of each source of a list, in order. It skips targets that are not in ids, as a mined
// keyword is not with another corpus.
func readKeywordLists(list string, ids map[string]int32) map[string][]int32 {
	lists := map[string][]int32{}
	for source, name := range readPairs(list) {
		if k, found := ids[name]; found {
			lists[source] = append(lists[source], k)
		}
	}
	return lists
}

// addRelations sets the type, broader terms and relatives of every keyword, and the implied keywords of every set.
func addRelations(ix *index.Index) {
	ids, keywords := ix.MapKeywordIDs(), ix.Keywords
	var section index.KeywordType
	for line := range readLines("types") {
		if line[0] == '[' {
			section = keywordTypes[line]
			continue
		}
		for _, name := range splitFields(line, ",") {
			keywords[ids[name]].Type = section
		}
	}

	parents := make([][]int32, len(keywords))
	for narrow, broad := range readPairs("broader") {
		parents[ids[narrow]] = append(parents[ids[narrow]], ids[broad])
	}
	for k := range keywords {
		keywords[k].Broader = slices.DeleteFunc(findReachable(parents, parents[k]), func(other int32) bool { return int(other) == k })
	}
	for source, target := range readPairs("relatives") {
		k, relative := &keywords[ids[source]], ids[target]
		if source != target && !slices.Contains(k.Broader, relative) && !slices.Contains(k.Relatives, relative) {
			k.Relatives = append(k.Relatives, relative)
		}
	}

	implied := readKeywordLists("implied", ids)
	for f := range ix.Functions {
		ix.Functions[f].Implied = findReachable(parents, implied["["+ix.Functions[f].ID+"]"])
	}
	for d := range ix.Designations {
		set := &ix.Designations[d]
		set.Implied = findReachable(parents, slices.Concat(implied[set.Name], ix.Functions[set.Function].Implied))
	}
}

// findReachable returns roots and all their ancestors, sorted.
func findReachable(parents [][]int32, roots []int32) (reached []int32) {
	for queue := slices.Clone(roots); len(queue) > 0; queue = queue[1:] {
		if !slices.Contains(reached, queue[0]) {
			reached, queue = append(reached, queue[0]), append(queue, parents[queue[0]]...)
		}
	}
	slices.Sort(reached)
	return reached
}
