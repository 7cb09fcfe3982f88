package theme

import (
	"image/color"
	"math"
	"testing"

	"skillcube/game/textlayout"
)

func toLinearRGB(c color.RGBA) (rgb [3]float64) {
	for i, v := range []uint8{c.R, c.G, c.B} {
		rgb[i] = math.Pow(float64(v)/255, 2.2)
	}
	return rgb
}

func TestTextContrastMeetsWCAG(t *testing.T) {
	luminance := func(c color.RGBA) float64 {
		rgb := toLinearRGB(c)
		return 0.2126*rgb[0] + 0.7152*rgb[1] + 0.0722*rgb[2] + 0.05
	}
	for _, tile := range append(Colours[:], ColourBlind[:]...) {
		contrast := luminance(tile) / luminance(TextColour)
		if IsDark(tile) {
			contrast = luminance(fromHex(0xFFFFFF)) / luminance(tile)
		}
		if contrast < 4.5 {
			t.Errorf("text on %v has a contrast of %.1f", tile, contrast)
		}
	}
}

func TestColourBlindPaletteIsDistinctUnderDichromacy(t *testing.T) {
	// Machado, Oliveira and Fernandes (2009), at full severity.
	for kind, matrix := range map[string][3][3]float64{
		"protanope":   {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
		"deuteranope": {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
		"tritanope":   {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
	} {
		t.Run(kind, func(t *testing.T) {
			simulate := func(c color.RGBA, channel int) float64 {
				rgb, row := toLinearRGB(c), matrix[channel]
				return 255 * math.Pow(min(1, max(0, row[0]*rgb[0]+row[1]*rgb[1]+row[2]*rgb[2])), 1/2.2)
			}
			for i, a := range ColourBlind {
				for _, b := range ColourBlind[:i] {
					if distance := math.Hypot(math.Hypot(simulate(a, 0)-simulate(b, 0), simulate(a, 1)-simulate(b, 1)), simulate(a, 2)-simulate(b, 2)); distance < 50 {
						t.Errorf("a %s sees %v and %v only %.0f of 255 apart", kind, a, b, distance)
					}
				}
			}
		})
	}
}

func TestFallbackThemeIsCompleteAndLegible(t *testing.T) {
	fallback := Fallback()
	if !fallback.IsComplete() {
		t.Fatalf("%v lacks words", fallback)
	}
	for _, face := range fallback.Faces {
		for _, word := range face.Words {
			if !textlayout.IsLegible(word) {
				t.Errorf("%q does not fit a tile", word)
			}
		}
	}
}
