package paraphrase

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"skillcube/internal/improve/paraphrase/english"
	"skillcube/internal/text/token"
)

// A partOfSpeech is a word's syntactic category. Whether a noun is used as a verb depends on its position in a series
// of actions, and sentence.classifyVerb decides that.
type partOfSpeech uint16

const (
	noun partOfSpeech = 1 << iota
	adjective
	adverb
	determiner
	number
	pronoun
	preposition
	subordinator
	auxiliary
	separator // a comma, a semicolon, a slash or a coordinating conjunction
	parenthesis
	punctuation
	boundary // before the first word or after the last

	// nominal words can be part of a noun phrase.
	nominal = noun | adjective | determiner | number
)

// A word is one or more adjacent tokens that act as a unit: "day-to-day", "$1.2M", "as well as", or a bracketed aside.
type word struct {
	*english.Entry
	fold       string
	start, end int
	letterCase token.Case
	tag        partOfSpeech
}

// A sentence is the tagged text of one sentence or bullet. Rules refer to its words by index.
type sentence struct {
	sentenceContext
	text string
	// words excludes the final punctuation.
	words []word
	// keywords caches Polisher.getKeywords.
	keywords []int32
}

// A sentenceContext holds the properties of the resume that the rules for one sentence depend on.
type sentenceContext struct {
	// tense is the form for a new opening verb.
	tense english.Form
	// describesWork is set in jobs, projects and volunteering. jobEnded is set if the job's end date has passed.
	describesWork, jobEnded bool
	// isFragment is set if the text may be the continuation of another sentence.
	isFragment bool
	british    bool
}

var boundaryWord = word{Entry: &english.Entry{}, tag: boundary}

func parseSentence(text string, context sentenceContext) *sentence {
	tokens := slices.DeleteFunc(token.Split(text), func(t token.Token) bool { return t.Kind == token.Newline })
	s := &sentence{sentenceContext: context, text: text, words: make([]word, 0, len(tokens))}
	for len(tokens) > 0 {
		count := measureWord(tokens)
		s.words, tokens = append(s.words, newWord(tokens[:count])), tokens[count:]
	}
	for len(s.words) > 0 && s.isOneOf(len(s.words)-1, ".", "!", ";", ",") {
		s.words = s.words[:len(s.words)-1]
	}
	return s
}

var closingMarks = [256]byte{'(': ')', '"': '"'}

// measureWord returns the number of tokens in the word that starts at tokens[0].
func measureWord(tokens []token.Token) int {
	if closing := closingMarks[tokens[0].Fold[0]]; closing != 0 {
		return slices.IndexFunc(tokens[1:], func(t token.Token) bool { return t.Is(closing) }) + 2
	}
	if len(tokens) > 2 && tokens[0].Fold == tokens[2].Fold && isThreeWordUnit(tokens[0].Fold, tokens[1].Fold) {
		return 3
	}
	count := 1
	for count < len(tokens) && tokens[count-1].End == tokens[count].Start {
		previous, current := tokens[count-1], tokens[count]
		hasNext := count+1 < len(tokens) && tokens[count+1].Start == current.End && tokens[count+1].IsWord()
		switch {
		case previous.IsWord() && hasNext && isInfix(previous, current, tokens[count+1]):
			count += 2
		case previous.IsWord() && (current.Is('%') || current.Is('+')), isNumberPrefix(previous) && current.IsWord():
			count++
		default:
			return count
		}
	}
	return count
}

// isThreeWordUnit matches the first two words of "as well as", "day to day" and similar phrases.
func isThreeWordUnit(first, second string) bool {
	return first == "as" && second == "well" || second == "to" && slices.Contains([]string{"day", "end", "face", "door"}, first)
}

// isInfix reports whether mark joins its two neighbours into one word.
func isInfix(left, mark, right token.Token) bool {
	isNumeric := startsWithDigit(left.Fold) && startsWithDigit(right.Fold)
	isAbbreviation := left.Case >= token.Upper || right.Case >= token.Upper || len(left.Fold) == 1
	return mark.Is('-') || mark.Is('.') || mark.Is(',') && isNumeric || mark.Is('/') && (isNumeric || isAbbreviation)
}

func isNumberPrefix(t token.Token) bool {
	return slices.Contains([]string{"$", "£", "€", "~"}, t.Fold)
}

func startsWithDigit(text string) bool { return text[0] >= '0' && text[0] <= '9' }

func newWord(tokens []token.Token) word {
	first := tokens[0]
	w := word{fold: first.Fold, start: int(first.Start), end: int(tokens[len(tokens)-1].End), letterCase: first.Case}
	for _, t := range tokens[1:] {
		if t.Gap > 0 {
			w.fold += " "
		}
		w.fold += t.Fold
	}
	w.Entry = english.Lookup(w.fold)
	switch {
	case first.Is('(') && len(tokens) > 1:
		w.tag = parenthesis
	case slices.Contains([]string{",", ";", "/", "&", "and", "or", "as well as"}, w.fold):
		w.tag = separator
	case startsWithDigit(w.fold), len(tokens) > 1 && isNumberPrefix(first), w.Is(english.Quantifier):
		w.tag = number
	case first.Kind == token.Mark && len(tokens) == 1:
		w.tag = punctuation
	case first.Case == token.Upper && len(w.fold) == 2: // IT, US, OR
		w.tag, w.Entry = noun, english.Lookup("")
	default:
		w.tag = tagByClass(w)
	}
	return w
}

func tagByClass(w word) partOfSpeech {
	switch {
	case w.Is(english.Determiner):
		return determiner
	case w.Is(english.Preposition):
		return preposition
	case w.Is(english.Subordinator):
		return subordinator
	case w.Is(english.Auxiliary):
		return auxiliary
	case w.Is(english.Pronoun):
		return pronoun
	case w.Is(english.Modifier | english.Frequency):
		return adjective
	case w.Is(english.SentenceAdverb), w.Is(english.Adverb) && strings.HasSuffix(w.fold, "ly"):
		return adverb
	case w.Is(english.Adjective) && !w.Is(english.Noun) && w.Verb == nil:
		return adjective
	}
	return noun
}

// at returns word i, or boundaryWord if i is out of range.
func (s *sentence) at(i int) *word {
	if i < 0 || i >= len(s.words) {
		return &boundaryWord
	}
	return &s.words[i]
}

func (s *sentence) hasTag(i int, tags partOfSpeech) bool { return s.at(i).tag&tags != 0 }

func (s *sentence) isOneOf(i int, folds ...string) bool { return slices.Contains(folds, s.at(i).fold) }

func (s *sentence) isCapitalized(i int) bool { return s.at(i).letterCase != token.Lower }

// matches reports whether the words from index i equal folds.
func (s *sentence) matches(i int, folds ...string) bool {
	for offset, fold := range folds {
		if s.at(i+offset).fold != fold {
			return false
		}
	}
	return true
}

// findTag returns the first index in [from, to) that has one of tags, or -1.
func (s *sentence) findTag(from, to int, tags partOfSpeech) int {
	for i := from; i < min(to, len(s.words)); i++ {
		if s.hasTag(i, tags) {
			return i
		}
	}
	return -1
}

// containsTag reports whether any word from index from has one of tags.
func (s *sentence) containsTag(from int, tags partOfSpeech) bool {
	return s.findTag(from, len(s.words), tags) >= 0
}

func (s *sentence) containsNegation() bool {
	return slices.ContainsFunc(s.words, func(w word) bool { return w.Is(english.Negation) })
}

// getVerb returns the verb of which word i is the given form, or nil.
func (s *sentence) getVerb(i int, form english.Form) *english.Verb {
	w := s.at(i)
	switch {
	case w.Verb == nil || w.tag&(noun|adjective) == 0:
		return nil
	case w.Verb.Forms[form] == w.fold:
		return w.Verb
	}
	return nil
}

// skipAdverb returns i+1 if word i is an adverb, and otherwise i.
func (s *sentence) skipAdverb(i int) int {
	if s.hasTag(i, adverb) {
		return i + 1
	}
	return i
}

// findPhraseEnd returns the index after the simple noun phrase that starts at from. The phrase's head is its last word.
func (s *sentence) findPhraseEnd(from int) int {
	end := from
	for s.hasTag(end, nominal) && (end == from || !s.startsPostmodifier(end)) || end > from && s.joinsModifiers(end) {
		end++
	}
	return end
}

// joinsModifiers reports whether word i is the separator of "weekly and monthly meetings".
func (s *sentence) joinsModifiers(i int) bool {
	isModifier := func(i int) bool {
		return s.hasTag(i, adjective) || s.at(i).Is(english.Adjective) && s.at(i).Verb == nil
	}
	return s.hasTag(i, separator) && isModifier(i-1) && s.hasTag(i+1, noun|adjective) && s.hasTag(i+2, noun|adjective|separator) &&
		(s.hasTag(i-1, adjective) || isModifier(i+1))
}

// startsPostmodifier reports whether word i ends the noun phrase before it, like "used" in "the forms used by staff".
func (s *sentence) startsPostmodifier(i int) bool {
	if !s.hasTag(i-1, noun) {
		return false
	}
	isParticiple := s.getVerb(i, english.Participle) != nil && s.getVerb(i, english.Base) == nil && !s.hasTag(i+1, noun)
	gerund := s.getVerb(i, english.Gerund)
	return s.hasTag(i, determiner|number) || isParticiple || gerund.Is(english.ParticipialVerb|english.StativeVerb) ||
		s.at(i-1).Is(english.Plural) && (gerund != nil || s.hasTag(i, adjective))
}

// getText returns the original text of the words in [from, to).
func (s *sentence) getText(from, to int) string {
	if to <= from {
		return ""
	}
	return s.text[s.at(from).start:s.at(to-1).end]
}

// getEnding returns the final punctuation.
func (s *sentence) getEnding() string { return s.text[s.at(len(s.words)-1).end:] }

// inflect returns the given form of a verb, in the resume's dialect.
func (s *sentence) inflect(verb *english.Verb, form english.Form) string {
	return verb.InDialect(s.british).Forms[form]
}

// inflectPhrase inflects the first word of a verb phrase such as "contribute to".
func (s *sentence) inflectPhrase(phrase string, form english.Form) string {
	lemma, _, _ := strings.Cut(phrase, " ")
	return s.inflect(english.Lookup(lemma).Verb, form) + phrase[len(lemma):]
}

// An edit replaces the words in [from, to) with text. If from equals to, it inserts text before word from.
type edit struct {
	from, to int
	text     string
}

// apply returns the sentence with edits applied. They must not overlap. The sentence keeps its initial capital.
func (s *sentence) apply(edits ...edit) string {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.from, b.from) })
	var result strings.Builder
	offset := 0
	for _, e := range edits {
		start := max(offset, s.at(e.from).start)
		if e.from > 0 && s.isOneOf(e.from, ",") && e.text != "" {
			e.text = " " + e.text
		}
		result.WriteString(s.text[offset:start])
		result.WriteString(e.text)
		switch {
		case e.from == e.to:
			result.WriteByte(' ')
			offset = start
		case e.text == "" && e.to < len(s.words):
			offset = s.at(e.to).start
		default:
			offset = s.at(e.to - 1).end
		}
	}
	return s.restoreCapital(result.String() + s.text[offset:])
}

func (s *sentence) restoreCapital(text string) string {
	if s.isCapitalized(0) {
		return capitalize(text)
	}
	return text
}

// matchCase returns text with the capitalization of word i.
func (s *sentence) matchCase(i int, text string) string {
	if s.isCapitalized(i) {
		return capitalize(text)
	}
	return text
}

// capitalize upper-cases the first letter, unless the first word already has a capital, like iOS.
func capitalize(text string) string {
	if words := strings.Fields(text); len(words) == 0 || strings.ContainsFunc(words[0], unicode.IsUpper) {
		return text
	}
	letter, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(letter)) + text[size:]
}

// getUncapitalizedText is getText for words that move away from the start. A name keeps its capital.
func (s *sentence) getUncapitalizedText(from, to int) string {
	text, first := s.getText(from, to), s.at(from)
	startsName := s.hasTag(from, noun|adjective) && from+1 < to && s.at(from+1).letterCase == token.Title
	if first.letterCase == token.Title && (first.Is(english.Common) || first.Verb != nil) && !startsName {
		return first.fold + text[first.end-first.start:]
	}
	return text
}

func collapseSpaces(text string) string { return strings.Join(strings.Fields(text), " ") }
