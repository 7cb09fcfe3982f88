package advice

import (
	"cmp"
	"math"
	"slices"

	"skillcube/internal/algo/pso"
	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
)

// A planner rescores a resume for any subset of options without re-analyzing it. It is not safe for concurrent use.
type planner struct {
	scorer   *score.Scorer
	analysis *score.Analysis
	targets  []score.Target
	job      int // index of the job to add sentences to, or -1 for a project
	// objective aggregates the targets' Match Indexes into one score.
	objective func(computeIndexes []float64) float64

	states     []keywordState
	stateIndex map[int32]int
	options    []option

	gaps []Gap
	// isRequired marks the unmet required skills of an advert, and isSubstituted the unused alternatives of met ones.
	isRequired, isSubstituted map[int32]bool

	base []score.Sum

	sums    []score.Sum
	results []float64
}

// A keywordState holds the weights and credit of a keyword that is in at least one target's set.
type keywordState struct {
	weights           []uint8      // indexed by target
	original, current score.Credit // the two differ only during computeIndexes
}

// An option is a candidate change that shows one keyword in use. It raises the credit of that keyword and of related
// ones.
type option struct {
	keyword        int32
	updates        []creditUpdate
	basis          Basis
	relatedKeyword string // the related keyword, if basis is Related
	rule           *CooccurrenceRule
}

func (o *option) evidenceRank() int { return slices.Index(bases, o.basis) }

type creditUpdate struct {
	state  int
	credit score.Credit
}

func newPlanner(scorer *score.Scorer, r *score.Analysis, targets []score.Target) *planner {
	p := &planner{
		scorer: scorer, analysis: r, targets: targets, job: FindLatestJob(r.Document), stateIndex: map[int32]int{},
		objective: func(indexes []float64) float64 { return score.ComputeComposite(targets, indexes) },
		sums:      make([]score.Sum, len(targets)), results: make([]float64, len(targets)),
	}
	p.assessAdverts()
	var targetKeywords []int32
	for i, t := range targets {
		p.base = append(p.base, r.Sum(t.Set))
		for _, term := range t.Set.Terms {
			if _, seen := p.stateIndex[term.Keyword]; !seen {
				original, _ := p.findCredit(term.Keyword)
				p.stateIndex[term.Keyword], targetKeywords = len(p.states), append(targetKeywords, term.Keyword)
				p.states = append(p.states, keywordState{make([]uint8, len(targets)), original, original})
			}
			p.states[p.stateIndex[term.Keyword]].weights[i] = term.Weight
		}
	}
	shown := map[int32]bool{} // repeating a keyword within one job is keyword stuffing
	resumeKeywords := map[string]bool{}
	for _, m := range r.Mentions {
		resumeKeywords[scorer.Index.Keywords[m.Keyword].Name] = true
		shown[m.Keyword] = shown[m.Keyword] || m.Job == p.job && (m.Manner == score.InJob || m.Manner == score.InProject)
	}
	for _, k := range targetKeywords {
		o := option{keyword: k}
		for _, credit := range scorer.SimulateMention(r, k, p.job) {
			if position, ok := p.stateIndex[credit.Keyword]; ok && credit.Percent > p.states[position].original.Percent {
				o.updates = append(o.updates, creditUpdate{position, credit})
			}
		}
		if len(o.updates) > 0 && !shown[k] && p.isWorthAdding(k) {
			p.assignBasis(&o, resumeKeywords)
			p.options = append(p.options, o)
			if p.hasNoGain(len(p.options) - 1) {
				p.options = p.options[:len(p.options)-1]
			}
		}
	}
	return p
}

// hasNoGain reports whether the gain of an option rounds to zero, in the composite and in each extra target, which has no
// weight in the composite.
func (p *planner) hasNoGain(option int) bool {
	before := slices.Clone(p.computeIndexes(nil))
	for i, after := range p.computeIndexes([]int{option}) {
		if p.targets[i].Weight == 0 && after > before[i] {
			return false
		}
	}
	return p.computeScore([]int{option}) == p.computeScore(nil)
}

// isWorthAdding reports whether a sentence on keyword k could say something new. A credential is not shown by a
// sentence, an alternative is not needed twice, and a narrower skill or the job title may already imply k.
func (p *planner) isWorthAdding(k int32) bool {
	keyword := &p.scorer.Index.Keywords[k]
	if isCredential(keyword) || p.isSubstituted[k] {
		return false
	}
	return !p.scorer.IsImplied(p.analysis, k) && (keyword.Type != index.Field || !p.scorer.HasKeyword(p.analysis, k))
}

// findCredit returns keyword k's current credit and the mention that produced it, or nil.
func (p *planner) findCredit(k int32) (score.Credit, *score.Mention) {
	r := p.analysis
	if position, found := slices.BinarySearchFunc(r.Credits, k, func(c score.Credit, k int32) int { return cmp.Compare(c.Keyword, k) }); found {
		return r.Credits[position], r.Sources[position]
	}
	return score.Credit{Keyword: k}, nil
}

// computeIndexes returns each target's Match Index with the chosen options applied. The next call overwrites the
// result.
func (p *planner) computeIndexes(chosen []int) []float64 {
	copy(p.sums, p.base)
	for _, o := range chosen {
		for _, r := range p.options[o].updates {
			if s := &p.states[r.state]; r.credit.Percent > s.current.Percent {
				for i, weight := range s.weights {
					var replaced score.Sum
					replaced.Add(weight, s.current)
					p.sums[i].Add(weight, r.credit)
					p.sums[i].InUse, p.sums[i].Listed = p.sums[i].InUse-replaced.InUse, p.sums[i].Listed-replaced.Listed
				}
				s.current = r.credit
			}
		}
	}
	for _, o := range chosen {
		for _, r := range p.options[o].updates {
			p.states[r.state].current = p.states[r.state].original
		}
	}
	for i, t := range p.targets {
		p.results[i] = p.analysis.MatchIndex(t.Set, p.sums[i])
	}
	return p.results
}

func (p *planner) computeScore(chosen []int) float64 { return p.objective(p.computeIndexes(chosen)) }

// computeFitness returns the score, with ties broken by the total raw score.
func (p *planner) computeFitness(chosen []int) float64 {
	const tieBreakWeight = 1e-4 // well below the score resolution of 0.1
	measured, raw := p.computeScore(chosen), 0.0
	for i, t := range p.targets {
		raw += p.sums[i].Raw(t.Set) / float64(t.Set.Midpoint)
	}
	return measured + tieBreakWeight*raw/float64(len(p.targets))
}

func (p *planner) listOptions() []int {
	all := make([]int, len(p.options))
	for i := range all {
		all[i] = i
	}
	return all
}

// selectMinimal returns the smallest set of options that exceeds goal, which must be reachable. Among sets of that
// size it prefers stronger evidence.
func (p *planner) selectMinimal(goal float64) []int {
	threshold := (math.Floor(goal*10+1e-6) + 1) / 10
	chosen := pso.SelectGreedy(len(p.options), len(p.options), p.computeFitness, threshold)
	// Greedy selection is near-optimal for one target. For several, particle swarm optimization may need one change
	// fewer.
	for len(p.targets) > 1 && len(chosen) > 2 && len(chosen) <= ChangeLimit {
		fewer := p.selectBySwarm(len(chosen) - 1)
		if p.computeScore(fewer) <= goal {
			break
		}
		chosen = fewer
	}
	return p.preferStrongerEvidence(chosen, func(trial []int) bool { return p.computeScore(trial) > goal })
}

func (p *planner) maximizeMinimum(maxChanges int) []int {
	chosen := p.selectBySwarm(maxChanges)
	best := p.computeScore(chosen)
	return p.removeRedundant(p.preferStrongerEvidence(chosen, func(trial []int) bool { return p.computeScore(trial) >= best }))
}

// selectBySwarm selects k options by particle swarm optimization. The search space is the greedy selection plus the
// options with the highest gain for each target and in total.
func (p *planner) selectBySwarm(k int) []int {
	pool := pso.SelectGreedy(len(p.options), k, p.computeFitness, math.Inf(1))
	singleScores := make([][]float64, len(p.options))
	for o := range singleScores {
		indexes, total := p.computeIndexes([]int{o}), 0.0
		for _, matchIndex := range indexes {
			total += matchIndex
		}
		singleScores[o] = append(slices.Clone(indexes), total)
	}
	for column := range len(p.targets) + 1 {
		order := p.listOptions()
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(singleScores[b][column], singleScores[a][column]) })
		for _, o := range order[:min(len(order), 2*k+8)] {
			if !slices.Contains(pool, o) {
				pool = append(pool, o)
			}
		}
	}
	trial := make([]int, 0, k)
	fromPool := func(picks []int) []int {
		trial = trial[:0]
		for _, i := range picks {
			trial = append(trial, pool[i])
		}
		return trial
	}
	return fromPool(pso.Select(len(pool), k, func(picks []int) float64 { return p.computeFitness(fromPool(picks)) }))
}

// preferStrongerEvidence replaces each chosen option, lowest gain first, with the best-evidenced option for which
// isAcceptable holds.
func (p *planner) preferStrongerEvidence(chosen []int, isAcceptable func([]int) bool) []int {
	candidates := p.sortByEvidence()
	for i, previous := range slices.Backward(chosen) {
		for _, o := range candidates {
			if p.options[o].evidenceRank() >= p.options[previous].evidenceRank() {
				break
			}
			if slices.Contains(chosen, o) {
				continue
			}
			if chosen[i] = o; isAcceptable(chosen) {
				break
			}
			chosen[i] = previous
		}
	}
	return chosen
}

// removeRedundant removes the options that raise no target's Match Index.
func (p *planner) removeRedundant(chosen []int) []int {
	full := slices.Clone(p.computeIndexes(chosen))
	for i := range slices.Backward(chosen) {
		if without := slices.Delete(slices.Clone(chosen), i, i+1); slices.Equal(p.computeIndexes(without), full) {
			chosen = without
		}
	}
	return chosen
}
