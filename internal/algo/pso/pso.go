// Package pso selects the best k of n items by binary particle swarm optimization.
//
// It suits a non-additive fitness, such as the minimum of several scores, where greedy selection can miss the optimum.
// Results are deterministic.
package pso

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// A Fitness scores a set of item indexes, given in any order. It must not retain or modify the slice.
type Fitness func(chosen []int) float64

// SelectGreedy repeatedly adds the item that maximizes fitness, until k are chosen or the fitness reaches target.
func SelectGreedy(n, k int, fitness Fitness, target float64) []int {
	chosen, isChosen := make([]int, 0, min(n, k)), make([]bool, n)
	for top := fitness(chosen); len(chosen) < min(n, k) && top < target; {
		best := 0
		top = math.Inf(-1)
		for item := range n {
			if isChosen[item] {
				continue
			}
			if f := fitness(append(chosen, item)); f > top {
				best, top = item, f
			}
		}
		chosen, isChosen[best] = append(chosen, best), true
	}
	return chosen
}

// Parameters of Kennedy and Eberhart's binary PSO, with each particle constrained to k set bits.
const (
	particleCount     = 20
	iterationCount    = 25
	inertiaWeight     = 0.9
	acceleration      = 2.0
	maxVelocity       = 4.0
	localSearchBudget = 1500 // swaps per round of the final local search
)

type particle struct {
	velocity []float64
	bits     []bool // current position
	best     position
}

type position struct {
	chosen  []int
	bits    []bool
	fitness float64
}

// Select returns k item indexes in [0, n), or all of them if k >= n.
// One particle starts at the greedy solution, so the result is never worse than SelectGreedy's.
func Select(n, k int, fitness Fitness) []int {
	greedy := SelectGreedy(n, k, fitness, math.Inf(1))
	if k >= n || k <= 1 {
		return greedy
	}
	newPosition := func(chosen []int) position {
		p := position{slices.Clone(chosen), make([]bool, n), fitness(chosen)}
		for _, item := range chosen {
			p.bits[item] = true
		}
		return p
	}
	random, globalBest := rand.New(rand.NewPCG(uint64(n), uint64(k))), newPosition(greedy)
	swarm := make([]particle, particleCount)
	for i := range swarm {
		start := globalBest
		if i > 0 {
			start = newPosition(random.Perm(n)[:k])
		}
		swarm[i] = particle{make([]float64, n), slices.Clone(start.bits), start}
	}
	activations, chosen := make([]float64, n), make([]int, 0, k+1)
	for range iterationCount {
		for i := range swarm {
			p := &swarm[i]
			// Ring topology: each particle follows the better of its two neighbours, which avoids premature
			// convergence on a local optimum.
			neighbourBest := swarm[(i+1)%particleCount].best
			if other := swarm[(i+particleCount-1)%particleCount].best; other.fitness > neighbourBest.fitness {
				neighbourBest = other
			}
			p.updateVelocity(neighbourBest, random, activations)
			chosen = appendTopK(activations, k, chosen[:0])
			clear(p.bits)
			for _, item := range chosen {
				p.bits[item] = true
			}
			if fitness(chosen) > p.best.fitness {
				p.best = newPosition(chosen)
			}
			if p.best.fitness > globalBest.fitness {
				globalBest = p.best
			}
		}
	}
	// Finish with a local search from the best particles: all of them when n*k is small, and always at least the best
	// one.
	slices.SortStableFunc(swarm, func(a, b particle) int { return cmp.Compare(b.best.fitness, a.best.fitness) })
	for _, p := range swarm[:min(particleCount, 1+localSearchBudget/(n*k))] {
		if refined := localSearch(newPosition(p.best.chosen), fitness); refined.fitness > globalBest.fitness {
			globalBest = refined
		}
	}
	return globalBest.chosen
}

// updateVelocity accelerates the particle toward its personal best and neighbourBest, and stores each bit's activation
// in activations.
func (p *particle) updateVelocity(neighbourBest position, random *rand.Rand, activations []float64) {
	attraction := func(goal, current bool) float64 {
		switch {
		case goal == current:
			return 0
		case goal:
			return acceleration * random.Float64()
		}
		return -acceleration * random.Float64()
	}
	for i, v := range p.velocity {
		v = inertiaWeight*v + attraction(p.best.bits[i], p.bits[i]) + attraction(neighbourBest.bits[i], p.bits[i])
		p.velocity[i] = max(-maxVelocity, min(maxVelocity, v))
		activations[i] = p.velocity[i]/(1+math.Abs(p.velocity[i])) - random.Float64()
	}
}

// appendTopK appends the indexes of the k highest values to top.
func appendTopK(values []float64, k int, top []int) []int {
	for i, value := range values {
		position := len(top)
		for position > 0 && values[top[position-1]] < value {
			position--
		}
		if position < k {
			top = slices.Insert(top, position, i)[:min(k, len(top)+1)]
		}
	}
	return top
}

// localSearch swaps a chosen item for an unchosen one until no swap improves fitness.
func localSearch(p position, fitness Fitness) position {
	for improved := true; improved; {
		improved = false
		for i := range p.chosen {
			for item, isChosen := range p.bits {
				if previous := p.chosen[i]; !isChosen {
					p.chosen[i] = item
					if f := fitness(p.chosen); f > p.fitness {
						p.fitness, p.bits[previous], p.bits[item], improved = f, false, true, true
					} else {
						p.chosen[i] = previous
					}
				}
			}
		}
	}
	return p
}

// SearchExhaustive returns the maximum fitness over all subsets of size k. It is the reference solution for small
// inputs.
func SearchExhaustive(n, k int, fitness Fitness) float64 {
	var best func(chosen []int, from int) float64
	best = func(chosen []int, from int) float64 {
		if len(chosen) == min(n, k) {
			return fitness(chosen)
		}
		top := math.Inf(-1)
		for item := from; item < n; item++ {
			top = max(top, best(append(chosen, item), item+1))
		}
		return top
	}
	return best(make([]int, 0, k), 0)
}
