package library

import (
	"cmp"
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"skillcube/internal/input"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume"
	"skillcube/internal/store/database"
)

// An Outcome is the result of adding one input.
type Outcome string

// Outcomes of Add.
const (
	Added     Outcome = "added"
	Replaced  Outcome = "replaced"  // an earlier version by the same person was deleted
	Duplicate Outcome = "duplicate" // merged with an existing resume
	Unchanged Outcome = "unchanged"
	Blocked   Outcome = "kept out" // its author was removed on request
	Failed    Outcome = "failed"
)

// An AddResult is the outcome for one input.
type AddResult struct {
	ID      string  `json:"id"`
	Outcome Outcome `json:"outcome"`
	// GivenID is the input's own ID, if that belongs to another person and ID therefore differs.
	GivenID string `json:"givenId,omitempty"`
	Err     error  `json:"-"`
}

// AddOptions configure Add. All fields are optional.
type AddOptions struct {
	Stdin io.Reader
	// Readmit allows resumes that were removed on request to be added again.
	Readmit bool
	// Force adds a document even if it does not seem to be a resume.
	Force bool
	// OnRead is called with the size of each input as it is read, in the units of [input.Size].
	OnRead func(size int64)
	// OnStored is called with the result of each input, in order, after it is committed.
	OnStored func(AddResult)
}

// A batch is committed when it reaches any of these limits.
const (
	maxBatchResumes = chunkSize
	maxBatchBytes   = 48 << 20
	maxBatchAge     = 3 * time.Second
)

// A parsedInput is an input that is ready to be stored.
type parsedInput struct {
	AddResult   // Outcome is empty unless there is nothing to store
	path        sql.NullString
	stamp       string
	fileStamp   string // the part of stamp that does not depend on the release
	fingerprint shortlist.Fingerprint
	encoded     []byte
	indexedResume
}

// Add parses the inputs at paths in parallel, and stores those that are new or modified. An input that fails is
// recorded as unreadable and does not stop the others.
func (l *Library) Add(ctx context.Context, paths []string, options AddOptions) error {
	err := l.clearFailures(ctx, paths)
	if err != nil {
		return err
	}
	if _, err := l.reindexStaleBlocks(ctx); err != nil {
		return err
	}
	p := inputParser{Library: l, stamps: newStampIndex(l.db.NewReader(ctx)), force: options.Force}
	if p.databasePath, err = filepath.Abs(filepath.Join(l.Dir, fileName)); err != nil {
		return err
	}

	inputs := make(chan parsedInput, maxBatchResumes/2)
	group, groupCtx := errgroup.WithContext(ctx)
	group.Go(func() error { return l.storeBatches(ctx, inputs, options) })
	for result := range input.MapChanged(paths, options.Stdin, p.isUnchangedFile, p.parseInput) {
		parsed := result.Value
		if errors.Is(result.Err, input.ErrUnchanged) {
			parsed.AddResult = AddResult{ID: result.ID, Outcome: Unchanged}
		} else if result.Err != nil {
			parsed.AddResult = AddResult{ID: result.ID, Outcome: Failed, Err: result.Err}
		}
		if options.OnRead != nil {
			options.OnRead(result.Size)
		}
		if parsed.Outcome != "" && p.isLibraryFile(result.ID) {
			continue
		}
		select {
		case inputs <- parsed:
		case <-groupCtx.Done():
			close(inputs)
			return cmp.Or(group.Wait(), ctx.Err())
		}
	}
	close(inputs)
	return group.Wait()
}

// clearFailures deletes the unreadable entries under paths. Add records again those that still fail.
func (l *Library) clearFailures(ctx context.Context, paths []string) error {
	return l.runWrite(ctx, func(tx *database.Tx) error {
		for _, path := range paths {
			err := tx.Exec(`DELETE FROM unreadable WHERE id >= ?1 AND id < ?1 || char(0x7f)
				AND substr(id, length(?1) + 1, 1) IN ('', '/', '\', ':')`, filepath.Clean(path))
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// An inputParser performs the part of Add that needs no write transaction. It is safe for concurrent use.
type inputParser struct {
	*Library
	stamps       *stampIndex
	databasePath string
	force        bool
}

// isLibraryFile reports whether id is one of the library's own files, which may be inside an input directory.
func (p *inputParser) isLibraryFile(id string) bool {
	path, _ := filepath.Abs(id) // on error, path is empty and matches no library file
	return path == p.databasePath || path == p.databasePath+"-wal" || path == p.databasePath+"-shm" || path == filepath.Join(filepath.Dir(p.databasePath), WatchLockFile)
}

// buildFileStamp appends the release to stamp, because another release may extract more text from the same file.
func (p *inputParser) buildFileStamp(stamp string) string { return stamp + " " + p.options.Release }

func (p *inputParser) isUnchangedFile(id, stamp string) bool {
	path, err := filepath.Abs(id)
	// Never open the database as an input: closing a second descriptor would release SQLite's POSIX locks.
	return p.isLibraryFile(id) || err == nil && p.stamps.hasStamp(path, p.buildFileStamp(stamp))
}

func (p *inputParser) parseInput(item input.Item) (parsed parsedInput, err error) {
	parsed.ID = item.ID
	if parsed.path.Valid = item.Stamp != ""; parsed.path.Valid {
		parsed.stamp, parsed.fileStamp = p.buildFileStamp(item.Stamp), item.Stamp
		if parsed.path.String, err = filepath.Abs(item.ID); err != nil {
			return parsed, err
		}
	} else {
		sum := sha256.Sum256([]byte(item.Text))
		if parsed.stamp = fmt.Sprintf("%x", sum[:8]); item.ID == "-" {
			parsed.ID = "stdin-" + parsed.stamp
		}
		if p.stamps.hasStamp(parsed.ID, parsed.stamp) {
			parsed.Outcome = Unchanged
			return parsed, nil
		}
	}
	doc := item.Parse()
	if p.force && errors.Is(doc.Err(), resume.ErrNotResume) {
		item.ForceResume = true
		doc = item.Parse()
	}
	if err := doc.Err(); err != nil {
		return parsed, err
	}
	parsed.fingerprint, parsed.indexedResume = shortlist.ComputeFingerprint(item.Text), p.indexResume(doc)
	parsed.encoded = encodeSource(item.Source)
	return parsed, nil
}

func (l *Library) storeBatches(ctx context.Context, inputs <-chan parsedInput, options AddOptions) error {
	batch := make([]parsedInput, 0, 64)
	for first := range inputs {
		batch = collectBatch(append(batch[:0], first), inputs)
		err := l.runEdit(ctx, func(e *editor) {
			for i := range batch {
				e.storeInput(&batch[i], options)
			}
		})
		if err != nil {
			return fmt.Errorf("write library %s: %w", l.Dir, err)
		}
		for i := range batch {
			if options.OnStored != nil {
				options.OnStored(batch[i].AddResult)
			}
		}
	}
	return nil
}

// collectBatch appends inputs to batch until the channel is closed or a batch limit is reached.
func collectBatch(batch []parsedInput, inputs <-chan parsedInput) []parsedInput {
	deadline := time.After(maxBatchAge)
	for size := 0; len(batch) < maxBatchResumes && size < maxBatchBytes; {
		select {
		case parsed, ok := <-inputs:
			if !ok {
				return batch
			}
			batch, size = append(batch, parsed), size+len(parsed.encoded)+termBytes*cap(parsed.document.Words)
		case <-deadline:
			return batch
		}
	}
	return batch
}
