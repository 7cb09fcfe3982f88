package paraphrase

import (
	"slices"
	"strings"

	"skillcube/internal/improve/paraphrase/english"
)

// A conjunct is one item of a series: an action, or a noun phrase if it has no verbs.
type conjunct struct {
	action
	// form is the form that the verbs are written in.
	form english.Form
	// separator is the index of the first separator before the conjunct.
	separator                int
	hasComma, hasConjunction bool
	// needsVerb marks a noun phrase that is a duty of its own, and not an object of the previous verb.
	needsVerb bool
}

func (c conjunct) isAction() bool { return len(c.verbs) > 0 }

// A scope is the construction to which a verb after a separator could belong instead of the series.
type scope uint8

const (
	seriesScope scope = iota
	phraseScope       // "by weighing and sorting", "to plan and run"
	listScope         // "including invoices and filing"
	clauseScope       // "when the till was busy"
)

// A seriesParser finds the conjuncts that share a sentence's subject: "planning and running events, and training staff".
type seriesParser struct {
	*sentence
	form      english.Form
	conjuncts []conjunct
	scope     scope
}

// parseSeries parses the series that starts at index from, and whose verbs have the given form. Its first conjunct may
// be a noun phrase. It returns nil if the structure is ambiguous, since the verbs change form together or not at all.
func (s *sentence) parseSeries(from int, form english.Form) []conjunct {
	first, reading := s.parseAction(from, form, true)
	switch reading {
	case ambiguousReading:
		return nil
	case nounReading:
		first = action{start: from, object: from, end: len(s.words)}
	}
	p := seriesParser{sentence: s, form: form, conjuncts: []conjunct{{action: first, form: form}}}
	if form == english.Base && s.isOneOf(first.object-1, "help", "let") {
		p.scope = phraseScope // "help staff plan and run events"
	}
	for i := first.object; i < len(s.words); {
		var ok bool
		if s.hasTag(i, separator) {
			i, ok = p.parseConjunct(i)
		} else {
			i, ok = i+1, p.scanWord(i)
		}
		if !ok {
			return nil
		}
	}
	if form == english.Gerund && !p.resolveNounPhrases() {
		return nil
	}
	return p.conjuncts
}

// scanWord updates the scope for word i. It returns false if the word shows that the sentence is not a simple series.
func (p *seriesParser) scanWord(i int) bool {
	switch w := p.at(i); {
	case p.form == english.Past:
		if w.tag == subordinator && !p.introducesList(i) {
			p.scope = clauseScope
		}
	case w.fold == "responsible" && p.scope != clauseScope, w.fold == "i", p.scope != clauseScope && p.isMainVerb(i):
		return false
	case p.opensPhrase(i):
		p.scope = phraseScope
	case p.introducesList(i):
		if p.scope = listScope; p.getVerb(i+1, p.form) != nil && !p.at(i+1).Is(english.Discipline) {
			p.scope = phraseScope
		}
	case w.tag == subordinator, w.fold == "sure", w.Verb != nil && w.Verb.Forms[english.Base] == "ensure":
		p.scope = clauseScope
	}
	return true
}

func (s *sentence) introducesList(i int) bool {
	return s.isOneOf(i, ":", "such", "like", "including", "include", "includes", "included")
}

// isMainVerb reports whether word i is a finite verb, which makes the words before it a subject or another sentence.
func (p *seriesParser) isMainVerb(i int) bool {
	if p.hasTag(i, auxiliary) {
		first := p.conjuncts[0]
		isReported := first.isAction() && !first.isNominal && p.isOneOf(first.object-1, "ensuring", "making", "assuring", "verifying")
		return !p.isOneOf(i-1, "to", "as") && (!isReported || p.hasTag(i-1, separator))
	}
	isPast := p.getVerb(i, english.Past) != nil && p.getVerb(i, english.Base) == nil && p.hasTag(i-1, noun)
	if verb := p.getVerb(i, english.Base); verb != nil && i > 1 && p.isCapitalized(i) && p.isOnlyVerb(i) {
		return true
	}
	return isPast && (p.hasTag(i+1, determiner|number) || p.followsSubject(i) || p.isOneOf(i, "resulted", "led", "included", "consisted")) ||
		i > 1 && p.isCapitalized(i) && !p.isCapitalized(i-1) && !p.isCapitalized(i+1) && p.hasTag(i+1, nominal|separator) && p.isOpeningVerb(i)
}

func (s *sentence) isOnlyVerb(i int) bool {
	return s.at(i).Is(english.Common) && !s.at(i).Is(english.Noun|english.Adjective)
}

// followsSubject reports whether the past form at index i follows the sentence's first noun phrase and has an object.
func (p *seriesParser) followsSubject(i int) bool {
	first := p.conjuncts[0]
	isBarePhrase := first.start == 0 && p.findTag(0, i, separator|preposition|determiner) < 0
	return isBarePhrase && p.at(i).Verb.Is(english.ResultVerb) && p.hasTag(i+1, preposition) ||
		isBarePhrase && p.hasTag(i+1, noun|adjective) && p.at(i+1).Is(english.Plural) && !p.at(i).Is(english.Adjective) ||
		isBarePhrase && p.at(first.object).Is(english.Particle) && p.hasTag(i+1, noun)
}

func (s *sentence) isOpeningVerb(i int) bool {
	verb := s.getVerb(i, english.Base)
	return verb != nil && verb.Rates[english.Base] >= minOpeningVerbRate || s.at(i).Verb != nil && s.hasTag(i-1, noun)
}

// opensPhrase reports whether word i starts a phrase that can contain verbs of the series' form.
func (p *seriesParser) opensPhrase(i int) bool {
	if p.form == english.Gerund {
		verb := p.getVerb(i, english.Gerund)
		isGoverned := p.hasTag(i-1, preposition|adverb) || p.isOneOf(i-1, "while", "when", "before", "after")
		return verb != nil && isGoverned && !p.at(i).Is(english.Discipline|english.Modifier) &&
			(p.hasTag(i+1, separator) || p.classifyVerb(i, english.Gerund, true) != nounReading)
	}
	return p.form == english.Base && (p.isInfinitive(i) || p.isOneOf(i-1, "help", "helping") && p.getVerb(i, english.Base) != nil)
}

// isInfinitive reports whether word i is the "to" of an infinitive.
func (s *sentence) isInfinitive(i int) bool {
	verb := s.skipAdverb(i + 1)
	return s.isOneOf(i, "to") && s.getVerb(verb, english.Base) != nil && !s.isCapitalized(verb) &&
		(s.hasTag(verb+1, separator) || s.classifyVerb(verb, english.Base, true) != nounReading)
}

// parseConjunct parses the separators at index at and the start of the conjunct after them. It returns the index at
// which scanning resumes, and false if the conjunct is ambiguous.
func (p *seriesParser) parseConjunct(at int) (int, bool) {
	c, start := conjunct{separator: at, form: p.form}, at
	for ; p.hasTag(start, separator); start++ {
		c.hasComma = c.hasComma || p.isOneOf(start, ",", ";")
		c.hasConjunction = c.hasConjunction || !p.isOneOf(start, ",", ";")
	}
	if p.isOneOf(at, ";") {
		p.scope = seriesScope
	}
	if p.isOneOf(at, "/") && p.at(at).end < p.at(at+1).start && p.at(at+1).Verb != nil {
		return start, false
	}
	if p.isOneOf(at, "/") || p.hasTag(at-1, adjective|determiner) && !p.at(at-1).Is(english.Frequency|english.Adverb) {
		return start, true // "new or returning guests"
	}
	reading := p.readConjunct(&c, start)
	switch {
	case reading == nounReading:
		if p.scope == seriesScope && p.hasTag(start, nominal) {
			c.action = action{start: start, object: start, end: len(p.words)}
			p.add(c)
		}
		return start, p.form == english.Past || !p.isUnparsedVerb(start)
	case p.isSubordinate(c):
		return c.object, true
	case reading == ambiguousReading, p.scope != seriesScope && (p.scope == phraseScope || p.form != english.Gerund):
		return start, p.form == english.Past
	case p.isParticipial(c):
		p.scope = phraseScope
	default:
		p.scope = seriesScope
		p.add(c)
	}
	return c.object, true
}

func (p *seriesParser) add(c conjunct) {
	p.conjuncts[len(p.conjuncts)-1].end = c.separator
	p.conjuncts = append(p.conjuncts, c)
}

// readConjunct sets the action and form of c to the verbs at start.
func (p *seriesParser) readConjunct(c *conjunct, start int) (reading verbReading) {
	if p.form == english.Gerund && p.isOneOf(start, "for") {
		c.action, reading = p.parseAction(start+1, p.form, true)
		c.start = start
		return reading
	}
	// After a complete object, an -ing word with an object of its own continues a series of -ing forms.
	followsObject := c.hasComma || p.at(c.separator-1).Is(english.Plural) || p.conjuncts[len(p.conjuncts)-1].hasComma
	c.action, reading = p.parseAction(start, p.form, p.form == english.Gerund && (followsObject || !p.conjuncts[0].isAction()))
	if reading == ambiguousReading && p.form == english.Gerund && !p.conjuncts[0].isAction() {
		return nounReading // it is parallel to the nouns before it
	}
	if reading != nounReading && p.form == english.Gerund && p.isCoordinatedNoun(*c) {
		return nounReading
	}
	if reading == nounReading && p.form != english.Past && p.scope == seriesScope && !p.hasInfinitiveBefore(start) {
		// The writer may have switched forms in the middle of the series.
		for _, form := range [...]english.Form{english.Base, english.ThirdPerson} {
			if verb := p.getVerb(p.skipAdverb(start), form); form != p.form && verb != nil && verb.Rates[form] >= minVerbRate {
				c.form = form
				c.action, reading = p.parseAction(start, form, false)
			}
		}
	}
	return reading
}

// isCoordinatedNoun reports whether c, which could be an action, continues a noun phrase: "pooling and servicing agreements".
func (p *seriesParser) isCoordinatedNoun(c conjunct) bool {
	previous, before := p.conjuncts[len(p.conjuncts)-1], p.at(c.separator-1)
	if c.isNominal {
		isObject := !previous.isAction() || !previous.isNominal && p.at(previous.getLastVerb()).Verb.Is(english.BroadVerb)
		return isObject || !c.hasComma && !before.Is(english.Plural) && !previous.isNominal || p.scope != seriesScope
	}
	if p.hasTag(c.object, determiner) {
		return false
	}
	hasObject := p.hasTag(c.object, nominal|preposition|adverb|pronoun)
	isNounLike := p.at(c.getLastVerb()).Verb.Rates[english.Gerund] < minVerbRate
	return !c.hasComma && strings.HasSuffix(before.fold, "ing") && (isNounLike || previous.isAction()) || !hasObject && !previous.isAction()
}

// isSubordinate reports whether c belongs to the enclosing phrase, and so keeps its form.
func (p *seriesParser) isSubordinate(c conjunct) bool {
	if p.scope == listScope && p.form == english.Gerund {
		return !p.isOneOf(c.separator, "as well as") && !p.isListClosed(c.separator)
	}
	if p.scope != phraseScope {
		return false
	}
	followsVerb := p.getVerb(c.separator-1, p.form) != nil
	return !c.hasComma || followsVerb || p.form == english.Gerund && p.conjuncts[len(p.conjuncts)-1].separator == 0 && p.isListIntroduced(c)
}

// isListClosed reports whether the list that the parser is in has had its conjunction before index end.
func (p *seriesParser) isListClosed(end int) bool {
	for i := end - 1; i >= 0 && !p.introducesList(i); i-- {
		if p.isOneOf(i, "and", "&") {
			return p.conjuncts[0].isAction()
		}
	}
	return false
}

func (p *seriesParser) isListIntroduced(c conjunct) bool {
	return slices.ContainsFunc(p.words[:c.separator], func(w word) bool { return w.fold == "including" || w.fold == "by" || w.fold == ":" })
}

// isParticipial reports whether c modifies the clause before it, like the second verb of "keeping stock, ensuring supply".
func (p *seriesParser) isParticipial(c conjunct) bool {
	verb := p.getVerb(c.verbs[0], english.Gerund)
	if c.hasConjunction || c.isNominal || !verb.Is(english.ParticipialVerb|english.ResultVerb) {
		return false
	}
	for i := c.object; i < len(p.words) && (verb.Is(english.ResultVerb) || verb.Forms[english.Base] == "ensure"); i++ {
		isListItem := p.isOneOf(i-1, ",") || p.isOneOf(i-2, ",") && p.hasTag(i-1, separator) || len(p.conjuncts) > 1 && p.isOneOf(i-1, "and")
		if isListItem && p.getVerb(i, english.Gerund) != nil {
			return false
		}
	}
	return true
}

func (s *sentence) hasInfinitiveBefore(end int) bool {
	for i := range end {
		if s.isInfinitive(i) || s.isOneOf(i, "helping", "helped", "help", "helps") {
			return true
		}
	}
	return false
}

// isUnparsedVerb reports whether word i, which follows a separator and was not read as an action, is likely a verb.
func (p *seriesParser) isUnparsedVerb(i int) bool {
	followsAnd := p.isOneOf(i-1, "and")
	if i = p.skipAdverb(i); p.scope != seriesScope {
		return false
	}
	w := p.at(i)
	switch {
	case w.fold == "being", w.fold == "be", w.fold == "having", p.repeatsPreposition(i):
		return true
	case w.tag != noun:
		return false
	case p.isOneOf(i-1, ";") && p.conjuncts[0].isAction() && hasGerundSuffix(w.fold) && p.form == english.Gerund:
		return !w.Is(english.Discipline)
	case p.getVerb(i, english.Past) != nil && p.getVerb(i, english.Base) == nil:
		return p.tense != english.Past && p.hasTag(i+1, determiner|preposition)
	case w.Verb == nil:
		isGerund := hasGerundSuffix(w.fold) && !strings.Contains(w.fold, "-")
		return p.hasTag(i+1, determiner) && !w.Is(english.Noun) || isGerund && !w.Is(english.Common) && p.hasTag(i+1, nominal)
	case p.form != english.Gerund && p.getVerb(i, english.Gerund) != nil:
		return followsAnd && p.classifyVerb(i, english.Gerund, false) == definiteVerb && !p.hasGerundBefore(i)
	}
	if p.getVerb(i, english.Base) == nil || p.hasInfinitiveBefore(i) || !p.hasTag(i+1, nominal) {
		return false
	}
	isListItem := p.form == english.Base && p.isOneOf(i-1, ",") && len(p.conjuncts) <= 2 && w.Verb.Rates[english.Base] > maxNounRate
	return isListItem || p.classifyVerb(i, english.Base, false) == definiteVerb
}

// repeatsPreposition reports whether word i starts a further complement of the opener, as in "and in filing reports".
func (p *seriesParser) repeatsPreposition(i int) bool {
	isRepeated := p.isOneOf(i, "for") || p.isOneOf(i, "in", "with") && p.getVerb(i+1, english.Gerund) != nil
	return isRepeated && p.form == english.Gerund && p.conjuncts[0].isAction()
}

func (s *sentence) hasGerundBefore(end int) bool {
	return slices.ContainsFunc(s.words[:end], func(w word) bool { return w.Verb != nil && w.fold == w.Verb.Forms[english.Gerund] })
}

// resolveNounPhrases decides, for each run of noun phrases after an action, whether they are further objects of its
// verb or duties of their own. It returns false if that is ambiguous.
func (p *seriesParser) resolveNounPhrases() bool {
	for from := 1; from < len(p.conjuncts); {
		to := from
		for to < len(p.conjuncts) && !p.conjuncts[to].isAction() {
			to++
		}
		if governor := p.conjuncts[from-1]; to > from && governor.isAction() && !p.resolveRun(governor, p.conjuncts[from:to]) {
			return false
		}
		from = to + 1
	}
	// In "emails,faxing" the punctuation is too irregular to insert a verb.
	return !slices.ContainsFunc(p.conjuncts, func(c conjunct) bool { return c.needsVerb && p.at(c.start).start == p.at(c.start-1).end })
}

func (p *seriesParser) resolveRun(governor conjunct, run []conjunct) bool {
	hasPreposition := p.findTag(governor.object, governor.end, preposition) >= 0
	isDuty := func(c conjunct) bool {
		return p.isActivity(c.start) && (!hasPreposition || c.hasComma && p.isOneOf(p.findPhraseEnd(c.start), "of"))
	}
	isListItem := governor.hasComma && !governor.hasConjunction
	switch {
	case len(run) == 1 && run[0].hasConjunction && run[0].hasComma && isListItem:
		run[0].needsVerb = true // its conjunction closes the series
	case p.getActionVerb(governor.getLastVerb(), governor.form).Is(english.BroadVerb), p.isActivity(governor.object):
	case run[0].hasComma && !run[0].hasConjunction && p.isActivity(run[0].start) && (!hasPreposition || len(run) == 1):
		run[0].needsVerb = true
	case slices.ContainsFunc(run, func(c conjunct) bool { return isDuty(c) && c.hasComma }):
		// Only "maintenance of X" is certainly a duty.
		i := slices.IndexFunc(run, isDuty)
		run[i].needsVerb = true
		return run[i].hasComma && p.isOneOf(p.findPhraseEnd(run[i].start), "of")
	}
	return true
}

// inflectSeries returns the edits that put every action of a series into the given form. dutyVerb, a base form, is
// inserted before each noun phrase that needs a verb.
func (s *sentence) inflectSeries(conjuncts []conjunct, form english.Form, dutyVerb string) (edits []edit) {
	for i, c := range conjuncts {
		switch {
		case c.isAction():
			edits = append(edits, s.inflectAction(c.action, c.form, form)...)
			if previous := conjuncts[max(0, i-1)]; i > 1 && !previous.isAction() && s.isOpenList(conjuncts[:i]) {
				edits = append(edits, edit{previous.separator, previous.start, "and"})
			}
		case c.needsVerb:
			edits = append(edits, edit{c.start, c.start, s.inflectPhrase(dutyVerb, form)})
		}
	}
	return edits
}

// isOpenList reports whether conjuncts end in a list of duties as noun phrases that has no conjunction.
func (s *sentence) isOpenList(conjuncts []conjunct) bool {
	last := conjuncts[len(conjuncts)-1]
	return !last.hasConjunction && !last.needsVerb && s.isOneOf(last.separator, ",") && !slices.ContainsFunc(conjuncts, conjunct.isAction)
}
