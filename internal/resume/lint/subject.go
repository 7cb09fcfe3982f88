package lint

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"skillcube/internal/resume"
	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

// A subject is a resume with the derived values that several rules share.
type subject struct {
	*resume.Document
	layout     resume.Layout
	today      resume.Month
	details    resume.Details
	statements []resume.Statement
	bullets    []resume.Statement // the statements that describe a job or a project
	dated      []resume.Job       // paid jobs with valid dates, oldest first
	words      int
}

func newSubject(d *resume.Document, layout resume.Layout, today resume.Month) *subject {
	s := &subject{Document: d, layout: layout, today: today, details: d.Details(), statements: slices.Collect(d.Statements())}
	for _, statement := range s.statements {
		if (statement.Job >= 0 || statement.Section == resume.Projects) && s.countWords(statement.Range) >= 3 {
			s.bullets = append(s.bullets, statement)
		}
	}
	for _, job := range d.Jobs {
		if !job.Volunteer && job.Months(today) > 0 {
			s.dated = append(s.dated, job)
		}
	}
	slices.SortStableFunc(s.dated, func(a, b resume.Job) int { return int(a.Start - b.Start) })
	s.words = s.countWords(resume.Range{To: len(d.Tokens)})
	return s
}

func (s *subject) sliceTokens(r resume.Range) []token.Token { return s.Tokens[r.From:r.To] }

func (s *subject) countWords(r resume.Range) (n int) {
	for _, t := range s.sliceTokens(r) {
		if t.IsWord() {
			n++
		}
	}
	return n
}

func (s *subject) quoteRange(r resume.Range) Evidence { return Evidence{Quote: s.Phrase(r)} }

// quoteInContext quotes r with up to four tokens of its line on each side.
func (s *subject) quoteInContext(r resume.Range) Evidence {
	for n := 0; n < 4 && r.From > 0 && s.Tokens[r.From-1].Kind != token.Newline; n++ {
		r.From--
	}
	for n := 0; n < 4 && r.To < len(s.Tokens) && s.Tokens[r.To].Kind != token.Newline; n++ {
		r.To++
	}
	return s.quoteRange(r)
}

// quoteHeader quotes the header of the entry that spans lines.
func (s *subject) quoteHeader(lines resume.Range) Evidence {
	var parts []string
	for _, line := range s.Lines[lines.From:lines.To] {
		if line.Role == resume.EntryHeader && len(parts) < 4 {
			parts = append(parts, s.Phrase(line.Range))
		}
	}
	return Evidence{Quote: strings.Join(parts, " / ")}
}

func (s *subject) hasSection(section resume.Section) bool {
	return slices.ContainsFunc(s.Lines, func(line resume.Line) bool { return line.Section == section })
}

func (e Evidence) withNote(format string, values ...any) Evidence {
	e.Note = fmt.Sprintf(format, values...)
	return e
}

// reportIf returns evidence if condition is true.
func reportIf(condition bool, evidence ...Evidence) []Evidence {
	if condition {
		return evidence
	}
	return nil
}

//go:embed phrases.txt
var phraseFile string

// loadPhrases indexes the phrases of each list by their first word.
var loadPhrases = sync.OnceValue(func() map[string]map[string][][]string {
	lists := map[string]map[string][][]string{}
	for line := range wordlist.Lines(phraseFile) {
		list, phrase, _ := strings.Cut(line, ": ")
		if lists[list] == nil {
			lists[list] = map[string][][]string{}
		}
		words := strings.Fields(phrase)
		lists[list][words[0]] = append(lists[list][words[0]], words)
	}
	return lists
})

// findPhrase returns the range of the first phrase of list in tokens. It skips hyphens and line endings inside a
// phrase.
func findPhrase(list string, tokens []token.Token) (resume.Range, bool) {
	byFirstWord := loadPhrases()[list]
	for i := range tokens {
		for _, words := range byFirstWord[tokens[i].Fold] {
			end := i
			for ; end < len(tokens) && len(words) > 0; end++ {
				if t := tokens[end]; t.Fold == words[0] {
					words = words[1:]
				} else if !t.Is('-') && t.Kind != token.Newline {
					break
				}
			}
			if len(words) == 0 {
				return resume.Range{From: i, To: end}, true
			}
		}
	}
	return resume.Range{}, false
}

func containsPhrase(list, text string) bool {
	_, found := findPhrase(list, token.Split(text))
	return found
}
