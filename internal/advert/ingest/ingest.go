// Package ingest converts input into adverts: pasted text, documents, web pages with schema.org JobPosting, JSON
// records and spreadsheets.
package ingest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"html"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"skillcube/internal/advert"
	"skillcube/internal/resume"
	"skillcube/internal/resume/extract"
)

// MaxBytes is the maximum size of a file of adverts.
const MaxBytes = 100 << 20

// A Result is one advert, or the error for one part of a file. ID is set in both cases.
type Result struct {
	advert.Advert
	Err error
}

func newErrorResults(id string, err error) []Result { return []Result{{advert.Advert{ID: id}, err}} }

// IsStructured reports whether the extension of name is a format that can hold adverts as fields.
func IsStructured(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".csv", ".tsv", ".json", ".html", ".htm":
		return true
	}
	return false
}

// Inspect is [extract.Inspect] with the size limit of advert files, which is higher than that of resumes.
func Inspect(name string, size int64, start []byte) (extract.Plan, error) {
	plan, err := extract.Inspect(name, size, start)
	switch {
	case size > MaxBytes:
		return plan, fmt.Errorf("%s is over %d MB: split it", name, MaxBytes>>20)
	case plan.PDF:
		return plan, err
	}
	return plan, nil
}

// ReadPDF reads adverts from the positioned words of a PDF.
func ReadPDF(name string, pdf extract.PDF) []Result {
	file, err := extract.FromPDF(name, pdf)
	if err != nil {
		return newErrorResults(name, err)
	}
	return ReadText(name, file.Text)
}

// ReadFile reads adverts from a file in any format except PDF.
func ReadFile(name string, data []byte) []Result {
	if _, err := Inspect(name, int64(len(data)), nil); err != nil {
		return newErrorResults(name, err)
	}
	switch strings.ToLower(path.Ext(name)) {
	case ".csv", ".tsv":
		return readTable(name, decodeText(data))
	case ".jsonl", ".ndjson", ".json":
		return readRecords(name, decodeText(data))
	case ".html", ".htm":
		if found := ExtractPostings(decodeText(data)); len(found) > 0 {
			return assignIDs(name, found)
		}
	}
	file, err := extract.Read(name, data)
	if err != nil {
		return newErrorResults(name, err)
	}
	return ReadText(name, file.Text)
}

// ReadText reads one advert, or several separated by lines of dashes.
func ReadText(name, text string) []Result {
	var found []advert.Advert
	for _, part := range advert.Split(extract.Clean(text)) {
		if len(part) > resume.MaxText {
			return newErrorResults(name, fmt.Errorf("%s is over 1 MB, far more than an advert: put a line of dashes between adverts", name))
		}
		found = append(found, advert.Advert{Text: part})
	}
	if len(found) == 0 {
		return newErrorResults(name, fmt.Errorf("%s is empty: give the text of an advert", name))
	}
	return assignIDs(name, found)
}

func assignIDs(name string, adverts []advert.Advert) []Result {
	results := make([]Result, len(adverts))
	for i, a := range adverts {
		if a.ID = name; len(adverts) > 1 {
			a.ID = fmt.Sprintf("%s:%d", name, i+1)
		}
		results[i].Advert = a
	}
	return results
}

// A Page is the content of a web page, as the bookmarklet sends it.
type Page struct {
	Link  string `json:"link"`
	Title string `json:"title"`
	// Text is the selection, or the whole page's text if nothing is selected.
	Text string `json:"text"`
	// Data holds the page's JSON-LD scripts. It is empty if there is a selection.
	Data []string `json:"data"`
}

// ReadPage reads the page's JSON-LD postings, or its text if it has none.
func ReadPage(page Page) []Result {
	var found []advert.Advert
	for _, script := range page.Data {
		found = append(found, parseJSONLD([]byte(script))...)
	}
	if len(found) == 0 {
		if strings.TrimSpace(page.Text) == "" {
			return newErrorResults("page", errors.New("the page has no text: select the advert on it, and try again"))
		}
		found = append(found, advert.Advert{Title: page.Title, Text: extract.Clean(page.Text)})
	}
	for i := range found {
		found[i].Link = sanitizeLink(cmp.Or(found[i].Link, page.Link))
	}
	return assignIDs("page", found)
}

// sanitizeLink returns "" for a link that is not an http(s) URL.
func sanitizeLink(link string) string {
	link, _ = advert.ParseWebLink(link)
	return link
}

// ToPlainText returns the text of a field that may contain HTML, or escaped HTML.
func ToPlainText(field string) string {
	for range 2 {
		if !strings.Contains(field, "<") && (strings.Contains(field, "&lt;") || strings.Contains(field, "&amp;lt;")) {
			field = html.UnescapeString(field)
		}
	}
	if !strings.Contains(field, "</") && !strings.Contains(field, "<br") && !strings.Contains(field, "<p>") && !strings.Contains(field, "<li>") {
		return strings.TrimSpace(extract.Clean(html.UnescapeString(field)))
	}
	file, _ := extract.Read("advert.html", []byte("<div>"+field)) // an unreadable field yields empty text
	return strings.TrimSpace(file.Text)
}

func decodeText(data []byte) []byte {
	if !utf8.Valid(data) {
		data, _, _ = transform.Bytes(unicode.BOMOverride(charmap.Windows1252.NewDecoder()), data) // the decoder replaces invalid bytes
	}
	return bytes.TrimPrefix(data, []byte("\ufeff"))
}
