package adverts

import (
	"context"
	"database/sql"
	"errors"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/advert/scam"
	"skillcube/internal/apperror"
	"skillcube/internal/store/database"
)

// A Complaint is the reason that a visitor gives for reporting an advert.
type Complaint string

// Report reasons.
const (
	IsScam       Complaint = "scam"
	IsUnsuitable Complaint = "unsuitable"
	IsClosed     Complaint = "closed"
)

// ReportAdvert queues a listed advert for operator review. It does not hide the advert, because any visitor could then
// empty the pool.
func (p *Pool) ReportAdvert(ctx context.Context, number int, reason Complaint) error {
	if reason != IsScam && reason != IsUnsuitable && reason != IsClosed {
		return apperror.Errorf(apperror.Invalid, "the reason must be %s, %s or %s", IsScam, IsUnsuitable, IsClosed)
	}
	return p.db.Write(ctx, func(tx *database.Tx) error {
		var id int
		err := tx.Get(`SELECT id FROM adverts WHERE number = $1 AND state = 'listed' AND day >= $2`, database.Args{number, p.oldestActiveDay()}, &id)
		if errors.Is(err, sql.ErrNoRows) {
			return apperror.Errorf(apperror.NotFound, "that advert is no longer in the pool")
		} else if err != nil {
			return err
		}
		return tx.Exec(`INSERT INTO advert_reports (advert, reason, reports) VALUES ($1, $2, 1)
			ON CONFLICT (advert, reason) DO UPDATE SET reports = advert_reports.reports + 1`, id, string(reason))
	})
}

// A ReviewItem is an advert with its moderation data.
type ReviewItem struct {
	ID int `json:"id"`
	Listing
	Status Status `json:"status"`
	Source string `json:"source"` // empty if a visitor submitted it
	// Verdict is the scam filter's classification at submission time.
	scam.Verdict
	Reports map[Complaint]int `json:"reports"`
}

// ListReviewQueue returns the reported adverts, then the waiting ones, with suspected scams last.
func (p *Pool) ListReviewQueue(ctx context.Context) ([]ReviewItem, error) {
	return p.selectReviewItems(ctx, `(state = 'waiting' OR id IN (SELECT advert FROM advert_reports)) ORDER BY state, suspect >= 500, id`)
}

// ListPublished returns the listed adverts, newest first.
func (p *Pool) ListPublished(ctx context.Context) ([]ReviewItem, error) {
	return p.selectReviewItems(ctx, `state = 'listed' ORDER BY number DESC`)
}

func (p *Pool) selectReviewItems(ctx context.Context, condition string) (items []ReviewItem, err error) {
	type row struct {
		ReviewItem
		reasons string
	}
	type report struct {
		advert, reports int
		reason          Complaint
	}
	err = p.db.Read(ctx, func(tx *database.Tx) error {
		rows, err := database.Select(tx, `SELECT id, state, source, suspect, reasons, `+listingColumns+fromAdvertsWithText+`WHERE day >= $1 AND `+condition, database.Args{p.oldestActiveDay()},
			func(r *row) []any {
				return append([]any{&r.ID, &r.Status, &r.Source, &r.Probability, &r.reasons}, r.scanTargets()...)
			})
		if err != nil {
			return err
		}
		byID := map[int]map[Complaint]int{}
		for _, r := range rows {
			r.Probability /= 1000
			r.Scam, r.Reports = r.Probability >= 0.5, map[Complaint]int{}
			r.Reasons = append([]string{}, strings.FieldsFunc(r.reasons, func(c rune) bool { return c == '\n' })...)
			items, byID[r.ID] = append(items, r.ReviewItem), r.Reports
		}
		reports, err := database.Select(tx, `SELECT advert, reason, reports FROM advert_reports`, nil, func(r *report) []any { return []any{&r.advert, &r.reason, &r.reports} })
		for _, r := range reports {
			if counts := byID[r.advert]; counts != nil {
				counts[r.reason] = r.reports
			}
		}
		return err
	})
	return items, err
}

// A Decision is the result of the operator's review of an advert.
type Decision int

// Review decisions. All except Remove train the scam filter.
const (
	Approve      Decision = iota // list the advert, or keep it listed and delete its reports
	RejectAsScam                 // remove the advert as a scam
	Remove                       // remove the advert as closed or unsuitable
)

// maxVerdicts is the number of recent verdicts that train the filter. Older ones are deleted.
const maxVerdicts = 2_000

// ApplyDecision applies decision to the waiting or listed advert with the given id.
func (p *Pool) ApplyDecision(ctx context.Context, id int, decision Decision) error {
	return p.db.Write(ctx, func(tx *database.Tx) error {
		var (
			status Status
			a      advert.Advert
		)
		err := tx.Get(`SELECT state, title, body`+fromAdvertsWithText+`WHERE id = $1 AND day >= $2 AND state <> 'closed'`,
			database.Args{id, p.oldestActiveDay()}, &status, &a.Title, &a.Text)
		if errors.Is(err, sql.ErrNoRows) {
			return apperror.Errorf(apperror.NotFound, "no advert with the id %d is waiting or listed: see `skillcube adverts list`", id)
		}
		if err == nil {
			err = tx.Exec(`DELETE FROM advert_reports WHERE advert = $1`, id)
		}
		if err == nil && decision != Remove {
			err = recordVerdict(tx, a.FullText(), decision == RejectAsScam)
		}
		switch {
		case err != nil || decision == Approve && status == Listed:
			return err
		case decision == Approve:
			return p.publishAdvert(tx, id)
		case status == Listed && decision == RejectAsScam:
			err = adjustHiringCount(tx, id, -1)
		}
		if err != nil {
			return err
		}
		return rejectAdvert(tx, id)
	})
}

func rejectAdvert(tx *database.Tx, id int) error {
	if err := tx.Exec(`DELETE FROM advert_texts WHERE advert = $1`, id); err != nil {
		return err
	}
	if err := tx.Exec(`UPDATE adverts SET state = 'refused', reasons = '' WHERE id = $1`, id); err != nil {
		return err
	}
	return bumpRevision(tx)
}

func recordVerdict(tx *database.Tx, text string, isScam bool) error {
	flag := 0
	if isScam {
		flag = 1
	}
	seq, err := incrementCounter(tx, "verdict")
	if err == nil {
		err = tx.Exec(`INSERT INTO advert_verdicts (seq, scam, body) VALUES ($1, $2, $3)`, seq, flag, text)
	}
	if err != nil {
		return err
	}
	return tx.Exec(`DELETE FROM advert_verdicts WHERE seq <= $1`, seq-maxVerdicts)
}

// LoadScamFilter returns the built-in filter, further trained on the operator's verdicts.
func (p *Pool) LoadScamFilter(ctx context.Context) (*scam.Filter, error) {
	type verdict struct {
		seq, scam int
		text      string
	}
	p.filterMu.Lock()
	defer p.filterMu.Unlock()
	if p.filter == nil {
		p.filter = scam.Builtin()
	}
	err := p.db.Read(ctx, func(tx *database.Tx) error {
		verdicts, err := database.Select(tx, `SELECT seq, scam, body FROM advert_verdicts WHERE seq > $1 ORDER BY seq`, database.Args{p.lastVerdictSeq},
			func(v *verdict) []any { return []any{&v.seq, &v.scam, &v.text} })
		if err != nil || len(verdicts) == 0 {
			return err
		}
		p.filter = p.filter.Clone()
		for _, v := range verdicts {
			p.filter.Learn(v.text, v.scam == 1)
			p.lastVerdictSeq = v.seq
		}
		return nil
	})
	return p.filter, err
}
