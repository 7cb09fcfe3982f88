package paraphrase

import (
	"cmp"
	"reflect"
	"slices"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/text/token"
)

// findKeywords returns the distinct keywords of text, sorted.
func (p *Polisher) findKeywords(text string) []int32 {
	var keywords []int32
	for _, hit := range p.scorer.Index.Matcher.FindInResume(token.Split(text)) {
		keywords = append(keywords, hit.Keyword)
	}
	slices.Sort(keywords)
	return slices.Compact(keywords)
}

// getKeywords is findKeywords for the text of s, computed once.
func (p *Polisher) getKeywords(s *sentence) []int32 {
	if s.keywords == nil {
		s.keywords = append([]int32{}, p.findKeywords(s.text)...)
	}
	return s.keywords
}

// keepsKeywords reports whether candidate has every keyword of s.
func (p *Polisher) keepsKeywords(s *sentence, candidate string) bool {
	return len(p.getKeywords(s)) == 0 || isSubset(p.getKeywords(s), p.findKeywords(candidate))
}

func isSubset(subset, set []int32) bool {
	return !slices.ContainsFunc(subset, func(keyword int32) bool { return !slices.Contains(set, keyword) })
}

// verifyChanges drops changes until the rest keep the fields and credits of doc, and leave nothing for a second pass.
func (r *polishRun) verifyChanges(source resume.Source, doc *resume.Document, changes []Change) []Change {
	const maxTrials = 16 // keeps the time linear; a typical resume needs one or two
	if len(changes) == 0 {
		return changes
	}
	evidence, dropped := r.scorer.Analyze(doc).Evidence, map[string]bool{}
	parseWith := func(changes []Change) *resume.Document {
		trial := source
		trial.Text = Apply(source.Text, changes)
		return trial.Parse()
	}
	for trials := 0; trials < maxTrials && len(changes) > 0; trials++ {
		result := parseWith(changes)
		resultEvidence := r.scorer.Analyze(result).Evidence
		faulty := r.findChangesWithKeywords(changes, listReducedKeywords(evidence.Credits, resultEvidence.Credits))
		if len(faulty) == 0 {
			faulty = findUnstableChanges(changes, r.proposeChanges(result), dropped)
		}
		if len(faulty) == 0 && resume.HaveSameFields(doc, result) && keepsScores(evidence, resultEvidence) {
			return changes
		} else if len(faulty) == 0 {
			faulty = []int{bisect(len(changes), func(count int) bool {
				partial := parseWith(changes[:count])
				return resume.HaveSameFields(doc, partial) && keepsScores(evidence, r.scorer.Analyze(partial).Evidence)
			})}
		}
		for _, i := range faulty {
			dropped[changes[i].Before] = true
		}
		changes = slices.DeleteFunc(changes, func(c Change) bool { return dropped[c.Before] })
	}
	return []Change{}
}

// keepsScores reports whether after scores at least as high as before for every target.
func keepsScores(before, after score.Evidence) bool {
	hasAllCredits := len(listReducedKeywords(before.Credits, after.Credits)) == 0
	before.Credits, after.Credits = nil, nil
	return hasAllCredits && reflect.DeepEqual(before, after)
}

// bisect returns the index of a change that makes isValidPrefix false. isValidPrefix(0) is true, and isValidPrefix(count) false.
func bisect(count int, isValidPrefix func(count int) bool) int {
	valid, invalid := 0, count
	for invalid-valid > 1 {
		if middle := (valid + invalid) / 2; isValidPrefix(middle) {
			valid = middle
		} else {
			invalid = middle
		}
	}
	return valid
}

// listReducedKeywords returns the keywords that earn less in after than in before. Both are sorted by keyword.
func listReducedKeywords(before, after []score.Credit) (keywords []int32) {
	for _, old := range before {
		i, found := slices.BinarySearchFunc(after, old.Keyword, func(c score.Credit, k int32) int { return cmp.Compare(c.Keyword, k) })
		if !found || after[i].Percent < old.Percent || after[i].Listed && !old.Listed {
			keywords = append(keywords, old.Keyword)
		}
	}
	return keywords
}

// findChangesWithKeywords returns the indexes of the changes whose sentence contains any of keywords.
func (p *Polisher) findChangesWithKeywords(changes []Change, keywords []int32) (faulty []int) {
	for i := 0; i < len(changes) && len(keywords) > 0; i++ {
		if slices.ContainsFunc(p.findKeywords(changes[i].Before), func(k int32) bool { return slices.Contains(keywords, k) }) {
			faulty = append(faulty, i)
		}
	}
	return faulty
}

// findUnstableChanges returns the index of the change that causes each of secondPass, which are changes to the result.
// A change can move a sentence boundary, so the cause is the last change that starts before the end of the new one.
func findUnstableChanges(changes, secondPass []Change, dropped map[string]bool) (faulty []int) {
	cause, shift := -1, 0
	for _, further := range secondPass {
		for cause+1 < len(changes) && changes[cause+1].Start+shift < further.End {
			cause++
			shift += len(changes[cause].After) - len(changes[cause].Before)
		}
		if !dropped[further.Before] {
			faulty = append(faulty, max(0, cause))
		}
	}
	return faulty
}
