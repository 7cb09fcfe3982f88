package cluster

import "slices"

// A Pattern is a sparse binary vector: the sorted indexes of its set bits.
type Pattern []int32

// A network is ART1 with fast learning (Carpenter and Grossberg, 1987).
type network struct {
	vigilance float64
	// prototypes holds, for each category, the intersection of the patterns that it has learned.
	prototypes []Pattern
	// categoriesByBit is an inverted index from each bit to the categories whose prototypes contain it.
	categoriesByBit map[int32][]int
	overlaps        []int
}

// choiceBias is ART1's β. A larger value favours a category with a large overlap over one whose small prototype is
// fully contained in the pattern.
const choiceBias = 1

// selectCategory returns the category with the highest choice value among those that pass the vigilance test for p, or
// -1.
func (n *network) selectCategory(p Pattern) int {
	n.overlaps = append(n.overlaps[:0], make([]int, len(n.prototypes))...)
	for _, bit := range p {
		for _, c := range n.categoriesByBit[bit] {
			n.overlaps[c]++
		}
	}
	best, bestChoice := -1, 0.0
	for c, overlap := range n.overlaps {
		if overlap == 0 || float64(overlap)/float64(len(p)) < n.vigilance {
			continue
		}
		if choice := float64(overlap) / float64(choiceBias+len(n.prototypes[c])); choice > bestChoice {
			best, bestChoice = c, choice
		}
	}
	return best
}

// learnPattern assigns p to a category, and reports whether a prototype was changed or created.
func (n *network) learnPattern(p Pattern) (category int, changed bool) {
	c := n.selectCategory(p)
	if c < 0 {
		c, n.prototypes = len(n.prototypes), append(n.prototypes, slices.Clone(p))
		for _, bit := range p {
			n.categoriesByBit[bit] = append(n.categoriesByBit[bit], c)
		}
		return c, true
	}
	changed = n.overlaps[c] < len(n.prototypes[c])
	n.prototypes[c] = slices.DeleteFunc(n.prototypes[c], func(bit int32) bool {
		_, kept := slices.BinarySearch(p, bit)
		if !kept {
			n.categoriesByBit[bit] = slices.DeleteFunc(n.categoriesByBit[bit], func(owner int) bool { return owner == c })
		}
		return !kept
	})
	return c, changed
}

// RunART1 presents patterns to a network, in order, until it converges. It returns each pattern's category and the
// categories' prototypes. A prototype is a subset of each of its patterns, and covers at least the fraction vigilance
// of it. An empty pattern has category -1.
func RunART1(patterns []Pattern, vigilance float64) (categories []int, prototypes []Pattern) {
	n := network{vigilance: vigilance, categoriesByBit: map[int32][]int{}}
	categories = slices.Repeat([]int{-1}, len(patterns))
	for learning := true; learning; {
		learning = false
		for i, p := range patterns {
			if len(p) > 0 {
				c, changed := n.learnPattern(p)
				categories[i], learning = c, learning || changed
			}
		}
	}
	return categories, n.prototypes
}
