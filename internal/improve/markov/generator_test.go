package markov_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"skillcube/internal/improve/markov"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

const sourceResume = `Adaeze Quillfeather
14 Larch Row, Dayton, OH 45402
adaeze.q@example.com | (937) 555-0142 | linkedin.com/in/adaezeq

Summary
Adaeze is an accountant from Dayton with ten years in manufacturing. Call her on 937-555-0142 or write to adaeze.q@example.com today.

Experience
Staff Accountant, Quillfeather & Sons
May 2019 - Present
• Ran payroll for 40 people and paid the accounts payable each week
• Killed the shitty old ledger and moved the books of a children's charity to NetSuite
• Cut the month-end close from nine days to five by automating journal entries

Bookkeeper, Hollis & Marsh
2012 - 2016
• Prepared financial statements and tax returns for 25 small clients
• Reconciled the bank accounts of three shops and found the missing deposits

Education
B.S. Accounting, Lake Marlow University, 2011

Skills
Excel, SQL, general ledger

References
Tobias Wrenfield, 614-555-0199
`

func newGenerator(text string) *markov.Generator {
	return markov.New(score.New(index.Builtin()), markov.Builtin(), resume.Parse(text))
}

func TestGenerateIsDeterministicPerSeed(t *testing.T) {
	first := newGenerator(sourceResume).Generate(7, markov.DefaultDistance)
	if first != newGenerator(sourceResume).Generate(7, markov.DefaultDistance) || first == newGenerator(sourceResume).Generate(8, markov.DefaultDistance) {
		t.Error("the text is not a function of the seed")
	}
}

func TestGenerateKeepsNoticeAndOutlineAndOmitsPrivateAndBlockedWords(t *testing.T) {
	f, banned := newGenerator(sourceResume), regexp.MustCompile(`(?i)adaeze|quillfeather|larch|dayton|45402|@|555|0142|linkedin|tobias|wrenfield|shit|\bkill|child`)
	for seed := range uint64(60) {
		text := f.Generate(seed, int(seed%3)*50)
		if found := banned.FindString(text); found != "" || !strings.HasPrefix(text, "FICTION") {
			t.Fatalf("%q is in\n%s", found, text)
		}
		if doc := resume.Parse(text); len(doc.Jobs) != 2 || len(doc.Education) != 1 || strings.Count(text, "•") != 5 {
			t.Fatalf("the outline differs in\n%s", text)
		}
	}
}

func TestNoveltyIncreasesWithDistance(t *testing.T) {
	f, old := newGenerator(sourceResume), strings.ToLower(strings.Join(strings.Fields(sourceResume), " "))
	noveltyRate := func(distance int) float64 {
		runs, unseen := 0.0, 0.0
		for seed := range uint64(20) {
			for line := range strings.Lines(f.Generate(seed, distance)) {
				words := strings.Fields(strings.ToLower(strings.TrimRight(line, ".\n")))
				for i := 1; strings.HasPrefix(line, "•") && i+5 <= len(words); i++ {
					if runs++; !strings.Contains(old, strings.Join(words[i:i+5], " ")) {
						unseen++
					}
				}
			}
		}
		return unseen / runs
	}
	if nearRate, defaultRate, farRate := noveltyRate(markov.MinDistance), noveltyRate(markov.DefaultDistance), noveltyRate(markov.MaxDistance); defaultRate <= 1.0/3 || nearRate >= defaultRate || defaultRate >= farRate {
		t.Errorf("new five-word runs: %.2f, %.2f, %.2f", nearRate, defaultRate, farRate)
	}
}

func TestSubliminalReportsFunctionWithLargestGain(t *testing.T) {
	s := newGenerator(sourceResume).ComputeSubliminal(1, markov.DefaultDistance)
	for i, mean := range s.Mean {
		if mean.ID != s.Profile[i].ID || mean.Index-s.Profile[i].Index > s.Gain+0.01 {
			t.Errorf("%+v against %+v, where %s rose %v", mean, s.Profile[i], s.TopGainer.Name, s.Gain)
		}
	}
	if s.Designation == "" || !slices.Contains(s.Mean, s.TopGainer) || s.Mean[0].Index < s.Profile[0].Index/2 {
		t.Errorf("actual %+v", s)
	}
}

func TestLearnDropsBigramsInFewerThanFiveResumes(t *testing.T) {
	var resumes []*resume.Document
	for i := range 9 {
		bullet := map[bool]string{true: "Polished the brass door knobs", false: "Waxed all oaken stair rails"}[i < 5]
		resumes = append(resumes, resume.Parse("Experience\nPorter, Tern Hotel\n2012 - 2016\n• "+bullet))
	}
	if file := string(markov.Learn(resumes, func(string) string { return "hotels" })); !strings.Contains(file, "brass") || strings.Contains(file, "oaken") {
		t.Errorf("learned %s", file)
	}
}

func FuzzWrite(f *testing.F) {
	f.Add(sourceResume)
	f.Add("Responsible for managing a team of 5")
	f.Fuzz(func(t *testing.T, text string) {
		if generated := newGenerator(text).Generate(1, markov.DefaultDistance); !strings.HasPrefix(generated, markov.Notice) {
			t.Errorf("actual %q", generated)
		}
	})
}
