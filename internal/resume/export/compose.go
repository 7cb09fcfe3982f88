package export

import (
	"slices"
	"strings"

	"skillcube/internal/resume"
	"skillcube/internal/text/token"
)

// A bodyMode selects the lines that get a bullet in addition to those that have one.
type bodyMode uint8

const (
	// inferredBullets adds them to a job that has none, as in text from many PDFs.
	inferredBullets bodyMode = iota
	// writtenLines adds none, and keeps the line breaks of the body text between entries.
	writtenLines
	// allBullets adds them to all body text under an entry, so that none is read as a header.
	allBullets
)

// A composer maps the lines of a resume to paragraphs.
type composer struct {
	doc  *resume.Document
	body bodyMode
	// arrangements maps the first line of an entry to the arrangement of its header.
	arrangements map[int]arrangement
	paragraphs   []paragraph
}

func (c *composer) compose() []paragraph {
	c.paragraphs = nil
	entries := listEntries(c.doc)
	for i := 0; i < len(c.doc.Lines); {
		switch line := &c.doc.Lines[i]; {
		case len(entries) > 0 && entries[0].lines.From <= i:
			end := max(i, entries[0].lines.To)
			c.addEntry(entries[0], resume.Range{From: i, To: end})
			i, entries = end, entries[1:]
		case c.body == writtenLines && line.Role == resume.Body && !line.Bullet && mayHoldEntries(line.Section):
			c.addVerbatimLines(resume.Range{From: i, To: i + 1}, bodyStyle, bodyStyle, true)
			i++
		default:
			i = c.addStatement(i, len(c.doc.Lines), false)
		}
	}
	c.joinShortItems()
	c.placeIdentity()
	return c.paragraphs
}

func mayHoldEntries(section resume.Section) bool {
	return section != resume.Contact && section != resume.Summary && section != resume.Skills
}

func (c *composer) add(p paragraph) {
	if p.text == "" {
		p.text, p.date = p.date, ""
	}
	if p.text != "" {
		c.paragraphs = append(c.paragraphs, p)
	}
}

// addStatement adds line first and the lines that continue it, up to limit. It returns the index of the next line.
func (c *composer) addStatement(first, limit int, forceBullet bool) (next int) {
	line := &c.doc.Lines[first]
	for next = first + 1; next < limit && c.doc.Lines[next].Continues; {
		next++
	}
	tokens := trimNewlines(c.doc.Tokens[line.From:c.doc.Lines[next-1].To])
	if line.Bullet && len(tokens) > 0 {
		tokens = tokens[1:]
	}
	cells := splitCells(c.doc.Text, tokens)
	p := paragraph{style: bodyStyle, text: strings.Join(cells, " ")}
	switch {
	case line.Role == resume.Heading:
		p.style = headingStyle
	case line.Section == resume.Contact && line.Role == resume.Headline:
		p.style, p.text = headlineStyle, strings.Join(cells, contactSeparator)
	case line.Section == resume.Contact:
		p.style, p.text = contactStyle, strings.Join(cells, contactSeparator)
	case line.Bullet, forceBullet && !strings.HasSuffix(p.text, ":"):
		p.style = bulletStyle
	case len(cells) > 1 && resume.ClassifyLine(cells[len(cells)-1]).Date:
		p.text, p.date = strings.Join(cells[:len(cells)-1], " "), cells[len(cells)-1]
	case len(cells) > 1 && line.Section == resume.Skills:
		p.text = joinItems(cells)
	}
	if label, _, found := strings.Cut(p.text, ": "); found && line.Section == resume.Skills && len(strings.Fields(label)) <= maxItemWords {
		p.labelLength = len(label) + 1
	}
	c.add(p)
	return next
}

// maxItemWords is the length of the longest label or list item.
const maxItemWords = 4

// joinItems joins the items of a list with commas. An item that ends in punctuation needs none.
func joinItems(items []string) string {
	list := items[0]
	for _, item := range items[1:] {
		if !strings.ContainsAny(list[len(list)-1:], ":,;|") && !strings.ContainsAny(item[:1], ":,;|") {
			list += ","
		}
		list += " " + item
	}
	return list
}

// joinShortItems joins each long run of one-item lines under a skills heading into one paragraph.
func (c *composer) joinShortItems() {
	const minRunLength = 5
	skillHeadings := map[string]bool{}
	for _, line := range c.doc.Lines {
		if line.Role == resume.Heading && line.Section == resume.Skills {
			skillHeadings[c.doc.Phrase(line.Range)] = true
		}
	}
	var joined []paragraph
	inSkills := false
	for rest := c.paragraphs; len(rest) > 0; {
		if rest[0].style == headingStyle {
			inSkills = skillHeadings[rest[0].text]
		}
		var items []string
		for _, p := range rest {
			isItem := p.style == bodyStyle && p.date == "" && !strings.ContainsAny(p.text, ":,") && len(strings.Fields(p.text)) <= 2*maxItemWords
			if !inSkills || !isItem {
				break
			}
			items = append(items, p.text)
		}
		if len(items) >= minRunLength {
			joined, rest = append(joined, paragraph{style: bodyStyle, text: joinItems(items)}), rest[len(items):]
		} else {
			joined, rest = append(joined, rest[0]), rest[1:]
		}
	}
	c.paragraphs = joined
}

func trimNewlines(tokens []token.Token) []token.Token {
	for len(tokens) > 0 && tokens[0].Kind == token.Newline {
		tokens = tokens[1:]
	}
	return tokens
}

// splitCells renders tokens on one line, and splits it at each gap that separates columns.
func splitCells(text string, tokens []token.Token) []string {
	const columnGap = 3
	var line strings.Builder
	for i, t := range tokens {
		isWrapped := i > 0 && tokens[i-1].Kind == token.Newline
		switch {
		case t.Kind == token.Newline:
			continue
		case i == 0, t.Gap == 0 && !isWrapped, isWrapped && i > 1 && tokens[i-2].Is('-') && tokens[i-2].Gap == 0:
		case t.Gap >= columnGap && !isWrapped:
			line.WriteByte('\n')
		default:
			line.WriteByte(' ')
		}
		line.WriteString(strings.Join(strings.Fields(t.In(text)), ""))
	}
	cells := strings.Split(line.String(), "\n")
	return slices.DeleteFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) == "" })
}
