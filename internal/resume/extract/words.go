package extract

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"skillcube/internal/resume"
)

// Distances, in multiples of the font size.
const (
	wordGap     = 0.1  // the least gap between words that have no space glyph between them; Poppler uses the same
	maxOverlap  = 0.2  // glyphs that overlap by more are not in one word; Poppler uses the same
	spaceMargin = 0.12 // about half of a space
	lineHeight  = 1.15 // the height of a word's box, which does not depend on the metrics that a font declares
	boxCenter   = 0.3  // from the baseline up to the middle of the box
)

// A GlyphRun is a sequence of glyphs in one font on one baseline.
type GlyphRun struct {
	Font
	// X and Y are the origin on the page, and DirectionX and DirectionY are the unit vector along the baseline.
	X          float64 `json:"x"`
	Y          float64 `json:"y"`
	DirectionX float64 `json:"directionX"`
	DirectionY float64 `json:"directionY"`
	// Text holds the text of each glyph, separated by NUL.
	Text string `json:"text"`
	// Edges holds the start and end of each glyph along the baseline, in hundredths of a point from the origin.
	Edges []int `json:"edges"`
}

// combiningAccents maps the spacing accents that TeX overprints on a letter to their combining forms.
var combiningAccents = map[string]string{
	"`": "\u0300", "´": "\u0301", "ˆ": "\u0302", "˜": "\u0303", "¯": "\u0304", "˘": "\u0306", "˙": "\u0307", "¨": "\u0308",
	"˚": "\u030a", "˝": "\u030b", "ˇ": "\u030c", "¸": "\u0327",
}

// splitGlyphRuns divides glyphs into words: at a space glyph, at a gap, and where the baseline or the size changes.
func splitGlyphRuns(runs []GlyphRun) (words []Word) {
	var open *GlyphRun // the run of the previous glyph, if that can be continued
	var endX, endY float64
	previous := ""
	for n := range runs {
		run := &runs[n]
		if IsIconFont(run.Name) {
			open = nil
			continue
		}
		for i, text := range strings.Split(run.Text, "\x00") {
			if 2*i+1 >= len(run.Edges) || text != "" && strings.TrimSpace(text) == "" {
				open = nil
				continue
			}
			x, y := run.locate(run.Edges[2*i])
			gap := ((x-endX)*run.DirectionX + (y-endY)*run.DirectionY) / run.Size
			rise := (x-endX)*run.DirectionY - (y-endY)*run.DirectionX
			endX, endY = run.locate(run.Edges[2*i+1])
			glyph := run.buildWord(text, x, y, endX, endY)
			switch accent := combiningAccents[previous]; {
			case open != nil && accent != "" && gap < -maxOverlap:
				last := &words[len(words)-1]
				last.Text, glyph.Text = strings.TrimSuffix(last.Text, previous), strings.ReplaceAll(text, "ı", "i")+accent
				last.extend(glyph)
			case open != nil && open.continuesInto(run, gap, rise) && len(words[len(words)-1].Text) < maxWordLength:
				words[len(words)-1].extend(glyph)
			default:
				words = append(words, glyph)
			}
			open, previous = run, text
		}
	}
	return words
}

// maxWordLength bounds the cost of concatenation, in bytes.
const maxWordLength = 1000

func (run *GlyphRun) continuesInto(next *GlyphRun, gap, rise float64) bool {
	isAdjacent := gap >= -maxOverlap && gap <= wordGap
	return isAdjacent && math.Abs(rise) <= 0.5 && math.Abs(run.Size-next.Size) < 0.01
}

func (run *GlyphRun) locate(edge int) (x, y float64) {
	return run.X + run.DirectionX*float64(edge)/100, run.Y + run.DirectionY*float64(edge)/100
}

// buildWord returns the word whose baseline runs from (x0, y0) to (x1, y1).
func (run *GlyphRun) buildWord(text string, x0, y0, x1, y1 float64) Word {
	upX, upY := run.DirectionY*run.Size, -run.DirectionX*run.Size
	width, height := math.Abs(x1-x0)+lineHeight*math.Abs(upX), math.Abs(y1-y0)+lineHeight*math.Abs(upY)
	centerX, centerY := (x0+x1)/2+boxCenter*upX, (y0+y1)/2+boxCenter*upY
	return Word{Text: text, Box: Box{centerX - width/2, centerY - height/2, width, height}, Font: run.Font}
}

func (w *Word) extend(next Word) {
	x, y := min(w.X, next.X), min(w.Y, next.Y)
	w.Text, w.Box = w.Text+next.Text, Box{x, y, max(w.right(), next.right()) - x, max(w.bottom(), next.bottom()) - y}
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// trimFontName returns name in lower case, without the tag of a font subset.
func trimFontName(name string) string { return strings.ToLower(name[strings.IndexByte(name, '+')+1:]) }

// IsIconFont reports whether name is that of a font of pictograms, whose glyphs carry names such as "HOUSE-CHIMNEY".
func IsIconFont(name string) bool {
	return containsAny(trimFontName(name), "awesome", "icon", "icomoon", "marvosym", "materialsymbols", "phosphor", "fontello")
}

func (f Font) style() resume.Style {
	name := trimFontName(f.Name)
	isBold := containsAny(name, "bold", "black", "heavy", "demi", "-medi", "cmbx", "cmssbx", "sfbx", "sfsx")
	isItalic := containsAny(name, "ital", "oblique", "cmti", "cmssi", "sfti", "sfsi") || strings.HasSuffix(name, "it")
	return resume.NewStyle(f.Size, isBold || f.Bold, isItalic || f.Italic)
}

// rotateUpright rotates the page by the multiple of 90° in which most consecutive words advance.
func (p *Page) rotateUpright() {
	const right, down, left, up = 0, 1, 2, 3
	var votes [4]int
	for i := 1; i < len(p.Words); i++ {
		a, b := p.Words[i-1], p.Words[i]
		isRow, isColumn := math.Abs(a.Y-b.Y)+math.Abs(a.Height-b.Height) < 0.1, math.Abs(a.X-b.X)+math.Abs(a.Width-b.Width) < 0.1
		for direction, gap := range [4]float64{right: b.X - a.right(), down: b.Y - a.bottom(), left: a.X - b.right(), up: a.Y - b.bottom()} {
			if (direction%2 == 0 && isRow || direction%2 == 1 && isColumn) && math.Abs(gap) < 0.7*a.Size {
				votes[direction]++
			}
		}
	}
	direction := slices.Index(votes[:], slices.Max(votes[:]))
	if votes[direction] < 2*votes[right]+3 {
		return
	}
	for range direction {
		for i := range p.Words {
			w := &p.Words[i]
			w.Box = Box{w.Y, p.Width - w.right(), w.Height, w.Width}
		}
		p.Width, p.Height = p.Height, p.Width
	}
}

// normalizeWords gives each word a box of the standard height, and drops control characters, private-use icons and
// words that are drawn twice to simulate bold.
func normalizeWords(words []Word) []Word {
	out := words[:0]
	for _, w := range words {
		if w.Size > 0 {
			w.Size = math.Round(3*w.Size) / 3 // the precision that Poppler gives
			w.Y, w.Height = w.middle()-lineHeight*w.Size/2, lineHeight*w.Size
		}
		w.Text = strings.TrimSpace(strings.Map(normalizeGlyph, strings.ReplaceAll(collapseSpaces(w.Text), "-\u00ad‐", "-")))
		isRepeated := len(out) > 0 && w.isOverprintOf(out[len(out)-1])
		if isText := w.Text != "" && w.Text != "Â"; isText && w.Height > 0 && !isRepeated {
			out = append(out, w)
		}
	}
	return out
}

func (w Word) isOverprintOf(other Word) bool {
	return w.Text == other.Text && math.Abs(w.X-other.X) < w.Width/4 && math.Abs(w.Y-other.Y) < w.Height/4
}

func normalizeGlyph(r rune) rune {
	switch {
	case r == '\u00ad': // a soft hyphen that is drawn
		return '-'
	case r < utf8.RuneSelf && r >= ' ' && r != 0x7f:
		return r
	case unicode.IsControl(r), unicode.Is(unicode.Co, r) && !strings.ContainsRune("\uf0b7\uf0a7\uf0d8\uf0fc\uf076", r):
		return -1
	}
	return r
}

func collapseSpaces(text string) string {
	if !strings.ContainsFunc(text, unicode.IsSpace) {
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}

// measureGap returns the distance from a to b in multiples of their font size.
func measureGap(a, b Word) float64 { return (b.X - a.right()) * lineHeight / min(a.Height, b.Height) }

// joinFragments joins the consecutive words that are parts of one: letter-spaced text, small capitals and superscripts.
func joinFragments(words []Word) (joined []Word) {
	for from, to := 0, 1; from < len(words); to++ {
		if to < len(words) && areAdjacent(words[to-1], words[to]) {
			continue
		}
		threshold := findTrackingThreshold(words[from:to])
		joined = append(joined, words[from])
		for i := from + 1; i < to; i++ {
			a, b, last := words[i-1], words[i], &joined[len(joined)-1]
			gap, isResized := measureGap(a, b), math.Abs(a.Height-b.Height) > 0.05*a.Height
			if (gap < threshold || isResized && gap < wordGap || isSplitCapital(a, b, gap)) && len(last.Text) < maxWordLength {
				last.Text, last.Width = last.Text+b.Text, b.right()-last.X
			} else {
				last.Width += max(threshold-spaceMargin, 0) * a.Height / lineHeight // the tracking is not part of the gap between words
				joined = append(joined, b)
			}
		}
		from = to
	}
	return joined
}

// isSplitCapital reports whether a is the first letter of the word b, split off by tracking close to wordGap.
func isSplitCapital(a, b Word, gap float64) bool {
	isLetter := len(a.Text) == 1 && strings.ContainsAny(a.Text, "BCDEFGHJKLMNOPQRSTUVWXYZ") // "A" and "I" are words
	return isLetter && math.Abs(gap-wordGap) < 0.03 && len(b.Text) > 3 && !strings.ContainsFunc(b.Text, unicode.IsLower)
}

// areAdjacent reports whether b follows a on its line, by no more than the space between letter-spaced words.
func areAdjacent(a, b Word) bool {
	maxGap := 1.2
	if len(a.Text) == 1 && len(b.Text) == 1 {
		maxGap = 1.8
	}
	gap := measureGap(a, b)
	return gap > -0.5 && gap < maxGap && math.Abs(a.middle()-b.middle()) < 0.45*max(a.Height, b.Height)
}

// findTrackingThreshold returns the widest gap within a word if the fragments are letter-spaced text, and otherwise -Inf.
func findTrackingThreshold(fragments []Word) float64 {
	letterCount, runeCount, hasLowerCase := 0, 0, false
	gaps := make([]float64, 0, len(fragments))
	for i, w := range fragments {
		length := utf8.RuneCountInString(w.Text)
		if first, _ := utf8.DecodeRuneInString(w.Text); length == 1 && (unicode.IsLetter(first) || unicode.IsDigit(first)) {
			letterCount++
		}
		runeCount, hasLowerCase = runeCount+length, hasLowerCase || strings.ContainsFunc(w.Text, unicode.IsLower)
		if i > 0 {
			gaps = append(gaps, measureGap(fragments[i-1], w))
		}
	}
	if len(gaps) < 2 {
		return math.Inf(-1)
	}
	slices.Sort(gaps)
	median := gaps[(len(gaps)-1)/2]
	isSpacedOut := letterCount >= 3 && letterCount*5 >= len(fragments)*3 && runeCount <= 2*len(fragments)
	// With tracking close to wordGap, kerning decides which pairs of capitals are split.
	isPartlySplit := !hasLowerCase && letterCount*4 >= len(fragments) && runeCount <= 3*len(fragments) && math.Abs(median-wordGap) < 0.04
	if isSpacedOut || isPartlySplit {
		return median + spaceMargin
	}
	return math.Inf(-1)
}
