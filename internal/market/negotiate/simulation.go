package negotiate

import "math/rand/v2"

// SimulationStats aggregates negotiations between random parties.
type SimulationStats struct {
	Cases, Feasible, Agreed int
	// Violations counts the offers and acceptances that violate the moving party's own limits.
	Violations int
	// NashEfficiency is the mean ratio of a deal's [NashProduct] to that of the Nash solution.
	NashEfficiency float64
	// SeekerShare is the jobseeker's mean fraction of the total surplus.
	SeekerShare float64
}

// Simulate runs the given number of seeded negotiations, cycling through styles for the recruiter.
func Simulate(sample func(*rand.Rand) (seeker, recruiter Party), cases int, seed uint64, styles ...Style) SimulationStats {
	stats, random := SimulationStats{Cases: cases}, rand.New(rand.NewPCG(seed, 0))
	for i := range cases {
		seeker, recruiter := sample(random)
		recruiter.Style = styles[i%len(styles)]
		moves := Run(seeker, recruiter)
		for turn, move := range moves {
			if move.Action != Leave && ![]Party{recruiter, seeker}[turn%2].Allows(move.Terms) {
				stats.Violations++
			}
		}
		best, feasible := FindNashSolution(seeker, recruiter)
		if feasible {
			stats.Feasible++
		}
		if end := moves[len(moves)-1]; end.Action == Accept {
			stats.Agreed++
			stats.NashEfficiency += divideOrOne(NashProduct(seeker, recruiter, end.Terms), NashProduct(seeker, recruiter, best))
			stats.SeekerShare += divideOrOne(float64(seeker.Surplus(end.Terms)), float64(seeker.Surplus(end.Terms)+recruiter.Surplus(end.Terms)))
		}
	}
	stats.NashEfficiency /= float64(stats.Agreed)
	stats.SeekerShare /= float64(stats.Agreed)
	return stats
}

func divideOrOne(part, whole float64) float64 {
	if whole == 0 {
		return 1
	}
	return part / whole
}

// SampleWithoutRange samples limits and valuations uniformly, for parties that know no pay range. The recruiter's
// reservation pay is from 10% below the jobseeker's to 40% above it.
func SampleWithoutRange(random *rand.Rand) (seeker, recruiter Party) {
	pay := 25_000 + random.IntN(175_000)
	seeker = Party{Side: Seeker, Limit: Terms{pay, random.IntN(4), 1 + random.IntN(6)}}
	recruiter = Party{Side: Recruiter, Limit: Terms{pay * (90 + random.IntN(51)) / 100, 1 + random.IntN(5), 4 + random.IntN(9)}}
	seeker.sampleValuations(random)
	recruiter.sampleValuations(random)
	return seeker, recruiter
}

// SampleWithRange is [SampleWithoutRange] for a job with a public pay range whose maximum is 10% to 90% above its
// minimum. The jobseeker's reservation pay is anywhere in the range, and the recruiter's in its upper half.
func SampleWithRange(random *rand.Rand) (seeker, recruiter Party) {
	seeker, recruiter = SampleWithoutRange(random)
	low := seeker.Limit.Pay
	width := low * (10 + random.IntN(81)) / 100
	seeker.Limit.Pay, seeker.aspiration = low+random.IntN(width), low+width
	recruiter.Limit.Pay, recruiter.aspiration, recruiter.advertised.Pay = low+width-random.IntN(width/2), low, low
	recruiter.sampleValuations(random)
	return seeker, recruiter
}

func (p *Party) sampleValuations(random *rand.Rand) {
	pay := float64(p.Limit.Pay)
	p.DayValue = roundDown(pay*maxDayValueRatio*random.Float64(), p.Limit.Pay)
	p.WeekValue = roundDown(pay*maxWeekValueRatio*random.Float64(), p.Limit.Pay)
}
