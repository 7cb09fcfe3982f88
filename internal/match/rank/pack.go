package rank

import (
	"encoding/binary"
	"errors"
	"math/bits"
	"slices"

	"skillcube/internal/advert"
	"skillcube/internal/algo/varint"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

const magic = "skillcube adverts 2\n"

// The errors of Unpack.
var (
	ErrCorrupt       = errors.New("the shared adverts did not arrive whole: reload the page")
	ErrIndexMismatch = errors.New("the site has been updated: reload the page to see the shared adverts")
)

// hashIndex distinguishes indexes whose keyword or set numbering differs.
func hashIndex(ix *index.Index) int {
	sum := uint64(0)
	for _, k := range ix.Keywords {
		sum = sum*31 + advert.Hash(k.Name)
	}
	for _, set := range ix.Sets() {
		sum = sum*31 + advert.Hash(set.ID)
	}
	return int(sum >> 34)
}

// Pack encodes pool, which is sorted newest first, for a client that has cached it up to the number after. Only the
// numbers of older entries are written, so that the client can drop deleted ones.
func Pack(ix *index.Index, pool []Entry, after int) []byte {
	// Values of one type are stored together, which compresses better.
	var numbers, words, terms []byte
	put := func(values ...int) {
		for _, value := range values {
			numbers = binary.AppendUvarint(numbers, uint64(value))
		}
	}
	put(hashIndex(ix), after, len(pool))
	previous := 0
	for _, e := range slices.Backward(pool) {
		put(e.Number - previous)
		previous = e.Number
	}
	seen := map[string]int{}
	for _, e := range pool {
		if e.Number <= after {
			break
		}
		put(e.Day, int(e.minMonths), int(e.minDegree), int(e.jobZone), int(e.function+1), int(e.designation+1), int(e.midpoint), len(e.terms))
		terms = append(terms, e.terms...)
		for _, text := range []string{e.Title, e.Employer, e.Location, e.Pay, e.requirements} {
			if put(seen[text]); seen[text] == 0 {
				put(len(text))
				words, seen[text] = append(words, text...), len(seen)+1
			}
		}
	}
	file := binary.AppendUvarint(binary.AppendUvarint([]byte(magic), uint64(len(numbers))), uint64(len(words)))
	return slices.Concat(file, numbers, words, terms)
}

// Unpack decodes the output of [Pack], and takes the entries that it does not include from cached.
func Unpack(ix *index.Index, cached []Entry, data []byte) ([]Entry, error) {
	terms := varint.NewReader(string(data))
	if terms.ReadString(len(magic)) != magic {
		return nil, ErrCorrupt
	}
	numbersSize, wordsSize := terms.ReadInt(), terms.ReadInt()
	numbers, words := varint.NewReader(terms.ReadString(numbersSize)), varint.NewReader(terms.ReadString(wordsSize))
	indexHash, after, count := numbers.ReadInt(), numbers.ReadInt(), numbers.ReadInt()
	switch {
	case terms.Failed() || count > numbers.Len():
		return nil, ErrCorrupt
	case indexHash != hashIndex(ix):
		return nil, ErrIndexMismatch
	}
	pool, previous := make([]Entry, count), 0
	for i := range slices.Backward(pool) {
		previous += numbers.ReadInt()
		pool[i].Number = previous
	}
	var seen []string
	text := func() string {
		at := numbers.ReadInt()
		if at == 0 {
			seen = append(seen, words.ReadString(numbers.ReadInt()))
			at = len(seen)
		}
		if at > len(seen) {
			numbers.Fail()
			return ""
		}
		return seen[at-1]
	}
	for i := range pool {
		e := &pool[i]
		if e.Number <= after {
			for len(cached) > 0 && cached[0].Number > e.Number {
				cached = cached[1:]
			}
			if len(cached) == 0 || cached[0].Number != e.Number {
				return nil, ErrCorrupt
			}
			*e = cached[0]
			continue
		}
		e.Day, e.minMonths = numbers.ReadInt(), int32(numbers.ReadInt())
		e.minDegree, e.jobZone = uint8(min(numbers.ReadInt(), int(resume.Doctorate))), uint8(numbers.ReadInt())
		e.function, e.designation, e.midpoint = int32(numbers.ReadInt()-1), int32(numbers.ReadInt()-1), max(1, int32(numbers.ReadInt()))
		e.terms = terms.ReadString(numbers.ReadInt())
		e.Title, e.Employer, e.Location, e.Pay, e.requirements = text(), text(), text(), text(), text()
	}
	if numbers.Failed() || words.Failed() || terms.Failed() {
		return nil, ErrCorrupt
	}
	return pool, nil
}

// minBatchSize is the minimum anonymity set of an advert whose text is requested, unless the whole pool is smaller.
const minBatchSize = 16

// CountBatches returns the number of batches in which advert texts are downloaded. An advert's batch is its number
// modulo that count, which separates consecutive adverts, often from one employer. The count is a power of two, so
// batches only split as the pool grows, and a repeated request reveals no more than the first.
func CountBatches(pool []Entry) int {
	for n := 1 << bits.Len(uint(len(pool)/minBatchSize)) >> 1; n > 1; n /= 2 {
		sizes := make([]int, n)
		for i := range pool {
			sizes[pool[i].Number%n]++
		}
		if !slices.ContainsFunc(sizes, func(size int) bool { return size > 0 && size < minBatchSize }) {
			return n
		}
	}
	return 1
}
