package extract

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

const (
	minTableColumns = 3
	maxTableRows    = 60
)

// joinTableRecords finds each table of jobs or degrees by its header row, and replaces the rows of each record by one
// row with a tab between the cells. Read row by row, cells that wrap would be interleaved.
func joinTableRecords(rows []row) (out []row) {
	for from := 0; from < len(rows); {
		to := findTableEnd(rows, from)
		if to == from {
			out, from = append(out, rows[from]), from+1
			continue
		}
		cells := splitRuns(rows[from:to])
		columns := findColumns(cells)
		if len(columns) < minTableColumns {
			out = append(out, rows[from:to]...)
		} else {
			for _, record := range splitRecords(cells, columns) {
				out = append(out, row{joinRecord(record, columns)})
			}
		}
		from = to
	}
	return out
}

// findTableEnd returns the end of the table whose header is rows[from], or from if that row is no header.
func findTableEnd(rows []row, from int) int {
	gapCount := 0
	for i := 1; i < len(rows[from]); i++ {
		if rows[from].hasWideGap(i) {
			gapCount++
		}
	}
	if gapCount < minTableColumns-1 {
		return from
	}
	header := splitRuns(rows[from : from+1])
	if labels := slices.DeleteFunc(slices.Clone(header), func(r run) bool { return !r.ColumnLabel }); len(labels)*3 < len(header)*2 {
		return from
	}
	left, right := measureExtent(header)
	to := from + 1
	for ; to < min(len(rows), from+maxTableRows) && rows[to][0].Y-rows[to-1][0].Y < 4*rows[to][0].Height; to++ {
		cells := splitRuns(rows[to : to+1])
		if first := cells[0]; first.Bullet || len(cells) == 1 && (first.Heading || first.Width > 0.7*(right-left)) {
			break
		}
	}
	return to
}

// findColumns returns the left edge of each union of horizontally overlapping cells.
func findColumns(cells []run) (columns []float64) {
	end := math.Inf(-1)
	for _, cell := range slices.SortedFunc(slices.Values(cells), func(a, b run) int { return cmp.Compare(a.X, b.X) }) {
		if cell.X > end {
			columns = append(columns, cell.X)
		}
		end = max(end, cell.right())
	}
	return columns
}

func findColumn(columns []float64, cell run) int {
	i, _ := slices.BinarySearch(columns, cell.X+0.01)
	return max(i-1, 0)
}

// splitRecords starts a record where cell padding widens the line pitch, and at a full row after a complete record.
func splitRecords(cells []run, columns []float64) (records [][]run) {
	linePitch, previousY := math.Inf(1), map[int]float64{}
	for _, cell := range cells {
		column := findColumn(columns, cell)
		if y, ok := previousY[column]; ok && cell.Y > y {
			linePitch = min(linePitch, cell.Y-y)
		}
		previousY[column] = cell.Y
	}
	from := 0
	for i := 1; i < len(cells); i++ {
		pitch := cells[i].Y - cells[i-1].Y
		if pitch < 0.8*cells[i].Height {
			continue
		}
		last := i + len(columns) - 1
		isFullRow := last < len(cells) && areAligned(cells[i], cells[last])
		isOpen := slices.ContainsFunc(cells[max(from, i-len(columns)):i], func(r run) bool { return isIncompletePeriod(r.Text) })
		if pitch > linePitch+1 || isFullRow && !isOpen {
			records, from = append(records, cells[from:i]), i
		}
	}
	return append(records, cells[from:])
}

func joinRecord(record []run, columns []float64) Word {
	texts := make([]string, len(columns))
	for _, cell := range record {
		column := findColumn(columns, cell)
		texts[column] = strings.TrimSpace(texts[column] + " " + cell.Text)
	}
	joined := record[0].Word
	_, right := measureExtent(record)
	joined.Text = strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\t")
	joined.X, joined.Width = columns[0], right-columns[0]
	return joined
}
