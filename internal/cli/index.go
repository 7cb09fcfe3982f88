package cli

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"skillcube/internal/advert"
	"skillcube/internal/input"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/train"
)

type indexCommand struct {
	Stats indexStatsCommand `cmd:"" help:"Count what the match index holds."`
	Build indexBuildCommand `cmd:"" help:"Learn a match index."`
}

type indexStatsCommand struct{}

func (*indexStatsCommand) Help() string { return formatExamples("index stats --index ours.index") }

func (*indexStatsCommand) Run(g *globals) error {
	ix, err := g.loadIndex()
	if err != nil {
		return err
	}
	return printStats(g, ix)
}

func printStats(g *globals, ix *index.Index) error {
	if g.JSON {
		return json.NewEncoder(os.Stdout).Encode(map[string]int{
			"keywords": len(ix.Keywords), "designations": len(ix.Designations), "functions": len(ix.Functions), "skills": len(ix.Skills),
		})
	}
	_, err := fmt.Printf("%d keywords, %d designations, %d functions, %d IT skills\n",
		len(ix.Keywords), len(ix.Designations), len(ix.Functions), len(ix.Skills))
	return err
}

type indexBuildCommand struct {
	Resumes  []string `help:"Your own resumes, in any form that score reads. They adjust the index's weights." placeholder:"INPUT" sep:"none"`
	Adverts  []string `help:"Your own adverts, in any form that match reads." placeholder:"INPUT" sep:"none"`
	Labelled string   `help:"A .jsonl file of {id, text, category} resumes. Its categories become the functions." placeholder:"FILE"`
	Accept   []string `help:"Add these keywords: the rows that you kept of what discover wrote with --csv or --json." placeholder:"FILE" sep:"none"`
	Data     string   `help:"Start from the public data sets in this folder, not from the built-in index." placeholder:"FOLDER"`
	Out      string   `help:"Where to write the index. Only an index is replaced." required:"" placeholder:"FILE"`
}

func (*indexBuildCommand) Help() string {
	return formatExamples("index build --resumes hired/ --adverts adverts.jsonl --out ours.index")
}

func (c *indexBuildCommand) Run(g *globals) error {
	if c.Data == "" && c.Labelled == "" && len(c.Resumes)+len(c.Adverts)+len(c.Accept) == 0 {
		return errors.New("there is nothing to learn from: give --resumes, --adverts, --accept, --labelled or --data")
	}
	if err := checkReplaceable(c.Out); err != nil {
		return err
	}
	ix, err := c.loadBaseIndex(g)
	for _, file := range c.Accept {
		if err == nil {
			ix, err = acceptKeywords(ix, file)
		}
	}
	if err == nil && len(c.Resumes)+len(c.Adverts) > 0 {
		ix, err = c.extendIndex(ix)
	}
	if err == nil && c.Labelled != "" {
		ix, err = c.relabelIndex(ix)
	}
	if err != nil {
		return err
	}
	if err := writeIndex(c.Out, ix); err != nil {
		return err
	}
	return printStats(g, ix)
}

// checkReplaceable returns an error if writing an index to path would destroy anything but an index.
func checkReplaceable(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.Mode().IsRegular():
		if _, err := index.Open(path); err == nil || info.Size() == 0 {
			return nil
		}
	}
	return fmt.Errorf("--out %s exists and is not a match index: give another path, or delete it first", path)
}

// writeIndex writes to a temporary file and renames it, so that a failed write leaves an existing index intact.
func writeIndex(path string, ix *index.Index) error {
	tempPath := path + "." + rand.Text() + ".part"
	defer os.Remove(tempPath)
	if err := os.WriteFile(tempPath, ix.Bytes(), 0o644); err != nil {
		return err
	}
	return os.Rename(tempPath, path)
}

func (c *indexBuildCommand) loadBaseIndex(g *globals) (*index.Index, error) {
	if c.Data == "" {
		return g.loadIndex()
	}
	corpus, err := train.ReadPublicCorpus(c.Data)
	if err != nil {
		return nil, err
	}
	return train.Build(corpus, showProgress), nil
}

func (c *indexBuildCommand) extendIndex(ix *index.Index) (*index.Index, error) {
	resumes, err := readDocuments(c.Resumes)
	if err != nil {
		return nil, err
	}
	adverts, failures := readAdverts(c.Adverts, func(a advert.Advert) train.Document {
		firstLine, _, _ := strings.Cut(strings.TrimSpace(a.Text), "\n")
		return train.Document{Title: cmp.Or(a.Title, firstLine), Employer: a.Employer, Text: a.Text}
	})
	if len(failures) > 0 {
		return nil, failures[0].Err
	}
	return train.Extend(ix, &train.Corpus{Resumes: resumes, Adverts: adverts}, showProgress)
}

func (c *indexBuildCommand) relabelIndex(ix *index.Index) (*index.Index, error) {
	resumes, err := readDocuments([]string{c.Labelled})
	if err != nil {
		return nil, err
	}
	return train.BuildFromLabelled(ix, resumes, showProgress)
}

// readDocuments reads training documents. It fails on the first unreadable input, so that an index is never trained on
// a partial corpus.
func readDocuments(paths []string) (all []train.Document, err error) {
	read := func(item input.Item) (d train.Document, err error) {
		if item.Record != nil {
			err = json.Unmarshal(item.Record, &d)
		}
		d.Text = item.Text
		return d, err
	}
	for result := range input.Map(paths, os.Stdin, read) {
		if result.Err != nil {
			return nil, fmt.Errorf("%s: %w", result.ID, result.Err)
		}
		all = append(all, result.Value)
	}
	return all, nil
}

// showProgress draws a progress bar for the stage on a terminal, and otherwise prints the stage name.
func showProgress(stage string, steps int) func() {
	if steps == 0 {
		return func() {}
	}
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		fmt.Fprintf(os.Stderr, "%s (%d)\n", stage, steps)
		return func() {}
	}
	bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(stage),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	return func() { _ = bar.Add(1) } // a progress bar error is not fatal
}
