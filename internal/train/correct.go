package train

import (
	"math"
	"slices"

	"skillcube/internal/taxonomy/index"
)

// The factors by which a corrector scales learned weights. They were chosen by reading the sets.
const (
	genericFactor = 0.4
	// minedFactor applies to a mined keyword, since those are not reviewed.
	minedFactor = 0.7
	// typicalityFloor is added to both rates of a ratio, so that it is never zero.
	typicalityFloor = 0.001
)

// A corePolicy says how a set's listed keywords are weighted, as fractions of its highest learned weight.
type corePolicy struct {
	// firstFloor and lastFloor are the minimum weights of the first and the last listed keyword.
	firstFloor, lastFloor float64
	// unlistedFactor scales the keywords that are not listed.
	unlistedFactor float64
}

// Few resumes name the parts of a skill, so those have a lower floor than the core keywords of a trade.
var corePolicies = map[index.Kind]corePolicy{
	index.Designation: {1, 0.3, 0.5}, index.Skill: {0.3, 0.2, 0.3}, index.Function: {0.15, 0.1, 1},
}

// A corrector corrects the learned weights of the sets: by how typical a keyword is, and by the model-labelled lists.
type corrector struct {
	ix  *index.Index
	ids map[string]int32
	// functions holds the profile of each function, and topRates each keyword's highest rate in any of them.
	functions []profile
	topRates  []float64
	factors   []float64
	// listed and unrelated hold keywords by the name of a set, or by "[id]" of a function.
	listed    map[index.Kind]map[string][]int32
	unrelated map[string][]int32
}

func newCorrector(ix *index.Index, functions []profile) *corrector {
	c := &corrector{ix: ix, ids: ix.MapKeywordIDs(), functions: functions}
	parts := readKeywordLists("parts", c.ids)
	c.listed = map[index.Kind]map[string][]int32{index.Designation: readKeywordLists("core", c.ids), index.Skill: parts, index.Function: parts}
	c.unrelated = readKeywordLists("unrelated", c.ids)
	seedCount := len(loadSeedEntries())
	for k, keyword := range ix.Keywords {
		factor, topRate := 1.0, 0.0
		if keyword.Type == index.SoftSkill {
			factor = genericFactor
		} else if k >= seedCount {
			factor = minedFactor
		}
		for _, p := range functions {
			topRate = max(topRate, p.rates[k])
		}
		c.factors, c.topRates = append(c.factors, factor), append(c.topRates, topRate)
	}
	for line := range readLines("generic") {
		for _, name := range splitFields(line, ",") {
			c.factors[c.ids[name]] = genericFactor
		}
	}
	return c
}

// correctSet corrects weights, which were learned for set from p, and stores the result in set.
func (c *corrector) correctSet(set *index.Set, p profile, weights []float64) {
	for k := range weights {
		if weights[k] > 0 {
			weights[k] *= c.factors[k] * c.rateTypicality(set, p, k)
		}
	}
	function, unrelated := &c.ix.Functions[set.Function], c.unrelated[set.Name]
	if set.Kind != index.Skill {
		unrelated = slices.Concat(unrelated, c.unrelated["["+function.ID+"]"])
	}
	for _, k := range unrelated {
		weights[k] = 0
	}
	listed := c.listed[set.Kind][set.Name]
	if set.Kind == index.Skill {
		own := c.ids[set.Name]
		for _, competitor := range c.ix.Keywords[own].Relatives {
			if !slices.Contains(listed, competitor) {
				weights[competitor] = 0
			}
		}
		listed = append([]int32{own}, listed...)
	}
	if set.Kind != index.Designation {
		set.Parts = listed
	}
	if len(listed) > 0 {
		corePolicies[set.Kind].apply(weights, listed)
	}
	if set.Terms = selectTopTerms(weights); set.Kind == index.Designation {
		padTerms(set, function.Terms, unrelated)
	}
}

// padTerms fills set up to setSize with the keywords of others that are not excluded, at the lowest weight.
func padTerms(set *index.Set, others []index.Term, excluded []int32) {
	for _, other := range others {
		isPresent := slices.ContainsFunc(set.Terms, func(term index.Term) bool { return term.Keyword == other.Keyword })
		if len(set.Terms) < setSize && !isPresent && !slices.Contains(excluded, other.Keyword) {
			set.Terms = append(set.Terms, index.Term{Keyword: other.Keyword, Weight: 1})
		}
	}
}

// rateTypicality returns a factor below 1 for a keyword that another function uses far more, such as animation in
// Aviation. Such keywords mostly come from a side job or from another sense.
func (c *corrector) rateTypicality(set *index.Set, p profile, k int) float64 {
	rate := c.functions[set.Function].rates[k]
	// The profile of a designation with core keywords includes examples of other functions, so it is no evidence here.
	if set.Kind == index.Designation && len(c.listed[set.Kind][set.Name]) > 0 {
		return (rate + typicalityFloor) / (c.topRates[k] + typicalityFloor)
	}
	rate = max(rate, p.rates[k])
	return math.Sqrt(rate / max(rate, c.topRates[k]))
}

func (p corePolicy) apply(weights []float64, listed []int32) {
	learned := slices.Clone(weights)
	top := slices.Max(learned)
	if top == 0 {
		top = 1
	}
	for k := range weights {
		weights[k] *= p.unlistedFactor
	}
	for i, k := range listed {
		floor := p.firstFloor - (p.firstFloor-p.lastFloor)*float64(i)/float64(len(listed))
		weights[k] = max(learned[k], floor*top)
	}
}
