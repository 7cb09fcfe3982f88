// Package extract converts a document file to clean text in reading order.
//
// It decodes DOCX, ODT, RTF, HTML, Markdown, plain text and JSON Resume. The caller opens a PDF, with Poppler or
// pdf.js, and passes its positioned words.
package extract

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"skillcube/internal/resume"
)

// The input limits.
const (
	MaxBytes    = 20 << 20 // size of a file
	MaxPages    = 50
	MaxUnpacked = 30 << 20 // bytes of XML in a DOCX or ODT
)

// Each message is printed after the file name.
var (
	errTooBig            = errors.New("is over 20 MB: save it again with smaller pictures, or paste the text")
	errTooLong           = errors.New("is longer than 50 pages: give one document at a time")
	errZipBomb           = errors.New("unpacks to over 30 MB of text: save it as a PDF, or paste the text")
	errEmpty             = errors.New("is empty: save it again, or paste the text")
	errNoText            = errors.New("has no text: if it holds only a picture, export the original from your editor, or paste the text")
	errScan              = errors.New("has no text (it looks like a scan): export it from your editor, or paste the text")
	errGarbled           = errors.New("has fonts that do not say which letters they draw: export it again from your editor, or paste the text")
	errPassword          = errors.New("is locked with a password: save a copy without one, or paste the text")
	errCorrupt           = errors.New("is damaged or cut off: save or download it again, or paste the text")
	errOldWord           = errors.New("is in Word's old .doc format: save it as .docx or PDF")
	errPages             = errors.New("is an Apple Pages file: export it as PDF or Word")
	errPicture           = errors.New("is a picture, which has no text: export the original from your editor as PDF or Word, or paste the text")
	errRecords           = errors.New(`is a list of records: save it as a .jsonl file, with one {"id", "text"} object on each line and nothing else`)
	errUnsupportedFormat = errors.New("is not a kind of file that can be read: use PDF, DOCX, ODT, RTF, HTML, Markdown or plain text")
)

// A File is the text extracted from a document.
type File struct {
	resume.Source
	// Original is the content of a plain text or Markdown file before [Clean], and otherwise equals Text.
	Original string
}

// CheckSize returns an error if size exceeds MaxBytes, so that the caller need not load the file.
func CheckSize(name string, size int64) error {
	if size > MaxBytes {
		return fmt.Errorf("%s %w", name, errTooBig)
	}
	return nil
}

// A Plan tells the caller how to read a file.
type Plan struct {
	// PDF is set if the file must go to [FromPDF], with at most MaxPages pages, instead of [Read].
	PDF      bool `json:"pdf"`
	MaxPages int  `json:"maxPages"`
	// RasterSize is the size at which to render the pages of a PDF.
	RasterSize int `json:"rasterSize"`
}

// Inspect returns the Plan for a file, given its size and at least its first kilobyte.
func Inspect(name string, size int64, start []byte) (Plan, error) {
	return Plan{isPDF(start), MaxPages, RasterSize}, CheckSize(name, size)
}

func isPDF(start []byte) bool {
	before, _, found := bytes.Cut(start[:min(len(start), 1024)], []byte("%PDF-"))
	return found && (len(bytes.TrimSpace(before)) <= 3 || bytes.Contains(start, []byte(" obj")))
}

// Read extracts the text of any file except a PDF. The format is detected from data; name only distinguishes Markdown
// from plain text. Errors state the file name, the cause and the remedy.
func Read(name string, data []byte) (File, error) {
	if err := CheckSize(name, int64(len(data))); err != nil {
		return File{}, err
	}
	file, err := readByFormat(strings.ToLower(path.Ext(name)), data)
	return validateFile(name, file, err)
}

// FromText returns the File for already decoded text.
func FromText(text string) File { return File{resume.Source{Text: Clean(text)}, text} }

func validateFile(name string, file File, err error) (File, error) {
	switch {
	case err != nil:
	case len(file.Text) > resume.MaxText || file.Layout.Pages > MaxPages:
		err = errTooLong
	case !strings.ContainsFunc(file.Text, unicode.IsLetter):
		err = errNoText
	}
	if err != nil {
		return File{}, fmt.Errorf("%s %w", name, err)
	}
	if file.Original == "" {
		file.Original = file.Text
	}
	return file, nil
}

func readByFormat(extension string, data []byte) (File, error) {
	starts := func(magic ...string) bool {
		for _, m := range magic {
			if bytes.HasPrefix(data, []byte(m)) {
				return true
			}
		}
		return false
	}
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		return File{}, errEmpty
	case starts("PK\x03\x04", "PK\x05\x06"):
		return readZip(data, nil)
	case starts("\xd0\xcf\x11\xe0") && bytes.Contains(data, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00a\x00")):
		return File{}, errPassword
	case starts("\xd0\xcf\x11\xe0"):
		return File{}, errOldWord
	case starts("\x89PNG", "\xff\xd8\xff", "GIF8", "II*\x00", "MM\x00*", "RIFF") || extension == ".heic":
		return File{}, errPicture
	case starts(`{\rtf`):
		return readRTF(data)
	}
	text := Decode(data)
	opening := strings.TrimLeft(text, "\ufeff \t\r\n")
	switch {
	case strings.Count(text[:min(len(text), 4096)], "\x00") > 2:
		if extension == ".pdf" || extension == ".docx" || extension == ".odt" {
			return File{}, errCorrupt
		}
		return File{}, errUnsupportedFormat
	case isRecordList(opening):
		return File{}, errRecords
	case extension == ".json" || strings.HasPrefix(opening, "{") && strings.HasPrefix(strings.TrimSpace(opening[1:]), `"`):
		d, err := resume.ParseJSON([]byte(opening))
		if err != nil {
			return File{}, fmt.Errorf("cannot be read: %w", err)
		}
		return File{Source: resume.Source{Text: d.Text, JSONResume: opening}}, nil
	case extension == ".html" || extension == ".htm" || looksLikeHTML(opening) && extension != ".md":
		return readHTML(opening), nil
	case len(text) > resume.MaxText || strings.Count(text, "\f") > MaxPages:
		return File{}, errTooLong
	case extension == ".md" || extension == ".markdown" || strings.HasPrefix(opening, "# "):
		return File{resume.Source{Text: Clean(stripMarkdown(opening))}, text}, nil
	case (extension == ".pdf" || extension == ".docx" || extension == ".odt") && len(text) < 8:
		return File{}, errCorrupt
	}
	return FromText(text), nil
}

// isRecordList detects a JSON array of objects, or JSON Lines after a comment, which must not be read as one resume.
func isRecordList(text string) bool {
	const reach = 200
	opening := strings.Join(strings.Fields(text[:min(len(text), reach)]), "")
	return strings.HasPrefix(opening, `[{"`) || !strings.HasPrefix(opening, "{") && strings.Contains(opening, `{"id":`)
}

// Decode converts the bytes of a text file to UTF-8. Valid UTF-8 is unchanged, which preserves offsets. Other input is
// decoded as Notepad saves it: UTF-16 with a BOM, or Windows-1252.
func Decode(data []byte) string {
	if !utf8.Valid(data) {
		data, _, _ = transform.Bytes(textunicode.BOMOverride(charmap.Windows1252.NewDecoder()), data) // the decoder replaces invalid bytes
	}
	return string(data)
}
