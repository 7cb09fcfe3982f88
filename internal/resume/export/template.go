package export

import (
	"regexp"
	"strings"

	"skillcube/internal/apperror"
	"skillcube/internal/resume"
)

// A Template is a named design.
type Template string

// The templates.
const (
	Modern  Template = "modern"
	Classic Template = "classic"
	Compact Template = "compact"
)

// A Paper is a page size.
type Paper string

// The page sizes.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// A pageSize is in points, like every length in this package.
type pageSize struct{ width, height float64 }

func findPageSize(paper Paper) (pageSize, error) {
	switch paper {
	case A4:
		return pageSize{595.3, 841.9}, nil
	case Letter:
		return pageSize{612, 792}, nil
	}
	return pageSize{}, apperror.Errorf(apperror.Invalid, "unknown paper %q: expected a4 or letter", paper)
}

// northAmericanPattern matches a phone number of the North American plan, or a city with a two-letter state.
var northAmericanPattern = regexp.MustCompile(`\+1\b|\(\d{3}\) ?\d{3}|\b\d{3}[-.]\d{3}[-.]\d{4}\b|[a-z], ?[A-Z]{2}\b`)

// InferPaper returns Letter if the phone number or address of doc is North American, and otherwise A4.
func InferPaper(doc *resume.Document) Paper {
	details := doc.Details()
	if northAmericanPattern.MatchString(details.Phone + " " + strings.ReplaceAll(details.Location.String(), ", UK", "")) {
		return Letter
	}
	return A4
}

// A theme holds the measurements of a template. Both writers use it, so a PDF and a DOCX look alike.
type theme struct {
	isSerif bool
	margin  float64
	// lineHeight is a multiple of the font size.
	lineHeight float64
	styles     map[paragraphStyle]textStyle
}

type textStyle struct {
	size, spaceBefore float64
	color             int // 0xRRGGBB
	bold, centered    bool
	// ruleColor is that of a line under the paragraph, if hasRule is set.
	hasRule   bool
	ruleColor int
}

const (
	inkColor   = 0x1a1a1a
	mutedColor = 0x4a4f57
	// bulletIndent is the indent of a bullet's text, and bulletOffset that of its mark.
	bulletIndent, bulletOffset = 14, 3
	// ruleGap is the space above and below the line under a heading.
	ruleGap = 2
)

func findTheme(template Template) (theme, error) {
	switch template {
	case Modern:
		const navy = 0x1f3f73
		t := newTheme(10, 1, 52)
		t.styles[nameStyle] = textStyle{size: 24, color: navy, bold: true}
		t.styles[headingStyle] = textStyle{size: 11.5, spaceBefore: 14, color: navy, bold: true, hasRule: true, ruleColor: 0xb9c5d8}
		return t, nil
	case Classic:
		t := newTheme(11, 1, 58)
		t.isSerif, t.lineHeight = true, 1.22
		t.styles[nameStyle] = textStyle{size: 23, color: inkColor, bold: true, centered: true}
		t.styles[headlineStyle] = textStyle{size: 12.5, spaceBefore: 1, color: inkColor, centered: true}
		t.styles[contactStyle] = textStyle{size: 10.5, spaceBefore: 2, color: inkColor, centered: true}
		t.styles[headingStyle] = textStyle{size: 12.5, spaceBefore: 13, color: inkColor, bold: true, hasRule: true, ruleColor: inkColor}
		return t, nil
	case Compact:
		const teal = 0x0b5d5d
		t := newTheme(9.5, 0.6, 40)
		t.lineHeight = 1.2
		t.styles[nameStyle] = textStyle{size: 18, color: inkColor, bold: true}
		t.styles[headingStyle] = textStyle{size: 11, spaceBefore: 10, color: teal, bold: true}
		return t, nil
	}
	return theme{}, apperror.Errorf(apperror.Invalid, "unknown template %q: expected modern, classic or compact", template)
}

// newTheme returns the styles that the templates share, for a body font size and a factor on the spacing.
func newTheme(size, spacing, margin float64) theme {
	return theme{margin: margin, lineHeight: 1.3, styles: map[paragraphStyle]textStyle{
		headlineStyle: {size: size + 2, spaceBefore: spacing, color: inkColor},
		contactStyle:  {size: size - 0.5, spaceBefore: 3 * spacing, color: mutedColor},
		entryStyle:    {size: size + 0.5, spaceBefore: 8 * spacing, color: inkColor, bold: true},
		detailStyle:   {size: size, color: mutedColor},
		bulletStyle:   {size: size, spaceBefore: 2 * spacing, color: inkColor},
		bodyStyle:     {size: size, spaceBefore: 3 * spacing, color: inkColor},
	}}
}

// getSpaceBefore returns the space above paragraphs[i]. An entry sits closer to its heading than to another entry.
func (t theme) getSpaceBefore(paragraphs []paragraph, i int) float64 {
	space := t.styles[paragraphs[i].style].spaceBefore
	if i > 0 && paragraphs[i-1].style == headingStyle {
		return 1.5 * t.styles[bodyStyle].spaceBefore
	}
	return space
}

// keepsWithNext reports whether a page must not end after a paragraph of this style.
func (s paragraphStyle) keepsWithNext() bool {
	return s == headingStyle || s == entryStyle || s == detailStyle
}
