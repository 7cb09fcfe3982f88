// Package solver handles the game's slow calls: solving a cube and rendering the share image.
package solver

import (
	"image"

	"skillcube/game/cube"
	"skillcube/game/shareimage"
	"skillcube/game/solver"
	"skillcube/wasm/rpc"
)

type handler struct{ guide solver.Guide }

// Methods registers the module's methods on a new handler.
func Methods() rpc.Methods {
	h := &handler{}
	h.guide.Solve(cube.New(3)) // builds the solver's tables before the first hint is requested
	return rpc.Methods{
		"solveCube":        rpc.Func(h.solveCube),
		"renderShareImage": rpc.WithFile(renderShareImage),
	}
}

func (h *handler) solveCube(facelets string) ([]string, error) {
	state, err := cube.Parse(facelets)
	if err != nil {
		return nil, err
	}
	return cube.FormatMoves(h.guide.Solve(state)), nil
}

// renderShareImage renders card. namePixels is card.Name as static/solver/name.ts draws it, for a name that the tile
// font lacks.
func renderShareImage(card shareimage.Card, namePixels []byte) ([]byte, error) {
	card.RenderName = func(_ string, _, maxWidth float64) image.Image {
		stride := 4 * int(maxWidth)
		return &image.NRGBA{Pix: namePixels, Stride: stride, Rect: image.Rect(0, 0, int(maxWidth), len(namePixels)/stride)}
	}
	return shareimage.RenderPNG(card)
}
