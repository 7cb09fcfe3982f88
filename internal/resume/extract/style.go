package extract

import (
	"strings"
	"unicode"

	"skillcube/internal/resume"
)

// While lines are assembled, a style change is stored in-band, as one rune of Supplementary Private Use Area-A.
const styleMarkerBase = 0xf0000

func formatStyleMarker(style resume.Style) string { return string(styleMarkerBase + rune(style)) }

func isStyleMarker(r rune) bool { return r >= styleMarkerBase && r < styleMarkerBase+1<<16 }

func stripStyleMarkers(text string) string {
	return strings.Map(func(r rune) rune {
		if isStyleMarker(r) {
			return -1
		}
		return r
	}, text)
}

// An annotations value collects what a reader finds beside the visible text.
type annotations struct {
	hidden strings.Builder
	links  []resume.Link
}

const (
	maxLinks      = 40
	maxLinkLength = 300
	maxHiddenText = 1000 // bytes that are kept
)

// addLink records label as a link to target. Consecutive labels of one target are concatenated.
func (a *annotations) addLink(label, target string) {
	switch last := len(a.links) - 1; {
	case target == "" || len(target)+len(label) > maxLinkLength:
	case last >= 0 && a.links[last].Target == target:
		if len(a.links[last].Label) < maxLinkLength {
			a.links[last].Label += label
		}
	case len(a.links) < maxLinks:
		a.links = append(a.links, resume.Link{Label: label, Target: target})
	}
}

// buildSource returns the Source for text with style markers.
func (a *annotations) buildSource(marked string, layout resume.Layout) resume.Source {
	marked = normalizeCharacters(marked)
	var parts []resume.StyledText
	start, style := 0, resume.Style(0)
	for i, r := range marked {
		if isStyleMarker(r) {
			parts = append(parts, resume.StyledText{Text: marked[start:i], Style: style})
			start, style = i+len(string(r)), resume.Style(r-styleMarkerBase)
		}
	}
	parts = append(parts, resume.StyledText{Text: marked[start:], Style: style})
	source := resume.Source{Text: Clean(stripStyleMarkers(marked)), Styles: resume.EncodeStyles(parts), Layout: layout}
	source.Layout.Hidden = summarizeHiddenText(a.hidden.String(), source.Text)
	if len(source.Text) > resume.MaxText {
		return source
	}
	for _, link := range a.links {
		_, address, _ := strings.Cut(link.Target, ":")
		address = strings.TrimPrefix(strings.Trim(address, "/"), "www.")
		if link.Label = collapseSpaces(link.Label); link.Label != "" && !strings.Contains(source.Text, address) {
			source.Links = append(source.Links, link)
		}
	}
	return source
}

// summarizeHiddenText returns the start of hidden, or "" if all its words are also visible, as in a drop shadow.
func summarizeHiddenText(hidden, visible string) string {
	if hidden == "" {
		return ""
	}
	splitWords := func(text string) []string {
		return strings.FieldsFunc(strings.ToLower(normalizeCharacters(text)), func(r rune) bool { return !unicode.IsLetter(r) })
	}
	isVisible := map[string]bool{}
	for _, word := range splitWords(visible) {
		isVisible[word] = true
	}
	for _, word := range splitWords(hidden) {
		if len(word) > 2 && !isVisible[word] && word != "page" {
			hidden = collapseSpaces(hidden)
			return strings.ToValidUTF8(hidden[:min(len(hidden), maxHiddenText)], "")
		}
	}
	return ""
}

// minContrast is the least difference in luminance, out of 255, at which text is legible against its background.
// It separates #eee on white, which is not, from #ddd, which templates use for decoration.
const minContrast = 20

// computeLuminance returns the Rec. 601 luma of a 0xRRGGBB colour.
func computeLuminance(rgb int) int {
	return (299*(rgb>>16&0xff) + 587*(rgb>>8&0xff) + 114*(rgb&0xff)) / 1000
}

func hasContrast(a, b int) bool { return max(a-b, b-a) >= minContrast }
