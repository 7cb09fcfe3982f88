package databasetest

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"skillcube/internal/store/database"
)

// sharedServer is the PostgreSQL server for all tests of one package.
var sharedServer *Postgres

// Main is the TestMain of a package that calls SharedServer or RunOnEngines. Without PostgreSQL the tests fail; they
// are never skipped.
func Main(m *testing.M) {
	var err error
	if sharedServer, err = StartPostgres(false); err != nil {
		fmt.Fprintln(os.Stderr, "these tests need PostgreSQL:", err)
		os.Exit(1)
	}
	status := m.Run()
	if err := sharedServer.Close(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		status = 1
	}
	os.Exit(status)
}

// SharedServer returns the server that Main started. A test that crashes it must restart it, and must not be parallel.
func SharedServer() *Postgres {
	return sharedServer
}

// NewPostgres returns the URL of an empty database on the shared server.
func NewPostgres(t *testing.T) string {
	t.Helper()
	source, err := sharedServer.NewDatabase(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return source
}

// NewSQLite returns a path for a database that is deleted after the test.
func NewSQLite(t *testing.T) string {
	t.Helper()
	return filepath.Join(t.TempDir(), "test.db")
}

// RunOnEngines runs test as a subtest on an empty database of each engine.
func RunOnEngines(t *testing.T, test func(t *testing.T, source string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, NewSQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, NewPostgres(t)) })
}

// Open opens source, and closes it when the test ends.
func Open(t *testing.T, source string) *database.DB {
	t.Helper()
	db, err := database.Open(t.Context(), source)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := db.Close(); err != nil {
			t.Error(err)
		}
	})
	return db
}
