package shareimage

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"skillcube/game/theme"
)

var (
	pocketBackground  = sync.OnceValue(func() *image.RGBA { return renderBackground(2) })
	classicBackground = sync.OnceValue(func() *image.RGBA { return renderBackground(3) })
)

// renderBackground draws the static parts of the image for a cube size. It uses flat colours, which keep the PNG small
// and fast to compress.
func renderBackground(size int) *image.RGBA {
	cv := &canvas{RGBA: image.NewRGBA(image.Rect(0, 0, Width, Height))}
	draw.Draw(cv.RGBA, cv.Rect, image.NewUniform(theme.TextColour), image.Point{}, draw.Src)

	violet := color.RGBA{0x6A, 0x48, 0xE8, 0xFF}
	for _, ring := range []struct{ radius, strength float64 }{{470, 0.1}, {400, 0.38}, {335, 1}} {
		centre := cubeCentre.plus(point{ring.radius - 305, 0})
		cv.fillPolygon(blend(theme.TextColour, violet, ring.strength), ring.radius, parallelogram(centre, point{2 * ring.radius, 0}, point{0, 2 * ring.radius})...)
	}
	for i, particle := range confetti {
		side := point{particle.size, 0}.rotate(float64(20 + 37*i))
		cv.fillPolygon(theme.Colours[i%len(theme.Colours)], particle.size/4, parallelogram(particle.at, side, side.rotate(90))...)
	}
	cv.fillPolygon(blend(color.RGBA{}, theme.TextColour, 0.3), 30, computeSilhouette(cubeCentre.plus(point{14, 16}), 1.03)...)
	cv.fillPolygon(blend(theme.TextColour, color.RGBA{A: 0xFF}, 0.3), 24, computeSilhouette(cubeCentre, 1.025)...)
	for t := range visibleTiles(size) {
		t.drawBackground(cv)
	}
	cv.drawLogo()
	return cv.RGBA
}

func (cv *canvas) drawLogo() {
	const logo = 0.08
	for _, face := range facesInView {
		normal, right, down := face.Frame()
		centre := point{margin + 18, 71}.plus(project(normal).times(logo / 2))
		cv.fillPolygon(theme.Colours[face], 2, parallelogram(centre, project(right).times(0.88*logo), project(down).times(0.88*logo))...)
	}
	cv.drawText(point{margin + 50, 83}, label{"skillcube", 36}, textColour)
}

var confetti = []struct {
	at   point
	size float64
}{
	{point{668, 78}, 30}, {point{1128, 66}, 24}, {point{1150, 560}, 32}, {point{735, 40}, 13},
	{point{622, 534}, 16}, {point{684, 566}, 26}, {point{1062, 590}, 15}, {point{604, 44}, 14},
	{point{1050, 36}, 14}, {point{1172, 132}, 12}, {point{760, 600}, 12}, {point{1176, 480}, 14},
}
