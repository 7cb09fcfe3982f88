package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"

	"skillcube/internal/input"
	"skillcube/internal/resume"
)

// A corpus generates distinct resumes of realistic length: each joins the start of one real resume to the end of
// another, under a unique e-mail address.
type corpus struct{ lines [][]string }

// readCorpus loads the resumes at paths. It skips those with much non-English text, whose combinations the parser
// would reject.
func readCorpus(paths []string) (texts corpus, err error) {
	for result := range input.Map(paths, nil, func(item input.Item) (string, error) {
		half := len(item.Text) / 2
		return item.Text, errors.Join(resume.Parse(item.Text[:half]).Err(), resume.Parse(item.Text[half:]).Err())
	}) {
		if result.Err == nil {
			texts.lines = append(texts.lines, strings.SplitAfter(result.Value, "\n"))
		}
	}
	if len(texts.lines) == 0 {
		return texts, fmt.Errorf("there are no resumes in %s", paths)
	}
	return texts, nil
}

func (texts corpus) generateText(n int) string {
	random := rand.New(rand.NewPCG(uint64(n), 9))
	first, second, percent := texts.lines[random.IntN(len(texts.lines))], texts.lines[random.IntN(len(texts.lines))], 30+random.IntN(50)
	return fmt.Sprintf("Sam Example\nsam%d@example.com\n\n%s%s", n,
		strings.Join(first[:len(first)*percent/100], ""), strings.Join(second[len(second)*percent/100:], ""))
}

// writeRecords writes the resumes numbered [from, to) to path as JSON Lines.
func (texts corpus) writeRecords(path string, from, to int) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(file, 1<<20)
	encoder := json.NewEncoder(out)
	for n := from; n < to && err == nil; n++ {
		err = encoder.Encode(struct {
			ID   string `json:"id"`
			Text string `json:"text"`
		}{fmt.Sprint("r", n), texts.generateText(n)})
	}
	return errors.Join(err, out.Flush(), file.Close())
}
