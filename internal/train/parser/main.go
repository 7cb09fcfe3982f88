// Parser trains the sequence models of the resume parser.
//
// Usage: go run ./internal/train/parser DATA_DIR LAYOUTS_DIR internal/resume/models
package main

import (
	"errors"
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"

	"skillcube/internal/algo/perceptron"
	"skillcube/internal/input"
	"skillcube/internal/resume"
	"skillcube/internal/train/synthetic"
)

// taskParams holds the hyperparameters of each task. maxFeatures keeps the models within the download budget of the page.
var taskParams = [resume.TaskCount]struct {
	margin      int32
	dropout     float64
	maxFeatures int
}{
	resume.HeadingTask: {30, 0.1, 1500},
	resume.LineTask:    {40, 0.12, 4000},
	resume.JobTask:     {50, 0.2, 4000},
	resume.DegreeTask:  {50, 0.2, 3500},
}

// renderedInterval is the number of samples for each one that is a rendered file.
const renderedInterval = 25

// loadRendered extracts and annotates the rendered files of the training split.
func loadRendered(directory string) (samples []synthetic.Sample, err error) {
	files, err := synthetic.ListRendered(directory, synthetic.Training)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		item, err := input.ReadOne(file.Path, nil)
		if err != nil {
			return nil, err
		}
		if sample, ok := synthetic.Annotate(item.Source, file.Person); ok {
			samples = append(samples, sample)
		}
	}
	if log.Printf("annotated %d of %d rendered files", len(samples), len(files)); len(samples) == 0 {
		return nil, errors.New("no rendered file has its fields intact")
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	return samples, nil
}

func main() {
	log.SetFlags(0)
	sampleCount := flag.Int("samples", 60_000, "the number of invented resumes")
	if flag.Parse(); flag.NArg() != 3 {
		log.Fatal("usage: parser [-samples N] DATA_DIR LAYOUTS_DIR OUTPUT_DIR")
	}
	generator, err := synthetic.NewGenerator(flag.Arg(0), synthetic.Training, 1)
	if err != nil {
		log.Fatal(err)
	}
	rendered, err := loadRendered(flag.Arg(1))
	if err != nil {
		log.Fatal(err)
	}
	var trainers resume.Trainers
	for task, params := range taskParams {
		trainers[task] = perceptron.NewTrainer(resume.Task(task).LabelCount(), params.margin, params.dropout)
	}
	for n := range *sampleCount {
		sample := generator.NewSample()
		if n%renderedInterval == 0 {
			sample = rendered[n/renderedInterval%len(rendered)]
		}
		trainers.Learn(sample.Source, sample.Annotations)
	}
	for task, trainer := range trainers {
		path := filepath.Join(flag.Arg(2), resume.Task(task).String()+".bin")
		if err := os.WriteFile(path, trainer.Encode(taskParams[task].maxFeatures), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
