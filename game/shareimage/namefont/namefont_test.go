package namefont

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"
	"pgregory.net/rapid"

	"skillcube/internal/testutil/property"
)

func listGlyphClusters(name string) (clusters []int, hasMissingGlyph bool) {
	var faces faceList
	for _, f := range loadFonts() {
		faces = append(faces, font.NewFace(f))
	}
	for _, run := range shapeLine([]rune(name), faces) {
		for _, glyph := range run.Glyphs {
			clusters, hasMissingGlyph = append(clusters, glyph.TextIndex()), hasMissingGlyph || glyph.GlyphID == 0
		}
	}
	return clusters, hasMissingGlyph
}

func TestNamesInMajorScriptsAreDrawnWithoutMissingGlyphs(t *testing.T) {
	for _, name := range []string{
		"Саша", "李明", "राहुल", "Mia 🎉", "Ελένη", "محمد", "נועה", "さくら", "김 민준", "陳怡君", "สมชาย", "அருண்", "রিয়া", "Zoë 李 2", "👩‍🚀 Ana ❤️",
	} {
		t.Run(name, func(t *testing.T) {
			img, isDrawn := Render(name, 62, 504).(*image.RGBA)
			if _, hasMissingGlyph := listGlyphClusters(name); !isDrawn || hasMissingGlyph || slices.Max(img.Pix) == 0 {
				t.Errorf("drawn = %t, missing glyph = %t", isDrawn, hasMissingGlyph)
			}
		})
	}
}

func TestRightToLeftWordsAreInVisualOrder(t *testing.T) {
	if actual, _ := listGlyphClusters("A אב גד"); !slices.Equal(actual, []int{0, 1, 6, 5, 4, 3, 2}) {
		t.Errorf("characters from left to right: %v", actual)
	}
}

func TestUnsupportedLetterIsNotDrawnAsABox(t *testing.T) {
	if Render("ᏣᎳᎩ", 62, 504) != nil {
		t.Error("got an image, expected nil")
	}
}

func TestAnyNameFitsMaxWidth(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		name := rapid.OneOf(rapid.StringN(1, 32, -1), rapid.Just(strings.Repeat("李", 32))).Draw(t, "name")
		if img := Render(name, 62, 504); img != nil && img.Bounds().Dx() > 508 {
			t.Fatalf("%d pixels wide", img.Bounds().Dx())
		}
	})
}
