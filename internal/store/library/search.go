package library

import (
	"context"
	"slices"

	"skillcube/internal/recruit/search"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/store/database"
)

// A blockCorpus is the [search.Corpus] of one block, whose document indexes are positions in the block. It keeps the
// first SQL error in err, and finds nothing after it.
type blockCorpus struct {
	tx    *database.Tx
	block int
	err   error
	// matches and next are scratch memory for locations.
	matches, next []uint32
}

// selectResumes applies the filters of plan to the resumes of block that are in presence.
func (c *blockCorpus) selectResumes(
	ctx context.Context, l *Library, plan *shortlist.Plan, presence postingList,
) (*shortlist.Selection, error) {
	var selection *shortlist.Selection
	present := search.NewSet(blockSize)
	for position := range presence.all() {
		present.Add(position)
	}
	err := l.db.Read(ctx, func(tx *database.Tx) error {
		c.tx = tx
		selection = plan.Select(c, present)
		return c.err
	})
	return selection, err
}

func (c *blockCorpus) Len() int { return blockSize }

// loadLocations decodes the locations of term in the block's nth chunk into buffer.
func (c *blockCorpus) loadLocations(buffer []uint32, nth int, term search.Term) []uint32 {
	var bucket []byte
	if c.err == nil {
		bucket, c.err = readBucket(c.tx, computeBucketAddress(c.block*chunksPerBlock+nth, term))
	}
	buffer = buffer[:0]
	for runTerm, data := range iterateRuns(bucket) {
		if runTerm == term {
			buffer = appendLocations(slices.Grow(buffer, len(data)), data)
		}
	}
	return buffer
}

func (c *blockCorpus) FindPhrase(phrase []search.Term) search.Set {
	found := search.NewSet(blockSize)
	for nth := range chunksPerBlock {
		c.matches = c.loadLocations(c.matches, nth, phrase[0])
		for i := 1; i < len(phrase) && len(c.matches) > 0; i++ {
			c.next = c.loadLocations(c.next, nth, phrase[i])
			c.matches = keepFollowed(c.matches, c.next, uint32(i))
		}
		for _, location := range c.matches {
			found.Add(nth*chunkSize + int(location/search.MaxPosition))
		}
	}
	return found
}

// keepFollowed filters starts in place to those for which locations has start+distance. Both are ascending.
func keepFollowed(starts, locations []uint32, distance uint32) []uint32 {
	kept, at := starts[:0], 0
	for _, start := range starts {
		for at < len(locations) && locations[at] < start+distance {
			at++
		}
		if at < len(locations) && locations[at] == start+distance {
			kept = append(kept, start)
		}
	}
	return kept
}

func (c *blockCorpus) FindRange(term search.Term, low, high uint32) search.Set {
	found := search.NewSet(blockSize)
	for nth := range chunksPerBlock {
		c.matches = c.loadLocations(c.matches, nth, term)
		for _, location := range c.matches {
			if value := location % search.MaxPosition; value >= low && value <= high {
				found.Add(nth*chunkSize + int(location/search.MaxPosition))
			}
		}
	}
	return found
}
