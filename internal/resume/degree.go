package resume

import (
	"slices"

	"skillcube/internal/text/token"
)

// A Level is the rank of a qualification. Levels compare by <.
type Level uint8

// The levels of education.
const (
	NoLevel   Level = iota
	Secondary       // 10th grade, GCSE
	School          // 12th grade, high school, A levels
	Diploma         // or an associate degree
	Bachelor
	Master
	Doctorate
)

var levelNames = []string{"", "secondary", "school", "diploma", "bachelor", "master", "doctorate"}

func (l Level) String() string { return levelNames[l] }

// Qualification names a level as a sentence does: "a master's degree".
func (l Level) Qualification() string {
	return [...]string{"no qualification", "secondary school", "high school", "a diploma", "a bachelor's degree", "a master's degree", "a doctorate"}[l]
}

// ParseLevel returns the level whose String is name, or NoLevel.
func ParseLevel(name string) Level { return Level(max(0, slices.Index(levelNames, name))) }

// findDegree returns the first name of a qualification in r.
func (d *Document) findDegree(r Range) (Range, Level) {
	for i := r.From; i < r.To; i++ {
		if !d.is(i, degreeStart) || i > r.From && d.Tokens[i].Gap == 0 && d.fold(i-1) == "." {
			continue
		}
		var buffer [48]byte
		key, name, end := buffer[:0], degreeName{}, 0
		for j := i; j < min(r.To, i+7) && len(key) < 28; j++ {
			if t := &d.Tokens[j]; t.IsWord() {
				key = append(key, t.Fold...)
				if found, ok := d.lex.degrees[string(key)]; ok {
					name, end = found, j+1
				}
			} else if !t.Is('.') && !t.Is('-') {
				break
			}
		}
		if end > 0 && d.isDegree(Range{i, end}, r, name) {
			if end < r.To && d.fold(end) == "." && end-i > 1 {
				end++
			}
			return Range{i, end}, name.level
		}
	}
	return Range{}, NoLevel
}

// isDegree distinguishes "MA in History" from "Boston, MA", and "Master of Arts" from "Scrum Master".
func (d *Document) isDegree(name, within Range, found degreeName) bool {
	first := name.From == within.From
	switch next := d.fold(name.To); d.fold(name.From) {
	case "master", "associate", "doctor":
		return oneOf(next, "of", "in", "degree", "'") || first && (name.To == within.To || next == ":")
	case "associates", "intermediate":
		return first
	}
	if !found.isAmbiguous {
		return true
	}
	dotted := d.fold(name.From+1) == "." && name.To-name.From > 1
	isPlace := d.is(name.From, stateCode) && d.fold(name.From-1) == "," && d.fold(name.To) != "in"
	return (dotted || oneOf(d.Tokens[name.From].Case, token.Upper, token.Mixed)) && !isPlace && d.fold(name.To) != "office"
}

func (d *Document) hasDegree(r Range) bool {
	_, level := d.findDegree(r)
	return level != NoLevel
}
