package keyword

import "skillcube/internal/text/token"

// disambiguate decides which candidates are accepted: first each by its adjacent tokens, then by the list that
// contains it.
func disambiguate(tokens []token.Token, found []candidate) {
	for i := range found {
		found[i].accepted = found[i].Guard == Always || cursor{tokens, found, i}.isConfirmedByContext()
	}
	for i := 1; i < len(found); i++ {
		found[i].accepted = found[i].accepted || cursor{tokens, found, i}.isListedWith(i-1)
	}
	for i := len(found) - 2; i >= 0; i-- {
		found[i].accepted = found[i].accepted || cursor{tokens, found, i}.isListedWith(i+1)
	}
}

// A cursor points at one candidate, with access to the other candidates and the tokens.
type cursor struct {
	tokens []token.Token
	found  []candidate
	i      int
}

var boundaryToken = token.Token{Fold: "\n", Kind: token.Newline}

func (p cursor) tokenAt(at int) token.Token {
	if at < 0 || at >= len(p.tokens) {
		return boundaryToken
	}
	return p.tokens[at]
}

func (p cursor) tokenBefore() token.Token { return p.tokenAt(p.found[p.i].from - 1) }
func (p cursor) firstToken() token.Token  { return p.tokenAt(p.found[p.i].from) }
func (p cursor) tokenAfter() token.Token  { return p.tokenAt(p.found[p.i].to) }

func (p cursor) isConfirmedByContext() bool {
	c := p.found[p.i]
	switch {
	case c.Guard == InCapitals:
		return p.isCapitalized()
	case !p.isCapitalized() || p.isInLongerName():
		return false
	case p.hasCue():
		return true
	case c.Guard == AsName:
		return p.isMidSentence() || p.isWholeItem()
	}
	return c.Technical && p.isMidSentence() && p.isNearTechnology()
}

func (p cursor) isCapitalized() bool {
	if p.found[p.i].Guard == InCapitals {
		return p.firstToken().Case >= token.Upper
	}
	return p.firstToken().Case != token.Lower
}

func (p cursor) isMidSentence() bool {
	before := p.tokenBefore()
	return before.IsWord() || before.Is(',') || before.Is('(') || before.Is('/')
}

// isInLongerName detects C-suite, Series C, Spring 2019, Ruby Patel and John R. Smith.
func (p cursor) isInLongerName() bool {
	c, before, self, after := p.found[p.i], p.tokenBefore(), p.firstToken(), p.tokenAfter()
	if before.Is('-') && self.Gap == 0 && before.Gap == 0 && p.tokenAt(c.from-2).IsWord() {
		return c.Guard == InContext
	}
	if beyond := p.tokenAt(c.to + 1); after.Is('-') && after.Gap == 0 && beyond.Gap == 0 && beyond.IsWord() {
		return !isCueAfter(beyond.Fold)
	}
	if c.Guard != InContext && after.Kind != token.Word {
		return false
	}
	if after.Kind == token.Number && len(after.Fold) == 4 {
		return true
	}
	isName := func(t token.Token) bool { return t.Kind == token.Word && t.Case == token.Title }
	keywordBefore := p.i > 0 && p.found[p.i-1].to == c.from
	keywordAfter := p.i+1 < len(p.found) && p.found[p.i+1].from == c.to
	nameAfter := isName(after) && after.Gap < columnGap && !keywordAfter && !isCueAfter(after.Fold)
	nameBefore := isName(before) && self.Gap < columnGap && !keywordBefore && !isCueBefore(before.Fold)
	return c.Guard == InContext && (nameBefore || nameAfter) || nameAfter && !p.isMidSentence()
}

// hasCue detects "written in Go", "experience with Swift" and "Rust developer".
func (p cursor) hasCue() bool {
	c, after := p.found[p.i], p.tokenAfter()
	if after.Is('-') {
		after = p.tokenAt(c.to + 1)
	}
	return EndsWithCue(p.tokens[:c.from]) || isCueAfter(after.Fold)
}

// EndsWithCue reports whether before ends in words that introduce a skill, such as "experience with".
func EndsWithCue(before []token.Token) bool {
	last := len(before) - 1
	if last > 0 && (before[last].Fold == "with" || before[last].Fold == "of") {
		last--
	}
	return last >= 0 && isCueBefore(before[last].Fold)
}

func isCueBefore(word string) bool {
	switch word {
	case "in", "using", "used", "use", "experience", "experienced", "knowledge", "proficient", "proficiency",
		"familiar", "familiarity", "expertise", "skilled", "built", "language", "languages", "advanced":
		return true
	}
	return false
}

func isCueAfter(word string) bool {
	switch word {
	case "developer", "developers", "engineer", "engineers", "programmer", "programming", "development", "language",
		"code", "codebase", "based", "script", "scripts", "framework", "library", "libraries", "package", "packages",
		"service", "services", "app", "apps", "application", "applications", "experience", "skills", "certified",
		"software", "database", "databases", "methodology", "principles":
		return true
	}
	return false
}

// isNearTechnology reports whether an adjacent candidate in the same sentence is a technology.
func (p cursor) isNearTechnology() bool {
	const maxDistance = 8
	for _, j := range [...]int{p.i - 1, p.i + 1} {
		if j < 0 || j >= len(p.found) || !p.found[j].Technical || p.found[j].Guard == InContext {
			continue
		}
		between := p.tokensBetween(j)
		near := len(between) <= maxDistance
		for _, t := range between {
			near = near && t.Kind != token.Newline && !t.Is('.')
		}
		if near {
			return true
		}
	}
	return false
}

func (p cursor) tokensBetween(j int) []token.Token {
	return p.tokens[p.found[min(p.i, j)].to:p.found[max(p.i, j)].from]
}

// isListedWith reports whether the candidate is in one list with candidate j, and j confirms its sense.
func (p cursor) isListedWith(j int) bool {
	c, other := p.found[p.i], cursor{p.tokens, p.found, j}
	confirms := p.found[j].accepted || p.isCapitalized() && other.isCapitalized() && !other.isInLongerName()
	if !confirms || c.Guard == InContext && c.Technical && !p.found[j].Technical {
		return false
	}
	between := p.tokensBetween(j)
	inline := len(between) > 0
	for _, t := range between {
		if t.IsWord() && !isConjunction(t.Fold) || t.Is('.') || t.Kind == token.Address {
			return false
		}
		inline = inline && (t.IsWord() || t.Is(',') || t.Is('/') || t.Is('&') || t.Is('(') || t.Is(':'))
	}
	if len(between) == 0 && !p.isWholeItem() {
		// In a lowercase run of technologies, such as "java spring linux", case says nothing.
		isTagList := c.Technical && p.found[j].Technical && !other.isCapitalized() && p.isBetweenMatches()
		return (p.isCapitalized() || isTagList) && p.found[j].accepted && !p.isInLongerName()
	}
	if !inline && !other.isWholeItem() {
		return false
	}
	return !p.isInLongerName() && (p.isWholeItem() || inline && p.isCapitalized())
}

// isWholeItem reports whether the candidate has a separator on both sides.
func (p cursor) isWholeItem() bool {
	before, after := p.tokenBefore(), p.tokenAfter()
	opens := !before.IsWord() || isConjunction(before.Fold) || p.firstToken().Gap >= columnGap
	closes := after.Kind != token.Word || isConjunction(after.Fold) || after.Gap >= columnGap
	return opens && closes
}

// isBetweenMatches reports whether the candidate has no adjacent lowercase word but those of other candidates.
func (p cursor) isBetweenMatches() bool {
	c := p.found[p.i]
	isOtherWord := func(t token.Token) bool { return t.Kind == token.Word && t.Case == token.Lower }
	opens := !isOtherWord(p.tokenBefore()) || p.i > 0 && p.found[p.i-1].to == c.from
	return opens && (!isOtherWord(p.tokenAfter()) || p.i+1 < len(p.found) && p.found[p.i+1].from == c.to)
}

func isConjunction(word string) bool { return word == "and" || word == "or" }
