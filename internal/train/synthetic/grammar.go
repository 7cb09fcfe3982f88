// Package synthetic invents resumes whose fields are known, to train and evaluate the parser.
package synthetic

import (
	"embed"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"skillcube/internal/text/wordlist"
)

//go:embed grammar
var grammarFiles embed.FS

// A grammar maps the name of each rule to its alternatives, each repeated by its weight.
type grammar map[string][]string

func loadGrammar() grammar {
	g, rule := grammar{}, ""
	for _, name := range []string{"people.txt", "layouts.txt"} {
		data, _ := grammarFiles.ReadFile("grammar/" + name) // it is embedded
		for line := range wordlist.Lines(string(data)) {
			if line[0] == '[' {
				rule = strings.Trim(line, "[]")
				continue
			}
			for alternative := range strings.SplitSeq(line, " ¦ ") {
				prefix, rest, _ := strings.Cut(alternative, "*")
				weight, err := strconv.Atoi(prefix)
				if err != nil || rest == "" {
					weight, rest = 1, alternative
				}
				for range weight {
					g[rule] = append(g[rule], strings.NewReplacer("→", "\t", "¶", "\n", "_", " ", "∅", "").Replace(rest))
				}
			}
		}
	}
	return g
}

// A Generator invents people and layouts. Its output depends only on its corpus and seed.
type Generator struct {
	grammar grammar
	random  *rand.Rand
}

// expand returns a random expansion of a rule.
func (g *Generator) expand(rule string) string {
	alternatives := g.grammar[rule]
	if len(alternatives) == 0 {
		panic(fmt.Sprintf("the grammar has no rule %q", rule))
	}
	text := pick(g, alternatives...)
	if rule[0] == '@' {
		return text
	}
	return g.expandText(text)
}

// expandText expands each {rule} in text.
func (g *Generator) expandText(text string) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, "{")
		if out.WriteString(before); !found {
			return out.String()
		}
		var rule string
		rule, text, _ = strings.Cut(rest, "}")
		out.WriteString(g.expand(rule))
	}
}

func pick[T any](g *Generator, options ...T) T { return options[g.random.IntN(len(options))] }

// chance returns true with the given probability.
func (g *Generator) chance(probability float64) bool { return g.random.Float64() < probability }

// between returns a number from low to high inclusive.
func (g *Generator) between(low, high int) int { return low + g.random.IntN(high-low+1) }

// expandList returns from low to high expansions of a rule.
func (g *Generator) expandList(rule string, low, high int) (list []string) {
	for range g.between(low, high) {
		list = append(list, g.expand(rule))
	}
	return list
}
