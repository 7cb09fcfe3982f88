// Package redact masks what identifies the writer of a resume: name, contact details, address, social handles, birth
// and other personal details, and referees.
package redact

import (
	"cmp"
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"

	"skillcube/internal/resume"
	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

// Mask replaces each redacted span.
const Mask = "[…]"

// A span is a range of bytes.
type span struct{ start, end int }

// A Redactor masks the text of one resume, and quotes from it.
type Redactor struct {
	text string
	// nameWords maps each word of the writer's name to its capitalization.
	nameWords map[string]token.Case
	// privateLines are the lines of text that are masked whole. spans include them.
	privateLines, spans []span
}

// New analyzes doc.
func New(doc *resume.Document) *Redactor {
	r := &Redactor{text: doc.Text, nameWords: map[string]token.Case{}}
	for _, t := range token.Split(doc.Name) {
		if t.Kind == token.Word && len(t.Fold) > 1 {
			r.nameWords[t.Fold] = t.Case
		}
	}
	for i := range doc.Lines {
		if line := &doc.Lines[i]; isPrivateLine(line) {
			end := line.To
			for end > line.From && doc.Tokens[end-1].Kind == token.Newline {
				end--
			}
			if end > line.From {
				r.privateLines = append(r.privateLines, span{int(doc.Tokens[line.From].Start), int(doc.Tokens[end-1].End)})
			}
		}
	}
	r.spans = append(r.findIdentifiers(doc.Text, doc.Tokens), r.privateLines...)
	return r
}

func isPrivateLine(line *resume.Line) bool {
	switch line.Role {
	case resume.Identity:
		return true
	case resume.Heading, resume.Headline:
		return false
	}
	return line.Section == resume.References || line.Section == resume.Personal || line.Section == resume.Contact && line.Job < 0
}

// Text returns the masked resume.
func (r *Redactor) Text() string { return applyMasks(r.text, r.spans, 0) }

// MaskQuote masks a quote from the resume, or a sentence that is built from its fields.
func (r *Redactor) MaskQuote(quote string) string {
	// A verbatim quote takes the masks of its context, because it may cut an identifier in half.
	if offset := strings.Index(r.text, quote); offset >= 0 {
		return applyMasks(quote, r.spans, offset)
	}
	flatQuote := collapseWhitespace(quote)
	for _, line := range r.privateLines {
		if private := collapseWhitespace(r.text[line.start:line.end]); strings.Contains(private, flatQuote) {
			return Mask
		} else if strings.Contains(private, " ") {
			flatQuote = strings.ReplaceAll(flatQuote, private, Mask)
		}
	}
	return applyMasks(flatQuote, r.findIdentifiers(flatQuote, token.Split(flatQuote)), 0)
}

// MaskNote masks a text that someone else wrote about the writer, in which the name may be in any letter case.
func (r *Redactor) MaskNote(note string) string {
	anyCase := Redactor{nameWords: map[string]token.Case{}}
	for word := range r.nameWords {
		anyCase.nameWords[word] = token.Lower
	}
	return applyMasks(note, anyCase.findIdentifiers(note, token.Split(note)), 0)
}

func collapseWhitespace(text string) string { return strings.Join(strings.Fields(text), " ") }

// applyMasks masks text, which starts at offset in the coordinates of spans. The spans may overlap.
func applyMasks(text string, spans []span, offset int) string {
	var out strings.Builder
	written := 0
	for _, s := range slices.SortedFunc(slices.Values(spans), func(a, b span) int { return cmp.Compare(a.start, b.start) }) {
		start, end := max(0, s.start-offset), min(len(text), s.end-offset)
		if end <= max(start, written) {
			continue
		}
		if start > written || out.Len() == 0 {
			out.WriteString(text[written:start] + Mask)
		}
		written = end
	}
	return out.String() + text[written:]
}

// findIdentifiers returns the identifiers that can stand in any line of text.
func (r *Redactor) findIdentifiers(text string, tokens []token.Token) (spans []span) {
	for _, t := range tokens {
		// A lowercase word is masked only if the name is also lowercase, so "will" and "mark" are kept.
		nameCase, isNameWord := r.nameWords[strings.TrimSuffix(t.Fold, "'s")]
		if t.Kind == token.Address || isNameWord && (t.Case != token.Lower || nameCase == token.Lower) {
			spans = append(spans, span{int(t.Start), int(t.End)})
		}
	}
	for _, match := range loadDigitRunPattern().FindAllStringIndex(text, -1) {
		if isPhoneNumber(text[match[0]:match[1]]) {
			spans = append(spans, span{match[0], match[1]})
		}
	}
	for _, pattern := range loadIdentifierPatterns() {
		for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
			spans = append(spans, span{match[2], match[3]})
		}
	}
	return spans
}

var (
	loadDigitRunPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\+?\(?\d[\d ().\-–\x{a0}]{5,}\d`) })
	loadDatePattern     = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\b(\d\d?[.-]){0,2}(19|20)\d\d([.-]\d\d?\b){0,2}\b`)
	})
)

// isPhoneNumber reports whether a run of digits and separators is a telephone or identity number, and not dates.
func isPhoneNumber(run string) bool {
	const minDigits, maxDigitsBesideDates = 7, 4
	digitCount := countDigits(run)
	return digitCount >= minDigits && (run[0] == '+' || countDigits(loadDatePattern().ReplaceAllString(run, "")) > maxDigitsBesideDates)
}

func countDigits(text string) (count int) {
	for _, r := range text {
		if r >= '0' && r <= '9' {
			count++
		}
	}
	return count
}

//go:embed patterns.txt
var patternsFile string

var loadIdentifierPatterns = sync.OnceValue(func() (patterns []*regexp.Regexp) {
	for line := range wordlist.Lines(patternsFile) {
		patterns = append(patterns, regexp.MustCompile(line))
	}
	return patterns
})
