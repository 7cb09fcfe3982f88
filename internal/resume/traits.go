package resume

import "skillcube/internal/text/token"

// lineTraits holds the properties of a line from which the heading and line models take their features.
type lineTraits struct {
	classes   class // the union over its words
	wordCount int   // outside its date
	length    int   // in bytes
	style     Style // of its first word
	// datePosition is 0 without a date; otherwise it tells a range from a single date, and whether words precede and follow it.
	datePosition uint32
	ending       uint32 // the last token, if it is punctuation or a conjunction
	lowerShare   uint32 // quartile of the share of words that are in lower case
	isCapitals   bool
	hasCells     bool // it has a wide gap
	hasSeparator bool
	hasDegree    bool
	// form summarizes how the line is set, and content what it names.
	form, content uint32
}

// proseSampleTokens is the number of tokens that are examined at the start of a sentence.
const proseSampleTokens = 10

func (d *Document) measureLine(line *Line) lineTraits {
	t := lineTraits{isCapitals: true, length: len(d.Span(line.content)), style: d.styleAt(d.trim(line.content).From)}
	lowerCount, wordsBeforeDate, hasAddress, mayHaveDegree := 0, 0, false, false
	sample := line.content
	if line.prose && line.date.Empty() {
		sample.To = min(sample.To, sample.From+proseSampleTokens)
	}
	for i := sample.From; i < sample.To; i++ {
		word := &d.Tokens[i]
		t.hasCells = t.hasCells || word.Gap >= wideGap && i > line.content.From
		switch {
		case i >= line.date.From && i < line.date.To:
			wordsBeforeDate = t.wordCount
		case word.Kind == token.Word:
			t.wordCount, t.classes = t.wordCount+1, t.classes|d.classes[i]
			mayHaveDegree = mayHaveDegree || d.is(i, degreeStart) && (word.Case != token.Lower || !line.prose || len(word.Fold) > 2)
			t.isCapitals = t.isCapitals && isCapitalized(word)
			lowerCount += int(toBit(word.Case == token.Lower && !d.is(i, link)))
		case word.Kind == token.Address:
			hasAddress = true
		case word.Kind == token.Mark && !t.hasSeparator:
			t.hasSeparator = word.Gap > 0 && oneOf(word.Fold, "|", "-", "•", "@", "/")
		}
	}
	t.isCapitals = t.isCapitals && t.wordCount > 0
	t.lowerShare = uint32((4*lowerCount + max(t.wordCount, 1) - 1) / max(t.wordCount, 1))
	if !line.date.Empty() {
		t.datePosition = 1 + packBits(line.date.isRange, wordsBeforeDate > 0, wordsBeforeDate < t.wordCount)
	}
	if last := line.content.To - 1; last >= line.content.From && (d.Tokens[last].Kind == token.Mark || d.is(last, link)) {
		t.ending = hashString(d.fold(last))
	}
	t.hasDegree = mayHaveDegree && d.hasDegree(sample)
	t.form = packBits(line.Bullet, line.prose, !line.date.Empty(), line.date.isRange, t.wordCount == 0, d.fold(line.content.To-1) == ".")
	if !line.prose {
		t.content = packBits(t.classes&head != 0, t.classes&firm != 0, t.classes&school != 0, t.hasDegree, t.classes&placeName != 0, hasAddress)
	}
	return t
}

func isCapitalized(word *token.Token) bool {
	return word.Case == token.Upper || len(word.Fold) == 1 && word.Case != token.Lower || word.Fold == "and"
}

// signature is equal for lines that are set alike, as the first lines of a section's entries are.
func (t *lineTraits) signature(line *Line) uint32 {
	return conjoin(uint32(t.style), packBits(t.isCapitals, t.hasCells, t.hasSeparator, line.Bullet, line.indent >= 2, !line.date.Empty()))
}
