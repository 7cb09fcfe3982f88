// Package export writes a resume as a single-column PDF, DOCX or plain text file, with the user's corrections.
//
// The resume's lines are mapped to paragraphs (compose.go), which each writer renders. Every line is kept, whether or
// not the parser understood it.
package export

import (
	"cmp"
	"slices"
	"strings"

	"skillcube/internal/resume"
)

// Options select the appearance of a file. The zero value is the modern template, on the paper of the resume's region.
type Options struct {
	Template Template `json:"template,omitempty"`
	Paper    Paper    `json:"paper,omitempty"`
}

// A paragraphStyle is the role of a paragraph. Its value is the style's ID in a DOCX file.
type paragraphStyle string

const (
	nameStyle     paragraphStyle = "Title"
	headlineStyle paragraphStyle = "Subtitle"
	contactStyle  paragraphStyle = "Contact"
	headingStyle  paragraphStyle = "Heading1"
	entryStyle    paragraphStyle = "Entry"
	detailStyle   paragraphStyle = "EntryDetail"
	bulletStyle   paragraphStyle = "ListBullet"
	bodyStyle     paragraphStyle = "Normal"
)

// A paragraph is a block of text that wraps.
type paragraph struct {
	style paragraphStyle
	text  string
	// labelLength is the length in bytes of a bold label at the start of text, such as "Languages:".
	labelLength int
	// date is set at the right margin of the first line.
	date string
	// isIndented aligns a paragraph without a bullet with the text of bullets.
	isIndented bool
	// mayCondense allows a PDF to narrow the letters so that the paragraph fits on one line.
	mayCondense bool
}

// A run is a part of a paragraph with one weight and one link target.
type run struct {
	text, link string
	bold       bool
}

// A job is one resume to write, with its resolved options.
type job struct {
	doc   *resume.Document
	links []resume.Link
	theme theme
	page  pageSize
}

func newJob(source resume.Source, options Options) (*job, error) {
	doc := source.Parse()
	theme, err := findTheme(cmp.Or(options.Template, Modern))
	if err != nil {
		return nil, err
	}
	page, err := findPageSize(cmp.Or(options.Paper, InferPaper(doc)))
	return &job{doc, source.Links, theme, page}, err
}

// WriteText returns the resume as plain text. Without corrections, that is source.Text unchanged.
func WriteText(source resume.Source) string {
	if len(source.Corrections) == 0 {
		return source.Text
	}
	return renderText(chooseParagraphs(source.Parse(), func(paragraphs []paragraph) *resume.Document {
		return resume.Parse(renderText(paragraphs))
	}))
}

func renderText(paragraphs []paragraph) string {
	var text strings.Builder
	for i, p := range paragraphs {
		switch {
		case p.style == bulletStyle:
			text.WriteString("- ")
		case p.isIndented:
			text.WriteString("  ")
		case i > 0 && (p.style == headingStyle || p.style == entryStyle && paragraphs[i-1].style != headingStyle):
			text.WriteByte('\n')
		}
		text.WriteString(joinNonEmpty("    ", p.text, p.date) + "\n")
	}
	return text.String()
}

func joinNonEmpty(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
