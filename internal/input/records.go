package input

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"skillcube/internal/resume/extract"
	"skillcube/internal/text/records"
)

// maxTableBytes limits a CSV file, which is held in memory. JSON Lines is streamed, and has no limit.
const maxTableBytes = 200 << 20

func isRecordFile(name string) bool { return records.IsJSONLines(name) || records.IsTable(name) }

// yieldRecordFile yields the records of r, in the format that name indicates.
func (s source) yieldRecordFile(name string, r io.Reader) bool {
	if records.IsJSONLines(name) {
		return s.yieldRecords(records.ReadLines(name, r))
	}
	return s.yieldTable(name, r)
}

func (s source) yieldTable(name string, r io.Reader) bool {
	data, err := io.ReadAll(io.LimitReader(r, maxTableBytes+1))
	if len(data) > maxTableBytes {
		err = fmt.Errorf("%s is over %d MB: split it, or save it as a .jsonl file", name, maxTableBytes>>20)
	}
	if err != nil {
		return s.yield(newErrorLoader(name, err))
	}
	return s.yieldRecords(records.ReadDocumentTable(name, extract.Decode(data)))
}

func (s source) yieldRecords(all iter.Seq[records.Record]) bool {
	for record := range all {
		if !s.yield(func() (Item, error) { return loadRecord(record) }) {
			return false
		}
	}
	return true
}

func loadRecord(record records.Record) (Item, error) {
	document, err := record.ParseDocument()
	item := Item{ID: document.ID, Title: document.Title, size: int64(record.Size())}
	if err == nil {
		item.Record, item.File = record.JSON(), extract.FromText(document.Text)
	}
	return item, err
}

// yieldStream yields records if the first line is a JSON record or a CSV header, and otherwise the stream as one file.
func (s source) yieldStream(stdin io.Reader) bool {
	lines := bufio.NewReader(stdin)
	var consumed bytes.Buffer
	var first records.Record
	for first = range records.ReadLines("-", io.TeeReader(lines, &consumed)) {
		break
	}
	all := io.MultiReader(&consumed, lines)
	if _, err := first.ParseDocument(); err == nil {
		return s.yieldRecords(records.ReadLines("-", all))
	}
	// A header of one column is not enough: many resumes start with the word "Resume".
	if table := records.OpenDocumentTable(string(first.Line)); table != nil && len(table.Header) > 1 && isExportHeader(table.Header) {
		return s.yieldTable("-", all)
	}
	item, err := readAll(Item{ID: "-"}, "standard input", all)
	return s.yield(func() (Item, error) { return item, err })
}

// isExportHeader distinguishes "id,text" from a title line such as "Resume | Ana Ruiz".
func isExportHeader(header []string) bool {
	return slices.ContainsFunc(header, func(label string) bool {
		return strings.EqualFold(label, "id") || strings.EqualFold(label, "title") || strings.EqualFold(label, "text")
	})
}
