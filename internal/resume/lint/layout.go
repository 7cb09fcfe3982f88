package lint

import (
	"slices"
	"strings"

	"skillcube/internal/resume"
	"skillcube/internal/text/token"
)

func newLayoutCheck(has func(resume.Layout) bool, note string) func(*subject) []Evidence {
	return func(s *subject) []Evidence { return reportIf(has(s.layout), Evidence{Note: note}) }
}

func checkContactInMargin(s *subject) (found []Evidence) {
	for _, detail := range []string{s.details.Email, s.details.Phone} {
		if detail != "" && strings.Contains(s.layout.Margin, detail) && strings.Count(s.Text, detail) == 1 {
			found = append(found, Evidence{Quote: detail})
		}
	}
	return found
}

func checkHiddenText(s *subject) []Evidence {
	return reportIf(s.layout.Hidden != "", Evidence{Quote: s.layout.Hidden})
}

func checkHeadings(s *subject) []Evidence {
	return reportIf(!slices.ContainsFunc(s.Lines, func(line resume.Line) bool { return line.Role == resume.Heading }), s.quoteStart())
}

func checkSpacedLetters(s *subject) (found []Evidence) {
	for _, line := range s.Lines {
		letters := 0
		for _, t := range s.sliceTokens(line.Range) {
			if t.Kind == token.Word && len(t.Fold) == 1 && t.Gap > 0 {
				letters++
			}
		}
		if (line.Role == resume.Heading || s.Name != "" && line.From == s.NameTokens.From) && letters >= 4 {
			found = append(found, s.quoteRange(line.Range))
		}
	}
	return found
}

func checkBrokenCharacters(s *subject) (found []Evidence) {
	for _, line := range s.Lines {
		if text := s.Span(line.Range); strings.Contains(text, "\ufffd") || strings.Contains(text, "â€") || strings.Contains(text, "ï¼") || strings.Contains(text, "(cid:") {
			found = append(found, s.quoteRange(line.Range))
		}
	}
	return found
}

func checkPersonalDetails(s *subject) (found []Evidence) {
	for _, detail := range s.details.Private {
		found = append(found, Evidence{Quote: detail})
	}
	return found
}

// checkIdentityNumber quotes the label and masks the digits, since findings may be shared.
func checkIdentityNumber(s *subject) (found []Evidence) {
	for _, detail := range s.details.Numbers {
		if strings.ContainsAny(detail, "0123456789") {
			found = append(found, Evidence{Quote: strings.Map(func(r rune) rune {
				if r >= '0' && r <= '9' {
					return '•'
				}
				return r
			}, detail)})
		}
	}
	return found
}
