// Package shareimage renders the image that a player shares after a win.
package shareimage

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"time"

	"skillcube/game/puzzle"
	"skillcube/game/textlayout"
	"skillcube/game/theme"
)

// The image size in pixels, which is the standard size for link previews.
const (
	Width  = 1200
	Height = 630
)

const dateLayout = "2 Jan 2006"

// A Card is the data shown in the link preview image.
type Card struct {
	Name string `json:"name"`
	// MadeUpName is drawn when Name is empty or neither the tile font nor RenderName covers it.
	MadeUpName string       `json:"madeUpName"`
	RenderName NameRenderer `json:"-"`
	// Level is a ranked level such as "classic", or any short title such as "Ladder 4".
	Level string `json:"level"`
	// Size is 2 for a 2x2. Any other value draws a 3x3.
	Size   int   `json:"size"`
	Millis int64 `json:"millis"`
	Turns  int   `json:"turns"`
	// Date is formatted in its own time zone.
	Date  time.Time   `json:"date"`
	Theme theme.Theme `json:"theme"`
}

// RenderPNG returns the image for c, encoded as PNG. It is safe for concurrent use.
func RenderPNG(c Card) ([]byte, error) { return encodePNG(c.render()) }

func encodePNG(img image.Image) ([]byte, error) {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err := encoder.Encode(&file, img)
	return file.Bytes(), err
}

// Layout of the text column, left of the cube.
const (
	margin      = 64
	columnWidth = 504
)

var (
	textColour   = theme.Colours[3]
	accentColour = theme.Colours[0]
	mutedColour  = color.RGBA{0xAD, 0xAB, 0xC2, 0xFF}
	badgeColour  = color.RGBA{0x2E, 0x2E, 0x4A, 0xFF}
)

func (c Card) render() *image.RGBA {
	size, background := 3, classicBackground
	if c.Size == 2 {
		size, background = 2, pocketBackground
	}
	img := *background()
	img.Pix = slices.Clone(img.Pix)
	cv := &canvas{RGBA: &img}

	heading, caption := c.fitHeading()
	cv.drawName(point{margin, 176}, heading)
	cv.drawText(point{margin, 228}, label{caption, 30}, mutedColour)

	digits, unit, _ := strings.Cut(FormatTime(c.Millis), " ")
	end := cv.drawText(point{margin - 4, 374}, fitLabel(digits, 168, 60, columnWidth-textlayout.MeasureWidth(unit)*64), accentColour)
	cv.drawText(point{end + 8, 374}, label{unit, 64}, accentColour)

	c.drawBadges(cv)
	c.drawLegend(cv)
	for t := range visibleTiles(size) {
		if words := c.Theme.Faces[t.face].Words; t.word < len(words) {
			t.drawWord(cv, words[t.word])
		}
	}
	return &img
}

// fitHeading returns the first of Name and MadeUpName that can be drawn, or else a heading that names nobody.
func (c Card) fitHeading() (heading fittedName, caption string) {
	const maxSize, minSize = 62, 34
	for _, name := range []string{c.Name, c.MadeUpName} {
		if heading, ok := fitName(name, c.RenderName, maxSize, minSize, columnWidth); ok {
			return heading, "solved the keyword cube in"
		}
	}
	return fittedName{label: label{"The keyword cube", maxSize}}, "solved in"
}

func formatCount(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

// FormatTime formats millis in speedcubing style, truncated to hundredths: "9.99 s", "1:02.05", "1:02:03".
func FormatTime(millis int64) string {
	millis = max(millis, 0)
	hours, minutes, seconds, hundredths := millis/3_600_000, millis/60_000%60, millis/1000%60, millis/10%100
	switch {
	case hours > 0:
		return fmt.Sprintf("%d:%02d:%02d", hours, minutes, seconds)
	case minutes > 0:
		return fmt.Sprintf("%d:%02d.%02d", minutes, seconds, hundredths)
	}
	return fmt.Sprintf("%d.%02d s", seconds, hundredths)
}

func (c Card) drawBadges(cv *canvas) {
	const top, height, padding, gap = 408, 48, 18, 10
	badges := []label{{formatCount(c.Turns, "turn"), 26}, {}, {c.Date.Format(dateLayout), 26}}
	availableWidth := columnWidth - 6*padding - 2*gap - badges[0].width() - badges[2].width()
	badges[1] = fitLabel(puzzle.Level(c.Level).Title(), 26, 18, availableWidth)
	x := float64(margin)
	for _, badge := range badges {
		if badge.text == "" {
			continue
		}
		width := badge.width() + 2*padding
		cv.fillPolygon(badgeColour, height/2, rectangle(x, top, width, height)...)
		cv.drawText(point{x + padding, top + height/2 + 0.35*badge.size}, badge, textColour)
		x += width + gap
	}
}

// drawLegend lists all six faces, because only three are visible on the cube.
func (c Card) drawLegend(cv *canvas) {
	const top, pitch, swatch, indent, gap = 492, 34, 20, 30, 24
	// Two columns of three split the width in proportion to their longest names, with one font size.
	longest := [2]float64{1, 1}
	for i, face := range c.Theme.Faces {
		longest[i/3] = max(longest[i/3], min(textlayout.MeasureWidth(face.Name), 16))
	}
	const availableWidth = columnWidth - 2*indent - gap
	ems := longest[0] + longest[1]
	size := min(max(availableWidth/ems, 17), 22)
	for i, face := range c.Theme.Faces {
		x, y := margin+float64(i/3)*(indent+availableWidth*longest[0]/ems+gap), float64(top+i%3*pitch)
		cv.fillPolygon(theme.Colours[i], 6, rectangle(x, y, swatch, swatch)...)
		cv.drawText(point{x + indent, y + swatch/2 + 0.35*size}, fitLabel(face.Name, size, 16, availableWidth*longest[i/3]/ems), mutedColour)
	}
}
