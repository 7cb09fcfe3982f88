package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"skillcube/internal/market/jobfair"
)

const wardAdvert = "Ward Nurse\nSalary: £30,000 - £38,000\nYou must have wound care experience."

func TestFairPairsADuplicateResumeOnceWithTheScoreCommandsComposite(t *testing.T) {
	advert := writeTempFile(t, "advert.txt", wardAdvert)
	var result jobfair.AdvertResult
	var alone scoreOutput
	out := runCommand(t, "fair --json --openings 2 --adverts "+advert+" "+nurseFile+" "+nurseFile)
	if json.Unmarshal([]byte(out), &result) != nil || json.Unmarshal([]byte(runCommand(t, "score --json --advert "+advert+" "+nurseFile)), &alone) != nil {
		t.Fatal(out)
	}
	if len(result.Matches) != 1 || result.Matches[0].Composite != alone.Composite || result.Matches[0].Deal == nil {
		t.Errorf("got %s, where the score is %g", out, alone.Composite)
	}
}

func TestFairHidesNamesAndRejectsInvalidRules(t *testing.T) {
	line := "fair --adverts " + writeTempFile(t, "advert.txt", wardAdvert) + " " + nurseFile
	if out := runCommand(t, line+" --csv --hide-names"); !strings.Contains(out, ",,Candidate 1,") || strings.Contains(out, "nurse.txt") {
		t.Error(out)
	}
	if out := runCommand(t, line+" --remote 9"); !strings.Contains(out, "from 0 to 5") {
		t.Error(out)
	}
}
