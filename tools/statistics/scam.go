package main

import (
	"skillcube/internal/train/scamcorpus"
)

const scamHeader = `# Term, scale and weight, in hundredths. Made by tools/statistics from EMSCAD (University of
# the Aegean) and from genuine public adverts; see docs/data.md.
`

func buildScamWeights(d *dataset) ([]byte, error) {
	corpus, err := scamcorpus.ReadCorpus(d.directory)
	if err != nil {
		return nil, err
	}
	_, file := corpus.TrainFilter()
	return []byte(scamHeader + file), nil
}
