package library

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"skillcube/internal/store/database"
)

const formatVersion = 2

// migrations holds N.sql, which converts format N-1 to format N.
//
//go:embed migrations
var migrations embed.FS

// createDatabase creates an empty library at path with mode 0600, unless another process is first. The file appears
// with its schema, so a file without one is damaged.
func createDatabase(ctx context.Context, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".new-*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	if err := temp.Close(); err != nil {
		return err
	}
	db, err := database.OpenSQLite(temp.Name(), pragmas...)
	if err != nil {
		return err
	}
	err = errors.Join(db.Write(ctx, applyMigrations), db.RunPragma(ctx, `journal_mode = WAL`, new(string)), db.Close())
	if err != nil {
		return fmt.Errorf("create %s: %w", path, err)
	}
	if err := os.Link(temp.Name(), path); err == nil || errors.Is(err, fs.ErrExist) {
		return nil
	}
	return os.Rename(temp.Name(), path) // FAT and some network shares have no hard links
}

// migrateSchema brings an older format up to formatVersion. It also writes if the postings are stale, so that a
// read-only library that needs new ones is detected here.
func (l *Library) migrateSchema(ctx context.Context) error {
	var version int
	var hasStaleBlocks bool
	reader := l.db.NewReader(ctx)
	switch err := reader.Get(`PRAGMA user_version`, nil, &version); {
	case database.IsCorruptionError(err), err == nil && version == 0:
		return fmt.Errorf("%s is damaged: restore it from a backup, or delete it and add the resumes again", fileName)
	case err != nil:
		return err
	case version > formatVersion:
		return fmt.Errorf("format %d is newer than the supported format %d: upgrade skillcube", version, formatVersion)
	}
	err := reader.Get(`SELECT EXISTS (SELECT 1 FROM blocks WHERE reader != ?)`, database.Args{l.indexerVersion}, &hasStaleBlocks)
	if err != nil || version == formatVersion && !hasStaleBlocks {
		return err
	}
	return l.db.Write(ctx, func(tx *database.Tx) error {
		return errors.Join(applyMigrations(tx), tx.Exec(fmt.Sprint(`PRAGMA user_version = `, formatVersion)))
	})
}

func applyMigrations(tx *database.Tx) error {
	// The version is read inside the transaction, because another process may have just migrated.
	var version int
	err := tx.Get(`PRAGMA user_version`, nil, &version)
	for next := version + 1; next <= formatVersion && err == nil; next++ {
		script, readErr := migrations.ReadFile(fmt.Sprintf("migrations/%d.sql", next))
		if err = errors.Join(readErr, tx.Exec(string(script))); err == nil && next == 2 {
			err = hashProcessedPaths(tx)
		}
	}
	return err
}

func hashProcessedPaths(tx *database.Tx) error {
	paths, err := database.SelectColumn[string](tx, `SELECT path FROM seen`)
	for _, path := range paths {
		err = errors.Join(err, tx.Exec(`UPDATE seen SET path = ? WHERE path = ?`, HashPath(path), path))
	}
	return err
}
