package main

import (
	_ "embed"
	"fmt"
	"path/filepath"
	"strings"

	"skillcube/internal/input"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
	"skillcube/internal/train"
)

func evaluateKeywords(dataDir string) error {
	if err := evaluateSkillSpan(dataDir); err != nil {
		return err
	}
	return evaluateAdvertSkills(filepath.Join(dataDir, "adverts"))
}

//go:embed keywords_labels.txt
var advertLabels string

// evaluateAdvertSkills reports the matcher's recall of the labelled skills in advertLabels.
func evaluateAdvertSkills(directory string) error {
	var recall proportion
	for line := range wordlist.Lines(advertLabels) {
		id, ranges, _ := strings.Cut(line, " ")
		source, _, _ := strings.Cut(id, "-")
		var found []train.Span
		for result := range input.Map([]string{filepath.Join(directory, source+".jsonl")}, nil, func(item input.Item) (string, error) { return item.Original, nil }) {
			if result.ID == id {
				found = findKeywordSpans(result.Value)
				break
			}
		}
		if found == nil {
			return fmt.Errorf("advert %s is not in %s", id, directory)
		}
		for field := range strings.FieldsSeq(ranges) {
			var s train.Span
			if _, err := fmt.Sscanf(field, "%d-%d", &s.Start, &s.End); err != nil {
				return err
			}
			recall.add(s.Overlaps(found))
		}
	}
	printMetric("skills of ordinary adverts that a keyword overlaps (model-labelled)", recall.String(), "85%")
	return nil
}

func findKeywordSpans(text string) (spans []train.Span) {
	tokens := token.Split(text)
	for _, hit := range index.Builtin().Matcher.Find(tokens) {
		spans = append(spans, train.Span{Start: int(tokens[hit.From].Start), End: int(tokens[hit.To-1].End)})
	}
	return spans
}

// evaluateSkillSpan reports recall on SkillSpan's knowledge spans, and precision against any labelled span. It matches
// each sentence alone, and then each advert as one text.
func evaluateSkillSpan(dataDir string) error {
	adverts, err := train.ReadSkillSpan(dataDir, "dev")
	if err != nil {
		return err
	}
	var bySentence, byAdvert spanScore
	for _, sentences := range adverts {
		var whole train.AnnotatedSentence
		for _, s := range sentences {
			bySentence.add(s)
			whole.Skills = append(whole.Skills, shiftSpans(s.Skills, len(whole.Text))...)
			whole.Knowledge = append(whole.Knowledge, shiftSpans(s.Knowledge, len(whole.Text))...)
			whole.Text += s.Text + "\n"
		}
		byAdvert.add(whole)
	}
	printMetric("SkillSpan dev: recall of knowledge spans", bySentence.recall.String(), "")
	printMetric("SkillSpan dev: precision against any marked span", bySentence.precision.String(), "")
	printMetric("SkillSpan dev: F1", bySentence.formatF1(), "0.72")
	printMetric("SkillSpan dev: F1 with each advert as one text", byAdvert.formatF1(), "")
	return nil
}

type spanScore struct{ recall, precision proportion }

func (s *spanScore) add(text train.AnnotatedSentence) {
	found := findKeywordSpans(text.Text)
	for _, span := range text.Knowledge {
		s.recall.add(span.Overlaps(found))
	}
	for _, span := range found {
		s.precision.add(span.Overlaps(text.Skills) || span.Overlaps(text.Knowledge))
	}
}

func (s *spanScore) formatF1() string {
	r, p := float64(s.recall.successes)/float64(s.recall.total), float64(s.precision.successes)/float64(s.precision.total)
	return fmt.Sprintf("%.3f", 2*r*p/(r+p))
}

func shiftSpans(spans []train.Span, offset int) (shifted []train.Span) {
	for _, span := range spans {
		shifted = append(shifted, train.Span{Start: span.Start + offset, End: span.End + offset})
	}
	return shifted
}
