package career

import (
	"errors"
	"slices"
	"strings"

	"skillcube/internal/market/wages"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

// Paths is the result of querying a model for one person.
type Paths struct {
	Start    Role      `json:"start"`
	Horizons []Horizon `json:"horizons"`
	// Latest is the designation that Steps start from.
	Latest Role   `json:"latest"`
	Steps  []Step `json:"steps"`
}

// A Role is a designation or a function.
type Role struct {
	Name string `json:"name"`
	// Pay is the designation's interquartile pay range in the US in 2024.
	Pay string `json:"pay,omitempty"`
}

// A Basis identifies the population that a figure is computed from.
type Basis string

// The bases, from most to least specific.
const (
	OfDesignation Basis = "designation"
	OfFunction    Basis = "function"
	OfRelated     Basis = "related" // an occupation that O*NET relates to the designation
	Chosen        Basis = "chosen"  // a step that the user entered
)

// A Horizon holds a cohort's outcomes after a number of years.
type Horizon struct {
	Years int `json:"years"`
	// Cohort is the most specific cohort that is large enough to show. If there is none, only its Summary is set.
	Cohort
	// Wider is a larger cohort, set when Cohort is too small to be informative.
	Wider *Cohort `json:"wider,omitempty"`
	// Employers compares first employers within the population that Population describes.
	Employers  []Employer `json:"employers,omitempty"`
	Population string     `json:"among,omitempty"`
}

// A Cohort is a group of people with the same first designation or function.
type Cohort struct {
	Summary string `json:"summary"`
	Basis   Basis  `json:"basis,omitempty"`
	People  int    `json:"people"`
	Flows   []Flow `json:"flows"`
}

// A Flow counts the people in a cohort who had one outcome.
type Flow struct {
	Outcome Outcome `json:"outcome"`
	Label   string  `json:"label"`
	People  int     `json:"people"`
	// To is empty, or its counts sum to People.
	To []Destination `json:"to,omitempty"`
}

// A Destination is a role and the number of a flow's people who held it.
type Destination struct {
	Role
	People int `json:"people"`
}

// An Employer holds the outcomes of the people whose first job was at one employer.
type Employer struct {
	Name   string `json:"name"`
	People int    `json:"people"`
	Flows  []Flow `json:"flows"`
	// Summary describes Flows in one sentence.
	Summary string `json:"summary"`
}

// A Person is the subject of a [Model.BuildPaths] query.
type Person struct {
	First, Latest *index.Set
	Education     resume.Level
}

// ErrNoStart means that a resume has no known job title and no skill.
var ErrNoStart = errors.New("no job title in this resume is a known designation: name one to start from")

// NewPerson returns a Person who starts from jobTitle.
func NewPerson(ix *index.Index, jobTitle string, education resume.Level) (Person, error) {
	set, err := ix.FindDesignation(jobTitle)
	return Person{set, set, education}, err
}

// newPersonInField returns the Person with c's first and latest jobs in aim's function. Jobs in other functions, such
// as a student's bar work, are ignored. Without any job in the function, the person starts from aim.
func (c Career) newPersonInField(aim *index.Set) Person {
	jobs := slices.DeleteFunc(c.KnownJobs(), func(j Job) bool {
		return j.Designation != aim && (aim.Function == index.None || j.Designation.Function != aim.Function)
	})
	if len(jobs) == 0 {
		return Person{aim, aim, c.Education}
	}
	latest := jobs[0]
	for _, job := range jobs {
		if job.Until >= latest.Until {
			latest = job
		}
	}
	return Person{jobs[0].Designation, latest.Designation, c.Education}
}

// An Overrides holds job titles entered by the user. Either may be empty.
type Overrides struct {
	Start string `json:"start"` // overrides the resume's jobs
	Next  string `json:"next"`  // becomes the first step
}

// BuildResumePaths returns the paths for doc's author in the function of the job that aim or the resume names, with the
// resume's missing keywords for each step.
func (m Model) BuildResumePaths(scorer *score.Scorer, doc *resume.Document, aim score.Query, overrides Overrides) (Paths, error) {
	if err := doc.Err(); err != nil {
		return Paths{}, err
	}
	analysis := scorer.Analyze(doc)
	person, err := resolvePerson(scorer, analysis, aim, overrides.Start)
	if err != nil {
		return Paths{}, err
	}
	paths := m.BuildPaths(scorer.Index, person)
	err = paths.computeGaps(scorer, analysis, overrides.Next)
	return paths, err
}

func resolvePerson(scorer *score.Scorer, analysis *score.Analysis, aim score.Query, startTitle string) (Person, error) {
	c := Extract(scorer.Index, analysis.Document)
	if strings.TrimSpace(startTitle) != "" {
		return NewPerson(scorer.Index, startTitle, c.Education)
	}
	isSkill := func(m score.Mention) bool { return scorer.Index.Keywords[m.Keyword].Type != index.Degree }
	if aim.Designation+aim.Function+aim.Advert == "" && len(c.KnownJobs()) == 0 && !slices.ContainsFunc(analysis.Mentions, isSkill) {
		return Person{}, ErrNoStart
	}
	set, err := scorer.ResolveJob(analysis, aim)
	if err != nil {
		return Person{}, err
	}
	return c.newPersonInField(set), nil
}

// BuildPaths returns the outcomes of people whose first job matches p's.
func (m Model) BuildPaths(ix *index.Index, p Person) Paths {
	paths := Paths{Start: newRole(ix, p.First), Latest: newRole(ix, p.Latest), Steps: m.SuggestSteps(ix, p.Latest)}
	for _, years := range horizons {
		h := m.buildHorizon(ix, p, years)
		h.Employers, h.Population = m.compareEmployers(ix, p.First, years)
		paths.Horizons = append(paths.Horizons, h)
	}
	return paths
}

func newRole(ix *index.Index, set *index.Set) Role {
	if pay, ok := wages.Lookup(ix, set); ok && !pay.IsFallback {
		return Role{set.Name, pay.FormatRange()}
	}
	return Role{Name: set.Name}
}

// findSet returns the set with the given model id, or nil if ix has none.
func findSet(ix *index.Index, id string) *index.Set {
	sets := ix.Designations
	if strings.HasPrefix(id, "[") {
		sets, id = ix.Functions, strings.Trim(id, "[]")
	}
	for i := range sets {
		if sets[i].ID == id {
			return &sets[i]
		}
	}
	return nil
}

func functionName(ix *index.Index, set *index.Set) string {
	if set.Function == index.None {
		return "its function"
	}
	return ix.Functions[set.Function].Name
}
