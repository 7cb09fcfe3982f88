package resume

import "math/bits"

// A wordTable maps words to classes, by linear probing. Looking up every token is a large part of parsing, and this table
// fits in the processor's cache, which a Go map does not. A row is a class in its low bits and a fingerprint of the word in
// the others. An unknown word matches a fingerprint about once in a billion lookups.
type wordTable []uint64

const classMask = uint64(classLimit - 1)

func newWordTable(words map[string]class) wordTable {
	table := make(wordTable, 1<<bits.Len(uint(len(words)*3/2)))
	for word, classes := range words {
		hash := hashWord(word)
		*table.findRow(hash) = hash&^classMask | uint64(classes)
	}
	return table
}

// hashWord is FNV-1a with a final mix, which makes the high bits depend on the last byte.
func hashWord[T string | []byte](word T) uint64 {
	hash := uint64(14695981039346656037)
	for i := range len(word) {
		hash = (hash ^ uint64(word[i])) * 1099511628211
	}
	return hash * 0x9e3779b97f4a7c15
}

// findRow returns the row with hash, or the empty row where it would be.
func (t wordTable) findRow(hash uint64) *uint64 {
	for i := hash >> 16; ; i++ {
		if row := &t[i&uint64(len(t)-1)]; (*row^hash)&^classMask == 0 || *row == 0 {
			return row
		}
	}
}

func (t wordTable) lookUp(hash uint64) class { return class(*t.findRow(hash) & classMask) }
