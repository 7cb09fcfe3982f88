package synthetic

import (
	"fmt"
	"slices"
	"strings"

	"skillcube/internal/resume"
)

// NewSample invents a person and sets their resume in a random layout, as the text that a file reader would extract.
func (g *Generator) NewSample() Sample {
	l, p := g.newLayout(), g.NewPerson()
	if g.chance(0.02) {
		l.writeJobBoardProfile(p)
		return l.finish(false)
	}
	if !l.isExport {
		l.writeContact(p)
	}
	if g.chance(0.7) {
		if g.chance(0.8) {
			l.writeHeading("{summaryHeading}")
		}
		l.writeLine("", p.Summary, resume.TextPart, l.body)
	}
	style := l.newJobStyle()
	sections := []func(){
		func() { l.writeHeading("{experienceHeading}"); l.writeJobs(p.Jobs, style) },
		func() { l.writeHeading("{educationHeading}"); l.writeDegrees(p.Degrees) },
		func() { l.writeHeading("{skillsHeading}"); l.writeSkills(p.Skills) },
	}
	// Short resumes lack some sections.
	sections = sections[:pick(g, 1, 2, 3, 3, 3, 3, 3, 3, 3, 3)]
	if g.chance(0.5) {
		g.random.Shuffle(len(sections), func(i, j int) { sections[i], sections[j] = sections[j], sections[i] })
	}
	for _, section := range l.listOptionalSections(style) {
		if l.hasHeadings && g.chance(0.15) {
			sections = slices.Insert(sections, pick(g, len(sections), g.between(0, len(sections))), section)
		}
	}
	for _, section := range sections {
		section()
	}
	return l.finish(!l.isExport && g.chance(0.6))
}

func (l *layout) listOptionalSections(style jobStyle) []func() {
	writeList := func(heading, rule string) func() {
		return func() { l.writeHeading(heading); l.writeStatements(l.expandList(rule, 1, 4), resume.TextPart) }
	}
	writeBlock := func(heading, rule string) func() {
		return func() { l.writeHeading(heading); l.writeBlock(rule, resume.TextPart) }
	}
	return []func(){
		func() { l.writeHeading("{projectsHeading}"); l.writeProjects(l.NewPerson().Degrees) },
		func() { l.writeHeading("{projectsHeading}"); l.writeProjects(l.NewPerson().Degrees) },
		func() { l.writeHeading("{moreExperienceHeading}"); l.writeJobs(l.NewPerson().Jobs[:1], style) },
		func() {
			roles := l.NewPerson().Jobs
			for i := range roles {
				roles[i].Name, roles[i].Organisation = l.expand("clubRole"), l.expand("club")
			}
			l.writeHeading("{volunteeringHeading}")
			l.writeJobs(roles[:min(len(roles), 2)], style)
		},
		func() {
			l.writeHeading("{certificatesHeading}")
			l.writeListedItems(l.expand("listedItem"), "certificate", "employer", false)
		},
		func() {
			l.writeHeading("{awardsHeading}")
			l.writeListedItems(l.expand("listedItem"), "honor", "university", false)
		},
		func() {
			l.writeHeading("{activitiesHeading}")
			l.writeListedItems(style.template, "clubRole", "club", true)
		},
		func() {
			l.writeHeading("References")
			l.writeLine("", l.expandText("{name}\n{common}, {employer}\n{phone}"), resume.TextPart, l.body)
		},
		writeList("Languages", "language"), writeList("Languages", "language"), writeList("{interestsHeading}", "hobby"),
		writeList("Publications", "publication"), writeList("{personalHeading}", "personal"),
		writeBlock("{awardsHeading}", "@awards"), writeBlock("{certificatesHeading}", "@certificates"),
	}
}

func (l *layout) writeContact(p Person) {
	if l.isHeadingUpper && l.chance(0.6) {
		p.Name = strings.ToUpper(p.Name)
	}
	l.writeLine("", p.Name, resume.TextPart, resume.NewStyle(float64(l.between(14, 30)), true, false))
	if l.chance(0.1) {
		return
	}
	if l.chance(0.5) {
		if l.chance(0.25) {
			p.Headline = strings.ToUpper(p.Headline)
		}
		l.writeLine("", p.Headline, resume.TextPart, pick(l.Generator, l.body, l.heading, l.slotStyles['N']))
	}
	if l.chance(0.2) {
		l.writeHeading("Contact")
	}
	details := []string{p.Email, p.Phone, pick(l.Generator, "", l.expand("street")+", ") + p.Location, l.expand("url")}
	l.random.Shuffle(len(details), func(i, j int) { details[i], details[j] = details[j], details[i] })
	l.writeLine("", strings.Join(details, pick(l.Generator, " | ", "\n", "\t", " • ")), resume.TextPart, l.body)
}

func (l *layout) writeSkills(skills []string) {
	switch form := l.between(0, 5); {
	case l.isExport || form == 0:
		l.writeBlock("@skills", resume.TextPart)
	case form == 1:
		l.writeStatements(skills, resume.TextPart)
	case form == 2:
		l.writeLine("", strings.Join(skills, pick(l.Generator, ", ", " • ", "\t", "\n")), resume.TextPart, l.body)
	default:
		separator := pick(l.Generator, ": ", ": ", "\t", "\n")
		for group := range slices.Chunk(skills, 4) {
			l.write(l.expand("skillGroup")+separator, resume.TextPart, l.slotStyles['N'])
			l.writeLine("", strings.Join(group, ", "), resume.TextPart, l.body)
		}
	}
}

// writeJobBoardProfile imitates the text export of a job board's profile, which names employers without dates.
func (l *layout) writeJobBoardProfile(p Person) {
	l.width, l.upperSlots, l.hasPlaceholders, l.hasHeadings, l.isHeadingUpper, l.headingSuffix = 1000, "", false, true, false, "\n"
	l.dateFormat, l.dateSeparator = "January 2006", " to "
	if l.chance(0.6) { // the heading runs on from the previous section
		l.writeLine("", "Skills "+strings.Join(p.Skills, ", ")+pick(l.Generator, " ", ".")+"Education Details", resume.TextPart, l.body)
	} else {
		l.writeHeading("Education Details")
	}
	l.entry.IsDegree = true
	for _, degree := range p.Degrees {
		l.writeHeader(pick(l.Generator, "<D> <N> <P> <O>", "<D> <N> <O>", "<N> <P> <O>"), l.listSlotValues(degree), "\n")
	}
	l.entry.IsDegree = false
	l.writeLine("", p.Jobs[0].Name+"\n", resume.TextPart, l.body)
	if l.chance(0.7) {
		l.writeHeader("<N> - <O>", l.listSlotValues(p.Jobs[0]), "\n")
	}
	l.writeHeading("Skill Details")
	var skills []string
	for _, skill := range p.Skills {
		skills = append(skills, fmt.Sprintf("%s- Experience - %d months", skill, l.between(6, 48)))
	}
	l.writeLine("", strings.Join(skills, "\n")+"Company Details", resume.TextPart, l.body)
	for _, job := range p.Jobs {
		l.writeHeader("company - <O>", l.listSlotValues(job), "\n")
		l.write("description - ", resume.DescriptionPart, l.body)
		l.writeStatements(append(job.Statements, l.expandList("subheading", 0, 2)...), resume.DescriptionPart)
	}
}
