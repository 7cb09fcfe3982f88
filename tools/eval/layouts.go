package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"skillcube/internal/input"
	"skillcube/internal/resume"
	"skillcube/internal/train/synthetic"
)

// A fieldScore counts correct fields, by kind, and files in which all are correct.
type fieldScore struct {
	fields, files proportion
	byKind        map[string]*proportion
}

// compareFields adds one resume to the score, and returns a line for each wrong field. A missing or extra entry counts
// as a wrong field.
func (s *fieldScore) compareFields(d *resume.Document, p synthetic.Person) (mistakes []string) {
	check := func(kind, actual, expected string) {
		isCorrect := equalAlphanumeric(actual, expected)
		s.byKind[kind] = cmp.Or(s.byKind[kind], &proportion{})
		s.byKind[kind].add(isCorrect)
		if s.fields.add(isCorrect); !isCorrect {
			mistakes = append(mistakes, fmt.Sprintf("%s: got %q, expected %q", kind, actual, expected))
		}
	}
	details := d.Details()
	check("names", d.Name, p.Name)
	check("e-mails", details.Email, p.Email)
	check("phones", details.Phone, p.Phone)
	jobs, degrees := slices.Concat(d.Jobs, make([]resume.Job, len(p.Jobs))), slices.Concat(d.Education, make([]resume.Degree, len(p.Degrees)))
	for i, job := range p.Jobs {
		check("titles", jobs[i].Title, job.Name)
		check("employers", jobs[i].Employer, job.Organisation)
		check("start years", fmt.Sprint(jobs[i].Start.Year()), fmt.Sprint(job.Start.Year()))
	}
	for i, degree := range p.Degrees {
		check("institutions", degrees[i].Institution, degree.Organisation)
	}
	check("entry counts", fmt.Sprint(len(d.Jobs), "and", len(d.Education)), fmt.Sprint(len(p.Jobs), "and", len(p.Degrees)))
	s.files.add(len(mistakes) == 0)
	return mistakes
}

// evaluateLayouts measures the parser on the layouts and people that were left out of training. With MISTAKES set in the
// environment, it lists each wrong field.
func evaluateLayouts(directory string) error {
	files, err := synthetic.ListRendered(directory, synthetic.HeldOut)
	if err != nil {
		return err
	}
	var paths []string
	for _, file := range files {
		paths = append(paths, file.Path)
	}
	styled, plain := fieldScore{byKind: map[string]*proportion{}}, fieldScore{byKind: map[string]*proportion{}}
	for result := range input.Map(paths, nil, func(item input.Item) (resume.Source, error) { return item.Source, nil }) {
		if result.Err != nil {
			return result.Err
		}
		file := files[styled.files.total]
		plain.compareFields(resume.Parse(result.Value.Text), file.Person)
		if mistakes := styled.compareFields(result.Value.Parse(), file.Person); len(mistakes) > 0 && os.Getenv("MISTAKES") != "" {
			fmt.Printf("%s\n\t%s\n", file.Path, strings.Join(mistakes, "\n\t"))
		}
	}
	printMetric("Unseen layouts: fields right", styled.fields.String(), "at least 97%")
	for _, kind := range slices.Sorted(maps.Keys(styled.byKind)) {
		printMetric("  "+kind, styled.byKind[kind].String(), "")
	}
	printMetric("Unseen layouts: files wholly right", styled.files.String(), "at least 85%")
	printMetric("  from the text alone, without styles: fields", plain.fields.String(), "")
	printMetric("  from the text alone, without styles: files", plain.files.String(), "")
	return nil
}

// evaluateIndia counts the resumes in which a job is read, of those whose export names an employer.
func evaluateIndia(path string) error {
	var found proportion
	for result := range input.Map([]string{path}, nil, func(item input.Item) (*resume.Document, error) { return item.Parse(), nil }) {
		if result.Err != nil {
			return result.Err
		}
		if strings.Contains(result.Value.Text, "company - ") {
			found.add(len(result.Value.Jobs) > 0)
		}
	}
	printMetric("India: a job is read, of the resumes that name an employer", found.String(), "at least 85%")
	return nil
}
