package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"skillcube/internal/advert"
	"skillcube/internal/apperror"
	"skillcube/internal/store/adverts"
	"skillcube/internal/store/database"
)

type advertsCommand struct {
	databaseFlag
	Review  advertsReview  `cmd:"" default:"1" help:"Judge the adverts that wait or have been reported, one by one. With --json, only list them."`
	Approve advertsApprove `cmd:"" help:"List adverts that wait, or keep reported ones."`
	Reject  advertsReject  `cmd:"" help:"Take adverts out of the pool, or keep them from it."`
	List    advertsList    `cmd:"" help:"List the adverts in the pool, newest first."`
	Add     advertsAdd     `cmd:"" help:"Put your own adverts straight into the pool."`
	Hiring  advertsHiring  `cmd:"" help:"Count the adverts of each month, employer and function."`
}

func (*advertsCommand) Help() string {
	return "These work while the site runs. The scam filter learns from each approval, and from each rejection as a scam." +
		formatExamples("adverts review", "adverts reject --scam 17")
}

type databaseOpener func(context.Context, string) (*database.DB, error)

func withAdvertStore(g *globals, open databaseOpener, source string, action func(context.Context, *database.DB, *adverts.Pool) error) error {
	ix, err := g.loadIndex()
	if err != nil {
		return err
	}
	db, err := open(context.Background(), source)
	if err != nil {
		return err
	}
	defer db.Close()
	return action(context.Background(), db, adverts.New(db, ix, time.Now))
}

func (c *advertsCommand) withStore(g *globals, action func(context.Context, *adverts.Pool) error) error {
	return withAdvertStore(g, database.OpenExisting, c.Database, func(ctx context.Context, _ *database.DB, p *adverts.Pool) error { return action(ctx, p) })
}

type advertsReview struct{}

func (*advertsReview) Help() string { return formatExamples("adverts review") }

func (*advertsReview) Run(g *globals, parent *advertsCommand) error {
	return parent.withStore(g, func(ctx context.Context, p *adverts.Pool) error {
		queue, err := p.ListReviewQueue(ctx)
		if err != nil {
			return err
		} else if g.JSON || len(queue) == 0 {
			return printEntries(g, queue, "No advert is waiting or reported.", "", nil)
		}
		answers := bufio.NewScanner(os.Stdin)
		for i, c := range queue {
			fmt.Print(stripControlCharacters(fmt.Sprintf("\n=== %d of %d ===\n%s", i+1, len(queue), formatReviewItem(c))))
			if more, err := promptDecision(ctx, p, c.ID, answers); err != nil || !more {
				return err
			}
		}
		return nil
	})
}

// formatReviewItem prints the advert text first, so that the metadata stays visible above the prompt, and prefixes
// each text line so that it cannot imitate the metadata.
func formatReviewItem(c adverts.ReviewItem) string {
	var out strings.Builder
	for line := range strings.Lines(c.Text + "\n") {
		out.WriteString("| " + line)
	}
	fmt.Fprintf(&out, "\nAdvert %d: %s\nLink:   %s\nFrom:   %s\n", c.ID, joinFacts(c.Title, c.Employer, c.Location, c.Pay), cmp.Or(c.Link, "none"), cmp.Or(c.Source, "a visitor"))
	for _, why := range []adverts.Complaint{adverts.IsScam, adverts.IsUnsuitable, adverts.IsClosed} {
		if c.Reports[why] > 0 {
			fmt.Fprintf(&out, "Listed, and reported as %s: %d\n", why, c.Reports[why])
		}
	}
	return out.String() + "Filter: " + formatVerdict(c.Verdict)
}

// promptDecision reads and applies the operator's decision on advert id. It reports whether the review continues.
func promptDecision(ctx context.Context, p *adverts.Pool, id int, answers *bufio.Scanner) (bool, error) {
	decisions := map[string]adverts.Decision{"a": adverts.Approve, "approve": adverts.Approve, "s": adverts.RejectAsScam, "scam": adverts.RejectAsScam, "r": adverts.Remove, "reject": adverts.Remove}
	for {
		fmt.Print("[a]pprove, [s]cam, [r]eject for another reason, [l]ater, [q]uit? ")
		if !answers.Scan() {
			fmt.Println()
			return false, answers.Err()
		}
		answer := strings.ToLower(strings.TrimSpace(answers.Text()))
		switch decision, isDecision := decisions[answer]; {
		case isDecision:
			err := p.ApplyDecision(ctx, id, decision)
			if apperror.GetCode(err) == apperror.NotFound {
				fmt.Println("That advert has gone meanwhile.")
				return true, nil
			}
			return true, err
		case answer == "l" || answer == "later":
			return true, nil
		case answer == "q" || answer == "quit":
			return false, nil
		}
	}
}

type advertIDs struct {
	IDs []int `arg:"" name:"id" help:"An advert's id, from review or list."`
}

func (c *advertIDs) applyDecision(g *globals, parent *advertsCommand, decision adverts.Decision, successMessage string) error {
	return parent.withStore(g, func(ctx context.Context, p *adverts.Pool) error {
		var errs []error
		for _, id := range c.IDs {
			if err := p.ApplyDecision(ctx, id, decision); err != nil {
				errs = append(errs, err)
			} else {
				fmt.Fprintln(os.Stderr, successMessage, id)
			}
		}
		return errors.Join(errs...)
	})
}

type advertsApprove struct{ advertIDs }

func (*advertsApprove) Help() string { return formatExamples("adverts approve 17 18") }

func (c *advertsApprove) Run(g *globals, parent *advertsCommand) error {
	return c.applyDecision(g, parent, adverts.Approve, "Approved")
}

type advertsReject struct {
	advertIDs
	Scam bool `help:"They are scams, and the filter should learn from them."`
}

func (*advertsReject) Help() string { return formatExamples("adverts reject --scam 17") }

func (c *advertsReject) Run(g *globals, parent *advertsCommand) error {
	if c.Scam {
		return c.applyDecision(g, parent, adverts.RejectAsScam, "Rejected as a scam:")
	}
	return c.applyDecision(g, parent, adverts.Remove, "Rejected")
}

type advertsList struct{}

func (*advertsList) Help() string { return formatExamples("adverts list") }

func (*advertsList) Run(g *globals, parent *advertsCommand) error {
	return parent.withStore(g, func(ctx context.Context, p *adverts.Pool) error {
		all, err := p.ListPublished(ctx)
		if err != nil {
			return err
		}
		return printEntries(g, all, "The pool is empty.", "ID\tADVERT", func(c adverts.ReviewItem) string {
			return fmt.Sprintf("%d\t%s", c.ID, joinFacts(c.Title, c.Employer, c.Location))
		})
	})
}

type advertsAdd struct{ advertInputs }

func (*advertsAdd) Help() string { return formatExamples("adverts add jobs.csv") }

func (c *advertsAdd) Run(g *globals, parent *advertsCommand) error {
	var (
		valid  []advert.Advert
		failed error
	)
	type checked struct {
		advert.Advert
		validationErr error
	}
	for result := range mapAdverts(c.Inputs, func(a advert.Advert) checked {
		_, err := a.Sanitize()
		return checked{a, err}
	}) {
		if err := cmp.Or(result.Err, result.Value.validationErr); err != nil {
			_, _ = os.Stdout.Write(reportFailure(g, result.ID, err)) // a write error recurs when the summary is printed
			failed = errors.New("some adverts were not added")
		} else {
			valid = append(valid, result.Value.Advert)
		}
	}
	if len(valid) == 0 {
		return failed
	}
	return withAdvertStore(g, database.Open, parent.Database, func(ctx context.Context, _ *database.DB, p *adverts.Pool) error {
		counts, err := p.ImportAdverts(ctx, "the operator", valid)
		return cmp.Or(err, printEntries(g, []adverts.StatusCounts{counts}, "", "ADVERTS", formatAdvertCounts), failed)
	})
}

func formatAdvertCounts(t adverts.StatusCounts) string {
	text := fmt.Sprintf("%d listed, %d already known", t[adverts.Listed], t[adverts.Duplicate])
	if t[adverts.Waiting] > 0 {
		text += fmt.Sprintf(", %d held for review as scams", t[adverts.Waiting])
	}
	if t[adverts.Closed] > 0 {
		text += fmt.Sprintf(", %d closed", t[adverts.Closed])
	}
	if t[adverts.Invalid] > 0 {
		text += fmt.Sprintf(", %d too short or too long", t[adverts.Invalid])
	}
	return text
}

type advertsHiring struct{}

func (*advertsHiring) Help() string { return formatExamples("adverts hiring --json") }

func (*advertsHiring) Run(g *globals, parent *advertsCommand) error {
	return parent.withStore(g, func(ctx context.Context, p *adverts.Pool) error {
		counts, err := p.ListHiring(ctx, "")
		if err != nil {
			return err
		}
		return printEntries(g, counts, "No advert has been listed yet.", "MONTH\tEMPLOYER\tFUNCTION\tADVERTS", func(h adverts.Hiring) string {
			return fmt.Sprintf("%s\t%s\t%s\t%d", h.Month, h.Employer, h.Function, h.Adverts)
		})
	})
}
