package advert

import (
	"slices"
	"strings"

	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

// A Kind is the type of a requirement.
type Kind string

// The kinds of requirement.
const (
	Skill      Kind = "skill"
	Experience Kind = "experience"
	Education  Kind = "education"
	Licence    Kind = "licence"
	Language   Kind = "language"
)

// A Level says whether a requirement is mandatory.
type Level string

// The levels of a requirement.
const (
	RequiredLevel  Level = "required"
	PreferredLevel Level = "preferred"
)

// A Requirement is one thing that an advert asks of an applicant.
type Requirement struct {
	Kind  Kind
	Level Level
	// Name lists all alternatives: "Python, Java or Go".
	Name string
	// Source is the advert's sentence.
	Source string
	// Keywords and Phrases are the alternatives of a skill, licence or language, the field of an experience, or the
	// subjects of a degree. Phrases holds those that are not in the index, as written.
	Keywords []int32
	Phrases  []string
	// Months is the minimum length of an experience.
	Months int
	// Function is the function of an experience's field, or else the advert's. It may be index.None.
	Function int32
	// IsJobTitle is set if the field of an experience is a job title, as in "two years as an electrician".
	IsJobTitle bool
	// Degree is the lowest acceptable level of education.
	Degree resume.Level
	// NeedsAll is set if an experience must cover all of Keywords, as "marketing project management" does.
	NeedsAll bool
	// AcceptsRelated is set if a degree may be in a related subject, and AcceptsExperience if experience may replace it.
	AcceptsRelated, AcceptsExperience bool
}

// IsSoft reports whether r asks for a soft skill.
func (r *Requirement) IsSoft(ix *index.Index) bool {
	return r.Kind == Skill && len(r.Keywords) > 0 && ix.Keywords[r.Keywords[0]].Type == index.SoftSkill
}

// HasAlternative reports whether keyword k by itself meets r.
func (r *Requirement) HasAlternative(k int32) bool {
	return r.Kind != Education && !r.NeedsAll && slices.Contains(r.Keywords, k)
}

// NameKeywords returns the default name of a requirement for any of keywords.
func NameKeywords(ix *index.Index, keywords []int32) string {
	names := make([]string, len(keywords))
	for i, k := range keywords {
		names[i] = ix.Keywords[k].Name
	}
	return joinAlternatives(names)
}

func joinAlternatives(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}

// maxRequirements bounds the list of one advert. Real adverts have up to about 50.
const maxRequirements = 80

// extractRequirements returns the requirements that the passages state, in order and without duplicates.
func extractRequirements(ix *index.Index, text string, passages []Passage) (requirements []Requirement) {
	isAlternativeRoute := false
	for i := range passages {
		p := &passages[i]
		if roleClasses[p.Role] != requirementClass || p.isHeading() || hasCue(p.cues, substitutionCue) {
			continue
		}
		s := newSentence(ix, text, p)
		for _, r := range s.extract() {
			// "1. A degree and two years; or 2. High school and six years" is one requirement of each kind.
			if at := slices.IndexFunc(requirements, func(old Requirement) bool { return old.Kind == r.Kind }); at >= 0 &&
				isAlternativeRoute && (r.Kind == Experience || r.Kind == Education) {
				requirements[at].AcceptsExperience = r.Kind == Education
				continue
			}
			requirements = mergeRequirement(requirements, r)
		}
		isAlternativeRoute = s.endsInOr()
	}
	return requirements[:min(len(requirements), maxRequirements)]
}

// mergeRequirement appends r unless requirements has its equal, which then takes the stricter of the two levels.
func mergeRequirement(requirements []Requirement, r Requirement) []Requirement {
	if len(requirements) > maxRequirements {
		return requirements
	}
	at := slices.IndexFunc(requirements, r.duplicates)
	switch {
	case at < 0:
		return append(requirements, r)
	case requirements[at].Level == PreferredLevel && r.Level == RequiredLevel && r.Name == requirements[at].Name:
		requirements[at] = r
	}
	return requirements
}

// duplicates reports whether r asks for nothing beyond an earlier requirement.
func (r *Requirement) duplicates(earlier Requirement) bool {
	switch {
	case r.Kind != earlier.Kind:
		return false
	case r.Kind == Education:
		return r.Degree == earlier.Degree || r.Level == earlier.Level
	case r.Kind == Experience:
		return r.Months == earlier.Months && (len(r.Phrases) == 0 || slices.Equal(r.Keywords, earlier.Keywords))
	case r.Kind == Licence:
		return sharesLicence(r, &earlier)
	}
	return strings.EqualFold(r.Name, earlier.Name)
}

// maxInferredRequirements is the number of keywords that stand in for an advert that states no skill requirement.
const maxInferredRequirements = 8

// inferRequirements derives skill requirements from the heaviest keywords of the duties.
func inferRequirements(ix *index.Index, text string, passages []Passage, set *index.Set) (requirements []Requirement) {
	for _, term := range set.Terms {
		if kind := ix.Keywords[term.Keyword].Type; kind != index.HardSkill && kind != index.Tool {
			continue
		}
		at := slices.IndexFunc(passages, func(p Passage) bool { return p.Role == Duty && p.hasKeyword(term.Keyword) })
		if at > 0 && len(requirements) < maxInferredRequirements {
			requirements = append(requirements, Requirement{
				Kind: Skill, Level: PreferredLevel, Name: ix.Keywords[term.Keyword].Name, Source: passages[at].quote(text),
				Keywords: []int32{term.Keyword}, Function: index.None,
			})
		}
	}
	return requirements
}
