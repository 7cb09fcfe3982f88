package token

import (
	"strings"
	"unicode/utf8"
)

// Split returns the tokens of text, in order. Whitespace and invisible characters belong to no token; invalid UTF-8
// bytes are marks.
func Split(text string) []Token {
	s := splitter{text: text, lower: lowerASCII(text)}
	tokens := make([]Token, 0, estimateTokenCount(text))
	gap := 0
	for i := 0; i < len(text); {
		if text[i] == ' ' {
			if gap, i = gap+1, i+1; i == len(text) || text[i] == ' ' {
				continue
			}
		}
		c := text[i]
		t := Token{Start: int32(i), Kind: Mark, Gap: uint8(min(gap, 255))}
		end := i + 1
		switch class := classes[c]; {
		case class&alnum != 0:
			end = s.scanWord(&t, tokens)
		case c == '.' && s.isDotNet(i):
			end = i + len(".net")
			t.Kind, t.Case, t.Fold = Word, classifyCase(text[i+1:end]), ".net"
		case c > ' ' && c < 0x7f:
			t.Fold = text[i:end]
		default:
			r, size := utf8.DecodeRuneInString(text[i:])
			end = i + size
			if n := measureLineEnding(text[i:]); n > 0 {
				t.Kind, t.Fold, end = Newline, "\n", i+n
			} else if width, blank := measureWhitespace(r); blank {
				gap += width
				i = end
				continue
			} else if isLetter(r) {
				end = s.scanWord(&t, tokens)
			} else {
				t.Fold = foldMark(r, text[i:end])
			}
		}
		t.End = int32(end)
		tokens = append(tokens, t)
		gap, i = 0, end
	}
	return tokens
}

// estimateTokenCount is rarely too low for prose. Clearing unused capacity is a large part of the cost of Split.
func estimateTokenCount(text string) int {
	breakCount := strings.Count(text, " ") + 2*strings.Count(text, "\n") + strings.Count(text, ",") + strings.Count(text, ".")
	return min(breakCount+breakCount/8, len(text)/4) + 8
}

type splitter struct {
	text      string
	lower     string // text with ASCII letters lower-cased, which preserves offsets
	noAddress int    // no address starts before this offset
}

// scanWord completes the word, number or address token that starts at t.Start, and returns its end offset.
func (s *splitter) scanWord(t *Token, before []Token) int {
	text, start := s.text, int(t.Start)
	end, seen, seenAfterFirst := start, uint8(0), uint8(0)
	if classes[text[end]]&alnum != 0 {
		for end++; end < len(text) && classes[text[end]]&alnum != 0; end++ {
			seenAfterFirst |= classes[text[end]]
		}
		seen = classes[text[start]] | seenAfterFirst
	}
	plain, simpleEnd := true, end
	if end < len(text) && classes[text[end]]&joiner != 0 {
		if start >= s.noAddress {
			if stop := s.scanAddress(start); stop > 0 {
				t.Kind, t.Fold = Address, s.lower[start:stop]
				return stop
			}
		}
		end, seen, plain = s.extendWord(start, end, seen, before)
	}
	t.Kind, t.Fold = Word, s.lower[start:end]
	switch {
	case !plain:
		t.Fold, t.Case = foldWord(text[start:end]), classifyCase(text[start:end])
	case seen == digit:
		t.Kind = Number
	case seen&upper != 0 && seenAfterFirst == lower && end == simpleEnd:
		t.Case = Title
	case seen&upper != 0:
		t.Case = classifyCase(text[start:end])
	}
	return end
}

// extendWord scans a word past its leading ASCII letters and digits. plain reports whether ASCII lower-casing is
// sufficient to fold it.
func (s *splitter) extendWord(start, end int, seen uint8, before []Token) (_ int, _ uint8, plain bool) {
	text := s.text
	plain = true
	for end < len(text) {
		if class := classes[text[end]]; class&alnum != 0 {
			seen |= class & alnum
			end++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[end:])
		rest := text[end+size:]
		letters := seen&(lower|upper) != 0
		switch {
		case isLetter(r) || isAccent(r):
			seen, plain = seen|lower, false
		case r == softHyphen && measureLineWrap(rest) > 0:
			size, plain = size+measureLineWrap(rest), false
		case isInvisible(r) && startsWithLetter(rest):
			plain = false
		case !letters:
			return end, seen, plain
		case (r == '\'' || r == '’') && startsWithLetter(rest):
			plain = plain && r == '\''
		case r == '&' && end-start <= 3 && startsWithShortWord(rest):
		case r == '+' && strings.HasPrefix(rest, "+"):
			return end + 2, seen, plain
		case r == '#' && isSharp(s.lower[start:end]):
			return end + 1, seen, plain
		case (r == '-' || r == '‐') && measureLineWrap(rest) > 0 && !s.hasHardHyphen(start, end, end+size+measureLineWrap(rest), before):
			size, plain = size+measureLineWrap(rest), false
		default:
			return end, seen, plain
		}
		end += size
	}
	return end, seen, plain
}

// measureLineWrap returns the length of the line ending and indent at the start of rest if the next line starts in
// lower case, and otherwise 0.
func measureLineWrap(rest string) int {
	next := strings.TrimLeft(rest, " ")
	n := measureLineEnding(next)
	if n == 0 {
		return 0
	}
	next = strings.TrimLeft(next[n:], " \t")
	if len(next) < 2 || classes[next[0]] != lower || classes[next[1]] != lower {
		return 0
	}
	return len(rest) - len(next)
}

const maxWordBytes = 48 // bytes

// hasHardHyphen reports whether the line-end hyphen after text[start:end] is part of a compound (cross-functional) and
// not hyphenation (man-agement).
func (s *splitter) hasHardHyphen(start, end, next int, before []Token) bool {
	if n := len(before); end-start < 2 || end-start > maxWordBytes || n > 1 && before[n-1].Is('-') && int(before[n-2].End) == start-1 {
		return true
	}
	stop := next
	for stop < len(s.text) && classes[s.text[stop]] == lower {
		stop++
	}
	return isCompound(s.lower[start:end], s.lower[next:stop])
}

// isDotNet reports whether the period at offset i starts the word ".NET".
func (s *splitter) isDotNet(i int) bool {
	end := i + len(".net")
	return strings.HasPrefix(s.lower[i:], ".net") &&
		(i == 0 || classes[s.text[i-1]]&alnum == 0) &&
		(end == len(s.text) || classes[s.text[end]]&(lower|upper) == 0)
}

func isSharp(word string) bool { return word == "c" || word == "f" || word == "j" || word == "vc" }

// startsWithShortWord reports whether s starts with one to three letters, like the end of R&D.
func startsWithShortWord(s string) bool {
	n := 0
	for n < len(s) && n < 4 && classes[s[n]]&(lower|upper) != 0 {
		n++
	}
	return n > 0 && n < 4
}
