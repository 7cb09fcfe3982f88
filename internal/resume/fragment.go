package resume

import (
	"slices"

	"skillcube/internal/text/token"
)

// A label is a group of words/labels.txt.
type label string

// A fragment is a part of a line outside any entry, between separators: a name, a headline or part of an address.
type fragment struct {
	Range
	label      label // the one that precedes it
	afterComma bool
	isLocation bool
}

// appendFragments appends the fragments of line, without its date and its labels.
func (d *Document) appendFragments(fragments []fragment, line *Line) []fragment {
	first, end := len(fragments), line.content.To
	next := fragment{Range: Range{From: line.content.From}}
	cut := func(to, resume int, isComma bool) {
		next.Range = d.trim(Range{next.From, to})
		if !next.Empty() && (next.label != "" || d.findLabel(next.Range) == "") {
			fragments, next = append(fragments, next), fragment{afterComma: isComma}
		}
		next.From = resume
	}
	for i := next.From; i < end; i++ {
		if i == line.date.From && !line.date.Empty() {
			cut(i, line.date.To, false)
			i = line.date.To - 1
			continue
		}
		if d.Tokens[i].Gap >= wideGap && i > next.From {
			cut(i, i, false)
		}
		switch separator := d.classifySeparator(i); separator {
		case noSeparator, closeBracket:
		case openBracket:
			i = max(i, d.findToken(Range{i, min(i+maxBracketTokens, end)}, ")"))
		case colonSeparator, dashSeparator:
			if name := d.findLabel(Range{next.From, i}); name != "" {
				next.From, next.label = i+1, name
			} else {
				cut(i, i+1, false)
			}
		default:
			cut(i, i+1, separator == commaSeparator)
		}
	}
	cut(end, end, false)
	for n := first; n < len(fragments); n++ {
		fragments, n = d.markLocation(fragments, n, n > first && fragments[n].afterComma)
	}
	return fragments
}

// maxBracketTokens is the length of the longest aside in brackets.
const maxBracketTokens = 16

// findLabel returns the label that r spells, or "".
func (d *Document) findLabel(r Range) label {
	const maxLabelTokens = 8
	if r.To-r.From > maxLabelTokens {
		return ""
	}
	var buffer [48]byte
	return d.lex.labels[string(d.appendFolds(buffer[:0], r))]
}

// matchPlaceName returns the end of the longest place name of class c that starts r, or 0.
func (d *Document) matchPlaceName(r Range, c class) int {
	if r.Empty() || d.Tokens[r.From].Case == token.Lower {
		return 0
	}
	end := 0
	if d.is(r.From, c&^stateCode) || d.is(r.From, c) && d.Tokens[r.From].Case == token.Upper {
		end = r.From + 1
	}
	if d.is(r.From, phraseStart) {
		var buffer [48]byte
		key := append(buffer[:0], d.fold(r.From)...)
		for i := r.From + 1; i < min(r.To, r.From+3); i++ {
			key = append(append(key, '_'), d.fold(i)...)
			if d.lex.classes[string(key)]&c != 0 {
				end = i + 1
			}
		}
	}
	return end
}

func (d *Document) splitFragment(fragments []fragment, n, at int) []fragment {
	rest := fragment{Range: d.trim(Range{at, fragments[n].To})}
	fragments[n].Range = d.trim(Range{fragments[n].From, at})
	return slices.Insert(fragments, n+1, rest)
}

// markLocation decides whether fragments[n] is a location. A region after a comma makes a town of what precedes it.
// It splits fragments that are only partly a location, and returns the new index of fragments[n].
func (d *Document) markLocation(fragments []fragment, n int, afterComma bool) ([]fragment, int) {
	r := fragments[n].Range
	regionEnd := d.matchPlaceName(r, stateCode|state|country)
	for regionEnd > 0 && regionEnd < r.To && (d.Tokens[regionEnd].Kind == token.Number || d.fold(regionEnd) == "-") {
		regionEnd++ // a postal code
	}
	switch {
	case d.matchPlaceName(r, city) == r.To, d.fold(r.From) == "remote" && !d.has(r, head):
		fragments[n].isLocation = true
		return fragments, n
	case regionEnd == r.To && (afterComma || !d.is(r.From, stateCode)):
	case regionEnd == 0 || !afterComma, d.is(fragments[n-1].To-1, head|department|rank|firm), d.is(regionEnd, organisation):
		return fragments, n
	default:
		fragments = d.splitFragment(fragments, n, regionEnd)
	}
	if fragments[n].isLocation = true; !afterComma || fragments[n-1].isLocation {
		return fragments, n
	}
	switch start := d.findTownStart(fragments[n-1].Range, d.matchPlaceName(r, stateCode|state) > 0); {
	case start == fragments[n-1].From:
		fragments[n-1].isLocation = true
	case start > 0:
		fragments = d.splitFragment(fragments, n-1, start)
		fragments[n].isLocation = true
		n++
	}
	return fragments, n
}

// findTownStart returns the start of the town at the end of r, or -1. Before a state, any name is a town.
func (d *Document) findTownStart(r Range, beforeState bool) int {
	for i := max(r.From, r.To-3); i < r.To; i++ {
		if d.matchPlaceName(Range{i, r.To}, city) == r.To && (i == r.From || d.fold(i-1) != "of") {
			return i
		}
	}
	start, wordCount := r.To-1, d.countWords(r)
	switch isOther := d.is(start, firm|head) && !d.is(start, surname); {
	case !beforeState || d.Tokens[start].Kind != token.Word || isOther:
		return -1
	case !d.has(r, firm|head) && (wordCount <= 2 || wordCount == 3 && d.is(r.From, town)):
		return r.From
	}
	for start > r.From && d.is(start-1, town) || start-1 > r.From && d.isAbbreviatedTownPrefix(start-2) {
		start--
	}
	return start
}

// isAbbreviatedTownPrefix reports whether token i starts a prefix such as "St." or "Ft.".
func (d *Document) isAbbreviatedTownPrefix(i int) bool { return d.is(i, town) && d.fold(i+1) == "." }

func hasLocation(fragments []fragment) bool {
	return slices.ContainsFunc(fragments, func(f fragment) bool { return f.isLocation })
}
