// Package scamcorpus reads the public adverts that the scam filter is trained and evaluated on.
package scamcorpus

import (
	"encoding/json"
	"path/filepath"

	"skillcube/internal/advert"
	"skillcube/internal/advert/scam"
	"skillcube/internal/input"
)

// LabelledSource is the source that has fraud labels.
const LabelledSource = "emscad"

// GenuineSources are the sources whose adverts are all assumed to be genuine.
var GenuineSources = []string{"ashby", "builtin", "indeed", "la", "nhs", "nyc", "uber"}

// readSource returns the adverts of source from the directory dataDir.
func readSource(dataDir, source string) (examples []scam.Example, err error) {
	for result := range input.Map([]string{filepath.Join(dataDir, "adverts", source+".jsonl")}, nil, func(item input.Item) (scam.Example, error) {
		var record struct{ Fraudulent bool }
		err := json.Unmarshal(item.Record, &record)
		return scam.Example{Text: advert.Advert{Title: item.Title, Text: item.Text}.FullText(), Scam: record.Fraudulent}, err
	}) {
		if result.Err != nil {
			return nil, result.Err
		}
		examples = append(examples, result.Value)
	}
	return examples, nil
}

// subsample returns evenly spaced examples totalling about maxBytes, so that a genuine source does not outweigh the
// labelled one.
func subsample(examples []scam.Example) (sample []scam.Example) {
	const maxBytes = 2_000_000
	size := 0
	for _, e := range examples {
		size += len(e.Text)
	}
	n := min(len(examples), len(examples)*maxBytes/max(1, size))
	for i := range n {
		sample = append(sample, examples[i*len(examples)/n])
	}
	return sample
}
