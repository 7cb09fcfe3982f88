package title

import (
	_ "embed"
	"strings"
	"sync"

	"skillcube/internal/text/normalize"
	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

var (
	//go:embed words.txt
	wordsFile string
	//go:embed roles.txt
	rolesFile string
)

var loadRewrites = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for line := range wordlist.Lines(wordsFile) {
		from, to, _ := strings.Cut(line, "=")
		all[strings.TrimSpace(from)] = strings.Fields(to)
	}
	return all
})

// loadRoles numbers the groups of interchangeable rank words, from 1.
var loadRoles = sync.OnceValue(func() map[string]uint8 {
	all, group := map[string]uint8{}, uint8(0)
	for line := range wordlist.Lines(rolesFile) {
		group++
		for word := range strings.FieldsSeq(line) {
			all[word] = group
		}
	}
	return all
})

// maxWords is the number of words read from a title. Real titles have fewer than ten.
const maxWords = 24

// A word is one normalized word of a title.
type word struct {
	text string
	// main is set before the first comma, dash or "of": in "Product Manager, Payroll" the main words name the job, and
	// the rest its subject.
	main bool
}

func splitWords(tokens []token.Token) []word {
	words := make([]word, 0, 8)
	main := true
	for i := 0; i < len(tokens) && len(words) < maxWords; i++ {
		t := tokens[i]
		if endsPart(t) || t.Is('/') && i > 0 && len(tokens[i-1].Fold) > 3 {
			main = main && len(words) == 0
			continue
		}
		if t.Kind != token.Word && t.Fold != "911" {
			continue
		}
		text := normalizeWord(t.Fold)
		replacement, found := loadRewrites()[text]
		next := i + 1
		if next+1 < len(tokens) && tokens[next].Kind == token.Mark && tokens[next].Gap == 0 && !tokens[next].Is(',') {
			next++ // A/P, Co-ordinator
		}
		if next < len(tokens) {
			if pair, ok := loadRewrites()[text+" "+tokens[next].Fold]; ok {
				replacement, found, i = pair, true, next
			}
		}
		if !found {
			words = append(words, word{text, main})
		}
		for _, text := range replacement {
			words = append(words, word{text, main})
		}
	}
	return words
}

func endsPart(t token.Token) bool {
	switch t.Fold {
	case ",", "(", ":", "|", ";", "•", "of", "for", "to", "at", "in", "with":
		return true
	}
	return t.Is('-') && t.Gap > 0
}

func normalizeWord(fold string) string {
	// These keep their final s: an Accounts Manager works in accounting, and an Account Manager in sales.
	if fold == "accounts" || fold == "accts" || fold == "devops" || fold == "mlops" {
		return fold
	}
	return normalize.Singularize(normalize.Americanize(fold))
}

// NormalizeWords returns the words of title in the normalized form that a [Table] stores: "Sr. Mgr - Fin" gives
// manager, finance.
func NormalizeWords(title string) []string {
	var texts []string
	for _, w := range splitWords(token.Split(title)) {
		texts = append(texts, w.text)
	}
	return texts
}
