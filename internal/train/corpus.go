// Package train builds a match index from corpora.
//
// Every source is a list of (title, text) pairs. A title resolves to a designation and a designation belongs to a
// function, so one procedure fills every keyword set: a keyword's weight rises with its frequency in the set's
// documents and falls with its frequency in other sets. Training is deterministic.
package train

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// A Corpus is the training data for an index. Any field may be empty.
type Corpus struct {
	Adverts     []Document
	Resumes     []Document
	Tagged      []TaggedAdvert
	Occupations []Occupation
	// Annotated holds the sentences of adverts whose skills are marked.
	Annotated [][]AnnotatedSentence
	// Terms are skill and tool names from taxonomies. They become keywords if documents use them.
	Terms []string
}

// A Document is an advert or a resume.
type Document struct {
	// Title is an advert's job title. A resume needs one only if its jobs cannot be parsed.
	Title    string `json:"title"`
	Employer string `json:"company"`
	// Category is a resume's function label, for [BuildFromLabelled].
	Category string `json:"category"`
	Text     string `json:"text"`
}

// A TaggedAdvert is an advert's title with the skill tags that its recruiter assigned.
type TaggedAdvert struct {
	Title string   `json:"title"`
	Tags  []string `json:"skills"`
}

// An Occupation is an entry of a taxonomy.
type Occupation struct {
	// Titles holds the occupation's name, then CommonTitleCount titles reported in surveys, then all other titles.
	Titles           []string
	CommonTitleCount int
	// Text holds the tasks and essential skills. Extras holds the optional tools and skills.
	Text, Extras string
	// JobZone is the O*NET job zone, or 0.
	JobZone uint8
}

// Progress is called at the start of each stage with its step count. It returns a callback to invoke after each step,
// from any goroutine.
type Progress func(stage string, steps int) (step func())

// NopProgress is a Progress that reports nothing.
func NopProgress(string, int) func() { return func() {} }

// parallelMap applies f to every item on GOMAXPROCS goroutines, and returns the results in input order.
func parallelMap[In, Out any](progress Progress, stage string, items []In, f func(*In) Out) []Out {
	var (
		out       = make([]Out, len(items))
		step      = progress(stage, len(items))
		nextIndex atomic.Int64
		workers   sync.WaitGroup
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := nextIndex.Add(1) - 1; i < int64(len(items)); i = nextIndex.Add(1) - 1 {
				out[i] = f(&items[i])
				step()
			}
		})
	}
	workers.Wait()
	return out
}
