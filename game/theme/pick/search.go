package pick

import (
	"slices"
	"strings"

	"skillcube/internal/taxonomy/index"
)

const (
	// maxTitleMatches is the number of similar job titles whose functions are offered.
	maxTitleMatches = 5
	// minKeywordStrength is the strength from which a keyword is typical enough of a set to find it.
	minKeywordStrength = 0.5
)

// SearchChoices returns the choices that match query, best first: by name or initials, by a job title that belongs to
// a function ("nurse" finds Nursing), or by a typical keyword. An empty query matches all of them.
func SearchChoices(ix *index.Index, choices []Choice, query string) []Choice {
	query = strings.ToLower(strings.Join(strings.Fields(query), " "))
	var ids []string
	for _, choice := range choices {
		if matchesName(strings.ToLower(choice.Name), query) {
			ids = append(ids, choice.ID)
		}
	}
	if query != "" {
		ids = slices.Concat(ids, findByTitle(ix, query), findByKeyword(ix, query))
	}
	matches := []Choice{}
	for _, id := range ids {
		if i := slices.IndexFunc(choices, func(c Choice) bool { return c.ID == id }); i >= 0 && !slices.Contains(matches, choices[i]) {
			matches = append(matches, choices[i])
		}
	}
	return matches
}

// matchesName reports whether query starts a word of name, or is its initials.
func matchesName(name, query string) bool {
	var initials []rune
	for word := range strings.FieldsSeq(name) {
		if word != "and" {
			initials = append(initials, []rune(word)[0])
		}
	}
	return strings.Contains(" "+name, " "+query) || len(query) > 2 && strings.Contains(name, query) || string(initials) == query
}

// findByTitle returns the ids of the functions of the job titles that are most like query.
func findByTitle(ix *index.Index, query string) (ids []string) {
	for _, title := range append([]string{query}, ix.Suggest(query, maxTitleMatches)...) {
		if set, err := ix.FindDesignation(title); err == nil && set.Function != index.None {
			ids = append(ids, ix.Functions[set.Function].ID)
		}
	}
	return ids
}

func findByKeyword(ix *index.Index, query string) (ids []string) {
	for _, set := range listSets(ix) {
		if slices.ContainsFunc(set.Terms, func(term index.Term) bool {
			return termStrength(set, term) >= minKeywordStrength && strings.EqualFold(ix.Keywords[term.Keyword].Name, query)
		}) {
			ids = append(ids, choiceID(set))
		}
	}
	return ids
}
