package advert

import (
	"encoding/binary"
	"math"

	"skillcube/internal/text/token"
)

// A Sketch is a MinHash signature of a text's three-word shingles. Sketches are stored, so the algorithm must not
// change.
type Sketch [sketchBytes]byte

const (
	sketchHashes = 64
	sketchBytes  = 2 * sketchHashes
	bandBytes    = 8
)

// ComputeSketch returns the Sketch of text. It ignores letter case, punctuation and whitespace.
func ComputeSketch(text string) (s Sketch) {
	var least [sketchHashes]uint64
	for i := range least {
		least[i] = math.MaxUint64
	}
	var a, b uint64
	for _, t := range token.Split(text) {
		if !t.IsWord() {
			continue
		}
		c := Hash(t.Fold)
		run := mix(a + mix(b+mix(c)))
		step := mix(run) | 1
		for i := range least {
			run += step
			least[i] = min(least[i], (run^run>>29)*0xbf58476d1ce4e5b9)
		}
		a, b = b, c
	}
	for i, value := range least {
		binary.BigEndian.PutUint16(s[2*i:], uint16(mix(value)))
	}
	return s
}

// Hash returns the 64-bit FNV-1a hash of word.
func Hash(word string) uint64 {
	hash := uint64(14695981039346656037)
	for i := range len(word) {
		hash = (hash ^ uint64(word[i])) * 1099511628211
	}
	return hash
}

func mix(x uint64) uint64 {
	x = (x ^ x>>32) * 0x9e3779b97f4a7c15
	return x ^ x>>29
}

// EstimateSimilarity estimates the Jaccard similarity of the two texts' shingles, from 0 to 1.
func (s *Sketch) EstimateSimilarity(other *Sketch) float64 {
	same := 0
	for i := 0; i < sketchBytes; i += 2 {
		if s[i] == other[i] && s[i+1] == other[i+1] {
			same++
		}
	}
	return float64(same) / sketchHashes
}

// Bands returns the locality-sensitive hash keys of s. Two texts with a similarity of 0.7 share a key with probability
// 0.99.
func (s *Sketch) Bands() (bands [sketchBytes / bandBytes]int64) {
	for i := range bands {
		bands[i] = int64(mix(binary.BigEndian.Uint64(s[i*bandBytes:]) + uint64(i)))
	}
	return bands
}
