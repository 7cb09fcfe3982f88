package library

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/store/database"
)

// SaveShortlist stores saved. It fails if the name is in use.
func (l *Library) SaveShortlist(ctx context.Context, saved shortlist.Saved) error {
	criteriaJSON, err := json.Marshal(saved.Criteria)
	if err != nil {
		return err
	}
	return l.runWrite(ctx, func(tx *database.Tx) error {
		var exists bool
		if err := tx.Get(`SELECT EXISTS (SELECT 1 FROM shortlists WHERE name = ?)`, database.Args{saved.Name}, &exists); err != nil {
			return err
		} else if exists {
			return fmt.Errorf("a shortlist is saved as %q already: pick another name, or delete it with `skillcube library saved --delete`", saved.Name)
		}
		err := tx.Exec(`INSERT INTO shortlists VALUES (?, ?, ?)`, saved.Name, saved.Date.Format(time.RFC3339), string(criteriaJSON))
		for _, m := range saved.Members {
			if err != nil {
				break
			}
			err = tx.Exec(`INSERT INTO members VALUES (?, ?, ?, ?, ?)`, saved.Name, m.ID, m.Fingerprint, m.Name, m.Composite)
		}
		return err
	})
}

// ListShortlists returns the saved shortlists, oldest first.
func (l *Library) ListShortlists(ctx context.Context) ([]shortlist.Saved, error) {
	return l.selectShortlists(ctx, `ORDER BY rowid`)
}

// FindShortlist returns the saved shortlist with the given name.
func (l *Library) FindShortlist(ctx context.Context, name string) (shortlist.Saved, error) {
	found, err := l.selectShortlists(ctx, `WHERE name = ?`, name)
	if err != nil {
		return shortlist.Saved{}, err
	} else if len(found) == 0 {
		return shortlist.Saved{}, fmt.Errorf("no shortlist is saved as %q: `skillcube library saved %s` lists them", name, l.Dir)
	}
	return found[0], nil
}

// selectMembers derives each member's alias number from the resume that has, or once had, its fingerprint.
const selectMembers = `SELECT id, fingerprint, name, composite, coalesce((SELECT ` + selectFirstNumber + `
	FROM resumes WHERE number = coalesce(
		(SELECT number FROM resumes WHERE fingerprint = members.fingerprint),
		(SELECT resume FROM versions WHERE fingerprint = members.fingerprint))), 0)
	FROM members WHERE shortlist = ? ORDER BY rowid`

func (l *Library) selectShortlists(ctx context.Context, clause string, args ...any) ([]shortlist.Saved, error) {
	type shortlistRow struct{ name, date, criteria string }
	reader := l.db.NewReader(ctx)
	rows, err := database.Select(reader, `SELECT name, date, brief FROM shortlists `+clause, args,
		func(r *shortlistRow) []any { return []any{&r.name, &r.date, &r.criteria} })
	all := make([]shortlist.Saved, len(rows))
	for i, row := range rows {
		members, membersErr := database.Select(reader,
			selectMembers, database.Args{row.name},
			func(m *shortlist.Member) []any { return []any{&m.ID, &m.Fingerprint, &m.Name, &m.Composite, &m.Number} })
		all[i] = shortlist.Saved{Version: shortlist.SavedVersion, Name: row.name, Members: members}
		err = errors.Join(err, membersErr, all[i].Date.UnmarshalText([]byte(row.date)), json.Unmarshal([]byte(row.criteria), &all[i].Criteria))
	}
	return all, err
}

// DeleteShortlist deletes the named shortlist, but not its resumes.
func (l *Library) DeleteShortlist(ctx context.Context, name string) error {
	if _, err := l.FindShortlist(ctx, name); err != nil {
		return err
	}
	return l.runWrite(ctx, func(tx *database.Tx) error {
		if err := tx.Exec(`DELETE FROM members WHERE shortlist = ?`, name); err != nil {
			return err
		}
		return tx.Exec(`DELETE FROM shortlists WHERE name = ?`, name)
	})
}
