package cli

import (
	"errors"
	"iter"
	"os"

	"skillcube/internal/advert"
	"skillcube/internal/advert/ingest"
	"skillcube/internal/input"
	"skillcube/internal/text/records"
)

// advertInputs is the positional argument of the commands that read adverts.
type advertInputs struct {
	Inputs []string `arg:"" name:"input" help:"A file (text, HTML, PDF, DOCX, CSV), a directory, a .jsonl file of {id, title, text} records, or - for standard input."`
}

// mapAdverts is [input.Map] for adverts: one file may contain many.
func mapAdverts[T any](paths []string, work func(advert.Advert) T) iter.Seq[input.Result[T]] {
	apply := func(found ...ingest.Result) (results []input.Result[T]) {
		for _, f := range found {
			result := input.Result[T]{ID: f.ID, Err: f.Err}
			if f.Err == nil {
				result.Value = work(f.Advert)
			}
			results = append(results, result)
		}
		return results
	}
	read := func(item input.Item) ([]input.Result[T], error) { //nolint:unparam // input.Map sets the signature
		if item.Record != nil {
			return apply(ingest.ReadRecord(item.ID, item.Record)), nil
		}
		return apply(ingest.ReadText(item.ID, item.Text)...), nil
	}
	return func(yield func(input.Result[T]) bool) {
		yieldAll := func(results []input.Result[T]) bool {
			for _, result := range results {
				if !yield(result) {
					return false
				}
			}
			return true
		}
		for batch := range batchFiles(expandDirectories(paths)) {
			if ingest.IsStructured(batch[0]) {
				if data, err := os.ReadFile(batch[0]); err == nil {
					if !yieldAll(apply(ingest.ReadFile(batch[0], data)...)) {
						return
					}
					continue
				}
			}
			for result := range input.Map(batch, os.Stdin, read) {
				if other, ok := errors.AsType[*records.MissingTextError](result.Err); ok {
					result.Value = apply(ingest.ReadRecord(other.Record.Location, other.Record.Line)) // adverts accept more field names
				} else if result.Err != nil {
					result.Value = []input.Result[T]{{ID: result.ID, Err: result.Err}}
				}
				if !yieldAll(result.Value) {
					return
				}
			}
		}
	}
}

// batchFiles yields each structured file alone, and consecutive other files as one batch to read in parallel.
func batchFiles(files []string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for len(files) > 0 {
			n := 1
			for n < len(files) && !ingest.IsStructured(files[0]) && !ingest.IsStructured(files[n]) {
				n++
			}
			if !yield(files[:n]) {
				return
			}
			files = files[n:]
		}
	}
}

// expandDirectories replaces each directory with its files. A path without files is kept, so that [input.Map] reports
// the error.
func expandDirectories(paths []string) (files []string) {
	for _, root := range paths {
		for path := range input.WalkFiles(root) { //nolint:errcheck // input.Map reports the same error
			files = append(files, path)
		}
	}
	return files
}
