package resume

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// inputResume adds the sections of a JSON Resume that are only converted to text.
type inputResume struct {
	Resume
	Awards       []struct{ Title, Awarder, Summary string }
	Publications []struct{ Name, Publisher, Summary string }
	Interests    []Skill
}

// ParseJSON decodes a JSON Resume. Its fields are used unchanged, and its Text is generated from them.
func ParseJSON(data []byte) (*Document, error) {
	var given inputResume
	if err := json.Unmarshal(data, &given); err != nil {
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return nil, fmt.Errorf("it is not a valid JSON Resume: %s cannot be a JSON %s; see jsonresume.org/schema",
				cmp.Or(strings.TrimPrefix(mismatch.Field, "Resume."), "the whole"), mismatch.Value)
		}
		return nil, fmt.Errorf("it is not valid JSON (%w): export it again", err)
	}
	w := textWriter{job: -1}
	w.writeResume(given)
	if w.text.Len() == 0 {
		return nil, errors.New(`it is JSON, but not a JSON Resume: it has no "basics", "work" or "skills"; see jsonresume.org/schema`)
	}
	if w.text.Len() > MaxText {
		return nil, ErrTooLong
	}
	d := newDocument(w.text.String())
	d.jsonInput, d.Name, d.Headline = data, given.Basics.Name, given.Basics.Label
	d.Jobs, d.Projects, d.Education = w.jobs, w.projects, w.degrees
	from := 0
	for _, line := range w.lines {
		end := from
		for end < len(d.Tokens) && int(d.Tokens[end].Start) < line.To {
			end++
		}
		line.Range, line.content = Range{from, d.skipNewlines(end)}, Range{from, end}
		if line.Bullet {
			line.content.From++
		}
		line.prose = d.isProse(line.content, Range{})
		d.Lines, from = append(d.Lines, line), line.To
	}
	d.NameTokens = d.findText(d.Name, d.Lines[0].Range)
	for i := range d.Jobs {
		job := &d.Jobs[i]
		first := d.Lines[job.Lines.From].Range
		job.TitleTokens, job.EmployerTokens = d.findText(job.Title, first), d.findText(job.Employer, first)
	}
	d.findLatest()
	return d, nil
}

// A textWriter formats a JSON Resume as text, and records each Line, with its end offset in bytes as To.
type textWriter struct {
	text     strings.Builder
	lines    []Line
	section  Section
	heading  string // pending until the section has a line
	job      int
	jobs     []Job
	projects []Project
	degrees  []Degree
}

func (w *textWriter) startSection(section Section, heading string) {
	w.section, w.heading, w.job = section, heading, -1
}

// flushHeading writes the pending heading, if any.
func (w *textWriter) flushHeading() {
	if heading := w.heading; heading != "" {
		if w.heading = ""; w.text.Len() > 0 {
			w.text.WriteByte('\n')
		}
		job := w.job
		w.job = -1
		w.writeLine(Heading, heading)
		w.job = job
	}
}

func (w *textWriter) writeLine(role Role, parts ...string) {
	text := strings.Join(strings.Fields(join(" | ", parts...)), " ")
	if text == "" {
		return
	}
	w.flushHeading()
	w.text.WriteString(text)
	w.lines = append(w.lines, Line{Range: Range{To: w.text.Len()}, Section: w.section, Role: role, Job: w.job,
		Bullet: strings.HasPrefix(text, "• ")})
	w.text.WriteByte('\n')
}

func (w *textWriter) writeResume(r inputResume) {
	b := r.Basics
	w.startSection(Contact, "")
	w.writeLine(Identity, b.Name)
	w.writeLine(Headline, b.Label)
	w.writeLine(Identity, b.Email, b.Phone, b.Location.String(), b.URL)
	for _, profile := range b.Profiles {
		w.writeLine(Identity, profile.URL)
	}
	for _, detail := range [][2]string{{"Date of birth", b.DateOfBirth}, {"Salary", b.Salary}, {"Expected salary", b.ExpectedSalary},
		{"Notice period", b.NoticePeriod}} {
		if detail[1] != "" {
			w.writeLine(Identity, detail[0]+": "+detail[1])
		}
	}
	w.startSection(Summary, "SUMMARY")
	w.writeLine(Body, b.Summary)
	w.startSection(Experience, "EXPERIENCE")
	w.addJobs(r.Work)
	w.startSection(Volunteering, "VOLUNTEERING")
	w.addJobs(r.Volunteer)
	w.startSection(Projects, "PROJECTS")
	for _, project := range r.Projects {
		p := parsePeriod(project.StartDate, project.EndDate)
		w.projects = append(w.projects, Project{project.Name, p, w.writeEntry(project, p, cmp.Or(project.Name, "Project"))})
	}
	w.startSection(Education, "EDUCATION")
	for _, s := range r.Education {
		degree := Degree{Name: join(" in ", s.StudyType, s.Area), Institution: s.Institution, Level: DetectLevel(s.StudyType),
			Period: parsePeriod(s.StartDate, s.EndDate)}
		degree.Lines = w.writeEntry(Work{Keywords: s.Courses}, degree.Period, cmp.Or(join(" | ", degree.Name, degree.Institution), "Studies"))
		w.degrees = append(w.degrees, degree)
	}
	w.startSection(Skills, "SKILLS")
	w.writeSkillGroups(r.Skills)
	w.startSection(Certificates, "CERTIFICATES")
	for _, c := range r.Certificates {
		w.writeLine(Body, c.Name, c.Issuer, c.Date)
	}
	w.startSection(Languages, "LANGUAGES")
	for _, l := range r.Languages {
		w.writeLine(Body, join(": ", l.Language, l.Fluency))
	}
	w.startSection(Other, "AWARDS")
	for _, award := range r.Awards {
		w.writeLine(Body, award.Title, award.Awarder, award.Summary)
	}
	w.startSection(Other, "PUBLICATIONS")
	for _, publication := range r.Publications {
		w.writeLine(Body, publication.Name, publication.Publisher, publication.Summary)
	}
	w.startSection(Other, "INTERESTS")
	w.writeSkillGroups(r.Interests)
}

func (w *textWriter) writeSkillGroups(groups []Skill) {
	for _, group := range groups {
		w.writeLine(Body, join(": ", group.Name, strings.Join(group.Keywords, ", ")))
	}
}

func (w *textWriter) addJobs(works []Work) {
	for _, work := range works {
		job := Job{
			Title: work.Position, Employer: cmp.Or(work.Name, work.Company, work.Organization), Location: work.Location,
			Period: parsePeriod(work.StartDate, work.EndDate), Volunteer: w.section == Volunteering,
		}
		w.job = len(w.jobs)
		job.Lines = w.writeEntry(work, job.Period, join(" | ", job.Title, job.Employer, job.Location))
		w.jobs = append(w.jobs, job)
	}
}

// writeEntry writes a job, project or degree, and returns its lines, of which there is at least one.
func (w *textWriter) writeEntry(work Work, p Period, header string) Range {
	w.flushHeading()
	from := len(w.lines)
	start, end := p.formatDates()
	if p.Current {
		end = "Present"
	}
	w.writeLine(EntryHeader, cmp.Or(strings.TrimSpace(header), "Job"), join(" to ", start, end))
	w.writeLine(Body, work.Description)
	w.writeLine(Body, work.Summary)
	for _, highlight := range work.Highlights {
		w.writeLine(Body, "• "+highlight)
	}
	w.writeLine(Body, strings.Join(work.Keywords, ", "))
	return Range{from, len(w.lines)}
}

// parsePeriod parses two dates in any format. A start without an end is current, as in JSON Resume.
func parsePeriod(start, end string) Period {
	first, _ := newDocument(start).matchPoint(0)
	last, _ := newDocument(end).matchPoint(0)
	if strings.Count(start, "-") == 1 && len(start) == len("2008-09") {
		first.month = min(12, parseLeadingNumber(start[5:]))
	}
	if strings.Count(end, "-") == 1 && len(end) == len("2008-09") {
		last.month = min(12, parseLeadingNumber(end[5:]))
	}
	p := newPeriod(first, last)
	if first.year == 0 {
		p.Start = 0
	}
	if last.year == 0 {
		p.End, p.Current = 0, first.year != 0
	}
	return p
}

// DetectLevel returns the level of a qualification such as "MSc Physics" or "12th", or NoLevel.
func DetectLevel(name string) Level {
	d := newDocument(name)
	_, level := d.findDegree(Range{0, len(d.Tokens)})
	return level
}
