package score

import "unicode/utf16"

// A Mark is a keyword span to highlight. Its offsets are in UTF-16 code units, like JavaScript string indexes.
type Mark struct {
	Start   int    `json:"start"`
	End     int    `json:"end"`
	Keyword string `json:"keyword"`
	Manner  Manner `json:"manner"`
}

// FindMarks returns, in text order, the mentions that earned credit in any of parts.
func (s *Scorer) FindMarks(r *Analysis, parts []Part) []Mark {
	earned := map[string]bool{}
	for _, part := range parts {
		for _, found := range part.Found {
			earned[found.Keyword], earned[found.Via] = true, true
		}
	}
	bytes, units := int32(0), 0
	advance := func(to int32) int {
		for _, c := range r.Document.Text[bytes:to] {
			units += utf16.RuneLen(c)
		}
		bytes = to
		return units
	}
	marks := []Mark{}
	for _, m := range r.Mentions {
		if name := s.Index.Keywords[m.Keyword].Name; earned[name] {
			marks = append(marks, Mark{advance(r.Document.Tokens[m.From].Start), advance(r.Document.Tokens[m.To-1].End), name, m.Manner})
		}
	}
	return marks
}

// A Scorecard is the data that the resume page renders.
type Scorecard struct {
	Report
	Marks []Mark `json:"marks"`
}
