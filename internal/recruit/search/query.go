package search

import (
	"slices"
	"strings"

	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/text/token"
)

// A Corpus finds documents by their index, from 0 to Len()-1. The caller owns each returned Set.
type Corpus interface {
	Len() int
	FindPhrase(phrase []Term) Set
	FindRange(term Term, low, high uint32) Set
}

// A Query is an expression tree. A leaf is either a phrase or a range of an attribute.
type Query struct {
	operator operator
	operands []*Query

	phrase    []Term
	attribute Term
	low, high uint32
}

// And returns the query that matches if all operands do.
func And(operands ...*Query) *Query { return &Query{operator: opAnd, operands: operands} }

// Or returns the query that matches if any operand does.
func Or(operands ...*Query) *Query { return &Query{operator: opOr, operands: operands} }

// Not returns the query that matches if operand does not.
func Not(operand *Query) *Query { return &Query{operator: opNot, operands: []*Query{operand}} }

// NewPhraseQuery returns the query for the words of text in field. It matches nothing if text has no words.
func NewPhraseQuery(field Field, text string) *Query {
	return &Query{phrase: appendWords(nil, field, token.Split(text))}
}

// NewRangeQuery returns the query for an attribute with a value from low to high inclusive.
func NewRangeQuery(term Term, low, high int) *Query {
	return &Query{attribute: term, low: uint32(low), high: uint32(high)}
}

// NewAttributeQuery returns the query for an attribute with any value.
func NewAttributeQuery(term Term) *Query { return NewRangeQuery(term, 0, MaxPosition) }

// NewKeywordQuery returns the query for any spelling of keyword k.
func NewKeywordQuery(k int32) *Query { return NewAttributeQuery(NewNumberTerm(keywordField, k)) }

// NewTextQuery returns the query for the words of text in a resume or, if text is a keyword, for any of its aliases.
func NewTextQuery(text string, matcher *keyword.Matcher) *Query {
	if k := FindKeyword(text, matcher); k != keyword.None {
		return Or(NewPhraseQuery(textField, text), NewKeywordQuery(k))
	}
	return Or(NewPhraseQuery(textField, text))
}

// FindKeyword returns the keyword that the whole of text names, in any letter case, or [keyword.None].
func FindKeyword(text string, matcher *keyword.Matcher) int32 {
	// An ambiguous word such as "excel" is a keyword only when it is capitalized.
	tokens := token.Split(strings.ToUpper(text))
	hits := matcher.Find(tokens)
	isWord := func(t token.Token) bool { return isSearchable(&t) }
	if len(hits) != 1 || slices.ContainsFunc(tokens[:hits[0].From], isWord) || slices.ContainsFunc(tokens[hits[0].To:], isWord) {
		return keyword.None
	}
	return hits[0].Keyword
}

// Evaluate returns the documents of corpus that match q.
func (q *Query) Evaluate(corpus Corpus) Set {
	switch {
	case q.operator == opNot:
		return NewFullSet(corpus.Len()).Subtract(q.operands[0].Evaluate(corpus))
	case q.operator == opAnd:
		found := NewFullSet(corpus.Len())
		for _, operand := range q.operands {
			if found.Intersect(operand.Evaluate(corpus)).Len() == 0 {
				break
			}
		}
		return found
	case len(q.phrase) > 0:
		return corpus.FindPhrase(q.phrase)
	case q.attribute != 0:
		return corpus.FindRange(q.attribute, q.low, q.high)
	}
	found := NewSet(corpus.Len())
	for _, operand := range q.operands {
		found.Unite(operand.Evaluate(corpus))
	}
	return found
}

// listPositiveLeaves returns the leaves under an even number of NOTs, whose matches are the reason for a hit.
func (q *Query) listPositiveLeaves(isNegated bool) (leaves []*Query) {
	if q.operator == opTerm && !isNegated {
		return []*Query{q}
	}
	for _, operand := range q.operands {
		leaves = append(leaves, operand.listPositiveLeaves(isNegated != (q.operator == opNot))...)
	}
	return leaves
}
