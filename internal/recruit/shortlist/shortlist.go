// Package shortlist ranks resumes for one job.
//
// [Criteria] describes the job, and compiles to a [Plan]. The plan's filters select resumes, a [Ranking] takes each
// resume's Match Indexes and retains the best, and a [Builder] turns those into a [Shortlist]. A [ResumeSet] runs these
// steps for resumes in memory; package library runs them for resumes on disk.
package shortlist

import (
	"cmp"
	"slices"
	"time"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/resume/lint"
)

// Criteria describes the job that a shortlist is ranked for.
type Criteria struct {
	Query score.Query `json:"query"`
	// Cutoff is the minimum Match Index for the designation or, without one, the advert; resumes below it are excluded.
	Cutoff float64 `json:"cut"`
	// Requirements are evaluated for each entry, but remove nobody unless Filter.OnlyMet is set.
	Requirements lint.Requirements `json:"requirements"`
	Filter       Filter            `json:"filter,omitzero"`
}

// ViewOptions controls the length and anonymization of a shortlist.
type ViewOptions struct {
	Top       int  `json:"top"`
	HideNames bool `json:"hideNames"`
	// Today is the reference date for age and experience.
	Today time.Time `json:"-"`
	// Decisions are keyed by resume number. Stage and Numbers, if set, restrict the shortlist of a ResumeSet.
	Decisions map[int]Decision `json:"decisions,omitempty"`
	Stage     Stage            `json:"stage,omitempty"`
	Numbers   []int            `json:"numbers,omitempty"`
}

func (v ViewOptions) includes(number int) bool {
	return (v.Stage == "" || v.Stage == v.Decisions[number].getStage()) && (v.Numbers == nil || slices.Contains(v.Numbers, number))
}

// A Resume is a member of a ResumeSet or library, with its duplicates merged.
type Resume struct {
	// Number is the 1-based insertion order. It breaks ties.
	Number int
	// FirstNumber is the Number of the earliest version that this resume replaced, or 0.
	FirstNumber int
	// IDs holds the ids of the files or records that contain the resume, in insertion order.
	IDs         []string
	Fingerprint Fingerprint
	Source      resume.Source
}

// AliasNumber returns the number in the resume's alias, which a revision does not change.
func (r Resume) AliasNumber() int { return cmp.Or(r.FirstNumber, r.Number) }

// Alias returns the display name of the resume when names are hidden.
func (r Resume) Alias() string { return FormatAlias(r.AliasNumber()) }

// A Shortlist holds the top entries of a ranking.
type Shortlist struct {
	// Total is the number of resumes ranked; Kept, the number that pass the cutoff and the filters.
	Total int `json:"total"`
	Kept  int `json:"kept"`
	// Unchecked is the number of resumes below the last entry whose requirements Filter.OnlyMet did not check.
	Unchecked int           `json:"unchecked,omitempty"`
	Entries   []Entry       `json:"entries"`
	Filters   []FilterCount `json:"filters,omitempty"`
	// Choices are counted over the resumes that match the search. Only a ResumeSet sets them.
	Choices Choices `json:"choices"`
}

// SavedVersion is the format version of [Saved] that this release writes.
const SavedVersion = 1

// Saved is a persisted snapshot of a shortlist.
type Saved struct {
	Version  int       `json:"version"`
	Name     string    `json:"name"`
	Date     time.Time `json:"date"`
	Criteria Criteria  `json:"brief"`
	Members  []Member  `json:"members"` // best first
}

// A Member is a resume on a saved shortlist. Fingerprint identifies it in any ResumeSet or library.
type Member struct {
	ID          string      `json:"id"`
	Fingerprint Fingerprint `json:"fingerprint"`
	Name        string      `json:"name"`
	Composite   float64     `json:"composite"`
	// Number is the [Resume.AliasNumber], or 0 if it is unknown.
	Number int `json:"number,omitempty"`
}

// Anonymize returns a copy of the shortlist whose members have aliases for IDs, and no names.
func (s Saved) Anonymize() Saved {
	s.Members = slices.Clone(s.Members)
	for i := range s.Members {
		m := &s.Members[i]
		if m.ID, m.Name = FormatAlias(m.Number), ""; m.Number == 0 {
			m.ID = "Name hidden"
		}
	}
	return s
}

// Save returns a snapshot of the shortlist, with real names even if the entries are anonymized.
func (s Shortlist) Save(name string, criteria Criteria, now time.Time) Saved {
	saved := Saved{SavedVersion, name, now.Truncate(time.Second), criteria, make([]Member, len(s.Entries))}
	for i, entry := range s.Entries {
		saved.Members[i] = entry.member
	}
	return saved
}
