package shareimage

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
	"time"

	"skillcube/game/textlayout"
	"skillcube/game/theme"
)

func sampleCard() Card {
	c := Card{Name: "Zoë Łukasiewicz", MadeUpName: "Brisk Otter", Level: "classic", Size: 3, Millis: 48_279, Turns: 57, Date: time.Date(2026, 9, 28, 12, 0, 0, 0, time.UTC)}
	for i, face := range []string{
		"Finance and Accounting:audit,payroll,accounts payable,tax,general ledger,budgeting,GAAP,forecasting,invoices",
		"Software Engineering:Java,Git,unit testing,REST API,SQL,debugging,code review,Docker,CI/CD",
		"Healthcare:nursing,triage,patient care,CPR,wound care,medication,vital signs,clinical,infection control",
		"Sales:quota", "Customer Service and Technical Support:tickets", "Python:pandas",
	} {
		name, words, _ := strings.Cut(face, ":")
		c.Theme.Faces[i] = theme.Face{Name: name, Words: strings.Split(words, ",")}
	}
	return c
}

// diffBounds returns the bounding box of the pixels that edit changes in the sample image.
func diffBounds(edit func(*Card)) (area image.Rectangle) {
	c := sampleCard()
	before := c.render()
	edit(&c)
	after := c.render()
	for y := range Height {
		if row := y * before.Stride; bytes.Equal(before.Pix[row:row+before.Stride], after.Pix[row:row+before.Stride]) {
			continue
		}
		for x := range Width {
			if before.RGBAAt(x, y) != after.RGBAAt(x, y) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func TestPNGHasPreviewDimensionsAndBoundedSize(t *testing.T) {
	for _, c := range []Card{sampleCard(), {}} {
		file, err := RenderPNG(c)
		if err != nil {
			t.Fatal(err)
		}
		img, err := png.Decode(bytes.NewReader(file))
		if err != nil || img.Bounds() != image.Rect(0, 0, 1200, 630) || len(file) > 300_000 {
			t.Errorf("%d bytes, %v", len(file), err)
		}
	}
}

func TestEachFieldIsDrawnWithinItsRegion(t *testing.T) {
	column, cube := image.Rect(margin-8, 0, margin+columnWidth+8, Height), image.Rect(margin+columnWidth+8, 0, Width, Height)
	long := strings.Repeat("Wide ", 200)
	for name, tc := range map[string]struct {
		edit func(*Card)
		side image.Rectangle
	}{
		"name":  {func(c *Card) { c.Name = long }, column},
		"time":  {func(c *Card) { c.Millis = 100*3_600_000 - 1 }, column},
		"turns": {func(c *Card) { c.Turns = 10_000 }, column},
		"level": {func(c *Card) { c.Level = long }, column},
		"date":  {func(c *Card) { c.Date = c.Date.AddDate(0, 0, 1) }, column},
		"face":  {func(c *Card) { c.Theme.Faces[5].Name = long }, column},
		"word":  {func(c *Card) { c.Theme.Faces[1].Words[8] = "Rust" }, cube},
		"size":  {func(c *Card) { c.Size = 2 }, cube},
	} {
		t.Run(name, func(t *testing.T) {
			if area := diffBounds(tc.edit); area.Empty() || !area.In(tc.side) {
				t.Errorf("another %s changes %v, expected a part of %v", name, area, tc.side)
			}
		})
	}
}

func TestUncoveredNameWithNoRendererFallsBackToGeneratedName(t *testing.T) {
	for name, expected := range map[string]string{
		"José Núñez": "José Núñez", "Jose\u0301": "José", "Nguyễn Thị Đào": "Nguyễn Thị Đào", "Şırın Čapek-Øst": "Şırın Čapek-Øst",
		" Ada \n O’Neil ": "Ada O’Neil", "": "Brisk Otter", "美咲": "Brisk Otter", "Ада": "Brisk Otter", "Ada 🎉": "Brisk Otter", "A\xffa": "Brisk Otter",
	} {
		t.Run(name, func(t *testing.T) {
			if actual, _ := (Card{Name: name, MadeUpName: "Brisk Otter"}).fitHeading(); actual.text != expected {
				t.Errorf("%q is drawn as %q, expected %q", name, actual.text, expected)
			}
		})
	}
	if !textlayout.HasGlyphs("…×") {
		t.Error("the font lacks the image's punctuation")
	}
}

func TestRenderedNameReplacesOnlyTheHeading(t *testing.T) {
	renderBlock := func(_ string, size, maxWidth float64) image.Image {
		return image.NewGray(image.Rect(0, 0, int(maxWidth), int(size*NameLineHeight)))
	}
	actual := diffBounds(func(c *Card) { c.Name, c.RenderName = "李明", renderBlock })
	if expected := image.Rect(64, 104, 568, 203); actual != expected {
		t.Errorf("the name covers %v, expected %v", actual, expected)
	}
}

func TestFormatTimeTruncatesToHundredths(t *testing.T) {
	for millis, expected := range map[int64]string{0: "0.00 s", 9_999: "9.99 s", 59_999: "59.99 s", 62_050: "1:02.05", 3_723_000: "1:02:03"} {
		t.Run(expected, func(t *testing.T) {
			if actual := FormatTime(millis); actual != expected {
				t.Errorf("%d ms reads %s, expected %s", millis, actual, expected)
			}
		})
	}
}

func BenchmarkPNG(b *testing.B) {
	c := sampleCard()
	for b.Loop() {
		if _, err := RenderPNG(c); err != nil {
			b.Fatal(err)
		}
	}
}
