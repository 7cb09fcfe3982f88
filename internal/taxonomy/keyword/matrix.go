package keyword

import (
	"cmp"
	"slices"

	"skillcube/internal/text/token"
)

// The matrix has one row for each first letter and one for all other first bytes, and one column for each length.
// Longer words share the last column.
const (
	Rows    = 27
	Columns = 20
)

// A matrix indexes words by first letter and length. Each cell is sorted by the last two bytes, so most lookups need
// no string comparison.
type matrix struct {
	starts  [Rows*Columns + 1]int32 // cell c holds entries[starts[c]:starts[c+1]]
	entries []Word
	// suffixKeys is parallel to entries, and separate so that a binary search touches few cache lines. A key is the
	// last byte, then the second-last.
	suffixKeys []uint16
}

func computeCellIndex(word string) int {
	row := int(word[0] - 'a')
	return min(row, Rows-1)*Columns + min(len(word), Columns) - 1
}

func computeSuffixKey(word string) uint16 {
	last := uint16(word[len(word)-1]) << 8
	if len(word) == 1 {
		return last
	}
	return last | uint16(word[len(word)-2])
}

// CompareWords defines the matrix order. NewMatcher is fastest on words sorted by it.
func CompareWords(a, b Word) int {
	return cmp.Or(computeCellIndex(a.Text)-computeCellIndex(b.Text), int(computeSuffixKey(a.Text))-int(computeSuffixKey(b.Text)))
}

func newMatrix(words []Word) *matrix {
	m := &matrix{entries: slices.Clone(words), suffixKeys: make([]uint16, len(words))}
	slices.SortFunc(m.entries, CompareWords)
	for i, word := range m.entries {
		m.suffixKeys[i] = computeSuffixKey(word.Text)
		m.starts[computeCellIndex(word.Text)+1]++
	}
	for c := 1; c < len(m.starts); c++ {
		m.starts[c] += m.starts[c-1]
	}
	return m
}

func (m *matrix) findLemma(word string) Lemma {
	c := computeCellIndex(word)
	entries, keys, expected := m.entries[m.starts[c]:], m.suffixKeys[m.starts[c]:m.starts[c+1]], computeSuffixKey(word)
	// This binary search has no data-dependent branch, which would be mispredicted half of the time.
	low := 0
	for size := len(keys); size > 0; size /= 2 {
		isBelow := (int(keys[low+size/2]) - int(expected)) >> 16 // all ones or zero
		low += isBelow & (size - size/2)
	}
	for ; low < len(keys) && keys[low] == expected; low++ {
		if entries[low].Text == word {
			return entries[low].Lemma
		}
	}
	return 0
}

// A Cell compares one cell of a text's matrix with that of the master matrix.
type Cell struct {
	Master int `json:"master"` // number of lexicon words
	Text   int `json:"text"`   // number of distinct words in the text
	// Matched lists the words of the text that are part of a keyword.
	Matched []string `json:"matched,omitempty"`
}

// BuildOverlay returns the cells of both matrices in row-major order, for rendering.
func (m *Matcher) BuildOverlay(tokens []token.Token, hits []Hit) []Cell {
	cells := make([]Cell, Rows*Columns)
	for c := range cells {
		cells[c].Master = int(m.matrix.starts[c+1] - m.matrix.starts[c])
	}
	seen := map[string]bool{}
	for _, t := range tokens {
		if t.Kind == token.Word && !seen[t.Fold] {
			seen[t.Fold] = true
			cells[computeCellIndex(t.Fold)].Text++
		}
	}
	for _, hit := range hits {
		for _, t := range tokens[hit.From:hit.To] {
			if seen[t.Fold] {
				seen[t.Fold] = false
				cells[computeCellIndex(t.Fold)].Matched = append(cells[computeCellIndex(t.Fold)].Matched, t.Fold)
			}
		}
	}
	return cells
}
