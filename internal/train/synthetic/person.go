package synthetic

import (
	"strings"
	"time"

	"skillcube/internal/text/token"
)

// A Person is the content of an invented resume.
type Person struct {
	Name     string   `json:"name"`
	Headline string   `json:"headline"`
	Email    string   `json:"email"`
	Phone    string   `json:"phone"`
	Location string   `json:"location"`
	Summary  string   `json:"summary"`
	Jobs     []Entry  `json:"jobs"`
	Degrees  []Entry  `json:"degrees"`
	Skills   []string `json:"skills"`
}

// An Entry is a job, a degree or a project.
type Entry struct {
	// Name is the title or the degree, and Organisation the employer or the institution.
	Name         string `json:"name"`
	Organisation string `json:"organisation"`
	Location     string `json:"location"`
	// End is zero for a current job.
	Start      time.Time `json:"start"`
	End        time.Time `json:"end,omitzero"`
	Statements []string  `json:"statements"`
}

// NewPerson invents a person.
func (g *Generator) NewPerson() Person {
	locationForm := g.expand("locationForm")
	p := Person{Name: g.expand("name"), Phone: g.expand("phone"), Location: g.expand(locationForm), Skills: g.expandList("skill", 4, 12)}
	p.Summary, p.Headline = strings.Join(strings.Fields(g.expand("summary")), " "), g.expand("title")
	var words []string
	for _, t := range token.Split(p.Name) {
		if t.IsWord() {
			words = append(words, strings.ReplaceAll(t.Fold, "'", ""))
		}
	}
	p.Email = pick(g, strings.Join(words, "."), strings.Join(words, ""), words[0][:1]+words[len(words)-1], "hello") + "@example.com"

	end := time.Date(g.between(2016, 2025), time.Month(g.between(1, 12)), 15, 0, 0, 0, 0, time.UTC)
	advance := func(e Entry, months int) Entry {
		e.Location, e.Start, e.End = g.expand(locationForm), end.AddDate(0, -months, 0), end
		end = e.Start.AddDate(0, -g.between(0, 3), 0)
		return e
	}
	for n := range pick(g, 1, 2, 2, 3, 3, 3, 4, 4, 5) {
		job := advance(Entry{Name: g.expand("title"), Organisation: g.expand("employer")}, g.between(3, 50))
		if job.Statements = g.expandList("statement", 1, 4); n == 0 && g.chance(0.6) {
			job.End = time.Time{}
		} else if n > 0 && g.chance(0.17) {
			job.Organisation, job.Location = p.Jobs[n-1].Organisation, p.Jobs[n-1].Location
		}
		p.Jobs = append(p.Jobs, job)
	}
	for n := range pick(g, 1, 1, 2, 2, 3) {
		degree := Entry{Name: g.expand("degree"), Organisation: g.expand("university")}
		if g.chance(0.05 + 0.3*float64(n)) {
			degree = Entry{Name: g.expand("schoolDegree"), Organisation: g.expand("school")}
		}
		if g.chance(0.4) {
			degree.Statements = g.expandList("studyNote", 1, 2)
		}
		p.Degrees = append(p.Degrees, advance(degree, g.between(12, 48)))
	}
	return p
}
