// Package rank ranks many adverts for one resume, and encodes them compactly enough for a browser to download all of
// them and rank them locally.
package rank

import (
	"cmp"
	"encoding/binary"
	"iter"
	"slices"

	"skillcube/internal/advert"
	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
)

// An Entry is an advert without its text: the data needed to rank it and to display it in a list. It is valid only
// with the index that created it.
type Entry struct {
	// Number is the advert's sequence number in the pool.
	Number int
	Day    int // listing date, in days since the Unix epoch
	Title  string
	advert.Facts

	function, designation, midpoint, minMonths int32
	minDegree, jobZone                         uint8
	// terms encodes each keyword, in ascending order, as a varint of its delta from the previous one and a byte of weight.
	terms string
	// requirements is the result of encodeRequirements, and sources holds their sentences unless the entry is shared.
	requirements string
	sources      []string
}

// NewEntry parses an advert into an Entry.
func NewEntry(ix *index.Index, a advert.Advert) Entry {
	parsed := advert.Parse(ix, a)
	set := parsed.Set
	slices.SortFunc(set.Terms, func(a, b index.Term) int { return int(a.Keyword - b.Keyword) })
	terms, previous := make([]byte, 0, 3*len(set.Terms)), int32(0)
	for _, term := range set.Terms {
		terms, previous = append(binary.AppendUvarint(terms, uint64(term.Keyword-previous)), term.Weight), term.Keyword
	}
	e := Entry{
		Title: a.Name(), Facts: parsed.Facts, terms: string(terms), requirements: encodeRequirements(ix, parsed.Requirements),
		function: set.Function, designation: set.Designation, midpoint: set.Midpoint,
		minMonths: set.MinMonths, minDegree: set.MinDegree, jobZone: set.JobZone,
	}
	for _, r := range parsed.Requirements {
		e.sources = append(e.sources, r.Source)
	}
	return e
}

// NewSharedEntry is NewEntry without the advert's sentences, which [Pack] leaves out.
func NewSharedEntry(ix *index.Index, a advert.Advert) Entry {
	e := NewEntry(ix, a)
	e.sources = nil
	return e
}

// decodeTerms yields the terms whose keywords are below keywordCount.
func (e *Entry) decodeTerms(keywordCount int) iter.Seq[index.Term] {
	return func(yield func(index.Term) bool) {
		keyword, delta, shift := uint32(0), uint32(0), 0
		for i := 0; i+1 < len(e.terms); i++ {
			delta |= uint32(e.terms[i]&0x7f) << (shift & 31)
			if shift += 7; e.terms[i] < 0x80 {
				keyword += delta
				if i++; uint(keyword) >= uint(keywordCount) || !yield(index.Term{Keyword: int32(keyword), Weight: e.terms[i]}) {
					return
				}
				delta, shift = 0, 0
			}
		}
	}
}

// buildHeader returns the advert's set without its terms.
func (e *Entry) buildHeader() index.Set {
	return index.Set{
		Kind: index.Advert, Function: e.function, Designation: e.designation, Midpoint: e.midpoint,
		MinMonths: e.minMonths, MinDegree: e.minDegree, JobZone: e.jobZone,
	}
}

func (e *Entry) buildSet(ix *index.Index) *index.Set {
	set := e.buildHeader()
	set.Terms = slices.Collect(e.decodeTerms(len(ix.Keywords)))
	return &set
}

func (e *Entry) listRequirements(ix *index.Index) []advert.Requirement {
	requirements := decodeRequirements(ix, e.requirements)
	for i, source := range e.sources {
		requirements[i].Source = source
	}
	return requirements
}

// A Ranker scores adverts against one resume.
type Ranker struct {
	evidence *score.Evidence
	credits  []score.Credit // indexed by keyword
}

// NewRanker returns a Ranker for evidence, which must have been extracted with ix.
func NewRanker(ix *index.Index, evidence *score.Evidence) *Ranker {
	r := &Ranker{evidence, make([]score.Credit, len(ix.Keywords))}
	for _, credit := range evidence.Credits {
		r.credits[credit.Keyword] = credit
	}
	return r
}

// ComputeComposite returns the resume's composite with e as its only target, or 0 if e has no keywords.
func (r *Ranker) ComputeComposite(e *Entry) float64 {
	if e.terms == "" {
		return 0
	}
	var sum score.Sum
	for term := range e.decodeTerms(len(r.credits)) {
		if r.credits[term.Keyword].Percent > 0 {
			sum.Add(term.Weight, r.credits[term.Keyword])
		}
	}
	header := e.buildHeader()
	return r.evidence.MatchIndex(&header, sum)
}

// A Rank is the composite of the entry at Index.
type Rank struct {
	Index     int
	Composite float64
}

// SelectTop returns the n best entries that filter accepts; a nil filter accepts all. Ties go to the lower index.
func (r *Ranker) SelectTop(entries []Entry, n int, filter func(*Entry) bool) []Rank {
	var best []Rank
	floor := -1.0
	trim := func() {
		slices.SortFunc(best, func(a, b Rank) int { return cmp.Or(cmp.Compare(b.Composite, a.Composite), a.Index-b.Index) })
		best = best[:min(n, len(best))]
	}
	for i := range entries {
		if filter != nil && !filter(&entries[i]) {
			continue
		}
		if composite := r.ComputeComposite(&entries[i]); composite > floor {
			if best = append(best, Rank{i, composite}); n > 0 && len(best)/2 >= n {
				trim()
				floor = best[n-1].Composite
			}
		}
	}
	trim()
	return best
}
