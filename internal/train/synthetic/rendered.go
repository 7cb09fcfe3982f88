package synthetic

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"skillcube/internal/resume"
	"skillcube/internal/text/token"
)

// A Rendered is a file that tools/layouts/render.mjs made, and the person in it.
type Rendered struct {
	Path, Layout string
	Person       Person
}

// ListRendered returns the files of one split under directory.
func ListRendered(directory string, split Split) (files []Rendered, err error) {
	paths, _ := filepath.Glob(filepath.Join(directory, split.String(), "*", "*")) // the pattern is valid
	for _, path := range paths {
		if filepath.Ext(path) == ".json" {
			continue
		}
		file := Rendered{Path: path, Layout: filepath.Base(filepath.Dir(path))}
		data, err := os.ReadFile(strings.TrimSuffix(path, filepath.Ext(path)) + ".json")
		if err == nil {
			err = json.Unmarshal(data, &file.Person)
		}
		if err != nil {
			return nil, fmt.Errorf("read the fields of %s: %w", path, err)
		}
		files = append(files, file)
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has no rendered resumes: run `make layouts`", directory)
	}
	return files, nil
}

// An aligner finds known strings among the words of a text. Each word is claimed at most once.
type aligner struct {
	words       []token.Token
	isClaimed   []bool
	annotations []resume.Annotation
}

func splitWords(text string) []token.Token {
	return slices.DeleteFunc(token.Split(text), func(t token.Token) bool { return t.Kind == token.Mark || t.Kind == token.Newline })
}

// claim annotates the unclaimed occurrence of text that is nearest to byte offset anchor, and returns its offset or -1.
func (a *aligner) claim(text string, annotation resume.Annotation, anchor int) int {
	target, best := splitWords(text), -1
	distance := func(i int) int { return max(int(a.words[i].Start)-anchor, anchor-int(a.words[i].Start)) }
	for i := 0; len(target) > 0 && i+len(target) <= len(a.words); i++ {
		isMatch := slices.EqualFunc(target, a.words[i:i+len(target)], func(x, y token.Token) bool { return x.Fold == y.Fold })
		if isMatch && !slices.Contains(a.isClaimed[i:i+len(target)], true) && (best < 0 || distance(i) < distance(best)) {
			best = i
		}
	}
	if best < 0 {
		return -1
	}
	for i := range target {
		a.isClaimed[best+i] = true
	}
	annotation.Start, annotation.End = int(a.words[best].Start), int(a.words[best+len(target)-1].End)
	a.annotations = append(a.annotations, annotation)
	return annotation.Start
}

// Annotate locates the person's fields in the text that was extracted from their file. What the template adds, such as
// headings and dates, is left unknown. It reports false if a title, degree or organisation is not found intact.
func Annotate(source resume.Source, p Person) (Sample, bool) {
	a := aligner{words: splitWords(source.Text)}
	a.isClaimed = make([]bool, len(a.words))
	for _, text := range []string{p.Summary, p.Name, p.Email} {
		a.claim(text, resume.Annotation{}, 0)
	}
	entries, anchors := slices.Concat(p.Jobs, p.Degrees), map[int]int{}
	newAnnotation := func(n int, part resume.Part) resume.Annotation {
		return resume.Annotation{Part: part, Entry: n + 1, IsDegree: n >= len(p.Jobs)}
	}
	for n, e := range entries {
		for _, statement := range slices.Backward(e.Statements) {
			anchors[n] = max(a.claim(statement, newAnnotation(n, resume.DescriptionPart), anchors[n]), 0)
		}
	}
	for n, e := range entries {
		anchor := a.claim(e.Organisation, newAnnotation(n, resume.OrganisationPart), cmp.Or(anchors[n], anchors[n-1]))
		if anchor < 0 || a.claim(e.Name, newAnnotation(n, resume.NamePart), anchor) < 0 {
			return Sample{}, false
		}
		anchors[n] = anchor
	}
	for n, e := range entries {
		const maxDistance = 150 // bytes; a template may leave out the location and the start date
		nearby := source.Text[max(0, anchors[n]-maxDistance):min(len(source.Text), anchors[n]+maxDistance)]
		if strings.Contains(nearby, e.Location) {
			a.claim(e.Location, newAnnotation(n, resume.LocationPart), anchors[n])
		}
		for _, year := range []string{e.Start.Format("2006"), e.End.Format("2006")} {
			if strings.Contains(nearby, year) {
				a.claim(year, newAnnotation(n, resume.HeaderPart), anchors[n])
			}
		}
	}
	for i, word := range a.words {
		if !a.isClaimed[i] {
			a.annotations = append(a.annotations, resume.Annotation{Start: int(word.Start), End: int(word.End), Part: resume.UnknownPart})
		}
	}
	slices.SortFunc(a.annotations, func(x, y resume.Annotation) int { return x.Start - y.Start })
	return Sample{source, a.annotations}, true
}
