package negotiate

import "fmt"

func (c Currency) formatMove(move Move) string {
	switch move.Action {
	case Offer:
		return c.FormatTerms(move.Terms)
	case Accept:
		return "Accept " + c.FormatTerms(move.Terms)
	}
	return "Walk away"
}

// explainLastMove describes the last of moves, using only information available to the jobseeker.
func explainLastMove(c Currency, seeker Party, moves []Move) string {
	turn := len(moves) - 1
	move, byRecruiter := moves[turn], turn%2 == 0
	switch {
	case move.Action == Leave && turn == 2*MaxRounds:
		return "Your last offer was beyond its limits, and time is up."
	case move.Action == Leave && byRecruiter:
		return "You stayed beyond its limits and gave no ground."
	case move.Action != Offer:
		return ""
	}
	change := "The opening offer."
	if turn >= 2 {
		change = "The same again."
		if changes := c.formatChanges(moves[turn-2].Terms, move.Terms); changes != "" {
			change = "Now " + changes + "."
		}
	}
	if violations := seeker.formatViolations(move.Terms); violations != "" {
		return change + " It is under your limit on " + violations + "."
	}
	return fmt.Sprintf("%s To you it is worth %s over your limits.", change, c.FormatAmount(seeker.Surplus(move.Terms)))
}

// A Debrief reveals the recruiter's private values after the negotiation ends.
type Debrief struct {
	Outcome string `json:"outcome"`
	// Limit holds the recruiter's reservation values. PrivateValues describes them and the recruiter's valuations.
	Limit         Terms  `json:"limit"`
	PrivateValues string `json:"secrets"`
	// Unclaimed describes the surplus that the jobseeker did not claim, and Trade a Pareto improvement.
	Unclaimed string `json:"left"`
	Trade     string `json:"trade"`
}

func buildDebrief(c Currency, seeker, recruiter Party, end Move) *Debrief {
	limit := recruiter.Limit
	d := &Debrief{Outcome: "No deal", Limit: limit, PrivateValues: fmt.Sprintf(
		"At most %s and %s, with a start within %s. A remote day cost it %s a year, and a week's delay %s.",
		c.FormatAmount(limit.Pay), formatCount(limit.Remote, "remote day"), formatCount(limit.Start, "week"), c.FormatAmount(recruiter.DayValue), c.FormatAmount(recruiter.WeekValue))}
	best, feasible := FindNashSolution(seeker, recruiter)
	best.Pay = max(roundDown(float64(best.Pay), limit.Pay), seeker.Limit.Pay)
	d.Unclaimed, d.Trade = "Nothing: no deal was possible.", "None: your limits and the recruiter's do not meet on "+DescribeConflict(seeker, recruiter)+"."
	if feasible {
		d.Unclaimed = fmt.Sprintf("A deal was possible, with up to %s of pay over your least.", c.FormatAmount(limit.Pay-seeker.Limit.Pay))
		d.Trade = c.FormatTerms(best) + "."
	}
	if end.Action != Accept {
		return d
	}
	deal := end.Terms
	d.Outcome, d.Unclaimed = "Agreed: "+c.FormatTerms(deal), "No pay: you reached its limit."
	if deal.Pay < limit.Pay {
		d.Unclaimed = fmt.Sprintf("%s a year: it could have paid that much more.", c.FormatAmount(limit.Pay-deal.Pay))
	}
	if violations := seeker.formatViolations(deal); violations != "" {
		d.Unclaimed += " You also went under your own limit on " + violations + "."
	} else if trade, found := findParetoImprovement(seeker, recruiter, deal); found {
		d.Trade = fmt.Sprintf("With %s, you would have gained %s a year and the recruiter %s.", c.formatChanges(deal, trade),
			c.FormatAmount(seeker.Surplus(trade)-seeker.Surplus(deal)), c.FormatAmount(recruiter.Surplus(trade)-recruiter.Surplus(deal)))
	} else {
		d.Trade = "None is left: any change that helps one of you costs the other."
	}
	return d
}

// findParetoImprovement returns the terms that maximize the smaller of the two parties' gains over deal, if that is
// positive.
func findParetoImprovement(seeker, recruiter Party, deal Terms) (best Terms, found bool) {
	extra := func(p Party, t Terms) int { return p.Surplus(t) - p.Surplus(deal) }
	bestValue := 0
	for _, t := range listFeasibleTerms(seeker, recruiter) {
		equalSplitPay := roundDown(float64(t.Pay+(extra(recruiter, t)-extra(seeker, t))/2), deal.Pay)
		t.Pay = min(max(equalSplitPay, seeker.Limit.Pay), recruiter.Limit.Pay)
		if minGain := min(extra(seeker, t), extra(recruiter, t)); minGain > bestValue {
			best, bestValue = t, minGain
		}
	}
	return best, bestValue > 0
}
