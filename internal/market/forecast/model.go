package forecast

import (
	"math"
	"slices"
)

// The models work on log counts, so that a difference is a growth rate.

const (
	// Monthly damping factors for the market's growth and for a series' excess growth.
	marketDamping, seriesDamping = 0.8, 0.7
	// smoothing is the weight of the latest month in an exponential moving average.
	smoothing = 0.35
	// minMarketSeries is the number of series required to estimate market growth.
	minMarketSeries = 5
	// coverage is the nominal coverage probability of a prediction interval.
	coverage = 0.8
	// warmUp is the number of months of history before the first backtest forecast.
	warmUp = 3
)

// A Method is a forecasting model. Each series uses the one with the best backtest result.
type Method string

// The methods.
const (
	Momentum Method = "momentum" // damped trend
	Level    Method = "level"    // exponential moving average
	Season   Method = "season"   // seasonal naive, adjusted by year-on-year growth
)

// A model is a fitted series that can forecast from any of its months.
type model struct {
	logs []float64
	// market is the median growth across series in each month. drift and level are exponential moving averages.
	market, drift, level []float64
	method               Method
	// errorScale is the moving average of the absolute one-step errors. Intervals are scaled by it.
	errorScale []float64
}

func logTransform(counts []float64) []float64 {
	logs := make([]float64, len(counts))
	for i, count := range counts {
		logs[i] = math.Log1p(count)
	}
	return logs
}

// computeMarketGrowth returns the median growth in each of the last months. All series in panel end in the same month.
func computeMarketGrowth(panel [][]float64, months int) []float64 {
	market := make([]float64, months)
	for lag := 1; lag <= months; lag++ {
		var growths []float64
		for _, logs := range panel {
			if t := len(logs) - lag; t > 0 {
				growths = append(growths, logs[t]-logs[t-1])
			}
		}
		if n := len(growths); n >= minMarketSeries {
			slices.Sort(growths)
			market[months-lag] = (growths[n/2] + growths[(n-1)/2]) / 2
		}
	}
	return market
}

// fitModel fits logs. market must end in the same month and be at least as long.
func fitModel(logs, market []float64) *model {
	n := len(logs)
	m := &model{logs: logs, market: market[len(market)-n:], drift: make([]float64, n), level: slices.Clone(logs), errorScale: make([]float64, n)}
	for t := 1; t < n; t++ {
		m.drift[t] = updateAverage(m.drift[t-1], logs[t]-logs[t-1]-m.market[t], smoothing)
		m.level[t] = updateAverage(m.level[t-1], logs[t], smoothing)
	}
	m.method = m.selectMethod()
	const minError, minErrorWeight = 0.001, 0.2
	for t := 1; t < n; t++ {
		absoluteError := max(minError, math.Abs(logs[t]-m.predict(m.method, t-1, 1)))
		m.errorScale[t] = updateAverage(m.errorScale[t-1], absoluteError, max(minErrorWeight, 1/float64(t)))
	}
	return m
}

func updateAverage(mean, latest, weight float64) float64 { return mean + weight*(latest-mean) }

// predict forecasts month t+ahead using only data up to month t.
func (m *model) predict(method Method, t, ahead int) float64 {
	switch {
	case method == Momentum:
		return m.logs[t] + m.market[t]*sumDamping(marketDamping, ahead) + m.drift[t]*sumDamping(seriesDamping, ahead)
	case method == Season && t >= monthsPerYear:
		return m.logs[t+ahead-monthsPerYear] + (m.logs[t]-m.logs[t-monthsPerYear]+m.level[t]-m.level[t-monthsPerYear])/2
	}
	return m.level[t]
}

// sumDamping returns the geometric sum damping + damping² + … + damping^months.
func sumDamping(damping float64, months int) float64 {
	return damping * (1 - math.Pow(damping, float64(months))) / (1 - damping)
}

// selectMethod backtests each method on the last two years. Level is the default that Momentum and Season must beat,
// since fitting noise costs more than missing a trend.
func (m *model) selectMethod() Method {
	const ahead = 2
	n := len(m.logs)
	backtestError := func(method Method, from int) (sum float64) {
		for t := max(from, n-2*monthsPerYear); t+ahead < n; t++ {
			sum += math.Abs(m.logs[t+ahead] - m.predict(method, t, ahead))
		}
		return sum
	}
	best := Level
	if backtestError(Momentum, 1) < backtestError(Level, 1) {
		best = Momentum
	}
	if n >= 2*monthsPerYear && backtestError(Season, monthsPerYear) < 0.7*backtestError(best, monthsPerYear) {
		best = Season
	}
	return best
}

// computeScaledErrors returns the last year's absolute backtest errors at the horizon ahead, divided by errorScale.
func (m *model) computeScaledErrors(ahead int) (all []float64) {
	for t := max(warmUp-1, len(m.logs)-ahead-monthsPerYear); t+ahead < len(m.logs); t++ {
		all = append(all, math.Abs(m.logs[t+ahead]-m.predict(m.method, t, ahead))/m.errorScale[t])
	}
	return all
}

// conformalQuantile returns the bound that a new error stays under with probability coverage, as in conformal
// prediction.
func conformalQuantile(residuals []float64) float64 {
	slices.Sort(residuals)
	return residuals[min(len(residuals), int(math.Ceil(coverage*float64(len(residuals)+1))))-1]
}
