package paraphrase

import (
	"strings"

	"skillcube/internal/improve/paraphrase/english"
	"skillcube/internal/resume/lint"
	"skillcube/internal/text/token"
)

// A substitution is a row of words/filler.txt or words/plain.txt.
type substitution struct {
	words       []string
	replacement string
	// exceptions holds the preceding words, and with the prefix ">" the following words, that block the substitution.
	exceptions map[string]bool
}

// findSubstitutions returns an edit for each phrase of table in the sentence.
func (s *sentence) findSubstitutions(table map[string][]substitution) (edits []edit) {
	for i := 0; i < len(s.words); i++ {
		for _, row := range table[s.at(i).fold] {
			if end := i + len(row.words); s.matches(i, row.words...) && s.allowsSubstitution(i, row) {
				edits, i = append(edits, edit{i, end, row.replacement}), end
				break
			}
		}
	}
	return edits
}

func (s *sentence) allowsSubstitution(i int, row substitution) bool {
	end := i + len(row.words)
	switch {
	case row.exceptions[s.at(i-1).fold], row.exceptions[">"+s.at(end).fold], i > 0 && s.isCapitalized(i), s.isOneOf(i-1, "a", "an"):
		return false
	case i == 0 && s.hasTag(0, preposition) && row.replacement != "to":
		return false
	case row.replacement == "to": // not "put the files in order to the last page"
		return s.getVerb(s.skipAdverb(end), english.Base) != nil
	case row.replacement == "":
		return s.hasTag(end, noun|adjective) && !s.containsNegation() && !s.hasTag(i-1, separator|adverb) && (i > 0 || !s.isCapitalized(end))
	}
	return true
}

// rewriteFillers replaces the phrases of words/filler.txt, and deletes the adverb of "Successfully launched".
func (s *sentence) rewriteFillers() []string {
	edits := s.findSubstitutions(tables.Get().fillers)
	for i := range s.words {
		isEmpty := s.isOneOf(i, "successfully") && (i == 0 || s.isOneOf(i-1, "and", ",", "to") && !s.hasTag(i-2, adverb))
		if verb := s.at(i + 1).Verb; isEmpty && verb != nil && !verb.Is(english.AttemptVerb) && !s.containsNegation() {
			edits = append(edits, edit{i, i + 1, ""})
		}
	}
	return s.listEditCandidates(edits)
}

// listEditCandidates returns the sentence with all of edits, then with each one, in case another loses a keyword.
func (s *sentence) listEditCandidates(edits []edit) (candidates []string) {
	if len(edits) > 1 {
		candidates = append(candidates, s.apply(edits...))
	}
	for _, e := range edits {
		candidates = append(candidates, s.apply(e))
	}
	return candidates
}

// rewriteTypos corrects misspelled and doubled words. A capitalized word is a name, unless it opens a sentence.
func (s *sentence) rewriteTypos() []string {
	var edits []edit
	for i, w := range s.words {
		isOpening := i == 0 && w.letterCase == token.Title && s.at(1).letterCase == token.Lower && s.hasTag(1, nominal|preposition)
		correction := lint.FindCorrection(w.fold)
		if correction == "" && (w.letterCase == token.Lower || isOpening) && w.end-w.start == len(w.fold) && len(s.words) > 2 {
			correction = english.CorrectSpelling(w.fold)
			if isOpening && english.Lookup(correction).Verb == nil && s.hasTag(1, noun) {
				correction = ""
			}
		}
		switch {
		case correction != "" && w.letterCase <= token.Title && w.tag == noun:
			edits = append(edits, edit{i, i + 1, s.matchCase(i, correction)})
		case s.isDoubled(i):
			edits = append(edits, edit{i, i + 1, ""})
		}
	}
	return s.listEditCandidates(edits)
}

// isDoubled reports whether word i is a function word that the next word repeats by mistake.
func (s *sentence) isDoubled(i int) bool {
	return s.isOneOf(i, "the", "a", "an", "and", "of", "to", "for", "with") && s.getText(i+1, min(i+2, len(s.words))) == s.at(i).fold
}

// rewriteLightVerb rewrites "Carried out an analysis of stock" as "Analysed stock".
func (s *sentence) rewriteLightVerb() []string {
	form, at := s.getOpeningForm(), s.skipAdverb(0)
	if form > english.Past || !s.at(at).Verb.Is(english.LightVerb) || !s.describesWork {
		return nil
	}
	lemma, from := s.at(at).Verb.Forms[english.Base], at+1
	if s.isOneOf(from, "out") != (lemma == "carry") {
		return nil
	} else if lemma == "carry" {
		from++
	}
	head := s.findPhraseEnd(from) - 1
	verb := s.getDerivedVerb(head)
	isBare := head == from || head == from+1 && s.isOneOf(from, "a", "an", "the")
	switch {
	case verb != nil && isBare && s.takesDirectObject(lemma, head):
		return []string{s.apply(edit{at, head + 2, s.inflect(verb, form)})}
	case lemma != "do" || head < from || s.at(from).Is(english.Negation) || s.isOneOf(from, "so"):
		return nil
	}
	var candidates []string
	if verb != nil && head == from+1 && s.at(from).Is(english.MassNoun) && s.hasTag(head+1, boundary|preposition) && !s.isOneOf(head+1, "of") {
		candidates = append(candidates, s.apply(edit{at, head + 1, s.inflect(verb, form) + " " + s.getText(from, head)}))
	}
	if s.isActivityOrEvent(head) && !s.at(head).Is(english.Event) {
		candidates = append(candidates, s.apply(edit{at, at + 1, s.inflectPhrase("carry out", form)}))
	}
	return candidates
}

// getDerivedVerb returns the verb of the nominalization or -ing form at index i, which may be plural, or nil.
func (s *sentence) getDerivedVerb(i int) *english.Verb {
	if w := s.at(i); w.Is(english.Plural) {
		return english.Lookup(strings.TrimSuffix(w.fold, "s")).Nominalizes
	}
	return s.getActionVerb(i, english.Gerund)
}

// takesDirectObject reports whether the noun at head, after the light verb lemma, can become the verb of what follows.
func (s *sentence) takesDirectObject(lemma string, head int) bool {
	isTransfer := lemma == "provide" || lemma == "give"
	isService := isTransfer && s.at(head).Is(english.Service) && s.isOneOf(head+1, "to") && !s.isInfinitive(head+1)
	if !isService && (isTransfer || !s.isOneOf(head+1, "of")) || !s.hasTag(head+2, nominal) {
		return false
	}
	// A later noun phrase may be a second object of the light verb: "and guidance to managers".
	for i := head + 2; i < s.findNextMainAction(head); i++ {
		end := s.findPhraseEnd(i + 1)
		hasRecipient := s.isOneOf(end, "to", "of", "for") && !s.at(end-1).Is(english.Person)
		if s.hasTag(i, separator) && (s.isActivityOrEvent(end-1) && end > i+1 || hasRecipient) {
			return false
		}
	}
	return true
}

// resultVerbs maps the noun of "a 30% reduction in X" to its verb.
var resultVerbs = map[string]string{
	"reduction": "cut", "decrease": "cut", "drop": "cut", "increase": "increase", "rise": "raise", "improvement": "improve", "growth": "grow",
}

// A measuredResult is a phrase of the form "which resulted in a 30% reduction in no-shows".
type measuredResult struct {
	// verb is the index of "resulted" or "resulting". The object is the words in [object, end).
	verb, amount, object, end int
	lemma                     string
}

func (s *sentence) findMeasuredResult() (measuredResult, bool) {
	for i := 1; i < len(s.words); i++ {
		isCause := s.isOneOf(i, "resulted", "resulting") && s.isOneOf(i+1, "in") || s.isOneOf(i, "led", "leading") && s.isOneOf(i+1, "to")
		r := measuredResult{verb: i, amount: i + 2}
		if s.isOneOf(r.amount, "a", "an") {
			r.amount++
		}
		r.lemma, r.object = resultVerbs[s.at(r.amount+1).fold], r.amount+3
		if !isCause || r.lemma == "" || !strings.HasSuffix(s.at(r.amount).fold, "%") || !s.isOneOf(r.amount+2, "in", "of") {
			continue
		}
		for r.end = s.findPhraseEnd(r.object); s.isOneOf(r.end, "of"); {
			r.end = s.findPhraseEnd(r.end + 1)
		}
		return r, r.end > r.object && s.hasTag(r.end, boundary|preposition) && !s.containsTag(r.end, separator)
	}
	return measuredResult{}, false
}

// rewriteResult rewrites "which resulted in a 30% reduction in no-shows" as "that cut no-shows by 30%".
func (s *sentence) rewriteResult() []string {
	r, found := s.findMeasuredResult()
	if !found {
		return nil
	}
	outcome := " " + s.getText(r.object, r.end) + " by " + s.getText(r.amount, r.amount+1)
	switch previous := r.verb - 1; {
	case s.getVerb(r.verb, english.Gerund) != nil && s.isOneOf(previous, ","):
		return []string{s.apply(edit{r.verb, r.end, s.inflectPhrase(r.lemma, english.Gerund) + outcome})}
	case s.getVerb(r.verb, english.Gerund) != nil && s.hasTag(previous, noun):
		return []string{s.apply(edit{previous, r.end, s.getText(previous, r.verb) + ", " + s.inflectPhrase(r.lemma, english.Gerund) + outcome})}
	case s.isOneOf(previous, "which") && s.isOneOf(previous-1, ","):
		return []string{s.apply(edit{r.verb, r.end, s.inflectPhrase(r.lemma, english.Past) + outcome})}
	case s.isOneOf(previous, "which", "that"):
		return []string{s.apply(edit{previous, r.end, "that " + s.inflectPhrase(r.lemma, english.Past) + outcome})}
	}
	return nil
}
