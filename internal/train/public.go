package train

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"skillcube/internal/taxonomy/index"
)

// ReadPublicCorpus reads the public data sets that docs/data.md lists from the directory dir.
func ReadPublicCorpus(dir string) (*Corpus, error) {
	f, c := &dataReader{dir: dir}, &Corpus{}
	for _, name := range []string{"ashby", "builtin", "emscad", "indeed", "la", "nhs", "nyc", "uber"} {
		type advert struct {
			Document
			Fraudulent bool
		}
		for _, a := range readRecords[advert](f, "adverts/"+name+".jsonl") {
			if !a.Fraudulent {
				c.Adverts = append(c.Adverts, a.Document)
			}
		}
	}
	c.Resumes = readRecords[Document](f, "resumes/livecareer.jsonl")
	// These resumes have no line structure, and their categories are job titles.
	for _, r := range readRecords[Document](f, "resumes/india.jsonl") {
		c.Resumes = append(c.Resumes, Document{Title: r.Category, Text: r.Text})
	}
	c.Tagged = readRecords[TaggedAdvert](f, "skills/dice-tags.jsonl")
	for _, row := range f.readRows("skills/naukri-tags.tsv") {
		c.Tagged = append(c.Tagged, TaggedAdvert{strings.ReplaceAll(row[0], "-", " "), strings.Split(row[1], "|")})
	}
	c.addSkillSpan(f)
	c.addONET(f)
	c.addESCO(f)
	return c, f.err
}

func (c *Corpus) addSkillSpan(f *dataReader) {
	c.Annotated = f.readSkillSpan("train")
	for _, sentence := range slices.Concat(c.Annotated...) {
		for _, span := range sentence.Knowledge {
			c.Terms = append(c.Terms, sentence.Text[span.Start:span.End])
		}
	}
}

func (c *Corpus) addONET(f *dataReader) {
	byCode := map[string]int{}
	for _, row := range f.readRows("taxonomy/onet/occupation_data.tsv") {
		name, _, _ := strings.Cut(row[1], ", Except")
		byCode[row[0]] = len(c.Occupations)
		c.Occupations = append(c.Occupations, Occupation{Titles: []string{name}, Text: row[2]})
	}
	for _, row := range f.readRows("taxonomy/onet/sample_of_reported_titles.tsv") {
		o := &c.Occupations[byCode[row[0]]]
		o.Titles, o.CommonTitleCount = append(o.Titles, stripParenthetical(row[2])), o.CommonTitleCount+1
	}
	for _, row := range f.readRows("taxonomy/onet/alternate_titles.tsv") {
		o := &c.Occupations[byCode[row[0]]]
		o.Titles = append(o.Titles, stripParenthetical(row[2]))
	}
	for _, row := range f.readRows("taxonomy/onet/job_zones.tsv") {
		if zone, err := strconv.Atoi(row[2]); err == nil && zone >= 1 && zone <= index.MaxJobZone {
			c.Occupations[byCode[row[0]]].JobZone = uint8(zone)
		}
	}
	for _, row := range f.readRows("taxonomy/onet/task_statements.tsv") {
		c.Occupations[byCode[row[0]]].Text += "\n" + row[3]
	}
	for _, row := range f.readRows("taxonomy/onet/technology_skills.tsv") {
		c.Terms = append(c.Terms, row[2])
		if o, inDemand := &c.Occupations[byCode[row[0]]], row[6] == "Y"; inDemand {
			o.Text += "\n• " + row[2]
		} else {
			o.Extras += "\n• " + row[2]
		}
	}
	for _, row := range f.readRows("taxonomy/onet/tools_used.tsv") {
		c.Terms = append(c.Terms, row[2])
		c.Occupations[byCode[row[0]]].Extras += "\n• " + row[2]
	}
}

func (c *Corpus) addESCO(f *dataReader) {
	byID, skills := map[string]int{}, map[string]string{}
	for _, row := range f.readRows("taxonomy/esco/occupations.csv") {
		byID[row[0]] = len(c.Occupations)
		c.Occupations = append(c.Occupations, Occupation{Titles: strings.Split(row[2]+"\n"+row[3], "\n"), Text: row[4]})
	}
	for _, row := range f.readRows("taxonomy/esco/skills.csv") {
		if skills[row[0]] = stripParenthetical(row[3]); row[1] == "knowledge" {
			c.Terms = append(c.Terms, skills[row[0]])
		}
	}
	for _, row := range f.readRows("taxonomy/esco/occupation_skills.csv") {
		if o := &c.Occupations[byID[row[0]]]; row[1] == "essential" {
			o.Text += "\n• " + skills[row[2]]
		} else {
			o.Extras += "\n• " + skills[row[2]]
		}
	}
}

func stripParenthetical(label string) string {
	label, _, _ = strings.Cut(label, " (")
	return label
}

// A dataReader reads files from one directory, and retains the first error.
type dataReader struct {
	dir string
	err error
}

func (f *dataReader) readFile(name string, use func(io.Reader) error) {
	if f.err != nil {
		return
	}
	file, err := os.Open(filepath.Join(f.dir, name))
	if err != nil {
		f.err = fmt.Errorf("%w (docs/data.md lists the files of the data directory)", err)
		return
	}
	defer file.Close()
	if err := use(file); err != nil {
		f.err = fmt.Errorf("read %s: %w", name, err)
	}
}

func readRecords[T any](f *dataReader, name string) (all []T) {
	f.readFile(name, func(r io.Reader) error {
		for decoder := json.NewDecoder(r); ; {
			var record T
			if err := decoder.Decode(&record); errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return err
			}
			all = append(all, record)
		}
	})
	return all
}

// readRows returns the rows of a CSV or TSV file, without the header.
func (f *dataReader) readRows(name string) (all [][]string) {
	f.readFile(name, func(r io.Reader) (err error) {
		table := csv.NewReader(r)
		if strings.HasSuffix(name, ".tsv") {
			table.Comma, table.LazyQuotes = '\t', true
		}
		all, err = table.ReadAll()
		return err
	})
	if len(all) == 0 {
		return nil
	}
	return all[1:]
}
