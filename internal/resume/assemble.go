package resume

import (
	"cmp"
	"slices"
	"strings"

	"skillcube/internal/text/token"
)

// An employerGroup is an employer that is named once, above several titles.
type employerGroup struct {
	employer, location fieldValue
	// heading is the job that holds only the employer, if it still awaits its first title; otherwise -1.
	heading int
}

// addEntries converts the labelled entries to jobs, projects and degrees.
func (d *Document) addEntries(entries []entry) {
	group := employerGroup{heading: -1}
	d.Jobs = slices.Grow(d.Jobs, len(entries))
	for n := range entries {
		if n > 0 && slices.ContainsFunc(d.Lines[entries[n-1].lines.To:entries[n].lines.From], isHeadingLine) {
			group = employerGroup{heading: -1}
		}
		switch e := &entries[n]; {
		case e.task == DegreeTask:
			d.addDegree(e)
		case e.section == Projects:
			d.addProject(e)
		default:
			d.addJob(e, &group)
		}
	}
}

func isHeadingLine(line Line) bool { return line.Role == Heading }

// findEntryDate returns the header date that is nearest to token anchor, preferring a range to a single date.
func (d *Document) findEntryDate(e *entry, anchor int) (best *Line) {
	bestCost := 0
	for i := e.lines.From; i < e.lines.To; i++ {
		line := &d.Lines[i]
		if line.Role != EntryHeader || line.date.Empty() {
			continue
		}
		cost := 1 + int(packBits(!line.date.isRange, anchor >= line.To, anchor < line.From))
		if best == nil || cost < bestCost {
			best, bestCost = line, cost
		}
	}
	return best
}

func (d *Document) findEntryPeriod(e *entry, anchor int) Period {
	if line := d.findEntryDate(e, anchor); line != nil {
		return line.date.Period
	}
	return Period{}
}

func (d *Document) setSection(lines Range, section Section, job int) {
	for i := lines.From; i < lines.To; i++ {
		d.Lines[i].Section, d.Lines[i].Job = section, job
	}
}

func (d *Document) addProject(e *entry) {
	project := Project{Period: d.findEntryPeriod(e, 0), Lines: e.lines}
	if i := slices.IndexFunc(e.segments, func(s segment) bool { return d.findLabel(s.Range) == "" }); i >= 0 {
		project.Name = d.Phrase(e.segments[i].Range)
	}
	d.Projects = append(d.Projects, project)
}

func (d *Document) addJob(e *entry, group *employerGroup) {
	const maxEmployerDescription = 5 // lines
	fields := d.collectFields(e)
	title, employer, location := fields[nameField], fields[organisationField], fields[locationField]
	job := Job{Period: d.findEntryPeriod(e, title.From), Volunteer: e.section == Volunteering, Lines: e.lines}
	switch {
	case title.Empty() && employer.Empty() && job.Start == 0:
		d.extendLastJob(e.lines)
		return
	case employer.Empty() && !group.employer.Empty() && d.startsWithTitle(e, title.Range):
		if employer = group.employer; location.Empty() {
			location = group.location
		}
		if group.heading >= 0 && e.lines.From-d.Jobs[group.heading].Lines.From <= maxEmployerDescription {
			heading := d.Jobs[group.heading]
			if d.Jobs, job.Lines.From = d.Jobs[:group.heading], heading.Lines.From; job.Start == 0 {
				job.Period = heading.Period
			}
		}
		group.heading = -1
	case !employer.Empty() && title.Empty():
		if last := len(d.Jobs) - 1; last >= 0 && job.Start == 0 && strings.EqualFold(d.Jobs[last].Employer, employer.text) {
			d.setSection(e.lines, Experience, last) // the description of a job that was already named
			return
		}
		*group = employerGroup{employer, location, len(d.Jobs)}
	case !employer.Empty() && d.count(Range{employer.To, title.From}, token.Newline) > 0:
		*group = employerGroup{employer, location, -1}
	default:
		*group = employerGroup{heading: -1}
	}
	job.Title, job.Employer, job.Location = title.text, employer.text, location.text
	job.TitleTokens, job.EmployerTokens = title.Range, employer.Range
	section := Experience
	if job.Volunteer {
		section = Volunteering
	}
	d.setSection(job.Lines, section, len(d.Jobs))
	d.Jobs = append(d.Jobs, job)
}

// startsWithTitle reports whether title is on the first header line of e that has any word.
func (d *Document) startsWithTitle(e *entry, title Range) bool {
	return !title.Empty() && d.count(Range{e.segments[0].From, title.From}, token.Newline) == 0
}

// extendLastJob adds lines to the last job, if they directly follow it.
func (d *Document) extendLastJob(lines Range) {
	if last := len(d.Jobs) - 1; last >= 0 && d.Jobs[last].Lines.To == lines.From {
		d.setSection(lines, d.Lines[lines.From-1].Section, last)
		d.Jobs[last].Lines.To = lines.To
	}
}

func (d *Document) addDegree(e *entry) {
	fields := d.collectFields(e)
	name, institution := fields[nameField], fields[organisationField]
	if name.Empty() && institution.Empty() {
		return
	}
	degree := Degree{Name: name.text, Institution: institution.text, Lines: e.lines}
	if _, degree.Level = d.findDegree(name.Range); degree.Level == NoLevel && d.fold(institution.To-2) == "high" {
		degree.Level = School
	}
	// A further degree under one institution's name.
	if last := len(d.Education) - 1; institution.Empty() && last >= 0 && d.listsInstitutionFirst(d.Education[last], e.lines.From) {
		degree.Institution = d.Education[last].Institution
	}
	if line := d.findEntryDate(e, name.From); line != nil {
		if degree.Period, degree.Expected = line.date.Period, d.has(line.content, future); !line.date.isRange {
			degree.Start = 0
		}
	}
	degree.Expected = degree.Expected || d.isUnfinished(e)
	d.setSection(e.lines, Education, -1)
	if last := len(d.Education) - 1; last < 0 || !d.Education[last].merge(degree) {
		d.Education = append(d.Education, degree)
	}
}

// isUnfinished reports whether the header of a degree says that it is not complete: "60 hours toward a B.A.".
func (d *Document) isUnfinished(e *entry) bool {
	return slices.ContainsFunc(d.Lines[e.lines.From:e.lines.To], func(line Line) bool {
		return line.Role == EntryHeader && d.isUnderStudy(line.content)
	})
}

// merge adds next to degree if they are adjacent halves of one entry, and reports whether it did.
func (degree *Degree) merge(next Degree) bool {
	isComplementary := degree.Institution+next.Name == "" || degree.Name+next.Institution == ""
	hasTwoDates := degree.Period != Period{} && next.Period != Period{}
	if !isComplementary || hasTwoDates || degree.Lines.To != next.Lines.From {
		return false
	}
	degree.Name, degree.Institution = degree.Name+next.Name, degree.Institution+next.Institution
	degree.Level, degree.Period = cmp.Or(degree.Level, next.Level), cmp.Or(degree.Period, next.Period)
	degree.Expected, degree.Lines.To = degree.Expected || next.Expected, next.Lines.To
	return true
}

// listsInstitutionFirst reports whether degree ends at line end, and its first line has its institution but not its name.
func (d *Document) listsInstitutionFirst(degree Degree, end int) bool {
	if degree.Lines.To != end || degree.Name == "" {
		return false
	}
	first := d.Phrase(d.Lines[degree.Lines.From].content)
	return strings.Contains(first, degree.Institution) && !strings.Contains(first, degree.Name)
}
