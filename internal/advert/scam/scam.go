// Package scam classifies job adverts as fraudulent or honest.
//
// The model is a Bayesian logistic regression. Its prior is a list of scam phrases and of weak signs. Each unigram and
// bigram has a weight with a mean and a variance, and is scaled by its naive Bayes log-count ratio; [Filter.Learn] updates the
// weights online.
package scam

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"skillcube/internal/text/wordlist"
)

// A Verdict is the filter's classification of an advert.
type Verdict struct {
	Scam        bool    `json:"scam"`
	Probability float64 `json:"probability"`
	// Reasons is never empty if Scam is set, and may be non-empty otherwise.
	Reasons []string `json:"reasons"`
	// Blatant is set if listed phrases alone make the advert a scam, regardless of the learned weights.
	Blatant bool `json:"-"`
}

// A Filter is safe for concurrent use, provided that Learn is not called.
type Filter struct {
	bias        float64
	termIndexes map[key]int32 // index into weights
	weights     []weight
}

type weight struct{ scale, mean, variance float32 }

//go:embed statistics.tsv
var statistics string

// Builtin returns the embedded filter. Call Learn only on a Clone of it.
var Builtin = sync.OnceValue(func() *Filter { return parseFilter(statistics) })

// parseFilter parses the output of [Train].
func parseFilter(file string) *Filter {
	n := strings.Count(file, "\n")
	f := &Filter{termIndexes: make(map[key]int32, n), weights: make([]weight, 0, n)}
	for line := range wordlist.Lines(file) {
		term, rest, _ := strings.Cut(line, "\t")
		scale, mean, _ := strings.Cut(rest, "\t")
		if w := (weight{parseHundredths(scale), parseHundredths(mean), initialVariance}); term == biasTerm {
			f.bias = float64(w.mean)
		} else {
			f.addTerm(hashTerm(term), w)
		}
	}
	return f
}

func parseHundredths(number string) float32 {
	n, _ := strconv.Atoi(number) // Train writes only integers
	return float32(n) / 100
}

func (f *Filter) addTerm(k key, w weight) {
	f.termIndexes[k], f.weights = int32(len(f.weights)), append(f.weights, w)
}

// Clone returns a deep copy that can learn independently.
func (f *Filter) Clone() *Filter {
	return &Filter{f.bias, maps.Clone(f.termIndexes), slices.Clone(f.weights)}
}

const (
	// initialVariance is the variance of a weight before any operator verdict.
	initialVariance = 30
	// normSmoothing is added to a sample's squared norm, so that a short text gives weak evidence.
	normSmoothing = 10
	// Scams tend to be short: above shortTextBytes, each doubling of the length subtracts lengthPenalty from the log
	// odds.
	shortTextBytes, lengthPenalty = 1000, 0.35
	// minLogOdds bounds the learned log odds when a listed phrase matches, since a scammer can copy any honest advert.
	minLogOdds = -4.5
	// A text under excerptBytes is usually a part of an advert. Its words show only the trade, so without a sign or a
	// listed phrase its log odds are at most maxExcerptLogOdds.
	excerptBytes, maxExcerptLogOdds = 280, -0.5
)

// A sample is the feature vector of an advert.
type sample struct {
	terms  []int32
	norm   float64 // the divisor of each term's scale
	offset float64
}

func (f *Filter) vectorize(t text) (s sample) {
	s.terms, s.norm = make([]int32, 0, len(t.cleaned)/4), normSmoothing
	seen := make([]uint64, len(f.weights)/64+1)
	t.forEachTerm(func(k key, _ []word) {
		if at, known := f.termIndexes[k]; known && seen[at/64]&(1<<(at%64)) == 0 {
			seen[at/64] |= 1 << (at % 64)
			s.terms, s.norm = append(s.terms, at), s.norm+float64(f.weights[at].scale*f.weights[at].scale)
		}
	})
	s.norm, s.offset = math.Sqrt(s.norm), -lengthPenalty*math.Log2(max(1, float64(len(t.cleaned))/shortTextBytes))
	return s
}

// computeLogOdds returns the log odds of s, without the prior of listed phrases.
func (f *Filter) computeLogOdds(s sample) float64 {
	sum := 0.0
	for _, at := range s.terms {
		sum += float64(f.weights[at].scale * f.weights[at].mean)
	}
	return f.bias + s.offset + sum/s.norm
}

func logistic(odds float64) float64 { return 1 / (1 + math.Exp(-odds)) }

// Classify returns the verdict for an advert's title and text.
func (f *Filter) Classify(advert string) Verdict {
	t := tokenizeAdvert(advert)
	seen := findIndicators(t.sentences)
	signs, prior := sumSigns(t), sumLogOdds(seen)
	odds := f.computeLogOdds(f.vectorize(t)) + signs
	if prior > 0 {
		odds = max(odds, minLogOdds)
	} else if signs <= 0 && len(t.cleaned) < excerptBytes {
		odds = min(odds, maxExcerptLogOdds)
	}
	probability := logistic(odds + prior)
	v := Verdict{Probability: math.Round(probability*1000) / 1000, Reasons: []string{}}
	v.Scam = v.Probability >= 0.5
	quote := func(words []word) string {
		return "“" + strings.Join(strings.Fields(t.cleaned[words[0].start:words[len(words)-1].end]), " ") + "”"
	}
	slices.SortStableFunc(seen, func(a, b indicatorHit) int { return cmp.Compare(b.logOdds, a.logOdds) })
	for _, hit := range seen {
		v.Reasons = append(v.Reasons, fmt.Sprintf("It %s: %s", hit.reason, quote(hit.words)))
	}
	v.Blatant = v.Scam && prior+minLogOdds >= 0
	if v.Scam && !v.Blatant {
		var quotes []string
		for _, words := range f.findTopTerms(t) {
			quotes = append(quotes, quote(words))
		}
		v.Reasons = append(v.Reasons, "It is worded like known scams: "+strings.Join(quotes, ", "))
	}
	return v
}

// findTopTerms returns the terms with the largest positive weights, without repeating a word.
func (f *Filter) findTopTerms(t text) (top [][]word) {
	const maxTerms = 5
	type term struct {
		words  []word
		weight float32
	}
	var terms []term
	t.forEachTerm(func(k key, words []word) {
		if at, known := f.termIndexes[k]; known && f.weights[at].mean > 0 && !slices.ContainsFunc(words, func(w word) bool { return len(w.fold) < 3 }) {
			terms = append(terms, term{words, f.weights[at].mean * f.weights[at].scale})
		}
	})
	slices.SortStableFunc(terms, func(a, b term) int { return cmp.Compare(b.weight, a.weight) })
	used := map[string]bool{}
	for _, each := range terms {
		if first, last := each.words[0].fold, each.words[len(each.words)-1].fold; len(top) < maxTerms && !used[first] && !used[last] {
			top, used[first], used[last] = append(top, each.words), true, true
		}
	}
	return top
}
