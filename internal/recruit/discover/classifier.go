package discover

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
)

// A classifier scores candidates from the corpus statistics and the index.
//
// Its feature weights are rounded from logistic regressions, fitted to recover keywords that were removed from an
// index. They were fitted on the half of the public data that the evaluation does not use.
type classifier struct {
	*corpusStats
	// functionsByKeyword lists the functions whose sets contain each keyword; keywordsByLemma, the keywords that
	// contain each lemma.
	functionsByKeyword, keywordsByLemma map[int32][]int32
	totalJobs                           float64

	toolCountsByFirstLemma, skillCountsByLastLemma map[int32]int
}

// Coefficients of computeLogOdds, from the regressions described at [classifier].
const (
	intercept            = -2.6
	listedWeight         = 1.4
	cuedWeight           = 0.3
	frequencyPenalty     = 0.43
	genericPenalty       = 1.8
	uniqueSentenceWeight = 0.5
	divergenceWeight     = 0.3
	gerundBonus          = 0.35

	// For single words.
	unigramPenalty             = 2.7
	lowercaseWeight            = 0.4
	properNounWeight           = 0.7
	unigramProductivityPenalty = 0.9
	keywordDensityWeight       = 1.3

	// For phrases of several words.
	longPhrasePenalty        = 1.2
	firstProductivityWeight  = 0.43
	lastProductivityWeight   = 0.8
	firstIndependencePenalty = 0.26
	lastIndependencePenalty  = 0.77
)

// Coefficients of predictFunction, one per signal.
const (
	jobVoteWeight        = 18
	proximityVoteWeight  = 3.3
	sharedWordVoteWeight = 2.5
	titleVoteWeight      = 3.1
)

func newClassifier(t *corpusStats) *classifier {
	cl := &classifier{corpusStats: t, functionsByKeyword: map[int32][]int32{}, keywordsByLemma: map[int32][]int32{}}
	for f, set := range t.index.Functions {
		cl.totalJobs += float64(t.jobs[int32(f)].authorCount)
		for _, term := range set.Terms {
			cl.functionsByKeyword[term.Keyword] = append(cl.functionsByKeyword[term.Keyword], int32(f))
		}
	}
	for _, p := range t.index.Matcher.Phrases {
		for _, lemma := range p.Lemmas {
			if l := int32(lemma); p.Keyword >= 0 && !p.Verbal && !slices.Contains(cl.keywordsByLemma[l], p.Keyword) {
				cl.keywordsByLemma[l] = append(cl.keywordsByLemma[l], p.Keyword)
			}
		}
	}
	cl.countKeywordLemmas()
	return cl
}

// computeLogOdds returns the log-odds that c is a keyword.
func (cl *classifier) computeLogOdds(c *candidate) float64 {
	lemmas, authorCount := c.key.lemmas(), float64(c.features[featureOccurs].authorCount)
	logCount := func(s feature) float64 { return math.Log1p(float64(c.features[s].authorCount)) }
	fraction := func(s feature) float64 { return float64(c.features[s].authorCount) / authorCount }
	// A word that occurs in many keywords is likely to be part of another, but not to be a keyword by itself.
	productivity := func(lemma int32) float64 { return math.Log1p(float64(len(cl.keywordsByLemma[lemma]))) }
	// Words that mostly occur outside the phrase co-occur by chance.
	independence := func(lemma int32) float64 { return math.Log(float64(cl.wordAuthors[lemma].authorCount) / authorCount) }
	first, last := lemmas[0], lemmas[len(lemmas)-1]

	sum := intercept + listedWeight*logCount(featureListed) + cuedWeight*logCount(featureCued) - frequencyPenalty*logCount(featureOccurs) -
		genericPenalty*fraction(featureGeneric) + uniqueSentenceWeight*(logCount(featureUniqueSentence)-logCount(featureOccurs)) + divergenceWeight*cl.computeDivergence(c)
	if strings.HasSuffix(c.chooseName(), "ing") {
		sum += gerundBonus
	}
	if len(lemmas) == 1 {
		return sum - unigramPenalty + lowercaseWeight*fraction(featureLowercase) + properNounWeight*fraction(featureProperNoun) -
			unigramProductivityPenalty*productivity(first) + keywordDensityWeight*cl.computeKeywordDensity(c)
	}
	if len(lemmas) > 2 {
		sum -= longPhrasePenalty
	}
	return sum + firstProductivityWeight*productivity(first) + lastProductivityWeight*productivity(last) -
		firstIndependencePenalty*independence(first) - lastIndependencePenalty*independence(last)
}

// computeDivergence returns the smoothed KL divergence of the function distribution of c's authors from that of the
// corpus.
func (cl *classifier) computeDivergence(c *candidate) (divergence float64) {
	const pseudoCount = 3 // pseudo-count of authors with the corpus distribution
	total := 0.0
	for _, n := range c.jobs {
		total += float64(n.authorCount)
	}
	for _, f := range slices.Sorted(maps.Keys(c.jobs)) {
		n, prior := float64(c.jobs[f].authorCount), float64(cl.jobs[f].authorCount)/cl.totalJobs
		divergence += n / total * math.Log((n-1+pseudoCount*prior)/(total-1+pseudoCount)/prior)
	}
	return divergence
}

// computeKeywordDensity returns the log density of keywords near c, weighted by rarity.
func (cl *classifier) computeKeywordDensity(c *candidate) (sum float64) {
	for _, k := range slices.Sorted(maps.Keys(c.proximity)) {
		sum += c.proximity[k] * float64(cl.index.Keywords[k].Rarity) / 100
	}
	return math.Log1p(sum / float64(c.features[featureOccurs].authorCount))
}

// predictFunction returns c's most likely function, or [index.None] if there is no evidence. It sums four signals: the
// authors' jobs, nearby keywords, keywords that share a word with c, and job titles that do.
func (cl *classifier) predictFunction(c *candidate) int32 {
	// Additive smoothing keeps rare functions and keywords from dominating by chance.
	const jobSmoothing, authorSmoothing = 30, 5
	proximity, words := make([]float64, len(cl.index.Functions)), make([]float64, len(cl.index.Functions))
	for _, k := range slices.Sorted(maps.Keys(c.proximity)) {
		for _, f := range cl.functionsByKeyword[k] {
			proximity[f] += c.proximity[k] / math.Sqrt(float64(cl.keywordAuthors[k].authorCount+authorSmoothing))
		}
	}
	for _, lemma := range c.key.lemmas() {
		for _, k := range cl.keywordsByLemma[lemma] {
			for _, f := range cl.functionsByKeyword[k] {
				words[f] += 1 / float64(1+len(cl.keywordsByLemma[lemma]))
			}
		}
	}
	votes, maxVote := make([]float64, len(words)), cmp.Or(slices.Max(proximity), 1)
	for f := range votes {
		rate := float64(c.jobs[int32(f)].authorCount) / float64(cl.jobs[int32(f)].authorCount+jobSmoothing)
		votes[f] = jobVoteWeight*math.Sqrt(rate) + proximityVoteWeight*proximity[f]/maxVote + sharedWordVoteWeight*math.Sqrt(words[f])
	}
	for _, w := range cl.index.Titles.ResolveTokens(token.Split(c.chooseName())).Words {
		for _, hint := range cl.index.TitleWordFunctions[w] {
			votes[hint.Function] += titleVoteWeight * float64(hint.Percent) / 100
		}
	}
	if maxVote = slices.Max(votes); maxVote == 0 {
		return index.None
	}
	return int32(slices.Index(votes, maxVote))
}
