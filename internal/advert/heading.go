package advert

import (
	"slices"

	"skillcube/internal/text/token"
)

const maxHeadingWords = 9

var headingRoles = map[cueKind]Role{
	requiredHeading: Required, preferredHeading: Preferred, dutyHeading: Duty, boilerplateHeading: Boilerplate,
}

// detectLabel sets labelEnd and labelRole if p is a heading, or starts with a label and a colon. If exact is set, or
// the label contains a keyword ("Benefits administration"), the label must consist of a heading phrase alone.
func (p *Passage) detectLabel(exact bool) {
	end := p.findLabelEnd()
	wordCount := countWords(trimMarks(p.Tokens[:end]))
	if end == 0 || wordCount > maxHeadingWords {
		return
	}
	best := p.findHeadingCue(end)
	if best.wordCount == 0 {
		return
	}
	role, otherWords := headingRoles[best.kind], wordCount-best.wordCount
	hasKeyword := len(p.Hits) > 0 && int(p.Hits[0].From) < p.offset+end
	isWholeLine := countWords(p.Tokens[end:]) == 0
	switch {
	case exact && otherWords > 0, role == Boilerplate && otherWords > 3 && (best.wordCount == 1 || !p.isEmphasized()):
	case hasKeyword && otherWords > 0 && (!isWholeLine || !p.isEmphasized() && p.Tokens[0].Fold != "about"):
	case p.isQualityPhrase(best) && !p.isEmphasized():
	case otherWords > 1 && !isWholeLine, otherWords > 2 && !p.isEmphasized() && !p.isTitleCase():
	default:
		p.labelEnd, p.labelRole = end, role
	}
}

// findLabelEnd returns the number of tokens that may form a label: those before a colon, or a whole unbulleted line.
func (p *Passage) findLabelEnd() int {
	if colon := slices.IndexFunc(p.Tokens, func(t token.Token) bool { return t.Is(':') }); colon > 0 {
		return colon
	}
	first, content := p.Tokens[0], trimMarks(p.Tokens)
	isCapitalized := first.Kind == token.Word && first.Case != token.Lower
	endsInPeriod := content[len(content)-1].Is('.') && !p.isEmphasized()
	if p.startsLine && (isCapitalized || p.isEmphasized()) && !endsInPeriod {
		return len(p.Tokens)
	}
	return 0
}

// isEmphasized detects the markup of a heading: "## Perks", "**Perks**", "---- Perks ----", an emoji, or a final colon.
func (p *Passage) isEmphasized() bool {
	first, content := p.Tokens[0], trimMarks(p.Tokens)
	last := content[len(content)-1]
	isEmoji := first.Kind == token.Mark && len(first.Fold) > len("•")
	isRuled := first.Kind == token.Mark && last.Kind == token.Mark && (last.Fold == first.Fold || first.Is('\\'))
	return first.Is('#') || isEmoji || isRuled || last.Is(':') || last.Fold == "…"
}

// isQualityPhrase reports whether c starts a requirement such as "Experience with Xero".
func (p *Passage) isQualityPhrase(c cue) bool {
	return c.kind == requiredHeading && containsAny(p.Tokens[c.to:min(c.to+1, len(p.Tokens))], "with", "in", "of", "using")
}

func (p *Passage) isTitleCase() bool {
	lowerCount := 0
	for _, t := range p.Tokens {
		if t.Kind == token.Word && t.Case == token.Lower && len(t.Fold) > 3 {
			lowerCount++
		}
	}
	return lowerCount == 0
}

// findHeadingCue returns the longest heading phrase in Tokens[:end]. A preferred cue wins a tie: "Preferred Skills".
func (p *Passage) findHeadingCue(end int) (best cue) {
	for _, c := range p.cues {
		_, isHeading := headingRoles[c.kind]
		isBetter := c.wordCount > best.wordCount || c.wordCount == best.wordCount && c.kind == preferredHeading
		if isHeading && c.to <= end && isBetter {
			best = c
		}
	}
	return best
}

// isHeading reports whether p consists of a label alone, which then applies to the passages below it.
func (p *Passage) isHeading() bool { return p.labelEnd > 0 && countWords(p.Tokens[p.labelEnd:]) == 0 }

// isHeadingLine reports whether line consists of a heading phrase alone.
func isHeadingLine(line string) bool {
	passages := segmentPassages(token.Split(line), nil)
	return len(passages) == 1 && passages[0].isHeading()
}
