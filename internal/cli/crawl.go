package cli

import (
	"context"
	"fmt"
	"time"

	"skillcube/internal/crawler"
	"skillcube/internal/store/adverts"
	"skillcube/internal/store/database"
)

type crawlCommand struct {
	Sources string `arg:"" help:"A file with one source a line."`
	databaseFlag
	Due bool `help:"Visit only the sources whose turn has come, as 'serve --forage' does. Use this from cron."`
}

func (*crawlCommand) Help() string {
	return `A source is the address of a Greenhouse, Lever or Ashby board, of an RSS or Atom feed, or of a page with a schema.org JobPosting. The employer's name may follow it.

    greenhouse examplecorp
    lever examplecorp Example Corp
    https://jobs.ashbyhq.com/examplecorp
    https://example.org/jobs.rss` + formatExamples("forage sources.txt")
}

func (c *crawlCommand) Run(g *globals) error {
	sources, err := crawler.ReadSources(c.Sources)
	if err != nil {
		return err
	}
	return withAdvertStore(g, database.Open, c.Database, func(ctx context.Context, db *database.DB, p *adverts.Pool) error {
		visits, failed := crawler.New(db, p, g.version).FetchSources(ctx, sources, !c.Due), 0
		for _, v := range visits {
			if v.Error != "" {
				failed++
			}
		}
		if err := printEntries(g, visits, "", "SOURCE\tNEXT DUE\tRESULT", formatFetchResult); err != nil || failed == 0 {
			return err
		}
		return fmt.Errorf("%d of %d sources failed", failed, len(visits))
	})
}

func formatFetchResult(v crawler.FetchResult) string {
	result := formatAdvertCounts(v.Adverts)
	if v.Delisted > 0 {
		result += fmt.Sprintf(", %d delisted", v.Delisted)
	}
	switch {
	case v.Error != "":
		result = "failed: " + v.Error
	case v.Skipped:
		result = "left until then"
	case v.Unchanged:
		result = "unchanged"
	}
	return stripControlCharacters(fmt.Sprintf("%s\t%s\t%s", v.Source, v.Next.Local().Format(time.DateOnly+" 15:04"), result))
}
