package extract

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"strconv"
	"strings"
)

// An archive is a DOCX or ODT file. After a part fails to read, err is set and no further part is read.
type archive struct {
	*zip.Reader
	parts      map[string]*zip.File
	unpacked   uint64
	isEmbedded bool
	err        error
}

// readZip reads a DOCX or ODT file. parent is the archive in which it is embedded, or nil.
func readZip(data []byte, parent *archive) (File, error) {
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return File{}, errCorrupt
	}
	a := &archive{Reader: reader, parts: map[string]*zip.File{}}
	for _, part := range reader.File {
		a.parts[part.Name] = part
	}
	if parent != nil {
		a.isEmbedded, a.unpacked = true, parent.unpacked
		defer func() { parent.unpacked = a.unpacked }()
	}
	var file File
	switch {
	case len(a.findParts("word/document*.xml")) > 0:
		file = a.readDOCX()
	case len(a.findParts("content.xml")) > 0:
		file = a.readODT()
	case len(a.findParts("Index/Document.iwa")) > 0:
		return File{}, errPages
	default:
		return File{}, errUnsupportedFormat
	}
	return file, a.err
}

func (a *archive) findParts(pattern string) (parts []*zip.File) {
	for _, part := range a.File {
		if ok, _ := path.Match(pattern, part.Name); ok {
			parts = append(parts, part)
		}
	}
	return parts
}

// openPart returns nil if the archive has failed. The zip reader fails on a part that exceeds its declared size.
func (a *archive) openPart(part *zip.File) io.Reader {
	const minCost = 16 << 10 // bounds the number of parts that are opened
	if a.unpacked += min(max(part.UncompressedSize64, minCost), MaxUnpacked+1); a.unpacked > MaxUnpacked {
		a.err = errZipBomb
	} else if part.Flags&1 != 0 {
		a.err = errPassword
	}
	if a.err != nil {
		return nil
	}
	r, err := part.Open()
	if err != nil {
		a.err = errCorrupt
		return nil
	}
	return r
}

func (a *archive) readPart(part *zip.File) (data []byte) {
	if r := a.openPart(part); r != nil {
		var err error
		if data, err = io.ReadAll(r); err != nil {
			a.err = errCorrupt
		}
	}
	return data
}

func (a *archive) walkPart(part *zip.File, onTag func(tag) bool, onText func(string)) {
	onTagUntilError := func(t tag) bool { return a.err == nil && onTag(t) }
	if r := a.openPart(part); r != nil && walk(r, true, onTagUntilError, onText) != nil {
		a.err = errCorrupt
	}
}

// walk streams each part whose name matches pattern.
func (a *archive) walk(pattern string, onTag func(tag) bool, onText func(string)) {
	for _, part := range a.findParts(pattern) {
		a.walkPart(part, onTag, onText)
	}
}

// hasBackdrop reports whether the parts have a page colour, or a floating shape or picture that text may lie on. The
// background of text is then unknown, since it depends on the page layout.
func (a *archive) hasBackdrop(patterns ...string) (found bool) {
	unpacked := a.unpacked
	for _, pattern := range patterns {
		a.walk(pattern, func(t tag) bool {
			found = found || !t.end && isBackdrop(t)
			return true
		}, func(string) {})
	}
	a.unpacked = unpacked // these parts are counted when their text is read
	return found
}

func isBackdrop(t tag) bool {
	isColored := func(attribute string) bool {
		fill, _, _ := strings.Cut(t.readAttribute(attribute), " ")
		return parseShade(fill) != 0 && parseShade(fill) != white
	}
	switch t.name {
	case "background":
		return isColored("color")
	case "anchor":
		behind, _ := strconv.ParseBool(t.readAttribute("behinddoc"))
		return behind
	case "wsp": // a DrawingML shape or text box
		return true
	case "background-image":
		return t.hasAttribute("href")
	case "rect", "roundrect", "oval", "shape":
		return isColored("fillcolor") || strings.Contains(t.readAttribute("style"), "z-index:-")
	case "graphic-properties", "page-layout-properties", "drawing-page-properties":
		isFilled := t.readAttribute("fill") != "none" && t.hasAttribute("fill") && isColored("fill-color")
		return isFilled || isColored("background-color") || t.readAttribute("run-through") == "background"
	}
	return false
}
