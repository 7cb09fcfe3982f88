package export

import (
	"slices"
	"strings"

	"skillcube/internal/resume"
	"skillcube/internal/text/token"
)

const contactSeparator = " | "

// placeIdentity applies the corrections to the contact details, and gives the name a paragraph at the top.
func (c *composer) placeIdentity() {
	fields := c.doc.Form(0).Groups[0].Fields
	var top []paragraph
	for _, field := range fields {
		value, isAnywhere := strings.TrimSpace(field.Value), field.Path == "basics/email" || field.Path == "basics/phone"
		switch {
		case field.Path == "basics/name":
			if written := c.removeName(field.Read); field.Value == field.Read && written != "" {
				value = written
			}
			if value != "" {
				top = append(top, paragraph{style: nameStyle, text: value})
			}
		case field.Value == field.Read, c.replaceText(field.Read, value, !isAnywhere), value == "":
		case field.Path == "basics/label":
			top = append(top, paragraph{style: headlineStyle, text: value})
		default:
			top = append(top, paragraph{style: contactStyle, text: value})
		}
	}
	c.paragraphs = slices.DeleteFunc(append(top, c.paragraphs...), func(p paragraph) bool { return p.text == "" })
	c.joinContactLines()
}

// removeName removes name from the start of the first paragraph that opens with it, and returns it as written.
func (c *composer) removeName(name string) (written string) {
	for i := range c.paragraphs {
		p := &c.paragraphs[i]
		start, end := locateText(p.text, name)
		isTopLine := p.style == contactStyle || p.style == headlineStyle
		if end == 0 || start > 0 || end < len(p.text) && !isTopLine {
			continue
		}
		// Post-nominal letters stay with the name: "Ada Quill, CPA".
		if rest, _, _ := strings.Cut(p.text[end:], contactSeparator); strings.HasPrefix(rest, ",") && name == c.doc.Name && len(rest) < 16 {
			end += len(rest)
		}
		written, p.text = p.text[:end], trimSeparators(p.text[end:])
		return written
	}
	return ""
}

// replaceText replaces old in every paragraph, or only in those above the first heading. It reports whether it found old.
func (c *composer) replaceText(old, replacement string, topOnly bool) (found bool) {
	for i := range c.paragraphs {
		p := &c.paragraphs[i]
		if topOnly && p.style == headingStyle {
			break
		}
		if start, end := locateText(p.text, old); end > 0 {
			// The match covers words only, so an opening "+" or "(" of a phone number is outside it.
			start = len(strings.TrimRight(p.text[:start], "+("))
			p.text, p.labelLength, found = trimSeparators(p.text[:start]+replacement+p.text[end:]), 0, true
			p.text = strings.ReplaceAll(p.text, contactSeparator+contactSeparator, contactSeparator)
		}
	}
	return found
}

// joinContactLines joins consecutive contact lines that fit on one line together.
func (c *composer) joinContactLines() {
	const maxLineBytes = 95
	for i := len(c.paragraphs) - 1; i > 0; i-- {
		previous, current := &c.paragraphs[i-1], c.paragraphs[i]
		if previous.style == contactStyle && current.style == contactStyle && len(previous.text)+len(current.text) < maxLineBytes {
			previous.text = trimSeparators(previous.text) + contactSeparator + current.text
			c.paragraphs = slices.Delete(c.paragraphs, i, i+1)
		}
	}
}

func trimSeparators(text string) string { return strings.Trim(text, " ,;:|/-–—·•") }

// locateText returns the byte range of the first occurrence of phrase in text, ignoring case and punctuation.
func locateText(text, phrase string) (start, end int) {
	tokens := token.Split(text)
	if r := locateTokens(tokens, phrase, nil); !r.Empty() {
		return int(tokens[r.From].Start), int(tokens[r.To-1].End)
	}
	return 0, 0
}

// locateTokens returns the range of the first occurrence of the words of phrase that does not start at a used token.
func locateTokens(tokens []token.Token, phrase string, used []bool) resume.Range {
	isContent := func(t token.Token) bool { return t.Kind != token.Mark && t.Kind != token.Newline }
	words := slices.DeleteFunc(token.Split(phrase), func(t token.Token) bool { return !isContent(t) })
	for from := 0; from < len(tokens) && len(words) > 0; from++ {
		if tokens[from].Fold != words[0].Fold || used != nil && used[from] {
			continue
		}
		to, matched := from, 0
		for ; to < len(tokens) && matched < len(words) && (!isContent(tokens[to]) || tokens[to].Fold == words[matched].Fold); to++ {
			if isContent(tokens[to]) {
				matched++
			}
		}
		if matched == len(words) {
			return resume.Range{From: from, To: to}
		}
	}
	return resume.Range{}
}
