package resume

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
)

// Resume is the part of JSON Resume 1.0 (jsonresume.org/schema) that is read from text.
type Resume struct {
	Basics       Basics           `json:"basics"`
	Work         []Work           `json:"work"`
	Volunteer    []Work           `json:"volunteer,omitempty"`
	Education    []EducationEntry `json:"education"`
	Projects     []Work           `json:"projects,omitempty"`
	Skills       []Skill          `json:"skills"`
	Certificates []Certificate    `json:"certificates"`
	Languages    []Language       `json:"languages"`
	// Licenses is an addition, which the schema allows.
	Licenses []License `json:"licenses,omitempty"`
}

// Basics holds the name and contact details. Its last four fields are additions, which the schema allows.
type Basics struct {
	Name           string    `json:"name,omitempty"`
	Label          string    `json:"label,omitempty"`
	Email          string    `json:"email,omitempty"`
	Phone          string    `json:"phone,omitempty"`
	URL            string    `json:"url,omitempty"`
	Summary        string    `json:"summary,omitempty"`
	Location       Location  `json:"location,omitzero"`
	Profiles       []Profile `json:"profiles,omitempty"`
	DateOfBirth    string    `json:"dateOfBirth,omitempty"`
	Salary         string    `json:"salary,omitempty"`
	ExpectedSalary string    `json:"expectedSalary,omitempty"`
	NoticePeriod   string    `json:"noticePeriod,omitempty"`
}

// A Location is an address, or as much of one as is given.
type Location struct {
	Address    string `json:"address,omitempty"`
	City       string `json:"city,omitempty"`
	Region     string `json:"region,omitempty"`
	PostalCode string `json:"postalCode,omitempty"`
}

func (l Location) String() string {
	return join(", ", l.Address, l.City, join(" ", l.Region, l.PostalCode))
}

// A Profile is a page about the writer on another site.
type Profile struct {
	Network string `json:"network,omitempty"`
	URL     string `json:"url,omitempty"`
}

// Work is a job, a volunteer's role or a project.
type Work struct {
	Name         string   `json:"name,omitempty"`
	Company      string   `json:"company,omitempty"`      // the employer, before version 1.0 of the schema
	Organization string   `json:"organization,omitempty"` // a volunteer's employer
	Position     string   `json:"position,omitempty"`
	Location     string   `json:"location,omitempty"`
	StartDate    string   `json:"startDate,omitempty"`
	EndDate      string   `json:"endDate,omitempty"`
	Summary      string   `json:"summary,omitempty"`
	Description  string   `json:"description,omitempty"`
	Highlights   []string `json:"highlights,omitempty"`
	Keywords     []string `json:"keywords,omitempty"`
}

// EducationEntry is a degree. Level is an addition: the name of a [Level].
type EducationEntry struct {
	Institution string   `json:"institution,omitempty"`
	StudyType   string   `json:"studyType,omitempty"`
	Area        string   `json:"area,omitempty"`
	Level       string   `json:"level,omitempty"`
	StartDate   string   `json:"startDate,omitempty"`
	EndDate     string   `json:"endDate,omitempty"`
	Courses     []string `json:"courses,omitempty"`
}

// A Skill is one skill, or a named group of them.
type Skill struct {
	Name     string   `json:"name,omitempty"`
	Keywords []string `json:"keywords,omitempty"`
}

// A Certificate is a certificate, licence or course.
type Certificate struct {
	Name   string `json:"name,omitempty"`
	Issuer string `json:"issuer,omitempty"`
	Date   string `json:"date,omitempty"`
}

// A Language is one that the writer speaks.
type Language struct {
	Language string `json:"language,omitempty"`
	Fluency  string `json:"fluency,omitempty"`
}

// JSONResume returns the document as a JSON Resume. A JSON Resume input
// is returned with all its fields, and the corrections applied.
func (d *Document) JSONResume() json.RawMessage {
	if d.jsonInput != nil {
		return d.buildCorrectedJSON()
	}
	data, _ := json.Marshal(d.Resume()) // strings and lists of them always marshal
	return data
}

// Resume returns the fields of the document.
func (d *Document) Resume() Resume {
	r := Resume{Work: []Work{}, Education: []EducationEntry{}, Skills: []Skill{}, Certificates: []Certificate{}, Languages: []Language{}}
	if d.jsonInput != nil {
		_ = json.Unmarshal(d.buildCorrectedJSON(), &r) // ParseJSON has already decoded it
		r.Licenses = d.Licenses()
		return r
	}
	r.Basics, r.Licenses = d.buildBasics(), d.Licenses()
	for _, job := range d.Jobs {
		w := d.buildWork(job.Period, job.Lines)
		if w.Position, w.Location = job.Title, job.Location; job.Volunteer {
			w.Organization = job.Employer
			r.Volunteer = append(r.Volunteer, w)
		} else {
			w.Name = job.Employer
			r.Work = append(r.Work, w)
		}
	}
	for _, project := range d.Projects {
		w := d.buildWork(project.Period, project.Lines)
		w.Name = project.Name
		r.Projects = append(r.Projects, w)
	}
	for _, degree := range d.Education {
		s := EducationEntry{Institution: degree.Institution, Level: degree.Level.String()}
		s.StudyType, s.Area = splitDegree(degree.Name)
		s.StartDate, s.EndDate = degree.formatDates()
		r.Education = append(r.Education, s)
	}
	r.Skills = append(r.Skills, d.Skills()...)
	r.Certificates = append(r.Certificates, d.listCertificates()...)
	r.Languages = append(r.Languages, d.listLanguages()...)
	return r
}

func (d *Document) buildBasics() Basics {
	details := d.Details()
	b := Basics{
		Name: d.Name, Label: d.Headline, Email: details.Email, Phone: details.Phone, Summary: d.Summary(), Location: details.Location,
		DateOfBirth: details.BirthDate, Salary: details.Salary, ExpectedSalary: details.ExpectedSalary, NoticePeriod: details.NoticePeriod,
	}
	for _, link := range details.Links {
		if !strings.Contains(link, "://") {
			link = "https://" + link
		}
		_, address, _ := strings.Cut(link, "://")
		host, path, _ := strings.Cut(strings.TrimPrefix(strings.ToLower(address), "www."), "/")
		if path == "" && b.URL == "" {
			b.URL = link
			continue
		}
		network := map[string]string{"linkedin.com": "LinkedIn", "github.com": "GitHub", "gitlab.com": "GitLab"}[host]
		b.Profiles = append(b.Profiles, Profile{Network: cmp.Or(network, host), URL: link})
	}
	return b
}

func (d *Document) buildWork(p Period, lines Range) (w Work) {
	w.StartDate, w.EndDate = p.formatDates()
	for s := range d.listStatements(lines) {
		if d.fold(s.To-1) != ":" {
			w.Highlights = append(w.Highlights, d.Phrase(s.Range))
		}
	}
	return w
}

func (p Period) formatDates() (start, end string) {
	return p.Start.formatISO(p.StartIsYear), p.End.formatISO(p.EndIsYear)
}

func (p datePoint) formatISO() string {
	date := MonthOf(p.year, max(p.month, 1)).formatISO(p.month == 0)
	if p.day != 0 {
		date += fmt.Sprintf("-%02d", p.day)
	}
	return date
}

// splitDegree splits "B.S. in Physics" into the kind of degree and its subject.
func splitDegree(name string) (kind, subject string) {
	d := newDocument(name)
	all := Range{0, len(d.Tokens)}
	degree, level := d.findDegree(all)
	cut := degree.To
	if next := d.fold(cut); next == "of" || next == "degree" || next == "(" {
		for cut < all.To && !oneOf(d.fold(cut), "in", ",", ":", "-") && d.fold(cut-1) != ")" {
			cut++
		}
	}
	rest := d.trim(Range{cut, all.To})
	if d.fold(rest.From) == "in" {
		rest.From++
	}
	if level == NoLevel || rest.Empty() {
		return name, ""
	}
	return d.Span(Range{0, cut}), d.Span(rest)
}

// join joins the parts that are not empty.
func join(separator string, parts ...string) string {
	var out string
	for _, part := range parts {
		if part != "" && out != "" {
			out += separator
		}
		out += part
	}
	return out
}
