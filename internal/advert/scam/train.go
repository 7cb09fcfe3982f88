package scam

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

const (
	// minDocumentFrequency is the number of adverts that must contain a term for it to be kept.
	minDocumentFrequency = 10
	// trainingVariance is the variance of each weight's zero-mean Gaussian prior.
	trainingVariance = 30
	// titleScale multiplies the scale of a word in the title.
	titleScale = 1.5
)

// An Example is a labelled advert.
type Example struct {
	Text string
	Scam bool
}

func toLabel(isScam bool) float64 {
	if isScam {
		return 1
	}
	return 0
}

// Train fits a filter, and returns it with its serialized form, which [Builtin] loads. biasOffset is added to the log
// odds, and so sets the threshold.
func Train(examples []Example, biasOffset float64) (*Filter, string) {
	texts := make([]text, len(examples))
	for i, e := range examples {
		texts[i] = tokenizeAdvert(e.Text)
	}
	f, names := buildVocabulary(examples, texts)
	samples := make([]sample, len(examples))
	for i := range samples {
		samples[i] = f.vectorize(texts[i])
	}
	f.fit(examples, samples)

	var file strings.Builder
	fmt.Fprintf(&file, "%s\t0\t%.0f\n", biasTerm, 100*(f.bias+biasOffset))
	for at, name := range names {
		fmt.Fprintf(&file, "%s\t%.0f\t%d\n", name, 100*f.weights[at].scale, int(math.Round(float64(100*f.weights[at].mean))))
	}
	return parseFilter(file.String()), file.String()
}

// buildVocabulary keeps the terms that reach minDocumentFrequency. A term's scale grows with its inverse document
// frequency and with the magnitude of its naive Bayes log-count ratio.
func buildVocabulary(examples []Example, texts []text) (*Filter, []string) {
	type termCounts struct {
		name    string
		last    int // 1 + the index of the last text that contained the term
		byClass [2]float64
	}
	countsByTerm := map[key]*termCounts{}
	for i, e := range examples {
		texts[i].forEachTerm(func(k key, words []word) {
			t := countsByTerm[k]
			if t == nil {
				t = &termCounts{name: formatTerm(k, words)}
				countsByTerm[k] = t
			}
			if t.last <= i {
				t.last = i + 1
				t.byClass[int(toLabel(e.Scam))]++
			}
		})
	}
	const smoothing = 0.5
	kept, totals := map[string][2]float64{}, [2]float64{}
	for _, t := range countsByTerm {
		if t.byClass[0]+t.byClass[1] >= minDocumentFrequency && !strings.HasPrefix(t.name, "#") { // "#" starts a comment in the file
			kept[t.name] = t.byClass
			totals[0], totals[1] = totals[0]+t.byClass[0]+smoothing, totals[1]+t.byClass[1]+smoothing
		}
	}
	f, names := &Filter{termIndexes: map[key]int32{}}, slices.Sorted(maps.Keys(kept))
	for _, name := range names {
		by := kept[name]
		ratio := math.Log((by[1] + smoothing) / totals[1] / ((by[0] + smoothing) / totals[0]))
		scale := math.Sqrt(math.Abs(ratio)) * (1 + math.Log(float64(len(examples))/(by[0]+by[1]))) / 5
		if strings.HasPrefix(name, titleTerm) {
			scale *= titleScale
		}
		f.addTerm(hashTerm(name), weight{scale: float32(scale)})
	}
	return f, names
}

// fit finds the maximum a posteriori weights by dual coordinate ascent.
func (f *Filter) fit(examples []Example, samples []sample) {
	const epochs, biasShare = 15, 0.25
	residuals, random := make([]float64, len(samples)), rand.New(rand.NewPCG(1, 2))
	for range epochs {
		for _, i := range random.Perm(len(samples)) {
			s := samples[i]
			variance := trainingVariance * (1 - normSmoothing/(s.norm*s.norm) + biasShare)
			next := solveResidual(toLabel(examples[i].Scam), f.computeLogOdds(s)-residuals[i]*variance, variance)
			step := (next - residuals[i]) * trainingVariance
			for _, at := range s.terms {
				f.weights[at].mean += float32(step / s.norm * float64(f.weights[at].scale))
			}
			f.bias, residuals[i] = f.bias+step*biasShare, next
		}
	}
}

// solveResidual returns label - p at the posterior mode, by bisection, for log odds with a Gaussian prior of that mean
// and variance.
func solveResidual(label, mean, variance float64) float64 {
	low, high := label-1, label
	for range 30 {
		if middle := (low + high) / 2; middle < label-logistic(mean+middle*variance) {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

// Learn updates the weights with an operator's verdict. The step grows with the prediction error and with each
// weight's remaining variance.
func (f *Filter) Learn(advert string, isScam bool) {
	t, label := tokenizeAdvert(advert), toLabel(isScam)
	prior := sumLogOdds(findIndicators(t.sentences)) + sumSigns(t)
	if isScam && f.computeLogOdds(f.vectorize(t))+prior < 0 {
		// A false negative may be a new kind of scam, so add its unknown terms to the vocabulary.
		t.forEachTerm(func(k key, _ []word) {
			if _, known := f.termIndexes[k]; !known {
				f.addTerm(k, weight{1, 0, initialVariance})
			}
		})
	}
	s, variance := f.vectorize(t), 0.0
	for _, at := range s.terms {
		x := float64(f.weights[at].scale) / s.norm
		variance += x * x * float64(f.weights[at].variance)
	}
	step := solveResidual(label, f.computeLogOdds(s)+prior, variance)
	p := label - step
	for _, at := range s.terms {
		w := &f.weights[at]
		x := float64(w.scale) / s.norm
		w.mean += float32(step * x * float64(w.variance))
		w.variance = float32(1 / (1/float64(w.variance) + p*(1-p)*x*x))
	}
}
