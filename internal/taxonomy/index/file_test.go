package index_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/taxonomy/title"
)

// newMinimalIndex returns the content of testdata/version1.index.
func newMinimalIndex() *index.Index {
	terms := []index.Term{{Keyword: 1, Weight: 100}, {Keyword: 0, Weight: 35}}
	set := func(kind index.Kind, id, name string, designation int32) []index.Set {
		return []index.Set{{
			Kind: kind, ID: id, Name: name, Terms: terms, Designation: designation, Midpoint: 60, Documents: 400,
			Peers: index.Peers{Count: 31, Quantiles: []uint8{10, 50, 90}},
		}}
	}
	return &index.Index{
		Keywords:     []index.Keyword{{Name: "baking", Rarity: 40}, {Name: "bread baking", Rarity: 90, Relatives: []int32{0}}},
		Functions:    set(index.Function, "culinary", "Culinary", index.None),
		Designations: set(index.Designation, "baker", "Baker", 0),
		Skills:       set(index.Skill, "ovens", "Ovens", index.None),
		Matcher: keyword.NewMatcher(keyword.Lexicon{
			Words: []keyword.Word{{Text: "baking", Lemma: 1}, {Text: "bread", Lemma: 2}},
			Phrases: []keyword.Phrase{
				{Lemmas: []keyword.Lemma{1}, Guard: keyword.AsName, Technical: true},
				{Lemmas: []keyword.Lemma{2, 1}, Keyword: 1, Verbal: true},
			},
		}),
		Titles:             title.NewTable([]string{"baker"}, []title.Alias{{Words: []uint16{0}, Mode: title.Ranked}}),
		TitleWordFunctions: [][]index.Share{{{Percent: 70}}},
		SimilarFunctions:   [][]index.Share{{{Percent: 100}}},
	}
}

func TestVersion1FileDecodesCompletely(t *testing.T) {
	actual, err := index.Open("testdata/version1.index")
	if err != nil {
		t.Fatal(err)
	}
	// The built-in index supplies what format 1 lacks.
	expected := newMinimalIndex()
	expected.Designations[0].Implied, expected.Designations[0].JobZone, expected.Functions[0].JobZone = []int32{0}, 2, 2
	if expected.Checksum = actual.Checksum; !reflect.DeepEqual(actual, expected) {
		t.Errorf("got %+v", actual)
	}
}

func TestBuiltinIndexRoundTrips(t *testing.T) {
	file, err := os.ReadFile("builtin.index")
	if err != nil || !bytes.Equal(index.Builtin().Bytes(), file) {
		t.Fatalf("it does not (%v)", err)
	}
}

func appendChecksum(body []byte) []byte {
	return binary.BigEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
}

func TestLoadRejectsAnInvalidFileWithItsCause(t *testing.T) {
	good := newMinimalIndex().Bytes()
	flipped, later := slices.Clone(good), slices.Clone(good[:len(good)-4])
	flipped[30]++
	later[len("skillcube index\n")]++
	for expected, files := range map[string][][]byte{
		"not a match index":  {nil, []byte("Dear Sir")},
		"cut off or damaged": {good[:len(good)/2], good[:17], flipped, appendChecksum(good[:len(good)-9])},
		"upgrade skillcube":  {appendChecksum(later)},
	} {
		t.Run(expected, func(t *testing.T) {
			for _, file := range files {
				if _, err := index.Load(file); err == nil || !strings.Contains(err.Error(), expected) {
					t.Errorf("%q gives %v, expected %q", file, err, expected)
				}
			}
		})
	}
}

func FuzzAFileThatLoadsCanScore(f *testing.F) {
	good := newMinimalIndex().Bytes()
	f.Add(good[:len(good)-4])
	doc := resume.Parse("Experience\nBaker, Crumb & Co\n2019 - 2022\n- Did the bread baking for a shop")
	f.Fuzz(func(t *testing.T, body []byte) {
		ix, err := index.Load(appendChecksum(body))
		if err != nil {
			return
		}
		scorer := score.New(ix)
		targets, _ := score.ResolveTargets(ix, score.Query{})
		if composite := scorer.BuildReport(scorer.Analyze(doc), targets).Composite; !(composite >= 0 && composite <= 100) {
			t.Fatalf("the composite is %v", composite)
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	file := index.Builtin().Bytes()
	for b.Loop() {
		ix, _ := index.Load(file)
		score.New(ix)
	}
}
