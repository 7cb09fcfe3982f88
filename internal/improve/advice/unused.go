package advice

import (
	"slices"
	"strings"

	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
)

// minOwnFit is the title relevance or function similarity, in percent, from which a function is the writer's own.
const minOwnFit = 10

// findUnusedKeywords returns the keywords that could be cut: those that are only listed, earn nothing for any target,
// and belong to other lines of work alone. Licences, degrees and languages are facts about the writer, and always stay.
func (p *planner) findUnusedKeywords() []UnusedKeyword {
	ix, unused := p.scorer.Index, []UnusedKeyword{}
	isOwn, isForeign := p.partitionKeywords()
	isKept := func(k int32) bool { _, isTargeted := p.stateIndex[k]; return isTargeted || isOwn[k] }
	for i, credit := range p.analysis.Credits {
		k, source := &ix.Keywords[credit.Keyword], p.analysis.Sources[i]
		isListedOnly := credit.Listed && source.Job < 0 && !p.scorer.IsImplied(p.analysis, credit.Keyword) && source.Keyword == credit.Keyword
		if !isListedOnly || !isForeign[credit.Keyword] || isCredential(k) || isKept(credit.Keyword) {
			continue
		}
		if !slices.ContainsFunc(k.Relatives, isKept) && !slices.ContainsFunc(k.Broader, isKept) {
			unused = append(unused, UnusedKeyword{k.Name, true})
		}
	}
	slices.SortFunc(unused, func(a, b UnusedKeyword) int { return strings.Compare(a.Keyword, b.Keyword) })
	return unused
}

func isCredential(k *index.Keyword) bool {
	return k.Type == index.Licence || k.Type == index.Degree || k.Type == index.Language
}

// partitionKeywords marks the keywords that are in a set of one of the writer's functions, and those in any other set.
func (p *planner) partitionKeywords() (isOwn, isForeign []bool) {
	ix := p.scorer.Index
	isOwnFunction := p.findOwnFunctions()
	isOwn, isForeign = make([]bool, len(ix.Keywords)), make([]bool, len(ix.Keywords))
	for _, set := range ix.Sets() {
		marks := isForeign
		if set.Function != index.None && isOwnFunction[set.Function] {
			marks = isOwn
		}
		for _, term := range set.Terms {
			marks[term.Keyword] = true
		}
	}
	return isOwn, isForeign
}

// findOwnFunctions marks the functions of the writer's job titles, targets and best fit, and those similar to them.
func (p *planner) findOwnFunctions() []bool {
	ix, evidence := p.scorer.Index, &p.analysis.Evidence
	targets := p.scorer.FillTargets(evidence, p.scorer.SumAll(evidence), []score.Target{{Kind: index.Function}})
	var functions []int32
	for _, t := range append(targets, p.targets...) {
		if t.Set.Function != index.None {
			functions = append(functions, t.Set.Function)
		}
	}
	isOwn := make([]bool, len(ix.Functions))
	for _, relevance := range evidence.Functions {
		isOwn[relevance.Index] = relevance.Percent >= minOwnFit
	}
	for _, f := range functions {
		for _, similar := range ix.SimilarFunctions[f] {
			isOwn[similar.Function] = isOwn[similar.Function] || similar.Percent >= minOwnFit
		}
	}
	return isOwn
}
