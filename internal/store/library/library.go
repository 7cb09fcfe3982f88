// Package library stores resumes on disk, and ranks hundreds of thousands per query.
//
// A library is one SQLite file in a directory. It stores each resume's text and an inverted index: for each keyword, a
// posting list of the resumes that earn credit for it. Ranking reads only the posting lists of its targets. A
// second, positional index serves search and filters. Both are rebuilt from the texts when the match index or the release changes.
package library

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"skillcube/internal/match/score"
	"skillcube/internal/store/database"
	"skillcube/internal/taxonomy/index"
)

const (
	fileName = "library.db"
	// WatchLockFile is the name of the lock file that a running inbox agent holds in the library directory.
	WatchLockFile = "watch.lock"
)

var pragmas = []string{"busy_timeout(120000)", "secure_delete(1)", "page_size(16384)", "cache_size(-512)", "journal_size_limit(67108864)"}

// A Library is safe for concurrent use by goroutines and by processes.
type Library struct {
	Dir    string
	Scorer *score.Scorer

	db             *database.DB
	options        Options
	indexerVersion string
	// tempDir is set if db is an upgraded copy of a read-only library.
	tempDir string
}

// Options configure Open.
type Options struct {
	Index *index.Index
	// Release is the program version. Another release may parse resumes differently.
	Release string
	// Create creates the library if it does not exist.
	Create bool
	// OnReindex, if set, receives progress while postings are rebuilt for a different index or release.
	OnReindex func(done, total int)
}

// Open opens the library in dir, and migrates an older format. A read-only library can be read and ranked.
func Open(ctx context.Context, dir string, options Options) (*Library, error) {
	path, err := filepath.Abs(filepath.Join(dir, fileName))
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, and a library is a folder: name the library first", dir)
	}
	if _, err = os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err = fmt.Errorf("there is no library in %s: make one with `skillcube library add %[1]s RESUMES`", dir); options.Create {
			err = createDatabase(ctx, path)
		}
	}
	if err != nil {
		return nil, err
	}
	l := &Library{
		Dir: dir, Scorer: score.New(options.Index), options: options,
		indexerVersion: fmt.Sprintf("%s %08x", options.Release, options.Index.Checksum),
	}
	if l.db, err = database.OpenSQLite(path, pragmas...); err != nil {
		return nil, err
	}
	if err = l.migrateSchema(ctx); database.IsReadOnlyError(err) {
		err = l.reopenReadOnly(ctx, path)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("open library %s: %w", dir, err), l.Close())
	}
	return l, nil
}

// Exists reports whether dir contains a library.
func Exists(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, fileName))
	return err == nil
}

// reopenReadOnly opens path without write access. If the library needs a migration or new postings, it opens a private
// temporary copy instead, which Close deletes.
func (l *Library) reopenReadOnly(ctx context.Context, path string) error {
	readOnly, err := database.OpenSQLiteReadOnly(path, pragmas...)
	if err != nil {
		return err
	}
	_, l.db = l.db.Close(), readOnly // nothing was written
	if err := l.migrateSchema(ctx); !database.IsReadOnlyError(err) {
		return err
	}
	if l.tempDir, err = os.MkdirTemp("", "skillcube-library-"); err != nil {
		return err
	}
	copyPath := filepath.Join(l.tempDir, fileName)
	if err := readOnly.RunStatement(ctx, `VACUUM INTO ?`, copyPath); err != nil {
		return fmt.Errorf("copy the read-only library to %s: %w", l.tempDir, err)
	}
	writable, err := database.OpenSQLite(copyPath, append([]string{"journal_mode(WAL)"}, pragmas...)...)
	if err != nil {
		return err
	}
	_, l.db = readOnly.Close(), writable
	return l.migrateSchema(ctx)
}

// runWrite runs a transaction that changes primary data, which a read-only library refuses.
func (l *Library) runWrite(ctx context.Context, write func(*database.Tx) error) error {
	if l.tempDir == "" {
		if err := l.db.Write(ctx, write); !database.IsReadOnlyError(err) {
			return err
		}
	}
	return fmt.Errorf("the library in %s is read-only: get write permission for the folder and its files, or copy it", l.Dir)
}

// Close closes the library.
func (l *Library) Close() error { return errors.Join(l.db.Close(), os.RemoveAll(l.tempDir)) }
