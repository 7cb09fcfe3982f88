package input_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"skillcube/internal/input"
)

// buildPDF returns a PDF with the same content stream on each page. It omits the cross-reference table, which Poppler
// reconstructs.
func buildPDF(pages int, content, trailer string) string {
	var kids, objects string
	for n := range pages {
		kids += fmt.Sprintf("%d 0 R ", 10+n)
		objects += fmt.Sprintf("%d 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 3 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj\n", 10+n)
	}
	return fmt.Sprintf("%%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Count %d/Kids[%s]>> endobj\n"+
		"3 0 obj <</Length %d>> stream\n%s\nendstream endobj\n%strailer <</Root 1 0 R%s>>\n%%%%EOF", pages, kids, len(content), content, objects, trailer)
}

const pageContent = "BT /F 10 Tf 500 600 Td (2019 - 2022) Tj -450 0 Td (Senior Buyer, Harlow and Finch) Tj 0 12 Td (Experience) Tj ET"

// collectResults formats each input as "id=text" or "id!error".
func collectResults(stdin string, paths ...string) (out []string) {
	for r := range input.Map(paths, strings.NewReader(stdin), func(item input.Item) (string, error) { return item.Title + item.Text, nil }) {
		if r.Err != nil {
			out = append(out, r.ID+"!"+r.Err.Error())
		} else {
			out = append(out, r.ID+"="+r.Value)
		}
	}
	return out
}

func chdirWithFiles(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestMapPreservesOrderAndContinuesAfterErrors(t *testing.T) {
	chdirWithFiles(t, map[string]string{
		"resumes/b.txt": "Bo", "resumes/a/c.pdf": buildPDF(1, pageContent, ""), "resumes/.DS_Store": "x", "resumes/~$b.docx": "x", "resumes/empty.txt": "",
		"r.jsonl": "\ufeff" + `{"id": "x", "text": "Xi", "title": "T:"}` + "\r\n\r\n" + `{"id": 7, "text": "Yo"}` + "\nnot json\n" + `{"id": "z"}` + "\n" + `{"text": "Zed"}`,
	})
	expected := []string{
		"resumes/a/c.pdf=Experience\nSenior Buyer, Harlow and Finch\t2019 - 2022\n", "resumes/b.txt=Bo", "resumes/empty.txt!resumes/empty.txt is empty",
		"gone.txt!gone.txt cannot be opened: no such file", "x=T:Xi", "7=Yo", "r.jsonl:4!r.jsonl:4 is not a record", "z!r.jsonl:5 is not a record", "r.jsonl:6=Zed", "-=Ana\nRuiz",
	}
	actual := collectResults("Ana\nRuiz", "resumes", "gone.txt", "r.jsonl", "-")
	for i := range max(len(actual), len(expected)) {
		if len(actual) != len(expected) || !strings.HasPrefix(actual[i], expected[i]) {
			t.Fatalf("got %q", actual)
		}
	}
}

func TestStdinRecordsAreStreamedWithBoundedReadAhead(t *testing.T) {
	var records strings.Builder
	for n := range 50_000 {
		fmt.Fprintf(&records, `{"id": %d, "text": "Ana", "category": "sales"}`+"\n", n)
	}

	reader, n := &countingReader{Reader: strings.NewReader(records.String())}, 0
	for r := range input.Map([]string{"-"}, reader, func(item input.Item) (string, error) { return string(item.Record), nil }) {
		if r.ID != fmt.Sprint(n) || !strings.Contains(r.Value, "sales") {
			t.Fatalf("got %+v at %d", r, n)
		}
		if n++; n == 1000 {
			break
		}
	}
	if read := reader.read.Load(); read > int64(records.Len()/2) {
		t.Errorf("read %d of %d bytes for 1,000 records", read, records.Len())
	}
}

type countingReader struct {
	io.Reader
	read atomic.Int64
}

func (r *countingReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	r.read.Add(int64(n))
	return n, err
}

func TestUnreadablePDFErrorNamesCause(t *testing.T) {
	locked := fmt.Sprintf("/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<%064d>/U<%064d>>>", 1, 2)
	for expected, data := range map[string]string{
		"looks like a scan": buildPDF(1, "0 0 600 800 re f", ""),
		"password":          buildPDF(1, pageContent, locked),
		"cut off":           buildPDF(1, pageContent, "")[:90],
		"50 pages":          buildPDF(51, pageContent, ""),
	} {
		t.Run(expected, func(t *testing.T) {
			if _, err := input.Read("cv.pdf", []byte(data)); err == nil || !strings.Contains(err.Error(), expected) {
				t.Errorf("got %v, expected %q", err, expected)
			}
		})
	}
	t.Setenv("PATH", t.TempDir())
	if _, err := input.Read("cv.pdf", []byte(buildPDF(1, pageContent, ""))); err == nil || !strings.Contains(err.Error(), "apt install poppler-utils") {
		t.Errorf("without Poppler, got %v", err)
	}
}

func TestMalformedRecordStreamIsNotReadAsResume(t *testing.T) {
	for _, stream := range []string{"[\n  {\"id\": \"a\", \"text\": \"Ana\"}\n]", "# exported\n{\"id\": \"a\", \"text\": \"Ana\"}\n"} {
		if _, err := input.ReadOne("-", strings.NewReader(stream)); err == nil || !strings.Contains(err.Error(), ".jsonl") {
			t.Errorf("%q gave %v", stream, err)
		}
	}
}
