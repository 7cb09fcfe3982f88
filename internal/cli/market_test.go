package cli

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// writeCorpus writes 80 resumes: 20 accountants who became controllers and mention SAP, and 60 cooks.
func writeCorpus(t *testing.T) string {
	t.Helper()
	var lines []byte
	for i := range 80 {
		jobs := "Cook, Elm Inn\n2010 - 2020\n- Did the grilling"
		if i < 20 {
			jobs = "Controller, Birch Inc\n2014 - 2020\n- Ran the payroll in SAP\n\nAccountant, Alder Ltd\n2010 - 2013\n- Kept the general ledger"
		}
		line, _ := json.Marshal(map[string]string{"id": fmt.Sprint(i), "text": fmt.Sprintf("Ana Ruiz\nExperience\n%s for %d sites", jobs, i+2)})
		lines = append(append(lines, line...), '\n')
	}
	return writeTempFile(t, "corpus.jsonl", string(lines))
}

func assertOutputContains(t *testing.T, line string, expectedParts ...string) {
	t.Helper()
	out := runCommand(t, line)
	for _, expected := range expectedParts {
		if !strings.Contains(out, expected) {
			t.Errorf("%s: %q is not in\n%s", line, expected, out)
		}
	}
}

func TestPathsAndRulesLearnFromAnOperatorsCorpusCountingCopiesOnce(t *testing.T) {
	corpus := strings.Repeat(" --corpus "+writeCorpus(t), 2)
	assertOutputContains(t, "paths --designation Accountant"+corpus, "Where 20 people who started as Accountant were after 5 years", "20  Controller, $", "US 2024")
	assertOutputContains(t, "rules --about sap"+corpus, "If SAP, then payroll: 20 of 20 (held out: 10 of 10), support 25.0%, confidence 100%, lift 4.0")
	assertOutputContains(t, "rules --about welding"+corpus, "too little data")
	assertOutputContains(t, "paths --next Matron "+nurseFile, "Next steps from Staff Nurse", "; lacks ")
}

func TestRulesMinesALibrarysSavedShortlist(t *testing.T) {
	library := filepath.Join(t.TempDir(), "talent")
	runCommand(t, "library add "+library+" "+writeCorpus(t))
	runCommand(t, "shortlist "+library+" --designation Controller --top 20 --save March")
	assertOutputContains(t, "rules --shortlist March --library "+library, "the 20 shortlisted apart from the other 60", "with SAP, 20 are shortlisted")
}

func TestTrendsForecastsAdvertsOnlyFromAnArchive(t *testing.T) {
	var lines string
	for month := 1; month <= 12; month++ {
		lines += fmt.Sprintf(`{"title": "Cook", "text": "You will cook for the inn.", "posted": "2024-%02d-28"}`+"\n", month)
	}
	line := "trends --today 2025-01-10 " + writeTempFile(t, "adverts.jsonl", lines)
	assertOutputContains(t, line, "No forecast from one day's snapshot")
	assertOutputContains(t, line+" --archive", "2025-03  about 1 (80%: 1 to 1)")
}
