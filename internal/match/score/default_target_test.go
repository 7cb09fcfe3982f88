package score_test

import (
	"testing"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

const treasuryJob = `Experience
Finance Manager, Kestrel Works
2019 - Present
- Ran cash management, treasury and cash flow forecasting for the group
- Protected liquidity by hedging foreign exchange, and approved wire transfers
`

func TestTheDefaultTargetIsTheJobThatTheResumeNames(t *testing.T) {
	scorer := score.New(index.Builtin())
	for _, tc := range []struct{ name, text, designation, function string }{
		{"latest title", "Ada Quill\n\n" + treasuryJob, "Finance Manager", "finance"},
		{"headline before title", "Ada Quill\nInternal Auditor\nada@example.com\n\n" + treasuryJob, "Internal Auditor", "audit"},
		{"trade", `Experience
Journeyman Electrician, Marlow Electric
2016 - Present
- Repaired motors, control panels, relays and elevators from schematics
`, "Electrician", "construction"},
		{"irrelevant latest job", `Experience
Barista, Crumb & Co
2025 - Present
- Opened the shop at weekends

Marketing Intern, Veltrix
2024 - 2024
- Planned marketing campaigns and wrote the brand strategy from market research
- Improved SEO with keyword research, link building and Google Analytics
`, "Marketing Coordinator", "marketing"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			targets, _ := score.ResolveTargets(scorer.Index, score.Query{})
			parts := scorer.BuildReport(scorer.Analyze(resume.Parse(tc.text)), targets).Parts
			if parts[0].Name != tc.designation || parts[1].ID != tc.function {
				t.Errorf("got %s in %s, expected %s in %s", parts[0].Name, parts[1].ID, tc.designation, tc.function)
			}
		})
	}
}

func TestTheBestKeywordFitIsOfferedOnlyBesideADefaultTarget(t *testing.T) {
	scorer := score.New(index.Builtin())
	analysis := scorer.Analyze(resume.Parse("Ada Quill\nInternal Auditor\nada@example.com\n\n" + treasuryJob))
	targets, _ := score.ResolveTargets(scorer.Index, score.Query{})
	if report := scorer.BuildReport(analysis, targets); report.BestFit == nil || report.BestFit.Index <= report.Parts[0].Index {
		t.Errorf("the best fit is %+v, expected one above %+v", report.BestFit, report.Parts[0].Rating)
	}
	targets, _ = score.ResolveTargets(scorer.Index, score.Query{Designation: "Chef"})
	if bestFit := scorer.BuildReport(analysis, targets).BestFit; bestFit != nil {
		t.Errorf("the best fit is %+v, expected none for a named target", bestFit)
	}
}
