package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/market/jobfair"
	"skillcube/internal/market/negotiate"
	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
)

type fairCommands struct {
	Fair fairCommand `cmd:"" help:"Pair resumes with adverts, and simulate each negotiation."`
}

type fairCommand struct {
	inputs
	Adverts   []string        `required:"" sep:"none" help:"Adverts, as for match. Repeat it for more." placeholder:"FILE"`
	Openings  int             `default:"1" help:"How many people each advert takes (default: ${default})." placeholder:"N"`
	Cut       float64         `default:"30" help:"The least Match Index of a pair (default: ${default})." placeholder:"INDEX"`
	Style     negotiate.Style `default:"fair" enum:"firm,fair,hurried" help:"How the recruiter bargains: firm, fair or hurried (default: ${default})."`
	Remote    int             `default:"3" help:"The most remote days a week (default: ${default})." placeholder:"DAYS"`
	Start     int             `default:"13" help:"The latest start, in weeks from now (default: ${default})." placeholder:"WEEKS"`
	HideNames bool            `help:"Leave out names and ids."`
	CSV       bool            `help:"Print CSV for a spreadsheet."`
}

func (*fairCommand) Help() string {
	return "No resume and advert would both rather have each other. Two agents then settle each pair's pay, remote days and start, " +
		"within limits taken from the advert, the resume or US wages. Nothing here is a real offer." +
		formatExamples("fair resumes/ --adverts jobs.csv --openings 2 --csv > fair.csv")
}

func (c *fairCommand) Run(g *globals) error {
	rules := jobfair.Options{Openings: c.Openings, Cutoff: c.Cut, Style: c.Style, Remote: c.Remote, Start: c.Start, HideNames: c.HideNames}
	if c.CSV && g.JSON {
		return errors.New("pick one of --csv and --json")
	}
	ix, err := g.loadIndex()
	if err = cmp.Or(err, rules.Validate()); err != nil {
		return err
	}
	adverts, failures := readAdverts(c.Adverts, func(a advert.Advert) advert.Advert { return a })
	var resumes []shortlist.AnalyzedResume
	if len(adverts) > 0 {
		var more []inputFailure
		resumes, more = loadResumeSet(score.New(ix), c.Inputs)
		failures = append(failures, anonymizeFailures(more, c.HideNames)...)
	}
	failed := reportFailures(g, failures)
	if len(resumes) == 0 {
		return errors.New("a fair needs at least one advert and one resume")
	}
	results, err := jobfair.Run(ix, resumes, adverts, rules)
	if err == nil {
		err = c.printOutput(g, results)
	}
	return cmp.Or(err, failed)
}

func (c *fairCommand) printOutput(g *globals, results []jobfair.AdvertResult) error {
	if c.CSV {
		return jobfair.WriteCSV(os.Stdout, results)
	}
	for _, result := range results {
		lines := []string{fmt.Sprintf("%s (%s)", result.Title, result.ID)}
		if warning := result.FormatWarning(); warning != "" {
			lines = append(lines, "  "+warning)
		}
		if result.Assumptions != "" {
			lines = append(lines, "  Assumed: "+result.Assumptions)
		}
		for _, m := range result.Matches {
			lines = append(lines, fmt.Sprintf("  %3.0f  %s", m.Composite, joinFacts(m.Name, m.ID)), "       "+m.Outcome)
			if m.Assumptions != "" {
				lines = append(lines, "       Assumed: "+m.Assumptions)
			}
		}
		if result.Note != "" {
			lines = append(lines, "  "+result.Note)
		}
		if err := printResult(g, result, "%s\n", strings.Join(lines, "\n")); err != nil {
			return err
		}
	}
	if !g.JSON {
		fmt.Println("This is a simulation: nothing here is a real offer.")
	}
	return nil
}
