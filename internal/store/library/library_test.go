package library

import (
	"archive/zip"
	"bufio"
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/recruit/shortlist/shortlisttest"
	"skillcube/internal/store/database"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/testutil/property"
)

func TestPostingsStayConsistentUnderRandomEdits(t *testing.T) {
	requireNoError(t, flag.Set("rapid.checks", "15"))
	property.Check(t, func(r *rapid.T) {
		l, textByID, revision := openLibrary(t, t.TempDir(), Options{}), map[string]string{}, 0
		addRecords(r, l, buildRecord("first", shortlisttest.GenerateText(9)))
		for range rapid.IntRange(1, 6).Draw(r, "edits") {
			// Skip resume numbers, as in a large library, to cover multi-byte deltas and block boundaries.
			err := l.execStatement(t.Context(), `UPDATE sqlite_sequence SET seq = seq + ?`,
				rapid.SampledFrom([]int{0, 254, 255, 600, blockSize - 4}).Draw(r, "leap"))
			requireNoError(r, err)
			var lines []byte
			for _, id := range rapid.SliceOfNDistinct(rapid.StringMatching(`[a-h]`), 1, 6, rapid.ID).Draw(r, "ids") {
				revision++
				textByID[id] = shortlisttest.GenerateResume(int(id[0]), "Accountant", rapid.IntRange(0, 9).Draw(r, "resume"), 5) + fmt.Sprint(revision)
				lines = append(lines, buildRecord(id, textByID[id])...)
			}
			addPaths(r, l, AddOptions{Stdin: bytes.NewReader(lines), Readmit: true}, "-")
			if id := rapid.StringMatching(`[a-z]`).Draw(r, "removed"); id <= "h" {
				removedIDs, _ := l.RemovePerson(t.Context(), id)
				for _, id := range removedIDs {
					delete(textByID, id)
				}
			}
		}
		expectPostingsToMatchTexts(r, l)
		for id, text := range textByID {
			if actual, err := l.FindResume(t.Context(), id); err != nil || actual.Fingerprint != shortlist.ComputeFingerprint(text) {
				r.Fatal(id, "has the wrong text", err)
			}
		}
		if actual := len(listEntries(r, l)); actual != len(textByID)+1 {
			r.Fatal(actual, "resumes, expected", len(textByID)+1)
		}
	})
}

func TestAddingIsIncremental(t *testing.T) {
	t.Chdir(t.TempDir())
	l := openLibrary(t, "in/library", Options{})
	writeFile(t, "in/a.txt", shortlisttest.GenerateText(0))
	writeFile(t, "in/b.txt", strings.ToUpper(shortlisttest.GenerateText(0)))
	writeFile(t, "in/c.txt", "")
	writeFile(t, "in/d.jsonl", string(buildRecords(1, 2)))
	expectEqual(t, addPaths(t, l, AddOptions{}, "in", "mistyped"), "[added duplicate failed added failed]")
	expectEqual(t, addPaths(t, l, AddOptions{}, "in"), "[unchanged unchanged failed unchanged]")
	status, err := l.GetStatus(t.Context())
	requireNoError(t, err)
	expectEqual(t, fmt.Sprint(status.Resumes, status.Duplicates, len(status.Unreadable), " ", status.Unreadable[0].ID), "2 1 1 in/c.txt")

	writeFile(t, "in/a.txt", strings.ReplaceAll(shortlisttest.GenerateText(0), "\n- ", "\n* - "))
	writeFile(t, "in/c.txt", shortlisttest.GenerateText(2))
	writeFile(t, "in/d.jsonl", string(buildRecord("r1", shortlisttest.GenerateText(1)+"Excel")))
	expectEqual(t, addPaths(t, l, AddOptions{}, "./in/"), "[replaced unchanged added replaced]")
	status, err = l.GetStatus(t.Context())
	requireNoError(t, err)
	expectEqual(t, fmt.Sprint(status), "{3 1 []}")
	expectPostingsToMatchTexts(t, l)
}

func TestAddReadsZipArchives(t *testing.T) {
	t.Chdir(t.TempDir())
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for n, name := range []string{"../a.txt", `sub\b.txt`, "sub/b.txt", "__MACOSX/._a.txt", "inner.zip"} {
		file, err := w.Create(name)
		requireNoError(t, err)
		fmt.Fprint(file, shortlisttest.GenerateText(n))
	}
	requireNoError(t, w.Close())
	l := openLibrary(t, "library", Options{})
	writeFile(t, "fair.ZIP", archive.String()[:100])
	expectEqual(t, addPaths(t, l, AddOptions{}, "fair.ZIP"), "[failed]")
	writeFile(t, "fair.ZIP", archive.String())
	expectEqual(t, addPaths(t, l, AddOptions{}, "fair.ZIP"), "[added added added failed]")
	expectEqual(t, addPaths(t, l, AddOptions{}, "fair.ZIP"), "[unchanged unchanged unchanged failed]")
	expectEqual(t, listEntries(t, l)[0].ID, "fair.ZIP/a.txt")
	unreadable, err := l.ListUnreadable(t.Context())
	requireNoError(t, err)
	expectEqual(t, len(unreadable), 1)
}

func TestRemovePersonErasesDataAndBlocksReadding(t *testing.T) {
	dir := t.TempDir()
	l := openLibrary(t, dir, Options{})
	text := strings.Replace(shortlisttest.GenerateText(500), "Robin Quillfeather", "Zelda Xanthopoulos", 1)
	lines := slices.Concat(buildRecords(0, 30), buildRecord("zelda-cv", text), buildRecord("zelda-copy", text), buildRecord("zelda-new", text+"Excel\n"),
		buildRecord("referee", shortlisttest.GenerateText(501)+"\nREFERENCES\nperson500@example.com\n"))
	addRecords(t, l, lines)
	list, err := l.BuildShortlist(t.Context(), accountant, shortlist.ViewOptions{Top: 100})
	requireNoError(t, err)
	requireNoError(t, l.SaveShortlist(t.Context(), list.Save("all", accountant, time.Now())))
	stored, err := database.SelectColumn[[]byte](l.db.NewReader(t.Context()),
		`SELECT source FROM resumes JOIN copies ON resume = number WHERE id = 'zelda-cv'`)
	requireNoError(t, err)

	ids, err := l.RemovePerson(t.Context(), "Person500@example.com")
	requireNoError(t, err)
	expectEqual(t, fmt.Sprint(ids), "[zelda-cv zelda-copy zelda-new]")
	requireNoError(t, l.PurgeDeletedData(t.Context()))
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	for _, file := range files {
		data, err := os.ReadFile(file)
		requireNoError(t, err)
		if bytes.Contains(bytes.ToLower(data), []byte("zelda")) || bytes.Contains(data, stored[0]) {
			t.Errorf("%s still contains removed data", file)
		}
	}
	saved, err := l.FindShortlist(t.Context(), "ALL")
	requireNoError(t, err)
	expectEqual(t, len(saved.Members), 31)
	expectPostingsToMatchTexts(t, l)
	expectEqual(t, addRecords(t, l, buildRecord("again", text)), "[kept out]")
	expectEqual(t, addPaths(t, l, AddOptions{Stdin: bytes.NewReader(buildRecord("again", text)), Readmit: true}, "-"), "[added]")
	if _, err := l.RemovePerson(t.Context(), "nobody"); err == nil {
		t.Error("removing an unknown ID returned no error")
	}
}

// buildReversedIndex returns the built-in index with its keywords in reverse order.
func buildReversedIndex(t *testing.T) *index.Index {
	ix, err := index.Load(index.Builtin().Bytes())
	requireNoError(t, err)
	flip := func(k *int32) {
		if *k >= 0 {
			*k = int32(len(ix.Keywords)) - 1 - *k
		}
	}
	slices.Reverse(ix.Keywords)
	for _, k := range ix.Keywords {
		for i := range k.Relatives {
			flip(&k.Relatives[i])
		}
		for i := range k.Broader {
			flip(&k.Broader[i])
		}
	}
	for _, set := range ix.Sets() {
		for i := range set.Terms {
			flip(&set.Terms[i].Keyword)
		}
		for i := range set.Implied {
			flip(&set.Implied[i])
		}
	}
	for i := range ix.Matcher.Phrases {
		flip(&ix.Matcher.Phrases[i].Keyword)
		for j := range ix.Matcher.Phrases[i].Senses {
			flip(&ix.Matcher.Phrases[i].Senses[j].Keyword)
		}
	}
	ix, err = index.Load(ix.Bytes())
	requireNoError(t, err)
	return ix
}

func TestIndexOrReleaseChangeReindexesOnce(t *testing.T) {
	dir := t.TempDir()
	addRecords(t, openLibrary(t, dir, Options{}), buildRecords(0, 30))
	for _, c := range []struct {
		name    string
		options Options
	}{{"new index", Options{Index: buildReversedIndex(t)}}, {"new release", Options{Release: "v2"}}} {
		t.Run(c.name, func(t *testing.T) {
			reindexCount := 0
			c.options.OnReindex = func(_, _ int) { reindexCount++ }
			l := openLibrary(t, dir, c.options)
			expectPostingsToMatchTexts(t, l)
			expectEqual(t, len(listEntries(t, l)), 30)
			expectEqual(t, reindexCount, 30)
		})
	}
}

func TestCanceledAddReturnsContextError(t *testing.T) {
	l := openLibrary(t, t.TempDir(), Options{})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := l.Add(ctx, []string{"-"}, AddOptions{Stdin: bytes.NewReader(buildRecords(0, 30)), OnRead: func(int64) { cancel() }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, expected %v", err, context.Canceled)
	}
	expectEqual(t, len(listEntries(t, l)), 0)
}

func TestOpenRejectsNewerFormat(t *testing.T) {
	dir := t.TempDir()
	err := openLibrary(t, dir, Options{}).execStatement(t.Context(), `PRAGMA user_version = 99`)
	requireNoError(t, err)
	if _, err := Open(t.Context(), dir, Options{Index: index.Builtin()}); err == nil || !strings.Contains(err.Error(), "upgrade") {
		t.Errorf("got %v", err)
	}
}

func TestConcurrentWritersStoreAllResumes(t *testing.T) {
	dir := t.TempDir()
	var writers sync.WaitGroup
	for i := range 2 {
		l := openLibrary(t, dir, Options{})
		writers.Go(func() {
			for n := i; n < 20; n += 2 {
				if err := l.Add(t.Context(), []string{"-"}, AddOptions{Stdin: bytes.NewReader(buildRecords(n, n+2))}); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	l := openLibrary(t, dir, Options{})
	expectEqual(t, len(listEntries(t, l)), 21)
	expectPostingsToMatchTexts(t, l)
}

// TestMain is also the child process that TestCommittedInputsSurviveKill kills. The child adds and replaces resumes in
// an infinite loop, and prints each committed ID.
func TestMain(m *testing.M) {
	dir := os.Getenv("LIBRARY_TO_FILL")
	if dir == "" {
		os.Exit(m.Run())
	}
	l, err := Open(context.Background(), dir, Options{Index: index.Builtin(), Create: true})
	for n := 0; err == nil; n += 5 {
		lines := append(buildRecord("changing", shortlisttest.GenerateText(100_000)+fmt.Sprint(os.Getpid(), n)), buildRecords(n, n+5)...)
		err = l.Add(context.Background(), []string{"-"}, AddOptions{Stdin: bytes.NewReader(lines), OnStored: func(r AddResult) { fmt.Println(r.ID) }})
	}
	panic(err)
}

func TestCommittedInputsSurviveKill(t *testing.T) {
	dir := t.TempDir()
	for round := range 3 {
		child := exec.Command(os.Args[0])
		child.Env, child.Stderr = append(os.Environ(), "LIBRARY_TO_FILL="+dir), os.Stderr
		out, err := child.StdoutPipe()
		requireNoError(t, err)
		requireNoError(t, child.Start())
		var stored []string
		for lines := bufio.NewScanner(out); lines.Scan(); {
			if stored = append(stored, lines.Text()); len(stored) == 12*(round+1) {
				time.Sleep(time.Duration(2*round) * time.Millisecond) // varies the step at which the kill occurs
				requireNoError(t, child.Process.Kill())
			}
		}
		if child.Wait(); len(stored) < 12 { //nolint:errcheck // Wait returns the expected kill error
			t.Fatal("the child stored nothing")
		}
		l := openLibrary(t, dir, Options{})
		for _, id := range stored {
			_, err := l.FindResume(t.Context(), id)
			requireNoError(t, err)
		}
		expectPostingsToMatchTexts(t, l)
		l.Close()
	}
}
