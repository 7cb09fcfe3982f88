package keyword

import "math"

// A Feature is the hash of one property of a match, such as the word before it. It is less than FeatureCount.
type Feature uint32

// FeatureCount is the size of the hash space. It is large enough that an unseen feature rarely has a weight.
const FeatureCount = 1 << 20

// WeightScale is the weight that adds one to a model's log-odds.
const WeightScale = 16

// A Weight is one non-zero coefficient of the sense model or the mention model. Both are logistic regressions, and they
// share one hash space. Weights are integers, so every platform finds the same keywords.
type Weight struct {
	Feature Feature
	Value   int8
}

// An Observation is the input of a model for one match.
type Observation struct {
	Features []Feature
	// Words are the features of the sentence's words. Their weights are multiplied by [ComputeWordScale].
	Words []Feature
}

// ComputeWordScale returns the factor, in units of 1/WeightScale, that keeps the sum over wordCount words comparable
// between short and long sentences.
func ComputeWordScale(wordCount int) int {
	return int(2 * WeightScale / math.Sqrt(float64(max(wordCount, 4))))
}

// A weightTable holds the weight of every feature.
type weightTable [FeatureCount]int8

func newWeightTable(weights []Weight) *weightTable {
	table := new(weightTable)
	for _, w := range weights {
		table[w.Feature] = w.Value
	}
	return table
}

func (t *weightTable) sumWeights(features []Feature) (sum int) {
	for _, f := range features {
		sum += int(t[f%FeatureCount])
	}
	return sum
}

// A template identifies the property that a feature describes. Stored weights depend on these values.
type template uint32

const (
	mentionBias template = iota + 1
	mentionPhrase
	mentionShape
	mentionDensity
	mentionOpening
	mentionFields
	mentionShapeAndLength
	mentionNeighbourPair
	sentenceWord
	senseBias
	senseSpelling
	senseItem
	senseDocumentFit
	senseOwnDocumentFit
	senseLocalFit
	senseInResume
	senseShape
	senseThirdBefore
	senseSuffixBefore
	// Each of the following is the first of one template per entry of neighbourOffsets.
	mentionNeighbour       template = 32
	mentionPhraseNeighbour template = 40
	senseNeighbour         template = 48
)

func newFeature(t template, a, b uint32) Feature {
	const multiplier = 0x9E3779B1 // 2^32 divided by the golden ratio
	hash := (uint32(t)*multiplier ^ a) * multiplier
	hash = (hash ^ hash>>15 ^ b) * multiplier
	return Feature((hash ^ hash>>16) % FeatureCount)
}

// hashText continues the FNV-1a hash seed over text.
func hashText(seed uint32, text string) uint32 {
	const prime = 16777619
	for i := range len(text) {
		seed = (seed ^ uint32(text[i])) * prime
	}
	return seed
}

func encodeFlags(flags ...bool) (bits uint32) {
	for i, flag := range flags {
		if flag {
			bits |= 1 << i
		}
	}
	return bits
}
