package cli

import (
	"fmt"
	"io"
	"slices"

	"skillcube/internal/input"
	"skillcube/internal/text/token"
)

type keywordsCommand struct{ inputs }

func (*keywordsCommand) Help() string { return formatExamples("keywords advert.txt --json") }

type keywordsOutput struct {
	ID       string       `json:"id"`
	Keywords []occurrence `json:"keywords"`
}

type occurrence struct {
	Name  string `json:"name"`
	Start int32  `json:"start"`
	End   int32  `json:"end"`
}

func (c *keywordsCommand) Run(g *globals) error {
	ix, err := g.loadIndex()
	if err != nil {
		return err
	}
	return forEach(g, c.inputs, func(item input.Item) (keywordsOutput, error) {
		found, tokens := keywordsOutput{item.ID, []occurrence{}}, token.Split(item.Original)
		for _, hit := range ix.Matcher.Find(tokens) {
			found.Keywords = append(found.Keywords, occurrence{ix.Keywords[hit.Keyword].Name, tokens[hit.From].Start, tokens[hit.To-1].End})
		}
		return found, nil
	}, showKeywords)
}

func showKeywords(w io.Writer, found keywordsOutput) {
	var names []string
	counts := map[string]int{}
	for _, o := range found.Keywords {
		if counts[o.Name]++; counts[o.Name] == 1 {
			names = append(names, o.Name)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return counts[b] - counts[a] })
	fmt.Fprintf(w, "%s: %d keywords\n", found.ID, len(names))
	for _, name := range names {
		fmt.Fprintf(w, "  %3d  %s\n", counts[name], name)
	}
}
