package shortlist

import (
	"fmt"
	"strconv"
	"strings"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/redact"
	"skillcube/internal/recruit/search"
	"skillcube/internal/resume"
	"skillcube/internal/resume/lint"
)

// An Entry is one resume on a shortlist, with the evidence for its rank.
type Entry struct {
	ID        string  `json:"id"`
	Rank      int     `json:"rank"`
	Composite float64 `json:"composite"`
	// Percentile is relative to the ranked resumes. A part's percentile is relative to the index's peers, as in a
	// score report.
	Percentile int    `json:"percentile"`
	Number     int    `json:"number"`
	Name       string `json:"name"`
	Email      string `json:"email"`
	Phone      string `json:"phone"`
	Place      string `json:"place,omitempty"`
	// Title is the title of the latest job, and Degree the name of the highest completed degree.
	Title            string                   `json:"title"`
	Degree           string                   `json:"degree,omitempty"`
	ExperienceMonths int                      `json:"experienceMonths"`
	Duplicates       []string                 `json:"duplicates"` // ids of the merged duplicates
	Requirements     []lint.RequirementResult `json:"requirements"`
	Parts            []score.Part             `json:"parts"`
	Warnings         []Warning                `json:"warnings,omitempty"`
	// Matches are excerpts with the hits of Filter.Search.
	Matches [][]search.Segment `json:"matches,omitempty"`
	Decision

	member Member
	source resume.Source
}

// A Warning is a sign that a resume was written to deceive a scorer.
type Warning struct {
	Rule   string `json:"rule"` // "hidden-text" or "keyword-stuffing"
	Reason string `json:"reason"`
	Quote  string `json:"quote"`
}

// BuildEntry scores r as a single resume is scored. It is safe for concurrent use.
func (b Builder) BuildEntry(rank int, r Resume) Entry {
	var analysis *score.Analysis
	if b.analyze != nil {
		analysis = b.analyze(r)
	} else {
		analysis = b.Scorer.Analyze(r.Source.Parse())
	}
	doc, details := analysis.Document, analysis.Document.Details()
	e := Entry{
		ID: r.IDs[0], Rank: rank, Number: r.Number, Name: doc.Name, Email: details.Email, Phone: details.Phone, Title: doc.Headline,
		Place: formatPlace(details.Location), ExperienceMonths: doc.ExperienceMonths(resume.MonthAt(b.View.Today)), Duplicates: r.IDs[1:],
		Requirements: b.evaluateRequirements(analysis, b.View), Warnings: listWarnings(analysis, r.Source.Layout),
		Decision: b.View.Decisions[r.Number], source: r.Source,
	}
	e.Parts, e.Composite = b.explainTargets(analysis)
	e.Percentile, e.member = b.Ranking.Percentile(e.Composite), Member{r.IDs[0], r.Fingerprint, doc.Name, e.Composite, r.AliasNumber()}
	if jobs := score.ListTitledJobs(doc); len(jobs) > 0 {
		e.Title = jobs[0].Title
	}
	if degree, _ := lint.FindHighestDegree(doc, b.View.Today); degree != nil {
		e.Degree = degree.Name
	}
	if !b.View.HideNames {
		e.Matches = search.BuildSnippets(doc.Text, b.query.FindHits(doc.Tokens, analysis.Hits))
		return e
	}
	redactor := redact.New(doc)
	e.anonymize(r.Alias(), redactor)
	e.Matches = search.BuildSnippets(e.source.Text, b.query.FindTextHits(e.source.Text, b.Scorer.Index.Matcher))
	return e
}

// explainTargets returns the parts and the composite of a score report, without the cost of its profile.
func (p *Plan) explainTargets(analysis *score.Analysis) (parts []score.Part, composite float64) {
	var indexes []float64
	for i, t := range fillTargets(p.Scorer, &analysis.Evidence, p.Targets) {
		parts = append(parts, p.Scorer.ExplainTarget(analysis, t))
		indexes = append(indexes, parts[i].Index)
	}
	return parts, score.ComputeComposite(p.Targets, indexes)
}

func listWarnings(analysis *score.Analysis, layout resume.Layout) (warnings []Warning) {
	const maxQuotedWords = 30
	if words := strings.Fields(layout.Hidden); len(words) > 0 {
		quote := strings.Join(words[:min(len(words), maxQuotedWords)], " ")
		warnings = append(warnings, Warning{"hidden-text", "The file has text that a reader cannot see. It earns nothing.", quote})
	}
	if len(analysis.Stuffing) > 0 {
		first := analysis.Stuffing[0]
		warnings = append(warnings, Warning{"keyword-stuffing", first.Reason, analysis.Document.Phrase(first.Example)})
	}
	return warnings
}

const aliasPrefix = "Candidate "

// FormatAlias returns the display name of an anonymized resume.
func FormatAlias(number int) string { return fmt.Sprint(aliasPrefix, number) }

// ParseAlias is the inverse of FormatAlias, in any letter case. It returns 0 if text is not an alias.
func ParseAlias(text string) int {
	digits, isAlias := strings.CutPrefix(strings.ToLower(strings.TrimSpace(text)), strings.ToLower(aliasPrefix))
	if number, err := strconv.Atoi(digits); isAlias && err == nil {
		return number
	}
	return 0
}

// anonymize removes the name and other identifiers: file names, contact details, and those in quoted evidence.
func (e *Entry) anonymize(alias string, redactor *redact.Redactor) {
	e.ID, e.Name, e.Email, e.Phone, e.Place, e.Duplicates = alias, "", "", "", "", []string{}
	e.source, e.Note = resume.Source{Text: redactor.Text()}, redactor.MaskNote(e.Note)
	quotes := []*string{&e.Title, &e.Degree}
	for _, part := range e.Parts {
		for i := range part.Found {
			quotes = append(quotes, &part.Found[i].Evidence)
		}
		for i := range part.Requirements {
			quotes = append(quotes, &part.Requirements[i].Evidence)
		}
	}
	for i := range e.Warnings {
		quotes = append(quotes, &e.Warnings[i].Quote)
	}
	for i := range e.Requirements {
		if quotes = append(quotes, &e.Requirements[i].Evidence); e.Requirements[i].Requirement == "age" {
			e.Requirements[i].Evidence = ""
		}
	}
	for _, quote := range quotes {
		*quote = redactor.MaskQuote(*quote)
	}
}
