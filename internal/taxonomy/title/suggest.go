package title

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"skillcube/internal/text/token"
)

// Suggest returns up to limit designations for an unknown or partial title, best first.
func (t *Table) Suggest(typed string, limit int) []int32 {
	words := splitWords(token.Split(typed))
	// near[w] holds the score of an alias that contains word w, and the index of the typed word that w matches.
	type wordMatch struct{ score, typed int }
	near := map[uint16]wordMatch{}
	for i, w := range words {
		first, _ := slices.BinarySearch(t.Words, w.text)
		for id := first; id < len(t.Words) && strings.HasPrefix(t.Words[id], w.text); id++ {
			if near[uint16(id)].score < subjectWord {
				near[uint16(id)] = wordMatch{subjectWord, i}
			}
		}
		if id := t.correctTypo(w.text); id >= 0 && near[uint16(id)].score == 0 {
			near[uint16(id)] = wordMatch{subjectWord - rankSynonym, i}
		}
	}
	fits := map[int32]int{}
	for i, alias := range t.Aliases {
		fit, answered := 0, uint32(0)
		for _, w := range alias.Words {
			n, found := near[w]
			if !found || answered&(1<<n.typed) != 0 {
				fit--
				continue
			}
			if t.roles[w] != 0 {
				n.score /= 2
			}
			fit, answered = fit+n.score, answered|1<<n.typed
		}
		if i == 0 || t.Aliases[i-1].Designation != alias.Designation {
			fit += inOrder // the first alias is the designation's canonical name
		}
		if answered != 0 && alias.Mode != Exact {
			fits[alias.Designation] = max(fits[alias.Designation], fit)
		}
	}
	if d := t.Resolve(typed).Designation; d != Unknown {
		fits[d] += everyWord
	}
	best := slices.SortedFunc(maps.Keys(fits), func(a, b int32) int { return cmp.Or(fits[b]-fits[a], int(a-b)) })
	return best[:min(limit, len(best))]
}

// correctTypo returns the index of the word that text misspells, or -1. The first letter is assumed correct, and short
// words are not corrected because they have too many neighbours.
func (t *Table) correctTypo(text string) int {
	if len(text) < 4 {
		return -1
	}
	best, maxEdits := -1, 1
	if len(text) >= 9 {
		maxEdits = 2
	}
	first, _ := slices.BinarySearch(t.Words, text[:1])
	for id := first; id < len(t.Words) && t.Words[id][0] == text[0]; id++ {
		for edits := 1; edits <= maxEdits && t.uses[id] > 0 && len(t.Words[id]) >= 5; edits++ {
			if isWithinEditDistance(text, t.Words[id], edits) && (best < 0 || edits < maxEdits || t.uses[id] > t.uses[best]) {
				best, maxEdits = id, edits
			}
		}
	}
	return best
}

// isWithinEditDistance reports whether at most maxEdits insertions, deletions, substitutions or adjacent
// transpositions turn a into b.
func isWithinEditDistance(a, b string, maxEdits int) bool {
	if len(a)-len(b) > maxEdits || len(b)-len(a) > maxEdits {
		return false
	}
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" || maxEdits == 0 {
		return max(len(a), len(b)) <= maxEdits
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return isWithinEditDistance(a[1:], b, maxEdits-1) || isWithinEditDistance(a, b[1:], maxEdits-1) || isWithinEditDistance(a[1:], b[1:], maxEdits-1) ||
		swapped && isWithinEditDistance(a[2:], b[2:], maxEdits-1)
}
