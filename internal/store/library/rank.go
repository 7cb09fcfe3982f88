package library

import (
	"context"
	"encoding/json"
	"runtime"

	"skillcube/internal/algo/parallel"
	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/taxonomy/index"
)

// BuildShortlist ranks and filters the library by criteria, and builds entries for the top view.Top resumes.
func (l *Library) BuildShortlist(ctx context.Context, criteria shortlist.Criteria, view shortlist.ViewOptions) (shortlist.Shortlist, error) {
	plan, err := criteria.Compile(l.Scorer)
	if err != nil {
		return shortlist.Shortlist{}, err
	}
	ranking, err := l.RankResumes(ctx, plan, view.Top)
	if err != nil {
		return shortlist.Shortlist{}, err
	}
	loadResumes := func(numbers []int) ([]shortlist.Resume, error) { return l.loadResumes(ctx, numbers) }
	return shortlist.Builder{Plan: plan, Ranking: ranking, View: view, LoadResumes: loadResumes}.BuildShortlist()
}

// RankResumes scores and filters every resume from the indexes, without reading any text.
func (l *Library) RankResumes(ctx context.Context, plan *shortlist.Plan, top int) (*shortlist.Ranking, error) {
	blocks, err := l.reindexStaleBlocks(ctx)
	if err != nil {
		return nil, err
	}
	keys, err := json.Marshal(collectListKeys(plan.Targets))
	if err != nil {
		return nil, err
	}
	scorers := make([]*blockScorer, runtime.GOMAXPROCS(0))
	err = parallel.Run(len(blocks), func(worker, i int) error {
		if scorers[worker] == nil {
			scorers[worker] = &blockScorer{ranking: plan.NewRanking(top)}
		}
		return scorers[worker].rankBlock(ctx, l, plan, blocks[i], string(keys))
	})
	ranking := plan.NewRanking(top)
	for _, s := range scorers {
		if s != nil {
			ranking.Merge(s.ranking)
		}
	}
	return ranking, err
}

func collectListKeys(targets []score.Target) []listKey {
	keys := []listKey{presenceKey}
	for i, t := range targets {
		if t.Set == nil {
			keys = append(keys, bestFitWholeKey+listKey(i), bestFitTenthsKey+listKey(i))
			continue
		}
		keys = append(keys, listBackgroundKeys(t.Set)...)
		for _, term := range t.Set.Terms {
			keys = append(keys, keywordCreditKey+listKey(term.Keyword))
		}
	}
	return keys
}

// listBackgroundKeys returns the keys of the fields of a [score.Background] for set, in their order. No block has a
// list for index.None.
func listBackgroundKeys(set *index.Set) []listKey {
	keys := []listKey{functionRelevanceKey + listKey(set.Function), designationRelevanceKey + listKey(set.Designation)}
	if score.HasBackgroundTerms(set) {
		keys = append(keys, monthsKey+listKey(set.Function), degreeKey, subjectFitKey+listKey(set.Function))
	}
	return keys
}

// A blockScorer is one worker's scratch memory for scoring a block.
type blockScorer struct {
	postingBuffer
	corpus  blockCorpus
	ranking *shortlist.Ranking
	sums    [blockSize]packedSum
	columns [5][blockSize]uint8
	// matchIndexes is a row-major matrix with one row per position and one column per target.
	matchIndexes []float64
}

func (s *blockScorer) rankBlock(ctx context.Context, l *Library, plan *shortlist.Plan, block int, keysJSON string) (err error) {
	if err := s.loadBlock(ctx, l, block, keysJSON); err != nil {
		return err
	}
	var selection *shortlist.Selection
	if s.corpus.block = block; plan.HasFilters() {
		if selection, err = s.corpus.selectResumes(ctx, l, plan, s.lists[presenceKey]); err != nil {
			return err
		}
		s.ranking.AddCounts(selection)
	}
	s.scoreBlock(block, plan.Targets, selection)
	return nil
}

func (s *blockScorer) scoreBlock(block int, targets []score.Target, selection *shortlist.Selection) {
	lists, size, width := s.lists, 0, len(targets)
	for position := range lists[presenceKey].all() {
		size = position + 1
	}
	if len(s.matchIndexes) < size*width {
		s.matchIndexes = make([]float64, size*width)
	}
	for i, t := range targets {
		if t.Set == nil {
			s.decodeColumns(bestFitWholeKey+listKey(i), bestFitTenthsKey+listKey(i))
			whole, tenths := &s.columns[0], &s.columns[1]
			for position := range size {
				s.matchIndexes[position*width+i] = float64(10*int(whole[position])+int(tenths[position])) / 10
			}
			continue
		}
		s.sumCredits(t.Set)
		s.decodeColumns(listBackgroundKeys(t.Set)...)
		formula, c := score.NewFormula(t.Set), &s.columns
		for p := range size {
			background := score.Background{FunctionFit: c[0][p], DesignationFit: c[1][p], Months: c[2][p], Degree: c[3][p], SubjectFit: c[4][p]}
			s.matchIndexes[p*width+i] = formula.Apply(s.sums[p].unpack(), background)
		}
	}
	for position := range lists[presenceKey].all() {
		s.ranking.AddIfSelected(block*blockSize+position, s.matchIndexes[position*width:][:width], selection, position)
	}
}

// decodeColumns decodes the lists of keys into the leading s.columns, as dense arrays indexed by position.
func (s *blockScorer) decodeColumns(keys ...listKey) {
	for i, k := range keys {
		clear(s.columns[i][:])
		for position, value := range s.lists[k].all() {
			s.columns[i][position] = value
		}
	}
}

// A packedSum is a [score.Sum] packed into one 64-bit word, so that an addition is one instruction.
type packedSum uint64

func (p packedSum) unpack() score.Sum { return score.Sum{InUse: int32(p), Listed: int32(p >> 32)} }

// creditTable maps each posting value to its contribution at weight 1. The lookup removes branches from the hot loop.
var creditTable = func() (table [256]packedSum) {
	for value := range table {
		var sum score.Sum
		sum.Add(1, decodeCredit(0, uint8(value)))
		table[value] = packedSum(sum.InUse) | packedSum(sum.Listed)<<32
	}
	return table
}()

func (s *blockScorer) sumCredits(set *index.Set) {
	clear(s.sums[:])
	for _, term := range set.Terms {
		s.lists[keywordCreditKey+listKey(term.Keyword)].accumulateInto(&s.sums, packedSum(term.Weight))
	}
}

func (l postingList) accumulateInto(sums *[blockSize]packedSum, weight packedSum) {
	position := uint(0)
	for i := 1; i < len(l); i += 2 {
		position += uint(l[i-1])
		sums[position%blockSize] += weight * creditTable[l[i]]
	}
}
