package extract

import (
	"bytes"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// RasterSize is the length in pixels of the longer side of a rendered page.
const RasterSize = 900

// A raster is a rendered page, with one byte of luminance for each pixel.
type raster struct {
	width, height int
	pixels        []byte
}

// decodeRasters decodes a concatenation of binary PGM images, up to the first that is malformed.
func decodeRasters(data []byte) (rasters []raster) {
	for {
		header := bytes.SplitN(data, []byte("\n"), 4) // "P5", the width and height, the maximum value, and the pixels
		if len(header) < 4 {
			return rasters
		}
		var r raster
		width, height, _ := strings.Cut(string(header[1]), " ")
		r.width, _ = strconv.Atoi(width) // an invalid size gives an empty image
		r.height, _ = strconv.Atoi(height)
		data = header[3]
		if min(r.width, r.height) < 0 || max(r.width, r.height) > 2*RasterSize || r.width*r.height > len(data) {
			return rasters
		}
		r.pixels, data = data[:r.width*r.height], data[r.width*r.height:]
		rasters = append(rasters, r)
	}
}

// measureBox returns the median luminance within box, which is that of the background, and the range of luminance.
// It samples a bounded number of pixels.
func (r raster) measureBox(box Box, page *Page) (median, spread int) {
	const maxSamples = 48 // along each axis
	toPixel := func(position, pageLength float64, pixelCount int) int {
		return min(max(int(position/pageLength*float64(pixelCount)), 0), pixelCount-1)
	}
	left, right := toPixel(box.X, page.Width, r.width), toPixel(box.right(), page.Width, r.width)
	top, bottom := toPixel(box.Y, page.Height, r.height), toPixel(box.bottom(), page.Height, r.height)
	var histogram [256]int
	count, darkest, lightest := 0, math.MaxUint8, 0
	for y := top; y <= bottom; y += 1 + (bottom-top)/maxSamples {
		for x := left; x <= right; x += 1 + (right-left)/maxSamples {
			value := int(r.pixels[y*r.width+x])
			histogram[value]++
			count, darkest, lightest = count+1, min(darkest, value), max(lightest, value)
		}
	}
	for below := histogram[0]; below*2 < count; below += histogram[median] {
		median++
	}
	return median, lightest - darkest
}

type visibility uint8

const (
	visible   visibility = iota
	invisible            // tiny, off the page, or in the colour of its background
	unpainted            // its box is blank: it is covered, clipped or transparent, or the renderer lacks its font or image
)

func (p *Page) classifyVisibility(w Word, r raster) visibility {
	const (
		sizesPerPage = 170 // a font is tiny below 3.5 pt on A4
		minSpread    = 12  // antialiasing lowers the contrast of thin strokes
	)
	centerX, centerY := w.X+w.Width/2, w.middle()
	isOffPage := min(centerX, centerY) < 0 || centerX > p.Width || centerY > p.Height
	minSize := min(p.Width, p.Height) / sizesPerPage
	if isOffPage || w.Size < minSize && min(w.Width, w.Height) < 1.5*minSize {
		return invisible
	}
	if len(r.pixels) == 0 {
		return visible
	}
	switch background, spread := r.measureBox(w.Box, p); {
	case w.Color != UnknownColor && !hasContrast(background, computeLuminance(w.Color)):
		return invisible
	case spread < minSpread && strings.ContainsFunc(w.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
		return unpainted
	}
	return visible
}

// removeHiddenWords moves the words that a reader cannot see from the page to hidden. The text layer of a scan is
// visible, since the image is painted in its boxes.
func (p *Page) removeHiddenWords(r raster, hidden *strings.Builder) {
	const minPaintedLength = 60 // a page with fewer bytes of painted text was not rendered properly
	states, paintedLength := make([]visibility, len(p.Words)), 0
	for i, w := range p.Words {
		if states[i] = p.classifyVisibility(w, r); states[i] == visible {
			paintedLength += len(w.Text)
		}
	}
	kept := p.Words[:0]
	for i, w := range p.Words {
		if states[i] == visible || states[i] == unpainted && paintedLength < minPaintedLength {
			kept = append(kept, w)
		} else {
			hidden.WriteString(w.Text + " ")
		}
	}
	p.Words = kept
}
