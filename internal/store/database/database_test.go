package database_test

import (
	"bytes"
	"errors"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"

	"skillcube/internal/store/database"
	"skillcube/internal/store/database/databasetest"
)

func TestMain(m *testing.M) { databasetest.Main(m) }

func requireNoError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func execStatement(t *testing.T, db *database.DB, statement string) {
	t.Helper()
	requireNoError(t, db.Write(t.Context(), func(tx *database.Tx) error { return tx.Exec(statement) }))
}

func newCounter(t *testing.T, source string) *database.DB {
	t.Helper()
	db := databasetest.Open(t, source)
	execStatement(t, db, `CREATE TABLE counter AS SELECT 7 AS n`)
	return db
}

func readCounter(t *testing.T, db *database.DB) (n int) {
	t.Helper()
	requireNoError(t, db.Read(t.Context(), func(tx *database.Tx) error { return tx.Get(`SELECT n FROM counter`, nil, &n) }))
	return n
}

func TestWritesAreSerializedAcrossServers(t *testing.T) {
	databasetest.RunOnEngines(t, func(t *testing.T, source string) {
		servers := []*database.DB{newCounter(t, source), databasetest.Open(t, source)}
		var group errgroup.Group
		for i := range 40 {
			group.Go(func() error {
				return servers[i%2].Write(t.Context(), func(tx *database.Tx) error {
					var n int
					return errors.Join(tx.Get(`SELECT n FROM counter`, nil, &n), tx.Exec(`UPDATE counter SET n = $1`, n+1))
				})
			})
		}
		requireNoError(t, group.Wait())
		if n := readCounter(t, servers[0]); n != 47 {
			t.Errorf("7 and 40 increments make %d", n)
		}
	})
}

func TestFailedWriteRollsBack(t *testing.T) {
	databasetest.RunOnEngines(t, func(t *testing.T, source string) {
		db := newCounter(t, source)
		err := db.Write(t.Context(), func(tx *database.Tx) error {
			return errors.Join(tx.Exec(`UPDATE counter SET n = 8`), tx.Exec(`UPDATE nothing SET n = 8`))
		})
		if n := readCounter(t, db); err == nil || n != 7 {
			t.Errorf("got %d, %v", n, err)
		}
	})
}

func TestReadHasSnapshotIsolation(t *testing.T) {
	databasetest.RunOnEngines(t, func(t *testing.T, source string) {
		db := newCounter(t, source)
		var before, after int
		requireNoError(t, db.Read(t.Context(), func(tx *database.Tx) error {
			requireNoError(t, tx.Get(`SELECT n FROM counter`, nil, &before))
			execStatement(t, db, `UPDATE counter SET n = 8`)
			return tx.Get(`SELECT n FROM counter`, nil, &after)
		}))
		if before != 7 || after != 7 {
			t.Errorf("read %d, then %d", before, after)
		}
	})
}

func TestConcurrentStartupCreatesOneSecret(t *testing.T) {
	source := databasetest.NewPostgres(t)
	var (
		secrets [2][]byte
		group   errgroup.Group
	)
	for i := range secrets {
		group.Go(func() error {
			db, err := database.Open(t.Context(), source)
			if err != nil {
				return err
			}
			secrets[i], err = db.GetOrCreateSecret(t.Context(), "key")
			return errors.Join(err, db.Close())
		})
	}
	requireNoError(t, group.Wait())
	if len(secrets[0]) < 32 || !bytes.Equal(secrets[0], secrets[1]) {
		t.Errorf("got %q", secrets)
	}
}

func TestListenerReconnectsAfterCrash(t *testing.T) {
	source := databasetest.NewPostgres(t)
	listener, sender := databasetest.Open(t, source), databasetest.Open(t, source)
	notifications := listener.Listen(t.Context(), "news")
	expectNotification := func(description string) {
		t.Helper()
		select {
		case <-notifications:
		case <-time.After(20 * time.Second): // shorter than pingInterval, which also signals the listener
			t.Fatal("no notification of", description)
		}
	}
	notify := func(tx *database.Tx) error { tx.Notify("news"); return nil }
	expectNotification("listening")
	requireNoError(t, sender.Write(t.Context(), notify))
	expectNotification("a write")

	requireNoError(t, databasetest.SharedServer().Crash())
	requireNoError(t, databasetest.SharedServer().Start())
	expectNotification("listening again")
	requireNoError(t, sender.Write(t.Context(), notify))
	expectNotification("a write after the crash")
}

func TestBackupIsRestorable(t *testing.T) {
	databasetest.RunOnEngines(t, func(t *testing.T, source string) {
		db, file := newCounter(t, source), filepath.Join(t.TempDir(), "it's a backup")
		t.Setenv("PATH", databasetest.SharedServer().ProgramPath(""))
		requireNoError(t, db.Backup(t.Context(), file))
		execStatement(t, db, `UPDATE counter SET n = 8`)
		if err := db.Backup(t.Context(), file); err == nil {
			t.Error("a second backup overwrote the first")
		}
		restored := file
		if strings.HasPrefix(source, "postgres://") {
			restored = databasetest.NewPostgres(t)
			if out, err := exec.Command("pg_restore", "--dbname="+restored, file).CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, out)
			}
		}
		if n := readCounter(t, databasetest.Open(t, restored)); n != 7 {
			t.Errorf("restored %d", n)
		}
	})
}

func TestBackupAcceptsEveryURLThatOpenAccepts(t *testing.T) {
	address := must(url.Parse(databasetest.NewPostgres(t)))
	address.RawQuery += "&search_path=public&options=-c%20statement_timeout%3D0&statement_cache_capacity=8"
	t.Setenv("PATH", databasetest.SharedServer().ProgramPath(""))
	requireNoError(t, newCounter(t, address.String()).Backup(t.Context(), filepath.Join(t.TempDir(), "backup")))
}

func TestBackupDeletesPartialFilesOfKilledBackupsOnly(t *testing.T) {
	parent := t.TempDir()
	for _, name := range []string{".skillcube-backup-killed", ".skillcube-backup-running"} {
		requireNoError(t, os.Mkdir(filepath.Join(parent, name), 0o700))
		requireNoError(t, os.WriteFile(filepath.Join(parent, name, "lock"), nil, 0o600))
	}
	lock := flock.New(filepath.Join(parent, ".skillcube-backup-running", "lock"))
	requireNoError(t, lock.Lock())
	defer lock.Close()
	requireNoError(t, newCounter(t, databasetest.NewSQLite(t)).Backup(t.Context(), filepath.Join(parent, "backup")))
	if entries := must(os.ReadDir(parent)); len(entries) != 2 || entries[0].Name() != ".skillcube-backup-running" {
		t.Errorf("the directory holds %v", entries)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestOpenRejectsNewerSchema(t *testing.T) {
	databasetest.RunOnEngines(t, func(t *testing.T, source string) {
		execStatement(t, databasetest.Open(t, source), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`)
		if _, err := database.Open(t.Context(), source); err == nil || !strings.Contains(err.Error(), "newer skillcube") {
			t.Errorf("got %v", err)
		}
	})
}

func TestSQLiteFileHasExactPathAndPrivateMode(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my boards?#%20é.db")
	databasetest.Open(t, path)
	info, err := os.Stat(path)
	requireNoError(t, err)
	if info.Size() == 0 || info.Mode().Perm() != 0o600 {
		t.Errorf("%d bytes, mode %v", info.Size(), info.Mode())
	}
}

func TestOpenErrorsOmitPassword(t *testing.T) {
	dir := t.TempDir()
	notes := filepath.Join(dir, "notes.txt")
	requireNoError(t, os.WriteFile(notes, []byte("These are my notes, and not a database of any kind."), 0o600))
	for name, c := range map[string]struct{ source, expected string }{
		"text file":          {notes, "not a database"},
		"missing file":       {filepath.Join(dir, "typo.db"), "no database"},
		"unsupported scheme": {"mysql://me:hunter2@localhost/x", "not supported"},
		"unreachable server": {"postgres://me:hunter2@/x?host=" + dir, "open database"},
		"malformed port":     {"postgres://me:hunter2@localhost:bad/x", "open database"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := database.OpenExisting(t.Context(), c.source)
			if err == nil || !strings.Contains(err.Error(), c.expected) || strings.Contains(err.Error(), "hunter2") {
				t.Errorf("%s: got %v, expected %q", c.source, err, c.expected)
			}
		})
	}
}
