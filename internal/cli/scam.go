package cli

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/advert/scam"
	"skillcube/internal/store/adverts"
	"skillcube/internal/store/database"
)

type scamCommand struct {
	advertInputs
	Database string `help:"Also learn from the verdicts in this site's database." placeholder:"PATH_OR_URL"`
}

func (*scamCommand) Help() string {
	return "A pass is no guarantee: many frauds copy a real advert word for word." + formatExamples("scam advert.txt")
}

type scamOutput struct {
	ID string `json:"id"`
	scam.Verdict
}

func (c *scamCommand) Run(g *globals) error {
	if c.Database == "" {
		return c.classifyAdverts(g, scam.Builtin())
	}
	return withAdvertStore(g, database.OpenExisting, c.Database, func(ctx context.Context, _ *database.DB, p *adverts.Pool) error {
		filter, err := p.LoadScamFilter(ctx)
		if err != nil {
			return err
		}
		return c.classifyAdverts(g, filter)
	})
}

func (c *scamCommand) classifyAdverts(g *globals, filter *scam.Filter) error {
	out := bufio.NewWriter(os.Stdout)
	total, failed := 0, 0
	for result := range mapAdverts(c.Inputs, func(a advert.Advert) scam.Verdict { return filter.Classify(a.FullText()) }) {
		var line []byte
		switch total++; {
		case result.Err != nil:
			line, failed = reportFailure(g, result.ID, result.Err), failed+1
		case g.JSON:
			line, _ = marshalLine(scamOutput{result.ID, result.Value}) // the probability is finite, so marshaling cannot fail
		default:
			line = []byte(stripControlCharacters(result.ID + ": " + formatVerdict(result.Value)))
		}
		_, err := out.Write(line)
		if c.Inputs[0] == "-" {
			err = out.Flush()
		}
		if err != nil {
			return err
		}
	}
	if err := out.Flush(); err != nil || failed == 0 {
		return err
	}
	return fmt.Errorf("%d of %d inputs failed", failed, total)
}

func formatVerdict(v scam.Verdict) string {
	verdict := "not flagged"
	if v.Scam {
		verdict = "LIKELY A SCAM"
	}
	return strings.Join(append([]string{fmt.Sprintf("%s (probability %.2f)", verdict, v.Probability)}, v.Reasons...), "\n  ") + "\n"
}
