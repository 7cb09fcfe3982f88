package resume

import "skillcube/internal/text/token"

// A certainty is how strongly the words of a line imply that it is a heading.
type certainty uint8

const (
	notHeading       certainty = iota
	qualifiedHeading           // a section's noun after any words: "Teaching Experience", but also "User Experience"
	ambiguousHeading           // "Training", "Tools"
	certainHeading
)

// classifyHeading returns the section that r would name.
func (d *Document) classifyHeading(r Range) (Section, certainty) {
	const maxTokens, maxSpelledWords = 32, 4
	if r = d.trim(r); r.Empty() || r.To-r.From > maxTokens {
		return "", notHeading
	}
	var buffer [64]byte
	key := d.appendFolds(buffer[:0], r)
	if section, found := d.lex.headingPhrases[string(key)]; found {
		return section, certainHeading
	}
	var noun headingNoun
	wordCount, unknownCount, hasSingleLetter := 0, 0, false
	for i := r.From; i < r.To; i++ {
		t := &d.Tokens[i]
		if t.Kind == token.Mark {
			continue
		} else if t.Kind != token.Word {
			return "", notHeading
		}
		wordCount, hasSingleLetter = wordCount+1, hasSingleLetter || len(t.Fold) == 1
		if !d.is(i, headingWord) {
			unknownCount++
		} else if next, found := d.lex.headingNouns[t.Fold]; found {
			noun = noun.combine(next)
		}
	}
	if hasSingleLetter && unknownCount > 0 && len(key) <= len(buffer) {
		if spelled, ok := d.lex.segmentHeading(key, maxSpelledWords); ok {
			noun, wordCount, unknownCount = spelled, 1, 0
		}
	}
	switch {
	case noun.section == "" || wordCount > maxHeadingWords:
	case unknownCount == 0 && noun.isAmbiguous:
		return noun.section, ambiguousHeading
	case unknownCount == 0:
		return noun.section, certainHeading
	case unknownCount <= 2 && !noun.isAmbiguous && d.isQualifiedHeading(r):
		return noun.section, qualifiedHeading
	}
	return "", notHeading
}

// isQualifiedHeading reports whether r ends in a section's noun, or starts with a heading word and names no job or employer.
func (d *Document) isQualifiedHeading(r Range) bool {
	if last := d.lex.headingNouns[d.fold(r.To-1)]; last.section != "" && !last.isAmbiguous {
		return !d.has(r, legal)
	}
	return d.is(r.From, headingWord) && !d.has(r, head|firm)
}

// combine returns the noun that names the section of a heading with n and then next.
func (n headingNoun) combine(next headingNoun) headingNoun {
	switch {
	case n.section == Volunteering && next.section == Experience:
		return headingNoun{Volunteering, false}
	case n.section == "", n.isAmbiguous && !next.isAmbiguous, oneOf(n.section, Summary, Languages) && next.section == Skills:
		return next
	}
	return n
}

// segmentHeading splits the letters of a letter-spaced heading into at most maxWords heading words.
func (lex *lexicon) segmentHeading(letters []byte, maxWords int) (headingNoun, bool) {
	const maxWordLength = 16
	if len(letters) == 0 || maxWords == 0 {
		return headingNoun{}, len(letters) == 0
	}
	for end := min(len(letters), maxWordLength); end > 1; end-- {
		if lex.classes[string(letters[:end])]&headingWord != 0 {
			if rest, ok := lex.segmentHeading(letters[end:], maxWords-1); ok {
				return lex.headingNouns[string(letters[:end])].combine(rest), true
			}
		}
	}
	return headingNoun{}, false
}

// findInlineHeadingEnd returns the end of a heading that shares its line with the first words of its section, or 0.
func (d *Document) findInlineHeadingEnd(r Range) int {
	if !d.has(Range{r.From, min(r.To, r.From+3)}, headingWord) {
		return 0
	}
	for i := r.From + 1; i < min(r.To, r.From+maxHeadingWords); i++ {
		t, before := &d.Tokens[i], &d.Tokens[i-1]
		isCaseChange := before.Case == token.Upper && len(before.Fold) > 4 && t.Case == token.Title
		isBreak := t.Gap >= wideGap || before.Is(':') || isCaseChange && !d.is(i, head|headingWord)
		if !isBreak || t.Kind == token.Mark && t.Fold != "•" {
			continue
		}
		section, certainty := d.classifyHeading(Range{r.From, i})
		if certainty == certainHeading || certainty == qualifiedHeading && section == Experience {
			return i
		}
		break
	}
	return 0
}
