package resume

import (
	"errors"
	"slices"
	"strings"

	"skillcube/internal/text/token"
)

// The reasons why a text cannot be scored.
var (
	ErrEmpty      = errors.New("there is no text to read: add a resume, or paste its text")
	ErrTooLong    = errors.New("the text is over 1 MB, far more than 50 pages: give one resume at a time")
	ErrNotEnglish = errors.New("this resume does not seem to be in English, and only English is scored: translate it first")
	// ErrNotResume is wrapped by an error that names the kind of document. [Source.ForceResume] suppresses it.
	ErrNotResume = errors.New("this is not a resume")
)

// A notResumeError is the kind of document that was given instead of a resume.
type notResumeError string

func (kind notResumeError) Error() string {
	return "this looks like " + string(kind) + ", not a resume: give a resume, with its jobs or education under headings"
}

func (notResumeError) Unwrap() error { return ErrNotResume }

// wordCounts holds the number of words of each kind in a document.
type wordCounts struct {
	total, known, english, foreign, accented, otherScript int
	recruiting, secondPerson, legalese                    int
}

func (d *Document) countWordKinds() (n wordCounts) {
	for i := range d.Tokens {
		t := &d.Tokens[i]
		if t.Kind != token.Word {
			continue
		}
		n.total++
		c := d.classes[i]
		if c&recruiting != 0 {
			n.recruiting++
			n.secondPerson += int(toBit(strings.HasPrefix(t.Fold, "you")))
		}
		if c&legalese != 0 {
			n.legalese++
		}
		switch {
		case t.Fold[0] >= 0xcd: // Greek and later blocks; scripts without spaces make long tokens
			n.otherScript += 1 + len(t.Fold)/12
		case c&english != 0:
			n.english += min(1, len(t.Fold)/3)
			n.known++
		case c&foreign != 0 && (t.Case == token.Lower || len(t.Fold) > 5):
			n.foreign++
		case c&(vocabulary|headingWord|verb) != 0:
			n.known++
		case int(t.End-t.Start) != len(t.Fold) && t.Case == token.Lower:
			n.accented++
		}
	}
	return n
}

func (n wordCounts) isForeign() bool {
	hasOtherScript := n.otherScript > n.known && n.otherScript*3 > n.total
	hasForeignWords := n.foreign > max(2, 2*n.english, n.total/20) && n.known*5 < n.total*2
	hasAccents := n.accented > max(2, n.total/12) && n.known*4 < n.total
	return hasOtherScript || hasForeignWords || hasAccents
}

// Err returns ErrEmpty, ErrTooLong, ErrNotEnglish or an error that wraps ErrNotResume, if a score of the document
// would be meaningless.
func (d *Document) Err() error {
	n := d.countWordKinds()
	switch {
	case len(d.Text) > MaxText:
		return ErrTooLong
	case n.total == 0:
		return ErrEmpty
	case n.isForeign():
		return ErrNotEnglish
	case d.forceResume || d.jsonInput != nil || d.hasDatedEntry() || d.hasLabeledEmployer():
		return nil
	case d.isLetter():
		return notResumeError("a letter")
	case n.legalese > max(5, n.total/40):
		return notResumeError("a licence or contract")
	case d.isAdvert(n):
		return notResumeError("a job advert")
	}
	return nil
}

// hasDatedEntry reports whether a job or degree has a header line with a date. A sentence in a letter is not one.
func (d *Document) hasDatedEntry() bool {
	isDatedHeader := func(line Line) bool { return line.Role == EntryHeader && !line.date.Empty() && !line.prose }
	return slices.ContainsFunc(d.Jobs, func(job Job) bool {
		return job.Start != job.End && slices.ContainsFunc(d.Lines[job.Lines.From:job.Lines.To], isDatedHeader)
	}) || slices.ContainsFunc(d.Education, func(degree Degree) bool {
		return degree.Level != NoLevel && slices.ContainsFunc(d.Lines[degree.Lines.From:degree.Lines.To], isDatedHeader)
	})
}

// hasLabeledEmployer reports whether a job follows a label such as "company -", as in a job board's export without dates.
func (d *Document) hasLabeledEmployer() bool {
	return slices.ContainsFunc(d.Lines, func(line Line) bool {
		return line.Role == EntryHeader && d.fold(line.content.From) == "company" && d.fold(line.content.From+1) == "-"
	})
}

// isAdvert reports whether the text addresses applicants. An unfilled resume template also says "you" and "your", so a
// text with the usual headings needs other words too.
func (d *Document) isAdvert(n wordCounts) bool {
	if d.hasHeading(Experience) && d.hasHeading(Education) {
		return n.recruiting-n.secondPerson > max(3, n.total/100) && d.Name == ""
	}
	return n.recruiting > max(3, n.total/100)
}

func (d *Document) hasHeading(section Section) bool {
	return slices.ContainsFunc(d.Lines, func(line Line) bool { return line.Role == Heading && line.Section == section })
}

// isLetter reports whether the text has a salutation or a valediction, and at most one section heading.
func (d *Document) isLetter() bool {
	const maxValedictionWords = 3
	headingCount, hasFormula := 0, false
	for i := range d.Lines {
		line := &d.Lines[i]
		if line.Role == Heading {
			headingCount++
		}
		first, last := d.fold(line.content.From), d.fold(d.trim(line.content).To-1)
		isSalutation := first == "dear" || first == "to" && last == "concern"
		isValediction := oneOf(last, "sincerely", "faithfully", "regards", "truly") && d.countWords(line.content) <= maxValedictionWords
		hasFormula = hasFormula || isSalutation || isValediction
	}
	return hasFormula && headingCount <= 1 && len(d.Education) == 0
}
