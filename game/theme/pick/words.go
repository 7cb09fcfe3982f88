package pick

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"skillcube/game/textlayout"
	"skillcube/game/theme"
	"skillcube/internal/taxonomy/index"
)

// dominanceRatio is the factor by which a word's strength on its face must exceed its strength on any other face.
const dominanceRatio = 3

// acronymPenalty scales the score of acronyms such as HRBP, which fit a tile well but mean nothing to a child.
const acronymPenalty = 0.55

// stemLength is the prefix length at which two words count as duplicates: audit, auditing.
const stemLength = 5

// A wordSelector selects the words of each face.
type wordSelector struct {
	ix  *index.Index
	own map[int32]bool
	// totalStrength is each keyword's strength summed over all functions, and maxStrength its maximum.
	totalStrength, maxStrength map[int32]float64
	ranked                     map[*index.Set][]candidate
}

// A candidate is a keyword of a set that fits a tile.
type candidate struct {
	keyword  int32
	strength float64
	score    float64
	stems    []string
}

func newWordSelector(ix *index.Index, own map[int32]bool) *wordSelector {
	w := &wordSelector{ix: ix, own: own, totalStrength: map[int32]float64{}, maxStrength: map[int32]float64{}, ranked: map[*index.Set][]candidate{}}
	for i := range ix.Functions {
		for _, term := range ix.Functions[i].Terms {
			w.totalStrength[term.Keyword] += termStrength(&ix.Functions[i], term)
			w.maxStrength[term.Keyword] = max(w.maxStrength[term.Keyword], termStrength(&ix.Functions[i], term))
		}
	}
	return w
}

// termStrength returns the weight of term divided by the largest weight in set, so that sets are comparable.
func termStrength(set *index.Set, term index.Term) float64 {
	return float64(term.Weight) / float64(set.Terms[0].Weight)
}

// isOwnCoreTerm reports whether term is one of the visitor's keywords and has nearly its maximum strength in set:
// payroll in Accounting, but not in SAP.
func (w *wordSelector) isOwnCoreTerm(set *index.Set, term index.Term) bool {
	return w.own[term.Keyword] && termStrength(set, term) >= 0.75*w.maxStrength[term.Keyword]
}

// rankCandidates returns the legible keywords of set by descending score. The score favours a high weight in set, a
// low weight in other functions and a large font size.
func (w *wordSelector) rankCandidates(set *index.Set) []candidate {
	if list, ok := w.ranked[set]; ok {
		return list
	}
	var list []candidate
	for _, term := range set.Terms {
		name := w.ix.Keywords[term.Keyword].Name
		if !textlayout.IsLegible(name) || !belongsOnFace(w.ix, set, term.Keyword) {
			continue
		}
		c := candidate{keyword: term.Keyword, strength: termStrength(set, term), stems: extractStems(name)}
		c.score = c.strength * math.Sqrt(c.strength/max(c.strength, w.totalStrength[c.keyword])) * textlayout.Fit(name).Size
		if name == strings.ToUpper(name) && name != set.Name {
			c.score *= acronymPenalty
		}
		if w.isOwnCoreTerm(set, term) {
			c.score++
		}
		list = append(list, c)
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	w.ranked[set] = list
	return list
}

// belongsOnFace reports whether keyword k is part of set, and not merely common beside it: React is no part of
// PostgreSQL, nor teamwork of Nursing.
func belongsOnFace(ix *index.Index, set *index.Set, k int32) bool {
	if len(set.Parts) > 0 {
		return slices.Contains(set.Parts, k)
	}
	return ix.Keywords[k].Type != index.SoftSkill && ix.Keywords[k].Type != index.Degree
}

// buildTheme selects the words of one face for each of up to six sets.
func (w *wordSelector) buildTheme(sets []*index.Set) (theme.Theme, error) {
	var result theme.Theme
	claimed := map[string]*index.Set{} // maps a stem to the set whose face shows it
	for _, set := range sets {
		for _, stem := range extractStems(set.Name) {
			claimed[stem] = set
		}
	}
	for i, set := range sets {
		words := w.selectWords(set, sets, claimed)
		if len(words) < theme.WordsPerFace {
			return theme.Theme{}, w.describeClash(set, sets)
		}
		face := theme.Face{Kind: string(set.Kind), ID: set.ID, Name: set.Name}
		for _, c := range words {
			face.Words = append(face.Words, w.ix.Keywords[c.keyword].Name)
			if w.own[c.keyword] {
				face.Own++
			}
		}
		result.Faces[i] = face
	}
	return result, nil
}

// describeClash returns the error for a set with too few words. It names the other set that rules out most of them.
func (w *wordSelector) describeClash(set *index.Set, sets []*index.Set) error {
	rival, maxCount := set, 0
	for _, other := range sets {
		count := 0
		for _, c := range w.rankCandidates(set) {
			if w.isAmbiguous(c, set, []*index.Set{other}) {
				count++
			}
		}
		if count > maxCount {
			rival, maxCount = other, count
		}
	}
	if rival == set {
		return fmt.Errorf("%s has too few words that fit a tile: pick another", set.Name)
	}
	return fmt.Errorf("%s and %s share too many words to tell apart: swap one of them", set.Name, rival.Name)
}

// selectWords returns up to nine keywords specific to set, the visitor's own first. A keyword that shares a stem with
// a selected word or another face's name is used only as a fallback.
func (w *wordSelector) selectWords(set *index.Set, sets []*index.Set, claimed map[string]*index.Set) []candidate {
	var words, duplicates []candidate
	used := map[string]bool{}
	for _, c := range w.rankCandidates(set) {
		if len(words) == theme.WordsPerFace {
			break
		}
		if w.isAmbiguous(c, set, sets) {
			continue
		}
		if slices.ContainsFunc(c.stems, func(stem string) bool {
			return used[stem] && !w.own[c.keyword] || claimed[stem] != nil && claimed[stem] != set
		}) {
			duplicates = append(duplicates, c)
			continue
		}
		words = append(words, c)
		for _, stem := range c.stems {
			used[stem], claimed[stem] = true, set
		}
	}
	words = append(words, duplicates[:min(len(duplicates), theme.WordsPerFace-len(words))]...)
	rank := func(c candidate) int {
		if w.own[c.keyword] {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(words, func(a, b candidate) int { return rank(a) - rank(b) })
	return words
}

// isAmbiguous reports whether c is not sufficiently stronger in set than in the other sets. A visitor's own keyword
// only has to be strongest in set, or too few would remain.
func (w *wordSelector) isAmbiguous(c candidate, set *index.Set, sets []*index.Set) bool {
	margin := float64(dominanceRatio)
	if w.own[c.keyword] {
		margin = 1
	}
	for _, other := range sets {
		if other != set && slices.ContainsFunc(other.Terms, func(term index.Term) bool {
			return term.Keyword == c.keyword && termStrength(other, term)*margin >= c.strength
		}) {
			return true
		}
	}
	return false
}

func extractStems(name string) []string {
	var list []string
	for word := range strings.FieldsFuncSeq(strings.ToLower(name), func(r rune) bool { return r == ' ' || r == '-' || r == '/' }) {
		if word == "and" || word == "of" {
			continue
		}
		letters := []rune(strings.TrimSuffix(word, "s"))
		list = append(list, string(letters[:min(len(letters), stemLength)]))
	}
	return list
}
