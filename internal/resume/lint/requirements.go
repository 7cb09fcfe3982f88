package lint

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"skillcube/internal/resume"
)

// Requirements are a recruiter's filter conditions. A zero field is disabled.
type Requirements struct {
	MinAge int `json:"minAge,omitempty"`
	// MinEducation is the name of a [resume.Level], or "10th" or "12th".
	MinEducation string  `json:"minEducation,omitempty"`
	MinYears     float64 `json:"minYears,omitempty"`
	// MinSalary is the minimum stated salary, in free form: "6 LPA", "$50k", "30,000 a month".
	MinSalary string `json:"minSalary,omitempty"`
}

// A Verdict says whether a requirement is met.
type Verdict string

// The verdicts. A missing fact yields NotStated, never NotMet.
const (
	Met       Verdict = "met"
	NotMet    Verdict = "not met"
	NotStated Verdict = "not stated"
)

// A RequirementResult is the verdict on one requirement.
type RequirementResult struct {
	Requirement string  `json:"requirement"` // "age", "education", "experience" or "salary"
	Asked       string  `json:"asked"`
	Verdict     Verdict `json:"verdict"`
	Evidence    string  `json:"evidence"`
}

// Facts holds the values that requirements are evaluated on. They are small and independent of the current date, so a
// library can store them.
type Facts struct {
	BirthDate string `json:"birthDate,omitempty"` // ISO 8601, with year, month or day precision
	Age       int    `json:"age,omitempty"`       // as stated
	// Level is the highest completed level, or the prerequisite of a degree in progress.
	Level  resume.Level    `json:"level,omitempty"`
	Degree string          `json:"degree,omitempty"`
	Jobs   []resume.Period `json:"jobs,omitempty"` // paid and dated
	Salary string          `json:"salary,omitempty"`
}

// ExtractFacts returns the Facts of a resume.
func ExtractFacts(d *resume.Document, today time.Time) Facts {
	details := d.Details()
	f := Facts{BirthDate: details.BirthDate, Age: details.Age, Jobs: d.PaidPeriods(), Salary: cmp.Or(details.Salary, details.ExpectedSalary)}
	if degree, level := FindHighestDegree(d, today); degree != nil {
		f.Level, f.Degree = level, cmp.Or(degree.Name, degree.Institution)
	}
	return f
}

// prerequisites maps the level of a degree in progress to the completed level that it presupposes.
var prerequisites = [...]resume.Level{
	resume.School: resume.Secondary, resume.Diploma: resume.Secondary, resume.Bachelor: resume.School,
	resume.Master: resume.Bachelor, resume.Doctorate: resume.Bachelor,
}

// CompletedLevel returns the level of degree or, if it is still in progress on today, its prerequisite.
func CompletedLevel(degree *resume.Degree, today time.Time) resume.Level {
	endsLater := degree.End > resume.MonthAt(today) && (!degree.EndIsYear || degree.End.Year() > today.Year())
	if degree.Current || endsLater || degree.Expected && degree.End == 0 {
		return prerequisites[degree.Level]
	}
	return degree.Level
}

// FindHighestDegree returns the degree with the highest [CompletedLevel] and that level, or nil if there is none.
func FindHighestDegree(d *resume.Document, today time.Time) (highest *resume.Degree, level resume.Level) {
	for i := range d.Education {
		if completed := CompletedLevel(&d.Education[i], today); completed > level {
			highest, level = &d.Education[i], completed
		}
	}
	return highest, level
}

// Validate returns an error for a requirement that is out of range or cannot be parsed.
func (r Requirements) Validate() error {
	_, isAmount := parseSalary(r.MinSalary)
	switch {
	case r.MinAge < 0 || r.MinYears < 0:
		return errors.New("a least age or experience cannot be below 0")
	case r.MinEducation != "" && r.parseMinLevel() == resume.NoLevel:
		return fmt.Errorf("%q is not a level of education: use 10th, 12th, diploma, bachelor, master or doctorate", r.MinEducation)
	case r.MinSalary != "" && !isAmount:
		return fmt.Errorf(`%q is not a salary: write it like "6 LPA", "$50k" or "30,000 a month"`, r.MinSalary)
	}
	return nil
}

func (r Requirements) parseMinLevel() resume.Level {
	return cmp.Or(resume.ParseLevel(r.MinEducation), resume.DetectLevel(r.MinEducation))
}

// Evaluate returns a verdict for each enabled requirement.
func (r Requirements) Evaluate(f Facts, today time.Time) []RequirementResult {
	answers := []RequirementResult{}
	add := func(requirement, asked string, verdict Verdict, evidence string) {
		answers = append(answers, RequirementResult{requirement, asked, verdict, evidence})
	}
	if r.MinAge > 0 {
		verdict, evidence := f.checkMinAge(r.MinAge, today)
		add("age", fmt.Sprintf("at least %d years old", r.MinAge), verdict, evidence)
	}
	if r.MinEducation != "" {
		add("education", "education to at least "+r.MinEducation, newVerdict(f.Level != resume.NoLevel, f.Level >= r.parseMinLevel()), f.Degree)
	}
	if r.MinYears > 0 {
		months, evidence := resume.TotalMonths(f.Jobs, resume.MonthAt(today)), ""
		if months > 0 {
			evidence = fmt.Sprintf("%d months in dated jobs", months)
		}
		add("experience", fmt.Sprintf("at least %g years of experience", r.MinYears), newVerdict(months > 0, float64(months) >= r.MinYears*year), evidence)
	}
	if floor, ok := parseSalary(r.MinSalary); ok {
		stated, ok := parseSalary(f.Salary)
		alike := ok && (stated.currency == floor.currency || stated.currency == "" || floor.currency == "")
		add("salary", "a salary of at least "+r.MinSalary, newVerdict(alike, stated.yearly >= floor.yearly), f.Salary)
	}
	return answers
}

func newVerdict(stated, met bool) Verdict {
	switch {
	case !stated:
		return NotStated
	case met:
		return Met
	}
	return NotMet
}

// checkMinAge returns NotStated unless every day that the date of birth can denote gives the same verdict.
func (f Facts) checkMinAge(years int, today time.Time) (Verdict, string) {
	if f.BirthDate != "" {
		latest := today.AddDate(-years, 0, 0).Format(time.DateOnly)[:len(f.BirthDate)]
		return newVerdict(f.BirthDate != latest || len(latest) == len(time.DateOnly), f.BirthDate <= latest), "born " + f.BirthDate
	}
	if f.Age > 0 {
		return newVerdict(true, f.Age >= years), fmt.Sprint("age ", f.Age)
	}
	return NotStated, ""
}
