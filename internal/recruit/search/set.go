package search

import "math/bits"

// A Set is a bitset of document indexes. The operands of a binary operation have the same capacity.
type Set []uint64

const wordBits = 64

// NewSet returns an empty set with room for the indexes below size.
func NewSet(size int) Set { return make(Set, (size+wordBits-1)/wordBits) }

// NewFullSet returns the set of all indexes below size.
func NewFullSet(size int) Set {
	s := NewSet(size)
	for i := range s {
		s[i] = ^uint64(0) >> max(0, (i+1)*wordBits-size)
	}
	return s
}

// Add adds index to s.
func (s Set) Add(index int) { s[uint(index)/wordBits] |= 1 << (uint(index) % wordBits) }

// Has reports whether index is in s.
func (s Set) Has(index int) bool { return s[uint(index)/wordBits]&(1<<(uint(index)%wordBits)) != 0 }

// Len returns the number of indexes in s.
func (s Set) Len() (count int) {
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

// Intersect keeps only the indexes that are also in other, and returns s.
func (s Set) Intersect(other Set) Set {
	for i := range s {
		s[i] &= other[i]
	}
	return s
}

// Unite adds the indexes of other, and returns s.
func (s Set) Unite(other Set) Set {
	for i := range s {
		s[i] |= other[i]
	}
	return s
}

// Subtract removes the indexes of other, and returns s.
func (s Set) Subtract(other Set) Set {
	for i := range s {
		s[i] &^= other[i]
	}
	return s
}
