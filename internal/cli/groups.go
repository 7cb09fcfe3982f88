package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/recruit/cluster"
)

type groupsCommand struct {
	resumeSetArgs
	Vigilance float64 `default:"0.2" help:"How alike a group's members must be: 0.1 is broad and 0.5 narrow (default: ${default})." placeholder:"SHARE"`
	HideNames bool    `help:"Leave out the resumes' ids."`
}

func (*groupsCommand) Help() string {
	return "With --adverts it groups their employers. --json lists every member." +
		formatExamples("groups resumes/", "groups talent --vigilance 0.4", "groups --adverts jobs.csv")
}

func (c *groupsCommand) Run(g *globals) error {
	if len(c.Adverts) > 0 && len(c.Inputs) > 0 {
		return errors.New("group resumes or employers, not both: --adverts takes one file, and may be repeated")
	}
	if err := cluster.CheckVigilance(c.Vigilance); err != nil {
		return err
	}
	scorer, resumes, failures, err := c.loadResumes(g)
	if err != nil {
		return err
	}
	var grouping cluster.Result
	if len(c.Adverts) > 0 {
		var adverts []advert.Parsed
		adverts, failures = readAdverts(c.Adverts, func(a advert.Advert) advert.Parsed { return advert.Parse(scorer.Index, a) })
		grouping, err = cluster.GroupEmployers(scorer, adverts, c.Vigilance)
	} else {
		grouping, err = cluster.New(scorer, cluster.MembersFromResumes(resumes, c.HideNames)).FindClusters(c.Vigilance, "resumes")
	}
	if err != nil {
		return err
	}
	failed := reportFailures(g, anonymizeFailures(failures, c.HideNames))
	const maxShown = 5
	asIs := func(id string) string { return id }
	parts := []string{grouping.Summary}
	for _, found := range grouping.Clusters {
		parts = append(parts, fmt.Sprintf("%4d  %s\n      %s\n      %s", len(found.IDs), found.Name, found.Reason, joinTruncated(found.IDs, maxShown, asIs)))
	}
	if len(grouping.Clusters) > 0 && len(grouping.Unclustered) > 0 {
		parts = append(parts, fmt.Sprintf("%4d  In no group\n      %s", len(grouping.Unclustered), joinTruncated(grouping.Unclustered, maxShown, asIs)))
	}
	return cmp.Or(printResult(g, grouping, "%s", strings.Join(parts, "\n\n")), failed)
}
