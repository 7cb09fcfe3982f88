package cli

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"skillcube/internal/advert"
)

func TestMapAdvertsKeepsFileOrderAcrossFormats(t *testing.T) {
	directory := t.TempDir()
	for name, content := range map[string]string{
		"a.txt":   "Baker\nBake bread for the town each day.\n---\nMiller\nGrind flour for the baker each day.",
		"b.csv":   "title;text\nClerk;File\n",
		"c.jsonl": `{"id": 7, "title": "Chef", "description": "Cook"}` + "\nnonsense",
		"d.txt":   "",
		".hidden": "Spy",
	} {
		if err := os.WriteFile(filepath.Join(directory, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var actual []string
	for result := range mapAdverts([]string{directory, filepath.Join(directory, "gone.csv")}, advert.Advert.Name) {
		if result.Err != nil {
			result.Value = "fails"
		}
		actual = append(actual, filepath.Base(result.ID)+" "+result.Value)
	}
	if expected := []string{"a.txt:1 Baker", "a.txt:2 Miller", "b.csv:2 Clerk", "7 Chef", "c.jsonl:2 fails", "d.txt fails", "gone.csv fails"}; !slices.Equal(actual, expected) {
		t.Errorf("got %q", actual)
	}
}
