package library

import (
	"hash/maphash"
	"sync"
	"sync/atomic"

	"skillcube/internal/store/database"
)

// A stampIndex tells whether an input is already stored. It starts with one query per input, and switches to a snapshot
// of all stamps in memory once the inputs are many. It is safe for concurrent use.
type stampIndex struct {
	reader       database.Reader
	seed         maphash.Seed
	lookupCount  atomic.Int64
	loadSnapshot func() map[uint64]bool
}

// maxStampQueries balances their cost against that of loading the snapshot of a large library.
const maxStampQueries = 2000

// stampKey is a copy's path or, for a record, its ID.
const stampKey = `coalesce(path, id)`

func newStampIndex(reader database.Reader) *stampIndex {
	s := &stampIndex{reader: reader, seed: maphash.MakeSeed()}
	s.loadSnapshot = sync.OnceValue(func() map[uint64]bool {
		stamps, _ := database.SelectColumn[string](reader, `SELECT `+stampKey+` || ' ' || stamp FROM copies`)
		hashes := make(map[uint64]bool, len(stamps))
		for _, stamp := range stamps {
			hashes[maphash.String(s.seed, stamp)] = true
		}
		return hashes
	})
	return s
}

// hasStamp reports whether the copy with the path or ID key has stamp. It returns false on error, which only causes a
// reparse.
func (s *stampIndex) hasStamp(key, stamp string) (found bool) {
	if s.lookupCount.Add(1) > maxStampQueries {
		return s.loadSnapshot()[maphash.String(s.seed, key+" "+stamp)]
	}
	const query = `SELECT EXISTS (SELECT 1 FROM copies WHERE (path = ?1 OR id = ?1) AND ` + stampKey + ` = ?1 AND stamp = ?2)`
	return s.reader.Get(query, database.Args{key, stamp}, &found) == nil && found
}
