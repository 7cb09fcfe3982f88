// Package perceptron labels sequences with a linear model over hashed features and Viterbi decoding, and trains such
// models with the averaged structured perceptron (Collins, 2002).
package perceptron

import "slices"

// The limits of a model.
const (
	MaxLabels = 8
	MaxEdges  = 20
)

// A Label is less than the label count of its model.
type Label = uint8

// A Feature is the hash of a template and its value. It is never 0.
type Feature uint32

const featureBits = 24

// newFeature returns the feature for a template number and a value.
func newFeature(template, value uint32) Feature {
	return Feature(max((uint64(template)<<32|uint64(value))*0x9e3779b97f4a7c15>>(64-featureBits), 1))
}

// A Sequence holds the features of its items. The zero value is empty.
type Sequence struct {
	features []Feature
	items    []item
	// The buffers of decoding.
	scores       []Scores
	backpointers [][MaxLabels]Label
}

type item struct {
	own, shared [2]int32 // ranges of features
	edge        uint8
}

// Reset empties the sequence and keeps its memory.
func (s *Sequence) Reset() { s.features, s.items = s.features[:0], s.items[:0] }

// Len returns the number of items.
func (s *Sequence) Len() int { return len(s.items) }

// Add adds a feature for each value to the item or group under construction. Their templates count up from firstTemplate.
func (s *Sequence) Add(firstTemplate uint32, values ...uint32) {
	start := len(s.features)
	s.features = slices.Grow(s.features, len(values))[:start+len(values)]
	for i, added := 0, s.features[start:]; i < len(added); i++ {
		added[i] = newFeature(firstTemplate+uint32(i), values[i])
	}
}

// A Group is a set of features that consecutive items share. It is scored once.
type Group [2]int32

// EndGroup returns the features that were added since the last item ended.
func (s *Sequence) EndGroup() Group { return Group{s.itemStart(), int32(len(s.features))} }

func (s *Sequence) itemStart() int32 {
	if len(s.items) == 0 {
		return 0
	}
	return s.items[len(s.items)-1].own[1]
}

// EndItem ends an item, which has the features of shared and those added since. edge, which is less than MaxEdges,
// selects the matrix of weights for the transition from the previous item.
func (s *Sequence) EndItem(edge uint8, shared Group) {
	s.items = append(s.items, item{[2]int32{max(s.itemStart(), shared[1]), int32(len(s.features))}, shared, edge})
}

// Scores holds a score for each label.
type Scores [MaxLabels]int32

// transitions holds the weights for each edge and previous label. The previous label of the first item is MaxLabels.
type transitions [MaxEdges][MaxLabels + 1]Scores

// decode returns the labels with the highest total score.
func (t *transitions) decode(s *Sequence, scores []Scores, labelCount int) []Label {
	if len(scores) == 0 {
		return nil
	}
	s.backpointers = slices.Grow(s.backpointers[:0], len(scores))
	labels, backpointers := make([]Label, len(scores)), s.backpointers[:len(scores)]
	var best Scores
	for label := range labelCount {
		best[label] = scores[0][label] + t[s.items[0].edge][MaxLabels][label]
	}
	for i := 1; i < len(scores); i++ {
		matrix, before := &t[s.items[i].edge], best
		for label := range labelCount {
			score, from := before[0]+matrix[0][label], 0
			for previous := 1; previous < labelCount; previous++ {
				if candidate := before[previous] + matrix[previous][label]; candidate > score {
					score, from = candidate, previous
				}
			}
			// Subtracting one of the previous totals keeps the sums from overflowing on a long sequence.
			best[label], backpointers[i][label] = score+scores[i][label]-before[0], Label(from)
		}
	}
	last := Label(0)
	for label := range Label(labelCount) {
		if best[label] > best[last] {
			last = label
		}
	}
	for i := len(scores) - 1; i >= 0; i-- {
		labels[i], last = last, backpointers[i][last]
	}
	return labels
}
