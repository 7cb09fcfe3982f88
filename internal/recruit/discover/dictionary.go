package discover

import (
	_ "embed"
	"slices"
	"strings"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/normalize"
	"skillcube/internal/text/phrase"
	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

// maxPhraseWords is the maximum number of words in a phrase.
const maxPhraseWords = 4

// abbreviations are excluded because they resemble dotted names such as Node.js.
const abbreviations = "\ne.g\ni.e\nU.S"

//go:embed stop_words.txt
var extraStopWords string

// A phraseKey holds the lemma ids of a phrase, padded with zeros.
type phraseKey [maxPhraseWords]int32

func (k phraseKey) lemmas() []int32 {
	if end := slices.Index(k[:], 0); end >= 0 {
		return k[:end]
	}
	return k[:]
}

// subphrases yields every contiguous subsequence of k's lemmas.
func (k phraseKey) subphrases(yield func(phraseKey) bool) {
	lemmas := k.lemmas()
	for from := range lemmas {
		for to := from + 1; to <= len(lemmas); to++ {
			var part phraseKey
			if copy(part[:], lemmas[from:to]); !yield(part) {
				return
			}
		}
	}
}

// A wordInfo holds the attributes of one word form.
type wordInfo struct {
	// lemma is shared by all forms of a word. It is the index's lemma id if the index has one.
	lemma int32
	// A phrase cannot contain a stop word, or end in an agent noun, a past form or an adverb.
	isStopWord, isFiller, isAgentNoun, isPastOrAdverb bool
}

// A dictionary holds the words and phrases of an index, and assigns ids to unknown words on first lookup.
type dictionary struct {
	index                  *index.Index
	words                  map[string]wordInfo
	lemmas                 map[string]int32
	stopWords, fillerWords map[string]bool
	// known holds the index's phrases and the excluded phrases.
	known map[phraseKey]bool
}

func newDictionary(ix *index.Index) *dictionary {
	d := &dictionary{
		index: ix, words: map[string]wordInfo{}, lemmas: map[string]int32{}, known: map[phraseKey]bool{},
		stopWords: wordlist.ParseSet(phrase.StopWords + "\n" + extraStopWords), fillerWords: wordlist.ParseSet(phrase.Filler),
	}
	for _, w := range ix.Matcher.Words {
		d.lemmas[w.Text] = int32(w.Lemma)
	}
	for _, p := range ix.Matcher.Phrases {
		if len(p.Lemmas) <= maxPhraseWords {
			var k phraseKey
			for i, lemma := range p.Lemmas {
				k[i] = int32(lemma)
			}
			d.known[k] = true
		}
	}
	for line := range wordlist.Lines(phrase.Excluded + abbreviations) {
		var k phraseKey
		n := 0
		for _, t := range token.Split(line) {
			if !t.Is('-') {
				if n++; n <= maxPhraseWords {
					k[n-1] = d.lookupWord(t.Fold).lemma
				}
			}
		}
		d.known[k] = d.known[k] || n <= maxPhraseWords
	}
	return d
}

func (d *dictionary) lookupWord(fold string) wordInfo {
	if w, cached := d.words[fold]; cached {
		return w
	}
	fold = strings.Clone(fold) // a substring would retain the whole document in memory
	base := normalize.Singularize(normalize.Americanize(fold))
	stem, _, _ := strings.Cut(fold, "'") // strips contractions such as we're and you'll
	w := wordInfo{
		lemma: d.lemmas[fold], isStopWord: d.stopWords[fold] || d.stopWords[base] || d.stopWords[stem], isFiller: d.fillerWords[base], isAgentNoun: d.index.Titles.IsAgentNoun(fold),
		isPastOrAdverb: len(fold) > 4 && (strings.HasSuffix(fold, "ed") && !strings.HasSuffix(fold, "eed") || strings.HasSuffix(fold, "ly") && !strings.HasSuffix(fold, "bly")),
	}
	if w.lemma == 0 {
		if d.lemmas[base] == 0 {
			const firstNewLemmaID = 1 << 16
			d.lemmas[base] = int32(firstNewLemmaID + len(d.lemmas))
		}
		w.lemma = d.lemmas[base]
	}
	d.words[fold] = w
	return w
}
