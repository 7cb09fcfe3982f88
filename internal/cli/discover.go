package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"skillcube/internal/advert"
	"skillcube/internal/recruit/discover"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/train"
)

type discoverCommand struct {
	resumeSetArgs
	Top       *int `help:"Show this many (default: 25, or all with --csv or --json)." placeholder:"N"`
	CSV       bool `help:"Print CSV: delete the rows that you do not want, and give it to index build --accept."`
	HideNames bool `help:"Leave out the quotes and their ids."`
}

func (*discoverCommand) Help() string {
	return "The list runs from the likeliest to the least likely, and is for a person to read: not every phrase on it is a skill." +
		formatExamples("discover resumes/ --adverts jobs.csv --csv > new.csv", "index build --accept new.csv --out ours.index")
}

func (c *discoverCommand) Run(g *globals) error {
	switch {
	case c.Top != nil && *c.Top < 1:
		return errors.New("--top must be 1 or more")
	case c.CSV && g.JSON:
		return errors.New("pick one of --csv and --json")
	}
	scorer, analyzed, failures, err := c.loadResumes(g)
	if err != nil {
		return err
	}
	adverts, more := readAdverts(c.Adverts, func(a advert.Advert) advert.Advert { return a })
	failed := reportFailures(g, append(anonymizeFailures(failures, c.HideNames), more...))
	if c.HideNames {
		analyzed = shortlist.RedactAll(analyzed)
	}
	step := showProgress("Looking for phrases", discover.PassCount*(len(analyzed)+len(adverts)))
	found := discover.Find(scorer, analyzed, adverts, step)
	if c.HideNames {
		for i := range found.Phrases {
			found.Phrases[i].Quotes = []discover.Quote{}
		}
	}
	top := len(found.Phrases)
	if c.Top != nil || !c.CSV && !g.JSON {
		top = min(top, *cmp.Or(c.Top, new(25)))
	}
	if err := c.printOutput(g, found.Phrases[:top]); err != nil {
		return err
	}
	if top < len(found.Phrases) {
		found.Summary += fmt.Sprintf(" These are the first %d: --top shows more.", top)
	}
	fmt.Fprintln(os.Stderr, found.Summary)
	return failed
}

func (c *discoverCommand) printOutput(g *globals, phrases []discover.Discovery) error {
	if c.CSV {
		return discover.WriteCSV(os.Stdout, phrases)
	}
	for i, d := range phrases {
		text := fmt.Sprintf("%d. %s (%s): strength %.0f\n   %s\n", i+1, d.Phrase, d.FunctionName, d.Strength, d.Reason)
		if len(d.Quotes) > 0 {
			text += fmt.Sprintf("   %s: “%s”\n", d.Quotes[0].ID, d.Quotes[0].Text)
		}
		if err := printResult(g, d, "%s", text); err != nil {
			return err
		}
	}
	return nil
}

// acceptKeywords returns a copy of ix that includes the keywords listed in file.
func acceptKeywords(ix *index.Index, file string) (*index.Index, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	accepted, err := discover.ReadAccepted(data)
	if err == nil {
		ix, err = train.AddAccepted(ix, accepted)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return ix, nil
}
