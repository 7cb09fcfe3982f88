package records

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"

	"skillcube/internal/text/csvtable"
)

// The labels that exports give to a document's fields, in order of precedence, in lower case and without separators.
var (
	textLabels = []string{
		"text", "resumetext", "resumestr", "cvtext", "resume", "résumé", "cv", "description", "jobdescription", "content", "body",
	}
	idLabels = []string{"id", "candidateid", "applicantid", "resumeid"}
)

// A Document is the text of a record. ID defaults to the record's location.
type Document struct{ ID, Title, Text string }

// A MissingTextError reports a line that is not a JSON object with a text. Record lets a caller apply another schema.
type MissingTextError struct{ Record Record }

func (e *MissingTextError) Error() string {
	return e.Record.Location + ` is not a record: each line must be a JSON object like {"id": "a", "text": "..."}`
}

// ParseDocument decodes the record. It sets Document.ID even on error.
func (r Record) ParseDocument() (Document, error) {
	switch {
	case r.Err != nil:
		return Document{ID: r.Location}, r.Err
	case r.Labels != nil:
		return r.buildDocument(), nil
	}
	var usual struct { // a fast path, which avoids a copy of the text
		ID, Title string
		Text      *string
	}
	if json.Unmarshal(r.Line, &usual) == nil && usual.Text != nil && usual.ID != "" {
		return Document{usual.ID, usual.Title, *usual.Text}, nil
	}
	var object map[string]any
	decoder := json.NewDecoder(strings.NewReader(string(r.Line)))
	decoder.UseNumber()
	isObject := decoder.Decode(&object) == nil && int(decoder.InputOffset()) == len(r.Line)
	row := Record{Location: r.Location}
	for _, label := range slices.Sorted(maps.Keys(object)) {
		switch value := object[label].(type) {
		case string:
			row.Labels, row.Values = append(row.Labels, label), append(row.Values, value)
		case json.Number:
			row.Labels, row.Values = append(row.Labels, label), append(row.Values, value.String())
		}
	}
	if !isObject || findColumn(row.Labels, textLabels) < 0 {
		return Document{ID: row.buildDocument().ID}, &MissingTextError{r}
	}
	return row.buildDocument(), nil
}

func (r Record) buildDocument() Document {
	getValue := func(labels ...string) string {
		if column := findColumn(r.Labels, labels); column >= 0 && column < len(r.Values) {
			return r.Values[column]
		}
		return ""
	}
	return Document{cmp.Or(strings.TrimSpace(getValue(idLabels...)), r.Location), getValue("title"), getValue(textLabels...)}
}

// findColumn returns the index in header of the first of labels that it has, or -1.
func findColumn(header, labels []string) int {
	for _, label := range labels {
		if column := slices.IndexFunc(header, func(cell string) bool { return foldLabel(cell) == label }); column >= 0 {
			return column
		}
	}
	return -1
}

func foldLabel(label string) string {
	const maxLabelBytes = 40
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, label[:min(len(label), maxLabelBytes)])
}

// OpenDocumentTable returns the table in text whose header has a column of documents, or nil.
func OpenDocumentTable(text string) *csvtable.Table {
	return csvtable.Open(text, func(row []string) int {
		if findColumn(row, textLabels) < 0 {
			return 0
		}
		return len(row)
	})
}

// ReadDocumentTable is [ReadTable] for the table that [OpenDocumentTable] finds in text.
func ReadDocumentTable(name, text string) iter.Seq[Record] {
	if table := OpenDocumentTable(text); table != nil {
		return ReadTable(name, table)
	}
	err := fmt.Errorf(`%s has no column of documents: head one "text" or "resume", and another "id"`, name)
	return slices.Values([]Record{{Location: name, Err: err}})
}
