package recruit

import (
	"bytes"
	"cmp"

	"skillcube/internal/advert"
	"skillcube/internal/advert/ingest"
	"skillcube/internal/market/jobfair"
)

type parseAdvertsRequest struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
}

type parsedAdverts struct {
	Adverts []advert.Advert `json:"adverts,omitempty"`
	Errors  []string        `json:"errors,omitempty"`
}

// parseAdverts parses request.Text or, if that is empty, file.
func (*handler) parseAdverts(request parseAdvertsRequest, file []byte) (parsed parsedAdverts, _ error) {
	results := ingest.ReadText(request.Name, request.Text)
	if request.Text == "" {
		results = ingest.ReadFile(request.Name, file)
	}
	for _, result := range results {
		if result.Err != nil {
			parsed.Errors = append(parsed.Errors, result.Err.Error())
		} else {
			parsed.Adverts = append(parsed.Adverts, result.Advert)
		}
	}
	return parsed, nil
}

type jobFairRequest struct {
	Adverts []advert.Advert `json:"adverts"`
	Rules   jobfair.Options `json:"rules"`
}

func (h *handler) runJobFair(request jobFairRequest) ([]jobfair.AdvertResult, error) {
	return jobfair.Run(h.Scorer.Index, h.resumeSet().Resumes, request.Adverts, request.Rules)
}

func (h *handler) exportJobFair(request jobFairRequest) ([]byte, error) {
	var file bytes.Buffer
	results, err := h.runJobFair(request)
	err = cmp.Or(err, jobfair.WriteCSV(&file, results))
	return file.Bytes(), err
}
