package score

import (
	"slices"
	"time"

	"skillcube/internal/resume"
	"skillcube/internal/resume/lint"
	"skillcube/internal/taxonomy/index"
)

// A Background holds the inputs of one set's Match Index other than keywords.
type Background struct {
	// FunctionFit and DesignationFit are the relevance of the job titles, in percent.
	FunctionFit, DesignationFit uint8
	// Months is the time in jobs that are relevant to the set's function, up to maxMonths.
	Months uint8
	// Degree is the highest completed resume.Level, and SubjectFit the relevance of the degrees' subjects in percent.
	Degree, SubjectFit uint8
}

// A FunctionBackground holds the parts of a Background that depend on one function.
type FunctionBackground struct {
	Function           int32
	Months, SubjectFit uint8
}

// Background returns the resume's Background for set.
func (e *Evidence) Background(set *index.Set) Background {
	b := Background{
		FunctionFit:    uint8(findRelevance(e.Functions, set.Function)),
		DesignationFit: uint8(findRelevance(e.Designations, set.Designation)),
		Degree:         e.Degree,
	}
	if HasBackgroundTerms(set) {
		for _, f := range e.Backgrounds {
			if f.Function == set.Function {
				b.Months, b.SubjectFit = f.Months, f.SubjectFit
			}
		}
	}
	return b
}

// HasBackgroundTerms reports whether years and qualification contribute to the Match Index of set. They do for a job,
// but not for a whole function or a skill.
func HasBackgroundTerms(set *index.Set) bool {
	return (set.Kind == index.Designation || set.Kind == index.Advert) && set.Function != index.None
}

// referenceDate is the date up to which a current job counts, unless the resume has a later one. It is a constant so
// that a stored score never depends on the clock. Advance it with each release.
var referenceDate = time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)

const maxMonths = 255

// jobZones holds the education and experience that O*NET describes for each job zone. An unknown zone counts as 3.
var jobZones = [...]struct {
	degree resume.Level
	months int
}{
	0: {resume.Diploma, 24}, 1: {resume.School, 6}, 2: {resume.School, 12},
	3: {resume.Diploma, 24}, 4: {resume.Bachelor, 48}, 5: {resume.Master, 60},
}

// findExpectation returns the degree and the months of experience that set asks for.
func findExpectation(set *index.Set) (resume.Level, int) {
	zone := jobZones[min(int(set.JobZone), len(jobZones)-1)]
	if set.MinDegree > 0 {
		zone.degree = resume.Level(set.MinDegree)
	}
	if set.MinMonths > 0 {
		zone.months = int(set.MinMonths)
	}
	return zone.degree, zone.months
}

// The shares of the qualification term, in percent.
const (
	levelShare       = 60 // the level that is asked for
	levelBelowLoss   = 30 // subtracted for each level below it
	higherLevelShare = 20 // any higher level
	subjectShare     = 20
)

// rateQualification returns the share of the qualification points that b earns against the expected level, in percent.
func (b Background) rateQualification(expectedDegree uint8) int {
	held, expected := resume.Level(b.Degree), resume.Level(expectedDegree)
	if expected <= resume.School {
		// Few resumes list a school, and school has no subject.
		held, b.SubjectFit = max(held, resume.Secondary), 100
	}
	percent := max(0, levelShare-levelBelowLoss*max(0, int(expected)-int(held)))
	if held > expected {
		percent += higherLevelShare
	}
	return percent + subjectShare*int(b.SubjectFit)/100
}

// A jobFit is a job with its relevance to each function, in percent.
type jobFit struct {
	job       *resume.Job
	functions []int
	// designation is the one that the title resolves to, or index.None.
	designation int32
}

// fitJobs returns the fit of each titled job, by its title.
func (s *Scorer) fitJobs(r *Analysis) []jobFit {
	var fits []jobFit
	for _, job := range ListTitledJobs(r.Document) {
		resolution := s.Index.Titles.Resolve(job.Title)
		fit := jobFit{job, make([]int, len(s.Index.Functions)), resolution.Designation}
		s.fitFunctions(resolution, fit.functions)
		fits = append(fits, fit)
	}
	return fits
}

// contentFitWeight is the total weight of a function's keywords at which a job's sentences make it fully relevant.
const contentFitWeight = 300

// fitContent raises the fit of the function whose keywords the job's sentences use most.
func (s *Scorer) fitContent(r *Analysis, fit jobFit) {
	function, weight := s.findDominantFunction(r, func(m *Mention) bool {
		return m.Manner == InJob && m.Job >= 0 && &r.Document.Jobs[m.Job] == fit.job
	})
	fit.functions[function] = max(fit.functions[function], min(100, 100*weight/contentFitWeight))
}

// findDominantFunction returns the function in which the selected mentions have the highest total weight, and that weight.
func (s *Scorer) findDominantFunction(r *Analysis, isSelected func(*Mention) bool) (function int32, weight int) {
	weights := make([]int, len(s.Index.Functions))
	for i := range r.Mentions {
		if m := &r.Mentions[i]; isSelected(m) {
			s.addFunctionWeights(weights, m.Keyword)
		}
	}
	weight = slices.Max(weights)
	return int32(slices.Index(weights, weight)), weight
}

func (s *Scorer) addFunctionWeights(weights []int, k int32) {
	postings := s.postings[s.starts[k]:s.starts[k+1]]
	// Functions have the lowest set numbers, which come last.
	for i := len(postings) - 1; i >= 0 && int(postings[i].set) < len(weights); i-- {
		weights[postings[i].set] += int(postings[i].weight)
	}
}

// rateRelevance converts a job's fit to the share of its months that count, in percent: all from a fit of 65, none up to 15.
func rateRelevance(fit int) int { return max(0, min(100, 2*fit-30)) }

// computeBackgrounds fills in the degree, and the relevant months and subject fit for each function.
func (s *Scorer) computeBackgrounds(r *Analysis) {
	doc, months := r.Document, make([]int, len(s.Index.Functions))
	today := max(doc.Latest, resume.MonthAt(referenceDate))
	for _, fit := range r.jobs {
		if fit.designation == index.None {
			s.fitContent(r, fit)
		}
		if length := fit.job.Months(today); !fit.job.Volunteer {
			for f, percent := range fit.functions {
				months[f] += length * rateRelevance(percent)
			}
		}
	}
	_, level := lint.FindHighestDegree(doc, referenceDate)
	r.Degree = uint8(level)
	subjects, totalMonths := s.fitSubjects(r), min(maxMonths, doc.ExperienceMonths(today)) // overlapping jobs count once
	for f := range months {
		if b := (FunctionBackground{int32(f), uint8(min(totalMonths, months[f]/100)), uint8(subjects[f])}); b.Months > 0 || b.SubjectFit > 0 {
			r.Backgrounds = append(r.Backgrounds, b)
		}
	}
}

// fitSubjects returns the share of the subject points that the degrees earn in each function, in percent.
func (s *Scorer) fitSubjects(r *Analysis) []int {
	subjects := make([]int, len(s.Index.Functions))
	for i := range r.Document.Education {
		if degree := &r.Document.Education[i]; degree.Level >= resume.Diploma {
			for f, fit := range s.fitSubject(r, degree) {
				subjects[f] = max(subjects[f], rateRelevance(fit))
			}
		}
	}
	return subjects
}

// fitSubject returns the fit of a degree to each function, from the words and keywords of its header.
func (s *Scorer) fitSubject(r *Analysis, degree *resume.Degree) []int {
	fits, header := make([]int, len(s.Index.Functions)), findHeader(r.Document, degree.Lines)
	s.fitFunctions(s.Index.Titles.Resolve(degree.Name), fits)
	for _, hit := range r.Hits {
		if int(hit.From) >= header.From && int(hit.From) < header.To {
			s.addFunctionWeights(fits, hit.Keyword)
		}
	}
	return fits
}

// findHeader returns the tokens of the header lines of the entry that spans lines, or of its first line.
func findHeader(doc *resume.Document, lines resume.Range) resume.Range {
	if lines.Empty() {
		return resume.Range{}
	}
	last := lines.From
	for last+1 < lines.To && doc.Lines[last+1].Role == resume.EntryHeader {
		last++
	}
	return resume.Range{From: doc.Lines[lines.From].From, To: doc.Lines[last].To}
}
