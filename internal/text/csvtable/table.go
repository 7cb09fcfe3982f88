// Package csvtable reads CSV as spreadsheets export it: with any common separator and line ending, title rows above
// the header, and empty rows.
package csvtable

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
)

const maxTitleRows = 20

var lineEndingNormalizer = strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n")

// A Table is a CSV reader positioned after the header row.
type Table struct {
	Header []string
	text   string
	rows   *csv.Reader
}

// Open finds the header row, or returns nil. countKnownColumns returns the number of recognized column names in a row,
// and 0 for a row that is not a header. The separator that yields the highest count is used.
func Open(text string, countKnownColumns func(row []string) int) (best *Table) {
	text, maxCount := lineEndingNormalizer.Replace(text), 0
	for _, separator := range ",;\t|" {
		rows := csv.NewReader(strings.NewReader(text))
		rows.Comma, rows.FieldsPerRecord, rows.LazyQuotes, rows.TrimLeadingSpace = separator, -1, true, separator != '\t'
		for range maxTitleRows {
			row, _ := rows.Read() // a malformed row is not a header
			if n := countKnownColumns(row); n > 0 {
				if n > maxCount {
					best, maxCount = &Table{row, text, rows}, n
				}
				break
			}
		}
	}
	return best
}

// A Row is a data row.
type Row struct {
	Line  int
	Cells []string
	// Err is set if the cells may not align with the header. Its message continues the row's name: "line 7 has …".
	Err error
}

// Cell returns the trimmed cell at column, or "" if the row is too short.
func (r Row) Cell(column int) string {
	if column >= len(r.Cells) {
		return ""
	}
	return strings.TrimSpace(r.Cells[column])
}

// Rows is a single-use iterator over the data rows. It skips empty rows, and headers repeated by concatenated files.
func (s *Table) Rows() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for {
			start := s.rows.InputOffset()
			cells, err := s.rows.Read()
			if errors.Is(err, io.EOF) {
				return
			} else if err != nil {
				yield(Row{Err: fmt.Errorf("cannot be read: %w", err)})
				return
			}
			row := Row{Cells: cells}
			row.Line, _ = s.rows.FieldPos(0)
			if raw := strings.Trim(s.text[start:s.rows.InputOffset()], "\n"); s.hasOpenQuote(raw) {
				row.Err = fmt.Errorf("has a quote that is not closed, so lines %d to %d cannot be read: close it, and double any quote inside a cell",
					row.Line, row.Line+strings.Count(raw, "\n"))
			} else if !isBlank(cells[min(len(s.Header), len(cells)):]) {
				row.Err = fmt.Errorf("has more cells than the header: put quotes around a cell that holds %q", s.rows.Comma)
			}
			if !isBlank(cells) && !slices.EqualFunc(cells, s.Header, strings.EqualFold) && !yield(row) {
				return
			}
		}
	}
}

// hasOpenQuote reports whether lenient parsing may have merged later rows into raw, the text of one row, or accepted a
// truncated file. Stray quotes that stay within one line lose nothing.
func (s *Table) hasOpenQuote(raw string) bool {
	isLast := int(s.rows.InputOffset()) == len(s.text)
	if !strings.Contains(raw, "\n") && (!isLast || strings.Count(raw, `"`)%2 == 0) {
		return false
	}
	strict := csv.NewReader(strings.NewReader(raw))
	strict.Comma, strict.TrimLeadingSpace = s.rows.Comma, s.rows.TrimLeadingSpace
	_, err := strict.Read()
	return errors.Is(err, csv.ErrQuote) || err != nil && strings.Contains(raw, "\n")
}

func isBlank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}
