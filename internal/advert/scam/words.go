package scam

import (
	"html"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/text/token"
)

// A word is a folded token with its byte offsets in the cleaned text. Every number folds to "0".
type word struct {
	fold       string
	start, end int32
}

// maxTextBytes is the length of the prefix that is read. The rest of a longer advert is legal text.
const maxTextBytes = 1 << 16

// cleanText removes scraping artifacts, so that the filter cannot learn them: HTML entities, concatenated sentences,
// and placeholders of contact details.
func cleanText(text string) string {
	text = html.UnescapeString(text[:min(len(text), maxTextBytes)])
	var out strings.Builder
	out.Grow(len(text) + len(text)/32)
	for i := 0; i < len(text); i++ {
		if n := measurePlaceholder(text[i:]); n > 0 {
			out.WriteByte(' ')
			i += n - 1
			continue
		}
		lower := func(at int) bool { return at >= 0 && at < len(text) && 'a' <= text[at] && text[at] <= 'z' }
		if 'A' <= text[i] && text[i] <= 'Z' && lower(i+1) && lower(i-2) && (lower(i-1) || text[i-1] == '.') && !strings.HasSuffix(text[:i], "Whats") && !strings.HasSuffix(text[:i], "Money") {
			out.WriteByte('\n')
		}
		out.WriteByte(text[i])
	}
	return out.String()
}

// measurePlaceholder returns the length of a placeholder such as #URL_3fa9# or [removed] at the start of text, or 0.
func measurePlaceholder(text string) int {
	var end byte
	switch {
	case text[0] == '#' && (strings.HasPrefix(text, "#URL_") || strings.HasPrefix(text, "#EMAIL_") || strings.HasPrefix(text, "#PHONE_")):
		end = '#'
	case text[0] == '[' && (strings.HasPrefix(text, "[contact removed]") || strings.HasPrefix(text, "[removed]")):
		end = ']'
	default:
		return 0
	}
	const maxLength = 100
	return strings.IndexByte(text[1:min(len(text), maxLength)], end) + 2
}

// A text is a cleaned and tokenized advert.
type text struct {
	cleaned string
	// segments holds the sentences with their punctuation; sentences holds only their words.
	segments, sentences [][]word
}

func tokenizeAdvert(advert string) text {
	t := text{cleaned: cleanText(advert)}
	tokens := token.Split(t.cleaned)
	pieces, words := make([]word, 0, len(tokens)), make([]word, 0, len(tokens))
	for i, each := range tokens {
		w := word{each.Fold, each.Start, each.End}
		if each.Kind == token.Number {
			w.fold = "0"
		}
		if each.Kind != token.Newline && each.Kind != token.Address {
			pieces = append(pieces, w)
		}
		if each.Kind == token.Word || each.Kind == token.Number && (len(words) == 0 || words[len(words)-1].fold != "0") {
			words = append(words, w)
		}
		if endsSentence(tokens, i) && len(words) > 0 {
			t.segments, t.sentences = append(t.segments, pieces), append(t.sentences, words)
			pieces, words = pieces[len(pieces):], words[len(words):]
		}
	}
	return t
}

func endsSentence(tokens []token.Token, i int) bool {
	t := tokens[i]
	return i == len(tokens)-1 || t.Is('!') || t.Is('?') || t.Fold == "•" ||
		t.Kind == token.Newline && (tokens[i+1].Kind != token.Word || tokens[i+1].Case != token.Lower) ||
		t.Is('.') && tokens[i+1].Gap > 0 && i > 0 && len(tokens[i-1].Fold) > 2
}

// A key is the hash of a term: a unigram, a bigram, or a word of the title.
type key uint64

// The reserved names of the bias and of the title prefix.
const biasTerm, titleTerm = "(bias)", "(title)"

func hashTerm(name string) (k key) {
	for part := range strings.SplitSeq(name, " ") {
		k = k.extend(part)
	}
	return k
}

func (k key) extend(word string) key { return k*0x9e3779b97f4a7c15 + key(advert.Hash(word)) }

func formatTerm(k key, words []word) string {
	switch {
	case len(words) > 1:
		return words[0].fold + " " + words[1].fold
	case k != hashTerm(words[0].fold):
		return titleTerm + " " + words[0].fold
	}
	return words[0].fold
}

func (t text) forEachTerm(visit func(key, []word)) {
	const maxTitleWords = 16
	for n, piece := range t.segments {
		var previous key
		for i, w := range piece {
			k := key(0).extend(w.fold)
			if visit(k, piece[i:i+1]); i > 0 {
				visit(previous.extend(w.fold), piece[i-1:i+1])
			}
			if previous = k; n == 0 && len(piece) <= maxTitleWords {
				visit(hashTerm(titleTerm).extend(w.fold), piece[i:i+1])
			}
		}
	}
}
