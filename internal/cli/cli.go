// Package cli implements the skillcube commands: it parses flags, calls the use cases and prints their results.
package cli

import (
	"io/fs"
	"strings"

	"github.com/alecthomas/kong"

	"skillcube/internal/taxonomy/index"
)

// globals holds the flags that every command accepts, and the values that main supplies.
type globals struct {
	Index   string           `help:"Use this match index instead of the built-in one." placeholder:"FILE"`
	JSON    bool             `help:"Print one JSON object a line."`
	Version kong.VersionFlag `help:"Print the version."`

	version   string
	siteFiles fs.FS
}

func (g *globals) loadIndex() (*index.Index, error) {
	if g.Index == "" {
		return index.Builtin(), nil
	}
	return index.Open(g.Index)
}

type commands struct {
	globals
	matchCommands     `group:"Scoring"`
	readingCommands   `group:"Resumes"`
	improveCommands   `group:"Improving a resume"`
	recruitCommands   `group:"Recruiting"`
	resumeSetCommands `group:"Recruiting"`
	fairCommands      `group:"Recruiting"`
	marketCommands    `group:"Looking ahead"`
	cubeCommands      `group:"The cube"`
	serverCommands    `group:"The site"`
}

// formatExamples returns the examples section of a command's help. The lines are indented so that kong does not wrap
// them.
func formatExamples(arguments ...string) string {
	const line = "\n    skillcube "
	return "\n\nFor example:\n" + line + strings.Join(arguments, line)
}

// Run executes the command in os.Args, and exits the process if it fails. The serve command serves siteFiles.
func Run(version string, siteFiles fs.FS) {
	cli := commands{globals: globals{version: version, siteFiles: siteFiles}}
	command := kong.Parse(&cli,
		kong.Name("skillcube"),
		kong.Description("A job is a set of keywords: score resumes against them, or serve the site and its cube."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{"version": version},
	)
	command.FatalIfErrorf(command.Run(&cli.globals))
}
