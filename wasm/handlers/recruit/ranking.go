package recruit

import (
	"bytes"
	"cmp"
	"time"

	"skillcube/internal/recruit/search"
	"skillcube/internal/recruit/shortlist"
)

type rankRequest struct {
	Criteria shortlist.Criteria `json:"criteria"`
	shortlist.ViewOptions
}

func (h *handler) buildShortlist(request rankRequest) (shortlist.Shortlist, error) {
	request.Today = time.Now()
	return h.resumeSet().BuildShortlist(request.Criteria, request.ViewOptions)
}

// rankResumes omits what a collapsed row does not show, which is most of the JSON. explainResumes returns all of it.
func (h *handler) rankResumes(request rankRequest) (shortlist.Shortlist, error) {
	const maxRowKeywords = 8
	list, err := h.buildShortlist(request)
	for _, entry := range list.Entries {
		for i := range entry.Parts {
			part := &entry.Parts[i]
			part.Found, part.Missing = part.Found[:min(len(part.Found), maxRowKeywords)], part.Missing[:0]
		}
	}
	return list, err
}

// explainResumes returns the entries of request.Numbers, whether or not they pass the cutoff and the filters.
func (h *handler) explainResumes(request rankRequest) ([]shortlist.Entry, error) {
	request.Criteria.Cutoff, request.Criteria.Filter = 0, shortlist.Filter{}
	list, err := h.buildShortlist(request)
	return list.Entries, err
}

func (h *handler) exportShortlist(request rankRequest) ([]byte, error) {
	var file bytes.Buffer
	list, err := h.buildShortlist(request)
	err = cmp.Or(err, list.WriteCSV(&file))
	return file.Bytes(), err
}

type namedRequest struct {
	rankRequest
	Name string `json:"name"`
}

func (h *handler) buildReport(request namedRequest) ([]byte, error) {
	var file bytes.Buffer
	list, err := h.buildShortlist(request.rankRequest)
	err = cmp.Or(err, list.WriteHTML(&file, request.Name, time.Now()))
	return file.Bytes(), err
}

// snapshotShortlist returns the current ranking in the format that the page stores.
func (h *handler) snapshotShortlist(request namedRequest) (shortlist.Saved, error) {
	list, err := h.buildShortlist(request.rankRequest)
	return list.Save(request.Name, request.Criteria, time.Now()), err
}

// anonymizeShortlist gives each member the alias that its resume has in the current pile.
func (h *handler) anonymizeShortlist(saved shortlist.Saved) (shortlist.Saved, error) {
	for i, member := range saved.Members {
		saved.Members[i].Number = h.resumeSet().FindNumber(member.Fingerprint)
	}
	return saved.Anonymize(), nil
}

func exportSavedShortlist(saved shortlist.Saved) ([]byte, error) {
	var file bytes.Buffer
	err := saved.WriteCSV(&file)
	return file.Bytes(), err
}

type textRequest struct {
	Number    int  `json:"number"`
	HideNames bool `json:"hideNames"`
	// Search is the query whose hits are highlighted.
	Search string `json:"search,omitempty"`
}

func (h *handler) getResumeText(request textRequest) ([]search.Segment, error) {
	text, err := h.resumeSet().GetText(request.Number, request.HideNames)
	query, _ := search.Parse(request.Search, h.Scorer.Index.Matcher) // a malformed query highlights nothing
	return search.Highlight(text, query.FindTextHits(text, h.Scorer.Index.Matcher)), err
}
