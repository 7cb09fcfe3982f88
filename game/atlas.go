package game

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"skillcube/game/textlayout"
	"skillcube/game/theme"
)

const (
	atlasColumns = 8
	// The cell size is rounded up to a multiple of cellStep, so that few resizes rebuild the atlas.
	cellStep = 32
	maxCell  = 384
)

// An atlas is a texture with one square cell per word of the cube, rasterized at about its on-screen size.
type atlas struct {
	image        *ebiten.Image
	cellSize     int // cell size in pixels
	wordsPerFace int
	theme        theme.Theme
}

// update rebuilds the texture if the words of t, the cube size or the cell size have changed.
func (a *atlas) update(t *theme.Theme, size int, tilePixels float64) {
	cell := min(maxCell, cellStep*int(math.Ceil(1.15*tilePixels/cellStep)))
	sameWords := func(a, b theme.Face) bool { return slices.Equal(a.Words, b.Words) }
	if cell == a.cellSize && size*size == a.wordsPerFace && slices.EqualFunc(t.Faces[:], a.theme.Faces[:], sameWords) {
		return
	}
	if a.image != nil {
		a.image.Deallocate()
	}
	a.cellSize, a.wordsPerFace, a.theme = cell, size*size, *t

	rows := (len(t.Faces)*a.wordsPerFace + atlasColumns - 1) / atlasColumns
	bitmap := image.NewRGBA(image.Rect(0, 0, atlasColumns*cell, rows*cell))
	for f, face := range t.Faces {
		for i, word := range face.Words[:a.wordsPerFace] {
			n := f*a.wordsPerFace + i
			tile := image.Rect(0, 0, cell, cell).Add(image.Pt(n%atlasColumns, n/atlasColumns).Mul(cell))
			textlayout.Draw(bitmap, tile, word, color.White)
			if i < face.Own {
				textlayout.DrawStar(bitmap, tile, color.White)
			}
		}
	}
	a.image = ebiten.NewImageWithOptions(bitmap.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	a.image.WritePixels(bitmap.Pix)
}

// cellIndex maps a [scene.Quad.Word] to its atlas cell.
func (a *atlas) cellIndex(word int) int {
	return word/theme.WordsPerFace*a.wordsPerFace + word%theme.WordsPerFace
}
