package cli

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"skillcube/internal/store/library"
)

type recruitCommands struct {
	Library   libraryCommand   `cmd:"" help:"Keep resumes in a library."`
	Shortlist shortlistCommand `cmd:"" help:"Rank a library's resumes for a job."`
	Watch     watchCommand     `cmd:"" help:"Follow an inbox folder, and tell of the resumes that meet a rule."`
}

// libraryArg is the first argument of every command that works on a library.
type libraryArg struct {
	Dir string `arg:"" help:"The library's folder."`
}

// withLibrary opens the library, which must exist, and calls work on it.
func (a libraryArg) withLibrary(g *globals, work func(context.Context, *library.Library) error) error {
	return a.openLibrary(g, false, work)
}

func (a libraryArg) openLibrary(g *globals, create bool, work func(context.Context, *library.Library) error) error {
	// Parsing allocates mostly short-lived objects: a higher GC percentage makes it a third faster.
	debug.SetGCPercent(400)
	ix, err := g.loadIndex()
	if err != nil {
		return err
	}
	var bar *progressbar.ProgressBar
	ctx := context.Background()
	lib, err := library.Open(ctx, a.Dir, library.Options{Index: ix, Release: g.version, Create: create, OnReindex: func(completed, total int) {
		if completed == 1 {
			fmt.Fprintf(os.Stderr, "The match index or skillcube has changed since the library was last used: reading %s again, once.\n", formatCount(total, "resume"))
			bar = newProgressBar(int64(total))
		}
		_ = bar.Set(completed) // a progress bar error is not fatal
	}})
	if err != nil {
		return err
	}
	defer lib.Close()
	return work(ctx, lib)
}

// newProgressBar returns a progress bar that is visible only on a terminal.
func newProgressBar(total int64) *progressbar.ProgressBar {
	return progressbar.NewOptions64(max(1, total),
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(), progressbar.OptionSetWidth(30))
}

// printResult prints value as a JSON line or, without --json, the formatted text.
func printResult(g *globals, value any, format string, args ...any) error {
	line, err := marshalLine(value)
	if !g.JSON {
		line = []byte(stripControlCharacters(fmt.Sprintf(format+"\n", args...)))
	}
	if err == nil {
		_, err = os.Stdout.Write(line)
	}
	return err
}

func formatCount(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
