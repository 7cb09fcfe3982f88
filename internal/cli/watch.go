package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"skillcube/internal/inbox"
	"skillcube/internal/store/library"
)

type watchCommand struct {
	Start  watchStartCommand  `cmd:"" default:"withargs" help:"Follow an inbox folder under the library's rules. The word start may be left out."`
	Add    watchAddCommand    `cmd:"" help:"Save a rule: which incoming resumes go into which folder."`
	Rules  watchRulesCommand  `cmd:"" help:"List the saved rules."`
	Delete watchDeleteCommand `cmd:"" help:"Delete a rule."`
}

type watchStartCommand struct {
	libraryArg
	Inbox  string        `arg:"" help:"The folder in which resumes arrive. It is only read."`
	SMTP   string        `help:"The mail server. Its password comes from SKILLCUBE_SMTP_PASSWORD." env:"SKILLCUBE_SMTP" placeholder:"smtp://USER@HOST:587"`
	To     []string      `help:"Who gets the digest. Repeat it for more." placeholder:"ADDRESS"`
	From   string        `help:"The digest's sender, if not its first recipient." placeholder:"ADDRESS"`
	Every  time.Duration `help:"The least time between two digests." default:"15m"`
	Settle time.Duration `help:"How long a file must stay the same before it is read." default:"5s"`
	Once   bool          `help:"Deal with what is in the inbox now, send the digest and stop."`
}

func (*watchStartCommand) Help() string {
	return formatExamples("watch talent inbox/ --smtp smtp://me@mail.example.com:587 --to me@example.com")
}

func (c *watchStartCommand) newMailer() (*inbox.Mailer, error) {
	switch {
	case c.SMTP != "":
		return inbox.NewMailer(c.SMTP, os.Getenv("SKILLCUBE_SMTP_PASSWORD"), c.From, c.To)
	case len(c.To) > 0:
		return nil, errors.New("a digest needs a mail server: give --smtp")
	}
	fmt.Fprintln(os.Stderr, "With no --smtp, matches are copied and printed, and their digest waits for a run that has one.")
	return nil, nil
}

func (c *watchStartCommand) Run(g *globals) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // restore default signal handling, so that a second signal terminates the process
	return c.withLibrary(g, func(_ context.Context, lib *library.Library) error {
		agent, err := inbox.New(ctx, lib, c.Inbox)
		if err != nil {
			return err
		}
		defer agent.Close()
		if agent.Mailer, err = c.newMailer(); err != nil {
			return err
		}
		note := func(text string) {
			fmt.Fprintln(os.Stderr, time.Now().Format(time.DateTime), stripControlCharacters(text))
		}
		agent.StableDuration = c.Settle
		agent.OnDigest = func(alerts int) { note("Sent a digest of " + formatCount(alerts, "alert") + ".") }
		agent.OnAlert = func(a inbox.Alert) {
			text := a.Error
			if text == "" {
				text = fmt.Sprintf("%s: %s has Match Index %.1f, above %d%% of the library. Copied to %s", a.Rule, a.ID, a.Composite, a.Percentile, a.CopyPath)
			}
			_ = printResult(g, a, "%s", text) // the alert is stored in the library even if printing fails
		}
		if c.Once {
			return agent.RunOnce(ctx)
		}
		note("Watching " + c.Inbox + ". Ctrl+C stops it.")
		agent.Run(ctx, c.Every, func(err error) { note(err.Error()) })
		return nil
	})
}

type watchAddCommand struct {
	libraryArg
	Name string `arg:"" help:"The rule's name. One that is in use is replaced."`
	criteriaFlags
	Percentile int     `help:"Take resumes that are above this share of the library." placeholder:"80"`
	MatchIndex float64 `help:"Take resumes whose composite is this or more." placeholder:"INDEX"`
	Into       string  `help:"The folder that they are copied to." required:"" placeholder:"FOLDER"`
}

func (*watchAddCommand) Help() string {
	return formatExamples(`watch add talent finance --designation "Finance Manager" --percentile 80 --into ~/to-read`)
}

func (c *watchAddCommand) Run(g *globals) error {
	return c.openLibrary(g, c.Percentile == 0, func(ctx context.Context, lib *library.Library) error {
		criteria, err := c.buildCriteria(ctx, lib)
		if err != nil {
			return err
		}
		rule := inbox.Rule{Name: c.Name, Criteria: criteria, Percentile: c.Percentile, MatchIndex: c.MatchIndex, OutputDir: c.Into}
		if err := inbox.AddRule(ctx, lib, rule); err != nil {
			return err
		}
		return printRule(g, rule)
	})
}

func printRule(g *globals, r inbox.Rule) error {
	var thresholds string
	if r.Percentile > 0 {
		thresholds = fmt.Sprintf(" above %d%% of the library", r.Percentile)
	}
	if r.MatchIndex > 0 {
		thresholds += fmt.Sprintf(" with a Match Index of %g or more", r.MatchIndex)
	}
	return printResult(g, r, "%s: resumes%s for %s go into %s", r.Name, thresholds, describeTargets(r.Criteria), r.OutputDir)
}

type watchRulesCommand struct{ libraryArg }

func (*watchRulesCommand) Help() string { return formatExamples("watch rules talent") }

func (c *watchRulesCommand) Run(g *globals) error {
	return c.withLibrary(g, func(ctx context.Context, lib *library.Library) error {
		rules, err := inbox.ListRules(ctx, lib)
		if err == nil && len(rules) == 0 && !g.JSON {
			fmt.Println("No rule is saved: `skillcube watch add` saves one.")
		}
		for _, r := range rules {
			err = errors.Join(err, printRule(g, r))
		}
		return err
	})
}

type watchDeleteCommand struct {
	libraryArg
	Name string `arg:"" help:"The rule's name."`
}

func (*watchDeleteCommand) Help() string { return formatExamples("watch delete talent finance") }

func (c *watchDeleteCommand) Run(g *globals) error {
	return c.withLibrary(g, func(ctx context.Context, lib *library.Library) error { return inbox.DeleteRule(ctx, lib, c.Name) })
}
