package shortlist

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"strings"

	"skillcube/internal/algo/varint"
	"skillcube/internal/match/score"
	"skillcube/internal/recruit/search"
	"skillcube/internal/resume"
)

// MarshalSource encodes the metadata of source as one line of JSON, followed by its raw text. Libraries and browsers
// store this format, so it must never change.
func MarshalSource(source resume.Source) []byte {
	text := source.Text
	source.Text = ""
	metadata, _ := json.Marshal(source) // a Source has only strings, numbers and booleans
	return append(append(metadata, '\n'), text...)
}

// UnmarshalSource is the inverse of MarshalSource.
func UnmarshalSource(data []byte) (source resume.Source, err error) {
	metadata, text, _ := bytes.Cut(data, []byte("\n"))
	err = json.Unmarshal(metadata, &source)
	source.Text = string(text)
	return source, err
}

// A Record is a resume with everything that a [ResumeSet] derives from it, so that inserting it parses nothing. Workers
// exchange records, and a browser stores them.
type Record struct {
	AnalyzedResume
	// NotResumeReason is set if the text seems to be another kind of document. It is analyzed all the same.
	NotResumeReason string

	document search.Document
	facets   Facets
}

// NewRecord analyzes source. It is safe for concurrent use.
func NewRecord(scorer *score.Scorer, source resume.Source) (r Record, err error) {
	doc := source.Parse()
	if err := doc.Err(); errors.Is(err, resume.ErrNotResume) {
		r.NotResumeReason, _, _ = strings.Cut(err.Error(), ":") // the rest is advice for a jobseeker
	} else if err != nil {
		return r, err
	}
	analysis := scorer.Analyze(doc)
	r.Resume, r.Evidence = Resume{Fingerprint: ComputeFingerprint(source.Text), Source: source}, analysis.Evidence
	r.document, r.facets = BuildDocument(scorer, analysis)
	return r, nil
}

// Marshal encodes r without its number and IDs. The source comes first, with its length, and every release can read it
// with [UnmarshalRecordSource]. The rest is valid only for the same release and match index.
func (r *Record) Marshal() []byte {
	source := string(MarshalSource(r.Source))
	c := codec{out: make([]byte, 0, 3*len(source))}
	c.transferString(&source)
	r.transferAnalysis(&c)
	return c.out
}

var errDamagedRecord = errors.New("the stored resume is damaged: remove it, and add its file again")

// UnmarshalRecordSource returns the source in a record of any release.
func UnmarshalRecordSource(data string) (resume.Source, error) {
	return readSource(varint.NewReader(data))
}

func readSource(in *varint.Reader) (resume.Source, error) {
	source, err := UnmarshalSource([]byte(in.ReadString(in.ReadInt())))
	if err != nil {
		return source, errDamagedRecord
	}
	return source, nil
}

// UnmarshalRecord is the inverse of [Record.Marshal].
func UnmarshalRecord(data string) (r Record, err error) {
	c := codec{in: varint.NewReader(data)}
	r.Source, err = readSource(c.in)
	if r.transferAnalysis(&c); c.in.Failed() || c.in.Len() > 0 {
		return r, errDamagedRecord
	}
	return r, err
}

func (r *Record) transferAnalysis(c *codec) {
	c.transferString((*string)(&r.Fingerprint))
	c.transferString(&r.NotResumeReason)
	c.transferString(&r.facets.Place)
	transferSlice(c, &r.facets.Licences, c.transferString)
	transferInt(c, &r.Evidence.Degree)
	transferSlice(c, &r.Evidence.Credits, func(credit *score.Credit) {
		transferInt(c, &credit.Keyword)
		transferInt(c, &credit.Percent)
		c.transferBool(&credit.Listed)
	})
	for _, relevances := range []*[]score.TitleRelevance{&r.Evidence.Functions, &r.Evidence.Designations} {
		transferSlice(c, relevances, func(relevance *score.TitleRelevance) {
			transferInt(c, &relevance.Index)
			transferInt(c, &relevance.Percent)
		})
	}
	transferSlice(c, &r.Evidence.Backgrounds, func(b *score.FunctionBackground) {
		transferInt(c, &b.Function)
		transferInt(c, &b.Months)
		transferInt(c, &b.SubjectFit)
	})
	transferSlice(c, &r.Evidence.Named.Designations, func(designation *int32) { transferInt(c, designation) })
	c.transferBool(&r.Evidence.Named.HasHeadline)
	transferSlice(c, &r.document.Words, c.transferTerm)
	transferSlice(c, &r.document.Attributes, func(a *search.Attribute) {
		c.transferTerm(&a.Term)
		transferInt(c, &a.Value)
	})
}

// A codec decodes from in if that is set, and otherwise encodes to out, so that one function describes both directions.
type codec struct {
	in  *varint.Reader
	out []byte
}

func transferInt[T uint8 | int32 | uint32](c *codec, value *T) {
	if c.in != nil {
		*value = T(c.in.ReadInt())
	} else {
		c.out = binary.AppendUvarint(c.out, uint64(uint32(*value)))
	}
}

func transferSlice[T any](c *codec, items *[]T, transferItem func(*T)) {
	length := uint32(len(*items))
	if transferInt(c, &length); c.in != nil && length > 0 {
		*items = make([]T, min(int(length), c.in.Len()+1)) // an item takes at least one byte, so a false length fails
	}
	for i := range *items {
		transferItem(&(*items)[i])
	}
}

func (c *codec) transferBool(value *bool) {
	var number uint8
	if *value {
		number = 1
	}
	transferInt(c, &number)
	*value = number != 0
}

func (c *codec) transferString(text *string) {
	if c.in != nil {
		*text = strings.Clone(c.in.ReadString(c.in.ReadInt()))
	} else {
		c.out = append(binary.AppendUvarint(c.out, uint64(len(*text))), *text...)
	}
}

func (c *codec) transferTerm(term *search.Term) {
	const size = 8
	if c.in == nil {
		c.out = binary.LittleEndian.AppendUint64(c.out, uint64(*term))
	} else if data := c.in.ReadString(size); data != "" {
		*term = search.Term(binary.LittleEndian.Uint64([]byte(data)))
	}
}
