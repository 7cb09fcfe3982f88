package index

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"slices"
	"strings"

	"skillcube/internal/algo/varint"
	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/taxonomy/title"
	"skillcube/internal/text/wordlist"
)

// An index file consists of the magic line, a version byte, the fields listed in Index.transfer, and a CRC-32 of the
// preceding bytes.
const (
	magic   = "skillcube index\n"
	version = 2
)

//go:embed builtin.index
var builtinFile string

var builtin = wordlist.Lazy[*Index]{Make: func() *Index {
	ix, err := Load([]byte(builtinFile))
	if err != nil {
		panic(err)
	}
	return ix
}}

// Builtin returns the embedded index.
func Builtin() *Index { return builtin.Get() }

// Open reads an index file. A file of format 1 gets its keyword types and relations from the built-in index. Load
// does not do that, so that WebAssembly modules do not link the built-in index.
func Open(path string) (*Index, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	ix, err := Load(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if data[len(magic)] == 1 {
		ix.copyRelations(Builtin())
	}
	return ix, nil
}

var errCorrupt = errors.New("this match index is cut off or damaged: copy or build it again")

// Load decodes an index file.
func Load(data []byte) (*Index, error) {
	file := string(data)
	end := len(file) - crc32.Size
	switch {
	case !strings.HasPrefix(file, magic):
		return nil, errors.New("this is not a match index: make one with `skillcube index build`")
	case end <= len(magic) || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]):
		return nil, errCorrupt
	case file[len(magic)] > version:
		return nil, fmt.Errorf("this match index has format %d, and this skillcube reads format %d: upgrade skillcube", file[len(magic)], version)
	}
	var (
		ix      = Index{Checksum: binary.BigEndian.Uint32(data[end:])}
		lexicon keyword.Lexicon
		titles  title.Table
	)
	c := codec{version: file[len(magic)], in: varint.NewReader(file[len(magic)+1 : end])}
	ix.transfer(&c, &lexicon, &titles)
	inOrder := slices.IsSortedFunc(lexicon.Phrases, func(a, b keyword.Phrase) int {
		if slices.Equal(a.Lemmas, b.Lemmas) {
			return -1
		}
		return slices.Compare(a.Lemmas, b.Lemmas)
	})
	if c.in.Failed() || c.in.Len() > 0 || !inOrder || len(ix.TitleWordFunctions) != len(titles.Words) || len(ix.SimilarFunctions) != len(ix.Functions) {
		return nil, errCorrupt
	}
	ix.Matcher, ix.Titles = keyword.NewMatcher(lexicon), title.NewTable(titles.Words, titles.Aliases)
	return &ix, nil
}

// Bytes returns the encoded index file.
func (ix *Index) Bytes() []byte {
	c := codec{version: version, out: append([]byte(magic), version)}
	ix.transfer(&c, &ix.Matcher.Lexicon, ix.Titles)
	return binary.BigEndian.AppendUint32(c.out, crc32.ChecksumIEEE(c.out))
}

// transfer defines the file layout for both decoding and encoding. Every integer has a declared range, so no index in
// a decoded file is out of bounds.
func (ix *Index) transfer(c *codec, lexicon *keyword.Lexicon, titles *title.Table) {
	keywords, functions := transferLength(c, &ix.Keywords, 0), transferLength(c, &ix.Functions, 1)
	designations := transferLength(c, &ix.Designations, 1)
	transferLength(c, &ix.Skills, 0)
	for i := range ix.Keywords {
		k := &ix.Keywords[i]
		c.transferString(&k.Name)
		transferInt(c, &k.Rarity, 0, 100)
		transferInts(c, &k.Relatives, 0, keywords-1)
		if c.version >= 2 {
			transferInt(c, &k.Type, 0, int(Field))
			transferInts(c, &k.Broader, 0, keywords-1)
		}
	}
	for _, group := range []struct {
		kind Kind
		sets []Set
	}{{Function, ix.Functions}, {Designation, ix.Designations}, {Skill, ix.Skills}} {
		for i := range group.sets {
			if c.isDecoding() {
				group.sets[i].Kind = group.kind
			}
			group.sets[i].transfer(c, keywords, functions, designations)
		}
	}

	transferLexicon(c, lexicon, keywords)

	for i := range transferLength(c, &titles.Words, 0) {
		c.transferString(&titles.Words[i])
	}
	for i := range transferLength(c, &titles.Aliases, 0) {
		a := &titles.Aliases[i]
		transferInts(c, &a.Words, 0, len(titles.Words)-1)
		c.require(len(a.Words) > 0)
		transferInt(c, &a.Designation, 0, designations-1)
		transferInt(c, &a.Mode, 0, int(title.Exact))
	}
	for _, table := range []*[][]Share{&ix.TitleWordFunctions, &ix.SimilarFunctions} {
		for i := range transferLength(c, table, 0) {
			for j := range transferLength(c, &(*table)[i], 0) {
				transferInt(c, &(*table)[i][j].Function, 0, functions-1)
				transferInt(c, &(*table)[i][j].Percent, 0, 100)
			}
		}
	}
}

func (s *Set) transfer(c *codec, keywords, functions, designations int) {
	const maxCount = 1<<31 - 1
	c.transferString(&s.ID)
	c.transferString(&s.Name)
	transferInt(c, &s.Function, None, functions-1)
	transferInt(c, &s.Designation, None, designations-1)
	transferInt(c, &s.Midpoint, 1, MaxMidpoint)
	transferInt(c, &s.Documents, 0, maxCount)
	transferInt(c, &s.Peers.Count, 0, maxCount)
	transferInts(c, &s.Peers.Quantiles, 0, 100)
	if c.version >= 2 {
		transferInt(c, &s.JobZone, 0, MaxJobZone)
		transferInts(c, &s.Implied, 0, keywords-1)
		transferInts(c, &s.Parts, 0, keywords-1)
	}
	for i := range transferLength(c, &s.Terms, 0) {
		transferInt(c, &s.Terms[i].Keyword, 0, keywords-1)
	}
	// Weights decrease slowly, so their deltas compress well.
	previous := uint8(100)
	for i := range s.Terms {
		step := previous - s.Terms[i].Weight
		transferInt(c, &step, 0, int(previous)-1)
		if previous -= step; c.isDecoding() {
			s.Terms[i].Weight = previous
		}
	}
}

func transferLexicon(c *codec, lexicon *keyword.Lexicon, keywords int) {
	for i := range transferLength(c, &lexicon.Words, 0) {
		c.transferString(&lexicon.Words[i].Text)
		transferInt(c, &lexicon.Words[i].Lemma, 1, 1<<16-1)
	}
	for i := range transferLength(c, &lexicon.Phrases, 0) {
		p := &lexicon.Phrases[i]
		transferInts(c, &p.Lemmas, 1, 1<<16-1)
		c.require(len(p.Lemmas) > 0 && p.Lemmas[0] != 0)
		transferInt(c, &p.Keyword, keyword.None, keywords-1)
		transferInt(c, &p.Guard, 0, int(keyword.InContext))
		c.transferBool(&p.Technical)
		c.transferBool(&p.Verbal)
		if c.version >= 2 {
			transferSenses(c, p, keywords)
		}
	}
	if c.version < 2 {
		return
	}
	previous := 0
	for i := range transferLength(c, &lexicon.Weights, 0) {
		w := &lexicon.Weights[i]
		transferInt(c, &w.Feature, previous, keyword.FeatureCount-1)
		transferInt(c, &w.Value, math.MinInt8, math.MaxInt8)
		previous = int(w.Feature)
	}
}

func transferSenses(c *codec, p *keyword.Phrase, keywords int) {
	transferInt(c, &p.Fields, 0, math.MaxInt32)
	for i := range transferLength(c, &p.Senses, 0) {
		transferInt(c, &p.Senses[i].Keyword, 0, keywords-1)
		transferInt(c, &p.Senses[i].Fields, 0, math.MaxInt32)
	}
}
