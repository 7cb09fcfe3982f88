// Package records reads the files that hold many documents: JSON Lines and CSV. Every command and page reads resumes
// and adverts through it. A part of a file that is not a record yields an error that names its line.
package records

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"skillcube/internal/text/csvtable"
)

// MaxLineBytes is the maximum size of one JSON record.
const MaxLineBytes = 20 << 20

// A Record is a line of JSON or a row of a table. It is decoded on demand, so that callers can decode in parallel.
type Record struct {
	// Location is the file name and the line number: "jobs.csv:7".
	Location string
	// Line is set for JSON. Labels and Values are set for a row, and Values may be the shorter.
	Line           []byte
	Labels, Values []string
	Err            error
}

// IsJSONLines reports whether name has the extension of a JSON Lines file.
func IsJSONLines(name string) bool {
	return hasExtension(name, ".jsonl") || hasExtension(name, ".ndjson")
}

// IsTable reports whether name has the extension of a CSV or TSV file.
func IsTable(name string) bool { return hasExtension(name, ".csv") || hasExtension(name, ".tsv") }

func hasExtension(name, extension string) bool { return strings.EqualFold(path.Ext(name), extension) }

// ReadLines streams the non-empty lines of r, which may end in LF, CRLF or CR. It yields at least one Record.
func ReadLines(name string, r io.Reader) iter.Seq[Record] {
	return func(yield func(Record) bool) {
		lines, found := bufio.NewReaderSize(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), 1<<16), false
		for number := 1; ; number++ {
			line, err := readLine(lines)
			record := Record{Location: fmt.Sprintf("%s:%d", name, number), Line: bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))}
			if len(line) > MaxLineBytes {
				record.Err = fmt.Errorf("%s is over %d MB: give one document a line", record.Location, MaxLineBytes>>20)
			}
			if found = found || len(record.Line) > 0; len(record.Line) > 0 && !yield(record) {
				return
			}
			switch {
			case err == nil:
				continue
			case !errors.Is(err, io.EOF):
				yield(Record{Location: name, Err: fmt.Errorf("%s cannot be read from line %d: %w", name, number, err)})
			case !found:
				yield(Record{Location: name, Err: fmt.Errorf("%s has no records in it", name)})
			}
			return
		}
	}
}

// readLine returns the next line without its terminator. It truncates an oversized line just past MaxLineBytes.
func readLine(r *bufio.Reader) (line []byte, err error) {
	for {
		if _, err := r.Peek(1); err != nil {
			return line, err
		}
		part, _ := r.Peek(r.Buffered()) // buffered bytes are always available
		part, _, endsInLF := bytes.Cut(part, []byte("\n"))
		part, _, endsInCR := bytes.Cut(part, []byte("\r"))
		if len(line) <= MaxLineBytes {
			line = append(line, part...)
		}
		if !endsInLF && !endsInCR {
			_, _ = r.Discard(len(part))
			continue
		}
		if _, _ = r.Discard(len(part) + 1); endsInCR {
			if next, _ := r.Peek(1); string(next) == "\n" {
				_, _ = r.Discard(1)
			}
		}
		return line, nil
	}
}

// ReadTable yields the rows of table, and at least one Record.
func ReadTable(name string, table *csvtable.Table) iter.Seq[Record] {
	return func(yield func(Record) bool) {
		found := false
		for row := range table.Rows() {
			record := Record{Location: fmt.Sprintf("%s:%d", name, row.Line), Labels: table.Header, Values: row.Cells}
			if found = true; row.Err != nil {
				record.Err = fmt.Errorf("%s %w", record.Location, row.Err)
			}
			if !yield(record) {
				return
			}
		}
		if !found {
			yield(Record{Location: name, Err: fmt.Errorf("%s has no records under its header", name)})
		}
	}
}

// Size returns the approximate number of bytes that the record occupies in its file.
func (r Record) Size() int {
	size := len(r.Line) + 1
	for _, value := range r.Values {
		size += len(value) + 1
	}
	return size
}

// JSON returns the record as a JSON object. The keys of a row are its column labels.
func (r Record) JSON() json.RawMessage {
	if r.Labels == nil {
		return r.Line
	}
	object := map[string]string{}
	for i, value := range r.Values[:min(len(r.Labels), len(r.Values))] {
		if label := strings.TrimSpace(r.Labels[i]); object[label] == "" {
			object[label] = value
		}
	}
	data, _ := json.Marshal(object) // marshaling strings cannot fail
	return data
}
