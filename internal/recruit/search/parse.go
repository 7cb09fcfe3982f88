// Package search evaluates Boolean queries over resumes.
//
// A [Document] is a resume reduced to hashed terms. A [Query] runs on any [Corpus] of documents: [Documents] scans them
// in memory, and package library keeps a positional index on disk.
package search

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"skillcube/internal/taxonomy/keyword"
)

// MaxQueryLength is the maximum number of characters in a query. It also bounds the nesting depth.
const MaxQueryLength = 2000

// A SyntaxError is a malformed query.
type SyntaxError struct {
	Query string
	// Start and End are the byte offsets of the fault in Query.
	Start, End int
	Problem    string
}

// Error quotes the query up to the fault, so that the message points at it in any font.
func (e *SyntaxError) Error() string {
	const maxContextChars = 30
	before := []rune(e.Query[:e.Start])
	context := string(before[max(0, len(before)-maxContextChars):])
	return fmt.Sprintf("the query has a fault at character %d, %s»%s«: %s", len(before)+1, context, e.Query[e.Start:e.End], e.Problem)
}

type operator uint8

const (
	opTerm operator = iota
	opAnd
	opOr
	opNot
	opOpen
	opClose
	opEnd
)

var operatorsByWord = map[string]operator{"AND": opAnd, "OR": opOr, "NOT": opNot, "&": opAnd, "&&": opAnd, "|": opOr, "||": opOr}

const quotes = `"“”„`

// A lexeme is query[start:end].
type lexeme struct {
	operator   operator
	start, end int
}

type parser struct {
	query   string
	matcher *keyword.Matcher
	// previous and next are the lexemes on either side of the parser's position.
	previous, next lexeme
	err            error
}

// Parse parses a query of words, quoted phrases, parentheses, and the operators NOT, AND and OR in any letter case and
// in that order of precedence. Adjacent operands are joined by AND. It returns nil for a blank query.
func Parse(query string, matcher *keyword.Matcher) (*Query, error) {
	if utf8.RuneCountInString(query) > MaxQueryLength {
		return nil, fmt.Errorf("the query is over %d characters: shorten it", MaxQueryLength)
	}
	p := &parser{query: query, matcher: matcher, next: lexeme{operator: opEnd}}
	if p.advance(); p.next.operator == opEnd {
		return nil, p.err
	}
	root := p.parseOr()
	if p.next.operator == opClose {
		p.fail(p.next, "this parenthesis closes nothing")
	}
	if p.err != nil {
		return nil, p.err
	}
	return root, nil
}

// fail records the first error, and skips the rest of the query.
func (p *parser) fail(at lexeme, problem string) {
	if p.err == nil {
		p.err = &SyntaxError{p.query, at.start, at.end, problem}
	}
	p.next = lexeme{opEnd, len(p.query), len(p.query)}
}

func (p *parser) advance() {
	rest := strings.TrimLeftFunc(p.query[p.next.end:], unicode.IsSpace)
	start := len(p.query) - len(rest)
	first, size := utf8.DecodeRuneInString(rest)
	p.previous, p.next = p.next, lexeme{opTerm, start, start + size}
	switch {
	case rest == "":
		p.next.operator = opEnd
	case first == '(':
		p.next.operator = opOpen
	case first == ')':
		p.next.operator = opClose
	case first == '-' && strings.TrimSpace(rest[:min(len(rest), 2)]) != "-":
		p.next.operator = opNot
	case strings.ContainsRune(quotes, first):
		length := strings.IndexAny(rest[size:], quotes)
		if length < 0 {
			p.fail(p.next, "this quote is never closed")
			return
		}
		_, closingSize := utf8.DecodeRuneInString(rest[size+length:])
		p.next.end += length + closingSize
	default:
		length := strings.IndexFunc(rest+" ", func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("()"+quotes, r) })
		p.next.operator, p.next.end = operatorsByWord[strings.ToUpper(rest[:length])], start+length
	}
}

func (p *parser) parseOr() *Query {
	operands := []*Query{p.parseAnd()}
	for p.next.operator == opOr {
		p.advance()
		operands = append(operands, p.parseAnd())
	}
	return Or(operands...)
}

func (p *parser) parseAnd() *Query {
	operands := []*Query{p.parseOperand()}
	for p.next.operator != opOr && p.next.operator != opClose && p.next.operator != opEnd {
		if p.next.operator == opAnd {
			p.advance()
		}
		operands = append(operands, p.parseOperand())
	}
	return And(operands...)
}

func (p *parser) parseOperand() *Query {
	current := p.next
	switch {
	case current.operator == opNot:
		p.advance()
		return Not(p.parseOperand())
	case current.operator == opOpen:
		p.advance()
		inner := p.parseOr()
		if p.next.operator != opClose {
			p.fail(current, "this parenthesis is never closed")
		}
		p.advance()
		return inner
	case current.operator == opTerm:
		return p.parseTerm()
	case current.operator == opAnd, current.operator == opOr:
		p.fail(current, "it needs a word or phrase before it. To search for the word itself, put it in quotes")
	case p.previous.operator == opEnd:
		p.fail(current, "this parenthesis closes nothing")
	default:
		p.fail(p.previous, "it needs a word or phrase after it")
	}
	return nil
}

func (p *parser) parseTerm() *Query {
	text := strings.Trim(p.query[p.next.start:p.next.end], quotes)
	query := NewTextQuery(text, p.matcher)
	switch {
	case len(query.operands[0].phrase) == 0:
		p.fail(p.next, "it has no letter or digit to search for")
	case strings.HasSuffix(text, "*"):
		p.fail(p.next, "there are no wildcards: join the words with OR")
	}
	p.advance()
	return query
}
