package main

import (
	"fmt"

	"skillcube/internal/market/negotiate"
)

// evaluateNegotiation simulates negotiations and reads no data. The agents were tuned on different seeds.
func evaluateNegotiation(string) error {
	const cases, seed = 10_000, 2028
	show := func(name string, trial negotiate.SimulationStats) {
		printMetric(name+": moves beyond own limits", fmt.Sprint(trial.Violations), "0")
		printMetric(name+": agreed, where a deal exists", fmt.Sprintf("%d of %d", trial.Agreed, trial.Feasible), "98%")
		printMetric(name+": mean share of the Nash product", fmt.Sprintf("%.1f%%", 100*trial.NashEfficiency), "95%")
		printMetric(name+": jobseeker's share of the gains", fmt.Sprintf("%.1f%%", 100*trial.SeekerShare), "")
	}
	all := []negotiate.Style{negotiate.Firm, negotiate.Fair, negotiate.Hurried}
	for _, styles := range [][]negotiate.Style{all, all[:1], all[1:2], all[2:]} {
		show(fmt.Sprint("no range ", styles), negotiate.Simulate(negotiate.SampleWithoutRange, cases, seed, styles...))
		show(fmt.Sprint("known range ", styles), negotiate.Simulate(negotiate.SampleWithRange, cases, seed, styles...))
	}
	return nil
}
