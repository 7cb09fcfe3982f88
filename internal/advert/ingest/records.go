package ingest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"time"

	"skillcube/internal/advert"
	"skillcube/internal/resume"
	"skillcube/internal/text/csvtable"
	"skillcube/internal/text/records"
)

// readFields builds an advert from labelled values. If two labels map to one field, the first non-empty value is used.
func readFields(location string, labels, values []string) Result {
	fields := map[string]string{}
	for i, label := range labels[:min(len(labels), len(values))] {
		if field := advert.MapLabel(label); fields[field] == "" || field == label && values[i] != "" {
			fields[field] = strings.TrimSpace(values[i])
		}
	}
	r := Result{Advert: advert.Advert{
		ID: cmp.Or(fields["id"], location), Title: fields["title"], Employer: fields["employer"], Location: fields["place"],
		Pay: fields["pay"], Link: sanitizeLink(fields["link"]), Posted: ParseDate(fields["posted"]),
	}}
	if len(fields["text"]) > resume.MaxText {
		r.Err = fmt.Errorf("%s is over 1 MB, far more than an advert: give one advert a record", location)
	} else if r.Text = ToPlainText(fields["text"]); r.Text == "" {
		r.Err = fmt.Errorf(`%s has no advert in it: it needs a "text" or a "description"`, location)
	}
	return r
}

// ParseDate returns the YYYY-MM-DD prefix of a date or timestamp, or "" if it has none.
func ParseDate(date string) string {
	date = date[:min(len(date), len(time.DateOnly))]
	if _, err := time.Parse(time.DateOnly, date); err != nil {
		return ""
	}
	return date
}

// ReadRecord reads one JSON object. location identifies it in errors, and is the default ID.
func ReadRecord(location string, object []byte) Result {
	var record map[string]any
	decoder := json.NewDecoder(bytes.NewReader(object))
	decoder.UseNumber()
	if decoder.Decode(&record) != nil || len(bytes.TrimSpace(object[decoder.InputOffset():])) > 0 {
		return newErrorResults(location, fmt.Errorf(`%s is not a record: each line must be a JSON object like {"title": "...", "text": "..."}`, location))[0]
	}
	labels := slices.Sorted(maps.Keys(record))
	values := make([]string, len(labels))
	for i, label := range labels {
		switch value := record[label].(type) {
		case string:
			values[i] = value
		case json.Number:
			values[i] = value.String()
		}
	}
	return readFields(location, labels, values)
}

// readRecords reads JSON Lines, a JSON array of objects, or JSON-LD.
func readRecords(name string, data []byte) (results []Result) {
	var lines []json.RawMessage
	switch {
	case !json.Valid(data):
		return convertRecords(records.ReadLines(name, bytes.NewReader(data)))
	case len(parseJSONLD(data)) > 0:
		return assignIDs(name, parseJSONLD(data))
	case json.Unmarshal(data, &lines) != nil:
		lines = []json.RawMessage{data}
	}
	for i, line := range lines {
		results = append(results, ReadRecord(fmt.Sprintf("%s:%d", name, i+1), line))
	}
	if len(results) == 0 {
		return newErrorResults(name, fmt.Errorf("%s has no records in it", name))
	}
	return results
}

// readTable reads a CSV or TSV export. The header is the first row that has a text column.
func readTable(name string, data []byte) []Result {
	table := csvtable.Open(string(data), countKnownColumns)
	if table == nil {
		return newErrorResults(name, fmt.Errorf(`%s has no column of adverts: head one "description" or "text", and another "title"`, name))
	}
	return convertRecords(records.ReadTable(name, table))
}

func convertRecords(all iter.Seq[records.Record]) (results []Result) {
	for record := range all {
		switch {
		case record.Err != nil:
			results = append(results, newErrorResults(record.Location, record.Err)...)
		case record.Labels != nil:
			results = append(results, readFields(record.Location, record.Labels, record.Values))
		default:
			results = append(results, ReadRecord(record.Location, record.Line))
		}
	}
	return results
}

func countKnownColumns(header []string) (n int) {
	if !slices.ContainsFunc(header, func(label string) bool { return advert.MapLabel(label) == "text" }) {
		return 0
	}
	for _, label := range header {
		if advert.MapLabel(label) != "" {
			n++
		}
	}
	return n
}
