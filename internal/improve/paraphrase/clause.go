package paraphrase

import (
	"slices"

	"skillcube/internal/improve/paraphrase/english"
)

// A clause is a sentence that opens with a finite verb, parsed into its actions and its first adjunct of each kind.
type clause struct {
	form english.Form
	// actions is empty if the sentence does not open with a verb.
	actions []action
	// isComplete is unset if the series is ambiguous, in which case actions holds only the first action.
	isComplete bool
	// The index of "by" in "by automating", of "using", of "to" in "to cut", and of the verb of ", cutting". 0 is none.
	means, instrument, purpose, result int
}

func (s *sentence) parseClause() (c clause) {
	if c.form = s.getOpeningForm(); c.form > english.Past || s.isFragment || len(s.words) < 2 {
		return c
	}
	first, reading := s.parseAction(0, c.form, true)
	// "Licensed nurse" and "Trained in CPR" are participles.
	isParticiple := c.form == english.Past && (s.isOneOf(first.object, "by") || !s.describesWork)
	if reading != definiteVerb || isParticiple || s.isLabel(first) || s.isTitleCased() {
		return c
	}
	conjuncts := s.parseSeries(0, c.form)
	c.actions, c.isComplete = []action{first}, conjuncts != nil
	for i, conjunct := range conjuncts {
		if i > 0 && conjunct.isAction() && conjunct.form == c.form {
			c.actions[len(c.actions)-1].end = conjunct.separator
			c.actions = append(c.actions, conjunct.action)
			c.actions[len(c.actions)-1].end = len(s.words)
		}
	}
	for i := len(s.words) - 1; i >= first.object; i-- {
		switch {
		case s.isOneOf(i, "by") && s.getVerb(s.skipAdverb(i+1), english.Gerund) != nil:
			c.means = i
		case s.isOneOf(i, "using") && s.hasTag(i-1, noun|parenthesis):
			c.instrument = i
		case s.isInfinitive(i):
			c.purpose = i
		case s.isOneOf(i-1, ",") && s.getVerb(i, english.Gerund).Is(english.ResultVerb) && s.hasTag(i+1, nominal):
			c.result = i
		}
	}
	return c
}

// isSimple reports whether the words in [from, to) form one phrase: no clause, no punctuation and no second verb phrase.
func (s *sentence) isSimple(from, to int) bool {
	if to <= from || s.findTag(from, to, subordinator|auxiliary|punctuation|pronoun) >= 0 || !s.hasTag(to-1, noun|number|parenthesis|adverb) {
		return false
	}
	for i := from; i < to; i++ {
		next := s.at(s.skipAdverb(i + 1))
		startsVerb := next.Verb != nil && !next.Is(english.Plural) && (!next.Is(english.Noun) || s.getVerb(i+1, english.Gerund) != nil)
		if s.isOneOf(i, ";") || s.hasTag(i, separator) && startsVerb && i+1 < to {
			return false
		}
	}
	return !slices.ContainsFunc(s.words[from:to], func(w word) bool { return w.Is(english.Negation) })
}
