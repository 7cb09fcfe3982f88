package cli

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"skillcube/internal/advert/scam"
	"skillcube/internal/input"
	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
)

type matchCommands struct {
	Score    scoreCommand    `cmd:"" help:"Give resumes their Match Index."`
	Keywords keywordsCommand `cmd:"" help:"List the keywords in resumes or adverts."`
	Title    titleCommand    `cmd:"" help:"Look up the designation and function of job titles."`
	Indexes  indexCommand    `cmd:"" name:"index" help:"Count or learn a match index."`
}

// targetFlags selects the targets that resumes are scored against.
type targetFlags struct {
	Designation string   `help:"A job title, as you would type it." placeholder:"TITLE"`
	Function    string   `help:"A function's id, such as finance." placeholder:"ID"`
	Skill       []string `help:"An IT skill, such as Java. Repeat it for more." placeholder:"NAME"`
	Advert      string   `help:"A file that holds a job advert." placeholder:"FILE"`
	Weights     string   `help:"Each part's weight in the composite." placeholder:"designation=60,function=40"`
}

func (f *targetFlags) resolveTargets(ix *index.Index) ([]score.Target, error) {
	q, err := f.buildQuery()
	if err != nil {
		return nil, err
	}
	return score.ResolveTargets(ix, q)
}

func (f *targetFlags) buildQuery() (score.Query, error) {
	q := score.Query{Designation: f.Designation, Function: f.Function, Skills: f.Skill, Weights: map[index.Kind]float64{}}
	for pair := range strings.FieldsFuncSeq(f.Weights, func(r rune) bool { return r == ',' || r == ';' }) {
		kind, number, _ := strings.Cut(strings.ToLower(pair), "=")
		weight, err := strconv.ParseFloat(strings.Trim(number, " %"), 64)
		if err != nil {
			return q, fmt.Errorf("%q is not a weight: write them as designation=60,function=40", pair)
		}
		q.Weights[index.Kind(strings.TrimSpace(kind))] = weight
	}
	if f.Advert != "" {
		item, err := input.ReadOne(f.Advert, os.Stdin)
		if err != nil {
			return q, err
		}
		q.Advert = item.Title + "\n" + item.Text
		if warning := scam.CheckAdvert(q.Advert).FormatWarning(); warning != "" {
			fmt.Fprintf(os.Stderr, "%s: %s\n", f.Advert, warning)
		}
	}
	return q, nil
}

type scoreCommand struct {
	inputs
	targetFlags
	todayFlag
}

func (*scoreCommand) Help() string {
	return "With no target, each resume is scored for the job that its headline or latest relevant title names." +
		formatExamples(`score resumes/ --designation "Finance Mgr" --function finance`)
}

type scoreOutput struct {
	ID string `json:"id"`
	score.Report
}

func (c *scoreCommand) Run(g *globals) error {
	ix, err := g.loadIndex()
	if err != nil {
		return err
	}
	targets, err := c.resolveTargets(ix)
	if err != nil {
		return err
	}
	scorer := score.New(ix)
	if scorer.Today, err = c.parseToday(); err != nil {
		return err
	}
	return forEach(g, c.inputs, func(item input.Item) (scoreOutput, error) {
		doc := item.Parse()
		if err := doc.Err(); err != nil {
			return scoreOutput{}, err
		}
		return scoreOutput{item.ID, scorer.BuildReport(scorer.Analyze(doc), targets)}, nil
	}, showScore)
}

func showScore(w io.Writer, s scoreOutput) {
	const maxShown = 8
	fmt.Fprintf(w, "%s: Match Index %.0f\n", s.ID, s.Composite)
	for _, part := range s.Parts {
		fmt.Fprintf(w, "  %3.0f  %s (%s, weight %.0f)", part.Index, part.Name, part.Kind, part.Weight)
		if part.Percentile != nil {
			fmt.Fprintf(w, ", above %d%% of %d real resumes", *part.Percentile, part.Peers)
		}
		fmt.Fprintln(w)
		showFit(w, "       ", part.Fit)
		if part.Background != "" {
			fmt.Fprintf(w, "       points:  keywords %.1f, titles %.1f, years %.1f, qualification %.1f\n",
				part.KeywordPoints, part.TitlePoints, part.YearsPoints, part.QualificationPoints)
		}
		fmt.Fprintf(w, "       found:   %s\n", joinTruncated(part.Found, maxShown, func(f score.Found) string { return f.Keyword }))
		fmt.Fprintf(w, "       missing: %s\n", joinTruncated(part.Missing, maxShown, func(m score.Missing) string { return m.Keyword }))
	}
	if s.BestFit != nil {
		fmt.Fprintf(w, "  Best keyword fit: %s %.0f\n", s.BestFit.Name, s.BestFit.Index)
	}
	best := s.Profile[:min(3, len(s.Profile))]
	fmt.Fprintf(w, "  Best functions: %s\n", joinTruncated(best, maxShown, func(r score.Rating) string { return fmt.Sprintf("%s %.0f", r.Name, r.Index) }))
}

// joinTruncated joins the names of the first limit items, and appends the count of the rest.
func joinTruncated[T any](items []T, limit int, name func(T) string) string {
	var names []string
	for _, item := range items[:min(limit, len(items))] {
		names = append(names, name(item))
	}
	if len(items) > limit {
		names = append(names, fmt.Sprintf("and %d more", len(items)-limit))
	}
	if len(names) == 0 {
		return "none"
	}
	return strings.Join(names, ", ")
}
