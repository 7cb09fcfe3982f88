package markov

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"skillcube/internal/resume"
)

// A sampler holds the random state for generating one step-brother.
type sampler struct {
	*Generator
	random   *rand.Rand
	distance float64 // from 0 to 1
}

func (w sampler) sampleName(kind string) string {
	words := fictionalNames()[kind]
	index := w.random.IntN(len(words))
	for range words {
		if !w.private[strings.ToLower(words[index])] {
			break
		}
		index = (index + 1) % len(words)
	}
	return words[index]
}

func (w sampler) sampleTitle(original string) string {
	switch {
	case original != "" && w.isAllowed(original) && w.random.Float64() >= w.distance*w.distance:
		return original
	case len(w.titles) == 0:
		return "Manager"
	}
	return w.titles[w.random.IntN(len(w.titles))]
}

func (w sampler) sampleStatement(p block) string {
	var out strings.Builder
	if p.bullet {
		out.WriteString("• ")
	}
	for i, template := range p.sentences {
		if i > 0 {
			out.WriteByte(' ')
		}
		text := strings.TrimRight(strings.Join(w.sampleSentence(p.section, template), " "), ",;:")
		if first, size := utf8.DecodeRuneInString(text); p.section == resume.Experience {
			text = string(unicode.ToUpper(first)) + text[size:]
		}
		if out.WriteString(text); p.section == resume.Experience || i < len(p.sentences)-1 {
			out.WriteByte('.')
		}
	}
	return out.String()
}

// sampleSentence takes up to maxAttempts random walks, and returns the one closest in length to template.
func (w sampler) sampleSentence(section resume.Section, template []string) (best []string) {
	const maxAttempts = 6
	length := len(template)
	lengthPenalty := func(words []string) int { return max(len(words)-length, 2*(length-len(words))) }
	for attempt := 0; attempt < maxAttempts && (best == nil || lengthPenalty(best) > length/2); attempt++ {
		if words := w.sampleWalk(section, template); best == nil || lengthPenalty(words) < lengthPenalty(best) {
			best = words
		}
	}
	for len(best) > 1 && isFunctionWord(best[len(best)-1]) {
		best = best[:len(best)-1]
	}
	return best
}

func isFunctionWord(word string) bool {
	return slices.Contains([]string{"a", "an", "the", "and", "or", "&", "of", "to", "for", "with", "in", "on", "by", "as", "at", "from", "that"}, word)
}

// sampleWalk samples each word from the successors of the previous one in template, in the whole resume, or in the
// corpus. A greater distance shifts probability toward the corpus.
func (w sampler) sampleWalk(section resume.Section, template []string) (words []string) {
	remaining := slices.Concat([]string{boundary}, template, []string{boundary})
	for word := boundary; len(words) < len(template)*3/2+4; words = append(words, word) {
		if index := slices.Index(remaining[:len(remaining)-1], word); index >= 0 && w.random.Float64() < 0.9*(1-w.distance)*(1-w.distance) {
			if remaining, word = remaining[index+1:], remaining[index+1]; word == boundary {
				break
			}
			continue
		}
		options := w.sourceChains[section][word]
		if options == nil || section == resume.Experience && w.random.Float64() < w.distance*0.9 {
			for _, c := range w.corpusChains {
				if c[word] != nil {
					options = c[word]
					break
				}
			}
		}
		if options == nil {
			break
		}
		if word = options.sampleWord(w.random); word == boundary || w.private[strings.ToLower(strings.TrimRight(word, ",;:"))] {
			break
		}
	}
	return words
}
