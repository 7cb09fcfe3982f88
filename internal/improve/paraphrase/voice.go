package paraphrase

import (
	"slices"

	"skillcube/internal/improve/paraphrase/english"
	"skillcube/internal/text/token"
)

// rewritePassive rewrites "Reports were prepared by me weekly" as "Prepared reports weekly".
func (s *sentence) rewritePassive() []string {
	at := s.findTag(1, len(s.words), auxiliary)
	if at < 0 || !s.isOneOf(at, "was", "were", "is", "are") || s.findTag(0, at, subordinator|pronoun|punctuation) >= 0 {
		return nil
	}
	participle := s.skipAdverb(at + 1)
	verb, agent := s.getVerb(participle, english.Participle), participle+1
	for agent < len(s.words) && !s.matches(agent, "by", "me") && !s.matches(agent, "by", "myself") {
		agent++
	}
	// "By me and two others" shares the work, and a later verb has the old subject.
	isSoleAgent := agent < len(s.words) && !s.hasTag(agent+2, separator) && s.findTag(participle, agent, separator) < 0
	hasSecondVerb := s.containsTag(participle, auxiliary) || s.findNextMainAction(participle) < len(s.words)
	if verb == nil || !isSoleAgent || hasSecondVerb || s.containsNegation() {
		return nil
	}
	form := english.Past
	if s.isOneOf(at, "is", "are") && !s.jobEnded {
		form = english.Base
	}
	parts := s.getText(at+1, participle) + " " + verb.Forms[form] + " " + s.getUncapitalizedText(0, at) + " " +
		s.getText(participle+1, agent) + " " + s.getText(agent+2, len(s.words))
	return []string{s.restoreCapital(collapseSpaces(parts)) + s.getEnding()}
}

// rewriteFirstPerson deletes the subject of "I managed the front desk", and replaces "my" in "my team".
func (s *sentence) rewriteFirstPerson() []string {
	var edits []edit
	if verb := s.findVerbAfterSubject(); verb > 0 {
		edits = append(edits, edit{0, verb, ""})
	} else if s.getOpeningForm() > english.Past {
		return nil
	}
	for i := 1; i < len(s.words); i++ {
		switch {
		case s.isOneOf(i, "my") && (s.at(i+1).Is(english.Team) || s.isOneOf(i+1, "manager", "supervisor", "store", "territory", "region")):
			edits = append(edits, edit{i, i + 1, "the"})
		case s.isOneOf(i, "i", "i'm", "i've", "myself") && len(edits) > 0:
			return nil
		}
	}
	if len(edits) == 0 {
		return nil
	}
	return []string{s.apply(edits...)}
}

// findVerbAfterSubject returns the index of the verb phrase after an opening "I", or 0.
func (s *sentence) findVerbAfterSubject() int {
	start, forms := 1, []english.Form{english.Past, english.Base}
	switch {
	case s.matches(0, "i", "have"):
		start, forms = 2, forms[:1]
	case s.matches(0, "i've"):
		forms = forms[:1]
	case !s.matches(0, "i"):
		return 0
	}
	if s.isOneOf(start, "also") {
		start++
	}
	i := s.skipAdverb(start)
	isAction := func(form english.Form) bool {
		return s.getVerb(i, form) != nil && !s.at(i).Verb.Is(english.StativeVerb)
	}
	if !slices.ContainsFunc(forms, isAction) || s.at(i+1).Is(english.Negation) || s.containsTag(i, auxiliary) {
		return 0
	}
	if s.getVerb(i, english.Base) == nil && s.hasStrayPresentVerb(nil) {
		return 0
	}
	return start
}

// rewriteTense puts the verbs of a job that has ended into the past.
func (s *sentence) rewriteTense() []string {
	if form := s.getOpeningForm(); s.jobEnded && form < english.Past && !s.containsPresentAuxiliary() {
		return s.rewriteSeries(form)
	} else if !s.jobEnded || form != english.Past || s.isTitleCased() {
		return nil
	}
	// "Managed and resolve complaints" has one verb left in the present.
	for _, form := range [...]english.Form{english.Base, english.ThirdPerson} {
		a, reading := s.parseAction(2, form, false)
		if s.isOneOf(1, "and", "&") && reading == definiteVerb && len(a.verbs) == 1 && !s.containsTag(a.object, separator) {
			return []string{s.apply(s.inflectAction(a, form, english.Past)...)}
		}
	}
	return nil
}

func (s *sentence) containsPresentAuxiliary() bool {
	return slices.ContainsFunc(s.words, func(w word) bool { return w.tag == auxiliary && w.fold != "was" && w.fold != "were" })
}

// rewriteNominalOpener rewrites "Preparation of reports" and "Handling tax returns" with a finite verb.
func (s *sentence) rewriteNominalOpener() []string {
	if s.jobEnded && s.containsPresentAuxiliary() {
		return nil
	}
	return s.rewriteSeries(english.Gerund)
}

// rewriteSeries changes the series of the given form that opens the sentence to the sentence's tense.
func (s *sentence) rewriteSeries(form english.Form) []string {
	// In a longer sentence, bullets have usually run together.
	const maxWords = 40
	isHeading := s.isTitleCased() && (s.at(0).Nominalizes == nil || s.getEnding() != ".") || s.isOneOf(len(s.words)-1, ":")
	if !s.describesWork || isHeading || len(s.words) > maxWords || s.isOneOf(0, "the", "currently", "presently", "see", "visit") {
		return nil
	}
	conjuncts := s.parseSeries(0, form)
	if conjuncts == nil || !conjuncts[0].isAction() {
		return nil
	}
	first := conjuncts[0]
	verb := s.getActionVerb(first.verbs[0], form)
	// A fronted participle, as in "Using Excel, built a model", is not the main verb.
	isFronted := form == english.Gerund && (verb.Is(english.ParticipialVerb) && verb.Forms[english.Base] != "ensure" ||
		s.findNextMainAction(first.object) < len(s.words) && !first.isNominal)
	hasComplement := s.hasTag(first.object, nominal|preposition|adverb|subordinator)
	if isFronted || verb.Is(english.StativeVerb) || !hasComplement || s.isLabel(first.action) {
		return nil
	}
	if s.tense == english.Past && s.hasStrayPresentVerb(conjuncts) {
		return nil
	}
	return []string{s.apply(s.inflectSeries(conjuncts, s.tense, "handle")...)}
}

// hasStrayPresentVerb reports whether a word outside the actions of conjuncts may be a main verb in the present, which
// would be left in another tense than they are.
func (s *sentence) hasStrayPresentVerb(conjuncts []conjunct) bool {
	for i := 2; i < len(s.words); i++ {
		isParsed := slices.ContainsFunc(conjuncts, func(c conjunct) bool { return slices.Contains(c.verbs, i) })
		if s.hasTag(i-1, separator) && !isParsed && s.mayBePresentVerb(i) {
			return true
		}
	}
	return false
}

// mayBePresentVerb reports whether word i, which follows a separator, could be a finite verb in the present.
func (s *sentence) mayBePresentVerb(i int) bool {
	w, next := s.at(i), s.at(i+1)
	if verb := s.getVerb(i, english.ThirdPerson); verb != nil {
		return verb.Rates[english.ThirdPerson] >= minVerbRate && s.findTag(0, i, subordinator) < 0
	}
	if s.getVerb(0, english.Gerund) != nil && s.getVerb(i, english.Gerund) != nil {
		return s.isOneOf(i-1, "and") && s.hasTag(i+1, preposition) && !w.Is(english.Discipline)
	}
	verb, hasPluralObject := s.getVerb(i, english.Base), next.Is(english.Plural) && !w.FormsCompoundWith(next.fold)
	switch {
	case s.hasInfinitiveBefore(i):
		return false
	case verb == nil:
		return w.tag == noun && !w.Is(english.Common) && !s.isCapitalized(i) && hasPluralObject
	case s.isOneOf(i-1, "/"):
		return s.getVerb(i-2, english.Base) != nil && s.hasTag(i-3, separator)
	}
	rate := verb.Rates[english.Base]
	return rate >= minOpeningVerbRate || rate > 0 && hasPluralObject || s.isOneOf(i-1, "as well as") && s.hasTag(i+1, nominal)
}

// isLabel reports whether the opening action is a job title or a heading, like "Lead Teacher" or "Design work: ...".
func (s *sentence) isLabel(first action) bool {
	end, w := s.findPhraseEnd(first.object), s.at(first.verbs[0])
	if last := len(s.words) - 1; w.fold == "lead" && s.findTag(1, last, preposition|determiner) < 0 {
		end = last + 1 // "Lead business and workflow consultant"
	}
	isTitle := len(first.verbs) == 1 && w.Is(english.Noun|english.Adjective) && s.hasTag(first.object, noun) &&
		s.at(end-1).Is(english.Person) && !s.at(end-1).Is(english.Plural) && s.getVerb(first.verbs[0], english.Base) != nil
	isNoun := s.isOneOf(first.object, "experience") || w.fold == "support" && s.hasTag(first.object, preposition)
	return isTitle && !s.isOneOf(end-1, "staff", "personnel") || isNoun || s.isOneOf(end, ":", "-")
}

// isTitleCased reports whether no noun after the first word is in lower case, as in a title or a name.
func (s *sentence) isTitleCased() bool {
	return !slices.ContainsFunc(s.words[1:], func(w word) bool { return w.letterCase == token.Lower && w.tag&(noun|adjective|adverb) != 0 })
}
