package score_test

import (
	"fmt"
	"strings"
	"testing"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
)

// generateResume returns a resume of about wordCount words, without duplicate sentences.
func generateResume(wordCount int) string {
	head, rest, _ := strings.Cut(nurse, "Experience\n")
	jobs, tail, _ := strings.Cut(rest, "Education\n")
	var text strings.Builder
	text.WriteString(head + "Experience\n")
	for i := 0; len(strings.Fields(text.String()+tail)) < wordCount; i++ {
		text.WriteString(strings.NewReplacer("\n- ", fmt.Sprintf("\n- On ward %d: ", i), "20", fmt.Sprint(20-i%2)).Replace(jobs))
	}
	return text.String() + "Education\n" + tail
}

// BenchmarkScore measures parsing a text and scoring it against every set.
func BenchmarkScore(b *testing.B) {
	targets, _ := score.ResolveTargets(scorer().Index, score.Query{})
	for _, words := range []int{750, 7500} {
		text := generateResume(words)
		b.Run(fmt.Sprint(len(strings.Fields(text)), " words"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				scorer().BuildReport(scorer().Analyze(resume.Parse(text)), targets)
			}
		})
	}
}
