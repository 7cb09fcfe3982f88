package solver

// phaseTwoFilterDepth is the maximum distance from solved of the states in a phaseTwoFilter.
const phaseTwoFilterDepth = 8

// A phaseTwoFilter is a Bloom filter of the G1 states within phaseTwoFilterDepth turns of solved. It is the phase-two
// counterpart of phaseOneFilter.
type phaseTwoFilter struct {
	*idaSolver
	words [1 << 16]uint64
}

func newPhaseTwoFilter(f *idaSolver) *phaseTwoFilter {
	n := &phaseTwoFilter{idaSolver: f}
	// Up to dedupDepth, the search expands one state per symmetry class. Beyond it, duplicates are too rare to justify
	// tracking.
	const dedupDepth = phaseTwoFilterDepth - 2
	type state struct{ a, b cell }
	level, seen := []state{{}}, map[uint64]bool{0: true}
	for range dedupDepth {
		var next []state
		for _, s := range level {
			n.insert(s.a, s.b, 0, 0)
			for m := range f.turns.all() {
				a, b := f.a.advanceCell(s.a, m), f.b.advanceCell(s.b, m)
				if class := packCells(a, b)<<4 | uint64(f.a.product[f.a.inverse[a.symmetry]][b.symmetry]); !seen[class] {
					seen[class], next = true, append(next, state{a, b})
				}
			}
		}
		level = next
	}
	for _, s := range level {
		n.insert(s.a, s.b, f.turns, phaseTwoFilterDepth-dedupDepth)
	}
	return n
}

// insert adds the state (a, b) and all states up to depth turns from it.
func (n *phaseTwoFilter) insert(a, b cell, turns turnSet, depth int) {
	word, bits := n.hash(a, b)
	*word |= bits
	for ; depth > 0 && turns != 0; turns &= turns - 1 {
		m := turns.first()
		n.insert(n.a.advanceCell(a, m), n.b.advanceCell(b, m), n.turns&m.successors(), depth-1)
	}
}

func (n *phaseTwoFilter) mayContain(a, b cell) bool {
	word, bits := n.hash(a, b)
	return *word&bits == bits
}

func packCells(a, b cell) uint64 {
	return uint64(a.row)<<40 | uint64(b.row)<<24 | uint64(a.column)<<12 | uint64(b.column)
}

// hash is invariant under symmetry. In a row with a nontrivial stabilizer, conjugate states have different columns, so
// the column is ignored there.
func (n *phaseTwoFilter) hash(a, b cell) (word *uint64, bits uint64) {
	if n.a.rows.stabilizers[a.row] != 0 {
		a.column = 0
	}
	if n.b.rows.stabilizers[b.row] != 0 {
		b.column = 0
	}
	h := packCells(a, b) * 0x9E3779B97F4A7C15
	return &n.words[h>>48], 1<<(h>>42&63) | 1<<(h>>36&63)
}
