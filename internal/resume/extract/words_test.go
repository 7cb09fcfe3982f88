package extract_test

import (
	"strings"
	"testing"

	"skillcube/internal/resume/extract"
)

// setGlyphs sets text at 10 pt in glyphs 5 pt wide. "|" is a gap without a space glyph, and "_" is a space glyph of no width.
func setGlyphs(text, font string, y float64) extract.GlyphRun {
	run := extract.GlyphRun{Font: extract.Font{Name: font, Size: 10}, X: 50, Y: y, DirectionX: 1}
	var glyphs []string
	edge := 0
	for _, c := range text {
		width := 500
		switch c {
		case '|':
			edge += 150
			continue
		case '_':
			c, width = ' ', 0
		}
		glyphs, run.Edges, edge = append(glyphs, string(c)), append(run.Edges, edge, edge+width), edge+width
	}
	run.Text = strings.Join(glyphs, "\x00")
	return run
}

func TestGlyphsFormWordsAtSpacesAndGaps(t *testing.T) {
	page := extract.Page{Width: 600, Height: 800, Glyphs: []extract.GlyphRun{
		setGlyphs("Classroom_management|and high\u00adimpact lessons", "Times", 200), setGlyphs("HOUSE-CHIMNEY", "FontAwesome5Free-Solid", 212),
	}}
	file, err := extract.FromPDF("cv.pdf", extract.PDF{PageCount: 1, Pages: []extract.Page{page}})
	if expected := "Classroom management and high-impact lessons\n"; err != nil || file.Text != expected {
		t.Errorf("got %q, %v; expected %q", file.Text, err, expected)
	}
}

func TestARotatedPageReadsLikeAnUprightOne(t *testing.T) {
	const text = "Ana Ruiz\nBuyer for nine shops in Leeds and York\n"
	for turnCount, name := range []string{"0°", "90°", "180°", "270°"} {
		t.Run(name, func(t *testing.T) {
			pdf := renderPDF(text)
			page := &pdf.Pages[0]
			for range turnCount {
				for i, w := range page.Words {
					page.Words[i].Box = extract.Box{X: page.Height - w.Y - w.Height, Y: w.X, Width: w.Height, Height: w.Width}
				}
				page.Width, page.Height = page.Height, page.Width
			}
			if file, err := extract.FromPDF("cv.pdf", pdf); err != nil || file.Text != text {
				t.Errorf("got %q, %v", file.Text, err)
			}
		})
	}
}
