package inbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/wneessen/go-mail"
)

// A Mailer sends digests through one SMTP server.
type Mailer struct {
	client *mail.Client
	from   string
	to     []string
}

// NewMailer accepts server as smtp://USER@HOST:PORT, which must support STARTTLS unless it is on loopback, or as
// smtps://. If from is empty, the sender is the first recipient.
func NewMailer(server, password, from string, to []string) (*Mailer, error) {
	if !strings.Contains(server, "://") {
		server = "smtp://" + server
	}
	address, err := url.Parse(server)
	if err != nil || address.Hostname() == "" || address.Scheme != "smtp" && address.Scheme != "smtps" {
		return nil, errors.New("invalid mail server URL: use smtp://USER@HOST:587 or smtps://USER@HOST:465")
	}
	if _, hasPassword := address.User.Password(); hasPassword {
		return nil, errors.New("anyone on this machine can read a command line: put the mail password in SKILLCUBE_SMTP_PASSWORD")
	}
	if len(to) == 0 {
		return nil, errors.New("the digest has no recipient: give --to")
	}
	port, options := "587", []mail.Option{mail.WithTimeout(time.Minute), mail.WithoutNoop(), mail.WithoutRset()}
	if ip, _ := netip.ParseAddr(address.Hostname()); address.Scheme == "smtps" {
		port, options = "465", append(options, mail.WithSSL())
	} else if ip.IsLoopback() || address.Hostname() == "localhost" {
		port, options = "25", append(options, mail.WithTLSPolicy(mail.NoTLS))
	}
	portNumber, _ := strconv.Atoi(cmp.Or(address.Port(), port)) // WithPort rejects the 0 that an invalid port gives
	options = append(options, mail.WithPort(portNumber))
	if user := address.User.Username(); user != "" && password == "" {
		return nil, fmt.Errorf("put the mail password of %s in SKILLCUBE_SMTP_PASSWORD", user)
	} else if user != "" {
		// The connection is encrypted or on loopback. Many servers offer NTLM or CRAM-MD5 but reject them, so those come last.
		auth := mail.WithOpportunisticSMTPAuth(mail.SMTPAuthPlainNoEnc, mail.SMTPAuthLoginNoEnc)
		options = append(options, auth, mail.WithUsername(user), mail.WithPassword(password))
	}
	m := &Mailer{from: cmp.Or(from, to[0]), to: to}
	if m.client, err = mail.NewClient(address.Hostname(), options...); err != nil {
		return nil, err
	}
	_, err = m.newMessage()
	return m, err
}

func (m *Mailer) newMessage() (*mail.Msg, error) {
	message := mail.NewMsg(mail.WithNoDefaultUserAgent())
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	return message, cmp.Or(message.To(m.to...), message.From(m.from))
}

// sendMessage returns a nil error once the server has accepted the message, even if the session then fails. On error,
// maybeDelivered reports whether the server may have accepted it anyway.
func (m *Mailer) sendMessage(ctx context.Context, id, subject, body string) (maybeDelivered bool, err error) {
	message, err := m.newMessage()
	if err != nil {
		return false, err
	}
	message.SetMessageIDWithValue(id)
	message.Subject(subject)
	message.SetBodyString(mail.TypeTextPlain, body)
	if err = m.client.DialAndSendWithContext(ctx, message); message.IsDelivered() {
		return true, nil
	}
	failure, ok := errors.AsType[*mail.SendError](err)
	return ok && failure.Reason == mail.ErrSMTPDataClose && failure.ErrorCode() == 0, err
}
