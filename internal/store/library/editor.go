package library

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"

	"skillcube/internal/input"
	"skillcube/internal/store/database"
)

// An editor modifies resumes and their postings in one transaction. It keeps the first SQL error in err, and skips all
// later statements.
type editor struct {
	tx     *database.Tx
	err    error
	blocks map[int]*blockChanges
	terms  termChanges
}

func (l *Library) runEdit(ctx context.Context, edit func(*editor)) error {
	return l.runWrite(ctx, func(tx *database.Tx) error {
		e := editor{tx: tx, blocks: map[int]*blockChanges{}, terms: termChanges{}}
		// Enlarge the page cache to hold the fingerprint index, to which a batch writes at random positions.
		e.exec(`PRAGMA cache_size = -65536`)
		edit(&e)
		for block, c := range e.blocks {
			if len(c.added) > 0 {
				// A block with postings from two indexer versions is valid for neither, so mark it stale.
				e.exec(`INSERT INTO blocks VALUES (?1, ?2) ON CONFLICT DO UPDATE SET reader = '' WHERE reader != ?2`, block, l.indexerVersion)
			}
			if e.err == nil {
				e.err = c.writeBlock(tx, block)
			}
		}
		if e.err == nil {
			e.err = e.terms.writeChunks(tx)
		}
		e.exec(`PRAGMA cache_size = -512`)
		return e.err
	})
}

// exec runs statement unless an earlier one failed.
func (e *editor) exec(statement string, args ...any) {
	if e.err == nil {
		e.err = e.tx.Exec(statement, args...)
	}
}

// scanRow scans the row of query into columns. It returns false if there is no row, or if a statement has failed.
func (e *editor) scanRow(query string, args database.Args, columns ...any) bool {
	if e.err != nil {
		return false
	}
	err := e.tx.Get(query, args, columns...)
	if !errors.Is(err, sql.ErrNoRows) {
		e.err = err
	}
	return err == nil
}

func (e *editor) getBlockChanges(number int) *blockChanges {
	if e.blocks[number/blockSize] == nil {
		e.blocks[number/blockSize] = newBlockChanges()
	}
	return e.blocks[number/blockSize]
}

// storeInput stores parsed and sets its Outcome.
func (e *editor) storeInput(parsed *parsedInput, options AddOptions) {
	switch parsed.Outcome {
	case Failed:
		// A nonexistent path is a usage error, not an unreadable file for the user to review.
		if !errors.Is(parsed.Err, fs.ErrNotExist) && !errors.Is(parsed.Err, input.ErrNoFiles) {
			e.exec(`REPLACE INTO unreadable VALUES (?, ?)`, parsed.ID, parsed.Err.Error())
		}
		return
	case Unchanged:
		e.exec(`DELETE FROM unreadable WHERE id = ?`, parsed.ID)
		return
	}
	var duplicateNumber int // of the resume with the same fingerprint
	var removed, hasNamesake, failedBefore bool
	e.scanRow(`SELECT coalesce((SELECT number FROM resumes WHERE fingerprint = ?3), 0), EXISTS (SELECT 1 FROM removed WHERE fingerprint = ?3),
		EXISTS (SELECT 1 FROM copies WHERE id >= ?1 AND id < ?1 || ' )') OR EXISTS (SELECT 1 FROM copies WHERE path = ?2),
		EXISTS (SELECT 1 FROM unreadable WHERE id = ?1)`,
		database.Args{parsed.ID, parsed.path, parsed.fingerprint}, &duplicateNumber, &removed, &hasNamesake, &failedBefore)
	if failedBefore {
		e.exec(`DELETE FROM unreadable WHERE id = ?`, parsed.ID)
	}
	if removed && !options.Readmit {
		parsed.Outcome = Blocked
		return
	} else if removed {
		e.exec(`DELETE FROM removed WHERE fingerprint = ?`, parsed.fingerprint)
	}
	if hasNamesake {
		if e.updateEarlierCopy(parsed) {
			return
		}
		if id := e.findUnusedID(parsed.ID); id != parsed.ID {
			parsed.ID, parsed.GivenID = id, parsed.ID
		}
	}
	if parsed.Outcome = Duplicate; duplicateNumber == 0 {
		parsed.Outcome, duplicateNumber = Added, e.insertResume(parsed)
	}
	e.exec(`INSERT INTO copies VALUES (?, ?, ?, ?)`, parsed.ID, parsed.path, parsed.stamp, duplicateNumber)
}

func (e *editor) insertResume(parsed *parsedInput) (number int) {
	if e.err != nil {
		return 0
	}
	rowid, err := e.tx.Insert(`INSERT INTO resumes (fingerprint, source) VALUES (?, ?)`, parsed.fingerprint, parsed.encoded)
	number, e.err = int(rowid), err
	e.getBlockChanges(number).addResume(number, parsed.postings)
	e.terms.addResume(number, &parsed.document)
	return number
}

func (e *editor) deleteResume(number int) {
	e.exec(`DELETE FROM resumes WHERE number = ?`, number)
	e.getBlockChanges(number).deleted[number%blockSize] = true
	e.terms.deleteResume(number)
}
