// Package traitrules mines association rules over the keywords, degrees and designations of resumes.
//
// A rule is mined on half of the resumes and validated on the other half. [Mine] finds rules in any corpus, [Builtin]
// returns those of the public corpus, and [SuggestKeywords] applies them to one resume. [MineContrast] finds the
// traits that distinguish shortlisted resumes.
package traitrules

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/normalize"
	"skillcube/internal/text/wordlist"
)

// A Trait is a feature of a resume, encoded as kind and name: "keyword:payroll", "degree:master", "designation:Chef".
// No other personal attribute is used.
type Trait string

// The prefix of each kind of trait.
const (
	keywordPrefix     = "keyword:"
	degreePrefix      = "degree:"
	designationPrefix = "designation:"
)

func (t Trait) hasKind(kind string) bool { return strings.HasPrefix(string(t), kind) }

// Name returns the trait without its kind prefix.
func (t Trait) Name() string {
	_, name, _ := strings.Cut(string(t), ":")
	return name
}

func (t Trait) degreeLevel() resume.Level {
	return max(resume.ParseLevel(t.Name()), resume.DetectLevel(t.Name()))
}

// String formats the trait to follow "resumes with" in a sentence.
func (t Trait) String() string {
	switch {
	case t.hasKind(degreePrefix):
		return t.degreeLevel().Qualification()
	case t.hasKind(designationPrefix):
		return "a job as " + t.Name()
	}
	return t.Name()
}

// ExtractTraits returns the sorted traits of doc: its keywords, highest degree and designations.
func ExtractTraits(scorer *score.Scorer, doc *resume.Document) []Trait {
	return collectTraits(scorer.Index, scorer.Analyze(doc))
}

func collectTraits(ix *index.Index, r *score.Analysis) (all []Trait) {
	for _, m := range r.Mentions {
		all = append(all, Trait(keywordPrefix+ix.Keywords[m.Keyword].Name))
	}
	for _, relevance := range r.Designations {
		all = append(all, Trait(designationPrefix+ix.Designations[relevance.Index].Name))
	}
	highest := resume.NoLevel
	for _, d := range r.Document.Education {
		highest = max(highest, d.Level)
	}
	if highest != resume.NoLevel {
		all = append(all, Trait(degreePrefix+highest.String()))
	}
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(t Trait) bool {
		return slices.ContainsFunc(t.normalizedWords(), func(word string) bool { return blocklist()[word] })
	})
}

//go:embed barred.txt
var blocklistFile string

var blocklist = sync.OnceValue(func() map[string]bool { return wordlist.ParseSet(blocklistFile) })

func (t Trait) normalizedWords() []string {
	words := strings.FieldsFunc(strings.ToLower(t.Name()), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for i, word := range words {
		words[i] = normalize.Singularize(word)
	}
	return words
}

// A synonymSet holds the pairs of related keyword traits.
type synonymSet map[[2]Trait]bool

func newSynonymSet(ix *index.Index) synonymSet {
	synonyms := synonymSet{}
	for _, k := range ix.Keywords {
		for _, relative := range k.ListRelated() {
			a, b := Trait(keywordPrefix+k.Name), Trait(keywordPrefix+ix.Keywords[relative].Name)
			synonyms[[2]Trait{a, b}], synonyms[[2]Trait{b, a}] = true, true
		}
	}
	return synonyms
}

// isRedundant reports whether a and b are related keywords, share a word stem, are a name and its acronym, or are both
// degrees.
func (synonyms synonymSet) isRedundant(a, b Trait) bool {
	const stemLength = 5
	initials := func(words []string) (letters string) {
		for _, word := range words {
			letters += word[:1]
		}
		return letters
	}
	if (a.hasKind(degreePrefix) || b.hasKind(degreePrefix)) && a.degreeLevel() != resume.NoLevel && b.degreeLevel() != resume.NoLevel {
		return true
	}
	x, y := a.normalizedWords(), b.normalizedWords()
	for _, v := range x {
		for _, w := range y {
			if n := min(stemLength, len(v), len(w)); v == w || n >= stemLength-1 && v[:n] == w[:n] {
				return true
			}
		}
	}
	return synonyms[[2]Trait{a, b}] || len(x) > 1 && slices.Contains(y, initials(x)) || len(y) > 1 && slices.Contains(x, initials(y))
}
