package paraphrase

import (
	"slices"
	"strings"

	"skillcube/internal/improve/paraphrase/english"
	"skillcube/internal/text/token"
)

// getActionText returns the words of the sentence's first action up to end, with its verbs in the given form.
func (s *sentence) getActionText(c clause, end int, form english.Form) string {
	prefix := &sentence{sentenceContext: s.sentenceContext, text: s.text[:s.at(end-1).end], words: slices.Clone(s.words[:end])}
	prefix.words[0].letterCase = token.Lower
	edits := prefix.inflectAction(c.actions[0], c.form, form)
	if s.hasTag(0, adverb) {
		edits = append(edits, edit{0, 1, s.at(0).fold})
	}
	return prefix.apply(edits...)
}

// isSingleAction reports whether the words before end are one action with a simple object.
func (s *sentence) isSingleAction(c clause, end int) bool {
	return len(c.actions) == 1 && c.isComplete && s.isSimple(c.actions[0].object, end) &&
		!s.at(c.actions[0].verbs[0]).Verb.Is(english.StativeVerb)
}

// moveResultFirst rewrites "Automated billing, cutting errors by 20%" as "Cut errors by 20% by automating billing".
func (s *sentence) moveResultFirst(c clause) string {
	end := c.result - 1
	if c.result == 0 || c.means != 0 || !s.isSingleAction(c, end) || !s.isSimple(c.result+1, len(s.words)) || s.claimsShareOnly(c) {
		return ""
	}
	result := s.at(c.result).Verb.Forms[c.form] + " " + s.getText(c.result+1, len(s.words))
	return s.restoreCapital(result) + " by " + s.getActionText(c, end, english.Gerund) + s.getEnding()
}

// claimsShareOnly reports whether the opening verb states a part in the work, so that the result is not the writer's alone.
func (s *sentence) claimsShareOnly(c clause) bool {
	lemma := s.at(c.actions[0].verbs[0]).Verb.Forms[english.Base]
	return slices.Contains([]string{"help", "assist", "support", "contribute", "participate", "work", "collaborate", "partner"}, lemma)
}

// moveMeansFirst rewrites "Cut errors by automating billing" as "Automated billing, cutting errors".
func (s *sentence) moveMeansFirst(c clause) string {
	if c.means == 0 || !s.isSingleAction(c, c.means) || c.purpose+c.result != 0 || !s.at(c.actions[0].verbs[0]).Verb.Is(english.ResultVerb) {
		return ""
	}
	means, reading := s.parseAction(c.means+1, english.Gerund, true)
	if reading != definiteVerb || means.isNominal || !s.isSimple(means.object, len(s.words)) {
		return ""
	}
	edits := append(s.inflectAction(means, english.Gerund, c.form), edit{0, c.means + 1, ""})
	return strings.TrimSuffix(s.apply(edits...), s.getEnding()) + ", " + s.getActionText(c, c.means, english.Gerund) + s.getEnding()
}

// swapInstrument rewrites "Built reports using SQL" as "Used SQL to build reports", and the reverse.
func (s *sentence) swapInstrument(c clause) string {
	end := len(s.words)
	isOnlyAdjunct := c.instrument != 0 && c.purpose+c.means+c.result == 0 && s.findTag(0, end, preposition) < 0
	if isOnlyAdjunct && s.isSingleAction(c, c.instrument) && s.isSimple(c.instrument+1, end) {
		tool := s.inflectPhrase("use", c.form) + " " + s.getText(c.instrument+1, end)
		return s.restoreCapital(tool) + " to " + s.getActionText(c, c.instrument, english.Base) + s.getEnding()
	}
	if c.purpose < 2 || !s.isOneOf(0, "used", "use", "uses") || !s.isSingleAction(c, c.purpose) {
		return ""
	}
	purpose, reading := s.parseAction(c.purpose+1, english.Base, true)
	if reading != definiteVerb || !s.isSimple(purpose.object, end) || s.at(purpose.verbs[0]).Verb.Is(english.ResultVerb|english.GoalVerb) {
		return ""
	}
	edits := append(s.inflectAction(purpose, english.Base, c.form), edit{0, c.purpose + 1, ""})
	return strings.TrimSuffix(s.apply(edits...), s.getEnding()) + " using " + s.getText(1, c.purpose) + s.getEnding()
}

// listPurposeRewrites rewrites "Checked orders to reduce errors" as "To reduce errors, checked orders". The purpose is
// not restated as a result, since the sentence does not say that it was achieved.
func (s *sentence) listPurposeRewrites(c clause) []Alternative {
	const maxPurposeWords = 9
	end := len(s.words)
	hasShortPurpose := c.purpose != 0 && end-c.purpose <= maxPurposeWords
	if !hasShortPurpose || c.form != english.Past || !s.isSingleAction(c, c.purpose) || !s.isSimple(c.purpose+2, end) {
		return nil
	}
	if verb := s.at(c.purpose + 1).Verb; !verb.Is(english.ResultVerb|english.PurposeVerb) || s.at(c.purpose-1).Is(english.TakesInfinitive) {
		return nil
	}
	text := s.restoreCapital(s.getText(c.purpose, end)) + ", " + s.getActionText(c, c.purpose, c.form) + s.getEnding()
	return []Alternative{{Text: text, Style: Reordered}}
}

// splitActions starts a new sentence at the last action, if both it and the action before it have their own objects.
func (s *sentence) splitActions(c clause) []Alternative {
	if len(c.actions) < 2 || !c.isComplete {
		return nil
	}
	previous, last := c.actions[len(c.actions)-2], c.actions[len(c.actions)-1]
	first := s.at(last.verbs[0])
	// "Painted walls and finished floors" could have one verb, but not with a determiner or a known object.
	isIntransitive := first.Verb.Is(english.IntransitiveVerb) && s.hasTag(last.object, preposition)
	hasObject := s.hasTag(last.object, determiner|number) || isIntransitive || first.Verb.Is(english.BroadVerb|english.ResultVerb) ||
		english.Lookup(first.Verb.Forms[english.Base]).TakesObject(s.at(last.object).fold) ||
		!first.Is(english.Adjective) && s.hasTag(last.object, nominal) && s.at(previous.end-1).Is(english.Plural)
	isIndependent := !s.containsTag(last.start, pronoun) && s.getVerb(previous.end-1, c.form) == nil && !s.containsNegation()
	if !hasObject || !isIndependent || s.hasInfinitiveBefore(last.start) || !s.isSimple(previous.object, previous.end) {
		return nil
	}
	boundary := s.getText(previous.end-1, previous.end) + ". " + capitalize(s.getText(last.start, last.start+1))
	edits := []edit{{previous.end - 1, last.start + 1, boundary}}
	if n := len(c.actions); n > 2 && c.actions[n-3].end+1 == previous.start && s.isOneOf(previous.start-1, ",") {
		edits = append(edits, edit{previous.start - 1, previous.start, "and"})
	}
	return []Alternative{{Text: s.apply(edits...), Style: Split}}
}

// splitParticiple rewrites "Ran the shop, training new staff" and "Ran the shop while training new staff" as two sentences.
func (s *sentence) splitParticiple(c clause) []Alternative {
	if len(c.actions) == 0 || c.actions[0].object >= len(s.words) {
		return nil
	}
	at := c.actions[0].object + 1
	for at < len(s.words) && (!s.isOneOf(at, ",", "while") || s.getVerb(at+1, english.Gerund) == nil) {
		at++
	}
	// A single -ing phrase could describe the noun before it, so the verb must be one that describes work.
	conjuncts := s.parseSeries(at+1, english.Gerund)
	if conjuncts == nil || !conjuncts[0].isAction() || conjuncts[0].isNominal || s.hasGerundBefore(at) || s.containsTag(0, pronoun|auxiliary) {
		return nil
	}
	verb := s.at(at + 1).Verb
	isAction := verb.Rates[english.Gerund] >= minVerbRate && !verb.Is(english.ParticipialVerb|english.StativeVerb|english.ResultVerb) ||
		verb.Forms[english.Base] == "ensure"
	if !isAction || !s.hasTag(conjuncts[0].object, nominal) || !s.isSimple(c.actions[0].object, at) || s.isOneOf(at-1, "duties", "tasks") {
		return nil
	}
	rest := s.apply(append(s.inflectSeries(conjuncts, c.form, "handle"), edit{0, at + 1, ""})...)
	return []Alternative{{Text: s.getText(0, at) + ". " + capitalize(rest), Style: Split}}
}

const peopleClasses = english.Person | english.Dependent | english.Team

// shortenAssistance rewrites "Assisted guests in finding rooms" as "Helped guests find rooms".
func (s *sentence) shortenAssistance(c clause) string {
	end := s.findPhraseEnd(1)
	if len(c.actions) != 1 || !s.isOneOf(0, "assisted", "assist", "assists") || !s.at(end-1).Is(peopleClasses) {
		return ""
	}
	conjuncts := s.parseSeries(end+1, english.Gerund)
	if !s.isOneOf(end, "in", "with") || conjuncts == nil || !conjuncts[0].isAction() {
		return ""
	}
	edits := s.inflectSeries(conjuncts, english.Base, "handle")
	return s.apply(append([]edit{{0, 1, s.inflectPhrase("help", c.form)}, {end, end + 1, ""}}, edits...)...)
}

// moveRecipientFirst rewrites "Provided feedback to students" as "Provided students with feedback".
func (s *sentence) moveRecipientFirst(c clause) string {
	to := s.findTag(1, len(s.words), preposition)
	if len(c.actions) == 0 || !s.isOneOf(0, "provided", "provide", "provides") || !s.isOneOf(to, "to") || s.isInfinitive(to) {
		return ""
	}
	end := s.findPhraseEnd(to + 1)
	isPeople := s.at(end - 1).Is(peopleClasses)
	if c.actions[0].object != 1 || !isPeople || !s.isSimple(1, to) || end != c.actions[0].end && !s.isOneOf(end, "by", "through") {
		return ""
	}
	return s.apply(edit{1, end, s.getText(to+1, end) + " with " + s.getText(1, to)})
}
