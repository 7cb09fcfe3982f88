package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"
	"time"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/search"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume/lint"
	"skillcube/internal/store/library"
)

// criteriaFlags holds the criteria of a shortlist or a watch rule.
type criteriaFlags struct {
	targetFlags
	Cut float64 `help:"First keep only the resumes that reach this Match Index for the designation, or else the advert." placeholder:"INDEX"`
	requirementFlags
	filterFlags
	Like string `help:"Take all of these from a saved shortlist." placeholder:"NAME"`
}

// filterFlags is convertible to shortlist.Filter.
type filterFlags struct {
	Search        string  `name:"query" help:"Keep the resumes that match: words, \"phrases\", AND, OR, NOT and parentheses." placeholder:"TEXT"`
	Place         string  `help:"Keep those whose address is in this town or region." placeholder:"NAME"`
	MinYears      float64 `name:"min-relevant-years" help:"Keep those with this many years in the job's line of work." placeholder:"YEARS"`
	MaxYears      float64 `name:"max-relevant-years" help:"Keep those with at most this many." placeholder:"YEARS"`
	Degree        string  `help:"Keep those with at least this: 10th, 12th, diploma, bachelor, master or doctorate." placeholder:"LEVEL"`
	Licence       string  `aliases:"license" help:"Keep those who hold this licence or certification." placeholder:"NAME"`
	OnlyMet       bool    `help:"Keep those who meet your requirements, and all that the advert requires."`
	AllowUnstated bool    `help:"Also keep those whose resume does not state what a filter or --only-met asks."`
}

func (f criteriaFlags) buildCriteria(ctx context.Context, lib *library.Library) (shortlist.Criteria, error) {
	if f.Like == "" {
		query, err := f.buildQuery()
		return shortlist.Criteria{
			Query: query, Cutoff: f.Cut, Requirements: lint.Requirements(f.requirementFlags), Filter: shortlist.Filter(f.filterFlags),
		}, err
	}
	if !reflect.DeepEqual(f, criteriaFlags{Like: f.Like}) {
		return shortlist.Criteria{}, errors.New("--like takes the targets, cut, requirements and filters of a saved shortlist: give it alone")
	}
	saved, err := lib.FindShortlist(ctx, f.Like)
	return saved.Criteria, err
}

type shortlistCommand struct {
	libraryArg
	criteriaFlags
	todayFlag
	Top       *int   `help:"Show this many (default: 25)." placeholder:"N"`
	HideNames bool   `help:"Leave out names, contact details and ids."`
	CSV       bool   `help:"Print CSV for a spreadsheet."`
	HTML      bool   `help:"Print a self-contained HTML report for a hiring manager, with the resumes."`
	Save      string `help:"Save the shortlist under this name." placeholder:"NAME"`
}

func (*shortlistCommand) Help() string {
	return "The score orders a pile for a person to read, and decides nothing." +
		formatExamples(`shortlist talent --designation "Finance Manager" --function finance --cut 40 --top 20`,
			`shortlist talent --advert job.txt --only-met --query "(Peachtree OR Xero) NOT Oracle"`)
}

func (c *shortlistCommand) Run(g *globals) error {
	today, err := c.parseToday()
	top := cmp.Or(c.Top, new(25))
	switch {
	case err != nil:
		return err
	case *top < 1:
		return errors.New("--top must be 1 or more")
	case c.CSV && g.JSON, c.HTML && (c.CSV || g.JSON):
		return errors.New("pick one of --csv, --html and --json")
	}
	return c.withLibrary(g, func(ctx context.Context, lib *library.Library) error {
		criteria, err := c.buildCriteria(ctx, lib)
		if err != nil {
			return err
		}
		list, err := lib.BuildShortlist(ctx, criteria, shortlist.ViewOptions{Top: *top, HideNames: c.HideNames, Today: today})
		if err != nil {
			return err
		}
		if name := strings.TrimSpace(c.Save); name != "" {
			if err := lib.SaveShortlist(ctx, list.Save(name, criteria, time.Now())); err != nil {
				return err
			}
		}
		unreadable, err := lib.ListUnreadable(ctx)
		if err := cmp.Or(err, c.printOutput(g, list, "Shortlist for "+describeTargets(criteria), today)); err != nil {
			return err
		}
		c.printCounts(g, list)
		if len(unreadable) > 0 {
			fmt.Fprintf(os.Stderr, "Not ranked: %s. `skillcube library status %s` says why.\n", formatCount(len(unreadable), "unreadable file"), c.Dir)
		}
		return nil
	})
}

// printCounts reports on standard error whom the filters removed, and whether the list is complete.
func (c *shortlistCommand) printCounts(g *globals, list shortlist.Shortlist) {
	hasUnstated := false
	for _, count := range list.Filters {
		hasUnstated = hasUnstated || count.NotStated > 0
		fmt.Fprintln(os.Stderr, stripControlCharacters(count.String()))
	}
	if hasUnstated && !c.AllowUnstated && c.Like == "" {
		fmt.Fprintln(os.Stderr, `Those that are "not stated" are left out: --allow-unstated lets them in.`)
	}
	if list.Unchecked > 0 {
		fmt.Fprintf(os.Stderr, "Not checked or counted: %s further down.\n", formatCount(list.Unchecked, "resume"))
	}
	isTruncated := len(list.Entries) < list.Kept+list.Unchecked
	summary := fmt.Sprintf("Showing %d of the %d that make the cut, from %s.", len(list.Entries), list.Kept, formatCount(list.Total, "resume"))
	if isTruncated {
		summary += " --top shows more."
	}
	if isText := !g.JSON && !c.CSV; isText || isTruncated && c.Top == nil {
		fmt.Fprintln(os.Stderr, summary)
	}
}

func (c *shortlistCommand) printOutput(g *globals, list shortlist.Shortlist, title string, today time.Time) error {
	switch {
	case c.CSV:
		return list.WriteCSV(os.Stdout)
	case c.HTML:
		return list.WriteHTML(os.Stdout, title, today)
	}
	out := bufio.NewWriterSize(os.Stdout, 1<<16)
	for _, entry := range list.Entries {
		if !g.JSON {
			var text strings.Builder
			showEntry(&text, entry)
			_, _ = out.WriteString(stripControlCharacters(text.String())) // Flush returns any error
			continue
		}
		line, err := marshalLine(entry)
		if err != nil {
			return err
		}
		_, _ = out.Write(line)
	}
	return out.Flush()
}

func showEntry(w io.Writer, e shortlist.Entry) {
	const maxShown = 6
	fmt.Fprintf(w, "%d. %s: Match Index %.1f, above %d%% of the library\n", e.Rank, e.ID, e.Composite, e.Percentile)
	if who := strings.Trim(e.Name+", "+e.Title, ", "); who != "" {
		fmt.Fprintf(w, "   %s\n", who)
	}
	for _, part := range e.Parts {
		keywords := joinTruncated(part.Found, maxShown, func(f score.Found) string { return f.Keyword })
		fmt.Fprintf(w, "   %5.1f  %s: %s\n", part.Index, part.Name, keywords)
		showFit(w, "          ", part.Fit)
	}
	for _, warning := range e.Warnings {
		fmt.Fprintf(w, "   Warning, %s: %s\n", warning.Rule, warning.Reason)
	}
	for _, segments := range e.Matches {
		fmt.Fprintf(w, "   > %s\n", formatMatch(segments))
	}
	for _, answer := range e.Requirements {
		fmt.Fprintf(w, "   Required, %s: %s\n", answer.Asked, answer.Verdict)
	}
	if len(e.Duplicates) > 0 {
		fmt.Fprintf(w, "   Also in: %s\n", joinTruncated(e.Duplicates, maxShown, func(id string) string { return id }))
	}
	fmt.Fprintln(w)
}

// formatMatch puts each search hit in guillemets.
func formatMatch(segments []search.Segment) string {
	var text strings.Builder
	for _, segment := range segments {
		if segment.IsHit {
			segment.Text = "«" + segment.Text + "»"
		}
		text.WriteString(segment.Text)
	}
	return strings.Join(strings.Fields(text.String()), " ")
}
