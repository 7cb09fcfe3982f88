package forecast

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Layouts for dates whose fields are separated by single spaces. Two-digit years are tried last.
var (
	unambiguousLayouts = []string{
		"2006 1", "2006 1 2", "1 2006", "Jan 2006", "January 2006", "2006 Jan", "200601", "20060102",
		"2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006", "2 Jan 06", "Jan 06",
	}
	dayFirstLayouts   = slices.Concat(unambiguousLayouts, []string{"2 1 2006", "2 1 06"})
	monthFirstLayouts = slices.Concat(unambiguousLayouts, []string{"1 2 2006", "1 2 06"})
)

// parseDates parses the dates of all rows with one field order, since 25/03/2024 disambiguates 01/02/2024.
func parseDates(rows []Row) ([]time.Time, error) {
	dayFirst, monthFirst := parseDatesWithLayouts(rows, dayFirstLayouts), parseDatesWithLayouts(rows, monthFirstLayouts)
	sameDayOfMonth := func(dates []time.Time) bool {
		return !slices.ContainsFunc(dates, func(d time.Time) bool { return d.Day() != dates[0].Day() })
	}
	if parsedCount := max(len(dayFirst), len(monthFirst)); parsedCount < len(rows) {
		return nil, fmt.Errorf("%s: %q is not a date: write it as 2026-03 or 2026-03-07", rows[parsedCount].Location, rows[parsedCount].Date)
	}
	switch {
	case len(dayFirst) < len(rows):
		return monthFirst, nil
	case len(monthFirst) < len(rows), slices.Equal(dayFirst, monthFirst), sameDayOfMonth(dayFirst) && !sameDayOfMonth(monthFirst):
		return dayFirst, nil
	case sameDayOfMonth(monthFirst) && !sameDayOfMonth(dayFirst):
		return monthFirst, nil
	}
	return nil, fmt.Errorf("%s: in dates like %q either the day or the month may come first: write them as 2026-03-07", rows[0].Location, rows[0].Date)
}

// parseDatesWithLayouts returns the dates up to the first row that matches none of layouts.
func parseDatesWithLayouts(rows []Row, layouts []string) (dates []time.Time) {
	cache := map[string]time.Time{}
	for _, row := range rows {
		text := row.Date
		if colon := strings.IndexByte(text, ':'); colon > 0 {
			text = text[:max(0, strings.LastIndexAny(text[:colon], "T "))]
		}
		date, ok := cache[text]
		for i := 0; !ok && i < len(layouts); i++ {
			var err error
			date, err = time.Parse(layouts[i], strings.Join(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("-/., ", r) }), " "))
			ok = err == nil && date.Year() >= 1900
		}
		if !ok {
			break
		}
		dates, cache[text] = append(dates, date), date
	}
	return dates
}

// parseCounts parses the counts of all rows with one decimal separator, since 99,5 disambiguates 1.234.
func parseCounts(rows []Row) ([]float64, error) {
	numberPattern := regexp.MustCompile(`^(\d{1,12}|[1-9]\d{0,2}(,\d{3}){1,3})(\.\d+)?$`)
	swap, stripSpaces := strings.NewReplacer(",", ".", ".", ","), strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "'", "")
	parsed := func(decimalComma bool) (counts []float64, allIntegers bool) {
		allIntegers = true
		for _, row := range rows {
			text := stripSpaces.Replace(cmp.Or(row.Count, "1"))
			if decimalComma {
				text = swap.Replace(text)
			}
			if !numberPattern.MatchString(text) {
				break
			}
			count, _ := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64) // validated by the pattern
			counts, allIntegers = append(counts, count), allIntegers && !strings.Contains(text, ".")
		}
		return counts, allIntegers
	}
	pointCounts, allIntegers := parsed(false)
	if len(pointCounts) == len(rows) && allIntegers {
		return pointCounts, nil
	}
	commaCounts, _ := parsed(true)
	switch parsed := max(len(pointCounts), len(commaCounts)); {
	case parsed < len(rows):
		return nil, fmt.Errorf("%s: %q is not a count: write it as 1234 or 99.5", rows[parsed].Location, rows[parsed].Count)
	case len(commaCounts) < len(rows):
		return pointCounts, nil
	case len(pointCounts) < len(rows):
		return commaCounts, nil
	}
	row := rows[slices.IndexFunc(rows, func(r Row) bool { return strings.Contains(r.Count, ".") })]
	return nil, fmt.Errorf("%s: the point in %q may mark thousands or decimals: write counts as 1234, or with two decimals", row.Location, row.Count)
}
