package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
)

// A vector is a sparse unit vector.
type vector []termWeight

type termWeight struct {
	term   int
	weight float64
}

// A vectorSpace holds the TF-IDF vectors of the documents for one choice of terms.
type vectorSpace struct {
	name    string
	vectors []vector
	terms   int
}

func buildVectorSpaces(ix *index.Index, texts []string) []vectorSpace {
	var words [][]string
	var keywords [][]int32
	for _, text := range texts {
		var found []int32
		for _, hit := range ix.Matcher.Find(token.Split(text)) {
			found = append(found, hit.Keyword)
		}
		words, keywords = append(words, extractWords(text)), append(keywords, found)
	}
	return []vectorSpace{computeTFIDF("words", words), computeTFIDF("keywords", keywords)}
}

// computeTFIDF weights the terms of each document by log term frequency and inverse document frequency.
func computeTFIDF[T comparable](name string, documents [][]T) vectorSpace {
	var vectors []vector
	ids, documentFrequency := map[T]int{}, map[int]float64{}
	for _, document := range documents {
		var v vector
		positions := map[T]int{}
		for _, term := range document {
			if _, known := ids[term]; !known {
				ids[term] = len(ids)
			}
			if _, seen := positions[term]; !seen {
				positions[term], v = len(v), append(v, termWeight{term: ids[term]})
				documentFrequency[ids[term]]++
			}
			v[positions[term]].weight++
		}
		vectors = append(vectors, v)
	}
	for _, v := range vectors {
		square := 0.0
		for i, w := range v {
			v[i].weight = (1 + math.Log(w.weight)) * math.Log(float64(1+len(documents))/documentFrequency[w.term])
			square += v[i].weight * v[i].weight
		}
		for i := range v {
			v[i].weight /= math.Sqrt(square)
		}
	}
	return vectorSpace{name, vectors, len(ids)}
}

func extractWords(text string) (words []string) {
	for _, t := range token.Split(text) {
		if t.Kind == token.Word {
			words = append(words, t.Fold)
		}
	}
	return words
}

func (v vector) dot(dense []float64) (sum float64) {
	for _, w := range v {
		sum += w.weight * dense[w.term]
	}
	return sum
}

// computeCentroid returns the normalized sum of the vectors at the indexes in members.
func (s vectorSpace) computeCentroid(members ...int) []float64 {
	dense, square := make([]float64, s.terms), 0.0
	for _, m := range members {
		for _, w := range s.vectors[m] {
			dense[w.term] += w.weight
		}
	}
	for _, m := range members {
		square += s.vectors[m].dot(dense)
	}
	for t := range dense {
		dense[t] /= max(1, math.Sqrt(square))
	}
	return dense
}

// runKMeans runs spherical k-means with k-means++ seeding until convergence, and returns each vector's cluster.
func runKMeans(s vectorSpace, k int, seed uint64) []int {
	vectors, random := s.vectors, rand.New(rand.NewPCG(seed, 1))
	groups, similarity := make([]int, len(vectors)), make([]float64, len(vectors))
	assignNearest := func(g int, center []float64) {
		for i, v := range vectors {
			if near := v.dot(center); near > similarity[i] {
				groups[i], similarity[i] = g, near
			}
		}
	}
	for g := range k {
		// The minimum of the exponential samples selects each vector with probability proportional to its squared
		// distance.
		draws := make([]float64, len(vectors))
		for i := range draws {
			draws[i] = random.ExpFloat64() / max(1e-12, 1-similarity[i])
		}
		assignNearest(g, s.computeCentroid(slices.Index(draws, slices.Min(draws))))
	}
	const maxIterations = 100
	for round, before := 0, []int(nil); round < maxIterations && !slices.Equal(before, groups); round++ {
		before = slices.Clone(groups)
		members := make([][]int, k)
		for i, g := range groups {
			members[g] = append(members[g], i)
		}
		clear(similarity)
		for g := range members {
			assignNearest(g, s.computeCentroid(members[g]...))
		}
	}
	return groups
}

// computePurity returns the percentage of items that have the majority label of their cluster.
func computePurity(groups []int, labels []string) float64 {
	type cell struct {
		group int
		label string
	}
	counts, maximum, total := map[cell]int{}, map[int]int{}, 0
	for i, g := range groups {
		c := cell{g, labels[i]}
		if counts[c]++; counts[c] > maximum[g] {
			maximum[g], total = counts[c], total+1
		}
	}
	return 100 * float64(total) / float64(len(groups))
}
