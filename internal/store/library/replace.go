package library

import (
	"fmt"
	"reflect"
	"strings"

	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume"
	"skillcube/internal/store/database"
)

// This file decides what an input does to the copies that have its ID or its path. Exports reuse IDs and applicants
// reuse file names, so only a revision by the same person replaces a resume. Anyone else gets the ID "id (2)".

// An earlierCopy is a stored copy that an input may be a version of.
type earlierCopy struct {
	id, stamp   string
	hasSamePath bool
	number      int
	fingerprint shortlist.Fingerprint
}

// maxComparedCopies limits the resumes that are parsed for one input, when thousands share an ID.
const maxComparedCopies = 64

// listEarlierCopies returns the copy at the input's path, then the pathless copies with its ID, newest first.
func (e *editor) listEarlierCopies(parsed *parsedInput) (copies []earlierCopy) {
	if e.err != nil {
		return nil
	}
	copies, e.err = database.Select(e.tx, `SELECT id, stamp, coalesce(path = ?2, 0) AS same_path, number, fingerprint
		FROM copies JOIN resumes ON number = resume WHERE copies.rowid IN (
			SELECT rowid FROM copies WHERE path = ?2 UNION ALL SELECT rowid FROM copies WHERE id = ?1 AND +path IS NULL UNION ALL
			SELECT rowid FROM copies WHERE id > ?1 || ' (' AND id < ?1 || ' )' AND +path IS NULL)
		ORDER BY same_path DESC, copies.rowid DESC`, database.Args{parsed.ID, parsed.path},
		func(c *earlierCopy) []any { return []any{&c.id, &c.stamp, &c.hasSamePath, &c.number, &c.fingerprint} })
	return copies
}

// updateEarlierCopy applies parsed to the copy that it is a version of, and reports whether there is one.
func (e *editor) updateEarlierCopy(parsed *parsedInput) bool {
	copies := e.listEarlierCopies(parsed)
	// The path now belongs to this input, whichever copy it becomes.
	e.exec(`UPDATE copies SET path = NULL WHERE path = ?`, parsed.path)
	current, _ := decodeSource(parsed.encoded) // this process encoded it
	var successor int
	e.scanRow(`SELECT resume FROM versions WHERE fingerprint = ? ORDER BY number DESC LIMIT 1`, database.Args{parsed.fingerprint}, &successor)
	for _, c := range copies {
		if c.fingerprint == parsed.fingerprint {
			// The same words in a different layout may score differently, so the first copy's layout is stored.
			var firstID string
			e.scanRow(`SELECT id FROM copies WHERE resume = ? ORDER BY rowid LIMIT 1`, database.Args{c.number}, &firstID)
			if parsed.Outcome = Unchanged; firstID == c.id && !reflect.DeepEqual(e.loadSource(c.number), current) {
				c.number = e.replaceLayout(parsed, c.number)
			}
			e.updateCopy(c.id, parsed, c.number)
			return true
		}
	}
	for _, c := range copies {
		if c.number == successor && !parsed.path.Valid { // an old export does not undo a newer one
			parsed.ID, parsed.Outcome = c.id, Unchanged
			return true
		}
	}
	doc := current.Parse()
	for _, c := range copies[:min(len(copies), maxComparedCopies)] {
		// Another release may extract another text from the same file.
		isSameFile := c.hasSamePath && strings.HasPrefix(c.stamp, parsed.fileStamp+" ")
		if isSameFile || shortlist.IsRevision(doc, e.loadSource(c.number).Parse()) {
			e.replaceCopy(c, parsed)
			return true
		}
	}
	return false
}

// loadSource returns the source of a resume. A corrupt source decodes as empty, which any text replaces.
func (e *editor) loadSource(number int) resume.Source {
	var encoded []byte
	e.scanRow(`SELECT source FROM resumes WHERE number = ?`, database.Args{number}, &encoded)
	source, _ := decodeSource(encoded)
	return source
}

func (e *editor) updateCopy(id string, parsed *parsedInput, number int) {
	parsed.ID = id
	e.exec(`UPDATE copies SET path = ?, stamp = ?, resume = ? WHERE id = ?`, parsed.path, parsed.stamp, number, id)
}

// replaceLayout replaces a resume with parsed, which has the same fingerprint, for all of its copies.
func (e *editor) replaceLayout(parsed *parsedInput, previous int) (number int) {
	e.deleteResume(previous)
	number, parsed.Outcome = e.insertResume(parsed), Replaced
	e.exec(`UPDATE copies SET resume = ? WHERE resume = ?`, number, previous)
	e.recordVersion(previous, parsed.fingerprint, number)
	return number
}

// replaceCopy points c at the text of parsed, and deletes its previous resume unless another copy refers to it.
func (e *editor) replaceCopy(c earlierCopy, parsed *parsedInput) {
	var number int
	if !e.scanRow(`SELECT number FROM resumes WHERE fingerprint = ?`, database.Args{parsed.fingerprint}, &number) {
		number = e.insertResume(parsed)
	}
	e.updateCopy(c.id, parsed, number)
	if parsed.Outcome = Replaced; !e.scanRow(`SELECT id FROM copies WHERE resume = ?`, database.Args{c.number}, new(string)) {
		e.deleteResume(c.number)
		e.recordVersion(c.number, c.fingerprint, number)
	}
}

func (e *editor) recordVersion(previous int, fingerprint shortlist.Fingerprint, successor int) {
	e.exec(`UPDATE versions SET resume = ? WHERE resume = ?`, successor, previous)
	e.exec(`INSERT INTO versions VALUES (?, ?, ?)`, previous, fingerprint, successor)
}

// findUnusedID returns the first of id, "id (2)", "id (3)" and so on that no copy uses.
func (e *editor) findUnusedID(id string) string {
	candidate := id
	for n := 2; e.scanRow(`SELECT id FROM copies WHERE id = ?`, database.Args{candidate}, new(string)); n++ {
		candidate = fmt.Sprintf("%s (%d)", id, n)
	}
	return candidate
}
