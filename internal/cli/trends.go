package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/market/forecast"
	"skillcube/internal/store/adverts"
	"skillcube/internal/store/database"
	"skillcube/internal/taxonomy/index"
)

type trendsCommand struct {
	File      string `arg:"" optional:"" help:"A CSV of month, company, function and count (- for standard input), or dated adverts as CSV, JSON or JSONL. Without it, the shared pool's counts."`
	Company   string `help:"Count only this company." placeholder:"NAME"`
	Function  string `help:"Count only this function or sector." placeholder:"NAME"`
	ByCompany bool   `help:"Split by company instead of by function."`
	Months    int    `help:"Forecast this many months (default: ${default})." default:"3" placeholder:"N"`
	Archive   bool   `help:"The file's adverts include those that have closed, so it is no snapshot."`
	databaseFlag
	todayFlag
}

func (*trendsCommand) Help() string {
	return "A forecast needs a year of history. Its interval should hold the outcome four times in five." +
		formatExamples("trends counts.csv --function sales --by-company")
}

func (c *trendsCommand) Run(g *globals) error {
	today, err := c.parseToday()
	if err != nil {
		return err
	}
	ix, err := g.loadIndex()
	if err != nil {
		return err
	}
	history, err := c.loadHistory(g, ix)
	if err != nil {
		return err
	}
	history.Snapshot = history.Snapshot && !c.Archive
	outlook, err := history.RunQuery(ix, forecast.Query{Company: c.Company, Function: c.Function, ByCompany: c.ByCompany, Ahead: c.Months}, today)
	if err != nil {
		return err
	}
	all := []forecast.Series{outlook.Total}
	if len(outlook.Parts) > 1 {
		all = append(all, outlook.Parts...)
	}
	for _, s := range all {
		if err := printResult(g, s, "%s", formatSeries(s)); err != nil {
			return err
		}
	}
	if history.Snapshot {
		fmt.Fprintln(os.Stderr, "If the file also holds the adverts that have closed, say so with --archive.")
	}
	return nil
}

func (c *trendsCommand) loadHistory(g *globals, ix *index.Index) (h forecast.History, err error) {
	switch strings.ToLower(filepath.Ext(c.File)) {
	case ".jsonl", ".ndjson", ".json":
		return readAdvertHistory(ix, c.File)
	}
	if c.File == "" {
		err = withAdvertStore(g, database.OpenExisting, c.Database, func(ctx context.Context, _ *database.DB, p *adverts.Pool) error {
			counts, err := p.ListHiring(ctx, "")
			for _, n := range counts {
				h.Counts = append(h.Counts, forecast.Count{Month: n.Month, Employer: n.Employer, Function: n.Function, Adverts: float64(n.Adverts)})
			}
			return err
		})
		return h, err
	}
	file := os.Stdin
	if c.File != "-" {
		if file, err = os.Open(c.File); err != nil {
			return h, err
		}
		defer file.Close()
	}
	data, err := io.ReadAll(io.LimitReader(file, forecast.MaxBytes+1))
	if err != nil {
		return h, err
	}
	return forecast.ReadCSV(ix, data)
}

func readAdvertHistory(ix *index.Index, path string) (forecast.History, error) {
	var rows []forecast.Row
	for result := range mapAdverts([]string{path}, func(a advert.Advert) forecast.Row {
		return forecast.Row{Location: a.ID, Date: a.Posted, Company: a.Employer, Title: a.Title}
	}) {
		if result.Err != nil {
			return forecast.History{}, result.Err
		}
		rows = append(rows, result.Value)
	}
	return forecast.FromRows(ix, rows)
}

func formatSeries(s forecast.Series) string {
	const months = 36
	recent := s.History[max(0, len(s.History)-months):]
	last, sparkline := recent[len(recent)-1], []rune(" ▁▂▃▄▅▆▇█")
	highest := slices.MaxFunc(recent, func(a, b forecast.Point) int { return cmp.Compare(a.Count, b.Count) }).Count
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n  %s ", s.Name, recent[0].Month)
	for _, p := range recent {
		out.WriteRune(sparkline[int(math.Ceil(p.Count/cmp.Or(highest, 1)*float64(len(sparkline)-1)))])
	}
	fmt.Fprintf(&out, " %s: %.10g, highest %.10g\n", last.Month, last.Count, highest)
	for _, p := range s.Forecast {
		fmt.Fprintf(&out, "  %s  about %.0f (80%%: %.0f to %.0f)\n", p.Month, p.Count, p.Low, p.High)
	}
	if s.SkipReason != "" {
		fmt.Fprintf(&out, "  %s\n", s.SkipReason)
	}
	return out.String()
}
