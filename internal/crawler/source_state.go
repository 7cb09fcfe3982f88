package crawler

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"skillcube/internal/store/database"
)

// A sourceState is the state of a source that persists between fetches. Its timestamps are Unix seconds.
type sourceState struct {
	YieldEstimate
	fetchedAt, dueAt, retryAt int64
	failureCount              int
	etag, lastModified        string
}

// leaseDuration is how long one process has exclusive use of a source.
const leaseDuration = 20 * time.Minute

// acquireLease loads the state of source and reports whether to fetch it. If acquired is true, no other server fetches
// it for leaseDuration.
func (c *Crawler) acquireLease(ctx context.Context, source Source, force bool) (state sourceState, acquired bool, err error) {
	now := c.now()
	loadState := func(tx *database.Tx) error {
		var thousandths, seconds int64
		err := tx.Get(`SELECT found, watched, visited, due, barred, failures, etag, modified FROM trails WHERE source = $1`, database.Args{source.String()},
			&thousandths, &seconds, &state.fetchedAt, &state.dueAt, &state.retryAt, &state.failureCount, &state.etag, &state.lastModified)
		state.YieldEstimate = YieldEstimate{float64(thousandths) / 1000, time.Duration(seconds) * time.Second}
		if errors.Is(err, sql.ErrNoRows) {
			state.YieldEstimate, err = NewYieldEstimate(), nil
		}
		acquired = now.Unix() >= state.retryAt && (force || now.Unix() >= state.dueAt)
		return err
	}
	if err := c.db.Read(ctx, loadState); err != nil || !acquired {
		return state, false, err
	}
	err = c.db.Write(ctx, func(tx *database.Tx) error {
		if err := loadState(tx); err != nil || !acquired {
			return err
		}
		state.dueAt = now.Add(leaseDuration).Unix()
		return state.saveState(tx, source)
	})
	return state, acquired && err == nil, err
}

func (state *sourceState) saveState(tx *database.Tx, source Source) error {
	return tx.Exec(`INSERT INTO trails (source, found, watched, visited, due, barred, failures, etag, modified) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (source) DO UPDATE SET found = $2, watched = $3, visited = $4, due = $5, barred = $6, failures = $7, etag = $8, modified = $9`,
		source.String(), int64(state.AdvertCount*1000), int64(state.Period.Seconds()), state.fetchedAt, state.dueAt, state.retryAt, state.failureCount, state.etag, state.lastModified)
}

// recordSuccess updates the yield estimate with newCount, resets failureCount and schedules the next fetch. The first
// fetch is excluded from the estimate, because its adverts accumulated over an unknown period.
func (state *sourceState) recordSuccess(now time.Time, newCount int) {
	if state.fetchedAt > 0 {
		state.YieldEstimate = state.AddObservation(max(0, now.Sub(time.Unix(state.fetchedAt, 0))), newCount)
	}
	state.fetchedAt, state.failureCount, state.dueAt = now.Unix(), 0, now.Add(state.ComputeInterval()).Unix()
}

// recordFailure schedules the next fetch with exponential backoff, and no earlier than any Retry-After time in cause.
func (state *sourceState) recordFailure(now time.Time, cause error) {
	state.dueAt = now.Add(min(minInterval<<min(state.failureCount, 10), maxInterval)).Unix()
	state.failureCount++
	if b, ok := errors.AsType[retryAfterError](cause); ok {
		state.retryAt = b.until.Add(time.Second - 1).Unix()
		state.dueAt = max(state.dueAt, state.retryAt)
	}
}
