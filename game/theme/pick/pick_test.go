package pick

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"skillcube/game/textlayout"
	"skillcube/game/theme"
	"skillcube/internal/taxonomy/index"
)

// newTestIndex returns an index of eight functions, "a" to "h", and one skill, also "a". Each has twelve unique words,
// such as "b03", after a shared word and an overlong one that no face may show.
func newTestIndex() *index.Index {
	ix := &index.Index{Keywords: []index.Keyword{{Name: "teamwork"}}}
	add := func(kind index.Kind, id, letter string) index.Set {
		set := index.Set{Kind: kind, ID: id, Name: "Trade " + letter, Terms: []index.Term{{Keyword: 0, Weight: 100}}}
		names := []string{letter + "-telecommunications"}
		for i := range 12 {
			names = append(names, fmt.Sprintf("%s%02d", letter, i))
		}
		for i, name := range names {
			set.Terms = append(set.Terms, index.Term{Keyword: int32(len(ix.Keywords)), Weight: uint8(100 - 5*i)})
			ix.Keywords = append(ix.Keywords, index.Keyword{Name: name})
		}
		return set
	}
	for id := range strings.SplitSeq("abcdefgh", "") {
		ix.Functions = append(ix.Functions, add(index.Function, id, id))
	}
	ix.Skills = []index.Set{add(index.Skill, "a", "z")}
	return ix
}

func TestFaceHasTopWeightedLegibleUniqueWords(t *testing.T) {
	result, err := FromIDs(newTestIndex(), strings.Fields("b skill:a a c d e"))
	if err != nil {
		t.Fatal(err)
	}
	expected := theme.Face{Kind: "skill", ID: "a", Name: "Trade z", Words: strings.Fields("z00 z01 z02 z03 z04 z05 z06 z07 z08")}
	if !reflect.DeepEqual(result.Faces[1], expected) || !result.IsComplete() {
		t.Errorf("the second face is %+v, expected %+v", result.Faces[1], expected)
	}
}

func TestFromIDsRejectsInvalidSelectionWithCause(t *testing.T) {
	ix := newTestIndex()
	ix.Functions[7].Terms = ix.Functions[0].Terms
	for ids, expected := range map[string]string{
		"a b c":       "six faces, not 3",
		"a b c d e q": `"q" is neither`,
		"a b c d e a": "Trade a is picked twice",
		"a b c d e h": "Trade a and Trade h share too many words",
	} {
		t.Run(ids, func(t *testing.T) {
			if _, err := FromIDs(ix, strings.Fields(ids)); err == nil || !strings.Contains(err.Error(), expected) {
				t.Errorf("%s: got the error %v, expected %q", ids, err, expected)
			}
		})
	}
}

func TestTheThemeChangesAtMidnightUTC(t *testing.T) {
	ix, morning := newTestIndex(), time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC)
	at := func(later time.Duration) theme.Theme {
		result, err := ForDay(ix, morning.Add(later).In(time.FixedZone("", 5*3600)))
		if err != nil {
			t.Fatal(err)
		}
		return result
	}
	if !reflect.DeepEqual(at(0), at(23*time.Hour)) || reflect.DeepEqual(at(0), at(24*time.Hour)) {
		t.Errorf("the themes are %v, %v and %v", at(0), at(23*time.Hour), at(24*time.Hour))
	}
}

func TestDailyThemeHas54DistinctLegibleWords(t *testing.T) {
	for day := range 40 {
		result, err := ForDay(index.Builtin(), time.Date(2027, 1, 1+9*day, 0, 0, 0, 0, time.UTC))
		if err != nil {
			t.Fatal(err)
		}
		legible := map[string]bool{}
		for _, face := range result.Faces {
			for _, word := range face.Words {
				if textlayout.IsLegible(word) {
					legible[strings.ToLower(word)] = true
				}
			}
		}
		if len(legible) != 54 {
			t.Errorf("%v has %d", result, len(legible))
		}
	}
}

func TestEveryDailyThemeHasOneITSkill(t *testing.T) {
	for day := range 366 {
		result, err := ForDay(index.Builtin(), time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC))
		if i := slices.IndexFunc(result.Faces[:], func(f theme.Face) bool { return f.Kind == "skill" }); err != nil || i != 5 {
			t.Errorf("day %d: the first skill is face %d, expected 5: %v", day, i, err)
		}
	}
}

func TestResumeKeywordsComeFirstAndAreCounted(t *testing.T) {
	ix := newTestIndex()
	var own []int32
	for _, name := range []string{"g11", "g10", "z09", "teamwork"} {
		own = append(own, int32(slices.IndexFunc(ix.Keywords, func(k index.Keyword) bool { return k.Name == name })))
	}
	result, err := FromKeywords(ix, own)
	if err != nil || !result.IsComplete() || !result.Personal {
		t.Fatalf("made %+v: %v", result, err)
	}
	var marked []string
	for _, face := range result.Faces {
		marked = append(marked, face.Words[:face.Own]...)
	}
	if expected := []string{"g10", "g11", "z09"}; !slices.Equal(marked, expected) {
		t.Errorf("%v are marked as the visitor's, expected %v", marked, expected)
	}
}

func TestASkillsFaceShowsItsPartsAndNotWhatIsUsedBesideIt(t *testing.T) {
	result, err := FromIDs(index.Builtin(), strings.Fields("skill:postgresql skill:ios skill:java nursing legal culinary"))
	if err != nil {
		t.Fatal(err)
	}
	for i, unexpected := range [][]string{{"React", "MySQL", "Node.js"}, {"Android", "Cisco"}, {"JavaScript", "Python", "C++"}} {
		if face := result.Faces[i]; slices.ContainsFunc(face.Words, func(word string) bool { return slices.Contains(unexpected, word) }) {
			t.Errorf("%s shows %q, expected none of %q", face.Name, face.Words, unexpected)
		}
	}
}

func TestEveryBuiltinFunctionAndSkillCanBeAFace(t *testing.T) {
	ix := index.Builtin()
	if actual, expected := len(ListChoices(ix)), len(ix.Functions)+len(ix.Skills); actual != expected {
		t.Errorf("got %d choices, expected %d", actual, expected)
	}
}
