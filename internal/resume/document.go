// Package resume parses the text of a resume into sections, jobs, degrees and contact details.
//
// Trained sequence models label the headings, the lines of each section and the words of each entry's header: see [Task].
// Dates, phone numbers and addresses have grammars of their own.
//
// [Parse] does only what scoring needs, and reads no clock. Contact details,
// lists and the JSON Resume are computed on demand.
package resume

import (
	"encoding/json"
	"sync"

	"skillcube/internal/text/token"
)

// A Section is a part of a resume.
type Section string

// The sections. Text above the first heading is Contact, up to its first sentence.
const (
	Contact      Section = "contact"
	Summary      Section = "summary"
	Experience   Section = "experience"
	Volunteering Section = "volunteering"
	Projects     Section = "projects"
	Education    Section = "education"
	Skills       Section = "skills"
	Certificates Section = "certificates"
	Languages    Section = "languages"
	Personal     Section = "personal"
	References   Section = "references"
	Other        Section = "other"
)

// A Role is the function of a line in its section.
type Role uint8

// The roles of a line.
const (
	Body        Role = iota
	Heading          // a section's heading
	Identity         // name, contact details, address, birth, sex and the like
	Headline         // the job title near the name
	EntryHeader      // the title, employer, location and dates of a job, project or degree
)

// A Range is the tokens, or the lines, from From up to but not including To.
type Range struct{ From, To int }

// Empty reports whether the range has no elements.
func (r Range) Empty() bool { return r.To <= r.From }

// A Line is a line of the text, with the line break and empty lines after it.
// Where a heading or an entry's header shares a line with what follows, each is a Line.
type Line struct {
	Range
	Section   Section
	Role      Role
	Job       int  // index in Document.Jobs, or -1
	Bullet    bool // it starts with a bullet
	Continues bool // it continues the sentence or bullet of the previous line

	content Range // without bullet and line breaks
	indent  int
	spaced  bool // an empty line precedes it
	prose   bool
	date    dateMatch // its first date range, or else its first date
}

// A Job is one title held at one employer. Any of its fields may be missing.
type Job struct {
	Title, Employer, Location string
	Period
	Volunteer bool
	// TitleTokens and EmployerTokens are empty if the text does not contain the field.
	TitleTokens, EmployerTokens Range
	Lines                       Range
}

// A Project is one entry of the projects section.
type Project struct {
	Name string
	Period
	Lines Range
}

// A Degree is one entry of the education section.
type Degree struct {
	Name        string // as written: "B.S. Computer Science"
	Level       Level
	Institution string
	Period      // a single date is its End
	Expected    bool
	Lines       Range
}

// A Document is a parsed resume. Its exported methods do not change it.
type Document struct {
	Text       string
	Tokens     []token.Token
	Lines      []Line // cover all tokens, in order
	Name       string
	NameTokens Range
	Headline   string
	Jobs       []Job // in the order written
	Projects   []Project
	Education  []Degree
	// Latest is the latest date that is not marked as expected, or 0.
	Latest Month

	*parseState
	isSpacedLayout bool // empty lines are frequent enough that their absence is evidence
	lex            *lexicon
	classes        []class // of each token
	isMonthFirst   bool    // 03/04/2020 is in March
	isFlattened    bool    // the text has wide gaps instead of line breaks
	jsonInput      json.RawMessage
	corrections    []Correction // those that were applied
	rejected       []Correction
	styles         []Style // of each token, or nil
	bodyStyle      Style
	links          []Link
	forceResume    bool
}

// MaxText is the length in bytes of the longest text that is read.
const MaxText = 1 << 20

// Parse parses a resume. It accepts any text: [Document.Err] reports whether the result is worth scoring.
func Parse(text string) *Document { return parseStyled(text, "") }

func parseStyled(text, styles string) *Document {
	d := newDocument(text)
	d.parse(styles, modelLabeler{})
	return d
}

// parse runs the stages of the parser. Only the decisions of l are learned.
func (d *Document) parse(styles string, l labeler) {
	if styles != "" {
		d.applyStyles(styles)
	}
	d.splitLines()
	d.parseState = parseStates.Get().(*parseState)
	d.traits = d.traits[:0]
	for i := range d.Lines {
		d.traits = append(d.traits, d.measureLine(&d.Lines[i]))
	}
	d.findSections(l)
	d.hasExperienceHeading, d.hasEducationHeading = d.hasHeading(Experience), d.hasHeading(Education)
	entries := d.findEntries(l)
	d.labelFields(l, entries)
	d.addEntries(entries)
	clear(d.slots)
	d.segments = d.segments[:0]
	parseStates.Put(d.parseState)
	d.parseState = nil
	d.parseContactBlock()
	d.inferSections()
	d.markIdentity()
	d.markContinuations()
	d.findLatest()
}

// parseState holds the buffers that are needed only while the models run.
type parseState struct {
	traits   []lineTraits // of each line
	features featureWriter
	entries  []entry
	segments []segment
	indexes  []int
	slots    map[uint32]*slot

	hasExperienceHeading, hasEducationHeading bool
}

var parseStates = sync.Pool{New: func() any { return &parseState{slots: map[uint32]*slot{}} }}

func newDocument(text string) *Document {
	d := &Document{Text: text, lex: loadLexicon()}
	if len(text) <= MaxText {
		d.Tokens = token.Split(text)
	}
	d.classes = make([]class, len(d.Tokens))
	for i := range d.Tokens {
		if t := &d.Tokens[i]; t.Kind == token.Word {
			d.classes[i] = d.lex.words.lookUp(hashWord(t.Fold))
		}
	}
	return d
}

// Span returns the text of a range of tokens, as it is written.
func (d *Document) Span(r Range) string {
	if r.Empty() {
		return ""
	}
	return token.Span(d.Text, d.Tokens[r.From:r.To])
}
