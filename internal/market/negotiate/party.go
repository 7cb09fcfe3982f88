// Package negotiate simulates alternating-offer bargaining between a jobseeker and a recruiter over pay, remote days
// and start date.
//
// A [Party] holds one side's private values. Its agent, [Party.NextMove], sees only the opponent's offers. [Run]
// simulates two agents, and a [Rehearsal] lets the user play the jobseeker. docs/offers.md explains the model.
package negotiate

import (
	"fmt"
	"math"
)

// Terms are the values in an offer. A jobseeker maximizes each, and a recruiter minimizes each.
type Terms struct {
	Pay    int `json:"pay"`    // per year
	Remote int `json:"remote"` // days per week
	Start  int `json:"start"`  // weeks from now
}

// The valid range of each term.
const (
	minPay, maxPay               = 1000, 1_000_000_000
	maxRemoteDays                = 5
	minStartWeeks, maxStartWeeks = 1, 26
)

// Validate returns an error if any term is out of range.
func (t Terms) Validate() error {
	switch {
	case t.Pay < minPay || t.Pay > maxPay:
		return fmt.Errorf("pay is for a whole year: give from %s to %s", formatThousands(minPay), formatThousands(maxPay))
	case t.Remote < 0 || t.Remote > maxRemoteDays:
		return fmt.Errorf("remote days are for one week: give from 0 to %d", maxRemoteDays)
	case t.Start < minStartWeeks || t.Start > maxStartWeeks:
		return fmt.Errorf("the start is in weeks from now: give from %d to %d", minStartWeeks, maxStartWeeks)
	}
	return nil
}

// A Side is the sign of a party's preference for larger terms.
type Side int

// The sides.
const (
	Seeker    Side = 1
	Recruiter Side = -1
)

// A Party holds one side's private values.
type Party struct {
	Side Side
	// Limit holds the reservation value of each term. Each is a hard constraint that other terms cannot compensate
	// for.
	Limit Terms
	// DayValue and WeekValue are the yearly pay that the party would trade for one remote day and for one week of
	// start date.
	DayValue  int
	WeekValue int
	Style     Style
	// advertised is the lower bound on a recruiter's offers that its advert states.
	advertised Terms
	// aspiration is the end of the job's known pay range that favours the party, or 0.
	aspiration int
}

// Allows reports whether t satisfies all of the party's limits.
func (p Party) Allows(t Terms) bool { return p.clampToLimits(t) == t }

// clampToLimits returns t with each term that violates its limit replaced by that limit.
func (p Party) clampToLimits(t Terms) Terms {
	return Terms{p.pickPreferred(t.Pay, p.Limit.Pay), p.pickPreferred(t.Remote, p.Limit.Remote), p.pickPreferred(t.Start, p.Limit.Start)}
}

func (p Party) pickPreferred(a, b int) int {
	if p.Side == Seeker {
		return max(a, b)
	}
	return min(a, b)
}

// Surplus returns the party's utility for t relative to its limits, in yearly pay.
func (p Party) Surplus(t Terms) int {
	return int(p.Side) * (t.Pay - p.Limit.Pay + p.DayValue*(t.Remote-p.Limit.Remote) + p.WeekValue*(t.Start-p.Limit.Start))
}

// NashProduct returns the product of the two parties' surpluses for t, which both must allow.
func NashProduct(seeker, recruiter Party, t Terms) float64 {
	return float64(seeker.Surplus(t)) * float64(recruiter.Surplus(t))
}

// FindNashSolution returns the Nash bargaining solution: the feasible terms that maximize [NashProduct]. ok is false
// if no terms are feasible.
func FindNashSolution(seeker, recruiter Party) (best Terms, ok bool) {
	bestValue := -1.0
	for _, t := range listFeasibleTerms(seeker, recruiter) {
		equalSplitPay := t.Pay + (recruiter.Surplus(t)-seeker.Surplus(t))/2
		t.Pay = min(max(equalSplitPay, seeker.Limit.Pay), recruiter.Limit.Pay)
		if product := NashProduct(seeker, recruiter, t); product > bestValue {
			best, bestValue = t, product
		}
	}
	return best, bestValue >= 0
}

// listFeasibleTerms returns every combination of remote days and start that both allow, at the jobseeker's reservation
// pay.
func listFeasibleTerms(seeker, recruiter Party) (all []Terms) {
	if !recruiter.Allows(seeker.Limit) {
		return nil
	}
	for remote := seeker.Limit.Remote; remote <= recruiter.Limit.Remote; remote++ {
		for start := seeker.Limit.Start; start <= recruiter.Limit.Start; start++ {
			all = append(all, Terms{seeker.Limit.Pay, remote, start})
		}
	}
	return all
}

// roundDown rounds amount down to a step of about one thousandth of pay: 100 for 85,000.
func roundDown(amount float64, pay int) int {
	step := math.Pow(10, math.Round(math.Log10(float64(pay)))-3)
	return int(math.Floor(amount/step) * step)
}
