package forecast

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// normalizeName returns the same key for "Birch, Inc." and "BIRCH INC".
func normalizeName(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(norm.NFKC.String(name)), func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M, unicode.N) && !strings.ContainsRune("+#", r)
	}), " ")
}

// newCanonicalizer returns a function that maps each name to the first-seen spelling with the same normalized form.
func newCanonicalizer() func(string) string {
	byKey, cache := map[string]string{}, map[string]string{}
	return func(name string) string {
		if _, known := cache[name]; !known {
			k := normalizeName(name)
			byKey[k] = cmp.Or(byKey[k], name)
			cache[name] = byKey[k]
		}
		return cache[name]
	}
}
