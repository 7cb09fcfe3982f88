package tailor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
)

// The summary names between minSummarySkills and maxSummarySkills skills.
const (
	minSummarySkills = 2
	maxSummarySkills = 4
)

// draftSummary adds a sentence on the required skills to the summary, or drafts a summary if there is none.
func (p *planner) draftSummary(today resume.Month) []Step {
	doc, skills := p.Document, p.listShownSkills()
	var summaryEnd int // token index
	for s := range doc.Statements() {
		if s.Section == resume.Summary {
			summaryEnd = s.To
			skills = slices.DeleteFunc(skills, func(skill score.Mention) bool { return p.isMentioned(skill.Keyword, s.Range) })
		}
	}
	if len(skills) < minSummarySkills {
		return nil
	}
	var names, evidence []string
	for _, skill := range skills {
		names = append(names, p.scorer.Index.Keywords[skill.Keyword].Name)
		if quote := strings.TrimLeft(doc.Phrase(skill.Sentence), "-•* "); !slices.Contains(evidence, quote) {
			evidence = append(evidence, quote)
		}
	}
	sentence := "Experience includes " + joinNames(names) + "."
	step, found := p.insertSummary(joinNonEmpty(" ", p.describeCareer(today), sentence))
	if summaryEnd > 0 {
		step, found = p.extendSummary(summaryEnd-1, sentence), true
	}
	if !found {
		return nil
	}
	step.Evidence = evidence
	return []Step{step}
}

const summaryReason = "These meet requirements of the advert, and your jobs show them."

// extendSummary appends sentence after the summary's last token, which has index last.
func (p *planner) extendSummary(last int, sentence string) Step {
	t, joint := p.Document.Tokens[last], ". "
	if t.Is('.') || t.Is('!') {
		joint = " "
	}
	step := p.newStep("Add to your summary", summaryReason, int(t.Start), int(t.End), t.In(p.Document.Text)+joint+sentence)
	step.Preview = []string{sentence}
	return step
}

// insertSummary adds a summary section before the first heading after the contact details, if there is one.
func (p *planner) insertSummary(text string) (Step, bool) {
	doc := p.Document
	i := slices.IndexFunc(doc.Lines, func(line resume.Line) bool { return line.Role == resume.Heading && line.Section != resume.Contact })
	if i < 0 {
		return Step{}, false
	}
	first, heading, newline := doc.Tokens[doc.Lines[i].From], "Summary", "\n"
	word := first.In(doc.Text)
	if word == strings.ToUpper(word) {
		heading = strings.ToUpper(heading)
	}
	if strings.Contains(doc.Text, "\r\n") {
		newline = "\r\n"
	}
	step := p.newStep("Add a summary", summaryReason, int(first.Start), int(first.End), heading+newline+text+newline+newline+word)
	step.Preview = []string{text}
	return step, true
}

// listShownSkills returns a mention in a job for each of the heaviest requirements that the resume meets.
func (p *planner) listShownSkills() (skills []score.Mention) {
	isMet := map[string]bool{}
	for _, assessment := range p.scorer.ExplainTarget(p.Analysis, p.target).Requirements {
		isMet[assessment.Name] = assessment.Status == score.StatusMet
	}
	weights := map[int32]int{}
	for i := range p.target.Requirements {
		r := &p.target.Requirements[i]
		k := slices.IndexFunc(p.Mentions, func(m score.Mention) bool { return m.Manner == score.InJob && p.satisfies(m.Keyword, r) })
		isHardSkill := r.Kind == advert.Skill && !r.IsSoft(p.scorer.Index)
		if k >= 0 && isMet[r.Name] && isHardSkill && weights[p.Mentions[k].Keyword] == 0 {
			skills, weights[p.Mentions[k].Keyword] = append(skills, p.Mentions[k]), p.getWeight(r)
		}
	}
	slices.SortStableFunc(skills, func(a, b score.Mention) int { return cmp.Compare(weights[b.Keyword], weights[a.Keyword]) })
	return skills[:min(len(skills), maxSummarySkills)]
}

func (p *planner) isMentioned(keyword int32, r resume.Range) bool {
	return slices.ContainsFunc(p.Mentions, func(m score.Mention) bool {
		return m.Keyword == keyword && int(m.From) >= r.From && int(m.From) < r.To
	})
}

// describeCareer states the latest job title and the whole years of paid work, or returns "" if no job has a title.
func (p *planner) describeCareer(today resume.Month) string {
	jobs := slices.DeleteFunc(score.ListTitledJobs(p.Document), func(job *resume.Job) bool { return job.Volunteer })
	if len(jobs) == 0 {
		return ""
	}
	if years := p.Document.ExperienceMonths(today) / 12; years >= 2 {
		return fmt.Sprintf("%s with a career of %d years.", jobs[0].Title, years)
	}
	return jobs[0].Title + "."
}
