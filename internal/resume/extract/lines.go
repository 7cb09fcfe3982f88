package extract

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"skillcube/internal/resume"
)

func formatLines(runs []run) []string {
	margin, _ := measureExtent(runs)
	return formatIndentedLines(runs, margin)
}

// formatIndentedLines renders runs row by row, indented relative to margin, with an empty line for each large vertical
// gap.
func formatIndentedLines(runs []run, margin float64) (lines []string) {
	var words []Word
	for _, r := range runs {
		words = append(words, r.words...)
	}
	all := groupRows(words)
	var pitches []float64
	for i := 1; i < len(all); i++ {
		pitches = append(pitches, all[i][0].middle()-all[i-1][0].middle())
	}
	sorted := slices.Sorted(slices.Values(pitches))
	column := marginColumn{header: -1}
	column.left, column.right = measureExtent(runs)
	for i, r := range all {
		if i > 0 && pitches[i-1] > 1.35*max(sorted[len(sorted)/3], r[0].Height) {
			lines = append(lines, "")
		}
		if r = column.hoistCell(lines, r); len(r) == 0 {
			continue
		}
		text := r.format(true)
		if last := len(lines) - 1; last >= 0 {
			if joined, ok := joinWrappedLines(lines[last], text); ok {
				lines[last] = joined
				continue
			}
		}
		indent := min((r[0].X-margin)/(0.45*r[len(r)-1].Height), 24)
		if !(indent >= 1.5) {
			indent = 0
		}
		lines = append(lines, strings.Repeat(" ", int(math.Round(indent)))+text)
	}
	return lines
}

func classifyMarked(text string) resume.LineFeatures {
	return resume.ClassifyLine(stripStyleMarkers(text))
}

// A marginColumn is the stack of location, dates and duration that runs down the right of an entry, beside its bullets.
type marginColumn struct {
	left, right float64 // the extent of the text
	header      int     // the index of the entry's header line, or -1
	lastY       float64 // of the previous cell
	hasBullet   bool    // since the header
}

// hoistCell moves the last cell of r to the entry's header in lines, if it continues the stack. It returns the rest of r.
func (c *marginColumn) hoistCell(lines []string, r row) row {
	start := len(r) - 1
	for start > 0 && !r.hasWideGap(start) {
		start--
	}
	cell := r[start:]
	isFlushRight := r[len(r)-1].right() > c.right-cell[0].Height && cell[0].X > c.left+0.6*(c.right-c.left)
	isBullet := (isFlushRight || c.header >= 0) && resume.ClassifyLine(r[0].Text+" x").Bullet
	if c.hasBullet = c.hasBullet || isBullet; !isFlushRight {
		return r
	}
	const maxHeaderLength = 300 // bytes
	hasHeader := c.header >= 0 && c.header < len(lines) && len(lines[c.header]) < maxHeaderLength
	isStacked := hasHeader && cell[0].Y-c.lastY < 1.7*cell[0].Height
	c.lastY = cell[0].Y
	text := cell.format(true)
	isBesideDescription := start == 0 || c.hasBullet
	if isStacked && (isBesideDescription || classifyMarked(text).Duration) && (!hasPeriod(lines[c.header]) || !hasPeriod(text)) {
		separator := "\t"
		if strings.HasSuffix(lines[c.header], ",") || isIncompletePeriod(lines[c.header]) {
			separator = " "
		}
		lines[c.header] += separator + text
		return r[:start]
	}
	if c.header, c.hasBullet = len(lines), false; start == 0 || isBullet {
		c.header = -1
	}
	return r
}

// hasPeriod reports whether a tab-separated cell of line is a complete date or date range.
func hasPeriod(line string) bool {
	return slices.ContainsFunc(strings.Split(line, "\t"), func(cell string) bool {
		return classifyMarked(cell).Date && !isIncompletePeriod(cell)
	})
}

func joinWrappedLines(above, below string) (string, bool) {
	if isWrappedAddress(strings.TrimSpace(stripStyleMarkers(above)), stripStyleMarkers(below)) {
		return above + stripStyleMarkers(below), true
	}
	return joinWrappedCells(above, below)
}

// isWrappedAddress reports whether two lines are the halves of an e-mail address that is too long for its column.
func isWrappedAddress(head, tail string) bool {
	const minHeadLength, maxSuffixLength = 14, 2
	isAddressPart := func(text string) bool {
		return strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789.-_+@") == "" && strings.ContainsFunc(text, unicode.IsLetter)
	}
	head = head[strings.LastIndexAny(head, " \t")+1:]
	if len(head) < minHeadLength || strings.Count(head+tail, "@") != 1 || !isAddressPart(head) || !isAddressPart(tail) {
		return false
	}
	if _, domain, found := strings.Cut(head, "@"); found {
		return !strings.Contains(strings.TrimSuffix(domain, "."), ".") || len(tail) <= maxSuffixLength
	}
	return !strings.HasPrefix(head, "www.") && strings.IndexByte(tail, '@') < len(head)/2
}

// joinWrappedCells joins a title and a date range that both wrapped onto a second line.
func joinWrappedCells(above, below string) (string, bool) {
	title, dates, found := strings.Cut(above, "\t")
	if !found || len(dates) > 48 || !classifyMarked(dates).Date || !isIncompletePeriod(dates) {
		return "", false
	}
	moreTitle, moreDates, found := strings.Cut(below, "\t")
	if !found {
		moreTitle, moreDates = "", below
	}
	isRangeEnd := len(stripStyleMarkers(moreDates)) < 16 && classifyMarked(moreDates).Date
	return strings.TrimRight(title+" "+moreTitle, " ") + "\t" + dates + " " + moreDates, isRangeEnd
}

// formatGutterLines places each block of the left side before the description to its right.
func (s split) formatGutterLines() (lines []string) {
	margin, _ := measureExtent(s.right)
	left, right := s.left, s.right
	take := func(above float64) []run {
		n := 0
		for n < len(right) && right[n].middle() < above {
			n++
		}
		taken := right[:n]
		right = right[n:]
		return taken
	}
	for len(left) > 0 {
		lines = append(lines, formatIndentedLines(take(left[0].Y), margin)...)
		n, dated := measureBlock(left)
		if left[0].Heading || dated {
			lines = append(lines, "")
		}
		block := left[0].words.format(true)
		for i, r := range left[1:n] {
			wraps := !left[i].Date && !r.Date && !r.Place && left[i].right()+r.words[0].Width > margin-2*r.Height
			if wraps || isIncompletePeriod(left[i].Text) {
				block += " " + r.words.format(true)
			} else {
				block += "\t" + r.words.format(true)
			}
		}
		beside := formatIndentedLines(take(left[0].Y+left[0].Height), margin)
		if len(beside) > 0 && !left[0].Heading && !classifyMarked(beside[0]).Bullet {
			block, beside = block+"\t"+strings.TrimSpace(beside[0]), beside[1:]
		}
		lines, left = append(append(lines, block), beside...), left[n:]
	}
	return append(lines, formatIndentedLines(right, margin)...)
}

// measureBlock returns the number of leading runs that form a block around one date range. Without a date range, the
// block is one run.
func measureBlock(runs []run) (n int, dated bool) {
	for ; n < min(len(runs), 8) && !runs[n].Heading; n++ {
		if n > 0 && (runs[n].Y-runs[n-1].Y > 1.7*runs[n].Height || dated && runs[n].Date && !isIncompletePeriod(runs[n-1].Text)) {
			break
		}
		dated = dated || runs[n].Date
	}
	if !dated {
		return 1, false
	}
	return n, true
}

// isIncompletePeriod reports whether text is a date range that lacks its end.
func isIncompletePeriod(text string) bool {
	text = stripStyleMarkers(text)
	last := text[strings.LastIndexAny(text, " \t")+1:]
	if strings.HasSuffix(last, "-") || strings.HasSuffix(last, "–") || last == "to" || last == "till" {
		return true
	}
	return containsAny(text, "-", "–", " to ") && resume.ClassifyLine(last+" 2000").Date && !resume.ClassifyLine(last).Date
}
