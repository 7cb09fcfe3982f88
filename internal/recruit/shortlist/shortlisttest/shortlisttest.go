// Package shortlisttest generates synthetic resumes for tests.
package shortlisttest

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

var titles = []string{"Accountant", "Software Engineer", "Registered Nurse", "Sales Manager", "Bookkeeper"}

// GenerateText returns the nth resume: one of five designations, with some keywords in sentences and some in a skills
// list.
func GenerateText(n int) string {
	random, title := rand.New(rand.NewPCG(uint64(n), 1)), titles[n%len(titles)]
	return GenerateResume(n, title, random.IntN(12), random.IntN(30))
}

// NewResumeSet returns a set of texts with the ids "0", "1" and so on.
func NewResumeSet(texts ...string) *shortlist.ResumeSet {
	resumeSet := shortlist.NewResumeSet(score.New(index.Builtin()))
	for i, text := range texts {
		if err := resumeSet.Add(fmt.Sprint(i), resume.Source{Text: text}); err != nil {
			panic(fmt.Errorf("add text %d: %w", i, err))
		}
	}
	return resumeSet
}

// GenerateByTitle returns countPerTitle resumes for each title, grouped by title.
func GenerateByTitle(countPerTitle int, titles ...string) (texts []string) {
	for n := range countPerTitle * len(titles) {
		texts = append(texts, GenerateResume(n, titles[n/countPerTitle], 12, 20))
	}
	return texts
}

// GenerateResume returns a resume for title, with the e-mail address person<n>@example.com.
func GenerateResume(n int, title string, usedCount, listedCount int) string {
	ix, random := index.Builtin(), rand.New(rand.NewPCG(uint64(n), 2))
	set, err := ix.FindDesignation(title)
	if err != nil {
		panic(fmt.Errorf("find designation %q: %w", title, err))
	}
	const topTerms = 50 // the rest of a set is often shared with other jobs
	keyword := func() string { return ix.Keywords[set.Terms[random.IntN(topTerms)].Keyword].Name }
	var text strings.Builder
	fmt.Fprintf(&text, "Robin Quillfeather\nperson%d@example.com\n\nEXPERIENCE\n%s, Larkfield Group, Jan %d - Present\n", n, title, 2010+n%12)
	text.WriteString("- Worked with the rest of the team on the plans for the year.\n")
	for i := range usedCount {
		// The codes keep the sentences from sharing one template, which would be keyword stuffing.
		fmt.Fprintf(&text, "- Took charge of %s in region n%d and in district d%[2]d.\n", keyword(), i)
	}
	text.WriteString("\nSKILLS\n")
	for range listedCount {
		text.WriteString(keyword() + ", ")
	}
	return text.String() + "punctuality\n"
}
