package library

import (
	"context"
	"database/sql/driver"
	"errors"
	"sync"
	"sync/atomic"

	"modernc.org/sqlite"

	"skillcube/internal/store/database"
)

// A postingBuffer holds posting lists of one block, in memory that is reused for the next block.
//
// The driver allocates a copy of every BLOB in a result row, and for a large library that allocation and its garbage
// collection take as long as scoring. A user-defined SQL function receives the BLOB without a copy, so the query
// passes each list to the buffer through one.
type postingBuffer struct {
	lists map[listKey]postingList
	arena []byte
}

// activeBuffers maps an integer handle, which can be a SQL argument, to each buffer that is being loaded.
var (
	activeBuffers    sync.Map
	lastBufferHandle atomic.Int64
)

func init() { //nolint:gochecknoinits // the driver requires registration before any connection opens
	sqlite.MustRegisterFunction("buffer_posting_list", &sqlite.FunctionImpl{
		NArgs: 3, VolatileArgs: true,
		Scalar: func(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
			b, found := activeBuffers.Load(args[0])
			k, _ := args[1].(int64)
			if data, _ := args[2].([]byte); found {
				b.(*postingBuffer).storeList(listKey(k), data)
			}
			return nil, nil
		},
	})
}

func (b *postingBuffer) storeList(k listKey, data []byte) {
	if len(data) > cap(b.arena)-len(b.arena) {
		b.arena = make([]byte, 0, max(2*cap(b.arena), len(data), 1<<20))
	}
	b.arena = append(b.arena, data...)
	b.lists[k] = b.arena[len(b.arena)-len(data):]
}

// loadBlock reads the posting lists of block from one snapshot. keysJSON is a JSON array of their keys.
func (b *postingBuffer) loadBlock(ctx context.Context, l *Library, block int, keysJSON string) error {
	return l.db.Read(ctx, func(tx *database.Tx) error {
		var indexerVersion string
		if err := tx.Get(`SELECT reader FROM blocks WHERE number = ?`, database.Args{block}, &indexerVersion); err != nil {
			return err
		} else if indexerVersion != l.indexerVersion {
			return errors.New("another skillcube is using this library with another match index or release: stop it, and try again")
		}
		b.lists, b.arena = make(map[listKey]postingList, len(b.lists)), b.arena[:0]
		handle := lastBufferHandle.Add(1)
		activeBuffers.Store(handle, b)
		defer activeBuffers.Delete(handle)
		return tx.Get(`SELECT count(buffer_posting_list(?3, address - ?1, list)) FROM postings
			WHERE address IN (SELECT ?1 + value FROM json_each(?2))`, database.Args{computeAddress(block, 0), keysJSON, handle}, new(int))
	})
}
