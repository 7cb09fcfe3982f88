package resume

import (
	"slices"
	"sort"

	"skillcube/internal/algo/perceptron"
)

// A Part is what a span of an annotated resume is.
type Part uint8

// The parts. Text outside any annotation belongs to no entry.
const (
	TextPart         Part = iota
	UnknownPart           // may have any label
	HeadingPart           // a section heading
	DescriptionPart       // an entry's description
	HeaderPart            // in an entry's header, but none of the following
	NamePart              // a job's title or a degree's name
	OrganisationPart      // an employer or institution
	LocationPart
)

// An Annotation gives the correct labels of the bytes from Start up to End.
type Annotation struct {
	Start, End int
	Part       Part
	// Entry numbers the jobs, projects and degrees from 1.
	Entry    int
	IsDegree bool
}

// Trainers has a trainer for each task.
type Trainers [TaskCount]*perceptron.Trainer

// Learn parses source, and trains each model on the decisions that arise. annotations must be sorted and disjoint.
// Each task sees the correct headings and entries.
func (t *Trainers) Learn(source Source, annotations []Annotation) {
	d := newDocument(source.Text)
	d.parse(source.Styles, &trainingLabeler{d, t, annotations})
}

type trainingLabeler struct {
	*Document
	trainers    *Trainers
	annotations []Annotation
}

func (l *trainingLabeler) findAnnotation(token int) Annotation {
	offset := int(l.Tokens[token].Start)
	i := sort.Search(len(l.annotations), func(i int) bool { return l.annotations[i].End > offset })
	if i < len(l.annotations) && l.annotations[i].Start <= offset {
		return l.annotations[i]
	}
	return Annotation{}
}

// findLineAnnotation returns the annotation with the highest part on line i.
func (l *trainingLabeler) findLineAnnotation(i int) (best Annotation) {
	for token := l.Lines[i].content.From; token < l.Lines[i].content.To; token++ {
		if a := l.findAnnotation(token); a.Part > best.Part && isHeaderWord(&l.Tokens[token]) {
			best = a
		}
	}
	return best
}

func (l *trainingLabeler) labelLines(task Task, s *perceptron.Sequence, lines []int) []perceptron.Label {
	gold, labels := make([]perceptron.LabelSet, len(lines)), make([]perceptron.Label, len(lines))
	entry := 0
	for n, i := range lines {
		a := l.findLineAnnotation(i)
		switch {
		case task == HeadingTask:
			labels[n] = perceptron.Label(toBit(a.Part == HeadingPart))
		case a.Part == DescriptionPart && a.Entry == entry:
			labels[n] = jobBodyLine
		case a.Part >= HeaderPart && a.Entry == entry:
			labels[n] = jobHeaderLine
		case a.Part >= HeaderPart:
			labels[n], entry = jobStartLine, a.Entry
		}
		if task == LineTask && a.IsDegree && labels[n] != textLine {
			labels[n] += degreeStartLine - jobStartLine
		}
		if gold[n] = 1 << labels[n]; a.Part == UnknownPart && task == HeadingTask {
			gold[n] = perceptron.AnyLabel
		} else if a.Part == UnknownPart {
			gold[n] = perceptron.AnyLabel &^ (1<<jobStartLine | 1<<degreeStartLine)
		}
	}
	predicted := l.trainers[task].Learn(s, gold)
	for n := range labels {
		if gold[n] != 1<<labels[n] {
			labels[n] = predicted[n]
		}
	}
	return labels
}

// labelWords returns the prediction, so that the second pass learns from votes that may be wrong.
func (l *trainingLabeler) labelWords(task Task, s *perceptron.Sequence, tokens []int) []perceptron.Label {
	gold := make([]perceptron.LabelSet, len(tokens))
	for n, token := range tokens {
		gold[n] = 1 << max(0, slices.Index([]Part{HeaderPart, NamePart, OrganisationPart, LocationPart}, l.findAnnotation(token).Part))
	}
	return l.trainers[task].Learn(s, gold)
}
