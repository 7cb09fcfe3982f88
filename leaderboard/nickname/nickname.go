// Package nickname validates the names that players publish, and generates default ones. Many players are children, so
// a name must not contain contact details.
package nickname

import (
	_ "embed"
	"errors"
	"fmt"
	"hash/fnv"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"
	"golang.org/x/text/unicode/norm"

	"skillcube/internal/text/wordlist"
)

const (
	// maxLength is in Unicode code points.
	maxLength = 32
	// maxDigits allows a year or a time, but not a phone number.
	maxDigits = 6
	// maxMarks exceeds the number of combining marks that any script puts on one letter.
	maxMarks = 4
)

//go:embed words.txt
var wordsFile string

// wordLists maps each [section] of words.txt to its words.
var wordLists = sync.OnceValue(func() map[string][]string {
	sections := map[string][]string{}
	var section string
	for line := range wordlist.Lines(wordsFile) {
		if strings.HasPrefix(line, "[") {
			section = strings.Trim(line, "[]")
		} else {
			sections[section] = append(sections[section], strings.Fields(line)...)
		}
	}
	return sections
})

// Generate returns a name such as "Plucky Otter". It is deterministic for a given seed.
func Generate(seed string) string {
	hash := fnv.New32a()
	hash.Write([]byte(seed))
	n, adjectives, animals := int(hash.Sum32()>>1), wordLists()["adjectives"], wordLists()["animals"]
	return adjectives[n%len(adjectives)] + " " + animals[n/len(adjectives)%len(animals)]
}

// Sanitize returns name normalized for publication, or a user-facing error if it is not allowed. It returns "" for a
// name with no visible characters.
func Sanitize(name string) (string, error) {
	name = strings.Join(strings.Fields(norm.NFC.String(strings.Map(dropInvisible, name))), " ")
	if length := utf8.RuneCountInString(name); length > maxLength {
		return "", fmt.Errorf("that nickname has %d characters: please keep it to %d", length, maxLength)
	}
	if !strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }) {
		return "", nil
	}
	// NFKC maps full-width, circled and bold letters to plain ones for validation.
	plain := norm.NFKC.String(strings.Map(dropJoiner, name))
	digits, marks := countDigitsAndMarks(plain)
	switch {
	case marks > maxMarks:
		return "", errors.New("that nickname piles too many accents on one letter: please use fewer")
	case digits > maxDigits:
		return "", errors.New("that nickname looks like a phone number, and everyone can see the board: please use fewer digits")
	case hasLink(strings.ToLower(plain)):
		return "", errors.New("that nickname looks like a link or an address, and everyone can see the board: please pick another")
	case isProfane(plain):
		return "", errors.New("that nickname might upset someone: please pick another")
	}
	return name, nil
}

// dropInvisible removes characters that could hide text or change the text direction around a name. It keeps joiners,
// which Persian, Indic scripts and emoji require.
func dropInvisible(r rune) rune {
	const blankBraille = '\u2800'
	switch {
	case unicode.IsSpace(r) || r == blankBraille:
		return ' '
	case dropJoiner(r) < 0:
		return r
	case r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	}
	return r
}

func dropJoiner(r rune) rune {
	if unicode.Is(unicode.Join_Control, r) {
		return -1
	}
	return r
}

// countDigitsAndMarks returns the number of digits in name, in any script, and its longest run of combining marks.
func countDigitsAndMarks(name string) (digits, marks int) {
	run := 0
	for _, r := range name {
		if unicode.IsDigit(r) {
			digits++
		}
		if run++; !unicode.IsMark(r) {
			run = 0
		}
		marks = max(marks, run)
	}
	return digits, marks
}

var (
	addressPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`://|\bwww\.|(^|\s)@\w{3}|\w\.\w+/\w|\w\.com\b|\w\W*(\bdot\b|[.。])\W*(com|org)\b`)
	})
	domainPattern = sync.OnceValue(func() *regexp.Regexp {
		// Require three characters before the dot, so that "J.Li" and "Mr.Cool" do not match.
		return regexp.MustCompile(`[\pL\d-]{3}[.。](\pL{2,})`)
	})
)

func hasLink(name string) bool {
	for _, match := range domainPattern().FindAllStringSubmatch(name, -1) {
		suffix, _ := idna.ToASCII(match[1]) // an invalid label matches no public suffix
		if _, known := publicsuffix.PublicSuffix("name." + suffix); known {
			return true
		}
	}
	return addressPattern().MatchString(name)
}
