package career

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/wordlist"
)

// MinGroupSize is the anonymity threshold: smaller groups are neither stored nor shown.
const MinGroupSize = 5

// horizons are the offsets, in years from the first job, at which outcomes are measured.
var horizons = []int{5, 10, 15}

// A group is a node in a tree of counts: a number of people and its subgroups.
type group struct {
	ID        string  `json:"id,omitempty"` // empty for the merged remainder of suppressed groups
	People    int     `json:"n"`
	Subgroups []group `json:"of,omitempty"`
}

// A Model holds aggregate counts from a corpus of careers. It references sets by id, so it stays valid when the index
// is rebuilt.
type Model struct {
	groups map[string]group
}

// functionID returns the id of set's function in square brackets, as it appears in model keys.
func functionID(ix *index.Index, set *index.Set) string {
	if set.Function == index.None {
		return "[]"
	}
	return "[" + ix.Functions[set.Function].ID + "]"
}

// peerGroupID returns the id of the people who started in first's function, on its side of the line between staff and
// managers. One cohort of both would show a manager's job as a lateral move from a junior one.
func peerGroupID(ix *index.Index, first *index.Set) string {
	if isManagerial(first) {
		return functionID(ix, first) + " managers"
	}
	return functionID(ix, first)
}

func cohortKey(years int, id string, education resume.Level) string {
	return strings.TrimSpace(fmt.Sprintf("after %d %s %s", years, id, education))
}
func employersKey(years int, id string) string { return fmt.Sprintf("employers %d %s", years, id) }
func transitionsKey(id string) string          { return "from " + id }

// Learn aggregates careers into a Model.
func Learn(ix *index.Index, careers []Career) Model {
	// Each person in a cohort is represented by a path of ids through the group tree.
	cohorts, names := map[string][][]string{}, employerNames{}
	for _, c := range careers {
		c = c.withoutAmbiguousTitles()
		known := c.KnownJobs()
		if len(known) == 0 {
			continue
		}
		first := known[0]
		function := functionID(ix, first.Designation)
		for _, years := range horizons {
			later, ok := c.findJobAfter(first, years)
			if !ok {
				continue
			}
			outcome := classifyOutcome(ix, first, later)
			person := []string{string(outcome), functionID(ix, later.Designation), later.Designation.ID}
			for _, id := range []string{first.Designation.ID, peerGroupID(ix, first.Designation)} {
				for _, education := range slices.Compact([]resume.Level{resume.NoLevel, c.Education}) {
					key := cohortKey(years, id, education)
					cohorts[key] = append(cohorts[key], person)
				}
			}
			if employer := names.canonicalize(first.Employer); employer != "" {
				for _, key := range []string{employersKey(years, function), employersKey(years, "")} {
					cohorts[key] = append(cohorts[key], []string{employer, string(outcome)})
				}
			}
		}
	}
	m := Model{countTransitions(ix, careers)}
	for key, people := range cohorts {
		outcomeDepth := 0
		if strings.HasPrefix(key, "employers") {
			outcomeDepth = 1
		}
		if parts := partition(people, outcomeDepth); parts != nil {
			m.groups[key] = group{People: len(people), Subgroups: parts}
		}
	}
	return m
}

// partition groups people recursively by their first id. Groups under MinGroupSize are merged, with the next smallest
// group if necessary, so that subtracting the groups from the total never reveals a count under MinGroupSize.
// outcomeDepth is the index of the id that is an Outcome.
func partition(people [][]string, outcomeDepth int) (parts []group) {
	if outcomeDepth == 0 {
		people = mergeOutcomes(people)
	}
	byID := map[string][][]string{}
	for _, ids := range people {
		if len(ids) > 0 {
			byID[ids[0]] = append(byID[ids[0]], ids[1:])
		}
	}
	rest := len(people)
	for id, members := range byID {
		if len(members) >= MinGroupSize {
			parts, rest = append(parts, group{id, len(members), partition(members, outcomeDepth-1)}), rest-len(members)
		}
	}
	slices.SortFunc(parts, compareBySizeDesc)
	if last := len(parts) - 1; last >= 0 && rest > 0 && rest < MinGroupSize {
		parts, rest = parts[:last], rest+parts[last].People
	}
	if len(parts) == 0 {
		return nil
	}
	if rest > 0 {
		parts = append(parts, group{People: rest})
	}
	return parts
}

func compareBySizeDesc(a, b group) int { return cmp.Or(b.People-a.People, cmp.Compare(a.ID, b.ID)) }

// countTransitions counts, for each designation and function, the people who later held a different designation, by
// that designation.
func countTransitions(ix *index.Index, careers []Career) map[string]group {
	movers, counts := map[string]int{}, map[string]map[string]int{}
	for _, c := range careers {
		for from, destinations := range c.withoutAmbiguousTitles().collectTransitions(ix) {
			if movers[from]++; counts[from] == nil {
				counts[from] = map[string]int{}
			}
			for to := range destinations {
				counts[from][to]++
			}
		}
	}
	groups := map[string]group{}
	for from, destinations := range counts {
		g := group{People: movers[from]}
		for to, people := range destinations {
			if people >= MinGroupSize {
				g.Subgroups = append(g.Subgroups, group{ID: to, People: people})
			}
		}
		if slices.SortFunc(g.Subgroups, compareBySizeDesc); g.Subgroups != nil {
			groups[transitionsKey(from)] = g
		}
	}
	return groups
}

// collectTransitions maps the id of each designation and function in c to the set of other designations held later.
func (c Career) collectTransitions(ix *index.Index) map[string]map[string]bool {
	all, known := map[string]map[string]bool{}, c.KnownJobs()
	for i, from := range known {
		for _, to := range known[i+1:] {
			if to.Designation == from.Designation || to.Start == from.Start {
				continue
			}
			for _, id := range []string{from.Designation.ID, functionID(ix, from.Designation)} {
				if all[id] == nil {
					all[id] = map[string]bool{}
				}
				all[id][to.Designation.ID] = true
			}
		}
	}
	return all
}

//go:embed careers.txt
var builtinFile string

const fileHeader = `# Careers, counted by tools/statistics in the resumes that docs/data.md credits. A line is a cohort: n people, of which
# so many had each outcome, [function] and designation after some years, or held each designation after moving on.
`

// Builtin returns the embedded model.
func Builtin() Model { return builtin.Get() }

var builtin = wordlist.Lazy[Model]{Make: func() Model {
	m := Model{map[string]group{}}
	for line := range wordlist.Lines(builtinFile) {
		var g group
		key, value, _ := strings.Cut(line, "\t")
		_ = json.Unmarshal([]byte(value), &g) // Bytes writes only valid JSON
		m.groups[key] = g
	}
	return m
}}

// Bytes serializes the model in the format of careers.txt.
func (m Model) Bytes() []byte {
	file := []byte(fileHeader)
	for _, key := range slices.Sorted(maps.Keys(m.groups)) {
		value, _ := json.Marshal(m.groups[key]) // marshalling strings and integers cannot fail
		file = fmt.Appendf(file, "%s\t%s\n", key, value)
	}
	return file
}
