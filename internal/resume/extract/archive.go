package extract

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// IsIgnoredName reports whether name is a hidden file or directory, or a metadata file of Windows, macOS or Word.
func IsIgnoredName(name string) bool {
	return name != "." && name != ".." && strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") ||
		name == "Thumbs.db" || name == "desktop.ini" || name == "__MACOSX"
}

// HasIgnoredSegment reports whether any segment of a slash-separated path satisfies [IsIgnoredName].
func HasIgnoredSegment(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), IsIgnoredName)
}

// IsZip reports whether name has the .zip extension. The content cannot decide this, since a DOCX is also a zip
// archive.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// A Member is a file in a zip.
type Member struct {
	// ID is the archive name, a slash, and the member's path.
	ID string
	*zip.File
}

// Unzip lists the files of a zip archive, except those with an ignored path segment.
func Unzip(name string, archive io.ReaderAt, size int64) (members []Member, err error) {
	reader, err := zip.NewReader(archive, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("%s is cut off or is not a zip: download or pack it again", name)
	}
	named := map[string]int{}
	for _, file := range reader.File {
		inside := strings.ReplaceAll(file.Name, `\`, "/")
		if !utf8.ValidString(inside) {
			inside, _ = charmap.CodePage437.NewDecoder().String(inside) // code page 437 defines every byte, so decoding cannot fail
		}
		if strings.HasSuffix(inside, "/") || HasIgnoredSegment(inside) {
			continue
		}
		id := name + path.Clean("/"+inside)
		if named[id]++; named[id] > 1 {
			id = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(id, path.Ext(id)), named[id], path.Ext(id))
		}
		members = append(members, Member{id, file})
	}
	if len(members) == 0 {
		return nil, fmt.Errorf("%s has no files in it", name)
	}
	return members, nil
}

// ReadBytes decompresses the member. Package zip stops reading at the declared size.
func (m Member) ReadBytes() ([]byte, error) {
	const encrypted = 1
	switch {
	case m.Flags&encrypted != 0:
		return nil, fmt.Errorf("%s is locked with a password: unpack the zip, and add its folder", m.ID)
	case IsZip(m.ID):
		return nil, fmt.Errorf("%s is a zip inside a zip: unpack the outer one, and add its folder", m.ID)
	}
	if err := CheckSize(m.ID, int64(min(m.UncompressedSize64, 1<<62))); err != nil {
		return nil, err
	}
	file, err := m.Open()
	var data []byte
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(file)
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be unpacked (%w): unpack the zip, and add its folder", m.ID, err)
	}
	return data, nil
}
