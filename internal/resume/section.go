package resume

import (
	"iter"
	"slices"

	"skillcube/internal/algo/perceptron"
	"skillcube/internal/text/token"
)

// maxHeadingWords is the length of the longest heading that is not letter-spaced.
const maxHeadingWords = 6

// A headingCandidate is a short line that has a heading's words, or is set like the headings.
type headingCandidate struct {
	line      int
	section   Section
	certainty certainty
}

// A headingFormat is how a heading is set.
type headingFormat struct {
	style                                      Style
	isCapitals, isIndented, hasColon, isInline bool
}

func (d *Document) measureHeadingFormat(i int) headingFormat {
	line, t := &d.Lines[i], &d.traits[i]
	const centered = 12 // the indent of a centred line depends on its length
	return headingFormat{t.style, t.isCapitals, line.indent >= 2 && line.indent < centered || line.Bullet,
		d.fold(line.content.To-1) == ":", line.To == line.content.To && line.To < len(d.Tokens)}
}

// findHeadingCandidates also returns the format of the headings of the main sections, and how many other lines have it.
func (d *Document) findHeadingCandidates() (candidates []headingCandidate, usual headingFormat, unknownCount int) {
	const usualCandidateCount = 16
	candidates = make([]headingCandidate, 0, usualCandidateCount)
	votes := map[headingFormat]int{}
	for i := range d.Lines {
		line, t := &d.Lines[i], &d.traits[i]
		if !line.date.Empty() || t.wordCount == 0 || line.prose && t.wordCount > maxHeadingWords {
			continue
		}
		section, certainty := Section(""), notHeading
		if isLetterSpaced := t.length < 4*t.wordCount; t.classes&headingWord != 0 || t.wordCount <= 3 || isLetterSpaced {
			section, certainty = d.classifyHeading(line.content)
		}
		if certainty != notHeading || t.isCapitals || t.style != d.bodyStyle {
			candidates = append(candidates, headingCandidate{i, section, certainty})
		}
		if certainty == certainHeading {
			format := d.measureHeadingFormat(i)
			if votes[format] += 1 + 3*int(toBit(section == Experience || section == Education)); votes[format] > votes[usual] {
				usual = format
			}
		}
	}
	isDistinctive := usual.isCapitals || usual.style != d.bodyStyle && usual.style != 0
	candidates = slices.DeleteFunc(candidates, func(c headingCandidate) bool {
		if c.certainty != notHeading {
			return false
		}
		isSetAlike := isDistinctive && d.measureHeadingFormat(c.line) == usual
		unknownCount += int(toBit(isSetAlike))
		return !isSetAlike || d.traits[c.line].wordCount > maxHeadingWords
	})
	return candidates, usual, unknownCount
}

// findSections marks the headings, and gives each line the section of the heading above it.
func (d *Document) findSections(l labeler) {
	candidates, usual, unknownCount := d.findHeadingCandidates()
	sectionCounts := map[Section]int{}
	for _, c := range candidates {
		sectionCounts[c.section] += int(toBit(c.certainty == certainHeading))
	}
	distances := d.measureDateDistances(Range{0, len(d.Lines)})
	current, from, lastHeading := Contact, 0, -1
	w := &d.features
	for n, c := range candidates {
		next := len(d.Lines)
		following := candidates[n+1 : min(len(candidates), n+8)]
		if i := slices.IndexFunc(following, func(c headingCandidate) bool { return c.certainty == certainHeading }); i >= 0 {
			next = following[i].line
		}
		context := headingContext{usual: usual, current: current, unknownCount: unknownCount, sameSectionCount: sectionCounts[c.section],
			dateDistance: distances[c.line], sectionLength: c.line - lastHeading, hasDatesBelow: c.line+distances[c.line] < next}
		w.Reset()
		d.addHeadingFeatures(c, context)
		if l.labelLines(HeadingTask, &w.Sequence, []int{c.line})[0] == 0 {
			continue
		}
		for ; from < c.line; from++ {
			d.Lines[from].Section = current
		}
		current, lastHeading, d.Lines[c.line].Role = c.section, c.line, Heading
		if c.certainty == notHeading {
			current = unknownSection
		}
	}
	for ; from < len(d.Lines); from++ {
		d.Lines[from].Section = current
	}
	d.rejoinLabels()
}

// unknownSection follows a heading that the lexicon lacks. It becomes Other, unless it has jobs or degrees.
const unknownSection Section = "unknown"

type headingContext struct {
	usual                          headingFormat
	current                        Section
	unknownCount, sameSectionCount int
	dateDistance, sectionLength    int
	hasDatesBelow                  bool // before the next sure heading
}

func (d *Document) addHeadingFeatures(c headingCandidate, context headingContext) {
	line, t, w := &d.Lines[c.line], &d.traits[c.line], &d.features
	format, usual := d.measureHeadingFormat(c.line), context.usual
	certainty, section, current := uint32(c.certainty), hashString(string(c.section)), hashString(string(context.current))
	styleMatch := packBits(format.style != 0, format.style == usual.style, usual.style == d.bodyStyle)
	capitals := packBits(format.isCapitals, usual.isCapitals)
	isUsual := toBit(format == usual)
	before, after := d.getTraits(c.line-1), d.getTraits(c.line+1)
	isSpacedAfter := c.line+1 < len(d.Lines) && d.Lines[c.line+1].spaced
	w.begin(0)
	w.add(certainty, conjoin(certainty, section), conjoin3(certainty, isUsual, section), conjoin3(certainty, styleMatch, capitals),
		styleMatch, capitals, d.describeStyle(t.style), conjoin3(isUsual, section, current), conjoin3(isUsual, certainty, current),
		packBits(format.isIndented, usual.isIndented), packBits(format.hasColon, usual.hasColon), packBits(format.isInline, usual.isInline),
		conjoin3(packBits(format.isInline, format.hasColon), section, current),
		conjoin3(certainty, bucket(context.unknownCount), toBit(t.style != 0)), conjoin(bucket(context.sameSectionCount), certainty),
		conjoin3(section, bucket(context.dateDistance), toBit(context.hasDatesBelow)),
		conjoin3(section, current, toBit(context.hasDatesBelow)), conjoin(certainty, bucket(context.sectionLength)),
		conjoin(certainty, packBits(line.spaced, isSpacedAfter, d.isSpacedLayout)), conjoin(certainty, bucket(c.line)),
		conjoin(certainty, t.content), conjoin(t.form, t.lowerShare), conjoin(certainty, bucket(t.wordCount)), t.ending,
		packBits(t.hasCells, t.hasSeparator, d.count(line.content, token.Number) > 0, d.findToken(line.content, ",") >= 0),
		conjoin(certainty, before.form), conjoin(certainty, after.form), conjoin(certainty, before.content), conjoin(certainty, after.content),
		conjoin(toBit(c.certainty == certainHeading), before.ending), hashString(d.fold(line.content.From)),
		hashString(d.fold(d.trim(line.content).To-1)))
	w.EndItem(0, perceptron.Group{})
}

// getTraits returns the traits of line i, or distinct ones beyond either end of the document.
func (d *Document) getTraits(i int) *lineTraits {
	if i < 0 || i >= len(d.traits) {
		return &boundaryTraits
	}
	return &d.traits[i]
}

var boundaryTraits = lineTraits{form: 1 << 10, content: 1 << 10}

// rejoinLabels rejoins each line that was split after what turned out to be no heading.
func (d *Document) rejoinLabels() {
	count := 0
	for i, line := range d.Lines {
		if n := count - 1; n >= 0 && d.isSplitLabel(&d.Lines[n], &line) {
			label := &d.Lines[n]
			label.To, label.content.To, label.date, label.prose = line.To, line.content.To, line.date, line.prose
			d.traits[n] = d.measureLine(label)
		} else {
			d.Lines[count], d.traits[count] = line, d.traits[i]
			count++
		}
	}
	d.Lines, d.traits = d.Lines[:count], d.traits[:count]
}

func (d *Document) isSplitLabel(label, rest *Line) bool {
	if label.To != label.content.To || label.Role == Heading || rest.Role == Heading {
		return false
	}
	return d.findInlineHeadingEnd(Range{label.content.From, rest.content.To}) == rest.From
}

// splitSections yields each run of lines between headings.
func (d *Document) splitSections() iter.Seq[Range] {
	return func(yield func(Range) bool) {
		for from, to := 0, 0; to <= len(d.Lines); to++ {
			if to < len(d.Lines) && d.Lines[to].Role != Heading {
				continue
			}
			if from < to && !yield(Range{from, to}) {
				return
			}
			from = to + 1
		}
	}
}

// inferSections gives a section to the prose and lists above the first heading, and resolves unknownSection.
func (d *Document) inferSections() {
	hasSkillsHeading, current := d.hasHeading(Skills), Contact
	for i := range d.Lines {
		line := &d.Lines[i]
		if line.Section == unknownSection {
			line.Section = Other
			if line.Role == Heading && i+1 < len(d.Lines) && oneOf(d.Lines[i+1].Section, Experience, Education) {
				line.Section = d.Lines[i+1].Section
			}
		}
		if line.Role != Body || line.Section != Contact {
			if line.Role == Heading {
				current = Contact
			}
			continue
		}
		switch {
		case !hasSkillsHeading && !line.Bullet && d.isList(line):
			current = Skills
		case current == Contact && line.prose && !d.hasContactDetail(line):
			current = Summary
		}
		line.Section = current
	}
}

func (d *Document) isList(line *Line) bool {
	commaCount := 0
	for _, t := range d.Tokens[line.content.From:line.content.To] {
		commaCount += int(toBit(t.Is(',')))
	}
	if commaCount < 3 || d.countWords(line.content) > 2*commaCount+3 {
		return false
	}
	return line.date.Empty() && !d.hasContactDetail(line) && !d.has(line.content, street|state|country)
}
