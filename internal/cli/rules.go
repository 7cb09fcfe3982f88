package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"skillcube/internal/input"
	"skillcube/internal/market/traitrules"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/store/library"
)

type rulesCommand struct {
	Inputs []string `arg:"" optional:"" name:"input" help:"Resumes to give hints to, as for score. Without any, the rules are listed."`
	About  string   `help:"Use only the rules that name this keyword, degree or designation." placeholder:"TEXT" xor:"about"`
	corpusFlag
	Library   string `help:"Mine what sets a saved shortlist apart in this library." placeholder:"DIR" and:"library" xor:"about"`
	Shortlist string `help:"The saved shortlist's name." placeholder:"NAME" and:"library"`
}

func (*rulesCommand) Help() string {
	return "Each rule held on resumes that it was not mined from." +
		formatExamples("rules --about payroll", "rules cv.pdf", "rules --library talent --shortlist March")
}

type hintsOutput struct {
	ID    string               `json:"id"`
	Hints []traitrules.Finding `json:"hints"`
}

func (c *rulesCommand) Run(g *globals) error {
	if c.Library != "" {
		if len(c.Inputs)+len(c.Corpus) > 0 {
			return errors.New("--library mines the library itself: give no other resumes")
		}
		return libraryArg{c.Library}.withLibrary(g, func(ctx context.Context, lib *library.Library) error { return c.contrastShortlist(ctx, g, lib) })
	}
	ix, err := g.loadIndex()
	if err != nil {
		return err
	}
	scorer := score.New(ix)
	rules, err := c.loadRules(scorer)
	if err != nil {
		return err
	}
	if len(c.Inputs) > 0 {
		return forEach(g, inputs{c.Inputs}, func(item input.Item) (hintsOutput, error) {
			doc := item.Parse()
			return hintsOutput{item.ID, traitrules.SuggestKeywords(rules, scorer, doc)}, doc.Err()
		}, showHints)
	}
	for _, r := range rules {
		err := printResult(g, r, "If %s, then %s: %d of %d (held out: %d of %d), support %.1f%%, confidence %.0f%%, lift %.1f",
			r.FormatAntecedent(), r.Consequent, r.Hits, r.Resumes, r.HeldOut.Hits, r.HeldOut.Resumes, 100*r.Support, 100*r.Confidence, r.Lift)
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *rulesCommand) loadRules(scorer *score.Scorer) ([]traitrules.Rule, error) {
	rules := traitrules.Builtin()
	if len(c.Corpus) > 0 {
		resumes, err := readCorpus(c.corpusFlag, func(doc *resume.Document) []traitrules.Trait { return traitrules.ExtractTraits(scorer, doc) })
		if err != nil {
			return nil, err
		}
		if rules = traitrules.Mine(scorer.Index, resumes); len(rules) == 0 {
			return nil, errors.New("too little data: no rule holds in both halves of the corpus")
		}
	}
	if c.About == "" {
		return rules, nil
	}
	named := func(t traitrules.Trait) bool {
		return strings.Contains(strings.ToLower(t.Name()), strings.ToLower(c.About))
	}
	rules = slices.DeleteFunc(slices.Clone(rules), func(r traitrules.Rule) bool { return !named(r.Consequent) && !slices.ContainsFunc(r.Antecedent, named) })
	if len(rules) == 0 {
		return nil, fmt.Errorf("too little data: no rule names %q", c.About)
	}
	return rules, nil
}

func showHints(w io.Writer, h hintsOutput) {
	if len(h.Hints) == 0 {
		fmt.Fprintf(w, "%s: too little data: no rule expects anything that it lacks\n", h.ID)
		return
	}
	fmt.Fprintf(w, "%s: resumes like it often have these. Add one only if it is true.\n", h.ID)
	for _, hint := range h.Hints {
		fmt.Fprintf(w, "  %s. %s\n", hint.Subject, hint.Reason)
	}
}

func (c *rulesCommand) contrastShortlist(ctx context.Context, g *globals, lib *library.Library) error {
	saved, err := lib.FindShortlist(ctx, c.Shortlist)
	if err != nil {
		return err
	}
	var resumeSet []traitrules.Member
	for analyzed, err := range lib.AnalyzeResumes(ctx) {
		if err != nil {
			return err
		}
		resumeSet = append(resumeSet, traitrules.Member{Fingerprint: analyzed.Fingerprint, Traits: traitrules.ExtractTraits(lib.Scorer, analyzed.Source.Parse())})
	}
	contrast := traitrules.MineContrast(lib.Scorer.Index, resumeSet, saved)
	lines := []string{contrast.Summary}
	for _, f := range contrast.Findings {
		lines = append(lines, f.Reason)
	}
	return printResult(g, contrast, "%s", strings.Join(lines, "\n  "))
}
