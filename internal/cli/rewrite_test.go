package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"skillcube/internal/input"
)

func TestSaveFilesStripsMarkdownAndNeverOverwrites(t *testing.T) {
	const markdown = "# Ada Quill\n\n## Skills\n\n**Excel** and a great many other programs for the office\n"
	const expected = "Ada Quill Skills Excel and a great many other programs for the office"
	directory := t.TempDir()
	command := rewriteCommand{Mode: "polish", Docx: filepath.Join(directory, "cv.docx"), PDF: filepath.Join(directory, "cv.pdf")}
	file, err := input.Read("cv.md", []byte(markdown))
	if err != nil {
		t.Fatal(err)
	}
	if err := command.saveFiles(input.Item{ID: "cv.md", File: file}, markdown); err != nil {
		t.Fatal(err)
	}
	if err := command.saveFiles(input.Item{ID: "other.txt"}, "Bo Tern"); err == nil || !strings.Contains(err.Error(), "exists already") {
		t.Errorf("the error is %v", err)
	}
	for _, path := range []string{command.Docx, command.PDF} {
		if item, err := input.ReadOne(path, os.Stdin); err != nil || strings.Join(strings.Fields(item.Text), " ") != expected {
			t.Errorf("read %q from %s, with the error %v", item.Text, path, err)
		}
	}
}
