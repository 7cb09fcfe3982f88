package synthetic

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

// A Split is a part of the data. No title, employer, town, sentence or personal name is in both.
type Split uint32

// The splits.
const (
	Training Split = iota
	HeldOut
)

func (s Split) String() string { return [...]string{"training", "heldout"}[s] }

func hashKey(key string) uint32 {
	hash := fnv.New32a()
	hash.Write([]byte(key))
	return hash.Sum32() >> 8
}

// SplitOfResume returns the split of a LiveCareer resume. Half are held out.
func SplitOfResume(id string) Split { return Split(hashKey(id) & 1) }

// splitOfValue holds out a fifth of the values.
func splitOfValue(value string) Split {
	if hashKey(strings.ToLower(value))%5 == 0 {
		return HeldOut
	}
	return Training
}

// NewGenerator returns a generator that draws on one split of the public data sets in dataDir.
func NewGenerator(dataDir string, split Split, seed uint64) (*Generator, error) {
	g := loadGrammar()
	err := errors.Join(g.addOccupations(dataDir), g.addAdverts(dataDir))
	for rule, values := range g {
		if rule[0] == '@' || slices.Contains([]string{"first", "last", "famous", "odd", "famousSchool"}, rule) {
			slices.Sort(values)
			g[rule] = slices.DeleteFunc(slices.Compact(values), func(value string) bool { return splitOfValue(value) != split })
		}
	}
	return &Generator{g, rand.New(rand.NewPCG(seed, uint64(split)))}, errors.Join(err, g.addResumes(dataDir, split))
}

func forEachLine(path string, visit func(line string)) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	scanner := bufio.NewScanner(file)
	scanner.Buffer(nil, 1<<24)
	for scanner.Scan() {
		visit(scanner.Text())
	}
	return scanner.Err()
}

type record struct{ ID, Title, Company, Location, Text string }

func forEachRecord(path string, visit func(record)) (err error) {
	return errors.Join(forEachLine(path, func(line string) {
		var r record
		if decodeErr := json.Unmarshal([]byte(line), &r); decodeErr != nil {
			err = fmt.Errorf("decode %s: %w", path, decodeErr)
		}
		visit(r)
	}), err)
}

// addIfMatches adds value to a rule if all of it matches pattern.
func (g grammar) addIfMatches(rule, value string, pattern *regexp.Regexp) {
	if value = strings.TrimSpace(value); pattern.MatchString(value) {
		g[rule] = append(g[rule], value)
	}
}

var (
	titlePattern    = regexp.MustCompile(`^[A-Z][A-Za-z./&'-]*( [A-Za-z./&'()-]+){0,5}$`)
	employerPattern = regexp.MustCompile(`^[A-Z0-9][\pL0-9.&'-]*( [\pL.&'-]+){0,6}$`)
	townPattern     = regexp.MustCompile(`^[A-Z][a-z]+( [A-Z][a-z]+)?$`)
	sentencePattern = regexp.MustCompile(`^[A-Z][ -~]{15,220}$`)
	toolPattern     = regexp.MustCompile(`^[A-Z][A-Za-z+#.]*( [A-Z][A-Za-z]+)?$`)
)

func (g grammar) addOccupations(dataDir string) (err error) {
	for _, source := range []struct {
		rule, file string
		column     int
		pattern    *regexp.Regexp
	}{
		{"@reported", "sample_of_reported_titles", 2, titlePattern}, {"@alternate", "alternate_titles", 2, titlePattern},
		{"@task", "task_statements", 3, sentencePattern}, {"@tool", "technology_skills", 2, toolPattern},
	} {
		err = errors.Join(err, forEachLine(filepath.Join(dataDir, "taxonomy/onet", source.file+".tsv"), func(line string) {
			if cells := strings.Split(line, "\t"); len(cells) > source.column {
				g.addIfMatches(source.rule, cells[source.column], source.pattern)
			}
		}))
	}
	return err
}

func (g grammar) addAdverts(dataDir string) (err error) {
	for _, name := range []string{"ashby", "builtin", "emscad", "indeed", "nhs", "nyc"} {
		err = errors.Join(err, forEachRecord(filepath.Join(dataDir, "adverts", name+".jsonl"), func(r record) {
			if !strings.Contains(r.Title, " - ") {
				g.addIfMatches("@advertised", r.Title, titlePattern)
			}
			if r.Company == strings.ToLower(r.Company) || name == "nyc" {
				r.Company = toTitleCase(r.Company)
			}
			g.addIfMatches("@employer", r.Company, employerPattern)
			if town, _, found := strings.Cut(r.Location, ","); found && strings.Count(r.Location, ",") == 1 && name != "ashby" {
				g.addIfMatches("@town", town, townPattern)
			}
		}))
	}
	return err
}

func toTitleCase(text string) string {
	corrections := strings.NewReplacer(" Of ", " of ", " And ", " and ", "It ", "IT ", "Hr ", "HR ")
	return corrections.Replace(cases.Title(language.English).String(text))
}

// liveCareerSections maps the site's headings to the rules that receive their text.
var liveCareerSections = map[string]string{
	"Summary": "@summary", "Professional Summary": "@summary", "Executive Profile": "@summary", "Career Overview": "@summary",
	"Highlights": "@skills", "Skills": "@skills", "Core Qualifications": "@skills", "Skill Highlights": "@skills", "Qualifications": "@skills",
	"Accomplishments": "@awards", "Core Accomplishments": "@awards", "Interests": "@interests", "Certifications": "@certificates",
	"Experience": "@description", "Work History": "@description", "Professional Experience": "@description", "Work Experience": "@description",
	"Education": "", "Education and Training": "", "Additional Information": "", "Affiliations": "", "Professional Affiliations": "",
	"Languages": "", "Personal Information": "",
}

// addResumes adds LiveCareer's titles, sentences, and whole blocks of text with their line breaks.
func (g grammar) addResumes(dataDir string, split Split) error {
	return forEachRecord(filepath.Join(dataDir, "resumes/livecareer.jsonl"), func(r record) {
		if SplitOfResume(r.ID) != split {
			return
		}
		title, text, _ := strings.Cut(r.Text, "\n")
		if _, isHeading := liveCareerSections[toTitleCase(title)]; !isHeading && len(title) > 3 {
			g.addIfMatches("@resumeTitle", toTitleCase(title), titlePattern)
		}
		rule, block := "", []string{}
		for line := range strings.SplitSeq(text+"\nEducation", "\n") {
			next, isHeading := liveCareerSections[line]
			// The description of a job is indented, and its header is not.
			if !isHeading && (rule != "@description" || strings.HasPrefix(line, "   ")) {
				if block = append(block, line); rule == "@description" && strings.HasSuffix(line, ".") {
					g.addIfMatches("@bullet", line, sentencePattern)
				}
				continue
			}
			g.addBlock(rule, block)
			if block = block[:0]; isHeading {
				rule = next
			}
		}
	})
}

var yearRangePattern = regexp.MustCompile(`Company Name|\d{4} ?(-|–|to) ?(\d|[A-Z])`)

// addBlock skips a block that may hold an entry, since it would be annotated as plain text.
func (g grammar) addBlock(rule string, lines []string) {
	const maxLines = 14
	text := strings.Trim(strings.Join(lines[:min(len(lines), maxLines)], "\n"), "\n")
	if rule != "" && strings.TrimSpace(text) != "" && !yearRangePattern.MatchString(text) {
		g[rule] = append(g[rule], text)
	}
}
