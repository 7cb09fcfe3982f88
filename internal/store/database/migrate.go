package database

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"strings"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

func (db *DB) migrate(ctx context.Context) error {
	dialect, translate := goose.DialectSQLite3, strings.NewReplacer()
	options := []goose.ProviderOption{goose.WithDisableGlobalRegistry(true)}
	if db.postgres != nil {
		dialect, translate = goose.DialectPostgres, strings.NewReplacer(" INTEGER", " BIGINT", " WITHOUT ROWID", "")
		// A session lock serializes servers that start concurrently. Each retries every second for five minutes.
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
		if err != nil {
			return err
		}
		options = append(options, goose.WithSessionLocker(locker))
	}
	migrations, err := readMigrations(translate)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db.writer, nil, append(options, goose.WithGoMigrations(migrations...))...)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	current, supported, err := provider.GetVersions(ctx)
	if err == nil && current > supported {
		return fmt.Errorf("schema version %d is newer than the supported version %d: use a newer skillcube", current, supported)
	}
	return err
}

func readMigrations(translate *strings.Replacer) ([]*goose.Migration, error) {
	files, err := migrationFiles.ReadDir("migrations")
	if err != nil {
		return nil, err
	}
	var migrations []*goose.Migration
	for _, file := range files {
		version, err := goose.NumericComponent(file.Name())
		if err != nil {
			return nil, err
		}
		script, err := migrationFiles.ReadFile("migrations/" + file.Name())
		if err != nil {
			return nil, err
		}
		up := func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, translate.Replace(string(script)))
			return err
		}
		migrations = append(migrations, goose.NewGoMigration(version, &goose.GoFunc{RunTx: up}, nil))
	}
	return migrations, nil
}
