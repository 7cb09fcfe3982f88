package solver

import "slices"

// phaseOneFilterDepth is the maximum distance from G1 of the states in a phaseOneFilter.
const phaseOneFilterDepth = 7

// A phaseOneFilter tests whether a state may be within phaseOneFilterDepth turns of G1.
//
// At this depth, where the search spends most of its time, two-coordinate pruning tables pass a third of the states,
// although fewer than 1% qualify. A table of all three coordinates would take seconds to fill. Instead, each cell of
// the twist-flip table has a 32-bit Bloom filter of the slice coordinate, which has false positives but no false
// negatives.
type phaseOneFilter struct {
	flipTable, sliceTable *pruningTable // both have the twist coordinate as rows
	filters               []uint32
	// masks holds the two Bloom filter bits for each column of sliceTable, under each symmetry.
	masks [][keepAxes]uint32
}

// A columnPair is a state's columns in the two tables, given its row.
type columnPair struct{ flip, slice uint16 }

func newPhaseOneFilter(flips, sliceData *pruningTable) *phaseOneFilter {
	h := &phaseOneFilter{flipTable: flips, sliceTable: sliceData, filters: make([]uint32, flips.cellCount())}
	var twoBits []uint32 // 496 masks, for 495 columns
	for high := range 32 {
		for low := range high {
			twoBits = append(twoBits, 1<<high|1<<low)
		}
	}
	h.masks = make([][keepAxes]uint32, sliceData.width)
	for column := range h.masks {
		for s := range keepAxes {
			h.masks[column][s] = twoBits[sliceData.conjugates[column][s]]
		}
	}

	// Domino turns map G1 to itself, so each level includes all states of the previous one.
	reached := make([][]columnPair, len(flips.rows.moveTable))
	reached[0] = []columnPair{{}}
	for range phaseOneFilterDepth - 1 {
		reached = h.expandLevel(reached)
	}
	for row, pairs := range reached {
		for m, to := range flips.rows.moveTable[row] {
			for s := range uint8(keepAxes) {
				// A row with a nontrivial stabilizer holds each state in several columns.
				if s == 0 || flips.rows.stabilizers[to.number]>>s&1 == 1 {
					h.insert(to.number, pairs, turn(m), flips.product[to.symmetry][s])
				}
			}
		}
	}
	return h
}

// expandLevel returns, for each row, the distinct states one turn from those in from.
func (h *phaseOneFilter) expandLevel(from [][]columnPair) [][]columnPair {
	reached := make([][]columnPair, len(from))
	for row, pairs := range from {
		for m, to := range h.flipTable.rows.moveTable[row] {
			for _, p := range pairs {
				flip := h.flipTable.conjugates[h.flipTable.columns.moveTable[p.flip][m].number][to.symmetry]
				slice := h.sliceTable.conjugates[h.sliceTable.columns.moveTable[p.slice][m].number][to.symmetry]
				reached[to.number] = append(reached[to.number], columnPair{flip, slice})
			}
		}
	}
	seen := make([][512 / 64]uint64, h.flipTable.width)
	for row, pairs := range reached {
		reached[row] = slices.DeleteFunc(pairs, func(p columnPair) bool {
			word, bit := &seen[p.flip][p.slice/64], uint64(1)<<(p.slice%64)
			repeated := *word&bit != 0
			*word |= bit
			return repeated
		})
		for _, p := range reached[row] {
			seen[p.flip][p.slice/64] = 0
		}
	}
	return reached
}

// insert applies m and symmetry to pairs, and adds the results to the Bloom filters of row.
func (h *phaseOneFilter) insert(row uint16, pairs []columnPair, m turn, symmetry uint8) {
	filters := h.filters[int(row)*h.flipTable.width:]
	flips, conjugates, sliceData, masks := h.flipTable.columns.moveTable, h.flipTable.conjugates, h.sliceTable.columns.moveTable, h.masks
	for _, p := range pairs {
		filters[conjugates[flips[p.flip][m].number][symmetry%keepAxes]] |= masks[sliceData[p.slice][m].number][symmetry%keepAxes]
	}
}

// filterTurns returns the subset of turns whose results may be in the filter. The Bloom filters exceed the CPU cache,
// so they are loaded in a separate loop, where the cache misses overlap.
func (h *phaseOneFilter) filterTurns(flip, slice cell, turns turnSet) (kept turnSet) {
	seen, rows := &h.flipTable.symmetries[flip.symmetry].turns, &h.flipTable.rows.moveTable[flip.row]
	flips, sliceData := &h.flipTable.columns.moveTable[flip.column], &h.sliceTable.columns.moveTable[slice.column]
	conjugates, masks, filters, width := h.flipTable.conjugates, h.masks, h.filters, h.flipTable.width
	var cells, requiredBits [turnCount]uint32
	for rest := turns; rest != 0; rest &= rest - 1 {
		i := rest.first()
		m := seen[i]
		row := rows[m]
		cells[i] = uint32(int(row.number)*width + int(conjugates[flips[m].number][row.symmetry%keepAxes]))
		requiredBits[i] = masks[sliceData[m].number][row.symmetry%keepAxes]
	}
	for i := range turnCount {
		cells[i] = filters[cells[i]]
	}
	for i := range turnCount {
		kept |= 1 << i & turnSet((int64(requiredBits[i]&^cells[i])-1)>>32)
	}
	return kept & turns
}
