package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"skillcube/internal/advert"
	"skillcube/internal/advert/scam"
	"skillcube/internal/input"
	"skillcube/internal/match/rank"
	"skillcube/internal/match/score"
)

type matchCommand struct {
	inputs
	Adverts []string `required:"" sep:"none" help:"Adverts: text, HTML, PDF, DOCX, CSV, .jsonl, or a directory of those. Repeat it for more." placeholder:"FILE"`
	Top     int      `help:"How many adverts to give for each resume (default: ${default})." default:"10" placeholder:"N"`
	todayFlag
}

func (*matchCommand) Help() string {
	return "An advert's score is the one that 'skillcube score --advert' gives. In a text file, a line of dashes parts one advert from the next." +
		formatExamples("match resume.pdf --adverts jobs.csv --top 5")
}

func (c *matchCommand) Validate() error {
	if c.Top < 1 {
		return errors.New("--top must be 1 or more")
	}
	return nil
}

type matchOutput struct {
	ID      string          `json:"id"`
	Adverts []matchedAdvert `json:"adverts"`
}

type matchedAdvert struct {
	ID string `json:"id"`
	rank.Match
	Link string `json:"link,omitempty"`
	scam.Warning
	// checkScam computes Warning on demand, since few of the adverts are shown.
	checkScam func() scam.Warning
}

func (c *matchCommand) Run(g *globals) error {
	ix, err := g.loadIndex()
	if err != nil {
		return err
	}
	today, err := c.parseToday()
	if err != nil {
		return err
	}
	type read struct {
		rank.Entry
		label matchedAdvert
	}
	var (
		entries []rank.Entry
		labels  []matchedAdvert
		loadErr error
	)
	readAdvert := func(a advert.Advert) read {
		return read{rank.NewEntry(ix, a), matchedAdvert{Link: a.Link, checkScam: sync.OnceValue(func() scam.Warning {
			return scam.CheckAdvert(a.FullText())
		})}}
	}
	for result := range mapAdverts(c.Adverts, readAdvert) {
		if result.Err != nil {
			reportFailure(&globals{}, result.ID, result.Err) // to standard error, since standard output has one line per resume
			loadErr = errors.New("some adverts could not be read")
			continue
		}
		result.Value.label.ID = result.ID
		entries, labels = append(entries, result.Value.Entry), append(labels, result.Value.label)
	}
	if len(entries) == 0 {
		return errors.New("there are no adverts to match")
	}
	scorer := score.New(ix)
	scorer.Today = today
	return cmp.Or(forEach(g, c.inputs, func(item input.Item) (matchOutput, error) {
		results, err := rank.MatchAdverts(scorer, item.Parse(), entries, rank.Options{Top: c.Top})
		output := matchOutput{ID: item.ID}
		for _, result := range results {
			matched := labels[result.Index]
			matched.Match, matched.Warning = result.Match, matched.checkScam()
			output.Adverts = append(output.Adverts, matched)
		}
		return output, err
	}, showMatches), loadErr)
}

func showMatches(w io.Writer, m matchOutput) {
	fmt.Fprintln(w, m.ID)
	for _, a := range m.Adverts {
		fmt.Fprintf(w, "  %3.0f  %s (%s)\n", a.Composite, joinFacts(a.Title, a.Employer, a.Place, a.Pay), a.ID)
		if warning := a.FormatWarning(); warning != "" {
			fmt.Fprintln(w, "       "+warning)
		}
		showFit(w, "       ", a.Fit)
	}
}

func joinFacts(facts ...string) string {
	return strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · ")
}
