package input

import (
	"bytes"
	"cmp"
	"iter"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"

	"skillcube/internal/resume/extract"
)

// fontZoom is the largest scale of pdftohtml, which rounds font sizes to integers.
const fontZoom = 3

// A markupToken is a token of Poppler's output, which is not always well-formed XML.
type markupToken struct{ html.Token }

func tokenizeMarkup(data []byte) iter.Seq[markupToken] {
	return func(yield func(markupToken) bool) {
		for z := html.NewTokenizer(bytes.NewReader(data)); z.Next() != html.ErrorToken; {
			if !yield(markupToken{z.Token()}) {
				return
			}
		}
	}
}

func (t markupToken) opens(name string) bool {
	return (t.Type == html.StartTagToken || t.Type == html.SelfClosingTagToken) && t.Data == name
}

func (t markupToken) getString(key string) string {
	for _, attribute := range t.Attr {
		if attribute.Key == key {
			return attribute.Val
		}
	}
	return ""
}

func (t markupToken) getNumber(key string) float64 {
	value, _ := strconv.ParseFloat(t.getString(key), 64) // an absent attribute is 0
	return value
}

// parseWordBoxes parses the output of pdftotext -bbox.
func parseWordBoxes(data []byte) (pages []extract.Page) {
	var box *extract.Box // of the open word
	for t := range tokenizeMarkup(data) {
		switch {
		case t.opens("page"):
			pages = append(pages, extract.Page{Width: t.getNumber("width"), Height: t.getNumber("height")})
		case t.opens("word") && len(pages) > 0:
			x, y := t.getNumber("xmin"), t.getNumber("ymin")
			box = &extract.Box{X: x, Y: y, Width: t.getNumber("xmax") - x, Height: t.getNumber("ymax") - y}
			continue
		case t.Type == html.TextToken && box != nil:
			page := &pages[len(pages)-1]
			page.Words = append(page.Words, extract.Word{Text: t.Data, Box: *box})
		}
		box = nil
	}
	for n := range pages {
		pages[n].Words = trimSpaceGlyphs(pages[n].Words)
	}
	return pages
}

// trimSpaceGlyphs handles the PDFs of macOS, which map the space glyph to several whitespace characters. Poppler keeps
// those in the word, takes them for overlapping glyphs, and therefore splits off the first letter of the next word.
func trimSpaceGlyphs(words []extract.Word) []extract.Word {
	const spaceWidth = 0.2 // of the height of a box
	trimmed := words[:0]
	isAfterSpace, isSplit := false, false
	for _, w := range words {
		text := strings.TrimRightFunc(w.Text, unicode.IsSpace)
		hasSpace := len(text) < len(w.Text)
		if w.Text = strings.TrimSpace(text); hasSpace {
			w.Width = max(w.Width-spaceWidth*w.Height, w.Width/2)
		}
		if last := len(trimmed) - 1; isSplit && math.Abs(w.X-trimmed[last].X-trimmed[last].Width) < spaceWidth*w.Height {
			trimmed[last].Text, trimmed[last].Width = trimmed[last].Text+w.Text, w.X+w.Width-trimmed[last].X
		} else if w.Text != "" {
			trimmed = append(trimmed, w)
		}
		isAfterSpace, isSplit = hasSpace, isAfterSpace && !hasSpace && utf8.RuneCountInString(w.Text) == 1
	}
	return trimmed
}

// A fontStream is the text of a page without whitespace, in drawing order, with the font and link of each byte.
type fontStream struct {
	isLandscape bool
	text        []byte
	formats     []*extract.Word
	offPage     []extract.Word // pdftotext omits these
}

// parseFontStreams parses the output of pdftohtml -xml, up to pageCount pages.
func parseFontStreams(data []byte, pageCount int) (streams []*fontStream) {
	fonts := map[string]extract.Font{}
	var stream *fontStream
	var format extract.Word
	var width, height float64
	inText := false
	for t := range tokenizeMarkup(data) {
		isStart := t.Type == html.StartTagToken
		switch {
		case t.Type == html.TextToken:
			if inText {
				stream.add(t.Data, format, width, height)
			}
		case t.opens("page"):
			width, height = t.getNumber("width")/fontZoom, t.getNumber("height")/fontZoom
			stream = &fontStream{isLandscape: width > height}
			streams = append(streams, stream)
		case t.opens("fontspec"):
			color, _ := strconv.ParseInt(strings.TrimPrefix(t.getString("color"), "#"), 16, 32) // black if absent
			fonts[t.getString("id")] = extract.Font{Name: t.getString("family"), Size: t.getNumber("size") / fontZoom, Color: int(color)}
		case t.Data == "text":
			inText, format = isStart && stream != nil, extract.Word{Font: fonts[t.getString("font")]}
			format.X, format.Y = t.getNumber("left")/fontZoom, t.getNumber("top")/fontZoom
			format.Width, format.Height = t.getNumber("width")/fontZoom, t.getNumber("height")/fontZoom
		case t.Data == "b":
			format.Bold = isStart
		case t.Data == "i":
			format.Italic = isStart
		case t.Data == "a":
			format.Link = t.getString("href")
		}
	}
	return streams[:min(len(streams), pageCount)]
}

func (s *fontStream) add(text string, format extract.Word, pageWidth, pageHeight float64) {
	isBefore := max(format.X, format.X+format.Width)+format.Size < 0 || format.Y+format.Height+format.Size < 0
	if isBefore || min(format.X, format.X+format.Width) > pageWidth || format.Y > pageHeight {
		format.Text, format.X = text, -pageWidth-format.Width
		s.offPage = append(s.offPage, format)
		return
	}
	for field := range strings.FieldsSeq(text) {
		s.text = append(s.text, field...)
	}
	for len(s.formats) < len(s.text) {
		s.formats = append(s.formats, &format)
	}
}

// applyTo gives each word of page its font and link, and removes icons. Both tools emit text in drawing order, but each
// drops some of it, so a word is searched for in a window after the previous one.
func (s *fontStream) applyTo(page *extract.Page) {
	const nearWindow, farWindow, minDistinctLength = 8, 2000, 5
	if s.isLandscape != (page.Width > page.Height) { // pdftotext rotates the words of a page, but not its size
		page.Width, page.Height = page.Height, page.Width
	}
	var unmatched []*extract.Word
	offset, fontsByHeight := 0, map[int]extract.Font{}
	for i := range page.Words {
		w, window := &page.Words[i], nearWindow
		if len(w.Text) >= minDistinctLength {
			window = farWindow
		}
		skipped := bytes.Index(s.text[offset:min(len(s.text), offset+window+len(w.Text))], []byte(w.Text))
		if skipped < 0 {
			unmatched = append(unmatched, w)
			continue
		}
		formats := s.formats[offset+skipped:][:len(w.Text)]
		offset += skipped + len(w.Text)
		var text []byte
		for j, format := range formats {
			if !extract.IsIconFont(format.Name) {
				if text = append(text, w.Text[j]); len(text) == 1 {
					w.Font, w.Link = format.Font, format.Link
				}
			}
		}
		if w.Text = string(text); w.Text != "" {
			fontsByHeight[roundHeight(w.Height)] = w.Font
		}
	}
	for _, w := range unmatched { // words in one font have boxes of one height
		w.Font = cmp.Or(fontsByHeight[roundHeight(w.Height)], extract.Font{Size: w.Height})
		w.Color = extract.UnknownColor
	}
	page.Words = append(page.Words, s.offPage...)
}

func roundHeight(points float64) int { return int(math.Round(100 * points)) }
