package export

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"skillcube/internal/apperror"
)

// A typeface is one weight of a font. It is not safe for concurrent use.
type typeface struct {
	file   []byte
	font   *sfnt.Font
	buffer sfnt.Buffer
	// advances caches the width of each character at a size of one point. It is negative if the font lacks the character.
	advances map[rune]float64
}

// Fonts maps the names of the Liberation font files to their content.
type Fonts map[string][]byte

// loadTypefaces returns the regular and bold weights, keyed by whether they are bold.
func (f Fonts) loadTypefaces(isSerif bool) (map[bool]*typeface, error) {
	family, faces := map[bool]string{false: "Sans", true: "Serif"}[isSerif], map[bool]*typeface{}
	for isBold, weight := range map[bool]string{false: "Regular", true: "Bold"} {
		name := "Liberation" + family + "-" + weight + ".ttf"
		parsed, err := sfnt.Parse(f[name])
		if err != nil {
			return nil, fmt.Errorf("load font %s: %w", name, err)
		}
		faces[isBold] = &typeface{file: f[name], font: parsed, advances: map[rune]float64{}}
	}
	return faces, nil
}

func (f *typeface) getAdvance(character rune) float64 {
	advance, cached := f.advances[character]
	if !cached {
		advance = -1
		if glyph, _ := f.font.GlyphIndex(&f.buffer, character); glyph != 0 {
			unitsPerEm := fixed.Int26_6(f.font.UnitsPerEm())
			units, _ := f.font.GlyphAdvance(&f.buffer, glyph, unitsPerEm, font.HintingNone)
			advance = float64(units) / float64(unitsPerEm)
		}
		f.advances[character] = advance
	}
	return advance
}

func (f *typeface) measure(text string, size float64) (width float64) {
	for _, character := range text {
		width += size * max(0, f.getAdvance(character))
	}
	return width
}

// substitute replaces the characters that the font lacks with compatible ones. Pictographs and control characters are
// dropped, and other marks become a middle dot. A letter without a replacement is an error.
func (f *typeface) substitute(text string) (string, error) {
	var result strings.Builder
	lacks := func(character rune) bool { return f.getAdvance(character) < 0 }
	for _, character := range norm.NFC.String(text) {
		decomposed := norm.NFKD.String(string(character))
		isMissingLetter := unicode.In(character, unicode.L, unicode.N) && lacks(character) && strings.ContainsFunc(decomposed, lacks)
		switch {
		case unicode.In(character, unicode.C, unicode.Variation_Selector):
		case isMissingLetter, unicode.Is(unicode.Hebrew, character): // the font has Hebrew, but lines are set left to right only
			return "", apperror.Errorf(apperror.Invalid, "a PDF cannot show the character %q: save the resume as DOCX instead", character)
		case !lacks(character):
			result.WriteRune(character)
		case !strings.ContainsFunc(decomposed, lacks):
			result.WriteString(decomposed)
		case unicode.Is(unicode.Sc, character):
			result.WriteString(cmp.Or(currencyCodes[character], "¤"))
		case unicode.Is(unicode.Pd, character):
			result.WriteByte('-')
		case !unicode.Is(unicode.So, character) || character < firstEmoji:
			result.WriteRune('·')
		}
	}
	return result.String(), nil
}

const firstEmoji = 0x1f000

// currencyCodes holds the ISO 4217 codes of the currency signs that a font may lack.
var currencyCodes = map[rune]string{'₹': "INR ", '₦': "NGN ", '₱': "PHP ", '₺': "TRY ", '₽': "RUB ", '₴': "UAH ", '৳': "BDT ", '฿': "THB "}
