package forecast

import (
	"fmt"
	"math"
	"slices"

	"skillcube/internal/resume"
)

// A forecaster holds the statistics pooled over all functions of a history, which it applies to each series.
type forecaster struct {
	snapshot bool
	ahead    int
	market   []float64
	// residuals holds a sample of the functions' scaled backtest errors, by method and horizon.
	residuals map[Method][MaxHorizon][]float64
}

func newForecaster(functions []Series, snapshot bool, ahead int) *forecaster {
	f := &forecaster{snapshot: snapshot, ahead: ahead, residuals: map[Method][MaxHorizon][]float64{}}
	var panel [][]float64
	for i := range functions {
		if f.checkForecastable(&functions[i]) == "" {
			panel = append(panel, logTransform(functions[i].counts()))
		}
	}
	f.market = computeMarketGrowth(panel, maxHistoryMonths)
	if len(panel) < minMarketSeries {
		return f
	}
	for _, logs := range panel {
		m := fitModel(logs, f.market)
		residuals := f.residuals[m.method]
		for i := range ahead {
			residuals[i] = append(residuals[i], m.computeScaledErrors(i+1)...)
		}
		f.residuals[m.method] = residuals
	}
	for method, residuals := range f.residuals {
		for i := range ahead {
			residuals[i] = subsampleQuantiles(residuals[i])
		}
		f.residuals[method] = residuals
	}
	return f
}

// subsampleQuantiles returns at most 100 evenly spaced quantiles of values, so that they do not outweigh a series' own
// errors.
func subsampleQuantiles(values []float64) (kept []float64) {
	slices.Sort(values)
	n := min(len(values), 100)
	for i := range n {
		kept = append(kept, values[(2*i+1)*len(values)/(2*n)])
	}
	return kept
}

func (s *Series) counts() []float64 {
	counts := make([]float64, len(s.History))
	for i, p := range s.History {
		counts[i] = p.Count
	}
	return counts
}

// checkForecastable returns the reason why s cannot be forecast, or "".
func (f *forecaster) checkForecastable(s *Series) string {
	n := len(s.History)
	if f.snapshot {
		return "No forecast from one day's snapshot: it holds only the adverts still open, so hiring always seems to rise."
	}
	if n < monthsPerYear {
		return fmt.Sprintf("Too little data: a forecast needs %d months of history, and this has %d.", monthsPerYear, n)
	}
	const minDenseMedian = 10 // at or above this median, a month with no rows is missing data
	median := slices.Sorted(slices.Values(s.counts()[n-monthsPerYear:]))[monthsPerYear/2-1]
	if median == 0 {
		return "Too little data: at least half of the last 12 months had no adverts."
	}
	if gap := slices.Index(s.cellCounts[n-monthsPerYear:], 0); gap >= 0 && median >= minDenseMedian {
		return fmt.Sprintf("No forecast across a gap: there is no count for %s, not even 0.", s.History[n-monthsPerYear+gap].Month)
	}
	return ""
}

// addForecast sets s.Forecast or s.SkipReason. last is the final month of s.
func (f *forecaster) addForecast(s *Series, last resume.Month) {
	if s.SkipReason = f.checkForecastable(s); s.SkipReason != "" {
		return
	}
	m, t := fitModel(logTransform(s.counts()), f.market), len(s.History)-1
	s.Method = m.method
	toCount := func(log float64) float64 { return roundCount(math.Expm1(log)) }
	spread := 0.0 // non-decreasing with the horizon
	// A jump after a constant run is thousands of times errorScale, so the series' range caps the interval.
	maxSpread := slices.Max(m.logs) - slices.Min(m.logs) + math.Ln2
	for i := range f.ahead {
		prediction := m.predict(m.method, t, i+1)
		spread = max(spread, min(maxSpread, m.errorScale[t]*conformalQuantile(append(m.computeScaledErrors(i+1), f.residuals[m.method][i]...))))
		s.Forecast = append(s.Forecast, Point{formatMonth(last + resume.Month(i+1)), toCount(prediction), toCount(prediction - spread), toCount(prediction + spread)})
	}
}
