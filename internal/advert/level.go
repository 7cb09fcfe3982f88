package advert

import "slices"

// assignLevels gives each token the level of its clause: that of the passage, unless a cue in the clause overrides it.
func (s *sentence) assignLevels() {
	inherited := RequiredLevel
	if s.passage.Role == Preferred {
		inherited = PreferredLevel
	}
	s.levels = make([]Level, len(s.tokens))
	cues := slices.DeleteFunc(slices.Clone(s.passage.cues), s.isIrrelevantCue)
	cues, asides := s.separateAsides(cues)
	for from := max(s.passage.labelEnd, countMarkerTokens(s.tokens)); from < len(s.tokens); {
		to := s.findClauseEnd(from, cues)
		s.assignClauseLevel(from, to, inherited, cues)
		from = to
	}
	for _, aside := range asides {
		s.assignClauseLevel(aside.from, aside.to, s.levels[aside.from], aside.cues)
	}
}

// isIrrelevantCue reports whether c is not a level cue, or is part of a negation, as "required" is in "not required".
func (s *sentence) isIrrelevantCue(c cue) bool {
	if c.kind == requiredCue {
		return slices.ContainsFunc(s.passage.cues, func(other cue) bool {
			return other.kind == negationCue && other.from < c.to && c.from < other.to+2
		})
	}
	return c.kind != preferredCue && c.kind != preferredRestCue && c.kind != negationCue
}

// An aside is a parenthesis whose cues apply to its own content only: "ERP systems (Plex preferred)".
type aside struct {
	from, to int
	cues     []cue
}

func (s *sentence) separateAsides(cues []cue) (outer []cue, asides []aside) {
	for from := range s.tokens {
		if !s.tokens[from].Is('(') {
			continue
		}
		to := from + 1
		for to < len(s.tokens) && !s.is(to, ")", "(") {
			to++
		}
		isInside := func(c cue) bool { return c.from > from && c.from < to }
		if start, end := s.trimPadding(from, to, paddingWord); start < end && slices.ContainsFunc(cues, isInside) {
			inner := slices.DeleteFunc(slices.Clone(cues), func(c cue) bool { return !isInside(c) })
			cues, asides = slices.DeleteFunc(cues, isInside), append(asides, aside{from, to, inner})
		}
	}
	return cues, asides
}

// findClauseEnd ends a clause at a semicolon, or at a comma or conjunction between cues of different kinds, as in
// "Python is required, and Go is a plus".
func (s *sentence) findClauseEnd(from int, cues []cue) int {
	for i := from; i < len(s.tokens); i++ {
		if s.is(i, ";") {
			return i + 1
		}
		if i > from && s.is(i, ",", "but", "however", "and", "while", "though", "although") && s.separatesCues(from, i, cues) {
			return i
		}
	}
	return len(s.tokens)
}

// separatesCues reports whether the separator at index at follows a cue of its clause, and precedes a different cue
// that has a subject of its own.
func (s *sentence) separatesCues(from, at int, cues []cue) bool {
	next := slices.IndexFunc(cues, func(c cue) bool { return c.from > at })
	if next < 0 {
		next = len(cues)
	}
	if next == 0 || cues[next-1].from < from {
		return false
	}
	last := cues[next-1]
	if next == len(cues) {
		return last.kind == negationCue && s.is(at, "but", "however", "though", "although")
	}
	start, end := s.trimPadding(at, len(s.tokens), paddingWord)
	isAdjacent := at-last.to <= 1 || s.is(at, "but", "however") || cues[next].from-at <= 6 && s.is(at, ",")
	return last.kind != cues[next].kind && cues[next].kind != preferredRestCue && start < end && isAdjacent
}

func (s *sentence) assignClauseLevel(from, to int, level Level, cues []cue) {
	cues = slices.DeleteFunc(slices.Clone(cues), func(c cue) bool { return c.from < from || c.from >= to })
	switch {
	case hasCue(cues, preferredCue):
		level = PreferredLevel
	case hasCue(cues, negationCue) && !hasCue(cues, preferredRestCue):
		level = ""
	case slices.ContainsFunc(cues, s.isEmphatic):
		level = RequiredLevel
	}
	for i := from; i < to; i++ {
		if slices.ContainsFunc(cues, func(c cue) bool { return c.kind == preferredRestCue && c.from == i }) && level != "" {
			level = PreferredLevel
		}
		s.levels[i] = level
	}
}

// isEmphatic reports whether c makes its clause required even under a heading of preferred qualifications.
func (s *sentence) isEmphatic(c cue) bool {
	return c.kind == requiredCue && s.contains(c.from, c.to, "must", "required", "essential", "mandatory")
}
