// Package advicetest applies advice to a resume, so that tests can verify its gains by rescoring.
package advicetest

import (
	"fmt"
	"strings"

	"skillcube/internal/improve/advice"
	"skillcube/internal/resume"
)

// ApplySteps returns doc with one sentence added for each step.
func ApplySteps(doc *resume.Document, steps []advice.Step) *resume.Document {
	var added strings.Builder
	for i, step := range steps {
		// The order codes keep the sentences from sharing one template, which would be keyword stuffing.
		fmt.Fprintf(&added, "\n• Regularly used %s, as order a%d and then order b%[2]d needed.", step.Keyword, i)
	}
	job := advice.FindLatestJob(doc)
	if job < 0 {
		return resume.Parse(doc.Text + "\n\nProjects" + added.String())
	}
	end := doc.Tokens[doc.Lines[doc.Jobs[job].Lines.To-1].To-1].End
	prefix := strings.TrimRight(doc.Text[:end], " \t\r\n")
	return resume.Parse(prefix + added.String() + doc.Text[len(prefix):])
}
