package adverts

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"skillcube/internal/apperror"
	"skillcube/internal/match/rank"
	"skillcube/internal/store/database"
)

// A Snapshot is an immutable view of the listed adverts, parsed for ranking.
type Snapshot struct {
	// Revision changes whenever Entries may have, and is the same on every server.
	Revision string
	Entries  []rank.Entry // newest first
}

// GetRevision returns the revision that [Pool.LoadSnapshot] would return, without loading any advert.
func (p *Pool) GetRevision(ctx context.Context) (revision string, err error) {
	err = p.db.Read(ctx, func(tx *database.Tx) error {
		revision, err = p.readRevision(tx)
		return err
	})
	return revision, err
}

func (p *Pool) readRevision(tx *database.Tx) (string, error) {
	var changes int
	err := tx.Get(`SELECT value FROM advert_counters WHERE name = 'revision'`, nil, &changes)
	return fmt.Sprintf("%d.%d", p.currentDay(), changes), err
}

// LoadSnapshot returns the listed adverts. The database stores only text, which is independent of the index, so the
// first call parses every advert; later calls parse only new ones.
func (p *Pool) LoadSnapshot(ctx context.Context) (*Snapshot, error) {
	select {
	case p.snapshotLock <- struct{}{}:
		defer func() { <-p.snapshotLock }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	err := p.db.Read(ctx, func(tx *database.Tx) error {
		revision, err := p.readRevision(tx)
		if err != nil || revision == p.snapshot.Revision {
			return err
		}
		entries, err := database.Select(tx, `SELECT number, day FROM adverts WHERE state = 'listed' AND day >= $1`, database.Args{p.oldestActiveDay()},
			func(e *rank.Entry) []any { return []any{&e.Number, &e.Day} })
		if err != nil {
			return err
		}
		slices.SortFunc(entries, func(a, b rank.Entry) int { return b.Number - a.Number })
		var unparsed []*rank.Entry
		for i := range entries {
			if entryIndex, found := slices.BinarySearchFunc(p.snapshot.Entries, entries[i].Number, func(e rank.Entry, n int) int { return n - e.Number }); found {
				entries[i] = p.snapshot.Entries[entryIndex]
			} else {
				unparsed = append(unparsed, &entries[i])
			}
		}
		if err := p.parseEntries(tx, unparsed); err != nil {
			return err
		}
		p.snapshot = &Snapshot{revision, entries}
		return nil
	})
	return p.snapshot, err
}

// parseEntries loads and parses the texts of entries, which are sorted newest first, in chunks of 250.
func (p *Pool) parseEntries(tx *database.Tx, entries []*rank.Entry) error {
	var workers sync.WaitGroup
	defer workers.Wait()
	semaphore := make(chan struct{}, runtime.GOMAXPROCS(0))
	for chunk := range slices.Chunk(entries, 250) {
		listings, err := database.Select(tx, `SELECT `+listingColumns+fromAdvertsWithText+`WHERE number BETWEEN $1 AND $2`,
			database.Args{chunk[len(chunk)-1].Number, chunk[0].Number}, (*Listing).scanTargets)
		if err != nil {
			return err
		}
		semaphore <- struct{}{}
		workers.Go(func() {
			defer func() { <-semaphore }()
			for _, l := range listings {
				if entryIndex, found := slices.BinarySearchFunc(chunk, l.Number, func(e *rank.Entry, n int) int { return n - e.Number }); found {
					entry := rank.NewSharedEntry(p.ix, l.Advert)
					entry.Number, entry.Day = l.Number, chunk[entryIndex].Day
					*chunk[entryIndex] = entry
				}
			}
		})
	}
	return nil
}

// maxBatchSize is well above the batch size that clients request, and far below the size of a large pool.
const maxBatchSize = 1_000

// ListBatch returns the listed adverts, with their texts, whose number modulo batchCount equals batch.
func (p *Pool) ListBatch(ctx context.Context, batch, batchCount int) (listings []Listing, err error) {
	if batchCount < 1 || batchCount > 1<<20 || batchCount&(batchCount-1) != 0 || batch < 0 || batch >= batchCount {
		return nil, apperror.Errorf(apperror.NotFound, "there is no such batch: the count of batches is a power of two, and the first is 0")
	}
	err = p.db.Read(ctx, func(tx *database.Tx) error {
		listings, err = database.Select(tx, `SELECT `+listingColumns+fromAdvertsWithText+`WHERE state = 'listed' AND day >= $1 AND number % $2 = $3 LIMIT $4`,
			database.Args{p.oldestActiveDay(), batchCount, batch, maxBatchSize + 1}, (*Listing).scanTargets)
		return err
	})
	if len(listings) > maxBatchSize {
		return nil, apperror.Errorf(apperror.Invalid, "the pool has grown too large for so few batches: reload the page")
	}
	slices.SortFunc(listings, func(a, b Listing) int { return a.Number - b.Number })
	return listings, err
}
