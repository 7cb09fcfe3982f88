package advert

import (
	"cmp"
	"slices"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
)

// The weights of an advert's keywords, before their rarity applies. They were chosen on the tuning half of the
// "adverts" evaluation.
var roleWeights = [...]int{Preferred: 45, Duty: 70, Required: 100}

const (
	// repeatWeight is added for each repetition of a keyword, up to maxRepeats.
	repeatWeight, maxRepeats = 40, 3
	titleWeight              = 20
	softSkillPercent         = 30
	// minTopWeight is the minimum unscaled weight of a term with weight 100, so that an advert that names only
	// generic keywords has no heavy ones.
	minTopWeight = 30_000
	// A set's midpoint is baseMidpoint plus midpointShare percent of its total weight. The base keeps an advert that
	// asks for little from suiting everyone.
	baseMidpoint, midpointShare = 120, 6
	// A short advert's midpoint is lower, or a resume that meets all of it would score poorly.
	shortBase, shortShare = 45, 25
	// titleVote is the weight of the title in choosing the function, where the best function by keywords has 100.
	titleVote = 80
	maxTerms  = 100
)

// A weightedKeyword accumulates the occurrences of one keyword in an advert.
type weightedKeyword struct {
	keyword int32
	role    Role
	count   int
	inTitle bool
	weight  int
}

// collectKeywords returns the keywords outside boilerplate. A keyword that a requirement names has its level.
func collectKeywords(passages []Passage, requirements []Requirement, hasTitle bool) (keywords []weightedKeyword) {
	indexes := map[int32]int{}
	find := func(k int32) *weightedKeyword {
		if _, found := indexes[k]; !found {
			indexes[k], keywords = len(keywords), append(keywords, weightedKeyword{keyword: k, role: Duty})
		}
		return &keywords[indexes[k]]
	}
	for _, level := range [...]Level{PreferredLevel, RequiredLevel} {
		for _, r := range requirements {
			if r.Level != level || r.Kind == Education {
				continue
			}
			for _, k := range r.Keywords {
				find(k).role = map[Level]Role{PreferredLevel: Preferred, RequiredLevel: Required}[level]
			}
		}
	}
	for i, p := range passages {
		for _, hit := range p.Hits {
			_, isKnown := indexes[hit.Keyword]
			if p.Role == Duty || p.Role != Boilerplate && (isKnown || !hasCue(p.cues, negationCue)) || i == 0 && hasTitle {
				w := find(hit.Keyword)
				w.count, w.inTitle = w.count+1, w.inTitle || i == 0 && hasTitle
			}
		}
	}
	return keywords
}

// buildSet returns the keyword set of an advert, without the keywords in excluded.
func buildSet(ix *index.Index, tokens []token.Token, passages []Passage, requirements []Requirement, excluded []int32) *index.Set {
	set := &index.Set{Kind: index.Advert, ID: "advert", Name: "The advert", Function: index.None, Designation: index.None, Documents: 1}
	title := findTitle(tokens)
	keywords := slices.DeleteFunc(collectKeywords(passages, requirements, len(title) > 0), func(w weightedKeyword) bool {
		return ix.Keywords[w.keyword].Type == index.Degree || slices.Contains(excluded, w.keyword)
	})
	if len(keywords) == 0 {
		return set
	}
	weights := make([]int32, len(ix.Keywords))
	for _, w := range keywords {
		weights[w.keyword] = int32(w.computeWeight(&ix.Keywords[w.keyword]))
	}
	classifySet(ix, set, title, func(k int32) int { return int(weights[k]) })
	if set.Function != index.None {
		// A keyword of the function weighs two to four times as much: it describes the job, and not its setting.
		for _, term := range ix.Functions[set.Function].Terms {
			weights[term.Keyword] += weights[term.Keyword] * (50 + int32(term.Weight)) / 50
		}
	}
	for i := range keywords {
		keywords[i].weight = int(weights[keywords[i].keyword])
	}
	slices.SortFunc(keywords, func(a, b weightedKeyword) int { return cmp.Or(b.weight-a.weight, int(a.keyword-b.keyword)) })
	for _, w := range keywords[:min(maxTerms, len(keywords))] {
		scaled := max(1, 100*w.weight/max(minTopWeight, keywords[0].weight))
		set.Terms = append(set.Terms, index.Term{Keyword: w.keyword, Weight: uint8(scaled)})
	}
	total := sumWeights(set.Terms, requirements)
	set.Midpoint = int32(min(baseMidpoint+total*midpointShare/100, shortBase+total*shortShare/100))
	set.MinDegree, set.MinMonths = findMinimums(requirements)
	return set
}

func (w *weightedKeyword) computeWeight(k *index.Keyword) int {
	weight := roleWeights[w.role] + repeatWeight*min(maxRepeats, max(0, w.count-1))
	if w.inTitle {
		weight += titleWeight
	}
	if k.Type == index.SoftSkill {
		weight = weight * softSkillPercent / 100
	}
	return weight * (1 + int(k.Rarity))
}

// sumWeights returns the total weight of terms, counting only the heaviest alternative of each requirement.
func sumWeights(terms []index.Term, requirements []Requirement) (total int) {
	isCounted := make([]bool, len(requirements))
	for _, term := range terms {
		at := slices.IndexFunc(requirements, func(r Requirement) bool { return r.HasAlternative(term.Keyword) })
		if at < 0 || !isCounted[at] {
			total += int(term.Weight)
		}
		if at >= 0 {
			isCounted[at] = true
		}
	}
	return total
}

// findMinimums returns the first degree and the first length of experience that an advert asks for, required ones first.
func findMinimums(requirements []Requirement) (degree uint8, months int32) {
	for _, level := range [...]Level{RequiredLevel, PreferredLevel} {
		for _, r := range requirements {
			if r.Level == level {
				degree, months = cmp.Or(degree, uint8(r.Degree)), cmp.Or(months, int32(r.Months))
			}
		}
	}
	return degree, months
}

// findTitle returns the first line, if it is short enough to be a title.
func findTitle(tokens []token.Token) []token.Token {
	const maxTitleTokens = 24
	for len(tokens) > 0 && tokens[0].Kind == token.Newline {
		tokens = tokens[1:]
	}
	end := slices.IndexFunc(tokens, func(t token.Token) bool { return t.Kind == token.Newline })
	if end < 0 || end > maxTitleTokens {
		return nil
	}
	return tokens[:end]
}

// classifySet sets the designation of an advert from its title, and its function from the title and the keywords
// together, since a title such as "Analyst" says little by itself.
func classifySet(ix *index.Index, set *index.Set, title []token.Token, getWeight func(keyword int32) int) {
	votes, top := make([]int, len(ix.Functions)), 1
	for f := range ix.Functions {
		for _, term := range ix.Functions[f].Terms {
			votes[f] += getWeight(term.Keyword) * int(term.Weight)
		}
		top = max(top, votes[f])
	}
	for f := range votes {
		votes[f] = votes[f] * 100 / top
	}
	resolution := ix.Titles.ResolveTokens(title)
	if d := resolution.Designation; d != index.None {
		designation := &ix.Designations[d]
		set.Designation, set.Name, set.JobZone = d, designation.Name+" advert", designation.JobZone
		if designation.Function != index.None {
			votes[designation.Function] += titleVote
			if resolution.Whole {
				votes[designation.Function] += titleVote
			}
		}
	}
	for _, word := range resolution.Words {
		for _, hint := range ix.TitleWordFunctions[word] {
			votes[hint.Function] += titleVote * int(hint.Percent) / 100
		}
	}
	if len(votes) > 0 && slices.Max(votes) > 0 {
		set.Function = int32(slices.Index(votes, slices.Max(votes)))
		set.JobZone = cmp.Or(set.JobZone, ix.Functions[set.Function].JobZone)
	}
}
