package leaderboard

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	mathrand "math/rand/v2"
	"strings"
	"time"

	"skillcube/game/puzzle"
	"skillcube/game/theme"
	"skillcube/internal/apperror"
)

const (
	ticketVersion = 1
	ticketTTL     = 24 * time.Hour
	ticketHeader  = "%d %s %s %s %d %d"
)

// idEncoding preserves byte order, and omits letters that resemble digits.
var idEncoding = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz").WithPadding(base32.NoPadding)

// A Deal is an issued puzzle whose timer has started.
type Deal struct {
	Ticket   string      `json:"ticket"`
	Facelets string      `json:"facelets"`
	Theme    theme.Theme `json:"theme"`
}

// A ticket is the server's state for a Deal. The client holds it, signed, so that creating a puzzle needs no database
// write.
type ticket struct {
	id       string
	level    puzzle.Level
	facelets string
	issuedAt int64  // Unix milliseconds
	millis   int64  // set once a solve is verified; see [UnsavedError]
	theme    string // JSON, embedded because the index may change before submission
}

// CreatePuzzle generates a random puzzle for level and starts its timer.
func (b *Boards) CreatePuzzle(level puzzle.Level, cubeTheme theme.Theme) Deal {
	var seed [32]byte
	rand.Read(seed[:])
	themeJSON, _ := json.Marshal(cubeTheme) // marshaling strings and numbers cannot fail
	t := ticket{level: level, facelets: level.Generate(mathrand.NewChaCha8(seed)).String(), theme: string(themeJSON)}
	now := b.now()
	t.id, t.issuedAt = newID(now), now.UnixMilli()
	return Deal{Ticket: b.signTicket(t), Facelets: t.facelets, Theme: cubeTheme}
}

// newID returns a timestamp prefix, so that inserts go to the last pages of the index, followed by 48 random bits, so
// that the ID is unguessable.
func newID(now time.Time) string {
	var id [10]byte
	binary.BigEndian.PutUint32(id[:], uint32(now.Unix()))
	rand.Read(id[4:])
	return idEncoding.EncodeToString(id[:])
}

func (b *Boards) signTicket(t ticket) string {
	payload := fmt.Appendf(nil, ticketHeader+"\n%s", ticketVersion, t.id, t.level, t.facelets, t.issuedAt, t.millis, t.theme)
	body := base64.RawURLEncoding.EncodeToString(payload)
	return body + "." + b.computeSignature(body)
}

func (b *Boards) computeSignature(body string) string {
	mac := hmac.New(sha256.New, b.signingKey)
	mac.Write([]byte(body))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}

func (b *Boards) parseTicket(signed string) (t ticket, err error) {
	body, signature, _ := strings.Cut(signed, ".")
	if !hmac.Equal([]byte(signature), []byte(b.computeSignature(body))) {
		return t, apperror.Errorf(apperror.Invalid, "this ticket was not dealt here, or has been altered: start a new puzzle")
	}
	var version int
	payload, err := base64.RawURLEncoding.DecodeString(body)
	header, themeJSON, _ := strings.Cut(string(payload), "\n")
	if err == nil {
		_, err = fmt.Sscanf(header, ticketHeader, &version, &t.id, &t.level, &t.facelets, &t.issuedAt, &t.millis)
	}
	if err != nil || version != ticketVersion {
		return t, apperror.Errorf(apperror.Invalid, "this ticket was dealt by another version of the site: start a new puzzle")
	}
	t.theme = themeJSON
	return t, nil
}
