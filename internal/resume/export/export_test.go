package export_test

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"skillcube/internal/input"
	"skillcube/internal/resume"
	"skillcube/internal/resume/export"
	"skillcube/internal/resume/export/liberation"
)

const text = `Łucja Nguyễn-Şahin
lucja@example.com | (937) 555-0142 | Dayton, OH | github.com/lucja

Experience
Staff Accountant, Hollis & Marsh          May 2019 - Present
- Kept errors <1% on "rush" runs and paid the suppliers of all three plants on
  time each week
- Ran payroll for 40 people

Bookkeeper, Tern Foods
2012 - 2016
- Prepared statements

Education
B.S. Accounting, Lake Marlow University, 2011

Skills
Tools: Excel, SQL

Odds and Ends
Qwerty zorbing champion of the Upper Marlow league
`

var writers = map[string]func(resume.Source, export.Options) ([]byte, error){
	"pdf": liberation.Fonts.WritePDF, "docx": export.WriteDOCX,
	"txt": func(source resume.Source, _ export.Options) ([]byte, error) {
		return []byte(export.WriteText(source)), nil
	},
}

func writeFile(t *testing.T, format string, source resume.Source, options export.Options) []byte {
	t.Helper()
	data, err := writers[format](source, options)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func readFile(t *testing.T, data []byte) *resume.Document {
	t.Helper()
	file, err := input.Read("resume", data)
	if err != nil {
		t.Fatal(err)
	}
	return file.Parse()
}

func TestEveryTemplateReadsBackWithAllItsText(t *testing.T) {
	source := resume.Source{Text: text}
	for _, format := range []string{"pdf", "docx"} {
		for _, options := range []export.Options{
			{Template: export.Modern, Paper: export.A4}, {Template: export.Classic, Paper: export.Letter}, {Template: export.Compact},
		} {
			t.Run(fmt.Sprint(format, options), func(t *testing.T) {
				actual := readFile(t, writeFile(t, format, source, options))
				if !resume.HaveSameFields(source.Parse(), actual) || actual.Name != "Łucja Nguyễn-Şahin" || len(actual.Jobs) != 2 {
					t.Errorf("the fields differ in\n%s", actual.Text)
				}
				for word := range strings.FieldsSeq(strings.NewReplacer(",", "", " - ", " ", "\n- ", " ").Replace(text)) {
					if !strings.Contains(actual.Text, word) {
						t.Errorf("%q is missing from\n%s", word, actual.Text)
					}
				}
			})
		}
	}
}

func TestCorrectionsReachEveryFormat(t *testing.T) {
	source := resume.Source{Text: text, Corrections: []resume.Correction{
		{Path: "basics/name", Was: "Łucja Nguyễn-Şahin", Value: "Lucy Sahin"},
		{Path: "basics/email", Was: "lucja@example.com", Value: "lucy@example.org"},
		{Path: "basics/phone", Was: "(937) 555-0142", Value: "+1 937 555 0199"},
		{Path: "basics/label", Was: "", Value: "Senior Accountant"},
		{Path: "work/1/position", Was: "Bookkeeper", Value: "Payroll Clerk"},
		{Path: "work/1/endDate", Was: "2016", Value: "March 2017"},
	}}
	for format := range writers {
		t.Run(format, func(t *testing.T) {
			actual := readFile(t, writeFile(t, format, source, export.Options{}))
			isStale := regexp.MustCompile(`Łucja|lucja@|0142|Bookkeeper|2016`).MatchString(actual.Text)
			if isStale || !resume.HaveSameFields(source.Parse(), actual) || !strings.Contains(actual.Text, "Senior Accountant") {
				t.Errorf("actual\n%s", actual.Text)
			}
		})
	}
}

func TestALongResumeFillsSeveralPagesOfTheChosenPaper(t *testing.T) {
	long := strings.Replace(text, "- Ran payroll", strings.Repeat("- Counted the stock of one more warehouse\n", 90)+"- Ran payroll", 1)
	for paper, size := range map[export.Paper]string{export.A4: "595.30 841.90", export.Letter: "612.00 792.00", "": "612.00 792.00"} {
		t.Run(string(paper), func(t *testing.T) {
			data := writeFile(t, "pdf", resume.Source{Text: long}, export.Options{Paper: paper})
			if count := strings.Count(readFile(t, data).Text, "one more warehouse"); count != 90 || !bytes.Contains(data, []byte(size)) {
				t.Errorf("actual %d bullets, expected 90 on pages of %s", count, size)
			}
		})
	}
}

func TestAddressesBecomeLinksAndScriptsDoNot(t *testing.T) {
	links := []resume.Link{{Label: "Upper Marlow league", Target: "https://example.org/league"}, {Label: "Qwerty", Target: "javascript://x"}}
	data := string(writeFile(t, "pdf", resume.Source{Text: text, Links: links}, export.Options{}))
	for _, target := range []string{"mailto:lucja@example.com", "https://github.com/lucja", "https://example.org/league"} {
		if !strings.Contains(data, "/URI ("+target+")") {
			t.Errorf("no link to %s", target)
		}
	}
	if strings.Contains(data, "javascript") {
		t.Error("a javascript: link was written")
	}
}

func TestAPDFRefusesALetterThatItsFontLacks(t *testing.T) {
	_, err := liberation.Fonts.WritePDF(resume.Source{Text: text + "王"}, export.Options{})
	if err == nil || !strings.Contains(err.Error(), "DOCX") {
		t.Errorf("actual error %v, expected one that suggests DOCX", err)
	}
}

func TestLibreOfficeOpensTheDOCX(t *testing.T) {
	// The system's fonts may lack Vietnamese letters, and a fallback font splits the word.
	text, directory := strings.ReplaceAll(text, "Nguyễn", "Nowak"), t.TempDir()
	path := filepath.Join(directory, "resume.docx")
	if err := os.WriteFile(path, writeFile(t, "docx", resume.Source{Text: text}, export.Options{}), 0o600); err != nil {
		t.Fatal(err)
	}
	profile := "-env:UserInstallation=file://" + directory
	command := exec.Command("soffice", profile, "--headless", "--convert-to", "pdf", "--outdir", directory, path)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("run soffice, which scripts/install-programs.sh installs: %v\n%s", err, output)
	}
	data, err := os.ReadFile(filepath.Join(directory, "resume.pdf"))
	if err != nil {
		t.Fatal(err)
	}
	if actual := readFile(t, data); !resume.HaveSameFields(resume.Parse(text), actual) || strings.Count(actual.Text, "•") != 3 {
		t.Errorf("actual\n%s", actual.Text)
	}
}

func FuzzWrite(f *testing.F) {
	f.Add("</w:t>\x00\x1b\xff&\n•\n")
	f.Add("- \U0001F680 ₹5 lakh " + strings.Repeat("x", 300))
	f.Fuzz(func(t *testing.T, extra string) {
		source := resume.Source{Text: extra + "\n" + text + extra}
		if data, err := liberation.Fonts.WritePDF(source, export.Options{}); err == nil && !bytes.HasPrefix(data, []byte("%PDF")) {
			t.Error("the file is not a PDF")
		}
		data := writeFile(t, "docx", source, export.Options{})
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			t.Fatal(err)
		}
		for _, part := range archive.File {
			r, err := part.Open()
			for decoder := xml.NewDecoder(r); err == nil; {
				_, err = decoder.Token()
			}
			if !errors.Is(err, io.EOF) {
				t.Errorf("%s: %v", part.Name, err)
			}
		}
	})
}
