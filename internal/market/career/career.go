// Package career reports the outcomes of people with the same first job: after 5, 10 and 15 years, and in their next
// job.
//
// [Extract] takes the jobs from a resume, [Learn] aggregates many careers into a [Model], and [Model.BuildPaths]
// queries it for one person. A model contains only counts, each of at least five people.
package career

import (
	"slices"

	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/title"
)

// A Career is one person's education and job history.
type Career struct {
	Education resume.Level // highest level attained
	Jobs      []Job        // sorted by Start
}

// A Job is a paid position over the months [Start, Until).
type Job struct {
	Designation  *index.Set // nil if the title is unknown
	Rank         int
	Employer     string
	Start, Until resume.Month
	// ambiguous is set if the title occurs in every function, so that Designation is unreliable.
	ambiguous bool
}

// Extract returns the career in doc. If no job has dates, the jobs are assumed to be in reverse chronological order.
func Extract(ix *index.Index, doc *resume.Document) (c Career) {
	for _, degree := range doc.Education {
		c.Education = max(c.Education, degree.Level)
	}
	dated := len(doc.PaidPeriods()) > 0
	for _, job := range slices.Backward(doc.Jobs) {
		if job.Volunteer || dated && job.Start == 0 {
			continue
		}
		entry := Job{Rank: computeRank(job.Title), Employer: job.Employer, Start: job.Start, Until: job.Until(doc.Latest)}
		if d := ix.Titles.Resolve(job.Title).Designation; d != index.None {
			entry.Designation, entry.ambiguous = &ix.Designations[d], slices.Equal(title.NormalizeWords(job.Title), []string{"consultant"})
		}
		c.Jobs = append(c.Jobs, entry)
	}
	slices.SortStableFunc(c.Jobs, func(a, b Job) int { return int(a.Start - b.Start) })
	return c
}

// KnownJobs returns the jobs whose designation is known.
func (c Career) KnownJobs() []Job {
	return slices.DeleteFunc(slices.Clone(c.Jobs), func(j Job) bool { return j.Designation == nil })
}

// withoutAmbiguousTitles clears the designations of ambiguous jobs. They are adequate for one query, but would bias
// aggregate counts.
func (c Career) withoutAmbiguousTitles() Career {
	c.Jobs = slices.Clone(c.Jobs)
	for i, job := range c.Jobs {
		if job.ambiguous {
			c.Jobs[i].Designation = nil
		}
	}
	return c
}

// FindMostCommonStart returns the name of the most frequent first designation, or "" if its count is below
// MinGroupSize.
func FindMostCommonStart(careers []Career) (name string) {
	counts, maxCount := map[string]int{}, MinGroupSize-1
	for _, c := range careers {
		if known := c.KnownJobs(); len(known) > 0 {
			first := known[0].Designation.Name
			if counts[first]++; counts[first] > maxCount {
				name, maxCount = first, counts[first]
			}
		}
	}
	return name
}

// findJobAfter returns the job held the given years after first began. Among concurrent jobs it picks the newest, and
// during a short gap the previous job.
func (c Career) findJobAfter(first Job, years int) (Job, bool) {
	const maxGapMonths = 6
	month := first.Start + resume.Month(12*years)
	continues := slices.ContainsFunc(c.Jobs, func(j Job) bool { return j.Until > month })
	for _, job := range slices.Backward(c.Jobs) {
		if continues && job.Start <= month && month < job.Until+maxGapMonths {
			return job, job.Designation != nil && first.Start != 0
		}
	}
	return Job{}, false
}
