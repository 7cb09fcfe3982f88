package advert

import (
	"slices"
	"strings"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/text/token"
)

// A sentence is a passage from which requirements are being extracted. Its token indexes count from the passage's start.
type sentence struct {
	ix      *index.Index
	text    string
	passage *Passage
	tokens  []token.Token
	classes []wordClass
	hits    []keyword.Hit
	// levels holds the level of each token, or "" for one that is negated or already part of a requirement.
	levels []Level
}

func newSentence(ix *index.Index, text string, p *Passage) *sentence {
	s := &sentence{ix: ix, text: text, passage: p, tokens: p.Tokens, classes: make([]wordClass, len(p.Tokens))}
	for i, t := range s.tokens {
		s.classes[i] = classifyWord(t.Fold)
	}
	for _, hit := range p.Hits {
		if to := hit.To - int32(p.offset); int(to) <= len(s.tokens) {
			s.hits = append(s.hits, keyword.Hit{Keyword: hit.Keyword, From: hit.From - int32(p.offset), To: to})
		}
	}
	s.assignLevels()
	return s
}

// extract returns the requirements of the sentence. Each step consumes its tokens, so that later ones skip them.
func (s *sentence) extract() []Requirement {
	requirements := slices.Concat(s.extractEducation(), s.extractExperience(), s.extractLicences(), s.extractSkills())
	if len(requirements) > 0 {
		source := s.passage.quote(s.text)
		for i := range requirements {
			requirements[i].Source = source
		}
	}
	return requirements
}

// fold returns the folded token at index i, or "" outside the sentence.
func (s *sentence) fold(i int) string {
	if i < 0 || i >= len(s.tokens) {
		return ""
	}
	return s.tokens[i].Fold
}

func (s *sentence) is(i int, folds ...string) bool { return slices.Contains(folds, s.fold(i)) }

func (s *sentence) hasClass(i int, class wordClass) bool {
	return i >= 0 && i < len(s.tokens) && s.classes[i]&class != 0
}

// isOpen reports whether token i exists and can still become part of a requirement.
func (s *sentence) isOpen(i int) bool { return i >= 0 && i < len(s.tokens) && s.levels[i] != "" }

// contains reports whether any of tokens[from:to] is one of folds.
func (s *sentence) contains(from, to int, folds ...string) bool {
	for i := max(0, from); i < min(to, len(s.tokens)); i++ {
		if s.is(i, folds...) {
			return true
		}
	}
	return false
}

func (s *sentence) consume(from, to int) { clear(s.levels[from:to]) }

// span returns tokens[from:to] as written, with single spaces.
func (s *sentence) span(from, to int) string {
	return strings.Clone(strings.Join(strings.Fields(token.Span(s.text, s.tokens[from:to])), " "))
}

// listKeywords returns the distinct keywords that start in tokens[from:to].
func (s *sentence) listKeywords(from, to int) (keywords []int32) {
	for _, hit := range s.hits {
		if int(hit.From) >= from && int(hit.From) < to && !slices.Contains(keywords, hit.Keyword) {
			keywords = append(keywords, hit.Keyword)
		}
	}
	return keywords
}

func (s *sentence) isInKeyword(i int) bool {
	return slices.ContainsFunc(s.hits, func(hit keyword.Hit) bool { return int(hit.From) <= i && i < int(hit.To) })
}

// trimPadding narrows tokens[from:to] to its first and last word that is not padding or lies within a keyword.
func (s *sentence) trimPadding(from, to int, padding wordClass) (int, int) {
	isPadding := func(i int) bool {
		return !s.isInKeyword(i) && (s.tokens[i].Kind != token.Word || s.hasClass(i, padding))
	}
	for from < to && isPadding(from) {
		from++
	}
	for from < to && isPadding(to-1) {
		to--
	}
	return from, to
}

func (s *sentence) endsInOr() bool {
	content := trimMarks(s.tokens)
	return content[len(content)-1].Fold == "or"
}
