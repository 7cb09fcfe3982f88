package forecast

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"skillcube/internal/resume/extract"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/csvtable"
	"skillcube/internal/text/wordlist"
)

//go:embed columns.txt
var columnFile string

var errNoHeader = errors.New("there is no header row: it needs a month or date column, and either a count or a job title, as in month,company,function,count")

// MaxBytes is the maximum size of a CSV file.
const MaxBytes = 50 << 20

// CheckSize returns an error if size exceeds MaxBytes.
func CheckSize(size int64) error {
	if size > MaxBytes {
		return fmt.Errorf("the table is over %d MB: add its counts up by month first", MaxBytes>>20)
	}
	return nil
}

// ReadCSV parses a table of counts, or of adverts with one per row.
func ReadCSV(ix *index.Index, data []byte) (History, error) {
	if err := CheckSize(int64(len(data))); err != nil {
		return History{}, err
	}
	table := csvtable.Open(extract.Decode(data), func(row []string) int { return len(findColumns(row)) })
	if table == nil {
		return History{}, errNoHeader
	}
	columns := findColumns(table.Header)
	countColumn, hasCountColumn := columns["count"]
	var rows []Row
	for record := range table.Rows() {
		field := func(name string) string {
			if position, ok := columns[name]; ok {
				return record.Cell(position)
			}
			return ""
		}
		row := Row{fmt.Sprint("line ", record.Line), field("date"), field("company"), field("function"), field("title"), field("count")}
		switch dated := strings.ContainsAny(row.Date, "0123456789"); {
		case !dated && slices.ContainsFunc(record.Cells, isTotalLabel):
		case record.Err != nil:
			return History{}, fmt.Errorf("%s %w", row.Location, record.Err)
		case hasCountColumn && row.Count == "":
			return History{}, fmt.Errorf("%s has no count: write 0 for none, or remove the line", row.Location)
		default:
			rows = append(rows, row)
		}
	}
	h, err := FromRows(ix, rows)
	h.Index = hasCountColumn && normalizeName(table.Header[countColumn]) == "index"
	return h, err
}

func isTotalLabel(cell string) bool {
	return slices.ContainsFunc([]string{"total", "totals", "subtotal", "grand total", "all"}, func(name string) bool { return strings.EqualFold(cell, name) })
}

// findColumns maps each recognized column name to its index in record. It returns nil if record is not a header.
func findColumns(record []string) map[string]int {
	columns := map[string]int{}
	for column, names := range columnNames() {
		for _, name := range slices.Backward(names) {
			if position := slices.IndexFunc(record, func(cell string) bool { return normalizeName(cell) == name }); position >= 0 {
				columns[column] = position
			}
		}
	}
	has := func(column string) bool { _, ok := columns[column]; return ok }
	if !has("date") || !has("count") && !has("title") {
		return nil
	}
	return columns
}

var columnNames = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for line := range wordlist.Lines(columnFile) {
		names := strings.Split(line, ", ")
		all[names[0]] = names
	}
	return all
})
