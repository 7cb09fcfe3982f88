package extract

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"skillcube/internal/text/token"
)

var loadCharacterReplacer = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(
		"\r\n", "\n", "\r", "\n", "\v", "\n", "\u2028", "\n", "\u2029", "\n", "\u00a0", " ", "\u202f", " ",
		"\u00ad\r\n", "-\n", "\u00ad\n", "-\n", "\u00ad", "", "\ufeff", "", "\u200b", "", "\u2060", "", "\x00", "",
		"ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl", "ﬅ", "st", "ﬆ", "st", "‐", "-", "‑", "-",
		"\uf0b7", "•", "\uf0a7", "•", "\uf0d8", "•", "\uf0fc", "•", "\uf076", "•",
		// UTF-8 that was misdecoded as Windows-1252.
		"â€¢", "•", "â€“", "–", "â€”", "—", "â€™", "’", "â€œ", "“", "Â\u00a0", " ", "Â·", "•",
	)
})

// Clean removes ligatures, invisible characters, line-end hyphenation, page numbers, and running headers and footers
// from text.
func Clean(text string) string {
	text = normalizeCharacters(text)
	if strings.Contains(text, "\f") || strings.Contains(text, "Page ") || strings.Contains(text, "PAGE ") {
		text = stripHeadersAndFooters(text)
	}
	if strings.Contains(text, "-\n") || strings.Contains(text, "- \n") {
		text = rejoinWords(text)
	}
	return text
}

func normalizeCharacters(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r > '~' || r < ' ' && r != '\n' && r != '\t' }) {
		return norm.NFC.String(loadCharacterReplacer().Replace(text))
	}
	return text
}

func rejoinWords(text string) string {
	var out strings.Builder
	done := 0
	for _, t := range token.Split(text) {
		if word := t.In(text); t.Kind == token.Word && strings.Contains(word, "\n") {
			out.WriteString(text[done:t.Start])
			out.WriteString(strings.Join(strings.FieldsFunc(word, func(r rune) bool { return r == '-' || unicode.IsSpace(r) }), ""))
			done = int(t.End)
		}
	}
	return out.String() + text[done:]
}

func stripHeadersAndFooters(text string) string {
	var kept []string
	var seen marginTracker
	pages := strings.Split(strings.TrimRight(text, "\f"), "\f")
	for n, page := range pages {
		lines := strings.Split(strings.TrimSuffix(page, "\n"), "\n")
		first := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" })
		last := len(lines) - 1
		for last > 0 && strings.TrimSpace(lines[last]) == "" {
			last--
		}
		for i, line := range lines {
			atEdge := len(pages) > 1 && (i == first || i == last)
			if rest, numbered := cutPageNumber(line); numbered && rest == "" || atEdge && seen.isRunningLine(line, n, i == first) {
				continue
			}
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, "\n") + text[len(strings.TrimSuffix(text, "\n")):]
}

// A marginTracker records the first and last lines of pages, to detect running headers and footers.
type marginTracker struct {
	seen map[string]int // the first page on which each key occurred
}

// isRunningLine reports whether a line at the top or bottom of a page is a page number, or repeats a line of an
// earlier page.
func (f *marginTracker) isRunningLine(line string, page int, top bool) bool {
	rest, numbered := cutPageNumber(line)
	key := foldLetters(rest)
	if f.seen == nil {
		f.seen = map[string]int{}
	}
	first, repeated := f.seen[key]
	if !repeated {
		f.seen[key], first = page, page
	}
	bare := key == "" && len(strings.TrimSpace(line)) <= len("- 9 -") && (len(strings.Trim(line, " \t-–")) <= 2 || strings.Contains(line, "/"))
	return bare || numbered && (page > 0 || !top) && !strings.Contains(rest, "@") || key != "" && first < page
}

// foldLetters returns the lower-cased letters of line, so that lines that differ only in their page number are equal.
func foldLetters(line string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, line)
}

// cutPageNumber removes "Page 2" or "Page 2 of 3" from the start or end of a short line.
func cutPageNumber(line string) (rest string, found bool) {
	if len(line) > 160 || !strings.Contains(line, "age") && !strings.Contains(line, "AGE") {
		return line, false
	}
	tokens := token.Split(line)
	for i := 0; i+1 < len(tokens); i++ {
		if tokens[i].Fold != "page" || tokens[i+1].Kind != token.Number {
			continue
		}
		last := i + 1
		if last+2 < len(tokens) && (tokens[last+1].Fold == "of" || tokens[last+1].Is('/')) && tokens[last+2].Kind == token.Number {
			last += 2
		}
		if i <= 1 || last >= len(tokens)-2 {
			return strings.Trim(line[:tokens[i].Start]+line[tokens[last].End:], " \t|-–—·•,"), true
		}
	}
	return line, false
}
