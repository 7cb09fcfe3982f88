package advice_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"skillcube/internal/improve/advice"
	"skillcube/internal/improve/advice/advicetest"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

const (
	clerk = `Ada Quill

Experience
Staff Accountant, Tern Foods
May 2019 - Present
• Ran payroll for 40 people and paid the accounts payable each week
Bookkeeper, Hollis & Marsh
2012 - 2016
• Prepared financial statements for 25 small clients

Skills
general ledger, Kubernetes, welding
`
	student = "Ada Quill\n\nEducation\nB.S. Accounting, Lake Marlow University, 2024\n\nSkills\nExcel, payroll, general ledger\n"
)

var accountant = score.Query{Designation: "Accountant", Function: "accounting"}

func mustAdvise(t *testing.T, text string, query score.Query, request advice.Request) (advice.Advice, func([]advice.Step) score.Report) {
	t.Helper()
	scorer, doc := score.New(index.Builtin()), resume.Parse(text)
	targets, err := score.ResolveTargets(scorer.Index, query)
	if err != nil {
		t.Fatal(err)
	}
	a, err := advice.Advise(scorer, scorer.Analyze(doc), targets, request)
	if err != nil {
		t.Fatal(err)
	}
	return a, func(steps []advice.Step) score.Report {
		return scorer.BuildReport(scorer.Analyze(advicetest.ApplySteps(doc, steps)), targets)
	}
}

func TestGainsMatchRescoring(t *testing.T) {
	for _, tc := range []struct {
		name string
		text string
	}{
		{"with jobs", clerk},
		{"without jobs", student},
	} {
		t.Run(tc.name, func(t *testing.T) {
			initial, _ := mustAdvise(t, tc.text, accountant, advice.Request{Score: new(1.0)})
			goal := initial.From + 10
			a, rescore := mustAdvise(t, tc.text, accountant, advice.Request{Score: &goal})
			if !a.Reached || len(a.Steps) == 0 || a.To <= goal || a.From != rescore(nil).Composite {
				t.Fatalf("the advice is %+v", a)
			}
			for i, step := range a.Steps {
				if actual := rescore(a.Steps[:i+1]).Composite; actual != step.Score {
					t.Errorf("after %s the score is %v, not %v", step.Keyword, actual, step.Score)
				}
			}
			for _, step := range slices.Concat(a.Steps, a.Others) {
				if actual := rescore([]advice.Step{step}).Composite - a.From; math.Abs(actual-step.Gain) > 0.01 {
					t.Errorf("%s gains %.1f, not %v", step.Keyword, actual, step.Gain)
				}
			}
		})
	}
}

func TestPlanIsMinimal(t *testing.T) {
	query := score.Query{Designation: "Accountant"}
	a, _ := mustAdvise(t, student, query, advice.Request{Score: new(45.0)})
	if len(a.Steps) < 2 {
		t.Fatalf("the advice is %+v", a)
	}
	if fewer, _ := mustAdvise(t, student, query, advice.Request{MaxChanges: len(a.Steps) - 1}); fewer.To > 45 {
		t.Errorf("%d changes reach %v", len(fewer.Steps), fewer.To)
	}
}

func TestStepsAreSortedByEvidenceAndGiveReasons(t *testing.T) {
	a, _ := mustAdvise(t, clerk, accountant, advice.Request{Score: new(75.0)})
	order := []advice.Basis{advice.Listed, advice.Mentioned, advice.Related, advice.Cooccurring, advice.TargetOnly}
	if !slices.IsSortedFunc(a.Steps, func(a, b advice.Step) int { return slices.Index(order, a.Basis) - slices.Index(order, b.Basis) }) {
		t.Errorf("the steps are %+v", a.Steps)
	}
	all := slices.Concat(a.Steps, a.Others)
	if !slices.ContainsFunc(all, func(s advice.Step) bool { return s.Keyword == "general ledger" && s.Basis == advice.Listed }) {
		t.Errorf("the listed skill is not among %+v", all)
	}
	position := slices.IndexFunc(all, func(s advice.Step) bool { return s.Basis == advice.Cooccurring })
	if position < 0 || all[position].Rule.Hits*2 < all[position].Rule.Resumes || !strings.Contains(all[position].Reason, "resumes with") {
		t.Errorf("no companion with its counts is among %+v", all)
	}
	if !strings.HasPrefix(a.Question, "Have you done this as Staff Accountant?") {
		t.Errorf("the question is %q", a.Question)
	}
}

func TestRemovingUnusedKeywordsKeepsScore(t *testing.T) {
	a, _ := mustAdvise(t, clerk, accountant, advice.Request{})
	without, _ := mustAdvise(t, strings.Replace(clerk, ", Kubernetes, welding", "", 1), accountant, advice.Request{})
	if !slices.Equal(a.Unused, []advice.UnusedKeyword{{"Kubernetes", true}, {"welding", true}}) || without.From != a.From {
		t.Errorf("%v are idle; the score is %v with them and %v without", a.Unused, a.From, without.From)
	}
}

func TestPlanExceedsGoalPercentile(t *testing.T) {
	a, rescore := mustAdvise(t, clerk, score.Query{Function: "accounting"}, advice.Request{Percentile: new(60.0)})
	if actual := *rescore(a.Steps).Parts[0].Percentile; !a.Reached || actual < 60 || actual > 75 {
		t.Errorf("%s That is percentile %d.", a.Summary, actual)
	}
}

func TestSummaryReportsMetAndUnreachableGoals(t *testing.T) {
	if a, _ := mustAdvise(t, clerk, accountant, advice.Request{Score: new(0.0)}); !a.Reached || len(a.Steps) > 0 || !strings.Contains(a.Summary, "already") {
		t.Errorf("the advice is %+v", a)
	}
	if a, _ := mustAdvise(t, clerk, accountant, advice.Request{Score: new(100.0)}); a.Reached || len(a.Steps) == 0 || !strings.Contains(a.Summary, "cannot") {
		t.Errorf("the advice is %+v", a)
	}
}

func TestMaxChangesMaximizesLowestTarget(t *testing.T) {
	a, rescore := mustAdvise(t, clerk, score.Query{Designation: "Accountant", Skills: []string{"Java", "Python"}}, advice.Request{MaxChanges: 4})
	weakest := 100.0
	for _, part := range rescore(a.Steps).Parts {
		weakest = min(weakest, part.Index)
	}
	if len(a.Steps) != 4 || a.To <= a.From || weakest != a.To {
		t.Errorf("%s Rescored, it is %v.", a.Summary, weakest)
	}
}

func TestAnExtraTitleGainsAsMuchAsItWouldAlone(t *testing.T) {
	alone, _ := mustAdvise(t, clerk, score.Query{Designation: "Welder"}, advice.Request{MaxChanges: 2})
	extra, _ := mustAdvise(t, clerk, accountant, advice.Request{MaxChanges: 2, ExtraTitles: []string{"Welder"}})
	if extra.To != alone.To || extra.To <= extra.From {
		t.Errorf("%s Alone: %s", extra.Summary, alone.Summary)
	}
}

func TestAdviseRejectsInvalidRequest(t *testing.T) {
	scorer := score.New(index.Builtin())
	targets, _ := score.ResolveTargets(scorer.Index, accountant)
	for _, tc := range []struct {
		name string
		q    advice.Request
	}{
		{"NaN score", advice.Request{Score: new(math.NaN())}},
		{"percentile above 100", advice.Request{Percentile: new(101.0)}},
		{"negative budget", advice.Request{MaxChanges: -1}},
		{"budget above limit", advice.Request{MaxChanges: 999}},
		{"budget and score", advice.Request{MaxChanges: 2, Score: new(5.0)}},
		{"extra titles without budget", advice.Request{ExtraTitles: []string{"Nurse"}}},
		{"unknown extra title", advice.Request{MaxChanges: 2, ExtraTitles: []string{"qzxv"}}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if _, err := advice.Advise(scorer, scorer.Analyze(resume.Parse(clerk)), targets, tc.q); err == nil {
				t.Errorf("%+v was accepted", tc.q)
			}
		})
	}
}

func TestAdviceNeverCutsALicenceOrASkillOfTheWritersTradeNorAddsAnImpliedOne(t *testing.T) {
	const format = "Ada Quill\n\nExperience\n%s, Tern Group\n2019 - 2024\n• Covered the night rota\n\nSkills\n%s\n"
	for name, c := range map[string]struct{ title, skills, advert, implied string }{
		"nurse": {
			"Staff Nurse", "NMC registration, IV therapy, wound care", "Nurse\nYou must have nursing and triage experience.", "nursing",
		},
		"engineer": {
			"Software Engineer", "Python, Go, PostgreSQL", "Developer\nYou must know React and relational databases.", "relational databases",
		},
	} {
		t.Run(name, func(t *testing.T) {
			a, _ := mustAdvise(t, fmt.Sprintf(format, c.title, c.skills), score.Query{Advert: c.advert}, advice.Request{})
			isHarmful := func(s advice.Step) bool { return s.Keyword == c.implied || s.Gain <= 0 }
			if len(a.Unused) > 0 || len(a.Steps) == 0 || slices.ContainsFunc(slices.Concat(a.Steps, a.Others), isHarmful) {
				t.Errorf("got the cuts %v and the steps %+v", a.Unused, slices.Concat(a.Steps, a.Others))
			}
		})
	}
}

func TestAdviceLeadsWithMissingRequiredItemsAndNamesTheBullet(t *testing.T) {
	const text = "Accountant\nRequirements\n- Accounts receivable\n- Payroll or Xero\n- CPA license\nDuties\n- Close the general ledger"
	a, _ := mustAdvise(t, clerk, score.Query{Advert: text}, advice.Request{})
	if !strings.HasPrefix(a.Summary, "Required, but not shown: accounts receivable; CPA license.") {
		t.Errorf("the summary is %q", a.Summary)
	}
	if first := a.Steps[0]; first.Keyword != "accounts receivable" || !strings.HasPrefix(first.Bullet, "Ran payroll for 40") {
		t.Errorf("the first step is %+v", first)
	}
	if slices.ContainsFunc(slices.Concat(a.Steps, a.Others), func(s advice.Step) bool { return s.Keyword == "Xero" || s.Keyword == "CPA" }) {
		t.Errorf("an unneeded alternative or a licence is among %+v", a.Steps)
	}
}
