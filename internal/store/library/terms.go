package library

import (
	"database/sql"
	"encoding/binary"
	"errors"
	"iter"
	"maps"
	"slices"

	"skillcube/internal/recruit/search"
	"skillcube/internal/store/database"
)

// This file writes the positional index that search uses. SQLite's FTS5 has no attributes or keyword aliases, and
// would tokenize each text a second time, inside the single write transaction.
//
// The index is partitioned into chunks of resume numbers, and a chunk into buckets by term. A bucket is one row, and a
// sequence of runs: the term in 8 bytes, the varint length of its data, and the varint deltas of ascending locations.
// A location is the resume's offset in the chunk times search.MaxPosition, plus a word's position or an attribute's
// value. Each transaction appends its own runs, so a term's runs are in ascending order too.
const (
	chunkSize      = 1 << 32 / search.MaxPosition
	chunksPerBlock = blockSize / chunkSize
	bucketCount    = 1 << 9
	termBytes      = 8
)

func computeBucketAddress(chunk int, term search.Term) int64 {
	return int64(chunk)*bucketCount + int64((term^term>>32)%bucketCount)
}

// A runBuilder encodes the data of a run.
type runBuilder struct {
	data         []byte
	lastLocation uint32
}

func (b *runBuilder) appendLocation(location uint32) {
	b.data, b.lastLocation = binary.AppendUvarint(b.data, uint64(location-b.lastLocation)), location
}

func appendRun(bucket []byte, term search.Term, data []byte) []byte {
	return append(binary.AppendUvarint(binary.LittleEndian.AppendUint64(bucket, uint64(term)), uint64(len(data))), data...)
}

// iterateRuns yields the term and the data of each run. It stops at damaged data.
func iterateRuns(bucket []byte) iter.Seq2[search.Term, []byte] {
	return func(yield func(search.Term, []byte) bool) {
		for len(bucket) > termBytes {
			length, size := binary.Uvarint(bucket[termBytes:])
			rest := bucket[termBytes+max(0, size):]
			if size <= 0 || length > uint64(len(rest)) || !yield(search.Term(binary.LittleEndian.Uint64(bucket)), rest[:length]) {
				return
			}
			bucket = rest[length:]
		}
	}
}

// appendLocations decodes the data of a run.
func appendLocations(locations []uint32, data []byte) []uint32 {
	location, shift := uint32(0), uint(0)
	for _, b := range data {
		location += uint32(b&0x7f) << (shift % 32)
		if shift += 7; b < 0x80 {
			locations, shift = append(locations, location), 0
		}
	}
	return locations
}

// A termLocation is one occurrence of a term. The term is in two halves, so that the struct has no padding.
type termLocation struct{ termLow, termHigh, location uint32 }

// A runGrouper is scratch memory for encoding the runs of a bucket.
type runGrouper struct {
	indexes map[search.Term]int
	terms   []search.Term
	runs    []runBuilder // parallel to terms, and possibly longer
}

// appendRuns appends one run for each term of occurrences.
func (g *runGrouper) appendRuns(bucket []byte, occurrences []termLocation) []byte {
	clear(g.indexes)
	g.terms = g.terms[:0]
	for _, o := range occurrences {
		term := search.Term(o.termHigh)<<32 | search.Term(o.termLow)
		i, found := g.indexes[term]
		if !found {
			if i = len(g.terms); i == len(g.runs) {
				g.runs = append(g.runs, runBuilder{})
			}
			g.indexes[term], g.terms, g.runs[i] = i, append(g.terms, term), runBuilder{data: g.runs[i].data[:0]}
		}
		g.runs[i].appendLocation(o.location)
	}
	for i, term := range g.terms {
		bucket = appendRun(bucket, term, g.runs[i].data)
	}
	return bucket
}

// chunkChanges are one transaction's pending changes to a chunk.
type chunkChanges struct {
	// added is grouped by term only when a bucket is written, because one map of all terms misses the cache on every word.
	added   [bucketCount][]termLocation
	deleted search.Set // offsets in the chunk; nil if there are none
}

// termChanges maps chunk numbers to their changes.
type termChanges map[int]*chunkChanges

func (all termChanges) getChunk(number int) *chunkChanges {
	if all[number/chunkSize] == nil {
		all[number/chunkSize] = new(chunkChanges)
	}
	return all[number/chunkSize]
}

// addResume indexes document. number must exceed every other number in its chunk.
func (all termChanges) addResume(number int, document *search.Document) {
	c, base := all.getChunk(number), uint32(number%chunkSize*search.MaxPosition)
	add := func(term search.Term, position uint32) {
		bucket := &c.added[computeBucketAddress(0, term)]
		*bucket = append(*bucket, termLocation{uint32(term), uint32(term >> 32), base + position})
	}
	for position, term := range document.Words {
		if term != 0 {
			add(term, uint32(position))
		}
	}
	for _, attribute := range document.Attributes {
		add(attribute.Term, attribute.Value)
	}
}

func (all termChanges) deleteResume(number int) {
	c := all.getChunk(number)
	if c.deleted == nil {
		c.deleted = search.NewSet(chunkSize)
	}
	c.deleted.Add(number % chunkSize)
}

// writeChunks stores the changes, and empties all.
func (all termChanges) writeChunks(tx *database.Tx) error {
	grouper := runGrouper{indexes: map[search.Term]int{}}
	for _, chunk := range slices.Sorted(maps.Keys(all)) {
		for bucket := range bucketCount {
			if err := all[chunk].writeBucket(tx, int64(chunk*bucketCount+bucket), &grouper); err != nil {
				return err
			}
		}
	}
	clear(all)
	return nil
}

func (c *chunkChanges) writeBucket(tx *database.Tx, address int64, grouper *runGrouper) error {
	occurrences := c.added[address%bucketCount]
	if len(occurrences) == 0 && c.deleted == nil {
		return nil
	}
	bucket, err := readBucket(tx, address)
	if err != nil {
		return err
	}
	if bucket = grouper.appendRuns(bucket, occurrences); c.deleted != nil {
		bucket = removeResumes(bucket, c.deleted)
	}
	if len(bucket) == 0 {
		return tx.Exec(`DELETE FROM terms WHERE address = ?`, address)
	}
	return tx.Exec(`REPLACE INTO terms VALUES (?, ?)`, address, bucket)
}

func readBucket(tx *database.Tx, address int64) (bucket []byte, err error) {
	if err = tx.Get(`SELECT runs FROM terms WHERE address = ?`, database.Args{address}, &bucket); errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return bucket, err
}

// removeResumes returns bucket without the locations of the given offsets, and without the terms that only they have.
func removeResumes(bucket []byte, offsets search.Set) []byte {
	var locations []uint32
	var run runBuilder
	kept := make([]byte, 0, len(bucket))
	for term, data := range iterateRuns(bucket) {
		locations, run = appendLocations(locations[:0], data), runBuilder{data: run.data[:0]}
		for _, location := range locations {
			if !offsets.Has(int(location / search.MaxPosition)) {
				run.appendLocation(location)
			}
		}
		if len(run.data) > 0 {
			kept = appendRun(kept, term, run.data)
		}
	}
	return kept
}
