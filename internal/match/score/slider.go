package score

import (
	"math"
	"slices"

	"skillcube/internal/taxonomy/index"
)

// A Slider is the weight of one kind of target, in whole percent.
type Slider struct {
	Kind    index.Kind `json:"kind"`
	Percent int        `json:"percent"`
}

// MoveSlider returns one slider for each kind of target, with the slider of kind moved, if any, set to percent. The
// others keep their proportions, and the total is exactly 100.
func MoveSlider(targets []Target, moved index.Kind, percent int) []Slider {
	var (
		sliders []Slider
		weights []float64
	)
	for _, t := range targets {
		at := slices.IndexFunc(sliders, func(s Slider) bool { return s.Kind == t.Kind })
		if at < 0 {
			at, sliders, weights = len(sliders), append(sliders, Slider{Kind: t.Kind}), append(weights, 0)
		}
		// The epsilon gives equal shares to sliders that are all at 0.
		weights[at] += t.Weight + 1e-6
	}
	left, rest := 100, 0.0
	for i, s := range sliders {
		if s.Kind == moved && len(sliders) > 1 {
			sliders[i].Percent, weights[i] = min(100, max(0, percent)), 0
			left -= sliders[i].Percent
		}
		rest += weights[i]
	}
	for i, weight := range weights {
		if weight > 0 {
			sliders[i].Percent = min(left, int(math.Round(float64(left)*weight/rest)))
			left, rest = left-sliders[i].Percent, rest-weight
		}
	}
	return sliders
}
