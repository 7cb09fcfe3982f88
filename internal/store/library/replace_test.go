package library

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/taxonomy/index"
)

func buildResume(header string, endYear int) string {
	return fmt.Sprintf("%s\n\nExperience\nAccountant, Fernhill Dairy\n2015 - %d\n"+
		"- Kept the general ledger and ran the payroll for three farms\n", header, endYear)
}

func TestOnlyTheSamePersonsNewerResumeReplacesOne(t *testing.T) {
	const ana = "Ana Silva\nana@example.com | +1 614 555 0142"
	for _, c := range []struct{ name, first, second, expected string }{
		{"newer version", buildResume(ana, 2020), buildResume(ana, 2024), "[replaced]"},
		{"new surname", buildResume(ana, 2020), buildResume("Ana Reyes\nANA@example.com", 2024), "[replaced]"},
		{"phone only", buildResume(ana, 2020), buildResume("Ana Silva\n(614) 555-0142", 2024), "[replaced]"},
		{"name only", buildResume("Ana Silva", 2020), buildResume("Ana Silva", 2024), "[replaced]"},
		{"completed file", buildResume(ana, 2020)[:70], buildResume(ana, 2020), "[replaced]"},
		{"older version", buildResume(ana, 2024), buildResume(ana, 2020), "[added]"},
		{"shared phone", buildResume(ana, 2020), buildResume("Bob Jones\nbob@example.com | +1 614 555 0142", 2024), "[added]"},
		{"shared e-mail", buildResume(ana, 2020), buildResume("Rui Silva\nana@example.com", 2024), "[added]"},
		{"namesake", buildResume(ana, 2020), buildResume("Ana Silva\nsilva@example.org", 2024), "[added]"},
		{"no contact details", buildResume("Ana Silva", 2020), buildResume("Bob Jones", 2024), "[added]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			fromRecords, fromFiles := openLibrary(t, "records", Options{}), openLibrary(t, "files", Options{})
			addRecords(t, fromRecords, buildRecord("1", c.first))
			expectEqual(t, addRecords(t, fromRecords, buildRecord("1", c.second)), c.expected)
			expectEqual(t, addRecords(t, fromRecords, slices.Concat(buildRecord("1", c.second), buildRecord("1", c.first))), "[unchanged unchanged]")
			addPaths(t, fromFiles, AddOptions{}, writeFile(t, "resume.txt", c.first))
			expectEqual(t, addPaths(t, fromFiles, AddOptions{}, writeFile(t, "resume.txt", c.second+"\n")), c.expected)
			for _, l := range []*Library{fromRecords, fromFiles} {
				expectEqual(t, len(listEntries(t, l)), 1+strings.Count(c.expected, "added"))
			}
		})
	}
}

func TestARevisionFindsItsAuthorAmongPeopleWithOneID(t *testing.T) {
	l := openLibrary(t, t.TempDir(), Options{})
	const ana, bob = "Ana Silva\nana@example.com", "Bob Jones\nbob@example.com"
	addRecords(t, l, slices.Concat(buildRecord("1", buildResume(ana, 2020)), buildRecord("1", buildResume(bob, 2020))))
	expectEqual(t, addRecords(t, l, buildRecord("1", buildResume(bob, 2024))), "[replaced]")
	for id, expected := range map[string]string{
		"1": buildResume(ana, 2020), "1 (2)": buildResume(bob, 2024), "Candidate 2": buildResume(bob, 2024),
	} {
		r, err := l.FindResume(t.Context(), id)
		requireNoError(t, err)
		expectEqual(t, r.Source.Text, expected)
	}
}

func TestAnAliasAndARemovalFollowEveryVersion(t *testing.T) {
	t.Chdir(t.TempDir())
	l := openLibrary(t, "library", Options{})
	addRecords(t, l, buildRecords(0, 3))
	addPaths(t, l, AddOptions{}, writeFile(t, "zelda.txt", buildResume("Zelda Xanthos\nzx@example.com", 2020)))
	requireNoError(t, l.MarkFileProcessed(t.Context(), "inbox/zelda.txt", "stamp"))
	list, err := l.BuildShortlist(t.Context(), accountant, shortlist.ViewOptions{Top: 9, HideNames: true})
	requireNoError(t, err)
	requireNoError(t, l.SaveShortlist(t.Context(), list.Save("all", accountant, time.Now())))
	for year := range 2 {
		text := buildResume("Zelda Quarrie\nzx@example.com", 2022+year) + strings.Repeat("\n", year)
		expectEqual(t, addPaths(t, l, AddOptions{}, writeFile(t, "zelda.txt", text)), "[replaced]")
	}
	current, err := l.FindResume(t.Context(), "zelda.txt")
	requireNoError(t, err)
	expectEqual(t, current.Alias(), "Candidate 4")
	saved, err := l.FindShortlist(t.Context(), "all")
	requireNoError(t, err)
	expectEqual(t, slices.ContainsFunc(saved.Anonymize().Members, func(m shortlist.Member) bool { return m.ID == "Candidate 4" }), true)

	_, err = l.RemovePerson(t.Context(), "candidate 4")
	requireNoError(t, err)
	requireNoError(t, l.PurgeDeletedData(t.Context()))
	files, _ := filepath.Glob("library/*")
	for _, file := range files {
		data, err := os.ReadFile(file)
		requireNoError(t, err)
		expectEqual(t, bytes.Contains(bytes.ToLower(data), []byte("zelda")), false)
	}
	expectEqual(t, len(listEntries(t, l)), 3)
}

func TestAnEmptyOrForeignFileIsReportedAsDamaged(t *testing.T) {
	for name, content := range map[string]string{"empty": "", "text": "These are notes, and not a database of any kind."} {
		t.Run(name, func(t *testing.T) {
			dir := filepath.Dir(writeFile(t, filepath.Join(t.TempDir(), fileName), content))
			_, err := Open(t.Context(), dir, Options{Index: index.Builtin(), Create: true})
			if err == nil || !strings.Contains(err.Error(), "damaged") {
				t.Errorf("got %v", err)
			}
		})
	}
}

// The test calls reopenReadOnly directly, because file permissions do not bind root.
func TestAReadOnlyLibraryIsRankedAndNeverWritten(t *testing.T) {
	for name, release := range map[string]string{"current postings": "", "stale postings": "later"} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			l := openLibrary(t, dir, Options{})
			addRecords(t, l, buildRecords(0, 5))
			requireNoError(t, l.Close())
			path := filepath.Join(dir, fileName)
			before, err := os.ReadFile(path)
			requireNoError(t, err)

			l.indexerVersion += release
			requireNoError(t, l.reopenReadOnly(t.Context(), path))
			expectEqual(t, len(listEntries(t, l)), 5)
			if _, err := l.RemovePerson(t.Context(), "r1"); err == nil || !strings.Contains(err.Error(), "is read-only") {
				t.Errorf("got %v", err)
			}
			after, err := os.ReadFile(path)
			requireNoError(t, err)
			expectEqual(t, bytes.Equal(after, before), true)
		})
	}
}

func TestTheStampSnapshotAgreesWithQueries(t *testing.T) {
	l := openLibrary(t, t.TempDir(), Options{})
	requireNoError(t, l.execStatement(t.Context(), `INSERT INTO copies VALUES ('a', NULL, 'x', 1), ('b', '/in/b', 'y', 2)`))
	stamps := newStampIndex(l.db.NewReader(t.Context()))
	for _, lookupCount := range []int64{0, maxStampQueries} {
		stamps.lookupCount.Store(lookupCount)
		actual := fmt.Sprint(stamps.hasStamp("a", "x"), stamps.hasStamp("a", "y"), stamps.hasStamp("/in/b", "y"), stamps.hasStamp("b", "y"))
		expectEqual(t, actual, "true false true false")
	}
}
