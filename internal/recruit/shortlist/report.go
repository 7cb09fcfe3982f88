package shortlist

import (
	"cmp"
	_ "embed"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"
	"time"

	"skillcube/internal/match/score"
)

//go:embed report.css
var reportCSS string

// A reportWriter builds HTML. html/template is not used, because it would disable the linker's dead code elimination
// and so enlarge the WebAssembly module by megabytes.
type reportWriter struct{ strings.Builder }

// writeHTML is like fmt.Fprintf, but escapes every argument that is not a number.
func (w *reportWriter) writeHTML(format string, args ...any) {
	for i, arg := range args {
		switch arg.(type) {
		case int, float64:
		default:
			args[i] = html.EscapeString(fmt.Sprint(arg))
		}
	}
	fmt.Fprintf(w, format+"\n", args...)
}

// WriteHTML writes a self-contained report for a hiring manager: the ranking, and each candidate's reasons, decision and
// resume. It has no scripts, and requests nothing.
func (s Shortlist) WriteHTML(out io.Writer, title string, date time.Time) error {
	var w reportWriter
	w.writeHTML(`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"><title>%s</title>`, title)
	w.WriteString("<style>" + reportCSS + "</style>")
	w.writeHTML(`<main><h1>%s</h1><p class="facts">%d of %d resumes, on %s.
The score orders them for a person to read, and decides nothing.</p>`,
		title, len(s.Entries), s.Total, date.Format("2 January 2006"))
	for _, f := range s.Filters {
		if f.Filter != "search" { // a query may hold a name
			w.writeHTML(`<p class="facts">%s</p>`, f)
		}
	}
	w.writeHTML(`<table><tr><th>Rank<th>Candidate<th>Latest title<th>Score<th>Stage`)
	for _, e := range s.Entries {
		w.writeHTML(`<tr><td>%d<td><a href="#rank-%[1]d">%s</a><td>%s<td>%.1f<td>%s`,
			e.Rank, cmp.Or(e.Name, e.ID), e.Title, e.Composite, e.getStage())
	}
	w.writeHTML(`</table>`)
	for i := range s.Entries {
		w.writeEntry(&s.Entries[i])
	}
	w.writeHTML(`</main></html>`)
	_, err := io.WriteString(out, w.String())
	return err
}

func (w *reportWriter) writeEntry(e *Entry) {
	facts := slices.DeleteFunc([]string{e.Title, e.Degree, e.Place, e.Email, e.Phone}, func(fact string) bool { return fact == "" })
	w.writeHTML(`<article id="rank-%d"><h2>%[1]d. %s</h2><p class="facts">%s</p>`, e.Rank, cmp.Or(e.Name, e.ID), strings.Join(facts, " · "))
	w.writeHTML(`<p>Match Index <b>%.1f</b>, above %d%% of the pile. Stage: <b>%s</b>.</p>`, e.Composite, e.Percentile, e.getStage())
	if e.Note != "" {
		w.writeHTML(`<h3>Notes</h3><p class="note">%s</p>`, e.Note)
	}
	for _, warning := range e.Warnings {
		w.writeHTML(`<p class="warning"><b>%s</b>: %s <q>%s</q></p>`, warning.Rule, warning.Reason, warning.Quote)
	}
	for _, result := range e.Requirements {
		w.writeHTML(`<p>Required, %s: <b>%s</b>. %s</p>`, result.Asked, result.Verdict, result.Evidence)
	}
	for i := range e.Parts {
		w.writePart(&e.Parts[i])
	}
	w.writeHTML(`<details><summary>The resume</summary><pre>%s</pre></details></article>`, e.source.Text)
}

func (w *reportWriter) writePart(part *score.Part) {
	const maxKeywords = 6
	w.writeHTML(`<h3>%s: %.1f</h3><p class="facts">%s</p><table>`, part.Name, part.Index, cmp.Or(part.Summary, part.Background))
	if len(part.Requirements) > 0 {
		w.writeHTML(`<tr><th>Requirement<th>Status<th>The resume says`)
		for _, a := range part.Requirements {
			w.writeHTML(`<tr><td>%s (%s)<td><span class="%s">%[3]s</span> %s<td>%s`, a.Name, a.Level, a.Status, a.Held, a.Evidence)
		}
		w.writeHTML(`</table>`)
		return
	}
	w.writeHTML(`<tr><th>Keyword<th>The resume says`)
	named := slices.DeleteFunc(slices.Clone(part.Found), func(f score.Found) bool { return f.Manner == score.Related })
	for _, found := range named[:min(len(named), maxKeywords)] {
		w.writeHTML(`<tr><td>%s<td>%s`, found.Keyword, found.Evidence)
	}
	w.writeHTML(`</table><p>Keywords of the job that were not found: %s</p>`,
		joinNames(part.Missing, func(m score.Missing) string { return m.Keyword }))
}

// String describes the count in a sentence.
func (c FilterCount) String() string {
	if c.Filter == "search" {
		return fmt.Sprintf("Search for %s: %d found.", c.Asked, c.Met)
	}
	return fmt.Sprintf("Filter, %s: %d met, %d not met, %d not stated.", c.Asked, c.Met, c.NotMet, c.NotStated)
}
