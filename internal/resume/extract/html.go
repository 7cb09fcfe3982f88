package extract

import (
	"cmp"
	"slices"
	"strings"
)

func looksLikeHTML(text string) bool {
	opening := strings.ToLower(text[:min(len(text), 512)])
	return strings.HasPrefix(opening, "<") && slices.ContainsFunc([]string{"<!doctype html", "<html", "<body", "<div", "<p>", "<h1", "<meta"},
		func(start string) bool { return strings.Contains(opening, start) })
}

// An htmlReader reads a web page into a flow.
type htmlReader struct {
	*flow
	formatStack
	elements []element // parallel to the formats
	sheet    cssSheet
	inCell   []bool // for each open table
	inPre    bool
	// afterInline is set if the previous token closed an inline element. Style sheets usually separate the next one.
	afterInline bool
}

// defaultDeclarations is the part of a browser's default style sheet that affects a textFormat.
var defaultDeclarations = map[string]string{
	"h1": "font-size:2em;font-weight:bold;", "h2": "font-size:1.5em;font-weight:bold;", "h3": "font-size:1.17em;font-weight:bold;",
	"h4": "font-weight:bold;", "h5": "font-weight:bold;", "b": "font-weight:bold;", "strong": "font-weight:bold;", "th": "font-weight:bold;",
	"i": "font-style:italic;", "em": "font-style:italic;", "small": "font-size:0.83em;", "del": "display:none;",
}

var (
	voidElements  = strings.Fields("area base br col embed hr img input link meta source track wbr")
	blockElements = strings.Fields("p div h3 h4 h5 h6 ul ol dl dt dd section article header footer aside main nav address blockquote br hr")
	// The end tag of these may be omitted before a sibling.
	siblingClosedElements = strings.Fields("p li dt dd td th tr")
)

func readHTML(text string) File {
	body, _, _ := newFlows()
	r := htmlReader{flow: body, sheet: cssSheet{rules: map[string][]cssRule{}}}
	inStyle := false
	// A strings.Reader cannot fail.
	_ = walk(strings.NewReader(text), false, func(t tag) bool { inStyle = t.name == "style" && !t.end; return true }, func(css string) {
		if inStyle {
			r.sheet.parse(css)
		}
	})
	_ = walk(strings.NewReader(text), false, r.handleTag, r.handleText)
	return body.buildFile(nil, nil)
}

func (r *htmlReader) popElements(length int) {
	r.elements, r.formats = r.elements[:length], r.formats[:length]
}

// updateElements maintains the stack of open elements and their formats.
func (r *htmlReader) updateElements(t tag) {
	if slices.Contains(voidElements, t.name) {
		return
	}
	last := len(r.elements) - 1
	if t.end {
		for i := last; i >= max(0, last-maxAncestors); i-- {
			if r.elements[i].name == t.name {
				r.popElements(i)
				break
			}
		}
		return
	}
	if last >= 0 && r.elements[last].name == t.name && slices.Contains(siblingClosedElements, t.name) || last == maxNesting {
		r.popElements(last)
	}
	classes := strings.Fields(strings.ToLower(t.readAttribute("class")))
	e := element{t.name, strings.ToLower(t.readAttribute("id")), classes[:min(len(classes), maxClasses)]}
	declarations := defaultDeclarations[t.name] + "color:" + t.readAttribute("color") + ";background:" + t.readAttribute("bgcolor") + ";"
	if t.hasAttribute("hidden") {
		declarations += "display:none;"
	}
	declarations += r.sheet.findDeclarations(e, r.elements) + t.readAttribute("style")
	format := computeFormat(strings.ToLower(declarations), *r.top())
	format.link = cmp.Or(t.readAttribute("href"), format.link)
	r.elements, r.formats = append(r.elements, e), append(r.formats, format)
}

func (r *htmlReader) handleTag(t tag) bool {
	switch t.name {
	case "script", "style", "title", "template", "svg", "noscript", "button":
		return false
	case "img":
		r.layout.Pictures = true
		return true
	case "span", "a", "time":
		if !t.end && r.afterInline && t.readAttribute("style") == "" && r.endsInWord() {
			r.write("\t")
		}
	case "h1", "h2":
		if r.endLine(); !t.end {
			r.addBlankLine()
		}
	case "li":
		r.endLine()
		r.currentFrame().bullet = !t.end
	case "pre":
		r.endLine()
		r.inPre = !t.end
	case "table", "tr", "td", "th":
		r.handleTableTag(t)
	default:
		if slices.Contains(blockElements, t.name) {
			r.endLine()
		}
	}
	r.updateElements(t)
	r.afterInline = t.end && slices.Contains([]string{"span", "a", "time", "strong", "b"}, t.name)
	return true
}

func (r *htmlReader) handleTableTag(t tag) {
	if t.name == "table" {
		if r.endLine(); !t.end {
			r.inCell = append(r.inCell, false)
			return
		}
	}
	last := len(r.inCell) - 1
	if last < 0 {
		return
	}
	if r.inCell[last] {
		r.inCell[last] = false
		r.closeCell()
	}
	switch {
	case t.name == "table":
		r.endRow()
		r.inCell = r.inCell[:last]
	case t.name == "tr":
		r.endRow()
	case !t.end:
		r.inCell[last] = true
		r.pushFrame()
	}
}

func (r *htmlReader) handleText(text string) {
	if r.afterInline = false; r.inPre {
		r.writeFormatted(text, *r.top())
	} else {
		r.writeCollapsed(text, *r.top())
	}
}

// endsInWord reports whether the open paragraph ends in a whole word, and not in a drop cap or whitespace.
func (f *flow) endsInWord() bool {
	text := f.currentFrame().text.String()
	text = stripStyleMarkers(text[max(0, len(text)-12):])
	return len(text) > 2 && !strings.ContainsAny(text[len(text)-2:], " \t")
}
