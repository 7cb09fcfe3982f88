package markov

import (
	_ "embed"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"unicode"

	goaway "github.com/TwiN/go-away"

	"skillcube/internal/resume"
	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

// boundary is the pseudo-word at the start and end of a sentence.
const boundary = ""

// maxSentenceWords is the length at which text without full stops is split.
const maxSentenceWords = 80

// A chain maps each word to its successors and their counts.
type chain map[string]*successors

type successors struct {
	words      []string
	cumulative []int // cumulative counts, parallel to words
}

func (c chain) addBigram(word, next string, count int) {
	f := c[word]
	if f == nil {
		f = &successors{}
		c[word] = f
	}
	if n := len(f.cumulative); n > 0 {
		count += f.cumulative[n-1]
	}
	f.words, f.cumulative = append(f.words, next), append(f.cumulative, count)
}

func (c chain) addSentence(sentence []string) {
	for i, word := range sentence {
		if i == 0 {
			c.addBigram(boundary, word, 1)
		} else {
			c.addBigram(sentence[i-1], word, 1)
		}
	}
	c.addBigram(sentence[len(sentence)-1], boundary, 1)
}

func (f *successors) sampleWord(random *rand.Rand) string {
	index, _ := slices.BinarySearch(f.cumulative, 1+random.IntN(f.cumulative[len(f.cumulative)-1]))
	return f.words[index]
}

// splitSentences splits the range r into sentences of words. A word is a whitespace-delimited run, including a comma
// but not a full stop. A word for which isExcluded is true is dropped, and ends the sentence.
func splitSentences(doc *resume.Document, r resume.Range, isExcluded func(token.Token) bool) (all [][]string) {
	var sentence []string
	flush := func() {
		if n := len(sentence); n > 0 {
			sentence[n-1] = strings.TrimRight(sentence[n-1], ",;:")
			all, sentence = append(all, sentence), nil
		}
	}
	for from := r.From; from < r.To; {
		to := from + 1
		for to < r.To && doc.Tokens[to].Start == doc.Tokens[to-1].End && doc.Tokens[to].Kind != token.Newline && doc.Tokens[from].Kind != token.Newline {
			to++
		}
		run, word := doc.Tokens[from:to], doc.Phrase(resume.Range{From: from, To: to})
		from = to
		stripped := strings.Map(dropBrackets, strings.TrimRight(word, ".!"))
		switch {
		case run[0].Kind == token.Newline:
			continue
		case slices.ContainsFunc(run, isExcluded), !slices.ContainsFunc(run, token.Token.IsWord) && word != "&":
			flush()
			continue
		}
		if sentence = append(sentence, stripped); strings.HasSuffix(word, ".") || strings.HasSuffix(word, "!") || len(sentence) == maxSentenceWords {
			flush()
		}
	}
	flush()
	return all
}

// dropBrackets removes paired punctuation, which a bigram chain cannot balance.
func dropBrackets(r rune) rune {
	if strings.ContainsRune(`()[]"“”•`, r) || unicode.IsControl(r) {
		return -1
	}
	return r
}

//go:embed avoided.txt
var blocklistFile string

var blocklist = sync.OnceValue(func() map[string]bool {
	words := wordlist.ParseSet(blocklistFile)
	for _, word := range goaway.DefaultProfanities {
		for _, suffix := range [...]string{"", "s", "es", "ed", "er", "ers", "ing", "y"} {
			words[word+suffix], words[word+word[len(word)-1:]+suffix] = true, true
		}
	}
	return words
})

// isBlocked reports whether t is potentially offensive or is contact information.
func isBlocked(t token.Token) bool {
	const minStemLength, maxStemLength, maxDigits = 3, 9, 4
	words := blocklist()
	for n := minStemLength; n <= min(len(t.Fold), maxStemLength); n++ {
		if words[t.Fold[:n]+"*"] {
			return true
		}
	}
	return words[strings.TrimSuffix(t.Fold, "'s")] || t.Kind == token.Address || t.Is('@') || t.Kind == token.Number && len(t.Fold) > maxDigits
}
