package score

import (
	"slices"
	"time"

	"skillcube/internal/advert"
	"skillcube/internal/resume"
	"skillcube/internal/resume/lint"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
)

// Stuffing describes text that was written to raise the score. Its keywords earn almost nothing.
type Stuffing struct {
	Reason string
	// Example is one of the sentences.
	Example resume.Range
}

// The thresholds were chosen for under 0.5% false findings on the even-numbered LiveCareer resumes.
const (
	// A template is a run of templateWords words, with its keywords masked, in minTemplateUses sentences or more.
	templateWords   = 4
	minTemplateUses = 6
	// In the writer's own line of work, a few bullets of one form are a habit of style.
	minOwnTemplateUses = 14
	// minAdvertCues is the number of distinct phrases such as "we are looking" that mark a pasted advert.
	minAdvertCues = 3
	// A job is stuffed if it names minForeignKeywords of the top foreignTermCount keywords of an unrelated function.
	minForeignKeywords, foreignTermCount = 16, 40
	maxUnrelatedFit                      = 10
)

// markStuffing sets the manner of stuffed mentions to Stuffed, and records the reasons.
func (s *Scorer) markStuffing(r *Analysis) {
	s.markTemplates(r)
	r.markPastedAdvert()
	for _, fit := range r.jobs {
		s.markForeignKeywords(r, fit)
	}
}

// markMentions marks the mentions for which isStuffed is true, and records reason if there are any.
func (r *Analysis) markMentions(reason string, isStuffed func(*Mention) bool) {
	isRecorded := false
	for i := range r.Mentions {
		if m := &r.Mentions[i]; m.Manner != Stuffed && isStuffed(m) {
			if m.Manner = Stuffed; !isRecorded {
				r.Stuffing, isRecorded = append(r.Stuffing, Stuffing{reason, m.Sentence}), true
			}
		}
	}
}

// markTemplates finds sentences that consist mostly of word sequences that many other sentences share.
func (s *Scorer) markTemplates(r *Analysis) {
	type sentence struct {
		start    int
		shingles []uint64
	}
	var sentences []sentence
	useCounts := map[uint64]int{}
	for from, to := 0, 0; from < len(r.Mentions); from = to {
		for to < len(r.Mentions) && r.Mentions[to].Sentence == r.Mentions[from].Sentence {
			to++
		}
		if r.Mentions[from].Manner == InList {
			continue
		}
		shingles := hashShingles(r.Document.Tokens, r.Mentions[from:to])
		for _, shingle := range shingles {
			useCounts[shingle]++
		}
		sentences = append(sentences, sentence{r.Mentions[from].Sentence.From, shingles})
	}
	isTemplated := map[int]bool{}
	isRare := func(shingle uint64) bool { return useCounts[shingle] < minTemplateUses }
	for _, each := range sentences {
		if total := len(each.shingles); 2*len(slices.DeleteFunc(each.shingles, isRare)) > total {
			isTemplated[each.start] = true
		}
	}
	isStuffed := func(m *Mention) bool { return isTemplated[m.Sentence.From] }
	if count := len(isTemplated); count >= minOwnTemplateUses || count >= minTemplateUses && !s.isOwnWork(r, isStuffed) {
		r.markMentions("many sentences differ only in their keywords", isStuffed)
	}
}

// isOwnWork reports whether the selected mentions point to a function that one of the job titles, if any, is close to.
func (s *Scorer) isOwnWork(r *Analysis, isSelected func(*Mention) bool) bool {
	function, _ := s.findDominantFunction(r, isSelected)
	return len(r.jobs) == 0 || slices.ContainsFunc(r.jobs, func(job jobFit) bool { return job.fits(function, nearFunctionFit) })
}

// maxShingleWords bounds the words that are read of a sentence. A template is short.
const maxShingleWords = 24

// hashShingles returns the distinct hashes of each templateWords consecutive words of a sentence, given its mentions.
// All keywords hash alike.
func hashShingles(tokens []token.Token, mentions []Mention) (shingles []uint64) {
	sentence := mentions[0].Sentence
	if countWords(tokens[sentence.From:sentence.To]) > maxShingleWords {
		return nil
	}
	var window uint64
	for i, wordCount := sentence.From, 0; i < sentence.To; i++ {
		word := uint64(1)
		if len(mentions) > 0 && int(mentions[0].From) == i {
			i, mentions = int(mentions[0].To)-1, mentions[1:]
		} else if word = advert.Hash(tokens[i].Fold); tokens[i].Kind != token.Word {
			continue
		}
		window = window<<(64/templateWords) | word&(1<<(64/templateWords)-1)
		if wordCount++; wordCount >= templateWords && !slices.Contains(shingles, window) {
			shingles = append(shingles, window)
		}
	}
	return shingles
}

// markPastedAdvert finds the text from the first to the last phrase in an employer's voice.
func (r *Analysis) markPastedAdvert() {
	doc := r.Document
	cueCount, from, to := advert.FindEmployerVoice(doc.Tokens)
	if cueCount < minAdvertCues {
		return
	}
	// An advert ends in a list of requirements, which runs on to the next entry or section of the resume.
	for _, line := range doc.Lines {
		if line.From <= from && from < line.To {
			from = line.From
		}
		if line.From >= to && line.Role == resume.EntryHeader && line.Job >= 0 && doc.Jobs[line.Job].Start != 0 {
			break
		}
		if line.From >= to && line.Role == resume.Heading && line.Section == resume.Education {
			break
		}
		if line.From < to || line.From == to {
			to = max(to, line.To)
		}
	}
	r.markMentions("it contains the text of a job advert", func(m *Mention) bool { return int(m.From) >= from && int(m.From) < to })
}

// markForeignKeywords finds a job that names most of the core keywords of a function to which no job title relates.
func (s *Scorer) markForeignKeywords(r *Analysis, fit jobFit) {
	if fit.designation == index.None {
		return
	}
	isInJob := func(m *Mention) bool { return m.Job >= 0 && &r.Document.Jobs[m.Job] == fit.job }
	named := map[int32]bool{}
	for i := range r.Mentions {
		if m := &r.Mentions[i]; isInJob(m) {
			named[m.Keyword] = true
		}
	}
	if len(named) < minForeignKeywords {
		return
	}
	for f := range s.Index.Functions {
		terms, count := s.Index.Functions[f].Terms, 0
		for _, term := range terms[:min(len(terms), foreignTermCount)] {
			if named[term.Keyword] {
				count++
			}
		}
		if count >= minForeignKeywords && !slices.ContainsFunc(r.jobs, func(j jobFit) bool { return j.functions[f] > maxUnrelatedFit }) {
			r.markMentions("the keywords under "+fit.job.Title+" belong to another line of work", isInJob)
			return
		}
	}
}

// CheckResume returns the findings of [lint.Check], preceded by the keyword-stuffing finding if it applies.
func (s *Scorer) CheckResume(doc *resume.Document, layout resume.Layout, today time.Time) []lint.Finding {
	findings := lint.Check(doc, layout, today)
	var evidence []lint.Evidence
	for _, stuffing := range s.Analyze(doc).Stuffing {
		evidence = append(evidence, lint.Evidence{Quote: doc.Phrase(stuffing.Example), Note: stuffing.Reason})
	}
	if evidence == nil {
		return findings
	}
	return slices.Insert(findings, 0, lint.Finding{
		Rule: "keyword-stuffing", Topic: lint.Writing, Severity: lint.Fault, Problem: "Keywords are stuffed in",
		Why: "They earn almost nothing, and a recruiter sees this finding.",
		Fix: "Keep the skills that you have used, each in a sentence about what you did.",
	}.WithEvidence(evidence))
}
