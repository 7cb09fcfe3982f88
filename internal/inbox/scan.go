package inbox

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"skillcube/internal/input"
	"skillcube/internal/store/library"
)

// partialExtensions are the extensions that browsers and file transfer tools give to incomplete downloads.
var partialExtensions = []string{".part", ".partial", ".crdownload", ".download", ".filepart", ".tmp"}

// A pendingFile records a file's stamp and the time at which that stamp was first observed.
type pendingFile struct {
	stamp string
	since time.Time
}

// findStableFiles returns the stamps, by path, of the unprocessed inbox files that have stopped changing. It compares
// stamps between polls instead of using modification times, because a copy may preserve an old time and a network
// share has its own clock.
func (a *Agent) findStableFiles(ctx context.Context, now time.Time) (map[string]string, error) {
	if _, err := a.statInbox(); err != nil {
		return nil, err
	}
	processed, err := a.library.ListProcessedFiles(ctx)
	if err != nil {
		return nil, err
	}
	stable, pending := map[string]string{}, map[string]pendingFile{}
	for path, err := range input.WalkFiles(a.inboxDir) {
		if errors.Is(err, input.ErrNoFiles) || slices.Contains(partialExtensions, strings.ToLower(filepath.Ext(path))) {
			continue
		}
		hash := library.HashPath(path)
		stamp, processedStamp := readStamp(path), processed[hash]
		if delete(processed, hash); stamp == "" || stamp == processedStamp {
			continue
		}
		s := a.pending[path]
		if s.stamp != stamp {
			s = pendingFile{stamp, now}
		}
		if pending[path] = s; now.Sub(s.since) >= a.StableDuration {
			stable[path] = stamp
		}
	}
	a.pending = pending
	for deletedPath := range processed {
		if err := a.library.UnmarkFileProcessed(ctx, deletedPath); err != nil {
			return nil, err
		}
	}
	return stable, nil
}

// readStamp returns a string that changes when the file at path does, or "" if it does not exist. It includes the file
// mode, so that a file is retried once it becomes readable.
func readStamp(path string) string {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return ""
	} else if err != nil {
		return err.Error()
	}
	return fmt.Sprint(input.ComputeStamp(info), " ", info.Mode())
}

func (a *Agent) statInbox() (fs.FileInfo, error) {
	info, err := os.Stat(a.inboxDir)
	if err != nil || !info.IsDir() {
		return nil, fmt.Errorf("open inbox %s: not an accessible directory", a.inboxDir)
	}
	return info, nil
}

// checkOutsideInbox returns an error if dir, which the agent writes to, is inside the inbox.
func (a *Agent) checkOutsideInbox(description, dir string) error {
	inbox, err := a.statInbox()
	if err != nil {
		return err
	}
	path, err := filepath.Abs(dir)
	for ; err == nil; path = filepath.Dir(path) {
		if target, err := filepath.EvalSymlinks(path); err == nil {
			path = target
		}
		if info, err := os.Stat(path); err == nil && os.SameFile(info, inbox) {
			return fmt.Errorf("%s (%s) is inside the inbox, which is never modified: choose another location", description, dir)
		} else if path == filepath.Dir(path) {
			break
		}
	}
	return err
}
