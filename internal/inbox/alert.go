package inbox

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"skillcube/internal/input"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume/lint"
	"skillcube/internal/store/library"
)

// An Alert reports a resume that matched a rule or, if Error is set, an unreadable file.
type Alert struct {
	ID           string                   `json:"id"`
	Rule         string                   `json:"rule,omitempty"`
	Name         string                   `json:"name,omitempty"`
	Title        string                   `json:"title,omitempty"`
	Composite    float64                  `json:"composite"`
	Percentile   int                      `json:"percentile"`
	Keywords     []string                 `json:"keywords,omitempty"`
	Requirements []lint.RequirementResult `json:"requirements,omitempty"`
	CopyPath     string                   `json:"copy,omitempty"` // in the rule's output directory
	Content      checksum                 `json:"content,omitzero"`

	Error string `json:"error,omitempty"`
	Stamp string `json:"stamp,omitempty"` // of the unreadable file
}

const maxAlertKeywords = 8

// raiseAlert copies a resume and records its alert, unless the rule already has an alert for fingerprint.
func (a *Agent) raiseAlert(ctx context.Context, r Rule, item input.Item, fingerprint shortlist.Fingerprint, e shortlist.Entry) error {
	if exists, err := a.library.HasAlert(ctx, r.Name, fingerprint); err != nil || exists {
		return err
	}
	var previous Alert
	document, err := a.library.FindLatestAlert(ctx, r.Name, item.ID)
	if document != nil {
		err = json.Unmarshal(document, &previous)
	}
	if err != nil {
		return fmt.Errorf("load previous alert for %s: %w", item.ID, err)
	}
	name, data := buildOutputFile(item)
	alert := Alert{
		ID: item.ID, Rule: r.Name, Name: e.Name, Title: e.Title, Composite: e.Composite, Percentile: e.Percentile,
		Requirements: e.Requirements, Content: computeChecksum(data),
	}
	for _, found := range e.Parts[0].Found[:min(maxAlertKeywords, len(e.Parts[0].Found))] {
		alert.Keywords = append(alert.Keywords, found.Keyword)
	}
	// If the previous content is a prefix of data, the writer paused for longer than StableDuration: update the copy
	// and the existing alert instead of raising a second one.
	isExtension := document != nil && previous.Content.matchesPrefix(data)
	if isExtension && previous.Content.matchesFile(previous.CopyPath) {
		alert.CopyPath, err = previous.CopyPath, writeFileAtomically(previous.CopyPath, data)
	} else {
		alert.CopyPath, err = copyToDirectory(r.OutputDir, name, data)
	}
	switch {
	case err != nil:
		return fmt.Errorf("copy %s for rule %q (will be retried): %w", item.ID, r.Name, err)
	case isExtension:
		return saveAlert(ctx, alert, fingerprint, a.library.UpdateLatestAlert)
	}
	return a.insertAlert(ctx, alert, fingerprint)
}

// raiseUnreadableAlert records one alert per unreadable file. A new file with the same name gets a new alert.
func (a *Agent) raiseUnreadableAlert(ctx context.Context, id string, cause error) error {
	alert := Alert{ID: id, Error: cause.Error(), Stamp: readStamp(id)}
	if !strings.Contains(alert.Error, filepath.Base(id)) {
		alert.Error = id + ": " + alert.Error
	}
	if exists, err := a.library.HasUnreadableAlert(ctx, id, alert.Stamp); err != nil || exists {
		return err
	}
	return a.insertAlert(ctx, alert, "")
}

func (a *Agent) insertAlert(ctx context.Context, alert Alert, fingerprint shortlist.Fingerprint) error {
	err := saveAlert(ctx, alert, fingerprint, a.library.InsertAlert)
	if err == nil {
		a.OnAlert(alert)
	}
	return err
}

// saveAlert encodes alert as JSON and passes it to save with its key.
func saveAlert(ctx context.Context, alert Alert, fingerprint shortlist.Fingerprint,
	save func(context.Context, library.AlertKey, json.RawMessage) error,
) error {
	document, err := json.Marshal(alert)
	if err != nil {
		return fmt.Errorf("encode alert for %s: %w", alert.ID, err)
	}
	return save(ctx, library.AlertKey{ID: alert.ID, Rule: alert.Rule, Fingerprint: fingerprint}, document)
}
