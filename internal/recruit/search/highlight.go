package search

import (
	"cmp"
	"slices"
	"strings"

	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/text/token"
)

// A Segment is a part of a text. IsHit is set if the query matches it.
type Segment struct {
	Text  string `json:"text"`
	IsHit bool   `json:"hit,omitempty"`
}

// A Hit is a match of a query, as text[Start:End].
type Hit struct{ Start, End int }

// FindHits returns the matches of the terms of q that are not negated, in order and without overlap. tokens and
// keywords are those of one text. A nil query has none.
func (q *Query) FindHits(tokens []token.Token, keywords []keyword.Hit) (hits []Hit) {
	if q == nil {
		return nil
	}
	wordTokens := slices.DeleteFunc(slices.Clone(tokens), func(t token.Token) bool { return !isSearchable(&t) })
	words := appendWords(nil, textField, wordTokens)
	for _, leaf := range q.listPositiveLeaves(false) {
		for from := 0; len(leaf.phrase) > 0; from++ {
			offset := indexPhrase(words[from:], leaf.phrase)
			if from += offset; offset < 0 {
				break
			}
			hits = append(hits, Hit{int(wordTokens[from].Start), int(wordTokens[from+len(leaf.phrase)-1].End)})
		}
		for _, k := range keywords {
			if leaf.attribute != 0 && leaf.attribute == NewNumberTerm(keywordField, k.Keyword) {
				hits = append(hits, Hit{int(tokens[k.From].Start), int(tokens[k.To-1].End)})
			}
		}
	}
	return mergeHits(hits)
}

// FindTextHits is FindHits for a text that is not tokenized yet.
func (q *Query) FindTextHits(text string, matcher *keyword.Matcher) []Hit {
	if q == nil {
		return nil
	}
	tokens := token.Split(text)
	return q.FindHits(tokens, matcher.Find(tokens))
}

func mergeHits(hits []Hit) (merged []Hit) {
	slices.SortFunc(hits, func(a, b Hit) int { return cmp.Compare(a.Start, b.Start) })
	for _, hit := range hits {
		if last := len(merged) - 1; last >= 0 && hit.Start < merged[last].End {
			merged[last].End = max(merged[last].End, hit.End)
		} else {
			merged = append(merged, hit)
		}
	}
	return merged
}

// Highlight splits text at hits. The segments concatenate to text.
func Highlight(text string, hits []Hit) []Segment { return splitRange(text, 0, len(text), hits) }

func splitRange(text string, start, end int, hits []Hit) (segments []Segment) {
	for _, hit := range hits {
		if hit.Start >= start && hit.End <= end {
			segments, start = append(segments, Segment{Text: text[start:hit.Start]}, Segment{text[hit.Start:hit.End], true}), hit.End
		}
	}
	return slices.DeleteFunc(append(segments, Segment{Text: text[start:end]}), func(s Segment) bool { return s.Text == "" })
}

// BuildSnippets returns the first occurrence of each distinct hit with its context in the line, up to three.
func BuildSnippets(text string, hits []Hit) (snippets [][]Segment) {
	const maxSnippets, contextBytes = 3, 60
	shown, previousEnd := map[string]bool{}, 0
	for _, hit := range hits {
		match := strings.ToLower(text[hit.Start:hit.End])
		isNew := !shown[match] && hit.End > previousEnd
		if shown[match] = true; !isNew || len(snippets) == maxSnippets {
			continue
		}
		before, after := text[strings.LastIndexByte(text[:hit.Start], '\n')+1:hit.Start], text[hit.End:]
		after, _, _ = strings.Cut(after, "\n")
		var prefix, suffix []Segment
		if len(before) > contextBytes {
			_, before, _ = strings.Cut(before[len(before)-contextBytes:], " ")
			prefix = []Segment{{Text: "… "}}
		}
		if len(after) > contextBytes {
			after, suffix = after[:max(0, strings.LastIndexByte(after[:contextBytes], ' '))], []Segment{{Text: " …"}}
		}
		previousEnd = hit.End + len(strings.TrimRight(after, " \t\r"))
		start := hit.Start - len(strings.TrimLeft(before, " \t-•*"))
		snippets = append(snippets, slices.Concat(prefix, splitRange(text, start, previousEnd, hits), suffix))
	}
	return snippets
}
