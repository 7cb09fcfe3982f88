package crawler

import (
	"math"
	"time"
)

// A YieldEstimate is the number of new adverts that a source produced over a recent period. Both values decay
// exponentially, so that the estimate tracks a source whose rate changes.
type YieldEstimate struct {
	AdvertCount float64
	Period      time.Duration
}

const (
	day      = 24 * time.Hour
	halfLife = 7 * day
	// baseInterval is the fetch interval of a source that yields one advert per day.
	baseInterval = 8 * time.Hour
	minInterval  = 30 * time.Minute
	maxInterval  = 2 * day
	// The prior for a new source is priorCount adverts per priorPeriod.
	priorCount, priorPeriod = 1, day / 2
)

// NewYieldEstimate returns the prior estimate for a source with no fetch history.
func NewYieldEstimate() YieldEstimate { return YieldEstimate{priorCount, priorPeriod} }

// AddObservation returns the estimate updated with a fetch that found newCount adverts, elapsed after the previous
// fetch.
func (t YieldEstimate) AddObservation(elapsed time.Duration, newCount int) YieldEstimate {
	decay := math.Exp2(-float64(elapsed) / float64(halfLife))
	return YieldEstimate{t.AdvertCount*decay + float64(newCount), time.Duration(float64(t.Period)*decay) + elapsed}
}

// ComputeInterval returns the delay before the next fetch. For a fixed number of fetches, mean advert latency is
// minimal when each source's fetch rate is proportional to the square root of its yield.
func (t YieldEstimate) ComputeInterval() time.Duration {
	perDay := t.AdvertCount / (float64(t.Period) / float64(day))
	return time.Duration(max(float64(minInterval), min(float64(maxInterval), float64(baseInterval)/math.Sqrt(perDay))))
}
