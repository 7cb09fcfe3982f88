package export

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"skillcube/internal/resume"
	"skillcube/internal/text/token"
)

// An entry is a job, a degree or a project.
type entry struct {
	lines  resume.Range
	period resume.Period
	// fields holds the title, the organization, and the start and end dates. A project has none.
	fields []resume.Field
	isJob  bool
}

// An arrangement is a layout of an entry's header.
type arrangement uint8

const (
	// twoLines has the title and the dates, then the organization and any other text.
	twoLines arrangement = iota
	// writtenOrder keeps the lines, and moves the dates to the right margin.
	writtenOrder
	// oneLine has the title and the organization beside the dates.
	oneLine
	// threeLines is twoLines with the other text on a line of its own.
	threeLines
	// verbatim keeps the lines, with their gaps and the position of the dates.
	verbatim
	// allBold is verbatim with every line in bold.
	allBold
	// plain is verbatim without bold, and with the body's lines and indents as they are written.
	plain
	// plainWithBullets is verbatim without bold, and with a bullet on each statement of the body.
	plainWithBullets
	// condensed is plain, with the letters of a long line narrowed so that it does not wrap in a PDF.
	condensed
	arrangementCount
)

// listEntries returns the entries of doc in text order.
func listEntries(doc *resume.Document) (entries []entry) {
	groups := doc.Form(0).Groups[1:]
	for i, job := range doc.Jobs {
		entries = append(entries, entry{job.Lines, job.Period, groups[i].Fields, true})
	}
	for i, degree := range doc.Education {
		entries = append(entries, entry{degree.Lines, degree.Period, groups[len(doc.Jobs)+i].Fields, false})
	}
	for _, project := range doc.Projects {
		entries = append(entries, entry{lines: project.Lines})
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.lines.From, b.lines.From) })
	return entries
}

func isCorrected(field resume.Field) bool { return field.Value != field.Read }

// addEntry adds the given lines of e: its header, and its body.
func (c *composer) addEntry(e entry, lines resume.Range) {
	hasBullets := slices.ContainsFunc(c.doc.Lines[lines.From:lines.To], func(line resume.Line) bool { return line.Bullet })
	forceBullets := c.body == allBullets || c.body == inferredBullets && e.isJob && !hasBullets
	arrangement, hasHeader := c.arrangements[e.lines.From], false
	if slices.ContainsFunc(e.fields, isCorrected) && arrangement != oneLine && arrangement != threeLines {
		arrangement = twoLines
	}
	for i := lines.From; i < lines.To; {
		end := i
		for end < lines.To && c.doc.Lines[end].Role == resume.EntryHeader {
			end++
		}
		switch {
		case end == i && (arrangement == plain || arrangement == condensed) && !c.doc.Lines[i].Bullet:
			end++
			c.addVerbatimLines(resume.Range{From: i, To: end}, bodyStyle, bodyStyle, arrangement == condensed)
		case end == i:
			end = c.addStatement(i, lines.To, forceBullets || arrangement == plainWithBullets)
		case arrangement >= plain:
			c.addVerbatimLines(resume.Range{From: i, To: end}, bodyStyle, bodyStyle, arrangement == condensed)
		case arrangement == allBold:
			c.addVerbatimLines(resume.Range{From: i, To: end}, entryStyle, entryStyle, false)
		case hasHeader:
			c.addVerbatimLines(resume.Range{From: i, To: end}, detailStyle, detailStyle, false)
		case arrangement == verbatim:
			c.addVerbatimLines(resume.Range{From: i, To: end}, entryStyle, detailStyle, false)
		case arrangement == writtenOrder || !c.addFieldHeader(e, resume.Range{From: i, To: end}, arrangement):
			c.addWrittenHeader(resume.Range{From: i, To: end})
		}
		i, hasHeader = end, hasHeader || c.doc.Lines[i].Role == resume.EntryHeader
	}
}

// A header is the tokens of an entry's header lines. used marks those that have been placed.
type header struct {
	text   string
	tokens []token.Token
	used   []bool
}

// readHeader returns the header in lines, and its first date, which it marks as used.
func (c *composer) readHeader(lines resume.Range) (h header, date string) {
	from, to := c.doc.Lines[lines.From].From, c.doc.Lines[lines.To-1].To
	h = header{c.doc.Text, c.doc.Tokens[from:to], make([]bool, to-from)}
	for i := lines.From; i < lines.To; i++ {
		if r := c.doc.Lines[i].DateTokens(); !r.Empty() && r.From >= from && r.To <= to {
			h.markUsed(resume.Range{From: r.From - from, To: r.To - from})
			return h, strings.ReplaceAll(c.doc.Phrase(r), " - ", " – ")
		}
	}
	return h, ""
}

// markUsed marks r, and the brackets that enclose it or that it leaves open.
func (h header) markUsed(r resume.Range) {
	isOpen := strings.Count(token.Span(h.text, h.tokens[r.From:r.To]), "(") > strings.Count(token.Span(h.text, h.tokens[r.From:r.To]), ")")
	if r.To < len(h.tokens) && h.tokens[r.To].Is(')') {
		if isOpen {
			r.To++
		} else if r.From > 0 && h.tokens[r.From-1].Is('(') {
			r = resume.Range{From: r.From - 1, To: r.To + 1}
		}
	}
	for i := r.From; i < r.To; i++ {
		h.used[i] = true
	}
}

// take marks the words of phrase as used, and reports whether the header has them. An empty phrase is always present.
func (h header) take(phrase string) bool {
	r := locateTokens(h.tokens, phrase, h.used)
	if !r.Empty() {
		h.markUsed(r)
	}
	return !r.Empty() || phrase == ""
}

// listRemainder returns each run of unused tokens in r, split at line ends and column gaps.
func (h header) listRemainder(r resume.Range) (pieces []string) {
	for from := r.From; from < r.To; from++ {
		to := from
		for to < r.To && !h.used[to] && h.tokens[to].Kind != token.Newline {
			to++
		}
		for _, cell := range splitCells(h.text, h.tokens[from:to]) {
			if cell = trimSeparators(cell); strings.Trim(cell, ".()") != "" && cell != "at" {
				pieces = append(pieces, strings.TrimPrefix(strings.ReplaceAll(cell, " ,", ","), ". "))
			}
		}
		from = to
	}
	return pieces
}

// maxRemainderWords is the most text, beside its fields, of a header that is rearranged. More suggests a misreading.
const maxRemainderWords = 6

// addFieldHeader adds a header that is built from the fields of e. It adds nothing and returns false if the fields
// account for too little of the written header, unless the user has corrected them.
func (c *composer) addFieldHeader(e entry, lines resume.Range, arrangement arrangement) bool {
	if e.fields == nil {
		return false
	}
	hasCorrection := slices.ContainsFunc(e.fields, isCorrected)
	h, date := c.readHeader(lines)
	title, organization := strings.TrimSpace(e.fields[0].Value), strings.TrimSpace(e.fields[1].Value)
	if hasTitle := h.take(e.fields[0].Read); !hasCorrection && (!hasTitle || title == "") {
		return false
	}
	// An employer that is named once above several titles is repeated, but one that follows in the body is not.
	if !h.take(e.fields[1].Read) && !isCorrected(e.fields[1]) && c.containsPhrase(resume.Range{From: lines.To, To: e.lines.To}, organization) {
		organization = ""
	}
	for _, field := range e.fields[:2] {
		if isCorrected(field) {
			h.take(field.Value)
		}
	}
	if slices.ContainsFunc(e.fields[2:], isCorrected) {
		date = formatPeriod(e.period)
	}
	remainder := h.listRemainder(resume.Range{To: len(h.tokens)})
	if !hasCorrection && len(strings.Fields(strings.Join(remainder, " "))) > maxRemainderWords {
		return false
	}
	if arrangement == oneLine || title == "" {
		title, organization = joinNonEmpty(", ", title, organization), ""
	}
	c.add(paragraph{style: entryStyle, text: title, date: date})
	if arrangement == threeLines {
		c.add(paragraph{style: detailStyle, text: organization})
		organization = ""
	}
	c.add(paragraph{style: detailStyle, text: joinNonEmpty(contactSeparator, append([]string{organization}, remainder...)...)})
	return true
}

func (c *composer) containsPhrase(lines resume.Range, phrase string) bool {
	return !lines.Empty() && !locateTokens(c.doc.Tokens[c.doc.Lines[lines.From].From:c.doc.Lines[lines.To-1].To], phrase, nil).Empty()
}

// addWrittenHeader adds a paragraph for each of lines. The first date goes to the right margin of its own line or, if it
// stands alone, of the nearest line with text.
func (c *composer) addWrittenHeader(lines resume.Range) {
	h, date := c.readHeader(lines)
	offset, first, style := c.doc.Lines[lines.From].From, len(c.paragraphs), entryStyle
	hasPassedDate := false
	for _, line := range c.doc.Lines[lines.From:lines.To] {
		r := resume.Range{From: line.From - offset, To: line.To - offset}
		if pieces := h.listRemainder(r); len(pieces) > 0 {
			c.add(paragraph{style: style, text: strings.Join(pieces, contactSeparator)})
			style = detailStyle
		}
		if hasPassedDate = hasPassedDate || slices.Contains(h.used[r.From:r.To], true); hasPassedDate && date != "" && len(c.paragraphs) > first {
			c.paragraphs[len(c.paragraphs)-1].date, date = date, ""
		}
	}
	c.add(paragraph{style: style, date: date})
}

// cellGap is wide enough that a reader of the file sees two cells.
const cellGap = "        "

// addVerbatimLines adds each of lines as it is written.
func (c *composer) addVerbatimLines(lines resume.Range, firstStyle, otherStyle paragraphStyle, mayCondense bool) {
	for i, line := range c.doc.Lines[lines.From:lines.To] {
		p := paragraph{style: otherStyle, text: strings.Join(splitCells(c.doc.Text, trimNewlines(c.doc.Tokens[line.From:line.To])), cellGap)}
		if i == 0 {
			p.style = firstStyle
		}
		p.isIndented, p.mayCondense = p.style == bodyStyle && c.doc.Tokens[line.From].Gap > 1, mayCondense
		c.add(p)
	}
}

func formatPeriod(p resume.Period) string {
	format := func(month resume.Month, isYear bool) string {
		date := time.Date(month.Year(), time.Month(month-resume.MonthOf(month.Year(), 1)+1), 1, 0, 0, 0, 0, time.UTC)
		switch {
		case month == 0:
			return ""
		case isYear:
			return date.Format("2006")
		}
		return date.Format("Jan 2006")
	}
	if p.Current {
		return joinNonEmpty(" – ", format(p.Start, p.StartIsYear), "Present")
	}
	return joinNonEmpty(" – ", format(p.Start, p.StartIsYear), format(p.End, p.EndIsYear))
}
