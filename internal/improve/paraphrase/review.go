package paraphrase

import (
	"slices"

	"skillcube/internal/resume"
)

// A Bullet is a sentence of a resume, the byte range [Start, End) of its text, with the suggestions for it.
type Bullet struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
	// Job is an index into the resume's jobs, or -1.
	Job     int            `json:"job"`
	Section resume.Section `json:"section"`
	// Change is the default change, or nil for a good sentence.
	Change       *Change       `json:"change"`
	Alternatives []Alternative `json:"alternatives"`
	// Question is nil if the sentence states a result. It refers to Change.After, if there is a change.
	Question *Question `json:"question"`
}

// minBulletWords is the length below which a line of a job is a label, and not a bullet.
const minBulletWords = 3

// Review returns each sentence that describes work or has a default change, with its alternatives and question.
func (p *Polisher) Review(source resume.Source) []Bullet {
	source.JSONResume = ""
	run, doc := p.newRun(), source.Parse()
	changes, bullets := run.polish(source, doc), []Bullet{}
	for _, segment := range splitSegments(doc) {
		text := source.Text[segment.start:segment.end]
		b := Bullet{Start: segment.start, End: segment.end, Text: text, Job: segment.job, Section: segment.section}
		for len(changes) > 0 && changes[0].Start < b.Start {
			changes = changes[1:]
		}
		if len(changes) > 0 && changes[0].Start == b.Start && changes[0].End == b.End {
			b.Change, text, changes = &changes[0], changes[0].After, changes[1:]
		} else if !segment.describesWork {
			continue
		}
		s := run.revisions[revisionKey{segment.sentenceContext, text}].sentence
		if s == nil || s.text != text {
			s = parseSentence(text, segment.sentenceContext)
		}
		if b.Change == nil && len(s.words) < minBulletWords {
			continue
		}
		b.Alternatives = slices.DeleteFunc(p.listAlternatives(s), func(a Alternative) bool { return a.Text == collapseSpaces(b.Text) })
		if b.Question = s.askQuestion(); b.Change != nil {
			for _, a := range b.Alternatives {
				b.Change.Alternatives = append(b.Change.Alternatives, a.Text)
			}
		}
		bullets = append(bullets, b)
	}
	return bullets
}

// ListChanges returns the default changes of bullets, with their alternatives.
func ListChanges(bullets []Bullet) []Change {
	changes := []Change{}
	for _, b := range bullets {
		if b.Change != nil {
			changes = append(changes, *b.Change)
		}
	}
	return changes
}
