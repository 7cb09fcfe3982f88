package scam

import (
	_ "embed"
	"fmt"
	"math"
	"strings"
	"sync"

	"skillcube/internal/text/wordlist"
)

//go:embed signs.txt
var signsFile string

// A signGroup is a section of signs.txt. Each distinct term adds step to the log odds, up to limit.
type signGroup struct{ step, limit float64 }

var loadSigns = sync.OnceValue(func() map[key]*signGroup {
	groupByTerm := map[key]*signGroup{}
	var group *signGroup
	for line := range wordlist.Lines(signsFile) {
		if line[0] == '[' {
			group = &signGroup{}
			_, _ = fmt.Sscanf(line, "[%f %f]", &group.step, &group.limit) // a test checks that every section parses
			continue
		}
		for term := range strings.SplitSeq(line, ", ") {
			groupByTerm[hashTerm(term)] = group
		}
	}
	return groupByTerm
})

// The log odds of a title that names a sum of money, and of one in capitals.
const payInTitleLogOdds, capitalTitleLogOdds = 1.5, 0.7

// sumSigns returns the log odds of t's weak signs. The learned weights alone mistake a trade that scams imitate, such as
// data entry, for a scam.
func sumSigns(t text) (logOdds float64) {
	signs, isSeen, sums := loadSigns(), map[key]bool{}, map[*signGroup]float64{}
	t.forEachTerm(func(k key, _ []word) {
		if group := signs[k]; group != nil && !isSeen[k] && math.Abs(sums[group]+group.step) <= math.Abs(group.limit) {
			isSeen[k], sums[group], logOdds = true, sums[group]+group.step, logOdds+group.step
		}
	})
	title, _, _ := strings.Cut(strings.TrimSpace(t.cleaned), "\n")
	const maxTitleBytes = 120
	if len(title) <= maxTitleBytes && strings.ContainsAny(title, "$£€₹") {
		logOdds += payInTitleLogOdds
	}
	if title == strings.ToUpper(title) && title != strings.ToLower(title) {
		logOdds += capitalTitleLogOdds
	}
	return logOdds
}
