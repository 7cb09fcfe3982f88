package score

import (
	"fmt"
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/resume"
	"skillcube/internal/resume/lint"
	"skillcube/internal/taxonomy/index"
)

const (
	// ownFunctionFit is the fit from which a job belongs to a function, and nearFunctionFit that from which it is close.
	ownFunctionFit, nearFunctionFit = 70, 35
	// nearMonthsPercent is the share of the months asked for that counts as similar.
	nearMonthsPercent = 60
	// equivalentMonths is the relevant experience that is similar to a degree, where an advert accepts that.
	equivalentMonths = 48
)

// assessExperience counts the months in jobs that show the requirement's field. Jobs that are only close to the field,
// or a little too short, are similar.
func (s *Scorer) assessExperience(r *Analysis, requirement *advert.Requirement) finding {
	exact := s.sumJobs(r, func(job jobFit) bool { return s.showsField(r, job, requirement) })
	if exact.months >= requirement.Months {
		return finding{StatusMet, exact.evidence, formatMonths(exact.months)}
	}
	if 100*exact.months >= nearMonthsPercent*requirement.Months {
		return finding{StatusSimilar, exact.evidence, formatMonths(exact.months)}
	}
	near := s.sumJobs(r, func(job jobFit) bool {
		return job.fits(requirement.Function, nearFunctionFit) || s.showsField(r, job, requirement)
	})
	if near.months >= requirement.Months {
		return finding{StatusSimilar, near.evidence, formatMonths(near.months) + " in related work"}
	}
	if exact.months > 0 {
		return finding{status: StatusMissing, held: formatMonths(exact.months)}
	}
	return notFound
}

func (j jobFit) fits(function int32, minFit int) bool {
	return function != index.None && j.functions[function] >= minFit
}

// showsField reports whether job is experience of the field that requirement names or, if it names none, of its function.
func (s *Scorer) showsField(r *Analysis, job jobFit, requirement *advert.Requirement) bool {
	if len(requirement.Phrases) == 0 {
		return requirement.Function == index.None || job.fits(requirement.Function, ownFunctionFit)
	}
	if r.hasAllWords(job.job.TitleTokens, listContentWords(requirement.Phrases[0])) {
		return true
	}
	if len(requirement.Keywords) == 0 {
		return requirement.IsJobTitle && job.fits(requirement.Function, ownFunctionFit)
	}
	shown := 0
	for _, k := range requirement.Keywords {
		if s.showsKeyword(r, job, k, requirement.Function) {
			shown++
		}
	}
	return shown == len(requirement.Keywords) || shown > 0 && !requirement.NeedsAll
}

// showsKeyword reports whether a job is experience of keyword k. A tool needs only a mention. Anything else also needs
// a title that is close to function: a barista who mentions marketing has not worked in marketing.
func (s *Scorer) showsKeyword(r *Analysis, job jobFit, k, function int32) bool {
	kind := s.Index.Keywords[k].Type
	if s.titleImplies(job, k) {
		return true
	}
	if kind == index.Field && job.fits(function, 100) && s.isCoreKeyword(k, function) {
		return true
	}
	return slices.ContainsFunc(r.Mentions, func(m Mention) bool {
		if m.Job < 0 || &r.Document.Jobs[m.Job] != job.job || m.Manner == Stuffed || !s.Implies(m.Keyword, k) {
			return false
		}
		return kind == index.Tool || int(m.From) < job.job.TitleTokens.To || job.fits(function, nearFunctionFit)
	})
}

// isCoreKeyword reports whether the name of function contains keyword k, as Human Resources does.
func (s *Scorer) isCoreKeyword(k, function int32) bool {
	return strings.Contains(strings.ToLower(s.Index.Functions[function].Name), strings.ToLower(s.Index.Keywords[k].Name))
}

// A jobTotal is the time in some jobs, with their headers as evidence.
type jobTotal struct {
	months   int
	evidence string
}

func (s *Scorer) sumJobs(r *Analysis, isRelevant func(jobFit) bool) jobTotal {
	const maxQuotedJobs = 3
	var (
		periods []resume.Period
		headers []string
	)
	for _, fit := range r.jobs {
		if job := fit.job; !job.Volunteer && job.Start != 0 && isRelevant(fit) {
			if periods = append(periods, job.Period); len(headers) < maxQuotedJobs {
				headers = append(headers, r.quoteHeader(job.Lines, job.Title))
			}
		}
	}
	slices.SortFunc(periods, func(a, b resume.Period) int { return int(a.Start - b.Start) })
	return jobTotal{resume.TotalMonths(periods, resume.MonthAt(s.Today)), strings.Join(headers, "; ")}
}

// quoteHeader returns the header of the entry that spans lines, or fallback if it has no lines.
func (r *Analysis) quoteHeader(lines resume.Range, fallback string) string {
	if header := findHeader(r.Document, lines); !header.Empty() {
		return strings.TrimSpace(r.quoteAround(header, header.From, header.From+1))
	}
	return fallback
}

func formatMonths(months int) string {
	switch {
	case months == 1:
		return "1 month"
	case months < 24:
		return fmt.Sprintf("%d months", months)
	}
	return fmt.Sprintf("%d years", months/12)
}

// assessEducation is met by a completed degree of the level and a listed subject. Another subject, a degree in
// progress, and long experience where the advert accepts it, are similar.
func (s *Scorer) assessEducation(r *Analysis, requirement *advert.Requirement) finding {
	best := notFound
	for i := range r.Document.Education {
		degree := &r.Document.Education[i]
		result := finding{status: StatusSimilar, evidence: r.quoteHeader(degree.Lines, degree.Name)}
		switch {
		case degree.Level < requirement.Degree:
			continue
		case lint.CompletedLevel(degree, s.Today) < requirement.Degree:
			result.held = "a degree in progress"
		case !s.hasSubject(r, degree, requirement):
			result.held = degree.Level.Qualification() + " in another subject"
		default:
			result.status = StatusMet
		}
		best = best.orElse(result)
	}
	if best.status == StatusMissing && requirement.AcceptsExperience {
		total := s.sumJobs(r, func(job jobFit) bool { return job.fits(requirement.Function, ownFunctionFit) })
		if total.months >= equivalentMonths {
			return finding{StatusSimilar, total.evidence, formatMonths(total.months) + " of experience"}
		}
	}
	return best
}

func (s *Scorer) hasSubject(r *Analysis, degree *resume.Degree, requirement *advert.Requirement) bool {
	if len(requirement.Phrases) == 0 {
		return true
	}
	header := findHeader(r.Document, degree.Lines)
	if slices.ContainsFunc(requirement.Phrases, func(subject string) bool { return r.hasAllWords(header, listContentWords(subject)) }) {
		return true
	}
	for _, hit := range r.Hits {
		isAsked := slices.ContainsFunc(requirement.Keywords, func(k int32) bool { return s.Implies(hit.Keyword, k) })
		if isAsked && int(hit.From) >= header.From && int(hit.From) < header.To {
			return true
		}
	}
	return requirement.AcceptsRelated && requirement.Function != index.None && s.fitSubject(r, degree)[requirement.Function] >= nearFunctionFit
}
