package token

import (
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The byte classes.
const (
	lower uint8 = 1 << iota
	upper
	digit
	joiner // may continue a word or start an address
	alnum  = lower | upper | digit
)

const softHyphen = '\u00ad'

var classes = func() (table [256]uint8) {
	for c := range table {
		switch {
		case c >= 'a' && c <= 'z':
			table[c] = lower
		case c >= 'A' && c <= 'Z':
			table[c] = upper
		case c >= '0' && c <= '9':
			table[c] = digit
		case c >= utf8.RuneSelf || strings.IndexByte("'&+#-@.:_", byte(c)) >= 0:
			table[c] = joiner
		}
	}
	return table
}()

// lowerASCII processes eight bytes per iteration, since loop iterations are expensive in WebAssembly.
func lowerASCII(text string) string {
	const ones, high = 0x0101010101010101, 0x8080808080808080
	b := append(make([]byte, 0, len(text)+8), text...)
	for i := 0; i < len(text); i += 8 {
		x := binary.LittleEndian.Uint64(b[i : i+8])
		fromA, pastZ := x&^high+(0x80-'A')*ones, x&^high+(0x80-'Z'-1)*ones
		binary.LittleEndian.PutUint64(b[i:i+8], x|(fromA&^pastZ&^x&high)>>2)
	}
	return string(b)
}

// measureLineEnding returns the byte length of the line ending at the start of s, or 0.
func measureLineEnding(s string) int {
	switch r, size := utf8.DecodeRuneInString(s); r {
	case '\r':
		if strings.HasPrefix(s, "\r\n") {
			return 2
		}
		return 1
	case '\n', '\f', '\v', '\u0085', '\u2028', '\u2029':
		return size
	}
	return 0
}

func measureWhitespace(r rune) (width int, blank bool) {
	switch {
	case r == '\t':
		return TabWidth, true
	case isInvisible(r):
		return 0, true
	}
	return 1, unicode.IsSpace(r) || unicode.IsControl(r)
}

func isInvisible(r rune) bool {
	return r >= softHyphen && (unicode.Is(unicode.Cf, r) || r >= 0xfe00 && r <= 0xfe0f)
}

func isLetter(r rune) bool { return r >= utf8.RuneSelf && unicode.IsLetter(r) }

func isAccent(r rune) bool { return r >= 0x300 && unicode.IsMark(r) && !isInvisible(r) }

func startsWithLetter(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return unicode.IsLetter(r)
}

func classifyCase(word string) Case {
	uppers, lowers, first := 0, 0, false
	for i, r := range word {
		switch {
		case r >= 'a' && r <= 'z' || r >= utf8.RuneSelf && unicode.IsLower(r):
			lowers++
		case r >= 'A' && r <= 'Z' || r >= utf8.RuneSelf && unicode.IsUpper(r):
			uppers++
			first = first || i == 0
		}
	}
	switch {
	case uppers == 0:
		return Lower
	case uppers == 1 && first:
		return Title
	case lowers == 0:
		return Upper
	}
	return Mixed
}

// foldWord folds a word that is not plain ASCII.
func foldWord(word string) string {
	var b strings.Builder
	b.Grow(len(word))
	for _, r := range norm.NFKD.String(word) {
		switch r = unicode.ToLower(r); {
		case r == '’':
			b.WriteByte('\'')
		case r == 'ß':
			b.WriteString("ss")
		case r == 'ø':
			b.WriteByte('o')
		case r == 'ł':
			b.WriteByte('l')
		case r == '-' || r == '‐' || unicode.IsSpace(r) || isInvisible(r) || r >= 0x300 && r < 0x370:
		default:
			b.WriteRune(r)
		}
	}
	if b.Len() == 0 {
		return word
	}
	return b.String()
}

// foldMark folds a punctuation mark outside printable ASCII.
func foldMark(r rune, written string) string {
	switch {
	case r == '−' || unicode.Is(unicode.Pd, r):
		return "-"
	case strings.ContainsRune("‘’‚‛′´", r):
		return "'"
	case strings.ContainsRune("“”„‟″", r):
		return `"`
	case strings.ContainsRune("•·‣⁃∙⋅・★☆♦❖✓✔✦✧➔➢➣➤⦁⬥⬦", r),
		r >= '■' && r <= '◿',       // geometric shapes
		r >= 0xf000 && r <= 0xf0ff: // Word's Symbol and Wingdings bullets
		return "•"
	case r >= '！' && r <= '～':
		return string(r - '！' + '!')
	}
	return written
}
