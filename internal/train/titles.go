package train

import (
	"maps"
	"slices"
	"strings"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/title"
)

// A draftAlias is an alias whose words have no ids yet.
type draftAlias struct {
	words       []string
	designation int32
	mode        title.MatchMode
}

// newEmptyIndex returns an index whose functions and designations have no keywords yet, and the designations' aliases.
func newEmptyIndex() (*index.Index, []draftAlias) {
	ix := &index.Index{}
	var aliases []draftAlias
	for line := range readLines("designations") {
		f, d := int32(len(ix.Functions)), int32(len(ix.Designations))
		if id, name, ok := strings.Cut(line, "] "); ok {
			ix.Functions = append(ix.Functions, index.Set{Kind: index.Function, ID: id[1:], Name: name, Function: f, Designation: index.None})
			continue
		}
		names := splitFields(line, "|")
		name := stripMarker(names[0])
		ix.Designations = append(ix.Designations, index.Set{Kind: index.Designation, ID: slugify(name), Name: name, Function: f - 1, Designation: d})
		for _, name := range names {
			alias := draftAlias{title.NormalizeWords(name), d, title.Loose}
			if name[0] == '=' {
				alias.mode = title.Ranked
			}
			aliases = append(aliases, alias)
		}
	}
	return ix, aliases
}

// newTable builds a title table, assigning ids to the words of drafts and to extra.
func newTable(drafts []draftAlias, extra []string) *title.Table {
	words := slices.Clone(extra)
	for _, draft := range drafts {
		words = append(words, draft.words...)
	}
	slices.Sort(words)
	words = slices.Compact(words)
	aliases := make([]title.Alias, len(drafts))
	for i, draft := range drafts {
		aliases[i] = title.Alias{Designation: draft.designation, Mode: draft.mode}
		for _, word := range draft.words {
			id, _ := slices.BinarySearch(words, word)
			aliases[i].Words = append(aliases[i].Words, uint16(id))
		}
	}
	return title.NewTable(words, aliases)
}

// resolveOccupation returns the designation of o, by its name or by a vote of its common titles, or index.None.
func resolveOccupation(o *Occupation, table *title.Table) int32 {
	if reading := table.Resolve(o.Titles[0]); reading.Whole {
		return reading.Designation
	}
	votes, best := map[int32]int{}, int32(index.None)
	for _, name := range o.Titles[:1+o.CommonTitleCount] {
		if d := table.Resolve(name).Designation; d != index.None {
			if votes[d]++; votes[d] > votes[best] {
				best = d
			}
		}
	}
	if votes[best]*3 <= max(3, o.CommonTitleCount) {
		return index.None
	}
	return best
}

// deriveTaxonomyAliases returns aliases for the short titles that table cannot resolve, but whose occupations all map
// to one designation, such as Perfusionist or Roustabout.
func deriveTaxonomyAliases(occupations []Occupation, table *title.Table, wordCounts map[string]int) (aliases []draftAlias) {
	const maxWords = 3
	designations := map[string]int32{}
	for i := range occupations {
		o := &occupations[i]
		d := resolveOccupation(o, table)
		for j, name := range o.Titles {
			words := title.NormalizeWords(name)
			obscure := j > o.CommonTitleCount && slices.ContainsFunc(words, func(word string) bool { return wordCounts[word] == 0 })
			if len(words) == 0 || len(words) > maxWords || obscure || table.Resolve(name).Designation != index.None {
				continue
			}
			text := strings.Join(words, " ")
			if earlier, seen := designations[text]; seen && earlier != d || len(words) == 1 && (j > o.CommonTitleCount || table.IsAgentNoun(text)) {
				designations[text] = index.None
			} else {
				designations[text] = d
			}
		}
	}
	for _, text := range slices.Sorted(maps.Keys(designations)) {
		if designations[text] != index.None {
			aliases = append(aliases, draftAlias{strings.Fields(text), designations[text], title.Exact})
		}
	}
	return aliases
}

// collectAgentNouns returns the last words of the titles of surveyed occupations. The title table needs them so that
// spelling correction does not change Taster to Tester.
func collectAgentNouns(occupations []Occupation) (words []string) {
	const maxLength = 7 // longer words are rarely within one edit of another
	for _, o := range occupations {
		for _, name := range o.Titles {
			if all := title.NormalizeWords(name); o.CommonTitleCount > 0 && len(all) > 0 && len(all[len(all)-1]) <= maxLength {
				words = append(words, all[len(all)-1])
			}
		}
	}
	return words
}

// countTitleWords returns the number of occurrences of each word in titles.
func countTitleWords(titles []string) map[string]int {
	counts := map[string]int{}
	for _, name := range titles {
		for _, word := range title.NormalizeWords(name) {
			counts[word]++
		}
	}
	return counts
}

func filterByCount(counts map[string]int, minCount int) (words []string) {
	for word, count := range counts {
		if count >= minCount {
			words = append(words, word)
		}
	}
	return words
}
