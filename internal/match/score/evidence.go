package score

import (
	"slices"

	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/keyword"
)

// Evidence is the part of a resume that scoring uses. It is independent of the target.
type Evidence struct {
	Credits []Credit // sorted by keyword
	// Functions and Designations hold the relevance of the job titles to each function and designation.
	Functions, Designations []TitleRelevance
	// Backgrounds holds the functions to which any job or degree is relevant, and Degree the highest completed resume.Level.
	Backgrounds []FunctionBackground
	Degree      uint8
	Named       NamedJobs
}

// A Credit is the percentage of its weight that a keyword earns in any set.
type Credit struct {
	Keyword int32
	Percent uint8
	// Listed marks credit that comes from lists only, which is subject to listCap.
	Listed bool
}

// An Analysis is a resume's Evidence, with the mentions that it was derived from.
type Analysis struct {
	Evidence
	Document *resume.Document
	Hits     []keyword.Hit
	Mentions []Mention
	// Sources holds, for each credit, the mention that contributed most to it. That may be of a narrower or related
	// keyword, or be a job title that implies the keyword.
	Sources  []*Mention
	Stuffing []Stuffing

	jobs          []jobFit
	evidenceLines []resume.Range // set on first use
}

// The credit of one mention, in percent. Mentions in use combine like independent probabilities: each earns its
// percentage of the remainder below 100.
const (
	jobCredit     = 70
	projectCredit = 65
	courseCredit  = 55
	summaryCredit = 40
	listCredit    = 30
	stuffedCredit = 3
	// repeatShare scales a mention that repeats an earlier one in the same job or section.
	repeatShare = 35
	// relativeShare is the percentage of a keyword's credit that its relatives receive. It does not exceed listCredit,
	// so a relative never displaces a mention of the keyword itself.
	relativeShare = 30
)

// Analyze extracts the evidence of a resume.
func (s *Scorer) Analyze(doc *resume.Document) *Analysis {
	r := &Analysis{Document: doc, Hits: s.Index.Matcher.FindInResume(doc.Tokens)}
	r.Mentions, r.jobs = classifyMentions(doc, r.Hits), s.fitJobs(r)
	r.Functions, r.Designations = s.computeTitleRelevance(doc, r.jobs)
	r.Named = s.findNamedJobs(r)
	s.markStuffing(r)
	s.computeBackgrounds(r)
	r.keepBestCredits(append(s.creditMentions(r), s.creditTitles(r)...))
	return r
}

type sourcedCredit struct {
	Credit
	source *Mention
}

// creditMentions returns the credit of each mentioned keyword, followed by those that it passes on.
func (s *Scorer) creditMentions(r *Analysis) []sourcedCredit {
	credits := make([]sourcedCredit, 0, 3*len(r.Mentions))
	// Sorting packed integer keys is several times faster than sorting with a comparison function.
	keys := make([]int64, len(r.Mentions))
	for i, m := range r.Mentions {
		keys[i] = int64(m.Keyword)<<32 | int64(i)
	}
	slices.Sort(keys)
	for len(keys) > 0 {
		count := 1
		for count < len(keys) && keys[count]>>32 == keys[0]>>32 {
			count++
		}
		credits, keys = s.appendWithDerived(credits, r.combineMentions(keys[:count])), keys[count:]
	}
	return credits
}

// appendWithDerived appends own, the same credit for its broader keywords, and a share of it for its relatives.
func (s *Scorer) appendWithDerived(credits []sourcedCredit, own sourcedCredit) []sourcedCredit {
	credits = append(credits, own)
	k, derived := &s.Index.Keywords[own.Keyword], own
	for _, derived.Keyword = range k.Broader {
		credits = append(credits, derived)
	}
	if derived.Percent = uint8(int(own.Percent) * relativeShare / 100); derived.Percent > 0 {
		for _, derived.Keyword = range k.Relatives {
			credits = append(credits, derived)
		}
	}
	return credits
}

// creditTitles returns the credits of the keywords that the job titles imply, which count as listed.
func (s *Scorer) creditTitles(r *Analysis) (credits []sourcedCredit) {
	for _, fit := range r.jobs {
		title := fit.job.TitleTokens
		if fit.designation == index.None || title.Empty() {
			continue
		}
		for _, k := range s.Index.Designations[fit.designation].Implied {
			source := &Mention{keyword.Hit{Keyword: k, From: int32(title.From), To: int32(title.To)}, InList, -1, title}
			credits = append(credits, sourcedCredit{Credit{k, listCredit, true}, source})
		}
	}
	return credits
}

// keepBestCredits stores the highest credit of each keyword. A keyword's own credit wins a tie.
func (r *Analysis) keepBestCredits(credits []sourcedCredit) {
	keys := make([]int64, len(credits))
	for i, c := range credits {
		rank := 2 * int64(100-c.Percent)
		if c.source.Keyword != c.Keyword {
			rank++
		}
		keys[i] = int64(c.Keyword)<<40 | rank<<32 | int64(i)
	}
	slices.Sort(keys)
	r.Credits, r.Sources = make([]Credit, 0, len(keys)), make([]*Mention, 0, len(keys))
	for i, key := range keys {
		if c := credits[int32(key)]; i == 0 || keys[i-1]>>40 != key>>40 {
			r.Credits, r.Sources = append(r.Credits, c.Credit), append(r.Sources, c.source)
		}
	}
}

// combineMentions computes the credit of one keyword. The low 32 bits of each key are an index into r.Mentions.
func (r *Analysis) combineMentions(keys []int64) sourcedCredit {
	source := &r.Mentions[int32(keys[0])]
	total, best := 0, 0
	var previous *Mention
	for _, key := range keys {
		m := &r.Mentions[int32(key)]
		if m.Manner == InList && source.Manner == Stuffed {
			source = m
		}
		if m.Manner == InList || m.Manner == Stuffed {
			continue
		}
		credit := r.computeMentionCredit(m)
		if previous != nil && previous.Job == m.Job && previous.Manner == m.Manner {
			credit = credit * repeatShare / 100
		}
		if credit > best {
			best, source = credit, m
		}
		total, previous = total+(100-total)*credit/100, m
	}
	if source.Manner == Stuffed {
		return sourcedCredit{Credit: Credit{source.Keyword, stuffedCredit, true}, source: source}
	}
	return sourcedCredit{Credit: Credit{source.Keyword, uint8(max(total, listCredit)), total == 0}, source: source}
}

func (r *Analysis) computeMentionCredit(m *Mention) int {
	switch {
	case m.Manner == InJob && m.Job >= 0:
		return jobCredit * computeRecency(r.Document, &r.Document.Jobs[m.Job]) / 100
	case m.Manner == InJob:
		return jobCredit * undatedRecency / 100
	case m.Manner == InProject:
		return projectCredit
	case m.Manner == InCourse:
		return courseCredit
	}
	return summaryCredit
}

// A job keeps full recency for two years after it ends, then loses five points a year, down to 50.
const (
	fullRecencyMonths = 24
	yearlyDecay       = 5
	minRecency        = 50
	undatedRecency    = 85
)

// computeRecency measures from the resume's own latest date, so that no score depends on the clock.
func computeRecency(doc *resume.Document, job *resume.Job) int {
	ended := max(job.Start, job.End)
	switch {
	case job.Current:
		return 100
	case ended == 0:
		return undatedRecency
	}
	return max(minRecency, 100-max(0, int(doc.Latest-ended)-fullRecencyMonths)*yearlyDecay/12)
}
