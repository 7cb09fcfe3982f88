// Package phrase holds the index-independent rules of keyword mining: the stop lists, and the splitting of lists into
// items.
package phrase

import (
	_ "embed"

	"skillcube/internal/text/token"
)

// The stop lists, in the format of package wordlist.
var (
	// StopWords lists the words that disqualify a mined phrase.
	//go:embed unfit.txt
	StopWords string
	// Filler lists the words that add no meaning to a keyword.
	//go:embed filler.txt
	Filler string
	// Excluded lists the phrases that are not keywords, one per line.
	//go:embed excluded.txt
	Excluded string
)

// An Item is the list item tokens[From:To].
type Item struct{ From, To int }

// SplitItems splits tokens at punctuation, "and", "or" and wide gaps.
func SplitItems(tokens []token.Token) (items []Item) {
	for from, i := 0, 0; i <= len(tokens); i++ {
		separates := i == len(tokens) || isSeparator(tokens, i)
		if separates || tokens[i].Gap > 2 {
			if i > from {
				items = append(items, Item{from, i})
			}
			if from = i; separates {
				from++
			}
		}
	}
	return items
}

func isSeparator(tokens []token.Token, i int) bool {
	t := tokens[i]
	inWord := t.Gap == 0 && i+1 < len(tokens) && tokens[i+1].Gap == 0 && tokens[i+1].IsWord()
	joins := inWord && (t.Is('-') || t.Is('.'))
	return t.Fold == "and" || t.Fold == "or" || !t.IsWord() && !joins
}
