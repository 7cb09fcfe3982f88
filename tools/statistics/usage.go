package main

import (
	"slices"

	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

// usage holds document frequencies of words and of their contexts, over resumes and adverts.
type usage struct {
	// lowerCase and capitalized count a word's case after a lower-case word.
	lowerCase, capitalized map[string]int
	// beforeDeterminer is evidence of a verb: "process the". asNoun is evidence of a noun: "the process", "process of".
	beforeDeterminer, asNoun map[string]int
	// pairs counts two adjacent words, pairsAsNoun those after a determiner or "of", and pairsAfterTo those after "to".
	pairs, pairsAsNoun, pairsAfterTo map[[2]string]int
	// nominalizations counts the nouns in "for the NOUN of" and "and NOUN of".
	nominalizations map[string]int
}

var (
	determiners  = wordlist.ParseSet("the a an all their our")
	nounPrefixes = wordlist.ParseSet("the a an their our new other various of")
)

func (d *dataset) countUsage() *usage {
	u := &usage{
		lowerCase: map[string]int{}, capitalized: map[string]int{}, beforeDeterminer: map[string]int{}, asNoun: map[string]int{},
		pairs: map[[2]string]int{}, pairsAsNoun: map[[2]string]int{}, pairsAfterTo: map[[2]string]int{}, nominalizations: map[string]int{},
	}
	for _, document := range slices.Concat(d.corpus.Resumes, d.corpus.Adverts) {
		u.addDocument(token.Split(document.Text))
	}
	return u
}

func (u *usage) addDocument(tokens []token.Token) {
	type observation struct {
		counter      int
		first, other string
	}
	seen := map[observation]bool{}
	for i := 1; i+1 < len(tokens); i++ {
		previous, current, next := tokens[i-1], tokens[i], tokens[i+1]
		if current.Kind != token.Word {
			continue
		}
		followsLowerCase := previous.Kind == token.Word && previous.Case == token.Lower
		for counter, condition := range [...]struct {
			counts map[string]int
			holds  bool
		}{
			{u.lowerCase, followsLowerCase && current.Case == token.Lower},
			{u.capitalized, followsLowerCase && current.Case != token.Lower},
			{u.beforeDeterminer, determiners[next.Fold] && next.Case == token.Lower},
			{u.asNoun, nounPrefixes[previous.Fold] && !determiners[next.Fold] || next.Fold == "of"},
			{u.nominalizations, next.Fold == "of" && (previous.Fold == "and" || i > 1 && tokens[i-2].Fold == "for")},
		} {
			if key := (observation{counter: counter, first: current.Fold}); condition.holds && !seen[key] {
				seen[key] = true
				condition.counts[current.Fold]++
			}
		}
		for counter, condition := range [...]struct {
			counts map[[2]string]int
			holds  bool
		}{{u.pairs, true}, {u.pairsAsNoun, nounPrefixes[previous.Fold]}, {u.pairsAfterTo, previous.Fold == "to"}} {
			if key := (observation{counter, current.Fold, next.Fold}); condition.holds && next.Kind == token.Word && !seen[key] {
				seen[key] = true
				condition.counts[[2]string{current.Fold, next.Fold}]++
			}
		}
	}
}

// rateVerbUse returns, from 0 to 9, how often a word form is a verb and not a noun. prior is the rate of an unseen form.
func (u *usage) rateVerbUse(form string, prior float64) int {
	const priorWeight = 3
	verbCount, nounCount := float64(u.beforeDeterminer[form]), float64(u.asNoun[form])
	return min(9, int(10*(verbCount+priorWeight*prior)/(verbCount+nounCount+priorWeight)))
}
