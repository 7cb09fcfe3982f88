package resume

// A Source is a resume as a page or a library stores it. It round-trips through JSON.
type Source struct {
	Text string `json:"text"`
	// JSONResume is the input, if it was one. It applies for as long as Text equals the text generated from it.
	JSONResume string `json:"jsonResume,omitempty"`
	Layout     Layout `json:"layout,omitzero"`
	// Styles is the result of [EncodeStyles]. It stays valid when Text is edited.
	Styles      string       `json:"styles,omitempty"`
	Links       []Link       `json:"links,omitempty"`
	Corrections []Correction `json:"corrections,omitempty"`
	// ForceResume suppresses [ErrNotResume].
	ForceResume bool `json:"forceResume,omitempty"`
}

// Layout holds the properties of a file that its text does not show.
type Layout struct {
	Pages     int  `json:"pages,omitempty"`
	Columns   bool `json:"columns,omitempty"`
	Tables    bool `json:"tables,omitempty"`
	TextBoxes bool `json:"textBoxes,omitempty"`
	Pictures  bool `json:"pictures,omitempty"`
	// Margin is the text of a word processor's page headers and footers.
	Margin string `json:"margin,omitempty"`
	// Hidden is the start of the text that a reader of the file cannot see. That text is not part of [Source.Text].
	Hidden string `json:"hidden,omitempty"`
}

// A Link is a hyperlink whose label does not spell its target. It applies for as long as the text contains Label.
type Link struct {
	Label  string `json:"label"`
	Target string `json:"target"`
}

// Parse parses the source and applies its corrections.
func (s Source) Parse() *Document {
	var d *Document
	if s.JSONResume != "" {
		d, _ = ParseJSON([]byte(s.JSONResume))
	}
	if d == nil || d.Text != s.Text {
		d = parseStyled(s.Text, s.Styles)
	}
	d.links, d.forceResume = s.Links, s.ForceResume
	if len(s.Corrections) > 0 {
		d.applyCorrections(s.Corrections)
	}
	return d
}
