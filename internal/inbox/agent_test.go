package inbox

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"skillcube/internal/recruit/shortlist/shortlisttest"
)

func (f *fixture) expectCopies(expected map[string]string) {
	f.Helper()
	if actual := readDirectory(f.outputDir); !maps.Equal(actual, expected) {
		f.Errorf("the copies are %v, expected %v, or their bytes differ", slices.Sorted(maps.Keys(actual)), slices.Sorted(maps.Keys(expected)))
	}
}

func (f *fixture) expectSubjects(expected ...string) []receivedMail {
	f.Helper()
	var actual []string
	for _, l := range f.smtpServer.listMessages() {
		actual = append(actual, l.subject)
	}
	if !slices.Equal(actual, expected) {
		f.Fatalf("the mails are %q, expected %q", actual, expected)
	}
	return f.smtpServer.listMessages()
}

func TestMatchesAreCopiedAndAlertedOnce(t *testing.T) {
	f := newFixture(t)
	f.writeInboxFile("a.txt", buildStrongResume(1))
	f.writeInboxFile("b.txt", buildStrongResume(2))
	f.writeInboxFile("nurse.txt", shortlisttest.GenerateResume(50, "Registered Nurse", 9, 9))
	f.writeInboxFile("broken.docx", "PK\x03\x04 and no more")
	f.writeInboxFile("coming.txt.crdownload", buildStrongResume(3))
	before := readDirectory(f.inbox)
	requireNoError(t, f.pollAndSend())
	if !maps.Equal(before, readDirectory(f.inbox)) {
		t.Error("the inbox was altered")
	}
	f.restartAgent()
	f.writeInboxFile("resent.txt", buildStrongResume(1))
	requireNoError(t, f.pollAndSend())

	f.expectCopies(map[string]string{"a.txt": buildStrongResume(1), "b.txt": buildStrongResume(2)})
	body := f.expectSubjects("2 new resumes for Accounts")[0].body
	for _, part := range []string{"Robin Quillfeather, Accountant", filepath.Join(f.outputDir, "b.txt"), "broken.docx", "decides nothing"} {
		if !strings.Contains(body, part) {
			t.Errorf("%q is not in\n%s", part, body)
		}
	}
}

func TestMatchIndexThresholdFiltersResumes(t *testing.T) {
	f := newFixture(t)
	requireNoError(t, AddRule(t.Context(), f.library, Rule{Name: "accounts", Criteria: accountant, MatchIndex: 10, OutputDir: f.outputDir}))
	weak := shortlisttest.GenerateResume(60, "Accountant", 0, 0)
	f.writeInboxFile("weak.txt", weak)
	f.writeInboxFile("nurse.txt", shortlisttest.GenerateResume(50, "Registered Nurse", 0, 0))
	requireNoError(t, f.pollAndSend())
	f.expectCopies(map[string]string{"weak.txt": weak})
}

func TestPartiallyWrittenFileIsDeferred(t *testing.T) {
	f, fullText := newFixture(t), buildStrongResume(1)
	for _, size := range []int{100, 900, len(fullText) - 50} {
		f.writeInboxFile("a.txt", fullText[:size])
		requireNoError(t, f.pollAfter(4*time.Second))
		requireNoError(t, f.pollAfter(4*time.Second))
	}
	f.expectCopies(nil)
	// The writer now pauses for longer than StableDuration.
	requireNoError(t, f.pollAndSend())
	f.writeInboxFile("a.txt", fullText)
	requireNoError(t, f.pollAndSend())
	f.expectCopies(map[string]string{"a.txt": fullText})
	f.expectSubjects("1 new resume for Accounts")
}

func TestReusedFileNameRaisesNewAlert(t *testing.T) {
	f := newFixture(t)
	for n := range 2 {
		f.writeInboxFile("resume.txt", buildStrongResume(n))
		requireNoError(t, f.pollAndSend())
	}
	f.expectCopies(map[string]string{"resume.txt": buildStrongResume(0), "resume (2).txt": buildStrongResume(1)})
	f.expectSubjects("1 new resume for Accounts", "1 new resume for Accounts")
	if status, _ := f.library.GetStatus(t.Context()); status.Resumes != 22 {
		t.Errorf("the library has %d resumes", status.Resumes)
	}
}

func TestAlertsPersistAcrossMailFailureAndRestart(t *testing.T) {
	f := newFixture(t)
	f.smtpServer.setFailureMode("reject")
	f.writeInboxFile("a.txt", buildStrongResume(1))
	if f.pollAndSend() == nil {
		t.Error("the SMTP rejection was not reported")
	}
	requireNoError(t, os.Remove(filepath.Join(f.inbox, "a.txt")))
	f.restartAgent()
	f.smtpServer.setFailureMode("")
	f.writeInboxFile("b.txt", buildStrongResume(2))
	requireNoError(t, f.pollAndSend())
	requireNoError(t, f.pollAndSend())
	f.expectSubjects("2 new resumes for Accounts")
}

func TestUnconfirmedDigestIsResentWithSameMessageID(t *testing.T) {
	f := newFixture(t)
	f.smtpServer.setFailureMode("disconnect")
	f.writeInboxFile("a.txt", buildStrongResume(1))
	if f.pollAndSend() == nil {
		t.Error("the disconnect was not reported")
	}
	f.restartAgent()
	f.smtpServer.setFailureMode("")
	f.writeInboxFile("b.txt", buildStrongResume(2))
	requireNoError(t, f.pollAndSend())
	const subject = "1 new resume for Accounts"
	if l := f.expectSubjects(subject, subject, subject); l[0] != l[1] || l[2].id == l[0].id || strings.Contains(l[2].body, "a.txt") {
		t.Errorf("got %+v", l)
	}
}

func TestFailedCopyIsRetried(t *testing.T) {
	f := newFixture(t)
	requireNoError(t, os.WriteFile(f.outputDir, nil, 0o644))
	f.writeInboxFile("a.txt", buildStrongResume(1))
	if f.pollAndSend() == nil {
		t.Error("the failure was not reported")
	}
	// Simulate a crash between writing the copy and recording its alert.
	requireNoError(t, os.Remove(f.outputDir))
	f.writeInboxFile("../matches/a.txt", buildStrongResume(1))
	f.restartAgent()
	requireNoError(t, f.pollAndSend())
	f.expectCopies(map[string]string{"a.txt": buildStrongResume(1)})
	f.expectSubjects("1 new resume for Accounts")
}

func TestRemovedPersonRaisesNoAlert(t *testing.T) {
	f := newFixture(t)
	f.smtpServer.setFailureMode("reject")
	f.writeInboxFile("a.txt", buildStrongResume(1))
	_ = f.pollAndSend()
	_, err := f.library.RemovePerson(t.Context(), "person101@example.com")
	requireNoError(t, err)
	f.smtpServer.setFailureMode("")
	f.writeInboxFile("again.txt", buildStrongResume(1))
	requireNoError(t, f.pollAndSend())
	f.expectSubjects()
}

func TestRecordIDCannotEscapeOutputDirectory(t *testing.T) {
	f := newFixture(t)
	f.writeInboxFile("export.jsonl", `{"id": "../../x", "text": "`+strings.ReplaceAll(buildStrongResume(1), "\n", `\n`)+`"}`)
	requireNoError(t, f.pollAndSend())
	f.expectCopies(map[string]string{"_.._x.txt": buildStrongResume(1)})
}

func TestRunPollsAndSendsDigest(t *testing.T) {
	f := newFixture(t)
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	f.StableDuration, f.OnDigest = 0, func(int) { stop() }
	f.writeInboxFile("a.txt", buildStrongResume(1))
	f.Agent.Run(ctx, time.Hour, func(err error) { t.Error(err) })
	f.expectSubjects("1 new resume for Accounts")
}

func TestInvalidConfigurationIsRejected(t *testing.T) {
	f := newFixture(t)
	expect := func(part string, err error) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v, expected %q", err, part)
		}
	}
	start := func(inbox string) error {
		_, err := New(f.Context(), f.library, inbox)
		return err
	}
	mailer := func(server, to string) error {
		_, err := NewMailer(server, "", "", []string{to})
		return err
	}
	expect("is running", start(f.inbox))
	expect("inside the inbox", start(f.root))
	expect("not an accessible directory", start(filepath.Join(f.root, "mistyped")))
	expect("needs a threshold", AddRule(t.Context(), f.library, Rule{Name: "x", Criteria: accountant}))
	expect("SKILLCUBE_SMTP_PASSWORD", mailer("smtp://desk:secret@"+f.smtpServer.address, "a@example.com"))
	expect("address", mailer(f.smtpServer.address, "nobody"))

	requireNoError(t, os.Symlink(f.inbox, filepath.Join(f.root, "link")))
	requireNoError(t, AddRule(t.Context(), f.library, Rule{Name: "x", Criteria: accountant, MatchIndex: 1, OutputDir: filepath.Join(f.root, "link", "new")}))
	expect("inside the inbox", start(f.inbox))
}
