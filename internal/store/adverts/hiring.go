package adverts

import (
	"context"

	"skillcube/internal/store/database"
)

// A Hiring is the number of adverts listed for one employer, function and month.
type Hiring struct {
	// Month, formatted as 2026-03, is that of the source's posting date or, without one, of the listing date.
	Month    string `json:"month"`
	Employer string `json:"employer"` // empty if the advert names none
	Function string `json:"function"` // a function ID; empty if unknown
	Adverts  int    `json:"adverts"`
}

// ListHiring returns the counts from the month since onward, sorted by month. Counts are retained after their adverts
// expire.
func (p *Pool) ListHiring(ctx context.Context, since string) (counts []Hiring, err error) {
	err = p.db.Read(ctx, func(tx *database.Tx) error {
		counts, err = database.Select(tx, `SELECT month, employer, function, adverts FROM hiring WHERE month >= $1 AND adverts > 0 ORDER BY month, employer, function`,
			database.Args{since}, func(h *Hiring) []any { return []any{&h.Month, &h.Employer, &h.Function, &h.Adverts} })
		return err
	})
	return counts, err
}

// maxPostingAgeDays is the maximum age at listing of an advert that is counted. Older adverts are the few of their
// month that are still open, so they are a biased sample of that month.
const maxPostingAgeDays = 31

// adjustHiringCount adds delta to the hiring count of the advert with the given id.
func adjustHiringCount(tx *database.Tx, id, delta int) error {
	var (
		h      Hiring
		posted string
		day    int
	)
	if err := tx.Get(`SELECT employer, function, posted, day FROM adverts WHERE id = $1`, database.Args{id}, &h.Employer, &h.Function, &posted, &day); err != nil {
		return err
	}
	date := formatDay(day)
	if len(posted) == len(date) && posted < date {
		date = posted
	}
	if date < formatDay(day-maxPostingAgeDays) {
		return nil
	}
	return tx.Exec(`INSERT INTO hiring (month, employer, function, adverts) VALUES ($1, $2, $3, $4)
		ON CONFLICT (month, employer, function) DO UPDATE SET adverts = hiring.adverts + excluded.adverts`,
		date[:len("2006-01")], h.Employer, h.Function, delta)
}
