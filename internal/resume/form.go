package resume

import (
	"fmt"
	"slices"
	"strings"
)

// A Field is one parsed value.
type Field struct {
	Path  string `json:"path"`
	Label string `json:"label"`
	Value string `json:"value"`
	// Read is the value before any correction.
	Read string `json:"read"`
	// Error explains why the correction of this field was rejected.
	Error string `json:"error,omitempty"`

	set func(string)
}

// A Group is the fields of the writer, of one job or of one degree.
type Group struct {
	Section Section `json:"section"`
	Label   string  `json:"label"`
	// Fields of a job or degree are its name, its organisation, and its start and end.
	Fields []Field `json:"fields"`
}

// A Form is the parsed fields, grouped for display and correction.
type Form struct {
	Groups []Group `json:"groups"`
	// Extras have no Path, and cannot be corrected.
	Extras []Field `json:"extras"`
}

// Form returns the document's fields, with its experience counted up to today.
func (d *Document) Form(today Month) Form {
	return Form{d.listGroups(), d.listExtras(d.ExperienceMonths(today))}
}

func (d *Document) listGroups() []Group {
	details := d.Details()
	groups := []Group{{Contact, "You", []Field{
		{Path: "basics/name", Label: "Name", Value: d.Name, set: func(v string) {
			d.Name, d.NameTokens = v, d.findText(v, Range{0, len(d.Tokens)})
		}},
		{Path: "basics/label", Label: "Headline", Value: d.Headline, set: func(v string) { d.Headline = v }},
		{Path: "basics/email", Label: "E-mail", Value: details.Email},
		{Path: "basics/phone", Label: "Phone", Value: details.Phone},
		{Path: "basics/location", Label: "Address", Value: details.Location.String()},
	}}}
	counts := map[string]int{}
	add := func(section Section, label, list string, p *Period, fields ...Field) {
		start, end := p.formatDates()
		if p.Current {
			end = "Present"
		}
		fields = append(fields,
			Field{Path: "startDate", Label: "From", Value: start, set: func(v string) { start, *p = v, parsePeriod(v, end) }},
			Field{Path: "endDate", Label: "To", Value: end, set: func(v string) { end, *p = v, parsePeriod(start, v) }})
		for i := range fields {
			fields[i].Path = fmt.Sprintf("%s/%d/%s", list, counts[list], fields[i].Path)
		}
		counts[list]++
		groups = append(groups, Group{section, fmt.Sprint(label, " ", counts[list]), fields})
	}
	for i := range d.Jobs {
		job := &d.Jobs[i]
		section, label, list, employer := Experience, "Job", "work", "name"
		if job.Volunteer {
			section, label, list, employer = Volunteering, "Volunteer", "volunteer", "organization"
		}
		within := Range{d.Lines[job.Lines.From].From, d.Lines[job.Lines.To-1].To}
		add(section, label, list, &job.Period,
			Field{Path: "position", Label: "Title", Value: job.Title, set: func(v string) { job.Title, job.TitleTokens = v, d.findText(v, within) }},
			Field{Path: employer, Label: "Employer", Value: job.Employer, set: func(v string) {
				job.Employer, job.EmployerTokens = v, d.findText(v, within)
			}})
	}
	for i := range d.Education {
		degree := &d.Education[i]
		add(Education, "Education", "education", &degree.Period,
			Field{Path: "studyType", Label: "Degree", Value: degree.Name, set: func(v string) { degree.Name, degree.Level = v, DetectLevel(v) }},
			Field{Path: "institution", Label: "Institution", Value: degree.Institution, set: func(v string) { degree.Institution = v }})
	}
	for _, group := range groups {
		for i := range group.Fields {
			field := &group.Fields[i]
			field.Read = field.Value
			if n := slices.IndexFunc(d.corrections, func(c Correction) bool { return c.Path == field.Path }); n >= 0 {
				field.Read, field.Value = d.corrections[n].Was, d.corrections[n].Value
			}
			if n := slices.IndexFunc(d.rejected, func(c Correction) bool { return c.Path == field.Path }); n >= 0 {
				field.Error = d.rejected[n].Validate().Error()
			}
		}
	}
	return groups
}

func (d *Document) listExtras(experienceMonths int) []Field {
	r := d.Resume()
	var links, skills, licenses, certificates, languages []string
	for _, license := range d.Licenses() {
		licenses = append(licenses, join(", ", license.Name, license.Issuer))
	}
	for _, profile := range r.Basics.Profiles {
		links = append(links, profile.URL)
	}
	for _, skill := range r.Skills {
		if skills = append(skills, skill.Keywords...); len(skill.Keywords) == 0 {
			skills = append(skills, skill.Name)
		}
	}
	for _, certificate := range r.Certificates {
		certificates = append(certificates, certificate.Name)
	}
	for _, language := range r.Languages {
		languages = append(languages, language.Language)
	}
	return slices.DeleteFunc([]Field{
		{Label: "Experience", Value: join(" ", formatCount(experienceMonths/12, "year"), formatCount(experienceMonths%12, "month"))},
		{Label: "Skills", Value: strings.Join(skills, ", ")},
		{Label: "Licences", Value: strings.Join(licenses, "; ")},
		{Label: "Certificates", Value: strings.Join(certificates, "; ")},
		{Label: "Languages", Value: strings.Join(languages, ", ")},
		{Label: "Links", Value: join(", ", r.Basics.URL, strings.Join(links, ", "))},
		{Label: "Date of birth", Value: r.Basics.DateOfBirth},
		{Label: "Salary", Value: r.Basics.Salary},
		{Label: "Expected salary", Value: r.Basics.ExpectedSalary},
		{Label: "Notice period", Value: r.Basics.NoticePeriod},
	}, func(f Field) bool { return f.Value == "" })
}

func formatCount(n int, unit string) string {
	switch n {
	case 0:
		return ""
	case 1:
		return "1 " + unit
	}
	return fmt.Sprintf("%d %ss", n, unit)
}
