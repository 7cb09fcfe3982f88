package advice

import (
	"fmt"
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
)

// A Gap is a required item of the advert that the resume does not meet.
type Gap struct {
	score.Assessment
	// Fix says what to do if the writer does have it.
	Fix string `json:"fix"`
}

var gapFixes = map[advert.Kind]string{
	advert.Skill:      "If you have used it, name it in a bullet that says how.",
	advert.Experience: "If one of your jobs was this work, make its title, dates and bullets say so.",
	advert.Education:  "If you have it, give its level and subject under Education.",
	advert.Licence:    "If you hold it, list it with its issuer under Certifications.",
	advert.Language:   "If you speak it, list it with your level under Languages.",
}

// assessAdverts fills in p.gaps, and the keywords that are required and unmet or that need no mention.
func (p *planner) assessAdverts() {
	p.gaps, p.isRequired, p.isSubstituted = []Gap{}, map[int32]bool{}, map[int32]bool{}
	for _, t := range p.targets {
		if t.Kind != index.Advert {
			continue
		}
		for i, a := range p.scorer.ExplainTarget(p.analysis, t).Requirements {
			keywords := t.Requirements[i].Keywords
			if a.Status == score.StatusMet && a.Kind == advert.Skill {
				for _, k := range keywords {
					p.isSubstituted[k] = !p.scorer.HasKeyword(p.analysis, k)
				}
			} else if a.Status != score.StatusMet && a.Level == advert.RequiredLevel && !a.Soft {
				p.gaps = append(p.gaps, Gap{a, gapFixes[a.Kind]})
				if a.Kind == advert.Skill && len(keywords) > 0 {
					p.isRequired[keywords[0]] = true
				}
			}
		}
	}
}

// maxRequiredSteps bounds the required skills that are put at the head of a plan.
const maxRequiredSteps = 5

// prependRequired adds the options for unmet required skills to chosen, and then drops the other options that are no
// longer needed to exceed goal.
func (p *planner) prependRequired(chosen []int, goal float64) []int {
	var required []int
	for _, o := range p.sortByEvidence() {
		if p.isRequired[p.options[o].keyword] && len(required) < maxRequiredSteps {
			required = append(required, o)
		}
	}
	if len(required) == 0 {
		return chosen
	}
	plan := slices.Concat(required, slices.DeleteFunc(chosen, func(o int) bool { return slices.Contains(required, o) }))
	for len(plan) > len(required) && p.computeScore(plan[:len(plan)-1]) > goal {
		plan = plan[:len(plan)-1]
	}
	return plan
}

// formatGaps returns the sentence that leads the summary, or "" if there are no gaps.
func formatGaps(gaps []Gap) string {
	const maxNamed = 3
	if len(gaps) == 0 {
		return ""
	}
	var names []string
	for _, gap := range gaps[:min(len(gaps), maxNamed)] {
		names = append(names, gap.Name)
	}
	if len(gaps) > maxNamed {
		names = append(names, fmt.Sprintf("and %d more", len(gaps)-maxNamed))
	}
	return "Required, but not shown: " + strings.Join(names, "; ") + ". "
}
