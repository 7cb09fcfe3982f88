package lint

// FindCorrection returns the correct spelling of a lower-case word that the misspelling rule reports, or "".
func FindCorrection(word string) string { return loadCorrections()[word] }
