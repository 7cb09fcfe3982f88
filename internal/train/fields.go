package train

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/keyword"
)

// resumeField is the field named resume in senses.txt, which every resume has.
const resumeField keyword.FieldSet = 1

// loadFields returns the bit of each field of fields.txt, by the field's name and by the ids of its functions.
func loadFields() (byName, byFunction map[string]keyword.FieldSet) {
	byName, byFunction = map[string]keyword.FieldSet{"resume": resumeField}, map[string]keyword.FieldSet{}
	for function, field := range readPairs("fields") {
		if byName[field] == 0 {
			byName[field] = 1 << len(byName)
		}
		byFunction[function] = byName[field]
	}
	return byName, byFunction
}

// A senseEntry is one item of senses.txt. Its keyword is empty if it is the spelling's own.
type senseEntry struct {
	spelling, keyword string
	fields            keyword.FieldSet
}

func readSenses() iter.Seq[senseEntry] {
	return func(yield func(senseEntry) bool) {
		byName, _ := loadFields()
		var e senseEntry
		for line := range readLines("senses") {
			if line[0] == '[' {
				e.fields = 0
				for name := range strings.FieldsSeq(strings.Trim(line, "[]")) {
					e.fields |= byName[name]
				}
				continue
			}
			for _, item := range splitFields(line, ",") {
				if e.spelling, e.keyword, _ = strings.Cut(item, " = "); !yield(e) {
					return
				}
			}
		}
	}
}

// assignFields gives each unambiguous phrase the fields whose functions use its keyword most. profiles starts with the
// profiles of ix.Functions.
func assignFields(ix *index.Index, profiles []profile) {
	const (
		minShareOfTop = 0.35 // of the keyword's highest rate in any function
		maxFields     = 3    // a keyword of more fields indicates none
	)
	_, byFunction := loadFields()
	fields, rates := make([]keyword.FieldSet, len(ix.Keywords)), make([]float64, len(ix.Functions))
	for k := range fields {
		for f := range rates {
			rates[f] = profiles[f].rates[k] * min(1, profiles[f].authorCounts[k]/fullWeightAuthors)
		}
		threshold := minShareOfTop * slices.Max(rates)
		for f, rate := range rates {
			if rate > threshold {
				fields[k] |= byFunction[ix.Functions[f].ID]
			}
		}
		if bits.OnesCount32(uint32(fields[k])) > maxFields || ix.Keywords[k].Type == index.SoftSkill {
			fields[k] = 0
		}
	}
	for i := range ix.Matcher.Phrases {
		if p := &ix.Matcher.Phrases[i]; p.Keyword != keyword.None && len(p.Senses) == 0 {
			p.Fields = fields[p.Keyword]
		}
	}
}
