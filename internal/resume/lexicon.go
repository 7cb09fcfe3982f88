package resume

import (
	"embed"
	"iter"
	"strings"
	"sync"

	"skillcube/internal/text/wordlist"
)

//go:embed words
var wordFiles embed.FS

// A class is a bit set of word classes, which words/classes.txt defines.
type class uint64

const (
	head class = 1 << iota
	titleWord
	surname
	department
	subject
	rank
	legal
	organisation
	school
	terms
	link
	verb
	english
	foreign
	monthName
	present
	future
	street
	stateCode
	state
	country
	city
	town
	language
	fluency
	degreeStart // may be the first word of the name of a degree
	credential
	postNominal
	recruiting
	legalese
	columnWord
	headingWord
	phraseStart // the first word of a multi-word place name
	classLimit

	vocabulary = head | titleWord | department | rank
	placeName  = stateCode | state | country | city
	firm       = legal | organisation
)

type headingNoun struct {
	section     Section
	isAmbiguous bool
}

type degreeName struct {
	level       Level
	isAmbiguous bool
}

type lexicon struct {
	classes        map[string]class
	words          wordTable // the same as classes
	labelPrefixes  wordTable // has a non-zero class for each prefix of a label
	headingNouns   map[string]headingNoun
	headingPhrases map[string]Section
	degrees        map[string]degreeName
	labels         map[string]label
}

// maxDottedDegree is the length of the longest abbreviation that may be split by full stops, as in "M.Pharm" or "Ph.D".
const maxDottedDegree = 6

var loadLexicon = sync.OnceValue(func() *lexicon {
	lex := &lexicon{
		classes:        make(map[string]class, 7000),
		headingNouns:   map[string]headingNoun{},
		headingPhrases: map[string]Section{},
		degrees:        map[string]degreeName{},
		labels:         map[string]label{},
	}
	classes := map[string]class{
		"head": head, "title": titleWord, "surname": surname, "department": department, "subject": subject, "rank": rank, "legal": legal,
		"organisation": organisation, "school": school, "terms": terms, "link": link, "verb": verb, "english": english,
		"foreign": foreign, "month": monthName, "present": present, "future": future, "street": street, "code": stateCode,
		"state": state, "country": country, "city": city, "town": town, "language": language, "fluency": fluency,
		"credential": credential, "postnominal": postNominal, "recruiting": recruiting, "legalese": legalese, "column": columnWord,
	}
	for group, word := range listEntries("titles.txt", "classes.txt") {
		lex.classes[word] |= classes[group]
		if first, _, found := strings.Cut(word, "_"); found {
			lex.classes[first] |= phraseStart
		}
	}
	for group, entry := range listEntries("headings.txt") {
		if name, whole := strings.CutPrefix(group, "="); whole {
			lex.headingPhrases[entry] = Section(name)
			continue
		}
		word, isAmbiguous := strings.CutPrefix(entry, "?")
		lex.classes[word] |= headingWord
		if group != "filler" {
			lex.headingNouns[word] = headingNoun{Section(group), isAmbiguous}
		}
	}
	for group, entry := range listEntries("degrees.txt") {
		name, isAmbiguous := strings.CutPrefix(entry, "?")
		first, _, _ := strings.Cut(name, "_")
		lex.degrees[strings.ReplaceAll(name, "_", "")] = degreeName{ParseLevel(group), isAmbiguous}
		lex.classes[first] |= degreeStart
		lex.classes[strings.ReplaceAll(name, "_", "")] |= degreeStart
		if len(name) <= maxDottedDegree {
			lex.classes[name[:1]] |= degreeStart
			lex.classes[name[:2]] |= degreeStart
		}
	}
	prefixes := map[string]class{}
	for group, entry := range listEntries("labels.txt") {
		lex.labels[entry] = label(group)
		for i := range len(entry) {
			prefixes[entry[:i+1]] = phraseStart
		}
	}
	lex.words, lex.labelPrefixes = newWordTable(lex.classes), newWordTable(prefixes)
	return lex
})

// listEntries yields each word of the named files, with the [group] that it is listed under.
func listEntries(names ...string) iter.Seq2[string, string] {
	return func(yield func(group, word string) bool) {
		for _, name := range names {
			data, _ := wordFiles.ReadFile("words/" + name)
			group := ""
			for line := range wordlist.Lines(string(data)) {
				if line[0] == '[' {
					group = strings.Trim(line, "[]")
					continue
				}
				for word := range strings.FieldsSeq(line) {
					if !yield(group, word) {
						return
					}
				}
			}
		}
	}
}
