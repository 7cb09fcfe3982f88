package tailor_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/improve/paraphrase"
	"skillcube/internal/improve/tailor"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/testutil/property"
)

const (
	advertText = "Data Analyst\n\nRequirements\n- Experience with SQL\n- Experience with Tableau\n- Experience with Terraform\n\n" +
		"Nice to have\n- Python\n"
	contact = "Ada Quill\nada@example.com\n\n"
	header  = "EXPERIENCE\nAnalyst, Tern Foods\nMay 2015 - June 2019\n"
	bullets = "- Booked the rooms for the summer fair\n- Wrote Python scripts for the stock count\n" +
		"- Built Tableau dashboards on SQL views for 12 shops\n"
)

var scorer = score.New(index.Builtin())

func applySteps(t interface{ Fatalf(string, ...any) }, text string) (string, []tailor.Step) {
	targets, err := score.ResolveTargets(scorer.Index, score.Query{Advert: advertText})
	if err != nil {
		t.Fatalf("resolve the advert: %v", err)
	}
	steps := tailor.Plan(scorer, resume.Source{Text: text}, targets[0], resume.MonthOf(2024, 1))
	return paraphrase.Apply(text, tailor.ListChanges(steps)), steps
}

func TestBulletsSkillsAndSummaryFollowTheAdvert(t *testing.T) {
	actual, steps := applySteps(t, contact+header+bullets+"\nSKILLS\nTools: Excel (pivots, macros), Python, SQL\n")
	expected := contact + "SUMMARY\nAnalyst with a career of 4 years. Experience includes SQL, Tableau and Python.\n\n" + header +
		"- Built Tableau dashboards on SQL views for 12 shops\n- Wrote Python scripts for the stock count\n" +
		"- Booked the rooms for the summer fair\n\nSKILLS\nTools: SQL, Python, Excel (pivots, macros)\n"
	if actual != expected || len(steps) != 3 {
		t.Errorf("%d steps gave\n%s", len(steps), actual)
	}
	if _, again := applySteps(t, actual); len(again) > 0 {
		t.Errorf("a second pass has the steps %+v", again)
	}
}

func TestAnExistingSummaryIsKept(t *testing.T) {
	actual, _ := applySteps(t, contact+"SUMMARY\nA careful analyst who knows SQL well\n\n"+header+bullets)
	if !strings.Contains(actual, "A careful analyst who knows SQL well. Experience includes Tableau and Python.\n") {
		t.Errorf("actual\n%s", actual)
	}
}

func TestASummaryClaimsNoSkillThatIsOnlyListed(t *testing.T) {
	if actual, _ := applySteps(t, contact+header+"- Booked the rooms\n\nSKILLS\nSQL, Tableau\n"); strings.Contains(actual, "SUMMARY") {
		t.Errorf("actual\n%s", actual)
	}
}

func TestABulletStaysWithTheOneThatRefersToIt(t *testing.T) {
	const pair = "- Wrote SQL views for the shops\n- This cut the stock count to a day\n"
	if actual, _ := applySteps(t, contact+header+"- Booked the rooms for the fair\n"+pair); !strings.Contains(actual, pair) {
		t.Errorf("actual\n%s", actual)
	}
}

func TestTailoringLosesNoWord(t *testing.T) {
	pieces := []string{"\n- ", "\n  - ", "\n", "\nSKILLS\n", ", ", ": ", "(", ")", ". ", "Wrote SQL ", "Tableau ", "Python", "Booked "}
	property.Check(t, func(t *rapid.T) {
		text := contact + header + strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 30).Draw(t, "pieces"), "")
		_, steps := applySteps(t, text)
		for _, step := range steps {
			before, after := slices.Sorted(slices.Values([]byte(step.Before))), slices.Sorted(slices.Values([]byte(step.After)))
			if strings.HasPrefix(step.Title, "Reorder") && !slices.Equal(before, after) {
				t.Fatalf("%q became %q", step.Before, step.After)
			}
		}
	})
}
