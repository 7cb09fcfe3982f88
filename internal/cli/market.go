package cli

import (
	"errors"
	"fmt"
	"os"

	"skillcube/internal/input"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume"
)

type marketCommands struct {
	Paths  pathsCommand  `cmd:"" help:"Show where people who started alike went."`
	Rules  rulesCommand  `cmd:"" help:"List discovered rules, or the hints that they give."`
	Trends trendsCommand `cmd:"" help:"Chart and forecast the number of adverts."`
}

// corpusFlag replaces the public resumes with the operator's own corpus.
type corpusFlag struct {
	Corpus []string `help:"Learn from these resumes instead of the public ones. Repeat it for more." placeholder:"INPUT" sep:"none"`
}

// readCorpus applies read to each distinct resume of the corpus. An unreadable file is reported on standard error and skipped.
func readCorpus[T any](f corpusFlag, read func(*resume.Document) T) ([]T, error) {
	type fingerprinted struct {
		fingerprint shortlist.Fingerprint
		value       T
	}
	results, failures := readResumes(f.Corpus, func(item input.Item, doc *resume.Document) fingerprinted {
		return fingerprinted{shortlist.ComputeFingerprint(item.Text), read(doc)}
	})
	var all []T
	seen := map[shortlist.Fingerprint]bool{}
	for _, r := range results {
		if !seen[r.fingerprint] {
			all, seen[r.fingerprint] = append(all, r.value), true
		}
	}
	for _, failure := range failures {
		reportFailure(&globals{}, failure.ID, failure.Err)
	}
	if all == nil {
		return nil, errors.New("--corpus holds no resume that could be read")
	}
	fmt.Fprintf(os.Stderr, "Learning from %s.\n", formatCount(len(all), "resume"))
	return all, nil
}
