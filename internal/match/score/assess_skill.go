package score

import (
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/normalize"
	"skillcube/internal/text/token"
)

func (s *Scorer) assessSkill(r *Analysis, requirement *advert.Requirement) finding {
	best := notFound
	for _, k := range requirement.Keywords {
		best = best.orElse(s.assessKeyword(r, k))
	}
	for _, phrase := range requirement.Phrases {
		if best.status != StatusMet {
			best = best.orElse(r.assessPhrase(phrase))
		}
	}
	return best
}

// assessKeyword is met by the keyword itself or a narrower one, and similar by a relative.
func (s *Scorer) assessKeyword(r *Analysis, k int32) finding {
	at, found := r.findCredit(k)
	if !found || r.Sources[at].Manner == Stuffed {
		return notFound
	}
	source := r.Sources[at]
	if s.Index.Keywords[k].Type == index.Field && r.namesColleagues(source) {
		other := slices.IndexFunc(r.Mentions, func(m Mention) bool {
			return m.Manner != Stuffed && s.Implies(m.Keyword, k) && !r.namesColleagues(&m)
		})
		if other < 0 && !s.IsImplied(r, k) {
			return finding{StatusSimilar, r.QuoteMention(*source), "only colleagues in it"}
		} else if other >= 0 {
			source = &r.Mentions[other]
		}
	}
	result := finding{status: StatusMet, evidence: r.QuoteMention(*source)}
	if source.Keyword != k {
		result.held = s.Index.Keywords[source.Keyword].Name
	}
	if !s.Implies(source.Keyword, k) {
		result.status = StatusSimilar
	}
	return result
}

// namesColleagues reports whether m stands for other people, as in "worked with marketing and sales".
func (r *Analysis) namesColleagues(m *Mention) bool {
	const maxListTokens = 8
	tokens := r.Document.Tokens
	for i := int(m.From) - 1; i > m.Sentence.From && i >= int(m.From)-maxListTokens; i-- {
		if tokens[i].Fold == "with" {
			return slices.ContainsFunc([]string{"work", "collaborat", "partner", "liais", "coordinat", "relationship", "closely"},
				func(prefix string) bool { return strings.HasPrefix(tokens[i-1].Fold, prefix) })
		}
		if tokens[i].Fold == "to" || tokens[i].Fold == "on" {
			break
		}
	}
	return false
}

// HasKeyword reports whether the resume has keyword k or a narrower one, outside stuffed text.
func (s *Scorer) HasKeyword(r *Analysis, k int32) bool {
	at, found := r.findCredit(k)
	return found && r.Sources[at].Manner != Stuffed && s.Implies(r.Sources[at].Keyword, k)
}

// IsImplied reports whether a job title or a narrower keyword of the resume implies keyword k.
func (s *Scorer) IsImplied(r *Analysis, k int32) bool {
	if at, found := r.findCredit(k); found && r.Sources[at].Keyword != k && s.HasKeyword(r, k) {
		return true
	}
	return slices.ContainsFunc(r.jobs, func(job jobFit) bool { return s.titleImplies(job, k) })
}

func (s *Scorer) titleImplies(job jobFit, k int32) bool {
	return job.designation != index.None && slices.Contains(s.Index.Designations[job.designation].Implied, k)
}

// Implies reports whether having keyword held means having keyword k: they are equal, or k is broader.
func (s *Scorer) Implies(held, k int32) bool {
	return held == k || slices.Contains(s.Index.Keywords[held].Broader, k)
}

func (s *Scorer) assessLanguage(r *Analysis, requirement *advert.Requirement) finding {
	best := notFound
	for _, k := range requirement.Keywords {
		result := s.assessKeyword(r, k)
		if at, found := r.findCredit(k); found && result.status == StatusMet && r.isBasicLevel(r.Sources[at]) {
			result.status, result.held = StatusSimilar, "a basic level"
		}
		if result.status == StatusMissing && s.Index.Keywords[k].Name == "English" && len(r.Mentions) > 0 {
			sentence := max(0, slices.IndexFunc(r.Mentions, func(m Mention) bool { return m.Manner == InJob }))
			result = finding{StatusMet, r.QuoteMention(r.Mentions[sentence]), "a resume in English"}
		}
		best = best.orElse(result)
	}
	return best
}

// isBasicLevel detects "basic French" and "French (beginner)".
func (r *Analysis) isBasicLevel(m *Mention) bool {
	tokens := r.Document.Tokens
	isBasic := func(t token.Token) bool {
		return slices.Contains([]string{"basic", "basics", "beginner", "elementary", "limited", "a1", "a2", "some", "learning"}, t.Fold)
	}
	after := tokens[m.To:min(len(tokens), int(m.To)+3)]
	if end := slices.IndexFunc(after, func(t token.Token) bool { return t.Is(',') || t.Is(';') || t.Kind == token.Newline }); end >= 0 {
		after = after[:end]
	}
	return m.From > 0 && isBasic(tokens[m.From-1]) || slices.ContainsFunc(after, isBasic)
}

// listContentWords returns the folded words of phrase that a resume must contain, in American spelling.
func listContentWords(phrase string) (words []string) {
	for _, t := range token.Split(phrase) {
		if advert.IsContentWord(t) {
			words = append(words, normalize.Americanize(t.Fold))
		}
	}
	return words
}

// maxPhraseSpread is how many tokens apart the words of a phrase may be in a resume.
const maxPhraseSpread = 4

// assessPhrase is met if the content words of phrase occur close together in one line.
func (r *Analysis) assessPhrase(phrase string) finding {
	words := listContentWords(phrase)
	if len(words) == 0 {
		return notFound
	}
	for _, line := range r.listEvidenceLines() {
		for at := line.From; at < line.To; at++ {
			if !r.hasWordAt(at, words[0]) {
				continue
			}
			window := resume.Range{From: max(line.From, at-maxPhraseSpread), To: min(line.To, at+len(words)+maxPhraseSpread-1)}
			if r.hasAllWords(window, words[1:]) && !isDisclaimed(r.Document.Tokens, line.From, line.To, at, at+1) {
				return finding{status: StatusMet, evidence: r.quoteAround(line, at, at+1)}
			}
		}
	}
	return notFound
}

// listEvidenceLines returns the tokens of each line, with its continuations, that can show a skill or a licence.
func (r *Analysis) listEvidenceLines() []resume.Range {
	if r.evidenceLines != nil {
		return r.evidenceLines
	}
	isStuffed := func(line *resume.Line) bool {
		return len(r.Stuffing) > 0 && slices.ContainsFunc(r.Mentions, func(m Mention) bool {
			return m.Manner == Stuffed && int(m.From) >= line.From && int(m.From) < line.To
		})
	}
	r.evidenceLines = []resume.Range{}
	for i := range r.Document.Lines {
		switch line, last := &r.Document.Lines[i], len(r.evidenceLines)-1; {
		case line.Role == resume.Identity, line.Role == resume.Heading, line.Section == resume.References, isStuffed(line):
		case line.Role == resume.EntryHeader && line.Job >= 0:
			if title := r.Document.Jobs[line.Job].TitleTokens; title.From >= line.From && title.From < line.To {
				r.evidenceLines = append(r.evidenceLines, title)
			}
		case line.Continues && last >= 0 && r.evidenceLines[last].To == line.From:
			r.evidenceLines[last].To = line.To
		default:
			r.evidenceLines = append(r.evidenceLines, line.Range)
		}
	}
	return r.evidenceLines
}

func (r *Analysis) hasWordAt(at int, word string) bool {
	const prefixLength = 2 // British and American spellings of a word start alike
	fold := r.Document.Tokens[at].Fold
	if len(fold) < prefixLength || len(word) < prefixLength || fold[:prefixLength] != word[:prefixLength] {
		return fold == word
	}
	return advert.HaveSameStem(fold, word) || len(fold) > 5 && fold[3] == word[min(3, len(word)-1)] &&
		advert.HaveSameStem(normalize.Americanize(fold), word)
}

func (r *Analysis) hasWord(tokens resume.Range, word string) bool {
	for at := tokens.From; at < tokens.To; at++ {
		if r.hasWordAt(at, word) {
			return true
		}
	}
	return false
}

func (r *Analysis) hasAllWords(tokens resume.Range, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !r.hasWord(tokens, word) })
}
