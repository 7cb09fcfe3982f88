// Package keyword finds keywords in text.
//
// A [Matcher] has five stages: the keyword matrix maps each token to a lemma, if it has one; sequences of lemmas are
// matched to phrases, longest first; guards reject names and common words; the sense model picks the meaning of an
// ambiguous phrase from its neighbours and the text's field; and the mention model rejects uses that are not skills.
package keyword

// A Lemma identifies all inflections of one word: budget, budgets, budgeted. Zero is a word that no keyword uses.
type Lemma uint16

// A Word is one inflection of a lemma, folded like a token.
type Word struct {
	Text  string
	Lemma Lemma
}

// A Guard is the condition under which a one-word phrase denotes its keyword. A list of other keywords satisfies every
// guard.
type Guard uint8

// The guards, in increasing order of strictness.
const (
	Always     Guard = iota // Kubernetes
	InCapitals              // IT, but not it
	AsName                  // Excel, but not excel
	InContext               // written in Go, but not Go ahead
)

// None is the keyword of a blocking phrase, which only suppresses a shorter match: "dental insurance" blocks
// "insurance".
const None = -1

// A Phrase is one surface form of a keyword.
type Phrase struct {
	Lemmas  []Lemma
	Keyword int32
	Guard   Guard
	// Technical phrases disambiguate each other: Chef is a tool next to Puppet, but not next to pastry.
	Technical bool
	// Verbal phrases consist of a verb and its object, like "managed accounts" for account management.
	Verbal bool
	// Fields are the fields of work that an unambiguous phrase indicates, if any.
	Fields FieldSet
	// Senses are the meanings of an ambiguous phrase. Keyword is that of the first.
	Senses []Sense
}

// A Lexicon is the data of a Matcher. Its phrases are unique, non-empty, and sorted by their lemmas.
type Lexicon struct {
	Words   []Word
	Phrases []Phrase
	// Weights are sorted by feature. Without any, every match is accepted in its first sense.
	Weights []Weight
}
