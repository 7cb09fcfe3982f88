package rank

import (
	"encoding/binary"
	"slices"

	"skillcube/internal/advert"
	"skillcube/internal/algo/varint"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

var kinds = [...]advert.Kind{advert.Skill, advert.Experience, advert.Education, advert.Licence, advert.Language}

// The flags of an encoded requirement. The bits above them hold the index of its kind.
const (
	preferredFlag = 1 << iota
	// detailsFlag marks a requirement that has more than keywords, which are all that most of them have.
	detailsFlag
	kindShift = iota
)

// listFlags returns the boolean fields of r, in the order of their encoding.
func listFlags(r *advert.Requirement) []*bool {
	return []*bool{&r.NeedsAll, &r.IsJobTitle, &r.AcceptsRelated, &r.AcceptsExperience}
}

// encodeRequirements encodes everything of requirements but their sources, as varints and length-prefixed strings.
func encodeRequirements(ix *index.Index, requirements []advert.Requirement) string {
	var data []byte
	put := func(value int) { data = binary.AppendUvarint(data, uint64(value)) }
	for i := range requirements {
		r := &requirements[i]
		header := slices.Index(kinds[:], r.Kind) << kindShift
		if r.Level == advert.PreferredLevel {
			header |= preferredFlag
		}
		if r.Kind == advert.Experience || r.Kind == advert.Education || r.Name != advert.NameKeywords(ix, r.Keywords) || len(r.Phrases) > 0 {
			header |= detailsFlag
		}
		put(header)
		put(len(r.Keywords))
		for _, k := range r.Keywords {
			put(int(k))
		}
		if header&detailsFlag == 0 {
			continue
		}
		flags := 0
		for bit, flag := range listFlags(r) {
			if *flag {
				flags |= 1 << bit
			}
		}
		for _, value := range []int{flags, r.Months, int(r.Function + 1), int(r.Degree), len(r.Phrases)} {
			put(value)
		}
		for _, text := range append([]string{r.Name}, r.Phrases...) {
			put(len(text))
			data = append(data, text...)
		}
	}
	return string(data)
}

// decodeRequirements is the inverse of encodeRequirements. It stops at the first value that is out of range for ix.
func decodeRequirements(ix *index.Index, data string) (requirements []advert.Requirement) {
	reader := varint.NewReader(data)
	readBelow := func(limit int) int {
		value := reader.ReadInt()
		if value >= limit {
			reader.Fail()
			return 0
		}
		return value
	}
	for reader.Len() > 0 {
		header := readBelow(len(kinds) << kindShift)
		r := advert.Requirement{Kind: kinds[header>>kindShift], Level: advert.RequiredLevel, Function: index.None}
		if header&preferredFlag != 0 {
			r.Level = advert.PreferredLevel
		}
		for range readBelow(reader.Len()) {
			r.Keywords = append(r.Keywords, int32(readBelow(len(ix.Keywords))))
		}
		if r.Name = advert.NameKeywords(ix, r.Keywords); header&detailsFlag != 0 {
			flags := reader.ReadInt()
			for bit, flag := range listFlags(&r) {
				*flag = flags&(1<<bit) != 0
			}
			r.Months, r.Function = reader.ReadInt(), int32(readBelow(len(ix.Functions)+1)-1)
			r.Degree = resume.Level(readBelow(int(resume.Doctorate) + 1))
			phraseCount := readBelow(reader.Len())
			r.Name = reader.ReadString(reader.ReadInt())
			for range phraseCount {
				r.Phrases = append(r.Phrases, reader.ReadString(reader.ReadInt()))
			}
		}
		if !reader.Failed() {
			requirements = append(requirements, r)
		}
	}
	return requirements
}
