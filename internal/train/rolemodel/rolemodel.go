// Package rolemodel trains the classifier that tells an advert's requirements from its duties and its boilerplate.
package rolemodel

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"skillcube/internal/advert"
)

const (
	// minEmployers is the number of employers that must use a feature, so that none of their wording is kept.
	minEmployers = 5
	// maxFeatures keeps the model at 7 bytes times this, since it is part of the first download.
	maxFeatures = 6000
	// maxPerEmployer keeps one large employer's style from dominating.
	maxPerEmployer = 4000
	epochs         = 4
	learningRate   = 0.1
)

// CollectExamples returns the distinct labelled sentences of adverts, and the number of employers that use each feature.
func CollectExamples(adverts []advert.Advert) (examples []advert.RoleExample, employerCounts map[uint32]int) {
	byEmployer := map[string][]advert.Advert{}
	for _, a := range adverts {
		employer := cmp.Or(a.Employer, a.ID)
		byEmployer[employer] = append(byEmployer[employer], a)
	}
	employerCounts, isSeen := map[uint32]int{}, map[string]bool{}
	for _, employer := range slices.Sorted(maps.Keys(byEmployer)) {
		start, used := len(examples), map[uint32]bool{}
		for _, a := range byEmployer[employer] {
			for _, example := range advert.ExtractRoleExamples(a.FullText()) {
				if key := fmt.Sprint(example.Features); !isSeen[key] && len(examples)-start < maxPerEmployer {
					examples, isSeen[key] = append(examples, example), true
				}
			}
		}
		for _, example := range examples[start:] {
			for _, feature := range example.Features {
				used[feature] = true
			}
		}
		for feature := range used {
			employerCounts[feature]++
		}
	}
	return examples, employerCounts
}

type parameters struct{ weights, squaredGradients [advert.ClassCount]float64 }

// Train fits a model on all frequent features, keeps those with the most influence, and fits it again on these.
func Train(adverts []advert.Advert) advert.RoleModel {
	examples, employerCounts := CollectExamples(adverts)
	maps.DeleteFunc(employerCounts, func(_ uint32, count int) bool { return count < minEmployers })
	features := slices.Sorted(maps.Keys(employerCounts))
	fitted := fit(examples, features)
	influence := func(feature uint32) float64 {
		weights := fitted[feature].weights[:]
		return (slices.Max(weights) - slices.Min(weights)) * math.Sqrt(float64(employerCounts[feature]))
	}
	slices.SortStableFunc(features, func(a, b uint32) int { return cmp.Compare(influence(b), influence(a)) })

	model := advert.RoleModel{}
	for feature, p := range fit(examples, features[:min(maxFeatures, len(features))]) {
		var quantized [advert.ClassCount]int8
		for class, weight := range p.weights {
			quantized[class] = int8(max(math.MinInt8, min(math.MaxInt8, math.Round(weight*advert.WeightScale))))
		}
		model[feature] = quantized
	}
	return model
}

// fit minimizes the cross-entropy of a softmax over features with AdaGrad.
func fit(examples []advert.RoleExample, features []uint32) map[uint32]*parameters {
	model := make(map[uint32]*parameters, len(features))
	for _, feature := range features {
		model[feature] = new(parameters)
	}
	random := rand.New(rand.NewPCG(1, 2))
	var active []*parameters
	for range epochs {
		for _, i := range random.Perm(len(examples)) {
			active = active[:0]
			for _, feature := range examples[i].Features {
				if p := model[feature]; p != nil {
					active = append(active, p)
				}
			}
			applyGradient(active, examples[i].Class)
		}
	}
	return model
}

func applyGradient(active []*parameters, trueClass int) {
	var odds [advert.ClassCount]float64
	total := 0.0
	for class := range odds {
		for _, p := range active {
			odds[class] += p.weights[class]
		}
		odds[class] = math.Exp(odds[class])
		total += odds[class]
	}
	for class := range odds {
		gradient := odds[class] / total
		if class == trueClass {
			gradient--
		}
		for _, p := range active {
			p.squaredGradients[class] += gradient * gradient
			p.weights[class] -= learningRate * gradient / math.Sqrt(1+p.squaredGradients[class])
		}
	}
}
