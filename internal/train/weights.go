package train

import (
	"cmp"
	"math"
	"slices"

	"skillcube/internal/taxonomy/index"
)

const setSize = 100

// sourceWeight is each source's weight in the limit of many examples. sourceHalfSaturation is the example count at
// which it has half that weight.
var (
	sourceWeight         = [sourceCount]float64{fromAdverts: 1, fromResumes: 1.5, fromTags: 0.4, fromTaxonomies: 0.5, fromExtras: 0.12}
	sourceHalfSaturation = [sourceCount]float64{fromAdverts: 8, fromResumes: 12, fromTags: 60, fromTaxonomies: 2, fromExtras: 2}
	// anonymousAuthorWeight is the author count that one example without an author contributes.
	anonymousAuthorWeight = [sourceCount]float64{fromTags: 0.3, fromTaxonomies: 2, fromExtras: 1}
)

// A profile holds the document frequency of each keyword in one set's documents.
type profile struct {
	rates []float64
	// authorCounts is the number of distinct authors of each keyword. A single author cannot add a keyword to a set.
	authorCounts []float64
	weight       float64
	documents    int
}

func newProfile(keywords int, examples []*example) profile {
	// An employer's adverts are correlated, so n of them have a total weight of sqrt(n).
	documentCounts := map[string]float64{}
	for _, e := range examples {
		documentCounts[e.author]++
	}
	weight := func(e *example) float64 {
		if e.author == "" {
			return 1
		}
		return 1 / math.Sqrt(documentCounts[e.author])
	}
	var size, length [sourceCount]float64
	for _, e := range examples {
		size[e.source] += weight(e)
		length[e.source] += weight(e) * float64(len(e.keywords))
	}
	p := profile{rates: make([]float64, keywords), authorCounts: make([]float64, keywords), documents: len(examples)}
	type use struct {
		author  string
		keyword int32
	}
	seen, counts := map[use]bool{}, make([][sourceCount]float64, keywords)
	for _, e := range examples {
		for _, k := range e.keywords {
			counts[k][e.source] += weight(e)
			if u := (use{e.author, k}); e.author == "" {
				p.authorCounts[k] += anonymousAuthorWeight[e.source]
			} else if !seen[u] {
				p.authorCounts[k]++
				seen[u] = true
			}
		}
	}
	// Averaging square roots favours keywords that the sources agree on over those specific to one source.
	for s := range sourceCount {
		if length[s] == 0 {
			continue
		}
		// Tag lists are short and occupation texts long, so rates are normalized to a reference length.
		const referenceLength = 20
		effectiveWeight, scale := sourceWeight[s]*size[s]/(size[s]+sourceHalfSaturation[s]), math.Sqrt(referenceLength*size[s]/length[s])/size[s]
		p.weight += effectiveWeight
		for k := range counts {
			p.rates[k] += effectiveWeight * math.Sqrt(counts[k][s]*scale)
		}
	}
	for k, root := range p.rates {
		if root > 0 {
			p.rates[k] = root * root / (p.weight * p.weight)
		}
	}
	return p
}

// A keyword needs minAuthorsInSet authors to enter a set, and fullWeightAuthors to get its full weight.
const minAuthorsInSet, fullWeightAuthors = 2, 6

// discountUnsupported lowers the rates of keywords that have fewer than fullWeightAuthors authors.
func (p *profile) discountUnsupported() {
	for k := range p.rates {
		p.rates[k] *= min(1, p.authorCounts[k]/fullWeightAuthors)
	}
}

type weightedProfile struct {
	profile
	share float64
}

// smoothToward interpolates p with parents. Their influence falls as p.weight rises.
func (p *profile) smoothToward(parents []weightedProfile) {
	p.discountUnsupported()
	for k, rate := range p.rates {
		sum, total := p.weight*rate, p.weight
		for i := range parents {
			parent := &parents[i]
			sum, total = sum+parent.share*parent.rates[k], total+parent.share
			p.authorCounts[k] = max(p.authorCounts[k], parent.authorCounts[k])
		}
		p.rates[k] = sum / total
	}
}

// A background holds each keyword's rate averaged over all functions.
type background struct {
	sums      []float64
	functions float64
}

func newBackground(functions []profile) background {
	b := background{sums: make([]float64, len(functions[0].rates)), functions: float64(len(functions))}
	for _, p := range functions {
		for k, rate := range p.rates {
			b.sums[k] += rate
		}
	}
	return b
}

// rateFloor is the additive smoothing term: rates below it are indistinguishable from zero.
const rateFloor = 0.006

func (b background) smoothedRate(k int) float64 { return b.sums[k]/b.functions + rateFloor }

func (b background) computeRarity(k int) uint8 {
	return uint8(max(1, 100*math.Log(b.smoothedRate(k))/math.Log(rateFloor)))
}

// computeWeights returns TF-IDF-like weights, which rise with a keyword's rate in p and fall with its background rate.
func (b background) computeWeights(p profile) []float64 {
	weights := make([]float64, len(p.rates))
	for k, rate := range p.rates {
		if rate*b.functions > b.sums[k] && p.authorCounts[k] >= minAuthorsInSet {
			weights[k] = math.Pow(rate, 0.5) * math.Pow(math.Log1p(rate/b.smoothedRate(k)), 2) * min(1, p.authorCounts[k]/fullWeightAuthors)
		}
	}
	return weights
}

// selectTopTerms returns the setSize highest-weighted keywords as terms, scaled so that the first has weight 100.
func selectTopTerms(weights []float64) []index.Term {
	var keywords []int32
	for k, weight := range weights {
		if weight > 0 {
			keywords = append(keywords, int32(k))
		}
	}
	slices.SortStableFunc(keywords, func(a, b int32) int { return cmp.Compare(weights[b], weights[a]) })
	var terms []index.Term
	for _, k := range keywords[:min(setSize, len(keywords))] {
		terms = append(terms, index.Term{Keyword: k, Weight: uint8(max(1, math.Round(100*weights[k]/weights[keywords[0]])))})
	}
	return terms
}

func computeNorm(terms []index.Term) float64 {
	sum := 0.0
	for _, term := range terms {
		sum += float64(term.Weight) * float64(term.Weight)
	}
	return math.Sqrt(sum)
}

// findSimilarFunctions returns, for each function, the functions whose keyword weights have a high cosine similarity
// to it. A title in one of them is partial evidence for the other.
func findSimilarFunctions(functions []index.Set) [][]index.Share {
	const minPercent = 15
	all := make([][]index.Share, len(functions))
	for f, set := range functions {
		weights := map[int32]float64{}
		for _, term := range set.Terms {
			weights[term.Keyword] = float64(term.Weight)
		}
		all[f] = []index.Share{{Function: int32(f), Percent: 100}}
		for g, other := range functions {
			dotProduct := 0.0
			for _, term := range other.Terms {
				dotProduct += weights[term.Keyword] * float64(term.Weight)
			}
			if percent := 100 * dotProduct / (computeNorm(set.Terms) * computeNorm(other.Terms)); g != f && percent >= minPercent {
				all[f] = append(all[f], index.Share{Function: int32(g), Percent: uint8(percent)})
			}
		}
	}
	return all
}

// recoverBackground reconstructs the background that ix was trained against from its keyword rarities.
func recoverBackground(ix *index.Index) background {
	b := background{sums: make([]float64, len(ix.Keywords)), functions: 1}
	for k, keyword := range ix.Keywords {
		b.sums[k] = math.Pow(rateFloor, float64(keyword.Rarity)/100) - rateFloor
	}
	return b
}

// scaleAuthorCounts scales up the author counts of a profile with few documents, which could otherwise never reach the
// author thresholds.
func (p profile) scaleAuthorCounts() profile {
	const minDocuments = 10
	for k := range p.authorCounts {
		p.authorCounts[k] *= max(1, minDocuments/float64(p.documents))
	}
	return p
}
