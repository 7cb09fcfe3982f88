package shortlist

import (
	"crypto/sha256"
	"encoding/hex"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A Fingerprint is a content hash that ignores file format, letter case, spacing, bullets and punctuation. Libraries
// and saved shortlists persist it, so it is independent of the parser and its algorithm must never change.
type Fingerprint string

// ComputeFingerprint hashes the letters and digits of text, plus "+" and "#" to distinguish C++ from C#.
func ComputeFingerprint(text string) Fingerprint {
	kept, n, ascii := make([]byte, len(text)+len(text)/2+utf8.UTFMax), 0, asciiFolds()
	for _, r := range text {
		if r < utf8.RuneSelf {
			// Writing every byte and advancing n conditionally avoids an unpredictable branch.
			kept[n] = ascii[r]
			n += (int(ascii[r]) + 0xff) >> 8
		} else if unicode.IsLetter(r) || unicode.IsDigit(r) {
			n += utf8.EncodeRune(kept[n:], unicode.ToLower(r))
		}
	}
	sum := sha256.Sum256(kept[:n])
	return Fingerprint(hex.EncodeToString(sum[:12]))
}

// asciiFolds maps each ASCII character to its folded form, or to 0 if it is ignored.
var asciiFolds = sync.OnceValue(func() (folds [utf8.RuneSelf]byte) {
	for _, c := range "abcdefghijklmnopqrstuvwxyz0123456789+#" {
		folds[c], folds[unicode.ToUpper(c)] = byte(c), byte(c)
	}
	return folds
})
