// Package pick builds a cube's theme from the match index. It is separate from package theme so that the game does not
// link the index.
package pick

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"skillcube/game/theme"
	"skillcube/internal/taxonomy/index"
)

const faceCount = len(theme.Theme{}.Faces)

// The maximum weight overlap between two automatically selected sets. The limit is higher for a personal theme,
// because one resume covers related fields.
const (
	maxDailyOverlap    = 0.15
	maxPersonalOverlap = 0.35
)

// skillPrefix distinguishes an IT skill from a function with the same id.
const skillPrefix = "skill:"

// A Choice is a function or an IT skill that can be a face.
type Choice struct {
	// ID is the argument for FromIDs: a function's id, or "skill:" and a skill's id.
	ID   string `json:"id"`
	Kind string `json:"kind"`
	Name string `json:"name"`
}

// ListChoices returns the functions, then the IT skills, that have enough words for a face.
func ListChoices(ix *index.Index) []Choice {
	selector := newWordSelector(ix, nil)
	var choices []Choice
	for _, set := range listSets(ix) {
		if _, err := selector.buildTheme([]*index.Set{set}); err == nil {
			choices = append(choices, Choice{choiceID(set), string(set.Kind), set.Name})
		}
	}
	return choices
}

// FromIDs returns the theme for six [Choice] ids. Its errors are user-facing.
func FromIDs(ix *index.Index, ids []string) (theme.Theme, error) {
	if len(ids) != faceCount {
		return theme.Theme{}, fmt.Errorf("a cube has six faces, not %d: pick six", len(ids))
	}
	all := listSets(ix)
	var sets []*index.Set
	for _, id := range ids {
		i := slices.IndexFunc(all, func(set *index.Set) bool { return choiceID(set) == id })
		if i < 0 {
			return theme.Theme{}, fmt.Errorf("%q is neither a function nor an IT skill: pick another", id)
		}
		if slices.Contains(sets, all[i]) {
			return theme.Theme{}, fmt.Errorf("%s is picked twice: pick six different faces", all[i].Name)
		}
		sets = append(sets, all[i])
	}
	return newWordSelector(ix, nil).buildTheme(sets)
}

// ForDay returns the theme for the UTC date of day: five functions and an IT skill with low overlap.
func ForDay(ix *index.Index, day time.Time) (theme.Theme, error) {
	year, month, date := day.UTC().Date()
	random := rand.New(rand.NewPCG(uint64(year), uint64(month)<<8|uint64(date)))
	sets := listSets(ix)
	functions, skills := sets[:len(ix.Functions)], sets[len(ix.Functions):]
	for _, part := range [][]*index.Set{functions, skills} {
		random.Shuffle(len(part), func(i, j int) { part[i], part[j] = part[j], part[i] })
	}
	// The skill is selected first, so that a function that clashes with it gives way. It is then shown on the last face.
	selector := newWordSelector(ix, nil)
	for _, skill := range skills {
		result, err := selector.selectTheme(append([]*index.Set{skill}, functions...), maxDailyOverlap)
		if err == nil && result.Faces[0].Kind == string(index.Skill) {
			result.Faces[0], result.Faces[faceCount-1] = result.Faces[faceCount-1], result.Faces[0]
			return result, nil
		}
	}
	return selector.selectTheme(sets, maxDailyOverlap)
}

// FromKeywords returns a personal theme for a visitor's keywords, given as indexes into ix.Keywords. Its faces are the
// sets that cover most of them. They come first on each face, and the index supplies the remaining words.
func FromKeywords(ix *index.Index, keywords []int32) (theme.Theme, error) {
	own := make(map[int32]bool, len(keywords))
	for _, keyword := range keywords {
		own[keyword] = true
	}
	// Greedy set cover: select the set with the most weight on keywords that no earlier set covers.
	selector, sets, covered := newWordSelector(ix, own), listSets(ix), map[int32]bool{}
	for next := range sets {
		best, bestGain := next, 0.0
		for i := next; i < len(sets); i++ {
			var gain float64
			for _, term := range sets[i].Terms {
				if !covered[term.Keyword] && selector.isOwnCoreTerm(sets[i], term) {
					gain += termStrength(sets[i], term)
				}
			}
			if gain > bestGain {
				best, bestGain = i, gain
			}
		}
		if bestGain == 0 {
			break
		}
		sets[next], sets[best] = sets[best], sets[next]
		for _, term := range sets[next].Terms {
			covered[term.Keyword] = covered[term.Keyword] || selector.isOwnCoreTerm(sets[next], term)
		}
	}
	result, err := selector.selectTheme(sets, maxPersonalOverlap)
	result.Personal = true
	return result, err
}

// selectTheme returns the theme of the first six sets whose pairwise overlap is at most maxOverlap. If there are too
// few, it retries without the limit.
func (w *wordSelector) selectTheme(sets []*index.Set, maxOverlap float64) (theme.Theme, error) {
	for _, limit := range []float64{maxOverlap, 1} {
		var chosen []*index.Set
		for _, set := range sets {
			if slices.ContainsFunc(chosen, func(other *index.Set) bool { return computeOverlap(set, other) > limit }) {
				continue
			}
			result, err := w.buildTheme(append(chosen, set))
			if err != nil {
				continue
			}
			if chosen = append(chosen, set); len(chosen) == faceCount {
				return result, nil
			}
		}
	}
	return theme.Theme{}, errors.New("the index has too few distinct functions and IT skills to fill a cube")
}

// computeOverlap returns the fraction of a's weight on keywords that b also contains.
func computeOverlap(a, b *index.Set) float64 {
	var shared, total float64
	for _, term := range a.Terms {
		total += float64(term.Weight)
		if slices.ContainsFunc(b.Terms, func(other index.Term) bool { return other.Keyword == term.Keyword }) {
			shared += float64(term.Weight)
		}
	}
	return shared / max(total, 1)
}

func listSets(ix *index.Index) []*index.Set {
	var sets []*index.Set
	for _, kind := range [][]index.Set{ix.Functions, ix.Skills} {
		for i := range kind {
			sets = append(sets, &kind[i])
		}
	}
	return sets
}

func choiceID(set *index.Set) string {
	if set.Kind == index.Skill {
		return skillPrefix + set.ID
	}
	return set.ID
}
