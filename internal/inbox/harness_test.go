package inbox

import (
	"errors"
	"fmt"
	"io"
	"mime/quotedprintable"
	"net"
	"net/mail"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/recruit/shortlist/shortlisttest"
	"skillcube/internal/store/library"
	"skillcube/internal/taxonomy/index"
)

func requireNoError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type receivedMail struct{ id, subject, body string }

// A mailServer is a real SMTP server on loopback that requires authentication.
type mailServer struct {
	address string
	sync.Mutex
	messages []receivedMail
	// failureMode is "reject", "disconnect" (after accepting the message) or "".
	failureMode string
}

type session struct {
	smtpServer    *mailServer
	conn          *smtp.Conn
	authenticated bool
}

// AuthMechanisms offers two mechanisms that Auth rejects, as many real servers do.
func (s *session) AuthMechanisms() []string { return []string{"NTLM", "CRAM-MD5", sasl.Plain} }

func (s *session) Auth(mechanism string) (sasl.Server, error) {
	if mechanism != sasl.Plain {
		return nil, smtp.ErrAuthFailed
	}
	return sasl.NewPlainServer(func(_, user, password string) error {
		s.authenticated = user == "desk" && password == "secret"
		return nil
	}), nil
}

func (s *session) Mail(string, *smtp.MailOptions) error {
	if !s.authenticated {
		return smtp.ErrAuthRequired
	}
	return nil
}
func (s *session) Rcpt(string, *smtp.RcptOptions) error { return nil }
func (s *session) Reset()                               {}
func (s *session) Logout() error                        { return nil }

func (s *session) Data(r io.Reader) error {
	message, err := mail.ReadMessage(r)
	if err != nil {
		return err
	}
	body, err := io.ReadAll(quotedprintable.NewReader(message.Body))
	s.smtpServer.Lock()
	defer s.smtpServer.Unlock()
	if s.smtpServer.failureMode == "reject" {
		return &smtp.SMTPError{Code: 451, Message: "try later"}
	}
	s.smtpServer.messages = append(s.smtpServer.messages, receivedMail{message.Header.Get("Message-ID"), message.Header.Get("Subject"), string(body)})
	if s.smtpServer.failureMode == "disconnect" {
		return errors.Join(err, s.conn.Conn().Close())
	}
	return err
}

func (o *mailServer) setFailureMode(failureMode string) {
	o.Lock()
	defer o.Unlock()
	o.failureMode = failureMode
}

func (o *mailServer) listMessages() []receivedMail {
	o.Lock()
	defer o.Unlock()
	return o.messages
}

// A fixture has a library of 20 low-scoring resumes, and a rule for accountants above the 80th percentile.
type fixture struct {
	*testing.T
	*Agent
	smtpServer             *mailServer
	root, inbox, outputDir string
	now                    time.Time
}

func newFixture(t *testing.T) *fixture {
	root := t.TempDir()
	f := &fixture{T: t, smtpServer: &mailServer{}, root: root, inbox: filepath.Join(root, "inbox"), outputDir: filepath.Join(root, "matches"), now: time.Now()}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	requireNoError(t, err)
	server := smtp.NewServer(smtp.BackendFunc(func(c *smtp.Conn) (smtp.Session, error) { return &session{smtpServer: f.smtpServer, conn: c}, nil }))
	server.AllowInsecureAuth, f.smtpServer.address = true, listener.Addr().String()
	go server.Serve(listener) //nolint:errcheck // Serve returns when the test closes the server
	t.Cleanup(func() { server.Close() })

	requireNoError(t, os.Mkdir(f.inbox, 0o755))
	for n := range 20 {
		f.writeInboxFile(fmt.Sprintf("../earlier/%d.txt", n), shortlisttest.GenerateResume(n, "Accountant", 1, 2))
	}
	lib := f.openLibrary()
	requireNoError(t, lib.Add(t.Context(), []string{filepath.Join(root, "earlier")}, library.AddOptions{}))
	requireNoError(t, AddRule(t.Context(), lib, Rule{Name: "Accounts", Criteria: accountant, Percentile: 80, OutputDir: f.outputDir}))
	f.restartAgent()
	return f
}

var accountant = shortlist.Criteria{Query: score.Query{Designation: "Accountant"}}

func buildStrongResume(n int) string {
	return shortlisttest.GenerateResume(100+n, "Accountant", 40, 20)
}

func (f *fixture) openLibrary() *library.Library {
	lib, err := library.Open(f.Context(), filepath.Join(f.root, "library"), library.Options{Index: index.Builtin(), Create: true})
	requireNoError(f.T, err)
	f.Cleanup(func() { lib.Close() })
	return lib
}

// restartAgent replaces the agent with one that has only the persisted state.
func (f *fixture) restartAgent() {
	if f.Agent != nil {
		requireNoError(f.T, errors.Join(f.Close(), f.library.Close()))
	}
	var err error
	f.Agent, err = New(f.Context(), f.openLibrary(), f.inbox)
	requireNoError(f.T, err)
	f.StableDuration = 5 * time.Second
	f.Mailer, err = NewMailer("smtp://desk@"+f.smtpServer.address, "secret", "", []string{"recruiter@example.com"})
	requireNoError(f.T, err)
}

func (f *fixture) writeInboxFile(name, text string) {
	path := filepath.Join(f.inbox, name)
	requireNoError(f.T, os.MkdirAll(filepath.Dir(path), 0o755))
	requireNoError(f.T, os.WriteFile(path, []byte(text), 0o644))
}

func (f *fixture) pollAfter(wait time.Duration) error {
	f.now = f.now.Add(wait)
	return f.PollInbox(f.Context(), f.now)
}

// pollAndSend polls until the files are stable, then sends the digest.
func (f *fixture) pollAndSend() error {
	err := errors.Join(f.pollAfter(0), f.pollAfter(f.StableDuration))
	_, sendErr := f.SendDigest(f.Context())
	return errors.Join(err, sendErr)
}

func readDirectory(dir string) map[string]string {
	files := map[string]string{}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		files[entry.Name()] = string(data)
	}
	return files
}
