package advert

import (
	"fmt"
	"slices"
	"strconv"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
)

const (
	maxYears       = 20
	maxFieldTokens = 16
	maxFieldWords  = 8
)

var numberWords = [...]string{1: "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}

// parseCount returns the value of a number or number word, or -1.
func parseCount(fold string) int {
	if count, err := strconv.Atoi(fold); err == nil {
		return count
	}
	if fold == "" {
		return -1
	}
	return slices.Index(numberWords[:], fold)
}

// extractExperience finds "3+ years in marketing" and "three (3) to five years' experience".
func (s *sentence) extractExperience() (requirements []Requirement) {
	for unit := range s.tokens {
		months, from := s.parseDuration(unit)
		if months == 0 || !s.isOpen(unit) {
			continue
		}
		// "Five years ...; or three years and a diploma" offers another route to the first requirement.
		if len(requirements) > 0 && s.contains(from-maxFieldWords, from, "or") {
			s.consume(from, s.findFieldEnd(unit+1))
			continue
		}
		requirements = append(requirements, s.buildExperience(months, from, unit))
	}
	return requirements
}

// parseDuration returns the lower bound of the duration whose unit is token unit, and the index at which it starts.
func (s *sentence) parseDuration(unit int) (months, from int) {
	scale := 12
	if s.is(unit, "months", "month's") && s.contains(unit, unit+5, "experience") {
		scale = 1
	} else if !s.is(unit, "years", "year", "yrs", "yr", "year's") {
		return 0, 0
	}
	if s.contains(unit+1, unit+4, "old", "age", "degree", "college", "contract", "ago", "fixed", "term", "school", "history") {
		return 0, 0
	}
	count := -1
	for from = unit; s.isOpen(from - 1); from-- {
		if value := parseCount(s.fold(from - 1)); value >= 0 {
			count = value
		} else if !s.is(from-1, "to", "or", "more", "plus", "+", "-", "(", ")") && (!s.is(from-1, ".") || s.tokens[from].Gap > 0) {
			break
		}
	}
	if count <= 0 || count*scale > 12*maxYears || s.is(from-1, "last", "past", "within", "next", "every", "up", "after", "first") {
		return 0, 0
	}
	for parseCount(s.fold(from)) < 0 {
		from++
	}
	return count * scale, from
}

func (s *sentence) buildExperience(months, numberStart, unit int) Requirement {
	r := Requirement{Kind: Experience, Level: s.levels[unit], Months: months, Function: index.None, Name: formatDuration(months)}
	end := s.findFieldEnd(unit + 1)
	from, to := s.trimPadding(unit+1, end, paddingWord|genericNoun)
	if from == to && s.is(numberStart-1, ":") { // "Accounting: 2 years (Required)"
		from, to = s.trimPadding(max(s.passage.labelEnd, numberStart-maxFieldWords), numberStart, paddingWord)
	}
	if from < to {
		field := s.span(from, to)
		r.Name, r.Phrases, r.Keywords = r.Name+s.choosePreposition(from)+field, []string{field}, s.listKeywords(from, to)
		r.NeedsAll = !s.contains(from, to, "or", "/", ",")
		r.Function, r.IsJobTitle = resolveFunction(s.ix, s.tokens[from:to], r.Keywords)
	}
	// A tool stays a requirement of its own, since a skills list shows it without any dates.
	for i := min(from, numberStart); i < max(end, to); i++ {
		if !s.isInTool(i) {
			s.levels[i] = ""
		}
	}
	return r
}

func formatDuration(months int) string {
	if months%12 != 0 {
		return fmt.Sprintf("%d+ months", months)
	}
	return fmt.Sprintf("%d+ years", months/12)
}

func (s *sentence) choosePreposition(fieldStart int) string {
	switch {
	case s.is(fieldStart-2, "as") && s.is(fieldStart-1, "a", "an"):
		return " as " + s.fold(fieldStart-1) + " "
	case s.is(fieldStart-1, "as", "with", "at"):
		return " " + s.fold(fieldStart-1) + " "
	case s.hasClass(fieldStart, activityVerb):
		return " "
	}
	return " in "
}

// findFieldEnd returns the end of the words that name the field of an experience, which start at from.
func (s *sentence) findFieldEnd(from int) int {
	hasContent, wordCount := false, 0
	for i := from; i < min(len(s.tokens), from+2*maxFieldTokens); i++ {
		switch {
		case s.is(i, "(", ")", ":", "-") && !hasContent:
		case s.is(i, ";", "(", ":", "including", "preferably", "ideally", "acquired", "subsequent", "related", "is") && !s.is(i-1, "-", "of"):
			return i
		case hasContent && s.endsField(i), wordCount == maxFieldWords:
			return i
		case hasContent || IsContentWord(s.tokens[i]):
			if hasContent = true; s.tokens[i].IsWord() {
				wordCount++
			}
		}
	}
	return min(len(s.tokens), from+2*maxFieldTokens)
}

// endsField reports whether token i ends a field that already has a content word.
func (s *sentence) endsField(i int) bool {
	switch s.fold(i) {
	case "experience", "with", "within", "at", "in", "for", "to", "that", "as", "across", "on", "where", "using", "plus":
		return true
	case ",":
		return !s.contains(i, i+maxFieldWords, "or") || s.hasClass(i+1, functionWord) && !s.is(i+1, "or")
	case "and", "or":
		return s.hasClass(i+1, paddingWord) && !s.is(i+1, "or") || parseCount(s.fold(i+1)) >= 0
	case ".":
		return i+1 == len(s.tokens) || s.tokens[i+1].Gap > 0 || s.tokens[i+1].Kind == token.Newline
	}
	return s.is(i, "-") && s.tokens[i].Gap > 0
}

func (s *sentence) isInTool(i int) bool {
	for _, hit := range s.hits {
		if int(hit.From) <= i && i < int(hit.To) {
			return s.ix.Keywords[hit.Keyword].Type == index.Tool
		}
	}
	return false
}

// resolveFunction returns the function that the field of an experience names, or index.None, and whether the field is a
// job title.
func resolveFunction(ix *index.Index, field []token.Token, keywords []int32) (function int32, isJobTitle bool) {
	if resolution := ix.Titles.ResolveTokens(field); resolution.Designation != index.None && resolution.Whole {
		return ix.Designations[resolution.Designation].Function, true
	}
	if len(keywords) == 0 && countWords(field) > 1 {
		return index.None, false
	}
	set := index.Set{Function: index.None, Designation: index.None}
	classifySet(ix, &set, field, func(k int32) int {
		if slices.Contains(keywords, k) {
			return 1
		}
		return 0
	})
	return set.Function, len(keywords) == 0
}
