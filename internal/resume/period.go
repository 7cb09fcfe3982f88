package resume

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

// A Month counts months from January of the year 0. The zero Month is unknown.
type Month int

// MonthOf returns a month of a year; January is 1.
func MonthOf(year, month int) Month { return Month(year*12 + month - 1) }

// MonthAt returns the month that t falls in.
func MonthAt(t time.Time) Month { return MonthOf(t.Year(), int(t.Month())) }

// Year returns the month's year.
func (m Month) Year() int { return int(m) / 12 }

// formatISO writes the month as JSON Resume does: "2019-09", or "2019" where only the year is known.
func (m Month) formatISO(isYear bool) string {
	switch {
	case m == 0:
		return ""
	case isYear:
		return fmt.Sprint(m.Year())
	}
	return fmt.Sprintf("%d-%02d", m.Year(), m%12+1)
}

// A Period runs from its first month to its last. A current one has no End.
type Period struct {
	Start   Month `json:"start"`
	End     Month `json:"end,omitempty"`
	Current bool  `json:"current,omitempty"`
	// StartIsYear and EndIsYear report that no month was stated. Such an end is
	// January, so that 2016-2020 is four years, or December if the period began in that year.
	StartIsYear bool `json:"startIsYear,omitempty"`
	EndIsYear   bool `json:"endIsYear,omitempty"`
}

// Until returns the month after the period's last, which is no later than the one after today.
func (p Period) Until(today Month) Month {
	switch {
	case p.Current:
		return today + 1
	case p.EndIsYear && p.End%12 == 0:
		return min(p.End, today+1)
	}
	return min(p.End, today) + 1
}

// Months returns how long the period has lasted by today, or 0 if that is unknown.
func (p Period) Months(today Month) int {
	if p.Start == 0 {
		return 0
	}
	return max(0, int(p.Until(today)-p.Start))
}

// ExperienceMonths returns the number of months up to today in which a paid job
// was held. Overlapping jobs count once. For a corpus, pass the document's Latest.
func (d *Document) ExperienceMonths(today Month) int {
	return TotalMonths(d.PaidPeriods(), today)
}

// PaidPeriods returns the periods of the paid jobs that have dates, by their starts.
func (d *Document) PaidPeriods() (periods []Period) {
	for _, job := range d.Jobs {
		if !job.Volunteer && job.Start != 0 {
			periods = append(periods, job.Period)
		}
	}
	slices.SortFunc(periods, func(a, b Period) int { return cmp.Compare(a.Start, b.Start) })
	return periods
}

// TotalMonths returns the number of months up to today that fall in any of the periods, which are sorted by their starts.
func TotalMonths(periods []Period, today Month) int {
	var total, reached Month
	for _, p := range periods {
		if until := p.Until(today); until > max(p.Start, reached) {
			total += until - max(p.Start, reached)
			reached = until
		}
	}
	return int(total)
}

func (d *Document) findLatest() {
	d.Latest = 0
	note := func(p Period) { d.Latest = max(d.Latest, p.Start, p.End) }
	for _, job := range d.Jobs {
		note(job.Period)
	}
	for _, project := range d.Projects {
		note(project.Period)
	}
	for _, degree := range d.Education {
		if degree.Expected {
			degree.End = 0
		}
		note(degree.Period)
	}
	for i := range d.Lines {
		if line := &d.Lines[i]; line.Section == Certificates && !line.date.isRange && !d.has(line.content, future) {
			note(line.date.Period)
		}
	}
}
