package resume

import (
	"slices"
	"strings"

	"skillcube/internal/text/token"
)

// A License is a professional qualification, registration or licence to practise.
type License struct {
	Name   string `json:"name"` // as written: "Chartered Accountant"
	Issuer string `json:"issuer,omitempty"`
}

const (
	maxLicenses     = 20
	maxLicenseWords = 10
)

// Licenses returns the professional qualifications and licences that the resume lists outside its job descriptions, and
// the post-nominal letters after the name. Those that are still being studied for are left out.
func (d *Document) Licenses() (licenses []License) {
	add := func(license License) {
		contains := func(other License) bool {
			return strings.Contains(strings.ToLower(other.Name), strings.ToLower(license.Name))
		}
		if len(licenses) < maxLicenses && !slices.ContainsFunc(licenses, contains) {
			licenses = append(licenses, license)
		}
	}
	var postNominals []Range
	for i := range d.Lines {
		switch line := &d.Lines[i]; {
		case !d.NameTokens.Empty() && line.From < d.NameTokens.To && d.NameTokens.To < line.To:
			postNominals = d.splitItems(Range{d.NameTokens.To, line.content.To}, ",|")
		case line.Role == Heading || oneOf(line.Section, Experience, Volunteering, Projects, References):
		case d.has(line.content, credential|postNominal) && !d.isUnderStudy(line.content):
			for _, license := range d.findLicenses(line) {
				add(license)
			}
		}
	}
	for _, item := range postNominals {
		if d.all(item, postNominal) {
			add(License{Name: d.Phrase(item)})
		}
	}
	return licenses
}

func (d *Document) isUnderStudy(r Range) bool {
	return slices.ContainsFunc(d.Tokens[r.From:r.To], func(t token.Token) bool {
		return oneOf(t.Fold, "pursuing", "studying", "candidate", "toward", "towards", "incomplete", "unfinished", "progress", "expected",
			"pending", "eligible", "expired")
	})
}

// findLicenses returns the list items of line that name a licence. An acronym or organisation in the next item is its issuer.
func (d *Document) findLicenses(line *Line) (licenses []License) {
	content := line.content
	if colon := d.findToken(content, ":"); colon > 0 && d.all(Range{content.From, colon}, headingWord) {
		content.From = colon + 1
	}
	items := d.splitItems(content, ",;|•:")
	for n, item := range items {
		if item = d.trimLicense(item); !d.isLicense(item, line.Section) {
			continue
		}
		license := License{Name: d.Phrase(item)}
		if n+1 < len(items) {
			if next := d.trimLicense(items[n+1]); d.isIssuer(next) && !d.isLicense(next, line.Section) {
				license.Issuer = d.Phrase(next)
			}
		}
		licenses = append(licenses, license)
	}
	return licenses
}

// trimLicense cuts item before its first date, number, spaced dash or clause.
func (d *Document) trimLicense(item Range) Range {
	for i := item.From + 1; i < item.To; i++ {
		t := &d.Tokens[i]
		_, isDate := d.matchDate(i)
		isDash := t.Is('-') && t.Gap > 0
		if isDate || isDash || oneOf(t.Fold, "#", "with", "since", "who", "pin", "no") {
			item.To = i
		}
	}
	return d.trim(item)
}

func (d *Document) isIssuer(r Range) bool {
	isAcronym := r.To == r.From+1 && d.Tokens[r.From].Case == token.Upper && !d.is(r.From, vocabulary)
	return isAcronym || d.has(r, firm|school|state) || d.findToken(r, "board") >= 0
}

// isLicense reports whether item has the form "NMC registered", "Chartered Accountant", "Journeyman licence" or "CPA".
func (d *Document) isLicense(item Range, section Section) bool {
	if item.Empty() || d.countWords(item) > maxLicenseWords || d.all(item, headingWord) {
		return false
	}
	i := d.find(item, credential)
	if i < 0 {
		letters := d.find(item, postNominal)
		return letters >= 0 && d.Tokens[letters].Case >= token.Upper && (section == Certificates || d.countWords(item) == 1)
	}
	if d.countWords(item) < 2 || i > item.From && d.isVerb(item.From) {
		return false
	}
	switch d.fold(i) {
	case "license", "licence", "licensure":
		return !d.has(Range{i + 1, min(i+2, item.To)}, vocabulary) // not "license management"
	case "registration", "registered":
		if d.Tokens[item.From].Case == token.Upper && i == item.From+1 || d.fold(i+1) == "with" {
			return true
		}
	}
	return d.fold(i) != "registration" && (d.has(Range{i, item.To}, head) || section == Certificates && d.fold(i) != "certified")
}
