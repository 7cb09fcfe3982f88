package career

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"skillcube/internal/taxonomy/index"
)

var (
	legalForm = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^the |\b(inc|llc|llp|ltd|limited|plc|pvt|private|corp|corporation|co|gmbh)\b|[^\pL\pN]`)
	})
	placeholder = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`companyname|^(confidential|selfemployed|freelancer?|various|na)$`)
	})
)

// employerNames maps a normalized employer name to its first-seen spelling.
type employerNames map[string]string

// canonicalize returns the same name for "Acme, Inc." and "ACME", and "" for a placeholder.
func (names employerNames) canonicalize(name string) string {
	key := legalForm().ReplaceAllString(strings.ToLower(name), "")
	if key == "" || placeholder().MatchString(key) {
		return ""
	}
	if names[key] == "" {
		names[key] = name
	}
	return names[key]
}

// compareEmployers returns the outcomes by first employer within first's function, or across all functions if it has
// fewer than two employers.
func (m Model) compareEmployers(ix *index.Index, first *index.Set, years int) ([]Employer, string) {
	names := []string{functionName(ix, first), "any function"}
	for i, function := range []string{functionID(ix, first), ""} {
		var all []Employer
		for _, g := range m.groups[employersKey(years, function)].Subgroups {
			if g.ID != "" {
				all = append(all, buildEmployer(ix, g))
			}
		}
		if len(all) > 1 {
			return all, "people who started in " + names[i]
		}
	}
	return nil, ""
}

func buildEmployer(ix *index.Index, g group) Employer {
	flows := buildFlows(ix, g)
	words := make([]string, len(flows))
	for i, flow := range flows {
		words[i] = fmt.Sprint(flow.People, " ", strings.ToLower(flow.Label))
	}
	return Employer{g.ID, g.People, flows, cmp.Or(strings.Join(words, ", "), "too little data to tell them apart")}
}
