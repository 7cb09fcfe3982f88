package index

import (
	"fmt"
	"slices"
	"strings"

	"skillcube/internal/text/token"
)

// FindDesignation returns the set for a free-form job title. The error for an unknown title includes suggestions.
func (ix *Index) FindDesignation(typed string) (*Set, error) {
	if d := ix.Titles.Resolve(typed).Designation; d != None {
		return &ix.Designations[d], nil
	}
	if near := ix.Suggest(typed, 3); len(near) > 0 {
		return nil, fmt.Errorf("no designation is known for %q: did you mean %s?", typed, strings.Join(near, ", or "))
	}
	return nil, fmt.Errorf("no designation is known for %q: try a commoner title for the job", typed)
}

// Suggest returns up to limit designation names for an unknown or partial title, best first.
func (ix *Index) Suggest(typed string, limit int) []string {
	names := []string{}
	for _, d := range ix.Titles.Suggest(typed, limit) {
		names = append(names, ix.Designations[d].Name)
	}
	return names
}

// FindFunction returns the set of a function, by ID or name.
func (ix *Index) FindFunction(id string) (*Set, error) {
	if set := findSetByName(ix.Functions, id); set != nil {
		return set, nil
	}
	return nil, fmt.Errorf("there is no function %q: pick one of %s", id, joinIDs(ix.Functions))
}

// FindSkill returns the set of an IT skill, by ID, name or alias.
func (ix *Index) FindSkill(name string) (*Set, error) {
	if set := findSetByName(ix.Skills, name); set != nil {
		return set, nil
	}
	if hits := ix.Matcher.Find(token.Split(name)); len(hits) == 1 {
		if set := findSetByName(ix.Skills, ix.Keywords[hits[0].Keyword].Name); set != nil {
			return set, nil
		}
	}
	return nil, fmt.Errorf("there is no IT skill %q: pick one of %s", name, joinIDs(ix.Skills))
}

func findSetByName(sets []Set, name string) *Set {
	name = strings.TrimSpace(name)
	i := slices.IndexFunc(sets, func(set Set) bool {
		return strings.EqualFold(set.ID, name) || strings.EqualFold(set.Name, name)
	})
	if i < 0 {
		return nil
	}
	return &sets[i]
}

func joinIDs(sets []Set) string {
	var all []string
	for _, set := range sets {
		all = append(all, set.ID)
	}
	return strings.Join(all, ", ")
}

// A Choice is a selectable set.
type Choice struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Choices holds the functions and the IT skills, each sorted by name.
type Choices struct {
	Functions []Choice `json:"functions"`
	Skills    []Choice `json:"skills"`
}

// ListChoices returns the selectable sets.
func (ix *Index) ListChoices() Choices {
	list := func(sets []Set) []Choice {
		choices := make([]Choice, len(sets))
		for i, set := range sets {
			choices[i] = Choice{set.ID, set.Name}
		}
		slices.SortFunc(choices, func(a, b Choice) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
		return choices
	}
	return Choices{list(ix.Functions), list(ix.Skills)}
}
