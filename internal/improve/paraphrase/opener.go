package paraphrase

import (
	"slices"

	"skillcube/internal/improve/paraphrase/english"
)

// An openerKind is the writer's share of the work, as a weak opener states it.
type openerKind string

const (
	dutyOpener    openerKind = ""
	shareOpener   openerKind = "share"
	helpOpener    openerKind = "help"
	partnerOpener openerKind = "partner"
)

// An opener is a row of words/openers.txt.
type opener struct {
	words []string
	kind  openerKind
	// complement is the form of a verb that follows the opener.
	complement                          english.Form
	takesNounOnly, isPast, requiresPast bool
}

// An openerMatch is an opener at the start of a sentence.
type openerMatch struct {
	opener
	// end is the index after the opener. tense is the form for the verb that replaces it.
	end   int
	tense english.Form
}

// matchOpener returns the weak opener that starts the sentence, or nil.
func (s *sentence) matchOpener() *openerMatch {
	statesPast, statesPresent := false, false
	for i := 0; ; i++ {
		for _, o := range tables.Get().openers[s.at(i).fold] {
			if s.matches(i, o.words...) && (statesPast || !o.requiresPast) {
				return s.newOpenerMatch(o, i, statesPast, statesPresent || s.getVerb(i, english.Base) != nil)
			}
		}
		switch s.at(i).fold {
		case "was":
			statesPast = true
		case "am", "i'm", "currently":
			if statesPresent = true; s.jobEnded && s.isOneOf(i, "currently") {
				return nil
			}
		case "i", "my", "also", "directly", "job", "actively", "personally", "key", "main", "primary":
		default:
			return nil
		}
	}
}

func (s *sentence) newOpenerMatch(o opener, start int, statesPast, statesPresent bool) *openerMatch {
	m := &openerMatch{o, start + len(o.words), s.tense}
	if s.matches(m.end, "the", "following") && s.isOneOf(m.end+2, ":", ";") {
		m.end += 2
	}
	if s.isOneOf(m.end, ":", ";", "-") {
		m.end++
	}
	switch {
	case o.isPast || statesPast:
		m.tense = english.Past
	case statesPresent && !s.jobEnded && s.tense == english.Past:
		m.tense = english.Base
	}
	return m
}

// rewriteOpener returns the candidate rewrites of a sentence with a weak opener, best first.
func (s *sentence) rewriteOpener() []string {
	m := s.matchOpener()
	switch {
	case m == nil || m.end >= len(s.words) || s.at(m.end).Is(english.Negation):
		return nil
	case s.isOneOf(m.end-1, ":") && s.opensWithPastVerb(m.end):
		return []string{s.apply(edit{0, m.end, ""})} // "Duties included: Prepared reports"
	case m.kind == partnerOpener:
		return s.rewritePartnership(m)
	case m.kind != dutyOpener:
		return s.rewriteSharedWork(m)
	case m.takesNounOnly && s.hasTag(m.end, nominal):
		return []string{s.apply(edit{0, m.end, s.inflectPhrase("handle", m.tense)})}
	}
	conjuncts := s.parseSeries(m.end, m.complement)
	switch {
	case conjuncts == nil:
		return nil
	case !conjuncts[0].isAction():
		return s.rewriteDutyNouns(m, conjuncts)
	case !m.requiresPast && slices.ContainsFunc(conjuncts, s.statesGoal):
		edits := s.inflectSeries(conjuncts, english.Base, "handle")
		return []string{s.apply(append([]edit{{0, m.end, s.inflectPhrase("work to", m.tense)}}, edits...)...)}
	}
	candidates := []string{s.apply(append([]edit{{0, m.end, ""}}, s.inflectSeries(conjuncts, m.tense, "handle")...)...)}
	// If the verbs lose a keyword, nominalizations can stay nouns.
	if !slices.ContainsFunc(conjuncts, func(c conjunct) bool { return c.isAction() && !c.isNominal }) {
		candidates = append(candidates, s.apply(edit{0, m.end, s.inflectPhrase("handle", m.tense)}))
	}
	for i := 0; i < len(conjuncts) && m.complement == english.Gerund; i++ {
		if edits := s.keepGerundAsNoun(conjuncts[i], m.tense); edits != nil {
			others := s.inflectSeries(slices.Delete(slices.Clone(conjuncts), i, i+1), m.tense, "handle")
			candidates = append(candidates, s.apply(slices.Concat([]edit{{0, m.end, ""}}, edits, others)...))
		}
	}
	return candidates
}

func (s *sentence) opensWithPastVerb(i int) bool {
	isPast := s.getVerb(i, english.Past) != nil && s.getVerb(i, english.Base) == nil
	return isPast && (!s.at(i).Is(english.Adjective) || s.hasTag(i+1, determiner|preposition|subordinator|separator))
}

// keepGerundAsNoun rewrites "scheduling visits" as "handled the scheduling of visits", for an -ing word that is a
// keyword. It returns nil if c is not one verb with a direct object.
func (s *sentence) keepGerundAsNoun(c conjunct, tense english.Form) []edit {
	isBareVerb := len(c.verbs) == 1 && !c.isNominal && c.start == c.verbs[0] && !s.isCapitalized(c.start)
	if !isBareVerb || !s.hasTag(c.object, nominal) || !s.at(c.start).Is(english.Noun) {
		return nil
	}
	return []edit{{c.start, c.object, s.inflectPhrase("handle the", tense) + " " + s.at(c.start).fold + " of"}}
}

// statesGoal matches "achieving targets", for which responsibility does not imply success, but not "meeting with clients".
func (s *sentence) statesGoal(c conjunct) bool {
	// "Reducing costs" is a result only if the sentence says how, or by how much.
	isEvidenced := s.containsTag(c.start, number) || slices.ContainsFunc(s.words[c.start:], func(w word) bool { return w.fold == "by" })
	return slices.ContainsFunc(c.verbs, func(i int) bool {
		verb := s.at(i).Verb
		isUnprovenResult := verb.Is(english.ResultVerb) && !isEvidenced && !s.isOneOf(i, "generating", "cutting", "saving")
		return verb.Is(english.GoalVerb) && !s.isOneOf(i+1, "with", "out") || isUnprovenResult
	})
}

// rewriteDutyNouns rewrites "Responsible for payroll" with a verb that suits the noun.
func (s *sentence) rewriteDutyNouns(m *openerMatch, conjuncts []conjunct) (candidates []string) {
	if m.complement != english.Gerund || !s.startsNounPhrase(m.end) || slices.ContainsFunc(conjuncts, s.statesGoal) {
		return nil
	}
	// In "the sourcing, purchasing, and testing parts" the action shares its object with the nouns before it.
	if i := slices.IndexFunc(conjuncts, conjunct.isAction); i > 0 && s.isOneOf(m.end, "the") && hasGerundSuffix(s.at(m.end+1).fold) {
		return nil
	}
	for _, verb := range s.chooseDutyVerbs(m.end) {
		edits := s.inflectSeries(conjuncts, m.tense, "handle")
		candidates = append(candidates, s.apply(append(edits, edit{0, m.end, s.inflectPhrase(verb, m.tense)})...))
	}
	return candidates
}

// startsNounPhrase reports whether word i, which was not parsed as an action, can start a verb's object.
func (s *sentence) startsNounPhrase(i int) bool {
	w := s.at(i)
	switch {
	case s.isOneOf(i, "over") || s.matches(i, "up", "to"):
		return true
	case !s.hasTag(i, nominal), s.isOneOf(i, "being", "having"), s.isOneOf(s.findPhraseEnd(i)-1, "following", "responsibility", "task"):
		return false
	case w.Verb == nil:
		return w.Is(english.Common) || !hasGerundSuffix(w.fold)
	case s.getVerb(i, english.Gerund) != nil:
		return w.Verb.Rates[english.Gerund] < minVerbRate || s.hasTag(i+1, separator) && !w.Verb.Is(english.BroadVerb)
	}
	isBareVerb := s.getVerb(i, english.Base) != nil && (w.Verb.Rates[english.Base] >= minVerbRate || s.hasTag(i+1, determiner))
	return !isBareVerb && (s.getVerb(i, english.Past) == nil || s.hasTag(i+1, noun|adjective))
}

func hasGerundSuffix(fold string) bool { return len(fold) > 4 && fold[len(fold)-3:] == "ing" }

// chooseDutyVerbs returns the verbs that state responsibility for the noun phrase at from, best first.
func (s *sentence) chooseDutyVerbs(from int) []string {
	for s.isOneOf(from, "over", "up", "to") {
		from++
	}
	headIndex := s.findPhraseEnd(from) - 1
	switch head := s.at(headIndex); {
	case s.isOneOf(headIndex, "increase", "reduction", "decrease", "success", "savings", "improvement", "loss", "growth", "achievement"):
		return nil
	case head.Is(english.Team):
		return []string{"lead", "run", "oversee"}
	case head.Is(english.Dependent) && !s.isOneOf(headIndex, "customers", "clients"):
		return []string{"look after"}
	case head.Is(english.Person) && !head.Is(english.Dependent) && head.Is(english.Plural|english.Colleague):
		return []string{"supervise", "oversee"}
	case head.Is(english.Goal), s.isOneOf(headIndex, "aspects", "aspect", "phases", "facets"):
		return []string{"oversee"}
	case head.Is(english.Asset), head.tag == number:
		return []string{"manage", "oversee"}
	}
	return []string{"handle"}
}

// rewritePartnership rewrites "Worked with" before colleagues. Before tools or patients it has another meaning.
func (s *sentence) rewritePartnership(m *openerMatch) []string {
	if !s.startsColleagues(m.end) {
		return nil
	}
	return []string{s.apply(edit{0, m.end, s.inflectPhrase("collaborate with", m.tense)})}
}

// startsColleagues reports whether the noun phrase at from names people with whom the writer shares work.
func (s *sentence) startsColleagues(from int) bool {
	end := s.findPhraseEnd(from)
	head := s.at(end - 1)
	isClient := (head.fold == "clients" || head.fold == "customers" || head.Is(english.Person|english.Group) && !head.Is(english.Dependent)) &&
		s.isInfinitive(end)
	return end > from && (head.Is(english.Colleague) || isClient)
}

// rewriteSharedWork rewrites "Involved in sharding" as "Helped shard", and "Assisted with audits" as "Supported audits".
func (s *sentence) rewriteSharedWork(m *openerMatch) (candidates []string) {
	// Later verbs in the opener's own form are parallel to the opener: "Assist with audits and file reports".
	var outer []edit
	if form := s.getOpeningForm(); form < english.Past && form != m.tense {
		conjuncts := s.parseSeries(0, form)
		if conjuncts == nil {
			return nil
		}
		outer = s.inflectSeries(conjuncts[1:], m.tense, "")
	}
	if m.complement == english.Base {
		if !s.isInfinitive(m.end - 1) {
			return nil
		}
		return []string{s.apply(edit{0, m.end, s.inflectPhrase("help", m.tense)})}
	}
	inner := s.truncate(s.findNextMainAction(m.end))
	conjuncts := inner.parseSeries(m.end, english.Gerund)
	if conjuncts != nil && conjuncts[0].isAction() && !s.at(conjuncts[0].verbs[0]).Verb.Is(english.StativeVerb) {
		if s.isOneOf(conjuncts[0].verbs[0], "helping", "assisting", "supporting") {
			return nil
		}
		edits := slices.Concat([]edit{{0, m.end, s.inflectPhrase("help", m.tense)}}, s.inflectSeries(conjuncts, english.Base, "handle"), outer)
		if candidates = append(candidates, s.apply(edits...)); !conjuncts[0].isNominal {
			// The -ing form stays if it is a keyword.
			return append(candidates, s.apply(append(outer, edit{0, m.end, s.inflectPhrase("contribute to", m.tense)})...))
		}
	}
	if verb := inner.chooseSharedVerb(m, conjuncts); verb != "" {
		candidates = append(candidates, s.apply(append(outer, edit{0, m.end, s.inflectPhrase(verb, m.tense)})...))
	}
	return candidates
}

// chooseSharedVerb returns the verb that replaces an opener of shared work before a noun phrase, or "".
func (s *sentence) chooseSharedVerb(m *openerMatch, conjuncts []conjunct) string {
	headIndex := s.findPhraseEnd(m.end) - 1
	head, last := s.at(headIndex), s.at(m.end-1).fold
	hasVerbalConjunct := slices.ContainsFunc(conjuncts, func(c conjunct) bool { return c.isAction() && !c.isNominal })
	isActivity := slices.ContainsFunc(conjuncts, func(c conjunct) bool {
		return c.start <= headIndex+2 && s.isActivityOrEvent(s.findPhraseEnd(c.start)-1)
	})
	repeatsPreposition := false
	for i := m.end; i < len(s.words); i++ {
		repeatsPreposition = repeatsPreposition || s.hasTag(i-1, separator) && s.isOneOf(i, last, "in", "with")
	}
	switch {
	case conjuncts == nil, !s.startsNounPhrase(m.end), repeatsPreposition, head.Is(english.Person), m.kind == helpOpener && hasVerbalConjunct:
		return ""
	case m.kind == helpOpener && (isActivity || last == "with" && !head.Is(english.Common)) && head.fold != "support":
		return "support"
	case m.kind == helpOpener && !isActivity && last == "with":
		return "help handle"
	case m.kind == helpOpener && !isActivity, m.kind == shareOpener && head.Is(english.Event) && last != "on":
		return ""
	case last == "on" && !isActivity && !head.Is(english.Team):
		return "" // "worked on engines" means repaired, and "worked on the ward" is a location
	}
	return "contribute to"
}

// isActivityOrEvent reports whether the noun at index i names work that several people can share.
func (s *sentence) isActivityOrEvent(i int) bool {
	w := s.at(i)
	return w.Is(english.Act|english.Event|english.Work) || s.isActivity(i)
}

// findNextMainAction returns the index of the separator before the next verb in the past or in the opening verb's form.
func (s *sentence) findNextMainAction(from int) int {
	for i := from; i < len(s.words); i++ {
		for _, form := range [...]english.Form{english.Past, min(s.getOpeningForm(), english.Past)} {
			verb := s.skipAdverb(i + 1)
			if s.hasTag(i, separator) && s.getVerb(verb, form) != nil && s.classifyVerb(verb, form, false) == definiteVerb {
				for s.hasTag(i-1, separator) {
					i--
				}
				return i
			}
		}
	}
	return len(s.words)
}

// truncate returns a view of the sentence that ends before word end.
func (s *sentence) truncate(end int) *sentence {
	return &sentence{sentenceContext: s.sentenceContext, text: s.text, words: s.words[:end]}
}

// getOpeningForm returns the form of the verb that opens the sentence, or Participle if no verb does.
func (s *sentence) getOpeningForm() english.Form {
	first := s.skipAdverb(0)
	for _, form := range [...]english.Form{english.Past, english.Base, english.ThirdPerson, english.Gerund} {
		if s.getVerb(first, form) != nil {
			return form
		}
	}
	return english.Participle
}
