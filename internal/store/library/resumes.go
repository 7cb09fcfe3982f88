package library

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/golang/snappy"

	"skillcube/internal/algo/parallel"
	"skillcube/internal/recruit/search"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume"
	"skillcube/internal/store/database"
)

// encodeSource uses Snappy because Zstandard saves 25% of the disk space but makes Add 10% slower.
func encodeSource(source resume.Source) []byte {
	return bytes.Clone(snappy.Encode(nil, shortlist.MarshalSource(source))) // Encode allocates worst-case capacity
}

func decodeSource(encoded []byte) (source resume.Source, err error) {
	const maxDecodedBytes = 64 << 20
	if size, _ := snappy.DecodedLen(encoded); size > maxDecodedBytes {
		return source, snappy.ErrCorrupt
	}
	data, err := snappy.Decode(nil, encoded)
	if err != nil {
		return source, err
	}
	return shortlist.UnmarshalSource(data)
}

// A resumeRow is a resume as stored, before decoding.
type resumeRow struct {
	shortlist.Resume
	ids, encoded []byte
}

const (
	selectFirstNumber = `coalesce((SELECT min(resumes.number, min(versions.number)) FROM versions WHERE resume = resumes.number), number)`
	selectResumeRows  = `SELECT number, ` + selectFirstNumber + `, fingerprint, source,
		(SELECT json_group_array(id ORDER BY rowid) FROM copies WHERE resume = number) FROM resumes `
	// selectNumberOfAlias maps the alias number ?2 to the number of the current version.
	selectNumberOfAlias = `coalesce((SELECT resume FROM versions WHERE versions.number = ?2), ?2)`
)

func (s *resumeRow) scanTargets() []any {
	return []any{&s.Number, &s.FirstNumber, &s.Fingerprint, &s.encoded, &s.ids}
}

func (s *resumeRow) decodeResume() (r shortlist.Resume, err error) {
	r = s.Resume
	if r.Source, err = decodeSource(s.encoded); err == nil {
		err = json.Unmarshal(s.ids, &r.IDs)
	}
	if err != nil {
		return r, fmt.Errorf("decode stored resume %s: %w: remove it, and add it again with --readmit", s.ids, err)
	}
	return r, nil
}

// loadResumes returns the resumes with the given numbers, in the same order. It omits those that were removed concurrently.
func (l *Library) loadResumes(ctx context.Context, numbers []int) ([]shortlist.Resume, error) {
	list, _ := json.Marshal(append([]int{}, numbers...)) // marshaling integers cannot fail
	rows, err := database.Select(l.db.NewReader(ctx),
		selectResumeRows+`JOIN json_each(?) AS requested ON number = requested.value ORDER BY requested.key`,
		database.Args{string(list)}, (*resumeRow).scanTargets)
	resumes := make([]shortlist.Resume, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		resumes[i], err = rows[i].decodeResume()
	}
	return resumes, err
}

// AnalyzeResumes yields every resume with its evidence, in insertion order. It parses the texts in parallel, at about
// 0.3 ms of CPU each.
func (l *Library) AnalyzeResumes(ctx context.Context) iter.Seq2[shortlist.AnalyzedResume, error] {
	return mapResumes(l.db.NewReader(ctx), 0, math.MaxInt32, l.analyzeResume)
}

func (l *Library) analyzeResume(r shortlist.Resume) shortlist.AnalyzedResume {
	return shortlist.AnalyzedResume{Resume: r, Evidence: l.Scorer.Analyze(r.Source.Parse()).Evidence}
}

// mapResumes yields transform(resume) for each resume numbered from first to last inclusive. It stops at the first
// error.
func mapResumes[T any](q database.Querier, first, last int, transform func(shortlist.Resume) T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for next := first; ; {
			page, err := database.Select(q, selectResumeRows+`WHERE number BETWEEN ? AND ? ORDER BY number LIMIT 1024`,
				database.Args{next, last}, (*resumeRow).scanTargets)
			results := make([]T, len(page))
			if err == nil {
				err = parallel.Run(len(page), func(_, i int) error {
					r, err := page[i].decodeResume()
					if err == nil {
						results[i] = transform(r)
					}
					return err
				})
			}
			if err != nil {
				yield(*new(T), err)
				return
			}
			if len(page) == 0 || slices.ContainsFunc(results, func(result T) bool { return !yield(result, nil) }) {
				return
			}
			next = page[len(page)-1].Number + 1
		}
	}
}

// reindexStaleBlocks rebuilds the postings that a different index or release produced, and returns all block numbers.
// It commits each block separately, so that a crash loses little work.
func (l *Library) reindexStaleBlocks(ctx context.Context) (blocks []int, err error) {
	stale, err := database.SelectColumn[int](l.db.NewReader(ctx), `SELECT number FROM blocks WHERE reader != ?`, l.indexerVersion)
	if err != nil {
		return nil, err
	}
	var done, total int
	if len(stale) > 0 {
		err = l.db.NewReader(ctx).Get(`SELECT count(*) FROM resumes WHERE number / ? IN (SELECT number FROM blocks WHERE reader != ?)`,
			database.Args{blockSize, l.indexerVersion}, &total)
	}
	for _, block := range stale {
		if err == nil {
			err = l.db.Write(ctx, func(tx *database.Tx) error {
				return l.reindexBlock(tx, block, func() {
					if done++; l.options.OnReindex != nil {
						l.options.OnReindex(done, total)
					}
				})
			})
		}
	}
	if err != nil {
		return nil, err
	}
	return database.SelectColumn[int](l.db.NewReader(ctx), `SELECT number FROM blocks`)
}

// An indexedResume is a resume's contribution to the postings and to the search index.
type indexedResume struct {
	postings []posting
	document search.Document
}

func (l *Library) indexResume(doc *resume.Document) indexedResume {
	analysis := l.Scorer.Analyze(doc)
	document, _ := shortlist.BuildDocument(l.Scorer, analysis)
	return indexedResume{l.buildPostings(&analysis.Evidence), document}
}

func (l *Library) reindexBlock(tx *database.Tx, block int, progress func()) error {
	type numberedResume struct {
		number int
		indexedResume
	}
	err := errors.Join(
		tx.Exec(`DELETE FROM postings WHERE address >= ? AND address < ?`, computeAddress(block, 0), computeAddress(block+1, 0)),
		tx.Exec(`DELETE FROM terms WHERE address >= ? AND address < ?`,
			computeBucketAddress(block*chunksPerBlock, 0), computeBucketAddress((block+1)*chunksPerBlock, 0)),
		tx.Exec(`REPLACE INTO blocks VALUES (?, ?)`, block, l.indexerVersion))
	if err != nil {
		return err
	}
	postings, terms := newBlockChanges(), termChanges{}
	for r, err := range mapResumes(tx, block*blockSize, (block+1)*blockSize-1, func(r shortlist.Resume) numberedResume {
		return numberedResume{r.Number, l.indexResume(r.Source.Parse())}
	}) {
		if err == nil && terms[r.number/chunkSize] == nil {
			err = terms.writeChunks(tx) // the previous chunk is complete
		}
		if err != nil {
			return err
		}
		postings.addResume(r.number, r.postings)
		terms.addResume(r.number, &r.document)
		progress()
	}
	return errors.Join(terms.writeChunks(tx), postings.writeBlock(tx, block))
}

// Unreadable is a file from which no resume could be parsed.
type Unreadable struct {
	ID     string `json:"id"`
	Reason string `json:"reason"`
}

// Status summarizes the contents of a library.
type Status struct {
	Resumes int `json:"resumes"`
	// Duplicates counts the files and records that were merged into another.
	Duplicates int          `json:"duplicates"`
	Unreadable []Unreadable `json:"unreadable"`
}

// GetStatus returns the resume and duplicate counts, and the unreadable files.
func (l *Library) GetStatus(ctx context.Context) (s Status, err error) {
	const countCopies = `SELECT count(DISTINCT resume), count(*) - count(DISTINCT resume) FROM copies`
	if err := l.db.NewReader(ctx).Get(countCopies, nil, &s.Resumes, &s.Duplicates); err != nil {
		return s, err
	}
	s.Unreadable, err = l.ListUnreadable(ctx)
	return s, err
}

// ListUnreadable returns the files whose most recent Add failed.
func (l *Library) ListUnreadable(ctx context.Context) ([]Unreadable, error) {
	return database.Select(l.db.NewReader(ctx), `SELECT id, reason FROM unreadable ORDER BY id`, nil,
		func(u *Unreadable) []any { return []any{&u.ID, &u.Reason} })
}

// FindResume returns the resume that has a copy with the given id, or else has id as its alias.
func (l *Library) FindResume(ctx context.Context, id string) (shortlist.Resume, error) {
	found, err := database.Select(l.db.NewReader(ctx),
		selectResumeRows+`WHERE number = coalesce((SELECT resume FROM copies WHERE id = ?1), `+selectNumberOfAlias+`)`,
		database.Args{id, shortlist.ParseAlias(id)}, (*resumeRow).scanTargets)
	if err != nil {
		return shortlist.Resume{}, err
	} else if len(found) == 0 {
		return shortlist.Resume{}, fmt.Errorf("the library has no resume with the id %q: `skillcube shortlist` shows ids", id)
	}
	return found[0].decodeResume()
}
