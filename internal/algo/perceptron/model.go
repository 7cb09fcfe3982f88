package perceptron

import (
	"encoding/binary"
	"errors"
	"math/bits"
	"slices"
)

// A Model has 8-bit weights. It is safe for concurrent use.
type Model struct {
	labelCount  int
	transitions transitions
	rows        []row // a hash table with linear probing
}

type row struct {
	feature Feature
	weights uint64 // a signed byte for each label
}

// ErrMalformed is returned for data that [Trainer.Encode] did not write.
var ErrMalformed = errors.New("perceptron: malformed model")

// Decode parses a model. The format is the label count; the transition weights as varints; the feature count; the
// differences between the sorted features as uvarints; and for each label, its weight for each feature.
func Decode(data []byte) (*Model, error) {
	readNumber := func() uint64 {
		value, length := binary.Uvarint(data)
		if length <= 0 {
			data = nil
			return 0
		}
		data = data[length:]
		return value
	}
	m := &Model{labelCount: int(min(readNumber(), MaxLabels))}
	for edge := range m.transitions {
		for previous := range m.transitions[edge] {
			for label := range m.labelCount {
				zigzag := readNumber()
				m.transitions[edge][previous][label] = int32(zigzag>>1) ^ -int32(zigzag&1)
			}
		}
	}
	features := make([]Feature, min(readNumber(), uint64(len(data))))
	sum := Feature(0)
	for i := range features {
		sum += Feature(readNumber())
		features[i] = sum
	}
	if m.labelCount == 0 || len(data) != len(features)*m.labelCount {
		return nil, ErrMalformed
	}
	m.rows = make([]row, 2<<bits.Len(uint(len(features))))
	for i, feature := range features {
		r := m.findRow(feature)
		r.feature = feature
		for label := range m.labelCount {
			r.weights |= uint64(data[label*len(features)+i]) << (8 * label)
		}
	}
	return m, nil
}

// findRow returns the row of feature, or the empty row where it would be.
func (m *Model) findRow(feature Feature) *row {
	mask := Feature(len(m.rows) - 1)
	for i := feature; ; i++ {
		if r := &m.rows[i&mask]; r.feature == feature || r.feature == 0 {
			return r
		}
	}
}

// addWeights adds the weights of features to sum, four labels at a time in the 16-bit lanes of an integer.
func (m *Model) addWeights(sum Scores, features []Feature) Scores {
	const laneMask, maxBatch = 0x00ff00ff00ff00ff, 256
	for len(features) > 0 {
		batch := features[:min(len(features), maxBatch)]
		features = features[len(batch):]
		var even, odd uint64
		for _, feature := range batch {
			weights := m.findRow(feature).weights ^ signBits
			even, odd = even+weights&laneMask, odd+weights>>8&laneMask
		}
		bias := int32(len(batch)) << 7
		for label := 0; label < m.labelCount; label, even, odd = label+2, even>>16, odd>>16 {
			sum[label] += int32(uint16(even)) - bias
			sum[label+1] += int32(uint16(odd)) - bias
		}
	}
	return sum
}

// signBits converts each signed byte of a row's weights to an unsigned one, which is greater by 128.
const signBits = 0x8080808080808080

// scoreItems returns the sum of the weights of each item's features. The result is valid until the next call for s.
func scoreItems(s *Sequence, addWeights func(Scores, []Feature) Scores) []Scores {
	s.scores = slices.Grow(s.scores[:0], len(s.items))
	scores := s.scores[:len(s.items)]
	var shared [2]int32
	var sharedScores Scores
	for i, item := range s.items {
		if item.shared != shared {
			shared, sharedScores = item.shared, addWeights(Scores{}, s.features[item.shared[0]:item.shared[1]])
		}
		scores[i] = addWeights(sharedScores, s.features[item.own[0]:item.own[1]])
	}
	return scores
}

// Predict returns the best label for each item.
func (m *Model) Predict(s *Sequence) []Label {
	return m.transitions.decode(s, scoreItems(s, m.addWeights), m.labelCount)
}
