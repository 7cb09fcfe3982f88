package train

import (
	"slices"
	"strings"
)

// A Span is a half-open byte range of a text.
type Span struct{ Start, End int }

// Overlaps reports whether s shares a byte with any of others.
func (s Span) Overlaps(others []Span) bool {
	return slices.ContainsFunc(others, func(o Span) bool { return o.Start < s.End && s.Start < o.End })
}

// An AnnotatedSentence is a sentence of an advert, with the spans that name a skill or a subject of knowledge.
type AnnotatedSentence struct {
	Text              string
	Skills, Knowledge []Span
}

// ReadSkillSpan returns the sentences of each advert in one split, "train" or "dev", of SkillSpan.
func ReadSkillSpan(dir, split string) ([][]AnnotatedSentence, error) {
	f := &dataReader{dir: dir}
	adverts := f.readSkillSpan(split)
	return adverts, f.err
}

func (f *dataReader) readSkillSpan(split string) (adverts [][]AnnotatedSentence) {
	type record struct {
		AdvertID  int `json:"idx"`
		Tokens    []string
		Skill     []string `json:"tags_skill"`
		Knowledge []string `json:"tags_knowledge"`
	}
	records := readRecords[record](f, "skills/skillspan-"+split+".jsonl")
	for i, r := range records {
		if i == 0 || r.AdvertID != records[i-1].AdvertID {
			adverts = append(adverts, nil)
		}
		sentence := AnnotatedSentence{strings.Join(r.Tokens, " "), decodeBIOTags(r.Tokens, r.Skill), decodeBIOTags(r.Tokens, r.Knowledge)}
		adverts[len(adverts)-1] = append(adverts[len(adverts)-1], sentence)
	}
	return adverts
}

// decodeBIOTags converts BIO tags to byte spans of the space-joined words.
func decodeBIOTags(words, tags []string) (spans []Span) {
	at := 0
	for i, word := range words {
		if tags[i] == "B" {
			spans = append(spans, Span{Start: at})
		}
		if at += len(word) + 1; tags[i] != "O" && len(spans) > 0 {
			spans[len(spans)-1].End = at - 1
		}
	}
	return spans
}
