// Package token splits text into words and punctuation. It is the only pass over a text's bytes: field parsing,
// keyword matching and linting all operate on its tokens.
package token

// Kind is the lexical class of a token.
type Kind uint8

// The kinds of token.
const (
	Word    Kind = iota // letters, optionally with digits: Java, 401k, C++, .NET, P&L, O'Brien
	Number              // digits only; "1,200.50" is three numbers and two marks
	Mark                // one punctuation mark or symbol
	Newline             // one line ending, in any convention
	Address             // a whole e-mail address or web link
)

// Case is the capitalization of a word.
type Case uint8

// The capitalizations.
const (
	Lower Case = iota // java, and every token that is not a word
	Title             // Java, R
	Upper             // JAVA, P&L
	Mixed             // JavaScript, iOS
)

// TabWidth is what a tab adds to a token's Gap.
const TabWidth = 8

// A Token is one lexical unit of a text.
type Token struct {
	// Fold is the normalized form for comparison: lower case, without accents, ligatures, invisible characters or
	// line-end hyphenation. Every dash folds to "-", every quote to "'" or `"`, every bullet to "•" and every line
	// ending to "\n". It is never empty.
	Fold string
	// Start and End are byte offsets into the original text.
	Start, End int32
	Kind       Kind
	Case       Case
	// Gap is the width of the whitespace before the token, up to 255. At the start of a line it is the indent.
	Gap uint8
}

// In returns the token's substring of text.
func (t Token) In(text string) string { return text[t.Start:t.End] }

// IsWord reports whether the token is a word or a number.
func (t Token) IsWord() bool { return t.Kind <= Number }

// Is reports whether the token folds to the single ASCII character c.
func (t Token) Is(c byte) bool { return len(t.Fold) == 1 && t.Fold[0] == c }

// Span returns the substring of text from the first of tokens to the last.
func Span(text string, tokens []Token) string {
	if len(tokens) == 0 {
		return ""
	}
	return text[tokens[0].Start:tokens[len(tokens)-1].End]
}
