package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"skillcube/internal/input"
	"skillcube/internal/resume"
	"skillcube/internal/train/synthetic"
)

// A proportion counts the successes in a series of trials.
type proportion struct{ successes, total int }

func (t *proportion) add(correct bool) {
	if t.total++; correct {
		t.successes++
	}
}

func (t proportion) String() string {
	return fmt.Sprintf("%.1f%% of %d", 100*float64(t.successes)/float64(max(t.total, 1)), t.total)
}

func evaluateReading(dataDir string) error {
	if err := evaluateTitles(filepath.Join(dataDir, "resumes/livecareer.jsonl")); err != nil {
		return err
	}
	return errors.Join(evaluateIndia(filepath.Join(dataDir, "resumes/india.jsonl")),
		evaluateFields(filepath.Join(dataDir, "samples/offlinecv")),
		evaluateLayouts(cmp.Or(os.Getenv("LAYOUTS"), ".cache/layouts")))
}

// equalAlphanumeric compares the letters and digits of a and b, ignoring case.
func equalAlphanumeric(a, b string) bool {
	normalize := func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}
	return strings.Map(normalize, a) == strings.Map(normalize, b)
}

// fillPlaceholders replaces LiveCareer's anonymization placeholders with synthetic names, so that the parser cannot
// benefit from their uniformity.
func fillPlaceholders(text string) string {
	employers := []string{"Harlow & Finch", "Northgate Medical Center", "Veltrix", "Pacific Freight Lines Inc.", "Oakmont School District", "First Meridian Bank", "Brightwell Foods LLC", "Kestrel"}
	towns := []string{"Dayton", "San Marcos", "Chicago", "Fort Wayne", "Tacoma"}
	states := []string{"OH", "Texas", "IL", "IN", "WA"}
	var out strings.Builder
	for n, part := range strings.Split(text, "Company Name") {
		if pick := n + len(text); n > 0 {
			out.WriteString(employers[pick%len(employers)])
			part = strings.NewReplacer("City , State", towns[pick%5]+", "+states[pick%5], "City", towns[pick%5]).Replace(part)
		}
		out.WriteString(part)
	}
	return out.String()
}

// evaluateTitles removes each resume's first line, which repeats a job title, and checks that the parser finds that
// title.
func evaluateTitles(path string) error {
	type outcome struct{ repeated, found, foundFilled, named, refused bool }
	var found, foundFilled [2]proportion
	var ofAll, named, refused proportion
	for result := range input.Map([]string{path}, nil, func(item input.Item) (outcome, error) {
		title, rest, _ := strings.Cut(item.Text, "\n")
		holds := func(d *resume.Document) bool {
			return slices.ContainsFunc(d.Jobs, func(job resume.Job) bool { return equalAlphanumeric(job.Title, title) })
		}
		d := resume.Parse(rest)
		repeated := strings.Contains(strings.ToLower(strings.Join(strings.Fields(rest), " ")), strings.ToLower(strings.Join(strings.Fields(title), " ")))
		return outcome{repeated, holds(d), holds(resume.Parse(fillPlaceholders(rest))), d.Name != "", d.Err() != nil}, nil
	}) {
		if result.Err != nil {
			return result.Err
		}
		o := result.Value
		if half := synthetic.SplitOfResume(result.ID); o.repeated {
			found[half].add(o.found)
			foundFilled[half].add(o.foundFilled)
		}
		ofAll.add(o.found)
		named.add(o.named)
		refused.add(o.refused)
	}
	printMetric("LiveCareer: first line is among the titles read, of all resumes", ofAll.String(), "")
	printMetric("  of those that repeat it: the half whose text is in the training data", found[0].String(), "")
	printMetric("  of those that repeat it: the half held out", found[1].String(), "at least 93%")
	printMetric("  the half held out, with invented employers and towns filled in", foundFilled[1].String(), "")
	printMetric("LiveCareer: a name is invented", named.String(), "at most 5%")
	printMetric("LiveCareer: refused", refused.String(), "")
	return nil
}

// evaluateFields compares the fields parsed from each PDF with the ground truth in its .truth.json file.
func evaluateFields(directory string) error {
	paths, err := filepath.Glob(filepath.Join(directory, "*/*.truth.json"))
	if err != nil {
		return err
	}
	fields := map[string]*proportion{"names": {}, "e-mails": {}, "phones": {}, "titles": {}, "employers": {}, "institutions": {}}
	for _, path := range paths {
		var truth struct {
			Contact struct {
				Name         string `json:"full_name"`
				Email, Phone string
			}
			Experience []struct{ Title, Company string }
			Education  []struct{ Institution string }
		}
		content, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if err := json.Unmarshal(content, &truth); err != nil {
			return err
		}
		item, err := input.ReadOne(strings.TrimSuffix(path, ".truth.json")+".pdf", nil)
		if err != nil {
			return err
		}
		d := item.Parse()
		details := d.Details()
		fields["names"].add(d.Name == truth.Contact.Name)
		fields["e-mails"].add(details.Email == truth.Contact.Email)
		fields["phones"].add(equalAlphanumeric(details.Phone, truth.Contact.Phone))
		for i, job := range truth.Experience {
			fields["titles"].add(i < len(d.Jobs) && equalAlphanumeric(d.Jobs[i].Title, job.Title))
			fields["employers"].add(i < len(d.Jobs) && equalAlphanumeric(d.Jobs[i].Employer, job.Company))
		}
		for i, degree := range truth.Education {
			fields["institutions"].add(i < len(d.Education) && equalAlphanumeric(d.Education[i].Institution, degree.Institution))
		}
	}
	for _, name := range []string{"names", "e-mails", "phones", "titles", "employers", "institutions"} {
		printMetric("OfflineCV's truth files: "+name+" right", fields[name].String(), "at least 95%")
	}
	return nil
}
