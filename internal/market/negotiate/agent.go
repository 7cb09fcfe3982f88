package negotiate

import "math"

// MaxRounds is the maximum number of offers per side. The recruiter moves first.
const MaxRounds = 10

// A Style selects an agent's concession parameters.
type Style string

// The styles of a recruiter's agent.
const (
	Firm    Style = "firm"
	Fair    Style = "fair"
	Hurried Style = "hurried"
)

// concessionParams defines an agent's concession curve.
type concessionParams struct {
	// openingMargin is the distance of the opening offer from the reservation pay, as a fraction of that pay.
	openingMargin float64
	// concessionRate is the exponent of the curve; a higher value concedes sooner.
	concessionRate float64
	// maxStalledOffers is the number of consecutive offers without a concession that the agent tolerates.
	maxStalledOffers int
}

func (p Party) concessionParams() concessionParams {
	switch {
	case p.Side == Seeker: // its margin is a fraction of the lower reservation pay
		return concessionParams{openingMargin: 0.22, concessionRate: 4}
	case p.Style == Firm:
		return concessionParams{openingMargin: 0.205, concessionRate: 3.8, maxStalledOffers: 2}
	case p.Style == Hurried:
		return concessionParams{openingMargin: 0.165, concessionRate: 4.2, maxStalledOffers: 4}
	}
	return concessionParams{openingMargin: 0.18, concessionRate: 4, maxStalledOffers: 3}
}

// An Action is the type of a move.
type Action string

// The actions.
const (
	Offer  Action = "offer"
	Accept Action = "accept"
	Leave  Action = "leave"
)

// A Move is one turn. An Accept move repeats the terms of the last offer.
type Move struct {
	Action Action `json:"act"`
	Terms  Terms  `json:"terms"`
}

// NextMove returns the agent's response to offers, the last of which is the opponent's.
func (p Party) NextMove(offers []Terms) Move {
	turn := len(offers)
	if turn == 0 {
		return Move{Offer, p.proposeTerms(offers)}
	}
	opponentOffer, stalled := offers[turn-1], p.countStalledOffers(offers)
	counteroffer := p.proposeTerms(offers[:turn-2*stalled]) // stalled rounds earn no concession
	switch finished := turn == 2*MaxRounds; {
	case p.Allows(opponentOffer) && (finished || p.Surplus(opponentOffer) >= p.Surplus(counteroffer)):
		return Move{Accept, opponentOffer}
	case finished || stalled > p.concessionParams().maxStalledOffers:
		return Move{Action: Leave}
	}
	return Move{Offer, counteroffer}
}

// countStalledOffers counts the jobseeker's consecutive latest offers that violate p's limits and concede on no term.
// It returns 0 for a jobseeker's agent, which has no alternative candidate.
func (p Party) countStalledOffers(offers []Terms) (count int) {
	for position := len(offers) - 1; p.Side == Recruiter && position >= 2; position -= 2 {
		if current, before := offers[position], offers[position-2]; p.Allows(current) || current.Pay < before.Pay || current.Remote < before.Remote || current.Start < before.Start {
			break
		}
		count++
	}
	return count
}

// proposeTerms returns the agent's next offer. Its demanded surplus decreases each turn, reaching zero in the last.
func (p Party) proposeTerms(offers []Terms) Terms {
	const (
		rangeMultiplier = 3.5 // scales the opening margin with the width of a known pay range
		holdFactor      = 4   // once pay is at its limit, the other terms are held until the last quarter of the turns
	)
	elapsed, params := min(1, float64(len(offers))/(2*MaxRounds-1)), p.concessionParams()
	scale := float64(p.Limit.Pay)
	if p.aspiration > 0 {
		scale = max(scale, rangeMultiplier*float64(int(p.Side)*(p.aspiration-p.Limit.Pay)))
	}
	remainingFraction := math.Pow(1-elapsed*elapsed*elapsed, params.concessionRate)
	demand := scale * params.openingMargin * remainingFraction
	t := p.proposeNonPayTerms(offers)
	nonPaySurplus := min(float64(p.Surplus(t)), float64(p.Surplus(p.proposeNonPayTerms(nil)))*holdFactor*(1-elapsed))
	// Early offers demand pay beyond the limit, however favourable the other terms are.
	demand = max(demand, nonPaySurplus+demand*max(0, remainingFraction-0.5)/2)
	for float64(p.Surplus(t)) > demand {
		if t.Start != p.Limit.Start && p.WeekValue > 0 {
			t.Start -= int(p.Side)
		} else {
			t.Remote -= int(p.Side)
		}
	}
	side := float64(p.Side)
	t.Pay = int(p.Side) * roundDown(side*float64(t.Pay)+demand-float64(p.Surplus(t)), p.Limit.Pay) // rounds toward its limit
	t.Pay = min(max(t.Pay, p.advertised.Pay, minPay), maxPay)
	if len(offers) > 0 {
		t.Pay = p.pickPreferred(t.Pay, offers[len(offers)-1].Pay) // never demand less than the opponent has offered
	}
	return p.clampToLimits(t)
}

// Upper bounds on the value of one remote day and of one week's delay, as fractions of pay.
const maxDayValueRatio, maxWeekValueRatio = 0.03, 0.006

// proposeNonPayTerms returns the remote days and start of the agent's next offer, with pay at its limit.
//
// The two terms are allocated as in an ascending auction. Their price rises each turn, and the side whose valuation is
// below the price concedes the term first, in exchange for pay; the other side then accepts the offered value. Each
// term therefore goes to the side that values it more, without either revealing its valuation.
func (p Party) proposeNonPayTerms(offers []Terms) Terms {
	const (
		preferredStart = 12  // in weeks
		auctionTurns   = 5.6 // turns until the price reaches its upper bound
	)
	t := Terms{p.Limit.Pay, p.advertised.Remote, minStartWeeks}
	if p.Side == Seeker {
		t.Remote, t.Start = min(p.DayValue, 1)*maxRemoteDays, min(p.WeekValue, 1)*preferredStart
	}
	if turn := len(offers); turn >= 2 {
		first, last := offers[(turn+1)%2], offers[turn-1]
		price := float64(p.Limit.Pay) * float64(turn-1) / auctionTurns
		if last.Remote != first.Remote || float64(p.DayValue) < price*maxDayValueRatio {
			t.Remote = last.Remote
		}
		if last.Start != first.Start || float64(p.WeekValue) < price*maxWeekValueRatio {
			t.Start = last.Start
		}
	}
	return p.clampToLimits(t)
}

// Run simulates a negotiation between two agents. The last move is Accept or Leave.
func Run(seeker, recruiter Party) []Move {
	return alternateMoves(seeker.NextMove, recruiter)
}

// alternateMoves alternates between recruiter and seeker until a move is not an Offer.
func alternateMoves(seeker func([]Terms) Move, recruiter Party) (moves []Move) {
	var offers []Terms
	for {
		reply := recruiter.NextMove
		if len(offers)%2 == 1 {
			reply = seeker
		}
		move := reply(offers)
		if moves = append(moves, move); move.Action != Offer {
			return moves
		}
		offers = append(offers, move.Terms)
	}
}
