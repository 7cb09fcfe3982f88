package resume

import (
	"cmp"
	"skillcube/internal/algo/perceptron"
	"skillcube/internal/text/token"
	"slices"
)

// The labels of JobTask and DegreeTask.
const (
	otherField        perceptron.Label = iota
	nameField                          // a job's title or a degree's name
	organisationField                  // an employer or institution
	locationField
	fieldLabelCount = iota
)

// A slot gathers the segments that have the same position or style in different entries. It counts those that start with
// each label.
type slot [fieldLabelCount]int

// assignSlots gives each segment of e its slots: by line, by position relative to the date, and by style.
func (d *Document) assignSlots(e *entry) {
	for n := range e.segments {
		s, lineCount := &e.segments[n], e.segments[len(e.segments)-1].line+1
		for kind, value := range [len(s.slots)]uint32{
			conjoin3(uint32(s.line), uint32(lineCount), uint32(s.column)),
			conjoin3(uint32(s.dateOffset), uint32(s.column), uint32(s.separator)),
			conjoin3(uint32(d.styleAt(s.From)), toBit(s.isCapitals), uint32(s.separator)),
		} {
			key := conjoin3(value, uint32(e.task), uint32(kind))
			if s.slots[kind] = d.slots[key]; s.slots[kind] == nil {
				s.slots[kind] = &slot{}
				d.slots[key] = s.slots[kind]
			}
		}
	}
}

// addVotes adds weight to the slots of each segment.
func (e *entry) addVotes(weight int) {
	word := 0
	for n := range e.segments {
		for _, counts := range e.segments[n].slots {
			counts[e.labels[word]] += weight
		}
		word += e.segments[n].wordCount
	}
}

// findMajority returns the label with most votes and a feature value for its strength, which is 0 without any vote.
func findMajority(counts slot) (label perceptron.Label, strength uint32) {
	total := 0
	for other, count := range counts {
		if total += count; count > counts[label] {
			label = perceptron.Label(other)
		}
	}
	if counts[label]*2 <= total {
		return label, 0
	}
	return label, conjoin(uint32(min(counts[label], 3)), toBit(counts[label] == total))
}

// labelFields labels the words of each header. A resume sets all its entries alike, so an entry that disagrees with the
// others is labelled again, with their labels in the same slots as features.
func (d *Document) labelFields(l labeler, entries []entry) {
	tokens := d.indexes
	for n := range entries {
		e := &entries[n]
		d.splitHeader(e)
		if e.section != Projects {
			e.isUnderEmployer = n > 0 && entries[n-1].lines.To == e.lines.From && entries[n-1].opensEmployerGroup()
			d.assignSlots(e)
			tokens = d.addFieldFeatures(e, false, tokens[:0])
			e.labels = l.labelWords(e.task, &d.features.Sequence, tokens)
			e.addVotes(1)
		}
	}
	for n := range entries {
		if e := &entries[n]; len(e.labels) > 0 && e.isOutvoted() {
			e.addVotes(-1)
			tokens = d.addFieldFeatures(e, true, tokens[:0])
			e.labels = l.labelWords(e.task, &d.features.Sequence, tokens)
			e.addVotes(1)
		}
	}
}

// opensEmployerGroup reports whether the next entry may share e's organisation.
func (e *entry) opensEmployerGroup() bool {
	var lines [fieldLabelCount]int // one more than the first line on which a segment starts with each label
	word := 0
	for n := 0; word < len(e.labels); n++ {
		lines[e.labels[word]] = cmp.Or(lines[e.labels[word]], e.segments[n].line+1)
		word += e.segments[n].wordCount
	}
	if lines[organisationField] == 0 {
		return e.isUnderEmployer
	}
	return lines[nameField] == 0 || lines[organisationField] < lines[nameField]
}

// isOutvoted reports whether, in a slot of e's position, the other entries mostly have another label.
func (e *entry) isOutvoted() bool {
	word := 0
	for n := range e.segments {
		for _, votes := range e.segments[n].slots[:2] {
			counts := *votes
			counts[e.labels[word]]--
			if label, strength := findMajority(counts); strength > 0 && label != e.labels[word] {
				return true
			}
		}
		word += e.segments[n].wordCount
	}
	return false
}

// addFieldFeatures replaces the feature sequence by that of e's words, and appends their token indexes to tokens.
func (d *Document) addFieldFeatures(e *entry, withVotes bool, tokens []int) []int {
	w := &d.features
	w.Reset()
	for n := range e.segments {
		s := &e.segments[n]
		d.addSegmentFeatures(e, n)
		if withVotes {
			for _, counts := range s.slots {
				label, strength := findMajority(*counts)
				w.add(conjoin(uint32(label), strength) * toBit(strength > 0))
			}
		}
		group, edge, innerEdge := w.EndGroup(), s.separator, e.classifyInnerSpaces(n)
		var classesBefore class
		for i := s.From; i < s.To; i++ {
			if isHeaderWord(&d.Tokens[i]) {
				d.addWordFeatures(i, s, classesBefore)
				w.EndItem(uint8(edge), group)
				tokens, edge, classesBefore = append(tokens, i), innerEdge, classesBefore|d.classes[i]
			}
		}
	}
	return tokens
}

var boundarySegment = segment{separator: endOfHeader, content: 1 << 16}

func (d *Document) addSegmentFeatures(e *entry, n int) {
	s, before, after, w := &e.segments[n], &boundarySegment, &boundarySegment, &d.features
	if n > 0 {
		before = &e.segments[n-1]
	}
	if n+1 < len(e.segments) {
		after = &e.segments[n+1]
	}
	const evidence = endsInTitleNoun | hasTitleNoun | hasLegalForm | hasOrganisationWord | hasSchoolWord | hasDegreeName
	var earlier, later uint32                 // the evidence in the other segments
	rivalCount, isLargest, last := 0, true, s // last is the last segment on the line
	for i := range e.segments {
		other := &e.segments[i]
		if i < n {
			earlier |= other.content & evidence
		} else if i > n {
			later |= other.content & evidence
		}
		if other.line == s.line {
			last = other
		}
		rivalCount += int(toBit(i != n && other.content&(isPlaceName|isEmploymentTerms) == 0))
		isLargest = isLargest && d.styleAt(other.From).halfPoints() <= d.styleAt(s.From).halfPoints()
	}
	separators := conjoin(uint32(s.separator), uint32(after.separator))
	lineCount := uint32(e.segments[len(e.segments)-1].line + 1)
	position := conjoin(uint32(s.line), clamp(s.column, 3))
	lineShape := conjoin3(clamp(s.column, 3), clamp(last.column-s.column, 3), toBit(last.content&isPlaceName != 0))
	hasOrganisation := (earlier|later)&hasOrganisationName != 0
	hasName := (earlier|later)&(hasTitleNoun|hasDegreeName) != 0
	w.begin(0)
	w.add(s.content, separators, conjoin(s.content, uint32(s.separator)), conjoin(s.content, uint32(after.separator)),
		conjoin(position, lineCount), conjoin(position, s.content), conjoin3(uint32(s.dateOffset), clamp(s.column, 3), uint32(s.separator)),
		conjoin(bucket(s.wordCount), toBit(s.isCapitals)), conjoin(s.content, bucket(rivalCount)), conjoin(s.content, bucket(n)),
		conjoin(before.content, uint32(s.separator)), conjoin(after.content, uint32(after.separator)),
		conjoin3(before.content, s.content, uint32(s.separator)), conjoin3(s.content, after.content, uint32(after.separator)),
		conjoin(s.content&evidence, earlier), conjoin(s.content&evidence, later), conjoin3(earlier, later, toBit(s.column == 0)),
		conjoin3(uint32(before.separator), separators, toBit(before.content&endsInTitleNoun != 0)),
		conjoin(d.describeStyle(d.styleAt(s.From)), toBit(isLargest)),
		conjoin(uint32(s.separator), toBit(n == 0 || d.styleAt(s.From) == d.styleAt(before.To-1))),
		conjoin3(lineShape, uint32(s.dateOffset), lineCount), conjoin3(lineShape, bucket(rivalCount), packBits(hasOrganisation, hasName)),
		conjoin3(toBit(e.isUnderEmployer), bucket(rivalCount), conjoin(position, packBits(hasOrganisation, hasName))),
		hashString(d.fold(s.From)), hashString(d.fold(s.To-1)), conjoin(hashString(d.fold(before.To-1)), uint32(s.separator)),
		conjoin(d.describeWord(before.To-1), uint32(s.separator)))
}

func (d *Document) addWordFeatures(i int, s *segment, classesBefore class) {
	const anchors = head | legal | organisation | school | link | degreeStart
	t, w := &d.Tokens[i], &d.features
	var classesAfter class
	for j := i + 1; j < min(s.To, i+8); j++ {
		classesAfter |= d.classes[j]
	}
	word, previous, next := d.describeWord(i), uint32(0), uint32(0)
	if i > s.From {
		previous = d.describeWord(i - 1)
	}
	if i+1 < s.To {
		next = d.describeWord(i + 1)
	}
	position := packBits(i == s.From, i == s.To-1)
	context := conjoin(uint32(classesBefore&anchors), uint32(classesAfter&anchors))
	w.begin(100)
	w.add(hashString(t.Fold), hashString(t.Fold[max(0, len(t.Fold)-3):]), conjoin(word, position))
	if s.wordCount == 1 { // the features of the segment describe its context
		return
	}
	w.add(conjoin(previous, word), conjoin(word, next), context, conjoin(context, packBits(d.is(i, vocabulary|subject), d.is(i, anchors))),
		conjoin3(uint32(t.Case), clamp(len(t.Fold), 4), position), hashString(d.fold(i-1)), hashString(d.fold(i+1)))
}

// A fieldValue is the text of a field and its tokens. A wrapped field has those of its first line.
type fieldValue struct {
	Range
	text string
}

// collectFields returns one run of words for each label.
func (d *Document) collectFields(e *entry) (fields [fieldLabelCount]fieldValue) {
	var buffers [fieldLabelCount][4]Range
	var runs [fieldLabelCount][]Range
	for label := range runs {
		runs[label] = buffers[label][:0]
	}
	word, previous := 0, otherField
	for _, s := range e.segments[:len(e.segments)*int(toBit(len(e.labels) > 0))] {
		for i := s.From; i < s.To; i++ {
			if !isHeaderWord(&d.Tokens[i]) {
				continue
			}
			label := e.labels[word]
			if list := runs[label]; label == previous && len(list) > 0 && !d.crossesCell(Range{list[len(list)-1].To, i + 1}) {
				list[len(list)-1].To = i + 1
			} else {
				runs[label] = append(list, Range{i, i + 1})
			}
			word, previous = word+1, label
		}
	}
	for label := nameField; label < fieldLabelCount; label++ {
		if list := runs[label]; len(list) > 0 {
			isWrapped := len(list) > 1 && d.wrapsBelowCell(list[0], list[1])
			if label == nameField && (!isWrapped || list[0].From != e.segments[0].From) {
				list = list[d.findBestName(e, list):]
			}
			r := d.includeClosingMarks(list[0])
			fields[label] = fieldValue{r, d.Phrase(r)}
			if len(list) > 1 && d.wrapsBelowCell(list[0], list[1]) {
				fields[label].text = d.Phrase(Range{r.From, max(r.To, list[0].To+int(toBit(oneOf(d.fold(list[0].To), ",", "&"))))}) +
					" " + d.Phrase(d.includeClosingMarks(list[1]))
			}
		}
	}
	return fields
}

func (e *entry) startsSegment(token int) bool {
	return slices.ContainsFunc(e.segments, func(s segment) bool { return s.From == token })
}

// findBestName returns the index of the first of runs that has most of the signs of a title or degree.
func (d *Document) findBestName(e *entry, runs []Range) (best int) {
	rate := func(r Range) uint32 { return packBits(d.has(r, head|degreeStart), e.startsSegment(r.From)) }
	for i := 1; i < len(runs); i++ {
		if rate(runs[i]) > rate(runs[best]) {
			best = i
		}
	}
	return best
}

// crossesCell reports whether the tokens between two words, with the second, have a wide gap within a line or a number.
func (d *Document) crossesCell(r Range) bool {
	for i := r.From; i < r.To; i++ {
		if t := &d.Tokens[i]; t.Gap >= wideGap && d.fold(i-1) != "\n" || t.Kind == token.Number && i < r.To-1 {
			return true
		}
	}
	return false
}

// wrapsBelowCell reports whether first is followed by another cell on its line, and second starts the next line.
func (d *Document) wrapsBelowCell(first, second Range) bool {
	between := Range{first.To, second.From}
	endsCell := d.Tokens[first.To].Gap >= wideGap || d.Tokens[first.To].Kind == token.Mark && d.Tokens[first.To+1].Gap >= wideGap
	return endsCell && d.fold(second.From-1) == "\n" && d.count(between, token.Newline) == 1
}

// includeClosingMarks extends r over the marks that end a name, as in "Acme (UK)", "Acme Inc." and "Yahoo!".
// It drops a bracket that does not close.
func (d *Document) includeClosingMarks(r Range) Range {
	if d.fold(r.To) == "!" {
		return Range{r.From, r.To + 1}
	}
	end := r.To
	for end < min(len(d.Tokens), r.To+2) && oneOf(d.fold(end), ".", ")") {
		end++
	}
	r = d.trim(Range{r.From, end})
	if open := d.findToken(r, "("); open >= 0 && d.findToken(Range{open, r.To}, ")") < 0 {
		r = d.trim(Range{r.From, open})
	}
	return r
}
