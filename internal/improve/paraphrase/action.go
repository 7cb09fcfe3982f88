package paraphrase

import (
	"slices"
	"strings"

	"skillcube/internal/improve/paraphrase/english"
)

// A verbReading says whether a word that has a verb's form is used as one.
type verbReading uint8

const (
	nounReading verbReading = iota
	ambiguousReading
	definiteVerb
)

// Thresholds on english.Verb.Rates, set on the even-numbered LiveCareer resumes.
const (
	// maxNounRate is the highest rate of a form that is a noun unless its object shows otherwise.
	maxNounRate = 1
	// minOpeningVerbRate is the lowest rate of a form that is a verb where the syntax expects one.
	minOpeningVerbRate = 3
	// minVerbRate is the lowest rate of a form that is a verb in any position.
	minVerbRate = 7
)

// An action is one or more coordinated verbs with their shared object: "planned and ran events".
type action struct {
	// start is the index of the first word, which may be an adverb, "for" or "the". end is the index after the last.
	start, end int
	verbs      []int
	// object is the index after the verbs, or after the "of" of a nominalization.
	object int
	// isNominal marks "the preparation of reports".
	isNominal bool
}

func (a action) getLastVerb() int { return a.verbs[len(a.verbs)-1] }

// classifyVerb reads word i, which is the given form of a verb, by the word that follows it.
func (s *sentence) classifyVerb(i int, form english.Form, isExpected bool) verbReading {
	w, next := s.at(i), s.at(i+1)
	rate := w.Verb.Rates[form]
	switch {
	case form == english.Past && s.getVerb(i, english.Base) == nil:
		return definiteVerb
	case next.fold == "of", w.tag == adjective && !s.hasTag(i+1, determiner):
		return nounReading
	case s.hasTag(i+1, determiner|pronoun), next.Is(english.Particle) && rate > 0:
		return definiteVerb
	case i > 0 && s.isCapitalized(i) && s.isCapitalized(i+1) && rate < minVerbRate && (!isExpected || rate < minOpeningVerbRate):
		return nounReading
	case !s.hasTag(i+1, nominal|adverb|preposition|subordinator):
		return classifyByRate(rate, false, minVerbRate-1)
	case w.FormsCompoundWith(next.fold) && (rate < minVerbRate || !isExpected):
		return classifyByRate(min(rate, minVerbRate-1), isExpected && form == english.Gerund, minVerbRate-2)
	case s.hasVerbObject(i, form):
		return definiteVerb
	case form == english.Gerund && isExpected && rate > 0 && (s.hasTag(i+1, nominal) || !w.Is(english.Discipline)):
		return definiteVerb // a known compound has been ruled out
	case w.Is(english.Discipline):
		return nounReading
	}
	return classifyByRate(rate, isExpected, maxNounRate)
}

// hasVerbObject reports whether the word after the verb form at i is evidence of a verb.
func (s *sentence) hasVerbObject(i int, form english.Form) bool {
	w, next := s.at(i), s.at(i+1)
	if w.TakesObject(next.fold) || form == english.ThirdPerson && english.Lookup(w.Verb.Forms[english.Base]).TakesObject(next.fold) {
		return true
	}
	if form == english.ThirdPerson && w.Verb.Rates[form] == 0 {
		return false
	}
	return form == english.Gerund && next.Is(english.Person) && next.Is(english.Plural) && !w.Is(english.Discipline) ||
		s.hasTag(i+1, number) && s.hasTag(i+2, nominal) || s.hasTag(i+1, adjective) && s.hasTag(i+2, nominal|separator) ||
		w.Verb.Is(english.IntransitiveVerb) && s.hasTag(i+1, preposition|adverb)
}

func classifyByRate(rate uint8, isExpected bool, nounLimit uint8) verbReading {
	switch {
	case rate >= minVerbRate:
		return definiteVerb
	case rate <= nounLimit:
		return nounReading
	case isExpected && rate >= minOpeningVerbRate:
		return definiteVerb
	}
	return ambiguousReading
}

// getActionVerb is getVerb, except that the -ing form also accepts a nominalization.
func (s *sentence) getActionVerb(i int, form english.Form) *english.Verb {
	if verb := s.at(i).Nominalizes; verb != nil && form == english.Gerund {
		return verb
	}
	return s.getVerb(i, form)
}

// parseAction parses the coordinated verbs of the given form that start at start. isExpected is set where the syntax
// calls for a verb. The action is valid unless the reading is nounReading.
func (s *sentence) parseAction(start int, form english.Form, isExpected bool) (action, verbReading) {
	a := action{start: start, end: len(s.words)}
	i := s.skipAdverb(start)
	hasArticle := form == english.Gerund && s.isOneOf(i, "the")
	if hasArticle {
		i++
	}
	for s.getActionVerb(i, form) != nil {
		a.verbs, a.object = append(a.verbs, i), i+1
		if s.at(a.object).Is(english.Particle) && s.hasTag(a.object+1, separator) {
			a.object++
		}
		for i = a.object; s.hasTag(i, separator); {
			i++
		}
		if i == a.object {
			break
		}
		i = s.skipAdverb(i)
	}
	switch {
	case len(a.verbs) == 0:
		return a, nounReading
	case form == english.Gerund && s.isOneOf(a.object, "of") && s.hasTag(a.object+1, nominal):
		a.isNominal, a.object = true, a.object+1
		return a, s.classifyNominalization(a)
	case hasArticle || slices.ContainsFunc(a.verbs, func(i int) bool { return s.getVerb(i, form) == nil }):
		return a, nounReading
	}
	return a, s.classifyVerbs(a, form, isExpected)
}

func (s *sentence) classifyNominalization(a action) verbReading {
	isName := a.getLastVerb() > 0 && s.isCapitalized(a.getLastVerb()) && s.isCapitalized(a.object)
	if isName || slices.ContainsFunc(a.verbs[:len(a.verbs)-1], func(i int) bool { return s.at(i).Is(english.Discipline) }) {
		return nounReading
	}
	return definiteVerb
}

// classifyVerbs combines the readings of an action's coordinated verbs.
func (s *sentence) classifyVerbs(a action, form english.Form, isExpected bool) verbReading {
	last := a.getLastVerb()
	reading := s.classifyVerb(last, form, isExpected)
	if len(a.verbs) == 1 || form == english.Past {
		return reading
	}
	first := s.at(a.verbs[0])
	hasDefiniteVerb := slices.ContainsFunc(a.verbs, func(i int) bool { return s.at(i).Verb.Rates[form] >= minVerbRate })
	switch {
	case slices.ContainsFunc(a.verbs[:len(a.verbs)-1], func(i int) bool { return s.at(i).Is(english.Discipline) }):
		return nounReading
	case !s.hasTag(a.object, nominal|adverb|preposition|pronoun):
		// Without an object, "hiring, training and scheduling" is a list of nouns.
		return nounReading
	case !isExpected && form != english.Gerund && first.Verb.Rates[form] < minVerbRate && s.isOneOf(a.verbs[0]+1, ","):
		// In "drawings and maps, and sends them", the first word ends the previous object.
		return min(reading, ambiguousReading)
	case isExpected && form == english.Gerund && s.hasTag(a.object, nominal) && !s.at(last).FormsCompoundWith(s.at(last+1).fold),
		hasDefiniteVerb && (isExpected || !s.at(last).FormsCompoundWith(s.at(last+1).fold)):
		return definiteVerb
	}
	return reading
}

// inflectAction returns the edits that change the verbs of a from one form to another.
func (s *sentence) inflectAction(a action, from, to english.Form) (edits []edit) {
	for _, i := range a.verbs {
		e := edit{i, i + 1, s.getActionVerb(i, from).Forms[to]}
		if s.at(i).Nominalizes != nil && from == english.Gerund {
			e.text = s.inflect(s.at(i).Nominalizes, to)
		} else if strings.HasSuffix(s.at(i).fold, "lling") {
			e.text = s.at(i).Verb.InDialect(true).Forms[to]
		}
		if i == a.verbs[0] && s.isOneOf(a.start, "the", "for") {
			e.from = a.start
		}
		if i == a.getLastVerb() && a.isNominal {
			e.to = a.object
		}
		edits = append(edits, e)
	}
	return edits
}

// isActivity reports whether the noun phrase at from names an activity, like "data entry", and not a thing.
func (s *sentence) isActivity(from int) bool {
	head := s.findPhraseEnd(from) - 1
	w := s.at(head)
	return head >= from && !w.Is(english.Plural) && (w.Nominalizes != nil && w.Nominalizes.Forms[english.Base] != w.fold ||
		w.Is(english.Act) && w.Verb == nil || s.getVerb(head, english.Gerund) != nil || w.fold == "service")
}
