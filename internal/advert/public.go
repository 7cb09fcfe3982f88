package advert

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode"

	"skillcube/internal/text/token"
)

// The limits of a shared advert.
const (
	MaxText  = 40_000 // bytes
	maxLink  = 2_000
	minWords = 12
)

const removed = "[removed]"

// Sanitize returns the advert as it may be published: plain text without contact details, and at most an http(s) link.
// It is idempotent.
func (a Advert) Sanitize() (Advert, error) {
	link, err := ParseWebLink(a.Link)
	switch {
	case err != nil:
		return a, err
	case len(a.Text) > MaxText:
		return a, fmt.Errorf("the advert is over %d characters: leave out what is not about the job", MaxText)
	}
	field := func(text string, maxLength int) string {
		return truncateLine(RemoveContacts(truncateLine(text, 4*maxLength)), maxLength)
	}
	a.Text = strings.TrimSpace(RemoveContacts(a.Text))
	a.Title = field(a.Title, maxTitleLength)
	a.Title, a.Link, a.ID = a.Name(), link, ""
	a.Employer, a.Location, a.Pay = field(a.Employer, maxFieldLength), field(a.Location, maxFieldLength), field(a.Pay, maxFieldLength)
	if isShort(a.Text, minWords) {
		return a, errors.New("the advert is too short: give its whole text")
	}
	return a, nil
}

// ParseWebLink returns the normalized link, or an error unless it is empty or an http(s) URL without credentials.
func ParseWebLink(link string) (string, error) {
	if link = strings.TrimSpace(link); link == "" {
		return "", nil
	}
	u, err := url.Parse(link)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || len(link) > maxLink {
		return "", errors.New("the link must be a web address that starts with https:// or http://")
	}
	return u.String(), nil
}

// RemoveContacts replaces e-mail addresses, links, @handles and phone numbers, and removes non-printing characters.
func RemoveContacts(text string) string {
	text = strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)) {
			return -1
		}
		return r
	}, strings.ToValidUTF8(text, ""))
	// A replacement can expose another contact detail, like the link in "example.org.5550104477".
	for previous := ""; text != previous; {
		previous, text = text, replaceContacts(text)
	}
	return text
}

func replaceContacts(text string) string {
	var out strings.Builder
	tokens, done := token.Split(text), int32(0)
	for i := 0; i < len(tokens); {
		n, contact := matchContact(tokens, i)
		if contact {
			out.WriteString(text[done:tokens[i].Start])
			out.WriteString(removed)
			done = tokens[i+n-1].End
		}
		i += n
	}
	return out.String() + text[done:]
}

// matchContact returns the number of tokens from index i that form one unit, and whether that unit is a contact
// detail.
func matchContact(tokens []token.Token, i int) (n int, contact bool) {
	rest := tokens[i:]
	switch t := rest[0]; {
	case t.Kind == token.Address:
		return 1, true
	case t.Fold == "t" && len(rest) > 4 && rest[1].Is('.') && rest[2].Fold == "me" && rest[3].Is('/'): // the host is too short for the tokenizer to see a link
		return 4 + countHandleTokens(rest[4:]), true
	case t.Is('@') && len(rest) > 1 && rest[1].Kind == token.Word && rest[1].Gap == 0 && (i == 0 || t.Gap > 0 || !tokens[i-1].IsWord()):
		return 1 + countHandleTokens(rest[1:]), true
	case t.IsWord() && len(rest) > 4 && isOpeningBracket(rest[1]) && rest[2].Fold == "at" && (rest[3].Is(']') || rest[3].Is(')')) && rest[4].IsWord(): // ann [at] example [dot] com
		n = 5
		for n < len(rest) && (rest[n].Gap == 0 && rest[n].Kind != token.Newline || isOpeningBracket(rest[n]) || rest[n].Fold == "com" || rest[n].Fold == "org") {
			n++
		}
		return n, true
	case t.Kind == token.Number || t.Is('+') || t.Is('('):
		n, contact = matchPhone(rest)
		return n, contact && (i == 0 || !strings.ContainsAny(tokens[i-1].Fold, "$£€₹"))
	}
	return 1, false
}

// countHandleTokens returns the number of leading tokens that form one user name.
func countHandleTokens(tokens []token.Token) (n int) {
	for n < len(tokens) && tokens[n].Gap == 0 && (tokens[n].IsWord() || tokens[n].Is('_')) {
		n++
	}
	return n
}

func isOpeningBracket(t token.Token) bool { return t.Is('[') || t.Is('(') }

// matchPhone matches a run of digits and phone punctuation. Pay ranges, dates and hours have as many digits, and are
// distinguished by their digit groups.
func matchPhone(tokens []token.Token) (n int, phone bool) {
	var groups []string
	digits, marks := 0, 0
	for i, t := range tokens {
		if t.Kind == token.Number {
			groups, digits, marks, n = append(groups, t.Fold), digits+len(t.Fold), 0, i+1
		} else if marks++; marks > 2 || len(t.Fold) > 1 || !strings.ContainsAny(t.Fold, "+()-./") || t.Is('.') && i+1 < len(tokens) && tokens[i+1].Gap > 0 {
			break
		}
	}
	if digits < 9 {
		if len(groups) == 0 || tokens[0].Is('(') {
			n = 1
		}
		return n, len(groups) == 2 && len(groups[0]) == 3 && len(groups[1]) == 4 && n == 3 && tokens[1].Is('-') && !strings.HasSuffix(groups[0], "0")
	}
	if tokens[0].Is('+') || len(groups[0]) > 2 && groups[0][0] == '0' {
		return n, true
	}
	long, round, years := 0, 0, 0
	for _, group := range groups {
		if len(group) > 2 {
			long++
		}
		if strings.HasSuffix(group, "00") {
			round++
		}
		if len(group) == 4 && (strings.HasPrefix(group, "20") || strings.HasPrefix(group, "19")) {
			years++
		}
	}
	pay := len(groups) == 2 && len(groups[0]) >= 4 && len(groups[1]) >= 5 && tokens[1].Is('-') && (round > 0 || len(groups[0]) < len(groups[1]) && len(groups[0]) > 4) ||
		len(groups) > 2 && round > 1 && len(groups[len(groups)-1]) == 3
	french := len(groups) == 5 && long == 0 && groups[0][0] == '0'
	return n, french || long > years && !pay
}
