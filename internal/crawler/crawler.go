// Package crawler fetches adverts into the pool from the sources that the operator lists, and requests no other URL. A
// source with a high yield is fetched more often; one with no yield is fetched less often, but never dropped.
package crawler

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"skillcube/internal/store/adverts"
	"skillcube/internal/store/database"
)

// A Crawler fetches adverts for one pool. Several crawlers may share a database.
type Crawler struct {
	db        *database.DB
	pool      *adverts.Pool
	userAgent string
	now       func() time.Time
	timeout   time.Duration // per request
	maxBytes  int64
}

// New returns a crawler whose User-Agent header includes version.
func New(db *database.DB, p *adverts.Pool, version string) *Crawler {
	return &Crawler{db, p, robotsAgent + "/" + version, time.Now, 30 * time.Second, maxBytes}
}

// A FetchResult is the outcome of crawling one source once.
type FetchResult struct {
	Source string `json:"id"`
	// Skipped is true if the source was not due, or its Retry-After period had not elapsed.
	Skipped   bool `json:"skipped,omitempty"`
	Unchanged bool `json:"unchanged,omitempty"`
	// Adverts counts the fetched adverts by status.
	Adverts adverts.StatusCounts `json:"adverts"`
	// Delisted counts the adverts that the source no longer lists.
	Delisted int       `json:"delisted,omitempty"`
	Next     time.Time `json:"next"`
	Error    string    `json:"error,omitempty"`
}

// FetchSources fetches the sources that are due or, if force is set, all that are outside a Retry-After period. Hosts
// are fetched concurrently, and each host's sources sequentially.
func (c *Crawler) FetchSources(ctx context.Context, sources []Source, force bool) []FetchResult {
	const maxConcurrentHosts = 6
	results, byHost := make([]FetchResult, len(sources)), map[string][]int{}
	for i, source := range sources {
		byHost[source.URL.Host] = append(byHost[source.URL.Host], i)
	}
	var group errgroup.Group
	group.SetLimit(maxConcurrentHosts)
	for _, sourceIndexes := range byHost {
		group.Go(func() error {
			client := &hostClient{Crawler: c, robots: map[string]*robotsPolicy{}}
			for _, i := range sourceIndexes {
				results[i] = client.crawlSource(ctx, sources[i], force)
			}
			return nil
		})
	}
	_ = group.Wait() // errors are recorded in results
	return results
}

// Run fetches each source whenever it is due, until ctx is canceled.
func (c *Crawler) Run(ctx context.Context, sources []Source, log *slog.Logger) {
	for ctx.Err() == nil {
		for _, result := range c.FetchSources(ctx, sources, false) {
			switch {
			case result.Skipped || ctx.Err() != nil:
			case result.Error != "":
				log.Warn("fetch source failed", "source", result.Source, "error", result.Error, "next", result.Next)
			default:
				log.Info("fetched source", "source", result.Source, "adverts", result.Adverts, "delisted", result.Delisted, "next", result.Next)
			}
		}
		select {
		case <-time.After(time.Minute):
		case <-ctx.Done():
		}
	}
}

func (c *hostClient) crawlSource(ctx context.Context, source Source, force bool) FetchResult {
	result := FetchResult{Source: source.String(), Adverts: adverts.StatusCounts{}}
	state, acquired, err := c.acquireLease(ctx, source, force)
	if result.Skipped = !acquired && err == nil; acquired {
		if err = c.importSource(ctx, source, &state, &result); err != nil {
			state.recordFailure(c.now(), err)
		} else {
			state.recordSuccess(c.now(), result.Adverts[adverts.Listed])
		}
		err = errors.Join(err, c.db.Write(ctx, func(tx *database.Tx) error { return state.saveState(tx, source) }))
	}
	if result.Next = time.Unix(state.dueAt, 0).UTC(); err != nil {
		result.Error = strings.ReplaceAll(err.Error(), "\n", ": ")
	}
	return result
}

// importSource fetches source and updates the pool. If a page fails, the earlier pages are still imported.
func (c *hostClient) importSource(ctx context.Context, source Source, state *sourceState, result *FetchResult) (err error) {
	fetched, fetchErr := c.fetchPages(ctx, source, state)
	if result.Unchanged = fetched.isUnchanged; result.Unchanged {
		return nil
	}
	// Delisting comes first, so that a job that was reposted under a new link is no duplicate of its old posting.
	if fetched.isComplete && fetchErr == nil {
		result.Delisted, err = c.pool.DelistAbsent(ctx, source.String(), fetched.adverts)
	}
	if err == nil {
		result.Adverts, err = c.pool.ImportAdverts(ctx, source.String(), fetched.adverts)
	}
	if err = errors.Join(fetchErr, err); err == nil {
		state.etag, state.lastModified = fetched.etag, fetched.lastModified
	}
	return err
}
