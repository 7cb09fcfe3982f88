package train

import "skillcube/internal/taxonomy/index"

// A labelledTitle is a job title with a known function and a sample weight.
type labelledTitle struct {
	words    []uint16
	function int32
	weight   float64
}

// learnTitleWordFunctions estimates which functions each title word predicts. maxStrength, from 0 to 1, caps the
// contribution of one word.
//
// The model is a noisy-OR over the title's words, fitted by expectation-maximization, so "consultant" gets no credit
// for what "sales" explains.
func learnTitleWordFunctions(ix *index.Index, titles []labelledTitle, maxStrength float64) [][]index.Share {
	const (
		iterations      = 12
		pseudoCount     = 0.5  // pseudo-count of titles that use the word for another function
		leakProbability = 0.01 // probability of a function that no word of the title predicts
		saturation      = 0.7  // probability at which a word reaches maxStrength
		minPercent      = 3
	)
	type wordFunction struct {
		word     uint16
		function int32
	}
	probabilities, uses := map[wordFunction]float64{}, make([]float64, len(ix.Titles.Words))
	for _, t := range titles {
		for _, word := range t.words {
			probabilities[wordFunction{word, t.function}] = 0.3
			uses[word] += t.weight
		}
	}
	for range iterations {
		next := make(map[wordFunction]float64, len(probabilities))
		for _, t := range titles {
			noneProbability := 1 - leakProbability
			for _, word := range t.words {
				noneProbability *= 1 - probabilities[wordFunction{word, t.function}]
			}
			for _, word := range t.words {
				c := wordFunction{word, t.function}
				next[c] += t.weight * probabilities[c] / (1 - noneProbability) / (uses[word] + pseudoCount)
			}
		}
		probabilities = next
	}
	all := make([][]index.Share, len(uses))
	for word := range all {
		for f := range int32(len(ix.Functions)) {
			if percent := 100 * maxStrength * min(1, probabilities[wordFunction{uint16(word), f}]/saturation); percent >= minPercent {
				all[word] = append(all[word], index.Share{Function: f, Percent: uint8(percent)})
			}
		}
	}
	return all
}
