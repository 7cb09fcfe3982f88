package solver

import (
	"bytes"

	"skillcube/game/cube"
)

// A pruningTable holds the number of turns needed to solve two features together. That is a lower bound for the whole
// cube, and so an admissible heuristic for IDA*.
//
// Rows are the symmetry classes of one feature, which divides the table's size and fill time by the number of
// symmetries. Columns are the other feature's values, conjugated by the symmetry that gives the row's representative.
type pruningTable struct {
	*group
	rows, columns *coordinate
	width         int
	conjugates    [][keepUpAxis]uint16 // each column conjugated by each symmetry
	distances     []uint8
}

// A cell is a state's index in one pruning table.
type cell struct {
	row, column uint16
	// symmetry maps the state, and any turn applied to it, to the tabulated representative.
	symmetry uint8
}

// newPruningTable builds the conjugation table for columns. Call fill to compute the distances.
func newPruningTable(rows, columns *coordinate) *pruningTable {
	t := &pruningTable{group: cubeGroup(), rows: rows, columns: columns, width: len(columns.representatives)}
	t.conjugates = make([][keepUpAxis]uint16, t.width)
	image := new(cube.Pieces)
	for column := range t.conjugates {
		for s := range rows.symmetryCount {
			*image = t.symmetries[s].conjugate(&columns.representatives[column])
			t.conjugates[column][s] = columns.classOf(image).number
		}
	}
	return t
}

func (t *pruningTable) cellCount() int { return len(t.rows.moveTable) * t.width }

// fill computes the distances, capped at limit: the deepest levels are the largest and seldom prune.
func (t *pruningTable) fill(limit uint8) *pruningTable {
	t.distances = bytes.Repeat([]byte{limit}, t.cellCount())
	t.distances[0] = 0
	for distance := range limit - 1 {
		t.expandLevel(distance)
	}
	return t
}

func (t *pruningTable) row(number uint16) []uint8 { return t.distances[int(number)*t.width:][:t.width] }

// expandLevel runs one breadth-first step from every cell at distance.
func (t *pruningTable) expandLevel(distance uint8) {
	frontier := make([]uint16, 0, t.width)
	for number := range t.rows.moveTable {
		frontier = frontier[:0]
		for row, column := t.row(uint16(number)), 0; ; column++ {
			skip := bytes.IndexByte(row[column:], distance)
			if skip < 0 {
				break
			}
			column += skip
			frontier = append(frontier, uint16(column))
		}
		if len(frontier) == 0 {
			continue
		}
		for m := range t.rows.turns.all() {
			t.relaxCells(t.rows.moveTable[number][m], frontier, m, distance+1)
		}
	}
	// A row with a nontrivial stabilizer holds each state in several columns.
	for number, stabilizer := range t.rows.stabilizers {
		for s := 1; stabilizer>>s != 0; s++ {
			if stabilizer>>s&1 == 1 {
				row := t.row(uint16(number))
				for column := range row {
					row[column] = uint8(min(int(row[column]), int(row[t.conjugates[column][s]])))
				}
			}
		}
	}
}

// relaxCells lowers to distance the cells of row to that m reaches from columns.
func (t *pruningTable) relaxCells(to class, columns []uint16, m turn, distance uint8) {
	row, next, conjugates := t.row(to.number), t.columns.moveTable, t.conjugates
	for _, column := range columns {
		at := conjugates[next[column][m].number][to.symmetry%keepUpAxis]
		row[at] = uint8(min(int(row[at]), int(distance)))
	}
}

func (t *pruningTable) toCell(p *cube.Pieces) cell {
	row := t.rows.classOf(p)
	return cell{row.number, t.conjugates[t.columns.classOf(p).number][row.symmetry], row.symmetry}
}

func (t *pruningTable) distance(c cell) int {
	return int(t.distances[int(c.row)*t.width+int(c.column)])
}

func (t *pruningTable) advanceCell(c cell, m turn) cell {
	m = t.symmetries[c.symmetry].turns[m]
	row := t.rows.moveTable[c.row][m]
	return cell{row.number, t.conjugates[t.columns.moveTable[c.column][m].number][row.symmetry], t.product[c.symmetry][row.symmetry]}
}

// filterTurns returns the subset of turns after which the distance is less than remaining.
//
// This is the search's hot loop. The comparison is unpredictable, so the loop is branchless, which lets the CPU
// overlap the lookups.
func (t *pruningTable) filterTurns(c cell, turns turnSet, remaining int) (kept turnSet) {
	seen, rows, columns := &t.symmetries[c.symmetry].turns, &t.rows.moveTable[c.row], &t.columns.moveTable[c.column]
	conjugates, distances, width := t.conjugates, t.distances, t.width
	for ; turns != 0; turns &= turns - 1 {
		m := seen[turns.first()]
		row := rows[m]
		distance := distances[int(row.number)*width+int(conjugates[columns[m].number][row.symmetry%keepUpAxis])]
		kept |= turns & -turns & turnSet((int(distance)-remaining)>>8)
	}
	return kept
}
