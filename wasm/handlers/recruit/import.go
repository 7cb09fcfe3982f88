package recruit

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume"
	"skillcube/internal/resume/extract"
	"skillcube/internal/text/records"
	"skillcube/wasm/rpc"
)

// classifyPaths returns "resume", "zip", "records" or "skip" for each of paths.
func classifyPaths(paths []string) ([]string, error) {
	kinds := make([]string, len(paths))
	for i, name := range paths {
		switch _, relativePath, inDirectory := strings.Cut(name, "/"); {
		case inDirectory && extract.HasIgnoredSegment(relativePath):
			kinds[i] = "skip"
		case records.IsJSONLines(name) || records.IsTable(name):
			kinds[i] = "records"
		case extract.IsZip(name):
			kinds[i] = "zip"
		default:
			kinds[i] = "resume"
		}
	}
	return kinds, nil
}

func (h *handler) openZip(name string, data []byte) (ids []string, err error) {
	h.zipEntries, err = extract.Unzip(name, bytes.NewReader(data), int64(len(data)))
	for _, entry := range h.zipEntries {
		ids = append(ids, entry.ID)
	}
	return ids, err
}

func (h *handler) readZipEntry(entryIndex int) ([]byte, error) {
	return h.zipEntries[entryIndex].ReadBytes()
}

// A textRecord is one resume of a JSON Lines or CSV file. It has either a Text or an Error.
type textRecord struct {
	ID    string `json:"id"`
	Text  string `json:"text"`
	Error string `json:"error,omitempty"`
}

func readRecords(name string, data []byte) (all []textRecord, _ error) {
	source := records.ReadLines(name, bytes.NewReader(data))
	if records.IsTable(name) {
		source = records.ReadDocumentTable(name, extract.Decode(data))
	}
	for record := range source {
		document, err := record.ParseDocument()
		if all = append(all, textRecord{ID: document.ID, Text: document.Text}); err != nil {
			all[len(all)-1].Error = err.Error()
		}
	}
	return all, nil
}

// analyzeFile returns the encoded shortlist.Record of a file, or no bytes if it is a PDF, which the page must open.
func (h *handler) analyzeFile(name string, data []byte) ([]byte, error) {
	if plan, err := extract.Inspect(name, int64(len(data)), data); err != nil || plan.PDF {
		return nil, err
	}
	file, err := extract.Read(name, data)
	if err != nil {
		return nil, err
	}
	return h.analyzeSource(file.Source)
}

func (h *handler) analyzeSource(source resume.Source) ([]byte, error) {
	record, err := shortlist.NewRecord(h.Scorer, source)
	if err != nil {
		return nil, err
	}
	return record.Marshal(), nil
}

// upgradeRecord analyzes the source of a record from another release again.
func (h *handler) upgradeRecord(_ rpc.None, record []byte) ([]byte, error) {
	source, err := shortlist.UnmarshalRecordSource(string(record))
	if err != nil {
		return nil, err
	}
	return h.analyzeSource(source)
}

// A recordHeader describes one of the concatenated records of addResumes.
type recordHeader struct {
	Number int    `json:"number"`
	ID     string `json:"id"`
	Size   int    `json:"size"`
	// IsPutBack adds the record even if it does not seem to be a resume.
	IsPutBack bool `json:"isPutBack,omitempty"`
}

// A placement is the outcome for one record. Exactly one field is set.
type placement struct {
	// Resume is the number of the resume with the record's text. It differs from the record's own for a duplicate.
	Resume         int    `json:"resume,omitempty"`
	SetApartReason string `json:"setApartReason,omitempty"`
	Error          string `json:"error,omitempty"`
}

func (h *handler) addResumes(headers []recordHeader, data []byte) (placements []placement, _ error) {
	rest := string(data)
	for _, header := range headers {
		if header.Size > len(rest) {
			return nil, errors.New("addResumes: a record's size exceeds the data")
		}
		switch record, err := shortlist.UnmarshalRecord(rest[:header.Size]); {
		case err != nil:
			placements = append(placements, placement{Error: err.Error()})
		case record.NotResumeReason != "" && !header.IsPutBack:
			placements = append(placements, placement{SetApartReason: record.NotResumeReason})
		default:
			placements = append(placements, placement{Resume: h.resumeSet().Insert(header.Number, header.ID, record)})
		}
		rest = rest[header.Size:]
	}
	h.analyses = analysisCache{}
	return placements, nil
}

func (h *handler) removeResumes(numbers []int) (rpc.None, error) {
	for _, number := range slices.Backward(numbers) {
		h.resumeSet().Remove(number)
	}
	h.analyses, h.zipEntries = analysisCache{}, nil
	return nil, nil
}
