package textlayout

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Sizes and lengths, as fractions of the tile's edge length.
const (
	// MinSize is the smallest font size that is legible on a phone.
	MinSize = 0.17
	// MaxSize caps the font size, so that short words do not dominate adjacent tiles.
	MaxSize = 0.27

	textWidth  = 0.90
	textHeight = 0.74
)

const (
	maxLines  = 3
	leading   = 1.05 // baseline distance in ems
	capHeight = 0.70 // ems
)

// A Layout is a keyword broken into lines.
type Layout struct {
	Lines []string
	// Size is the font size, as a fraction of the tile's edge length.
	Size float64
}

// Fit returns the line breaks that maximize the font size of keyword, preferring fewer lines on a tie. It breaks only
// at a space, or after a hyphen or a slash.
func Fit(keyword string) Layout {
	var best Layout
	var try func(lines []string, rest string)
	try = func(lines []string, rest string) {
		candidate := slices.Concat(lines, []string{rest})
		size := computeFontSize(candidate)
		if size > best.Size || size == best.Size && len(candidate) < len(best.Lines) {
			best = Layout{candidate, size}
		}
		if len(candidate) == maxLines {
			return
		}
		for i := 1; i < len(rest)-1; i++ {
			if strings.IndexByte(" -/", rest[i]) >= 0 {
				try(append(slices.Clip(lines), strings.TrimSpace(rest[:i+1])), rest[i+1:])
			}
		}
	}
	try(nil, strings.Join(strings.Fields(keyword), " "))
	return best
}

func computeFontSize(lines []string) float64 {
	size := min(MaxSize, textHeight/(leading*float64(len(lines))))
	for _, line := range lines {
		size = min(size, textWidth/MeasureWidth(line))
	}
	return size
}

// IsLegible reports whether keyword fits a tile at MinSize or larger.
func IsLegible(keyword string) bool {
	return strings.TrimSpace(keyword) != "" && HasGlyphs(keyword) && Fit(keyword).Size >= MinSize
}

// Draw renders keyword centred in tile, a square region of dst.
func Draw(dst draw.Image, tile image.Rectangle, keyword string, colour color.Color) {
	layout := Fit(keyword)
	side := float64(tile.Dx())
	em := layout.Size * side
	drawer := font.Drawer{Dst: dst, Src: image.NewUniform(colour), Face: NewFace(em)}
	baseline := float64(tile.Min.Y) + (side+em*(capHeight-leading*float64(len(layout.Lines)-1)))/2
	for _, line := range layout.Lines {
		drawer.Dot.X = (fixed.I(tile.Min.X+tile.Max.X) - drawer.MeasureString(line)) / 2
		drawer.Dot.Y = fixed.Int26_6(baseline * 64)
		drawer.DrawString(line)
		baseline += leading * em
	}
}

// DrawStar draws a star in the top right corner of tile, which marks a keyword from the visitor's resume.
func DrawStar(dst draw.Image, tile image.Rectangle, colour color.Color) {
	side := tile.Dx() / 7
	star := vector.NewRasterizer(side, side)
	for i := range 10 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		radius := [2]float64{0.5, 0.22}[i%2]
		x, y := float32(float64(side)*(0.5+radius*sin)), float32(float64(side)*(0.5-radius*cos))
		if i == 0 {
			star.MoveTo(x, y)
		}
		star.LineTo(x, y)
	}
	star.ClosePath()
	corner := image.Pt(tile.Max.X-side-side/3, tile.Min.Y+side/3)
	star.Draw(dst, star.Bounds().Add(corner), image.NewUniform(colour), image.Point{})
}
