package resume

import (
	"strings"

	"skillcube/internal/text/token"
)

// Summary returns the text of the summary section, as one paragraph.
func (d *Document) Summary() string {
	var parts []string
	for s := range d.Statements() {
		if s.Section == Summary {
			parts = append(parts, d.Phrase(s.Range))
		}
	}
	return strings.Join(parts, " ")
}

// splitItems splits r at marks and wide gaps, except within brackets.
func (d *Document) splitItems(r Range, marks string) (items []Range) {
	depth, from := 0, r.From
	for i := r.From; i <= r.To; i++ {
		next := i + 1
		switch {
		case i == r.To:
		case d.fold(i) == "(":
			depth++
			continue
		case d.fold(i) == ")":
			depth = max(0, depth-1)
			continue
		case depth > 0:
			continue
		case d.Tokens[i].Kind == token.Mark && strings.Contains(marks, d.fold(i)):
		case d.Tokens[i].Gap >= wideGap && d.fold(i-1) != "\n":
			next = i
		default:
			continue
		}
		if d.fold(from) == "and" {
			from++
		}
		if item := d.trim(Range{from, i}); !item.Empty() {
			items = append(items, item)
		}
		from = next
	}
	return items
}

// Skills returns the items of the skills section. Those under a label, as in "Databases: ...", are its keywords.
func (d *Document) Skills() (skills []Skill) {
	for s := range d.Statements() {
		if s.Section != Skills {
			continue
		}
		group := Skill{}
		if colon := d.findToken(Range{s.From, min(s.To, s.From+7)}, ":"); colon > 0 {
			group.Name, s.From = d.Phrase(d.trim(Range{s.From, colon})), colon+1
		}
		for _, item := range d.splitItems(s.Range, ",;|•") {
			if group.Name == "" {
				skills = append(skills, Skill{Name: d.Phrase(item)})
			} else {
				group.Keywords = append(group.Keywords, d.Phrase(item))
			}
		}
		if group.Keywords != nil {
			skills = append(skills, group)
		}
	}
	return skills
}

func (d *Document) listCertificates() (certificates []Certificate) {
	for s := range d.Statements() {
		if first, _ := d.classifyHeading(Range{s.From, s.From + 1}); d.fold(s.From+1) == ":" && first == Certificates {
			s.From += 2
		} else if s.Section != Certificates || d.fold(s.From+1) == ":" && d.is(s.From, headingWord) {
			continue
		}
		c := Certificate{}
		for i := s.From; i < s.To; i++ {
			if date, ok := d.matchDate(i); ok && i == s.From {
				c.Date, s.From = date.Start.formatISO(date.StartIsYear), date.To
			} else if ok && d.trim(Range{date.To, s.To}).Empty() {
				c.Date, s.To = date.Start.formatISO(date.StartIsYear), i
			}
		}
		for _, item := range d.splitItems(d.trim(s.Range), ";•") {
			c.Name = d.Phrase(item)
			certificates = append(certificates, c)
		}
	}
	return certificates
}

// listLanguages returns the languages that are named in their section, or on a line that lists only languages.
func (d *Document) listLanguages() (languages []Language) {
	seen := map[string]bool{}
	for i := range d.Lines {
		line := &d.Lines[i]
		name, _ := d.matchLabel(line.content.From, line.content.To)
		if line.Section != Languages && name != "languages" && (line.Section != Skills || !d.all(line.content, language|fluency)) {
			continue
		}
		for _, item := range d.splitItems(line.content, ",;|•") {
			for j := item.From; j < item.To; j++ {
				if d.is(j, language) && !seen[d.fold(j)] {
					seen[d.fold(j)] = true
					l := Language{Language: d.Span(Range{j, j + 1})}
					if level := max(d.find(Range{j, item.To}, fluency), d.find(item, fluency)); level >= 0 {
						l.Fluency = d.Span(Range{level, level + 1})
					}
					languages = append(languages, l)
				}
			}
		}
	}
	return languages
}
