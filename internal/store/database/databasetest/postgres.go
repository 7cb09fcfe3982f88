// Package databasetest provides real databases for tests and benchmarks: SQLite files, and a temporary PostgreSQL
// server that listens only on a Unix socket in its own directory.
package databasetest

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"slices"
	"strconv"
	"sync/atomic"
	"syscall"

	"github.com/jackc/pgx/v5"
)

// A Postgres is a private PostgreSQL server.
type Postgres struct {
	bin, dir      string
	owner         *syscall.Credential // the user that runs the server; nil for the current user
	settings      string
	databaseCount atomic.Int64
}

// StartPostgres initializes a cluster in a temporary directory and starts it. durable enables fsync, as in production;
// tests are faster without it.
func StartPostgres(durable bool) (*Postgres, error) {
	bin, err := findPostgres()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "pg")
	if err != nil {
		return nil, err
	}
	p := &Postgres{bin: bin, dir: dir}
	p.settings = fmt.Sprintf("-c listen_addresses='' -p 5432 -k '%s' -c fsync=%t", dir, durable)
	if os.Geteuid() == 0 {
		err = p.switchToNobodyUser()
	}
	if err == nil {
		err = p.runProgram("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
	}
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	return p, nil
}

func findPostgres() (string, error) {
	if initdb, err := exec.LookPath("initdb"); err == nil {
		if initdb, err = filepath.EvalSymlinks(initdb); err == nil {
			return filepath.Dir(initdb), nil
		}
	}
	for _, pattern := range []string{"/usr/lib/postgresql/*", "/opt/homebrew/opt/postgresql*", "/usr/local/opt/postgresql*"} {
		if found, _ := filepath.Glob(pattern + "/bin/initdb"); len(found) > 0 {
			return filepath.Dir(slices.Max(found)), nil
		}
	}
	return "", errors.New("initdb was not found: run `apt install postgresql` or `brew install postgresql`")
}

// switchToNobodyUser makes the server run as the user nobody, because PostgreSQL does not run as root.
func (p *Postgres) switchToNobodyUser() error {
	nobody, err := user.Lookup("nobody")
	if err != nil {
		return err
	}
	uid, uidErr := strconv.ParseUint(nobody.Uid, 10, 32)
	gid, gidErr := strconv.ParseUint(nobody.Gid, 10, 32)
	if err := errors.Join(uidErr, gidErr); err != nil {
		return err
	}
	p.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	return os.Chown(p.dir, int(uid), int(gid))
}

func (p *Postgres) runProgram(program string, args ...string) error {
	cmd := exec.CommandContext(context.Background(), p.ProgramPath(program), append(args, "--pgdata=data")...)
	cmd.Dir = p.dir
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: p.owner}
	if output, err := cmd.CombinedOutput(); err != nil {
		log, _ := os.ReadFile(filepath.Join(p.dir, "log"))
		return fmt.Errorf("%s: %w\n%s%s", program, err, output, log)
	}
	return nil
}

// ProgramPath returns the path of a PostgreSQL executable, such as pg_restore.
func (p *Postgres) ProgramPath(name string) string {
	return filepath.Join(p.bin, name)
}

// Start restarts the server after Crash.
func (p *Postgres) Start() error {
	return p.runProgram("pg_ctl", "start", "--wait", "--log=log", "--options="+p.settings)
}

// Crash stops the server in immediate mode, without a checkpoint or a clean client shutdown.
func (p *Postgres) Crash() error {
	return p.runProgram("pg_ctl", "stop", "--wait", "--mode=immediate")
}

// Close stops the server and deletes its data.
func (p *Postgres) Close() error {
	return errors.Join(p.Crash(), os.RemoveAll(p.dir))
}

// NewDatabase returns the URL of a new, empty database.
func (p *Postgres) NewDatabase(ctx context.Context) (string, error) {
	conn, err := pgx.Connect(ctx, p.buildURL("postgres"))
	if err != nil {
		return "", err
	}
	name := fmt.Sprint("db", p.databaseCount.Add(1))
	_, err = conn.Exec(ctx, "CREATE DATABASE "+name)
	return p.buildURL(name), errors.Join(err, conn.Close(ctx))
}

func (p *Postgres) buildURL(database string) string {
	return "postgres://postgres@/" + database + "?port=5432&sslmode=disable&host=" + url.QueryEscape(p.dir)
}
