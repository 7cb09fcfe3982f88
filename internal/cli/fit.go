package cli

import (
	"fmt"
	"io"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/match/score"
)

// showFit prints the verdict, then the hard requirements by level and status. It prints nothing for a zero Fit.
func showFit(w io.Writer, indent string, fit score.Fit) {
	if fit.Verdict == "" {
		return
	}
	fmt.Fprintln(w, indent+fit.Summary)
	for _, level := range []advert.Level{advert.RequiredLevel, advert.PreferredLevel} {
		for _, status := range []score.Status{score.StatusMet, score.StatusSimilar, score.StatusMissing} {
			var names []string
			for _, a := range fit.Requirements {
				if a.Level == level && a.Status == status && !a.Soft {
					names = append(names, formatAssessment(a))
				}
			}
			if len(names) > 0 {
				fmt.Fprintf(w, "%s%-19s %s\n", indent, fmt.Sprintf("%s, %s:", level, status), strings.Join(names, "; "))
			}
		}
	}
}

func formatAssessment(a score.Assessment) string {
	if a.Held == "" {
		return a.Name
	}
	return fmt.Sprintf("%s (has %s)", a.Name, a.Held)
}
