package shareimage

import (
	"fmt"
	"image"
	"image/draw"
	"time"

	"skillcube/game/puzzle"
	"skillcube/game/theme"
)

// A Podium is the data shown in the picture of a race's result.
type Podium struct {
	Level       puzzle.Level
	Date        time.Time
	PlayerCount int
	// Finishers are in order of rank. The first three are drawn.
	Finishers  []Finisher
	RenderName NameRenderer
}

// A Finisher is one step of a Podium.
type Finisher struct {
	Name   string
	Millis int64
	Turns  int
}

// podiumSteps holds the centre, the top edge and the face colour of each rank's step.
var podiumSteps = [...]struct {
	x, top float64
	colour int
}{{600, 290, 0}, {240, 370, 5}, {960, 420, 1}}

// RenderPodiumPNG returns the image for p, encoded as PNG. It is safe for concurrent use.
func RenderPodiumPNG(p Podium) ([]byte, error) { return encodePNG(p.render()) }

func (p Podium) render() *image.RGBA {
	cv := &canvas{RGBA: image.NewRGBA(image.Rect(0, 0, Width, Height))}
	draw.Draw(cv.RGBA, cv.Rect, image.NewUniform(theme.TextColour), image.Point{}, draw.Src)
	for i, at := range []point{{395, 200}, {800, 190}, {470, 140}, {720, 135}, {905, 240}, {300, 170}, {1110, 200}, {85, 215}, {600, 150}} {
		side := point{float64(14 + i*7%16), 0}.rotate(float64(20 + 37*i))
		cv.fillPolygon(theme.Colours[i%len(theme.Colours)], 4, parallelogram(at, side, side.rotate(90))...)
	}
	cv.drawLogo()
	caption := label{fmt.Sprintf("%s race, %s, %s", p.Level.Title(), formatCount(p.PlayerCount, "player"), p.Date.Format(dateLayout)), 30}
	cv.drawText(point{Width - margin - caption.width(), 82}, caption, mutedColour)

	const stepWidth = 344
	for i, step := range podiumSteps {
		drawCentred := func(baseline float64, l label) {
			cv.drawText(point{step.x - l.width()/2, step.top + baseline}, l, theme.TextColour)
		}
		outline := rectangle(step.x-stepWidth/2, step.top, stepWidth, Height)
		if i >= len(p.Finishers) {
			cv.fillPolygon(badgeColour, 28, outline...)
			continue
		}
		finisher := p.Finishers[i]
		cv.fillPolygon(theme.Colours[step.colour], 28, outline...)
		drawCentred(84, label{[]string{"1st", "2nd", "3rd"}[i], 72})
		drawCentred(144, label{FormatTime(finisher.Millis), 50})
		drawCentred(182, label{formatCount(finisher.Turns, "turn"), 28})
		name, ok := fitName(finisher.Name, p.RenderName, 54, 24, stepWidth-8)
		if !ok {
			name = fittedName{label: label{"A player", 54}}
		}
		cv.drawName(point{step.x - name.width()/2, step.top - 26}, name)
	}
	return cv.RGBA
}
