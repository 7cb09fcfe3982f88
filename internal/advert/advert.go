// Package advert parses a job advert into typed requirements, a weighted keyword set, and its employer, location and pay.
//
// [SplitPassages] assigns each sentence a role, from its heading and a trained classifier. Requirements are then
// extracted from the sentences that state them.
package advert

import (
	"cmp"
	"errors"
	"strings"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
)

// An Advert is a job advert as submitted. Only Text is required.
type Advert struct {
	ID       string `json:"id,omitempty"`
	Title    string `json:"title"`
	Employer string `json:"employer,omitempty"`
	Location string `json:"place,omitempty"`
	Pay      string `json:"pay,omitempty"`
	Link     string `json:"link,omitempty"`
	Posted   string `json:"posted,omitempty"` // YYYY-MM-DD
	Closes   string `json:"closes,omitempty"` // the last day to apply, as YYYY-MM-DD
	Text     string `json:"text"`
}

// FullText returns the title followed by the text, without repeating a title that the text starts with.
func (a Advert) FullText() string {
	if first, _, _ := strings.Cut(a.Text, "\n"); a.Title == "" || strings.TrimSpace(first) == a.Title {
		return a.Text
	}
	return a.Title + "\n" + a.Text
}

// Name returns the title, or the first line of the text if there is none.
func (a Advert) Name() string {
	first, _, _ := strings.Cut(strings.TrimSpace(a.Text), "\n")
	if label, rest, _ := strings.Cut(first, ":"); MapLabel(label) == "title" {
		first = rest
	}
	return truncateLine(cmp.Or(strings.TrimSpace(a.Title), first), maxTitleLength)
}

// A Parsed is the result of parsing an advert.
type Parsed struct {
	// Set has no terms if the advert contains no keyword.
	Set          *index.Set
	Requirements []Requirement
	Facts
}

// ErrNoKeywords is the error for an advert whose set has no terms.
var ErrNoKeywords = errors.New("the advert names no skill that the index knows: give its whole text, in English")

// Parse parses an advert, and applies a user's edits to its requirements. The fields of a take precedence over values
// found in its text. If a has no title, a short first line is taken as one.
func Parse(ix *index.Index, a Advert, edits ...Edit) Parsed {
	text := restoreLineBreaks(a.FullText())
	tokens := token.Split(text)
	passages := SplitPassages(tokens, ix.Matcher.Find(tokens))
	parsed := Parsed{Facts: extractFacts(text, passages), Requirements: extractRequirements(ix, text, passages)}
	if len(parsed.Requirements) == 0 {
		parsed.Requirements = inferRequirements(ix, text, passages, buildSet(ix, tokens, passages, nil, nil))
	}
	var deleted []int32
	parsed.Requirements, deleted = applyEdits(ix, parsed.Requirements, edits)
	parsed.Set = buildSet(ix, tokens, passages, parsed.Requirements, deleted)
	for i := range parsed.Requirements {
		if r := &parsed.Requirements[i]; r.Function == index.None && (r.Kind == Experience || r.Kind == Education) {
			r.Function, r.IsJobTitle = parsed.Set.Function, false
		}
	}
	parsed.Employer = truncateLine(cmp.Or(a.Employer, parsed.Employer), maxFieldLength)
	parsed.Location = truncateLine(cmp.Or(a.Location, parsed.Location), maxFieldLength)
	parsed.Pay = truncateLine(cmp.Or(a.Pay, parsed.Pay), maxFieldLength)
	return parsed
}

// The maximum length in characters of a title, and of an employer, location or pay.
const maxTitleLength, maxFieldLength = 120, 80

// truncateLine collapses whitespace and truncates text to maxLength characters. It returns a copy, so the result does
// not keep the whole advert in memory.
func truncateLine(text string, maxLength int) string {
	runes := []rune(strings.Join(strings.Fields(text[:min(len(text), 8*maxLength)]), " "))
	if len(runes) > maxLength {
		runes = append(runes[:maxLength-1], '…')
	}
	return string(runes)
}

// Split splits a text into adverts at lines of dashes or equals signs. A line that is followed by a section heading is
// a rule inside one advert, and does not split.
func Split(text string) []string {
	const minWords = 6
	var starts, ends []int // byte offsets of the parts
	from, at := 0, 0
	cut := func(to int) {
		part := strings.TrimSpace(text[from:to])
		first, _, _ := strings.Cut(part, "\n")
		isHeading := isHeadingLine(first)
		switch last := len(ends) - 1; {
		case part == "":
		case last >= 0 && (isHeading || len(strings.Fields(part)) < minWords || isShort(text[starts[last]:ends[last]], minWords)):
			ends[last] = to
		default:
			starts, ends = append(starts, from), append(ends, to)
		}
	}
	for line := range strings.Lines(text) {
		if rule := strings.TrimSpace(line); len(rule) >= 3 && strings.Trim(rule, "-=") == "" {
			cut(at)
			from = at + len(line)
		}
		at += len(line)
	}
	cut(at)
	parts := make([]string, len(starts))
	for i := range parts {
		parts[i] = strings.TrimSpace(text[starts[i]:ends[i]])
	}
	return parts
}

func isShort(text string, words int) bool {
	for range strings.FieldsSeq(text) {
		if words--; words == 0 {
			return false
		}
	}
	return true
}
