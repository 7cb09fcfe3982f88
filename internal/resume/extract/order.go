package extract

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"skillcube/internal/resume"
)

// A run is a sequence of adjacent words in one row. No gutter crosses a run.
type run struct {
	words row
	Word  // the bounding box and the joined text
	resume.LineFeatures
}

// splitRuns returns the runs of rows, from top to bottom.
func splitRuns(rows []row) (runs []run) {
	for _, r := range rows {
		for from, to := 0, 1; to <= len(r); to++ {
			if to < len(r) && !r.hasWideGap(to) {
				continue
			}
			words, box := r[from:to], r[to-1]
			box.X, box.Width, box.Text = words[0].X, box.right()-words[0].X, words.joinWords()
			runs = append(runs, run{words, box, resume.ClassifyLine(box.Text)})
			from = to
		}
	}
	return runs
}

// An orderer turns runs into lines in reading order.
type orderer struct {
	columns bool // set if a sidebar or multiple columns of sections were found
}

// A split is a range runs[from:to] that a vertical gutter divides.
type split struct {
	from, to    int
	left, right []run
	kind        splitKind
}

type splitKind int

const (
	rows       splitKind = iota // the two sides belong together, like a job and its dates
	dateColumn                  // the left side holds the dates and location of each description
	lists                       // parallel lists within one section
	sections                    // each side has its own sections
)

const maxSplits = 24 // maximum recursion depth, which bounds the work on a page of scattered words

func (o *orderer) orderRuns(runs []run, depth int) []string {
	best := findBestSplit(runs)
	if best.kind == rows || depth == maxSplits {
		return formatLines(runs)
	}
	parts := [][]run{runs[:best.from]}
	switch best.kind {
	case sections:
		o.columns = true
		parts = append(parts, best.orderSections()...)
	case lists:
		parts = append(parts, best.left, best.right)
	case dateColumn:
		return slices.Concat(o.orderRuns(parts[0], depth+1), best.formatGutterLines(), o.orderRuns(runs[best.to:], depth+1))
	}
	var lines []string
	for _, part := range append(parts, runs[best.to:]) {
		if len(part) > 0 && len(lines) > 0 && best.kind == sections {
			lines = append(lines, "")
		}
		lines = append(lines, o.orderRuns(part, depth+1)...)
	}
	return lines
}

// findBestSplit tries a gutter left of each x coordinate at which many runs start.
func findBestSplit(runs []run) (best split) {
	starts := map[float64]int{}
	for _, r := range runs {
		starts[math.Floor(r.X/2)*2]++
	}
	edges := slices.SortedFunc(maps.Keys(starts), func(a, b float64) int { return cmp.Or(starts[b]-starts[a], cmp.Compare(a, b)) })
	for _, edge := range edges[:min(len(edges), 16)] {
		gutter := edge - 3
		for from, to := 0, 0; to <= len(runs); to++ {
			if to < len(runs) && (runs[to].X >= gutter || runs[to].right() <= gutter) {
				continue
			}
			if s := splitAt(runs, from, to, gutter); s.kind > best.kind || s.kind == best.kind && s.to-s.from > best.to-best.from {
				best = s
			}
			from = to + 1
		}
	}
	return best
}

func areAligned(a, b run) bool { return math.Abs(a.middle()-b.middle()) < 0.3*min(a.Height, b.Height) }

func splitAt(runs []run, from, to int, gutter float64) split {
	for from > 0 && from < to && areAligned(runs[from], runs[from-1]) {
		from++
	}
	for to < len(runs) && to > from && areAligned(runs[to-1], runs[to]) {
		to--
	}
	s := split{from: from, to: to}
	if to-from < 5 {
		return s
	}
	for _, r := range runs[from:to] {
		if r.X < gutter {
			s.left = append(s.left, r)
		} else {
			s.right = append(s.right, r)
		}
	}
	if len(s.left) >= 2 && len(s.right) >= 2 {
		s.kind = classifySplit(measureSide(s.left, s.right), measureSide(s.right, s.left))
	}
	if s.kind == lists {
		s = s.narrowToSection(runs, gutter)
	}
	return s
}

// narrowToSection restricts parallel lists to the section that contains the right list.
func (s split) narrowToSection(runs []run, gutter float64) split {
	from, to := s.from, s.to
	for i := s.from; i < s.to; i++ {
		if runs[i].Heading && runs[i].middle() < s.right[0].Y {
			from = i + 1
		} else if runs[i].Heading {
			to = i
			break
		}
	}
	if from == s.from && to == s.to {
		return s
	}
	return splitAt(runs, from, to, gutter)
}

// A sideStats counts the features of the runs on one side of a gutter.
type sideStats struct {
	runs, headings, flushHeadings, dates, places, bullets, labels, flush int
	paired                                                               int // aligned with a run on the other side
	flankedHeadings, flankedDates                                        int // with text on the other side
	width                                                                float64
}

func measureExtent(runs []run) (left, right float64) {
	left = math.Inf(1)
	for _, r := range runs {
		left, right = min(left, r.X), max(right, r.right())
	}
	return left, right
}

func measureSide(runs, others []run) (s sideStats) {
	left, right := measureExtent(runs)
	s.runs, s.width = len(runs), right-left
	tally := func(n *int, is bool) {
		if is {
			*n++
		}
	}
	above := math.Inf(-1) // top of the previous run on the other side
	for _, r := range runs {
		for len(others) > 1 && others[0].middle() < r.middle() && !areAligned(r, others[0]) {
			above, others = others[0].Y, others[1:]
		}
		flush := r.X-left < 2.5*r.Height
		tally(&s.headings, r.Heading)
		tally(&s.flushHeadings, r.Heading && flush)
		tally(&s.dates, r.Date)
		tally(&s.places, r.Place && !r.Date)
		tally(&s.bullets, r.Bullet)
		tally(&s.labels, strings.HasSuffix(r.Text, ":") || strings.HasPrefix(r.Text, ":"))
		tally(&s.flush, flush)
		tally(&s.paired, areAligned(r, others[0]))
		nearest := min(math.Abs(others[0].Y-r.Y), r.Y-above)
		tally(&s.flankedHeadings, r.Heading && nearest < r.Height)
		tally(&s.flankedDates, r.Date && nearest < 2*r.Height)
	}
	return s
}

func classifySplit(left, right sideStats) splitKind {
	leftText := left.runs - left.headings - left.dates
	rightText := right.runs - right.headings - right.dates - right.places
	narrow := left.width < 0.7*right.width
	switch {
	case right.flushHeadings > 0 && leftText >= 3 && rightText >= 2 && (left.headings > 0 || right.runs >= 8), right.headings > 1 && leftText >= 10 && rightText >= 10:
		return sections
	case narrow && left.flankedHeadings*2 > left.headings && leftText >= 5 && leftText > 3*left.dates && right.runs >= 10 && left.paired*4 < left.runs*3:
		return sections
	case narrow && right.dates < left.dates && left.flankedDates*2 > left.dates && rightText >= 3:
		return dateColumn
	case left.dates > 0 && left.dates == right.dates && right.flush == right.runs && rightText >= 2*right.dates && leftText >= 2*left.dates:
		return lists // entries side by side
	case left.dates+right.dates+right.places+left.labels+right.labels > 0 || right.flush < right.runs || right.runs < 3 || leftText < 3:
		return rows
	case left.bullets > 1 && right.bullets > 1, right.paired*3 < right.runs*2 && left.paired*3 < left.runs*2, !narrow && right.width > 0.6*left.width && left.width > 120:
		return lists
	}
	return rows
}

// orderSections returns the text above each side's first heading, the side with the name first; then the sidebar; then
// the main column, so that it continues into the text below the split.
func (s split) orderSections() [][]run {
	opening := func(runs []run) (n int, tallest float64) {
		n = max(0, slices.IndexFunc(runs, func(r run) bool { return r.Heading }))
		for _, r := range runs[:n] {
			tallest = max(tallest, r.Height)
		}
		return n, tallest
	}
	l, leftSize := opening(s.left)
	r, rightSize := opening(s.right)
	parts := [][]run{s.left[:l], s.right[:r], s.left[l:], s.right[r:]}
	if rightSize > leftSize {
		parts[0], parts[1] = parts[1], parts[0]
	}
	leftStart, leftEnd := measureExtent(s.left)
	if rightStart, rightEnd := measureExtent(s.right); rightEnd-rightStart < 0.7*(leftEnd-leftStart) {
		parts[2], parts[3] = parts[3], parts[2]
	}
	return parts
}
