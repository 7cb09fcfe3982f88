package advert

import (
	"cmp"
	"slices"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/text/phrase"
	"skillcube/internal/text/token"
)

// A term is a keyword, or a phrase that the index lacks, at tokens[from:to].
type term struct {
	keyword  int32 // keyword.None for a phrase
	from, to int
}

// extractSkills returns the skills, languages and named licences among the tokens that are still open.
func (s *sentence) extractSkills() (requirements []Requirement) {
	terms := slices.Concat(s.findKeywordTerms(), s.findElidedTerms(), s.findPhraseTerms())
	slices.SortFunc(terms, func(a, b term) int { return cmp.Compare(a.from, b.from) })
	for len(terms) > 0 {
		count := s.countAlternatives(terms)
		group := terms[:count]
		if terms = terms[count:]; count == 1 && s.isCategoryOf(group[0], terms) {
			continue
		}
		requirements = append(requirements, s.buildSkill(group))
	}
	return requirements
}

func (s *sentence) findKeywordTerms() (terms []term) {
	for _, hit := range s.hits {
		t := term{hit.Keyword, int(hit.From), int(hit.To)}
		if s.isOpen(t.from) && s.isOpen(t.to-1) && s.ix.Keywords[t.keyword].Type != index.Degree && !s.isIncidental(t) {
			terms = append(terms, t)
		}
	}
	return terms
}

// findElidedTerms finds the keywords whose last word a list shares: "organizational and communication skills".
func (s *sentence) findElidedTerms() (terms []term) {
	const maxListTokens = 14
	for head := range s.tokens {
		if !s.is(head, "skills", "abilities") {
			continue
		}
		for i := head - 2; i >= head-maxListTokens && s.isOpen(i) && (!s.hasClass(i, functionWord) || s.is(i, "and", "or")); i-- {
			if !s.is(i+1, ",", "and", "or", "&") || s.tokens[i].Kind != token.Word || s.isInKeyword(i) {
				continue
			}
			if hits := s.ix.Matcher.Find(token.Split(s.fold(i) + " skills")); len(hits) == 1 {
				terms = append(terms, term{hits[0].Keyword, i, i + 1})
			}
		}
	}
	return terms
}

// isIncidental reports whether a keyword describes the colleagues or the purpose of the work, and not the applicant.
func (s *sentence) isIncidental(t term) bool {
	switch kind := s.ix.Keywords[t.keyword].Type; {
	case kind == index.Tool, kind == index.Language, kind == index.Licence:
		return false
	case s.hasClass(t.to, audienceNoun) && !s.hasClass(t.to+1, qualityNoun) && !s.contains(t.from-3, t.from, "managing", "leading"):
		return true
	case s.is(t.from-1, "minimal", "under", "little", "limited", "without"):
		return true
	case kind == index.SoftSkill, s.hasClass(t.to, qualityNoun):
		return false
	}
	return s.isSubordinate(t.from)
}

// isSubordinate reports whether token at lies in a phrase that modifies an earlier one, such as a purpose ("to drive
// revenue") or a setting ("across engineering"), with no noun like "experience" to start a new requirement.
func (s *sentence) isSubordinate(at int) bool {
	for i := at - 1; i > 0; i-- {
		switch {
		case s.hasClass(i, qualityNoun), s.is(i, ";", ":", "(", "including", "include", "includes", "using", "such", "like", "least", "g"):
			return false
		case s.is(i, "to", "for", "across", "that", "which", "while", "when", "where", "from", "by", "through", "about", "at", "within"):
			return !s.hasClass(i-1, qualityNoun) && !s.is(i-1, "-", "looking")
		}
	}
	return false
}

// A phrase has at most maxPhraseWords. A single lower-case word must have minTermLength letters, as technical terms do.
const maxPhraseWords, minTermLength = 3, 9

// findPhraseTerms returns the list items that contain no keyword, and either follow a cue ("knowledge of symptom
// control") or are proper names next to a keyword.
func (s *sentence) findPhraseTerms() (terms []term) {
	isListed := false // the previous item was a skill, with only list separators after it
	previousEnd := 0
	for _, item := range phrase.SplitItems(s.tokens) {
		isListed = isListed && !s.contains(previousEnd, item.From, ";", ".", ":")
		from, isCued := s.skipCue(item)
		to := s.findPhraseEnd(from, item.To)
		t := term{keyword: keyword.None}
		t.from, t.to = s.trimPadding(from, to, paddingWord)
		hasKeyword := slices.ContainsFunc(s.hits, func(hit keyword.Hit) bool { return int(hit.To) > from && int(hit.From) < to })
		isSkill := !hasKeyword && s.isPhrase(t) && (isCued || isListed && from == item.From && s.isNameOrWholeItem(t, item))
		if isSkill {
			terms = append(terms, t)
		}
		isListed, previousEnd = (isSkill || hasKeyword && s.isOpen(from)) && to == item.To, item.To
	}
	return terms
}

// skipCue returns the index after the last "experience with" or "knowledge of" in item, and whether it has one.
func (s *sentence) skipCue(item phrase.Item) (from int, isCued bool) {
	from = item.From
	for i := item.From; i+1 < item.To; i++ {
		isCue := s.hasClass(i, qualityNoun) && !s.is(i, "ability", "able", "comfortable", "comfort", "years", "degree")
		if isCue && (s.is(i+1, "with", "in", "of", "using") || s.hasClass(i+1, activityVerb)) || s.is(i, "such") && s.is(i+1, "as") {
			from, isCued = i+2, true
		}
	}
	// "Employment law experience"
	if last := item.To - 1; !isCued && s.is(last, "experience", "knowledge", "expertise") && last-from <= maxPhraseWords+1 {
		isCued = true
	}
	return from, isCued
}

// findPhraseEnd ends a noun phrase at the first function word after its first content word.
func (s *sentence) findPhraseEnd(from, limit int) int {
	hasContent := false
	for i := from; i < limit; i++ {
		if hasContent && s.hasClass(i, functionWord) {
			return i
		}
		hasContent = hasContent || !s.hasClass(i, paddingWord)
	}
	return limit
}

// isPhrase reports whether t is a short noun phrase that can be looked up in a resume.
func (s *sentence) isPhrase(t term) bool {
	tokens := s.tokens[t.from:t.to]
	if count := countWords(tokens); count == 0 || count > maxPhraseWords || !s.isOpen(t.from) || !s.isOpen(t.to-1) {
		return false
	}
	if s.hasClass(t.to-1, audienceNoun|activityVerb) || s.is(t.from-1, "to") || s.isSubordinate(t.from) {
		return false
	}
	isName := s.isProperName(t)
	return slices.ContainsFunc(tokens, IsContentWord) && !s.hasClass(t.from, activityVerb) &&
		(isName || len(tokens) > 1 || len(tokens[0].Fold) >= minTermLength) &&
		(isName || !endsInParticiple(tokens))
}

func endsInParticiple(tokens []token.Token) bool {
	for _, t := range []token.Token{tokens[0], tokens[len(tokens)-1]} {
		if n := len(t.Fold); n > 5 && (t.Fold[n-2:] == "ed" || t.Fold[n-2:] == "ly" || t.Fold[n-3:] == "ing" && t == tokens[0]) {
			return true
		}
	}
	return false
}

func (s *sentence) isProperName(t term) bool {
	first := s.tokens[t.from]
	startsSentence := countWords(s.tokens[:t.from]) == 0 || s.is(t.from-1, ":", ".", ";", "-")
	return len(first.Fold) > 2 && (first.Case > token.Title || first.Case == token.Title && !startsSentence)
}

func (s *sentence) isNameOrWholeItem(t term, item phrase.Item) bool {
	if s.isInKeyword(t.to+1) && s.is(t.to, "-") || s.is(t.to, ":") {
		return false
	}
	return t.from == item.From && (s.isProperName(t) && !s.is(t.from-1, "/") ||
		t.to == item.To && s.is(item.From-1, ",") && s.is(item.To, ","))
}

// A link is the kind of text between two consecutive terms.
type link uint8

const (
	noLink link = iota
	commaLink
	andLink
	orLink
)

func (s *sentence) classifyLink(a, b term) link {
	between := s.tokens[a.to:max(a.to, b.from)]
	switch {
	case s.levels[a.from] != s.levels[b.from], countWords(between) > 4, s.contains(a.to, b.from, ";", ":", "(", ")", "with", "of", "to"):
		return noLink
	case s.contains(a.to, b.from, "or"):
		return orLink
	case s.contains(a.to, b.from, "and", "&"):
		return andLink
	case s.contains(a.to, b.from, "/") && s.areRelated(a, b):
		return orLink
	case s.contains(a.to, b.from, ",", "/"):
		return commaLink
	}
	return noLink
}

func (s *sentence) areRelated(a, b term) bool {
	return a.keyword != keyword.None && slices.Contains(s.ix.Keywords[a.keyword].Relatives, b.keyword)
}

// countAlternatives returns how many of the leading terms are alternatives of one requirement.
func (s *sentence) countAlternatives(terms []term) int {
	isExample := s.startsExamples(terms[0].from)
	count := 1
	for end := 1; ; end++ {
		next := noLink
		if end < len(terms) {
			next = s.classifyLink(terms[end-1], terms[end])
		}
		switch {
		case next == orLink, next != noLink && isExample:
			count = end + 1
		case next == commaLink && count == 1:
		case next == noLink && count == 1 && s.endsOpenList(terms[end-1].to):
			return end
		default:
			return count
		}
	}
}

// startsExamples detects "such as", "like", "e.g." and "one of" before token at.
func (s *sentence) startsExamples(at int) bool {
	for i := at - 1; i >= max(0, at-7); i-- {
		if s.hasClass(i, exampleMarker) || s.is(i, "g") && s.is(i-2, "e") || s.is(i, "one", "any") && s.contains(i, at, "of", "among") {
			return true
		}
		if s.is(i, ")", ";") {
			break
		}
	}
	return false
}

// endsOpenList detects "or similar" and "etc." at token at.
func (s *sentence) endsOpenList(at int) bool { return s.contains(at, at+2, "or", "etc") }

// isCategoryOf reports whether t only introduces the alternatives that follow: "accounting software (e.g. Xero)".
func (s *sentence) isCategoryOf(t term, rest []term) bool {
	if len(rest) == 0 || countWords(s.tokens[t.to:max(t.to, rest[0].from)]) > 4 || s.classifyLink(t, rest[0]) > commaLink {
		return false
	}
	if t.keyword != keyword.None && s.ix.Keywords[t.keyword].Type == index.Language {
		return false
	}
	return s.startsExamples(rest[0].from) || s.contains(t.to, rest[0].from, "(") && s.countAlternatives(rest) > 1
}

var keywordKinds = map[index.KeywordType]Kind{index.Licence: Licence, index.Language: Language}

func (s *sentence) buildSkill(group []term) Requirement {
	r := Requirement{Kind: Skill, Level: s.levels[group[0].from], Function: index.None}
	var names []string
	for _, t := range group {
		switch {
		case t.keyword == keyword.None:
			r.Phrases = append(r.Phrases, s.span(t.from, t.to))
			names = append(names, s.span(t.from, t.to))
		case !slices.Contains(r.Keywords, t.keyword):
			r.Keywords, names = append(r.Keywords, t.keyword), append(names, s.ix.Keywords[t.keyword].Name)
		}
	}
	if r.Name = joinAlternatives(names); len(r.Keywords) > 0 {
		r.Kind = cmp.Or(keywordKinds[s.ix.Keywords[r.Keywords[0]].Type], Skill)
	}
	return r
}
