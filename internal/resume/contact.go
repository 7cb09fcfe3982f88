package resume

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"skillcube/internal/text/token"
)

// Details holds the contact and personal details of a resume, except the name. Any field may be empty.
type Details struct {
	Email, Phone string
	Location     Location
	Links        []string
	// Birth is the month of birth, or January where only the year is known; BirthDate is the same in ISO form, with any day.
	Birth     Month
	BirthDate string
	Age       int // as stated
	// Salary, ExpectedSalary and NoticePeriod are as written.
	Salary, ExpectedSalary, NoticePeriod string
	// Private holds the lines on sex, family, religion and the like; Numbers, those that give an identity number.
	Private, Numbers []string
}

// Details extracts the contact and personal details from every section.
func (d *Document) Details() Details {
	var out Details
	if i := d.findFirstEmail(); i >= 0 {
		out.Email = d.Tokens[i].In(d.Text)
	}
	for i := range d.Lines {
		line := &d.Lines[i]
		if line.Section == References {
			continue
		}
		d.parseLabels(&out, i)
		if line.Role != Identity && line.Section != Contact {
			continue
		}
		if name, _ := d.matchLabel(line.content.From, line.content.To); out.Phone == "" && name != "number" {
			out.Phone = d.Phrase(d.findPhone(line))
		}
		for _, t := range d.Tokens[line.From:line.To] {
			if link := t.In(d.Text); t.Kind == token.Address && !isEmail(link) {
				out.addLink(link)
			}
		}
	}
	if out.Location == (Location{}) {
		out.Location = d.findLocation()
	}
	d.addLinkTargets(&out)
	d.overrideDetails(&out)
	return out
}

// addLinkTargets fills in the contact details that are only given as the target of a link.
func (d *Document) addLinkTargets(out *Details) {
	for _, link := range d.links {
		offset := strings.Index(d.Text, link.Label)
		if offset < 0 || len(d.Lines) == 0 {
			continue
		}
		n := sort.Search(len(d.Lines)-1, func(i int) bool { return int(d.Tokens[d.Lines[i].To-1].End) > offset })
		line := &d.Lines[n]
		address, _, _ := strings.Cut(link.Target, "?")
		switch scheme, value, _ := strings.Cut(address, ":"); {
		case line.Section == References:
		case scheme == "mailto" && isEmail(value):
			out.Email = cmp.Or(out.Email, value)
		case scheme == "tel":
			out.Phone = cmp.Or(out.Phone, value)
		case strings.HasPrefix(scheme, "http") && (line.Section == Contact || line.Role == Identity):
			out.addLink(link.Target)
		}
	}
}

func (details *Details) addLink(link string) {
	const maxLinks = 20
	if len(details.Links) < maxLinks && !slices.Contains(details.Links, link) {
		details.Links = append(details.Links, link)
	}
}

// parseLabels parses each "label: value" pair of line i. Only a line of personal details may have several.
func (d *Document) parseLabels(out *Details, i int) {
	line := &d.Lines[i]
	for from := line.content.From; from < line.content.To && (from == line.content.From || line.Role == Identity); from++ {
		name, start := d.matchLabel(from, line.content.To)
		if name == "" {
			continue
		}
		value := Range{start, d.findValueEnd(start, line.content.To)}
		if value.Empty() && i+1 < len(d.Lines) && d.Lines[i+1].Role != Heading {
			value = d.Lines[i+1].content
		}
		d.setDetail(out, name, i, from, value)
		from = max(from, value.To-1)
	}
}

// findValueEnd returns the next separator, wide gap or label after start.
func (d *Document) findValueEnd(start, to int) int {
	end := start
	for ; end < to && !oneOf(d.fold(end), "|", "•"); end++ {
		if next, _ := d.matchLabel(end, to); end > start && (next != "" || d.Tokens[end].Gap >= wideGap) {
			break
		}
	}
	return end
}

// setDetail stores value, whose label starts at token from of line i.
func (d *Document) setDetail(out *Details, name label, i, from int, value Range) {
	text, isInJob := strings.TrimRight(d.Phrase(value), ".,; "), d.Lines[i].Job >= 0
	switch name {
	case "phone":
		if out.Phone == "" && !isInJob {
			out.Phone = d.Phrase(d.findPhone(&Line{content: Range{from, value.To}}))
		}
	case "address":
		if out.Location == (Location{}) && !isInJob && d.count(value, token.Address) == 0 {
			out.Location = d.parseLocation(d.extendAddressBelow(value, i))
		}
	case "birth":
		if p, ok := d.matchPoint(value.From); ok && p.year != 0 {
			out.Birth, out.BirthDate = MonthOf(p.year, max(p.month, 1)), p.formatISO()
		}
	case "age":
		out.Age, _ = d.parseNumber(value.From)
	case "salary":
		out.Salary = text
	case "expected":
		out.ExpectedSalary = text
	case "notice":
		out.NoticePeriod = text
	case "private":
		out.Private = append(out.Private, d.Phrase(Range{from, value.To}))
	case "number":
		out.Numbers = append(out.Numbers, d.Phrase(Range{from, value.To}))
	}
}
