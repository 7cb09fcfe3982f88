package career

import (
	"cmp"
	_ "embed"
	"math"
	"slices"
	"strings"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/wordlist"
)

//go:embed related.txt
var relatedFile string

// findRelated returns the designations in the same O*NET occupation as origin or in related occupations, ranked by
// keyword similarity and document count.
func findRelated(ix *index.Index, origin *index.Set) (sets []*index.Set) {
	relevance := map[*index.Set]float64{}
	for line := range wordlist.Lines(relatedFile) {
		if occupationIDs, _, _ := strings.Cut(line, "\t"); slices.Contains(strings.Fields(occupationIDs), origin.ID) {
			for id := range strings.FieldsSeq(line) {
				if set := findSet(ix, id); set != nil && set != origin {
					sets, relevance[set] = append(sets, set), cosineSimilarity(origin, set)*math.Cbrt(float64(1+set.Documents))
				}
			}
		}
	}
	slices.SortStableFunc(sets, func(a, b *index.Set) int { return cmp.Compare(relevance[b], relevance[a]) })
	return sets
}

// cosineSimilarity returns the cosine similarity of two sets' weight vectors.
func cosineSimilarity(a, b *index.Set) float64 {
	var dotProduct, squaredNormA, squaredNormB float64
	weights := map[int32]float64{}
	for _, term := range a.Terms {
		weight := float64(term.Weight)
		weights[term.Keyword], squaredNormA = weight, squaredNormA+weight*weight
	}
	for _, term := range b.Terms {
		weight := float64(term.Weight)
		dotProduct, squaredNormB = dotProduct+weight*weights[term.Keyword], squaredNormB+weight*weight
	}
	return dotProduct / max(1, math.Sqrt(squaredNormA*squaredNormB))
}
