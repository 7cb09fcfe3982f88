package shortlist

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/redact"
	"skillcube/internal/recruit/search"
	"skillcube/internal/resume"
	"skillcube/internal/resume/lint"
)

// A ResumeSet holds deduplicated resumes in memory. It is not safe for concurrent use.
type ResumeSet struct {
	Scorer  *score.Scorer
	Resumes []AnalyzedResume // in ascending order of Number

	// documents and facets are parallel to Resumes.
	documents           search.Documents
	facets              []Facets
	numberByFingerprint map[Fingerprint]int
	cache               rankingCache
}

// An AnalyzedResume is a resume with its evidence, whose keyword ids refer to the index of its ResumeSet or library.
type AnalyzedResume struct {
	Resume
	Evidence score.Evidence
}

// A rankingCache holds results by resume number, so that changing a filter rescores and reparses nothing.
type rankingCache struct {
	// key identifies the job that matchIndexes and verdicts are for.
	key          string
	matchIndexes map[int][]float64
	verdicts     map[int]lint.Verdict
	analyses     sync.Map // of the recently shown resumes
	analysisUses int
}

// NewResumeSet returns an empty set.
func NewResumeSet(scorer *score.Scorer) *ResumeSet {
	return &ResumeSet{Scorer: scorer, numberByFingerprint: map[Fingerprint]int{}}
}

// MergeDuplicates numbers resumes from 1, and merges each duplicate's IDs into the first resume with its fingerprint.
func MergeDuplicates(resumes []AnalyzedResume) []AnalyzedResume {
	s := NewResumeSet(nil)
	for _, r := range resumes {
		s.appendRecord(r.IDs[0], Record{AnalyzedResume: r})
	}
	return s.Resumes
}

// Analyze returns the unnumbered resume of source, given its parsed document doc. It is safe for concurrent use.
func Analyze(scorer *score.Scorer, id string, source resume.Source, doc *resume.Document) AnalyzedResume {
	r := Resume{IDs: []string{id}, Fingerprint: ComputeFingerprint(source.Text), Source: source}
	return AnalyzedResume{r, scorer.Analyze(doc).Evidence}
}

// Add analyzes source, and inserts it with the next number.
func (s *ResumeSet) Add(id string, source resume.Source) error {
	record, err := NewRecord(s.Scorer, source)
	if err == nil {
		s.appendRecord(id, record)
	}
	return err
}

func (s *ResumeSet) appendRecord(id string, record Record) {
	number := 1
	if len(s.Resumes) > 0 {
		number += s.Resumes[len(s.Resumes)-1].Number
	}
	s.Insert(number, id, record)
}

// Insert adds record under an unused number, or appends id to the duplicate that the set already has. It returns the
// number of the resume that has the record's text.
func (s *ResumeSet) Insert(number int, id string, record Record) int {
	if existing, found := s.numberByFingerprint[record.Fingerprint]; found {
		if position, _ := s.findPosition(existing); !slices.Contains(s.Resumes[position].IDs, id) {
			s.Resumes[position].IDs = append(s.Resumes[position].IDs, id)
		}
		return existing
	}
	record.Number, record.IDs, s.numberByFingerprint[record.Fingerprint] = number, []string{id}, number
	position, _ := s.findPosition(number)
	s.Resumes = slices.Insert(s.Resumes, position, record.AnalyzedResume)
	s.documents, s.facets = slices.Insert(s.documents, position, &record.document), slices.Insert(s.facets, position, record.facets)
	return number
}

// Remove deletes the resume with the given number, if there is one.
func (s *ResumeSet) Remove(number int) {
	if at, found := s.findPosition(number); found {
		delete(s.numberByFingerprint, s.Resumes[at].Fingerprint)
		s.Resumes, s.documents = slices.Delete(s.Resumes, at, at+1), slices.Delete(s.documents, at, at+1)
		s.facets, s.cache = slices.Delete(s.facets, at, at+1), rankingCache{}
	}
}

func (s *ResumeSet) findPosition(number int) (position int, found bool) {
	return slices.BinarySearchFunc(s.Resumes, number, func(r AnalyzedResume, number int) int { return cmp.Compare(r.Number, number) })
}

// FindNumber returns the number of the resume with fingerprint, or 0.
func (s *ResumeSet) FindNumber(fingerprint Fingerprint) int {
	return s.numberByFingerprint[fingerprint]
}

// BuildShortlist ranks and filters the resumes by criteria.
func (s *ResumeSet) BuildShortlist(criteria Criteria, view ViewOptions) (Shortlist, error) {
	plan, err := criteria.Compile(s.Scorer)
	if err != nil {
		return Shortlist{}, err
	}
	s.cache.prepare(criteria, view)
	inView := search.NewSet(len(s.Resumes))
	for i := range s.Resumes {
		if view.includes(s.Resumes[i].Number) {
			inView.Add(i)
		}
	}
	ranking, selection := plan.NewRanking(view.Top), plan.Select(s.documents, inView)
	ranking.AddCounts(selection)
	for i := range s.Resumes {
		r := &s.Resumes[i]
		if s.cache.matchIndexes[r.Number] == nil {
			s.cache.matchIndexes[r.Number] = ComputeMatchIndexes(s.Scorer, &r.Evidence, plan.Targets)
		}
		ranking.AddIfSelected(r.Number, s.cache.matchIndexes[r.Number], selection, i)
	}
	list, err := Builder{plan, ranking, view, s.loadResumes, s.cache.verdicts, s.analyzeCached}.BuildShortlist()
	list.Choices = s.countChoices(selection.matching)
	return list, err
}

// prepare discards the results for another job, and bounds the memory of the analyses.
func (c *rankingCache) prepare(criteria Criteria, view ViewOptions) {
	const maxAnalyses = 500
	key, _ := json.Marshal([]any{criteria.Query, criteria.Requirements, view.Today.YearDay()}) // Compile has rejected NaN weights
	if c.key != string(key) || c.matchIndexes == nil {
		c.key, c.matchIndexes, c.verdicts = string(key), map[int][]float64{}, map[int]lint.Verdict{}
	}
	if c.analysisUses += view.Top; c.analysisUses > maxAnalyses {
		c.analysisUses = view.Top
		c.analyses.Clear()
	}
}

func (s *ResumeSet) analyzeCached(r Resume) *score.Analysis {
	if cached, found := s.cache.analyses.Load(r.Number); found {
		return cached.(*score.Analysis)
	}
	analysis := s.Scorer.Analyze(r.Source.Parse())
	s.cache.analyses.Store(r.Number, analysis)
	return analysis
}

func (s *ResumeSet) loadResumes(numbers []int) (resumes []Resume, _ error) {
	for _, number := range numbers {
		position, found := s.findPosition(number)
		if !found {
			return nil, fmt.Errorf("%s is no longer in the pile", FormatAlias(number))
		}
		resumes = append(resumes, s.Resumes[position].Resume)
	}
	return resumes, nil
}

// GetText returns the text of the resume with the given number, redacted if hideName is set.
func (s *ResumeSet) GetText(number int, hideName bool) (string, error) {
	resumes, err := s.loadResumes([]int{number})
	switch {
	case err != nil:
		return "", err
	case hideName:
		return redact.New(resumes[0].Source.Parse()).Text(), nil
	}
	return resumes[0].Source.Text, nil
}

// RedactAll returns copies of resumes whose texts are redacted, and whose only IDs are their aliases.
func RedactAll(resumes []AnalyzedResume) []AnalyzedResume {
	redacted := slices.Clone(resumes)
	for i, r := range resumes {
		redacted[i].IDs, redacted[i].Source = []string{r.Alias()}, resume.Source{Text: redact.New(r.Source.Parse()).Text()}
	}
	return redacted
}
