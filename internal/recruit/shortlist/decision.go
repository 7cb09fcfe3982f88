package shortlist

import "cmp"

// A Stage is how far a candidate has come for one job.
type Stage string

// The stages.
const (
	StageNew         Stage = "new"
	StageShortlisted Stage = "shortlisted"
	StageInterview   Stage = "interview"
	StageOffer       Stage = "offer"
	StageRejected    Stage = "rejected"
)

// A Decision is what a recruiter recorded about a candidate for one job. An empty Stage is StageNew.
type Decision struct {
	Stage Stage  `json:"stage,omitempty"`
	Note  string `json:"note,omitempty"`
}

func (d Decision) getStage() Stage { return cmp.Or(d.Stage, StageNew) }
