package database

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
)

// Backup writes a consistent copy to a new file at path, without blocking writers: a SQLite database, or a pg_restore
// archive. The file is renamed into position only when complete.
func (db *DB) Backup(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists: give the backup a new name", path)
	}
	directory, release, err := createWorkDirectory(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer release()
	partial, err := os.CreateTemp(directory, "partial")
	if err != nil {
		return err
	}
	if db.postgres != nil {
		err = db.runPgDump(ctx, partial)
	} else {
		_, err = db.readers.ExecContext(ctx, `VACUUM INTO $1`, partial.Name())
	}
	if err := errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return fmt.Errorf("back up database %s: %w", db, err)
	}
	return os.Rename(partial.Name(), path)
}

const workDirectoryPrefix = ".skillcube-backup-"

// createWorkDirectory creates a directory in parent that stays locked until release deletes it. It first deletes the
// unlocked ones, which killed backups left.
func createWorkDirectory(parent string) (directory string, release func(), err error) {
	entries, err := os.ReadDir(parent)
	if err != nil {
		return "", nil, err
	}
	for _, entry := range entries {
		if path := filepath.Join(parent, entry.Name()); entry.IsDir() && strings.HasPrefix(entry.Name(), workDirectoryPrefix) {
			deleteIfUnlocked(path)
		}
	}
	if directory, err = os.MkdirTemp(parent, workDirectoryPrefix); err != nil {
		return "", nil, err
	}
	lock := flock.New(filepath.Join(directory, "lock"))
	return directory, func() { _, _ = lock.Unlock(), os.RemoveAll(directory) }, lock.Lock() // the next backup retries a failed deletion
}

func deleteIfUnlocked(directory string) {
	// Without O_CREATE, the directory of a backup that has not yet taken its lock is left alone.
	lock := flock.New(filepath.Join(directory, "lock"), flock.SetFlag(os.O_RDONLY))
	if isAcquired, _ := lock.TryLock(); isAcquired {
		_, _ = lock.Unlock(), os.RemoveAll(directory)
	}
}

// libpqParameters are the URL parameters that pg_dump needs. It rejects the others that pgx accepts: pgx's own, and
// server settings such as search_path. The password is passed in the environment, which other users cannot read.
var libpqParameters = strings.Fields(`host port user dbname passfile service connect_timeout target_session_attrs options
	application_name sslmode sslcert sslkey sslrootcert sslpassword sslsni sslnegotiation krbsrvname channel_binding`)

func buildLibpqURL(source string) (string, error) {
	address, err := url.Parse(source)
	if err != nil {
		return "", errors.New("run pg_dump: malformed database URL")
	}
	if address.User != nil {
		address.User = url.User(address.User.Username())
	}
	query := address.Query()
	if query.Has("database") {
		query.Set("dbname", query.Get("database"))
	}
	maps.DeleteFunc(query, func(name string, _ []string) bool { return !slices.Contains(libpqParameters, name) })
	address.RawQuery = strings.ReplaceAll(query.Encode(), "+", "%20") // libpq does not read "+" as a space
	return address.String(), nil
}

func (db *DB) runPgDump(ctx context.Context, out *os.File) error {
	address, err := buildLibpqURL(db.source)
	if err != nil {
		return err
	}
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "pg_dump", "--format=custom", "--no-password", "--dbname="+address)
	cmd.Env = append(os.Environ(), "PGPASSWORD="+db.postgres.Password)
	cmd.Stdout, cmd.Stderr = out, &stderr
	switch err := cmd.Run(); {
	case errors.Is(err, exec.ErrNotFound):
		return errors.New("pg_dump is not on PATH: install PostgreSQL's client programs")
	case err != nil:
		return fmt.Errorf("run pg_dump: %w: %s", err, bytes.TrimSpace(stderr.Bytes()))
	}
	return nil
}
