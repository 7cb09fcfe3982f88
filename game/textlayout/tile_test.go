package textlayout

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/testutil/property"
)

func TestLineBreaksMaximizeFontSize(t *testing.T) {
	for keyword, expected := range map[string][]string{
		"Java":             {"Java"},
		"A/P":              {"A/P"},
		"accounts payable": {"accounts", "payable"},
		"month-end close":  {"month-", "end close"},
		" bill  of lading": {"bill of", "lading"},
	} {
		t.Run(keyword, func(t *testing.T) {
			if actual := Fit(keyword).Lines; !slices.Equal(actual, expected) {
				t.Errorf("Fit(%q) = %q, expected %q", keyword, actual, expected)
			}
		})
	}
}

func TestOnlyLegibleKeywordsFit(t *testing.T) {
	for keyword, expected := range map[string]bool{
		"C++": true, "Kubernetes": true, "crème brûlée": true, "general ledger": true,
		"": false, "telecommunications": false, "会計": false,
		"generally accepted accounting principles": false,
	} {
		t.Run(keyword, func(t *testing.T) {
			if actual := IsLegible(keyword); actual != expected {
				t.Errorf("Fits(%q) = %v, expected %v", keyword, actual, expected)
			}
		})
	}
}

func TestDrawStaysWithinTileBounds(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		keyword := rapid.StringMatching(`[A-Za-z]{1,14}([ /-][A-Za-zé]{1,12}){0,3}`).Draw(t, "keyword")
		bitmap := image.NewAlpha(image.Rect(0, 0, 140, 140))
		tile := image.Rect(20, 20, 120, 120)
		Draw(bitmap, tile, keyword, color.Opaque)
		var drawnBounds image.Rectangle
		for i, alpha := range bitmap.Pix {
			if x, y := i%bitmap.Stride, i/bitmap.Stride; alpha > 0 {
				drawnBounds = drawnBounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if drawnBounds.Empty() || !drawnBounds.In(tile.Inset(2)) {
			t.Fatalf("%q covers %v of the tile %v", keyword, drawnBounds, tile)
		}
	})
}
