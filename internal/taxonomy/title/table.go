// Package title resolves free-form job titles to designations.
package title

import (
	"slices"
	"strings"

	"skillcube/internal/text/token"
)

// Unknown is the designation of a title that matches none.
const Unknown = -1

// A MatchMode determines which titles an alias matches.
type MatchMode uint8

// The match modes, from the least to the most strict.
const (
	Loose  MatchMode = iota // any title that contains its words, or rank words of the same group
	Ranked                  // the alias itself, with any rank: Consultant, Principal Consultant
	Exact                   // the alias itself
)

// An Alias is one name of a designation.
type Alias struct {
	Words       []uint16 // indexes into Table.Words
	Designation int32
	Mode        MatchMode
}

// A Table is safe for concurrent use.
type Table struct {
	Words   []string // normalized and sorted
	Aliases []Alias  // ties go to the earlier alias

	roles  []uint8   // rank group of each word, or 0
	byWord [][]int32 // aliases indexed under each word
	uses   []int32   // number of non-Exact aliases that contain each word
}

// NewTable builds the lookup tables for aliases.
func NewTable(words []string, aliases []Alias) *Table {
	t := &Table{
		Words: words, Aliases: aliases,
		roles: make([]uint8, len(words)), byWord: make([][]int32, len(words)), uses: make([]int32, len(words)),
	}
	for text, group := range loadRoles() {
		if id := t.findWord(text); id >= 0 {
			t.roles[id] = group
		}
	}
	for i, alias := range aliases {
		// A matching title must contain the alias's first non-rank word, so index the alias under it.
		at := max(0, slices.IndexFunc(alias.Words, func(w uint16) bool { return t.roles[w] == 0 }))
		t.byWord[alias.Words[at]] = append(t.byWord[alias.Words[at]], int32(i))
		for _, w := range alias.Words {
			if alias.Mode != Exact {
				t.uses[w]++
			}
		}
	}
	return t
}

func (t *Table) findWord(text string) int {
	if id, found := slices.BinarySearch(t.Words, text); found {
		return id
	}
	return -1
}

// A Resolution is the result of resolving one title.
type Resolution struct {
	Designation int32
	// Whole is set if the designation accounts for every word.
	Whole bool
	// Words are the known words of the title, as indexes into Table.Words.
	Words []uint16
}

// Resolve resolves a free-form title.
func (t *Table) Resolve(title string) Resolution { return t.ResolveTokens(token.Split(title)) }

// ResolveTokens resolves a tokenized title.
func (t *Table) ResolveTokens(tokens []token.Token) Resolution {
	words := splitWords(tokens)
	ids := make([]int, len(words))
	for i, w := range words {
		ids[i] = t.findWord(w.text)
	}
	resolution := t.findBestAlias(words, ids)
	if resolution.Whole || !slices.Contains(ids, -1) {
		return resolution
	}
	for i, id := range ids {
		if id < 0 {
			ids[i] = t.correctTypo(words[i].text)
		}
	}
	// A typo correction is accepted only if the result accounts for the whole title.
	if corrected := t.findBestAlias(words, ids); corrected.Whole {
		return corrected
	}
	return resolution
}

func (t *Table) findBestAlias(words []word, ids []int) Resolution {
	resolution := Resolution{Designation: Unknown, Words: make([]uint16, 0, len(ids))}
	top, first := 0, int32(0)
	for _, id := range ids {
		if id < 0 {
			continue
		}
		resolution.Words = append(resolution.Words, uint16(id))
		for _, a := range t.byWord[id] {
			if fit, whole := t.scoreAlias(&t.Aliases[a], words, ids); fit > top || fit == top && a < first {
				top, first = fit, a
				resolution.Designation, resolution.Whole = t.Aliases[a].Designation, whole
			}
		}
	}
	return resolution
}

// The points that an alias scores for the words that it shares with a title.
const (
	subjectWord = 20  // payroll; halved outside the title's main part
	rankWord    = 10  // manager
	rankSynonym = 4   // supervisor for manager
	inOrder     = 3   // each word that directly follows its predecessor
	headWord    = 25  // the last main word determines the job: a Nurse Recruiter is a recruiter
	headRank    = 10  // the same, if that word is a rank
	everyWord   = 100 // the alias equals the title
)

// scoreAlias returns the score of alias for a title, or 0 if it does not match.
func (t *Table) scoreAlias(alias *Alias, words []word, ids []int) (fit int, whole bool) {
	var used uint32
	previous, usedSynonym, subjects := -2, false, 0
	for _, w := range alias.Words {
		at, role := slices.Index(ids, int(w)), t.roles[w]
		switch {
		case at >= 0:
			fit += scoreWord(words, at, role != 0)
		case role != 0 && alias.Mode == Loose:
			at = slices.IndexFunc(ids, func(id int) bool { return id >= 0 && t.roles[id] == role })
			fit, usedSynonym = fit+rankSynonym, true
		}
		if at < 0 {
			return 0, false
		}
		if at == previous+1 {
			fit += inOrder
		}
		if role == 0 {
			subjects++
		}
		previous, used = at, used|1<<at
	}
	left, leftSubjects := 0, 0
	for i, id := range ids {
		if used&(1<<i) == 0 {
			left++
			if id < 0 || t.roles[id] == 0 {
				leftSubjects++
			}
		}
	}
	switch {
	case usedSynonym && subjects == 0, alias.Mode == Exact && left > 0, alias.Mode == Ranked && (leftSubjects > 0 || used&(1<<findHeadWord(words)) == 0):
		return 0, false
	case left == 0 && !usedSynonym:
		fit += everyWord
	}
	return fit, leftSubjects == 0
}

// findHeadWord returns the index of the last main word.
func findHeadWord(words []word) (at int) {
	for at+1 < len(words) && words[at+1].main {
		at++
	}
	return at
}

func scoreWord(words []word, at int, rank bool) int {
	switch {
	case rank && at == findHeadWord(words):
		return rankWord + headRank
	case rank:
		return rankWord
	case at == findHeadWord(words):
		return subjectWord + headWord
	case words[at].main:
		return subjectWord
	}
	return subjectWord / 2
}

// IsAgentNoun reports whether the folded word is a rank or denotes a person by itself: manager, nurse.
func (t *Table) IsAgentNoun(fold string) bool {
	id := t.findWord(normalizeWord(fold))
	if id < 0 {
		return false
	}
	ends := func(a Alias) bool { return a.Mode != Exact && int(a.Words[len(a.Words)-1]) == id }
	text := t.Words[id]
	agent := slices.ContainsFunc([]string{"er", "or", "ist", "ant", "ian", "tect", "nurse", "chef"}, func(ending string) bool {
		return strings.HasSuffix(text, ending)
	})
	return t.roles[id] != 0 || agent && slices.ContainsFunc(t.Aliases, ends)
}
