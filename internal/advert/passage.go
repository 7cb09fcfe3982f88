package advert

import (
	"slices"
	"strings"
	"unicode"

	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/text/token"
)

// A Role is the function of a passage in an advert.
type Role uint8

// The roles, in ascending order of the weight of their keywords.
const (
	Boilerplate Role = iota // benefits, legal text and the description of the employer
	Preferred
	Duty
	Required
)

// A Passage is one line of an advert, or one sentence of a long line.
type Passage struct {
	Tokens []token.Token
	// Hits are the keywords of the passage. Their token indexes count from the start of the advert.
	Hits []keyword.Hit
	Role Role

	offset     int // index of Tokens[0] in the advert
	cues       []cue
	startsLine bool
	// labelEnd is the number of leading tokens that form a heading or an inline label such as "Required:", or 0.
	labelEnd  int
	labelRole Role
}

// SplitPassages splits an advert, given its keyword hits, and assigns a role to each passage.
func SplitPassages(tokens []token.Token, hits []keyword.Hit) []Passage {
	passages := segmentPassages(tokens, hits)
	assignRoles(passages, loadRoleModel.Get())
	return passages
}

// segmentPassages returns the passages that contain a word, with their cues and labels but without roles.
func segmentPassages(tokens []token.Token, hits []keyword.Hit) (passages []Passage) {
	for from := 0; from < len(tokens); {
		to, hitCount := findPassageEnd(tokens, from), 0
		for hitCount < len(hits) && int(hits[hitCount].From) < to {
			hitCount++
		}
		p := Passage{Tokens: tokens[from:to], Hits: hits[:hitCount], offset: from}
		if slices.ContainsFunc(p.Tokens, func(t token.Token) bool { return t.Kind == token.Word }) {
			p.cues, p.startsLine = findCues(p.Tokens), from == 0 || tokens[from-1].Kind == token.Newline
			// The first line is usually the title, and "Benefits Manager" does not start a list of benefits.
			p.detectLabel(len(passages) == 0)
			passages = append(passages, p)
		}
		from, hits = to, hits[hitCount:]
	}
	return passages
}

func findPassageEnd(tokens []token.Token, from int) int {
	for i := from; i+1 < len(tokens); i++ {
		t, next := &tokens[i], &tokens[i+1]
		switch {
		case t.Kind == token.Newline && !isLineWrap(tokens, from, i), next.Fold == "•":
			return i + 1
		case i > from+1 && isSentenceEnd(&tokens[i-1], t, next):
			return i + 1
		}
	}
	return len(tokens)
}

// isLineWrap reports whether the sentence that starts at tokens[from] continues after the newline at tokens[at].
func isLineWrap(tokens []token.Token, from, at int) bool {
	if at == from {
		return false
	}
	before, next := &tokens[at-1], &tokens[at+1]
	if next.Kind == token.Word && next.Case == token.Lower {
		return !before.Is(':')
	}
	return next.Kind == token.Word && (before.Is(',') || before.Fold == "and" && at-from > 4 && !tokens[at-2].Is(';'))
}

// isSentenceEnd distinguishes a full stop from the period in "B.S. Physics", "Sr. Analyst" or "ASP.Net".
func isSentenceEnd(before, t, next *token.Token) bool {
	if !t.Is('.') && !t.Is('!') && !t.Is('?') {
		return false
	}
	if next.Is(';') || next.Is('-') && len(before.Fold) > 2 {
		return true
	}
	if next.Kind != token.Word || next.Case == token.Lower {
		return false
	}
	if next.Gap == 0 { // sentences that were concatenated by copying
		return next.Case == token.Title && (len(before.Fold) > 2 || before.Is(')')) && next.Fold != "net" && next.Fold != "js"
	}
	return len(before.Fold) > 2 || before.Is(')') || before.Gap > 0 && before.Case != token.Title
}

// restoreLineBreaks inserts a newline where copying has joined a word to the start of the next sentence.
func restoreLineBreaks(text string) string {
	var restored strings.Builder
	copied := 0
	for i := 3; i+1 < len(text); i++ {
		if !isUpper(text[i]) || !isLower(text[i+1]) || !isLower(text[i-1]) && text[i-1] != ')' {
			continue
		}
		length := strings.IndexFunc(text[i+1:], func(r rune) bool { return !unicode.IsLower(r) }) + 1
		word := strings.ToLower(text[i : i+length])
		if slices.ContainsFunc(loadCues()[word], func(c cuePhrase) bool { return c.kind == sentenceStartCue }) {
			restored.WriteString(text[copied:i] + "\n")
			copied = i
		}
	}
	if copied == 0 {
		return text
	}
	return restored.String() + text[copied:]
}

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool { return 'a' <= c && c <= 'z' }

func countWords(tokens []token.Token) (count int) {
	for i := range tokens {
		if tokens[i].IsWord() {
			count++
		}
	}
	return count
}

// countMarkerTokens returns the length of the item number that tokens start with, such as "2." or "(2)", or 0.
func countMarkerTokens(tokens []token.Token) int {
	switch {
	case len(tokens) > 3 && tokens[0].Is('(') && tokens[1].Kind == token.Number && tokens[2].Is(')'):
		return 3
	case len(tokens) < 3 || tokens[0].Kind != token.Number || !tokens[1].Is('.') && !tokens[1].Is(')'):
		return 0
	case tokens[2].Gap == 0 && tokens[2].Kind == token.Number: // a decimal
		return 0
	}
	return 2
}

// trimMarks removes the leading bullet or item number, and the trailing newlines.
func trimMarks(tokens []token.Token) []token.Token {
	tokens = tokens[countMarkerTokens(tokens):]
	for len(tokens) > 1 && !tokens[0].IsWord() && !tokens[0].Is('(') && tokens[0].Kind != token.Address {
		tokens = tokens[1:]
	}
	for len(tokens) > 1 && tokens[len(tokens)-1].Kind == token.Newline {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

func (p *Passage) hasKeyword(k int32) bool {
	return slices.ContainsFunc(p.Hits, func(hit keyword.Hit) bool { return hit.Keyword == k })
}

// maxQuoteLength is the maximum length in characters of a quoted passage.
const maxQuoteLength = 600

// quote returns the passage on one line, without its bullet.
func (p *Passage) quote(text string) string {
	return truncateLine(token.Span(text, trimMarks(p.Tokens)), maxQuoteLength)
}
