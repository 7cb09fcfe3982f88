package synthetic

import (
	"strings"

	"skillcube/internal/resume"
)

// A layout is one random way to set a resume, with the text that is being set in it. Its probabilities are estimates of how
// common each choice is, raised for the rare ones so that the models see enough of them.
type layout struct {
	*Generator
	writer
	// isExport imitates a resume site's export, whose fields have only spaces between them.
	isExport, hasPlaceholders bool

	body, heading resume.Style
	slotStyles    map[byte]resume.Style
	upperSlots    string // the slots that are set in capitals

	dateFormat, dateSeparator, present string
	bullet, headingSuffix              string
	isHeadingUpper, hasHeadings        bool
	// The probabilities of an empty line.
	spaceBeforeHeading, spaceAfterHeading, spaceBetweenEntries, spaceAfterHeader float64
}

func (g *Generator) newLayout() *layout {
	l := &layout{Generator: g, isExport: g.chance(0.12), hasHeadings: g.chance(0.95), isHeadingUpper: g.chance(0.5)}
	l.width = pick(g, 38, 45, 60, 75, 90, 100, 110, 120, 130, 1000, 1000, 1000)
	l.dateFormat, l.dateSeparator, l.present = g.expand("dateFormat"), g.expand("dateSeparator"), g.expand("present")
	l.bullet = g.expand("bullet")
	l.headingSuffix = pick(g, "\n", "\n", "\n", "\n", "\n", "\n", "\n", "\n", "\n", "\n", "\n", "\n", ":\n", ":\n", "\t")
	l.spaceBeforeHeading, l.spaceAfterHeading = pick(g, 0, 0.8, 1, 1, 1), pick(g, 0, 0, 0, 0.5, 1)
	l.spaceBetweenEntries, l.spaceAfterHeader = pick(g, 0, 0, 0.7, 1, 1), pick(g, 0, 0, 0, 0, 0.5, 1)
	size := pick(g, 9.0, 10, 10.5, 11)
	l.body, l.heading = resume.NewStyle(size, false, false), resume.NewStyle(size+pick(g, 0.0, 1, 2, 3, 5), g.chance(0.8), false)
	strong := resume.NewStyle(size+pick(g, 0.0, 0, 0, 1, 2), g.chance(0.9), false)
	pickWeak := func() resume.Style {
		return resume.NewStyle(size+pick(g, -1.0, 0, 0, 0, 0, 1), g.chance(0.12), g.chance(0.3))
	}
	l.slotStyles = map[byte]resume.Style{'N': pickWeak(), 'O': pickWeak(), 'P': pickWeak(), 'D': pickWeak()}
	for _, slot := range []byte(pick(g, "N", "N", "N", "O", "O", "NO", "NOPD")) {
		l.slotStyles[slot] = strong
	}
	l.upperSlots = pick(g, "", "", "", "", "", "", "", "", "", "", "N", "N", "O", "O", "NO", "NOPD")
	if l.isExport {
		l.hasPlaceholders, l.isHeadingUpper, l.hasHeadings, l.headingSuffix, l.width = g.chance(0.5), false, true, "\n", 135
		l.dateFormat, l.dateSeparator = pick(g, "01/2006", "January 2006", "Jan 2006"), pick(g, " to ", " to ", " to ", " - ", "\nto\n")
		l.spaceBeforeHeading, l.spaceAfterHeading, l.spaceBetweenEntries, l.spaceAfterHeader = 0.1, 0, 0.15, 0.03
		l.present, l.bullet, l.upperSlots = "Current", pick(g, "      ", "      ", "      ", ""), ""
	}
	return l
}

func (l *layout) addSpace(probability float64) {
	if l.chance(probability) {
		l.append("\n", l.body)
	}
}

func (l *layout) writeHeading(rule string) {
	l.addSpace(l.spaceBeforeHeading)
	l.entry.Entry, l.entry.IsDegree = l.entry.Entry+1, false
	if !l.hasHeadings {
		return
	}
	text := l.expandText(rule)
	// People are not consistent, and a sidebar has styles of its own.
	style, suffix := l.heading, l.headingSuffix
	if l.isHeadingUpper != l.chance(0.04) {
		text = strings.ToUpper(text)
	}
	if l.chance(0.08) {
		style = pick(l.Generator, l.body, l.slotStyles['N'], l.slotStyles['O'], l.heading+2)
	}
	if l.chance(0.03) {
		suffix = pick(l.Generator, "\n", ":\n", "\t")
	}
	if suffix == "\t" && strings.Contains(rule, "skills") && l.chance(0.5) {
		suffix = ": "
	}
	l.write(text, resume.HeadingPart, style)
	if l.append(suffix, style); strings.HasSuffix(suffix, "\n") {
		l.addSpace(l.spaceAfterHeading)
	}
}

func (l *layout) formatPeriod(e Entry) string {
	if e.End.IsZero() {
		return e.Start.Format(l.dateFormat) + l.dateSeparator + l.present
	}
	return e.Start.Format(l.dateFormat) + l.dateSeparator + e.End.Format(l.dateFormat)
}

// listSlotValues returns the values of the slots that all kinds of entry have.
func (l *layout) listSlotValues(e Entry) map[byte]slotValue {
	if l.hasPlaceholders && e.Location != "" {
		e.Location = pick(l.Generator, "City , State", "City , State", "City , State", "City")
	}
	values := map[byte]slotValue{
		'N': {text: e.Name, part: resume.NamePart}, 'O': {text: e.Organisation, part: resume.OrganisationPart},
		'P': {text: e.Location, part: resume.LocationPart}, 'D': {text: l.formatPeriod(e), part: resume.HeaderPart},
	}
	for slot, value := range values {
		if value.style = l.slotStyles[slot]; strings.IndexByte(l.upperSlots, slot) >= 0 {
			value.text = strings.ToUpper(value.text)
		}
		values[slot] = value
	}
	values['L'] = l.newAside(l.expand("duration"))
	values['U'] = l.newAside(l.expand("url"))
	return values
}

func (l *layout) newAside(text string) slotValue { return slotValue{text, resume.HeaderPart, l.body} }

// writeHeader starts an entry. A header that ends without a line break runs into the description.
func (l *layout) writeHeader(template string, values map[byte]slotValue, ending string) {
	l.entry.Entry++
	l.writeTemplate(template, values, l.newAside(""))
	l.append(ending, l.body)
}

func (l *layout) writeStatements(statements []string, part resume.Part) {
	if len(statements) > 0 {
		l.addSpace(l.spaceAfterHeader)
	}
	if l.bullet == "" && l.chance(0.4) {
		statements = []string{strings.Join(statements, " ")}
	}
	l.hangingIndent = strings.Repeat(" ", len([]rune(l.bullet))*min(l.width%4, 1))
	for _, statement := range statements {
		if statement != "" {
			l.writeLine(l.bullet, statement, part, l.body)
		}
	}
	l.hangingIndent = ""
}

// writeBlock writes a block of LiveCareer's text with its own line breaks.
func (l *layout) writeBlock(rule string, part resume.Part) {
	width := l.width
	l.width = 1000
	l.writeLine("", l.expand(rule), part, l.body)
	l.width = width
}
