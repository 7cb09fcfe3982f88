package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/alecthomas/kong"
)

var (
	commandLine = regexp.MustCompile(`(?m)^\s*(?:bin/)?skillcube ([^#>|\n]+)`)
	shellWord   = regexp.MustCompile(`'([^']*)'|"([^"]*)"|(\S+)`)
)

// parseExamples parses each command line in text, and returns the paths of the selected commands.
func parseExamples(t *testing.T, text string) (selected []string) {
	t.Helper()
	for _, found := range commandLine.FindAllStringSubmatch(text, -1) {
		var arguments []string
		for _, word := range shellWord.FindAllStringSubmatch(found[1], -1) {
			arguments = append(arguments, word[1]+word[2]+word[3])
		}
		command, err := kong.Must(new(commands), kong.Vars{"version": ""}).Parse(arguments)
		if err != nil {
			t.Fatalf("skillcube %s: %v", found[1], err)
		}
		selected = append(selected, command.Selected().Path())
	}
	return selected
}

func TestEveryCommandHelpStartsWithItsOwnExample(t *testing.T) {
	for _, command := range kong.Must(new(commands), kong.Vars{"version": ""}).Model.Leaves(true) {
		if paths := parseExamples(t, command.Detail); len(paths) == 0 || paths[0] != command.Path() {
			t.Errorf("the examples of %s select %q", command.Path(), paths)
		}
	}
}

func TestEveryCommandInTheDocsParses(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	exampleCount := 0
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range regexp.MustCompile("(?s)```sh\n.*?```").FindAllString(string(text), -1) {
			exampleCount += len(parseExamples(t, block))
		}
	}
	if exampleCount == 0 {
		t.Error("the docs show no command")
	}
}
