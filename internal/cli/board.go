package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"text/tabwriter"
	"time"

	"skillcube/game/puzzle"
	"skillcube/game/shareimage"
	"skillcube/internal/store/database"
	"skillcube/leaderboard"
)

type boardCommand struct {
	databaseFlag
	Reports   boardReports   `cmd:"" default:"1" help:"List the entries that visitors have reported."`
	Top       boardTop       `cmd:"" help:"List the leaders of a board."`
	List      boardList      `cmd:"" help:"List solves by level, name, time of arrival or speed."`
	Remove    boardRemove    `cmd:"" help:"Remove entries, with their replays and pictures."`
	ResetName boardResetName `cmd:"" help:"Give an entry's player their made-up name, and keep their times."`
	Dismiss   boardDismiss   `cmd:"" help:"Keep an entry, and drop its reports."`
}

func (*boardCommand) Help() string {
	return "These work while the site runs. Watch an entry's replay at /?replay=ID." +
		formatExamples("board reports", "board remove 0123456789abcdef")
}

// withBoards opens the leaderboards, calls action, and prints successMessage if it returns no error.
func (c *boardCommand) withBoards(successMessage string, action func(context.Context, *leaderboard.Boards) error) error {
	ctx := context.Background()
	db, err := database.OpenExisting(ctx, c.Database)
	if err != nil {
		return err
	}
	defer db.Close()
	boards, err := leaderboard.Open(ctx, db, time.Now)
	if err != nil {
		return err
	}
	defer boards.Close()
	if err := action(ctx, boards); err != nil {
		return err
	}
	fmt.Fprint(os.Stderr, successMessage)
	return nil
}

// printEntries prints entries as JSON lines, or as a table of tab-separated rows.
func printEntries[T any](g *globals, entries []T, emptyMessage, heading string, formatRow func(T) string) error {
	if g.JSON {
		for _, entry := range entries {
			if err := json.NewEncoder(os.Stdout).Encode(entry); err != nil {
				return err
			}
		}
		return nil
	}
	if len(entries) == 0 {
		heading = emptyMessage
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, heading)
	for _, entry := range entries {
		fmt.Fprintln(table, formatRow(entry))
	}
	return table.Flush()
}

type boardReports struct{}

func (*boardReports) Help() string { return formatExamples("board reports") }

func (*boardReports) Run(g *globals, board *boardCommand) error {
	return board.withBoards("", func(ctx context.Context, boards *leaderboard.Boards) error {
		reported, err := boards.ListReportedSolves(ctx)
		if err != nil {
			return err
		}
		return printEntries(g, reported, "Nothing has been reported.", "ID\tFOR NAME\tFOR CHEATING\tLEVEL\tTIME\tNAME", func(r leaderboard.ReportedSolve) string {
			return fmt.Sprintf("%s\t%d\t%d\t%s\t%s\t%s", r.ID, r.NameReportCount, r.CheatingReportCount, r.Level, shareimage.FormatTime(r.Millis), r.Name)
		})
	})
}

type boardTop struct {
	Level  puzzle.Level       `arg:"" enum:"warmup,pocket,classic" help:"One of ${enum}."`
	Period leaderboard.Period `enum:"day,week,all" default:"day" help:"One of ${enum}."`
	Limit  uint32             `default:"10" help:"How many to list (default: ${default}); 0 for all." placeholder:"N"`
}

func (*boardTop) Help() string { return formatExamples("board top classic --period week") }

func (c *boardTop) Run(g *globals, board *boardCommand) error {
	return board.withBoards("", func(ctx context.Context, boards *leaderboard.Boards) error {
		entries, err := boards.ListEntries(ctx, c.Level, c.Period, cmp.Or(int64(c.Limit), math.MaxInt64))
		if err != nil {
			return err
		}
		return printEntries(g, entries, "Nobody is on this board.", "ID\tRANK\tTIME\tNAME", func(e leaderboard.Entry) string {
			return fmt.Sprintf("%s\t%d\t%s\t%s", e.ID, e.Rank, shareimage.FormatTime(e.Millis), e.Name)
		})
	})
}

type entryArgument struct {
	ID string `arg:"" help:"The entry, as listed or as in its link: /s/ID."`
}

type boardResetName struct{ entryArgument }

func (*boardResetName) Help() string { return formatExamples("board reset-name 0123456789abcdef") }

func (c *boardResetName) Run(board *boardCommand) error {
	return board.withBoards("Renamed.\n", func(ctx context.Context, boards *leaderboard.Boards) error { return boards.ResetName(ctx, c.ID) })
}

type boardDismiss struct{ entryArgument }

func (*boardDismiss) Help() string { return formatExamples("board dismiss 0123456789abcdef") }

func (c *boardDismiss) Run(board *boardCommand) error {
	return board.withBoards("Dismissed.\n", func(ctx context.Context, boards *leaderboard.Boards) error { return boards.DismissReports(ctx, c.ID) })
}
