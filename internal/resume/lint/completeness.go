package lint

import (
	"slices"
	"strings"

	"skillcube/internal/resume"
	"skillcube/internal/text/token"
)

func newJobCheck(violates func(resume.Job) bool) func(*subject) []Evidence {
	return func(s *subject) (found []Evidence) {
		for _, job := range s.Jobs {
			if violates(job) {
				found = append(found, s.quoteHeader(job.Lines))
			}
		}
		return found
	}
}

// quoteStart quotes the first lines of the resume, where contact details belong.
func (s *subject) quoteStart() Evidence {
	var lines []string
	for _, line := range s.Lines[:min(2, len(s.Lines))] {
		lines = append(lines, s.Phrase(line.Range))
	}
	return Evidence{Quote: strings.Join(lines, " / "), Note: "how the resume starts"}
}

// quoteHeadings quotes the section headings of the resume.
func (s *subject) quoteHeadings() Evidence {
	var names []string
	for _, line := range s.Lines {
		if line.Role == resume.Heading {
			names = append(names, strings.Trim(s.Phrase(line.Range), ":#* "))
		}
	}
	if names == nil {
		return s.quoteStart()
	}
	return Evidence{Quote: strings.Join(names, ", "), Note: "the headings found"}
}

func checkName(s *subject) []Evidence  { return reportIf(s.Name == "", s.quoteStart()) }
func checkEmail(s *subject) []Evidence { return reportIf(s.details.Email == "", s.quoteStart()) }
func checkPhone(s *subject) []Evidence { return reportIf(s.details.Phone == "", s.quoteStart()) }

func checkLocation(s *subject) []Evidence {
	return reportIf(s.details.Location == resume.Location{}, s.quoteStart())
}

func checkSummary(s *subject) []Evidence {
	return reportIf(!s.hasSection(resume.Summary) && s.ExperienceMonths(s.today) >= 5*year, s.quoteHeadings())
}

func checkExperience(s *subject) []Evidence {
	return reportIf(len(s.Jobs) == 0 && !s.hasSection(resume.Projects), s.quoteHeadings())
}

func checkEducation(s *subject) []Evidence {
	return reportIf(len(s.Education) == 0, s.quoteHeadings())
}

func checkSkills(s *subject) []Evidence {
	return reportIf(!s.hasSection(resume.Skills), s.quoteHeadings())
}

func checkJobDescriptions(s *subject) []Evidence {
	return newJobCheck(func(j resume.Job) bool {
		described := slices.ContainsFunc(s.Lines[j.Lines.From:j.Lines.To], func(line resume.Line) bool { return line.Role == resume.Body })
		return !described && !j.Volunteer && (j.Current || s.Latest-j.End < 10*year)
	})(s)
}

func checkInstitutions(s *subject) (found []Evidence) {
	for _, degree := range s.Education {
		if degree.Level >= resume.Bachelor && degree.Institution == "" {
			found = append(found, s.quoteHeader(degree.Lines))
		}
	}
	return found
}

// checkPlaceholders finds unfilled template fields: "[Job Title]", "20XX".
func checkPlaceholders(s *subject) (found []Evidence) {
	for _, line := range s.Lines {
		tokens := s.sliceTokens(line.Range)
		r, prompt := findPhrase("placeholder", tokens)
		if open := slices.IndexFunc(tokens, func(t token.Token) bool { return t.Is('[') }); !prompt && open >= 0 {
			r = resume.Range{From: open, To: open + 1 + slices.IndexFunc(tokens[open:], func(t token.Token) bool { return t.Is(']') })}
			_, prompt = findPhrase("prompt", tokens[r.From:r.To])
		}
		if prompt {
			found = append(found, s.quoteInContext(resume.Range{From: line.From + r.From, To: line.From + r.To}))
		}
	}
	return found
}
