package score

import (
	"fmt"

	"skillcube/internal/advert"
)

// A Status says whether a resume meets a requirement.
type Status string

// The statuses.
const (
	StatusMet     Status = "met"
	StatusSimilar Status = "similar" // the resume has something close, which Held names
	StatusMissing Status = "missing"
)

// An Assessment is one requirement of an advert, with the resume's status on it.
type Assessment struct {
	Kind   advert.Kind  `json:"kind"`
	Name   string       `json:"name"`
	Level  advert.Level `json:"level"`
	Status Status       `json:"status"`
	// Source is the advert's sentence, and Evidence the resume's. Evidence is empty if Status is missing.
	Source   string `json:"source"`
	Evidence string `json:"evidence"`
	// Held names what the resume has, where that differs from Name: "Tally", "2 years".
	Held string `json:"held,omitempty"`
	// Soft marks a soft skill, which is listed apart and does not count towards the verdict.
	Soft bool `json:"soft,omitempty"`
}

// A Verdict summarizes how well a resume fits an advert.
type Verdict string

// The verdicts.
const (
	Strong   Verdict = "strong"
	Possible Verdict = "possible"
	Weak     Verdict = "weak"
)

// A Fit is the result of checking a resume against the requirements of an advert. It is zero for any other target.
type Fit struct {
	Verdict Verdict `json:"verdict,omitempty"`
	// Summary is the verdict in words: "Strong: meets 7 of 8 required".
	Summary      string       `json:"summary,omitempty"`
	Requirements []Assessment `json:"requirements,omitzero"`
}

// MeetsRequired reports whether every required item, apart from soft skills, is met.
func (f *Fit) MeetsRequired() bool {
	tally := countRequired(f.Requirements)
	return tally.met == tally.total
}

// IsSubstituted reports whether keyword k is an alternative of a requirement that is met, so that it is not missing.
// requirements are those that f was assessed on.
func (f *Fit) IsSubstituted(requirements []advert.Requirement, k int32) bool {
	for i := range f.Requirements {
		if f.Requirements[i].Status == StatusMet && requirements[i].HasAlternative(k) {
			return true
		}
	}
	return false
}

// AssessFit checks the resume against requirements. matchIndex and relevance are the Match Index of the advert's set
// and its [Evidence.RateRelevance].
func (s *Scorer) AssessFit(r *Analysis, requirements []advert.Requirement, matchIndex, relevance float64) Fit {
	assessments := make([]Assessment, len(requirements))
	for i := range requirements {
		requirement := &requirements[i]
		found := s.assess(r, requirement)
		assessments[i] = Assessment{
			Kind: requirement.Kind, Name: requirement.Name, Level: requirement.Level, Source: requirement.Source,
			Status: found.status, Evidence: found.evidence, Held: found.held, Soft: requirement.IsSoft(s.Index),
		}
	}
	tally := countRequired(assessments)
	verdict := tally.decideVerdict(matchIndex, relevance)
	return Fit{verdict, tally.summarize(verdict), assessments}
}

// A finding is a status with its evidence.
type finding struct {
	status         Status
	evidence, held string
}

var notFound = finding{status: StatusMissing}

// orElse returns f if it is met, and otherwise the better of f and other.
func (f finding) orElse(other finding) finding {
	if f.status == StatusMet || f.status == StatusSimilar && other.status != StatusMet {
		return f
	}
	return other
}

func (s *Scorer) assess(r *Analysis, requirement *advert.Requirement) finding {
	switch requirement.Kind {
	case advert.Experience:
		return s.assessExperience(r, requirement)
	case advert.Education:
		return s.assessEducation(r, requirement)
	case advert.Licence:
		return s.assessLicence(r, requirement)
	case advert.Language:
		return s.assessLanguage(r, requirement)
	}
	return s.assessSkill(r, requirement)
}

// A requiredTally counts the required items that are not soft skills.
type requiredTally struct {
	total, met, similar int
	// missingLicence is the name of a licence that is not met, if any.
	missingLicence string
}

func countRequired(assessments []Assessment) (tally requiredTally) {
	for _, a := range assessments {
		if a.Level != advert.RequiredLevel || a.Soft {
			continue
		}
		tally.total++
		switch a.Status {
		case StatusMet:
			tally.met++
		case StatusSimilar:
			tally.similar++
		}
		if a.Kind == advert.Licence && a.Status != StatusMet {
			tally.missingLicence = a.Name
		}
	}
	return tally
}

// The thresholds of a verdict, chosen on the tuning half of the "verdicts" evaluation. Coverage is the share of the
// required items that are met, with a similar one counting half.
const (
	strongCoverage, strongIndex = 0.7, 55
	// A resume that meets nearly everything is strong at a lower Match Index, as a short one has fewer keywords.
	fullCoverage, fullCoverageRelevance = 0.85, 25
	// With relevance below weakRelevance a resume is weak, unless it covers possibleCoverage of minInformativeCount items.
	weakRelevance, possibleCoverage, minInformativeCount = 32, 0.6, 3
	// Below minCoverage a resume is weak, unless it is as relevant as ownFieldRelevance.
	minCoverage, ownFieldRelevance = 0.2, 38
	// Below minRelevance a resume is weak whatever generic requirements it meets.
	minRelevance = 20
)

func (t requiredTally) decideVerdict(matchIndex, relevance float64) Verdict {
	coverage := strongCoverage // an advert without required items is decided by the Match Index
	if t.total > 0 {
		coverage = (float64(t.met) + float64(t.similar)/2) / float64(t.total)
	}
	isInformative := t.total >= minInformativeCount
	isStrong := coverage >= strongCoverage && matchIndex >= strongIndex ||
		coverage >= fullCoverage && isInformative && relevance >= fullCoverageRelevance
	isUnrelated := relevance < weakRelevance && (coverage < possibleCoverage || !isInformative)
	switch {
	case isStrong && t.missingLicence == "":
		return Strong
	case isUnrelated, relevance < minRelevance, coverage < minCoverage && relevance < ownFieldRelevance:
		return Weak
	}
	return Possible
}

var verdictLabels = map[Verdict]string{Strong: "Strong", Possible: "Possible", Weak: "Weak"}

func (t requiredTally) summarize(verdict Verdict) string {
	if t.total == 0 {
		return verdictLabels[verdict] + ": judged by the Match Index, as the advert states no required skill"
	}
	summary := fmt.Sprintf("%s: meets %d of %d required", verdictLabels[verdict], t.met, t.total)
	if t.similar > 0 {
		summary += fmt.Sprintf(", %d similar", t.similar)
	}
	switch {
	case t.missingLicence != "":
		summary += "; does not show " + t.missingLicence
	case verdict == Weak && 2*t.met > t.total:
		summary += ", but shows little of this line of work"
	}
	return summary
}
