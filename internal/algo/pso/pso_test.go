package pso_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"skillcube/internal/algo/pso"
)

func TestSelectIsAtLeastGreedyAndUsuallyOptimal(t *testing.T) {
	const cases = 200
	random, best, greedyBest := rand.New(rand.NewPCG(1, 2)), 0, 0
	for range cases {
		n, k := 8+random.IntN(11), 2+random.IntN(4)
		gains := make([][3]int, n)
		for i := range gains {
			gains[i] = [3]int{random.IntN(30), random.IntN(30), random.IntN(30)}
		}
		minSum := func(chosen []int) float64 {
			var a, b, c int
			for _, i := range chosen {
				a, b, c = a+gains[i][0], b+gains[i][1], c+gains[i][2]
			}
			return float64(min(a, b, c))
		}
		chosen, greedy, top := pso.Select(n, k, minSum), minSum(pso.SelectGreedy(n, k, minSum, math.Inf(1))), pso.SearchExhaustive(n, k, minSum)
		if len(slices.Compact(slices.Sorted(slices.Values(chosen)))) != k || minSum(chosen) < greedy {
			t.Fatalf("%v has fitness %v, but the greedy selection of %d has %v", chosen, minSum(chosen), k, greedy)
		}
		if minSum(chosen) == top {
			best++
		}
		if greedy == top {
			greedyBest++
		}
	}
	t.Logf("of %d cases the swarm finds the best in %d, and greedy in %d", cases, best, greedyBest)
	if best < cases*95/100 {
		t.Fail()
	}
}
