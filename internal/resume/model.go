package resume

import (
	"embed"
	"sync"

	"skillcube/internal/algo/perceptron"
)

// The files are written by internal/train/parser, which must be run again after any change to a feature or a word class.
//
//go:embed models
var modelFiles embed.FS

// A Task is one of the parser's sequence labelling problems, each with its own model.
type Task uint8

// The tasks, in the order in which they run.
const (
	HeadingTask Task = iota // whether a line is a section heading
	LineTask                // whether a line starts an entry, continues its header, or describes it
	JobTask                 // whether a word of a job's header is in its title, employer or location
	DegreeTask              // whether a word of a degree's header is in its name, institution or location
	TaskCount
)

func (t Task) String() string { return [...]string{"heading", "line", "job", "degree"}[t] }

// LabelCount returns the number of labels of the task.
func (t Task) LabelCount() int {
	return [...]int{2, lineLabelCount, fieldLabelCount, fieldLabelCount}[t]
}

var loadModels = sync.OnceValue(func() (models [TaskCount]*perceptron.Model) {
	for task := range TaskCount {
		data, _ := modelFiles.ReadFile("models/" + task.String() + ".bin") // Decode rejects a missing file
		var err error
		if models[task], err = perceptron.Decode(data); err != nil {
			panic(err)
		}
	}
	return models
})

// A labeler decides the labels of each task: by the embedded models, or during training by annotations.
type labeler interface {
	// labelLines labels lines, which has the line index of each item of s.
	labelLines(task Task, s *perceptron.Sequence, lines []int) []perceptron.Label
	// labelWords labels the words of an entry's header, which has the token index of each item of s.
	labelWords(task Task, s *perceptron.Sequence, tokens []int) []perceptron.Label
}

type modelLabeler struct{}

func (modelLabeler) labelLines(task Task, s *perceptron.Sequence, _ []int) []perceptron.Label {
	return loadModels()[task].Predict(s)
}

func (modelLabeler) labelWords(task Task, s *perceptron.Sequence, _ []int) []perceptron.Label {
	return loadModels()[task].Predict(s)
}

// A featureWriter adds features to a sequence. A feature's template is its position in the item, so each item must call
// add the same number of times in the same order, or pass a distinct base to begin.
type featureWriter struct {
	perceptron.Sequence
	template uint32
}

func (w *featureWriter) begin(base uint32) { w.template = base }

// add adds one feature for each value.
func (w *featureWriter) add(values ...uint32) {
	w.Add(w.template, values...)
	w.template += uint32(len(values))
}

// conjoin returns one feature value for a combination of values.
func conjoin(a, b uint32) uint32 { return a*0x01000193 + b + 1 }

func conjoin3(a, b, c uint32) uint32 { return conjoin(conjoin(a, b), c) }

func hashString(s string) (h uint32) {
	for i := range len(s) {
		h = conjoin(h, uint32(s[i]))
	}
	return h
}

func toBit(b bool) uint32 {
	if b {
		return 1
	}
	return 0
}

// packBits returns the flags as the bits of a number.
func packBits(flags ...bool) (bits uint32) {
	for _, flag := range flags {
		bits = bits<<1 | toBit(flag)
	}
	return bits
}

// clamp maps n to a feature value, saturating at ±limit.
func clamp(n, limit int) uint32 { return uint32(min(max(n, -limit), limit) + limit) }

// bucket maps a count to a feature value: 0 to 4 exactly, and then in ranges that grow.
func bucket(n int) uint32 {
	const buckets = "01234556667777888888"
	if n >= len(buckets) {
		return 9
	}
	return uint32(buckets[max(n, 0)] - '0')
}

// describeStyle returns a feature value for a style relative to that of the body, or 0 for the body's own. Text in
// the body style therefore reads the same with and without styles.
func (d *Document) describeStyle(s Style) uint32 {
	if s == 0 || s == d.bodyStyle {
		return 0
	}
	size, body := s.halfPoints(), d.bodyStyle.halfPoints()
	return 1 + packBits(s&boldStyle != 0, s&italicStyle != 0, size*25 < body*24, size*24 > body*25, size*4 > body*5)
}
