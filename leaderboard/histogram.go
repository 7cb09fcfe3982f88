package leaderboard

import (
	"skillcube/internal/store/database"
)

// COUNT(*) is slow for the last of a million entries, so each board has histograms of solve times with three bucket
// widths of 2^shift milliseconds: 33 s, 0.5 s and 8 ms. A rank is the sum of the preceding coarse buckets, at most 63
// buckets of each finer width, and the preceding entries in the solve's own 8 ms bucket.
//
// The shifts are stored in the database: changing them requires a migration.
const (
	coarseShift = 15
	mediumShift = 9
	fineShift   = 3
)

type bucket struct {
	board  board
	shift  int
	number int64
}

// histograms reads and updates the tallies table in one transaction.
type histograms struct {
	tx *database.Tx
	// deltas are buffered until flush, so that a batch writes each bucket once.
	deltas map[board][]entryDelta
}

type entryDelta struct {
	millis  int64
	entries int
}

// addDelta records that board b gained (entries = 1) or lost (entries = -1) an entry with time millis.
func (t *histograms) addDelta(b board, millis int64, entries int) {
	if t.deltas == nil {
		t.deltas = map[board][]entryDelta{}
	}
	t.deltas[b] = append(t.deltas[b], entryDelta{millis, entries})
}

func (t *histograms) flush() error {
	sums := map[bucket]int{}
	for b, deltas := range t.deltas {
		for _, c := range deltas {
			for _, shift := range []int{coarseShift, mediumShift, fineShift} {
				sums[bucket{b, shift, c.millis >> shift}] += c.entries
			}
		}
	}
	for b, entries := range sums {
		if entries == 0 {
			continue
		}
		err := t.tx.Exec(`INSERT INTO tallies (board, shift, bucket, entries) VALUES ($1, $2, $3, $4)
			ON CONFLICT (board, shift, bucket) DO UPDATE SET entries = tallies.entries + excluded.entries`,
			b.board.formatKey(), b.shift, b.number, entries)
		if err != nil {
			return err
		}
	}
	return nil
}

// computeRank returns the 1-based rank of r on board b.
func (t *histograms) computeRank(b board, r rankedSolve) (int, error) {
	const sum = `(SELECT COALESCE(SUM(entries), 0) FROM tallies WHERE board = $3 AND `
	m := r.millis
	var preceding int
	err := t.tx.Get(`SELECT `+
		sum+`shift = 15 AND bucket < $4) + `+
		sum+`shift = 9 AND bucket >= $4 << 6 AND bucket < $5) + `+
		sum+`shift = 3 AND bucket >= $5 << 6 AND bucket < $6) +
		(SELECT COUNT(*) FROM `+b.buildFromClause()+` AND millis >= $6 << 3 AND millis < $7) +
		(SELECT COUNT(*) FROM `+b.buildFromClause()+` AND millis = $7 AND seq < $8)`,
		b.buildArgs(b.formatKey(), m>>coarseShift, m>>mediumShift, m>>fineShift, m, r.seq), &preceding)
	for _, c := range t.deltas[b] {
		if c.millis>>fineShift < m>>fineShift {
			preceding += c.entries
		}
	}
	return preceding + 1, err
}

// countEntries returns the number of entries on board b.
func (t *histograms) countEntries(b board) (entries int, err error) {
	err = t.tx.Get(`SELECT COALESCE(SUM(entries), 0) FROM tallies WHERE board = $1 AND shift = $2`, database.Args{b.formatKey(), coarseShift}, &entries)
	return entries, err
}
