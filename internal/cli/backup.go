package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"skillcube/internal/store/database"
)

type backupCommand struct {
	databaseFlag
	File string `arg:"" help:"The file to write. It must not exist."`
}

func (*backupCommand) Help() string {
	return "A SQLite backup is itself a database. A PostgreSQL backup is an archive for pg_restore, made by pg_dump." +
		formatExamples("backup boards-monday.db")
}

func (c *backupCommand) Run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	db, err := database.OpenExisting(ctx, c.Database)
	if err != nil {
		return err
	}
	defer db.Close()
	if err := db.Backup(ctx, c.File); err != nil {
		return err
	}
	fmt.Printf("Copied %s to %s.\n", db, c.File)
	return nil
}
