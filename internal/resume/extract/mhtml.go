package extract

import (
	"encoding/base64"
	"io"
	"mime/quotedprintable"
	"strings"
)

// unwrapMHTML returns the first HTML part of a MIME message, or text itself if it is not one.
func unwrapMHTML(text string) string {
	const headerSearchLength = 4096
	opening := strings.ToLower(strings.ToValidUTF8(text[:min(len(text), headerSearchLength)], "?"))
	start := strings.Index(opening, "content-type: text/html")
	if strings.HasPrefix(strings.TrimSpace(opening), "<") || start < 0 || start > len(text) {
		return text
	}
	header, body, _ := strings.Cut(strings.ReplaceAll(text[start:], "\r\n", "\n"), "\n\n")
	body, _, _ = strings.Cut(body, "\n--")
	var reader io.Reader = strings.NewReader(body)
	switch header = opening[:start] + strings.ToLower(header); {
	case strings.Contains(header, "encoding: quoted-printable"):
		reader = quotedprintable.NewReader(reader)
	case strings.Contains(header, "encoding: base64"):
		reader = base64.NewDecoder(base64.StdEncoding, reader)
	}
	decoded, _ := io.ReadAll(reader) // the text before an encoding error is still usable
	return Decode(decoded)
}
