package resume

import (
	"skillcube/internal/text/token"
	"slices"
)

// A separatorKind is what precedes a word of an entry's header. It selects the model's transition weights.
type separatorKind uint8

const (
	noSeparator separatorKind = iota // a space, or a mark within a name such as "&"
	lineBreak
	cellBreak // a wide gap
	barSeparator
	commaSeparator
	dashSeparator
	colonSeparator
	openBracket
	closeBracket
	atSeparator // "at", "@" or "from"
	dateSeparator
	styleChange
	slashSeparator
	periodSeparator
	endOfHeader
	cellLineBreak // a line break after a cell that does not start its line, which a field seldom crosses
	// These replace noSeparator within a segment that may hold two fields.
	spaceInCrowdedSegment
	spaceBeforeRegion
)

// A segment is a run of words of an entry's header between two separators. A date belongs to no segment.
type segment struct {
	Range
	separator separatorKind // before it
	wordCount int
	line      int // among the entry's header lines
	column    int // among the line's segments
	// dateOffset is its line minus that of the entry's date, doubled, plus one if it follows the date on that line.
	dateOffset int
	classes    class
	// content summarizes what its words name.
	content                   uint32
	isCapitals, isInLaterCell bool
	slots                     [3]*slot
}

// maxSegments bounds the cost of an entry.
const maxSegments = 32

func isHeaderWord(t *token.Token) bool { return t.Kind != token.Mark && t.Kind != token.Newline }

// classifySeparator returns the separator that the mark or preposition at token i stands for.
func (d *Document) classifySeparator(i int) separatorKind {
	t := &d.Tokens[i]
	if t.Kind == token.Word && len(t.Fold) != len("at") && len(t.Fold) != len("from") {
		return noSeparator
	}
	isSpaced := t.Gap > 0 || i+1 < len(d.Tokens) && d.Tokens[i+1].Gap > 0
	switch t.Fold {
	case ",":
		if d.isLegalSuffix(i + 1) {
			return noSeparator
		}
		return commaSeparator
	case "|", "•", ";", "¦", "│", "◆":
		return barSeparator
	case ":":
		return colonSeparator
	case "(", "[":
		return openBracket
	case ")", "]":
		return closeBracket
	case "at", "@", "from":
		return atSeparator
	case "\n":
		return lineBreak
	}
	switch {
	case t.Is('-') && (isSpaced || t.End-t.Start > 1):
		return dashSeparator
	case t.Is('/') && isSpaced:
		return slashSeparator
	case t.Is('.') && isSpaced && len(d.fold(i-1)) > 5 && !d.isLegalSuffix(i+1):
		return periodSeparator
	}
	return noSeparator
}

// isLegalSuffix reports whether token i is the "Inc." of "Acme, Inc.", and not a state's code or the start of a name.
func (d *Document) isLegalSuffix(i int) bool {
	if i >= len(d.Tokens) || !d.is(i, legal) || d.is(i, stateCode) && d.Tokens[i].Case == token.Upper {
		return false
	}
	return i+1 == len(d.Tokens) || d.Tokens[i+1].Gap >= wideGap || !d.Tokens[i+1].IsWord() && d.fold(i+1) != "-"
}

// splitHeader fills in the segments of e.
func (d *Document) splitHeader(e *entry) {
	d.segments = slices.Grow(d.segments, maxSegments)
	e.segments = d.segments[len(d.segments):]
	lineCount, dateLine, dateToken := 0, -1, 0
	for i := e.lines.From; i < e.lines.To; i++ {
		if line := &d.Lines[i]; line.Role == EntryHeader {
			e.segments = d.appendSegments(e.segments, line, lineCount)
			if !line.date.Empty() && (dateLine < 0 || line.date.isRange) {
				dateLine, dateToken = lineCount, line.date.From
			}
			lineCount++
		}
	}
	d.segments = d.segments[:len(d.segments)+len(e.segments)]
	for n := range e.segments {
		s := &e.segments[n]
		if s.content, s.dateOffset = d.describeSegment(s), noDateOffset; dateLine >= 0 {
			s.dateOffset = 2*(s.line-dateLine) + int(toBit(s.line == dateLine && s.From > dateToken))
		}
	}
}

const noDateOffset = 2 * maxHeaderLines

func (d *Document) appendSegments(segments []segment, line *Line, lineIndex int) []segment {
	pending, column := lineBreak, 0
	if last := len(segments) - 1; last >= 0 && segments[last].isInLaterCell {
		pending = cellLineBreak
	}
	isInLaterCell := false
	// The strongest separator has the lowest value.
	note := func(separator separatorKind) {
		if column > 0 && separator != noSeparator && (pending == noSeparator || separator < pending) {
			pending = separator
		}
	}
	for i := line.content.From; i < line.content.To; i++ {
		t := &d.Tokens[i]
		if t.Gap >= wideGap {
			note(cellBreak)
			isInLaterCell = column > 0
		}
		if i == line.date.From && !line.date.Empty() {
			note(dateSeparator)
			i = line.date.To - 1
			continue
		}
		if separator := d.classifySeparator(i); separator != noSeparator || !isHeaderWord(t) {
			note(separator)
			continue
		}
		if pending == noSeparator && d.styleAt(i) != d.styleAt(segments[len(segments)-1].To-1) {
			pending = styleChange
		}
		if pending != noSeparator {
			if len(segments) == maxSegments {
				break
			}
			segments = append(segments, segment{
				Range: Range{From: i}, separator: pending, line: lineIndex, column: column, isCapitals: true, isInLaterCell: isInLaterCell,
			})
			pending, column = noSeparator, column+1
		}
		s := &segments[len(segments)-1]
		s.To, s.wordCount, s.classes = i+1, s.wordCount+1, s.classes|d.classes[i]
		s.isCapitals = s.isCapitals && (t.Kind != token.Word || isCapitalized(t))
	}
	return segments
}

// The bits of segment.content.
const (
	endsInTitleNoun uint32 = 1 << iota
	hasTitleNoun
	hasLegalForm
	hasOrganisationWord
	hasSchoolWord
	hasDegreeName
	isPlaceName
	isRegionName
	isTitleVocabulary
	isEmploymentTerms
	isFieldLabel
)

const hasOrganisationName = hasLegalForm | hasOrganisationWord | hasSchoolWord

func (d *Document) describeSegment(s *segment) uint32 {
	isPlace := s.classes&(placeName|phraseStart) != 0 && d.matchPlaceName(s.Range, placeName) == s.To
	return toBit(d.is(s.To-1, head))*endsInTitleNoun | toBit(s.classes&head != 0)*hasTitleNoun | toBit(s.classes&legal != 0)*hasLegalForm |
		toBit(s.classes&organisation != 0)*hasOrganisationWord | toBit(s.classes&school != 0)*hasSchoolWord |
		toBit(s.classes&degreeStart != 0 && d.hasDegree(s.Range))*hasDegreeName | toBit(isPlace)*isPlaceName |
		toBit(isPlace && d.matchPlaceName(s.Range, city) != s.To)*isRegionName |
		toBit(d.all(s.Range, vocabulary|subject))*isTitleVocabulary | toBit(d.all(s.Range, terms))*isEmploymentTerms |
		toBit(d.fold(s.To) == ":" && d.findLabel(s.Range) != "")*isFieldLabel
}

// classifyInnerSpaces returns the separator between the words of segment n. Most headers separate all their fields, so
// the model needs to know when one does not.
func (e *entry) classifyInnerSpaces(n int) separatorKind {
	precedesRegion := func(i int) bool {
		return i+1 < len(e.segments) && e.segments[i+1].separator == commaSeparator && e.segments[i+1].content&isRegionName != 0
	}
	fieldCount := 0
	for i := range e.segments {
		isTown := precedesRegion(i) && e.segments[i].wordCount <= 2 && e.segments[i].content&(hasTitleNoun|hasOrganisationName) == 0
		fieldCount += int(toBit(!isTown && e.segments[i].content&(isPlaceName|isEmploymentTerms|isFieldLabel) == 0))
	}
	switch content := e.segments[n].content; {
	case fieldCount < 2 && !e.isUnderEmployer, content&(hasTitleNoun|hasDegreeName) != 0 && content&hasOrganisationName != 0:
		return spaceInCrowdedSegment
	case precedesRegion(n):
		return spaceBeforeRegion
	}
	return noSeparator
}

// describeWord returns a feature value for the classes of token i.
func (d *Document) describeWord(i int) uint32 {
	if i < 0 || i >= len(d.Tokens) {
		return 0
	}
	if d.Tokens[i].Kind != token.Word {
		return uint32(d.Tokens[i].Kind) << 28
	}
	const relevant = head | titleWord | surname | department | subject | rank | legal | organisation | school | terms | link | placeName
	return 1<<31 | uint32(d.classes[i]&relevant)
}
