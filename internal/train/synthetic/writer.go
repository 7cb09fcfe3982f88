package synthetic

import (
	"strings"

	"skillcube/internal/resume"
)

// A Sample is a resume with the annotation of each of its parts.
type Sample struct {
	Source      resume.Source
	Annotations []resume.Annotation
}

// A writer sets annotated text in lines of limited width.
type writer struct {
	length, column int
	width          int
	hangingIndent  string
	parts          []resume.StyledText
	annotations    []resume.Annotation
	// entry has the Entry and IsDegree of the annotations that are written next.
	entry resume.Annotation
}

func (w *writer) append(text string, style resume.Style) {
	w.parts, w.length = append(w.parts, resume.StyledText{Text: text, Style: style}), w.length+len(text)
	if i := strings.LastIndexAny(text, "\n\t"); i >= 0 {
		w.column = len(text) - i - 1
	} else {
		w.column += len(text)
	}
}

// write writes text, breaking lines between words.
func (w *writer) write(text string, part resume.Part, style resume.Style) {
	a := w.entry
	a.Start, a.Part = w.length, part
	for word := range strings.SplitAfterSeq(text, " ") {
		if w.column > len(w.hangingIndent)+2 && w.column+len(word) > w.width && !strings.ContainsAny(word[:min(len(word), 1)], " ,.)\t\n") {
			w.append("\n"+w.hangingIndent, style)
		}
		w.append(word, style)
	}
	a.End = w.length
	w.annotations = append(w.annotations, a)
}

// writeLine writes text after prefix, which is a bullet or an indent.
func (w *writer) writeLine(prefix, text string, part resume.Part, style resume.Style) {
	w.append(prefix, style)
	w.write(text, part, style)
	w.append("\n", style)
}

func (w *writer) finish(hasStyles bool) Sample {
	var text strings.Builder
	for _, part := range w.parts {
		text.WriteString(part.Text)
	}
	sample := Sample{resume.Source{Text: text.String()}, w.annotations}
	if hasStyles {
		sample.Source.Styles = resume.EncodeStyles(w.parts)
	}
	return sample
}

// A slotValue is the text that fills one slot of a template.
type slotValue struct {
	text  string
	part  resume.Part
	style resume.Style
}

// removeSlot removes a slot such as "<P>" from template, with its brackets and one of its separators.
func removeSlot(template, slot string) string {
	before, after, found := strings.Cut(template, slot)
	if !found {
		return template
	}
	head := before[:strings.LastIndexAny(before, ">\n")+1]
	if strings.HasSuffix(head, ">") {
		return head + strings.TrimPrefix(strings.TrimPrefix(after, ")"), " ]")
	}
	switch next := strings.IndexAny(after, "<\n"); {
	case next < 0:
		return strings.TrimSuffix(head, "\n")
	case after[next] == '\n':
		return head + after[next+1:]
	default:
		return head + after[next:]
	}
}

// writeTemplate fills the slots of template, and leaves out those that have no value.
func (w *writer) writeTemplate(template string, values map[byte]slotValue, literal slotValue) {
	for _, name := range []byte("NOPDLYXU") {
		if values[name].text == "" {
			template = removeSlot(template, "<"+string(name)+">")
		}
	}
	for template != "" {
		before, rest, found := strings.Cut(template, "<")
		if w.write(before, literal.part, literal.style); !found {
			break
		}
		value := values[rest[0]]
		w.write(value.text, value.part, value.style)
		template = rest[len("N>"):]
	}
}
