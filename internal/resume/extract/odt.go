package extract

import (
	"cmp"
	"strconv"
	"strings"
)

// An odtReader reads one part of an ODT file into flows.
type odtReader struct {
	*flow
	formatStack
	main           *flow
	margins        map[string]*flow // by element name
	styles         styleSheet
	style          *namedStyle // the open style definition
	paragraphDepth int
}

func (a *archive) readODT() File {
	a.walk("META-INF/manifest.xml", func(t tag) bool {
		if t.name == "encryption-data" {
			a.err = errPassword
		}
		return true
	}, func(string) {})
	body, header, footer := newFlows()
	unused, _, _ := newFlows()
	r := odtReader{flow: unused, main: unused, styles: styleSheet{}, style: &namedStyle{}}
	r.margins = map[string]*flow{"header": header, "header-first": header, "footer": footer, "footer-first": footer}
	if a.hasBackdrop("content.xml", "styles.xml") {
		r.base.background = unknownShade
	}
	a.walk("styles.xml", r.handleTag, r.handleText)
	r.flow, r.main, r.margins = body, body, nil
	a.walk("content.xml", r.handleTag, r.handleText)
	return body.buildFile(header.flushLines(), footer.flushLines())
}

func (r *odtReader) handleTag(t tag) bool {
	if margin := r.margins[t.name]; margin != nil {
		if r.flow = margin; t.end {
			r.flow = r.main
		}
	}
	switch t.name {
	case "annotation", "title", "desc", "binary-data", "change-info", "list-style", "outline-style":
		return false
	case "p", "h", "span", "a", "table", "table-row", "table-cell", "frame", "custom-shape", "section", "tracked-changes":
		if r.update(t); !t.end {
			r.apply(r.styles.resolve(t.readAttribute("style-name")))
		}
	}
	if t.end {
		r.closeElement(t.name)
	} else {
		r.openElement(t)
	}
	return true
}

func (r *odtReader) closeElement(name string) {
	switch name {
	case "p", "h":
		r.paragraphDepth--
		r.endParagraph()
	case "table-cell":
		r.closeCell()
	case "table-row":
		r.endRow()
	case "text-box", "custom-shape":
		r.closeBox()
	case "style":
		r.style = &namedStyle{}
	}
}

func (r *odtReader) openElement(t tag) {
	switch t.name {
	case "style":
		r.style = &namedStyle{parent: t.readAttribute("parent-style-name")}
		if name := t.readAttribute("name"); name != "" {
			r.styles[name] = r.style
		}
	case "text-properties", "paragraph-properties", "table-cell-properties", "table-row-properties", "table-properties", "section-properties":
		r.applyProperties(t)
	case "tracked-changes":
		r.top().hidden = on
	case "section":
		if t.readAttribute("display") == "none" {
			r.top().hidden = on
		}
	case "a":
		r.top().link = t.readAttribute("href")
	case "h", "p":
		if r.paragraphDepth++; t.name == "h" {
			r.addBlankLine()
		}
		r.currentFrame().indent = r.top().indent
	case "list-item":
		r.currentFrame().bullet = true
	case "s":
		n, _ := strconv.Atoi(t.readAttribute("c"))
		r.writeFormatted(strings.Repeat(" ", min(max(n, 1), 8)), *r.top())
	case "tab":
		r.writeFormatted("\t", *r.top())
	case "line-break":
		r.endLine()
	case "table-cell", "text-box", "custom-shape":
		r.pushFrame()
	case "image":
		r.layout.Pictures = true
	}
}

// applyProperties applies the attributes of a properties element to the open style definition.
func (r *odtReader) applyProperties(t tag) {
	format := textFormat{color: parseShade(t.readAttribute("color")), background: parseShade(t.readAttribute("background-color"))}
	format.size, _ = parseLength(t.readAttribute("font-size"), cmp.Or(r.styles.resolve(r.style.parent).size, defaultFontSize))
	if weight := t.readAttribute("font-weight"); weight != "" {
		format.bold = newToggle(isBoldWeight(weight))
	}
	if slant := t.readAttribute("font-style"); slant != "" {
		format.italic = newToggle(slant != "normal")
	}
	if display := t.readAttribute("display"); display != "" {
		format.hidden = newToggle(display == "none" || display == "false")
	}
	if t.readAttribute("use-window-font-color") == "true" {
		format.color = unknownShade
	}
	if margin, ok := parseLength(t.readAttribute("margin-left"), 0); ok && t.name == "paragraph-properties" {
		firstLine, _ := parseLength(t.readAttribute("text-indent"), 0)
		format.indent = max(margin+firstLine, 1)
	}
	r.style.textFormat = format.inherit(r.style.textFormat)
}

func isBoldWeight(weight string) bool {
	number, _ := strconv.Atoi(weight)
	return number >= 600 || strings.HasPrefix(weight, "bold")
}

func (r *odtReader) handleText(text string) {
	if r.paragraphDepth > 0 {
		r.writeCollapsed(text, *r.top())
	}
}
