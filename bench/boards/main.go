// Boards measures the leaderboards of bin/skillcube, over loopback, with a
// million solves stored, on SQLite and on PostgreSQL.
//
// Usage: go run ./bench/boards [-stored N] [-engines sqlite,postgres] [-parts solves,ranks,sockets,rooms,kills]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	"skillcube/internal/store/database"
	"skillcube/internal/store/database/databasetest"
)

var (
	storedCount = flag.Int("stored", 1_000_000, "solves in the database at the start")
	engines     = flag.String("engines", "sqlite,postgres", "the engines to measure")
	parts       = flag.String("parts", "solves,ranks,sockets,rooms,kills", "the measurements to take")
)

// A benchmark holds one populated database.
type benchmark struct {
	engine, source string
	db             *database.DB
	generator      *solveGenerator
}

func main() {
	flag.Parse()
	for engine := range strings.SplitSeq(*engines, ",") {
		if err := benchmarkEngine(context.Background(), engine); err != nil {
			log.Fatal(err)
		}
	}
}

func benchmarkEngine(ctx context.Context, engine string) error {
	if engine == "sqlite" {
		dir, err := os.MkdirTemp("", "boards")
		if err != nil {
			return err
		}
		return errors.Join(runMeasurements(ctx, engine, filepath.Join(dir, "boards.db")), os.RemoveAll(dir))
	}
	postgres, err := databasetest.StartPostgres(true)
	if err != nil {
		return err
	}
	source, err := postgres.NewDatabase(ctx)
	if err == nil {
		err = runMeasurements(ctx, engine, source)
	}
	return errors.Join(err, postgres.Close())
}

func runMeasurements(ctx context.Context, engine, source string) error {
	db, err := database.Open(ctx, source)
	if err != nil {
		return err
	}
	defer db.Close()
	b, start := &benchmark{engine: engine, source: source, db: db}, time.Now()
	if err := b.populateDatabase(ctx); err != nil {
		return err
	}
	if b.generator, err = newSolveGenerator(ctx, db); err != nil {
		return err
	}
	defer b.generator.boards.Close()
	fmt.Printf("%s, %d solves by as many players, all on today's board (filled in %.0f s)\n", engine, *storedCount, time.Since(start).Seconds())
	measurements := map[string]func(context.Context) (string, error){
		"solves": b.measureSubmissions, "ranks": b.measureRankQueries, "sockets": b.measureBroadcast,
		"rooms": b.measureRooms, "kills": b.measureCrashRecovery,
	}
	for part := range strings.SplitSeq(*parts, ",") {
		if measurements[part] == nil {
			return fmt.Errorf("unknown -parts value %q", part)
		}
		summary, err := measurements[part](ctx)
		if err != nil {
			return fmt.Errorf("%s: %w", part, err)
		}
		fmt.Printf("  %-8s %s\n", part, summary)
	}
	return nil
}
