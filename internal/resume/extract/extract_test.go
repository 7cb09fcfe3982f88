package extract_test

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"skillcube/internal/resume"
	"skillcube/internal/resume/extract"
)

// buildZip returns an archive of alternating names and contents.
func buildZip(parts ...string) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for i := 0; i < len(parts); i += 2 {
		part, _ := w.Create(parts[i])
		_, _ = part.Write([]byte(parts[i+1]))
	}
	w.Close()
	return data.String()
}

func formatParagraph(text string) string { return "<w:p><w:r><w:t>" + text + "</w:t></w:r></w:p>" }

var (
	docx = buildZip(
		"word/styles.xml", `<w:styles><w:style w:styleId="Dot"><w:pPr><w:numPr><w:numId w:val="3"/></w:numPr></w:pPr></w:style></w:styles>`,
		"word/header1.xml", "<w:hdr>"+formatParagraph("Inés Núñez")+"</w:hdr>",
		"word/footer1.xml", "<w:ftr>"+formatParagraph("Page 1 of 2")+"</w:ftr>",
		"word/document.xml", `<?xml version="1.0"?><w:document><w:body>
<w:p><w:r><mc:AlternateContent><mc:Choice><w:txbxContent>`+formatParagraph("ines@example.org")+`</w:txbxContent></mc:Choice>
<mc:Fallback><w:txbxContent>`+formatParagraph("ines@example.org")+`</w:txbxContent></mc:Fallback></mc:AlternateContent></w:r></w:p>
<w:sdt><w:sdtPr><w:alias w:val="Heading"/></w:sdtPr><w:sdtContent>`+formatParagraph("Experience")+`</w:sdtContent></w:sdt>
<w:tbl><w:tr><w:tc>`+formatParagraph("Buyer, Harlow &amp; Finch")+`</w:tc><w:tc>`+formatParagraph("2019 – 2022")+`</w:tc></w:tr></w:tbl>
<w:p><w:pPr><w:pStyle w:val="Dot"/><w:tabs><w:tab w:pos="9"/></w:tabs></w:pPr><w:r><w:t>Certiﬁed </w:t></w:r>
<w:del><w:r><w:t>ten </w:t></w:r></w:del>
<w:r><w:rPr><w:vanish/></w:rPr><w:t>Python</w:t></w:r><w:r><w:t>nine sup</w:t></w:r><w:r><w:t>pliers</w:t></w:r></w:p></w:body></w:document>`)
	odt = buildZip(
		"styles.xml", `<office:master-styles><style:header><text:p>Inés Núñez</text:p></style:header></office:master-styles>`,
		"content.xml", `<office:text><text:p><draw:frame><draw:text-box><text:p>ines@example.org</text:p></draw:text-box></draw:frame></text:p>
<text:h>Experience</text:h><text:p>Buyer,<text:s/>Harlow &amp; Finch<text:tab/>2019 – 2022</text:p>
<text:list><text:list-item><text:p>Certified nine <text:span>suppliers</text:span><office:annotation><text:p>Ten?</text:p></office:annotation></text:p></text:list-item></text:list></office:text>`)
	rtf = `{\rtf1\ansi{\fonttbl{\f0 Arial;}}{\*\generator Word}{\header In\'e9s N\u250?\u241\'3fez\par}
{\field{\*\fldinst HYPERLINK "mailto:x"}{\fldrslt ines@example.org}}\par{\b Experience}\par
\trowd\pard\intbl Buyer, Harlow & Finch\cell\pard\intbl 2019 \endash  2022\cell\row\pard{\listtext\'b7\tab}Certified nine suppliers\par}`
	html = `<!DOCTYPE html><title>CV</title><style>p{}</style><h1>In&eacute;s
 Núñez</h1><p><a href="mailto:x">ines@example.org</a><h2>Experience</h2><script>if (a<b) c()</script>
<div><span>Buyer, Harlow &amp; Finch</span><span>2019 – 2022</span></div><ul><li>Certified <b>nine</b> suppliers</ul>`
	markdown = "# Inés Núñez\n[Email](mailto:ines@example.org)\n\n## Experience\n---\n| **Buyer**, [Harlow & Finch](https://example.org) | _2019 – 2022_ |\n|--|--|\n- Certified `nine` suppliers\n"
	plain    = "Inés Núñez\nines@example.org\nExperience\nBuyer, Harlow & Finch\t2019 – 2022\n• Certified nine suppliers\n"
)

func TestEveryFormatGivesTheSameText(t *testing.T) {
	utf16 := "\xff\xfe"
	for _, r := range plain {
		utf16 += string([]byte{byte(r), byte(r >> 8)})
	}
	for name, data := range map[string]string{
		"cv.docx": docx, "cv.odt": odt, "cv.rtf": rtf, "cv.html": html, "cv.md": markdown, "cv.txt": plain,
		"really-rtf.doc": rtf, "no-extension": docx, "utf16.txt": utf16,
		"windows.txt": strings.NewReplacer("é", "\xe9", "ú", "\xfa", "ñ", "\xf1", "–", "\x96", "•", "\x95", "\n", "\r\n").Replace(plain),
	} {
		t.Run(name, func(t *testing.T) {
			file, err := extract.Read(name, []byte(data))
			if actual := strings.ReplaceAll(file.Text, "\n\n", "\n"); err != nil || actual != plain {
				t.Errorf("%s: got %q, %v", name, actual, err)
			}
		})
	}
}

func TestReadReportsTheLayoutOfADocx(t *testing.T) {
	file, _ := extract.Read("cv.docx", []byte(docx))
	if expected := (resume.Layout{Tables: true, TextBoxes: true, Margin: "Inés Núñez\n", Hidden: "ten Python"}); file.Layout != expected {
		t.Errorf("got %+v", file.Layout)
	}
}

func TestReadKeepsTheOriginalOfATextFile(t *testing.T) {
	given := "\ufeffCertiﬁed in manage-\r\nment\r\n"
	if file, _ := extract.Read("cv.txt", []byte(given)); file.Original != given || file.Text != "Certified in management\n" {
		t.Errorf("got %+v", file)
	}
}

func TestCleanRemovesPaginationArtifacts(t *testing.T) {
	for text, expected := range map[string]string{
		"a cross-\nfunctional team":               "a cross-\nfunctional team",
		"nego\u00ad\ntiated with sup\u00adpliers": "negotiated with suppliers",
		"Ine\u0301s":                                                 "Inés",
		"One\nPage 1 of 2\nTwo\n":                                    "One\nTwo\n",
		"Ana Ruiz\nOne\n1\n\fAna Ruiz\nTwo\n2\n":                     "Ana Ruiz\nOne\nTwo\n",
		"One\n\fAna Ruiz – Page 2\nTwo\n":                            "One\nTwo\n",
		"Got the shop to Page 1 of the search results in a month.\n": "Got the shop to Page 1 of the search results in a month.\n",
	} {
		t.Run(text, func(t *testing.T) {
			if actual := extract.Clean(text); actual != expected {
				t.Errorf("%q: got %q", text, actual)
			}
		})
	}
}

func TestReadErrorsNameTheFileAndTheCause(t *testing.T) {
	for _, c := range []struct{ name, data, expected string }{
		{"a.txt", " \n", "is empty"},
		{"a.docx", docx[:len(docx)/2], "cut off"},
		{"a.rtf", rtf[:len(rtf)/2], "cut off"},
		{"a.doc", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as .docx"},
		{"a.docx", "\xd0\xcf\x11\xe0E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00a\x00c\x00", "password"},
		{"a.odt", buildZip("META-INF/manifest.xml", "<manifest:encryption-data/>", "content.xml", "?"), "password"},
		{"a.docx", buildZip("word/document.xml", "<w:p><a:blip/></w:p>"), "has no text"},
		{"a.docx", buildZip("word/document.xml", strings.Repeat(" ", extract.MaxUnpacked+1)), "unpacks to over 30 MB"},
		{"a.docx", buildZip("word/document.xml", formatParagraph("Ana"), "docProps/app.xml", "<Pages>51</Pages>"), "50 pages"},
		{"a.xlsx", buildZip("xl/workbook.xml", ""), "not a kind of file"},
		{"a.pages", buildZip("Index/Document.iwa", ""), "Apple Pages"},
		{"a.jpg", "\xff\xd8\xff\xe0", "is a picture"},
		{"a.txt", strings.Repeat("a", extract.MaxBytes+1), "over 20 MB"},
		{"a.txt", strings.Repeat("page\f", 52), "50 pages"},
		{"a.json", `{"basics": {"name": "Ana"`, "not valid JSON"},
		{"a.json", `{"work": "lots"}`, "work cannot be a JSON string"},
		{"a.json", `{"dependencies": {}}`, "not a JSON Resume"},
	} {
		if _, err := extract.Read(c.name, []byte(c.data)); err == nil || !strings.HasPrefix(err.Error(), c.name+" ") || !strings.Contains(err.Error(), c.expected) {
			t.Errorf("got %v, expected %q", err, c.expected)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, data := range []string{rtf, html, markdown, plain} {
		f.Add(data)
	}
	f.Add("<w:tr><w:tc>" + formatParagraph("Ana") + "<table:table-cell><text:p>")
	f.Fuzz(func(t *testing.T, data string) {
		for _, data := range []string{data, buildZip("word/document.xml", data), buildZip("content.xml", data)} {
			if file, err := extract.Read("cv", []byte(data)); err == nil && strings.TrimSpace(file.Text) == "" {
				t.Errorf("%q gave no text and no error", data)
			}
		}
	})
}
