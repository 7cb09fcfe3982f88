package cli

import (
	"fmt"
	"os"

	"skillcube/internal/taxonomy/index"
)

type titleCommand struct {
	Titles []string `arg:"" name:"title" help:"A job title, as people type it."`
}

func (*titleCommand) Help() string { return formatExamples(`title "Sr. Mgr - Fin & Accts" RGN`) }

type titleOutput struct {
	ID          string   `json:"id"`
	Designation *string  `json:"designation"`
	Function    *string  `json:"function"`
	Suggestions []string `json:"suggestions,omitempty"`
}

func (c *titleCommand) Run(g *globals) error {
	ix, err := g.loadIndex()
	if err != nil {
		return err
	}
	for _, typed := range c.Titles {
		answer, text := titleOutput{ID: typed}, ""
		if set, unknown := ix.FindDesignation(typed); unknown != nil {
			answer.Suggestions, text = ix.Suggest(typed, 5), unknown.Error()
		} else if answer.Designation, text = &set.Name, typed+": "+set.Name; set.Function != index.None {
			answer.Function = &ix.Functions[set.Function].ID
			text += fmt.Sprintf(" (%s)", *answer.Function)
		}
		line := []byte(stripControlCharacters(text) + "\n")
		if g.JSON {
			line, _ = marshalLine(answer) // marshaling strings cannot fail
		}
		if _, err := os.Stdout.Write(line); err != nil {
			return err
		}
	}
	return nil
}
