package server

import (
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"skillcube/game/theme"
	"skillcube/game/theme/pick"
	"skillcube/internal/taxonomy/index"
)

// maxFacesKeyBytes far exceeds the length of six face IDs, and keeps oversized keys out of the cache.
const maxFacesKeyBytes = 2048

// maxFaceQueryBytes bounds the work of a search for faces.
const maxFaceQueryBytes = 256

// A themeCache selects and caches cube themes.
type themeCache struct {
	index   *index.Index
	log     *slog.Logger
	daily   *cache[theme.Theme]
	custom  *cache[theme.Theme]
	choices func() []pick.Choice
}

func newThemeCache(ix *index.Index, log *slog.Logger) *themeCache {
	return &themeCache{
		index: ix, log: log, daily: newCache[theme.Theme](2), custom: newCache[theme.Theme](256),
		choices: sync.OnceValue(func() []pick.Choice { return append([]pick.Choice{}, pick.ListChoices(ix)...) }),
	}
}

// getTheme returns the theme for faces, or the daily theme if faces is empty.
func (t *themeCache) getTheme(faces []string) (theme.Theme, error) {
	if len(faces) > 0 {
		key := fmt.Sprintf("%q", faces)
		if len(key) > maxFacesKeyBytes {
			return theme.Theme{}, errors.New("those are not six faces: pick six of those in /api/faces")
		}
		return t.custom.getOrCompute(key, func() (theme.Theme, error) { return pick.FromIDs(t.index, faces) })
	}
	now := time.Now().UTC()
	return t.daily.getOrCompute(now.Format(time.DateOnly), func() (theme.Theme, error) {
		cubeTheme, err := pick.ForDay(t.index, now)
		if err != nil {
			// An index with too few functions for a cube must not disable the game.
			t.log.Warn("select daily theme failed: using the fallback theme", "error", err)
			return theme.Fallback(), nil
		}
		return cubeTheme, nil
	})
}
