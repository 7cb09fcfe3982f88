package market

import (
	"time"

	"skillcube/internal/market/forecast"
	"skillcube/wasm/rpc"
)

func (h *handler) loadCounts(counts []forecast.Count) (forecast.Facets, error) {
	h.history = forecast.History{Counts: counts}
	return h.history.ListFacets(h.Scorer.Index), nil
}

func (*handler) checkCSVSize(size int64) (rpc.None, error) {
	return nil, forecast.CheckSize(size)
}

func (h *handler) loadCSV(_ rpc.None, file []byte) (forecast.Facets, error) {
	history, err := forecast.ReadCSV(h.Scorer.Index, file)
	if err != nil {
		return forecast.Facets{}, err
	}
	h.history = history
	return history.ListFacets(h.Scorer.Index), nil
}

type forecastRequest struct {
	Query   forecast.Query `json:"query"`
	Archive bool           `json:"archive"` // the file also contains closed adverts
}

func (h *handler) forecastHiring(request forecastRequest) (forecast.Result, error) {
	const maxParts = 12
	history := h.history
	history.Snapshot = history.Snapshot && !request.Archive
	result, err := history.RunQuery(h.Scorer.Index, request.Query, time.Now())
	result.Parts = result.Parts[:min(maxParts, len(result.Parts))]
	return result, err
}
