package library

import (
	"database/sql"
	"errors"
	"iter"
	"maps"
	"math"
	"slices"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/store/database"
	"skillcube/internal/taxonomy/index"
)

// blockSize is the number of resume numbers per block of postings. A block's accumulators fit in one core's cache, and
// adding a resume rewrites no other block.
const blockSize = 1 << 15

// A listKey identifies a posting list within a block: a kind in the high byte, plus an offset into the match index.
type listKey int32

const (
	// presenceKey has the value 1 for each resume in the block.
	presenceKey listKey = iota << 24
	keywordCreditKey
	functionRelevanceKey
	designationRelevanceKey
	// bestFitWholeKey and bestFitTenthsKey store the Match Indexes for an empty query, offset by the target's index.
	bestFitWholeKey
	bestFitTenthsKey
	// monthsKey and subjectFitKey are offset by a function.
	monthsKey
	subjectFitKey
	degreeKey
)

// computeAddress returns the primary key of a list in the postings table. The lists of one block are contiguous.
func computeAddress(block int, k listKey) int64 { return int64(block)<<32 | int64(k) }

// A posting is one resume's nonzero value in one posting list.
type posting struct {
	key   listKey
	value uint8
}

// listedFlag marks a credit that counts towards the cap on listed keywords.
const listedFlag = 0x80

func decodeCredit(keyword int32, value uint8) score.Credit {
	return score.Credit{Keyword: keyword, Percent: value &^ listedFlag, Listed: value&listedFlag != 0}
}

var bestFitTargets = []score.Target{{Kind: index.Designation}, {Kind: index.Function}}

func (l *Library) buildPostings(e *score.Evidence) []posting {
	postings := make([]posting, 0, len(e.Credits)+len(e.Functions)+len(e.Designations)+2*(1+len(e.Backgrounds)+len(bestFitTargets)))
	add := func(k listKey, value uint8) {
		if value != 0 {
			postings = append(postings, posting{k, value})
		}
	}
	add(presenceKey, 1)
	for _, c := range e.Credits {
		if c.Listed {
			c.Percent |= listedFlag
		}
		add(keywordCreditKey+listKey(c.Keyword), c.Percent)
	}
	for _, s := range e.Functions {
		add(functionRelevanceKey+listKey(s.Index), s.Percent)
	}
	for _, s := range e.Designations {
		add(designationRelevanceKey+listKey(s.Index), s.Percent)
	}
	add(degreeKey, e.Degree)
	for _, b := range e.Backgrounds {
		add(monthsKey+listKey(b.Function), b.Months)
		add(subjectFitKey+listKey(b.Function), b.SubjectFit)
	}
	for i, matchIndex := range shortlist.ComputeMatchIndexes(l.Scorer, e, bestFitTargets) {
		tenths := int(math.Round(matchIndex * 10))
		add(bestFitWholeKey+listKey(i), uint8(tenths/10))
		add(bestFitTenthsKey+listKey(i), uint8(tenths%10))
	}
	return postings
}

// A postingList is a sequence of byte pairs: the delta from the previous position, and a value. A delta above 255 is
// split into several pairs, padded with the value 0.
type postingList []byte

// all yields each position in the block that has a nonzero value, with that value.
func (l postingList) all() iter.Seq2[int, uint8] {
	return func(yield func(int, uint8) bool) {
		position := 0
		for i := 0; i+1 < len(l); i += 2 {
			if position += int(l[i]); l[i+1] != 0 && !yield(position%blockSize, l[i+1]) {
				return
			}
		}
	}
}

// A listBuilder encodes a postingList from ascending positions.
type listBuilder struct {
	postingList
	lastPosition int
}

func (b *listBuilder) appendPosting(position int, value uint8) {
	delta := position - b.lastPosition
	for ; delta > math.MaxUint8; delta -= math.MaxUint8 {
		b.postingList = append(b.postingList, math.MaxUint8, 0)
	}
	b.postingList, b.lastPosition = append(b.postingList, uint8(delta), value), position
}

// blockChanges are one transaction's pending changes to a block.
type blockChanges struct {
	added   map[listKey]*listBuilder
	deleted map[int]bool // keyed by position in the block
}

func newBlockChanges() *blockChanges {
	return &blockChanges{map[listKey]*listBuilder{}, map[int]bool{}}
}

// addResume appends the postings of a resume. number must exceed every other number in the block.
func (c *blockChanges) addResume(number int, postings []posting) {
	for _, p := range postings {
		b := c.added[p.key]
		if b == nil {
			b = new(listBuilder)
			c.added[p.key] = b
		}
		b.appendPosting(number%blockSize, p.value)
	}
}

func (c *blockChanges) writeBlock(tx *database.Tx, block int) error {
	keys := slices.Collect(maps.Keys(c.added))
	if len(c.deleted) > 0 {
		stored, err := database.SelectColumn[listKey](tx, `SELECT address - ?1 FROM postings WHERE address >= ?1 AND address < ?2`,
			computeAddress(block, 0), computeAddress(block+1, 0))
		if err != nil {
			return err
		}
		keys = append(keys, stored...)
	}
	slices.Sort(keys)
	var merged listBuilder
	for _, k := range slices.Compact(keys) {
		var old, added postingList
		if b := c.added[k]; b != nil {
			added = b.postingList
		}
		err := tx.Get(`SELECT list FROM postings WHERE address = ?`, database.Args{computeAddress(block, k)}, (*[]byte)(&old))
		if errors.Is(err, sql.ErrNoRows) {
			err = nil
		} else if err != nil {
			return err
		}
		merged = listBuilder{postingList: merged.postingList[:0]}
		for _, part := range []postingList{old, added} {
			for position, value := range part.all() {
				if len(c.deleted) == 0 || !c.deleted[position] {
					merged.appendPosting(position, value)
				}
			}
		}
		if len(merged.postingList) == 0 {
			err = tx.Exec(`DELETE FROM postings WHERE address = ?`, computeAddress(block, k))
		} else if !slices.Equal(merged.postingList, old) {
			err = tx.Exec(`REPLACE INTO postings VALUES (?, ?)`, computeAddress(block, k), []byte(merged.postingList))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
