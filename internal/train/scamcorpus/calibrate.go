package scamcorpus

import (
	"math"
	"slices"

	"skillcube/internal/advert"
	"skillcube/internal/advert/scam"
)

// A Corpus is the training data of a filter.
type Corpus struct {
	// Labelled holds the adverts of LabelledSource, and Groups the id of each one's cluster of near-duplicates.
	Labelled []scam.Example
	Groups   []int
	// Genuine holds the adverts of each genuine source.
	Genuine [][]scam.Example
}

// ReadCorpus reads every source from the directory dataDir.
func ReadCorpus(dataDir string) (c Corpus, err error) {
	c.Labelled, err = readSource(dataDir, LabelledSource)
	c.Groups, c.Genuine = clusterNearDuplicates(c.Labelled), make([][]scam.Example, len(GenuineSources))
	for i := 0; i < len(GenuineSources) && err == nil; i++ {
		c.Genuine[i], err = readSource(dataDir, GenuineSources[i])
	}
	return c, err
}

// SplitFold holds out whole clusters of labelled adverts and whole genuine sources. In the rest, the cluster ids are
// renumbered, so that it can be split again.
func (c Corpus) SplitFold(fold, foldCount int) (heldOut, rest Corpus) {
	getPart := func(id int) *Corpus {
		if id%foldCount == fold {
			return &heldOut
		}
		return &rest
	}
	for i, group := range c.Groups {
		part := getPart(group)
		part.Labelled, part.Groups = append(part.Labelled, c.Labelled[i]), append(part.Groups, group/foldCount)
	}
	for i, source := range c.Genuine {
		getPart(i).Genuine = append(getPart(i).Genuine, source)
	}
	return heldOut, rest
}

func (c Corpus) listExamples() []scam.Example {
	examples := slices.Clone(c.Labelled)
	for _, source := range c.Genuine {
		examples = append(examples, subsample(source)...)
	}
	return examples
}

// targetFalseAlarmRate is met with a margin, because the filters of the cross-validation learn from fewer adverts.
const targetFalseAlarmRate = 0.035

// TrainFilter is [scam.Train] with the threshold that flags targetFalseAlarmRate of the honest labelled adverts, in a
// cross-validation within c.
func (c Corpus) TrainFilter() (*scam.Filter, string) {
	const innerFoldCount = 3
	var probabilities []float64
	for fold := range innerFoldCount {
		heldOut, rest := c.SplitFold(fold, innerFoldCount)
		filter, _ := scam.Train(rest.listExamples(), 0)
		for _, e := range heldOut.Labelled {
			if !e.Scam {
				probabilities = append(probabilities, filter.Classify(e.Text).Probability)
			}
		}
	}
	slices.Sort(probabilities)
	threshold := probabilities[int(float64(len(probabilities))*(1-targetFalseAlarmRate))]
	return scam.Train(c.listExamples(), math.Log((1-threshold)/threshold))
}

// clusterNearDuplicates returns a cluster id for each example, by single linkage at a shingle similarity of 0.5.
func clusterNearDuplicates(examples []scam.Example) []int {
	groups, sketches := make([]int, len(examples)), make([]advert.Sketch, len(examples))
	for i, e := range examples {
		groups[i], sketches[i] = i, advert.ComputeSketch(e.Text)
		for j := range i {
			if from, to := groups[i], groups[j]; from != to && sketches[i].EstimateSimilarity(&sketches[j]) >= 0.5 {
				for k := range i + 1 {
					if groups[k] == from {
						groups[k] = to
					}
				}
			}
		}
	}
	return groups
}
