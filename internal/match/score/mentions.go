package score

import (
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/text/token"
	"slices"
	"strings"
)

// A Manner classifies the context in which a resume mentions a keyword.
type Manner string

// The values of Manner, in descending order of credit.
const (
	InJob     Manner = "job"     // a sentence in a job or internship
	InProject Manner = "project" // a sentence in a project or in volunteer work
	InCourse  Manner = "course"  // the name of a degree, course or certificate
	InSummary Manner = "summary" // a sentence in any other section
	InList    Manner = "list"
	Stuffed   Manner = "stuffed" // see Stuffing
	Related   Manner = "related" // only a related keyword is mentioned
)

// A Mention is one occurrence of a keyword that can earn credit.
type Mention struct {
	keyword.Hit
	Manner Manner
	Job    int // index into Document.Jobs, or -1
	// Sentence is the token range of the enclosing sentence, bullet or line.
	Sentence resume.Range
}

// listRun is the number of consecutive keywords that count as a list in any section.
const listRun = 5

// classifyMentions assigns a manner to each hit. It drops hits inside the person's name or an employer or location,
// hits in duplicate sentences, and disclaimed hits.
func classifyMentions(doc *resume.Document, hits []keyword.Hit) []Mention {
	all := make([]Mention, 0, len(hits))
	inRun := markListRuns(doc.Tokens, hits)
	seenSentences := make(map[uint64]bool, len(hits))
	for first, next := 0, 0; first < len(doc.Lines); {
		line, last := &doc.Lines[first], first
		for last+1 < len(doc.Lines) && doc.Lines[last+1].Continues {
			last++
		}
		first = last + 1
		for from, to := line.From, doc.Lines[last].To; next < len(hits) && int(hits[next].From) < to; {
			sentence := findSentence(doc.Tokens, hits[next], from, to)
			start := next
			for next < len(hits) && int(hits[next].From) < sentence.To {
				next++
			}
			from = sentence.To
			key, manner := hashSentence(doc.Tokens[sentence.From:sentence.To]), classifySentence(doc, line, sentence, hits[start:next])
			if manner == "" || seenSentences[key] {
				continue
			}
			seenSentences[key] = true
			for i := start; i < next; i++ {
				mention := Mention{hits[i], manner, line.Job, sentence}
				if inRun[i] {
					mention.Manner = InList
				}
				if isCounted(doc, line, sentence, hits[i]) {
					all = append(all, mention)
				}
			}
		}
	}
	return all
}

func isCounted(doc *resume.Document, line *resume.Line, sentence resume.Range, hit keyword.Hit) bool {
	return !isInNameOrEmployer(doc, line, hit) && !isDisclaimed(doc.Tokens, sentence.From, sentence.To, int(hit.From), int(hit.To))
}

const maxShortBulletKeywords = 3

// opensWithVerb detects a short bullet such as "Ran payroll" or "Reconciled accounts".
func opensWithVerb(tokens []token.Token) bool {
	first := slices.IndexFunc(tokens, token.Token.IsWord)
	if first < 0 || countWords(tokens) < 2 {
		return false
	}
	switch word := tokens[first].Fold; word {
	case "ran", "led", "built", "wrote", "taught", "sold", "drove", "kept", "did", "made",
		"oversaw", "set", "gave", "drew", "laid", "use", "run":
		return true
	case "advanced", "skilled", "experienced", "certified", "licensed", "registered",
		"distributed", "embedded", "applied", "automated", "fixed":
		return false
	default:
		return len(word) > 3 && strings.HasSuffix(word, "ed")
	}
}

func isInNameOrEmployer(doc *resume.Document, line *resume.Line, hit keyword.Hit) bool {
	within := func(r resume.Range) bool { return int(hit.From) >= r.From && int(hit.From) < r.To }
	if line.Role == resume.EntryHeader && line.Job >= 0 {
		return !within(doc.Jobs[line.Job].TitleTokens)
	}
	return within(doc.NameTokens)
}

// classifySentence returns "" for a sentence that earns no credit.
func classifySentence(doc *resume.Document, line *resume.Line, sentence resume.Range, hits []keyword.Hit) Manner {
	words := countWords(doc.Tokens[sentence.From:sentence.To])
	others := words
	for _, hit := range hits {
		others -= countWords(doc.Tokens[hit.From:hit.To])
	}
	isSentence := others >= len(hits)-1 && (others >= 2 || others == 1 && words >= 4)
	if !isSentence && len(hits) <= maxShortBulletKeywords && line.Section != resume.Skills {
		isSentence = opensWithVerb(doc.Tokens[sentence.From:sentence.To])
	}
	switch {
	case line.Role == resume.Identity, line.Role == resume.Heading, line.Section == resume.References:
		return ""
	case (line.Section == resume.Education || line.Section == resume.Certificates) && (isSentence || len(hits) < listRun):
		return InCourse
	case line.Role != resume.Body, !isSentence, line.Section == resume.Skills && others < 4+2*len(hits):
		return InList
	case line.Section == resume.Projects, line.Section == resume.Volunteering:
		return InProject
	case line.Job >= 0, line.Section == resume.Experience:
		return InJob
	}
	return InSummary
}

func countWords(tokens []token.Token) (n int) {
	for i := range tokens {
		if t := &tokens[i]; t.Kind == token.Word && t.Fold != "and" && t.Fold != "or" {
			n++
		}
	}
	return n
}

// markListRuns flags the hits that belong to a run of listRun or more with only separators between them.
func markListRuns(tokens []token.Token, hits []keyword.Hit) []bool {
	inRun := make([]bool, len(hits))
	for start, i := 0, 1; i <= len(hits); i++ {
		if i < len(hits) && hasOnlySeparators(tokens[hits[i-1].To:hits[i].From]) {
			continue
		}
		for j := start; j < i && i-start >= listRun; j++ {
			inRun[j] = true
		}
		start = i
	}
	return inRun
}

func hasOnlySeparators(tokens []token.Token) bool {
	const maxTokens = 6
	return len(tokens) <= maxTokens && countWords(tokens) == 0
}

// findSentence returns the sentence that contains hit, within tokens[from:to].
func findSentence(tokens []token.Token, hit keyword.Hit, from, to int) resume.Range {
	ends := func(i int) bool {
		return tokens[i].Kind == token.Mark && (tokens[i].Fold == "•" ||
			tokens[i].Is('.') && i+1 < to && tokens[i+1].Case == token.Title && tokens[i+1].Gap > 0)
	}
	s := resume.Range{From: int(hit.From), To: min(int(hit.To), to)}
	for s.From > from && !ends(s.From-1) {
		s.From--
	}
	for s.To < to && !ends(s.To) {
		s.To++
	}
	return s
}

// hashSentence returns the FNV-1a hash of the words, so it is independent of line wrapping and punctuation.
func hashSentence(tokens []token.Token) uint64 {
	const prime = 1099511628211
	hash := uint64(14695981039346656037)
	for i := range tokens {
		if t := &tokens[i]; t.IsWord() {
			for j := range len(t.Fold) {
				hash = (hash ^ uint64(t.Fold[j])) * prime
			}
		}
	}
	return hash
}
