package library

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"skillcube/internal/recruit/shortlist"
)

// The dump must never be regenerated: every later release must be able to open it.
func TestFormat1LibraryRemainsCompatible(t *testing.T) {
	dir := t.TempDir()
	dump, err := os.ReadFile("testdata/format1.sql")
	requireNoError(t, err)
	db, err := sql.Open("sqlite", filepath.Join(dir, fileName))
	requireNoError(t, err)
	_, err = db.Exec(string(dump) + `INSERT INTO seen VALUES ('/inbox/imogen.txt', 'stamp');`)
	requireNoError(t, err)
	requireNoError(t, db.Close())

	l := openLibrary(t, dir, Options{Release: "later"})
	status, err := l.GetStatus(t.Context())
	requireNoError(t, err)
	expectEqual(t, status.Resumes, 2)
	expectEqual(t, status.Duplicates, 1)
	expectEqual(t, len(status.Unreadable), 1)

	ranked := listEntries(t, l)
	expectEqual(t, len(ranked), 2)
	expectEqual(t, ranked[0].Name, "Imogen Thackeray")

	criteria := shortlist.Criteria{Filter: shortlist.Filter{Search: "Larkmoor"}}
	found, err := l.BuildShortlist(t.Context(), criteria, shortlist.ViewOptions{Top: 9})
	requireNoError(t, err)
	expectEqual(t, fmt.Sprint(found.Kept, " ", found.Entries[0].ID), "1 tobias")

	processed, err := l.ListProcessedFiles(t.Context())
	requireNoError(t, err)
	expectEqual(t, fmt.Sprint(processed), fmt.Sprint(map[PathHash]string{HashPath("/inbox/imogen.txt"): "stamp"}))

	saved, err := l.FindShortlist(t.Context(), "march")
	requireNoError(t, err)
	expectEqual(t, saved.Criteria.Query.Designation, "Accountant")
	expectEqual(t, saved.Members[0].ID, "imogen")
	expectEqual(t, saved.Anonymize().Members[1].ID, "Candidate 2")

	removed, err := l.IsRemoved(t.Context(), shortlist.ComputeFingerprint("Perrin Oakeshott\nExperience\nChef, The Copper Kettle\n2019 - 2024\n- Planned menus and kept the kitchen clean for the whole team"))
	requireNoError(t, err)
	expectEqual(t, removed, true)
}
