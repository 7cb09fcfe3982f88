package shortlist

import (
	"slices"
	"strings"

	"skillcube/internal/resume"
	"skillcube/internal/text/token"
)

// HaveSameAuthor reports whether one person wrote both resumes. In doubt it returns false, because keeping two resumes
// of one person loses nothing.
func HaveSameAuthor(a, b *resume.Document) bool {
	aDetails, bDetails, aName, bName := a.Details(), b.Details(), splitName(a.Name), splitName(b.Name)
	if aDetails.Email != "" && bDetails.Email != "" {
		// Relatives and an agency's candidates share an address, and a surname can change, so the given name decides.
		hasOtherGivenName := len(aName) > 0 && len(bName) > 0 && aName[0] != bName[0]
		return strings.EqualFold(aDetails.Email, bDetails.Email) && !hasOtherGivenName
	}
	if !slices.Equal(aName, bName) {
		return false
	}
	if aPhone, bPhone := foldPhone(aDetails.Phone), foldPhone(bDetails.Phone); aPhone != "" && bPhone != "" {
		return aPhone == bPhone && len(aName) > 0
	}
	// The minimum share of common text is higher without a name, because two people may fill in the same template.
	const minOverlapWithName, minOverlapWithoutName = 0.5, 0.9
	overlap := computeOverlap(a, b)
	return overlap >= minOverlapWithoutName || overlap >= minOverlapWithName && len(aName) > 0
}

// IsRevision reports whether current may replace previous: it completes a partly written file, or it is by the same
// person and mentions a date that is at least as late.
func IsRevision(current, previous *resume.Document) bool {
	return extendsText(current.Text, previous.Text) || current.Latest >= previous.Latest && HaveSameAuthor(current, previous)
}

// extendsText reports whether text starts with earlier.
func extendsText(text, earlier string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), strings.TrimSpace(earlier))
}

func splitName(name string) (words []string) {
	for _, t := range token.Split(name) {
		if t.Kind == token.Word {
			words = append(words, t.Fold)
		}
	}
	return words
}

// foldPhone returns the last digits of phone, which do not depend on a country code or a trunk prefix.
func foldPhone(phone string) string {
	const significantDigits = 9
	digits := strings.Join(strings.FieldsFunc(phone, func(r rune) bool { return r < '0' || r > '9' }), "")
	return digits[max(0, len(digits)-significantDigits):]
}

// computeOverlap returns the share of the shorter document's word pairs that the other also has.
func computeOverlap(a, b *resume.Document) float64 {
	aPairs, bPairs, sharedCount := collectWordPairs(a), collectWordPairs(b), 0
	for pair := range aPairs {
		if bPairs[pair] {
			sharedCount++
		}
	}
	return float64(sharedCount) / float64(max(1, min(len(aPairs), len(bPairs))))
}

func collectWordPairs(doc *resume.Document) map[[2]string]bool {
	pairs, previous := map[[2]string]bool{}, ""
	for _, t := range doc.Tokens {
		if t.IsWord() {
			pairs[[2]string{previous, t.Fold}], previous = true, t.Fold
		}
	}
	return pairs
}
