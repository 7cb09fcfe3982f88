// Package lint checks a resume and explains each finding. It also evaluates a recruiter's requirements. Neither
// affects the Match Index.
//
// To add a check, add a row to the table in rule_table.go.
package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"skillcube/internal/resume"
)

// A Topic is the category of a rule.
type Topic string

// The topics.
const (
	Consistency  Topic = "consistency"
	Completeness Topic = "completeness"
	Writing      Topic = "writing"
	Layout       Topic = "layout"
	Privacy      Topic = "privacy"
)

// Severity is the importance of a finding.
type Severity string

// The severities, in descending order.
const (
	Fault   Severity = "fault"   // counts against the applicant
	Warning Severity = "warning" // likely to count against the applicant
	Hint    Severity = "hint"
)

var severityOrder = []Severity{Fault, Warning, Hint}

// A Finding is a violation of one rule.
type Finding struct {
	Rule     string   `json:"rule"`
	Topic    Topic    `json:"topic"`
	Severity Severity `json:"severity"`
	// Message joins Problem, Evidence, Why and Fix into one paragraph.
	Message string `json:"message"`
	Problem string `json:"problem"`
	// Evidence holds the first maxEvidence occurrences, and More counts the rest.
	Evidence []Evidence `json:"evidence"`
	More     int        `json:"more"`
	Why      string     `json:"why"`
	Fix      string     `json:"fix"`
}

// Evidence is a quotation from the resume, a note, or both.
type Evidence struct {
	Quote string `json:"quote,omitempty"`
	Note  string `json:"note,omitempty"`
}

func (e Evidence) String() string {
	switch {
	case e.Quote == "":
		return e.Note
	case e.Note == "":
		return "“" + e.Quote + "”"
	}
	return "“" + e.Quote + "” (" + e.Note + ")"
}

type rule struct {
	id                string
	topic             Topic
	severity          Severity
	check             func(*subject) []Evidence
	problem, why, fix string
}

const (
	maxEvidence = 3
	maxQuote    = 140 // characters
)

// Check returns the findings for d, in descending order of severity. layout is the layout of its source file.
func Check(d *resume.Document, layout resume.Layout, today time.Time) []Finding {
	s := newSubject(d, layout, resume.MonthAt(today))
	findings := []Finding{}
	for _, r := range listRules() {
		if evidence := r.check(s); len(evidence) > 0 {
			findings = append(findings, r.buildFinding(evidence))
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Compare(slices.Index(severityOrder, a.Severity), slices.Index(severityOrder, b.Severity))
	})
	return findings
}

func (r rule) buildFinding(evidence []Evidence) Finding {
	return Finding{Rule: r.id, Topic: r.topic, Severity: r.severity, Problem: r.problem, Why: r.why, Fix: r.fix}.WithEvidence(evidence)
}

// WithEvidence returns f with Evidence, More and Message filled in from evidence.
func (f Finding) WithEvidence(evidence []Evidence) Finding {
	f.Evidence, f.More = evidence[:min(len(evidence), maxEvidence)], max(0, len(evidence)-maxEvidence)
	var cases []string
	for i := range f.Evidence {
		if letters := []rune(f.Evidence[i].Quote); len(letters) > maxQuote {
			f.Evidence[i].Quote = strings.TrimSpace(string(letters[:maxQuote])) + "…"
		}
		cases = append(cases, f.Evidence[i].String())
	}
	if f.More > 0 {
		cases = append(cases, fmt.Sprintf("and %d more", f.More))
	}
	f.Message = fmt.Sprintf("%s: %s. %s %s", f.Problem, strings.Join(cases, "; "), f.Why, f.Fix)
	return f
}
