package advert

import (
	"slices"

	"skillcube/internal/text/token"
)

// The log odds that the structure of an advert adds to the classifier's, in units of 1/WeightScale. They were chosen on
// the tuning half of tools/eval/requirement_labels.txt.
const (
	headingBonus  = 6 * WeightScale // for the class of the heading above, while its list lasts
	sectionBonus  = 2 * WeightScale // for the class of an inline label, such as "Skills: ...", above
	cueBonus      = 5 * WeightScale // for a sentence that states a requirement
	switchPenalty = 1 * WeightScale // for a change of class between consecutive passages
	forcedBonus   = 1000 * WeightScale
)

// A section is the state that the latest heading sets.
type section struct {
	role  Role
	bonus int
	// isList is set once the section has had a bulleted line.
	isList bool
}

// advance updates the section for the next passage.
func (s *section) advance(p *Passage) {
	isListItem := !p.Tokens[0].IsWord() || p.Tokens[0].Kind == token.Number
	switch {
	case p.isHeading():
		*s = section{role: p.labelRole, bonus: headingBonus}
	case p.labelEnd > 0 && p.startsLine && !isListItem && (p.labelRole == Required || p.labelRole == Duty):
		*s = section{role: p.labelRole, bonus: sectionBonus}
	case p.startsLine && s.isList && !isListItem:
		s.bonus = 0
	case p.startsLine && isListItem:
		s.isList = true
	}
}

// assignRoles sets the Role of each passage, by Viterbi decoding of the classifier's scores and the structure's bonuses.
func assignRoles(passages []Passage, model RoleModel) {
	var (
		current  section
		features []uint32
		totals   [ClassCount]int
	)
	previous := make([][ClassCount]uint8, len(passages)) // the best previous class for each class
	for i := range passages {
		p := &passages[i]
		current.advance(p)
		features = appendFeatures(features[:0], p.Tokens[p.labelEnd:])
		scores := model.Score(features)
		p.addBonuses(&scores, current)
		p.Role = current.role
		best := findMaxIndex(totals)
		bestTotal := totals[best]
		for class := range totals {
			if previous[i][class] = uint8(class); p.labelEnd > 0 || totals[class] < bestTotal-switchPenalty {
				previous[i][class], totals[class] = uint8(best), bestTotal-switchPenalty
			}
			totals[class] += scores[class]
		}
	}
	class := findMaxIndex(totals)
	for i := range slices.Backward(passages) {
		passages[i].Role = passages[i].resolveRole(class)
		class = int(previous[i][class])
	}
}

func findMaxIndex(values [ClassCount]int) int { return slices.Index(values[:], slices.Max(values[:])) }

func (p *Passage) addBonuses(scores *[ClassCount]int, current section) {
	switch {
	case p.isHeading():
		scores[roleClasses[p.labelRole]] += forcedBonus
	case hasCue(p.cues, legalCue), p.isMetadata():
		scores[boilerplateClass] += forcedBonus
	case p.labelEnd > 0:
		scores[roleClasses[p.labelRole]] += 2 * headingBonus
	default:
		scores[roleClasses[current.role]] += current.bonus
		if p.statesRequirement() || p.opensWithQuality() {
			scores[requirementClass] += cueBonus
		}
	}
}

// resolveRole converts a class to a role. On entry p.Role is the role of the heading above p.
func (p *Passage) resolveRole(class int) Role {
	switch {
	case class == boilerplateClass:
		return Boilerplate
	case class == dutyClass:
		return Duty
	case p.labelEnd > 0 && roleClasses[p.labelRole] == requirementClass && (p.labelRole == Preferred || p.hasExplicitLabel()):
		return p.labelRole
	case p.Role == Preferred:
		return Preferred
	}
	return Required
}

// hasExplicitLabel distinguishes "Required: SQL" from "Skills: SQL", which keeps the level of its section.
func (p *Passage) hasExplicitLabel() bool {
	return p.isHeading() || slices.ContainsFunc(p.cues, func(c cue) bool { return c.kind == requiredCue && c.to <= p.labelEnd })
}

// isMetadata reports whether p is a field such as "Company: Brightwater Ceramics".
func (p *Passage) isMetadata() bool {
	field, _ := p.splitField()
	return field != "" && field != "title" && field != "text"
}

// statesRequirement reports whether p has a level cue and a noun that adverts use for an applicant's qualities.
func (p *Passage) statesRequirement() bool {
	return hasCue(p.cues, requiredCue, preferredCue) && slices.ContainsFunc(p.Tokens, func(t token.Token) bool {
		return classifyWord(t.Fold)&(qualityNoun|licenceNoun) != 0
	})
}

// opensWithQuality detects "Experience with ..." and "Strong knowledge of ...".
func (p *Passage) opensWithQuality() bool {
	for _, t := range trimMarks(p.Tokens) {
		if class := classifyWord(t.Fold); class&fillerWord == 0 {
			return class&qualityNoun != 0
		}
	}
	return false
}
