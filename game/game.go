// Package game renders the cube with Ebiten. The rules, input handling and geometry are in its subpackages, which need
// no window.
package game

import (
	_ "embed"
	"fmt"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"skillcube/game/controller"
	"skillcube/game/scene"
)

//go:embed quad.kage
var quadShader []byte

// A Window renders a game. It requests no frames while nothing is animating.
type Window struct {
	controller *controller.Controller
	onFrame    func()

	shader     *ebiten.Shader
	atlas      atlas
	scale      float64 // device pixels per CSS pixel
	lastUpdate time.Time
	animating  bool
	quads      []scene.Quad
	vertices   []ebiten.Vertex
	indices    []uint32
}

// Run starts the render loop and blocks until the page closes. It calls onFrame after each frame.
func Run(ctrl *controller.Controller, onFrame func()) error {
	shader, err := ebiten.NewShader(quadShader)
	if err != nil {
		return fmt.Errorf("compile quad.kage: %w", err)
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum) //nolint:staticcheck // no other mode stops calling the game while it is idle
	return ebiten.RunGameWithOptions(&Window{controller: ctrl, onFrame: onFrame, shader: shader},
		&ebiten.RunGameOptions{ScreenTransparent: true, InitUnfocused: true})
}

// RequestFrame schedules one frame. Call it after every input event.
func RequestFrame() {
	ebiten.ScheduleFrame() //nolint:staticcheck // required by the FPS mode that Run sets
}

// Update implements [ebiten.Game].
func (w *Window) Update() error {
	now, elapsed := time.Now(), time.Second/60
	if w.animating {
		elapsed = now.Sub(w.lastUpdate)
	}
	w.lastUpdate = now
	if w.animating = w.controller.Advance(elapsed.Seconds()); w.animating {
		RequestFrame()
	}
	return nil
}

// Draw implements [ebiten.Game]. It renders the scene in a single draw call.
func (w *Window) Draw(screen *ebiten.Image) {
	w.atlas.update(w.controller.Theme(), w.controller.Scene.Size(), w.controller.Scene.TilePixels()*w.scale)
	w.quads = w.controller.Scene.AppendQuads(w.quads[:0])
	w.vertices, w.indices = w.vertices[:0], w.indices[:0]
	for i := range w.quads {
		w.appendQuad(&w.quads[i])
	}
	screen.DrawTrianglesShader32(w.vertices, w.indices, w.shader, &ebiten.DrawTrianglesShaderOptions{
		Images:   [4]*ebiten.Image{w.atlas.image},
		Uniforms: map[string]any{"Cell": float32(w.atlas.cellSize), "Columns": float32(atlasColumns)},
	})
	w.onFrame()
}

// appendQuad appends the vertices and indices of q, in the attribute layout that quad.kage reads.
func (w *Window) appendQuad(q *scene.Quad) {
	first, extra := uint32(len(w.vertices)), q.Spin
	if q.Kind == scene.Arrow || q.Kind == scene.DoubleArrow {
		extra = q.Extent[0] - 0.7 // u coordinate of the arrow's tip
	}
	for c, corner := range q.Corners {
		signs := scene.Winding[c]
		w.vertices = append(w.vertices, ebiten.Vertex{
			DstX: float32(corner.X * w.scale), DstY: float32(corner.Y * w.scale),
			SrcX: float32(w.atlas.cellIndex(q.Word)), SrcY: float32(q.Light),
			ColorR: float32(q.Colour[0]), ColorG: float32(q.Colour[1]), ColorB: float32(q.Colour[2]), ColorA: float32(q.Kind),
			Custom0: float32(signs[0] * q.Extent[0] * corner.InverseDepth), Custom1: float32(signs[1] * q.Extent[1] * corner.InverseDepth),
			Custom2: float32(corner.InverseDepth), Custom3: float32(extra),
		})
	}
	w.indices = append(w.indices, first, first+1, first+2, first, first+2, first+3)
}

// LayoutF implements [ebiten.LayoutFer], at one screen pixel per device pixel.
func (w *Window) LayoutF(width, height float64) (screenWidth, screenHeight float64) {
	w.scale = ebiten.Monitor().DeviceScaleFactor()
	w.controller.Resize(width, height)
	return math.Floor(width * w.scale), math.Floor(height * w.scale)
}

// Layout implements [ebiten.Game]. Ebiten calls LayoutF instead.
func (w *Window) Layout(width, height int) (screenWidth, screenHeight int) { return width, height }
