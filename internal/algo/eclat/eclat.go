// Package eclat mines association rules with the Eclat algorithm.
package eclat

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// A Rule is an association rule. AntecedentCount transactions contain every item of Antecedent, and SupportCount of
// those also contain Consequent.
type Rule[T cmp.Ordered] struct {
	Antecedent                    []T // sorted
	Consequent                    T
	AntecedentCount, SupportCount int
	// Lift is the rule's confidence divided by the relative frequency of Consequent in all transactions.
	Lift float64
}

// Confidence returns SupportCount / AntecedentCount.
func (r Rule[T]) Confidence() float64 { return float64(r.SupportCount) / float64(r.AntecedentCount) }

// WilsonLowerBound returns the lower bound of the 95% Wilson score interval of the confidence. Use it for ranking,
// since it accounts for sample size: 60 of 100 ranks above 4 of 5.
func (r Rule[T]) WilsonLowerBound() float64 {
	const z = 1.96
	n, p := float64(r.AntecedentCount), r.Confidence()
	return (p + z*z/(2*n) - z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))) / (1 + z*z/n)
}

// Thresholds selects the rules that [Mine] returns.
type Thresholds struct {
	AntecedentSize  int // exact number of items in the antecedent
	MinSupportCount int // at least 1
	MinConfidence   float64
	MinLift         float64
}

// A column is an item with the bitset of the transactions that contain it.
type column[T any] struct {
	item   T
	bitset []uint64
	count  int
}

// Mine returns every rule that meets thresholds, sorted by antecedent and then by consequent. Duplicate items in a
// transaction count once.
func Mine[T cmp.Ordered](transactions [][]T, thresholds Thresholds) (rules []Rule[T]) {
	var extend func(antecedent []T, antecedentCount int, columns []column[T])
	// Depth-first search: columns are the items that are frequent among the transactions that contain antecedent.
	totals := map[T]int{}
	extend = func(antecedent []T, antecedentCount int, columns []column[T]) {
		for _, c := range columns {
			if len(antecedent) == thresholds.AntecedentSize {
				r := Rule[T]{antecedent, c.item, antecedentCount, c.count, float64(c.count*len(transactions)) / float64(antecedentCount*totals[c.item])}
				if r.Confidence() >= thresholds.MinConfidence && r.Lift >= thresholds.MinLift {
					rules = append(rules, r)
				}
			} else if len(antecedent) == 0 || c.item > antecedent[len(antecedent)-1] {
				extend(append(slices.Clip(antecedent), c.item), c.count, intersectColumns(columns, c, thresholds.MinSupportCount))
			}
		}
	}
	columns := buildColumns(transactions, thresholds.MinSupportCount)
	for _, c := range columns {
		totals[c.item] = c.count
	}
	extend(nil, len(transactions), columns)
	return rules
}

func buildColumns[T cmp.Ordered](transactions [][]T, minSupport int) (columns []column[T]) {
	idsByItem := map[T][]int{}
	for i, transaction := range transactions {
		for _, item := range transaction {
			if ids := idsByItem[item]; len(ids) == 0 || ids[len(ids)-1] != i {
				idsByItem[item] = append(ids, i)
			}
		}
	}
	for item, ids := range idsByItem {
		if len(ids) >= minSupport {
			c := column[T]{item, make([]uint64, len(transactions)/64+1), len(ids)}
			for _, i := range ids {
				c.bitset[i/64] |= 1 << (i % 64)
			}
			columns = append(columns, c)
		}
	}
	slices.SortFunc(columns, func(a, b column[T]) int { return cmp.Compare(a.item, b.item) })
	return columns
}

// intersectColumns intersects each other column with pivot, and returns those that still reach minSupport.
func intersectColumns[T comparable](columns []column[T], pivot column[T], minSupport int) (kept []column[T]) {
	intersection := make([]uint64, len(pivot.bitset))
	for _, c := range columns {
		count := 0
		for i, word := range c.bitset {
			intersection[i] = word & pivot.bitset[i]
			count += bits.OnesCount64(intersection[i])
		}
		if count >= minSupport && c.item != pivot.item {
			kept = append(kept, column[T]{c.item, slices.Clone(intersection), count})
		}
	}
	return kept
}
