package export

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"skillcube/internal/resume"
	"skillcube/internal/resume/extract"
)

// WritePDF returns the resume as a PDF with selectable text and embedded fonts. It fails if the resume has a letter
// outside the Latin, Greek and Cyrillic scripts.
func (f Fonts) WritePDF(source resume.Source, options Options) ([]byte, error) {
	j, err := newJob(source, options)
	if err != nil {
		return nil, err
	}
	typefaces, err := f.loadTypefaces(j.theme.isSerif)
	if err != nil {
		return nil, err
	}
	t := &typesetter{j, typefaces}
	paragraphs, err := t.substituteCharacters(chooseParagraphs(j.doc, func(paragraphs []paragraph) *resume.Document {
		substituted, _ := t.substituteCharacters(paragraphs)                          // the error recurs for the chosen paragraphs
		file, _ := extract.FromPDF("resume.pdf", t.listWords(t.typeset(substituted))) // an unreadable file has no fields
		return file.Parse()
	}))
	if err != nil {
		return nil, err
	}
	return t.draw(t.typeset(paragraphs))
}

func (t *typesetter) substituteCharacters(paragraphs []paragraph) ([]paragraph, error) {
	paragraphs = slices.Clone(paragraphs)
	for i := range paragraphs {
		p := &paragraphs[i]
		parts := []string{p.text[:p.labelLength], p.text[p.labelLength:], p.date}
		for k, part := range parts {
			var err error
			if parts[k], err = t.faces[false].substitute(part); err != nil {
				return nil, err
			}
		}
		p.text, p.labelLength, p.date = parts[0]+parts[1], len(parts[0]), parts[2]
	}
	return paragraphs, nil
}

// listWords returns the words that a PDF reader would extract from pages.
func (t *typesetter) listWords(pages [][]textLine) extract.PDF {
	const ascent, height = 0.9, 1.11 // of the Liberation fonts, in ems
	pdf := extract.PDF{PageCount: len(pages)}
	for _, lines := range pages {
		page := extract.Page{Width: t.page.width, Height: t.page.height}
		for _, line := range lines {
			for _, s := range line.spans {
				x := s.x
				for word := range strings.SplitSeq(s.text, " ") {
					width := line.scale * t.faces[s.bold].measure(word, s.size)
					box := extract.Box{X: x, Y: line.getBaseline() - ascent*s.size, Width: width, Height: height * s.size}
					if x += width + line.scale*t.faces[s.bold].measure(" ", s.size); word != "" {
						font := extract.Font{Size: s.size, Color: s.color, Bold: s.bold}
						page.Words = append(page.Words, extract.Word{Text: word, Box: box, Font: font, Link: s.link})
					}
				}
			}
		}
		pdf.Pages = append(pdf.Pages, page)
	}
	return pdf
}

// fontStyles maps whether a font is bold to fpdf's name for its style.
var fontStyles = map[bool]string{false: "", true: "B"}

func splitColor(color int) (red, green, blue int) {
	return color >> 16, color >> 8 & 0xff, color & 0xff
}

func (t *typesetter) draw(pages [][]textLine) ([]byte, error) {
	const family, ruleWidth = "Liberation", 0.5
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: t.page.width, Ht: t.page.height}})
	pdf.SetTitle(joinNonEmpty(" - ", t.doc.Name, "Resume"), true)
	pdf.SetLang("en")
	pdf.SetCreationDate(fixedTimestamp)
	pdf.SetModificationDate(fixedTimestamp)
	pdf.SetCatalogSort(true)
	pdf.SetLineWidth(ruleWidth)
	for _, bold := range [...]bool{false, true} {
		pdf.AddUTF8FontFromBytes(family, fontStyles[bold], slices.Clone(t.faces[bold].file)) // subsetting writes to the slice
	}
	for _, lines := range pages {
		pdf.AddPage()
		for _, line := range lines {
			pdf.RawWriteStr(fmt.Sprintf("%.2f Tz\n", 100*line.scale)) // the horizontal scaling of text, in percent
			for _, s := range mergeSpans(line.spans) {
				pdf.SetFont(family, fontStyles[s.bold], s.size)
				pdf.SetTextColor(splitColor(s.color))
				if pdf.Text(s.x, line.getBaseline(), s.text); s.link != "" {
					pdf.LinkString(s.x, line.top, s.width, line.height, s.link)
				}
			}
			if y := line.top + line.height + ruleGap/2; line.hasRule {
				pdf.SetDrawColor(splitColor(line.style.ruleColor))
				pdf.Line(t.theme.margin, y, t.page.width-t.theme.margin, y)
			}
		}
	}
	var file bytes.Buffer
	if err := pdf.Output(&file); err != nil {
		return nil, fmt.Errorf("write PDF: %w", err)
	}
	return file.Bytes(), nil
}

// mergeSpans joins adjacent spans of one format, so that a line is one string in the file.
func mergeSpans(spans []span) (merged []span) {
	const tolerance = 0.01
	for _, s := range spans {
		if n := len(merged) - 1; n >= 0 && merged[n].bold == s.bold && merged[n].link == s.link && s.x-merged[n].x-merged[n].width < tolerance {
			merged[n].text, merged[n].width = merged[n].text+s.text, merged[n].width+s.width
		} else {
			merged = append(merged, s)
		}
	}
	return merged
}
