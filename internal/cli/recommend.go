package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"skillcube/internal/recruit/recommend"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/store/library"
)

type recommendCommand struct {
	libraryArg
	Shortlist string   `help:"Start from this saved shortlist." placeholder:"NAME"`
	Pick      []string `help:"Start from the resume with this id, or add it to the shortlist. Repeat it for more." placeholder:"ID" sep:"none"`
	Top       int      `default:"10" help:"Show this many (default: ${default})." placeholder:"N"`
	HideNames bool     `help:"Leave out names and ids."`
}

func (*recommendCommand) Help() string {
	return "It draws on the pile's groups, on shared keywords, and on who the library's other shortlists hold alongside the same people." +
		formatExamples("recommend talent --shortlist March", "recommend talent --pick cvs/ana.pdf --pick cvs/bo.pdf")
}

func (c *recommendCommand) Run(g *globals) error {
	if c.Shortlist == "" && len(c.Pick) == 0 {
		return errors.New("say who to start from: give --shortlist NAME, or --pick ID for each resume")
	}
	return c.withLibrary(g, func(ctx context.Context, lib *library.Library) error {
		question, err := c.buildRequest(ctx, lib)
		if err != nil {
			return err
		}
		resumes, err := loadLibraryResumes(ctx, lib)
		if err != nil {
			return err
		}
		answer, err := recommend.New(lib.Scorer, resumes).Recommend(question)
		if err != nil {
			return err
		}
		parts := []string{answer.Summary}
		for i, r := range answer.Resumes {
			parts = append(parts, fmt.Sprintf("%d. %s: likeness %.0f\n   %s", i+1, joinFacts(r.ID, r.Name, r.Title), r.Similarity, strings.Join(r.Reasons, "\n   ")))
		}
		return printResult(g, answer, "%s", strings.Join(parts, "\n\n"))
	})
}

func (c *recommendCommand) buildRequest(ctx context.Context, lib *library.Library) (q recommend.Request, err error) {
	q.Top, q.HideNames = c.Top, c.HideNames
	if c.Shortlist != "" {
		if q.Shortlist, err = lib.FindShortlist(ctx, c.Shortlist); err != nil {
			return q, err
		}
	}
	for _, id := range c.Pick {
		picked, err := lib.FindResume(ctx, id)
		if err != nil {
			return q, err
		}
		q.Shortlist.Members = append(q.Shortlist.Members, shortlist.Member{Fingerprint: picked.Fingerprint})
	}
	q.Others, err = lib.ListShortlists(ctx)
	return q, err
}
