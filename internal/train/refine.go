package train

import (
	"math"
	"slices"

	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
)

// A classWeights holds one function's weights during refinement, indexed by keyword and divided by the set's midpoint.
type classWeights struct {
	weights, prior []float64
	// gradient is that of the current step; squaredGradientSum is AdaGrad's accumulator.
	gradient, squaredGradientSum []float64
}

// refineWeights trains the functions' weights so that labelled resumes score highest on their own function, since
// frequency counts do not show which sets are confused with each other. It is a softmax regression on the Match Index,
// fitted by AdaGrad.
func refineWeights(ix *index.Index, peers []peer, progress Progress) {
	const (
		steps = 80
		// Job titles predict a category better than they do a built-in function, so keyword weights start at half
		// scale.
		initialScale = 0.5
	)
	scorer, classes := score.New(ix), make([]classWeights, len(ix.Functions))
	for f, set := range ix.Functions {
		n := len(ix.Keywords)
		c := classWeights{prior: make([]float64, n), gradient: make([]float64, n), squaredGradientSum: make([]float64, n)}
		for _, term := range set.Terms {
			c.prior[term.Keyword] = initialScale * float64(term.Weight) / float64(set.Midpoint)
		}
		c.weights = slices.Clone(c.prior)
		classes[f] = c
	}
	samples := parallelMap(NopProgress, "", peers, func(p *peer) trainingExample {
		evidence := scorer.Analyze(p.Document).Evidence
		e := trainingExample{function: p.function, credits: evidence.Credits}
		for f := range ix.Functions {
			e.titlePoints = append(e.titlePoints, evidence.MatchIndex(&ix.Functions[f], score.Sum{}))
		}
		return e
	})
	advance := progress("Telling the categories apart", steps)
	for step := range steps {
		for _, e := range samples {
			e.accumulateGradient(classes)
		}
		for _, c := range classes {
			// Any keyword can enter a set in the first half of the steps. The second half tunes only those that
			// survive pruning.
			if c.applyGradient(step > steps/2); step == steps/2 {
				c.pruneToTopTerms()
			}
		}
		advance()
	}
	for f, c := range classes {
		if set, top := &ix.Functions[f], slices.Max(c.weights); top > 0 {
			set.Terms, set.Midpoint = selectTopTerms(c.weights), int32(max(1, min(index.MaxMidpoint, 100/top)))
		}
	}
}

// A trainingExample is a labelled resume, with its title points for each function.
type trainingExample struct {
	function    int32
	credits     []score.Credit
	titlePoints []float64
}

// accumulateGradient adds the example's log-likelihood gradient to classes: positive for its own function, and
// negative for the others in proportion to their predicted probability.
func (e trainingExample) accumulateGradient(classes []classWeights) {
	const (
		keywordPoints = 100 - score.TitlePoints
		// temperature is the softmax temperature: the lead, in points, that makes a function e times as probable.
		temperature = 5
	)
	rawScores, odds, total := make([]float64, len(classes)), make([]float64, len(classes)), 0.0
	for f, c := range classes {
		for _, credit := range e.credits {
			rawScores[f] += c.weights[credit.Keyword] * float64(credit.Percent) / 100
		}
		odds[f] = math.Exp((keywordPoints*rawScores[f]/(rawScores[f]+1) + e.titlePoints[f]) / temperature)
		total += odds[f]
	}
	for f, c := range classes {
		residual := -odds[f] / total
		if int32(f) == e.function {
			residual++
		}
		slope := keywordPoints / ((rawScores[f] + 1) * (rawScores[f] + 1) * temperature)
		for _, credit := range e.credits {
			c.gradient[credit.Keyword] += residual * slope * float64(credit.Percent) / 100
		}
	}
}

// applyGradient takes one AdaGrad step, with L2 regularization toward the count-based weights. If freezeZeros is set,
// zero weights stay zero.
func (c classWeights) applyGradient(freezeZeros bool) {
	const learningRate, l2Penalty, epsilon = 0.04, 60, 5
	for k, weight := range c.weights {
		gradient := c.gradient[k] - l2Penalty*(weight-c.prior[k])
		c.gradient[k], c.squaredGradientSum[k] = 0, c.squaredGradientSum[k]+gradient*gradient
		if weight > 0 || !freezeZeros {
			c.weights[k] = max(0, weight+learningRate*gradient/(math.Sqrt(c.squaredGradientSum[k])+epsilon))
		}
	}
}

func (c classWeights) pruneToTopTerms() {
	all := slices.Clone(c.weights)
	clear(c.weights)
	for _, term := range selectTopTerms(all) {
		c.weights[term.Keyword] = all[term.Keyword]
	}
}
