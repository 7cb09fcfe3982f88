package library

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/store/database"
)

// This file stores the inbox agent's state: rules, processed files and alerts. Rules and alerts are JSON documents
// that package inbox defines. They are in the library so that RemovePerson can erase a person's alerts.

// execStatement runs one statement in its own write transaction.
func (l *Library) execStatement(ctx context.Context, statement string, args ...any) error {
	return l.runWrite(ctx, func(tx *database.Tx) error { return tx.Exec(statement, args...) })
}

func (l *Library) selectDocuments(ctx context.Context, query string, args ...any) ([]json.RawMessage, error) {
	return database.Select(l.db.NewReader(ctx), query, args, func(document *json.RawMessage) []any { return []any{(*[]byte)(document)} })
}

// SaveRule stores rule under name, replacing any rule with the same name.
func (l *Library) SaveRule(ctx context.Context, name string, rule json.RawMessage) error {
	return l.execStatement(ctx, `REPLACE INTO rules VALUES (?, ?)`, name, string(rule))
}

// ListRules returns the stored rules, sorted by name.
func (l *Library) ListRules(ctx context.Context) ([]json.RawMessage, error) {
	return l.selectDocuments(ctx, `SELECT rule FROM rules ORDER BY name`)
}

// DeleteRule deletes the named rule, and reports whether it existed.
func (l *Library) DeleteRule(ctx context.Context, name string) (existed bool, err error) {
	err = l.runWrite(ctx, func(tx *database.Tx) error {
		deleted, err := database.SelectColumn[string](tx, `DELETE FROM rules WHERE name = ? RETURNING name`, name)
		existed = len(deleted) > 0
		return err
	})
	return existed, err
}

// A PathHash identifies an inbox file without storing its name, which must not outlive the removal of its author.
type PathHash string

// HashPath returns the PathHash of path.
func HashPath(path string) PathHash { return PathHash(fmt.Sprintf("%x", sha256.Sum256([]byte(path)))) }

// ListProcessedFiles returns the stamps of the processed inbox files.
func (l *Library) ListProcessedFiles(ctx context.Context) (map[PathHash]string, error) {
	type file struct {
		path  PathHash
		stamp string
	}
	files, err := database.Select(l.db.NewReader(ctx), `SELECT path, stamp FROM seen`, nil,
		func(f *file) []any { return []any{&f.path, &f.stamp} })
	stamps := make(map[PathHash]string, len(files))
	for _, f := range files {
		stamps[f.path] = f.stamp
	}
	return stamps, err
}

// MarkFileProcessed records that the version of the file at path with the given stamp has been processed.
func (l *Library) MarkFileProcessed(ctx context.Context, path, stamp string) error {
	return l.execStatement(ctx, `REPLACE INTO seen VALUES (?, ?)`, HashPath(path), stamp)
}

// UnmarkFileProcessed deletes the record that MarkFileProcessed stored for path.
func (l *Library) UnmarkFileProcessed(ctx context.Context, path PathHash) error {
	return l.execStatement(ctx, `DELETE FROM seen WHERE path = ?`, path)
}

// An AlertKey holds the columns by which an alert is looked up. Rule and Fingerprint are empty for an unreadable file.
type AlertKey struct {
	ID, Rule    string
	Fingerprint shortlist.Fingerprint
}

// InsertAlert queues alert for the next digest. Queries read two fields of the document: "composite" and "stamp".
func (l *Library) InsertAlert(ctx context.Context, key AlertKey, alert json.RawMessage) error {
	return l.execStatement(ctx, `INSERT INTO alerts (alert, fingerprint, id, rule) VALUES (?, ?, ?, ?)`,
		string(alert), key.Fingerprint, key.ID, key.Rule)
}

// HasAlert reports whether rule already has an alert for the resume with fingerprint.
func (l *Library) HasAlert(ctx context.Context, rule string, fingerprint shortlist.Fingerprint) (exists bool, err error) {
	err = l.db.NewReader(ctx).Get(`SELECT EXISTS (SELECT 1 FROM alerts WHERE fingerprint = ? AND rule = ?)`,
		database.Args{fingerprint, rule}, &exists)
	return exists, err
}

// FindLatestAlert returns the most recent alert of rule for the input id, or nil if there is none.
func (l *Library) FindLatestAlert(ctx context.Context, rule, id string) (json.RawMessage, error) {
	alerts, err := l.selectDocuments(ctx, `SELECT alert FROM alerts WHERE id = ? AND rule = ? ORDER BY rowid DESC LIMIT 1`, id, rule)
	if err != nil || len(alerts) == 0 {
		return nil, err
	}
	return alerts[0], nil
}

// UpdateLatestAlert replaces the document and the fingerprint of the most recent alert with key's ID and Rule.
func (l *Library) UpdateLatestAlert(ctx context.Context, key AlertKey, alert json.RawMessage) error {
	return l.execStatement(ctx, `UPDATE alerts SET alert = ?, fingerprint = ?
		WHERE rowid = (SELECT max(rowid) FROM alerts WHERE id = ? AND rule = ?)`, string(alert), key.Fingerprint, key.ID, key.Rule)
}

// HasUnreadableAlert reports whether the input id has an unreadable-file alert that is unsent or has the same stamp.
func (l *Library) HasUnreadableAlert(ctx context.Context, id, stamp string) (exists bool, err error) {
	err = l.db.NewReader(ctx).Get(`SELECT EXISTS (SELECT 1 FROM alerts WHERE id = ? AND rule = ''
		AND (NOT sent OR coalesce(alert ->> 'stamp', '') = ?))`, database.Args{id, stamp}, &exists)
	return exists, err
}

// DeleteUnreadableAlerts deletes the unreadable-file alerts for the input id that are not assigned to a digest.
func (l *Library) DeleteUnreadableAlerts(ctx context.Context, id string) error {
	return l.execStatement(ctx, `DELETE FROM alerts WHERE id = ? AND rule = '' AND digest = ''`, id)
}

// FindUnconfirmedDigest returns the Message-ID of a digest that is assigned but not marked as sent, or "".
func (l *Library) FindUnconfirmedDigest(ctx context.Context) (messageID string, err error) {
	err = l.db.NewReader(ctx).Get(`SELECT coalesce((SELECT digest FROM alerts WHERE NOT sent AND digest != '' LIMIT 1), '')`,
		nil, &messageID)
	return messageID, err
}

// AssignDigest assigns all unsent alerts to the digest with messageID. An empty messageID clears the assignment.
func (l *Library) AssignDigest(ctx context.Context, messageID string) error {
	return l.execStatement(ctx, `UPDATE alerts SET digest = ? WHERE NOT sent`, messageID)
}

// ListDigestAlerts returns the unsent alerts of a digest, sorted by rule and then by descending composite score.
// Unreadable-file alerts are last.
func (l *Library) ListDigestAlerts(ctx context.Context, messageID string) ([]json.RawMessage, error) {
	return l.selectDocuments(ctx, `SELECT alert FROM alerts WHERE NOT sent AND digest = ?
		ORDER BY rule = '', rule, alert ->> 'composite' DESC, rowid`, messageID)
}

// MarkDigestSent marks the alerts of the digest with messageID as sent.
func (l *Library) MarkDigestSent(ctx context.Context, messageID string) error {
	return l.execStatement(ctx, `UPDATE alerts SET sent = 1 WHERE NOT sent AND digest = ?`, messageID)
}
