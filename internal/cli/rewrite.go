package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"skillcube/internal/improve/markov"
	"skillcube/internal/improve/paraphrase"
	"skillcube/internal/improve/tailor"
	"skillcube/internal/input"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/resume/export"
	"skillcube/internal/resume/export/liberation"
)

type rewriteCommand struct {
	inputs
	Mode         string `help:"polish, or stepbrother for a joke." enum:"polish,stepbrother" default:"polish"`
	Advert       string `help:"Polish: spell skills as the advert in this file does." placeholder:"FILE"`
	Tailor       bool   `help:"Polish: also order bullets and skills by the requirements of --advert, and draft a summary."`
	Changes      bool   `help:"Polish: list the changes and their reasons, instead of the text."`
	Alternatives bool   `help:"Polish: list every bullet with its alternatives and its question, instead of the text."`
	Docx         string `help:"Also save the result, for one input, as a new Word file." placeholder:"FILE"`
	PDF          string `name:"pdf" help:"Also save the result, for one input, as a new PDF file." placeholder:"FILE"`
	Template     string `help:"The design of the saved files: modern, classic or compact." enum:"modern,classic,compact" default:"modern"`
	Paper        string `help:"The page size of the saved files: a4, letter, or auto to follow the resume's address." enum:"auto,a4,letter" default:"auto"`
	Seed         uint64 `help:"Step-brother: the same seed gives the same text." default:"1"`
	Distance     int    `help:"Step-brother: from 0, a twin, to 100, a distant cousin." default:"50"`
	Subliminal   bool   `help:"Step-brother: add the Subliminal Function Profile Graph."`
}

func (*rewriteCommand) Help() string {
	return "Polish keeps every fact and keyword, and can be sent to an employer. A step-brother is fiction." +
		formatExamples("rewrite cv.pdf --advert job.txt --docx polished.docx", "rewrite cv.docx --pdf polished.pdf --template classic")
}

type rewriteOutput struct {
	ID      string              `json:"id"`
	Text    string              `json:"text"`
	Changes []paraphrase.Change `json:"changes"`
	Bullets []paraphrase.Bullet `json:"bullets,omitempty"`
	// Tailoring holds steps whose offsets refer to the text after Changes.
	Tailoring  []tailor.Step      `json:"tailoring,omitempty"`
	Subliminal *markov.Subliminal `json:"subliminal,omitempty"`
}

var errOneResume = errors.New("--docx and --pdf save one resume: give one input")

func (c *rewriteCommand) Validate() error {
	switch {
	case c.Distance < markov.MinDistance || c.Distance > markov.MaxDistance:
		return errors.New("--distance must be from 0 to 100")
	case c.Docx+c.PDF != "" && len(c.Inputs) > 1:
		return errOneResume
	case c.Tailor && (c.Advert == "" || c.Mode != "polish"):
		return errors.New("--tailor needs --advert, and --mode polish")
	case c.Subliminal && c.Mode == "polish":
		return errors.New("--subliminal needs --mode stepbrother")
	}
	return nil
}

func (c *rewriteCommand) Run(g *globals) error {
	ix, err := g.loadIndex()
	if err != nil {
		return err
	}
	var advert input.Item
	if c.Advert != "" {
		if advert, err = input.ReadOne(c.Advert, os.Stdin); err != nil {
			return err
		}
	}
	scorer := score.New(ix)
	polisher := paraphrase.New(scorer, advert.Title+"\n"+advert.Text)
	var targets []score.Target
	if c.Tailor {
		if targets, err = score.ResolveTargets(ix, score.Query{Advert: advert.Title + "\n" + advert.Text}); err != nil {
			return err
		}
	}
	var saved atomic.Bool
	return forEach(g, c.inputs, func(item input.Item) (rewriteOutput, error) {
		r, doc := rewriteOutput{ID: item.ID, Changes: []paraphrase.Change{}}, item.Parse()
		if err := doc.Err(); err != nil {
			return r, err
		}
		if c.Mode == "polish" {
			// Rewrite the original text, not the normalized one, so that unchanged parts keep their bytes.
			source := item.Source
			source.Text = item.Original
			r.Bullets = polisher.Review(source)
			r.Changes = paraphrase.ListChanges(r.Bullets)
			if r.Text = paraphrase.Apply(source.Text, r.Changes); c.Tailor {
				source.Text = r.Text
				r.Tailoring = tailor.Plan(scorer, source, targets[0], resume.MonthAt(time.Now()))
				r.Text = paraphrase.Apply(r.Text, tailor.ListChanges(r.Tailoring))
			}
		} else {
			family := markov.New(scorer, markov.Builtin(), doc)
			if r.Text = family.Generate(c.Seed, c.Distance); c.Subliminal {
				r.Subliminal = new(family.ComputeSubliminal(c.Seed, c.Distance))
			}
		}
		switch {
		case c.Docx+c.PDF == "":
			return r, nil
		case saved.Swap(true):
			return r, errOneResume
		}
		return r, c.saveFiles(item, r.Text)
	}, c.showResult)
}

// saveFiles writes text, which replaces that of item, to the files of --docx and --pdf.
func (c *rewriteCommand) saveFiles(item input.Item, text string) error {
	source := item.Source
	if source.Text = text; c.Mode != "polish" {
		source = resume.Source{Text: text}
	} else if item.Original != item.Text {
		cleaned, err := input.Read(item.ID, []byte(text)) // the extension of the ID distinguishes Markdown from plain text
		if err != nil {
			return err
		}
		source = cleaned.Source
	}
	options := export.Options{Template: export.Template(c.Template), Paper: export.Paper(strings.TrimPrefix(c.Paper, "auto"))}
	return errors.Join(
		saveNewFile("--docx", c.Docx, func() ([]byte, error) { return export.WriteDOCX(source, options) }),
		saveNewFile("--pdf", c.PDF, func() ([]byte, error) { return liberation.Fonts.WritePDF(source, options) }))
}

// saveNewFile does nothing if path is empty. It fails if path exists, since that may be the only copy of the resume.
func saveNewFile(flag, path string, write func() ([]byte, error)) error {
	if path == "" {
		return nil
	}
	content, err := write()
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return fmt.Errorf("%s exists already: give %s a new name", path, flag)
	} else if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}

func joinLines(text string) string { return strings.Join(strings.Fields(text), " ") }

func showBullet(w io.Writer, bullet paraphrase.Bullet) {
	fmt.Fprintf(w, "  %s\n", joinLines(bullet.Text))
	if bullet.Change != nil {
		fmt.Fprintf(w, "    + %s\n", joinLines(bullet.Change.After))
	}
	for _, alternative := range bullet.Alternatives {
		fmt.Fprintf(w, "    = %s\n", alternative.Text)
	}
	if bullet.Question != nil {
		fmt.Fprintf(w, "    ? %s\n", bullet.Question.Text)
	}
}

func (c *rewriteCommand) showResult(w io.Writer, r rewriteOutput) {
	switch {
	case c.Alternatives:
		fmt.Fprintf(w, "%s: %d bullets\n", r.ID, len(r.Bullets))
		for _, bullet := range r.Bullets {
			showBullet(w, bullet)
		}
	case c.Changes:
		fmt.Fprintf(w, "%s: %d to change\n", r.ID, len(r.Changes))
		for _, change := range r.Changes {
			fmt.Fprintf(w, "  - %s\n  + %s\n    %s\n", joinLines(change.Before), joinLines(change.After), change.Reason)
		}
		for _, step := range r.Tailoring {
			fmt.Fprintf(w, "  %s. %s\n  + %s\n", step.Title, step.Reason, strings.Join(step.Preview, "\n  + "))
		}
	default:
		fmt.Fprintln(w, strings.TrimSuffix(r.Text, "\n"))
	}
	if s := r.Subliminal; s != nil {
		fmt.Fprintf(w, "\nYour inner %s: %s moves %+.1f over %d step-brothers.\n   you  them\n", s.Designation, s.TopGainer.Name, s.Gain, s.SampleCount)
		for i, own := range s.Profile {
			if i < 8 || own.ID == s.TopGainer.ID {
				fmt.Fprintf(w, "  %4.0f  %4.0f  %s\n", own.Index, s.Mean[i].Index, own.Name)
			}
		}
	}
}
