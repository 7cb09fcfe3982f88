package extract

import (
	"cmp"
	"path"
	"strconv"
	"strings"
)

// A docxReader reads one part of a DOCX file into a flow.
type docxReader struct {
	*flow
	formatStack
	archive *archive
	styles  styleSheet
	targets map[string]string // of relationships, by ID

	inText, inInstruction  bool
	inParagraphProperties  bool
	instruction, fieldLink string // of the open complex field
}

func (a *archive) readDOCX() File {
	styles, base := a.readDOCXStyles()
	if a.hasBackdrop("word/document*.xml", "word/header*.xml") {
		base.background = unknownShade
	}
	body, header, footer := newFlows()
	for _, part := range []struct {
		pattern string
		flow    *flow
	}{{"document*.xml", body}, {"header*.xml", header}, {"footer*.xml", footer}} {
		for _, file := range a.findParts("word/" + part.pattern) {
			r := docxReader{flow: part.flow, formatStack: formatStack{base: base}, archive: a, styles: styles}
			r.targets = a.readRelationships("word/_rels/" + path.Base(file.Name) + ".rels")
			a.walkPart(file, r.handleTag, r.handleText)
		}
	}
	inPages := false
	a.walk("docProps/app.xml", func(t tag) bool { inPages = t.name == "pages" && !t.end; return true }, func(text string) {
		if inPages {
			body.layout.Pages, _ = strconv.Atoi(text)
		}
	})
	return body.buildFile(header.flushLines(), footer.flushLines())
}

func (a *archive) readRelationships(name string) map[string]string {
	targets := map[string]string{}
	if part := a.parts[name]; part != nil {
		a.walkPart(part, func(t tag) bool {
			targets[t.readAttribute("id")] = t.readAttribute("target")
			return true
		}, func(string) {})
	}
	delete(targets, "")
	return targets
}

// readDOCXStyles returns the named styles, and the format of text that has none.
func (a *archive) readDOCXStyles() (styleSheet, textFormat) {
	defaultStyleID := ""
	style := &namedStyle{}
	styles, isTableStyle := styleSheet{}, false
	defaults := style
	a.walk("word/styles.xml", func(t tag) bool {
		switch {
		case t.end:
		case t.name == "style":
			style, isTableStyle = &namedStyle{}, t.readAttribute("type") == "table"
			styles[t.readAttribute("styleid")] = style
			if t.readAttribute("type") == "paragraph" && t.readAttribute("default") == "1" {
				defaultStyleID = t.readAttribute("styleid")
			}
		case t.name == "basedon":
			style.parent = t.readAttribute("val")
		case !isTableStyle:
			applyDOCXProperty(&style.textFormat, t)
		case t.name == "shd" && parseShade(t.readAttribute("fill")) != white: // it may apply to only some cells
			style.background = unknownShade
		}
		return t.name != "latentstyles"
	}, func(string) {})
	return styles, styles.resolve(defaultStyleID).inherit(defaults.textFormat)
}

// applyDOCXProperty applies a child of rPr, pPr or tcPr to format.
func applyDOCXProperty(format *textFormat, t tag) {
	const twipsPerPoint = 20
	value := t.readAttribute("val")
	isOn := newToggle(value != "0" && value != "false" && value != "off")
	switch t.name {
	case "b":
		format.bold = isOn
	case "i":
		format.italic = isOn
	case "vanish":
		format.hidden = isOn
	case "numid":
		format.bullet = isOn
	case "sz":
		halfPoints, _ := strconv.ParseFloat(value, 64)
		format.size = cmp.Or(halfPoints/2, format.size)
	case "ind":
		twips, _ := strconv.ParseFloat(cmp.Or(t.readAttribute("left"), t.readAttribute("start")), 64)
		hanging, _ := strconv.ParseFloat(t.readAttribute("hanging"), 64)
		format.indent = max(twips-hanging, 1) / twipsPerPoint
	case "color":
		format.color = parseShade(value)
	case "highlight":
		format.background = cmp.Or(parseShade(value), format.background)
	case "shd":
		if fill := t.readAttribute("fill"); value == "solid" {
			format.background = parseShade(t.readAttribute("color"))
		} else if fill != "auto" {
			format.background = cmp.Or(parseShade(fill), format.background)
		}
	}
}

func (r *docxReader) handleTag(t tag) bool {
	switch t.name {
	case "fallback", "movefrom", "tabs", "sdtpr", "sdtendpr", "pprchange", "rprchange": // duplicate content and settings
		return false
	case "p", "r", "tc", "tbl", "del", "hyperlink", "fldsimple", "txbxcontent":
		r.update(t)
	case "t", "deltext":
		r.inText = !t.end
	case "instrtext":
		r.inInstruction = !t.end
	case "ppr":
		r.inParagraphProperties = !t.end
	case "rpr", "trpr":
		return !r.inParagraphProperties && t.name == "rpr" // the format of the paragraph mark does not apply to the text
	}
	if t.end {
		r.closeElement(t.name)
	} else {
		r.openElement(t)
	}
	return true
}

func (r *docxReader) closeElement(name string) {
	switch name {
	case "ppr":
		r.currentFrame().bullet, r.currentFrame().indent = r.top().bullet == on, r.top().indent
	case "p":
		r.endParagraph()
	case "tc":
		r.closeCell()
	case "tr":
		r.endRow()
	case "txbxcontent":
		r.closeBox()
	}
}

func (r *docxReader) openElement(t tag) {
	switch t.name {
	case "del":
		r.top().hidden = on
	case "tab", "ptab":
		r.writeFormatted("\t", *r.top())
	case "br", "cr":
		r.endLine()
	case "nobreakhyphen":
		r.writeFormatted("-", *r.top())
	case "sym":
		r.writeFormatted("•", *r.top())
	case "pstyle", "rstyle", "tblstyle":
		if name := t.readAttribute("val"); name != "" {
			if r.apply(r.styles.resolve(name)); name == "Heading1" {
				r.addBlankLine()
			}
		}
	case "txbxcontent":
		*r.top() = r.base
		r.pushFrame()
	case "tc":
		r.pushFrame()
	case "cols":
		n, _ := strconv.Atoi(t.readAttribute("num"))
		r.layout.Columns = r.layout.Columns || n > 1
	case "blip", "imagedata":
		r.layout.Pictures = true
	case "hyperlink":
		r.top().link = r.targets[t.readAttribute("id")]
	case "fldsimple":
		r.top().link = parseHyperlinkField(t.readAttribute("instr"))
	case "fldchar":
		r.fieldLink, r.instruction = parseHyperlinkField(r.instruction), ""
	case "altchunk":
		r.readChunk(r.targets[t.readAttribute("id")])
	default:
		applyDOCXProperty(r.top(), t)
	}
}

func (r *docxReader) handleText(text string) {
	if r.inText {
		r.writeFormatted(text, r.top().inherit(textFormat{link: r.fieldLink}))
	} else if r.inInstruction && len(r.instruction) < maxLinkLength {
		r.instruction += text
	}
}

// parseHyperlinkField returns the target of a field instruction such as `HYPERLINK "mailto:a@example.org"`.
func parseHyperlinkField(instruction string) string {
	if fields := strings.Fields(instruction); len(fields) > 1 && fields[0] == "HYPERLINK" {
		return strings.Trim(fields[1], `"`)
	}
	return ""
}

// readChunk inserts the HTML, MHTML, RTF, DOCX or plain text part that an altChunk element imports.
func (r *docxReader) readChunk(target string) {
	part := cmp.Or(r.archive.parts[path.Join("word", target)], r.archive.parts[strings.TrimPrefix(target, "/")])
	part = cmp.Or(part, r.archive.parts["word/afchunk.mht"]) // the name that html-docx-js gives it
	if part == nil || r.archive.isEmbedded {
		return
	}
	data := r.archive.readPart(part)
	var chunk File
	var err error
	switch text := Decode(data); {
	case strings.HasPrefix(text, "PK\x03\x04"):
		chunk, err = readZip(data, r.archive)
	case strings.HasPrefix(text, `{\rtf`):
		chunk, err = readRTF(data)
	case strings.EqualFold(path.Ext(part.Name), ".txt"):
		chunk = FromText(text)
	default:
		chunk = readHTML(unwrapMHTML(text))
	}
	r.archive.err = cmp.Or(r.archive.err, err)
	r.endLine()
	r.currentFrame().lines = append(r.currentFrame().lines, strings.TrimSuffix(chunk.Text, "\n"))
	r.found.hidden.WriteString(chunk.Layout.Hidden)
	for _, link := range chunk.Links {
		r.found.addLink(link.Label, link.Target)
	}
}
