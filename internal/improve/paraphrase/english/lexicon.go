// Package english holds the lexicon of the paraphraser: word classes, verb forms, noun-verb pairs and spellings.
//
// tables/classes.txt and nominalizations_extra.txt are model-labelled. tools/statistics generates the other tables.
package english

import (
	"embed"
	"strings"

	"skillcube/internal/text/normalize"
	"skillcube/internal/text/wordlist"
)

//go:embed tables/*.txt
var tableFiles embed.FS

// A Form is one inflection of a verb.
type Form uint8

// The forms of "write" are write, writes, wrote, writing and written.
const (
	Base Form = iota
	ThirdPerson
	Past
	Gerund
	Participle
	formCount
)

// A Verb is a verb's inflections and usage.
type Verb struct {
	Forms [formCount]string
	// Rates holds, from 0 to 9, how often each form is used as a verb and not as a noun.
	Rates [formCount]uint8
	// british is the same verb in British spelling, if that differs.
	british *Verb
	class   Class
}

// Is reports whether the verb's base form is in any of the classes c.
func (v *Verb) Is(c Class) bool { return v != nil && v.class&c != 0 }

// InDialect returns the verb in British spelling if british is set, and otherwise unchanged.
func (v *Verb) InDialect(british bool) *Verb {
	if british && v.british != nil {
		return v.british
	}
	return v
}

// A Class is a set of word classes.
type Class uint64

// The classes up to Person are the tags of tables/words.txt. The rest are the sections of tables/classes.txt.
const (
	Common Class = 1 << iota
	Plural
	Noun
	Adjective
	Adverb
	American
	British
	Act
	Attribute
	Group
	Person

	Determiner
	Quantifier
	Preposition
	Subordinator
	Auxiliary
	Pronoun
	Negation
	Particle
	SentenceAdverb
	Frequency
	Modifier
	Discipline
	NotNominalization
	Team
	Dependent
	Colleague
	Asset
	Goal
	Event
	Work
	MassNoun
	Service
	BroadVerb
	GoalVerb
	AttemptVerb
	ResultVerb
	ParticipialVerb
	StativeVerb
	LightVerb
	PurposeVerb
	TakesInfinitive
	Uncountable
	Recurring
	IntransitiveVerb
)

const wordTags = "cpnarubtqgh"

var sectionClasses = map[string]Class{
	"person": Person, "determiner": Determiner, "quantifier": Quantifier, "preposition": Preposition, "subordinator": Subordinator,
	"auxiliary": Auxiliary, "pronoun": Pronoun, "negation": Negation, "particle": Particle, "sentence-adverb": SentenceAdverb,
	"frequency": Frequency, "modifier": Modifier, "discipline": Discipline, "not-nominalization": NotNominalization, "team": Team,
	"dependent": Dependent, "colleague": Colleague, "asset": Asset, "goal": Goal, "event": Event, "work": Work,
	"mass-noun": MassNoun, "service": Service,
	"broad-verb": BroadVerb, "goal-verb": GoalVerb, "attempt-verb": AttemptVerb, "result-verb": ResultVerb,
	"participial-verb": ParticipialVerb, "stative-verb": StativeVerb, "light-verb": LightVerb,
	"purpose-verb": PurposeVerb, "takes-infinitive": TakesInfinitive, "uncountable": Uncountable, "recurring": Recurring,
	"intransitive-verb": IntransitiveVerb,
}

// An Entry is the lexicon's data on one word form.
type Entry struct {
	class Class
	// Verb is the verb of which the word is a form, or nil.
	Verb *Verb
	// Nominalizes is the verb from which the noun derives (prepare, for preparation), or nil.
	Nominalizes *Verb
	// compounds and objects are space-delimited lists of the words that follow this one as a noun and as a verb.
	compounds, objects string
}

// Is reports whether the word is in any of the classes c.
func (e *Entry) Is(c Class) bool { return e.class&c != 0 }

// FormsCompoundWith reports whether documents use the word and next as a compound noun: "marketing materials".
func (e *Entry) FormsCompoundWith(next string) bool {
	return strings.Contains(e.compounds, " "+next+" ")
}

// TakesObject reports whether documents use the word as a verb whose object starts with next: "training staff".
func (e *Entry) TakesObject(next string) bool { return strings.Contains(e.objects, " "+next+" ") }

var unknownEntry Entry

// Lookup returns the entry of a lower-case word. The entry of an unknown word is empty, never nil.
func Lookup(word string) *Entry {
	if entry := entries.Get()[word]; entry != nil {
		return entry
	}
	return &unknownEntry
}

type lexicon map[string]*Entry

var entries = wordlist.Lazy[lexicon]{Make: loadLexicon}

func loadLexicon() lexicon {
	l := make(lexicon, 20000)
	for line := range wordlist.Lines(readTable("words")) {
		tags, words, _ := strings.Cut(line, " ")
		var class Class
		for _, tag := range tags {
			if bit := strings.IndexRune(wordTags, tag); bit >= 0 {
				class |= 1 << bit
			}
		}
		l.addClass(words, class)
	}
	var section Class
	for line := range wordlist.Lines(readTable("classes")) {
		if name, isHeading := strings.CutPrefix(line, "["); isHeading {
			name, _, _ = strings.Cut(name, "]")
			section = sectionClasses[name]
		} else {
			l.addClass(line, section)
		}
	}
	l.loadVerbs()
	for line := range wordlist.Lines(readTable("nominalizations") + readTable("nominalizations_extra")) {
		if noun, lemma, _ := strings.Cut(line, " "); !l.getOrAdd(noun).Is(NotNominalization) {
			l[noun].Nominalizes = l.getOrAdd(lemma).Verb
		}
	}
	for line := range wordlist.Lines(readTable("pairs")) {
		if form, rest, _ := strings.Cut(line, " "); rest[0] == 'n' {
			l.getOrAdd(form).compounds = rest[1:] + " "
		} else {
			l.getOrAdd(form).objects = rest[1:] + " "
		}
	}
	return l
}

func (l lexicon) loadVerbs() {
	bySpelling := map[string]*Verb{}
	for line := range wordlist.Lines(readTable("verbs")) {
		fields := strings.Fields(line)
		rates := fields[formCount]
		v := &Verb{Forms: [formCount]string(fields), class: l.getOrAdd(fields[0]).class}
		v.Rates = [formCount]uint8{rates[0] - '0', rates[1] - '0', 9, rates[2] - '0', 9}
		for _, form := range v.Forms {
			if entry := l.getOrAdd(form); entry.Verb == nil {
				entry.Verb = v
			}
		}
		key := normalize.Americanize(v.Forms[Base])
		switch other := bySpelling[key]; {
		case other == nil:
			bySpelling[key] = v
		case l[other.Forms[Past]].Is(British):
			v.british = other
		case l[v.Forms[Past]].Is(British):
			other.british = v
		}
	}
}

func (l lexicon) addClass(words string, class Class) {
	for word := range strings.FieldsSeq(words) {
		l.getOrAdd(word).class |= class
	}
}

func (l lexicon) getOrAdd(word string) *Entry {
	entry := l[word]
	if entry == nil {
		entry = &Entry{}
		l[word] = entry
	}
	return entry
}

func readTable(name string) string {
	content, _ := tableFiles.ReadFile("tables/" + name + ".txt") // embedded, so it exists
	return string(content)
}
