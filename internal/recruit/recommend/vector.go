package recommend

import (
	"cmp"
	"math"
	"slices"

	"skillcube/internal/recruit/cluster"
)

// A vector is a sparse vector over keywords or keyword sets.
type vector []term

type term struct {
	id     int32
	weight float64
}

func (v vector) normalize() vector {
	squaredNorm := 0.0
	for _, t := range v {
		squaredNorm += t.weight * t.weight
	}
	for i := range v {
		v[i].weight /= math.Sqrt(squaredNorm)
	}
	return v
}

// buildSetVectors returns each member's unit vector of cubed margins. Cubing lets the top few of its forty sets
// dominate.
func buildSetVectors(dataset *cluster.Dataset) []vector {
	vectors := make([]vector, len(dataset.Members))
	for m, margins := range dataset.Margins {
		for _, margin := range margins {
			vectors[m] = append(vectors[m], term{margin.Set, math.Pow(float64(margin.Points), 3)})
		}
		vectors[m].normalize()
	}
	return vectors
}

// buildKeywordVectors returns each member's unit vector of keyword credits, weighted by IDF.
func buildKeywordVectors(dataset *cluster.Dataset) []vector {
	vectors, documentFrequency := make([]vector, len(dataset.Members)), make([]float64, len(dataset.Index.Keywords))
	for m := range dataset.Members {
		for _, credit := range dataset.Members[m].DirectCredits() {
			vectors[m] = append(vectors[m], term{credit.Keyword, float64(credit.Percent)})
			documentFrequency[credit.Keyword]++
		}
	}
	for _, v := range vectors {
		for i, t := range v {
			v[i].weight *= math.Log(float64(1+len(vectors)) / documentFrequency[t.id])
		}
		v.normalize()
	}
	return vectors
}

// computeCentroid returns the normalized sum of the selected vectors.
func computeCentroid(vectors []vector, selected []int) map[int32]float64 {
	sum, squaredNorm := map[int32]float64{}, 0.0
	for _, m := range selected {
		for _, t := range vectors[m] {
			sum[t.id] += t.weight
		}
	}
	for _, m := range selected {
		squaredNorm += vectors[m].dot(sum)
	}
	for id := range sum {
		sum[id] /= math.Sqrt(squaredNorm)
	}
	return sum
}

func (v vector) dot(centroid map[int32]float64) (sum float64) {
	for _, t := range v {
		sum += t.weight * centroid[t.id]
	}
	return sum
}

// findTopTerms returns the ids of the limit terms that contribute most to the dot product with centroid.
func (v vector) findTopTerms(centroid map[int32]float64, limit int) (terms []int32) {
	v = slices.DeleteFunc(slices.Clone(v), func(t term) bool { return centroid[t.id] == 0 })
	slices.SortStableFunc(v, func(a, b term) int { return cmp.Compare(b.weight*centroid[b.id], a.weight*centroid[a.id]) })
	for _, t := range v[:min(limit, len(v))] {
		terms = append(terms, t.id)
	}
	return terms
}
