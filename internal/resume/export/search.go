package export

import (
	"fmt"
	"maps"
	"slices"

	"skillcube/internal/resume"
)

// maxTrials bounds the compositions that are read back for one file. Most resumes need one.
const maxTrials = 150

// A search looks for a composition of doc that reads back to the same fields.
type search struct {
	doc      *resume.Document
	entries  []entry
	readBack func([]paragraph) *resume.Document
	// trials caches the result of each composition.
	trials map[string]trial
}

// A trial is one composition, with the errors in reading it back.
type trial struct {
	composer
	errorCount int
	// suspects holds the indexes of the entries that were misread, or that are next to a spurious one.
	suspects []int
}

// chooseParagraphs returns the composition of doc with the fewest errors after readBack. It starts from the default,
// and changes only the entries that are misread, so that one odd entry does not affect the look of the others.
func chooseParagraphs(doc *resume.Document, readBack func([]paragraph) *resume.Document) []paragraph {
	s := &search{doc, listEntries(doc), readBack, map[string]trial{}}
	best := s.improve(s.tryArrangement(inferredBullets, map[int]arrangement{}))
	for _, restart := range restarts {
		if best.errorCount == 0 || len(s.trials) >= maxTrials {
			break
		}
		arrangements := map[int]arrangement{}
		for _, e := range s.entries {
			if arrangements[e.lines.From] = restart.other; e.isJob {
				arrangements[e.lines.From] = restart.job
			}
		}
		if other := s.improve(s.tryArrangement(restart.body, arrangements)); other.errorCount < best.errorCount {
			best = other
		}
	}
	return best.paragraphs
}

// restarts are the starting points after the default, from the best-looking to the closest to the written text.
var restarts = [...]struct {
	body       bodyMode
	job, other arrangement
}{{writtenLines, twoLines, condensed}, {allBullets, twoLines, twoLines}, {writtenLines, condensed, condensed}}

// improve climbs from best: it tries each arrangement on all suspects together, then on each, while errors decrease.
func (s *search) improve(best trial) trial {
	for best.errorCount > 0 {
		next := s.findBetterNeighbor(best)
		if next == nil {
			break
		}
		best = *next
	}
	return best
}

func (s *search) findBetterNeighbor(current trial) *trial {
	for _, group := range append([][]int{current.suspects}, slices.Collect(slices.Chunk(current.suspects, 1))...) {
		for a := range arrangementCount {
			if len(s.trials) >= maxTrials {
				return nil
			}
			arrangements := maps.Clone(current.arrangements)
			for _, i := range group {
				arrangements[s.entries[i].lines.From] = a
			}
			if next := s.tryArrangement(current.body, arrangements); next.errorCount < current.errorCount {
				return &next
			}
		}
	}
	return nil
}

func (s *search) tryArrangement(body bodyMode, arrangements map[int]arrangement) trial {
	c := composer{doc: s.doc, body: body, arrangements: arrangements}
	key := fmt.Sprint(c.compose())
	t, isCached := s.trials[key]
	if t.composer = c; isCached {
		return t
	}
	if result := s.readBack(c.paragraphs); !resume.HaveSameFields(s.doc, result) {
		t.errorCount, t.suspects = s.compareEntries(listEntries(result))
		t.errorCount++
	}
	s.trials[key] = t
	return t
}

// compareEntries counts the entries that actual lacks or adds, and returns the indexes of the likely causes.
func (s *search) compareEntries(actual []entry) (errorCount int, suspects []int) {
	next := 0 // index into actual
	for i, e := range s.entries {
		offset := slices.IndexFunc(actual[next:], e.hasSameFields)
		switch {
		case offset < 0:
			errorCount, suspects = errorCount+1, append(suspects, i)
			continue
		case offset > 0 && !slices.Contains(suspects, i-1):
			suspects = append(suspects, max(0, i-1))
		}
		errorCount, next = errorCount+offset, next+offset+1
	}
	if last := len(s.entries) - 1; next < len(actual) && last >= 0 {
		suspects = append(suspects, last)
	}
	return errorCount + len(actual) - next, slices.Compact(suspects)
}

func (e entry) hasSameFields(other entry) bool {
	if e.fields == nil || other.fields == nil {
		return len(e.fields) == len(other.fields)
	}
	return e.period == other.period && e.fields[0].Value == other.fields[0].Value && e.fields[1].Value == other.fields[1].Value
}
