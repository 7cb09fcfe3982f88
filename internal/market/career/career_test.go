package career

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/testutil/property"
)

var ix = index.Builtin()

// makeResume returns a resume with four years in each title from 2000, all at one employer.
func makeResume(degree, employer string, titles ...string) *resume.Document {
	text := "Ana Ruiz\nExperience\n"
	for i, title := range slices.Backward(titles) {
		text += fmt.Sprintf("%s, %s\nJan %d - Dec %d\n- Kept the general ledger for the team\n\n", title, employer, 2000+4*i, 2003+4*i)
	}
	return resume.Parse(text + "Education\n" + degree + ", Elm University, 1999\n")
}

func makeCareers(n int, degree, employer string, titles ...string) []Career {
	return slices.Repeat([]Career{Extract(ix, makeResume(degree, employer, titles...))}, n)
}

func makeDefaultCareers(n int, titles ...string) []Career {
	return makeCareers(n, "BSc", "Alder Ltd", titles...)
}

func mustBuildPaths(t *testing.T, m Model, title string, education resume.Level) Paths {
	t.Helper()
	person, err := NewPerson(ix, title, education)
	if err != nil {
		t.Fatal(err)
	}
	return m.BuildPaths(ix, person)
}

func formatFlows(c Cohort) string {
	var words []string
	for _, flow := range c.Flows {
		words = append(words, fmt.Sprint(flow.People, " ", flow.Label))
		for _, to := range flow.To {
			words = append(words, fmt.Sprint("(", to.People, " ", to.Name, ")"))
		}
	}
	return strings.Join(words, " ")
}

func TestPathsCountEachOutcome(t *testing.T) {
	model := Learn(ix, slices.Concat(
		makeDefaultCareers(7, "Accountant", "Accounting Manager", "Controller"), makeDefaultCareers(6, "Accountant", "Accountant"), makeDefaultCareers(5, "Accountant", "Teacher")))
	paths := mustBuildPaths(t, model, "Accountant", resume.NoLevel)
	for i, expected := range []string{
		"7 Climbed (7 Accounting Manager) 6 Stayed level (6 Accountant) 5 Left the function (5 Teacher)", "7 Climbed (7 Controller)", "",
	} {
		t.Run(fmt.Sprint(paths.Horizons[i].Years, " years"), func(t *testing.T) {
			if actual := formatFlows(paths.Horizons[i].Cohort); actual != expected {
				t.Errorf("after %d years: actual %q, expected %q", paths.Horizons[i].Years, actual, expected)
			}
		})
	}
	if !strings.HasPrefix(paths.Horizons[2].Summary, "Too little data") || paths.Start.Pay != "$65k–$106k" {
		t.Errorf("actual %+v", paths)
	}
}

func TestSuppressedGroupCannotBeDerivedFromTotal(t *testing.T) {
	model := Learn(ix, slices.Concat(makeDefaultCareers(7, "Accountant", "Controller"), makeDefaultCareers(6, "Accountant", "Accountant"), makeDefaultCareers(1, "Accountant", "Teacher")))
	actual := formatFlows(mustBuildPaths(t, model, "Accountant", resume.NoLevel).Horizons[0].Cohort)
	if expected := "7 Climbed (7 Controller) 7 Did not climb in the function"; actual != expected {
		t.Errorf("actual %q, expected %q", actual, expected)
	}
}

func TestHorizonUsesMostSpecificCohort(t *testing.T) {
	model := Learn(ix, slices.Concat(makeCareers(5, "MSc", "Alder Ltd", "Accountant", "Controller"), makeDefaultCareers(20, "Accountant", "Teacher")))
	for _, c := range []struct {
		name      string
		title     string
		education resume.Level
		basis     Basis
		summary   string
	}{
		{"designation and education", "Accountant", resume.Master, OfDesignation, "5 people who started as Accountant, with a master"},
		{"designation", "Accountant", resume.Doctorate, OfDesignation, "25 people who started as Accountant were"},
		{
			"function",
			"Bookkeeper", resume.NoLevel, OfFunction, "started in Accounting were after 5 years. Bookkeeper itself has too little data.",
		},
		{"related occupation", "Budget Analyst", resume.NoLevel, OfRelated, "as Accountant, a related occupation in O*NET"},
		{"no data", "Welder", resume.NoLevel, "", "Too little data"},
	} {
		t.Run(c.name, func(t *testing.T) {
			h := mustBuildPaths(t, model, c.title, c.education).Horizons[0]
			if h.Basis != c.basis || !strings.Contains(h.Summary, c.summary) || (h.Wider != nil) != (h.People == 5) {
				t.Errorf("%s: actual %+v", c.title, h)
			}
		})
	}
}

func TestEmployersAreGroupedByCanonicalName(t *testing.T) {
	model := Learn(ix, slices.Concat(
		makeCareers(3, "BSc", "Alder Ltd", "Accountant", "Controller"), makeCareers(3, "BSc", "ALDER Limited", "Accountant", "Controller"),
		makeCareers(5, "BSc", "Birch Inc", "Accountant", "Teacher"), makeCareers(9, "BSc", "Company Name", "Accountant", "Teacher")))
	var actual []string
	for _, e := range mustBuildPaths(t, model, "Accountant", resume.NoLevel).Horizons[0].Employers {
		actual = append(actual, e.Name+": "+e.Summary)
	}
	if expected := []string{"Alder Ltd: 6 climbed", "Birch Inc: 5 left the function"}; !slices.Equal(actual, expected) {
		t.Errorf("actual %q, expected %q", actual, expected)
	}
}

func TestStepsPreferObservedTransitionsAndArePlausible(t *testing.T) {
	model := Learn(ix, slices.Concat(
		makeDefaultCareers(6, "Accountant", "Teacher"), makeDefaultCareers(4, "Accountant", "Chef"), makeDefaultCareers(9, "Accountant", "Consultant"),
		makeDefaultCareers(5, "Bookkeeper", "Accounting Manager"), makeDefaultCareers(8, "Bookkeeper", "Welder")))
	var actual []string
	for _, step := range mustBuildPaths(t, model, "Accountant", resume.NoLevel).Steps[:3] {
		actual = append(actual, fmt.Sprint(step.Basis, " ", step.People, " of ", step.Total))
	}
	if expected := []string{"designation 6 of 10", "function 5 of 23", "related 0 of 0"}; !slices.Equal(actual, expected) {
		t.Errorf("actual %q, expected %q", actual, expected)
	}
}

func TestChosenStepIsFirstAndListsMissingKeywords(t *testing.T) {
	scorer, doc := score.New(ix), makeResume("BSc", "Alder Ltd", "Bookkeeper", "Accountant")
	paths, err := Builtin().BuildResumePaths(scorer, doc, score.Query{}, Overrides{Next: "Controller"})
	if err != nil {
		t.Fatal(err)
	}
	step := paths.Steps[0]
	if paths.Start.Name != "Bookkeeper" || paths.Latest.Name != "Accountant" || step.Name != "Controller" ||
		!slices.Contains(step.Gap.Missing, "financial statements") || slices.Contains(step.Gap.Missing, "general ledger") {
		t.Errorf("actual %+v and %+v", paths, step.Gap)
	}
	if _, err := Builtin().BuildResumePaths(scorer, makeResume("BSc", "Alder Ltd"), score.Query{}, Overrides{}); !errors.Is(err, ErrNoStart) {
		t.Errorf("with no jobs: %v", err)
	}
}

func TestStartIsInTheFunctionThatThePersonNamesOrAimsAt(t *testing.T) {
	graduate := resume.Parse(`Ana Ruiz
Marketing Coordinator
Experience
Server, Elm Bistro
Jun 2021 - May 2024
- Served forty tables a night
Education
BA Marketing, Elm University, 2024
Skills
SEO, Google Analytics, social media marketing, email marketing, market research, content marketing`)
	functionByAim := map[*score.Query]string{{}: "marketing", {Designation: "Accountant"}: "accounting", {Function: "sales"}: "sales"}
	for aim, expected := range functionByAim {
		person, err := resolvePerson(score.New(ix), score.New(ix).Analyze(graduate), *aim, "")
		if err != nil || ix.Functions[person.First.Function].ID != expected || person.Latest != person.First {
			t.Errorf("%+v starts from %s: %v", aim, person.First.Name, err)
		}
	}
}

func TestPeopleWhoStartedAsManagersAreNoCohortForStaff(t *testing.T) {
	model := Learn(ix, slices.Concat(makeDefaultCareers(9, "Controller", "Controller"), makeDefaultCareers(6, "Accountant", "Controller")))
	if actual := formatFlows(mustBuildPaths(t, model, "Bookkeeper", resume.NoLevel).Horizons[0].Cohort); actual != "6 Climbed (6 Controller)" {
		t.Error(actual)
	}
}

func TestClimbingIsNeverMergedWithLeaving(t *testing.T) {
	model := Learn(ix, slices.Concat(makeDefaultCareers(3, "Accountant", "Controller"), makeDefaultCareers(20, "Accountant", "Accountant"),
		makeDefaultCareers(9, "Accountant", "Teacher")))
	actual := formatFlows(mustBuildPaths(t, model, "Accountant", resume.NoLevel).Horizons[0].Cohort)
	if expected := "23 Stayed in the function 9 Left the function (9 Teacher)"; actual != expected {
		t.Errorf("actual %q, expected %q", actual, expected)
	}
}

func TestRankIncreasesWithSeniority(t *testing.T) {
	titles := []string{"Sales Intern", "Sales Assistant", "Accountant", "Sr. Accountant", "Assistant Manager", "Manager", "Vice President", "President"}
	for i := 1; i < len(titles); i++ {
		if computeRank(titles[i-1]) >= computeRank(titles[i]) {
			t.Errorf("%s does not rank under %s", titles[i-1], titles[i])
		}
	}
}

func checkGroups(t rapid.TB, groups []group) {
	for _, g := range groups {
		if g.People < MinGroupSize {
			t.Fatalf("%+v is too small", g)
		}
		checkGroups(t, g.Subgroups)
	}
}

func TestAllGroupsMeetMinGroupSize(t *testing.T) {
	for _, g := range Builtin().groups {
		checkGroups(t, []group{g})
	}
	var kinds []Career
	for n := range 32 {
		titles := []string{"Accountant", "Bookkeeper", "Controller", "Teacher"}
		kinds = append(kinds, makeCareers(1, "BSc", []string{"Alder Ltd", "Birch Inc"}[n/16], titles[n%4], titles[n/4%4])...)
	}
	property.Check(t, func(rt *rapid.T) {
		model := Learn(ix, rapid.SliceOfN(rapid.SampledFrom(kinds), 20, 200).Draw(rt, "careers"))
		for _, g := range model.groups {
			checkGroups(rt, []group{g})
		}
		h := mustBuildPaths(t, model, "Accountant", resume.Bachelor).Horizons[0]
		left := h.People
		for _, flow := range h.Flows {
			left -= flow.People
		}
		if shown, _ := json.Marshal(h); left != 0 {
			rt.Fatalf("the flows of %s do not add up", shown)
		}
	})
}
