// Package inbox monitors an inbox directory: it adds new files to a library, copies the resumes that match a saved
// rule, and reports them in an e-mail digest.
//
// Every step is idempotent and is recorded in the library on completion, so that a crash or a failure neither loses
// nor duplicates an alert.
package inbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/store/library"
)

// A Rule selects incoming resumes to copy to OutputDir. A resume must reach every threshold that is set.
type Rule struct {
	Name     string             `json:"name"`
	Criteria shortlist.Criteria `json:"brief"`
	// Percentile is the minimum percentile within the library, and MatchIndex the minimum composite score.
	Percentile int     `json:"percentile,omitempty"`
	MatchIndex float64 `json:"matchIndex,omitempty"`
	OutputDir  string  `json:"folder"`
}

// minPercentileSample is the smallest resume count for which a percentile is meaningful.
const minPercentileSample = 10

// AddRule validates and saves r, replacing any rule with the same name.
func AddRule(ctx context.Context, lib *library.Library, r Rule) (err error) {
	switch {
	case strings.TrimSpace(r.Name) == "":
		return errors.New("a rule needs a name")
	case r.Percentile == 0 && r.MatchIndex == 0:
		return errors.New("a rule needs a threshold: give --percentile or --match-index")
	case r.Percentile < 0 || r.Percentile > 99:
		return errors.New("a percentile is a number from 1 to 99")
	case !(r.MatchIndex >= 0 && r.MatchIndex <= 100):
		return errors.New("a Match Index is a number from 0 to 100")
	}
	plan, err := r.Criteria.Compile(lib.Scorer)
	if err != nil {
		return err
	}
	ranking, err := lib.RankResumes(ctx, plan, 0)
	if err != nil {
		return err
	}
	if r.Percentile > 0 && ranking.Total < minPercentileSample {
		return fmt.Errorf("a percentile needs %d resumes in the library, which has %d: add earlier applications, or use --match-index", minPercentileSample, ranking.Total)
	}
	if r.OutputDir, err = filepath.Abs(r.OutputDir); err != nil {
		return err
	}
	data, err := json.Marshal(r)
	if err == nil {
		err = lib.SaveRule(ctx, r.Name, data)
	}
	return err
}

// ListRules returns the saved rules, sorted by name.
func ListRules(ctx context.Context, lib *library.Library) ([]Rule, error) {
	return decodeDocuments[Rule](lib.ListRules(ctx))
}

// DeleteRule deletes the named rule. Its queued alerts are still sent.
func DeleteRule(ctx context.Context, lib *library.Library, name string) error {
	existed, err := lib.DeleteRule(ctx, name)
	if err == nil && !existed {
		return fmt.Errorf("there is no rule %q: `skillcube watch rules %s` lists them", name, lib.Dir)
	}
	return err
}

// decodeDocuments decodes the JSON documents that a library query returned, or passes on the query's error.
func decodeDocuments[T any](documents []json.RawMessage, err error) ([]T, error) {
	values := make([]T, len(documents))
	for i, document := range documents {
		err = errors.Join(err, json.Unmarshal(document, &values[i]))
	}
	return values, err
}
