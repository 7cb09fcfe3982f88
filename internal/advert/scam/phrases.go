package scam

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"skillcube/internal/text/wordlist"
)

//go:embed phrases.txt
var phrasesFile string

// An indicator is one behaviour typical of scams.
type indicator struct {
	logOdds float64 // added to the log odds
	reason  string
}

// A phrase is a pattern: the alternative words for each slot. A nil slot is a gap of up to maxGap words.
type phrase struct {
	indicator *indicator
	slots     [][]string
}

const maxGap = 4

// loadPhrases parses phrases.txt, indexed by each possible first word.
var loadPhrases = sync.OnceValue(func() map[string][]phrase {
	all := map[string][]phrase{}
	var current *indicator
	for line := range wordlist.Lines(phrasesFile) {
		if odds, reason, ok := strings.Cut(line[1:], "] "); ok {
			current = &indicator{reason: reason}
			current.logOdds, _ = strconv.ParseFloat(odds, 64) // a test checks that every value parses
			continue
		}
		p := phrase{indicator: current}
		for slot := range strings.FieldsSeq(line) {
			if slot == "..." {
				p.slots = append(p.slots, nil)
			} else {
				p.slots = append(p.slots, strings.Split(slot, "|"))
			}
		}
		for _, first := range p.slots[0] {
			all[first] = append(all[first], p)
		}
	}
	return all
})

// matchSlots returns the number of leading words that slots match, or -1.
func matchSlots(slots [][]string, words []word) int {
	if len(slots) == 0 {
		return 0
	}
	from, to := 0, min(maxGap, len(words))
	if slots[0] != nil {
		if len(words) == 0 || !slices.Contains(slots[0], words[0].fold) {
			return -1
		}
		from, to = 1, 1
	}
	for taken := from; taken <= to; taken++ {
		if rest := matchSlots(slots[1:], words[taken:]); rest >= 0 {
			return taken + rest
		}
	}
	return -1
}

// An indicatorHit is an indicator with the words of its first match.
type indicatorHit struct {
	*indicator
	words []word
}

func sumLogOdds(seen []indicatorHit) (odds float64) {
	for _, s := range seen {
		odds += s.logOdds
	}
	return odds
}

func findIndicators(sentences [][]word) (seen []indicatorHit) {
	byFirstWord := loadPhrases()
	for _, sentence := range sentences {
		for i, w := range sentence {
			for _, p := range byFirstWord[w.fold] {
				n := matchSlots(p.slots, sentence[i:])
				if n > 0 && !isNegated(sentence, i) && !slices.ContainsFunc(seen, func(s indicatorHit) bool { return s.indicator == p.indicator }) {
					seen = append(seen, indicatorHit{p.indicator, sentence[i : i+n]})
				}
			}
		}
	}
	return seen
}

// isNegated reports whether the sentence negates or warns of the phrase that starts at index at, as honest employers
// do: "we will never ask you to pay a training fee".
func isNegated(sentence []word, at int) bool {
	for i, w := range sentence {
		switch w.fold {
		case "scam", "scams", "scammers", "fraudulent", "fraudsters", "beware", "phishing", "impersonating", "reimburse", "waived":
			return true
		case "never", "nor":
			if i < at {
				return true
			}
		case "not", "don't", "doesn't", "won't":
			if i < at && (at-i <= 4 || slices.Contains([]string{"ask", "request", "require", "charge", "conduct"}, sentence[i+1].fold)) {
				return true
			}
		case "no", "zero", "without":
			if i < at && at-i <= 2 && sentence[i+1].fold != "experience" && sentence[i+1].fold != "interview" {
				return true
			}
		case "we", "we'll", "employer", "company":
			// The employer is the subject of "pay" or "cover".
			if i <= at && at-i <= 5 && slices.ContainsFunc(sentence[i+1:min(len(sentence), i+3)], func(w word) bool { return w.fold == "pay" || w.fold == "pays" || w.fold == "cover" }) {
				return true
			}
		}
	}
	return false
}
