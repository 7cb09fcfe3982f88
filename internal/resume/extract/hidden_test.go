package extract_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"skillcube/internal/resume/extract"
)

func buildDOCX(body string, parts ...string) string {
	return buildZip(append(parts, "word/document.xml", formatParagraph("Ana Ruiz")+body)...)
}

func formatRun(properties string) string {
	return "<w:p><w:r><w:rPr>" + properties + "</w:rPr><w:t>Kubernetes</w:t></w:r></w:p>"
}

func buildODT(properties, body string) string {
	return buildZip("content.xml", `<style:style style:name="T"><style:text-properties `+properties+`/></style:style>
<style:style style:name="Dark"><style:table-cell-properties fo:background-color="#203040"/></style:style><text:p>Ana Ruiz</text:p>`+body)
}

func buildRTF(body string) string {
	return `{\rtf1{\colortbl;\red255\green255\blue255;\red0\green0\blue80;}Ana Ruiz\par ` + body + `\par}`
}

func buildHTML(css, body string) string {
	return "<html><style>" + css + "</style><p>Ana Ruiz</p>" + body
}

func TestInvisibleTextIsReportedAndNotRead(t *testing.T) {
	const odtSpan = `<text:p><text:span text:style-name="T">Kubernetes</text:span></text:p>`
	whiteRun := formatRun(`<w:color w:val="FFFFFF"/>`)
	for name, c := range map[string]struct {
		data     string
		isHidden bool
	}{
		"DOCX vanish":         {buildDOCX(formatRun(`<w:vanish/>`)), true},
		"DOCX vanish off":     {buildDOCX(formatRun(`<w:vanish w:val="off"/>`)), false},
		"DOCX tiny":           {buildDOCX(formatRun(`<w:sz w:val="2"/>`)), true},
		"DOCX white":          {buildDOCX(whiteRun), true},
		"DOCX white in cell":  {buildDOCX(`<w:tr><w:tc><w:tcPr><w:shd w:fill="203040"/></w:tcPr>` + whiteRun + `</w:tc></w:tr>`), false},
		"DOCX white on shape": {buildDOCX(`<wp:anchor behindDoc="1"></wp:anchor>` + whiteRun), false},
		"DOCX deleted":        {buildDOCX(`<w:p><w:del><w:r><w:delText>Kubernetes</w:delText></w:r></w:del></w:p>`), true},
		"DOCX paragraph mark": {buildDOCX(`<w:p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr><w:r><w:t>Kubernetes</w:t></w:r></w:p>`), false},
		"DOCX inherited style": {buildDOCX(formatRun(`<w:rStyle w:val="B"/>`), "word/styles.xml",
			`<w:style w:styleId="A"><w:vanish/></w:style><w:style w:styleId="B"><w:basedOn w:val="A"/></w:style>`), true},
		"ODT display none":  {buildODT(`text:display="none"`, odtSpan), true},
		"ODT white":         {buildODT(`fo:color="#ffffff"`, odtSpan), true},
		"ODT white in cell": {buildODT(`fo:color="#ffffff"`, `<table:table-cell table:style-name="Dark">`+odtSpan+`</table:table-cell>`), false},
		"ODT tiny":          {buildODT(`fo:font-size="1pt"`, odtSpan), true},
		"RTF hidden":        {buildRTF(`{\v Kubernetes}`), true},
		"RTF hidden off":    {buildRTF(`\v\v0 Kubernetes`), false},
		"RTF white":         {buildRTF(`{\cf1 Kubernetes}`), true},
		"RTF white in cell": {buildRTF(`\trowd\clcbpat2\cellx900\intbl\cf1 Kubernetes\cell\row`), false},
		"HTML class":        {buildHTML(`@media print { p {} } div .x { display: none }`, `<div><p class="x">Kubernetes</div>`), true},
		"HTML other parent": {buildHTML(`nav .x { display: none }`, `<div><p class="x">Kubernetes</div>`), false},
		"HTML print rule":   {buildHTML(`@media print { .x { display: none } }`, `<p class="x">Kubernetes`), false},
		"HTML attribute":    {buildHTML(``, `<p hidden>Kubernetes</p>`), true},
		"HTML off screen":   {buildHTML(``, `<p style="position: absolute; left: -9999px">Kubernetes</p>`), true},
		"HTML white":        {buildHTML(``, `<p style="color: rgb(254, 254, 254)">Kubernetes</p>`), true},
		"HTML dark sidebar": {buildHTML(`aside { background: #234; color: white }`, `<aside><p>Kubernetes</aside>`), false},
		"HTML size reset":   {buildHTML(`div { font-size: 0 } b { font-size: 1rem }`, `<div><b>Kubernetes</b></div>`), false},
	} {
		t.Run(name, func(t *testing.T) {
			file, err := extract.Read("cv", []byte(c.data))
			if err != nil || strings.Contains(file.Text, "Kubernetes") == c.isHidden || (file.Layout.Hidden == "Kubernetes") != c.isHidden {
				t.Errorf("got text %q, hidden text %q, error %v", file.Text, file.Layout.Hidden, err)
			}
		})
	}
}

// renderStripes returns a PGM image whose every fifth column is ink, which stands for printed text, on paper.
func renderStripes(ink, paper byte) []byte {
	return append([]byte("P5\n1000 24\n255\n"), bytes.Repeat([]byte{ink, paper, paper, paper, paper}, 200*24)...)
}

func TestPDFTextIsVisibleOnlyAgainstAnotherColor(t *testing.T) {
	for name, c := range map[string]struct {
		color    int
		raster   []byte
		isHidden bool
	}{
		"white on white":       {0xffffff, renderStripes(0, 255), true},
		"white on dark":        {0xffffff, renderStripes(255, 40), false},
		"text layer of a scan": {extract.UnknownColor, renderStripes(0, 240), false},
	} {
		t.Run(name, func(t *testing.T) {
			pdf := renderPDF("Ana Ruiz buys for nine shops in Leeds Kubernetes\n")
			words := pdf.Pages[0].Words
			for i := range words {
				words[i].Color = 0x808080
			}
			words[len(words)-2].Color, pdf.Rasters = c.color, c.raster
			file, err := extract.FromPDF("cv.pdf", pdf)
			if err != nil || strings.Contains(file.Text, "Kubernetes") == c.isHidden || (file.Layout.Hidden != "") != c.isHidden {
				t.Errorf("got text %q, hidden text %q, error %v", file.Text, file.Layout.Hidden, err)
			}
		})
	}
}

func TestEncodedAndLinkedFieldsAreRead(t *testing.T) {
	relationship := func(target string) string { return `<Relationship Id="r1" Target="` + target + `"/>` }
	const relationships = "word/_rels/document.xml.rels"
	for name, c := range map[string]struct{ data, expected string }{
		"RTF code page": {`{\rtf1\ansi\ansicpg1250 Bo\'bfena Ko\'9cciuk\par}`, "Bożena Kościuk <>"},
		"RTF charset":   {`{\rtf1\ansi{\fonttbl{\f0 A;}{\f1\fcharset162 B;}}Ay{\f1\'fe}e \'d6z\par}`, "Ayşe Öz <>"},
		"RTF link":      {buildRTF(`{\field{\*\fldinst HYPERLINK "mailto:a@example.org"}{\fldrslt Write}}`), "Ana Ruiz <a@example.org>"},
		"HTML link":     {buildHTML("", `<a href="mailto:a@example.org?subject=Job">E-mail</a>`), "Ana Ruiz <a@example.org>"},
		"DOCX link": {buildDOCX(`<w:hyperlink r:id="r1">`+formatParagraph("E-mail")+`</w:hyperlink>`,
			relationships, relationship("mailto:a@example.org")), "Ana Ruiz <a@example.org>"},
		"DOCX altChunk": {buildDOCX(`<w:altChunk r:id="r1"/>`, relationships, relationship("/word/page.mht"), "word/page.mht",
			"Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n<p>a@exam=\r\nple.org</p>"), "Ana Ruiz <a@example.org>"},
	} {
		t.Run(name, func(t *testing.T) {
			file, err := extract.Read("cv", []byte(c.data))
			d := file.Parse()
			if actual := fmt.Sprintf("%s <%s>", d.Name, d.Details().Email); err != nil || actual != c.expected {
				t.Errorf("got %q, %v; expected %q", actual, err, c.expected)
			}
		})
	}
}
