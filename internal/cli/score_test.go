package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const nurseFile = "../match/score/testdata/nurse.txt"

func writeTempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestScoreGivesOnlyTheNamedParts(t *testing.T) {
	advert := writeTempFile(t, "advert.txt", "Ward Nurse\nYou must have wound care and dialysis experience.")
	var actual scoreOutput
	out := runCommand(t, "score --json --designation RGN --weights Designation=75% --advert "+advert+" "+nurseFile)
	if err := json.Unmarshal([]byte(out), &actual); err != nil {
		t.Fatal(out)
	}
	if actual.ID != nurseFile || len(actual.Parts) != 2 || len(actual.Profile) != 66 || actual.Parts[0].Name != "Registered Nurse" || actual.Parts[1].Weight != 25 {
		t.Errorf("got %s", out)
	}
	if part := actual.Parts[1]; part.Found[0].Keyword != "wound care" || part.Missing[0].Keyword != "dialysis" {
		t.Errorf("the advert's part is %+v", part)
	}
}

func TestKeywordsReportsByteOffsetsIntoTheOriginalText(t *testing.T) {
	path := writeTempFile(t, "cv.txt", "\ufeffZoë:\r\n  ﬁnancial  modelling, k8s")
	expected := fmt.Sprintf(`{"id":%q,"keywords":[{"name":"financial modeling","start":12,"end":33},{"name":"Kubernetes","start":35,"end":38}]}`, path)
	if actual := runCommand(t, "keywords --json "+path); actual != expected+"\n" {
		t.Errorf("got %s, expected %s", actual, expected)
	}
}

func TestTitleReturnsNullForAnUnknownTitle(t *testing.T) {
	expected := `{"id":"RGN","designation":"Registered Nurse","function":"nursing"}` + "\n" + `{"id":"zzz","designation":null,"function":null}` + "\n"
	if actual := runCommand(t, "title --json RGN zzz"); actual != expected {
		t.Errorf("got %s", actual)
	}
}

func TestABuiltIndexReplacesTheBuiltInOne(t *testing.T) {
	record := `{"id": "%d", "category": %q, "text": "Experience\nHelper, Kestrel\n2020 - 2024\n- Each week I saw to %s for the site"}` + "\n"
	resumeSet := writeTempFile(t, "pile.jsonl", fmt.Sprintf(record, 1, "wards", "wound care")+fmt.Sprintf(record, 2, "kitchens", "baking"))
	built := filepath.Join(t.TempDir(), "ours.index")
	if out := runCommand(t, "index build --json --labelled "+resumeSet+" --out "+built); !strings.Contains(out, `"functions":2`) {
		t.Fatal(out)
	}
	if out := runCommand(t, "score --index "+built+" "+nurseFile); !strings.Contains(out, "Best functions: wards") {
		t.Error(out)
	}
	if out := runCommand(t, "index stats --index "+resumeSet); !strings.Contains(out, "not a match index") {
		t.Error(out)
	}
}
