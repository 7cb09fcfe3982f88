package advert

import (
	"fmt"
	"slices"
	"strings"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
)

// An Action is the type of an [Edit].
type Action string

// The actions.
const (
	Add     Action = "add"
	Delete  Action = "delete"
	Promote Action = "promote" // from preferred to required
	Demote  Action = "demote"
)

// An Edit is a user's change to the requirements of an advert.
type Edit struct {
	Action Action `json:"action"`
	// Name is the name of an existing requirement or, for Add, a requirement in the user's words.
	Name string `json:"name"`
}

const maxEdits, maxEditLength = 200, 200

// ValidateEdits returns an error for an unknown action, an empty name, or input over the limits.
func ValidateEdits(edits []Edit) error {
	if len(edits) > maxEdits {
		return fmt.Errorf("there are %d changes to the requirements, and the limit is %d: reset them", len(edits), maxEdits)
	}
	for _, edit := range edits {
		if !slices.Contains([]Action{Add, Delete, Promote, Demote}, edit.Action) {
			return fmt.Errorf("%q is not a change to a requirement: use add, delete, promote or demote", edit.Action)
		}
		if strings.TrimSpace(edit.Name) == "" || edit.Action == Add && len(edit.Name) > maxEditLength {
			return fmt.Errorf("a requirement needs a name of 1 to %d characters", maxEditLength)
		}
	}
	return nil
}

// applyEdits returns the edited requirements, and the keywords that only deleted requirements named. An edit of a
// requirement that no longer exists has no effect, since the advert may have changed.
func applyEdits(ix *index.Index, requirements []Requirement, edits []Edit) (edited []Requirement, deleted []int32) {
	for _, edit := range edits {
		at := slices.IndexFunc(requirements, func(r Requirement) bool { return r.Name == edit.Name })
		switch {
		case edit.Action == Add:
			for _, r := range parseAddedRequirements(ix, edit.Name) {
				requirements = mergeRequirement(requirements, r)
			}
		case at < 0:
		case edit.Action == Delete:
			deleted = append(deleted, requirements[at].Keywords...)
			requirements = slices.Delete(requirements, at, at+1)
		case edit.Action == Promote:
			requirements[at].Level = RequiredLevel
		default:
			requirements[at].Level = PreferredLevel
		}
	}
	return requirements, slices.DeleteFunc(deleted, func(k int32) bool {
		return slices.ContainsFunc(requirements, func(r Requirement) bool { return r.Kind != Education && slices.Contains(r.Keywords, k) })
	})
}

// parseAddedRequirements reads a user's text as a sentence of the advert or, if that yields nothing, as one phrase.
func parseAddedRequirements(ix *index.Index, name string) []Requirement {
	// The cue puts an ambiguous keyword such as "Go" in context.
	const cue = "Experience with "
	text := cue + strings.Join(strings.Fields(name), " ")
	tokens := token.Split(text)
	p := Passage{Tokens: tokens, Hits: ix.Matcher.Find(tokens), Role: Required, cues: findCues(tokens), labelEnd: 2}
	requirements := newSentence(ix, text, &p).extract()
	if len(requirements) == 0 {
		phrase := text[len(cue):]
		requirements = []Requirement{{Kind: Skill, Level: RequiredLevel, Name: phrase, Phrases: []string{phrase}, Function: index.None}}
	}
	for i := range requirements {
		requirements[i].Source = ""
	}
	return requirements
}
