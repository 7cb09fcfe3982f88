package extract

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"skillcube/internal/resume"
)

// A PDF is the output of Poppler or pdf.js for one file.
type PDF struct {
	// PageCount may exceed len(Pages), since the pages of a file over MaxPages need not be read.
	PageCount int     `json:"pageCount"`
	Pages     []Page  `json:"pages"`
	Problem   Problem `json:"problem,omitempty"`
	// Rasters is the concatenation of a binary PGM image of each page. The image of a page that has only dark text on a
	// white background may be empty.
	Rasters []byte `json:"-"`
}

// A Problem is the reason why a PDF could not be opened.
type Problem string

// The problems.
const (
	Password Problem = "password"
	Damaged  Problem = "damaged"
)

// A Page holds either the words of Poppler or the glyphs of pdf.js, in the order in which they are drawn.
type Page struct {
	Width  float64    `json:"width"`
	Height float64    `json:"height"`
	Words  []Word     `json:"-"`
	Glyphs []GlyphRun `json:"glyphs"`
	Links  []LinkArea `json:"links"`
}

// A Box is a rectangle in points. Y is the top edge, and increases downwards.
type Box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

func (b Box) right() float64  { return b.X + b.Width }
func (b Box) bottom() float64 { return b.Y + b.Height }
func (b Box) middle() float64 { return b.Y + b.Height/2 }

// A LinkArea is a link annotation.
type LinkArea struct {
	Box
	Target string `json:"target"`
}

func (a LinkArea) containsCenter(b Box) bool {
	return math.Abs(a.X+a.Width/2-b.X-b.Width/2) < a.Width/2 && math.Abs(a.middle()-b.middle()) < a.Height/2
}

// UnknownColor is the [Font.Color] of text that is filled with a pattern, or not at all.
const UnknownColor = -1

// A Font describes how text is drawn.
type Font struct {
	Name string  `json:"name"`
	Size float64 `json:"size"`
	// Color is 0xRRGGBB.
	Color int `json:"color"`
	// Bold and Italic need not be set if Name implies them.
	Bold   bool `json:"bold,omitempty"`
	Italic bool `json:"italic,omitempty"`
}

// A Word is a sequence of glyphs with no space or gap between them.
type Word struct {
	Text string
	Box
	Font
	// Link is the target of a link on the word.
	Link string
}

// FromPDF arranges the words of a PDF in reading order.
func FromPDF(name string, pdf PDF) (File, error) {
	file, err := readPDF(pdf)
	return validateFile(name, file, err)
}

func readPDF(pdf PDF) (File, error) {
	switch {
	case pdf.Problem == Password:
		return File{}, errPassword
	case pdf.Problem != "":
		return File{}, errCorrupt
	case pdf.PageCount > MaxPages:
		return File{}, errTooLong
	}
	var found annotations
	rasters := append(decodeRasters(pdf.Rasters), make([]raster, len(pdf.Pages))...)
	for n := range pdf.Pages {
		page := &pdf.Pages[n]
		page.Words = append(page.Words, splitGlyphRuns(page.Glyphs)...)
		page.removeHiddenWords(rasters[n], &found.hidden)
		page.collectLinks(&found)
	}
	if err := checkGlyphs(pdf.Pages); err != nil {
		return File{}, err
	}
	var o orderer
	lines := o.orderRuns(splitRuns(joinTableRecords(concatenatePages(pdf.Pages))), 0)
	return File{Source: found.buildSource(strings.Join(lines, "\n")+"\n", resume.Layout{Pages: pdf.PageCount, Columns: o.columns})}, nil
}

func (p *Page) collectLinks(found *annotations) {
	areas := p.Links[:min(len(p.Links), maxLinks)]
	for _, w := range p.Words {
		if i := slices.IndexFunc(areas, func(a LinkArea) bool { return a.containsCenter(w.Box) }); i >= 0 {
			w.Link = areas[i].Target
		}
		found.addLink(w.Text+" ", w.Link)
	}
}

// checkGlyphs returns an error if the pages have too much text, too little, or mostly glyphs without a Unicode mapping.
func checkGlyphs(pages []Page) error {
	letters, unknown := 0, 0
	for _, page := range pages {
		for _, word := range page.Words {
			for _, r := range word.Text {
				if unicode.IsLetter(r) {
					letters++
				} else if r == unicode.ReplacementChar || unicode.In(r, unicode.Co, unicode.Cc) {
					unknown++
				}
			}
		}
	}
	switch {
	case letters+unknown > resume.MaxText:
		return errTooLong
	case unknown > max(letters, 20):
		return errGarbled
	case letters < 25: // at most a scanner's stamp
		return errScan
	}
	return nil
}

// concatenatePages joins the rows of all pages vertically, without running headers and footers.
func concatenatePages(pages []Page) (all []row) {
	rows := make([][]row, len(pages))
	edges := map[string]int{} // number of pages that end in each line
	for n := range pages {
		pages[n].rotateUpright()
		rows[n] = groupRows(joinFragments(normalizeWords(pages[n].Words)))
		if last := len(rows[n]) - 1; last >= 0 {
			edges[foldLetters(rows[n][last].joinWords())]++
		}
	}
	var seen marginTracker
	offset := 0.0
	for n, page := range pages {
		var kept []row
		for i, r := range rows[n] {
			top, foot := i < 2 && r[0].Y < page.Height*0.12, i >= len(rows[n])-2 && r[0].Y > page.Height*0.88
			if top || foot {
				text := r.joinWords()
				running := foot && edges[foldLetters(text)] > 1 && !strings.Contains(text, "@")
				if g := resume.ClassifyLine(text); (seen.isRunningLine(text, n, top) || running) && !g.Bullet && (!g.Date || running && strings.Contains(text, "\t")) {
					continue
				}
			}
			kept = append(kept, r)
		}
		if len(kept) == 0 {
			continue
		}
		shift := offset - kept[0][0].Y
		for _, r := range kept {
			for i := range r {
				r[i].Y += shift
				offset = max(offset, r[i].Y+r[i].Height)
			}
		}
		all = append(all, kept...)
	}
	return all
}

// A row is the words on one baseline, from left to right.
type row []Word

func groupRows(words []Word) (rows []row) {
	slices.SortStableFunc(words, func(a, b Word) int { return cmp.Compare(a.middle(), b.middle()) })
	for from := 0; from < len(words); {
		to, ruler := from+1, words[from]
		for ; to < len(words) && words[to].middle()-ruler.middle() < 0.45*min(max(ruler.Height, words[to].Height), 1.4*min(ruler.Height, words[to].Height)); to++ {
			if len(ruler.Text) < 4 && len(words[to].Text) >= 4 { // a bullet or a superscript "th" is off the baseline
				ruler = words[to]
			}
		}
		r := row(words[from:to:to])
		slices.SortStableFunc(r, func(a, b Word) int { return cmp.Compare(a.X, b.X) })
		// Some producers simulate bold by drawing a word twice.
		rows = append(rows, slices.CompactFunc(r, Word.isOverprintOf))
		from = to
	}
	return rows
}

// hasWideGap reports whether the gap before word i is wider than a space.
func (r row) hasWideGap(i int) bool {
	afterBullet := i == 1 && len([]rune(r[0].Text)) == 1 && r[1].X-r[0].right() < 3*r[1].Height
	return r[i].X-r[i-1].right() > 0.9*min(r[i].Height, r[i-1].Height) && !afterBullet
}

func (r row) joinWords() string { return r.format(false) }

// format joins the words with spaces, and with a tab at each wide gap.
func (r row) format(withStyles bool) string {
	var out strings.Builder
	for i, w := range r {
		isCellStart := i == 0 || r.hasWideGap(i)
		if !isCellStart {
			out.WriteByte(' ')
		} else if i > 0 {
			out.WriteByte('\t')
		}
		if withStyles && (isCellStart || w.Font != r[i-1].Font) {
			out.WriteString(formatStyleMarker(w.style()))
		}
		out.WriteString(w.Text)
	}
	return out.String()
}
