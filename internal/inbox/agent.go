package inbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"skillcube/internal/input"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/store/library"
)

// An Agent monitors one inbox directory for one library.
type Agent struct {
	// StableDuration is how long a file must remain unchanged before it is read.
	StableDuration time.Duration
	// Mailer sends the digests. If it is nil, alerts stay queued in the library.
	Mailer *Mailer
	// OnAlert is called with each new alert, and OnDigest with the alert count of each sent digest.
	OnAlert  func(Alert)
	OnDigest func(alerts int)

	library  *library.Library
	inboxDir string
	lock     *flock.Flock
	pending  map[string]pendingFile
}

// New locks lib, so that it has only one agent, and returns that agent. The caller must call Close.
func New(ctx context.Context, lib *library.Library, inbox string) (a *Agent, err error) {
	a = &Agent{OnAlert: func(Alert) {}, OnDigest: func(int) {}, library: lib, lock: flock.New(filepath.Join(lib.Dir, library.WatchLockFile))}
	if a.inboxDir, err = filepath.Abs(inbox); err != nil {
		return nil, err
	}
	if err := a.checkOutsideInbox("the library", lib.Dir); err != nil {
		return nil, err
	}
	if _, err := a.loadRules(ctx); err != nil {
		return nil, err
	}
	if locked, err := a.lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, fmt.Errorf("another `skillcube watch` is running for the library in %s: stop it first", lib.Dir)
	}
	return a, nil
}

// Close releases the lock, so that another agent can start.
func (a *Agent) Close() error { return a.lock.Unlock() }

func (a *Agent) loadRules(ctx context.Context) ([]Rule, error) {
	rules, err := ListRules(ctx, a.library)
	if err == nil && len(rules) == 0 {
		err = fmt.Errorf("the library in %s has no rules: save one with `skillcube watch add`", a.library.Dir)
	}
	for _, r := range rules {
		err = errors.Join(err, a.checkOutsideInbox(fmt.Sprintf("the output directory of rule %q", r.Name), r.OutputDir))
	}
	return rules, err
}

const (
	// pollInterval is how often the inbox is listed. Polling works on network shares, where file system events do not.
	pollInterval = time.Second
	// retryDelay is the delay after a failure.
	retryDelay = 30 * time.Second
	// maxDigestDelay is how long a digest is postponed for pending files, so that files that arrive together share one
	// e-mail.
	maxDigestDelay = time.Minute
)

// Run polls the inbox until ctx is canceled, and sends queued alerts at most once per digestInterval. It passes each
// failure to onError and retries the operation.
func (a *Agent) Run(ctx context.Context, digestInterval time.Duration, onError func(error)) {
	pollCtx := context.WithoutCancel(ctx) // shutdown lets the current poll finish
	nextPollAt, nextDigestAt := time.Now(), time.Now()
	for {
		now := time.Now()
		if !now.Before(nextPollAt) {
			if err := a.PollInbox(pollCtx, now); err != nil {
				nextPollAt = now.Add(retryDelay)
				onError(err)
			}
		}
		if overdue := now.Sub(nextDigestAt); overdue >= 0 && len(a.pending) == 0 || overdue >= maxDigestDelay {
			sent, err := a.SendDigest(ctx)
			switch nextDigestAt = now; {
			case err != nil && ctx.Err() == nil:
				nextDigestAt = now.Add(min(digestInterval, retryDelay))
				onError(err)
			case sent:
				nextDigestAt = now.Add(digestInterval)
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pollInterval):
		}
	}
}

// RunOnce processes the stable files in the inbox, and sends a digest if any alerts are queued.
func (a *Agent) RunOnce(ctx context.Context) error {
	pollCtx := context.WithoutCancel(ctx) // shutdown lets the current poll finish
	err := a.PollInbox(pollCtx, time.Now())
	if err == nil && len(a.pending) > 0 {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(a.StableDuration):
			err = a.PollInbox(pollCtx, time.Now())
		}
	}
	_, sendErr := a.SendDigest(ctx)
	return errors.Join(err, sendErr)
}

// A ruleEvaluator evaluates a rule against the library's current ranking.
type ruleEvaluator struct {
	Rule
	builder shortlist.Builder
}

func (a *Agent) newRuleEvaluator(ctx context.Context, r Rule, now time.Time) (e ruleEvaluator, err error) {
	e = ruleEvaluator{r, shortlist.Builder{View: shortlist.ViewOptions{Today: now}}}
	if e.builder.Plan, err = r.Criteria.Compile(a.library.Scorer); err == nil {
		e.builder.Ranking, err = a.library.RankResumes(ctx, e.builder.Plan, 0)
	}
	return e, err
}

// matchResume returns the entry of r, and whether r passes the rule's thresholds, cutoff and filters.
func (e ruleEvaluator) matchResume(r shortlist.Resume) (shortlist.Entry, bool) {
	entry := e.builder.BuildEntry(0, r)
	return entry, entry.Percentile >= e.Percentile && entry.Composite >= e.MatchIndex && e.builder.Admits(r, e.builder.View)
}

// PollInbox adds the stable files to the library, copies those that match a rule, and records their alerts.
func (a *Agent) PollInbox(ctx context.Context, now time.Time) error {
	stable, err := a.findStableFiles(ctx, now)
	if err != nil || len(stable) == 0 {
		return err
	}
	rules, err := a.loadRules(ctx)
	if err != nil {
		return err
	}
	paths := slices.Sorted(maps.Keys(stable))
	if err := a.library.Add(ctx, paths, library.AddOptions{}); err != nil {
		return err
	}
	evaluators := make([]ruleEvaluator, len(rules))
	for i, r := range rules {
		if evaluators[i], err = a.newRuleEvaluator(ctx, r, now); err != nil {
			return fmt.Errorf("evaluate rule %q: %w", r.Name, err)
		}
	}
	var failure error
	for _, path := range paths {
		failure = cmp.Or(failure, a.processFile(ctx, path, stable[path], evaluators))
	}
	return failure
}

// processFile evaluates each resume in the file at path, unless the file no longer has stamp.
func (a *Agent) processFile(ctx context.Context, path, stamp string, evaluators []ruleEvaluator) (failure error) {
	for result := range input.Map([]string{path}, nil, func(item input.Item) (input.Item, error) { return item, item.Parse().Err() }) {
		switch {
		case readStamp(path) != stamp:
			return failure
		case result.Err != nil:
			failure = cmp.Or(failure, a.raiseUnreadableAlert(ctx, result.ID, result.Err))
		default:
			failure = cmp.Or(failure, a.evaluateResume(ctx, result.Value, evaluators))
		}
	}
	if failure != nil {
		return failure
	}
	delete(a.pending, path)
	return a.library.MarkFileProcessed(ctx, path, stamp)
}

func (a *Agent) evaluateResume(ctx context.Context, item input.Item, evaluators []ruleEvaluator) error {
	// An earlier attempt may have reported the file as unreadable while it was partially written.
	if err := a.library.DeleteUnreadableAlerts(ctx, item.ID); err != nil {
		return err
	}
	r := shortlist.Resume{IDs: []string{item.ID}, Fingerprint: shortlist.ComputeFingerprint(item.Text), Source: item.Source}
	removed, err := a.library.IsRemoved(ctx, r.Fingerprint)
	if removed || err != nil {
		return err
	}
	for _, evaluator := range evaluators {
		if entry, matches := evaluator.matchResume(r); matches {
			err = errors.Join(err, a.raiseAlert(ctx, evaluator.Rule, item, r.Fingerprint, entry))
		}
	}
	return err
}
