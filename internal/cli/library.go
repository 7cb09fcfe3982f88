package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"skillcube/internal/input"
	"skillcube/internal/recruit/redact"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/store/library"
)

type libraryCommand struct {
	Add    libraryAddCommand    `cmd:"" help:"Add resumes to a library, making it if need be."`
	Remove libraryRemoveCommand `cmd:"" help:"Erase a person from a library."`
	Status libraryStatusCommand `cmd:"" help:"Count a library's resumes, and list the files that could not be read."`
	Show   libraryShowCommand   `cmd:"" help:"Print the text of a resume in a library."`
	Saved  librarySavedCommand  `cmd:"" help:"List, show or delete saved shortlists."`
}

type libraryAddCommand struct {
	libraryArg
	inputs
	Readmit bool `help:"Take in people who were removed on request."`
	Force   bool `help:"Take in files that do not seem to be resumes."`
}

func (*libraryAddCommand) Help() string {
	return "Only what is new or has changed is read, so after a kill, run it again." +
		formatExamples("library add talent applications/ fair.zip export.jsonl")
}

func (c *libraryAddCommand) Run(g *globals) error {
	debug.SetMemoryLimit(640 << 20)
	return c.openLibrary(g, true, func(ctx context.Context, lib *library.Library) error {
		outcomes, total, out := map[library.Outcome]int{}, 0, bufio.NewWriter(os.Stdout)
		renamedCount := 0
		options := library.AddOptions{Stdin: os.Stdin, Readmit: c.Readmit, Force: c.Force}
		bar := newProgressBar(1)
		if term.IsTerminal(int(os.Stderr.Fd())) && !slices.Contains(c.Inputs, "-") {
			bar = newProgressBar(input.TotalSize(c.Inputs))
			options.OnRead = func(size int64) { _ = bar.Add64(size) } // a progress bar error is not fatal
		}
		options.OnStored = func(r library.AddResult) {
			outcomes[r.Outcome]++
			total++
			var line []byte
			switch {
			case r.Err != nil:
				_ = bar.Clear()
				line = reportFailure(g, r.ID, r.Err)
			case g.JSON:
				line, _ = marshalLine(r) // marshaling strings cannot fail
			case r.GivenID != "":
				renamedCount++
			}
			_, _ = out.Write(line) // Flush returns any error
		}
		err := lib.Add(ctx, c.Inputs, options)
		_ = bar.Finish()
		if !g.JSON {
			fmt.Fprintln(out, formatOutcomes(outcomes))
		}
		if renamedCount > 0 {
			fmt.Fprintf(out, "%s had an id that another resume has, and got a suffix such as \" (2)\". --json lists the ids.\n",
				formatCount(renamedCount, "input"))
		}
		if err = errors.Join(err, out.Flush()); err == nil && outcomes[library.Failed] > 0 {
			err = fmt.Errorf("%d of %d inputs failed", outcomes[library.Failed], total)
		}
		return err
	})
}

func formatOutcomes(outcomes map[library.Outcome]int) string {
	parts := []string{formatCount(outcomes[library.Added], "resume") + " added"}
	for _, o := range []struct {
		library.Outcome
		text string
	}{
		{library.Replaced, "replaced by a newer version"}, {library.Duplicate, "merged with a duplicate"}, {library.Unchanged, "unchanged"},
		{library.Blocked, "kept out after a removal (see --readmit)"}, {library.Failed, "unreadable"},
	} {
		if n := outcomes[o.Outcome]; n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, o.text))
		}
	}
	return strings.Join(parts, ", ") + "."
}

type libraryRemoveCommand struct {
	libraryArg
	Who []string `arg:"" help:"A resume's id or alias, or its writer's e-mail address."`
}

func (*libraryRemoveCommand) Help() string {
	return "It erases all of the person's resumes, and their places on saved shortlists and in unsent digests. " +
		"Your own files are not touched, and adding them again does not bring the person back." +
		formatExamples("library remove talent asha@example.com")
}

func (c *libraryRemoveCommand) Run(g *globals) error {
	return c.withLibrary(g, func(ctx context.Context, lib *library.Library) (failures error) {
		removedAny := false
		for _, who := range c.Who {
			ids, err := lib.RemovePerson(ctx, who)
			if failures = errors.Join(failures, err); len(ids) > 0 {
				removedAny = true
				failures = errors.Join(failures, printResult(g, map[string]any{"id": who, "removed": ids}, "Removed %s.", strings.Join(ids, ", ")))
			}
		}
		if removedAny {
			return errors.Join(failures, lib.PurgeDeletedData(ctx))
		}
		return failures
	})
}

type libraryStatusCommand struct{ libraryArg }

func (*libraryStatusCommand) Help() string { return formatExamples("library status talent") }

func (c *libraryStatusCommand) Run(g *globals) error {
	return c.withLibrary(g, func(ctx context.Context, lib *library.Library) error {
		s, err := lib.GetStatus(ctx)
		if err != nil {
			return err
		}
		var reasons strings.Builder
		for _, u := range s.Unreadable {
			fmt.Fprintf(&reasons, "\n  %s: %s", u.ID, strings.TrimLeft(strings.TrimPrefix(u.Reason, u.ID), ": "))
		}
		return printResult(g, s, "%s, %s merged, %s.%s", formatCount(s.Resumes, "resume"), formatCount(s.Duplicates, "duplicate"), formatCount(len(s.Unreadable), "unreadable file"), &reasons)
	})
}

type libraryShowCommand struct {
	libraryArg
	ID        string `arg:"" help:"The resume's id, or its alias, such as \"Candidate 7\"."`
	HideNames bool   `help:"Mask the name, contact details, personal details and referees."`
}

func (*libraryShowCommand) Help() string {
	return formatExamples("library show talent applications/asha.pdf")
}

func (c *libraryShowCommand) Run(g *globals) error {
	return c.withLibrary(g, func(ctx context.Context, lib *library.Library) error {
		r, err := lib.FindResume(ctx, c.ID)
		if err != nil {
			return err
		}
		id, text := c.ID, r.Source.Text
		if c.HideNames {
			id, text = r.Alias(), redact.New(r.Source.Parse()).Text()
		}
		return printResult(g, map[string]string{"id": id, "text": text}, "%s", strings.TrimRight(text, "\n"))
	})
}

type librarySavedCommand struct {
	libraryArg
	Name      string `arg:"" optional:"" help:"Show who was on this shortlist when it was saved."`
	Delete    bool   `help:"Delete it instead."`
	HideNames bool   `help:"Show aliases instead of names and ids."`
}

func (*librarySavedCommand) Help() string {
	return "To rank today's library for a saved shortlist's job, use `skillcube shortlist DIR --like NAME`." +
		formatExamples(`library saved talent "Finance, March"`)
}

func (c *librarySavedCommand) Run(g *globals) error {
	return c.withLibrary(g, func(ctx context.Context, lib *library.Library) error {
		switch {
		case c.Delete && c.Name == "":
			return errors.New("name the shortlist to delete")
		case c.Delete:
			return lib.DeleteShortlist(ctx, c.Name)
		case c.Name != "":
			saved, err := lib.FindShortlist(ctx, c.Name)
			for i, m := range c.applyHideNames(saved).Members {
				err = errors.Join(err, printResult(g, m, "%4d  %5.1f  %s", i+1, m.Composite, strings.TrimSpace(m.ID+"  "+m.Name)))
			}
			return err
		}
		all, err := lib.ListShortlists(ctx)
		if err == nil && len(all) == 0 && !g.JSON {
			fmt.Println("No shortlist is saved: `skillcube shortlist --save NAME` saves one.")
		}
		for _, s := range all {
			err = errors.Join(err, printResult(g, c.applyHideNames(s), "%s  %s: %s for %s",
				s.Date.Format(time.DateOnly), s.Name, formatCount(len(s.Members), "resume"), describeTargets(s.Criteria)))
		}
		return err
	})
}

func (c *librarySavedCommand) applyHideNames(saved shortlist.Saved) shortlist.Saved {
	if c.HideNames {
		return saved.Anonymize()
	}
	return saved
}

// describeTargets lists the targets that the criteria name.
func describeTargets(b shortlist.Criteria) string {
	names := append([]string{b.Query.Designation, b.Query.Function}, b.Query.Skills...)
	if b.Query.Advert != "" {
		names = append(names, "an advert")
	}
	if names = slices.DeleteFunc(names, func(name string) bool { return name == "" }); len(names) == 0 {
		return "whatever fits each best"
	}
	return strings.Join(names, ", ")
}
