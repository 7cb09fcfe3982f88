package forecast

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"skillcube/internal/taxonomy/index"
)

// A Row is an unparsed count or a single advert.
type Row struct {
	// Location identifies the row in error messages.
	Location                              string
	Date, Company, Function, Title, Count string
}

// FromRows builds a history from rows. A row with no Count is a single advert: it marks the history as a snapshot, or
// is skipped if it has no Date.
func FromRows(ix *index.Index, rows []Row) (h History, err error) {
	rows = slices.DeleteFunc(rows, func(r Row) bool { return r.Date == "" && r.Count == "" })
	if len(rows) == 0 {
		return h, errors.New("too little data: there are no counts, and no adverts with a date")
	}
	dates, err := parseDates(rows)
	if err != nil {
		return h, err
	}
	counts, err := parseCounts(rows)
	if err != nil {
		return h, err
	}
	for i, row := range rows {
		h.Snapshot = h.Snapshot || row.Count == ""
		h.Counts = append(h.Counts, Count{dates[i].Format("2006-01"), row.Company, cmp.Or(row.Function, resolveFunctionID(ix, row.Title)), counts[i]})
	}
	h.Counts = removeSubtotals(h.Counts)
	// Daily or weekly counts can end mid-month.
	const minCompleteDay = 25
	last := slices.MaxFunc(dates, time.Time.Compare)
	h.Partial = last.Day() < minCompleteDay && slices.ContainsFunc(dates, func(d time.Time) bool { return d.Day() != last.Day() })
	return h, nil
}

// removeSubtotals removes the rows named Total that equal the sum of other rows of their month. The sum is checked
// because a company can also be named Total.
func removeSubtotals(counts []Count) []Count {
	const anyName = "\x00"
	sums := map[Count]float64{}
	for _, c := range counts {
		if !isTotalLabel(c.Employer) && !isTotalLabel(c.Function) {
			for _, scope := range [][2]string{{anyName, anyName}, {c.Employer, anyName}, {anyName, c.Function}} {
				sums[Count{c.Month, scope[0], scope[1], 0}] += c.Adverts
			}
		}
	}
	scope := func(name string) string {
		if name == "" || isTotalLabel(name) {
			return anyName
		}
		return name
	}
	return slices.DeleteFunc(counts, func(c Count) bool {
		named := isTotalLabel(c.Employer) || isTotalLabel(c.Function)
		return named && roundCount(sums[Count{c.Month, scope(c.Employer), scope(c.Function), 0}]) == roundCount(c.Adverts)
	})
}

func resolveFunctionID(ix *index.Index, title string) string {
	if d := ix.Titles.Resolve(title).Designation; d != index.None && ix.Designations[d].Function != index.None {
		return ix.Functions[ix.Designations[d].Function].ID
	}
	return ""
}
