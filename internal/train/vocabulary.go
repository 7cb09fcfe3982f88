package train

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/text/token"
)

// An entry is a keyword before it is added to the index.
type entry struct {
	// spellings starts with the name. Each may have a "?" or "=" prefix, as in keywords.txt.
	spellings           []string
	technical, unscored bool
}

func (e entry) name() string { return stripMarker(e.spellings[0]) }

func stripMarker(spelling string) string { return strings.TrimLeft(spelling, "?=") }

func loadSeedEntries() (entries []entry) {
	var section entry
	for line := range readLines("keywords") {
		if line[0] == '[' {
			section = entry{technical: line == "[technical]", unscored: line == "[unscored]"}
			continue
		}
		section.spellings = splitFields(line, "|")
		entries = append(entries, section)
	}
	return entries
}

// A caseCounts counts a word's lowercase and capitalized mid-sentence occurrences.
type caseCounts struct{ lower, capital int }

// isCommonWord reports whether the word is often lowercase, so that only capitalization can mark it as a proper noun.
func (u caseCounts) isCommonWord() bool { return u.lower >= 10 && u.lower*6 > u.capital }

// A vocabulary compiles entries into a matcher for the word forms that occur in a corpus.
type vocabulary struct {
	*morphology
	entries   []entry
	wordCases map[string]caseCounts
}

func newVocabulary(prose []Document, progress Progress) *vocabulary {
	v := &vocabulary{morphology: newMorphology(), entries: loadSeedEntries(), wordCases: map[string]caseCounts{"&": {}}}
	for _, e := range v.entries {
		for _, s := range e.spellings {
			word := stripMarker(s)
			isName := unicode.IsUpper(rune(word[0])) && (strings.HasSuffix(word, "S") || word[1:] == strings.ToLower(word[1:]))
			if fold := strings.ToLower(word); (s[0] == '=' || isName || word == "iOS") && strings.HasSuffix(fold, "s") {
				v.invariant[fold] = true
			}
		}
	}
	for line := range readLines("hidden") {
		if word, isOwnWord := strings.CutPrefix(line, "="); isOwnWord {
			v.invariant[word] = true
		}
	}
	step := progress("Counting words", len(prose))
	for _, document := range prose {
		tokens := token.Split(document.Text)
		for i, t := range tokens {
			if t.Kind != token.Word {
				continue
			}
			u, seen := v.wordCases[t.Fold]
			switch {
			case t.Case == token.Lower:
				u.lower++
			case i > 0 && (tokens[i-1].Is(',') || tokens[i-1].Kind == token.Word && tokens[i-1].Case == token.Lower):
				u.capital++
			case seen:
				continue
			}
			v.wordCases[t.Fold] = u
		}
		step()
	}
	return v
}

func (v *vocabulary) chooseGuard(spelling string, tokens []token.Token) keyword.Guard {
	switch t := tokens[0]; {
	case len(tokens) > 1, t.Kind != token.Word, t.Case == token.Lower:
		return keyword.Always
	case spelling[0] == '?':
		return keyword.InContext
	case t.Case != token.Title && (v.wordCases[v.lemmatize(t.Fold)].isCommonWord() || len(t.Fold) == 2 && unicode.IsLetter(rune(t.Fold[1]))):
		return keyword.InCapitals
	case v.wordCases[t.Fold].isCommonWord():
		return keyword.AsName
	}
	return keyword.Always
}

// buildMatcher returns a matcher in which entries[k] has keyword id k.
func (v *vocabulary) buildMatcher(entries []entry) *keyword.Matcher {
	var (
		lexicon keyword.Lexicon
		ids     = map[string]keyword.Lemma{}
		forms   = map[string]bool{}
		added   = map[string]int{} // the index of each phrase
		used    = map[string]bool{}
	)
	for word := range v.wordCases {
		used[v.lemmatize(word)] = true
	}
	add := func(lemmas []string, p keyword.Phrase) *keyword.Phrase {
		text := strings.Join(lemmas, " ")
		if i, found := added[text]; found {
			return &lexicon.Phrases[i]
		}
		added[text] = len(lexicon.Phrases)
		for _, lemma := range lemmas {
			if ids[lemma] == 0 {
				ids[lemma] = keyword.Lemma(len(ids) + 1)
			}
			p.Lemmas = append(p.Lemmas, ids[lemma])
		}
		lexicon.Phrases = append(lexicon.Phrases, p)
		return &lexicon.Phrases[added[text]]
	}

	// Explicit spellings are added first, so that they take precedence over generated variants.
	var derived []func()
	for k, e := range entries {
		for _, s := range e.spellings {
			tokens := token.Split(stripMarker(s))
			for _, t := range tokens {
				forms[t.Fold] = true
			}
			lemmas, p := v.lemmatizeAll(tokens), keyword.Phrase{Keyword: int32(k), Technical: e.technical}
			guarded := p
			guarded.Guard = v.chooseGuard(s, tokens)
			add(lemmas, guarded)
			derived = append(derived, func() {
				for _, other := range v.generateSpellingVariants(lemmas) {
					if len(other) > 1 || used[other[0]] && !v.wordCases[other[0]].isCommonWord() || strings.ContainsAny(s, "-.") {
						add(other, p)
					}
				}
				if p.Verbal = true; tokens[len(tokens)-1].Case == token.Lower {
					for _, other := range v.generateVerbForms(lemmas) {
						add(other, p)
					}
				}
			})
		}
	}
	for line := range readLines("hidden") {
		add(v.lemmatizeAll(token.Split(stripMarker(line))), keyword.Phrase{Keyword: keyword.None})
	}
	for _, derive := range derived {
		derive()
	}
	for sense := range readSenses() {
		tokens := token.Split(sense.spelling)
		k := int32(slices.IndexFunc(entries, func(e entry) bool { return e.name() == sense.keyword }))
		p := add(v.lemmatizeAll(tokens), keyword.Phrase{Keyword: k, Guard: v.chooseGuard(sense.spelling, tokens)})
		if sense.keyword == "" {
			k = p.Keyword
		}
		p.Senses = append(p.Senses, keyword.Sense{Keyword: k, Fields: sense.fields})
	}

	for _, words := range []func(func(string) bool){maps.Keys(v.wordCases), maps.Keys(ids), maps.Keys(v.pastToBase)} {
		for word := range words {
			forms[word] = true
		}
	}
	for _, form := range slices.Sorted(maps.Keys(forms)) {
		if id := ids[v.lemmatize(form)]; id != 0 {
			lexicon.Words = append(lexicon.Words, keyword.Word{Text: form, Lemma: id})
		}
	}
	slices.SortStableFunc(lexicon.Words, keyword.CompareWords)
	slices.SortFunc(lexicon.Phrases, func(a, b keyword.Phrase) int { return slices.Compare(a.Lemmas, b.Lemmas) })
	return keyword.NewMatcher(lexicon)
}
