package perceptron

import (
	"cmp"
	"encoding/binary"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
)

// A LabelSet has a bit for each label that is correct for an item. An item whose label is unknown has several.
type LabelSet uint8

// AnyLabel is the LabelSet of an item that is not annotated.
const AnyLabel LabelSet = math.MaxUint8

// A Trainer learns a Model online.
type Trainer struct {
	labelCount int
	margin     int32
	dropout    float64
	random     *rand.Rand

	weights     map[Feature]*trainedRow
	transitions transitions
	// transitionSums and trainedRow.sums hold each update times its step, from which the averages are computed.
	transitionSums [MaxEdges][MaxLabels + 1][MaxLabels]int64
	step           int64
}

type trainedRow struct {
	weights Scores
	sums    [MaxLabels]int64
}

// NewTrainer returns a deterministic trainer. The correct label of each item must win by margin, even when a fraction
// dropout of the features is missing.
func NewTrainer(labelCount int, margin int32, dropout float64) *Trainer {
	return &Trainer{labelCount: labelCount, margin: margin, dropout: dropout, random: rand.New(rand.NewPCG(1, 1)),
		weights: map[Feature]*trainedRow{}}
}

func (t *Trainer) addWeights(sum Scores, features []Feature) Scores {
	for _, feature := range features {
		if r := t.weights[feature]; r != nil {
			for label := range t.labelCount {
				sum[label] += r.weights[label]
			}
		}
	}
	return sum
}

// Learn updates the weights from one sequence, and returns the labels that they predicted before the update.
func (t *Trainer) Learn(complete *Sequence, gold []LabelSet) []Label {
	const forbidden = -1 << 24
	t.step++
	s := &Sequence{features: slices.Clone(complete.features), items: complete.items}
	for i := range s.features {
		if t.random.Float64() < t.dropout {
			s.features[i] = 0
		}
	}
	scores := scoreItems(s, t.addWeights)
	predicted := t.transitions.decode(s, scores, t.labelCount)
	constrained := slices.Clone(scores)
	for i, set := range gold {
		for label := range t.labelCount {
			if set>>label&1 == 0 {
				constrained[i][label] = forbidden
				scores[i][label] += t.margin
			}
		}
	}
	correct, rival := t.transitions.decode(s, constrained, t.labelCount), t.transitions.decode(s, scores, t.labelCount)
	previousCorrect, previousRival := Label(MaxLabels), Label(MaxLabels)
	for i, item := range s.items {
		if correct[i] != rival[i] {
			t.updateFeatures(s.features[item.own[0]:item.own[1]], correct[i], rival[i])
			// Updating a group for each of its items would make long groups dominate.
			if i == 0 || item.shared != s.items[i-1].shared || correct[i-1] == rival[i-1] {
				t.updateFeatures(s.features[item.shared[0]:item.shared[1]], correct[i], rival[i])
			}
		}
		t.updateTransition(item.edge, previousCorrect, correct[i], transitionStep)
		t.updateTransition(item.edge, previousRival, rival[i], -transitionStep)
		previousCorrect, previousRival = correct[i], rival[i]
	}
	return predicted
}

// transitionStep lets the one transition weight of an item keep up with its dozens of feature weights.
const transitionStep = 2

func (t *Trainer) updateTransition(edge uint8, previous, label Label, change int32) {
	t.transitions[edge][previous][label] += change
	t.transitionSums[edge][previous][label] += int64(change) * t.step
}

func (t *Trainer) updateFeatures(features []Feature, correct, rival Label) {
	for _, feature := range features {
		if feature == 0 {
			continue
		}
		r := t.weights[feature]
		if r == nil {
			r = &trainedRow{}
			t.weights[feature] = r
		}
		r.weights[correct], r.sums[correct] = r.weights[correct]+1, r.sums[correct]+t.step
		r.weights[rival], r.sums[rival] = r.weights[rival]-1, r.sums[rival]-t.step
	}
}

func (t *Trainer) average(weight int32, sum int64) float64 {
	return float64(weight) - float64(sum)/float64(max(t.step, 1))
}

// Encode returns the averaged model, for [Decode], with only the maxFeatures features whose weights are largest.
func (t *Trainer) Encode(maxFeatures int) []byte {
	magnitudes, largest := map[Feature]float64{}, 1.0
	for feature, r := range t.weights {
		for label := range t.labelCount {
			weight := math.Abs(t.average(r.weights[label], r.sums[label]))
			magnitudes[feature], largest = max(magnitudes[feature], weight), max(largest, weight)
		}
	}
	features := slices.SortedFunc(maps.Keys(magnitudes), func(a, b Feature) int {
		return cmp.Or(cmp.Compare(magnitudes[b], magnitudes[a]), cmp.Compare(a, b))
	})
	features = features[:min(len(features), maxFeatures)]
	slices.Sort(features)
	quantize := func(weight int32, sum int64) int64 {
		return int64(math.Round(t.average(weight, sum) * math.MaxInt8 / largest))
	}

	data := []byte{byte(t.labelCount)}
	for edge := range t.transitions {
		for previous, weights := range t.transitions[edge] {
			for label := range t.labelCount {
				data = binary.AppendVarint(data, quantize(weights[label], t.transitionSums[edge][previous][label]))
			}
		}
	}
	data = binary.AppendUvarint(data, uint64(len(features)))
	previous := Feature(0)
	for _, feature := range features {
		data, previous = binary.AppendUvarint(data, uint64(feature-previous)), feature
	}
	for label := range t.labelCount {
		for _, feature := range features {
			data = append(data, byte(quantize(t.weights[feature].weights[label], t.weights[feature].sums[label])))
		}
	}
	return data
}
