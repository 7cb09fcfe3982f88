package export

import (
	"net/url"
	"slices"
	"strings"

	"skillcube/internal/resume"
	"skillcube/internal/text/token"
)

// splitRuns splits a paragraph at its label and its links: each address in the text, and each label of links.
func splitRuns(p paragraph, links []resume.Link) (runs []run) {
	if p.labelLength > 0 {
		runs = append(runs, run{text: p.text[:p.labelLength], bold: true})
	}
	text, offset := p.text[p.labelLength:], 0
	for _, t := range token.Split(text) {
		start, label, target := int(t.Start), t.In(text), t.In(text)
		isLabel := func(link resume.Link) bool { return link.Label != "" && strings.HasPrefix(text[start:], link.Label) }
		if i := slices.IndexFunc(links, isLabel); t.Kind != token.Address && i >= 0 {
			label, target = links[i].Label, links[i].Target
		} else if t.Kind != token.Address {
			continue
		}
		if target = resolveTarget(target); target != "" && start >= offset {
			runs, offset = append(runs, run{text: text[offset:start]}, run{text: label, link: target}), start+len(label)
		}
	}
	return slices.DeleteFunc(append(runs, run{text: text[offset:]}), func(r run) bool { return r.text == "" })
}

// resolveTarget returns the absolute URL of an e-mail or web address, or "" for any other scheme.
func resolveTarget(address string) string {
	switch {
	case strings.Contains(address, "://"), strings.HasPrefix(address, "mailto:"):
	case strings.Contains(address, "@") && !strings.Contains(address, "/"):
		address = "mailto:" + address
	default:
		address = "https://" + address
	}
	target, err := url.Parse(address)
	if err != nil || !slices.Contains([]string{"http", "https", "mailto"}, target.Scheme) {
		return ""
	}
	return target.String()
}
