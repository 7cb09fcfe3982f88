package adverts

import (
	"context"

	"skillcube/internal/advert"
	"skillcube/internal/store/database"
)

// A postingKey identifies a posting within one source: by its link or, if it has none, by its title.
type postingKey struct{ link, title string }

func newPostingKey(link, title string) postingKey {
	if link != "" {
		return postingKey{link: link}
	}
	return postingKey{title: title}
}

func (p *Pool) isClosed(a advert.Advert) bool {
	return a.Closes != "" && a.Closes < formatDay(p.currentDay())
}

// DelistAbsent compares the adverts of source with current, its complete list of postings. It delists those that are
// absent or closed, and lists again those that have returned, without counting them twice. It returns the number
// delisted.
func (p *Pool) DelistAbsent(ctx context.Context, source string, current []advert.Advert) (delistedCount int, err error) {
	isOpen := map[postingKey]bool{}
	for _, a := range current {
		if a.Link == "" {
			a, _ = a.Sanitize() // an invalid advert was never stored
		}
		if !p.isClosed(a) {
			isOpen[newPostingKey(a.Link, a.Title)] = true
		}
	}
	type storedAdvert struct {
		id                 int
		state, link, title string
	}
	err = p.db.Write(ctx, func(tx *database.Tx) error {
		const query = `SELECT id, state, link, title FROM adverts WHERE state IN ('listed', 'closed') AND day >= $1 AND source = $2 ORDER BY id`
		stored, err := database.Select(tx, query, database.Args{p.oldestActiveDay(), source},
			func(s *storedAdvert) []any { return []any{&s.id, &s.state, &s.link, &s.title} })
		for i := 0; i < len(stored) && err == nil; i++ {
			s := stored[i]
			if open := isOpen[newPostingKey(s.link, s.title)]; open && s.state == "closed" {
				err = relistAdvert(tx, s.id)
			} else if !open && s.state == "listed" {
				delistedCount++
				err = delistAdvert(tx, s.id)
			}
		}
		return err
	})
	return delistedCount, err
}

func delistAdvert(tx *database.Tx, id int) error {
	if err := tx.Exec(`DELETE FROM advert_reports WHERE advert = $1`, id); err != nil {
		return err
	}
	if err := tx.Exec(`UPDATE adverts SET state = 'closed' WHERE id = $1`, id); err != nil {
		return err
	}
	return bumpRevision(tx)
}

// relistAdvert assigns a new number, because browsers download only the numbers above the highest that they have.
func relistAdvert(tx *database.Tx, id int) error {
	number, err := incrementCounter(tx, "number")
	if err != nil {
		return err
	}
	if err := tx.Exec(`UPDATE adverts SET state = 'listed', number = $1 WHERE id = $2`, number, id); err != nil {
		return err
	}
	return bumpRevision(tx)
}
