// Package database is the SQL layer. It wraps SQLite and PostgreSQL in one small API, so that each query is written
// once, with $1 placeholders, for both.
//
// Both engines have the same isolation: readers see a snapshot, and writers are serialized across all servers that
// share the database.
package database

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	_ "modernc.org/sqlite" // registers the driver
)

const maxReaders = 8

// A DB is a reader pool and a single writer connection. It is safe for concurrent use.
type DB struct {
	source   string
	postgres *pgx.ConnConfig // nil for SQLite
	readers  *sql.DB
	writer   *sql.DB // limited to one connection

	statements sync.Map // query text to *sql.Stmt on readers; closed with the pool

	mu        sync.Mutex
	listeners map[chan struct{}]string // maps each listener to its topic
}

// Open opens source, a postgres:// URL or the path of a SQLite file, and applies pending migrations. It creates a
// missing SQLite file.
func Open(ctx context.Context, source string) (*DB, error) {
	db := &DB{source: source, listeners: map[chan struct{}]string{}}
	connect := db.connectSQLite
	if isPostgres(source) {
		connect = db.connectPostgres
	}
	if err := connect(); err != nil {
		return nil, fmt.Errorf("open database: %w", err)
	}
	db.writer.SetMaxOpenConns(1)
	db.readers.SetMaxOpenConns(maxReaders)
	db.readers.SetMaxIdleConns(maxReaders)
	if err := db.migrate(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("open database %s: %w", db, err), db.Close())
	}
	return db, nil
}

// OpenExisting is like Open, but fails if the SQLite file is missing, so that a mistyped path creates no empty
// database.
func OpenExisting(ctx context.Context, source string) (*DB, error) {
	if !strings.Contains(source, "://") {
		if _, err := os.Stat(source); err != nil {
			return nil, fmt.Errorf("no database: give --database the value that the server has (%w)", err)
		}
	}
	return Open(ctx, source)
}

func isPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

func (db *DB) connectPostgres() (err error) {
	if db.postgres, err = pgx.ParseConfig(db.source); err != nil {
		return err
	}
	db.postgres.ConnectTimeout = cmp.Or(db.postgres.ConnectTimeout, 10*time.Second)
	db.readers = stdlib.OpenDB(*db.postgres)
	db.writer = stdlib.OpenDB(*db.postgres)
	return nil
}

func (db *DB) connectSQLite() error {
	if scheme, _, isURL := strings.Cut(db.source, "://"); isURL {
		return fmt.Errorf("%s:// is not supported: give a file's path or a postgres:// URL", scheme)
	}
	path, err := filepath.Abs(db.source)
	if err != nil {
		return err
	}
	db.source = path
	// The file contains the ticket signing key, so it has mode 0600. O_EXCL avoids opening an existing file, because
	// closing that descriptor would release SQLite's POSIX locks.
	file, err := os.OpenFile(filepath.Clean(path), os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, os.ErrExist) {
		return err
	}
	const busyTimeout = "busy_timeout(5000)"
	if db.readers, err = openSQLitePool(path, "deferred", busyTimeout); err != nil {
		return err
	}
	// synchronous(FULL) makes commits durable across power loss. A large WAL lets a page that many commits modify be
	// checkpointed once.
	db.writer, err = openSQLitePool(path, "immediate", busyTimeout, "journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(ON)",
		"secure_delete(FAST)", "cache_size(-32768)", "wal_autocheckpoint(16384)", "journal_size_limit(134217728)")
	return err
}

// openSQLitePool opens the file at the absolute path. txLock is the locking mode of each BEGIN.
func openSQLitePool(path, txLock string, pragmas ...string) (*sql.DB, error) {
	return openSQLiteURI(path, url.Values{"_txlock": {txLock}, "_pragma": pragmas})
}

func openSQLiteURI(path string, query url.Values) (*sql.DB, error) {
	dsn := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query.Encode()}
	return sql.Open("sqlite", dsn.String())
}

// OpenSQLite opens the SQLite file at the absolute path for a caller that manages its own schema: it applies no
// migrations. Every connection runs pragmas, each written as "name(value)".
func OpenSQLite(path string, pragmas ...string) (*DB, error) {
	readers, err := openSQLitePool(path, "deferred", pragmas...)
	if err != nil {
		return nil, err
	}
	writer, err := openSQLitePool(path, "immediate", pragmas...)
	if err != nil {
		return nil, errors.Join(err, readers.Close())
	}
	readers.SetMaxIdleConns(runtime.GOMAXPROCS(0) + 1) // one per parallel worker, and one for their producer
	writer.SetMaxOpenConns(1)
	return &DB{source: path, readers: readers, writer: writer, listeners: map[chan struct{}]string{}}, nil
}

// OpenSQLiteReadOnly is like OpenSQLite, for a file in a directory without write permission. Every write fails.
func OpenSQLiteReadOnly(path string, pragmas ...string) (*DB, error) {
	query := url.Values{"mode": {"ro"}, "_pragma": pragmas}
	// SQLite cannot create a missing WAL here. Without one, no connection is open and the file holds all commits.
	if _, err := os.Stat(path + "-wal"); err != nil {
		query.Set("immutable", "1")
	}
	pool, err := openSQLiteURI(path, query)
	if err != nil {
		return nil, err
	}
	pool.SetMaxIdleConns(runtime.GOMAXPROCS(0) + 1)
	return &DB{source: path, readers: pool, writer: pool, listeners: map[chan struct{}]string{}}, nil
}

// RunStatement runs a statement that is not allowed inside a transaction, such as VACUUM.
func (db *DB) RunStatement(ctx context.Context, statement string, args ...any) error {
	_, err := db.writer.ExecContext(ctx, statement, args...)
	return classifyError(err)
}

// RunPragma runs a SQLite pragma that is not allowed inside a transaction, and scans its result row into columns.
func (db *DB) RunPragma(ctx context.Context, pragma string, columns ...any) error {
	return classifyError(db.writer.QueryRowContext(ctx, "PRAGMA "+pragma).Scan(columns...))
}

// String returns a description of the database that omits the password.
func (db *DB) String() string {
	if db.postgres != nil {
		return fmt.Sprintf("%s on PostgreSQL at %s:%d", db.postgres.Database, db.postgres.Host, db.postgres.Port)
	}
	return db.source
}

// Close waits for running queries and disconnects.
func (db *DB) Close() error {
	return errors.Join(db.readers.Close(), db.writer.Close())
}

// Ping returns an error if the database cannot be read.
func (db *DB) Ping(ctx context.Context) error {
	return db.Read(ctx, func(tx *Tx) error {
		var secrets int
		return tx.Get(`SELECT COUNT(*) FROM secrets`, nil, &secrets)
	})
}

// GetOrCreateSecret returns the named random key, which is generated on first use and shared by all servers.
func (db *DB) GetOrCreateSecret(ctx context.Context, name string) ([]byte, error) {
	var value string
	err := db.Write(ctx, func(tx *Tx) error {
		err := tx.Exec(`INSERT INTO secrets (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING`, name, rand.Text()+rand.Text())
		if err != nil {
			return err
		}
		return tx.Get(`SELECT value FROM secrets WHERE name = $1`, Args{name}, &value)
	})
	return []byte(value), err
}
