package library

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume"
	"skillcube/internal/store/database"
)

// RemovePerson deletes the person identified by a copy ID, an alias or an e-mail address: all of their resumes, with
// earlier versions, postings, duplicates, shortlist memberships and alerts. Add then skips those resumes unless Readmit
// is set. It returns the removed IDs. Call [Library.PurgeDeletedData] after the last removal.
func (l *Library) RemovePerson(ctx context.Context, who string) (ids []string, err error) {
	numbers, err := l.findResumesOfPerson(ctx, who)
	if err != nil {
		return nil, err
	}
	err = l.runEdit(ctx, func(e *editor) {
		for _, number := range numbers {
			ids = append(ids, e.eraseResume(number)...)
		}
		if len(ids) == 0 && e.eraseOrphans(who, "") {
			ids = []string{who}
		}
	})
	if err != nil {
		return nil, err
	}
	if len(ids) == 0 {
		return nil, fmt.Errorf("the library has nobody with the id or e-mail address %q: `skillcube shortlist` shows ids", who)
	}
	return ids, nil
}

// PurgeDeletedData rewrites the library's files, so that they keep no byte of a deleted row. secure_delete alone misses
// the stale copies that B-tree balancing leaves in live pages, and the write-ahead log.
func (l *Library) PurgeDeletedData(ctx context.Context) error {
	vacuumErr := l.db.RunStatement(ctx, `VACUUM`)
	if vacuumErr != nil {
		vacuumErr = fmt.Errorf("removed, but rewriting %s, which needs twice its size in free space, failed: %w", fileName, vacuumErr)
	}
	var busy bool
	err := l.db.RunPragma(ctx, `wal_checkpoint(TRUNCATE)`, &busy, new(int), new(int))
	if busy {
		err = errors.New("removed, but the write-ahead log keeps the data until every other skillcube has closed the library")
	}
	return errors.Join(vacuumErr, err)
}

func (l *Library) findResumesOfPerson(ctx context.Context, who string) ([]int, error) {
	path, _ := filepath.Abs(who) // on error, only the ID is matched
	rows, err := database.Select(l.db.NewReader(ctx), selectResumeRows+`WHERE number = coalesce((SELECT resume FROM copies WHERE id = ?1),
		(SELECT resume FROM copies WHERE path = ?3), `+selectNumberOfAlias+`)`,
		database.Args{who, shortlist.ParseAlias(who), path}, (*resumeRow).scanTargets)
	switch {
	case err != nil, len(rows) == 0 && !strings.Contains(who, "@"):
		return nil, err
	case len(rows) == 0:
		return l.findByEmail(ctx, strings.TrimSpace(who), func(*resume.Document) bool { return true })
	}
	source, _ := decodeSource(rows[0].encoded) // a corrupt source decodes as empty, and is removed alone
	doc := source.Parse()
	if email := doc.Details().Email; email != "" {
		return l.findByEmail(ctx, email, func(other *resume.Document) bool { return shortlist.HaveSameAuthor(doc, other) })
	}
	return []int{rows[0].Number}, nil
}

// findByEmail returns the numbers of the resumes whose author has the address email, and that satisfy isMatch. It
// excludes resumes that only mention the address, for example as a referee's.
func (l *Library) findByEmail(ctx context.Context, email string, isMatch func(*resume.Document) bool) (numbers []int, err error) {
	email = strings.ToLower(email)
	for number, err := range mapResumes(l.db.NewReader(ctx), 0, math.MaxInt32, func(r shortlist.Resume) int {
		if !mayContainEmail(r.Source, email) {
			return 0
		}
		if doc := r.Source.Parse(); strings.EqualFold(doc.Details().Email, email) && isMatch(doc) {
			return r.Number
		}
		return 0
	}) {
		if err != nil {
			return nil, err
		} else if number != 0 {
			numbers = append(numbers, number)
		}
	}
	return numbers, nil
}

// mayContainEmail is a fast filter for findByEmail. An address can also be in the metadata, as the target of a link.
func mayContainEmail(source resume.Source, email string) bool {
	return strings.Contains(strings.ToLower(fmt.Sprint(source)), email)
}

func (e *editor) eraseResume(number int) (ids []string) {
	if !e.scanRow(`SELECT number FROM resumes WHERE number = ?`, database.Args{number}, new(int)) {
		return nil
	}
	name := e.loadSource(number).Parse().Name
	const fingerprints = `SELECT fingerprint FROM resumes WHERE number = ?1 UNION SELECT fingerprint FROM versions WHERE resume = ?1`
	e.exec(`REPLACE INTO removed `+fingerprints, number)
	e.exec(`DELETE FROM members WHERE fingerprint IN (`+fingerprints+`)`, number)
	e.exec(`DELETE FROM alerts WHERE fingerprint IN (`+fingerprints+`)`, number)
	e.exec(`DELETE FROM versions WHERE resume = ?`, number)
	e.deleteResume(number)
	if e.err == nil {
		ids, e.err = database.SelectColumn[string](e.tx, `DELETE FROM copies WHERE resume = ? RETURNING id`, number)
	}
	for _, id := range ids {
		e.eraseOrphans(id, name)
	}
	return ids
}

// eraseOrphans deletes the rows with the given ID or person's name that belong to no stored resume: unreadable files,
// and versions that were replaced in format 1, which kept no history. It reports whether there were any.
func (e *editor) eraseOrphans(id, name string) (found bool) {
	const isOrphan = ` AND fingerprint NOT IN (SELECT fingerprint FROM resumes) AND fingerprint NOT IN (SELECT fingerprint FROM versions)`
	for _, statement := range []string{
		`DELETE FROM unreadable WHERE id = ?1 AND ?2 NOT NULL`,
		`DELETE FROM members WHERE (id = ?1 OR name = nullif(?2, ''))` + isOrphan,
		`DELETE FROM alerts WHERE (id = ?1 OR alert ->> 'name' = nullif(?2, ''))` + isOrphan,
	} {
		found = e.scanRow(statement+` RETURNING id`, database.Args{id, name}, new(string)) || found
	}
	return found
}

// IsRemoved reports whether the resume with fingerprint was removed on request.
func (l *Library) IsRemoved(ctx context.Context, fingerprint shortlist.Fingerprint) (removed bool, err error) {
	err = l.db.NewReader(ctx).Get(`SELECT EXISTS (SELECT 1 FROM removed WHERE fingerprint = ?)`, database.Args{fingerprint}, &removed)
	return removed, err
}
