package rank

import (
	_ "embed"

	"skillcube/internal/advert"
)

//go:embed samples.txt
var samplesFile string

// LoadSamples returns the invented adverts that are shown when the pool is empty.
func LoadSamples() (samples []advert.Advert) {
	for _, text := range advert.Split(samplesFile) {
		samples = append(samples, advert.Advert{Text: text})
	}
	return samples
}
