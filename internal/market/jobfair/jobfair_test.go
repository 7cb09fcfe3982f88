package jobfair

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"skillcube/internal/advert"
	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

var (
	ix             = index.Builtin()
	scorer         = score.New(ix)
	defaultOptions = Options{Openings: 1, Cutoff: 30, Remote: 3, Start: 13}
)

func mustAdd(resumeSet *shortlist.ResumeSet, id, text string) {
	if err := resumeSet.Add(id, resume.Source{Text: text}); err != nil {
		panic(err)
	}
}

// generateMarket generates resumes and adverts from four designations, so that they compete and often tie.
func generateMarket(random *rand.Rand, resumes, adverts, keywords int) ([]shortlist.AnalyzedResume, []advert.Advert) {
	generate := func() (title, work string) {
		set := ix.Designations[random.IntN(4)]
		for range keywords {
			work += "- You will see to " + ix.Keywords[set.Terms[random.IntN(min(3*keywords, len(set.Terms)))].Keyword].Name + " for the whole site\n"
		}
		return set.Name, work
	}
	resumeSet := shortlist.NewResumeSet(scorer)
	for i := range resumes {
		title, work := generate()
		mustAdd(resumeSet, fmt.Sprint(i), fmt.Sprintf("Experience\n%s, Kestrel %d\n2020 - 2024\n%s", title, i, work))
	}
	all := make([]advert.Advert, adverts)
	for i := range all {
		all[i].Title, all[i].Text = generate()
	}
	return resumeSet.Resumes, all
}

func TestMatchingHasNoBlockingPair(t *testing.T) {
	random, pairs := rand.New(rand.NewPCG(1, 0)), 0
	for range 200 {
		resumes, adverts := generateMarket(random, random.IntN(30), 1+random.IntN(8), 2)
		options := defaultOptions
		options.Openings, options.Cutoff = 1+random.IntN(3), float64(1+random.IntN(50))
		results, err := Run(ix, resumes, adverts, options)
		if err != nil {
			t.Fatal(err)
		}
		matchedIndex := map[string]float64{}
		for _, result := range results {
			for rank, m := range result.Matches {
				if matchedIndex[m.ID] > 0 || m.Composite < options.Cutoff || rank >= options.Openings {
					t.Fatalf("%+v is paired twice, under the cut or without an opening", m)
				}
				matchedIndex[m.ID] = m.Composite
				pairs++
			}
		}
		for a, result := range results {
			set, worst := advert.Parse(ix, adverts[a]).Set, 0.0
			if len(result.Matches) == options.Openings {
				worst = result.Matches[options.Openings-1].Composite
			}
			for _, r := range resumes {
				if fit := r.Evidence.MatchIndex(set, r.Evidence.Sum(set)); len(set.Terms) > 0 && fit >= options.Cutoff && fit > worst && fit > matchedIndex[r.IDs[0]] {
					t.Fatalf("resume %s and advert %d are a blocking pair, at %g", r.IDs[0], a, fit)
				}
			}
		}
	}
	if pairs < 500 {
		t.Errorf("only %d pairs were made", pairs)
	}
}

func TestCSVReportsDealsConflictsAndVacancies(t *testing.T) {
	const work = "\nExperience\nAccountant, Kestrel\n2020 - 2024\n- Kept the general ledger and ran the payroll"
	resumeSet := shortlist.NewResumeSet(scorer)
	mustAdd(resumeSet, "=ana.txt", "Ana Ruiz"+work)
	mustAdd(resumeSet, "bo.txt", "Bo Lind\nExpected salary: £70,000"+work)
	options := defaultOptions
	options.Openings = 3
	results, err := Run(ix, resumeSet.Resumes, []advert.Advert{{Title: "@Accountant", Pay: "£40-50k", Text: "You will keep the general ledger and run the payroll."}}, options)
	var output strings.Builder
	if err != nil || WriteCSV(&output, results) != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(output.String())).ReadAll()
	if err != nil || len(rows) != 4 {
		t.Fatal(rows, err)
	}
	if ana := rows[1]; ana[0] != "'@Accountant" || ana[3] != "'=ana.txt" || ana[6] != "GBP" || ana[7] < "40000" || ana[7] > "50000" {
		t.Errorf("Ana's row is %q", ana)
	}
	if rows[2][5] != "No deal: the limits do not meet on pay" || rows[2][7] != "" || !strings.HasPrefix(rows[3][5], "1 of 3 unfilled") {
		t.Errorf("the others are %q", rows[2:])
	}
}

func TestFairExplainsPayAndRemoteDaysThatItDoesNotNegotiate(t *testing.T) {
	const work = "\nExperience\nStaff Nurse, Elm Hospital\n2020 - 2024\n- Gave wound care and medication administration"
	resumeSet := shortlist.NewResumeSet(scorer)
	mustAdd(resumeSet, "ana.txt", "Ana Ruiz"+work)
	mustAdd(resumeSet, "bo.txt", "Bo Lind\nExpected salary: £38,000"+work)
	options := defaultOptions
	options.Openings, options.Remote = 2, 2
	ward := advert.Advert{Title: "Staff Nurse", Location: "Leeds", Text: "You will give wound care and medication administration."}
	results, err := Run(ix, resumeSet.Resumes, []advert.Advert{ward}, options)
	if err != nil {
		t.Fatal(err)
	}
	ana, bo := results[0].Matches[0], results[0].Matches[1]
	if ana.Outcome != notNegotiated || bo.Currency != "GBP" || bo.Deal.Pay < 38_000 || !strings.Contains(results[0].Assumptions, "on site") {
		t.Errorf("got %+v", results[0])
	}
}

func BenchmarkFairOf2000ResumesAnd50Adverts(b *testing.B) {
	resumes, adverts := generateMarket(rand.New(rand.NewPCG(1, 0)), 2000, 50, 40)
	for b.Loop() {
		if _, err := Run(ix, resumes, adverts, defaultOptions); err != nil {
			b.Fatal(err)
		}
	}
}
