package main

import (
	"fmt"
	"os"
	"slices"

	"skillcube/internal/input"
	"skillcube/internal/resume"
	"skillcube/internal/resume/export"
	"skillcube/internal/resume/export/liberation"
	"skillcube/internal/text/token"
)

// evaluateExport writes each LiveCareer resume as DOCX and PDF, and reads the files back, the PDF through Poppler. The
// template and paper rotate by the resume's ID. If $EXPORT_FAILURES is set, it prints the ID of each failure.
func evaluateExport(dataDir string) error {
	templates, papers := []export.Template{export.Modern, export.Classic, export.Compact}, []export.Paper{export.A4, export.Letter}
	formats := []struct {
		name  string
		write func(resume.Source, export.Options) ([]byte, error)
	}{{"DOCX", export.WriteDOCX}, {"PDF", liberation.Fonts.WritePDF}}
	type outcome struct{ sameFields, allWords bool }
	results, err := mapResumes(dataDir, func(item input.Item) (outcomes [2]outcome) {
		digit, doc := int(item.ID[len(item.ID)-1]), item.Parse()
		options := export.Options{Template: templates[digit%len(templates)], Paper: papers[digit%len(papers)]}
		for i, format := range formats {
			if data, err := format.write(item.Source, options); err == nil {
				file, _ := input.Read(item.ID, data) // an unreadable file has no fields, which counts as a failure
				readBack := file.Parse()
				outcomes[i] = outcome{resume.HaveSameFields(doc, readBack), containsAllWords(readBack, doc)}
			}
			if os.Getenv("EXPORT_FAILURES") != "" && outcomes[i] != (outcome{true, true}) {
				fmt.Println(item.ID, format.name, options.Template, options.Paper, outcomes[i])
			}
		}
		return outcomes
	})
	for i, format := range formats {
		var sameFields, allWords proportion
		for _, outcomes := range results {
			sameFields.add(outcomes[i].sameFields)
			allWords.add(outcomes[i].allWords)
		}
		printMetric(format.name+" reads back to the same name, contacts, jobs and degrees", sameFields.String(), "99.5%")
		printMetric(format.name+" reads back with every word", allWords.String(), "all")
	}
	return err
}

// containsAllWords reports whether result has every word of original, except the "at" between a title and an employer.
func containsAllWords(result, original *resume.Document) bool {
	words := map[string]bool{"at": true}
	for _, t := range result.Tokens {
		words[t.Fold] = true
	}
	return !slices.ContainsFunc(original.Tokens, func(t token.Token) bool { return t.IsWord() && !words[t.Fold] })
}
