package eclat_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/algo/eclat"
	"skillcube/internal/testutil/property"
)

func ExampleMine() {
	transactions := [][]string{{"SQL", "Excel", "Tableau"}, {"SQL", "Excel", "Tableau"}, {"SQL", "Excel"}, {"Excel"}}
	for _, r := range eclat.Mine(transactions, eclat.Thresholds{AntecedentSize: 2, MinSupportCount: 2, MinLift: 1.3}) {
		fmt.Printf("%d of %d with %v have %s\n", r.SupportCount, r.AntecedentCount, r.Antecedent, r.Consequent)
	}
	// Output:
	// 2 of 3 with [Excel SQL] have Tableau
	// 2 of 2 with [Excel Tableau] have SQL
}

func TestMineMatchesBruteForce(t *testing.T) {
	const items = 5
	property.Check(t, func(t *rapid.T) {
		transactions := rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(0, items-1), 0, 6), 0, 150).Draw(t, "sets")
		countContaining := func(itemset ...int) (n int) {
			for _, transaction := range transactions {
				if !slices.ContainsFunc(itemset, func(item int) bool { return !slices.Contains(transaction, item) }) {
					n++
				}
			}
			return n
		}
		var actual, expected [][5]int
		for i := range items * items * items {
			a, b, c := i/items/items, i/items%items, i%items
			if hits := countContaining(a, b, c); a < b && c != a && c != b && hits >= 2 && 2*hits >= countContaining(a, b) {
				expected = append(expected, [...]int{a, b, c, countContaining(a, b), hits})
			}
		}
		for _, r := range eclat.Mine(transactions, eclat.Thresholds{AntecedentSize: 2, MinSupportCount: 2, MinConfidence: 0.5}) {
			actual = append(actual, [...]int{r.Antecedent[0], r.Antecedent[1], r.Consequent, r.AntecedentCount, r.SupportCount})
		}
		if !slices.Equal(actual, expected) {
			t.Fatalf("actual %v, expected %v", actual, expected)
		}
	})
}

func TestWilsonLowerBoundFavoursLargerSample(t *testing.T) {
	if many, few := (eclat.Rule[int]{AntecedentCount: 100, SupportCount: 60}), (eclat.Rule[int]{AntecedentCount: 5, SupportCount: 4}); many.WilsonLowerBound() <= few.WilsonLowerBound() {
		t.Errorf("60 of 100 is %.2f and 4 of 5 is %.2f", many.WilsonLowerBound(), few.WilsonLowerBound())
	}
}
