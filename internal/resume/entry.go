package resume

import (
	"slices"

	"skillcube/internal/algo/perceptron"
)

// The labels of LineTask. A project has the labels of a job.
const (
	textLine perceptron.Label = iota // outside any entry
	jobStartLine
	jobHeaderLine
	jobBodyLine
	degreeStartLine
	degreeHeaderLine
	degreeBodyLine
	lineLabelCount = iota
)

// An entry is a job, a project or a degree.
type entry struct {
	task    Task // JobTask or DegreeTask
	section Section
	lines   Range
	// segments are those of its header lines, and labels has a label for each of their words.
	segments []segment
	labels   []perceptron.Label
	// isUnderEmployer is set if an earlier entry names an employer above its title, which this one may share.
	isUnderEmployer bool
}

// maxHeaderLines bounds the cost of an entry. Further header lines are treated as description.
const maxHeaderLines = 8

// findEntries labels the lines of each section, and marks the header lines of the entries.
func (d *Document) findEntries(l labeler) []entry {
	entries, indexes := d.entries[:0], d.indexes[:0]
	for lines := range d.splitSections() {
		if !d.mayHaveEntries(lines) {
			continue
		}
		d.features.Reset()
		indexes = d.addLineFeatures(lines, indexes[:0])
		labels := l.labelLines(LineTask, &d.features.Sequence, indexes)
		entries = d.appendEntries(entries, append(indexes, lines.To), labels)
	}
	d.entries, d.indexes = entries, indexes
	return entries
}

// appendEntries converts labels to entries. labels[n] applies to the lines from bounds[n] up to bounds[n+1].
func (d *Document) appendEntries(entries []entry, bounds []int, labels []perceptron.Label) []entry {
	headerCount, isOpen := 0, false
	for n, label := range labels {
		i, task, role := bounds[n], JobTask, label
		if label >= degreeStartLine {
			task, role = DegreeTask, label-degreeStartLine+jobStartLine
		}
		isOpen = isOpen && label != textLine && entries[len(entries)-1].task == task
		if role == jobStartLine || role == jobHeaderLine && !isOpen {
			entries = append(entries, entry{task: task, section: d.Lines[i].Section, lines: Range{i, i}})
			headerCount, isOpen = 0, true
		}
		if !isOpen {
			continue
		}
		if entries[len(entries)-1].lines.To = bounds[n+1]; role != jobBodyLine && headerCount < maxHeaderLines {
			d.Lines[i].Role, headerCount = EntryHeader, headerCount+1
		}
	}
	return entries
}

// isPlainSentence reports whether line i is clearly part of a description.
func (d *Document) isPlainSentence(i int) bool {
	line, t := &d.Lines[i], &d.traits[i]
	isSentence := line.prose && (line.Bullet || t.lowerShare >= 3)
	return isSentence && line.date.Empty() && !t.hasDegree && d.fold(line.content.From) != "company"
}

// mayHaveEntries skips the sections that have no sign of an entry, which saves time.
func (d *Document) mayHaveEntries(lines Range) bool {
	switch d.Lines[lines.From].Section {
	case Experience, Volunteering, Projects, Education:
		return true
	case References:
		return false
	}
	for i := lines.From; i < lines.To; i++ {
		if line := &d.Lines[i]; line.date.isRange || d.traits[i].hasDegree || d.fold(line.content.From) == "company" {
			return true
		}
	}
	return false
}

// measureDateDistances returns, for each of lines, the number of lines to the next that has a date outside a sentence.
func (d *Document) measureDateDistances(lines Range) []int {
	const none = 1 << 20
	distances := make([]int, lines.To-lines.From)
	distance := none
	for i := lines.To - 1; i >= lines.From; i-- {
		if distance++; d.hasHeaderDate(i) {
			distance = 0
		}
		distances[i-lines.From] = distance
	}
	return distances
}

func (d *Document) hasHeaderDate(i int) bool {
	line := &d.Lines[i]
	if line.date.isRange {
		return !line.prose || d.traits[i].hasCells
	}
	return !line.date.Empty() && !line.prose && !line.Bullet
}

// A sectionProfile describes the first entry of a section. The others are probably set like it.
type sectionProfile struct {
	section        uint32
	firstLine      int
	linesAboveDate int
	width          int // of its longest line
	hasBullets     bool
}

// addLineFeatures adds an item for each of lines, and appends its line index to indexes. To save time, consecutive plain
// sentences are one item.
func (d *Document) addLineFeatures(lines Range, indexes []int) []int {
	distances := d.measureDateDistances(lines)
	profile := sectionProfile{section: hashString(string(d.Lines[lines.From].Section)), firstLine: lines.From, linesAboveDate: distances[0]}
	if !oneOf(d.Lines[lines.From].Section, Experience, Volunteering, Projects) {
		profile.section = conjoin(profile.section, packBits(d.hasExperienceHeading, d.hasEducationHeading))
	}
	for i := lines.From; i < lines.To; i++ {
		profile.width = max(profile.width, d.traits[i].length)
	}
	profile.hasBullets = slices.ContainsFunc(d.Lines[lines.From:lines.To], func(line Line) bool { return line.Bullet })
	sinceDate := 1 << 20
	for i := lines.From; i < lines.To; i++ {
		sinceDate++
		isPlain := d.isPlainSentence(i)
		if isPlain && i > lines.From && d.isPlainSentence(i-1) {
			continue
		}
		indexes = append(indexes, i)
		d.addOwnLineFeatures(i, profile)
		if isNearDate := min(distances[i-lines.From], sinceDate) <= 2; !isPlain && (isNearDate || !d.Lines[i].prose || d.traits[i].hasDegree) {
			d.addContextLineFeatures(i, lines, profile, distances[i-lines.From], sinceDate)
		}
		if distances[i-lines.From] == 0 {
			sinceDate = 0
		}
		d.features.EndItem(uint8(packBits(d.Lines[i].spaced, d.Lines[i].prose || d.Lines[i].Bullet, d.hasHeaderDate(i))), perceptron.Group{})
	}
	return indexes
}

func (d *Document) addOwnLineFeatures(i int, profile sectionProfile) {
	line, t, first, w := &d.Lines[i], &d.traits[i], &d.Lines[profile.firstLine], &d.features
	firstWord := min(line.content.From, len(d.Tokens)-1)
	w.begin(0)
	w.add(profile.section, conjoin(profile.section, t.form), conjoin(t.form, toBit(profile.hasBullets)),
		conjoin(bucket(t.wordCount), t.lowerShare), hashString(d.fold(firstWord)),
		conjoin(uint32(d.Tokens[firstWord].Case), packBits(d.isVerb(firstWord), line.prose, t.hasCells)),
		conjoin(clamp((line.indent-first.indent)/2, 3), toBit(line.Bullet)),
		conjoin(d.describeStyle(t.style), toBit(t.style == d.traits[profile.firstLine].style)))
}

// addContextLineFeatures is for lines that may be in a header. dateDistance and sinceDate count lines to the next date
// and from the previous one.
func (d *Document) addContextLineFeatures(i int, lines Range, profile sectionProfile, dateDistance, sinceDate int) {
	line, t, first, w := &d.Lines[i], &d.traits[i], &d.traits[profile.firstLine], &d.features
	getNeighbor := func(offset int) *lineTraits {
		if i+offset < lines.From || i+offset >= lines.To {
			return &boundaryTraits
		}
		return &d.traits[i+offset]
	}
	before, after := getNeighbor(-1), getNeighbor(1)
	above, below := &d.Lines[max(i-1, lines.From)], &d.Lines[min(i+1, lines.To-1)]
	isEducation := toBit(line.Section == Education)
	offset := clamp(dateDistance-profile.linesAboveDate, 2) + 8*toBit(profile.linesAboveDate > 4)
	// The lines at the same distances from the first entry's date.
	counterpartAbove := d.compareWithLine(i, lines.From+profile.linesAboveDate-dateDistance, lines)
	counterpartBelow := d.compareWithLine(i, lines.From+profile.linesAboveDate+sinceDate, lines)
	isLikeFirst := packBits(t.signature(line) == first.signature(&d.Lines[profile.firstLine]), t.style != d.bodyStyle, i == lines.From)
	isWrapped := before.length+len(d.fold(line.content.From)) >= profile.width*7/8
	lastWord := d.trim(line.content).To - 1
	w.add(conjoin(t.content, isEducation), conjoin(t.content, profile.section), conjoin(t.form, t.content), t.datePosition, t.ending,
		conjoin(t.datePosition, packBits(line.prose, line.Bullet, t.hasCells)), hashString(d.fold(lastWord)),
		hashString(d.fold(line.content.From+1)), conjoin(d.describeWord(lastWord), isEducation),
		packBits(t.isCapitals, first.isCapitals, t.hasCells, first.hasCells), packBits(t.hasSeparator, first.hasSeparator, line.prose),
		offset, conjoin3(offset, isLikeFirst, t.form), conjoin(offset, t.content), conjoin(isLikeFirst, isEducation),
		conjoin3(t.content, first.content, isEducation), conjoin(bucket(dateDistance), clamp(profile.linesAboveDate, 4)),
		conjoin3(bucket(sinceDate), clamp(dateDistance, 4), clamp(profile.linesAboveDate, 3)), conjoin(bucket(sinceDate), t.content),
		conjoin(clamp(dateDistance, 4), counterpartAbove), conjoin(clamp(sinceDate, 4), counterpartBelow),
		conjoin3(clamp(sinceDate, 3), counterpartBelow, t.content),
		conjoin3(before.content, clamp(sinceDate, 3), clamp(profile.linesAboveDate, 3)),
		conjoin(before.form, t.form), conjoin(t.form, after.form), conjoin(after.form, getNeighbor(2).form),
		conjoin(before.form, getNeighbor(-2).form), conjoin3(before.content, t.content, isEducation),
		conjoin3(t.content, after.content, isEducation), conjoin(t.content, getNeighbor(-2).content), conjoin(t.content, getNeighbor(2).content),
		conjoin(before.ending, toBit(isWrapped)), conjoin3(toBit(isWrapped), before.form, toBit(t.style == before.style)),
		conjoin3(clamp((line.indent-above.indent)/2, 2), clamp((below.indent-line.indent)/2, 2), toBit(above.Bullet)),
		packBits(line.spaced, below.spaced, above.spaced, d.isSpacedLayout),
		conjoin(d.describeStyle(before.style), d.describeStyle(t.style)), conjoin(d.describeStyle(t.style), d.describeStyle(after.style)))
}

// compareWithLine returns a feature value for how line i resembles line other, or 0 if other is i or outside lines.
func (d *Document) compareWithLine(i, other int, lines Range) uint32 {
	if other == i || other < lines.From || other >= lines.To {
		return 0
	}
	a, b := &d.traits[i], &d.traits[other]
	return 1 + packBits(a.signature(&d.Lines[i]) == b.signature(&d.Lines[other]), a.form == b.form, a.content&b.content != 0,
		d.Lines[other].prose || d.Lines[other].Bullet)
}
