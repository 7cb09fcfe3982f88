package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"skillcube/internal/market/forecast"
	"skillcube/internal/taxonomy/index"
)

// A backtest accumulates the errors of three-month-ahead forecasts.
type backtest struct {
	forecasts              int
	modelError, naiveError float64
	covered                proportion
}

// runRollingOrigin forecasts every series of h from month 24 and from each later month.
func (b *backtest) runRollingOrigin(ix *index.Index, h forecast.History) error {
	const known, ahead = 24, 3
	whole, err := h.RunQuery(ix, forecast.Query{}, time.Now())
	if err != nil {
		return err
	}
	for t := known; t+ahead <= len(whole.Total.History); t++ {
		today, _ := time.Parse("2006-01", whole.Total.History[t].Month) // the forecast package generated this string
		then, err := h.RunQuery(ix, forecast.Query{Ahead: ahead}, today)
		if err != nil {
			return err
		}
		for _, s := range then.Parts {
			history := whole.Parts[slices.IndexFunc(whole.Parts, func(p forecast.Series) bool { return p.Name == s.Name })].History
			forecast, outcome := s.Forecast[ahead-1], history[t+ahead-1].Count
			b.forecasts++
			b.modelError += math.Abs(forecast.Count/outcome - 1)
			b.naiveError += math.Abs(history[t-1].Count/outcome - 1)
			b.covered.add(forecast.Low <= outcome && outcome <= forecast.High)
		}
	}
	return nil
}

func (b *backtest) formatMeanPercent(sum float64) string {
	return fmt.Sprintf("%.2f%%", 100*sum/float64(b.forecasts))
}

func evaluateTrends(dataDir string) error {
	text, err := os.ReadFile(filepath.Join(dataDir, "adverts/indeed-postings-by-sector.csv"))
	if err != nil {
		return err
	}
	ix := index.Builtin()
	history, err := forecast.ReadCSV(ix, text)
	if err != nil {
		return err
	}
	var together, alone backtest
	if err := together.runRollingOrigin(ix, history); err != nil {
		return err
	}
	sectors := map[string][]forecast.Count{}
	for _, c := range history.Counts {
		sectors[c.Function] = append(sectors[c.Function], c)
	}
	for _, counts := range sectors {
		if err := alone.runRollingOrigin(ix, forecast.History{Counts: counts}); err != nil {
			return err
		}
	}
	printMetric("mean absolute error three months ahead", together.formatMeanPercent(together.modelError), "5.0%")
	printMetric("the same with no change", together.formatMeanPercent(together.naiveError), "")
	printMetric("outcomes inside the 80% interval", together.covered.String(), "75-85%")
	printMetric("error with each sector in a file of its own", alone.formatMeanPercent(alone.modelError), "")
	printMetric("outcomes inside the interval then", alone.covered.String(), "")
	return nil
}
