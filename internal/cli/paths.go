package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"skillcube/internal/input"
	"skillcube/internal/market/career"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

type pathsCommand struct {
	Inputs      []string `arg:"" optional:"" name:"input" help:"Resumes, as for score."`
	Designation string   `help:"Start from this job title instead of a resume's first job in its own function." placeholder:"TITLE"`
	Next        string   `help:"Also show what a resume lacks for this job title." placeholder:"TITLE"`
	corpusFlag
}

func (*pathsCommand) Help() string {
	return "No group of under five people is shown." + formatExamples(`paths cv.pdf --next "Finance Director"`)
}

type pathsOutput struct {
	ID string `json:"id"`
	career.Paths
}

func (c *pathsCommand) Run(g *globals) error {
	if len(c.Inputs) == 0 && (c.Designation == "" || c.Next != "") {
		return errors.New("give a resume or, without --next, a job title to start from: skillcube paths --designation Accountant")
	}
	ix, err := g.loadIndex()
	if err != nil {
		return err
	}
	model, err := c.loadModel(ix)
	if err != nil {
		return err
	}
	if len(c.Inputs) == 0 {
		person, err := career.NewPerson(ix, c.Designation, resume.NoLevel)
		if err != nil {
			return err
		}
		var text strings.Builder
		paths := pathsOutput{c.Designation, model.BuildPaths(ix, person)}
		showPaths(&text, paths)
		return printResult(g, paths, "%s", strings.TrimSpace(text.String()))
	}
	scorer := score.New(ix)
	return forEach(g, inputs{c.Inputs}, func(item input.Item) (pathsOutput, error) {
		paths, err := model.BuildResumePaths(scorer, item.Parse(), score.Query{}, career.Overrides{Start: c.Designation, Next: c.Next})
		return pathsOutput{item.ID, paths}, err
	}, showPaths)
}

func (c *pathsCommand) loadModel(ix *index.Index) (career.Model, error) {
	if len(c.Corpus) == 0 {
		return career.Builtin(), nil
	}
	careers, err := readCorpus(c.corpusFlag, func(doc *resume.Document) career.Career { return career.Extract(ix, doc) })
	return career.Learn(ix, careers), err
}

func formatWithPay(p career.Role) string { return strings.TrimSuffix(p.Name+", "+p.Pay, ", ") }

func showCohort(w io.Writer, c career.Cohort) {
	fmt.Fprintf(w, "\n%s\n", c.Summary)
	for _, flow := range c.Flows {
		fmt.Fprintf(w, "  %4d  %s\n", flow.People, flow.Label)
		for _, to := range flow.To {
			fmt.Fprintf(w, "        %4d  %s\n", to.People, formatWithPay(to.Role))
		}
	}
}

func showPaths(w io.Writer, p pathsOutput) {
	fmt.Fprintf(w, "%s: starting as %s (pay is the middle half, US 2024)\n", p.ID, formatWithPay(p.Start))
	for _, h := range p.Horizons {
		if showCohort(w, h.Cohort); h.Wider != nil {
			showCohort(w, *h.Wider)
		}
		if len(h.Employers) > 0 {
			fmt.Fprintf(w, "  By first employer, among %s:\n", h.Population)
		}
		for _, e := range h.Employers {
			fmt.Fprintf(w, "  %4d  %s: %s\n", e.People, e.Name, e.Summary)
		}
	}
	fmt.Fprintf(w, "\nNext steps from %s:\n", p.Latest.Name)
	if len(p.Steps) == 0 {
		fmt.Fprintln(w, "  Too little data.")
	}
	for _, step := range p.Steps {
		fmt.Fprintf(w, "  %s. %s.\n", formatWithPay(step.Role), step.Reason)
		if step.Gap != nil {
			fmt.Fprintf(w, "      Match Index %.0f; lacks %s\n", step.Gap.Index, joinTruncated(step.Gap.Missing, len(step.Gap.Missing), strings.Clone))
		}
	}
}
