package paraphrase

import (
	"slices"
	"strings"
	"unicode"

	"skillcube/internal/improve/paraphrase/english"
	"skillcube/internal/text/token"
)

// A Question asks for the quantity or result that a bullet lacks.
type Question struct {
	Text    string `json:"text"`
	Example string `json:"example"`
	// Prefix and Suffix surround a quantity that answers the question. Both are empty if it asks for a result in words.
	Prefix string `json:"prefix"`
	Suffix string `json:"suffix"`
	// Unit follows a quantity that does not name a unit of its own: " a month".
	Unit string `json:"unit"`
	// Noun is the counted noun phrase, which follows the quantity.
	Noun string `json:"noun"`
}

// hasResult reports whether the sentence states a quantity or an outcome.
func (s *sentence) hasResult(c clause) bool {
	return c.result != 0 || slices.ContainsFunc(s.words, func(w word) bool {
		isYear := len(w.fold) == 4 && (strings.HasPrefix(w.fold, "19") || strings.HasPrefix(w.fold, "20"))
		isVague := slices.Contains([]string{"various", "several", "multiple", "numerous", "many", "one"}, w.fold)
		return w.tag == number && !isYear && !isVague || w.fold == "resulting" || w.fold == "resulted" || w.fold == "award"
	})
}

// askQuestion returns the question for a sentence that opens with an action and has no result, or nil.
func (s *sentence) askQuestion() *Question {
	c := s.parseClause()
	if len(c.actions) == 0 || s.hasResult(c) {
		return nil
	}
	a := c.actions[0]
	end := s.findPhraseEnd(a.object)
	if end > a.object && s.hasTag(end, boundary|preposition|subordinator) && !s.isOneOf(end, "of") || end == a.end {
		if q := s.askQuantity(a, end); q != nil {
			return q
		}
	}
	topic := "this work"
	if end > a.object && !s.isOneOf(end, "of") && s.hasTag(end, boundary|preposition) {
		topic = s.getActionText(c, end, english.Gerund)
	}
	return &Question{Text: "What changed as a result of " + collapseSpaces(topic) + "?", Example: "cut errors by 20%"}
}

// askQuantity returns a question about the object of a, which ends at index end, or nil if it has no quantity.
func (s *sentence) askQuantity(a action, end int) *Question {
	head, verb := s.at(end-1), s.at(a.getLastVerb()).Verb
	from := a.object
	for s.hasTag(from, determiner|number) && from < end-1 {
		from++
	}
	phrase := collapseSpaces(s.getText(from, end))
	q := &Question{Prefix: s.text[:head.end], Suffix: s.text[head.end:]}
	switch {
	case end <= a.object:
		return nil
	case verb.Is(english.ResultVerb) && !slices.Contains([]string{"generate", "eliminate", "save", "raise"}, verb.Forms[english.Base]):
		q.Text, q.Example, q.Prefix = "By how much did "+phrase+" change?", "15%", q.Prefix+" by "
	case head.Is(english.Team) && !head.Is(english.Plural):
		q.Text, q.Example, q.Prefix = "How many people were in the "+head.fold+"?", "6", q.Prefix+" of "
	case head.fold == "budget" || head.fold == "portfolio":
		q.Text, q.Example, q.Prefix = "How large was the "+head.fold+"?", "$2M", q.Prefix+" of "
	case (head.Is(english.Plural) || head.fold == "staff") && !head.Is(english.Uncountable) && !s.isOneOf(a.object, "a", "an"):
		q.Prefix, q.Noun, q.Example = s.text[:s.at(a.object).start], " "+phrase, "12"
		if head.Is(english.Recurring) && !slices.ContainsFunc(s.words, func(w word) bool { return w.Is(english.Frequency) }) {
			q.Unit, q.Example = " a month", "200"
		}
		q.Text = "How many " + phrase + q.Unit + "?"
	default:
		return nil
	}
	return q
}

// FitAnswer returns bullet with the user's answer to q, which is the bullet's question. An empty answer changes nothing.
func FitAnswer(bullet string, q Question, answer string) string {
	answer = strings.TrimRight(collapseSpaces(answer), ".")
	if answer == "" {
		return bullet
	}
	words := parseSentence(answer, sentenceContext{})
	quantity := words.findTag(0, len(words.words), number)
	isQuantity := quantity >= 0 && !slices.ContainsFunc(words.words[:quantity], func(w word) bool { return w.Verb != nil })
	if q.Prefix == "" || !isQuantity {
		return appendResult(bullet, words)
	}
	// The answer may repeat the noun, or give its own period: "about 40 invoices a week".
	from, end := 0, quantity+1
	if words.isOneOf(0, "by", "of") {
		from = 1
	}
	for words.hasTag(end, number) || words.isOneOf(end, "percent", "thousand", "hundred") ||
		words.isOneOf(end, "to") && words.hasTag(end+1, number) {
		end++
	}
	if q.Noun == "" {
		return q.Prefix + words.getUncapitalizedText(from, len(words.words)) + q.Suffix
	}
	unit := q.Unit
	if i := slices.IndexFunc(words.words[end:], func(w word) bool { return w.tag != noun }); i >= 0 {
		unit = " " + words.getText(end+i, len(words.words))
	}
	return q.Prefix + words.getUncapitalizedText(from, end) + q.Noun + unit + q.Suffix
}

// appendResult joins answer, a result in the user's words, to the end of bullet.
func appendResult(bullet string, answer *sentence) string {
	stem := strings.TrimRightFunc(bullet, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(".;,", r) })
	if answer.isOneOf(0, "it", "this", "i", "we", "that") && answer.at(1).Verb != nil {
		answer = parseSentence(answer.getText(1, len(answer.words)), answer.sentenceContext)
	}
	if len(answer.words) == 0 {
		return bullet
	}
	text, form := answer.getUncapitalizedText(0, len(answer.words)), answer.getOpeningForm()
	hasVerb := answer.containsTag(1, auxiliary) || slices.ContainsFunc(answer.words[1:], func(w word) bool {
		return w.Verb != nil && w.fold == w.Verb.Forms[english.Past] && w.letterCase == token.Lower || w.fold == "fell" || w.fold == "rose"
	})
	joint := ", resulting in "
	switch {
	case form == english.Past:
		joint = ", which "
	case form == english.Gerund:
		joint = ", "
	case hasVerb:
		joint = "; "
	}
	return stem + joint + text + bullet[len(stem):]
}
