package database

import (
	"context"
	"database/sql"
	"errors"
)

// Args are the values of a query's placeholders, in order.
type Args []any

// A Querier is a *Tx or a Reader.
type Querier interface {
	queryRows(query string, args Args) (*sql.Rows, error)
}

// A Reader runs read-only queries outside a transaction, so each query sees its own snapshot. It is safe for
// concurrent use.
type Reader struct {
	ctx context.Context
	db  *DB
}

// NewReader returns a Reader whose queries are canceled with ctx.
func (db *DB) NewReader(ctx context.Context) Reader { return Reader{ctx, db} }

// queryRows prepares query once per DB, because a Reader may repeat it for every input of a bulk import.
func (r Reader) queryRows(query string, args Args) (*sql.Rows, error) {
	cached, found := r.db.statements.Load(query)
	if !found {
		stmt, err := r.db.readers.PrepareContext(r.ctx, query)
		if err != nil {
			return nil, err
		}
		if cached, found = r.db.statements.LoadOrStore(query, stmt); found {
			_ = stmt.Close() // another goroutine cached the same query first
		}
	}
	return cached.(*sql.Stmt).QueryContext(r.ctx, args...)
}

// Get scans the single row of query into columns, or returns sql.ErrNoRows.
func (r Reader) Get(query string, args Args, columns ...any) error {
	return scanRow(r, query, args, columns)
}

func scanRow(q Querier, query string, args Args, columns []any) error {
	rows, err := Select(q, query, args, func(*struct{}) []any { return columns })
	if err == nil && len(rows) == 0 {
		return sql.ErrNoRows
	}
	return err
}

// Select returns one T per row of query, in a slice that is non-nil on success. The columns function returns pointers
// to the fields of a T, in column order.
func Select[T any](q Querier, query string, args Args, columns func(*T) []any) ([]T, error) {
	rows, err := q.queryRows(query, args)
	if err != nil {
		return nil, classifyError(err)
	}
	results := []T{}
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, classifyError(errors.Join(err, rows.Close()))
		}
		results = append(results, row)
	}
	return results, classifyError(rows.Err())
}

// SelectColumn returns the values of a query that has one column.
func SelectColumn[T any](q Querier, query string, args ...any) ([]T, error) {
	return Select(q, query, args, func(value *T) []any { return []any{value} })
}
