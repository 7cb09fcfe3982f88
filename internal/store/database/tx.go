package database

import (
	"context"
	"database/sql"
)

// acquireWriteLock serializes PostgreSQL writers, as SQLite does. The idle timeout disconnects a server that hangs
// while holding the lock, so that it cannot block the others.
const acquireWriteLock = `SELECT set_config('idle_in_transaction_session_timeout', '10s', true), pg_advisory_xact_lock(7305437)`

// A Tx is a transaction. It is valid only inside the callback that receives it.
type Tx struct {
	ctx      context.Context
	tx       *sql.Tx
	prepared map[string]*sql.Stmt // nil for PostgreSQL, whose driver caches statements
	topics   []string
}

// Read calls read in a transaction that sees one snapshot of the database.
func (db *DB) Read(ctx context.Context, read func(*Tx) error) error {
	var options *sql.TxOptions
	if db.postgres != nil {
		options = &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}
	}
	return db.runTransaction(ctx, db.readers, options, read)
}

// Write calls write in a transaction that excludes other writers. If Write returns nil, the changes are committed.
func (db *DB) Write(ctx context.Context, write func(*Tx) error) error {
	return db.runTransaction(ctx, db.writer, nil, func(tx *Tx) error {
		if db.postgres != nil {
			if err := tx.Exec(acquireWriteLock); err != nil {
				return err
			}
		}
		return write(tx)
	})
}

func (db *DB) runTransaction(ctx context.Context, pool *sql.DB, options *sql.TxOptions, run func(*Tx) error) error {
	inner, err := pool.BeginTx(ctx, options)
	if err != nil {
		return newUnavailableError(err) // no statement has run, so the caller cannot be at fault
	}
	defer func() { _ = inner.Rollback() }() // a no-op after Commit
	tx := &Tx{ctx: ctx, tx: inner}
	if db.postgres == nil {
		// SQLite does no network I/O, and a cancelable context costs one goroutine per statement. Canceling ctx still
		// rolls back the transaction.
		tx.ctx, tx.prepared = context.WithoutCancel(ctx), map[string]*sql.Stmt{}
	}
	if err := run(tx); err != nil {
		return err
	}
	return db.commit(tx)
}

// prepareStatement prepares query once per transaction. The statement is closed with the transaction.
func (tx *Tx) prepareStatement(query string) (stmt *sql.Stmt, err error) {
	if stmt = tx.prepared[query]; stmt == nil {
		stmt, err = tx.tx.PrepareContext(tx.ctx, query)
		tx.prepared[query] = stmt
	}
	return stmt, err
}

// Exec runs a statement that returns no rows.
func (tx *Tx) Exec(query string, args ...any) error {
	_, err := tx.execResult(query, args)
	return err
}

// Insert runs an INSERT statement and returns the new row's rowid. Only SQLite supports it.
func (tx *Tx) Insert(query string, args ...any) (rowid int64, err error) {
	result, err := tx.execResult(query, args)
	if err != nil {
		return 0, err
	}
	return result.LastInsertId()
}

func (tx *Tx) execResult(query string, args Args) (sql.Result, error) {
	if tx.prepared == nil {
		result, err := tx.tx.ExecContext(tx.ctx, query, args...)
		return result, classifyError(err)
	}
	stmt, err := tx.prepareStatement(query)
	if err != nil {
		return nil, classifyError(err)
	}
	result, err := stmt.ExecContext(tx.ctx, args...)
	return result, classifyError(err)
}

func (tx *Tx) queryRows(query string, args Args) (*sql.Rows, error) {
	if tx.prepared == nil {
		return tx.tx.QueryContext(tx.ctx, query, args...)
	}
	stmt, err := tx.prepareStatement(query)
	if err != nil {
		return nil, err
	}
	return stmt.QueryContext(tx.ctx, args...)
}

// Get scans the single row of query into columns, or returns sql.ErrNoRows.
func (tx *Tx) Get(query string, args Args, columns ...any) error {
	return scanRow(tx, query, args, columns)
}
