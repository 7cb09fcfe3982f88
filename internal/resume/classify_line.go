package resume

import "skillcube/internal/text/token"

// LineFeatures describes a line of text without its context. The reading order of a PDF is computed from it.
type LineFeatures struct {
	Heading     bool // it can only be a section heading
	Date        bool // it has a date, and little else
	Place       bool // it ends in a location
	Bullet      bool // it starts with a bullet
	Duration    bool // "3 years 6 months"
	ColumnLabel bool // "Designation", "Year of passing"
}

// ClassifyLine returns the features of one line of text, or of a part of one.
func ClassifyLine(text string) (features LineFeatures) {
	const maxWordsBesideDate = 3
	d := newDocument(text)
	if len(d.Tokens) == 0 {
		return features
	}
	line := d.scanLine(0, false)
	_, certainty := d.classifyHeading(line.content)
	features.Bullet = line.Bullet
	features.Heading = certainty == certainHeading && !line.Bullet && line.To == len(d.Tokens)
	features.Date = !line.date.Empty() && d.countWords(line.content)-d.countWords(line.date.Range) <= maxWordsBesideDate ||
		d.all(line.content, present)
	features.Duration = d.all(line.content, terms) && d.count(line.content, token.Number) > 0
	features.ColumnLabel = d.isColumnLabel(line.content)
	if !line.prose {
		fragments := d.appendFragments(nil, &line)
		features.Place = len(fragments) > 0 && fragments[len(fragments)-1].isLocation
	}
	return features
}

func (d *Document) isColumnLabel(r Range) bool {
	const maxWords = 5
	return d.all(r, columnWord) && d.countWords(r) <= maxWords && d.count(r, token.Number) == 0 && d.fold(r.To-1) != ":"
}
