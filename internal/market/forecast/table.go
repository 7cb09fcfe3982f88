package forecast

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

type cell struct {
	month             resume.Month
	company, function string
	adverts           float64
}

// A table holds the counts of complete months.
type table struct {
	cells        []cell
	last         resume.Month
	isIndex      bool
	canonicalize func(name string) string
}

func (h History) buildTable(ix *index.Index, today resume.Month) (t table, err error) {
	t.isIndex, t.canonicalize = h.Index, newCanonicalizer()
	for _, c := range h.Counts {
		month, err := time.Parse("2006-01", c.Month)
		if err != nil || c.Adverts < 0 {
			return t, fmt.Errorf("%v adverts in %q is not a month's count", c.Adverts, c.Month)
		}
		company, function := c.displayNames(ix)
		t.cells = append(t.cells, cell{resume.MonthAt(month), t.canonicalize(company), t.canonicalize(function), c.Adverts})
		t.last = max(t.last, resume.MonthAt(month))
	}
	// A snapshot keeps its incomplete last month, which holds most of its data; it is never forecast.
	if !h.Snapshot {
		if h.Partial {
			t.last--
		}
		t.last = min(t.last, today-1)
	}
	t.cells = slices.DeleteFunc(t.cells, func(c cell) bool { return c.month > t.last || c.month <= t.last-maxHistoryMonths })
	if len(t.cells) == 0 {
		return t, errors.New("too little data: no whole month has been counted yet")
	}
	return t, nil
}

// aggregateSeries sums cells by nameOf. Each series runs from its own first month to the table's last.
func (t table) aggregateSeries(cells []cell, nameOf func(cell) string) (all []Series) {
	groups := map[string][]cell{}
	for _, c := range cells {
		name := nameOf(c)
		groups[name] = append(groups[name], c)
	}
	for _, name := range slices.Sorted(maps.Keys(groups)) {
		group := groups[name]
		first := slices.MinFunc(group, func(a, b cell) int { return int(a.month - b.month) }).month
		months := t.last - first + 1
		s, sums := Series{Name: name, Forecast: []Point{}, cellCounts: make([]int, months)}, make([]float64, months)
		for _, c := range group {
			sums[c.month-first] += c.adverts
			s.cellCounts[c.month-first]++
		}
		for i, sum := range sums {
			if t.isIndex {
				sum /= float64(max(1, s.cellCounts[i]))
			}
			s.History, s.total = append(s.History, Point{Month: formatMonth(first + resume.Month(i)), Count: roundCount(sum)}), s.total+sum
		}
		all = append(all, s)
	}
	slices.SortStableFunc(all, func(a, b Series) int { return cmp.Compare(b.total, a.total) })
	return all
}

func roundCount(count float64) float64 { return math.Round(max(0, count)*100) / 100 }
