package database

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"io"
	"net"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"skillcube/internal/apperror"
)

// sqliteOutageCodes are the primary result codes for a file that is locked, full, damaged or inaccessible.
var sqliteOutageCodes = []int{
	sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_NOMEM, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR,
	sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_FULL, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_NOTADB,
}

// postgresOutageStates are the SQLSTATE prefixes that describe the server's state instead of a faulty statement.
var postgresOutageStates = []string{
	"08",    // connection exception
	"25006", // read-only transaction, as on a standby after a failover
	"25P03", // idle-in-transaction timeout
	"53",    // insufficient resources
	"55P03", // lock not available
	"57",    // operator intervention, including shutdown
	"58",    // system error
}

// connectionErrors report a lost connection or a timeout. A transaction whose context has expired returns ErrTxDone.
var connectionErrors = []error{
	driver.ErrBadConn, sql.ErrConnDone, sql.ErrTxDone, pgconn.ErrConnClosed, io.EOF, io.ErrUnexpectedEOF, context.DeadlineExceeded,
}

// classifyError gives a driver error the code Unavailable if it indicates an outage. Any other error, such as a
// syntax error or a constraint violation, is returned unchanged.
func classifyError(err error) error {
	if err != nil && isOutage(err) {
		return newUnavailableError(err)
	}
	return err
}

func newUnavailableError(cause error) error {
	return apperror.Errorf(apperror.Unavailable, "database unavailable: %w", cause)
}

// IsReadOnlyError reports whether SQLite failed for lack of write access to the file or its directory.
func IsReadOnlyError(err error) bool {
	return hasSQLiteCode(err, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
}

// IsCorruptionError reports whether SQLite found the file damaged, or not a database.
func IsCorruptionError(err error) bool {
	return hasSQLiteCode(err, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
}

func hasSQLiteCode(err error, primaryCodes ...int) bool {
	sqliteErr, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains(primaryCodes, sqliteErr.Code()&0xff)
}

func isOutage(err error) bool {
	if hasSQLiteCode(err, sqliteOutageCodes...) {
		return true
	}
	if postgresErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		return slices.ContainsFunc(postgresOutageStates, func(prefix string) bool { return strings.HasPrefix(postgresErr.Code, prefix) })
	}
	_, isNetworkError := errors.AsType[net.Error](err)
	return isNetworkError || slices.ContainsFunc(connectionErrors, func(target error) bool { return errors.Is(err, target) })
}
