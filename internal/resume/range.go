package resume

import (
	"slices"

	"skillcube/internal/text/token"
)

func oneOf[T comparable](value T, options ...T) bool { return slices.Contains(options, value) }

func (d *Document) is(i int, c class) bool { return d.classes[i]&c != 0 }

// has reports whether any token of r is of class c.
func (d *Document) has(r Range, c class) bool { return d.find(r, c) >= 0 }

// find returns the first token of r that is of class c, or -1.
func (d *Document) find(r Range, c class) int {
	for i := r.From; i < r.To; i++ {
		if d.is(i, c) {
			return i
		}
	}
	return -1
}

// all reports whether r has words, and each is of class c or a conjunction or preposition.
func (d *Document) all(r Range, c class) bool {
	for i := r.From; i < r.To; i++ {
		if d.Tokens[i].Kind == token.Word && !d.is(i, c|link) {
			return false
		}
	}
	return d.has(r, c)
}

// count returns the number of tokens of r that are of a kind.
func (d *Document) count(r Range, kind token.Kind) (n int) {
	for i := r.From; i < r.To; i++ {
		if d.Tokens[i].Kind == kind {
			n++
		}
	}
	return n
}

func (d *Document) countWords(r Range) int { return d.count(r, token.Word) }

// fold returns the fold of token i, or "" beyond either end of the text.
func (d *Document) fold(i int) string {
	if i < 0 || i >= len(d.Tokens) {
		return ""
	}
	return d.Tokens[i].Fold
}

// appendFolds appends the words and numbers of r to key, without spaces or punctuation.
func (d *Document) appendFolds(key []byte, r Range) []byte {
	for i := r.From; i < r.To; i++ {
		if d.Tokens[i].IsWord() {
			key = append(key, d.Tokens[i].Fold...)
		}
	}
	return key
}

// trim removes the punctuation around r, except a matched bracket and the full stop of "Inc.".
func (d *Document) trim(r Range) Range {
	for !r.Empty() && d.isPunctuation(r.From) {
		r.From++
	}
	for ; !r.Empty() && d.isPunctuation(r.To-1); r.To-- {
		last := d.Tokens[r.To-1]
		isDotted := d.fold(r.To-3) == "." && r.To-3 > r.From
		if last.Is('.') && last.Gap == 0 && (isDotted || d.is(r.To-2, legal|rank)) {
			break
		}
		if last.Is(')') && d.findToken(r, "(") >= 0 {
			break
		}
	}
	return r
}

func (d *Document) isPunctuation(i int) bool {
	return d.Tokens[i].Kind == token.Mark || d.Tokens[i].Kind == token.Newline
}

// findToken returns the first token of r with the given fold, or -1.
func (d *Document) findToken(r Range, fold string) int {
	for i := r.From; i < r.To; i++ {
		if d.Tokens[i].Fold == fold {
			return i
		}
	}
	return -1
}
