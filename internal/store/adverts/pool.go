// Package adverts stores the adverts that visitors share and the operator imports. All state is in the database, so
// any number of servers can share one.
package adverts

import (
	"context"
	"sync"
	"time"

	"skillcube/internal/advert"
	"skillcube/internal/advert/scam"
	"skillcube/internal/store/database"
	"skillcube/internal/taxonomy/index"
)

// topic is the notification topic for changes to the listed adverts.
const topic = "adverts"

const (
	// TTLDays is how long an advert stays listed or awaits review.
	TTLDays = 60
	// retentionDays is how long an expired or rejected advert is retained for duplicate detection.
	retentionDays = 365
	// maxWaiting limits the review queue, at more adverts than an operator can read.
	maxWaiting = 2_000
)

// A Pool stores adverts. It is safe for concurrent use.
type Pool struct {
	db  *database.DB
	ix  *index.Index
	now func() time.Time

	filterMu       sync.Mutex
	filter         *scam.Filter // immutable: replaced by a trained clone
	lastVerdictSeq int          // sequence number of the last verdict that filter was trained on

	snapshotLock chan struct{} // guards snapshot; a channel, so that waiting for it can be canceled
	snapshot     *Snapshot
}

// New returns the pool stored in db. It parses adverts with ix, and dates them with now.
func New(db *database.DB, ix *index.Index, now func() time.Time) *Pool {
	return &Pool{db: db, ix: ix, now: now, snapshotLock: make(chan struct{}, 1), snapshot: &Snapshot{}}
}

// Subscribe returns a channel that receives whenever the listed adverts may have changed, until ctx is canceled.
func (p *Pool) Subscribe(ctx context.Context) <-chan struct{} { return p.db.Listen(ctx, topic) }

func (p *Pool) currentDay() int { return int(p.now().Unix() / (24 * 60 * 60)) }

// oldestActiveDay returns the earliest day number whose adverts have not expired.
func (p *Pool) oldestActiveDay() int { return p.currentDay() - TTLDays + 1 }

func formatDay(day int) string { return time.Unix(0, 0).UTC().AddDate(0, 0, day).Format(time.DateOnly) }

// incrementCounter increments the named counter and returns its new value.
func incrementCounter(tx *database.Tx, counter string) (value int, err error) {
	err = tx.Get(`UPDATE advert_counters SET value = value + 1 WHERE name = $1 RETURNING value`, database.Args{counter}, &value)
	return value, err
}

func bumpRevision(tx *database.Tx) error {
	tx.Notify(topic)
	_, err := incrementCounter(tx, "revision")
	return err
}

// A Listing is an advert with its number in the pool.
type Listing struct {
	Number int `json:"number"`
	advert.Advert
}

const (
	listingColumns      = `COALESCE(number, 0), title, employer, place, pay, link, posted, body`
	fromAdvertsWithText = ` FROM adverts JOIN advert_texts ON advert = id `
)

func (l *Listing) scanTargets() []any {
	return []any{&l.Number, &l.Title, &l.Employer, &l.Location, &l.Pay, &l.Link, &l.Posted, &l.Text}
}

// DeleteExpired deletes the texts of expired adverts, and the rows older than retentionDays. Queries exclude expired
// adverts whether or not it has run.
func (p *Pool) DeleteExpired(ctx context.Context) error {
	return p.db.Write(ctx, func(tx *database.Tx) error {
		const pastTTL = ` state IN ('waiting', 'listed', 'closed') AND day < $1`
		const pastRetention = ` state IN ('refused', 'expired') AND day < $1`
		for _, step := range []struct {
			query string
			day   int
		}{
			{`DELETE FROM advert_reports WHERE advert IN (SELECT id FROM adverts WHERE` + pastTTL + `)`, p.oldestActiveDay()},
			{`DELETE FROM advert_texts WHERE advert IN (SELECT id FROM adverts WHERE` + pastTTL + `)`, p.oldestActiveDay()},
			{`UPDATE adverts SET state = 'expired', reasons = '' WHERE` + pastTTL, p.oldestActiveDay()},
			{`DELETE FROM advert_bands WHERE advert IN (SELECT id FROM adverts WHERE` + pastRetention + `)`, p.currentDay() - retentionDays},
			{`DELETE FROM adverts WHERE` + pastRetention, p.currentDay() - retentionDays},
		} {
			if err := tx.Exec(step.query, step.day); err != nil {
				return err
			}
		}
		return nil
	})
}
