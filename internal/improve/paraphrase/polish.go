// Package paraphrase rewrites the sentences of a resume without changing their meaning.
//
// Each sentence is tagged (sentence.go) and parsed into a series of actions (action.go, series.go). Rules generate
// candidate rewrites from the parse, and skip a sentence that is ambiguous. A candidate is used only if it keeps the
// sentence's keywords, and the resume's fields and scores (verify.go).
package paraphrase

import (
	"errors"
	"slices"
	"strings"

	"skillcube/internal/improve/paraphrase/english"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/text/token"
)

// A Change replaces one sentence, the byte range [Start, End) of a text. Any subset of changes can be applied.
type Change struct {
	Start  int    `json:"start"`
	End    int    `json:"end"`
	Before string `json:"before"`
	After  string `json:"after"`
	Reason string `json:"reason"`
	// Alternatives holds up to three other replacements for Before. Only Polisher.Review fills it.
	Alternatives []string `json:"alternatives"`
}

// Apply returns text with changes applied. They must be sorted by Start and must not overlap.
func Apply(text string, changes []Change) string {
	var result strings.Builder
	offset := 0
	for _, c := range changes {
		result.WriteString(text[offset:c.Start])
		result.WriteString(c.After)
		offset = c.End
	}
	return result.String() + text[offset:]
}

// ErrStaleChange is returned for a change to a sentence that has since been edited.
var ErrStaleChange = errors.New("that line has been edited since the suggestion was made: try again")

// ApplyChecked is Apply for changes that come from a client. It fails unless text still has each Before at its offsets.
func ApplyChecked(text string, changes []Change) (string, error) {
	offset := 0
	for _, c := range changes {
		if c.Start < offset || c.End < c.Start || c.End > len(text) || text[c.Start:c.End] != c.Before {
			return "", ErrStaleChange
		}
		offset = c.End
	}
	return Apply(text, changes), nil
}

// A Polisher computes changes to resumes. It is safe for concurrent use.
type Polisher struct {
	scorer *score.Scorer
	advert advertVocabulary
}

// New returns a Polisher that prefers the words of advert, which may be empty.
func New(scorer *score.Scorer, advert string) *Polisher {
	return &Polisher{scorer, readVocabulary(scorer.Index, advert)}
}

// A rule returns the candidate rewrites of a sentence that has one kind of fault, best first.
type rule struct {
	rewrite func(*sentence) []string
	reason  string
	// needsSentenceStart disables the rule for a fragment.
	needsSentenceStart bool
}

const openerReason = "Open with what you did."

var defaultRules = []rule{
	{(*sentence).rewriteTypos, "A word is misspelled or repeated.", false},
	{(*sentence).rewriteOpener, openerReason, true},
	{(*sentence).rewritePassive, "Say who did the work.", true},
	{func(s *sentence) []string { return s.applyInWork(s.rewriteFirstPerson) }, "The reader knows who is meant.", true},
	{(*sentence).rewriteFillers, "Fewer or plainer words say the same.", false},
	{(*sentence).rewriteTense, "This job has ended.", true},
	{(*sentence).rewriteNominalOpener, openerReason, true},
	{(*sentence).rewriteLightVerb, "One verb says the same.", true},
	{(*sentence).rewriteResult, "State the result with a verb.", false},
}

func (s *sentence) applyInWork(rewrite func() []string) []string {
	if !s.describesWork {
		return nil
	}
	return rewrite()
}

// A revision is a sentence after the default rules.
type revision struct {
	*sentence
	reasons []string
}

// A polishRun is the state of one call of Polish.
type polishRun struct {
	*Polisher
	// revisions caches reviseSentence, since verification polishes the resume again.
	revisions map[revisionKey]revision
}

type revisionKey struct {
	sentenceContext
	text string
}

// Polish returns the default changes to source.Text, sorted by Start. Polishing the result yields no changes.
func (p *Polisher) Polish(source resume.Source) []Change {
	source.JSONResume = "" // the result is text, so the fields must be read from the text
	return p.newRun().polish(source, source.Parse())
}

func (p *Polisher) newRun() *polishRun { return &polishRun{p, map[revisionKey]revision{}} }

// polish implements Polish. doc is the parse of source.
func (r *polishRun) polish(source resume.Source, doc *resume.Document) []Change {
	// A change that verification dropped may be safe beside those that it kept, so passes repeat until none is dropped.
	const maxPasses = 4
	changes, original := []Change{}, source.Text
	for range maxPasses {
		proposed := r.proposeChanges(doc)
		proposedCount := len(proposed)
		kept := r.verifyChanges(source, doc, proposed)
		if changes = mergeChanges(changes, kept); len(kept) == 0 || len(kept) == proposedCount {
			break
		}
		source.Text = Apply(original, changes)
		doc = source.Parse()
	}
	return changes
}

// mergeChanges returns earlier together with further, which are changes to its result. A change that overlaps an
// earlier one is left out.
func mergeChanges(earlier, further []Change) []Change {
	merged, shift := make([]Change, 0, len(earlier)+len(further)), 0
	for _, c := range further {
		for len(earlier) > 0 && earlier[0].Start+shift+len(earlier[0].After) <= c.Start {
			merged, shift, earlier = append(merged, earlier[0]), shift+len(earlier[0].After)-len(earlier[0].Before), earlier[1:]
		}
		if c.Start, c.End = c.Start-shift, c.End-shift; len(earlier) == 0 || c.End <= earlier[0].Start {
			merged = append(merged, c)
		}
	}
	return append(merged, earlier...)
}

// proposeChanges returns a change for each sentence of doc that a default rule rewrites.
func (r *polishRun) proposeChanges(doc *resume.Document) []Change {
	changes, spellings, openings := []Change{}, r.listMissingSpellings(doc), map[opening]int{}
	for _, segment := range splitSegments(doc) {
		before := doc.Text[segment.start:segment.end]
		revised := r.reviseSentence(before, segment.sentenceContext)
		after, reasons := revised.text, slices.Clone(revised.reasons)
		if varied := r.varyOpening(revised.sentence, segment.job, openings); varied != "" {
			if after = varied; len(reasons) == 0 {
				reasons = append(reasons, "Several lines of this job open with “"+revised.getText(0, 1)+"”.")
			}
		}
		if respelled := r.respell(after, spellings); respelled != after && segment.section != resume.Education {
			after, reasons = respelled, append(reasons, "The advert spells it this way.")
		}
		if after != before {
			changes = append(changes, Change{segment.start, segment.end, before, after, strings.Join(reasons, " "), []string{}})
		}
	}
	return changes
}

// reviseSentence applies the default rules until none matches.
func (r *polishRun) reviseSentence(text string, context sentenceContext) revision {
	const maxSteps = 12 // more than any chain of rules needs
	key := revisionKey{context, text}
	if cached, exists := r.revisions[key]; exists {
		return cached
	}
	result := revision{sentence: parseSentence(text, context)}
	for range maxSteps {
		rewritten, reason := r.applyFirstRule(result.sentence)
		if rewritten == "" {
			r.revisions[revisionKey{context, result.text}] = revision{sentence: result.sentence}
			break
		}
		if result.sentence = parseSentence(rewritten, context); !slices.Contains(result.reasons, reason) {
			result.reasons = append(result.reasons, reason)
		}
	}
	r.revisions[key] = result
	return result
}

func (p *Polisher) applyFirstRule(s *sentence) (rewritten, reason string) {
	if len(s.words) < 2 || s.at(0).letterCase == token.Upper && s.at(1).letterCase == token.Upper {
		return "", ""
	}
	for _, r := range defaultRules {
		if r.needsSentenceStart && s.isFragment {
			continue
		}
		for _, candidate := range r.rewrite(s) {
			if candidate != s.text && p.keepsKeywords(s, candidate) {
				return candidate, r.reason
			}
		}
	}
	return "", ""
}

// An opening is a verb that opens sentences of one job.
type opening struct {
	job  int
	verb *english.Verb
}

// maxRepeats is how many sentences of one job may open with the same verb.
const maxRepeats = 2

// varyOpening counts the opening verb of s. If the verb exceeds maxRepeats, it returns s with a synonym, or "" if none fits.
func (p *Polisher) varyOpening(s *sentence, job int, counts map[opening]int) string {
	key := opening{job, s.at(0).Verb}
	if job < 0 || key.verb == nil || s.isFragment {
		return ""
	}
	if counts[key] >= maxRepeats {
		for _, a := range s.listSynonymRewrites(s.parseClause(), 1) {
			varied := parseSentence(a.Text, s.sentenceContext)
			rewritten, _ := p.applyFirstRule(varied)
			other := opening{job, varied.at(0).Verb}
			isFresh := other != key && a.verb != "make" && counts[other] < maxRepeats
			if isFresh && rewritten == "" && slices.Equal(p.getKeywords(s), p.findKeywords(a.Text)) {
				counts[other]++
				return a.Text
			}
		}
	}
	counts[key]++
	return ""
}
