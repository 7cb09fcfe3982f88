package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"skillcube/internal/input"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/resume/lint"
)

type readingCommands struct {
	Read readCommand `cmd:"" help:"Show what a machine reads in resumes, and what is wrong with them."`
}

// todayFlag overrides the current date in commands that count years of experience.
type todayFlag struct {
	Today string `help:"Take this day, or month, for today." placeholder:"YYYY-MM-DD"`
}

func (f todayFlag) parseToday() (time.Time, error) {
	if f.Today == "" {
		return time.Now(), nil
	}
	for _, layout := range []string{time.DateOnly, "2006-01"} {
		if day, err := time.Parse(layout, f.Today); err == nil {
			return day, nil
		}
	}
	return time.Time{}, fmt.Errorf("--today: %q is not a date: write it like 2026-03-31", f.Today)
}

// requirementFlags holds a recruiter's requirements. It is convertible to lint.Requirements.
type requirementFlags struct {
	MinAge       int     `help:"Require this age." placeholder:"YEARS"`
	MinEducation string  `help:"Require this education: 10th, 12th, diploma, bachelor, master or doctorate." placeholder:"LEVEL"`
	MinYears     float64 `help:"Require this much experience." name:"min-experience" placeholder:"YEARS"`
	MinSalary    string  `help:"Require a stated salary of at least this, such as '6 LPA' or '50k'." placeholder:"AMOUNT"`
}

type readCommand struct {
	inputs
	todayFlag
	requirementFlags
	Text bool `help:"Print only the text, in reading order."`
}

func (readCommand) Help() string {
	return formatExamples("read cv.pdf", "read applications/ --json --min-education 12th --min-experience 3")
}

type readOutput struct {
	ID               string                   `json:"id"`
	Text             string                   `json:"text"`
	Resume           json.RawMessage          `json:"resume"`
	ExperienceMonths int                      `json:"experienceMonths"`
	Findings         []lint.Finding           `json:"findings"`
	Requirements     []lint.RequirementResult `json:"requirements,omitempty"`

	form resume.Form
}

func (c readCommand) Run(g *globals) error {
	today, err := c.parseToday()
	requirements := lint.Requirements(c.requirementFlags)
	if err := cmp.Or(err, requirements.Validate()); err != nil {
		return err
	}
	ix, err := g.loadIndex()
	if err != nil {
		return err
	}
	scorer := score.New(ix)
	return forEach(g, c.inputs, func(item input.Item) (readOutput, error) {
		d := item.Parse()
		if err := d.Err(); err != nil {
			return readOutput{}, err
		}
		r := readOutput{
			ID: item.ID, Text: d.Text, Resume: d.JSONResume(),
			ExperienceMonths: d.ExperienceMonths(resume.MonthAt(today)), Findings: scorer.CheckResume(d, item.Layout, today),
		}
		if !g.JSON {
			r.form = d.Form(resume.MonthAt(today))
		}
		if requirements != (lint.Requirements{}) {
			r.Requirements = requirements.Evaluate(lint.ExtractFacts(d, today), today)
		}
		return r, nil
	}, c.showResult)
}

func (c readCommand) showResult(w io.Writer, r readOutput) {
	if c.Text {
		fmt.Fprintln(w, strings.TrimRight(r.Text, "\n"))
		return
	}
	fmt.Fprintln(w, r.ID)
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, row := range r.buildRows() {
		fmt.Fprintf(table, "  %s\t%s\n", row.Label, row.Value)
	}
	for _, answer := range r.Requirements {
		fmt.Fprintf(table, "  Required\t%s: %s\n", answer.Asked, strings.TrimSuffix(fmt.Sprintf("%s (%s)", answer.Verdict, answer.Evidence), " ()"))
	}
	table.Flush()
	for _, finding := range r.Findings {
		fmt.Fprintf(w, "\n  %s: %s [%s]\n", finding.Severity, finding.Problem, finding.Rule)
		for _, evidence := range finding.Evidence {
			fmt.Fprintf(w, "      %s\n", evidence)
		}
		if finding.More > 0 {
			fmt.Fprintf(w, "      and %d more\n", finding.More)
		}
		fmt.Fprintf(w, "    %s %s\n", finding.Why, finding.Fix)
	}
}

// buildRows returns one row for each contact field, and one for each job or degree.
func (r readOutput) buildRows() (rows []resume.Field) {
	for _, group := range r.form.Groups {
		f := group.Fields
		if group.Section == resume.Contact {
			for _, field := range f {
				rows = append(rows, resume.Field{Label: field.Label, Value: cmp.Or(field.Value, "-")})
			}
			continue
		}
		dates := strings.Trim(f[2].Value+" – "+f[3].Value, " –")
		rows = append(rows, resume.Field{Label: group.Label, Value: strings.Join([]string{cmp.Or(f[0].Value, "-"), cmp.Or(f[1].Value, "-"), cmp.Or(dates, "-")}, " | ")})
	}
	return append(rows, r.form.Extras...)
}
