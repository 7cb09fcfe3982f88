package negotiate

import (
	"math/rand/v2"
	"testing"
)

func TestAgentsRespectLimitsAndApproachNashSolution(t *testing.T) {
	for _, tc := range []struct {
		name  string
		stats SimulationStats
	}{
		{"unknown pay range", Simulate(SampleWithoutRange, 10_000, 42, Firm, Fair, Hurried)},
		{"advertised pay range", Simulate(SampleWithRange, 10_000, 42, Firm, Fair, Hurried)},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if tc.stats.Violations > 0 || tc.stats.Agreed > tc.stats.Feasible || tc.stats.Agreed*100 < tc.stats.Feasible*98 || tc.stats.NashEfficiency < 0.95 {
				t.Errorf("actual %+v", tc.stats)
			}
		})
	}
}

func TestFirmStyleYieldsLessSurplusThanHurried(t *testing.T) {
	firm, fair, hurried := Simulate(SampleWithoutRange, 500, 1, Firm).SeekerShare, Simulate(SampleWithoutRange, 500, 1, Fair).SeekerShare, Simulate(SampleWithoutRange, 500, 1, Hurried).SeekerShare
	if firm > fair-0.02 || fair > hurried-0.02 {
		t.Errorf("the jobseeker's shares are %.2f, %.2f and %.2f", firm, fair, hurried)
	}
}

func TestMoveDependsOnlyOnOffersAndOwnParty(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for range 10_000 {
		seeker, recruiter := SampleWithoutRange(random)
		var offers []Terms
		for turn, move := range Run(seeker, recruiter) {
			if alone := []Party{recruiter, seeker}[turn%2].NextMove(offers); alone != move {
				t.Fatalf("without the other party, %v became %v", move, alone)
			}
			offers = append(offers, move.Terms)
		}
	}
}

func TestNashSolutionMatchesExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	for range 100 {
		seeker, recruiter := SampleWithoutRange(random)
		best, feasible := FindNashSolution(seeker, recruiter)
		bestValue := -1.0
		for n := range 6 * 12 {
			for pay := seeker.Limit.Pay; pay <= recruiter.Limit.Pay; pay += 100 {
				if terms := (Terms{pay, n % 6, 1 + n/6}); seeker.Allows(terms) && recruiter.Allows(terms) {
					bestValue = max(bestValue, NashProduct(seeker, recruiter, terms))
				}
			}
		}
		if feasible != (bestValue >= 0) || feasible && (NashProduct(seeker, recruiter, best) < bestValue || !seeker.Allows(best) || !recruiter.Allows(best)) {
			t.Fatalf("%v and %v: %v, %t, but a search finds %g", seeker, recruiter, best, feasible, bestValue)
		}
	}
}

var (
	remoteSeeker    = Party{Side: Seeker, Limit: Terms{80_000, 0, 2}, DayValue: 2400, WeekValue: 100}
	urgentRecruiter = Party{Side: Recruiter, Limit: Terms{96_000, 3, 8}, DayValue: 400, WeekValue: 500}
)

func TestEachTermGoesToHigherValuation(t *testing.T) {
	moves := Run(remoteSeeker, urgentRecruiter)
	if end := moves[len(moves)-1]; end.Action != Accept || end.Terms.Remote != 3 || end.Terms.Start != 2 {
		t.Errorf("actual %v", moves)
	}
}

func TestRecruiterLeavesAfterStalledOffersWithoutConceding(t *testing.T) {
	for style, offerCount := range map[Style]int{Firm: 4, Fair: 5, Hurried: 6} {
		t.Run(string(style), func(t *testing.T) {
			recruiter := urgentRecruiter
			recruiter.Style = style
			moves := alternateMoves(func([]Terms) Move { return Move{Offer, Terms{120_000, 5, 12}} }, recruiter)
			if len(moves) != 2*offerCount+1 || moves[2*offerCount].Action != Leave || moves[2*offerCount-2] != moves[2] {
				t.Errorf("%s: %v", style, moves)
			}
		})
	}
}

func TestDebriefReportsUnclaimedSurplusAndParetoImprovement(t *testing.T) {
	actual := buildDebrief("USD", remoteSeeker, urgentRecruiter, Move{Accept, Terms{90_000, 1, 2}})
	// Two more remote days are worth 4,800 to the jobseeker and cost the recruiter 800.
	if actual.Unclaimed != "$6,000 a year: it could have paid that much more." ||
		actual.Trade != "With $2,800 less pay and 2 remote days more, you would have gained $2,000 a year and the recruiter $2,000." {
		t.Errorf("actual %+v", actual)
	}
	late := remoteSeeker
	late.Limit.Start = 12
	if actual := buildDebrief("USD", late, urgentRecruiter, Move{Action: Leave}); actual.Trade != "None: your limits and the recruiter's do not meet on the start." {
		t.Errorf("actual %+v", actual)
	}
}
