// Package wages looks up the 2024 US wages of a designation.
package wages

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/wordlist"
)

// Ceiling is the survey's top-coded wage. A percentile equal to it is a lower bound.
const Ceiling = 239200

// Pay holds the yearly wage percentiles of one occupation, in dollars.
type Pay struct {
	// Occupation is the survey's name for the occupation.
	Occupation string `json:"occupation"`
	P10        int    `json:"p10"`
	P25        int    `json:"p25"`
	Median     int    `json:"median"`
	P75        int    `json:"p75"`
	P90        int    `json:"p90"`
	// IsFallback is set if the figures are those of the function's median occupation, not of the designation.
	IsFallback bool `json:"ofFunction"`
}

// FormatRange formats the interquartile range, as "$65k–$106k".
func (p Pay) FormatRange() string {
	if p.P25 == Ceiling {
		return formatThousands(Ceiling)
	}
	return formatThousands(p.P25) + "–" + formatThousands(p.P75)
}

func formatThousands(dollars int) string {
	if dollars == Ceiling {
		return fmt.Sprintf("$%dk+", dollars/1000)
	}
	return fmt.Sprintf("$%dk", (dollars+500)/1000)
}

//go:embed wages.txt
var wagesFile string

// table is keyed by designation id, or by function id in square brackets.
var table = sync.OnceValue(func() map[string]Pay {
	all := map[string]Pay{}
	for line := range wordlist.Lines(wagesFile) {
		fields := strings.Split(line, "\t")
		pay := Pay{Occupation: fields[0]}
		for i, field := range []*int{&pay.P10, &pay.P25, &pay.Median, &pay.P75, &pay.P90} {
			*field, _ = strconv.Atoi(fields[1+i]) // tools/statistics writes only valid integers
		}
		for id := range strings.FieldsSeq(fields[6]) {
			pay.IsFallback = id[0] == '['
			all[id] = pay
		}
	}
	return all
})

// Lookup returns the pay of set's designation, falling back to that of its function. It reports false if set has
// neither.
func Lookup(ix *index.Index, set *index.Set) (Pay, bool) {
	if set.Designation != index.None {
		if pay, ok := table()[ix.Designations[set.Designation].ID]; ok {
			return pay, true
		}
	}
	if set.Function == index.None {
		return Pay{}, false
	}
	pay, ok := table()["["+ix.Functions[set.Function].ID+"]"]
	return pay, ok
}
