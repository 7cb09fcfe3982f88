package scam

import "strings"

// A Warning is what a user is told about an advert. It is empty for an advert that raises no suspicion.
type Warning struct {
	Scam bool `json:"scam,omitempty"`
	// Reasons may be set without Scam, for a single weak sign.
	Reasons []string `json:"warnings,omitempty"`
}

// CheckAdvert returns the built-in filter's warning for an advert's title and text.
func CheckAdvert(text string) Warning {
	verdict := Builtin().Classify(text)
	return Warning{verdict.Scam, verdict.Reasons}
}

// FormatWarning returns the warning as one line, or "" if there is none.
func (w Warning) FormatWarning() string {
	switch reasons := strings.Join(w.Reasons, ". "); {
	case w.Scam:
		return "This advert may be a scam: do not pay, or give bank or identity details. " + reasons + "."
	case reasons != "":
		return "Take care with this advert. " + reasons + "."
	}
	return ""
}
