package paraphrase

import (
	"slices"
	"strings"

	"skillcube/internal/improve/paraphrase/english"
	"skillcube/internal/text/normalize"
)

// listSubordinateSynonyms replaces a verb after "to", "by" or "helped" with a synonym.
func (s *sentence) listSubordinateSynonyms(c clause) (alternatives []Alternative) {
	for i := 0; i < len(s.words) && len(c.actions) > 0; i++ {
		form := english.Base
		if s.isOneOf(i, "by", "while") {
			form = english.Gerund
		} else if !s.isInfinitive(i) && (i > 0 || !s.isOneOf(0, "helped")) {
			continue
		}
		if a, reading := s.parseAction(i+1, form, true); reading == definiteVerb && !a.isNominal {
			alternatives = append(alternatives, s.listSynonymRewrites(clause{form: form, actions: []action{a}}, len(s.words))...)
		}
	}
	return alternatives
}

// A synonymGroup is a row of words/synonyms.txt, which describes its conditions.
type synonymGroup struct {
	verbs      []string
	conditions map[string]bool
}

// listSynonymRewrites replaces one verb before index end with a synonym that suits its object.
func (s *sentence) listSynonymRewrites(c clause, end int) (alternatives []Alternative) {
	for _, a := range c.actions {
		for _, i := range a.verbs {
			if i >= end || s.at(i+1).Is(english.Particle) && i+1 != a.object {
				continue
			}
			for _, group := range tables.Get().synonyms[normalizeLemma(s.at(i).Verb)] {
				if consumed, matches := s.matchSynonymGroup(group, a); matches && (consumed == 0 || len(a.verbs) == 1) {
					alternatives = append(alternatives, s.substituteVerb(edit{from: i, to: i + 1 + consumed}, group, c.form, len(a.verbs) > 1)...)
				}
			}
		}
	}
	return alternatives
}

var americanSuffixes = strings.NewReplacer("ise", "ize", "yse", "yze")

// normalizeLemma returns the base form of verb in American spelling.
func normalizeLemma(verb *english.Verb) string {
	lemma := verb.Forms[english.Base]
	if american := americanSuffixes.Replace(lemma); english.Lookup(american).Verb != nil {
		return american
	}
	return lemma
}

func (s *sentence) substituteVerb(e edit, group synonymGroup, form english.Form, isCoordinated bool) (alternatives []Alternative) {
	for _, phrase := range group.verbs {
		lemma, _, _ := strings.Cut(phrase, " ")
		verb := english.Lookup(lemma).Verb
		isRepeated := slices.ContainsFunc(s.words, func(w word) bool { return w.Verb == verb || w.Nominalizes == verb })
		if !isRepeated && (lemma == phrase || !isCoordinated) {
			e.text = s.matchCase(e.from, s.inflectPhrase(phrase, form))
			alternatives = append(alternatives, Alternative{s.apply(e), OtherWords, lemma})
		}
	}
	return alternatives
}

// matchSynonymGroup reports whether action a meets a condition of group, and how many words after the verb the synonym replaces.
func (s *sentence) matchSynonymGroup(group synonymGroup, a action) (consumed int, matches bool) {
	next, conditions := s.at(a.object), group.conditions
	if slices.ContainsFunc(s.words[a.object:max(a.object, a.end)], func(w word) bool { return conditions["!"+w.fold] }) {
		return 0, false
	}
	headIndex := s.findPhraseEnd(a.object) - 1
	if s.isOneOf(a.object, "over") {
		headIndex = s.findPhraseEnd(a.object+1) - 1
	}
	head := s.at(headIndex)
	switch {
	case conditions["="+next.fold]:
		return 1, s.hasTag(a.object+1, nominal)
	case conditions["@colleagues"]:
		with := s.skipAdverb(a.object)
		return 0, s.isOneOf(with, "with") && s.startsColleagues(with+1)
	case conditions[">"+next.fold], next.tag == adverb && conditions[">"+s.at(a.object+1).fold]:
		return 0, true
	case headIndex < a.object || next.Is(english.Particle) || conditions["!infinitive"] && s.isInfinitive(headIndex+1):
		return 0, false
	case head.Is(peopleClasses):
		return 0, conditions["@person"] || conditions[head.fold] || conditions[normalize.Singularize(head.fold)]
	}
	return 0, conditions["@thing"] || conditions["@activity"] && s.isActivityOrEvent(headIndex) ||
		conditions[head.fold] || conditions[normalize.Singularize(head.fold)]
}
