package advert

import (
	"slices"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
)

const maxLicenceWords = 6

// extractLicences finds phrases such as "valid Ohio electrician license", "licensed plumber" and "admission to the
// bar". Licences that are keywords without such a noun ("CPA") are left to extractSkills.
func (s *sentence) extractLicences() (requirements []Requirement) {
	previousEnd := 0
	for i := range s.tokens {
		from, to := s.matchLicence(i)
		if from >= to {
			continue
		}
		r := Requirement{Kind: Licence, Level: s.levels[i], Name: s.span(from, to), Function: index.None}
		r.Phrases, r.Keywords = []string{r.Name}, s.listLicenceKeywords(from, to)
		if last := len(requirements) - 1; last >= 0 && s.contains(previousEnd, from, "or", "/") {
			previous := &requirements[last]
			previous.Phrases, previous.Keywords = append(previous.Phrases, r.Name), append(previous.Keywords, r.Keywords...)
			previous.Name = joinAlternatives(previous.Phrases)
		} else {
			requirements = append(requirements, r)
		}
		s.consume(from, to)
		previousEnd = to
	}
	return requirements
}

// matchLicence returns the phrase whose head is token i, or an empty range if it names no particular licence.
func (s *sentence) matchLicence(i int) (from, to int) {
	switch {
	case !s.isOpen(i):
		return 0, 0
	case s.is(i, "bar") && s.contains(i-8, i+3, "admission", "admitted", "member", "members", "membership"):
		from, to = s.extendLeft(i), i+1
		if from == i {
			from = max(0, i-1)
		}
		return from, to
	case s.is(i, "licensed", "licenced", "certified") || s.is(i, "qualified") && s.is(i-1, "a") && !s.is(i+1, "candidate"):
		from, to = s.extendLeft(i), s.extendRight(i+1)
	case s.is(i, "card", "permit") && !s.contains(i-3, i, "cscs", "ecs", "osha", "handler", "handler's", "journeyman"):
		return 0, 0
	case s.hasClass(i, licenceNoun):
		from, to = s.extendLeft(i), s.extendOverComplement(i+1)
	default:
		return 0, 0
	}
	if !slices.ContainsFunc(s.tokens[from:to], IsContentWord) || s.isLicenceTopic(i, from, to) {
		return 0, 0
	}
	return from, to
}

// isLicenceTopic detects a licence as the subject of the work: "experience with patient registration".
func (s *sentence) isLicenceTopic(head, from, to int) bool {
	if s.is(from-1, "with", "in", "of", "on") && s.hasClass(from-2, qualityNoun) || s.hasClass(from-1, activityVerb) {
		return true
	}
	return s.hasClass(head+1, genericNoun) && to == head+1 && !s.is(head+1, "requirements")
}

// extendLeft returns the start of the modifiers before the noun at index head.
func (s *sentence) extendLeft(head int) int {
	from := head
	for wordCount := 0; s.isOpen(from-1) && wordCount < maxLicenceWords && s.isLicenceModifier(from-1); from-- {
		wordCount++
	}
	for from < head && (!s.tokens[from].IsWord() || s.is(from, "or", "professional") && !s.is(from+1, "engineer", "engineer's")) {
		from++
	}
	return from
}

func (s *sentence) isLicenceModifier(i int) bool {
	t := s.tokens[i]
	switch {
	case s.is(i, "(", ")"):
		return s.is(i+2, ")") || s.is(i-2, "(")
	case s.is(i, "/", "-", "or"):
		return i > 0 && IsContentWord(s.tokens[i-1]) && s.tokens[i-1].Case != token.Lower && t.Gap <= 1
	case s.is(i, "new", "professional", "commercial", "basic", "advanced", "project", "a", "general"):
		return t.Case != token.Lower && i > 0 || s.is(i, "commercial") || s.is(i+1, "york", "jersey", "mexico", "hampshire")
	}
	return t.Kind == token.Number && i > 0 && s.tokens[i-1].Case == token.Upper || IsContentWord(t) && !s.hasClass(i, activityVerb)
}

// extendRight returns the end of the noun phrase that starts at from.
func (s *sentence) extendRight(from int) int {
	to := from
	for to < from+maxLicenceWords && s.isOpen(to) && (s.isLicenceModifier(to) || s.is(to, "professional")) {
		to++
	}
	for to > from && !s.tokens[to-1].IsWord() && !s.is(to-1, ")") {
		to--
	}
	return to
}

// extendOverComplement includes "as a Registered Nurse", "to practice law" or "with the NMC" at index from.
func (s *sentence) extendOverComplement(from int) int {
	start := from
	for start < from+7 && (s.is(start, "and", "current", "to", "practice", "practise", "as", "a", "an", "with", "the", "in") ||
		s.hasClass(start, licenceNoun)) {
		start++
	}
	hasModifier := s.extendLeft(from-1) < from-1
	if start == from || !s.contains(from, start, "as", "practice", "practise") && (hasModifier || s.is(start-1, "and")) {
		return from
	}
	if to := s.extendRight(start); to > start {
		return to
	}
	return from
}

// listLicenceKeywords returns the keywords of type licence that overlap tokens[from:to].
func (s *sentence) listLicenceKeywords(from, to int) (keywords []int32) {
	for _, hit := range s.hits {
		if int(hit.To) > from && int(hit.From) < to && s.ix.Keywords[hit.Keyword].Type == index.Licence {
			keywords = append(keywords, hit.Keyword)
		}
	}
	return keywords
}

// sharesLicence reports whether r repeats the licence of earlier: it has a keyword of earlier, or only its words.
func sharesLicence(r, earlier *Requirement) bool {
	if slices.ContainsFunc(r.Keywords, func(k int32) bool { return slices.Contains(earlier.Keywords, k) }) {
		return true
	}
	earlierTokens := token.Split(earlier.Name)
	return !slices.ContainsFunc(token.Split(r.Name), func(t token.Token) bool {
		return IsContentWord(t) && !slices.ContainsFunc(earlierTokens, func(other token.Token) bool { return HaveSameStem(t.Fold, other.Fold) })
	})
}
