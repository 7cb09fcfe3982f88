package score

import (
	"slices"

	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/title"
)

// A TitleRelevance is the relevance of a person's job titles to the function or designation at Index.
type TitleRelevance struct {
	Index   int32
	Percent uint8
}

// A TitleRelevance is the weighted sum of three terms, in percent.
const (
	latestShare = 50 // the latest title matches
	everShare   = 25 // any title matches
	yearsShare  = 25 // months under matching titles, weighted by recency, up to fullMonths
	fullMonths  = 96
)

const (
	// unknownMonths is the assumed duration of a job without dates.
	unknownMonths = 12
	// currentMonths is how long a current job is assumed to continue past the resume's latest date.
	currentMonths = 24
	// maxJobs bounds the work; it exceeds any real career.
	maxJobs = 60
)

// A relevanceAccumulator sums the jobs that match one function or designation. Each job's fit is a percentage.
type relevanceAccumulator struct{ latest, ever, months int }

func (t *relevanceAccumulator) add(fit, recency, months int, latest bool) {
	if latest {
		t.latest = fit
	}
	t.ever = max(t.ever, fit)
	t.months += months * fit * recency
}

func (t *relevanceAccumulator) percent() uint8 {
	years := min(100, t.months/100/fullMonths)
	return uint8((latestShare*t.latest + everShare*t.ever + yearsShare*years) / 100)
}

func (s *Scorer) computeTitleRelevance(doc *resume.Document, jobs []jobFit) (functions, designations []TitleRelevance) {
	byFunction := make([]relevanceAccumulator, len(s.Index.Functions))
	var byDesignation []relevanceAccumulator
	for i, jobFit := range jobs {
		job := jobFit.job
		recency, months := computeRecency(doc, job), job.Months(doc.Latest+currentMonths)
		if months == 0 {
			months = unknownMonths
		}
		for f, fit := range jobFit.functions {
			byFunction[f].add(fit, recency, months, i == 0)
		}
		if jobFit.designation != index.None {
			at := slices.IndexFunc(designations, func(d TitleRelevance) bool { return d.Index == jobFit.designation })
			if at < 0 {
				at = len(designations)
				designations = append(designations, TitleRelevance{Index: jobFit.designation})
				byDesignation = append(byDesignation, relevanceAccumulator{})
			}
			byDesignation[at].add(100, recency, months, i == 0)
			designations[at].Percent = byDesignation[at].percent()
		}
	}
	for f := range byFunction {
		if percent := byFunction[f].percent(); percent > 0 {
			functions = append(functions, TitleRelevance{int32(f), percent})
		}
	}
	return functions, designations
}

// fitFunctions writes the title's fit for each function into fits: the function similarity if the title resolves to a
// designation, and otherwise the combined hints of its words.
func (s *Scorer) fitFunctions(reading title.Resolution, fits []int) {
	clear(fits)
	if reading.Designation != index.None {
		if f := s.Index.Designations[reading.Designation].Function; f != index.None {
			for _, kin := range s.Index.SimilarFunctions[f] {
				fits[kin.Function] = int(kin.Percent)
			}
			if reading.Whole {
				return
			}
		}
	}
	for _, word := range reading.Words {
		for _, hint := range s.Index.TitleWordFunctions[word] {
			fits[hint.Function] += (100 - fits[hint.Function]) * int(hint.Percent) / 100
		}
	}
}

// ListTitledJobs returns the distinct jobs of doc that have a title, with the latest first.
func ListTitledJobs(doc *resume.Document) []*resume.Job {
	var jobs []*resume.Job
	for i := range doc.Jobs {
		job := &doc.Jobs[i]
		repeats := func(other *resume.Job) bool { return other.Title == job.Title && other.Period == job.Period }
		if job.Title != "" && len(jobs) < maxJobs && !slices.ContainsFunc(jobs, repeats) {
			jobs = append(jobs, job)
		}
	}
	// Authors list their main job first, so it is displaced only if it has clearly ended or is volunteer work.
	latest := slices.IndexFunc(jobs, func(job *resume.Job) bool {
		return !job.Volunteer && (job.End == 0 || doc.Latest-job.End <= fullRecencyMonths/2)
	})
	if latest > 0 {
		jobs[0], jobs[latest] = jobs[latest], jobs[0]
	}
	return jobs
}

func findRelevance(relevances []TitleRelevance, of int32) int {
	for _, s := range relevances {
		if s.Index == of {
			return int(s.Percent)
		}
	}
	return 0
}
