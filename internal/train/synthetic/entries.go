package synthetic

import (
	"strings"

	"skillcube/internal/resume"
)

// A jobStyle holds the choices that apply to all jobs of a resume.
type jobStyle struct {
	template, employerTemplate, roleTemplate string
	// The probabilities that a job has each part.
	location, dates, description, blurb, subheading, trailer float64
	isGrouped, hasPeriods, hasEmployerBlurb                  bool
}

func (l *layout) newJobStyle() jobStyle {
	g := l.Generator
	s := jobStyle{
		template: l.expand("jobTemplate"), isGrouped: l.chance(0.5) && !l.isExport, hasPeriods: l.chance(0.6),
		location: pick(g, 0, 0.7, 1, 1), dates: 0.98, description: pick(g, 0, 0.7, 0.95, 1, 1, 1, 1, 1),
		blurb: pick(g, 0, 0, 0, 0, 0, 0.7), subheading: pick(g, 0, 0, 0, 0, 0, 0, 0.7), trailer: pick(g, 0, 0, 0, 0, 0, 0.8),
	}
	s.employerTemplate, s.roleTemplate = l.expand("employerTemplate"), l.expand("roleTemplate")
	switch {
	case !l.isExport && l.chance(0.04):
		s.isGrouped, s.hasEmployerBlurb, s.blurb = true, true, 0.8
		s.employerTemplate = pick(g, s.employerTemplate, "<O>, <P>\t<D>")
	case l.isExport:
		s.template, s.location = l.expand("exportedJobTemplate"), 0.85
	case !l.hasHeadings && l.chance(0.3):
		s.template = l.expand("sentenceTemplate")
	case l.chance(0.03):
		s.dates = 0
	}
	if strings.Contains(s.template, "<D> (<L>)") {
		s.isGrouped, s.employerTemplate, s.roleTemplate = true, "<O>\n<L>", strings.TrimPrefix(s.template, "<O>\n")
	} else if s.isGrouped && l.chance(0.2) {
		s.template = removeSlot(removeSlot(s.employerTemplate, "<D>"), "<L>") + "\n" + s.roleTemplate
	}
	return s
}

func (l *layout) writeJobs(jobs []Entry, s jobStyle) {
	if strings.Count(s.template, "\t") >= 2 && !strings.Contains(s.template, "\n") && l.chance(0.3) {
		l.writeLine("", l.expand("jobTableHeader"), resume.TextPart, l.heading)
	}
	for n, job := range jobs {
		continuesGroup := s.isGrouped && n > 0 && jobs[n-1].Organisation == job.Organisation
		startsGroup := s.isGrouped && !continuesGroup && n+1 < len(jobs) && jobs[n+1].Organisation == job.Organisation
		values, ending := l.listJobValues(job, s), "\n"
		if l.isExport && l.chance(0.1) {
			ending = " "
		}
		switch {
		case continuesGroup:
			l.writeHeader(s.roleTemplate, values, ending)
		case (startsGroup || s.isGrouped && s.hasEmployerBlurb) && l.chance(s.blurb):
			l.writeHeader(s.employerTemplate, values, ending)
			l.writeLine("", l.expand("blurb"), resume.DescriptionPart, l.body)
			if strings.Contains(s.employerTemplate, "<D>") && !startsGroup {
				delete(values, 'D')
			}
			l.writeHeader(s.roleTemplate, values, ending)
		case startsGroup:
			l.writeHeader(s.employerTemplate, values, "\n")
			l.writeTemplate(s.roleTemplate+"\n", values, l.newAside(""))
		default:
			l.writeHeader(s.template, values, ending)
		}
		l.writeJobDescription(job, s, ending == " ")
		l.addSpace(l.spaceBetweenEntries)
	}
}

func (l *layout) listJobValues(job Entry, s jobStyle) map[byte]slotValue {
	if l.hasPlaceholders {
		job.Organisation = "Company Name"
	}
	values := l.listSlotValues(job)
	values['Y'], values['X'] = l.newAside(l.expand("terms")), l.newAside(l.expand("unit"))
	if l.chance(0.06) {
		values['D'] = slotValue{pick(l.Generator, job.Start.Format("2006"), job.Start.Format("Summer 2006"), job.Start.Format("Since Jan 2006")),
			resume.HeaderPart, l.slotStyles['D']}
	}
	for _, optional := range []struct {
		slot        byte
		probability float64
	}{{'P', s.location}, {'D', s.dates}, {'O', 0.98}, {'X', 0.7}} {
		if !l.chance(optional.probability) {
			delete(values, optional.slot)
		}
	}
	return values
}

func (l *layout) writeJobDescription(job Entry, s jobStyle, isRunOn bool) {
	switch {
	case isRunOn:
		l.writeLine("", strings.Join(job.Statements, " "), resume.DescriptionPart, l.body)
		return
	case !l.chance(s.description):
		return
	case l.isExport && l.bullet != "":
		l.writeBlock("@description", resume.DescriptionPart)
		return
	}
	if l.chance(s.blurb) {
		l.writeLine("", l.expand(pick(l.Generator, "blurb", "statement")), resume.DescriptionPart, pick(l.Generator, l.body, l.slotStyles['P']))
	}
	if l.chance(s.subheading) {
		l.writeLine("", l.expand("subheading"), resume.DescriptionPart, pick(l.Generator, l.body, l.slotStyles['N']))
	}
	var statements []string
	for _, statement := range job.Statements {
		if statement = strings.TrimSuffix(statement, "."); s.hasPeriods {
			statement += "."
		}
		statements = append(statements, statement)
	}
	if l.writeStatements(statements, resume.DescriptionPart); l.chance(s.trailer) {
		l.writeLine("", l.expand("trailer"), resume.DescriptionPart, l.body)
	}
}

// startDegrees chooses the template and the line width of the education section, and writes any table header.
func (l *layout) startDegrees() (template string, isSplit bool) {
	template = l.expand("degreeTemplate")
	isSplit = !l.isExport && l.chance(0.08)
	if isSplit {
		template = l.expand("splitDegreeTemplate")
	}
	if l.isExport {
		template = l.expand("exportedDegreeTemplate")
	} else if !strings.Contains(template, "\t") && l.chance(0.35) { // in a sidebar
		l.width = l.between(18, 36)
	}
	if strings.Count(template, "\t") >= 3 && !strings.Contains(template, "\n") && l.chance(0.7) {
		l.writeLine("", l.expand("tableHeader"), resume.TextPart, l.heading)
	}
	return template, isSplit
}

func (l *layout) writeDegrees(degrees []Entry) {
	width := l.width
	template, isSplit := l.startDegrees()
	l.entry.IsDegree = true
	dateForm := pick(l.Generator, "range", "range", "range", "range", "2006", "2006", "May 2006", "")
	location := pick(l.Generator, 0, 0.7, 1, 1)
	for n, degree := range degrees {
		if l.isExport {
			degree.Name = strings.Replace(degree.Name, " in ", " : ", 1)
		}
		values := l.listSlotValues(degree)
		values['Y'] = l.newAside(l.expand("grade"))
		values['X'] = l.newAside(l.expandText(pick(l.Generator, "{board}", "School of {field}", "{subject}")))
		if isSplit {
			values['N'], values['X'] = slotValue{l.expand("award"), resume.NamePart, l.slotStyles['N']}, l.newAside(l.expand("subject"))
		}
		if organisation := values['O']; strings.Contains(template+"\n", "\n<O>\n") || strings.HasPrefix(template, "<O>\n") {
			values['O'] = l.wrapLastWord(organisation)
		}
		if dateForm != "range" {
			values['D'] = slotValue{degree.End.Format(dateForm), resume.HeaderPart, l.slotStyles['D']}
		}
		if n == 0 && dateForm != "" && l.chance(0.08) {
			values['D'] = slotValue{degree.End.Format("Expected May 2006"), resume.HeaderPart, l.slotStyles['D']}
		}
		if !l.chance(location) {
			delete(values, 'P')
		}
		if l.chance(0.03) || n > 0 && l.chance(0.02) {
			delete(values, pick[byte](l.Generator, 'N', 'N', 'O'))
		}
		l.writeHeader(template, values, "\n")
		l.writeStatements(degree.Statements, resume.DescriptionPart)
		l.addSpace(l.spaceBetweenEntries)
	}
	l.width = width
}

// wrapLastWord sometimes moves the last word of value to a line of its own, as a narrow column does.
func (l *layout) wrapLastWord(value slotValue) slotValue {
	if i := strings.LastIndexByte(value.text, ' '); i > 0 && l.chance(0.12) {
		value.text = value.text[:i] + "\n" + value.text[i+1:]
	}
	return value
}

func (l *layout) writeProjects(jobs []Entry) {
	template := l.expand("projectTemplate")
	for _, job := range jobs {
		job.Name = l.expand("project")
		values := l.listSlotValues(job)
		values['X'] = l.newAside(strings.Join(l.expandList("@tool", 1, 3), ", "))
		l.writeHeader(template, values, "\n")
		l.writeStatements(l.expandList("statement", 1, 3), resume.DescriptionPart)
		l.addSpace(l.spaceBetweenEntries)
	}
}

// writeListedItems writes awards, certificates or activities. They may look like jobs, but are not entries.
func (l *layout) writeListedItems(template, nameRule, organisationRule string, isRange bool) {
	for _, e := range l.NewPerson().Degrees {
		e.Name, e.Organisation = l.expand(nameRule), l.expand(organisationRule)
		values := l.listSlotValues(e)
		if !isRange {
			values['D'] = slotValue{text: e.End.Format(l.dateFormat), style: l.slotStyles['D']}
		}
		for slot, value := range values {
			values[slot] = slotValue{value.text, resume.TextPart, value.style}
		}
		l.writeTemplate(template+"\n", values, slotValue{style: l.body})
		if isRange {
			l.writeStatements(l.expandList("statement", 0, 2), resume.TextPart)
		}
	}
}
