package inbox

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"path/filepath"
	"strings"
)

// SendDigest e-mails all unsent alerts as one digest, and reports whether there were any.
//
// The Message-ID is stored before sending, and kept until delivery has definitely succeeded or failed. If the process
// is killed or the connection drops after the server accepts the message but before that is recorded, the retry has
// the same Message-ID, so the mailbox can deduplicate it.
func (a *Agent) SendDigest(ctx context.Context) (sent bool, err error) {
	// Cancellation aborts only the SMTP session: its result must still be recorded, or the digest would be sent twice.
	storeCtx := context.WithoutCancel(ctx)
	for a.Mailer != nil {
		messageID, err := a.library.FindUnconfirmedDigest(storeCtx)
		isRetry := messageID != ""
		if err == nil && !isRetry {
			messageID = rand.Text() + "@skillcube.invalid"
			err = a.library.AssignDigest(storeCtx, messageID)
		}
		if err != nil {
			return sent, err
		}
		alerts, err := decodeDocuments[Alert](a.library.ListDigestAlerts(storeCtx, messageID))
		if err != nil || len(alerts) == 0 {
			return sent, err
		}
		if maybeDelivered, err := a.Mailer.sendMessage(ctx, messageID, formatSubject(alerts), formatBody(alerts)); err != nil {
			if !maybeDelivered && !isRetry {
				_ = a.library.AssignDigest(storeCtx, "") // on error, later alerts are sent in a separate digest
			}
			return sent, fmt.Errorf("send digest (its alerts stay queued for the next attempt): %w", err)
		}
		if err := a.library.MarkDigestSent(storeCtx, messageID); err != nil {
			return true, err
		}
		sent = true
		a.OnDigest(len(alerts))
	}
	return false, nil
}

func formatSubject(alerts []Alert) string {
	matches, rule := 0, collapseWhitespace(alerts[0].Rule)
	for _, alert := range alerts {
		if alert.Error == "" {
			if matches++; alert.Rule != alerts[0].Rule {
				rule = "your rules"
			}
		}
	}
	switch matches {
	case 0:
		return "Some files in the inbox could not be read"
	case 1:
		return "1 new resume for " + rule
	}
	return fmt.Sprintf("%d new resumes for %s", matches, rule)
}

func formatBody(alerts []Alert) string {
	var text strings.Builder
	writeLine := func(format string, values ...any) {
		for i, value := range values {
			if s, ok := value.(string); ok {
				values[i] = collapseWhitespace(s)
			}
		}
		fmt.Fprintf(&text, format+"\n", values...)
	}
	for i, alert := range alerts {
		if i == 0 || alert.Rule != alerts[i-1].Rule {
			writeLine("== %s ==\n", cmp.Or(alert.Rule, "Could not be read"))
		}
		if alert.Error != "" {
			writeLine("%s\n", alert.Error)
			continue
		}
		writeLine("%s", strings.TrimSuffix(cmp.Or(alert.Name, filepath.Base(alert.ID))+", "+alert.Title, ", "))
		writeLine("  Match Index %.0f, above %d%% of the library", alert.Composite, alert.Percentile)
		writeLine("  Keywords: %s", cmp.Or(strings.Join(alert.Keywords, ", "), "none"))
		for _, answer := range alert.Requirements {
			writeLine("  Required, %s: %s", answer.Asked, answer.Verdict)
		}
		writeLine("  Copied to %s\n", alert.CopyPath)
	}
	writeLine("The score orders resumes for a person to read, and decides nothing.")
	return text.String()
}

func collapseWhitespace(text string) string { return strings.Join(strings.Fields(text), " ") }
