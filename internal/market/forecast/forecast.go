// Package forecast aggregates adverts by month, and forecasts the following months.
//
// A forecast is a damped trend of the market's growth and the series' own, unless a level or seasonal model fits
// better. Its prediction interval is derived from backtest errors.
package forecast

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

const (
	monthsPerYear = 12
	// MaxHorizon is the maximum number of months to forecast.
	MaxHorizon = 6
	// maxHistoryMonths is the number of months of history retained.
	maxHistoryMonths = 20 * monthsPerYear
)

// A Count is the number of adverts for one employer, function and month. Counts with the same key are summed.
type Count struct {
	Month    string  `json:"month"` // formatted as 2026-03
	Employer string  `json:"employer"`
	Function string  `json:"function"` // a function id, or a free-form name
	Adverts  float64 `json:"adverts"`
}

func (c Count) displayNames(ix *index.Index) (company, function string) {
	const unnamed = "Not stated"
	return cmp.Or(c.Employer, unnamed), cmp.Or(functionName(ix, c.Function), unnamed)
}

// A History is a list of counts, with metadata on how they were collected.
type History struct {
	Counts []Count `json:"counts"`
	// Snapshot is set if the counts may cover only the adverts open on one day, which undercounts earlier months.
	Snapshot bool `json:"snapshot"`
	// Partial is set if the last month is incomplete.
	Partial bool `json:"partial"`
	// Index is set if the counts are index levels, which are averaged instead of summed.
	Index bool `json:"index"`
}

// A Query filters and groups counts. Every field is optional.
type Query struct {
	Company   string `json:"company"`
	Function  string `json:"function"`
	ByCompany bool   `json:"byCompany"` // group by company instead of by function
	Ahead     int    `json:"ahead"`     // horizon in months; 0 means 3
}

// A Point is one month's count. Low and High bound a forecast's 80% prediction interval.
type Point struct {
	Month string  `json:"month"`
	Count float64 `json:"count"`
	Low   float64 `json:"low,omitempty"`
	High  float64 `json:"high,omitempty"`
}

// A Series is a monthly history with either a Forecast or a SkipReason.
type Series struct {
	Name       string  `json:"id"`
	History    []Point `json:"history"`
	Forecast   []Point `json:"forecast"`
	Method     Method  `json:"method,omitempty"`
	SkipReason string  `json:"refusal,omitempty"`

	total float64
	// cellCounts is the number of input counts aggregated into each month.
	cellCounts []int
}

// A Result is the response to a Query.
type Result struct {
	Total Series   `json:"total"`
	Parts []Series `json:"parts"` // largest first
}

// RunQuery aggregates and forecasts the counts that q selects. The month containing today is incomplete, so it is
// forecast instead of reported.
func (h History) RunQuery(ix *index.Index, q Query, today time.Time) (Result, error) {
	if q.Ahead = cmp.Or(q.Ahead, 3); q.Ahead < 1 || q.Ahead > MaxHorizon {
		return Result{}, fmt.Errorf("a forecast reaches from 1 to %d months ahead", MaxHorizon)
	}
	t, err := h.buildTable(ix, resume.MonthAt(today))
	if err != nil {
		return Result{}, err
	}
	function := functionName(ix, q.Function)
	companyFilter, functionFilter := t.canonicalize(q.Company), t.canonicalize(function)
	selected := slices.DeleteFunc(slices.Clone(t.cells), func(c cell) bool {
		return q.Company != "" && c.company != companyFilter || q.Function != "" && c.function != functionFilter
	})
	name := strings.Trim(q.Company+", "+function, ", ")
	if len(selected) == 0 {
		return Result{}, fmt.Errorf("too little data: there are no counts for %s", name)
	}
	byFunction, groupKey := func(c cell) string { return c.function }, func(c cell) string { return c.company }
	if !q.ByCompany {
		groupKey = byFunction
	}
	f := newForecaster(t.aggregateSeries(t.cells, byFunction), h.Snapshot, q.Ahead)
	out := Result{t.aggregateSeries(selected, func(cell) string { return cmp.Or(name, "All") })[0], t.aggregateSeries(selected, groupKey)}
	f.addForecast(&out.Total, t.last)
	for i := range out.Parts {
		f.addForecast(&out.Parts[i], t.last)
	}
	return out, nil
}

func functionName(ix *index.Index, given string) string {
	for i := range ix.Functions {
		if strings.EqualFold(ix.Functions[i].ID, given) {
			return ix.Functions[i].Name
		}
	}
	return given
}

func formatMonth(m resume.Month) string {
	return fmt.Sprintf("%d-%02d", m.Year(), m-resume.MonthOf(m.Year(), 1)+1)
}

// Facets lists the filter values available for a history.
type Facets struct {
	Companies []string `json:"companies"`
	Functions []string `json:"functions"`
	Snapshot  bool     `json:"snapshot"`
	Index     bool     `json:"index"`
}

// ListFacets returns the companies and functions, each sorted by name.
func (h History) ListFacets(ix *index.Index) Facets {
	companies, functions, canonicalize := map[string]bool{}, map[string]bool{}, newCanonicalizer()
	for _, c := range h.Counts {
		company, function := c.displayNames(ix)
		companies[canonicalize(company)], functions[canonicalize(function)] = true, true
	}
	sorted := func(names map[string]bool) []string {
		return append([]string{}, slices.SortedFunc(maps.Keys(names), func(a, b string) int { return cmp.Compare(normalizeName(a), normalizeName(b)) })...)
	}
	return Facets{sorted(companies), sorted(functions), h.Snapshot, h.Index}
}
