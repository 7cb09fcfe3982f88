package search

import (
	"slices"
	"strings"

	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/text/token"
)

// A Term is a 64-bit hash of a word in a field. Libraries store it, and rebuild their index for each release.
type Term uint64

// A Field is a namespace of terms. Other packages define theirs from FirstCustomField on.
type Field uint8

// The fields of a resume's text.
const (
	textField Field = iota
	keywordField
	FirstCustomField
)

// NewTerm returns the FNV-1a hash of field and word.
func NewTerm(field Field, word string) Term {
	const offsetBasis, prime = 14695981039346656037, 1099511628211
	hash := (offsetBasis ^ Term(field)) * prime
	for i := range len(word) {
		hash = (hash ^ Term(word[i])) * prime
	}
	return hash
}

// NewNumberTerm returns the term of an id, such as a keyword's.
func NewNumberTerm(field Field, id int32) Term {
	return NewTerm(field, string([]byte{byte(id), byte(id >> 8), byte(id >> 16), byte(id >> 24)}))
}

// MaxPosition bounds the length of Document.Words, and an Attribute's Value. A text of 1 MB has half as many words.
const MaxPosition = 1 << 20

// A Document is the searchable form of a resume.
type Document struct {
	// Words are in text order, without punctuation. A zero separates sequences that a phrase must not span.
	Words []Term
	// Attributes have distinct terms.
	Attributes []Attribute
}

// An Attribute is a term that has a value instead of positions.
type Attribute struct {
	Term  Term
	Value uint32
}

// NewDocument returns the document of a text, given its tokens and keyword hits.
func NewDocument(tokens []token.Token, hits []keyword.Hit) Document {
	keywords := make([]int32, len(hits))
	for i, hit := range hits {
		keywords[i] = hit.Keyword
	}
	slices.Sort(keywords)
	d := Document{Words: appendWords(make([]Term, 0, len(tokens)), textField, tokens)}
	for _, k := range slices.Compact(keywords) {
		d.SetAttribute(NewNumberTerm(keywordField, k), 1)
	}
	return d
}

// HasKeyword reports whether the text names keyword k.
func (d *Document) HasKeyword(k int32) bool {
	return slices.Contains(d.Attributes, Attribute{NewNumberTerm(keywordField, k), 1})
}

// AddText appends the words of text to field, as a sequence of their own.
func (d *Document) AddText(field Field, text string) {
	d.Words = appendWords(append(d.Words, 0), field, token.Split(text))
}

// SetAttribute adds an attribute, whose term must be new to the document.
func (d *Document) SetAttribute(term Term, value int) {
	d.Attributes = append(d.Attributes, Attribute{term, uint32(value)})
}

func isSearchable(t *token.Token) bool { return t.IsWord() || t.Kind == token.Address }

func appendWords(words []Term, field Field, tokens []token.Token) []Term {
	for i := range tokens {
		if t := &tokens[i]; isSearchable(t) {
			words = append(words, NewTerm(field, strings.TrimSuffix(t.Fold, "'s")))
		}
	}
	return words
}

// Documents is a Corpus that scans documents in memory.
type Documents []*Document

// Len returns the number of documents.
func (all Documents) Len() int { return len(all) }

// FindPhrase returns the documents that have the terms of phrase in sequence.
func (all Documents) FindPhrase(phrase []Term) Set {
	found := NewSet(len(all))
	for i, d := range all {
		if indexPhrase(d.Words, phrase) >= 0 {
			found.Add(i)
		}
	}
	return found
}

// FindRange returns the documents that have the attribute term with a value from low to high inclusive.
func (all Documents) FindRange(term Term, low, high uint32) Set {
	found := NewSet(len(all))
	for i, d := range all {
		for _, a := range d.Attributes {
			if a.Term == term && a.Value >= low && a.Value <= high {
				found.Add(i)
			}
		}
	}
	return found
}

// indexPhrase returns the index of the first occurrence of phrase in words, or -1.
func indexPhrase(words, phrase []Term) int {
	first := phrase[0]
	for i, word := range words[:max(0, len(words)-len(phrase)+1)] {
		if word == first && slices.Equal(words[i:i+len(phrase)], phrase) {
			return i
		}
	}
	return -1
}
