package lint

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"skillcube/internal/resume"
	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

func (s *subject) filterBullets(violates func([]token.Token) bool) (found []Evidence) {
	for _, bullet := range s.bullets {
		if violates(s.sliceTokens(bullet.Range)) {
			found = append(found, s.quoteRange(bullet.Range))
		}
	}
	return found
}

// checkResults reports a finding if fewer than a third of the bullets contain a number or an outcome.
func checkResults(s *subject) []Evidence {
	found := s.filterBullets(func(tokens []token.Token) bool {
		_, outcome := findPhrase("result", tokens)
		return !outcome && !slices.ContainsFunc(tokens, func(t token.Token) bool {
			isYear := len(t.Fold) == 4 && (strings.HasPrefix(t.Fold, "19") || strings.HasPrefix(t.Fold, "20"))
			return t.IsWord() && t.Fold[0] <= '9' && t.Fold[0] >= '0' && !isYear
		})
	})
	return reportIf(3*len(found) > 2*len(s.bullets), found...)
}

func newOpenerCheck(list string) func(*subject) []Evidence {
	return func(s *subject) []Evidence {
		return s.filterBullets(func(tokens []token.Token) bool {
			r, found := findPhrase(list, tokens[:min(len(tokens), 4)])
			return found && r.From == 0
		})
	}
}

func newPhraseCheck(list string) func(*subject) []Evidence {
	return func(s *subject) (found []Evidence) {
		for _, line := range s.Lines {
			if r, ok := findPhrase(list, s.sliceTokens(line.Range)); ok {
				found = append(found, s.quoteInContext(resume.Range{From: line.From + r.From, To: line.From + r.To}))
			}
		}
		return found
	}
}

func checkRepeatedOpener(s *subject) []Evidence {
	counts, mostFrequent := map[string]int{}, ""
	for _, bullet := range s.bullets {
		if first := s.Tokens[bullet.From]; first.Kind == token.Word {
			if counts[first.Fold]++; counts[first.Fold] > counts[mostFrequent] {
				mostFrequent = first.Fold
			}
		}
	}
	if counts[mostFrequent] < 4 || counts[mostFrequent]*5 < len(s.bullets) {
		return nil
	}
	return s.filterBullets(func(tokens []token.Token) bool { return tokens[0].Fold == mostFrequent })
}

func checkFirstPerson(s *subject) []Evidence {
	return s.filterBullets(func(tokens []token.Token) bool {
		opensWithI := (tokens[0].Fold == "i" || tokens[0].Fold == "i've" || tokens[0].Fold == "i'm") && tokens[1].Gap > 0
		return opensWithI || slices.ContainsFunc(tokens, func(t token.Token) bool { return t.Fold == "my" && t.Case == token.Lower }) || tokens[0].Fold == "my"
	})
}

func checkPassiveVoice(s *subject) []Evidence {
	found := s.filterBullets(func(tokens []token.Token) bool {
		for i := 1; i < len(tokens)-1 && i < 6; i++ {
			if (tokens[i].Fold == "was" || tokens[i].Fold == "were") && strings.HasSuffix(tokens[i+1].Fold, "ed") && tokens[i-1].Fold != "that" && tokens[i-1].Fold != "which" {
				return true
			}
		}
		return false
	})
	return reportIf(len(found) >= 2, found...)
}

//go:embed misspellings.txt
var misspellingFile string

var loadCorrections = sync.OnceValue(func() map[string]string {
	right := map[string]string{}
	for line := range wordlist.Lines(misspellingFile) {
		misspelled, word, _ := strings.Cut(line, " ")
		right[misspelled] = word
	}
	return right
})

func checkSpelling(s *subject) (found []Evidence) {
	right := loadCorrections()
	for i, t := range s.Tokens {
		if word := right[t.Fold]; word != "" && (i < s.NameTokens.From || i >= s.NameTokens.To) {
			if e := (Evidence{Quote: t.In(s.Text)}).withNote("for “%s”", word); !slices.Contains(found, e) && len(found) < 100 {
				found = append(found, e)
			}
		}
	}
	return found
}

func checkDoubledWords(s *subject) (found []Evidence) {
	for i := 1; i < len(s.Tokens); i++ {
		t := s.Tokens[i]
		if t.Kind == token.Word && t.Case == token.Lower && t.Gap == 1 && len(t.Fold) > 1 && t.Fold == s.Tokens[i-1].Fold && t.Fold != "that" && t.Fold != "had" && (i < 2 || !s.Tokens[i-2].Is('-')) {
			found = append(found, s.quoteInContext(resume.Range{From: i - 1, To: i + 1}))
		}
	}
	return found
}

func checkDuplicateBullets(s *subject) []Evidence {
	seen := map[string]int{}
	return s.filterBullets(func(tokens []token.Token) bool {
		var key strings.Builder
		for _, t := range tokens {
			if t.IsWord() {
				key.WriteString(t.Fold)
			}
		}
		seen[key.String()]++
		return len(tokens) >= 6 && seen[key.String()] == 2
	})
}

func checkBulletLength(s *subject) (found []Evidence) {
	for _, bullet := range s.bullets {
		if words := s.countWords(bullet.Range); words > 50 {
			found = append(found, s.quoteRange(bullet.Range).withNote("%d words", words))
		}
	}
	return found
}

func checkBulletCount(s *subject) (found []Evidence) {
	counts := map[int]int{}
	for _, bullet := range s.bullets {
		counts[bullet.Job]++
	}
	for i, job := range s.Jobs {
		if counts[i] > 12 {
			found = append(found, s.quoteHeader(job.Lines).withNote("%d bullets", counts[i]))
		}
	}
	return found
}

func checkSummaryLength(s *subject) []Evidence {
	summary := s.Summary()
	words := len(strings.Fields(summary))
	return reportIf(words > 120, Evidence{Quote: summary}.withNote("%d words", words))
}

func checkAllCaps(s *subject) []Evidence {
	return s.filterBullets(func(tokens []token.Token) bool {
		capitals := 0
		for _, t := range tokens {
			if t.Kind == token.Word && t.Case != token.Upper && len(t.Fold) > 1 {
				return false
			} else if t.Case == token.Upper && len(t.Fold) > 4 {
				capitals++
			}
		}
		return capitals >= 5
	})
}

func checkSkillCount(s *subject) []Evidence {
	var names []string
	for _, skill := range s.Skills() {
		if names = append(names, skill.Keywords...); skill.Keywords == nil {
			names = append(names, skill.Name)
		}
	}
	return reportIf(len(names) > 50, Evidence{Quote: strings.Join(names, ", ")}.withNote("%d items", len(names)))
}

func checkMinLength(s *subject) []Evidence {
	return reportIf(s.words < 150, Evidence{}.withNote("%d words", s.words))
}

func checkMaxLength(s *subject) []Evidence {
	if s.layout.Pages > 3 {
		return []Evidence{Evidence{}.withNote("%d pages", s.layout.Pages)}
	}
	return reportIf(s.words > 1500, Evidence{}.withNote("%d words", s.words))
}
