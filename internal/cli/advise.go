package cli

import (
	"fmt"
	"io"

	"skillcube/internal/improve/advice"
	"skillcube/internal/input"
	"skillcube/internal/match/score"
)

type adviseCommand struct {
	inputs
	targetFlags
	Beat       *float64 `help:"The score to beat. Without a goal it is five points up." placeholder:"SCORE" xor:"goal"`
	Percentile *float64 `help:"Beat this percentile of real resumes." placeholder:"N" xor:"goal"`
	Best       bool     `help:"Beat the best of the real resumes." xor:"goal"`
	Room       int      `help:"Raise the weakest target as far as this many changes can." placeholder:"N" xor:"goal"`
	Also       []string `help:"With --room, a further job title to aim at. Repeat it for more." placeholder:"TITLE" sep:"none"`
}

func (*adviseCommand) Help() string {
	return "Each change is one more sentence in the latest job, to be added only if it is true." +
		formatExamples(`advise cv.pdf --designation Accountant --beat 70`)
}

type adviseOutput struct {
	ID string `json:"id"`
	advice.Advice
}

func (c *adviseCommand) Run(g *globals) error {
	ix, err := g.loadIndex()
	if err != nil {
		return err
	}
	targets, err := c.resolveTargets(ix)
	if err != nil {
		return err
	}
	scorer, request := score.New(ix), advice.Request{Score: c.Beat, Percentile: c.Percentile, MaxChanges: c.Room, ExtraTitles: c.Also}
	if c.Best {
		request.Percentile = new(100.0)
	}
	return forEach(g, c.inputs, func(item input.Item) (adviseOutput, error) {
		doc := item.Parse()
		if err := doc.Err(); err != nil {
			return adviseOutput{}, err
		}
		a, err := advice.Advise(scorer, scorer.Analyze(doc), targets, request)
		return adviseOutput{item.ID, a}, err
	}, showAdvice)
}

func showAdvice(w io.Writer, a adviseOutput) {
	fmt.Fprintf(w, "%s: %s\n", a.ID, a.Summary)
	for _, gap := range a.Gaps {
		fmt.Fprintf(w, "  %s: %s. %s\n", gap.Status, formatAssessment(gap.Assessment), gap.Fix)
	}
	for _, t := range a.Targets {
		fmt.Fprintf(w, "  %s: %.1f to %.1f\n", t.Name, t.From, t.To)
	}
	for i, steps := range [][]advice.Step{a.Steps, a.Others} {
		if len(steps) > 0 {
			fmt.Fprintf(w, "\n%s\n", [...]string{a.Question, "Also worth asking yourself:"}[i])
		}
		for _, s := range steps {
			fmt.Fprintf(w, "  %+5.1f  %s. %s\n", s.Gain, s.Keyword, s.Reason)
			if s.Bullet != "" {
				fmt.Fprintf(w, "         Closest bullet: “%s”\n", s.Bullet)
			}
		}
	}
	if len(a.Unused) > 0 {
		fmt.Fprintf(w, "\nThese earn nothing here, and could go: %s\n", joinTruncated(a.Unused, 12, func(i advice.UnusedKeyword) string { return i.Keyword }))
	}
}
