package shortlist

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
)

// maxKeywordsPerCell limits the found and missing keywords listed for each part.
const maxKeywordsPerCell = 12

// WriteCSV writes the shortlist as CSV, with one row per entry.
func (s Shortlist) WriteCSV(w io.Writer) error {
	var first Entry
	if len(s.Entries) > 0 {
		first = s.Entries[0]
	}
	rows := [][]string{nil}
	for _, c := range first.buildCells() {
		rows[0] = append(rows[0], EscapeCell(c.heading))
	}
	for _, entry := range s.Entries {
		var row []string
		for _, c := range entry.buildCells() {
			row = append(row, c.value)
		}
		rows = append(rows, row)
	}
	return WriteRows(w, rows)
}

// WriteCSV writes the saved shortlist as CSV, with one row per member.
func (s Saved) WriteCSV(w io.Writer) error {
	rows := [][]string{{"Rank", "Name", "File", "Composite"}}
	for i, m := range s.Members {
		rows = append(rows, []string{strconv.Itoa(i + 1), EscapeCell(m.Name), EscapeCell(m.ID), fmt.Sprintf("%.1f", m.Composite)})
	}
	return WriteRows(w, rows)
}

// WriteRows writes rows as CSV with a byte order mark, which Excel needs to detect UTF-8. The caller must escape
// user-supplied text with [EscapeCell].
func WriteRows(w io.Writer, rows [][]string) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return out.WriteAll(rows)
}

type cell struct{ heading, value string }

func (e Entry) buildCells() (cells []cell) {
	text := func(heading, value string) { cells = append(cells, cell{heading, EscapeCell(value)}) }
	number := func(heading string, value float64, decimals int) {
		cells = append(cells, cell{heading, strconv.FormatFloat(value, 'f', decimals, 64)})
	}
	number("Rank", float64(e.Rank), 0)
	text("Name", e.Name)
	text("File", e.ID)
	number("Composite", e.Composite, 1)
	number("Percentile in pile", float64(e.Percentile), 0)
	text("Latest title", e.Title)
	if number("Years of experience", float64(e.ExperienceMonths)/12, 1); e.ExperienceMonths == 0 {
		cells[len(cells)-1].value = ""
	}
	text("Email", e.Email)
	text("Phone", e.Phone)
	for _, answer := range e.Requirements {
		text("Required: "+answer.Asked, string(answer.Verdict))
	}
	for _, part := range e.Parts {
		kind := strings.ToUpper(string(part.Kind[:1])) + string(part.Kind[1:])
		text(kind, part.Name)
		number(fmt.Sprintf("%s Match Index (weight %g)", kind, part.Weight), part.Index, 1)
		text(kind+" keywords found", joinNames(part.Found, func(f score.Found) string { return f.Keyword }))
		text(kind+" keywords missing", joinNames(part.Missing, func(m score.Missing) string { return m.Keyword }))
	}
	text("Duplicates", strings.Join(e.Duplicates, ", "))
	if advert := slices.IndexFunc(e.Parts, func(p score.Part) bool { return p.Kind == index.Advert }); advert >= 0 {
		text("Advert verdict", e.Parts[advert].Summary)
	}
	text("Warnings", joinNames(e.Warnings, func(w Warning) string { return w.Rule }))
	text("Stage", string(e.getStage()))
	text("Notes", e.Note)
	return cells
}

func joinNames[T any](items []T, name func(T) string) string {
	var all []string
	for _, item := range items[:min(len(items), maxKeywordsPerCell)] {
		all = append(all, name(item))
	}
	return strings.Join(all, ", ")
}

// EscapeCell prevents a spreadsheet from evaluating value as a formula, or converting it to a number or date.
func EscapeCell(value string) string {
	const formulaPrefixes = "=+-@＝＋－＠"
	// In locales whose list separator is a semicolon, Excel splits cells at one even inside quotes.
	value = strings.Join(strings.FieldsFunc(strings.ReplaceAll(value, ";", ","), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
	if value != "" && (strings.IndexAny(value, formulaPrefixes) == 0 || strings.Trim(value, "0123456789 .,/:()-+eE%") == "") {
		return "'" + value
	}
	return value
}
