package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"skillcube/game/puzzle"
	"skillcube/game/shareimage"
	"skillcube/leaderboard"
)

// solveFilterFlags select solves. A solve must match every flag that is given.
type solveFilterFlags struct {
	Level *puzzle.Level `enum:"warmup,pocket,classic" help:"Only this level: one of ${enum}."`
	Name  namePattern   `help:"Only this nickname, in any letter case; * stands for any text."`
	Since arrivalTime   `help:"Only solves that arrived at or after this time: 2026-03-07, 2026-03-07T14:30 (UTC), RFC 3339, or 90m for that long ago." placeholder:"TIME"`
	Until arrivalTime   `help:"Only solves that arrived before this time." placeholder:"TIME"`
	Under solveDuration `help:"Only solves quicker than this, such as 3.5s or 1m20s." placeholder:"DURATION"`
}

func (f solveFilterFlags) toFilter() leaderboard.Filter {
	filter := leaderboard.Filter{Name: string(f.Name), Since: time.Time(f.Since), Until: time.Time(f.Until), Under: time.Duration(f.Under)}
	if f.Level != nil {
		filter.Level = *f.Level
	}
	return filter
}

// A namePattern is never empty when it is given, so that an unset shell variable cannot widen a removal.
type namePattern string

func (n *namePattern) UnmarshalText(text []byte) error {
	if *n = namePattern(text); len(text) == 0 {
		return errors.New("the nickname is empty: use * for any")
	}
	return nil
}

// An arrivalTime is an absolute time, in UTC unless it has an offset, or a duration before now.
type arrivalTime time.Time

func (a *arrivalTime) UnmarshalText(text []byte) error {
	if age, err := time.ParseDuration(string(text)); err == nil && age > 0 {
		*a = arrivalTime(time.Now().Add(-age))
		return nil
	}
	layouts := []string{time.RFC3339, time.DateOnly, time.DateTime, "2006-01-02 15:04", "2006-01-02T15:04", "2006-01-02T15:04:05"}
	for _, layout := range layouts {
		if parsed, err := time.Parse(layout, string(text)); err == nil {
			*a = arrivalTime(parsed)
			return nil
		}
	}
	return fmt.Errorf("%q is not a time such as 2026-03-07 or 2026-03-07T14:30, or an age such as 90m", text)
}

// A solveDuration is a positive duration. A number with no unit is seconds.
type solveDuration time.Duration

func (d *solveDuration) UnmarshalText(text []byte) error {
	for _, unit := range []string{"", "s"} {
		if parsed, err := time.ParseDuration(string(text) + unit); err == nil && parsed > 0 {
			*d = solveDuration(parsed)
			return nil
		}
	}
	return fmt.Errorf("%q is not a positive duration such as 3.5s or 1m20s", text)
}

func printSolves(g *globals, solves []leaderboard.ListedSolve) error {
	return printEntries(g, solves, "No solve matches.", "ID\tARRIVED (UTC)\tLEVEL\tTIME\tNAME", func(s leaderboard.ListedSolve) string {
		return fmt.Sprintf("%s\t%s\t%s\t%s\t%s", s.ID, s.Finished.Format("2006-01-02T15:04:05"), s.Level, shareimage.FormatTime(s.Millis), s.Name)
	})
}

type boardList struct {
	solveFilterFlags
	Limit uint `help:"List only the latest N." placeholder:"N"`
}

func (*boardList) Help() string {
	return formatExamples("board list --since 2h", "board list --level classic --under 5s --json")
}

func (c *boardList) Run(g *globals, board *boardCommand) error {
	return board.withBoards("", func(ctx context.Context, boards *leaderboard.Boards) error {
		solves, err := boards.ListSolves(ctx, c.toFilter())
		if err != nil {
			return err
		}
		if c.Limit > 0 && c.Limit < uint(len(solves)) {
			solves = solves[len(solves)-int(c.Limit):]
		}
		return printSolves(g, solves)
	})
}

type boardRemove struct {
	IDs []string `arg:"" optional:"" name:"id" help:"Entries, as listed or as in their links: /s/ID."`
	solveFilterFlags
	Player bool `help:"Remove the rest of those players' solves too. Without this, their next best takes its place."`
	DryRun bool `help:"List what would be removed, and remove nothing."`
}

func (*boardRemove) Help() string {
	return "A solve must match every flag that is given. Removal cannot be undone." + formatExamples("board remove 0123456789abcdef",
		"board remove --level classic --under 5s --since 2h --dry-run", "board remove --name 'bot*'")
}

func (c *boardRemove) Validate() error {
	if len(c.IDs) == 0 && c.solveFilterFlags == (solveFilterFlags{Level: c.Level}) {
		return errors.New("give an entry's ID, or at least one of --name, --since, --until and --under")
	}
	return nil
}

func (c *boardRemove) Run(g *globals, board *boardCommand) error {
	filter := c.toFilter()
	filter.IDs, filter.WholePlayers = c.IDs, c.Player
	return board.withBoards("", func(ctx context.Context, boards *leaderboard.Boards) error {
		action, summary := boards.RemoveSolves, "Removed %d.\n"
		if c.DryRun {
			action, summary = boards.ListSolves, "Would remove %d. Nothing has changed.\n"
		}
		solves, err := action(ctx, filter)
		if err != nil {
			return err
		}
		err = printSolves(g, solves)
		fmt.Fprintf(os.Stderr, summary, len(solves))
		if c.Player && len(solves) == len(c.IDs) {
			fmt.Fprintln(os.Stderr, "--player found no other solve with the same token.",
				"A script can change or omit its token: use --name, --since or --under.")
		}
		return err
	})
}
