// Package index holds the match index: the keywords, the weighted keyword sets, and the job titles that resolve to
// those sets.
package index

import (
	"slices"

	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/taxonomy/title"
)

// Kind is the type of entity that a keyword set describes.
type Kind string

// The kinds of keyword set. An advert's set is computed on demand and never stored.
const (
	Designation Kind = "designation"
	Function    Kind = "function"
	Skill       Kind = "skill"
	Advert      Kind = "advert"
)

// None is the index of an unknown function or designation.
const None = title.Unknown

// MaxMidpoint is ten times the raw score of a resume with full credit for every keyword of a set.
const MaxMidpoint = 100_000

// MaxJobZone is the O*NET job zone of the occupations that need the most preparation.
const MaxJobZone = 5

// A Keyword has a canonical display name: "accounts payable", "Kubernetes".
type Keyword struct {
	Name string
	// Rarity ranges from 1, for a keyword common to all jobs, to 100.
	Rarity uint8
	Type   KeywordType
	// Relatives are the similar keywords, which receive a fraction of this keyword's credit.
	Relatives []int32
	// Broader are all keywords that this one implies, directly or not: PostgreSQL implies relational databases.
	Broader []int32
}

// ListRelated returns the broader terms and the relatives.
func (k *Keyword) ListRelated() []int32 { return slices.Concat(k.Broader, k.Relatives) }

// A KeywordType is the category of a keyword.
type KeywordType uint8

// The keyword types.
const (
	HardSkill KeywordType = iota
	Tool                  // a named product, a programming language or a piece of equipment
	SoftSkill
	Licence // also a professional certification or registration
	Degree
	Language
	Field // a line of work, an industry or a subject
)

// A Term is one keyword of a set.
type Term struct {
	Keyword int32 // index into Index.Keywords
	Weight  uint8 // 1 to 100
}

// A Share is the strength of an association with a function.
type Share struct {
	Function int32 // index into Index.Functions
	Percent  uint8
}

// A Set is about a hundred weighted keywords, in descending order of weight.
type Set struct {
	Kind  Kind
	ID    string
	Name  string
	Terms []Term
	// Function and Designation select the job titles that count as evidence for the set. Either may be None.
	Function, Designation int32
	// Midpoint is the raw score that earns half of the keyword points.
	Midpoint int32
	// Documents is the number of training documents.
	Documents int32
	Peers     Peers
	// JobZone is the O*NET job zone, from 1 (little preparation) to 5 (extensive), or 0 if it is unknown.
	JobZone uint8
	// Implied are the keywords that holding a designation implies: a Staff Nurse's work implies nursing.
	Implied []int32
	// Parts are the keywords that are part of an IT skill or a function, if they are listed. Its other terms are only used
	// beside it.
	Parts []int32
	// MinDegree (a resume.Level) and MinMonths are what an advert asks for, or 0 to use JobZone. They are never stored.
	MinDegree uint8
	MinMonths int32
}

// Peers is the distribution of a set's Match Index over real resumes of its function.
type Peers struct {
	Count int32
	// Quantiles are evenly spaced, from the minimum to the maximum. The slice is empty if Count is too small.
	Quantiles []uint8
}

// An Index is read-only once loaded, and safe for concurrent use.
type Index struct {
	Keywords     []Keyword
	Functions    []Set
	Designations []Set
	Skills       []Set

	// Checksum identifies the index file. Only Load sets it.
	Checksum uint32

	Matcher *keyword.Matcher
	Titles  *title.Table
	// TitleWordFunctions holds, for each of Titles.Words, the functions that the word indicates.
	TitleWordFunctions [][]Share
	// SimilarFunctions holds, for each function, itself and the functions with similar keyword sets.
	SimilarFunctions [][]Share
}

// MapKeywordIDs returns the index into Keywords of each keyword name.
func (ix *Index) MapKeywordIDs() map[string]int32 {
	ids := make(map[string]int32, len(ix.Keywords))
	for k := range ix.Keywords {
		ids[ix.Keywords[k].Name] = int32(k)
	}
	return ids
}

// Sets returns the functions, then the designations, then the IT skills.
func (ix *Index) Sets() []*Set {
	sets := make([]*Set, 0, len(ix.Functions)+len(ix.Designations)+len(ix.Skills))
	for _, kind := range [...][]Set{ix.Functions, ix.Designations, ix.Skills} {
		for i := range kind {
			sets = append(sets, &kind[i])
		}
	}
	return sets
}
