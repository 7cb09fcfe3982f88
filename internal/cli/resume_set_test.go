package cli

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist/shortlisttest"
	"skillcube/internal/taxonomy/index"
)

// writeTradesFile writes the accountants r0 to r7, who all list Ledgerwick, and the chefs r8 to r15.
func writeTradesFile(t *testing.T) string {
	t.Helper()
	var lines []byte
	for i, text := range shortlisttest.GenerateByTitle(8, "Accountant", "Chef") {
		if i < 8 {
			text += "payroll, Ledgerwick, invoicing\n"
		}
		line, _ := json.Marshal(map[string]string{"id": fmt.Sprint("r", i), "text": text})
		lines = fmt.Appendf(lines, "%s\n", line)
	}
	return writeTempFile(t, "trades.jsonl", string(lines))
}

func TestGroupsAndRecommendReadALibrary(t *testing.T) {
	library, file := filepath.Join(t.TempDir(), "talent"), writeTradesFile(t)
	runCommand(t, "library add "+library+" "+file)
	assertOutputContains(t, "groups "+library, "16 of the 16 resumes fall into 2 groups.", "All 8 have ", runCommand(t, "groups "+file))
	assertOutputContains(t, "groups --json --hide-names "+library, `"members":["Candidate `)
	assertOutputContains(t, "groups --vigilance 2 "+library, "at most 1")
	assertOutputContains(t, "groups --adverts ../../static/analysis/adverts.txt", "of the 12 employers fall into 3 groups", "Lakemont Clinic")

	runCommand(t, "shortlist "+library+" --designation Chef --top 8 --save Kitchen")
	assertOutputContains(t, "recommend --pick r8 --pick r9 "+library, "6. r1", "Picked for “Kitchen” alongside 2 of yours.")
	assertOutputContains(t, "recommend --shortlist Kitchen "+library, "Nobody else in the pile is like the 8")
	assertOutputContains(t, "recommend --pick r8 "+library, "Too little data")
	assertOutputContains(t, "recommend "+library, "give --shortlist NAME")
}

func TestAnAcceptedDiscoveryIsScoredAndNoLongerDiscovered(t *testing.T) {
	file, ours := writeTradesFile(t), filepath.Join(t.TempDir(), "ours.index")
	assertOutputContains(t, "discover "+file, "Ledgerwick (Accounting)", "8 writers use it", "r0: “… ", "payroll, Ledgerwick, invoicing”")
	for _, form := range []string{"--csv", "--json"} {
		runCommand(t, "index build --out "+ours+" --accept "+writeTempFile(t, "new", runCommand(t, "discover "+form+" "+file)))
		assertOutputContains(t, "score --json --function accounting --index "+ours+" "+file, `"found":[`, `{"keyword":"Ledgerwick"`)
		if out := runCommand(t, "discover --index "+ours+" "+file); strings.Contains(out, "Ledgerwick (") {
			t.Error(out)
		}
	}
	if out := runCommand(t, "discover --hide-names "+file); !strings.Contains(out, "Ledgerwick") || strings.Contains(out, "r0") {
		t.Error(out)
	}
}

func TestLoadResumeSetKeepsTheIDsOfDuplicates(t *testing.T) {
	text := shortlisttest.GenerateByTitle(1, "Chef")[0]
	paths := []string{writeTempFile(t, "a.txt", text), writeTempFile(t, "b.txt", text)}
	resumes, failures := loadResumeSet(score.New(index.Builtin()), paths)
	if len(failures) > 0 || len(resumes) != 1 || !slices.Equal(resumes[0].IDs, paths) {
		t.Errorf("got %d resumes and the failures %v, expected one resume with the ids %q", len(resumes), failures, paths)
	}
}
