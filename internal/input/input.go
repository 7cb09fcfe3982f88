// Package input reads the INPUTs of the command line: files, directories, zips,
// "-" for standard input, and .jsonl or .csv files of {"id", "text"} records.
package input

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime"

	"skillcube/internal/resume/extract"
)

// An Item is one resume or advert.
type Item struct {
	ID string // the file's path, or the record's id
	extract.File
	// Title and Record are set for a record. Record is its JSON object, for reading further fields.
	Title  string
	Record json.RawMessage
	// Data and Stamp are set for a file, including a zip member: its bytes, and a version string that changes with
	// them.
	Data  []byte
	Stamp string

	size int64
}

// A Result is the value or error for one input.
type Result[T any] struct {
	ID    string
	Value T
	Err   error
	// Size is this input's contribution to [TotalSize], in bytes.
	Size int64
}

// ErrUnchanged is the error for a file that [MapChanged] skipped.
var ErrUnchanged = errors.New("the file has not changed")

// A loader performs the expensive part of reading an input. It sets Item.ID even on error.
type loader func() (Item, error)

// Map reads the inputs, calls process on each in parallel, and yields the results in input order. A failed input
// yields a Result with Err set. The number of inputs in memory is bounded.
func Map[T any](paths []string, stdin io.Reader, process func(Item) (T, error)) iter.Seq[Result[T]] {
	return MapChanged(paths, stdin, nil, process)
}

// MapChanged is like [Map], but skips a file for which isKnown(id, stamp) is true. It calls isKnown concurrently.
func MapChanged[T any](paths []string, stdin io.Reader, isKnown func(id, stamp string) bool, process func(Item) (T, error)) iter.Seq[Result[T]] {
	type task struct {
		load loader
		done chan Result[T]
	}
	return func(yield func(Result[T]) bool) {
		workers := runtime.GOMAXPROCS(0)
		tasks, ordered, stop := make(chan task, 16*workers), make(chan task, 16*workers), make(chan struct{})
		defer close(stop)
		go func() {
			defer close(tasks)
			defer close(ordered)
			for load := range iterateLoaders(paths, stdin, isKnown) {
				t := task{load, make(chan Result[T], 1)}
				select {
				case ordered <- t:
					tasks <- t
				case <-stop:
					return
				}
			}
		}()
		for range workers {
			go func() {
				for t := range tasks {
					t.done <- processItem(t.load, process)
				}
			}()
		}
		for t := range ordered {
			if !yield(<-t.done) {
				return
			}
		}
	}
}

func processItem[T any](load loader, process func(Item) (T, error)) (result Result[T]) {
	// A panic on one malformed file must not abort the whole batch.
	defer func() {
		if cause := recover(); cause != nil {
			result.Err = fmt.Errorf("skillcube failed on this input (%v): please report it", cause)
		}
	}()
	item, err := load()
	if result.ID, result.Size, result.Err = item.ID, item.size, err; err == nil {
		result.Value, result.Err = process(item)
	}
	return result
}

// ReadOne reads an input that must contain exactly one resume or advert.
func ReadOne(path string, stdin io.Reader) (item Item, err error) {
	err = fmt.Errorf("%s holds nothing to read", path)
	for load := range iterateLoaders([]string{path}, stdin, nil) {
		if item.ID != "" {
			return Item{}, fmt.Errorf("%s holds more than one document: give just one", path)
		}
		item, err = load()
	}
	return item, err
}

// Read extracts the text of a file in any supported format. A PDF requires Poppler's pdftotext.
func Read(name string, data []byte) (extract.File, error) {
	if plan, err := extract.Inspect(name, int64(len(data)), data); err != nil || !plan.PDF {
		return extract.Read(name, data)
	}
	pdf, err := extractPDF(data)
	if err != nil {
		return extract.File{}, fmt.Errorf("%s %w", name, err)
	}
	return extract.FromPDF(name, pdf)
}
