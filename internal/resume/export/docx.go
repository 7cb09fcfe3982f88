package export

import (
	"archive/zip"
	"bytes"
	"embed"
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"skillcube/internal/resume"
	"skillcube/internal/resume/extract"
)

//go:embed parts
var parts embed.FS

const (
	wordNamespace         = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"`
	relationshipNamespace = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
)

// WriteDOCX returns the resume as a Word file with named styles and a native list, and no author or timestamp.
func WriteDOCX(source resume.Source, options Options) ([]byte, error) {
	j, err := newJob(source, options)
	if err != nil {
		return nil, err
	}
	return j.renderDOCX(chooseParagraphs(j.doc, func(paragraphs []paragraph) *resume.Document {
		file, _ := extract.Read("resume.docx", j.renderDOCX(paragraphs)) // an unreadable file has no fields, so it is rejected
		return file.Parse()
	})), nil
}

func (j *job) renderDOCX(paragraphs []paragraph) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	// These calls cannot fail: the parts are embedded, and the file is in memory.
	add := func(name, content string) {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: fixedTimestamp})
		_, _ = w.Write([]byte(content))
	}
	for _, part := range [...][2]string{
		{"[Content_Types].xml", "types.xml"}, {"_rels/.rels", "package.rels"}, {"word/numbering.xml", "numbering.xml"},
	} {
		content, _ := parts.ReadFile("parts/" + part[1])
		add(part[0], string(content))
	}
	body, targets := j.renderBody(paragraphs)
	add("word/document.xml", body)
	add("word/styles.xml", j.renderStyles())
	add("word/_rels/document.xml.rels", renderRelationships(targets))
	_ = archive.Close()
	return file.Bytes()
}

// fixedTimestamp makes the output depend on the input only.
var fixedTimestamp = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// toTwips converts points to twentieths of a point.
func toTwips(points float64) int { return int(20*points + 0.5) }

func escapeXML(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // writing to a strings.Builder cannot fail
	return escaped.String()
}

// renderBody returns word/document.xml, and the link targets that it refers to by index.
func (j *job) renderBody(paragraphs []paragraph) (document string, targets []string) {
	var out strings.Builder
	fmt.Fprintf(&out, `%s<w:document %s xmlns:r="%s"><w:body>`, xml.Header, wordNamespace, relationshipNamespace)
	for i, p := range paragraphs {
		fmt.Fprintf(&out, `<w:p><w:pPr><w:pStyle w:val="%s"/>`, p.style)
		if space := j.theme.getSpaceBefore(paragraphs, i); space != j.theme.styles[p.style].spaceBefore {
			fmt.Fprintf(&out, `<w:spacing w:before="%d"/>`, toTwips(space))
		}
		if p.isIndented {
			fmt.Fprintf(&out, `<w:ind w:left="%d"/>`, toTwips(bulletIndent))
		}
		out.WriteString("</w:pPr>")
		for _, r := range splitRuns(p, j.links) {
			properties := ""
			if r.bold {
				properties = "<w:rPr><w:b/></w:rPr>"
			}
			element := fmt.Sprintf(`<w:r>%s<w:t xml:space="preserve">%s</w:t></w:r>`, properties, escapeXML(r.text))
			if r.link != "" {
				element, targets = fmt.Sprintf(`<w:hyperlink r:id="link%d">%s</w:hyperlink>`, len(targets), element), append(targets, r.link)
			}
			out.WriteString(element)
		}
		if p.date != "" {
			fmt.Fprintf(&out, `<w:r><w:rPr><w:rStyle w:val="Dates"/><w:b w:val="0"/></w:rPr><w:tab/><w:t>%s</w:t></w:r>`, escapeXML(p.date))
		}
		out.WriteString("</w:p>")
	}
	fmt.Fprintf(&out, `<w:sectPr><w:pgSz w:w="%d" w:h="%d"/>`, toTwips(j.page.width), toTwips(j.page.height))
	fmt.Fprintf(&out, `<w:pgMar w:top="%[1]d" w:right="%[1]d" w:bottom="%[1]d" w:left="%[1]d" w:header="0" w:footer="0" w:gutter="0"/>`,
		toTwips(j.theme.margin))
	return out.String() + "</w:sectPr></w:body></w:document>", targets
}

func renderRelationships(targets []string) string {
	var out strings.Builder
	out.WriteString(xml.Header + `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`)
	for _, part := range [...]string{"styles", "numbering"} {
		fmt.Fprintf(&out, `<Relationship Id="%[1]s" Type="%[2]s/%[1]s" Target="%[1]s.xml"/>`, part, relationshipNamespace)
	}
	for i, target := range targets {
		fmt.Fprintf(&out, `<Relationship Id="link%d" Type="%s/hyperlink" Target="%s" TargetMode="External"/>`,
			i, relationshipNamespace, escapeXML(target))
	}
	return out.String() + "</Relationships>"
}

// builtinStyleNames holds the names by which Word recognizes its own styles, where they differ from the ID.
var builtinStyleNames = map[paragraphStyle]string{headingStyle: "heading 1", bulletStyle: "List Bullet"}

func (j *job) renderStyles() string {
	// The PDF's Liberation fonts have the same metrics as these.
	font := "Arial"
	if j.theme.isSerif {
		font = "Times New Roman"
	}
	var out strings.Builder
	fmt.Fprintf(&out, `%s<w:styles %s><w:docDefaults><w:rPrDefault><w:rPr>`, xml.Header, wordNamespace)
	fmt.Fprintf(&out, `<w:rFonts w:ascii="%[1]s" w:hAnsi="%[1]s" w:cs="%[1]s"/></w:rPr></w:rPrDefault></w:docDefaults>`, font)
	for _, id := range slices.Sorted(maps.Keys(j.theme.styles)) {
		style, name, attributes, bold := j.theme.styles[id], string(id), "", ""
		if builtin := builtinStyleNames[id]; builtin != "" {
			name = builtin
		}
		if id == bodyStyle {
			attributes = ` w:default="1"`
		}
		if style.bold {
			bold = "<w:b/>"
		}
		fmt.Fprintf(&out, `<w:style w:type="paragraph"%s w:styleId="%s"><w:name w:val="%s"/><w:qFormat/>`, attributes, id, name)
		fmt.Fprintf(&out, `<w:pPr>%s</w:pPr><w:rPr>%s<w:color w:val="%06X"/><w:sz w:val="%.0f"/></w:rPr></w:style>`,
			j.renderParagraphProperties(id), bold, style.color, 2*style.size)
	}
	fmt.Fprintf(&out, `<w:style w:type="character" w:styleId="Dates"><w:name w:val="Dates"/>`+
		`<w:rPr><w:color w:val="%06X"/><w:sz w:val="%.0f"/></w:rPr></w:style>`, mutedColor, 2*j.theme.styles[bodyStyle].size)
	return out.String() + "</w:styles>"
}

// renderParagraphProperties returns the children of a style's w:pPr, in the order that the schema requires.
func (j *job) renderParagraphProperties(id paragraphStyle) string {
	var out strings.Builder
	style := j.theme.styles[id]
	if id.keepsWithNext() {
		out.WriteString("<w:keepNext/>")
	}
	out.WriteString("<w:widowControl/>")
	if id == bulletStyle {
		out.WriteString(`<w:numPr><w:numId w:val="1"/></w:numPr>`)
	}
	if style.hasRule {
		fmt.Fprintf(&out, `<w:pBdr><w:bottom w:val="single" w:sz="4" w:space="%d" w:color="%06X"/></w:pBdr>`, ruleGap, style.ruleColor)
	}
	fmt.Fprintf(&out, `<w:tabs><w:tab w:val="right" w:pos="%d"/></w:tabs>`, toTwips(j.page.width-2*j.theme.margin))
	fmt.Fprintf(&out, `<w:spacing w:before="%d" w:after="0" w:line="%d" w:lineRule="atLeast"/>`,
		toTwips(style.spaceBefore), toTwips(style.size*j.theme.lineHeight))
	if style.centered {
		out.WriteString(`<w:jc w:val="center"/>`)
	}
	if id == headingStyle {
		out.WriteString(`<w:outlineLvl w:val="0"/>`)
	}
	return out.String()
}
