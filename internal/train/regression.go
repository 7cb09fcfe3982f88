package train

import (
	"math"
	"math/rand/v2"

	"skillcube/internal/taxonomy/keyword"
)

// A sample is one labelled input of a logistic regression.
type sample struct {
	keyword.Observation
	positive bool
	weight   float32
}

// A regression holds the hyperparameters of one model.
type regression struct {
	// l2Penalty is applied once per epoch to each feature.
	l2Penalty float64
	// minWeight is the absolute log-odds below which a coefficient is not stored.
	minWeight float64
}

// fit trains by AdaGrad on documents, each a list of samples. It ignores features that fewer than minAuthors documents
// have, so no weight describes one document.
func (r regression) fit(documents [][]sample) (weights []keyword.Weight) {
	const epochs, learningRate = 8, 0.3
	samples, occurrences := collectSamples(documents)
	coefficients, squaredGradientSums := make([]float64, keyword.FeatureCount), make([]float64, keyword.FeatureCount)
	random := rand.New(rand.NewPCG(1, 1))
	for range epochs {
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		for _, s := range samples {
			wordScale, logOdds := float64(keyword.ComputeWordScale(len(s.Words)))/keyword.WeightScale, 0.0
			for _, f := range s.Features {
				logOdds += coefficients[f]
			}
			for _, f := range s.Words {
				logOdds += float64(wordScale * coefficients[f])
			}
			residual := -1 / (1 + math.Exp(-logOdds))
			if s.positive {
				residual++
			}
			update := func(features []keyword.Feature, slope float64) {
				for _, f := range features {
					if occurrences[f] > 0 {
						gradient := slope - r.l2Penalty*coefficients[f]/float64(occurrences[f])
						squaredGradientSums[f] += float64(gradient * gradient)
						coefficients[f] += learningRate * gradient / math.Sqrt(squaredGradientSums[f]+1)
					}
				}
			}
			update(s.Features, residual*float64(s.weight))
			update(s.Words, residual*float64(s.weight)*wordScale)
		}
	}
	for f, coefficient := range coefficients {
		if math.Abs(coefficient) >= r.minWeight {
			value := max(math.MinInt8, min(math.MaxInt8, math.Round(coefficient*keyword.WeightScale)))
			weights = append(weights, keyword.Weight{Feature: keyword.Feature(f), Value: int8(value)})
		}
	}
	return weights
}

// collectSamples returns the samples of all documents, and each feature's number of occurrences. That number is 0 for
// a feature of fewer than minAuthors documents.
func collectSamples(documents [][]sample) (samples []*sample, occurrences []int32) {
	occurrences = make([]int32, keyword.FeatureCount)
	documentCounts, lastDocument := make([]int32, keyword.FeatureCount), make([]int, keyword.FeatureCount)
	for d, document := range documents {
		for i := range document {
			samples = append(samples, &document[i])
			for _, features := range [...][]keyword.Feature{document[i].Features, document[i].Words} {
				for _, f := range features {
					if occurrences[f]++; lastDocument[f] != d+1 {
						documentCounts[f], lastDocument[f] = documentCounts[f]+1, d+1
					}
				}
			}
		}
	}
	for f, count := range documentCounts {
		if count < minAuthors {
			occurrences[f] = 0
		}
	}
	return samples, occurrences
}
